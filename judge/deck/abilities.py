"""What a card's own text and tags mean for deck building."""

from collections.abc import Iterable
from functools import cache

from judge.abilities.keywords import UNIQUE
from judge.cards import pool
from judge.deck.model import Entry
from judge.engine.abilities import DeckRule
from judge.engine.objects import Face, Type


def _deck_rules(face: Face) -> list[DeckRule]:
    return [ability for ability in face.abilities if isinstance(ability, DeckRule)]


def is_unique(face: Face) -> bool:
    return any(ability.keyword == UNIQUE.keyword for ability in face.abilities)


def is_unlimited(face: Face) -> bool:
    return any(rule.any_number for rule in _deck_rules(face))


def extra_legends(entries: Iterable[Entry]) -> int:
    """How many these cards allow. Copies share one choice, so they don't add up."""
    return max((rule.extra_legends for entry in entries for rule in _deck_rules(entry.face)), default=0)


def is_signature(face: Face) -> bool:
    return "Signature" in face.supertypes


def is_champion_unit(face: Face) -> bool:
    return "Champion" in face.supertypes and Type.UNIT in face.types


@cache
def champion_tags(legend: Face) -> tuple[str, ...]:
    """A Legend may also carry a tag such as a species, which links it to nothing. A champion's tag is in their name."""
    champions = [face.name for face in pool.cards() if is_champion_unit(face)]
    return tuple(tag for tag in legend.tags if any(name.startswith(f"{tag},") for name in champions)) or legend.tags


def belongs_to(face: Face, legend: Face) -> bool:
    return any(tag in face.tags for tag in champion_tags(legend))
