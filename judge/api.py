"""The public Python API. Its types mirror the commands' JSON, and fields are only ever added."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, cast

from judge import bundled
from judge.report import data
from judge.scenario import checking, reader, runner
from judge.scenario.errors import InputError, NoAnswer, guarded  # noqa: F401
from judge.scenario.model import Scenario
from judge.scenario.result import Result

_Status = Literal["pass", "fail", "error"]


@dataclass(frozen=True, kw_only=True)
class TraceLine:
    n: int
    text: str
    rules: tuple[str, ...]
    because: tuple[int, ...]
    """The `n` of each line that led to this one."""
    routine: bool
    """A pass or the like, which reports fold away."""


@dataclass(frozen=True, kw_only=True)
class Outcome:
    choices: tuple[str, ...]
    """The open decisions that lead here, as lines for `choices`."""
    summary: tuple[str, ...]
    illegal: bool
    trace: tuple[TraceLine, ...]


@dataclass(frozen=True, kw_only=True)
class Decision:
    """An open decision that makes a difference."""

    player: str
    question: str


@dataclass(frozen=True, kw_only=True)
class RunResult:
    title: str
    rules: str
    """The edition of the Core Rules that is cited."""
    verdict: Literal["resolved", "depends", "illegal"]
    complete: bool
    """False if there were too many runs to follow them all."""
    status: Literal["current", "superseded", "mistaken", "unsettled"]
    readings: tuple[str, ...]
    """Where the rules leave the point open, the ways to read them."""
    decisions: tuple[Decision, ...]
    assumed: tuple[str, ...]
    outcomes: tuple[Outcome, ...]
    warnings: tuple[str, ...]
    failures: tuple[str, ...]
    """The scenario's own expectations that did not hold."""


@dataclass(frozen=True, kw_only=True)
class Answer:
    kind: Literal["ran", "ruling", "rule", "clarify", "unknown"]
    verdict: Literal["yes", "no", "depends"] | None
    """None unless the question's own story was run."""
    answer: str
    cards: tuple[str, ...]
    rules: tuple[str, ...]
    """Rule numbers, best first."""
    scenario: str | None
    """The story as a scenario's text, if it was run."""
    run: RunResult | None


@dataclass(frozen=True, kw_only=True)
class CheckResult:
    file: str
    line: int
    title: str
    status: _Status
    message: str


def run(scenario: str | os.PathLike[str]) -> RunResult:
    """Run one scenario, given as YAML text or as the `Path` of a file.

    Raises `InputError` if it can't be read, and `NoAnswer` if there can be no ruling. An illegal step is a verdict.
    """
    with guarded():
        first, *others = _read(scenario)
        if others:
            about = others[0].about
            raise InputError("a second scenario starts here", about.line, "Use `judge.run_all`.", about.file)
        return _public(runner.run(first))


def run_all(scenarios: str | os.PathLike[str]) -> tuple[RunResult, ...]:
    """As `run`, for text or a file that holds any number of scenarios."""
    with guarded():
        return tuple(_public(runner.run(scenario)) for scenario in _read(scenarios))


def ask(question: str) -> Answer:
    """Answer a question in plain words. Raises as `run` does."""
    from judge import asking

    with guarded():
        found = asking.answer(question)
        return Answer(
            kind=found.kind,
            verdict=found.verdict,
            answer=found.answer,
            cards=tuple(found.cards),
            rules=tuple(found.rules),
            scenario=found.scenario or None,
            run=_public(found.result) if found.result else None,
        )


def check(*paths: str | os.PathLike[str]) -> tuple[CheckResult, ...]:
    """Hold the fixtures in these files and folders, or else the bundled ones, to their expectations.

    What can't be read or run is a result with the status "error". Raises `InputError` if there is nothing to check.
    """
    places = [Path(path) for path in paths] or bundled.FOLDERS
    with guarded():
        checks = [each for file in dict.fromkeys(checking.fixture_files(places)) for each in checking.check_file(file)]
    if not checks:
        raise InputError("there are no .yaml files there to check", hint="Check the path.")
    return tuple(
        CheckResult(file=c.file, line=c.line, title=c.title, status=cast(_Status, c.status), message=c.message)
        for c in checks
        if c.status != "note"
    )


def _read(source: str | os.PathLike[str]) -> list[Scenario]:
    if not isinstance(source, str):
        return reader.read_file(Path(source))
    if "\n" not in source and source.lower().endswith((".yaml", ".yml")):
        raise InputError("a string is taken as a scenario's text", hint="For a file, pass a `pathlib.Path`.")
    return reader.read_text(source)


def _public(result: Result) -> RunResult:
    found = data.as_data(result)
    outcomes = tuple(
        Outcome(
            choices=tuple(outcome["choices"]),
            summary=tuple(outcome["summary"]),
            illegal=outcome["illegal"],
            trace=tuple(
                TraceLine(
                    n=line["n"],
                    text=line["text"],
                    rules=tuple(line["rules"]),
                    because=tuple(line["because"]),
                    routine=line["routine"],
                )
                for line in outcome["trace"]
            ),
        )
        for outcome in found["outcomes"]
    )
    return RunResult(
        title=found["title"],
        rules=found["rules"],
        verdict=found["verdict"],
        complete=found["complete"],
        status=found["status"],
        readings=tuple(found["readings"]),
        decisions=tuple(Decision(player=each["player"], question=each["question"]) for each in found["decisions"]),
        assumed=tuple(found["assumed"]),
        outcomes=outcomes,
        warnings=tuple(found["warnings"]),
        failures=tuple(found["failures"]),
    )
