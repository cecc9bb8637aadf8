"""The facts that `why` explains: the words that ask for each, and the rules that bear on it."""

import re
from typing import NamedTuple

from judge.cards import names
from judge.cards.names import plain
from judge.inquiry import causes
from judge.rulebook.keys import Rule
from judge.scenario.errors import InputError, did_you_mean


class Topic(NamedTuple):
    rules: set[Rule]
    """A line about the subject bears on the fact if it cites one of these; with none, every line does."""
    words: str
    """Finds the instructions that would have borne on it, had they been carried out."""
    aliases: str = ""


_UNTRIGGERED = {
    *(Rule.TRIGGER_IF_CLAUSE, Rule.TRIGGER_LIMIT_REACHED, Rule.DEATHKNELL_DEATH_REPLACED, Rule.DECLINE_TRIGGER_COST),
    *(Rule.DECLINED_TRIGGER_REMOVED, Rule.TRIGGER_WITHOUT_TARGETS, Rule.DEPARTING_SOURCE_MISSES),
}
STOPPED = {Rule.COUNTERED_DOES_NOTHING, Rule.ILLEGAL_PLAY_UNDONE, *_UNTRIGGERED}
_DRAWING = {Rule.DRAW_DEFINED, Rule.BURN_OUT_DEFINED, Rule.FINAL_POINT_OR_DRAW}
SCORING = {
    *(Rule.SCORE_GAINS_POINT, Rule.SCORE_ONCE_PER_TURN, Rule.FINAL_POINT_OR_DRAW, Rule.POINT_FROM_EFFECT),
    *(Rule.BURN_OUT_GIVES_POINT, Rule.CONQUER_DEFINED, Rule.HOLD_DEFINED, Rule.CLEANUP_CHECKS_WIN, Rule.WIN_BY_EFFECT),
}
CONTROL = {Rule.COMBAT_ESTABLISHES_CONTROL, Rule.SHOWDOWN_ESTABLISHES_CONTROL, Rule.EMPTY_BECOMES_UNCONTROLLED}
_READYING = {Rule.EXHAUST_DEFINED, Rule.READY_DEFINED, Rule.AWAKEN_READIES, Rule.RESOLVES_IMMEDIATELY}
TOPICS = {
    "at": Topic(set(), "kill|deal|move|recall|return|banish", "die dies died dead death alive survive survived where"),
    "might": Topic(causes.MIGHT | {Rule.ABSENT_LOSES_DESIGNATION}, "might|buff"),
    "damage": Topic(causes.DAMAGE | causes.LETHAL, "deal|heal", "damaged"),
    "exhausted": Topic(_READYING | {Rule.ALREADY_READY, Rule.ALREADY_EXHAUSTED}, "exhaust|ready", "ready"),
    "stunned": Topic({Rule.STUN_DEFINED, Rule.ALREADY_STUNNED, Rule.STUN_WEARS_OFF}, "stun", "stun"),
    "buffed": Topic({Rule.BUFF_DEFINED, Rule.ALREADY_BUFFED, Rule.SPEND_BUFF}, "buff", "buff buffs"),
    "controller": Topic(set(), "control", "control"),
    "trigger": Topic({Rule.TRIGGER_GOES_ON_CHAIN, *_UNTRIGGERED}, "", "triggers triggered deathknell"),
    "drew": Topic(_DRAWING, "draw", "draw draws"),
    "hand": Topic(_DRAWING | {Rule.DISCARD_DEFINED}, "draw|discard"),
    "points": Topic(SCORING, "point|score", "point score scored win wins winner"),
    "xp": Topic({Rule.GAIN_XP, Rule.SPEND_XP}, "xp"),
    "paid": Topic({Rule.PAY_ENERGY_AND_POWER}, "", "pay cost costs"),
    "channeled": Topic({Rule.CHANNEL_DEFINED, Rule.CHANNEL_AS_MANY}, "channel", "channel runes"),
}
FACTS = {alias: name for name, topic in TOPICS.items() for alias in (name, *topic.aliases.split())}
OF_PLAYERS = ("drew", "hand", "points", "xp", "paid", "channeled")


def question(words: str) -> tuple[str, str]:
    """The subject and the fact in "Poro might", "Bo no draw" or "didn't Sentry trigger?"."""
    words = re.sub(r"(?i)^(?:why )?(?:(?:did|does|is|was)(?:n['’]?t)? )?", "", words.strip(' ?"'))
    subject, _, last = words.rpartition(" ")
    if not subject or plain(last) not in FACTS or names.whole(words):
        return words, ""
    return re.sub(r"(?i)(?: (?:no|not|didn['’]?t)|['’]s)$", "", subject).strip('"'), last


def fact_named(words: str) -> str:
    """Of "no draw" or "didn't trigger", the last word says what is asked."""
    word = (plain(words).split() or [""])[-1]
    if word and word not in FACTS:
        raise InputError(f'"{words}" is not a fact that can be explained', hint=did_you_mean(word, TOPICS))
    return FACTS.get(word, "")
