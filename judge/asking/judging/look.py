"""One outcome of a run, in the terms of the story that was told."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from judge.asking.staging.steps import called
from judge.asking.story import Claim, Story, Thing, Unclear
from judge.engine.events import Event, Kind, Line
from judge.engine.game import Game
from judge.engine.objects import LIVES, Id, Obj, Traits, Type, Zone
from judge.engine.state import State
from judge.engine.text import Node
from judge.rulebook.keys import Rule
from judge.scenario import runner
from judge.scenario.explore import Working
from judge.scenario.model import Scenario
from judge.scenario.result import Outcome, Result

BOOKKEEPING = {Kind.FINALIZE, Kind.PLAY, Kind.CHOOSE, Kind.PUT, Kind.PAY, Kind.MIGHT_CHANGE, Kind.ENTER}
THWARTED = {Rule.ILLEGAL_TARGET_UNTOUCHED, Rule.IGNORED_OR_NEGATED, Rule.NULL_INFORMATION, Rule.ALL_TARGETS_GONE}
THWARTED |= {Rule.REFERENT_READ_ON_EXECUTION, Rule.TRIGGER_WITHOUT_TARGETS}
_KEPT = {Rule.SHOWDOWN_CLOSES, Rule.NEXT_TURN_BEGINS, Rule.TURN_ORDER_UNCHANGED}


class Run(NamedTuple):
    result: Result
    moments: dict[int, tuple[Line, State]]
    """The game as each showdown closed and as each turn ended, by the identity of that line of the trace."""


def run(scenario: Scenario, working: Working, supposed: frozenset[Node]) -> Run:
    moments: dict[int, tuple[Line, State]] = {}

    def witness(state: State, _: int) -> None:
        if _KEPT.intersection((line := state.trace[-1]).rules):
            moments[id(line)] = (line, state.copy())

    # A question is about how things came about, which one run can't say for all that end alike.
    return Run(runner.run(scenario, witness, working, by_effects=True, supposed=supposed), moments)


def _is_deed(event: Event) -> bool:
    """A player did it of their own accord."""
    ctx = event.subject.ctx
    if event.kind is Kind.FINALIZE:
        return bool(ctx and not ctx.event and not ctx.play.terms.by)
    return not event.item and event.kind in (Kind.MOVE, Kind.HIDE)


class Look:
    def __init__(
        self, story: Story, run: Run, outcome: Outcome, without: "Callable[[Thing], list[Look]]", whole: bool = False
    ) -> None:
        """`without` gives the outcomes of the story with a thing left out. With `whole`, every turn counts."""
        self._when = "" if whole else story.when
        self.story, self.start, self.outcome, self.without = story, run.result.start, outcome, without
        self._game = outcome.game
        self.end = self._game.state
        self._moments = [run.moments[id(line)] for line in self.end.trace if id(line) in run.moments]
        self._turns = [state for line, state in self._moments if Rule.SHOWDOWN_CLOSES not in line.rules]
        if self._when == "this turn" and self._turns:
            self.end = self._turns.pop()
        if self._when == "at once":
            self.end = self.lull

    @cached_property
    def history(self) -> list[Event]:
        if self._when == "later turn" and self._turns:
            return self.end.history
        return [event for state in (*self._turns, self.end) for event in state.history][len(self.start.history) :]

    @cached_property
    def lull(self) -> State:
        """The game once everything told has resolved, but before any combat damage that follows."""
        line, state = self._moments[-1] if self._moments else (None, self.end)
        later = self.end.history[len(state.history) :]
        return state if line and Rule.SHOWDOWN_CLOSES in line.rules and not any(map(_is_deed, later)) else self.end

    @cached_property
    def last_deed(self) -> int:
        """The line at which the last step was taken."""
        return max((event.line for event in self.history if _is_deed(event)), default=0)

    def early(self, event: Event) -> bool:
        return event.line <= len(self.lull.trace)

    def game(self, state: State | None = None) -> Game:
        if self._game.state is not (state or self.end):
            self._game.restore(state or self.end)
        return self._game

    def serial(self, thing: Thing | None) -> int:
        assert thing
        card = thing.card
        if card.born:
            return next(
                (e.subject.serial for e in self.history if e.kind is Kind.PLAY and e.subject.face is card.face), -1
            )
        found = [
            o
            for o in self.start.objects.values()
            if (o.label == called(card) or not card.label and o.face is card.face)
        ]
        if len(found) != 1:
            raise Unclear(f"{called(card)} can't be told apart")
        return found[0].serial

    def serial_or_none(self, thing: Thing) -> bool:
        return any(obj.face is thing.face for obj in self.start.objects.values())

    def obj(self, thing: Thing | None, state: State | None = None) -> Obj:
        serial, game = self.serial(thing), self.game(state)
        for id in (*game.state.former, *game.state.objects):
            if id // LIVES == serial:
                return game.latest(id)
        raise Unclear("the token isn't made by then")

    def traits(self, thing: Thing | None, state: State | None = None) -> Traits | None:
        """None if it isn't on the board."""
        obj = self.obj(thing, state)
        return self.game(state).traits(obj) if obj.zone is Zone.BOARD else None

    def player(self, claim: Claim) -> Id:
        return self.seat(claim.player or (claim.subject.card.owner if claim.subject else ""))

    def seat(self, name: str) -> Id:
        return next((seat.id for seat in self._game.seats if self._game.name(seat) == name), 0)

    def source(self, id: Id) -> int:
        """The serial of the card behind a spell or ability."""
        obj = self.end.objects.get(id) or self.end.former.get(id)
        return obj.ctx.giver // LIVES if obj and obj.ctx and Type.ABILITY in obj.face.types else id // LIVES

    def by(self, event: Event, agent: Thing | None) -> bool:
        if not agent or not agent.card.face and agent.type is Type.ABILITY:
            return True
        # A unit's combat damage is no doing of its abilities.
        source = event.source // LIVES * (agent.card.type is not Type.UNIT)
        return self.serial(agent) in (source, self.source(event.item))

    def events(self, kind: Kind | None, subject: Thing | None = None, agent: Thing | None = None) -> list[Event]:
        serial = self.serial(subject) if subject else 0
        found = [e for e in self.history if kind in (None, e.kind) and serial in (0, e.subject.serial)]
        return [event for event in found if self.by(event, agent)]

    def own(self, kind: Kind, claim: Claim) -> list[Event]:
        """Events for the claim's player that come of the asker's cards, not of examples or the turn itself."""
        examples = [t for t in self.story.things if t.face and not t.named and t.type is Type.SPELL]
        routine = ("Draw Phase", "Channel Phase") if kind in (Kind.DRAW, Kind.CHANNEL) else ()
        events = [e for e in self.events(kind, agent=claim.agent) if e.phase not in routine]
        return [e for e in events if self.player(claim) in (0, e.player) and not any(self.by(e, t) for t in examples)]

    def effects(self, thing: Thing | None, on: Thing | None = None) -> Counter[object]:
        """What a card's spell or ability has done, whether in passing or lastingly."""
        assert thing
        serial, target = self.serial(thing), self.serial(on) if on else 0
        events = [e for e in self.events(None, on) if e.item and self.source(e.item) == serial and e.how != "cost"]
        found = Counter[object](
            (e.kind, e.amount)
            for e in events
            if e.kind not in BOOKKEEPING or e.kind is Kind.PLAY and e.subject.face.token
        )
        for state in (self.lull, self.end):
            held = [(obj, each) for obj in state.objects.values() for each in obj.effects if target in (0, obj.serial)]
            found |= Counter((obj.serial, each.change[:3]) for obj, each in held if each.ctx.source // LIVES == serial)
            found |= Counter(each.duration for each in state.delayed if each.ctx.source // LIVES == serial and not on)
        return found

    def lines(self, rule: Rule, thing: Thing | None) -> list[Line]:
        """Those that cite the rule about it."""
        serial = self.serial(thing)
        found = (line for line in self.end.trace if rule in line.rules)
        return [line for line in found if any(serial in (n, self.source(n * LIVES)) for n in line.about)]

    def countered(self, thing: Thing | None) -> bool:
        return bool(self.lines(Rule.COUNTERED_DOES_NOTHING, thing))

    @cached_property
    def cited(self) -> set[Rule]:
        return {rule for line in self.end.trace for rule in line.rules}

    @property
    def thwarted(self) -> bool:
        return bool(self.cited & THWARTED)

    def twins(self, thing: Thing | None) -> "list[Look]":
        assert thing
        if not thing.card.face or not (twins := self.without(thing.card)):
            raise Unclear("it is unclear what would happen otherwise")
        return twins
