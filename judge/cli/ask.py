"""`judge ask`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import output

if TYPE_CHECKING:
    from judge.asking import Answer


def ask(
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="The question, in plain words.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the scenario that was run to a new file.")
    ] = None,
    table: Annotated[bool, typer.Option("--table", help="Open the scenario that was run in `judge table`.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show routine passes, and every outcome.")] = False,
) -> None:
    """Answer a question in plain words: run its story, or find the closest rulings and rules."""
    if table and as_json:
        output.fail("--table is a conversation, so it can't be printed as JSON. Use one or the other.")
    answer = _converse(" ".join(question), as_json, verbose)
    if (save or table) and not answer.scenario:
        output.fail(
            "No story was run, so there is no scenario. `judge new` prints one to start from.", output.NO_ANSWER
        )
    if save:
        _save(answer.scenario, save)
    if table:
        _open_table(answer.scenario)


def answer_plainly(arguments: list[str]) -> bool:
    """Answers a question with no option but `--json`, which saves setting the command line up. False for any other."""
    words = [each for each in arguments if each != "--json"]
    if not words or any(word.startswith("-") for word in words):
        return False
    _converse(" ".join(words), "--json" in arguments, verbose=False)
    return True


def _converse(question: str, as_json: bool, verbose: bool) -> "Answer":
    from judge import asking

    with output.reporting_errors():
        answer = asking.answer(question)
        if as_json:
            output.show_json(answer.as_data())
            return answer
        from judge.asking import display

        output.show(display.render(answer, verbose))
        while answer.choices and sys.stdin.isatty() and sys.stdout.isatty():
            answer = asking.answer(_chosen(answer))
            output.show("\n" + display.render(answer, verbose))
    return answer


def _chosen(answer: "Answer") -> str:
    numbered = {str(n): choice.question for n, choice in enumerate(answer.choices, 1)}
    try:
        while (reply := input("\nNumber: ").strip()) not in numbered:
            output.show(f"Type a number from 1 to {len(numbered)}.")
    except EOFError:
        output.fail("\nNo card was chosen.", output.NO_ANSWER)
    return numbered[reply]


def _save(scenario: str, path: Path) -> None:
    from judge.rulebook.files import write_atomically

    if os.path.lexists(path):
        output.fail(f"{path} already exists. Give another name, or delete it first.")
    if not os.path.isdir(path.parent):
        output.fail(f"Cannot write {path}: there is no folder {path.parent}.")
    try:
        write_atomically(path, scenario)
    except OSError as error:
        output.fail(f"Cannot write {path}: {error.strerror}.")


def _open_table(scenario: str) -> None:
    from tempfile import TemporaryDirectory

    from judge.cli.table import table

    with TemporaryDirectory() as folder:
        path = Path(folder, "question.yaml")
        path.write_text(scenario, "utf-8")
        output.show("")
        table(str(path))
