"""The objects that a draft's starting position lists, numbered."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import count
from typing import Any, NamedTuple

from judge.inquiry.draft import Draft
from judge.scenario import sides
from judge.scenario.errors import InputError

ZONES = ("base", "legend", *sides.ZONE_KEYS)


class Placed(NamedTuple):
    """One entry of the starting position."""

    number: int
    player: str
    place: str
    """A battlefield, or one of `ZONES`."""
    facedown: bool
    keys: dict[str, Any]

    @property
    def name(self) -> str:
        return str(self.keys.get("card") or self.keys.get("id") or f"a {self.keys.get('might')}-Might unit")


def listed(value: Any) -> list[Any]:
    """A lone object counts as a list of one."""
    return value if isinstance(value, list) else [value] if value else []


def _entries(position: dict[str, Any]) -> Iterator[tuple[Placed, dict[str, Any], int]]:
    """Each with the mapping that lists it under its place, and its index there. Lone objects become lists."""
    numbers = count(1)
    for player, side in position["players"].items():
        holders = [(side, key, False) for key in ZONES if key in side]
        holders += [(side[key], place, key == "hidden") for key in ("at", "hidden") for place in side.get(key) or ()]
        for holder, place, facedown in holders:
            holder[place] = listed(holder[place])
            for index, thing in enumerate(holder[place]):
                keys = thing if isinstance(thing, dict) else {"card": thing}
                yield Placed(next(numbers), player, place, facedown, keys), holder, index


def placed(draft: Draft) -> list[Placed]:
    return [entry for entry, _, _ in _entries(deepcopy(draft.position))]


def numbered(draft: Draft, number: int) -> Placed:
    if not 1 <= number <= len(entries := placed(draft)):
        raise InputError(f"the position has no entry {number}")
    return entries[number - 1]


def players_at(draft: Draft, place: str) -> list[str]:
    """Those who start with something face up at this battlefield."""
    return [player for player, side in draft.position["players"].items() if (side.get("at") or {}).get(place)]


def without(draft: Draft, number: int) -> Draft:
    numbered(draft, number)
    draft = draft._replace(position=deepcopy(draft.position))
    entry, holder, index = list(_entries(draft.position))[number - 1]
    del holder[entry.place][index]
    if not holder[entry.place]:
        del holder[entry.place]
    if not any(len(players_at(draft, each.place)) > 1 for each in placed(draft)):
        draft.position.pop("attacker", None)
    return draft
