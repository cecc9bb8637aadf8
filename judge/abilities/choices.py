"""Choices: targets and destinations, made while finalizing, and picks, made when the text gets to them."""

from __future__ import annotations

from collections.abc import Callable

from judge.abilities.amounts import Amount, Number, number
from judge.abilities.nouns import LOCATION, RUNE, YOU
from judge.abilities.selectors import Reference, Selector, Test, Variable, Word, qualifier
from judge.engine import payment
from judge.engine.abilities import Condition, Ignored
from judge.engine.context import Context, Naming
from judge.engine.decisions import Ask, Refusal
from judge.engine.objects import NOBODY, OWNED, Obj, Type, Zone
from judge.engine.permissions import closed_to
from judge.engine.targeting import Slot
from judge.engine.text import Node, joined
from judge.rulebook.keys import Rule

ANY = 1000
"""As `up_to`: any number."""

Group = Callable[[Selector], Condition]


class _Introduced(Node):
    """Described in full when first mentioned, and briefly after that."""

    def __init__(self, key: Node, full: Node, among: Selector) -> None:
        super().__init__("", key, full)
        self.key, self.full, self.among = key, full, among

    def words(self, seen: set[Node] | None = None) -> str:
        seen = set() if seen is None else seen
        if isinstance(seen, Naming) and (made := seen.ctx.chosen.get(self.key) or seen.ctx.memory.get(self.key)):
            return seen.ctx.game.names(made)
        if self.key not in seen:
            seen.add(self.key)
            return self.full.words(seen)
        brief = [
            node.words(seen) for role, node in sorted(self.among.bits, key=lambda b: b[0]) if role < Word.QUALIFIER
        ]
        return f"that {' '.join(brief) or 'choice'}"


def _quantity(count: Amount, up_to: Amount | None) -> Node:
    if up_to is None:
        return Node("") if count == 1 else Node("{} x ", number(count))
    return Node("any number of ") if up_to == ANY else Node("up to {} x ", number(up_to))


class Target(Reference):
    def __init__(self, slot: Slot, full: Node, among: Selector) -> None:
        self.slot = slot
        super().__init__(self._legal, "{}", _Introduced(slot, full, among))

    def _legal(self, ctx: Context) -> list[Obj]:
        legal, chosen = ctx.memory.get(self.slot, ()), ctx.chosen.get(self.slot, ())
        if chosen and not legal:
            names, what = ctx.game.names(chosen), "destination" if self.slot.is_destination else "target"
            linked = ctx.memory.get(self.slot.wanted)
            ctx.memory[self.slot.wanted] = (1,)
            if linked:
                raise Ignored(
                    f"It is linked to the instruction about {names}",
                    Rule.LINKED_INSTRUCTION_IGNORED,
                    about=chosen,
                )
            raise Ignored(f"It has no legal {what}", Rule.ALL_TARGETS_GONE, Rule.IGNORED_OR_NEGATED, about=chosen)
        return [ctx.game.obj(id) for id in legal]

    def fits(self, ctx: Context, obj: Obj) -> bool:
        return obj.id in ctx.chosen.get(self.slot, ())

    def __or__(self, other: Selector) -> Selector:
        """Two targets of one instruction, which goes ahead with whichever is still legal."""

        def get(ctx: Context) -> list[Obj]:
            alive = [each for each in (self, other) if not isinstance(each, Target) or ctx.memory.get(each.slot)]
            return [obj for each in alive or [self] for obj in each.select(ctx)]

        return Reference(get, "{} and {}", self, other)


def _group_test(group: Group) -> tuple[Callable[[Context, list[Obj]], bool], Condition]:
    members = Node("them")
    holds = group(Reference(lambda c: [c.game.obj(id) for id in c.memory[members]], "them"))

    def test(ctx: Context, objects: list[Obj]) -> bool:
        trial = ctx.copy()
        trial.memory[members] = tuple(obj.id for obj in objects)
        return holds.test(trial)

    return test, holds


def target(
    among: Selector,
    count: Amount = 1,
    *,
    up_to: Amount | None = None,
    only_if: Condition | None = None,
    group: Group | None = None,
    repeats: bool = False,
    fixed_places: bool = False,
) -> Target:
    """`group` is a requirement on the targets together; with `repeats`, one object may be chosen several times.

    With `only_if`, the text that it stands in is inactive otherwise, and nothing is chosen.
    """
    limit = number(count if up_to is None else up_to)

    def most(ctx: Context) -> int:
        if only_if is not None and not only_if.holds(ctx):
            return 0
        # Unstated runes are there to be chosen, though the scenario has no objects for them.
        if among.pool is RUNE.pool and not ctx.game.player(ctx.controller).runes_stated:
            return min(limit.of(ctx), len(among.select(ctx)))
        return limit.of(ctx)

    slot = Slot(among.pool, among.test, most, among.some, "", among, limit)
    slot.least, slot.local = ANY if up_to is None else 0, not among.away
    slot.repeats, slot.fixed_places, slot.optional = repeats, fixed_places, up_to is not None
    full = Node("{}target {}", _quantity(count, up_to), among.bare)
    if group:
        slot.group, holds = _group_test(group)
        full = Node("{} (where {})", full, holds)
    return Target(slot, full, among)


def destination(mover: Selector, among: Selector = LOCATION) -> Target:
    """Where an effect will move something: not where it is, nor where it can't be."""

    def valid(ctx: Context, place: Obj) -> Refusal | None:
        movers = mover.select(ctx)
        if all(obj.place == place.id for obj in movers):
            return Refusal(
                f"{ctx.game.names(movers)} is already at {ctx.game.name(place)}", Rule.VALID_MOVE_DESTINATION
            )
        blocked = (closed_to(ctx.game, o.controller, place.id) for o in movers if ctx.game.is_a(o, Type.UNIT))
        return next(filter(None, blocked), None)

    slot = Slot(among.pool, among.test, lambda c: 1 if mover.select(c) else 0, among.some, "", among)
    slot.is_destination, slot.valid = True, valid
    return Target(slot, Node("{}, chosen in advance", among.some), among)


def together(them: Selector) -> Condition:
    return Condition(lambda c: len({obj.place for obj in them.select(c)}) == 1, "all are at one location")


def apart(them: Selector) -> Condition:
    return Condition(lambda c: len({o.place for o in them.select(c)}) == len(them.select(c)), "no two share a location")


def one_controller(them: Selector) -> Condition:
    return Condition(lambda c: len({obj.controller for obj in them.select(c)}) == 1, "all have one controller")


class Pick(Reference):
    """Not a target. It is made when first needed, and remembered."""

    def __init__(self, among: Selector, count: Amount, up_to: Amount | None, by: Selector) -> None:
        self.among, self.by, self.optional = among, by, up_to is not None
        self.least = number(count if up_to is None else 0)
        self.most = number(count if up_to is None else up_to)
        one = up_to is None and count == 1
        lead = "one of " if one and isinstance(among, Reference) else _quantity(count, up_to)
        full = Node("{}{} picked by {}", lead, among.some if one else among.bare, by)
        super().__init__(self.make, "{}", _Introduced(Node(""), full, among))

    def _candidates(self, ctx: Context, able: Test | None) -> list[Obj]:
        return [o for o in self.among.pool(ctx) if self.among.fits(ctx, o) and (able is None or able(ctx, o))]

    def can_be_made(self, ctx: Context, able: Test | None) -> bool:
        if self in ctx.memory:
            return all(ctx.game.is_live(o.id) and (able is None or able(ctx, o)) for o in self.make(ctx))
        return len(self._candidates(ctx, able)) >= self.least.of(ctx)

    def make(self, ctx: Context, able: Test | None = None) -> list[Obj]:
        if self not in ctx.memory:
            player, among = self.by.one(ctx).id, self._candidates(ctx, able)
            question = f"what to pick for {ctx.name}"
            loser = among[0].owner if among and all(obj.zone is Zone.HAND for obj in among) else NOBODY
            rule = (
                Rule.COST_NOT_TARGET
                if ctx.paying
                else Rule.CONCEALED_NOT_TARGET
                if among and among[0].zone in OWNED
                else Rule.OTHER_CHOICES_ON_RESOLUTION
            )
            picked = ctx.pick(rule, question, among, self.least.of(ctx), self.most.of(ctx), player, loser)
            ctx.memory[self] = tuple(obj.id for obj in picked)
        return [ctx.game.obj(id) for id in ctx.memory[self]]

    def fits(self, ctx: Context, obj: Obj) -> bool:
        return obj.id in ctx.memory.get(self, ())

    @property
    def if_made(self) -> Reference:
        """For other abilities to ask after, without ever causing the pick."""
        return Reference(lambda c: [c.game.obj(id) for id in c.memory.get(self, ())], "{}", self)


def pick(among: Selector, count: Amount = 1, *, up_to: Amount | None = None, by: Selector = YOU) -> Pick:
    return Pick(among, count, up_to, by)


class Remembered(Reference):
    """Worked out once, so that it stays the same whatever happens later."""

    def __init__(self, work_out: Callable[[Context], list[Obj]], template: str, *parts: Node | str | int) -> None:
        def get(ctx: Context) -> list[Obj]:
            if self not in ctx.memory:
                ctx.memory[self] = tuple(obj.id for obj in work_out(ctx))
            return [ctx.game.obj(id) for id in ctx.memory[self]]

        super().__init__(get, template, *parts)

    def words(self, seen: set[Node] | None = None) -> str:
        if isinstance(seen, Naming) and (made := seen.ctx.memory.get(self)):
            return seen.ctx.game.names(made)
        return super().words(seen)


def noted(things: Selector) -> Remembered:
    return Remembered(things.select, "{} (as first noted)", things)


def each_picks(players: Selector, among: Callable[[Selector], Selector], count: int = 1) -> Remembered:
    """Each player in turn picks among what nobody has picked yet."""
    player = Variable("that player")
    options = among(player)

    def work_out(ctx: Context) -> list[Obj]:
        picked: list[Obj] = []
        for each in players.select(ctx):
            player.bind(ctx, each)
            left = [obj for obj in options.select(ctx) if obj not in picked]
            if left:
                picked += ctx.pick(
                    Rule.OTHERS_CHOICE_NOT_TARGET, f"what to pick for {ctx.name}", left, count, count, each.id
                )
        player.unbind(ctx)
        return picked

    return Remembered(work_out, "what {} picks in turn ({} x {})", players, count, options.bare)


def any_amount(power: bool) -> Number:
    """How much Energy or Power the player decides to pay."""

    def of(ctx: Context) -> int:
        if amount not in ctx.memory:
            options = [str(n) for n in range(payment.most_affordable(ctx, power) + 1)]
            decision = ctx.decision(Ask.NUMBER, Rule.PAID_ON_RESOLUTION, f"how much to pay for {ctx.name}", options)
            text = joined("", (held.ability for held in ctx.game.traits(ctx.me).abilities)).walk(True)
            decision.counts_targets = any(isinstance(node, Slot) and amount in node.parts for node in text)
            ctx.memory[amount] = (int(ctx.game.decide(decision)[0]),)
        return ctx.memory[amount][0]

    amount = Number(of, "X (any amount)")
    return amount


_GUESSES = (Type.UNIT, Type.GEAR, Type.SPELL)


def guess_a_type(guesser: Selector) -> Remembered:
    def guess(ctx: Context) -> list[Obj]:
        player, options = guesser.one(ctx), [type.lower() for type in _GUESSES]
        word = str(
            ctx.game.decide(
                ctx.decision(Ask.NAME, Rule.NAMING_DEFINED, "which card type to guess", options, player=player.id)
            )[0]
        )
        ctx.memory[made.name] = (options.index(word),)
        ctx.game.say(f"{ctx.game.name(player)} guesses {word}", Rule.NAMING_DEFINED, about=[player.id])
        return []

    made = Remembered(guess, "the card type that {} guesses", guesser)
    return made


def of_guessed_type(guess: Remembered) -> Selector:
    def test(ctx: Context, obj: Obj) -> bool:
        guess.select(ctx)
        return _GUESSES[ctx.memory[guess.name][0]] in ctx.game.inspect(obj).types

    return qualifier(test, "of {}", guess)
