"""Following every option of every open decision, and merging the runs that end alike."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from math import prod
from typing import NamedTuple

from judge.engine import discretionary, loop
from judge.engine.decisions import Answer, Decision, Refusal, Shortage
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.state import State
from judge.scenario import facts, limits, references, wording
from judge.scenario.driver import Driver, Progress
from judge.scenario.forks import Fork, Option, Path
from judge.scenario.model import Ref, Scenario, Step, Verb
from judge.scenario.script import Script
from judge.scenario.survey import Survey

Working = Callable[[Iterable[tuple[str, str]]], None]
"""Is told, again and again while options are being tried, who has been found to decide what."""

_WIDE = 25
"""A fork with this many options seldom merges again."""
_MOVES_A_SAMPLED_MOVE = 40
"""Keeps a survey that shows nothing to a small share of the time."""


def _hopeless(widths: tuple[int, ...], tried: int) -> bool:
    """Whether forks of these widths, one after another, foretell more runs than can be followed."""
    if widths[-1] > limits.RUNS or prod(width for width in widths if width >= _WIDE) > limits.FORESEEN_WIDE:
        return True
    return tried > (limits.BRANCHES_FIRST if prod(widths) > limits.FORESEEN else limits.BRANCHES)


class Branch(NamedTuple):
    state: State
    progress: Progress
    path: Path
    taken: tuple[tuple[Fork, str], ...] = ()
    widths: tuple[int, ...] = ()
    """How many ways each fork behind it went."""


class Ending(NamedTuple):
    """How one run ended. With a refusal, `state` is the game as it stood before the illegal act."""

    state: State
    taken: tuple[tuple[Fork, str], ...]
    refusal: Refusal | None
    step: Step | None


class _Answered(NamedTuple):
    player: str
    question: str
    option: Option


class _Attempt(NamedTuple):
    """One way through a single move."""

    route: tuple[int, ...]
    """The number of each answer given."""
    answered: list[_Answered]
    state: State
    progress: Progress | None
    refusal: Refusal | None
    failed: bool


class Explorer:
    """A move that meets an open decision is replayed from its start, once for each answer."""

    def __init__(
        self, game: Game, scenario: Scenario, observe: Callable[[int, Refusal | None], None], cites: set[str]
    ) -> None:
        """Runs that differ in citing any of `cites` are kept apart. At the end `observe` gets the number of steps."""
        self.game, self.observe, self.cites = game, observe, sorted(cites)
        game.decider = self.script = Script(game, scenario, self._open)
        if not scenario.steps or scenario.steps[-1].verb is not Verb.STOP:
            self.script.steps.append(Step(Verb.SETTLE, "settle", 0))
        self._last_step = max(
            (n for n, step in enumerate(self.script.steps) if step.verb is not Verb.SETTLE), default=-1
        )
        game.may_defer_order = self.script.nothing_sees_the_order
        self.driver = Driver(game, self.script, observe, self._keep_start)
        self._start: State | None = None
        self.root = Path()
        self.endings: list[Ending] = []
        self.assumed: dict[str, None] = {}
        self.left_over: set[tuple[int, str]] | None = None
        """Line and text of each mode or place that a step gave and no run used."""
        self.open_questions: dict[tuple[str, str], None] = {}
        self.runs = self.branches = 0
        self.shortages = 0
        """The endings that are for want of Energy or Power."""
        self.complete = True
        self._outcomes: dict[Hashable, int] = {}
        self._seen: dict[Hashable, Path] = {}
        self._states: dict[Hashable, int] = {}
        self._parts: dict[Hashable, Hashable] = {}
        self._last_seen: tuple[State, int, int] | None = None
        self._untried: list[tuple[int, tuple[int, ...]]] = []
        """A heap of this move's untried routes. The shortest come first, as they show soonest how many there are."""
        self.working: Working = lambda _: None
        self.by_effects = False
        """Runs that end alike are still kept apart if their effects chose or damaged differently."""
        self.survey: Survey | None = None
        self.moves = self._moves_a_run = 0
        self._combinations = 1
        """The most that the forks on any one run have multiplied to."""

    def explore(self, pointless: Callable[[], bool] = lambda: False, sampling: bool = True) -> None:
        """`pointless` is asked between runs, and stops it short. With `sampling`, so can a survey."""
        waiting = [Branch(self.game.state, Progress(), self.root)]
        while waiting and (self.complete or not self.endings) and not pointless():
            waiting += reversed(self._follow(waiting.pop()))
            self.complete &= self.runs <= limits.RUNS
            in_doubt = self.complete and limits.RUNS < self._combinations <= limits.FORESEEN
            if sampling and waiting and in_doubt and self.survey:
                self.complete = not self.survey.too_many(self.moves // _MOVES_A_SAMPLED_MOVE - self._moves_a_run)

    def _follow(self, branch: Branch) -> list[Branch]:
        """Play on until the run ends, joins another, or forks."""
        game, progress = self.game, branch.progress
        game.restore(branch.state)
        while not self.driver.finished(progress):
            if not (branch.taken and self._may_merge(progress)):
                self._last_seen = None
            elif self._joins(branch.path, progress):
                return []
            attempts = self._attempts(progress, branch.widths)
            self.moves += 1
            self._moves_a_run += bool(branch.taken and not self.endings)
            if len(attempts) > 1:
                return self._fork(branch, progress, attempts)
            if game.state is not attempts[0].state:
                game.restore(attempts[0].state)
            if attempts[0].progress is None:
                self._end(branch, progress, attempts[0].refusal)
                return []
            progress = attempts[0].progress
        self._end(branch, progress, None)
        return []

    def _may_merge(self, progress: Progress) -> bool:
        """Whether the game is waiting for a first pass or play, with something to come that a merge would save."""
        game = self.game
        if game.state.passes or not loop.waiting(game):
            return False
        return not (progress.step > self._last_step and discretionary.neutral_open(game))

    def _shared(self, parts: Sequence[Hashable]) -> tuple[Hashable, ...]:
        """Thousands of states are remembered, and they differ in few of their parts."""
        return tuple(map(self._parts.setdefault, parts, parts))

    def _state_number(self) -> int:
        """The same for states from which play goes on alike, and whose traces cite the same of the wanted rules."""
        state = self.game.state
        # Whatever a player does leaves a line, so without one only the script has moved on.
        if self._last_seen is None or self._last_seen[:2] != (state, len(state.trace)):
            cited = facts.cited(self.game) if self.cites else ()
            wanted = tuple(any(facts.covers(rule, number) for number in cited) for rule in self.cites)
            number = self._states.setdefault((*map(self._shared, state.fingerprint()), wanted), len(self._states))
            self._last_seen = (state, len(state.trace), number)
        return self._last_seen[2]

    def _sampled_merge_point(self, progress: Progress) -> Hashable:
        """The survey moves the game unseen, so nothing that was last seen holds, before or after."""
        self._last_seen = None
        number, self._last_seen = self._state_number(), None
        return number, progress.key()

    def _joins(self, path: Path, progress: Progress) -> bool:
        first = self._seen.setdefault((self._state_number(), progress.key()), path)
        if first is not path:
            path.joins = first
            self.assumed |= dict.fromkeys(self.game.state.assumed)
        return first is not path

    def _attempts(self, progress: Progress, widths: tuple[int, ...]) -> list[_Attempt]:
        game = self.game
        self._start = None
        self._known: dict[tuple[int, ...], list[Answer]] = {}
        attempts = [self._attempt(progress, ())]
        if not self._untried and not attempts[0].refusal:
            return attempts
        while self._untried:
            foreseen = (*widths, len(attempts) + len(self._untried))
            self.complete &= not _hopeless(foreseen, self.branches + len(self._untried))
            if not self.complete and (len(attempts) > limits.RUNS or not attempts[-1].failed):
                break
            assert self._start
            self.working(self.open_questions)
            self.branches += 1
            self.moves += 1
            game.restore(self._start.copy())
            attempts.append(self._attempt(progress, heappop(self._untried)[1]))
        self._untried.clear()
        attempts.sort(key=lambda attempt: attempt.route)
        # Options that can't be carried through are dropped, unless there are no others.
        kept = [attempt for attempt in attempts if not attempt.failed] or attempts[:1]
        return [self._after_refusal(progress, attempt) if attempt.refusal else attempt for attempt in kept]

    def _keep_start(self) -> None:
        self._start = self._start or self.game.state.copy()

    def _attempt(self, progress: Progress, prefix: tuple[int, ...]) -> _Attempt:
        game = self.game
        self._prefix = prefix
        self._route: tuple[int, ...] = ()
        self._answered: list[_Answered] = []
        game.undone, game.cause = False, 0
        try:
            after = self.driver.advance(progress)
        except Refusal as refusal:
            spent = progress._replace(said=self.script.said)
            return _Attempt(self._route, self._answered, self._start or game.state, spent, refusal, True)
        return _Attempt(self._route, self._answered, game.state, after, None, game.undone)

    def _after_refusal(self, progress: Progress, attempt: _Attempt) -> _Attempt:
        assert attempt.refusal and attempt.progress
        self.game.restore(attempt.state)
        self.game.cause = 0
        after = self.driver.refused(attempt.progress, attempt.refusal)
        return attempt._replace(state=self.game.state, progress=after)

    def _open(self, decision: Decision, answers: Callable[[], Iterator[Answer]]) -> Answer:
        route = self._route
        if route not in self._known:
            self._known[route] = list(islice(answers(), limits.RUNS + 1 if self.complete else _WIDE))
            self.complete &= len(self._known[route]) <= limits.RUNS
        known = self._known[route]
        if not known:
            raise Refusal(f"there is no legal answer for {decision.question}", decision.rule)
        if len(route) < len(self._prefix):
            index = self._prefix[len(route)]
        else:
            index = 0
            for other in range(1, len(known)):
                heappush(self._untried, (len(route), (*route, other)))
        self._route = (*route, index)
        if len(known) > 1:
            player = self.game.name(decision.player)
            self.open_questions[player, decision.question] = None
            text = wording.choice_line(self.game, decision, known[index])
            self._answered.append(_Answered(player, decision.question, (index, text)))
        return known[index]

    def _fork(self, branch: Branch, progress: Progress, attempts: list[_Attempt]) -> list[Branch]:
        self._combinations = max(self._combinations, prod(branch.widths) * len(attempts))
        if not self.survey:
            assert self._start
            start = self._start.copy(), progress
            self.survey = Survey(self.script, start, self._may_merge, self._sampled_merge_point)
        branches = []
        for attempt in attempts:
            path, taken = branch.path, branch.taken
            for player, question, option in attempt.answered:
                path.fork = fork = path.fork or Fork(player, question)
                path, taken = fork.options.setdefault(option, Path()), (*taken, (fork, option[1]))
            onward = Branch(attempt.state, attempt.progress or progress, path, taken, (*branch.widths, len(attempts)))
            if attempt.progress:
                branches.append(onward)
            else:
                self.game.restore(attempt.state)
                self._end(onward, progress, attempt.refusal)
        return branches

    def _end(self, branch: Branch, progress: Progress, refusal: Refusal | None) -> None:
        game, steps = self.game, self.script.steps
        self.runs += 1
        self.assumed |= dict.fromkeys(game.state.assumed)
        step = steps[min(progress.step, len(steps) - 1)] if refusal else None
        if not refusal:
            self.observe(len(steps), None)
            unused = {(ref.line, ref.text) for _, ref in progress.said.carried if not self._arrived_at(ref)}
            self.left_over = unused if self.left_over is None else self.left_over & unused
        key = (refusal.text, step and step.line) if refusal else branch.taken and facts.everything(game, self._shared)
        if self.by_effects and not refusal:
            effects = (e for e in game.state.history if e.kind is Kind.CHOOSE or e.kind is Kind.DAMAGE and e.item)
            key = key, frozenset(map(Event.key, effects))
        branch.path.outcome = self._outcomes.setdefault(key, len(self.endings))
        if branch.path.outcome == len(self.endings):
            if self.endings:
                game.state.share_board_with(self.endings[0].state)
                game.changed()
            self.endings.append(Ending(game.state, branch.taken, refusal, step))
            self.shortages += isinstance(refusal, Shortage)

    def _arrived_at(self, ref: Ref) -> bool:
        """A place that the card's text fixes needs no naming, but naming it is no mistake."""
        places = {event.place for event in self.game.state.history if event.kind in (Kind.MOVE, Kind.PLAY)}
        return bool(references.matching(self.game, ref, [self.game.obj(id) for id in places if id]))
