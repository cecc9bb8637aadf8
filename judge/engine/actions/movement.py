"""Moves, recalls, attaching, and the Contested status that arriving at a battlefield applies."""

from judge.engine import payment, triggers
from judge.engine.abilities import AsAttached, Toll, run_all
from judge.engine.context import Context
from judge.engine.decisions import Refusal
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Held, Id, Obj, Type, Zone
from judge.engine.permissions import closed_to, unforbidden
from judge.engine.replacement import replace
from judge.rulebook.keys import Rule

STANDARD = "standard"


def put(game: Game, obj: Obj, place: Id) -> None:
    for each in (obj, *game.attachments(obj)):
        each.place = place
    game.changed()


def contest(game: Game, unit: Obj, rule: Rule = Rule.ARRIVAL_CONTESTS) -> None:
    spot = game.obj(unit.place)
    open_to_it = spot.zone is Zone.BATTLEFIELDS and not spot.contested_by and spot.controller != unit.controller
    if open_to_it and game.is_a(unit, Type.UNIT):
        spot.contested_by = unit.controller
        game.state.cleanup_due = True
        text = f"{game.name(unit.controller)} contests {game.name(spot)}"
        game.say(text, rule, about=[spot.id], because=[game.last_line(unit.serial)])


def proposal(ctx: Context, obj: Obj, place: Id, player: Id = NOBODY, how: str = "") -> Event:
    event = ctx.propose(Kind.MOVE, obj, player, how=how)
    event.origin, event.place = obj.place, place
    return event


def move(ctx: Context, moves: list[tuple[Obj, Id]], player: Id = NOBODY) -> list[Id]:
    """Simultaneous moves by an effect. `player` is who makes them, if not its controller."""
    game = ctx.game
    events = []
    for obj, place in moves:
        if obj.zone is not Zone.BOARD:
            continue
        if obj.place == place:
            game.say(
                f"{game.name(obj)} is already at {game.name(place)}, and does not move", Rule.DO_AS_MUCH, about=[obj.id]
            )
        elif obj.attached_to:
            game.say(
                f"{game.name(obj)} is attached, and can't move by itself", Rule.ATTACHED_CANNOT_MOVE, about=[obj.id]
            )
        else:
            events.append(proposal(ctx, obj, place, player))
    events = unforbidden(game, events, "does not move")
    for event in list(events):
        unit = event.subject
        if game.is_a(unit, Type.UNIT) and (refusal := closed_to(game, unit.controller, event.place)):
            game.say(f"{game.name(unit)} can't go there: {refusal.text}", refusal.rules[0], about=[unit.id])
            recall(game, [unit], Rule.IMPOSSIBLE_MOVE_RECALLS)
            events.remove(event)
    return complete(ctx, pay_tolls(game, events, optional=True))


def pay_tolls(game: Game, events: list[Event], optional: bool) -> list[Event]:
    """Pay the applied costs on a move, and give the moves that go ahead."""
    tolls: dict[object, tuple[Toll, Context, list[Event]]] = {}
    for event in events:
        for toll, ctx in game.watching(Toll, event):
            tolls.setdefault(ctx.instance, (toll, ctx, []))[2].append(event)
    for toll, ctx, taxed in tolls.values():
        ctx.event = taxed[0].copy()
        ctx.event.amount, payer = len(taxed), taxed[0].player
        price = toll.cost.price(ctx)
        if price.free or taxed[0] not in events:
            continue
        able = payment.can_pay(ctx, toll.cost, payer)
        if not able and not optional:
            raise Refusal(
                f"{game.name(payer)} can't pay the {price} that {ctx.name} asks for this move", Rule.APPLIED_COST_UNPAID
            )
        ctx.also_named = (taxed[0].source,)
        if not optional or ctx.may(Rule.APPLIED_COST_UNPAID, f"pay {price} for {ctx.name}", payer, able):
            game.say(
                f"{game.name(payer)} pays {price} to {ctx.name} for the move", Rule.APPLIED_COST_NO_CHAIN, about=[payer]
            )
            payment.pay_price(ctx, price, payer)
        else:
            movers = [event.subject.id for event in taxed]
            game.say(
                f"{game.name(payer)} does not pay {ctx.name}, so there is no move",
                Rule.APPLIED_COST_UNPAID,
                about=movers,
            )
            events = [event for event in events if event not in taxed]
    return events


def complete(ctx: Context, events: list[Event], line: int = 0) -> list[Id]:
    game = ctx.game
    events = replace(game, events)
    for event in events:
        obj = event.subject
        text = f"{game.name(obj)} moves from {game.name(event.origin)} to {game.name(event.place)}"
        event.line = line or game.say(text, Rule.MOVE_ACTION, about=[obj.id])
        put(game, obj, event.place)
    for event in events:
        contest(game, event.subject)
    if events:
        triggers.record(game, events)
    return [event.subject.id for event in events]


def recall(game: Game, objects: list[Obj], *rules: Rule) -> list[Id]:
    objects = [obj for obj in objects if obj.zone is Zone.BOARD]
    for obj in objects:
        base = game.player(obj.controller).base
        obj.attached_to = NOBODY
        if obj.place != base:
            unmoved = [Rule.RECALL_NO_MOVE_TRIGGERS] * any(holder is obj for holder, _ in game.watchers(Kind.MOVE))
            text = f"{game.name(obj)} is recalled to {game.name(base)}" + ", which is not a move" * bool(unmoved)
            game.say(text, *rules, Rule.RECALL_DEFINED, *unmoved, about=[obj.id])
        put(game, obj, base)
    if objects:
        triggers.record(game, [])
    return [obj.id for obj in objects]


def attach(ctx: Context, gear: Obj, wearer: Obj) -> bool:
    game = ctx.game
    if gear.zone is not Zone.BOARD or wearer.zone is not Zone.BOARD:
        return False
    if game.is_a(gear, Type.UNIT):
        game.say(f"{game.name(gear)} is a unit, and can't be attached", Rule.CANNOT_ATTACH_UNIT, about=[gear.id])
        return False
    if gear.attached_to == wearer.id:
        game.say(
            f"{game.name(gear)} is already attached to {game.name(wearer)}", Rule.ATTACH_SAME_BEARER, about=[gear.id]
        )
        return False
    event = ctx.propose(Kind.ATTACH, wearer)
    event.other = gear.id
    extras = [held for held in game.traits(gear).face.abilities if isinstance(held, AsAttached)]
    gear.attached_to, gear.attached_at, gear.place = wearer.id, game.state.stamp(), wearer.place
    game.changed()
    text = f"{game.name(gear)} attaches to {game.name(wearer)}, which has {game.traits(wearer).might} Might"
    game.attaching = gear.id
    triggers.record(
        game, [event], game.say(text, Rule.ATTACH_DEFINED, Rule.ATTACHED_MIGHT_BONUS, about=[wearer.id, gear.id])
    )
    game.attaching = NOBODY
    triggers.record(game, [])
    for ability in extras:
        after = game.context(gear, Held(ability)).about(event)
        after.also_named = ctx.sources()
        run_all(after, ability.effects)
    return True


def detach(game: Game, objects: list[Obj], *rules: Rule) -> list[Id]:
    attached = [obj for obj in objects if obj.attached_to]
    for gear in attached:
        text = f"{game.name(gear)} detaches from {game.name(gear.attached_to)}"
        game.say(text, *rules, Rule.DETACH_DEFINED, about=[gear.attached_to, gear.id])
        gear.attached_to = NOBODY
    if attached:
        triggers.record(game, [])
    return [gear.id for gear in attached]
