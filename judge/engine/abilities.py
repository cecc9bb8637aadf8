"""The shapes of ability that the rules know. The card language builds them; the engine runs them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from judge.engine.events import Event, Kind
from judge.engine.objects import Change, Id, Obj, Zone
from judge.engine.price import Price
from judge.engine.text import Node, joined
from judge.rulebook.keys import Rule

if TYPE_CHECKING:
    from judge.engine.context import Context


class Ignored(Exception):
    """An instruction needs a target that is illegal, or information that is gone."""

    def __init__(self, reason: str, *rules: Rule, about: Iterable[Id] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rules = rules
        self.about = tuple(about)


class Condition(Node):
    def __init__(self, test: Callable[[Context], bool], template: str, *parts: Node | str | int) -> None:
        super().__init__(template, *parts)
        self._test = test

    def test(self, ctx: Context) -> bool:
        return self in ctx.game.supposed or self._test(ctx)

    def holds(self, ctx: Context) -> bool:
        """The test, with missing information counting as false."""
        try:
            return self.test(ctx)
        except Ignored:
            return False

    def __and__(self, other: Condition) -> Condition:
        return Condition(lambda c: self.test(c) and other.test(c), "{} and {}", self, other)

    def __or__(self, other: Condition) -> Condition:
        return Condition(lambda c: self.holds(c) or other.holds(c), "({} or {})", self, other)

    def __invert__(self) -> Condition:
        return Condition(lambda c: not self.test(c), "not ({})", self)

    def __bool__(self) -> bool:
        raise TypeError("combine conditions with &, | and ~")


class Pattern(Node):
    """A description of events: what a trigger waits for, a replacement catches or a prohibition forbids."""

    about_me = False
    """Its subject is the ability's own source."""
    once = False
    """Simultaneous events fulfil it only once."""

    def __init__(
        self, kinds: Iterable[Kind], test: Callable[[Context, Event], bool], template: str, *parts: Node | str | int
    ) -> None:
        super().__init__(template, *parts)
        self.kinds = frozenset(kinds)
        self.test = test

    def matches(self, ctx: Context, event: Event) -> bool:
        try:
            return event.kind in self.kinds and self.test(ctx, event)
        except Ignored:
            return False

    def __or__(self, other: Pattern) -> Pattern:
        either = Pattern(
            self.kinds | other.kinds, lambda c, e: self.matches(c, e) or other.matches(c, e), "{}, or {}", self, other
        )
        either.about_me = self.about_me or other.about_me
        return either


class Effect(Node):
    """An instruction. `perform` returns the objects that it really acted on, for instructions linked to it."""

    adds = False
    exhausts_source = False
    implies: tuple[str, ...] = ()
    """The dependent keywords that it stands behind, which its card therefore has."""

    def __init__(
        self, perform: Callable[[Context], Iterable[Id] | None], template: str, *parts: Node | str | int
    ) -> None:
        super().__init__(template, *parts)
        self.perform = perform

    able: Callable[[Context], bool] | None = None
    """As a cost: whether it can be done in full."""
    unable_rule: Rule | None = None
    prepare: Callable[[Context], object] | None = None
    """As a cost: make its picks, ahead of paying."""

    def __add__(self, other: Cost | Effect) -> Cost:
        return Cost.of(self) + other

    def run(self, ctx: Context) -> None:
        ctx.memory.pop(self, None)
        try:
            ctx.memory[self] = tuple(self.perform(ctx) or ())
        except Ignored as ignored:
            instruction = ctx.wording(self)
            reason = re.sub(r"^(It|The|There|Only) ", lambda match: match[0].lower(), ignored.reason)
            ctx.game.say(f'"{instruction}" is ignored: {reason}', *ignored.rules, about=ignored.about, link=True)


def run_all(ctx: Context, effects: Iterable[Effect]) -> None:
    for effect in effects:
        if ctx.game.state.winner or (ctx.resolving and ctx.item not in ctx.game.state.objects):
            return
        effect.run(ctx)


class Cost(Node):
    """Resources to pay and actions to perform. With `alternatives`, the payer picks one of those instead."""

    def __init__(
        self,
        price: Callable[[Context], Price],
        actions: tuple[Effect, ...],
        template: str,
        *parts: Node | str | int,
        alternatives: tuple[Cost, ...] = (),
    ) -> None:
        super().__init__(template, *parts)
        self.price = price
        self.actions = actions
        self.alternatives = alternatives

    printed_energy = 0

    @staticmethod
    def of(cost: Cost | Effect) -> Cost:
        return cost if isinstance(cost, Cost) else Cost(lambda _: Price(), (cost,), "{}", cost)

    def __add__(self, other: Cost | Effect) -> Cost:
        more = Cost.of(other)
        both = Cost(lambda c: self.price(c).plus(more.price(c)), self.actions + more.actions, "{}, {}", self, more)
        both.printed_energy = self.printed_energy + more.printed_energy
        return both


class Duration(NamedTuple):
    """How long an effect lasts: to a moment that the turn announces, or while a condition holds."""

    text: str
    ends: str = ""
    holds: Condition | None = None


FOREVER = Duration("")
THIS_TURN = Duration("this turn", "turn")
THIS_COMBAT = Duration("this combat", "combat")
UNTIL_CLEANUP = Duration("until the next cleanup is over", "cleanup")
UNTIL_YOUR_ENDING_PHASE = Duration("until your next Ending Phase", "ending phase")


class Ability(Node):
    opaque = True
    keyword = ""
    value = 0
    redundant = False
    """Further instances of its keyword add no second trigger or cost."""
    implies: tuple[str, ...] = ()
    gate: Condition | None = None
    """It is inactive unless this holds, as under a dependent keyword."""
    gate_rule: Rule | None = None
    zone: Zone | None = None
    """Where it works, if not on the board."""
    reading = ""
    """Where the rules leave its working open: the reading that was taken."""
    rule: Rule | None = None

    def but(self, **changes: object) -> Self:
        twin = copy(self)
        for name, value in changes.items():
            getattr(self, name)
            setattr(twin, name, value)
        return twin

    def words(self, seen: set[Node] | None = None) -> str:
        seen = set() if seen is None else seen
        gate = "" if self.gate is None else f"while {self.gate.words(seen)}: "
        return gate + super().words(seen)

    @property
    def leaves_a_choice(self) -> bool:
        """Whether anything in its text can be declined."""
        return any(node.optional for node in (self, *self.walk(True)))

    @cached_property
    def watched(self) -> frozenset[Kind]:
        """Every kind of event that its text mentions."""
        return frozenset(kind for node in self.walk(True) if isinstance(node, Pattern) for kind in node.kinds)


class Instructed(Ability):
    """An ability with instructions to execute."""

    effects: Sequence[Effect] = ()
    cost: Cost | None = None
    per_turn = 0

    @cached_property
    def adds(self) -> bool:
        return any(isinstance(node, Effect) and node.adds for node in joined("", self.effects).walk())


class Instructions(Instructed):
    """What a spell does."""


class AsPlayed(Instructed):
    """Done while the card's choices are made."""


class AsAttached(Instructed):
    """Done right after the gear attaches, although its text is then inactive."""


class Activated(Instructed):
    timing = ""
    only_if: Condition | None = None
    anyone = False
    """Each player may use it, whoever controls its source."""


class Watching(Ability):
    pattern: Pattern


class Triggered(Watching, Instructed):
    condition: Condition | None = None
    player: Callable[[Context], Id] | None = None
    """Who controls it, if not its source's controller."""

    @property
    def leaves_a_choice(self) -> bool:
        return self.cost is not None or super().leaves_a_choice


class Replacement(Watching, Instructed):
    """Runs `effects` in place of the event, or lets `alter` change it."""

    player: Callable[[Context], Id] | None = None
    alter: Callable[[Context, Event], None] | None = None
    scale: Callable[[Context, int], int] | None = None
    """For damage: what it makes of an amount. Combat asks this while damage is assigned."""
    keeps_event = False
    """The event still happens, as with an "as" ability."""
    commutes = False
    """Its place among other replacements makes no difference."""


class Prohibition(Watching):
    pass


class Permission(Watching):
    """Lets something be done that otherwise couldn't be. A play that it allows may have a cost of its own."""

    cost: Cost | None = None
    zones: tuple[Zone, ...] = ()
    """The zones that it lets a card be played from."""
    grants: tuple[Ability, ...] = ()
    ignore_energy = False
    as_ambush = False
    from_facedown = False
    """It frees a hidden card from having to enter where it was hidden."""


class Adjustment(Watching):
    """Adds to a number that the rules ask for, such as Bonus Damage or the Victory Score."""

    amount: Callable[[Context], int]


class Toll(Watching):
    """An applied cost."""

    cost: Cost


class CostChange(Watching):
    amounts: tuple[Cost, ...]
    """With several, the payer picks one."""
    increase = False
    minimum = 0
    part = ""
    """The component that it changes: "optional" or a keyword. The total when empty."""
    per_turn = 0


class AdditionalCost(Watching):
    cost: Cost
    place: Callable[[Context], Id] | None = None
    """Paying it requires the card to be played there."""
    discount: Cost | None = None
    waives_base_cost = False


class DeckRule(Ability):
    """Changes how a deck may be built, and does nothing in play."""

    any_number = False
    extra_legends = 0


class ShowOff(Ability):
    test: Callable[[Context, Obj], bool]


class Passive(Ability):
    """A continuous effect on the characteristics of objects."""

    changes: Callable[[Context], Iterable[tuple[Id, Change]]]


class NextPlay(Watching):
    """Gives abilities to the next matching card as it goes on the chain."""

    grants: tuple[Ability, ...]
    kept: tuple[Ability, ...] = ()
    """Abilities that it keeps on the board, for the rest of the turn."""
