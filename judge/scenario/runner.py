"""Running a scenario."""

from collections.abc import Callable
from functools import cache
from itertools import islice

from judge.engine.state import State
from judge.engine.text import Node, listing
from judge.scenario import limits, reader, retrying, table
from judge.scenario.errors import InputError, guarded
from judge.scenario.expecting import Watcher
from judge.scenario.explore import Explorer, Working
from judge.scenario.forks import Diagram
from judge.scenario.model import Scenario
from judge.scenario.result import Outcome, Problem, Result
from judge.scenario.retrying import Approach
from judge.scenario.summary import Start

_WAYS = 20_000

Witness = Callable[[State, int], None]
"""Is shown the state as each trace line is written, with the number of outcomes found so far."""


class _Run:
    """The scenario explored by one approach."""

    def __init__(
        self,
        scenario: Scenario,
        witness: Witness | None,
        approach: Approach,
        by_effects: bool = False,
        supposed: frozenset[Node] = frozenset(),
    ) -> None:
        if scenario.position is None:
            raise InputError("this is a note, with no board to run", scenario.about.line, scenario.about.note)
        self.scenario, self.witness, self.approach = scenario, witness, approach
        self.game = game = table.lay_out(scenario.position)
        if supposed:
            game.supposed = supposed
            # Laying out has already worked out traits without it.
            game.changed()
        self.start, self.watcher = game.state.copy(), Watcher(game, scenario)
        self.explorer = explorer = Explorer(game, scenario, self.watcher.observe, self.watcher.cites())
        explorer.by_effects = by_effects
        approach.impose(explorer.script)
        if witness:
            game.witness = lambda state: witness(state, len(explorer.endings))

    @property
    def shortfall(self) -> int:
        return self.explorer.shortages

    @property
    def unheeded(self) -> set[int]:
        return self.explorer.script.unheeded

    @property
    def futile(self) -> set[int]:
        return self.explorer.script.futile if self.explorer.complete else set()

    def again(self, approach: Approach, worse: Callable[["_Run"], bool]) -> "_Run":
        retry = _Run(self.scenario, self.witness, approach, self.explorer.by_effects, self.game.supposed)
        # A retry that a survey stopped early could look better than it is, and displace an answer.
        retry.explorer.explore(lambda: worse(retry), sampling=not self.explorer.complete)
        return retry


def run(
    scenario: Scenario,
    witness: Witness | None = None,
    working: Working | None = None,
    by_effects: bool = False,
    supposed: frozenset[Node] = frozenset(),
) -> Result:
    """Raises `InputError` for a scenario that makes no sense, and `NoAnswer` where there can be no ruling.

    With `by_effects`, runs that end alike are different outcomes if their effects chose or damaged differently.
    For `supposed`, see `Game.supposed`.
    """
    with reader.in_file(scenario.about.file), guarded():
        first = _Run(scenario, witness, Approach(), by_effects, supposed)
        first.explorer.working = working or first.explorer.working
        first.explorer.explore()
        paid = _pay_for_illegal_steps(retrying.pay(retrying.read_loosely(first)))
        return _result(scenario, retrying.refuse_declines(paid))


def _pay_for_illegal_steps(best: _Run) -> _Run:
    """A step marked illegal for its cost is not so if the runes could have been spent so as to pay it."""
    doubtful = best.watcher.unpaid_steps - best.watcher.allowed_steps
    worth_trying = doubtful and best.game.recycled_for_power and best.explorer.complete

    def shorter(retry: _Run) -> bool:
        return retry.shortfall > best.shortfall

    for approach in retrying.other_payments(best) if worth_trying else ():
        retry = best.again(approach, shorter)
        if not shorter(retry) and retry.explorer.complete and doubtful & retry.watcher.allowed_steps:
            return retry
    return best


def _result(scenario: Scenario, run: _Run) -> Result:
    explorer = run.explorer
    for index, error in explorer.driver.misplaced.items():
        if index not in explorer.driver.placed and explorer.complete:
            raise error
    diagram, start = Diagram(explorer.root), Start(run.game, run.start)

    @cache
    def ways() -> dict[int, list[tuple[str, ...]]]:
        found: dict[int, list[tuple[str, ...]]] = {}
        for outcome, choices in islice(diagram.ways(), _WAYS):
            found.setdefault(outcome, []).append(choices)
        return found

    def outcome(number: int) -> Outcome:
        ending = explorer.endings[number]
        choices = [text for fork, text in ending.taken if fork in diagram.matters or not explorer.complete]
        return Outcome(start, ending, choices, lambda: ways().get(number, []))

    outcomes = [outcome(number) for number in range(len(explorer.endings))]
    return Result(
        scenario=scenario,
        verdict=_verdict(outcomes) if explorer.complete else "depends",
        outcomes=outcomes,
        assumed=_assumed(list(explorer.assumed)),
        questions=diagram.questions() if explorer.complete else list(explorer.open_questions),
        problems=run.watcher.problems() if explorer.complete else [],
        warnings=_warnings(scenario, run, stopped=any(each.illegal for each in outcomes)),
        complete=explorer.complete,
        start=run.start,
    )


def _verdict(outcomes: list[Outcome]) -> str:
    if outcomes and all(each.illegal for each in outcomes):
        return "illegal"
    return "resolved" if len(outcomes) == 1 else "depends"


def _assumed(notes: list[str]) -> list[str]:
    ending = " can pay any cost"
    payers = [note.removesuffix(ending) for note in notes if note.endswith(ending)]
    return [note for note in notes if not note.endswith(ending)] + [listing(payers) + ending] * bool(payers)


def _warnings(scenario: Scenario, run: _Run, stopped: bool) -> list[Problem]:
    if not run.explorer.complete:
        return [
            Problem(
                f"there are more than {limits.RUNS:,} ways for this to go; state some of the open decisions",
                scenario.about.line,
            )
        ]
    if stopped:
        return []
    unused = [scenario.choices[index] for index in sorted(run.unheeded)]
    warnings = [Problem(f'the choice "{choice.text}" was never used', choice.line) for choice in unused]
    modes = sorted((line, text) for line, text in run.explorer.left_over or () if text.lower().startswith("mode"))
    places = sorted(
        (line, text)
        for line, text in run.explorer.left_over or ()
        if "base" not in text.lower() and (line, text) not in modes
    )
    return warnings + [Problem(f'"{text}" in this step was never used', line) for line, text in modes + places]
