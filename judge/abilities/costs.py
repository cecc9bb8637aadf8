"""Costs. Any instruction can be one too; join them with +."""

from judge.abilities.amounts import Amount, number
from judge.abilities.nouns import ME
from judge.abilities.selectors import Selector
from judge.engine.abilities import Cost, Effect
from judge.engine.context import Context
from judge.engine.price import Price
from judge.engine.text import joined


def energy(amount: Amount, less: Amount | None = None) -> Cost:
    """`less` is a reduction written into the cost itself."""
    full, off = number(amount), number(less or 0)
    template = "{} Energy" if less is None else "{} Energy less {}"
    cost = Cost(lambda c: Price(max(0, full.of(c) - off.of(c))), (), template, full, off)
    cost.printed_energy = amount if isinstance(amount, int) else 0
    return cost


def power(*domains: str, times: Amount = 1) -> Cost:
    """Power of any of these domains; of any domain at all when none is named."""
    count = number(times)
    name = f"{'/'.join(domains)} Power" if domains else "Power"
    return Cost(lambda c: Price(0, (domains,) * count.of(c)), (), f"{{}} {name}", count)


def cost_of(card: Selector) -> Cost:
    def price(ctx: Context) -> Price:
        return Price.printed(ctx.game.traits(card.one(ctx)).face)

    return Cost(price, (), "its printed cost" if card is ME else "the printed cost of {}", card)


def one_of(*costs: Cost | Effect) -> Cost:
    ways = tuple(Cost.of(cost) for cost in costs)
    return Cost(lambda _: Price(), (), "{}", joined(" or ", ways), alternatives=ways)


OWN_POWER = Cost(lambda c: Price(0, (c.game.traits(c.me).face.domains,)), (), "1 Power of its own domain")
NOTHING = Cost(lambda _: Price(), (), "nothing")
