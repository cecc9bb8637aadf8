"""Running a scenario."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from judge.engine.decisions import Shortage
from judge.engine.state import State
from judge.engine.text import listing
from judge.scenario import limits, reader, table
from judge.scenario.errors import InputError, guarded
from judge.scenario.expecting import Watcher
from judge.scenario.explore import Explorer
from judge.scenario.forks import Diagram
from judge.scenario.model import Says, Scenario
from judge.scenario.result import Outcome, Problem, Result

_WAYS = 20_000

Witness = Callable[[State, int], None]
"""Is shown the state as each trace line is written, with the number of outcomes found so far."""


class _Run(NamedTuple):
    explorer: Explorer
    watcher: Watcher
    start: State

    @property
    def shortages(self) -> int:
        return sum(isinstance(ending.refusal, Shortage) for ending in self.explorer.endings)

    @property
    def unheeded(self) -> set[int]:
        script = self.explorer.script
        return set(range(len(script.choices))) - script.heeded


def run(scenario: Scenario, witness: Witness | None = None) -> Result:
    """Raises `InputError` for a scenario that makes no sense, and `NoAnswer` where there can be no ruling."""
    with reader.in_file(scenario.about.file), guarded():
        return _result(scenario, _best_run(scenario, witness))


def _run_once(
    scenario: Scenario, witness: Witness | None, loose: set[int], recycle_first: str = "", float_energy: bool = False
) -> _Run:
    if scenario.position is None:
        raise InputError("this is a note, with no board to run", scenario.about.line, scenario.about.note)
    game = table.lay_out(scenario.position)
    game.recycle_first, game.float_energy = recycle_first, float_energy
    start, watcher = game.state.copy(), Watcher(game, scenario)
    explorer = Explorer(game, scenario, watcher.observe, watcher.cites())
    explorer.script.loose = loose
    if witness:
        game.witness = lambda state: witness(state, len(explorer.endings))
    explorer.explore()
    return _Run(explorer, watcher, start)


def payment_plans(scenario: Scenario) -> Iterator[tuple[str, bool]]:
    """The other ways to spend runes: the domain to recycle first, and whether to exhaust runes for spare Energy."""
    assert scenario.position
    domains = sorted({face.domains[0] for side in scenario.position.sides for face, _ in side.runes})
    for float_energy in (False, True):
        yield from ((domain, float_energy) for domain in [""] * float_energy + domains * (len(domains) > 1))


def _best_run(scenario: Scenario, witness: Witness | None) -> _Run:
    best = _run_once(scenario, witness, set())
    # Players say "target" for a pick and "pick" for a target. A line that nothing used is tried as the other.
    loose = {index for index in best.unheeded if scenario.choices[index].says in (Says.TARGETS, Says.PICKS)}
    if loose and len((retry := _run_once(scenario, witness, loose)).unheeded) < len(best.unheeded):
        best = retry
    else:
        loose = set()
    # Which runes paid for one thing matters only if something later can't be paid for.
    for plan in payment_plans(scenario) if best.shortages else ():
        if (retry := _run_once(scenario, witness, loose, *plan)).shortages < best.shortages:
            best = retry
        if not best.shortages:
            break
    # Nor does a cost go unpaid if recycling another domain earlier would have left enough for it.
    for domain, floats in payment_plans(scenario) if best.explorer.game.unpaid and not best.shortages else ():
        retry = best if floats else _run_once(scenario, witness, loose, domain)
        if not retry.shortages and retry.explorer.game.unpaid < best.explorer.game.unpaid:
            best = retry
    return best


def _result(scenario: Scenario, run: _Run) -> Result:
    explorer = run.explorer
    for index, error in explorer.driver.misplaced.items():
        if index not in explorer.driver.placed:
            raise error
    diagram = Diagram(explorer.root)

    @cache
    def ways() -> dict[int, list[tuple[str, ...]]]:
        found: dict[int, list[tuple[str, ...]]] = {}
        for outcome, choices in islice(diagram.ways(), _WAYS):
            found.setdefault(outcome, []).append(choices)
        return found

    def outcome(number: int) -> Outcome:
        ending = explorer.endings[number]
        choices = [text for fork, text in ending.taken if fork in diagram.matters or not explorer.complete]
        return Outcome(explorer.game, run.start, ending, choices, lambda: ways().get(number, []))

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
