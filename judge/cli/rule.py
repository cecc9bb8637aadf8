"""`judge rule`, `judge rules import` and `judge rules diff`."""

from __future__ import annotations

import json
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.rulebook import EDITION
from judge.rulebook.errors import RulebookError

if TYPE_CHECKING:
    from judge.rulebook.fixtures import Fixture

rules_app = typer.Typer(help="Import the official rulebook, or compare two editions.", no_args_is_help=True)

_AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
_Rulebook = Annotated[Path, typer.Argument(metavar="FILE", help="The Core Rules, as a PDF or as text.")]


def rule(
    query: Annotated[list[str], typer.Argument(metavar="NUMBER|WORD", help="Such as 359.3.e, deflect or recall.")],
    edition: Annotated[str, typer.Option(help="The edition that the number comes from.")] = EDITION,
    as_json: _AsJson = False,
) -> None:
    """Show a rule, its sub-rules, related rules and the fixtures that show it."""
    from judge.rulebook import answers, book, display, lookup

    with _exit_on_bad_input():
        found = lookup.find(" ".join(query), book.load(), edition.removeprefix("v"))
        answer = answers.about_rule(found, book.load(), _fixtures() if found.rule else [])
    for fixture in answer["fixtures"]:
        fixture["run"] = shlex.join(["judge", "run", fixture["id"]])
    typer.echo(json.dumps(answer, indent=2) if as_json else display.rule_text(answer))
    if not (found.rule or found.matches):
        raise typer.Exit(1)


@rules_app.command("import")
def import_rules(file: _Rulebook) -> None:
    """Keep the official wording on this computer, to be shown in place of ours."""
    from judge.rulebook import importing

    with _exit_on_bad_input():
        done = importing.import_file(file)
    typer.echo(f"Imported Core Rules {done.edition}: {done.rules} rules, into {done.path}")
    if done.edition != EDITION:
        typer.echo(f"judge follows edition {EDITION}. Footnotes quote this import for the {done.in_force} rules")
        typer.echo("that both editions word alike.")
    if not done.known:
        typer.echo("This edition is new to judge: `judge rules diff FILE` lists what differs.")


@rules_app.command("diff")
def diff_rules(
    file: _Rulebook,
    against: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The older edition. By default, the one that judge follows.")
    ] = None,
    as_json: _AsJson = False,
) -> None:
    """List what moved, changed, came and went, and which of our rules and fixtures rest on it."""
    from judge.rulebook import answers, book, diff, display

    with _exit_on_bad_input():
        answer = answers.about_diff(diff.of_file(file, against), book.load(), _fixtures())
    typer.echo(json.dumps(answer, indent=2) if as_json else display.diff_text(answer))


def _fixtures() -> Sequence[Fixture]:
    from judge import corpus

    return corpus.index()


@contextmanager
def _exit_on_bad_input() -> Iterator[None]:
    try:
        yield
    except RulebookError as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from error
