"""What a card needs in order to be played or to work, read off its definition."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from judge.abilities.amounts import Tally
from judge.asking import cues
from judge.asking.doings import DOINGS, GISTS
from judge.asking.grammar.syntax import Clause, Noun, Unspoken
from judge.asking.talk import senses
from judge.asking.vague import Place, Unclear
from judge.cards import names, pool
from judge.engine.abilities import (
    Ability,
    Activated,
    AdditionalCost,
    Condition,
    Instructed,
    Instructions,
    Replacement,
    Triggered,
)
from judge.engine.events import Kind
from judge.engine.objects import Face, Type
from judge.engine.targeting import Modes, Slot
from judge.engine.text import Node, joined

TRIGGERS = {"attack": Kind.ATTACK, "defend": Kind.DEFEND, "play": Kind.PLAY, "deathknell": Kind.DIE}
TRIGGERS |= {"move": Kind.MOVE, "conquer": Kind.CONQUER, "hold": Kind.HOLD}
TURNS = {"end": Kind.ENDING_PHASE, "start": Kind.BEGINNING_PHASE}
_HEADS = {"unit": Type.UNIT, "gear": Type.GEAR, "Equipment": Type.GEAR, "spell": Type.SPELL, "ability": Type.ABILITY}
_HEADS |= {"battlefield": Type.BATTLEFIELD, "opponent": Type.PLAYER, "player": Type.PLAYER}
_EXAMPLES = senses("""
Incinerate: spell, card, damage spell, targeting spell, damaged 2; Progress Day: spell, slow spell
Discipline: spell, card, reaction, reaction card, pump spell, pumped 2, pumped; Final Spark: damage spell, damaged 8
Cleave: action, action card, gives assault; Block: gives shield
Falling Comet: action, damaged 6; Consult the Past: reaction, response, hidden card; Pakaa Cub: hidden card, hidden unit
Shipyard Skulker: card, unit; Orb of Regret: card, gear; Doran's Blade: equipment; Seal of Rage: seal
Recruit: token; Sand Soldier: token; Noxus Hopeful: legion; Watchful Sentry: small unit
Vengeance: kill spell, dies; Blast of Power: dies; Hidden Blade: kill spell, dies; Detonate: dies gear
Crackshot Corsair: attack trigger; Ahri Inquisitive: defend trigger; Lecturing Yordle: play trigger
Traveling Merchant: move trigger; Kai'Sa Survivor: conquer trigger; Dunebreaker: hold trigger
Wind Wall: countered; Rebuke: bounced; Retreat: bounced; Gust: bounced; Star-Crossed: bounced
 Factory Recall: bounced gear
Rune Prison: stunned; Back Off: stunned; Hextech Ray: damaged 3, damaged; Void Seeker: damaged 4
Burn Away: banished; Upstage Comedy: readied; Flash: moved; Fight or Flight: moved; Punch First: pumped 5
Frigid Touch: shrunk 2, shrunk; Stupefy: shrunk 1; Eclipse: shrunk 4; Stand United: buffed
Zhonya's Hourglass: recaller; Dredge Up: cheap spell, draws; Possession: stolen; Playful Phantom: big unit
Herald of the Arcane: maker of Recruit; Bashful Bloom: maker of Sprite; Singularity: dies together
Vanguard Armory: other maker of Recruit
Treasure Hunter: maker of Gold; Chemtech Enforcer: discarded 1; Jinx Demolitionist: discarded 2
Shakedown: dies in response; Incinerate: harmful spell; Falling Star: harmful spell; Discipline: pump
Punch First: pump; Hextech Ray: removal
Hextech Ray: spell with power; Miss Fortune Captain: unit with power; Seal of Rage: gear with power
Crowd Favorite: spends 2 xp; Demacian Diplomat: gains xp; Wind Wall: counterspell; Vengeance: removal
""")
"""Plain cards to stand for "a spell", or for whatever does a thing that is told with no card named."""
SPELL_KINDS = {"damage": r"\bdeal \d+ to target", "kill": r"\bkill target", "pump": r"\+\d+ Might"}
SPELL_KINDS |= {"harmful": r"\bdeal |\bkill ", "action": r"\bAction\b", "reaction": r"\bReaction\b"}
"""What a spell that is described so has to say."""
_A_UNIT = Noun("unit", Unspoken.OF_A_DEED, "a")
DEEDS = {
    "move": Clause("move"),
    "recall": Clause("recall", subject=_A_UNIT, passive=True),
    "attack": Clause("attack"),
    "conquer": Clause("conquer"),
    "hold": Clause("hold"),
    "equipment": Clause("equip"),
    "empower": Clause("empower"),
    "stun": Clause("stun", objects=(_A_UNIT,)),
    "recycle": Clause("recycle"),
    "accelerate": Clause("play", objects=(_A_UNIT._replace(traits=("accelerated",)),)),
}
"""Nouns that stand for doing something."""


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
    if tuple(what.split()) not in _EXAMPLES:
        raise Unclear("it doesn't say which card that is")
    return [names.find(name) for name in _EXAMPLES[tuple(what.split())]]


def says(face: Face, pattern: str) -> bool:
    return bool(re.search(pattern, cues.text(face)))


def can(face: Face, name: str) -> bool:
    """Whether its text could bring a claim of this name about."""
    return name in DOINGS and says(face, DOINGS[name])


def gist(head: str, number: int | None = None) -> str:
    """What a card's text has to say for it to have "a swap" or "a 3"."""
    if head in ("number", "damage") and number:
        return f"deal {number} "
    if head == "signed":
        return f"\\{number:+} Might"
    if head not in GISTS:
        raise Unclear("it is unclear which part of that card is meant")
    return GISTS[head]


def token_of(face: Face) -> Face | None:
    """The one kind of token that a card makes."""
    made = [token for token in pool.tokens() if f"{token.name} token" in cues.text(face)]
    return made[0] if len(made) == 1 else None


def standing(face: Face) -> bool:
    """It has an ability that works just by being there, and is no keyword."""
    return any(
        not isinstance(each, Instructed) or isinstance(each, Replacement)
        for each in cues.abilities(face)
        if not each.keyword and not isinstance(each, AdditionalCost)
    )


def dormant(face: Face) -> bool:
    """All that it does, keywords apart, it does as it is played or activated."""
    own = [each for each in cues.abilities(face) if not each.keyword]
    return (
        bool(own)
        and all(
            each in (*instructions(face, True), *activated(face)) or isinstance(each, AdditionalCost) for each in own
        )
        and all(each.pattern.kinds == {Kind.PLAY} for each in triggers(face) if not each.keyword)
    )


def slots(face: Face, played: bool) -> list[Need]:
    """What playing it, or else activating it, can be aimed at."""
    abilities = instructions(face, played)
    return targets([*abilities, *modes(abilities)])


@cache
def plainest(type: Type, keyword: str, kinds: frozenset[str] = frozenset()) -> Face:
    """The card of this type that has a keyword, is of these `SPELL_KINDS`, and has least else."""
    having = [face for face in pool.cards() if face.types == (type,) and keyword in cues.keywords(face)]
    having = [face for face in having if all(says(face, SPELL_KINDS[kind]) for kind in kinds)]
    if not having:
        raise Unclear(f"no {type} has {keyword}")
    return min(having, key=lambda face: len(cues.text(face)))


@cache
def plainest_of(domain: str) -> Face:
    """The unit of this domain that has least text."""
    units = [face for face in pool.cards() if face.types == (Type.UNIT,) and domain in face.domains]
    return min(units, key=lambda face: len(cues.text(face)))


def triggers(face: Face, kind: str = "") -> list[Triggered]:
    found = [ability for ability in cues.abilities(face) if isinstance(ability, Triggered)]
    return [
        each
        for each in found
        if not kind
        or (TRIGGERS | TURNS).get(kind) in each.pattern.kinds
        or each.keyword.lower().replace("-", "") == kind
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


def has_destination(face: Face, played: bool) -> bool:
    return any(slot.is_destination for slot in _slots(instructions(face, played)))


def targets(texts: Iterable[Node]) -> list[Need]:
    return [_need(slot) for slot in _slots(texts) if not slot.is_destination]


def _need(slot: Slot) -> Need:
    words = slot.wanted.words()
    head = re.split(r" (?:with|in|that|such|other than|controlled|named|not) | at (?!a battlefield or)", words)[0]
    types = {type for word, type in _HEADS.items() if re.search(rf"\b{word}\b", head)}
    types |= {Type.GEAR} if words.endswith(" or gear)") else set()
    friendly = True if re.search("friendly|you control", head) else False if "enemy" in head else None
    place = (
        Place.TRASH if "trash" in words
        else Place.BASE if re.search(r"at \w+ base", words)
        else Place.FIELD if re.search(r"at .*battlefield|\bhere\b|different location from this", words)
        else None
    )  # fmt: skip
    limit = slot.parts[-1].words() if isinstance(slot.parts[-1], Node) else ""
    count = int(limit) if limit.isdecimal() else 1 if slot.least else 9
    types -= {Type.BATTLEFIELD} if len(types) > 1 else set()
    return Need(frozenset(types), True if place is Place.TRASH else friendly, place, count, not slot.least, words)


def hostile(face: Face) -> bool:
    """It is a card to aim at the other side."""
    return bool(re.search(r"\b(kill|deal|stun|counter|return) | -\d", cues.text(face)))


def quick(face: Face) -> set[str]:
    """Which of Action and Reaction it, or an ability of its, can be used as."""
    return _speeds({ability.timing for ability in activated(face)} | cues.keywords(face))


def ability_speeds(face: Face) -> set[str]:
    return _speeds({ability.timing for ability in activated(face)})


def _speeds(timings: set[str]) -> set[str]:
    return {"Action", "Reaction"} if timings & {"Reaction", "Ambush", "Quick-Draw"} else timings & {"Action"}


def conditions(ability: Ability, effects_too: bool) -> Iterator[Condition]:
    """The conditions in its text; without `effects_too`, only those on whether it works at all."""
    inner = set(joined("", ability.effects).walk(True)) if isinstance(ability, Instructed) else set()
    for node in (ability.gate, *ability.walk(True)):
        if isinstance(node, Condition) and (effects_too or node not in inner):
            yield node


def tallies(ability: Ability) -> list[Tally]:
    """Those that set an amount, rather than settle a condition."""
    compared = {node for each in conditions(ability, True) for node in each.walk(True)}
    return [node for node in ability.walk(True) if isinstance(node, Tally) and node not in compared]


def starts_turn(face: Face) -> bool:
    """It has one trigger, at the start of a Beginning Phase."""
    return [each.pattern.kinds for each in triggers(face)] == [{Kind.BEGINNING_PHASE}]


def is_equipment(face: Face | None) -> bool:
    return bool(face and "Equipment" in face.tags)
