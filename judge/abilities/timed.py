"""Abilities that go on the chain (spells, activated, triggered, reflexive), and delayed abilities."""

from collections.abc import Callable
from typing import TypeVar

from judge.abilities.choices import Target
from judge.abilities.nouns import PLAYER
from judge.abilities.patterns import I_AM_PLAYED, end_of_turn
from judge.abilities.selectors import Selector
from judge.abilities.steps import Step, in_turn, verb
from judge.engine import lasting, triggers
from judge.engine.abilities import (
    THIS_TURN,
    Ability,
    Activated,
    AsAttached,
    AsPlayed,
    Condition,
    Cost,
    Duration,
    Effect,
    Instructed,
    Instructions,
    Pattern,
    Triggered,
)
from judge.engine.context import Context
from judge.engine.events import Event, Kind
from judge.engine.objects import NOBODY, Held, Id, Obj, Zone
from judge.engine.state import Phase
from judge.engine.text import Node, joined
from judge.rulebook.keys import Rule

_Shape = TypeVar("_Shape", bound=Instructed)


def clause(part: Node | None, template: str) -> Node:
    return Node("") if part is None else Node(template, part)


def _instructed(shape: type[_Shape], effects: tuple[Effect, ...], template: str, *parts: Node | str) -> _Shape:
    ability = shape(template + "{}", *parts, in_turn(effects))
    ability.effects = effects
    return ability


def does(*effects: Effect) -> Instructions:
    ability = _instructed(Instructions, effects, "")
    ability.implies = tuple(keyword for effect in effects for keyword in effect.implies)
    return ability


def as_played(*effects: Effect) -> AsPlayed:
    return _instructed(AsPlayed, effects, "as this is played: ")


def as_attached(*effects: Effect) -> AsAttached:
    return _instructed(AsAttached, effects, "as this attaches: ")


def activated(
    cost: Cost | Effect,
    *effects: Effect,
    timing: Ability | None = None,
    only_if: Condition | None = None,
    once_per_turn: bool = False,
    anyone: bool = False,
) -> Activated:
    price = Cost.of(cost)
    limits = ", once a turn" * once_per_turn + ", by any player on their turn" * anyone
    parts = (clause(timing, " ({})"), clause(only_if, ", only if {}"), limits, price)
    ability = _instructed(Activated, effects, "activate{}{}{}, for [{}]: ", *parts)
    ability.cost, ability.only_if, ability.per_turn, ability.anyone = price, only_if, int(once_per_turn), anyone
    ability.timing = timing.keyword if timing else ""
    return ability


def player_of(by: Selector | None) -> Callable[[Context], Id] | None:
    return None if by is None else lambda c: by.one(c).id


def when(
    pattern: Pattern,
    *effects: Effect,
    if_: Condition | None = None,
    may: bool = False,
    cost: Cost | Effect | None = None,
    once_per_turn: bool = False,
    by: Selector | None = None,
    in_trash: bool = False,
) -> Triggered:
    """`if_`, `may` and `cost` are those that open the ability, and so are settled before it resolves.

    `by` is the player who controls it, where a battlefield's text names one.
    """
    price = Cost.of(cost) if cost else None
    lead = "from the trash, " * in_trash + "once a turn, " * once_per_turn
    parts = (
        lead,
        pattern,
        clause(if_, ", if {}"),
        clause(by, ", for {}"),
        ", optionally" * may,
        clause(price, ", for [{}]"),
    )
    ability = _instructed(Triggered, effects, "{}when {}{}{}{}{}: ", *parts)
    ability.pattern, ability.condition, ability.optional, ability.cost = pattern, if_, may, price
    ability.per_turn, ability.player, ability.zone = int(once_per_turn), player_of(by), Zone.TRASH if in_trash else None
    return ability


def on_play(
    *effects: Effect, if_: Condition | None = None, may: bool = False, cost: Cost | Effect | None = None
) -> Triggered:
    return when(I_AM_PLAYED, *effects, if_=if_, may=may, cost=cost)


def _needs_earlier_targets(ctx: Context, ability: Ability) -> None:
    """An ability about a target that was illegal is never made: asking for that target raises `Ignored`."""
    for node in ability.walk(True):
        if isinstance(node, Target) and node.slot in ctx.chosen:
            node.select(ctx)


_NEVER = Pattern((), lambda *_: False, "")


def _reflexive(effects: tuple[Effect, ...], may: bool = False, cost: Cost | None = None) -> Triggered:
    ability = _instructed(
        Triggered, effects, "as a new chain item{}{}: ", ", optionally" * may, clause(cost, ", for [{}]")
    )
    ability.pattern, ability.optional, ability.cost, ability.rule = _NEVER, may, cost, Rule.REFLEXIVE_WORDING
    return ability


def _trigger_reflexively(ctx: Context, abilities: list[Triggered]) -> None:
    fired = []
    for ability in abilities:
        later = ctx.copy()
        later.held, later.confined_to = Held(ability, ctx.held.giver if ctx.held else NOBODY), NOBODY
        later.event = ctx.event or Event(Kind.TRIGGER, ctx.me)
        fired.append(later)
    triggers.place(ctx.game, fired)


def do_this(*effects: Effect, may: bool = False, cost: Cost | None = None) -> Step:
    """A reflexive trigger: a new chain item, whose own choices are made as it is finalized."""
    ability = _reflexive(effects, may, cost)
    return Step(lambda c: _trigger_reflexively(c, [ability]), "({})", ability)


def do_the_following(*cases: tuple[Condition, Effect]) -> Step:
    """A reflexive trigger for each case that holds, all at once."""
    made = [(condition, _reflexive((effect,))) for condition, effect in cases]
    words = joined("; ", (Node("if {}, {}", *case) for case in made))
    return Step(lambda c: _trigger_reflexively(c, [ability for holds, ability in made if holds.test(c)]), "({})", words)


def until(duration: Duration, ability: Ability, times: int | None = None) -> Step:
    """A delayed ability. With `times`, it is used up after that many uses, or that much damage prevented."""

    def perform(ctx: Context) -> None:
        _needs_earlier_targets(ctx, ability)
        limit = "" if times is None else " (once)" if times == 1 else f" (good for {times})"
        span = "for this turn" if duration is THIS_TURN else duration.text or "for later"
        text = f'{ctx.name} sets up, {span}{limit}: "{ctx.wording(ability)}"'
        about = [id for ids in ctx.chosen.values() for id in ids if ctx.game.exists(id)]
        ctx.game.say(
            text, ability.rule or Rule.DELAYED_DEFINED, Rule.DELAYED_ONLY_IN_WINDOW, about=[ctx.source, *about]
        )
        lasting.delay(ctx, ability, duration, times)

    limit = "" if times is None else ", once" if times == 1 else f", good for {times}"
    return Step(perform, f"{duration.text or 'from now on'}{limit}: ({{}})", ability)


def this_turn(ability: Ability) -> Step:
    return until(THIS_TURN, ability)


def next_time(ability: Ability, duration: Duration = THIS_TURN) -> Step:
    return until(duration, ability, 1)


def at_end_of_turn(*effects: Effect) -> Step:
    later = next_time(when(end_of_turn(PLAYER), *effects))

    def perform(ctx: Context) -> None:
        if ctx.game.state.phase is Phase.ENDING:
            ctx.game.say(
                f"The end of the turn has passed, so {ctx.name} sets up nothing",
                Rule.EXPIRED_DELAYED_ABILITY,
                about=[ctx.source],
            )
        else:
            later.perform(ctx)

    return Step(perform, "{}", later)


def activate_conquer_effects(what: Selector) -> Step:
    def act(ctx: Context, found: list[Obj]) -> None:
        place = ctx.game.obj(found[0].place)
        event = Event(Kind.CONQUER, place, ctx.controller, place=place.id, other=place.controller)
        triggers.activate(ctx.game, found, event)

    return verb(act, what, "activate the conquer effects of {}")
