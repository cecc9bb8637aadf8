"""Checking fixtures: does each scenario still come out as it says?"""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from judge.scenario import reader, runner
from judge.scenario.errors import InputError, NoAnswer, guarded
from judge.scenario.model import Scenario
from judge.scenario.result import Problem, Result
from judge.scenario.tree import Value


class Check(NamedTuple):
    file: str
    title: str
    status: str
    """pass, fail or error; or note, for a ruling that no board can show."""
    message: str = ""
    line: int = 0


def asserts_something(scenario: Scenario) -> bool:
    return bool(scenario.expect or scenario.published or any(step.illegal or step.check for step in scenario.steps))


def failures(result: Result) -> list[Problem]:
    stopped = [
        Problem(outcome.summary[0], outcome.line, tuple(line for line in outcome.trace[:-1] if not line.routine)[-6:])
        for outcome in result.outcomes
        if outcome.illegal
    ]
    empty = Problem(
        "the scenario asserts nothing: add `expect`, a `check` or an `illegal` step", result.scenario.about.line
    )
    return stopped + result.problems + result.warnings + [empty] * (not asserts_something(result.scenario))


def _message(problems: list[Problem]) -> str:
    lines, shown = [], set[int]()
    for problem in problems:
        lines.append(f"line {problem.line}: {problem.text}" if problem.line else problem.text)
        lines += [
            f"  {line.n:>3}  {line.text}  [{', '.join(line.rules)}]" for line in problem.trace if line.n not in shown
        ]
        shown |= {line.n for line in problem.trace}
    return "\n".join(lines)


def check_scenario(scenario: Scenario) -> tuple[Check, Result | None]:
    about = scenario.about
    check = Check(about.file, about.title or about.id, "pass", line=about.line)
    if scenario.position is None:
        return check._replace(status="note", message=about.note), None
    try:
        with guarded():
            result = runner.run(scenario)
            problems = failures(result)
    except (InputError, NoAnswer) as error:
        return check._replace(status="error", message=str(error)), None
    if not result.complete:
        questions = "; ".join(f"{player}: {question}" for player, question in result.questions)
        return check._replace(status="error", message=f"{result.warnings[0].text} ({questions})"), result
    return (check._replace(status="fail", message=_message(problems)) if problems else check), result


def title_of(document: Value) -> str:
    """Whatever title a document has, even one that can't be read as a scenario."""
    pairs = document.pairs("a scenario") if document.is_mapping else []
    return next((v.text() for key, v in pairs if key.text().lower() == "title" and isinstance(v.content, str)), "")


def check_document(document: Value, file: str) -> Check:
    try:
        return check_scenario(reader.read_document(document, file))[0]
    except InputError as error:
        return Check(file, title_of(document), "error", str(error), document.line)


def check_file(path: Path) -> list[Check]:
    try:
        return [check_document(document, str(path)) for document in reader.file_documents(path)]
    except InputError as error:
        return [Check(str(path), "", "error", str(error), error.line)]


def fixture_files(paths: Iterable[Path]) -> Iterator[Path]:
    """The YAML files at or under these paths, without the files that hold the rules' statements."""
    for path in paths:
        if not os.path.isdir(path):
            yield path
            continue
        for file in sorted(each for each in path.rglob("*") if each.suffix.lower() in (".yaml", ".yml")):
            hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            if not hidden and file.is_file() and not holds_statements(file):
                yield file


def holds_statements(file: Path) -> bool:
    try:
        with file.open("rb") as opened:
            return any(line.startswith(b"topic:") for line in opened.read(600).splitlines())
    except OSError:
        return False
