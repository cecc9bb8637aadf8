"""Finding, in a game under way, the objects that a mention refers to."""

from collections.abc import Iterable

from judge.engine import layers
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id, Obj, Type, Zone
from judge.engine.text import listing
from judge.scenario.errors import InputError
from judge.scenario.model import Ref, Sort

_SORTS = {Zone.PLAYERS: Sort.PLAYER, Zone.BASES: Sort.PLACE, Zone.BATTLEFIELDS: Sort.PLACE}


def player_id(game: Game, name: str) -> Id:
    return next(seat.id for seat in game.state.players if seat.label == name)


def sort_of(obj: Obj) -> Sort:
    return _SORTS.get(obj.zone, Sort.OBJECT)


def fits(game: Game, ref: Ref, obj: Obj, actor: Id = NOBODY) -> bool:
    """`actor` is whose `legend` or `base` is meant, when the mention doesn't say."""
    if obj.face.is_ability:
        return bool(ref.ability and obj.ctx) and names_source(game, ref, obj, actor)
    if ref.ability or (ref.whose and obj.controller != player_id(game, ref.whose)):
        return False
    if ref.where and ref.where != place_word(game, obj):
        return False
    if ref.label:
        return obj.label == ref.label and (obj.zone is Zone.PLAYERS) == (ref.sort is Sort.PLAYER)
    if ref.face:
        return ref.face is obj.face or ref.face is layers.copyable(obj) or ref.face in obj.replaced
    if ref.special in ("base", "legend"):
        right_kind = obj.zone is Zone.BASES if ref.special == "base" else Type.LEGEND in obj.face.types
        return right_kind and (bool(ref.whose) or actor in (NOBODY, obj.controller))
    if ref.special == "rune":
        return obj.zone is Zone.RUNES
    return ref.special == "unknown" and obj.face.unknown and Type.RUNE not in obj.face.types


def place_word(game: Game, obj: Obj) -> str:
    return (game.obj(obj.place).label or "base") if obj.place else ""


def names_source(game: Game, ref: Ref, item: Obj, actor: Id = NOBODY) -> bool:
    assert item.ctx
    return any(fits(game, ref._replace(ability=False), game.obj(id), actor) for id in item.ctx.sources())


def shortlist(ref: Ref, among: Iterable[Obj]) -> list[Obj]:
    """Leaves out, quickly, most of what can't fit."""
    if ref.special:
        return list(among)
    if ref.label and not ref.ability:
        return [obj for obj in among if obj.label == ref.label]
    if ref.face and not ref.ability:
        face = ref.face
        return [obj for obj in among if obj.face is face or (not obj.face.unknown and (obj.effects or obj.replaced))]
    return [obj for obj in among if obj.label or not obj.face.unknown]


def matching(game: Game, ref: Ref, among: Iterable[Obj], actor: Id = NOBODY) -> list[Obj]:
    among = shortlist(ref, among)
    found = [obj for obj in among if fits(game, ref, obj, actor)]
    if not found and ref.whose:
        # A stolen card is still its owner's.
        owner = player_id(game, ref.whose)
        found = [obj for obj in among if obj.owner == owner and fits(game, ref._replace(whose=""), obj, actor)]
    if ref.newest:
        everywhere = [obj for obj in game.state.objects.values() if fits(game, ref, obj, actor)]
        newest = max(everywhere, key=lambda obj: obj.serial if obj.face.token else obj.stamp, default=None)
        return [obj for obj in found if newest and obj.id == newest.id]
    if len(found) > 1 and not ref.label:
        # An object with an id goes by it, and a copy yields to the card itself.
        found = [obj for obj in found if obj.face is ref.face] or found
        found = [obj for obj in found if not obj.label or sort_of(obj) is Sort.PLACE] or found
    return found


def anywhere(game: Game, ref: Ref, actor: Id = NOBODY) -> list[Obj]:
    return matching(game, ref, game.state.objects.values(), actor)


def the_one(game: Game, ref: Ref, found: list[Obj], actor: Id) -> Obj:
    """Any of them, if nothing tells them apart."""
    if found[0].zone is Zone.RUNES:
        return min(found, key=lambda rune: (rune.controller != actor, not rune.exhausted))
    if len(found) == 1 or ref.label or len({_look(game, obj) for obj in found}) == 1:
        return found[0]
    where = listing((describe(game, obj) for obj in found), "or")
    whose, place = game.name(found[0].controller or actor), place_word(game, found[0]) or "left"
    hint = f'Give one an `id`, or say whose or where, as in "{whose}\'s {ref.text}" or "{place}\'s {ref.text}".'
    raise InputError(f'"{ref.text}" could be {where}', ref.line, hint)


def _look(game: Game, obj: Obj) -> object:
    if obj.zone is Zone.CHAIN and obj.ctx:
        aims = tuple(ids for made in obj.executions for ids in made.values())
        return (obj.face, obj.controller, obj.ctx.held and obj.ctx.ability, aims)
    signature = game.signature(obj.id)
    # What is merely aimed at one of two like units doesn't show on the table.
    return signature[:2] if obj.zone is Zone.BOARD and not obj.label and isinstance(signature, tuple) else signature


def describe(game: Game, obj: Obj) -> str:
    where = f"at {game.name(obj.place)}" if obj.zone in (Zone.BOARD, Zone.FACEDOWN) else f"in the {obj.zone}"
    return f"{game.name(obj.controller)}'s {obj.label or obj.face.name} {where}"
