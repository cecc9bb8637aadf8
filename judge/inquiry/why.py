"""Why an object, player or battlefield ended as it did: only the events that decided it."""

import re
from typing import NamedTuple

from judge import rulebook
from judge.cards import names
from judge.cards.names import plain
from judge.engine.abilities import Triggered
from judge.engine.events import Kind
from judge.engine.game import Game
from judge.engine.objects import IN_PLAY, LIVES, Obj, Player, Role, Type, Zone
from judge.engine.text import counted, listing
from judge.inquiry import causes
from judge.inquiry.causes import cites
from judge.report import board
from judge.rulebook.keys import Rule
from judge.rulebook.numbering import in_order
from judge.scenario import references
from judge.scenario.errors import InputError, did_you_mean
from judge.scenario.mentions import Vocabulary
from judge.scenario.result import Outcome, Result, TraceLine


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
_STOPPED = {Rule.COUNTERED_DOES_NOTHING, Rule.ILLEGAL_PLAY_UNDONE, *_UNTRIGGERED}
_DRAWING = {Rule.DRAW_DEFINED, Rule.BURN_OUT_DEFINED, Rule.FINAL_POINT_OR_DRAW}
_SCORING = {
    *(Rule.SCORE_GAINS_POINT, Rule.SCORE_ONCE_PER_TURN, Rule.FINAL_POINT_OR_DRAW, Rule.POINT_FROM_EFFECT),
    *(Rule.BURN_OUT_GIVES_POINT, Rule.CONQUER_DEFINED, Rule.HOLD_DEFINED, Rule.CLEANUP_CHECKS_WIN, Rule.WIN_BY_EFFECT),
}
_CONTROL = {Rule.COMBAT_ESTABLISHES_CONTROL, Rule.SHOWDOWN_ESTABLISHES_CONTROL, Rule.EMPTY_BECOMES_UNCONTROLLED}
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
    "points": Topic(_SCORING, "point|score", "point score scored win wins winner"),
    "xp": Topic({Rule.GAIN_XP, Rule.SPEND_XP}, "xp"),
    "paid": Topic({Rule.PAY_ENERGY_AND_POWER}, "", "pay cost costs"),
    "channeled": Topic({Rule.CHANNEL_DEFINED, Rule.CHANNEL_AS_MANY}, "channel", "channel runes"),
}
_FACTS = {alias: name for name, topic in TOPICS.items() for alias in (name, *topic.aliases.split())}
_OF_PLAYERS = ("drew", "hand", "points", "xp", "paid", "channeled")


class Event(NamedTuple):
    n: int
    """Its number in the whole trace."""
    text: str
    rules: list[str]
    because: list[int]


class Term(NamedTuple):
    """One part of a unit's Might."""

    layer: str
    source: str
    amount: int
    total: int
    rule: str


class Explanation(NamedTuple):
    subject: str
    fact: str
    conditions: list[str]
    """The choices under which this is the explanation, one way to an entry; none if it always is."""
    answer: str
    might: list[Term]
    events: list[Event]
    notes: list[str]
    rules: list[tuple[str, str]]


def explain(result: Result, subject: str, fact: str = "") -> list[Explanation]:
    """One explanation for each object that the name fits, in each outcome where it differs. Raises `InputError`."""
    assert result.scenario.position
    if not plain(subject):
        raise InputError("say what about", hint="Name an object, a player or a battlefield, as in: why Bo draw.")
    vocabulary = Vocabulary(result.scenario.position)
    vocabulary.faces += [face for face in result.scenario.cards if face not in vocabulary.faces]
    ref, fact = vocabulary.existing(subject, 0)._replace(ability=False), _fact(fact)
    fighting = {obj.serial for obj in result.start.objects.values() if obj.role is not Role.NONE}
    found: dict[str, Explanation] = {}
    for outcome in result.outcomes:
        game = outcome.game
        for obj in references.anywhere(game, ref, game.state.turn_player):
            each = _explanation(outcome, obj, fact, fighting)
            known = found.setdefault(repr((each.answer, [event.text for event in each.events])), each)
            if (way := "; ".join(outcome.choices)) not in known.conditions:
                known.conditions.append(way)
    if not found:
        raise InputError(f'there is no "{subject}" in any outcome', hint="Name an object, a player or a battlefield.")
    ways = len({"; ".join(outcome.choices) for outcome in result.outcomes})
    always = 1 if result.complete else 0
    return [each._replace(conditions=[]) if len(each.conditions) * always == ways else each for each in found.values()]


def explain_asked(result: Result, words: list[str]) -> list[Explanation]:
    """For a command's arguments: a subject and a fact, or else a question in any number of pieces."""
    if len(words) == 2 and plain(words[1]).rpartition(" ")[2] in _FACTS and not names.whole(" ".join(words)):
        return explain(result, *words)
    try:
        return explain(result, *question(" ".join(words)))
    except InputError:
        if len(words) != 2:
            raise
        # The second may be a mistyped fact, and then that is the better complaint.
        return explain(result, *words)


def question(words: str) -> tuple[str, str]:
    """The subject and the fact in "Poro might", "Bo no draw" or "didn't Sentry trigger?"."""
    words = re.sub(r"(?i)^(?:why )?(?:(?:did|does|is|was)(?:n['’]?t)? )?", "", words.strip(' ?"'))
    subject, _, last = words.rpartition(" ")
    if not subject or plain(last) not in _FACTS or names.whole(words):
        return words, ""
    return re.sub(r"(?i)(?: (?:no|not|didn['’]?t)|['’]s)$", "", subject).strip('"'), last


def _fact(words: str) -> str:
    """Of "no draw" or "didn't trigger", the last word says what is asked."""
    word = (plain(words).split() or [""])[-1]
    if word and word not in _FACTS:
        raise InputError(f'"{words}" is not a fact that can be explained', hint=did_you_mean(word, TOPICS))
    return _FACTS.get(word, "")


def _explanation(outcome: Outcome, obj: Obj, fact: str, fighting: set[int]) -> Explanation:
    game, trace = outcome.game, outcome.trace
    name, is_player = game.name(obj), isinstance(obj, Player)
    if fact and (fact in _OF_PLAYERS) != is_player:
        facts = [each for each in TOPICS if (each in _OF_PLAYERS) == is_player]
        raise InputError(f'"{fact}" is not a fact about {name}', hint=f"It can be one of: {', '.join(facts)}.")
    direct = _direct(game, trace, obj, fact)
    seeds = direct + _thwarted(game, trace, obj, fact, fighting)
    seeds += _refused(game, trace, obj, fact)
    seeds += causes.auras(game, trace) if fact == "might" else []
    notes, keys = list[str](), list[str]()
    if fact == "trigger":
        direct = [line for line in direct if Rule.TRIGGER_GOES_ON_CHAIN in line.keys]
        if not seeds:
            seeds, notes, keys = _near_misses(game, trace, obj)
    shown = {line.n for line in trace if not line.routine} | {line.n for line in direct if fact == "exhausted"}
    kept = causes.behind(causes.graph(game, trace, fighting), {line.n for line in seeds}, shown)
    events = [Event(n, trace[n - 1].text, list(trace[n - 1].rules), because) for n, because in kept.items()]
    terms = _might(game, obj) if fact == "might" else []
    if not events and not notes and not terms:
        notes.append("No event of this scenario changes that.")
    if outcome.illegal:
        notes.append(f"The run stops early. {outcome.summary[0]}")
    keys += [key for n in kept for key in trace[n - 1].keys] + [term.rule for term in terms]
    terms = [term._replace(rule=rulebook.number(term.rule)) for term in terms]
    rules = in_order({(rulebook.number(key), rulebook.wording(key)) for key in keys})
    return Explanation(name, fact, [], _answer(game, obj, fact, len(direct)), terms, events, notes, rules)


def _direct(game: Game, trace: list[TraceLine], obj: Obj, fact: str) -> list[TraceLine]:
    """The lines about the subject itself."""
    lines = [line for line in trace if obj.serial in line.about and not cites(line, causes.FOCUS)]
    if fact == "trigger":
        # Equipment lends its triggers to the wearer, and a unit's own play can set off another's.
        lines += [line for line in trace if obj.face.effect_text and line.text.startswith(obj.face.name)]
        silent = [line for line in lines if "not trigger" in line.text]
        return list(dict.fromkeys([line for line in lines if cites(line, TOPICS[fact].rules)] + silent))
    if fact == "paid":
        plays = {line.n for line in trace if cites(line, causes.PLAYING) and line.text.startswith(f"{obj.label} ")}
        below = [line for line in trace if line.depth and plays.intersection(line.because)]
        priced = [line for line in trace if line.n in plays and cites(line, TOPICS[fact].rules)]
        return priced + [line for line in below if not cites(line, causes.PLAYING)]
    if fact and TOPICS[fact].rules:
        return [line for line in lines if cites(line, TOPICS[fact].rules)]
    if Type.SPELL in obj.face.types:
        resolving = {line.n for line in lines if Rule.NEWEST_ITEM_RESOLVES in line.keys}
        return lines + [line for line in trace if line.depth and resolving.intersection(line.because)]
    # What its abilities did to others is not its own fate.
    own = [line for line in lines if not (cites(line, causes.PLAYING) and line.about[0] == obj.serial)]
    return [line for line in own if not line.routine] or lines


def _thwarted(game: Game, trace: list[TraceLine], obj: Obj, fact: str, fighting: set[int]) -> list[TraceLine]:
    """What would have borne on the subject, and did not happen."""
    is_player = isinstance(obj, Player)
    words = TOPICS[fact].words if fact else "draw|point|xp|channel" if is_player else ""
    if fact in ("trigger", "paid"):
        return []
    aimed = [line for line in trace if cites(line, causes.PLAYING) and line.about[2:]]
    at_it = {serial for line in aimed if obj.serial in line.about[2:] for serial in line.about[:2]}
    at_others = {serial for line in aimed for serial in line.about[:2]} - at_it

    def concerns(text: str) -> bool:
        return not words or bool(re.search(rf"(?i)\b({words})", text))

    def text_of(serial: int) -> str:
        return " ".join(ability.words() for ability in game.latest(serial * LIVES).face.abilities)

    found = []
    for line in trace:
        if quoted := re.search(r'"([^"]*)" is (?:ignored|skipped)', line.text):
            sources = {serial for n in line.because for serial in trace[n - 1].about[:2] if trace[n - 1].depth == 0}
            text = quoted[1]
        elif cites(line, _STOPPED) or (is_player and Rule.TRAITS_LISTED in line.keys and _of_a_spell(game, line)):
            sources, text = set(line.about), " ".join(map(text_of, line.about))
        else:
            continue
        sweeping = Type.UNIT in obj.face.types and not sources & at_others and re.search(r"\b(each|all)\b", text)
        if concerns(text) and (is_player or sources & at_it or sweeping):
            found.append(line)
    if fact in ("", "at", "damage"):
        for line in trace:
            if cites(line, causes.COMBAT_DAMAGE) and obj.serial in causes.combatants(trace[: line.n], fighting)[0]:
                left = [e for e in trace[: line.n] if obj.serial in e.about and cites(e, causes.PLACE | causes.JOINING)]
                found += [line] if not left or cites(left[-1], causes.JOINING) else []
    if is_player and fact in ("", "points"):
        found += [line for line in trace if cites(line, _CONTROL | _SCORING) and line.text.startswith(obj.label)]
        contests = (line for line in trace if Rule.ARRIVAL_CONTESTS in line.keys and line.text.startswith(obj.label))
        fought_for = {serial for line in contests for serial in line.about}
        found += [e for e in trace if cites(e, _CONTROL | causes.COMBAT_RESULT) and fought_for.intersection(e.about)]
    return found


def _of_a_spell(game: Game, line: TraceLine) -> bool:
    return any(Type.SPELL in game.latest(serial * LIVES).face.types for serial in line.about)


def _refused(game: Game, trace: list[TraceLine], obj: Obj, fact: str) -> list[TraceLine]:
    """The steps marked illegal that name the subject. Nothing happened in them, so they are about no object."""
    if fact not in ("", "at", "damage", "exhausted", "paid"):
        return []
    name = f" {plain(game.name(obj))} "
    return [line for line in trace if '" is refused: ' in line.text and name in f" {plain(line.text)} "]


def _near_misses(game: Game, trace: list[TraceLine], obj: Obj) -> tuple[list[TraceLine], list[str], list[str]]:
    """For an ability that never triggered: what it waits for, and the events most like that."""
    name, face = game.name(obj), game.traits(obj).face
    held = [each.ability for each in game.traits(obj).abilities]
    waiting = [a for a in dict.fromkeys([*face.abilities, *face.effect_text, *held]) if isinstance(a, Triggered)]
    if not waiting:
        return [], [f"{name} has no triggered ability."], []
    notes = [
        f'It waits for "{a.pattern.words()}"'
        + ("" if a.gate is None else f', and is active only while "{a.gate.words()}"')
        + ". Nothing fitted that while the ability was active."
        for a in waiting
    ]
    kinds = {kind for ability in waiting for kind in ability.pattern.kinds}
    numbers = {event.line for event in game.state.history if event.kind in kinds}
    lookalikes = {
        Rule.COUNTERED_DOES_NOTHING: (Kind.PLAY, Rule.COUNTERED_NO_PLAY_TRIGGER),
        Rule.RECALL_DEFINED: (Kind.MOVE, Rule.RECALL_DEFINED),
        Rule.REPLACEMENT_SUBSTITUTES: (Kind.DIE, Rule.REPLACEMENT_SUBSTITUTES),
    }
    keys: list[str] = []
    for rule, (kind, reason) in lookalikes.items():
        if kind in kinds and (alike := {line.n for line in trace if rule in line.keys}):
            numbers |= alike
            keys.append(reason)
    if obj.zone not in IN_PLAY:
        numbers |= {line.n for line in trace if obj.serial in line.about and cites(line, causes.PLACE)}
    lines = [line for line in trace if line.n in numbers]
    return lines, notes + ["The events shown are those that came nearest."] * bool(lines), keys


def _on_board(game: Game, obj: Obj) -> Obj:
    """The unit, or what it was as it last left the board."""
    lives = (game.obj(id) for id in range(obj.id, obj.serial * LIVES - 1, -1) if game.exists(id))
    return next((each for each in lives if each.zone is Zone.BOARD), obj)


def _might(game: Game, obj: Obj) -> list[Term]:
    unit = _on_board(game, obj)
    traits = game.traits(unit)
    if Type.UNIT not in traits.types:
        raise InputError(f"{game.name(obj)} is not a unit, so it has no Might")
    named = {"buff": Rule.BUFF_GIVES_MIGHT, "Assault": Rule.ASSAULT_ADDS_MIGHT, "Shield": Rule.SHIELD_ADDS_MIGHT}
    named |= {gear.face.name: Rule.ATTACHED_MIGHT_BONUS for gear in game.attachments(unit)}
    (source, total), *others = traits.sums
    copied = source == "printed" and traits.face is not unit.face
    rule = Rule.COPY_REPLACES_TRAITS if copied else Rule.TRAITS_LISTED
    terms = [Term("copy" if copied else "base", f"as {traits.face.name}" if copied else source, total, total, rule)]
    for source, amount in others:
        total += amount
        rule = named.get(re.sub(r" \d+$", "", source), Rule.ARITHMETIC_LISTED)
        terms.append(Term("increase" if amount > 0 else "decrease", source, amount, total, rule))
    return terms


def _answer(game: Game, obj: Obj, fact: str, times: int) -> str:
    name = game.name(obj)
    if isinstance(obj, Player):
        parts = {
            "points": f"has {counted(obj.points, 'point')}" + " and has won" * (game.state.winner == obj.id),
            "drew": f"drew {obj.drew or 'nothing'}",
            "hand": f"has {counted(len(game.zone(Zone.HAND, obj.id)), 'card')} in hand",
            "paid": f"paid {obj.paid_energy} Energy and {obj.paid_power} Power",
            "xp": f"has {obj.xp} XP",
            "channeled": f"channeled {counted(obj.channeled, 'rune')}",
        }
        return f"{name} {parts.get(fact) or listing([parts['points'], parts['drew']])}."
    if fact == "trigger":
        return f"{name} triggered {counted(times, 'time')}." if times else f"{name} did not trigger."
    if fact == "might":
        unit = _on_board(game, obj)
        might = game.traits(unit).might
        return f"{name} has {might} Might." if unit.id == obj.id else f"{name} had {might} Might as it left the board."
    if obj.zone is Zone.BATTLEFIELDS or fact == "controller":
        card = f" ({obj.face.name})" if obj.face.abilities and name != obj.face.name else ""
        return f"{game.name(obj.controller) if obj.controller else 'Nobody'} controls {name}{card}."
    if obj.zone in IN_PLAY and fact in ("exhausted", "stunned", "buffed"):
        return f"{name} is {'' if getattr(obj, 'buffs' if fact == 'buffed' else fact) else 'not '}{fact}."
    if obj.zone is Zone.BOARD:
        return f"{board.piece(game, obj)} is {'at' if game.obj(obj.place).label else 'in'} {game.name(obj.place)}."
    held = f"in {game.name(obj.owner)}'s {obj.zone}"
    where = {Zone.GONE: "gone", Zone.CHAIN: "on the chain", Zone.FACEDOWN: "facedown", Zone.RUNES: "on the board"}
    return f"{name} is {where.get(obj.zone) or held}."
