"""What a card's definition says that a question about it may turn on."""

import re
from collections.abc import Iterator
from functools import cache

from judge.engine import abilities as shapes
from judge.engine.abilities import Ability
from judge.engine.events import Kind
from judge.engine.objects import Face, Type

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
    "points": r"\bgain \d point|Victory Score",
    "prevents": r"\bprevent",
    "picks": r"\bpick",
    "tokens": r"\btoken\b",
    "replays": r"banish target.*\bplay\b",
    "next": r"\bnext\b",
    "up to": r"\bup to\b|any number",
    "bounces": r"\breturn .*\bhand",
    "pumps": r" \+\d+ Might",
    "sweeps": r"\b(?:all|each|every) (?:\w+ ){0,2}(?:units?|gear)\b",
    "splits": r"\bsplit",
    "from trash": r"\bplay .*\btrash",
    "here": r"\bhere\b|\bmy Might",
    "looks": r"\b(?:look at|reveal) .*\btop\b",
    "discards": r"\bdiscard",
    "buffs": r"\bbuff",
    "readies": r"\bready ",
    "recycles": r"\brecycle",
}
_WATCHED = {Kind.ATTACK: "attack trigger", Kind.DEFEND: "defend trigger", Kind.CONQUER: "conquer trigger"}
_WATCHED |= {Kind.HOLD: "hold trigger", Kind.CHOOSE: "choose watcher", Kind.MOVE: "move trigger"}
_WATCHED |= {Kind.BEGINNING_PHASE: "turn start", Kind.ENDING_PHASE: "turn end"}
_SHAPES = {shapes.CostChange: "cost change", shapes.AdditionalCost: "added cost", shapes.Passive: "passive"}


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
        yield from ["play effect"] * (Kind.PLAY in kinds and ability.pattern.about_me)
        yield from ["death watcher"] * (Kind.DIE in kinds and not ability.pattern.about_me)
        yield from ["trigger cost"] * bool(ability.cost)
        yield from ["trigger if"] * (ability.condition is not None)
        yield from ["once a turn"] * bool(ability.per_turn or "time this turn" in ability.words())
    if not ability.keyword:
        yield from (cue for shape, cue in _SHAPES.items() if isinstance(ability, shape))
    if isinstance(ability, shapes.Permission) and Kind.PLAY in kinds:
        yield "places"
    for inner in ability.walk(True):
        if isinstance(inner, shapes.Triggered | shapes.Replacement) and not inner.keyword:
            yield "delayed" if inner.pattern.kinds else "reflexive"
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


def traits(face: Face) -> set[str]:
    """Its cues, with the plainer facts that only a fitted weight can make use of."""
    own = [ability for ability in abilities(face) if not ability.keyword]
    found = {kind.name for kind in face.types} | keywords(face) | cues(face)
    found |= {f"{type(each).__name__} {getattr(each, 'timing', '')}".strip() for each in own}
    found |= {"slow spell"} if Type.SPELL in face.types and not {"Action", "Reaction"} & keywords(face) else set()
    return found | ({"several types"} if len(face.types) > 1 else set())


@cache
def cues(face: Face) -> frozenset[str]:
    found = {cue for cue, pattern in _IN_TEXT.items() if re.search(pattern, text(face))}
    found |= {"battlefield"} if Type.BATTLEFIELD in face.types else set()
    found |= {"reaction"} if "Reaction" in keywords(face) else set()
    return frozenset(found.union(*(_of_ability(ability) for ability in abilities(face))))
