"""Searching for a card to put on the table, or changing one that is there."""

from typing import Any

from judge.engine.objects import Type
from judge.inquiry import placing, position
from judge.inquiry.draft import Draft
from judge.inquiry.replay import Refused
from judge.report import card
from judge.scenario.errors import InputError, NoAnswer
from judge.web import addresses, rendering
from judge.web.exchange import Query, Reply, redirect
from judge.web.pages.lookup import cards_fitting
from judge.web.pages.table import notice, session_of, whole_number

_DETAILS = ("damage", "this_turn", "count", "id", "exhausted", "stunned", "buffed", "empowered")
_LISTS = ("equipment", "keywords")
_PLAYED = (Type.UNIT, Type.GEAR, Type.SPELL)


def add(query: Query) -> Reply:
    draft, problem = session_of(query).draft, None
    packed, player, place, words = addresses.pack(draft.text()), *map(query.get, ("player", "place", "q"))
    values = {key: query.get(key).strip() for key in (*_DETAILS, *_LISTS, "facedown", "attacker")}
    old = position.numbered(draft, whole_number(query.get("change"))) if query.get("change") else None
    if old and not place:
        player, place = old.player, old.place
        values |= {key: "; ".join(each) if key in _LISTS else each for key, each in _editable(old.keys).items()}
        values["facedown"] = "true" * old.facedown
    if query.get("card") or query.get("might") or query.get("keep"):
        try:
            changed = placing.opened(_changed(draft, query, values, old)).draft
            return redirect(addresses.to("/table", s=addresses.pack(changed.text())))
        except (Refused, InputError, NoAnswer) as error:
            problem = notice(error)
    battlefields = placing.battlefields(draft)
    types = (Type.BATTLEFIELD,) if not player else (Type.LEGEND,) if place == "legend" else _PLAYED
    types = (Type.UNIT, Type.GEAR, Type.LEGEND) if place == "base" else types
    return rendering.html(
        "add",
        s=packed,
        player=player,
        place=place,
        places=[*battlefields, *position.ZONES],
        rivals=[each for each in position.players_at(draft, place) if each != player],
        attacker=values["attacker"] or draft.position.get("attacker", player),
        at_battlefield=place in battlefields,
        q=words,
        found=[(face.name, card.facts(face)) for face in cards_fitting(words, types)],
        given=values,
        old=old,
        problem=problem,
    )


def _editable(keys: dict[str, Any]) -> dict[str, Any]:
    """The form has a field for these. It leaves any other as it is."""
    lists = {key: [each] if isinstance(each, str) else each for key, each in keys.items() if key in _LISTS}
    plain = {key: each for key, each in lists.items() if all(isinstance(item, str) for item in each)}
    return plain | {key: each for key, each in keys.items() if key in _DETAILS}


def _changed(draft: Draft, query: Query, values: dict[str, str], old: position.Placed | None) -> Draft:
    player, place = query.get("player"), query.get("place")
    if not player:
        return placing.with_battlefield(draft, place, query.get("card"))
    if old:
        keys = {key: each for key, each in old.keys.items() if key not in _editable(old.keys)}
        draft = position.without(draft, old.number)
    else:
        keys = {"card": query.get("card")} if query.get("card") else {"might": query.get("might")}
    keys |= {key: values[key] for key in _DETAILS if values[key]}
    keys |= {key: [each.strip() for each in values[key].split(";") if each.strip()] for key in _LISTS if values[key]}
    return placing.with_object(draft, player, place, keys, bool(values["facedown"]), values["attacker"])
