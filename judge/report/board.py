"""A picture of the table, in text."""

from judge.engine.game import Game
from judge.engine.objects import Obj, Player, Role, Type, Zone
from judge.engine.text import listing
from judge.report import picture


def piece(game: Game, obj: Obj) -> str:
    """An object with everything that shows on it."""
    traits = game.traits(obj)
    marks = [f"{traits.might} Might"] if Type.UNIT in traits.types else []
    marks += [f"{obj.damage} damage"] if obj.damage else []
    marks += picture.statuses(obj)
    marks += [obj.role.value] if obj.role is not Role.NONE else []
    marks += [f"wearing {game.names(worn)}"] if (worn := game.attachments(obj)) else []
    name = obj.label or traits.face.name
    return f"{name} ({', '.join(marks)})" if marks else name


def _pieces(game: Game, place: int, player: Player) -> str:
    here = [o for o in game.zone(Zone.BOARD) if o.place == place and o.controller == player.id and not o.attached_to]
    hidden = [
        f"{game.name(c)} (facedown)" for c in game.zone(Zone.FACEDOWN) if c.place == place and c.controller == player.id
    ]
    words = [piece(game, obj) for obj in here] + hidden
    return listing(words) if words else ""


def _side(game: Game, player: Player) -> list[tuple[str, str]]:
    standing = [*picture.standing(game, player), f"{len(game.zone(Zone.DECK, player.id))} in deck"]
    legends = [piece(game, legend) for legend in game.zone(Zone.LEGEND) if legend.controller == player.id]
    rows = [(player.label, "out of the game" if player.removed else ", ".join(standing))]
    rows += [("  legend", listing(legends))] if legends else []
    rows.append(("  base", _pieces(game, player.base, player) or "empty"))
    for zone in picture.OFF_BOARD:
        if cards := game.zone(zone, player.id):
            rows.append((f"  {zone.split()[0]}", game.names(cards)))
    return rows


def rows(game: Game) -> list[tuple[str, str]]:
    """Label and content for each row: the players, the battlefields between them, and the chain."""
    first, *others = game.seats
    found = [("turn", picture.moment(game)), *_side(game, first)]
    for battlefield in game.battlefields:
        control = f"controlled by {game.name(battlefield.controller)}" if battlefield.controller else "uncontrolled"
        text = [battlefield.face.name] if battlefield.face.abilities and battlefield.label else []
        found.append(
            (
                f"[{game.name(battlefield)}]",
                ", ".join([*text, control, *(["contested"] * bool(battlefield.contested_by))]),
            )
        )
        found += [(f"  {p.label}", there) for p in game.seats if (there := _pieces(game, battlefield.id, p))]
    found += [row for player in others for row in _side(game, player)]
    return found + ([("chain", f"{game.names(game.chain)} (oldest first)")] if game.chain else [])
