"""Where a permanent may be played."""

from collections.abc import Callable

from judge.engine import costs
from judge.engine.abilities import Permission
from judge.engine.context import Context
from judge.engine.decisions import Ask, Refusal
from judge.engine.game import Game
from judge.engine.objects import Id, Obj, Type, Zone
from judge.engine.permissions import closed_to, forbidden
from judge.rulebook.keys import Rule

_OF_MOVES = (Rule.CANNOT_MOVE_INTO_COMBAT, Rule.STANDARD_MOVE_THIRD_PLAYER)


def _permissions(game: Game, item: Obj, place: Id) -> list[Permission]:
    event = costs.playing(item)
    event.place = place
    return [ability for ability, _ in game.watching(Permission, event) if not ability.zones and not ability.cost]


def ambushes(game: Game, item: Obj, place: Id) -> bool:
    if game.obj(place).zone is not Zone.BATTLEFIELDS or not game.has(item, "Ambush"):
        return False
    return item.controller in game.occupants(place) or any(p.as_ambush for p in _permissions(game, item, place))


def _requirements(ctx: Context, item: Obj, extras: list[costs.Extra]) -> list[set[Id]]:
    game, play = ctx.game, ctx.play
    required = [{ability.place(source)} for ability, source in extras if ability.place]
    if play.terms.places is not None:
        required.append(set(play.terms.places))
    if play.terms.by and play.terms.by.confined_to and game.is_a(item, Type.UNIT):
        required.append({play.terms.by.confined_to})
    if play.hidden_at and not any(
        isinstance(a, Permission) and a.from_facedown for a, _, _ in game.traits(item).abilities
    ):
        required.append({play.hidden_at})
    return required


def objection(ctx: Context, item: Obj, place: Id, extras: list[costs.Extra]) -> Refusal | None:
    game, player = ctx.game, item.controller
    spot, name = game.obj(place), game.name(item)
    is_unit, at_battlefield = game.is_a(item, Type.UNIT), spot.zone is Zone.BATTLEFIELDS
    if not at_battlefield and spot.owner != player:
        return Refusal(
            f"{name} can't be played to another player's base", Rule.CHECK_ILLEGAL_STATE, Rule.VALID_PLAY_LOCATIONS
        )
    if is_unit and (refusal := closed_to(game, player, place)):
        return Refusal(
            refusal.text, Rule.CANNOT_PLAY_INTO_COMBAT, *(rule for rule in refusal.rules if rule not in _OF_MOVES)
        )
    event = costs.playing(item)
    event.place = place
    if refusal := forbidden(game, event):
        return Refusal(
            f"{name} can't be played to {game.name(place)}: {refusal.text}",
            *refusal.rules,
            Rule.RESTRICTIONS_BEAT_REQUIREMENTS,
        )
    if game.has(item, "Deploy") and not at_battlefield:
        return Refusal(f"{name} has Deploy, and can be played only to a battlefield", Rule.DEPLOY_DEFINED)
    if required := _requirements(ctx, item, extras):
        # Where requirements clash, any one of them will do.
        together = set.intersection(*required) or set.union(*required)
        if place in together:
            return None
        hidden = ctx.play.hidden_at or (ctx.play.terms.by and ctx.play.terms.by.confined_to)
        rule = (
            Rule.HIDDEN_PERMANENT_THERE
            if ctx.play.hidden_at
            else Rule.HIDDEN_PLAYS_UNIT_THERE
            if hidden
            else Rule.MANDATORY_REQUIREMENTS
        )
        return Refusal(f"{name} must be played to {game.names(sorted(together), 'or')}", rule)
    if not at_battlefield or place in ctx.play.terms.also or game.has(item, "Deploy"):
        return None
    if (is_unit and spot.controller == player) or ambushes(game, item, place) or _permissions(game, item, place):
        return None
    if is_unit:
        text = f"{game.name(player)} does not control {game.name(place)}, so {name} can't be played there"
        return Refusal(text, Rule.VALID_PLAY_LOCATIONS, *([Rule.AMBUSH_DEFINED] * game.has(item, "Ambush")))
    return Refusal(f"{name} is gear, which is played to its player's base", Rule.GEAR_PLAYED_TO_BASE)


def choose(ctx: Context, item: Obj, extras: list[costs.Extra], untimely: Callable[[Id], Refusal | None]) -> Id:
    """`untimely` says why it can't be played to a place at this moment."""
    game = ctx.game
    base = game.player(item.controller).base

    def why_not(place: Id) -> Refusal | None:
        return objection(ctx, item, place, extras) or untimely(place)

    valid = [place for place in (base, *(each.id for each in game.battlefields)) if not why_not(place)]
    required = ctx.play.terms.places
    if not valid and required and game.is_a(item, Type.UNIT) and game.obj(required[0]).zone is Zone.BATTLEFIELDS:
        crowded = closed_to(game, item.controller, required[0])
        if crowded and Rule.CANNOT_MOVE_INTO_COMBAT in crowded.rules:
            game.say(
                f"{crowded.text}: {game.name(item)} goes to base instead", Rule.REDIRECTED_TO_BASE, about=[item.id]
            )
            return base
    decision = ctx.decision(Ask.LOCATION, Rule.CHOOSE_UNIT_LOCATION, f"where {game.name(item)} enters", valid)
    decision.why_not = why_not
    if not valid:
        wanted = (place for places in _requirements(ctx, item, extras) for place in sorted(places))
        reason = why_not(next(wanted, base))
        decision.impossible = reason or Refusal(f"{game.name(item)} has nowhere to enter", Rule.CHOOSE_UNIT_LOCATION)
    return int(game.decide(decision)[0])
