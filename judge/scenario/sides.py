"""Reading the position: the table, each player's side, and the objects on it."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from judge.abilities.keywords import GRANTABLE
from judge.cards import names
from judge.engine.abilities import Ability
from judge.engine.modes import MODES, Mode
from judge.engine.objects import BLANK_BATTLEFIELD, DOMAINS, UNKNOWN_CARD, Face, Type, Zone
from judge.engine.price import Resource
from judge.engine.text import indefinite, listing
from judge.scenario import limits
from judge.scenario.errors import InputError, did_you_mean
from judge.scenario.model import Position, Side, Thing
from judge.scenario.tree import Value

POSITION_KEYS = ("mode", "players", "turn", "phase", "turn_number", "battlefields", "attacker")
NUMBER_KEYS = ("points", "xp", "cards_played", "hand_size", "deck_size")
ZONE_KEYS = {
    "champion": Zone.CHAMPION,
    "hand": Zone.HAND,
    "deck": Zone.DECK,
    "trash": Zone.TRASH,
    "banishment": Zone.BANISHMENT,
}
SIDE_KEYS = (
    *("legend", "base", "at", "hidden", *ZONE_KEYS, *NUMBER_KEYS, "runes", "exhausted_runes", "rune_deck", "pool"),
    *("scored", "conquered", "chosen_champion", "extra_legends"),
)
STATUS_KEYS = ("damage", "exhausted", "stunned", "buffed", "buffs", "empowered", "equipment", "this_turn", "keywords")
OBJECT_KEYS = (
    *("card", "id", "count", "owner", *STATUS_KEYS, "might", "cost", "tags"),
    *("copy_of", "named", "moved", "banished_with"),
)
RESERVED = (
    "base",
    "game",
    "cites",
    "legend",
    "nothing",
    "none",
    "sometimes",
    "never",
    "the same",
    "now",
    "and",
    "to",
    "then",
)
RUNES = 12
_MAIN_DECK = (Type.UNIT, Type.GEAR, Type.SPELL)
_PERMANENT = (Type.UNIT, Type.GEAR)


def card(value: Value, types: Iterable[Type] = (), where: str = "") -> Face:
    try:
        face = names.find(value.text("a card"))
    except names.UnknownName as unknown:
        fitting = [each for each in unknown.candidates if set(each.types) & set(types)]
        if unknown.ambiguous and len(fitting) == 1 and Type.LEGEND in fitting[0].types:
            return fitting[0]
        raise value.error(unknown.problem, unknown.hint) from None
    if types and not set(types) & set(face.types):
        kind = indefinite(face.types[0].lower())
        raise value.error(
            f"{face.name} is {kind}, which can't be {where}", f"Only {listing(map(str.lower, types), 'or')} cards can."
        )
    return face


def keyword(value: Value) -> tuple[str, int | None]:
    match = re.fullmatch(r"\[?(.*?)(?: (\d{1,4}))?\]?", value.text("a keyword"), re.S)
    assert match
    return match[1], int(match[2]) if match[2] else None


def _granted(value: Value) -> Ability:
    name, amount = keyword(value)
    return GRANTABLE[Value(name, value.line).one_of("a granted keyword", GRANTABLE)](amount or 1)


def _stand_in(fields: dict[str, Value]) -> Face:
    might = fields["might"].number("might")
    tags = (
        tuple(tag.one_of("a tag", names.tags().values()) for tag in fields["tags"].items()) if "tags" in fields else ()
    )
    energy = fields["cost"].number("cost") if "cost" in fields else 0
    return Face(f"the {might}-Might unit", (Type.UNIT,), might=might, energy=energy, tags=tags)


def things(value: Value | None, types: tuple[Type, ...], where: str, on_board: bool = False) -> list[Thing]:
    found: list[Thing] = []
    total = 0
    for item in value.items() if value else ():
        copies = _thing(item, types, where, on_board)
        total += len(copies) * len(_within(copies[:1]))
        if total > limits.OBJECTS:
            raise _too_many(item.line)
        found += copies
    return found


def _too_many(line: int) -> InputError:
    return InputError(f"there are more than {limits.OBJECTS:,} objects", line, "Leave out what doesn't matter.")


def _within(listed: Iterable[Thing]) -> list[Thing]:
    found = []
    for thing in listed:
        found.append(thing)
        if thing.equipment or thing.banished_with:
            found += _within(thing.equipment + thing.banished_with)
    return found


def _thing(value: Value, types: tuple[Type, ...], where: str, on_board: bool) -> list[Thing]:
    fields = value.fields("an object", OBJECT_KEYS) if value.is_mapping else {"card": value}
    if ("card" in fields) == ("might" in fields):
        hint = "Give `card` for a real card, or `might` for a stand-in; `this_turn` changes a real card's Might."
        raise value.error("an object needs either `card` or `might`", hint)
    if extra := next((key for key in ("cost", "tags") if key in fields and "card" in fields), None):
        raise fields[extra].error(f"`{extra}` is only for a stand-in", "A real card has its printed one.")
    if "might" in fields and Type.UNIT not in types:
        raise value.error(f"a stand-in is a unit, which can't be {where}", "Name a card.")
    if "might" in fields:
        face = _stand_in(fields)
    elif Type.BATTLEFIELD in types and names.plain(fields["card"].text("a card")) in ("blank", ""):
        face = BLANK_BATTLEFIELD
    elif not on_board and names.plain(fields["card"].text("a card")) in ("unknown", "an unknown card"):
        face = UNKNOWN_CARD
    else:
        face = card(fields["card"], types, where)
    if not on_board:
        if face.token:
            raise value.error(f"{face.name} is a token, which can't be {where}", "Tokens exist only on the board.")
        if status := next((key for key in STATUS_KEYS if key in fields and key != "keywords"), None):
            raise fields[status].error(f"a card {where} can't have `{status}`", "Only objects on the board do.")
    thing = _with_statuses(Thing(face, value.line), fields)
    count = fields["count"].number("count", 0, limits.OBJECTS) if "count" in fields else 1
    return [thing] * count


def _with_statuses(thing: Thing, fields: dict[str, Value]) -> Thing:
    def text(key: str) -> str:
        return fields[key].text(key) if key in fields else ""

    def number(key: str, least: int = 0, most: int = limits.NUMBER) -> int:
        return fields[key].number(key, least, most) if key in fields else 0

    def flag(key: str) -> bool:
        return key in fields and fields[key].flag(key)

    if len(fields) == 1:
        return thing
    copied = card(fields["copy_of"], _PERMANENT, "copied") if "copy_of" in fields else None
    for key in ("damage", "stunned", "buffed", "buffs", "this_turn"):
        if key in fields and Type.UNIT not in (copied or thing.face).types:
            raise fields[key].error(f"{thing.face.name} is not a unit, so it can't have `{key}`", "Remove that key.")
    worn = things(fields.get("equipment"), (Type.GEAR,), "equipment", on_board=True)
    if plain_gear := next((gear for gear in worn if "Equipment" not in gear.face.tags), None):
        raise InputError(f"{plain_gear.face.name} is not Equipment", plain_gear.line, "Put it in `base`.")
    named = text("named") and (names.tags().get(names.plain(text("named"))) or card(fields["named"]).name)
    return thing._replace(
        label=text("id"),
        owner=text("owner"),
        damage=number("damage"),
        exhausted=flag("exhausted"),
        stunned=flag("stunned"),
        buffs=number("buffs") or int(flag("buffed")),
        empowered=number("empowered") if text("empowered").isdigit() else int(flag("empowered")),
        this_turn=number("this_turn", -limits.NUMBER),
        moved=number("moved", 0, limits.MOVES),
        keywords=tuple(map(_granted, fields["keywords"].items())) if "keywords" in fields else (),
        equipment=tuple(worn),
        banished_with=tuple(things(fields.get("banished_with"), _MAIN_DECK, "banished")),
        copy_of=copied,
        named=named,
    )


def _rune(value: Value) -> Face:
    domain = Value(re.sub(r"(?i)^an? | rune$", "", value.text("a domain")), value.line).one_of("a domain", DOMAINS)
    return names.find(f"{domain} Rune")


def _runes(value: Value | None) -> list[Face]:
    if value is None:
        return []
    if isinstance(value.content, list):
        return [_rune(item) for item in value.items()]
    pairs = value.pairs("the runes, such as {Fury: 3},")
    return [_rune(domain) for domain, count in pairs for _ in range(count.number("the number of runes", 0, RUNES))]


def resources(value: Value | None) -> dict[str, int]:
    kinds = ("energy", *DOMAINS, "any", "power")
    return {
        key.one_of("a resource", kinds): n.number("an amount") for key, n in (value.pairs("a pool") if value else ())
    }


def _place(value: Value, battlefields: dict[str, Thing]) -> str:
    text = value.text("a battlefield")
    by_id = [id for id in battlefields if names.plain(id) == names.plain(text)]
    faces = names.fitting(text, [thing.face for thing in battlefields.values()])
    found = by_id or [id for id, thing in battlefields.items() if thing.face in faces]
    if len(found) != 1:
        otherwise = f"The battlefields are {listing(battlefields)}; `battlefields` names others."
        raise value.error(f'there is no battlefield "{text}"', did_you_mean(text, battlefields, otherwise))
    return found[0]


def _side(name: Value, value: Value, battlefields: dict[str, Thing]) -> Side:
    fields = value.fields("a player's side", SIDE_KEYS)

    def by_place(key: str, types: tuple[Type, ...], where: str) -> dict[str, list[Thing]]:
        placed: dict[str, list[Thing]] = {}
        for place, there in fields[key].pairs(f"`{key}`") if key in fields else ():
            placed.setdefault(_place(place, battlefields), []).extend(things(there, types, where, key == "at"))
        return placed

    def places(key: str) -> list[str]:
        return [_place(item, battlefields) for item in fields[key].items()] if key in fields else []

    zones = {
        zone: things(fields[key], (Type.UNIT,) if key == "champion" else _MAIN_DECK, f"in the {zone}")
        if key in fields
        else []
        for key, zone in ZONE_KEYS.items()
    }
    zones[Zone.RUNE_DECK] = [Thing(face, value.line) for face in _runes(fields.get("rune_deck"))]
    runes = [(face, key != "runes") for key in ("runes", "exhausted_runes") for face in _runes(fields.get(key))]
    if len(runes) + len(zones[Zone.RUNE_DECK]) > RUNES:
        hint = "`runes` counts the ready ones, and `exhausted_runes` the others."
        raise name.error(f"{name.text()} has more than {RUNES} runes", hint)
    if len(zones[Zone.CHAMPION]) > 1:
        raise fields["champion"].error("the Champion Zone holds one card", "Put the others in `hand`.")
    chosen = things(fields.get("chosen_champion"), (Type.UNIT,), "a Chosen Champion") or zones[Zone.CHAMPION]
    pool = resources(fields.get("pool"))
    return Side(
        name=name.text(),
        line=name.line,
        stated=frozenset(fields),
        legends=things(fields.get("legend"), (Type.LEGEND,), "a Legend", on_board=True),
        base=things(fields.get("base"), _PERMANENT, "in a base", on_board=True),
        at=by_place("at", _PERMANENT, "at a battlefield"),
        hidden=by_place("hidden", _MAIN_DECK, "hidden"),
        zones=zones,
        runes=runes,
        pool=tuple(Resource(k != "energy", (k,) * (k in DOMAINS)) for k, count in pool.items() for _ in range(count)),
        numbers={key: fields[key].number(key, 0, limits.OBJECTS) for key in NUMBER_KEYS if key in fields},
        scored=places("scored"),
        conquered=places("conquered"),
        chosen_champion=chosen[0].face.name if chosen else "",
        extra_legends=tuple(thing.face for thing in things(fields.get("extra_legends"), (Type.LEGEND,), "a Legend")),
    )


def _mode(fields: dict[str, Value], players: int) -> Mode:
    if "mode" in fields:
        mode = MODES[fields["mode"].one_of("mode", MODES)]
        if mode.players != players:
            raise fields["mode"].error(
                f"{mode.name} has {mode.players} players, not {players}", "An empty side is `Bo: {}`."
            )
        return mode
    if players == 4:
        raise fields["players"].error("four players need a mode", "Add `mode: war` or `mode: 2v2`.")
    if players not in (2, 3):
        raise fields["players"].error(f"a game has two to four players, not {players}", "An empty side is `Bo: {}`.")
    return MODES["duel" if players == 2 else "skirmish"]


def is_brought(battlefield: Thing) -> bool:
    """Whether it is one of those that the mode has. Brush replaces one; any other token is there besides them."""
    return not battlefield.face.token or battlefield.face.name == "Brush"


def _battlefields(value: Value | None, mode: Mode) -> dict[str, Thing]:
    usual = ("left", "right") if mode.battlefields == 2 else ("left", "middle", "right")
    stated = {}
    for id, face in value.pairs("`battlefields`") if value else ():
        found = things(face, (Type.BATTLEFIELD,), "a battlefield", on_board=True) or [Thing(BLANK_BATTLEFIELD, id.line)]
        if len(found) > 1:
            raise face.error(f'"{id.text()}" is one battlefield, not {len(found)}', "Give each its own id.")
        stated[id.text().lower() if id.text().lower() in usual else id.text()] = found[0]
    brought = [id for id, thing in stated.items() if is_brought(thing) or id in usual]
    spare = [id for id in usual if id not in stated][: max(0, mode.battlefields - len(brought))]
    every = stated | {id: Thing(BLANK_BATTLEFIELD, 0) for id in spare}
    return dict(sorted(every.items(), key=lambda pair: usual.index(pair[0]) if pair[0] in usual else len(usual)))


def everything(position: Position) -> Iterator[Thing]:
    yield from position.battlefields.values()
    for side in position.sides:
        for listed in (side.legends, side.base, *side.at.values(), *side.hidden.values(), *side.zones.values()):
            if listed:
                yield from _within(listed)


def read_position(fields: dict[str, Value]) -> Position:
    players = fields["players"].pairs("`players`")
    mode = _mode(fields, len(players))
    battlefields = _battlefields(fields.get("battlefields"), mode)
    sides = [_side(name, side, battlefields) for name, side in players]
    seats = [side.name for side in sides]
    position = Position(
        mode=mode,
        sides=sides,
        battlefields=battlefields,
        turn=fields["turn"].one_of("turn", seats) if "turn" in fields else seats[0],
        phase=fields["phase"].one_of("phase", ("main", "start", "setup")) if "phase" in fields else "main",
        turn_number=fields["turn_number"].number("turn_number", 1) if "turn_number" in fields else None,
        attacker=fields["attacker"].one_of("attacker", seats) if "attacker" in fields else "",
        lines={key: value.line for key, value in fields.items()},
    )
    _check_names(position)
    return position


def _check_names(position: Position) -> None:
    taken = dict.fromkeys(RESERVED, "a word of the format")
    given = [(side.name, side.line, "a player") for side in position.sides]
    given += [(id, thing.line, "a battlefield") for id, thing in position.battlefields.items()]
    for name, line, what in given:
        if not names.plain(name) or names.plain(name) in taken:
            raise InputError(
                f'"{name}" can\'t name {what}: it is {taken.get(names.plain(name), "empty")}',
                line,
                "Choose another name.",
            )
        taken[names.plain(name)] = f"already {what}"
    labelled: dict[str, Thing] = {}
    listed = list(islice(everything(position), limits.OBJECTS + 1))
    if len(listed) > limits.OBJECTS:
        raise _too_many(position.lines["players"])
    for thing in listed:
        key = names.plain(thing.label)
        if thing.label and (
            labelled.setdefault(key, thing) is not thing
            or not key
            or taken.get(key, "already a player") != "already a player"
        ):
            raise InputError(f'the id "{thing.label}" is already in use', thing.line, "Choose another id.")
        if thing.owner:
            Value(thing.owner, thing.line).one_of("owner", [side.name for side in position.sides])
