"""The table as data to be drawn: everything that shows, by the serial that follows it from zone to zone."""

from typing import NamedTuple

from judge.engine import payment
from judge.engine.game import Game
from judge.engine.objects import Obj, Player, Role, Type, Zone
from judge.engine.price import total
from judge.engine.text import counted
from judge.scenario.facts import state_name

OFF_BOARD = (Zone.CHAMPION, Zone.HAND, Zone.TRASH, Zone.BANISHMENT)


class Piece(NamedTuple):
    """An object, a player or a battlefield."""

    serial: int
    name: str
    zone: Zone
    player: str = ""
    battlefield: str = ""
    marks: tuple[str, ...] = ()
    might: int | None = None
    damage: int = 0
    card: str = ""
    """The name of its card, if it has one."""
    subject: str = ""
    """What to call it in a step, or in asking why."""


class Picture(NamedTuple):
    turn: str
    pieces: dict[int, Piece]

    def among(self, zone: Zone, player: str | None = None, battlefield: str = "") -> list[Piece]:
        here = (each for each in self.pieces.values() if each.zone is zone and each.battlefield == battlefield)
        return [each for each in here if player in (None, each.player)]


def take(game: Game) -> Picture:
    state = game.state
    pieces = [_player(game, each) for each in game.seats] + [_battlefield(game, each) for each in game.battlefields]
    for zone in (Zone.LEGEND, Zone.BOARD, Zone.FACEDOWN, Zone.CHAIN, *OFF_BOARD):
        pieces += [_object(game, obj) for obj in game.zone(zone) if not obj.attached_to]
    return Picture(
        f"{game.name(state.winner)} has won" if state.winner else moment(game), {p.serial: p for p in pieces}
    )


def moment(game: Game) -> str:
    return f"{game.name(game.state.turn_player)}'s {game.state.phase}, {state_name(game)}"


def standing(game: Game, player: Player) -> list[str]:
    runes = payment.runes(game, player.id)
    marks = [counted(player.points, "point"), *([f"{player.xp} XP"] if player.xp else [])]
    marks += [f"{sum(not r.exhausted for r in runes)} of {counted(len(runes), 'rune')} ready"] * player.runes_stated
    return marks + ([f"{total(player.pool)} in the pool"] if player.pool else [])


def statuses(obj: Obj) -> list[str]:
    return [word for word in ("exhausted", "stunned", "empowered") if getattr(obj, word)] + ["buffed"] * bool(obj.buffs)


def called(game: Game, obj: Obj) -> str:
    """What a step calls it: with its controller's name if another player has the same card."""
    shared = any(o.face is obj.face and o.controller != obj.controller for o in game.state.objects.values())
    return obj.label or (f"{game.name(obj.controller)}'s " * shared) + obj.face.name


def _player(game: Game, player: Player) -> Piece:
    marks = standing(game, player) + ["out of the game"] * player.removed
    return Piece(player.serial, player.label, Zone.PLAYERS, marks=tuple(marks), subject=player.label)


def _battlefield(game: Game, place: Obj) -> Piece:
    marks = [f"{game.name(place.controller)} controls it" if place.controller else "uncontrolled"]
    marks += ["contested"] * bool(place.contested_by)
    if (showdown := game.state.showdown) and showdown.place == place.id:
        marks.append("combat" if showdown.attacker else "showdown")
    name, card = game.name(place), place.face.name if place.face.abilities else ""
    return Piece(place.serial, name, Zone.BATTLEFIELDS, marks=tuple(marks), card=card, subject=name)


def _object(game: Game, obj: Obj) -> Piece:
    traits, player = game.traits(obj), game.name(obj.controller)
    on_board, real = obj.zone is Zone.BOARD, bool(obj.face.code or obj.face.token)
    marks = [obj.role.value] if obj.role is not Role.NONE else []
    marks += statuses(obj) + ["facedown"] * (obj.zone is Zone.FACEDOWN)
    marks += [f"wearing {game.names(worn)}"] if on_board and (worn := game.attachments(obj)) else []
    away = obj.zone in (Zone.BOARD, Zone.FACEDOWN) and obj.place and game.obj(obj.place).zone is Zone.BATTLEFIELDS
    return Piece(
        serial=obj.serial,
        name=obj.label or (game.name(obj) if obj.zone is Zone.CHAIN else traits.face.name),
        zone=obj.zone,
        player=player,
        battlefield=game.name(obj.place) if away else "",
        marks=tuple(marks),
        might=traits.might if on_board and Type.UNIT in traits.types else None,
        damage=obj.damage,
        card=obj.face.name if real else "",
        subject=called(game, obj) if obj.label or real or on_board else "",
    )
