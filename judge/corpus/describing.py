"""Making entries: reading fixtures, running them, and seeing which rules set each apart."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from judge import bundled, rulebook
from judge.corpus import related
from judge.corpus.entry import Credit, Entry
from judge.corpus.loading import default_id
from judge.rulebook import numbering
from judge.scenario import checking, reader, runner
from judge.scenario.model import Scenario
from judge.scenario.result import Result

_RAREST = 4
_DISTINCTIVE = 0.05
"""The largest share of the fixtures that may cite a rule, if it is to set one of them apart."""
# An entry such as RJ-064 and a collector number such as OGN-213 are not rules.
_RULE_IN_PROSE = re.compile(rf"(?<![\w.-]){numbering.NUMBER}(?![\w-])")


def cited(result: Result) -> tuple[str, ...]:
    numbers = {n for outcome in result.outcomes for line in outcome.trace if not line.routine for n in line.rules}
    return tuple(sorted(numbers, key=numbering.order))


def _named(scenario: Scenario) -> tuple[str, ...]:
    """The rules that a fixture says it is about."""
    about = scenario.about
    prose = _RULE_IN_PROSE.findall(about.reason if scenario.position else f"{about.reason} {about.answer}")
    numbers = [
        about.rule,
        *(rulebook.current_number(number, about.edition) for number in prose),
        *(str(fact.value) for claim in scenario.expect.always for fact in claim.facts if fact.name == "cites"),
    ]
    return tuple(dict.fromkeys(filter(None, numbers)))


def describe(scenario: Scenario, position: int = 0, result: Result | None = None) -> Entry:
    """Without a result, it has only the rules that it names itself."""
    about, file = scenario.about, Path(scenario.about.file).absolute()
    shipped = any(file.is_relative_to(folder) for folder in bundled.FOLDERS)
    return Entry(
        id=about.id or default_id(file.stem, position),
        title=about.title,
        question=about.question,
        answer=about.answer,
        path=(file.relative_to(bundled.RULES.parent) if shipped else file).as_posix(),
        line=about.line,
        cards=tuple(sorted({face.name for face in scenario.cards})),
        rules=cited(result) if result else (),
        deciding=_named(scenario),
        sources=tuple(Credit(*source) for source in about.sources),
        status=about.status,
        reason=about.reason,
        note="" if scenario.position else about.note,
    )


def related_to(result: Result) -> list[Entry]:
    entry = describe(result.scenario, result=result)
    return related.to_run(entry.cards, entry.rules, result.scenario.about.id)


def bundled_scenarios() -> Iterator[tuple[Scenario, int]]:
    """Each with its position in its file."""
    for file in checking.fixture_files(bundled.FOLDERS):
        yield from ((scenario, position) for position, scenario in enumerate(reader.read_file(file)))


def with_deciding(entries: list[Entry]) -> list[Entry]:
    counts = Counter(number for entry in entries for number in entry.rules)

    def deciding(entry: Entry) -> tuple[str, ...]:
        rarest = sorted(entry.rules, key=counts.__getitem__)[:_RAREST]
        distinctive = [number for number in rarest if counts[number] <= _DISTINCTIVE * len(entries)] or rarest[:1]
        return tuple(dict.fromkeys([*entry.deciding, *distinctive]))

    return [entry._replace(deciding=deciding(entry)) for entry in entries]


def build() -> list[Entry]:
    """Runs every bundled fixture."""
    return with_deciding(
        [describe(each, place, runner.run(each) if each.position else None) for each, place in bundled_scenarios()]
    )
