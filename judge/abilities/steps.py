"""What every instruction has in common, and the words that join instructions together."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from judge.abilities.choices import Pick, Remembered
from judge.abilities.nouns import YOU
from judge.abilities.selectors import Reach, Reference, Selector, Test, Variable
from judge.engine import payment
from judge.engine.abilities import Condition, Cost, Effect, Ignored, run_all
from judge.engine.context import Context
from judge.engine.decisions import Ask
from judge.engine.objects import Id, Obj
from judge.engine.targeting import Modes
from judge.engine.text import Node, joined
from judge.rulebook.keys import Rule

Effects = Effect | Sequence[Effect]


class _Quoted(Node):
    opaque = True


class Step(Effect):
    """An instruction that later ones can refer to."""

    def _outcome(self, ctx: Context) -> tuple[Id, ...]:
        if self not in ctx.memory:
            raise Ignored("The instruction that this builds on was not carried out", Rule.LINKED_INSTRUCTION_IGNORED)
        return ctx.memory[self]

    @property
    def result(self) -> Reference:
        """What it acted on, as last known."""
        return Reference(
            lambda c: [c.game.obj(id) for id in self._outcome(c)], "{}", _Quoted("what [{}] affected", self)
        )

    @property
    def rest(self) -> Reference:
        """What it acted on that is still where it was, such as cards looked at and not taken."""
        left = _Quoted("what is left from [{}]", self)
        return Reference(lambda c: [c.game.obj(id) for id in self._outcome(c) if c.game.is_live(id)], "{}", left)

    @property
    def done(self) -> Condition:
        return Condition(lambda c: bool(c.memory.get(self)), "{}", _Quoted("[{}] was done", self))


def optional(step: Step) -> Step:
    """Marks an instruction that asks whether to go ahead."""
    step.optional = True
    return step


def listed(effects: Effects) -> Sequence[Effect]:
    return [effects] if isinstance(effects, Effect) else effects


def in_turn(effects: Effects) -> Node:
    return joined(", then ", listed(effects))


def verb(
    act: Callable[[Context, list[Obj]], Iterable[Id] | None],
    what: Selector,
    template: str,
    *parts: Node | str | int,
    able: Test | None = None,
    unable: Rule | None = None,
) -> Step:
    """An instruction on objects. `able` says which it can be done to: a pick offers only those, and a cost needs it."""

    def objects(ctx: Context) -> list[Obj]:
        if isinstance(what, Pick):
            what.make(ctx, able)
        return what.affected(ctx)

    def perform(ctx: Context) -> Iterable[Id] | None:
        if found := objects(ctx):
            return act(ctx, found)
        said = 'Nothing is picked for "{}"' if isinstance(what, Pick) else 'There is nothing for "{}" to affect'
        ctx.game.say(
            said.format(ctx.wording(step)),
            Rule.DO_AS_MUCH,
            Rule.PARTIAL_INSTRUCTION,
            about=[ctx.source],
            routine=what.reach is Reach.STATED,
        )
        return None

    def can(ctx: Context) -> bool:
        if isinstance(what, Pick):
            return what.can_be_made(ctx, able)
        found = what.affected(ctx)
        return bool(found) and all(able is None or able(ctx, obj) for obj in found)

    step = Step(perform, template, what, *parts)
    step.able, step.prepare, step.unable_rule = can, objects, unable
    return step


def each_player(
    act: Callable[[Context, Id], Iterable[Id] | None], by: Selector, template: str, *parts: Node | str | int
) -> Step:
    """An instruction that players carry out, one after another."""

    def perform(ctx: Context) -> list[Id]:
        return [id for player in by.known(ctx) for id in act(ctx, player.id) or ()]

    return Step(perform, template, *parts) if by is YOU else Step(perform, "have {} {}", by, Node(template, *parts))


def choose(*things: Selector) -> Step:
    """Only makes the choices, for later instructions to use."""

    def perform(ctx: Context) -> None:
        for each in things:
            if isinstance(each, Pick | Remembered):
                each.select(ctx)

    return Step(perform, "choose {}", joined(" and ", things))


def sequence(*effects: Effect) -> Step:
    return Step(lambda c: run_all(c, effects), "{}", in_turn(effects))


def if_(condition: Condition, *effects: Effect, otherwise: Effects = ()) -> Step:
    def perform(ctx: Context) -> None:
        holds = condition.test(ctx)
        if not holds:
            outcome = "the alternative applies" if otherwise else f'"{ctx.wording(in_turn(effects))}" is skipped'
            ctx.game.say(
                f'"{ctx.wording(condition)}" is not so: {outcome}',
                Rule.CONDITION_COVERS_SENTENCE,
                about=[ctx.source],
            )
        run_all(ctx, effects if holds else listed(otherwise))

    if otherwise:
        return Step(perform, "if {}: ({}), otherwise ({})", condition, in_turn(effects), in_turn(otherwise))
    return Step(perform, "if {}: ({})", condition, in_turn(effects))


def may(*effects: Effect, by: Selector = YOU, otherwise: Effects = (), foregone: bool = False) -> Step:
    """A "may" decided on resolution. It counts as done if the player agrees.

    `foregone`: having named its target or mode for it, the player is taken to agree unless they say otherwise.
    """

    def perform(ctx: Context) -> list[Id]:
        player, what = by.one(ctx).id, ctx.wording(in_turn(effects))
        if ctx.may(Rule.OTHER_CHOICES_ON_RESOLUTION, f"{what} ({ctx.name})", player, implied=foregone):
            run_all(ctx, effects)
            return [player]
        ctx.game.say(
            f'{ctx.game.name(player)} declines "{what}"', Rule.OTHER_CHOICES_ON_RESOLUTION, about=[ctx.source, player]
        )
        run_all(ctx, listed(otherwise))
        return []

    return optional(Step(perform, "{} may ({}){}", by, in_turn(effects), _else(otherwise)))


def _else(otherwise: Effects) -> Node:
    return Node(", and if not ({})", in_turn(otherwise)) if otherwise else Node("")


def may_pay(
    cost: Cost | Effect, *effects: Effect, by: Selector = YOU, otherwise: Effects = (), foregone: bool = False
) -> Step:
    """A cost within instructions, paid on resolution."""
    price = Cost.of(cost)

    def perform(ctx: Context) -> list[Id]:
        player = by.one(ctx).id
        able = payment.can_pay(ctx, price, player)
        if ctx.may(Rule.PAID_ON_RESOLUTION, f"pay {ctx.wording(price)} for {ctx.name}", player, able, foregone):
            payment.pay_now(ctx, price, player)
            run_all(ctx, effects)
            return [player]
        refuses = "does not" if able else "can't"
        text = f'{ctx.game.name(player)} {refuses} pay the cost "{ctx.wording(price)}"'
        ctx.game.say(
            text,
            Rule.PAID_ON_RESOLUTION,
            Rule.UNPAID_EFFECT_SKIPPED if able else Rule.IMPOSSIBLE_COST_UNPAID,
            about=[ctx.source, player],
        )
        run_all(ctx, listed(otherwise))
        return []

    reward = Node(" to ({})", in_turn(effects)) if effects else Node("")
    return optional(Step(perform, "{} may pay [{}]{}{}", by, price, reward, _else(otherwise)))


def pay(cost: Cost) -> Step:
    """For an amount that the player sets, so that there is nothing to decline."""
    return Step(lambda c: payment.pay_now(c, cost), "pay {}", cost)


def either(
    *options: Effects, labels: Sequence[str] = (), by: Selector = YOU, first_if: Condition | None = None
) -> Step:
    """An unbulleted "A or B", decided on resolution.

    `first_if`: only the first would do anything if this holds, else only the second; that one goes without saying.
    """
    words = list(labels) or [f"mode {n}" for n in range(1, len(options) + 1)]

    def perform(ctx: Context) -> None:
        player = by.one(ctx).id
        question = f"which option of {ctx.name}"
        decision = ctx.decision(Ask.MODE, Rule.OTHER_CHOICES_ON_RESOLUTION, question, words, player=player)
        if first_if is not None:
            decision.implied = (words[not first_if.holds(ctx)],)
        word = str(ctx.game.decide(decision)[0])
        run_all(ctx, listed(options[words.index(word)]))

    return Step(
        perform, "at the choice of {}, either {}", by, joined(" or ", (Node("({})", in_turn(o)) for o in options))
    )


def choose_one(*modes: Effects, count: int = 1, unused: str = "") -> Step:
    choice = Modes([listed(mode) for mode in modes], count, unused)
    return Step(choice.run, "{}", choice)


def for_each(things: Selector, body: Callable[[Selector], Effects]) -> Step:
    each = Variable("that one")
    effects = listed(body(each))

    def perform(ctx: Context) -> None:
        for obj in things.select(ctx):
            # What is picked or done in one round is forgotten before the next.
            before = set(ctx.memory)
            each.bind(ctx, obj)
            run_all(ctx, effects)
            ctx.memory = {key: value for key, value in ctx.memory.items() if key in before}
        each.unbind(ctx)

    return Step(perform, "for {}: ({})", things, in_turn(effects))
