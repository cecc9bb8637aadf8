"""Replaying a scenario's steps along one line of play, as far as the first decision that nothing answers."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from judge import rulebook
from judge.engine import loop
from judge.engine.decisions import Answer, Decision, Refusal, Shortage
from judge.engine.objects import Face
from judge.engine.state import State
from judge.scenario import limits, retrying, table, wording
from judge.scenario.driver import Driver, Progress, Stage
from judge.scenario.errors import InputError, NoAnswer, guarded
from judge.scenario.model import Scenario, Step, Verb
from judge.scenario.retrying import Approach
from judge.scenario.script import Script

_LINES_SEARCHED = 100


class Refused(Exception):
    """The rules forbid what was asked, and nothing has changed."""

    def __init__(self, step: str, refusal: Refusal) -> None:
        self.step, self.reason, self.hint = step, refusal.text, refusal.hint
        self.rules = [(rulebook.number(key), rulebook.wording(key)) for key in dict.fromkeys(refusal.rules)]
        """Number and wording, the deciding rule first."""
        super().__init__(f'"{step}" is illegal: {self.reason} ({self.rules[0][0]}).')


class Pause(Exception):
    """An open decision, with its legal answers and each one's line for `choices`."""

    source: Face | None = None
    """The card whose text calls for it."""

    def __init__(self, decision: Decision, answers: list[Answer], lines: list[str], in_step: bool, after: int) -> None:
        self.decision, self.answers, self.lines = decision, answers, lines
        self.in_step = in_step
        """It is part of a step's own action."""
        self.after = after
        """The number for `after step N`."""


class Answered(NamedTuple):
    decision: Decision
    answer: Answer
    after: int
    unstated: str
    """The line that would state it, if it was the only answer and no line did."""


class Moment(NamedTuple):
    """A player holds priority."""

    step: int
    """The index of the step that comes next."""
    passes: tuple[str, ...]
    """Who has passed while that step waits."""
    acts: int
    """How many steps and passes the players have made."""
    state: State


class Replay:
    """`given` answers the first open decisions. With `until`, it stops once that many steps have been performed."""

    def __init__(self, scenario: Scenario, given: tuple[Answer, ...], until: int, approach: Approach) -> None:
        assert scenario.position
        self.scenario, self.given, self.until, self.approach = scenario, given, until, approach
        self.game = game = table.lay_out(scenario.position)
        self.script = Script(game, scenario, self._open)
        approach.impose(self.script)
        game.decider = self._decide
        self.answered: list[Answered] = []
        self.moments: list[Moment] = []
        self.pause: Pause | None = None
        self.refusal: Refusal | None = None
        self.step = 0
        """The index of the step under way."""
        self.dead_end = False
        """The last answer given can't be carried through."""
        self._left = list(given)
        self._play()

    def _decide(self, decision: Decision) -> Answer:
        said = self.script.said
        answer = self.script(decision)
        forced = self.script.said == said and len(decision.candidates) == 1 == len(answer) and not self.script.step
        line = wording.choice_line(self.game, decision, answer) if forced else ""
        self.answered.append(Answered(decision, answer, self.script.step_number, line))
        return answer

    def _open(self, decision: Decision, answers: Callable[[], Iterator[Answer]]) -> Answer:
        known = list(islice(answers(), limits.RUNS))
        if not known:
            raise Refusal(f"there is no legal answer for {decision.question}", decision.rule)
        if len(known) == 1:
            return known[0]
        if self._left:
            return self._left.pop(0)
        lines = [wording.choice_line(self.game, decision, answer) for answer in known]
        pause = Pause(decision, known, lines, self.script.step is not None, self.script.step_number)
        pause.source = self.game.traits(self.game.obj(decision.sources[0])).face if decision.sources else None
        raise pause

    def _play(self) -> None:
        game, progress = self.game, Progress()
        driver = Driver(game, self.script, lambda *_: None)
        self.misplaced = driver.misplaced
        """By index, the steps that had nothing to do, such as `resolve` with no chain."""
        passes: tuple[str, ...] = ()
        acts = 0
        while True:
            waiting, before, left = loop.waiting(game), game.state.copy(), len(self._left)
            self.step = progress.step
            real = waiting and not progress.before
            if real and progress.stage is not Stage.PERFORMED:
                self.moments.append(Moment(progress.step, passes, acts, before))
            if driver.finished(progress) or (progress.stage is Stage.PERFORMED and progress.step + 1 == self.until):
                break
            game.undone, game.cause = False, 0
            try:
                after = driver.advance(progress)
            except Pause as pause:
                self.pause, game.cause = pause, 0
                game.restore(before)
                return
            except Refusal as refusal:
                game.restore(before)
                game.cause = 0
                onward = driver.refused(progress._replace(said=self.script.said), refusal)
                if onward is None:
                    self.refusal, self.dead_end = refusal, left > 0 == len(self._left)
                    return
                after = onward
            self.dead_end |= game.undone and left > 0 == len(self._left)
            passed = real and after.step == progress.step and after.stage is progress.stage is Stage.WAITING
            acts += passed or (real and after.stage is Stage.PERFORMED)
            if passed:
                passes += (game.name(before.priority),)
            elif after.step != progress.step:
                passes = ()
            progress = after

    @property
    def shortfall(self) -> int:
        """The steps not got through for want of Energy or Power, and one for what follows the last."""
        return len(self.scenario.steps) + 1 - self.step if isinstance(self.refusal, Shortage) else 0

    def again(self, approach: Approach, _worse: object) -> "Replay":
        return Replay(self.scenario, self.given, self.until, approach)

    def answering(self, *answers: Answer) -> "Replay":
        return _best_paid(self.scenario, self.given + answers, self.until, self.approach)


class _Foresight:
    """What becomes of the choices that a replay has not used, in every line of play, once everything has settled."""

    def __init__(self, scenario: Scenario, waiting: set[int], approach: Approach) -> None:
        self.scenario, self.waiting, self.approach = scenario, waiting, approach
        self.unheeded = set(range(len(scenario.choices)))
        self.futile: set[int] = set()
        settled = scenario._replace(steps=(*scenario.steps, Step(Verb.SETTLE, "settle", 0)))
        with suppress(InputError, NoAnswer):  # What goes wrong after the last step is told when the table gets there.
            for end in lines_of_play(_best_paid(settled, (), 0, approach), _LINES_SEARCHED):
                self.unheeded &= end.script.unheeded
                self.futile |= end.script.futile
                if not self.unheeded:
                    break
        self.unheeded &= waiting

    def again(self, approach: Approach, _worse: object) -> "_Foresight":
        return _Foresight(self.scenario, self.waiting, approach)


def replay(scenario: Scenario, until: int = 0) -> Replay:
    """Raises `InputError` and `NoAnswer` as a run does, and has the same second thoughts."""
    strict = _best_paid(scenario, (), until, Approach())
    if not retrying.may_be_reread(scenario, strict.script.unheeded):
        return strict
    # A line that is only waiting for its own decision, further on, must not be read another way.
    ahead = _Foresight(scenario, strict.script.unheeded, Approach())
    approach = retrying.refuse_declines(retrying.read_loosely(ahead)).approach
    return strict if approach == Approach() else _best_paid(scenario, (), until, approach)


def _best_paid(scenario: Scenario, given: tuple[Answer, ...], until: int, approach: Approach) -> Replay:
    """Each line of play starts from the usual way of paying, whatever served the one that it came from."""
    with guarded():
        return retrying.pay(Replay(scenario, given, until, Approach(approach.loose, approach.binding)))


def lines_of_play(start: Replay, most: int) -> Iterator[Replay]:
    """Each way through the open decisions, until `most` replays have been made."""
    waiting: list[tuple[Answer, ...]] = []
    current = start
    for _ in range(most):
        if current.pause:
            waiting += [current.given + (answer,) for answer in reversed(current.pause.answers)]
        else:
            yield current
        if not waiting:
            return
        current = start.answering(*waiting.pop()[len(start.given) :])
