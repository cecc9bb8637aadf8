"""Changing a draft's position with short commands: add, remove and set."""

import re
from copy import deepcopy
from typing import Any

from judge.abilities.keywords import GRANTABLE
from judge.cards import names
from judge.cards.names import plain
from judge.engine.objects import Type, Zone
from judge.engine.text import listing
from judge.inquiry.draft import Draft, data_of, key_of
from judge.inquiry.position import listed, placed, without
from judge.scenario import limits, sides, tree
from judge.scenario.errors import InputError, did_you_mean

ADD_FORM = "add PLAYER CARD [at BATTLEFIELD | hidden at BATTLEFIELD | to ZONE] [with damage 2, exhausted, id NAME]"
SET_FORM = "set [PLAYER] KEY VALUE, as in: set Ana points 7, set turn Bo, set left Void Gate, set Bo runes Calm 2"
ZONES = {"base": "base", "legend": "legend", "legend zone": "legend", "champion zone": "champion"}
ZONES |= {key: key for key in sides.ZONE_KEYS}
_SEVERAL = ("keywords", "equipment", "tags", "banished_with")


def _value(text: str) -> Any:
    match [data_of(each) for each in tree.documents(f"value: {text}")]:
        case [{"value": value}]:
            return value
    raise InputError(f'"{text}" is not a value', hint="Write it as in a scenario file.")


def whose(draft: Draft, text: str) -> tuple[str | None, str]:
    """The player that a command opens with, and the rest."""
    words = text.split()
    for end in range(min(len(words), limits.NAME_CHARACTERS // 2), 0, -1):
        if player := draft.player(re.sub(r"['’]s?$|:$", "", " ".join(words[:end]))):
            return player, " ".join(words[end:])
    return None, text


def _battlefield(draft: Draft, text: str) -> str | None:
    position = draft._replace(steps=(), choices=()).scenario().position
    assert position
    named = (id for id, thing in position.battlefields.items() if plain(text) in (plain(id), plain(thing.face.name)))
    return next(named, None)


def _details(text: str) -> dict[str, Any]:
    """`damage 2, exhausted, equipment Long Sword` as an object's keys."""
    found: dict[str, Any] = {}
    for part in filter(None, (part.strip() for part in re.split(r",| and ", text))):
        part = re.sub(r"^([+-]?\d+) (\w+)$", r"\2 \1", part)
        key = next((k for k in sides.OBJECT_KEYS if re.match(rf"{k}(?:_|:|$)", key_of(part))), None)
        if key is None and (face := names.whole(part)) and "Equipment" in face.tags:
            key, part = "equipment", f"equipment {part}"
        elif key is None and part.split()[0].title() in GRANTABLE:
            key, part = "keywords", f"keywords {part}"
        elif key is None:
            raise InputError(f'"{part}" is not a detail of an object', hint=did_you_mean(part, sides.OBJECT_KEYS))
        value = part[len(key) :].strip(": ") or "true"
        found[key] = [*found.get(key, ()), value] if key in _SEVERAL else value
    return found


def _place(draft: Draft, text: str) -> tuple[str, str, str]:
    """The object's words, its key in the side, and its battlefield. Names hold "at" and "to" too."""
    if names.whole(text):
        return text, "", ""
    for match in reversed(list(re.finditer(r"(?i)( hidden| facedown)? (?:at|to|in|as) (?:the )?", text))):
        what, where = text[: match.start()], text[match.end() :]
        if plain(where) in ZONES and not match[1]:
            return what, ZONES[plain(where)], ""
        if battlefield := _battlefield(draft, where):
            return what, "hidden" if match[1] else "at", battlefield
        if face := names.whole(what):
            hint = f"It is a battlefield, or one of: {', '.join(ZONES)}."
            worn = f' Equipment is added with its wearer: "add PLAYER UNIT with {face.name}".'
            raise InputError(f'there is no place "{where}"', hint=hint + worn * ("Equipment" in face.tags))
    return text, "", ""


def added(draft: Draft, command: str) -> Draft:
    player, rest = whose(draft, command)
    if not player or not rest:
        players = listing(draft.position["players"], "or")
        raise InputError(f"say whose it is ({players}), and what", hint=f"The form is: {ADD_FORM}.")
    rest = rest if names.whole(rest) else re.sub(r"(?i)^an? ", "", rest)
    details: dict[str, Any] = {}
    if not names.whole(rest) and (match := re.fullmatch(r"(?i)([^{]+?) with (.+?)((?: hidden)? (?:at|to) \w+)?", rest)):
        rest, details = match[1] + (match[3] or ""), _details(match[2])
    what, key, battlefield = _place(draft, rest)
    if what.startswith("{"):
        details = {**_value(what), **details}
    elif stand_in := re.fullmatch(r"(?i)(\d+)[- ]might(?: unit)?", what):
        details = {"might": stand_in[1], **details}
    else:
        if not names.whole(what) and (counted := re.fullmatch(r"(\d+)x? (.+)", what)):
            details["count"], what = counted[1], counted[2]
        face = sides.card(tree.Value(what, 0), [Type.LEGEND] * (key == "legend"), "a Legend")
        if Type.BATTLEFIELD in face.types:
            raise InputError(f"{face.name} is a battlefield", hint=f'Use "set left {face.name}".')
        key = key or ("legend" if Type.LEGEND in face.types else "hand" if Type.SPELL in face.types else "")
        details = {"card": face.name, **details}
    thing = details["card"] if list(details) == ["card"] else details
    position = deepcopy(draft.position)
    side = position["players"][player]
    if key == "hand" and "hand" not in side:
        side["hand"] = _implied_hand(draft, player)
    if battlefield:
        side[key] = side.get(key) or {}
        side, key = side[key], battlefield
    side[key or "base"] = [*listed(side.get(key or "base")), thing]
    return draft._replace(position=position)


def _implied_hand(draft: Draft, player: str) -> list[str]:
    """Stating a hand must not take away the cards that the steps have played from it."""
    position = draft.scenario().position
    assert position
    return [card.face.name for side in position.sides if side.name == player for card in side.zones[Zone.HAND]]


def removed(draft: Draft, command: str) -> Draft:
    """Without the last object listed under that name or id."""
    player, rest = whose(draft, command)
    name, zone, battlefield = _place(draft, rest)
    found = [
        each
        for each in placed(draft)
        if player in (None, each.player) and (battlefield or zone) in ("", each.place) and _goes_by(each.keys, name)
    ]
    if not found:
        raise InputError(f'the position lists no "{name}"', hint="The form is: remove [PLAYER] NAME [PLACE].")
    if len({(each.player, each.place, repr(each.keys)) for each in found}) > 1:
        raise InputError(f'"{name}" fits several objects', hint="Say whose it is or where, or use its id.")
    return without(draft, found[-1].number)


def _goes_by(keys: dict[str, Any], name: str) -> bool:
    card = keys.get("card") or f"{keys.get('might')} might unit"
    return bool(plain(name)) and (plain(name) == plain(keys.get("id", "")) or f" {plain(name)}" in f" {plain(card)}")


def _counts(text: str) -> dict[str, str]:
    """`Calm 2, Fury 1` or `2 Calm and 1 Fury`; empty unless every word has its number."""
    pairs = re.findall(r"(\d+) ([A-Za-z]+)|([A-Za-z]+):? (\d+)", text := re.sub(r"(?i) and | runes?\b", ", ", text))
    whole = 2 * len(pairs) == len(re.findall(r"\w+", text))
    return {after or before: first or last for first, after, before, last in pairs if whole}


def with_setting(draft: Draft, command: str) -> Draft:
    player, rest = whose(draft, command)
    key, _, text = rest.partition(" ")
    key, position = key_of(key.removesuffix(":")), deepcopy(draft.position)
    if not text:
        raise InputError("this needs a key and a value", hint=f"The form is: {SET_FORM}.")
    if player:
        counts = key in ("runes", "exhausted_runes", "pool") and _counts(text)
        position["players"][player][key] = counts or _value(text)
    elif key == "players":
        seats = [name.strip() for name in text.split(",")]
        position["players"] = {name: position["players"].get(name, {}) for name in seats}
        position |= {"mode": position.get("mode", "war")} if len(seats) == 4 else {}
    elif battlefield := _battlefield(draft, key):
        position["battlefields"] = {**(position.get("battlefields") or {}), battlefield: _value(text)}
    elif key in (known := ("title", "question", *sides.POSITION_KEYS)):
        position[key] = text if key in known[:2] else _value(text)
    else:
        raise InputError(
            f'"{key}" is no player, battlefield or key', hint=did_you_mean(key, known, f"Try: {SET_FORM}.")
        )
    return draft._replace(position=position)
