"""Working out the total cost of a card or ability."""

from collections.abc import Callable
from itertools import permutations
from typing import NamedTuple

from judge.engine import payment, targeting
from judge.engine.abilities import Activated, AdditionalCost, Cost, CostChange, Effect, Ignored
from judge.engine.context import Context
from judge.engine.decisions import Ask, Decision, ForbiddenChoice, Refusal
from judge.engine.events import Event, Kind
from judge.engine.objects import IN_PLAY, NOBODY, Held, Obj
from judge.engine.permissions import ignores
from judge.engine.price import Price
from judge.engine.text import Node
from judge.rulebook.keys import Rule

Extra = tuple[AdditionalCost, Context]
_MOST_ORDERED = 5


class Bill(NamedTuple):
    price: Price
    actions: list[tuple[Context, tuple[Effect, ...]]]
    notes: list[tuple[str, Rule]]
    """Why the price differs from the printed one."""


class Discount(NamedTuple):
    ctx: Context
    amount: Price
    minimum: int = 0


def playing(item: Obj) -> Event:
    """The play in progress, as an event for passive abilities to match."""
    assert item.ctx
    play = item.ctx.play
    event = Event(Kind.PLAY, item, item.controller, source=item.ctx.source, item=item.id)
    event.place, event.from_zone = play.place, play.from_zone
    return event


def additional_costs(ctx: Context, item: Obj) -> list[Extra]:
    """Make the choice of optional additional costs, and give those to be paid with the mandatory ones."""
    game = ctx.game
    offered: dict[str, Extra] = {}
    mandatory = []
    for ability, source in game.watching(AdditionalCost, playing(item)):
        own = source.source == item.id
        source.controller = ctx.controller
        extra = (ability, ctx if own else source)
        word = ability.keyword or ("the additional cost" if own else f"{source.name}'s cost")
        if not ability.optional:
            mandatory.append(extra)
        elif word not in offered:
            offered[word] = extra
        elif not ability.redundant:
            offered[f"{word} {1 + sum(other.startswith(word) for other in offered)}"] = extra
    question = f"which optional costs to pay for {ctx.name}"
    decision = ctx.decision(Ask.OPTIONS, Rule.CHOOSE_OPTIONAL_COSTS, question, list(offered), 0, len(offered))
    givers = {each.change.ability: (each.ctx.source,) for each in item.effects}
    decision.named = {word: (source.sources() + givers.get(cost, ()), ()) for word, (cost, source) in offered.items()}
    decision.owed = bool(mandatory)
    chosen = [offered[str(word)] for word in game.decide(decision)]
    ctx.play = ctx.play._replace(paid=tuple(ability for ability, _ in chosen))
    if any(ability.waives_base_cost for ability, _ in chosen):
        ctx.play = ctx.play._replace(terms=ctx.play.terms._replace(ignore_energy=True, ignore_power=True))
    return mandatory + chosen


def total(ctx: Context, item: Obj, extras: list[Extra], base: Cost | None) -> Bill:
    """`base` is an ability's cost; a card's comes from its face and the terms that it is played on."""
    terms = ctx.play.terms
    bill = Bill(Price(), [], [])
    if terms.ignore_all:
        bill.notes.append(("every cost is ignored", Rule.IGNORE_ALL_COSTS))
        return bill

    def charge(source: Context, cost: Cost) -> Price:
        cost = payment.settle(source, cost)
        bill.actions.append((source, cost.actions))
        return cost.price(source)

    price = _base_price(ctx, item, bill, charge) if base is None else charge(ctx, base)
    charged = [(ability, charge(source, ability.cost)) for ability, source in extras]
    changes = _changes(ctx, item)
    if item.face.is_ability and ctx.ability.keyword:
        price = _discounted(ctx, price, _discounts(ctx, changes, {ctx.ability.keyword}, price), bill)
    for ability, amount in charged:
        parts = {ability.keyword, "optional" if ability.optional else ""} - {""}
        if ability.keyword:
            bill.notes.append((f"{ability.keyword} adds {amount}", ability.rule or Rule.OPTIONAL_COST_IF_CHOSEN))
        elif not amount.free:
            bill.notes.append(
                (
                    f"an additional cost adds {amount}",
                    Rule.OPTIONAL_COST_IF_CHOSEN if ability.optional else Rule.MANDATORY_COST_REQUIRED,
                )
            )
        price = price.plus(_discounted(ctx, amount, _discounts(ctx, changes, parts, amount), bill))
    price = price.plus(_deflect(ctx, item, bill))
    for change, source in changes:
        if change.increase:
            more = change.amounts[0].price(source)
            price = price.plus(more)
            bill.notes.append((f"{source.name} adds {more}", Rule.APPLY_COST_INCREASES))
    discounts = _discounts(ctx, changes, {""}, price)
    discounts += [Discount(source, a.discount.price(source)) for a, source in extras if a.discount]
    if terms.by and not terms.discount.free:
        discounts.append(Discount(terms.by, terms.discount))
    return bill._replace(price=_discounted(ctx, price, discounts, bill))


def _base_price(ctx: Context, item: Obj, bill: Bill, charge: Callable[[Context, Cost], Price]) -> Price:
    face, terms = ctx.game.traits(item).face, ctx.play.terms
    price = Price.printed(face)
    if terms.cost:
        price = charge(ctx, terms.cost)
        bill.notes.append(
            (
                f"it is played for {terms.cost.words() if terms.cost.actions else price} in place of its cost",
                terms.rule or Rule.PLAY_FOR_COST,
            )
        )
    if (terms.ignore_energy or terms.ignore_power) and not ctx.play.hidden_at and not face.token:
        which = "" if terms.ignore_energy and terms.ignore_power else "Energy " if terms.ignore_energy else "Power "
        bill.notes.append((f"its base {which}cost is ignored", Rule.IGNORED_COST_ZERO))
    return Price(0 if terms.ignore_energy else price.energy, () if terms.ignore_power else price.power)


def _changes(ctx: Context, item: Obj) -> list[tuple[CostChange, Context]]:
    game = ctx.game
    found = []
    for change, source in game.watching(CostChange, playing(item)):
        if change.per_turn and game.uses(source.instance) >= change.per_turn:
            continue
        source.item = item.id
        if change.optional and not source.may(
            Rule.LIMITED_PASSIVE_OPTIONAL, f"use {source.name}'s discount", ctx.controller
        ):
            text = f"{game.name(ctx.controller)} keeps {source.name}'s discount for later"
            game.say(text, Rule.LIMITED_PASSIVE_OPTIONAL, about=[source.source])
            continue
        if change.per_turn:
            game.use(source.instance)
        found.append((change, source))
    return found


def _discounts(
    ctx: Context, changes: list[tuple[CostChange, Context]], parts: set[str], price: Price
) -> list[Discount]:
    discounts = []
    for change, source in changes:
        if change.increase or change.part not in parts:
            continue
        try:
            ways = {each.words(): each.price(source) for each in change.amounts}
        except Ignored:
            continue
        useful = [word for word, amount in ways.items() if price.minus(amount) != price.minus(Price())] or list(ways)[
            :1
        ]
        word = useful[0]
        if len(ways) > 1:
            question = f"what {source.name} takes off"
            decision = source.decision(Ask.MODE, Rule.APPLY_DISCOUNTS, question, list(ways), player=ctx.controller)
            decision.item = NOBODY
            decision.alike = lambda option, useful=useful: option if option in useful else useful[0]
            decision.candidates = useful + [each for each in ways if each not in useful]
            word = str(ctx.game.decide(decision)[0])
        discounts.append(Discount(source, ways[word], change.minimum))
    return discounts


def _after(price: Price, discounts: tuple[Discount, ...]) -> Price:
    for discount in discounts:
        price = price.minus(discount.amount, discount.minimum)
    return price


def _discounted(ctx: Context, price: Price, discounts: list[Discount], bill: Bill) -> Price:
    """Apply discounts in the payer's order, which matters only where one of them has a minimum."""
    waiting = [discount for discount in discounts if not discount.amount.free]
    while waiting:
        first = waiting[0]
        if len(waiting) > 1:
            first = _first_discount(ctx, price, waiting)
            if any(discount.minimum for discount in waiting):
                bill.notes.append((f"{first.ctx.name} is applied first", Rule.TOTAL_DISCOUNT_ORDER))
        waiting.remove(first)
        less = _after(price, (first,))
        saved = Price(price.energy - less.energy, ((),) * (len(price.power) - len(less.power)))
        if not saved.free:
            if first.ctx.held and first.ctx.ability.gate_rule:
                bill.notes.append(
                    (f"{first.ctx.name}'s {first.ctx.ability.implies[-1]} is active", first.ctx.ability.gate_rule)
                )
            bill.notes.append(
                (
                    f"{first.ctx.name} takes off {saved}",
                    Rule.DISCOUNT_MINIMUM_OWN if first.minimum else Rule.APPLY_DISCOUNTS,
                )
            )
        price = less
    return price


def _first_discount(ctx: Context, price: Price, waiting: list[Discount]) -> Discount:
    options = {f"{discount.ctx.name}{' ' * index}": discount for index, discount in enumerate(waiting)}

    def outcomes(first: Discount) -> frozenset[Price]:
        if not any(discount.minimum for discount in waiting):
            return frozenset()
        rest = [discount for discount in waiting if discount is not first]
        orders = permutations(rest) if len(rest) < _MOST_ORDERED else [tuple(rest), tuple(reversed(rest))]
        return frozenset(_after(price, (first, *order)) for order in orders)

    decision = Decision(
        ctx.controller, Ask.EFFECT_ORDER, Rule.TOTAL_DISCOUNT_ORDER, "which discount applies first", list(options)
    )
    decision.named = {word: (discount.ctx.sources(), ()) for word, discount in options.items()}
    decision.alike = lambda option: outcomes(options[str(option)])
    return options[str(ctx.game.decide(decision)[0])]


def _deflect(ctx: Context, item: Obj, bill: Bill) -> Price:
    game = ctx.game
    price = Price()
    for target in map(game.obj, targeting.targets(item)):
        if target.zone not in IN_PLAY or not game.opposed(ctx.controller, target.controller):
            continue
        value = sum(h.ability.value for h in game.traits(target).abilities if h.ability.keyword == "Deflect")
        if value and ignores(game, "Deflect", item, ctx.controller):
            bill.notes.append((f"{game.name(target)}'s Deflect is ignored", Rule.IGNORED_IS_INACTIVE))
        elif value:
            price = price.plus(Price(0, ((),) * value))
            bill.notes.append((f"{game.name(target)}'s Deflect adds {value} Power", Rule.DEFLECT_COSTS_POWER))
    return price


def as_if_activated(ctx: Context, source: Obj, ability: Activated, choices: dict[Node, tuple[int, ...]]) -> Bill | None:
    """What an ability would cost, though it isn't played, so that discounts on playing it don't apply."""
    game = ctx.game
    supposed = game.context(source, Held(ability))
    supposed.controller, supposed.also_named = ctx.controller, ctx.sources()
    supposed.memory.update(choices)
    supposed.chosen.update(choices)
    assert ability.cost
    try:
        cost = payment.settle(supposed, ability.cost)
    except ForbiddenChoice:
        raise
    except Refusal:
        return None
    return Bill(cost.price(supposed), [(supposed, cost.actions)], [])
