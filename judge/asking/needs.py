"""What a card needs in order to be played or to work, read off its definition."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from judge.asking import cues
from judge.asking.story import Place, Unclear
from judge.cards import names, pool
from judge.engine.abilities import Ability, Activated, Condition, Instructed, Instructions, Triggered
from judge.engine.events import Kind
from judge.engine.objects import Face, Type
from judge.engine.targeting import Modes, Slot
from judge.engine.text import Node, joined

TRIGGERS = {"attack": Kind.ATTACK, "defend": Kind.DEFEND, "play": Kind.PLAY, "deathknell": Kind.DIE}
TRIGGERS |= {"move": Kind.MOVE, "conquer": Kind.CONQUER, "hold": Kind.HOLD}
_HEADS = {"unit": Type.UNIT, "gear": Type.GEAR, "Equipment": Type.GEAR, "spell": Type.SPELL, "ability": Type.ABILITY}
_HEADS |= {"battlefield": Type.BATTLEFIELD, "opponent": Type.PLAYER, "player": Type.PLAYER}
_EXAMPLES = {
    "spell": ("Incinerate", "Progress Day", "Discipline"),
    "damage spell": ("Incinerate", "Final Spark"),
    "action": ("Cleave", "Falling Comet"),
    "reaction": ("Discipline", "Consult the Past"),
    "response": ("Consult the Past",),
    "slow spell": ("Progress Day",),
    "card": ("Progress Day", "Shipyard Skulker", "Orb of Regret"),
    "hidden card": ("Consult the Past", "Pakaa Cub"),
    "gear": ("Orb of Regret",),
    "equipment": ("Doran's Blade",),
    "token": ("Recruit", "Sand Soldier"),
    "unit": ("Shipyard Skulker",),
    "small unit": ("Watchful Sentry",),
    "legion": ("Noxus Hopeful",),
    "kill spell": ("Vengeance", "Hidden Blade"),
    "attack trigger": ("Crackshot Corsair",),
    "defend trigger": ("Ahri, Inquisitive",),
    "play trigger": ("Lecturing Yordle",),
    "move trigger": ("Traveling Merchant",),
    "kill": ("Vengeance",),
    "counter": ("Wind Wall",),
    "bounce": ("Rebuke", "Retreat", "Gust"),
    "stun": ("Rune Prison",),
}


class Need(NamedTuple):
    """Room for targets."""

    types: frozenset[Type]
    friendly: bool | None
    place: Place | None
    most: int
    optional: bool
    words: str


def examples(what: str) -> list[Face]:
    """Plain cards to stand for "a spell" and the like."""
    return [names.find(name) for name in _EXAMPLES[what]]


@cache
def plainest(type: Type, keyword: str) -> Face:
    """The card of this type that has a keyword and least else."""
    having = [face for face in pool.cards() if face.types == (type,) and keyword in cues.keywords(face)]
    if not having:
        raise Unclear(f"no {type} has {keyword}")
    return min(having, key=lambda face: len(cues.text(face)))


def triggers(face: Face, kind: str = "") -> list[Triggered]:
    found = [ability for ability in cues.abilities(face) if isinstance(ability, Triggered)]
    return [
        each for each in found if not kind or TRIGGERS.get(kind) in each.pattern.kinds or each.keyword.lower() == kind
    ]


def activated(face: Face) -> list[Activated]:
    return [ability for ability in face.abilities if isinstance(ability, Activated) and not ability.keyword]


def instructions(face: Face, played: bool) -> list[Instructed]:
    """What playing it, or else activating it, sets going."""
    if not played:
        return list(activated(face))
    own = [each for each in triggers(face, "play") if each.pattern.about_me]
    return [*(ability for ability in face.abilities if isinstance(ability, Instructions)), *own]


def modes(abilities: Iterable[Ability]) -> list[Node]:
    listed = (node for ability in abilities for node in ability.walk() if isinstance(node, Modes))
    return [joined("", mode) for node in listed for mode in node.modes]


def _slots(texts: Iterable[Node]) -> list[Slot]:
    return sorted({node for text in texts for node in text.walk() if isinstance(node, Slot)}, key=lambda s: s.position)


def has_destination(texts: Iterable[Node]) -> bool:
    return any(slot.is_destination for slot in _slots(texts))


def targets(texts: Iterable[Node]) -> list[Need]:
    return [_need(slot) for slot in _slots(texts) if not slot.is_destination]


def _need(slot: Slot) -> Need:
    words = slot.wanted.words()
    head = re.split(r" (?:with|in|that|such|other than|controlled|named|not) | at (?!a battlefield or)", words)[0]
    types = {type for word, type in _HEADS.items() if re.search(rf"\b{word}\b", head)}
    friendly = True if re.search("friendly|you control", head) else False if "enemy" in head else None
    place = (
        Place.TRASH if "trash" in words
        else Place.BASE if re.search(r"at \w+ base", words)
        else Place.FIELD if re.search(r"at .*battlefield|\bhere\b|different location from this", words)
        else None
    )  # fmt: skip
    limit = slot.parts[-1].words() if isinstance(slot.parts[-1], Node) else ""
    count = int(limit) if limit.isdigit() else 1 if slot.least else 9
    types -= {Type.BATTLEFIELD} if len(types) > 1 else set()
    return Need(frozenset(types), True if place is Place.TRASH else friendly, place, count, not slot.least, words)


def hostile(face: Face) -> bool:
    """It is a card to aim at the other side."""
    return bool(re.search(r"\b(kill|deal|stun|counter|return) | -\d", cues.text(face)))


def quick(face: Face) -> set[str]:
    """Which of Action and Reaction it, or an ability of its, can be used as."""
    timings = {ability.timing for ability in activated(face)} | cues.keywords(face)
    return {"Action", "Reaction"} if timings & {"Reaction", "Ambush", "Quick-Draw"} else timings & {"Action"}


def conditions(ability: Ability, effects_too: bool) -> Iterator[str]:
    """The conditions in its text; without `effects_too`, only those on whether it works at all."""
    inner = set(joined("", ability.effects).walk(True)) if isinstance(ability, Instructed) else set()
    for node in (ability.gate, *ability.walk(True)):
        if isinstance(node, Condition) and (effects_too or node not in inner):
            yield node.words()


def starts_turn(face: Face) -> bool:
    """It has one trigger, at the start of a Beginning Phase."""
    return [each.pattern.kinds for each in triggers(face)] == [{Kind.BEGINNING_PHASE}]
