"""Changing a draft's position by pointing at it, where `arranging` reads typed commands."""

import json
from collections.abc import Iterator
from copy import deepcopy
from itertools import count
from typing import Any, NamedTuple

from judge.cards import names
from judge.engine.objects import Type
from judge.inquiry import arranging
from judge.inquiry.draft import Draft
from judge.inquiry.session import Session
from judge.scenario import sides
from judge.scenario.errors import InputError, did_you_mean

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


def opened(draft: Draft) -> Session:
    """Raises `Refused` if the changed position makes one of the steps illegal."""
    session = Session(draft)
    if session.stopped:
        raise session.stopped
    return session


def _entries(position: dict[str, Any]) -> Iterator[tuple[Placed, dict[str, Any], int]]:
    """Each with the mapping that lists it under its place, and its index there. Lone objects become lists."""
    numbers = count(1)
    for player, side in position["players"].items():
        holders = [(side, key, False) for key in ZONES if key in side]
        holders += [(side[key], place, key == "hidden") for key in ("at", "hidden") for place in side.get(key) or ()]
        for holder, place, facedown in holders:
            holder[place] = holder[place] if isinstance(holder[place], list) else [holder[place]] * bool(holder[place])
            for index, thing in enumerate(holder[place]):
                keys = thing if isinstance(thing, dict) else {"card": thing}
                yield Placed(next(numbers), player, place, facedown, keys), holder, index


def placed(draft: Draft) -> list[Placed]:
    return [entry for entry, _, _ in _entries(deepcopy(draft.position))]


def numbered(draft: Draft, number: int) -> Placed:
    if not 1 <= number <= len(entries := placed(draft)):
        raise InputError(f"the position has no entry {number}")
    return entries[number - 1]


def battlefields(draft: Draft) -> list[str]:
    position = Draft(draft.position).scenario().position
    assert position
    return list(position.battlefields)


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


def with_battlefield(draft: Draft, place: str, card: str) -> Draft:
    named = {**(draft.position.get("battlefields") or {}), place: card}
    return draft._replace(position=draft.position | {"battlefields": named})


def with_object(
    draft: Draft, player: str, place: str, keys: dict[str, Any], facedown: bool = False, attacker: str = ""
) -> Draft:
    """A stand-in is given an id, so that steps can name it. `attacker` counts if players now share the battlefield."""
    if player not in draft.position["players"]:
        raise InputError(f'"{player}" is not a player', hint=did_you_mean(player, draft.position["players"]))
    if "might" in keys and not {"id", "count"} & set(keys):
        taken = {each.keys.get("id") for each in placed(draft)}
        keys = keys | {"id": next(id for n in count(1) if (id := f"unit{n}") not in taken)}
    if place == "base" and (face := names.whole(keys.get("card", ""))) and Type.LEGEND in face.types:
        place = "legend"
    hidden = " hidden" * (facedown and place not in ZONES)
    draft = arranging.added(draft, f"{player} {json.dumps(keys, ensure_ascii=False)}{hidden} at {place}")
    if attacker and len(players_at(draft, place)) > 1:
        return draft._replace(position=draft.position | {"attacker": attacker})
    return draft
