"""`judge run`."""

from typing import Annotated

import typer

from judge.cli.running import Format, answer


def run(
    file: Annotated[
        str, typer.Argument(metavar="FILE|ID", help="A scenario file, - for standard input, or an id such as RJ-064.")
    ],
    format: Annotated[Format, typer.Option(case_sensitive=False, help="How to write the answer.")] = Format.TEXT,
    as_json: Annotated[bool, typer.Option("--json", help="Short for --format json.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show routine passes, and every outcome.")] = False,
    board: Annotated[bool, typer.Option("--board", help="Picture the table before and after.")] = False,
    rules_only: Annotated[
        bool, typer.Option("--rules-only", help="List the rules that bear on it, and keep the outcome back.")
    ] = False,
) -> None:
    """Run a scenario or a published ruling, and print the outcome with a trace that cites its rules."""
    answer(file, Format.JSON if as_json else format, verbose, board, rules_only)
