"""Running a scenario."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from judge.engine.state import State
from judge.engine.text import listing
from judge.scenario import limits, reader, table
from judge.scenario.errors import InputError, guarded
from judge.scenario.expecting import Watcher
from judge.scenario.explore import Explorer
from judge.scenario.forks import Diagram
from judge.scenario.model import Says, Scenario
from judge.scenario.result import Outcome, Problem, Result
from judge.scenario.summary import Start

_WAYS = 20_000

Witness = Callable[[State, int], None]
"""Is shown the state as each trace line is written, with the number of outcomes found so far."""


class _Approach(NamedTuple):
    """How a scenario is taken, where a first run shows that another way is called for."""

    loose: frozenset[int] = frozenset()
    binding: frozenset[int] = frozenset()
    plan: tuple[str, bool] = ("", False)


class _Run:
    def __init__(self, scenario: Scenario, witness: Witness | None, approach: _Approach) -> None:
        if scenario.position is None:
            raise InputError("this is a note, with no board to run", scenario.about.line, scenario.about.note)
        self.scenario, self.witness, self.approach = scenario, witness, approach
        self.game = game = table.lay_out(scenario.position)
        game.recycle_first, game.float_energy = approach.plan
        self.start, self.watcher = game.state.copy(), Watcher(game, scenario)
        self.explorer = explorer = Explorer(game, scenario, self.watcher.observe, self.watcher.cites())
        explorer.script.loose, explorer.script.binding = approach.loose, approach.binding
        if witness:
            game.witness = lambda state: witness(state, len(explorer.endings))

    @property
    def shortages(self) -> int:
        return self.explorer.shortages

    @property
    def unheeded(self) -> set[int]:
        script = self.explorer.script
        return set(range(len(script.choices))) - script.heeded

    def again(self, approach: _Approach, worse: Callable[["_Run"], bool] = lambda _: False) -> "_Run | None":
        """A run taken another way, unless it proves `worse`: something that, once so, stays so."""
        retry = _Run(self.scenario, self.witness, approach)
        retry.explorer.explore(lambda: worse(retry))
        return None if worse(retry) else retry


def run(scenario: Scenario, witness: Witness | None = None) -> Result:
    """Raises `InputError` for a scenario that makes no sense, and `NoAnswer` where there can be no ruling."""
    with reader.in_file(scenario.about.file), guarded():
        best = _Run(scenario, witness, _Approach())
        best.explorer.explore()
        for improved in (_read_loosely, _pay_for_steps, _pay_other_costs, _pay_for_illegal_steps, _refuse_declines):
            best = improved(best)
        return _result(scenario, best)


def payment_plans(scenario: Scenario) -> Iterator[tuple[str, bool]]:
    """The other ways to spend runes: the domain to recycle first, and whether to exhaust runes for spare Energy."""
    assert scenario.position
    domains = sorted({face.domains[0] for side in scenario.position.sides for face, _ in side.runes})
    for float_energy in (False, True):
        yield from ((domain, float_energy) for domain in [""] * float_energy + domains * (len(domains) > 1))


def _read_loosely(best: _Run) -> _Run:
    """Players say "target" for a pick and "pick" for a target. A line that nothing used is tried as the other."""
    loose = frozenset(n for n in best.unheeded if best.scenario.choices[n].says in (Says.TARGETS, Says.PICKS))
    retry = best.again(best.approach._replace(loose=loose)) if loose else None
    return retry if retry and len(retry.unheeded) < len(best.unheeded) else best


def _pay_for_steps(best: _Run) -> _Run:
    """Which runes paid for one thing matters only if something later can't be paid for."""
    for plan in payment_plans(best.scenario) if best.shortages else ():
        best = best.again(best.approach._replace(plan=plan), partial(_as_short, best)) or best
        if not best.shortages:
            break
    return best


def _as_short(best: _Run, retry: _Run) -> bool:
    return retry.shortages >= best.shortages


def _pay_other_costs(best: _Run) -> _Run:
    """Nor does a cost go unpaid if recycling another domain earlier would have left enough for it."""
    for domain, floats in payment_plans(best.scenario) if best.game.unpaid and not best.shortages else ():
        if best.game.unpaid and not floats:
            best = best.again(best.approach._replace(plan=(domain, False)), partial(_pays_no_more, best)) or best
    return best


def _pays_no_more(best: _Run, retry: _Run) -> bool:
    return bool(retry.shortages) or not retry.game.unpaid < best.game.unpaid


def _pay_for_illegal_steps(best: _Run) -> _Run:
    """Nor is a step illegal for its cost if the runes could have been spent so as to pay it."""
    doubtful = best.watcher.unpaid_steps - best.watcher.allowed_steps
    worth_trying = doubtful and best.game.recycled_for_power and best.explorer.complete
    for plan in payment_plans(best.scenario) if worth_trying else ():
        retry = best.again(best.approach._replace(plan=plan), lambda run: run.shortages > best.shortages)
        if retry and retry.explorer.complete and doubtful & retry.watcher.allowed_steps:
            return retry
    return best


def _refuse_declines(best: _Run) -> _Run:
    """A `declines` that answered nothing was meant for what its source did unasked."""
    binding = frozenset(best.unheeded & best.explorer.script.futile)
    retry = best.again(best.approach._replace(binding=binding)) if binding and best.explorer.complete else None
    return retry or best


def _result(scenario: Scenario, run: _Run) -> Result:
    explorer = run.explorer
    for index, error in explorer.driver.misplaced.items():
        if index not in explorer.driver.placed:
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
