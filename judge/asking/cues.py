"""What a card's definition says that a question about it may turn on."""

import re
from collections.abc import Iterator
from functools import cache

from judge.engine import abilities as shapes
from judge.engine.abilities import Ability
from judge.engine.events import Kind
from judge.engine.objects import Face

_IN_TEXT = {
    "target": r"\btarget ",
    "counter": r"\bcounter ",
    "moves": r"\bmove ",
    "stun": r"\bstun ",
    "swap": r"\bswap ",
    "floor": r"minimum|no lower|not below",
    "shrinks": r" -\d+ Might",
    "bonus": r"Bonus Damage",
    "copy": r"\bcopy\b",
    "steals": r"control of",
    "plays cards": r"\bplay (?!a .*token)(?:it|that|them|target|what)",
    "unit deals": r"each other|deals? damage equal",
    "next": r"\bnext\b",
}
_WATCHED = {Kind.ATTACK: "attack trigger", Kind.DEFEND: "defend trigger", Kind.CONQUER: "conquer trigger"}
_WATCHED |= {Kind.HOLD: "hold trigger", Kind.CHOOSE: "choose watcher"}


def abilities(face: Face) -> tuple[Ability, ...]:
    return face.abilities + face.effect_text


@cache
def text(face: Face) -> str:
    return ". ".join(ability.words() for ability in abilities(face))


def keywords(face: Face) -> set[str]:
    return {ability.keyword for ability in face.abilities if ability.keyword}


def _of_ability(ability: Ability) -> Iterator[str]:
    kinds = ability.pattern.kinds if isinstance(ability, shapes.Watching) else frozenset()
    if isinstance(ability, shapes.Triggered):
        yield "trigger"
        yield from (cue for kind, cue in _WATCHED.items() if kind in kinds)
        yield from ["play watcher"] * (Kind.PLAY in kinds and not ability.pattern.about_me)
        yield from ["trigger cost"] * bool(ability.cost)
    if isinstance(ability, shapes.Instructed) and ability.cost and any(a.exhausts_source for a in ability.cost.actions):
        yield "exhaust cost"
    if isinstance(ability, shapes.Activated):
        yield "activated"
    if isinstance(ability, shapes.Prohibition):
        yield "untargetable" if Kind.CHOOSE in kinds else "forbids"
    if any(
        isinstance(node, shapes.Replacement) and Kind.DIE in node.pattern.kinds
        for node in (ability, *ability.walk(True))
    ):
        yield "saves"


@cache
def cues(face: Face) -> frozenset[str]:
    found = {cue for cue, pattern in _IN_TEXT.items() if re.search(pattern, text(face))}
    return frozenset(found.union(*(_of_ability(ability) for ability in abilities(face))))
