"""Paying costs: from the Rune Pool first, then with runes."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from judge.engine import adding, triggers
from judge.engine.abilities import Cost, Effect, Ignored, Triggered
from judge.engine.context import Context
from judge.engine.decisions import Ask, Refusal, Shortage
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, UNKNOWN_RUNE, Id, Obj, Player, Zone
from judge.engine.price import Price, Resource, Symbol, total
from judge.engine.text import counted
from judge.rulebook.keys import Rule

MOST_UNSTATED = 12


class Plan(NamedTuple):
    pool: list[Resource]
    """What is left in the pool afterwards."""
    exhaust: list[Obj]
    recycle: list[Obj]


def runes(game: Game, player: Id) -> list[Obj]:
    return [rune for rune in game.zone(Zone.RUNES) if rune.controller == player]


def _fits(symbol: Symbol, domains: Symbol) -> bool:
    return not symbol or not domains or any(domain in symbol for domain in domains)


def _plan(ctx: Context, player: Player, price: Price, purpose: Obj | None) -> Plan | None:
    game = ctx.game
    asking = Context(game, player.id).about(Event(Kind.PAY, purpose or player, player.id))
    usable = [r for r in player.pool if r.only is None or r.only.holds(asking)]
    # Resources with strings attached go first, and those of any domain last.
    usable.sort(key=lambda r: (r.only is None, not r.domains))
    pool = list(player.pool)
    energy = [r for r in usable if not r.is_power][: price.energy]
    mine = runes(game, player.id)
    mine.sort(key=lambda r: (game.recycle_first not in r.face.domains, r.face.unknown, not r.exhausted))
    sources: list[Resource | Obj] = [*(r for r in usable if r.is_power), *(mine if player.runes_stated else [])]
    power = _match(list(price.power), sources, player.runes_stated)
    if power is None:
        return None
    for resource in energy + [source for source in power if isinstance(source, Resource)]:
        pool.remove(resource)
    if not player.runes_stated:
        return Plan(pool, [], [])
    recycle = [source for source in power if isinstance(source, Obj)]
    ready = [r for r in recycle if not r.exhausted] + [r for r in mine if not r.exhausted and r not in recycle]
    short = price.energy - len(energy)
    if short > len(ready):
        return None
    if game.float_energy and (spare := sum(not rune.exhausted for rune in recycle) - short) > 0:
        pool += [Resource(False)] * spare
        short += spare
    return Plan(pool, ready[:short], recycle)


def _match(symbols: list[Symbol], sources: list[Resource | Obj], in_full: bool) -> list[Resource | Obj] | None:
    """The earliest sources that can pay the symbols between them: a matching, grown one source at a time."""
    paying: dict[int, int] = {}

    def seat(source: int, tried: set[int]) -> bool:
        each = sources[source]
        domains = each.domains if isinstance(each, Resource) else each.face.domains
        for index, symbol in enumerate(symbols):
            if index not in tried and _fits(symbol, domains):
                tried.add(index)
                if index not in paying or seat(paying[index], tried):
                    paying[index] = source
                    return True
        return False

    for source in range(len(sources)):
        if len(paying) < len(symbols):
            seat(source, set())
    if in_full and len(paying) < len(symbols):
        return None
    return [sources[source] for source in sorted(paying.values())]


def can_afford(ctx: Context, price: Price, player: Id = NOBODY, purpose: Obj | None = None) -> bool:
    enough = _enough(ctx, player or ctx.controller, price, purpose)
    if enough() or adding.would_cover(ctx.game, player or ctx.controller, enough):
        return True
    _note_unpaid(ctx.game, player or ctx.controller, price)
    return False


def _note_unpaid(game: Game, player: Id, price: Price) -> None:
    if price.power and game.player(player).paid_power:
        game.unpaid.add((player, price))


def _enough(ctx: Context, player: Id, price: Price, purpose: Obj | None) -> Callable[[], bool]:
    return lambda: _plan(ctx, ctx.game.player(player), price, purpose) is not None


def most_affordable(ctx: Context, power: bool, purpose: Obj | None = None) -> int:
    player = ctx.game.player(ctx.controller)
    if not player.runes_stated:
        return MOST_UNSTATED
    return (
        next(n for n in count(1) if not can_afford(ctx, Price(0, ((),) * n) if power else Price(n), purpose=purpose))
        - 1
    )


def pay_price(ctx: Context, price: Price, player: Id = NOBODY, purpose: Obj | None = None) -> None:
    """`purpose` is the chain item being played, for resources that may pay only for some things."""
    from judge.engine.actions import zones  # Recycling a rune can be replaced, and replacements have costs.

    game = ctx.game
    payer = game.player(player or ctx.controller)
    if not game.adding or not price.free:
        adding.offer(ctx, payer.id, _enough(ctx, payer.id, price, purpose))
    if price.free:
        return
    plan = _plan(ctx, payer, price, purpose)
    if plan is None:
        _note_unpaid(game, payer.id, price)
        raise Shortage(
            f"{game.name(payer)} can't pay {price}",
            Rule.PAY_ENERGY_AND_POWER,
            Rule.IMPOSSIBLE_COST_UNPAID,
            Rule.CHECK_COSTS_PAID,
            hint=_means(game, payer),
        )
    from_pool = len(payer.pool) > len(plan.pool)
    if not payer.runes_stated and len(payer.pool) - len(plan.pool) < price.energy + len(price.power):
        game.assume(f"{game.name(payer)} can pay any cost")
        _note_unrecycled(game, payer, price)
    if any(rune.face.unknown for rune in plan.recycle) and any(price.power):
        game.assume(f"a rune of {game.name(payer)}'s whose domain wasn't stated has the domain needed")
    game.recycled_for_power |= bool(plan.recycle)
    payer.pool = tuple(plan.pool)
    payer.paid_energy += price.energy
    payer.paid_power += len(price.power)
    for rune in plan.exhaust:
        rune.exhausted = True
    ways = ["uses the Rune Pool"] if from_pool else []
    ways += [f"exhausts {counted(len(plan.exhaust), 'rune')}"] if plan.exhaust else []
    if ways:
        game.say(
            f"{game.name(payer)} {' and '.join(ways)} to pay",
            Rule.PAY_ENERGY_AND_POWER,
            Rule.PAY_DEFINED,
            about=[payer.id],
        )
    event = Event(Kind.PAY, purpose or payer, payer.id, amount=price.energy)
    event.price = price
    triggers.record(game, [event])
    zones.recycle(Context(game, payer.id), plan.recycle, Rule.RUNE_RECYCLES_FOR_POWER)


def _note_unrecycled(game: Game, payer: Player, price: Price) -> None:
    if price.power and game.watchers(Kind.RECYCLE):
        event = Event(Kind.RECYCLE, Obj(NOBODY, UNKNOWN_RUNE, payer.id, Zone.RUNES), payer.id, zone=Zone.RUNE_DECK)
        for _, ctx in game.watching(Triggered, event):
            game.assume(f"{game.name(payer)}'s runes are unstated, so none is recycled for Power to trigger {ctx.name}")


def _means(game: Game, player: Player) -> str:
    mine = runes(game, player.id)
    ready = sum(not rune.exhausted for rune in mine)
    have = f"{game.names(mine) if mine else 'no runes'} ({ready} ready)"
    means = f"{game.name(player)} has {have}, and {total(player.pool)} in the Rune Pool."
    unused = [id for id in adding.adders(game, player.id) if not game.obj(id).exhausted]
    return means + (f" To Add with {game.names(unused, 'or')}, name it after `using`." if unused else "")


def _able(ctx: Context, actions: tuple[Effect, ...]) -> bool:
    try:
        return all(action.able is None or action.able(ctx) for action in actions)
    except Ignored:
        return False


def can_pay(ctx: Context, cost: Cost, player: Id = NOBODY) -> bool:
    if cost.alternatives:
        return any(can_pay(ctx, each, player) for each in cost.alternatives)
    try:
        return _able(ctx, cost.actions) and can_afford(ctx, cost.price(ctx), player)
    except Ignored:
        return False


def settle(ctx: Context, cost: Cost) -> Cost:
    """Make a cost's choices: which alternative, and which objects go to pay it."""
    if cost.alternatives:
        ways = {each.words(): each for each in cost.alternatives}
        decision = ctx.decision(Ask.MODE, Rule.ACTIVATED_BASE_COST, f"which cost to pay for {ctx.name}", list(ways))
        decision.allows = lambda answer: _able(ctx, ways[str(answer[0])].actions) or not can_pay(ctx, cost)
        acting = tuple(word for word, way in ways.items() if way.actions)
        decision.picking = acting if len(acting) == 1 else None
        cost = ways[str(ctx.game.decide(decision)[0])]
    ctx.paying = True
    for action in cost.actions:
        if not _able(ctx, (action,)):
            text = f'{ctx.game.name(ctx.controller)} can\'t pay the cost "{action.words()}" of {ctx.name}'
            raise Refusal(
                text,
                Rule.IMPOSSIBLE_COST_UNPAID,
                *([action.unable_rule] if action.unable_rule else []),
                Rule.PAY_OTHER_COSTS,
                Rule.CHECK_COSTS_PAID,
            )
        if action.prepare:
            action.prepare(ctx)
    ctx.paying = False
    return cost


def perform(ctx: Context, actions: tuple[Effect, ...]) -> None:
    ctx.paying = True
    for action in actions:
        if not _able(ctx, (action,)):
            raise Refusal(
                f'the cost "{action.words()}" of {ctx.name} can no longer be paid',
                Rule.IMPOSSIBLE_COST_UNPAID,
                Rule.CHECK_COSTS_PAID,
            )
        action.run(ctx)
    ctx.paying = False


def pay_now(ctx: Context, cost: Cost, player: Id = NOBODY) -> None:
    """Pay a cost that comes up outside the steps of playing, once the player has agreed to."""
    cost = settle(ctx, cost)
    price, payer = cost.price(ctx), player or ctx.controller
    if not price.free:
        ctx.game.say(f"{ctx.game.name(payer)} pays {price} for {ctx.name}", Rule.PAYING_IS_ACTING, about=[payer])
    pay_price(ctx, price, payer)
    perform(ctx, cost.actions)
