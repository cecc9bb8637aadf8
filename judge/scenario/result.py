"""What running a scenario gives."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import NamedTuple

from judge import rulebook
from judge.engine.game import Game
from judge.engine.state import State
from judge.scenario import summary
from judge.scenario.explore import Ending
from judge.scenario.model import Scenario


class TraceLine(NamedTuple):
    n: int
    text: str
    rules: tuple[str, ...]
    """Rule numbers."""
    because: tuple[int, ...]
    depth: int
    routine: bool
    keys: tuple[str, ...]
    about: tuple[int, ...]


@cache
def _numbers(rules: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(rulebook.number, rules))


def trace_of(state: State) -> list[TraceLine]:
    return [
        TraceLine(
            n,
            line.text,
            _numbers(line.rules),
            line.because,
            line.depth,
            line.routine,
            line.rules,
            line.about,
        )
        for n, line in enumerate(state.trace, 1)
    ]


class Outcome:
    """One way that the scenario can end."""

    def __init__(
        self, start: summary.Start, ending: Ending, choices: list[str], ways: Callable[[], list[tuple[str, ...]]]
    ) -> None:
        self._game, self._start, self._ending, self._ways = start.game, start, ending, ways
        self.choices = choices
        """The open decisions that lead to it, as lines for `choices`."""
        self.illegal = ending.refusal is not None
        self.line = ending.step.line if ending.step else 0
        """The line of the illegal step, if there is one."""

    @property
    def game(self) -> Game:
        """The game as this outcome leaves it; good until another outcome's is asked for."""
        self._game.restore(self._ending.state)
        return self._game

    @property
    def other_ways(self) -> list[tuple[str, ...]]:
        """Other sets of choices that end the same."""
        return [way for way in self._ways() if list(way) != self.choices]

    @cached_property
    def trace(self) -> list[TraceLine]:
        lines = trace_of(self._ending.state)
        if refusal := self._ending.refusal:
            keys = tuple(dict.fromkeys(refusal.rules))
            lines.append(
                TraceLine(len(lines) + 1, f"Not allowed: {refusal.text}", _numbers(keys), (), 0, False, keys, ())
            )
        return lines

    @cached_property
    def summary(self) -> list[str]:
        refusal, step = self._ending.refusal, self._ending.step
        if not refusal:
            return summary.summarize(self._start, self._ending.state)
        what = f'"{step.text}" is illegal' if step and step.player else "A stated choice is illegal"
        rule = rulebook.number(refusal.rules[0])
        return [f"{what}: {refusal.text} ({rule}).", *([refusal.hint] if refusal.hint else [])]


class Problem(NamedTuple):
    """An expectation or assertion of the scenario that failed."""

    text: str
    line: int
    trace: tuple[TraceLine, ...] = ()
    """The trace lines that bear on it."""


class Result(NamedTuple):
    scenario: Scenario
    verdict: str
    """resolved, depends or illegal."""
    outcomes: list[Outcome]
    assumed: list[str]
    questions: list[tuple[str, str]]
    """Player and question, for each open decision that makes a difference."""
    problems: list[Problem]
    warnings: list[Problem]
    complete: bool
    """False if there were too many runs to follow them all."""
    start: State
