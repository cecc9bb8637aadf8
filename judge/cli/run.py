"""`judge run` and `judge new`."""

from enum import StrEnum
from typing import Annotated

import typer

from judge.cli import output


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"


def run(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A scenario file, or - for standard input.")],
    format: Annotated[Format, typer.Option(case_sensitive=False, help="How to write the answer.")] = Format.TEXT,
    as_json: Annotated[bool, typer.Option("--json", help="Short for --format json.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show routine passes, and every outcome.")] = False,
    board: Annotated[bool, typer.Option("--board", help="Picture the table before and after.")] = False,
) -> None:
    """Run a scenario, and print the outcome with a trace that cites its rules."""
    from judge.report import data, markdown, text
    from judge.scenario import runner

    failed = False
    with output.reporting_errors():
        for index, scenario in enumerate(output.scenarios_in(file)):
            result = runner.run(scenario)
            failed |= bool(result.problems)
            if as_json or format is Format.JSON:
                output.show_json(data.as_data(result))
            else:
                render = markdown.render if format is Format.MARKDOWN else text.render
                output.show("\n\n" * bool(index) + render(result, verbose, board))
    if failed:
        raise typer.Exit(output.FAILED)


def new() -> None:
    """Print a commented starter scenario."""
    from importlib.resources import files

    output.show(files("judge.cli").joinpath("starter.yaml").read_text("utf-8").rstrip())
