"""Instructions that act on objects on the board and on the chain."""

from collections.abc import Callable

from judge.abilities.amounts import Amount, Number, number
from judge.abilities.choices import ANY, Pick, Target, destination, target
from judge.abilities.nouns import BUFFED, LOCATION, ME, YOU, YOUR_UNITS
from judge.abilities.selectors import Selector
from judge.abilities.steps import Step, optional, sequence, verb
from judge.engine import new_choices
from judge.engine.abilities import FOREVER, Condition, Duration, Effect
from judge.engine.actions import damage, movement, statuses, traits, zones
from judge.engine.context import Context
from judge.engine.decisions import Ask
from judge.engine.objects import IN_PLAY, NOBODY, Face, Id, Obj, Zone
from judge.engine.permissions import closed_to, forbidden
from judge.engine.text import Node
from judge.rulebook.keys import Rule


def kill(what: Selector, by_controllers: bool = False) -> Step:
    """With `by_controllers`, each player kills their own, and is responsible for it."""
    player = zones.ITS_CONTROLLER if by_controllers else NOBODY
    template = "have its controller kill {}" if by_controllers else "kill {}"
    return verb(lambda c, found: zones.kill(c, found, player), what, template, able=lambda _, o: o.zone is Zone.BOARD)


def exhaust(what: Selector) -> Step:
    step = verb(
        statuses.exhaust,
        what,
        "exhaust {}",
        able=lambda _, o: o.zone in IN_PLAY and not o.exhausted,
        unable=Rule.EXHAUST_COST_NEEDS_READY,
    )
    step.exhausts_source = what is ME
    return step


def ready(what: Selector) -> Step:
    return verb(statuses.ready, what, "ready {}")


def stun(what: Selector) -> Step:
    return verb(statuses.stun, what, "stun {}")


def buff(what: Selector) -> Step:
    return verb(statuses.buff, what, "buff {}")


def spend_buff(what: Selector) -> Step:
    return verb(
        statuses.spend_buffs,
        what,
        "spend a buff from {}",
        able=lambda c, o: o.buffs > 0 and o.controller == c.controller,
        unable=Rule.SPEND_NEEDS_BUFF,
    )


class _Buffs(Pick):
    """A unit may be picked once for each of its buffs."""

    def make(self, ctx: Context, able: Callable[[Context, Obj], bool] | None = None) -> list[Obj]:
        if self not in ctx.memory:
            units = {unit.id: unit.buffs for unit in self.among.select(ctx)}
            decision = ctx.decision(
                Ask.PICK, Rule.SPEND_BUFF, f"which buffs to spend for {ctx.name}", list(units), 0, sum(units.values())
            )
            decision.repeats = any(buffs > 1 for buffs in units.values())
            decision.allows = lambda answer: all(answer.count(id) <= buffs for id, buffs in units.items())
            ctx.memory[self] = tuple(unit.id for unit in ctx.game.decide_objects(decision))
        return super().make(ctx)


def any_buffs() -> Pick:
    return _Buffs(BUFFED & YOUR_UNITS, 1, ANY, YOU)


def empower(what: Selector) -> Step:
    return verb(statuses.empower, what, "empower {}")


def disempower(what: Selector) -> Step:
    return verb(statuses.disempower, what, "disempower {}", able=lambda _, o: o.empowered > 0)


EXHAUST = exhaust(ME)

# Damage


def heal(what: Selector) -> Step:
    return verb(lambda c, found: damage.heal(c.game, found), what, "heal {}")


def deal(
    amount: Amount, to: Selector, dealer: Selector | None = None, also: tuple[int, Selector] | None = None
) -> Step:
    """`dealer` is a unit that deals the damage itself; `also` is another amount, dealt to others at the same time."""
    much = number(amount)

    def act(ctx: Context, units: list[Obj]) -> list[Id]:
        source = dealer.one(ctx) if dealer else None
        hits = [damage.hit(ctx, unit, much.of(ctx), source) for unit in units]
        if also:
            hits += [damage.hit(ctx, unit, also[0], source) for unit in also[1].affected(ctx)]
        return damage.deal(ctx, hits)

    who = Node("have {} ", dealer) if dealer else Node("")
    others = Node(" and {} to {}", *also) if also else Node("")
    return verb(act, to, "{2}deal {1} to {0}{3}", much, who, others)


def deal_each_time(amount: int, to: Target) -> Step:
    """One instruction for each time that a unit was targeted."""

    def perform(ctx: Context) -> None:
        for unit in to.affected(ctx):
            if ctx.game.is_live(unit.id):
                damage.deal(ctx, [damage.hit(ctx, unit, amount)])

    return Step(perform, "deal {} to each in turn of {}, repeats allowed", amount, to)


def fight(one: Selector, other: Selector) -> Step:
    def perform(ctx: Context) -> list[Id]:
        a, b = one.one(ctx), other.one(ctx)
        hits = [damage.hit(ctx, b, one.might.of(ctx), a), damage.hit(ctx, a, other.might.of(ctx), b)]
        return damage.deal(ctx, [hit for hit in hits if ctx.game.is_live(hit.subject.id)])

    return Step(perform, "have {} and {} each deal their Might to the other", one, other)


def split(
    amount: Amount,
    among: Selector,
    dealer: Selector | None = None,
    group: Callable[[Selector], Condition] | None = None,
) -> Step:
    much = number(amount)

    def available(ctx: Context, units: list[Obj]) -> int:
        source, base = dealer.one(ctx) if dealer else None, much.of(ctx)
        return base + max((damage.bonus(ctx.game, damage.hit(ctx, unit, base, source)) for unit in units), default=0)

    most = Number(lambda c: available(c, [o for o in among.pool(c) if among.fits(c, o)]), "{}", much)
    targets = target(among, up_to=most, group=group)

    def act(ctx: Context, units: list[Obj]) -> list[Id]:
        game, total = ctx.game, available(ctx, units)
        question = f"how to split the {total} damage of {ctx.name}"
        decision = ctx.decision(
            Ask.SPLIT, Rule.SPLIT_EACH_GETS_SOME, question, [unit.id for unit in units], total, total
        )
        decision.repeats = total > len(units)
        decision.allows = lambda answer: len(set(answer)) == min(total, len(units))
        shares = game.decide(decision)
        if total < len(units):
            game.say(
                f"There is only {total} damage to split, so some targets drop out",
                Rule.SPLIT_DROPS_TARGETS,
                about=[ctx.source],
            )
        if total > much.of(ctx):
            game.say(f"Bonus Damage makes it {total} to split", Rule.BONUS_SPLIT_TOTAL, about=[ctx.source])
        source = dealer.one(ctx) if dealer else None
        hits = [damage.hit(ctx, unit, shares.count(unit.id), source) for unit in units if unit.id in shares]
        return damage.deal(ctx, hits, Rule.DEAL_MARKS_DAMAGE, Rule.SPLIT_AMOUNTS_ON_RESOLUTION, with_bonus=False)

    return verb(act, targets, "{2}split {1} damage among {0}", much, Node("have {} ", dealer) if dealer else Node(""))


# Movement


def move(what: Selector, to: Selector | None = None, *, choosing: Selector = LOCATION, by: Selector = YOU) -> Step:
    """To a fixed place, or else to a destination chosen among `choosing` as the item is finalized."""
    place = to or destination(what, choosing)

    def able(ctx: Context, obj: Obj) -> bool:
        spot = place.one(ctx).id
        event = movement.proposal(ctx, obj, spot, by.one(ctx).id)
        return obj.place != spot and not closed_to(ctx.game, obj.controller, spot) and not forbidden(ctx.game, event)

    def act(ctx: Context, found: list[Obj]) -> list[Id]:
        return movement.move(ctx, [(obj, place.one(ctx).id) for obj in found], by.one(ctx).id)

    return verb(act, what, "move {} to {}" if by is YOU else "have {2} move {0} to {1}", place, by, able=able)


def move_to_base(what: Selector) -> Step:
    def act(ctx: Context, found: list[Obj]) -> list[Id]:
        return movement.move(ctx, [(obj, ctx.game.player(obj.controller).base) for obj in found])

    return verb(act, what, "move {} to its base")


def trade_places(one: Selector, other: Selector) -> Step:
    def perform(ctx: Context) -> list[Id]:
        a, b = one.one(ctx), other.one(ctx)
        return movement.move(ctx, [(a, b.place), (b, a.place)])

    return Step(perform, "move {} and {} to each other's locations", one, other)


def recall(what: Selector) -> Step:
    return verb(lambda c, found: movement.recall(c.game, found), what, "recall {}")


def rescue(what: Selector) -> Effect:
    return sequence(heal(what), exhaust(what), recall(what))


def attach(gear: Selector, to: Selector) -> Step:
    def act(ctx: Context, found: list[Obj]) -> list[Id]:
        return [each.id for each in found for wearer in to.affected(ctx)[:1] if movement.attach(ctx, each, wearer)]

    return verb(act, gear, "attach {} to {}", to)


def detach(gear: Selector) -> Step:
    return verb(lambda c, found: movement.detach(c.game, found), gear, "detach {}")


# Control, the chain and battlefields


def take_control(what: Selector, by: Selector = YOU, until: Duration = FOREVER) -> Step:
    def act(ctx: Context, found: list[Obj]) -> list[Id]:
        for obj in found:
            traits.take_control(ctx, obj, by.one(ctx).id, until)
        return [obj.id for obj in found]

    return verb(act, what, f"give {{1}} control of {{0}} {until.text}".strip(), by)


def lose_control(what: Selector) -> Step:
    return verb(lambda c, found: traits.lose_control(c, found[0]), what, "lose control of {}")


def counter(what: Selector, to_hand: bool = False) -> Step:
    zone, template = (Zone.HAND, "counter {}, which goes to hand, not trash") if to_hand else (Zone.TRASH, "counter {}")
    return verb(lambda c, found: zones.counter(c, found, zone), what, template)


def may_make_new_choices(what: Selector) -> Step:
    return optional(
        verb(lambda c, found: new_choices.make_new_choices(c, found[0]), what, "you may make new choices for {}")
    )


def replace_with(token: Face, what: Selector) -> Step:
    return verb(
        lambda c, found: traits.replace_battlefield(c.game, found[0], token), what, "replace {} with {}", token.name
    )


def _swap_back(ctx: Context) -> None:
    if ctx.me.replaced:
        traits.replace_battlefield(ctx.game, ctx.me, ctx.me.replaced[0])
    else:
        ctx.game.say(
            f"{ctx.name} replaced no card, so it can't be swapped back", Rule.NOTHING_TO_SWAP_BACK, about=[ctx.source]
        )


SWAP_BACK = Step(_swap_back, "swap this back for the battlefield that it replaced")


def add_battlefield(token: Face) -> Step:
    def perform(ctx: Context) -> list[Id]:
        present = any(battlefield.face is token for battlefield in ctx.game.battlefields)
        return [] if present else [traits.create(ctx, token).id]

    return Step(perform, "add {} to the board unless it is there", token.name)
