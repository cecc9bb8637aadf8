"""Changing a draft's position by pointing at it, where `arranging` reads typed commands."""

import json
from itertools import count
from typing import Any

from judge.cards import names
from judge.engine.objects import Type
from judge.inquiry import arranging
from judge.inquiry.draft import Draft
from judge.inquiry.position import ZONES, placed, players_at
from judge.inquiry.session import Session
from judge.scenario.errors import InputError, did_you_mean


def opened(draft: Draft) -> Session:
    """Raises `Refused` if the changed position makes one of the steps illegal."""
    session = Session(draft)
    if session.stopped:
        raise session.stopped
    return session


def battlefields(draft: Draft) -> list[str]:
    position = Draft(draft.position).scenario().position
    assert position
    return list(position.battlefields)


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
