"""Reading the sentence of a step."""

import re
from typing import NamedTuple

from judge.cards.names import plain
from judge.engine.objects import Zone
from judge.scenario.errors import InputError, did_you_mean
from judge.scenario.mentions import Vocabulary
from judge.scenario.model import Ref, Sort, Step, Verb
from judge.scenario.words import COMMAS, Word, joined, listed, opening, parts, split, word_of

_BARE = {verb.value: verb for verb in (Verb.RESOLVE, Verb.RESOLVE_CHAIN, Verb.END_SHOWDOWN, Verb.SETTLE, Verb.STOP)}
_BARE |= {"resolve the chain": Verb.RESOLVE_CHAIN, "end the showdown": Verb.END_SHOWDOWN}
_ALONE = {verb.value: verb for verb in (Verb.PASS, Verb.END_TURN, Verb.CONCEDE)}
_ALONE |= {"passes priority": Verb.PASS, "passes focus": Verb.PASS}
_ALONE |= {f"ends {whose}turn": Verb.END_TURN for whose in ("", "her ", "his ", "their ")}
STEP_FORMS = {
    "plays": "plays CARD [from ZONE] [to PLACE] [targeting LIST] [with OPTIONS]",
    "activates": "activates OBJECT [ability N] [to PLACE] [targeting LIST] [with OPTIONS]",
    "responds with": "responds with CARD [from ZONE] [to PLACE] [targeting LIST] [with OPTIONS]",
    "responds by activating": "responds by activating OBJECT [ability N] [targeting LIST]",
    "equips": "equips GEAR to UNIT",
    "empowers": "empowers OBJECT",
    "moves": "moves LIST to PLACE",
    "hides": "hides CARD at BATTLEFIELD",
}
_KINDS = {"plays": Verb.PLAY, "responds with": Verb.PLAY, "moves": Verb.MOVE, "hides": Verb.HIDE}
_ALLOWED = {
    Verb.PLAY: {"from", "to", "targeting", "with", "showing", "using"},
    Verb.ACTIVATE: {"ability", "to", "targeting", "with", "using"},
    Verb.MOVE: {"to", "using"},
    Verb.HIDE: {"at", "from", "with", "using"},
}
_CLAUSES = frozenset().union(*_ALLOWED.values())
_ZONES = {"hidden": Zone.FACEDOWN, "facedown": Zone.FACEDOWN, "face down": Zone.FACEDOWN}
_ZONES |= {zone.value: zone for zone in (Zone.HAND, Zone.TRASH, Zone.CHAMPION, Zone.BANISHMENT)}


def _numbered(words: list[Word], index: int) -> bool:
    return index + 1 < len(words) and words[index + 1].plain.isdecimal()


def _clauses(words: list[Word], line: int, form: str) -> dict[str, list[Word]]:
    clauses: dict[str, list[Word]] = {"": []}
    current = ""
    for index, word in enumerate(words):
        if word.plain in _CLAUSES and index and (word.plain != "ability" or _numbered(words, index)):
            current = word.plain
            if current in clauses and current not in ("to", "with", "targeting"):
                raise InputError(f'"{current}" comes twice in this step', line, f"The form is: {form}.")
            clauses.setdefault(current, []).append(word_of(","))
        elif not (current == "showing" and word.plain == "off"):
            clauses[current].append(word)
    for name, content in clauses.items():
        if COMMAS.issuperset([word.plain for word in content]):
            problem = f'something is missing after "{name}"' if name else "this step doesn't name its card or object"
            raise InputError(problem, line, f"The form is: {form}.")
    return clauses


class Sentence(NamedTuple):
    """A step whose names are yet to be looked up."""

    step: Step
    verb: str
    clauses: dict[str, list[Word]]


def outline(text: str, line: int, vocabulary: Vocabulary) -> Sentence:
    """Read a step's shape, and the card that it plays. Other names may be of cards that later steps bring in."""
    words = split(text, line, vocabulary)
    now = len(words) > 1 and words[0].plain == "now"
    words = words[now:]
    plains = [word.plain for word in words]
    whole, tail = " ".join(plains), " ".join(plains[1:])
    if whole in _BARE:
        return Sentence(Step(_BARE[whole], text, line), "", {})
    if tail in _ALONE and words[0].plain in vocabulary.players:
        return Sentence(Step(_ALONE[tail], text, line, vocabulary.players[words[0].plain], now=now), "", {})
    player, verb, rest = opening(
        words, STEP_FORMS, line, vocabulary, "step", _BARE, (Verb.PASS, Verb.END_TURN, Verb.CONCEDE)
    )
    form = f"{player} {STEP_FORMS[verb]}"
    clauses = _clauses(rest, line, form)
    kind = _KINDS.get(verb, Verb.ACTIVATE)
    needed = {"moves": "to", "hides": "at"}.get(verb, "")
    if stray := next((name for name in clauses if name and name not in _ALLOWED[kind]), None):
        raise InputError(f'"{stray}" has no place in this step', line, f"The form is: {form}.")
    if needed not in clauses:
        raise InputError(f'this step needs "{needed}"', line, f"The form is: {form}.")
    objects: tuple[Ref, ...] = ()
    if kind in (Verb.PLAY, Verb.HIDE):
        objects = (vocabulary.card_to_play(joined(clauses[""]).strip(","), line, player),)
    return Sentence(Step(kind, text, line, player, objects, verb.startswith("responds"), now), verb, clauses)


def complete(sentence: Sentence, vocabulary: Vocabulary) -> Step:
    step, verb, clauses = sentence
    if not clauses:
        return step

    def refs(words: list[Word] | None) -> tuple[Ref, ...]:
        return tuple(vocabulary.existing(text, step.line) for text in listed(words)) if words else ()

    places = refs(clauses.get("to") or clauses.get("at"))
    targets = tuple(refs(part) for part in parts(clauses["targeting"], "then")) if "targeting" in clauses else None
    if verb == "equips" and places:
        places, targets = (), (places,)
    if wrong := next((ref for ref in places if ref.sort is not Sort.PLACE), None):
        hint = f"A place is base, or one of {', '.join(vocabulary.places.values())}; a target follows `targeting`."
        raise InputError(f'"{wrong.text}" is not a place', step.line, hint)
    objects = step.objects or refs(clauses[""])
    if (
        not objects
        or (step.verb in (Verb.MOVE, Verb.HIDE) and len(places) != 1)
        or (step.verb is Verb.ACTIVATE and len(objects) > 1)
    ):
        raise InputError(
            "this step names too few or too many things", step.line, f"The form is: {step.player} {STEP_FORMS[verb]}."
        )
    step = step._replace(
        objects=objects,
        places=places,
        targets=targets,
        keyword={"equips": "Equip", "empowers": "Empower"}.get(verb, ""),
        options=tuple(_option(text, step.line, vocabulary) for text in listed(clauses["with"]))
        if "with" in clauses
        else (),
        shown=refs(clauses.get("showing")),
        using=refs(clauses.get("using")),
    )
    if "ability" in clauses:
        number = joined(clauses["ability"]).strip(", ")
        if not re.fullmatch(r"[1-9][0-9]?", number):
            raise InputError(f'"ability {number}" is not an ability\'s number', step.line, "They count from 1.")
        step = step._replace(ability=int(number))
    return _with_zone(step, joined(clauses["from"]).strip(", "), vocabulary) if "from" in clauses else step


def _option(text: str, line: int, vocabulary: Vocabulary) -> Ref:
    if not re.fullmatch(r"mode \d+|(accelerate|repeat|flow|.* cost)( \d)?|(\d+ )?(\w+ )?(energy|power)", plain(text)):
        usual = ("Accelerate", "Repeat", "Repeat 2", "Flow", "the additional cost", "mode 1")
        hint = did_you_mean(text, usual, f"The options are {', '.join(usual)} and SOURCE's cost.")
        raise InputError(f'"{text}" is not an optional cost or a mode', line, hint)
    return vocabulary.value(text, line)._replace(sort=Sort.WORD)


def _with_zone(step: Step, text: str, vocabulary: Vocabulary) -> Step:
    words = re.sub(r"^(the|her|his|their) ", "", plain(text))
    if words in vocabulary.places:
        return step._replace(from_zone=Zone.FACEDOWN, from_place=vocabulary.places[words])
    if words not in _ZONES:
        raise InputError(f'a card can\'t be played from "{text}"', step.line, did_you_mean(words, _ZONES))
    return step._replace(from_zone=_ZONES[words])
