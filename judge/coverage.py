"""Which sections of the rulebook the fixtures prove, and which citable rules none of them cites."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from judge import bundled, rulebook
from judge.rulebook import book
from judge.rulebook.keys import Rule
from judge.scenario import checking, reader
from judge.scenario.errors import InputError
from judge.scenario.result import Result


class Status(StrEnum):
    PROVED = "proved by a fixture"
    IMPLEMENTED = "implemented only"
    NOTHING_TO_RUN = "nothing to run"
    MISSING = "not implemented"


class Evidence(NamedTuple):
    """What one passing fixture shows."""

    cites: frozenset[str]
    """The keys in its traces, refusals included."""
    illustrates: str = ""
    """The number in its `rule` key."""


class Section(NamedTuple):
    number: str
    title: str
    status: Status
    fixtures: int
    reason: str = ""


class Coverage(NamedTuple):
    sections: list[Section]
    passing: int
    failing: int
    """Fixtures that fail or can't be read. They prove nothing."""
    citable: int
    uncited: list[str]
    """The keys that the engine can cite and no passing fixture does."""

    @property
    def counts(self) -> dict[Status, int]:
        tally = Counter(section.status for section in self.sections)
        return {status: tally[status] for status in Status}


def evidence_of(result: Result) -> Evidence:
    about = result.scenario.about
    keys = frozenset(str(key) for outcome in result.outcomes for line in outcome.trace for key in line.keys)
    number = rulebook.current_number(about.rule, about.edition or rulebook.EDITION) if about.rule else None
    return Evidence(keys, number or "")


def gather(paths: Iterable[Path] = bundled.FOLDERS) -> Iterator[Evidence | None]:
    """Run the fixtures: the evidence of each, or None where one doesn't pass. Notes have no board, and are left out."""
    for file in checking.fixture_files(path for path in paths if path.exists()):
        try:
            scenarios = reader.read_file(file)
        except InputError:
            yield None
            continue
        for check, result in map(checking.check_scenario, scenarios):
            if check.status != "note":
                yield evidence_of(result) if result and check.status == "pass" else None


def measure(fixtures: Iterable[Evidence | None]) -> Coverage:
    rules, every = book.load(), list(fixtures)
    passing = [evidence for evidence in every if evidence]
    proofs = Counter(section for evidence in passing for section in _sections_shown(rules, evidence))
    implemented = {rules.by_key[key].section for key in Rule}

    def row(section: book.Rule) -> Section:
        if proofs[section.key]:
            return Section(section.number, section.title or "", Status.PROVED, proofs[section.key])
        if section.nothing_to_run:
            return Section(section.number, section.title or "", Status.NOTHING_TO_RUN, 0, section.nothing_to_run)
        status = Status.IMPLEMENTED if section.key in implemented else Status.MISSING
        return Section(section.number, section.title or "", status, 0)

    cited = {key for evidence in passing for key in evidence.cites}
    uncited = [key.value for key in Rule if key not in cited]
    return Coverage([row(each) for each in rules.sections], len(passing), len(every) - len(passing), len(Rule), uncited)


def _sections_shown(rules: book.Book, evidence: Evidence) -> set[str]:
    illustrated = [rules.nearest(evidence.illustrates)] if evidence.illustrates else []
    return {rule.section for rule in [*illustrated, *(rules.by_key[key] for key in evidence.cites)]}
