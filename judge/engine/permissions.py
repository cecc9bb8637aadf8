"""The one place that asks what passive abilities forbid, allow or add."""

from judge.engine.abilities import Adjustment, Permission, Prohibition
from judge.engine.decisions import Refusal
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id, Obj, Zone
from judge.rulebook.keys import Rule


def forbidden(game: Game, event: Event) -> Refusal | None:
    for ability, ctx in game.watching(Prohibition, event):
        text = f"{ctx.name} forbids it ({ctx.wording(ability)})"
        return Refusal(text, *([ability.rule] if ability.rule else []), Rule.PROHIBITION_BEATS_PERMISSION)
    return None


def allowed(game: Game, event: Event) -> bool:
    return bool(game.watching(Permission, event))


def adjustment(game: Game, event: Event) -> int:
    return sum(ability.amount(ctx) for ability, ctx in game.watching(Adjustment, event))


def unforbidden(game: Game, events: list[Event], verb: str) -> list[Event]:
    """The events that may happen. Each of the others is negated, and the trace says by what."""
    kept = []
    for event in events:
        if refusal := forbidden(game, event):
            text = f"{game.name(event.subject)} {verb}: {refusal.text}"
            game.say(text, *refusal.rules, *([Rule.IGNORED_OR_NEGATED] if event.item else []), about=[event.subject.id])
        else:
            kept.append(event)
    return kept


def ignores(game: Game, keyword: str, subject: Obj, player: Id, place: Id = NOBODY) -> bool:
    return allowed(game, Event(Kind.IGNORE_KEYWORD, subject, player, place=place, how=keyword))


def closed_to(game: Game, player: Id, place: Id) -> Refusal | None:
    """Why a player's unit can't be at a location, whatever would put it there."""
    spot = game.obj(place)
    if spot.zone is Zone.BASES:
        if spot.owner == player:
            return None
        return Refusal(
            f"{game.name(player)}'s units can't be in {game.name(place)}",
            Rule.BASE_HOLDS_OWN,
            Rule.VALID_MOVE_DESTINATION,
        )
    present = game.occupants(place)
    if player in present:
        return None
    if mate := next((other for other in present if game.allied(player, other)), None):
        return Refusal(
            f"{game.name(place)} is occupied by {game.name(mate)}, a teammate", Rule.TEAMMATE_BATTLEFIELD_CLOSED
        )
    combat = game.state.showdown
    if combat and combat.attacker and combat.place == place:
        present = [combat.attacker, combat.defender]
    if len(present) > 1 and player not in present:
        text = f"{game.names(present)} are fighting over {game.name(place)}, and no third player can join"
        return Refusal(
            text,
            Rule.OTHERS_COMBAT_CLOSED,
            Rule.NO_THIRD_PLAYER,
            Rule.CANNOT_MOVE_INTO_COMBAT,
            Rule.STANDARD_MOVE_THIRD_PLAYER,
        )
    return None
