"""`judge rule`, `judge rules import` and `judge rules diff`."""

from __future__ import annotations

import json
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import output
from judge.rulebook import EDITION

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

    with output.reporting_errors():
        found = lookup.find(" ".join(query), book.load(), edition.removeprefix("v"))
        answer = answers.about_rule(found, book.load(), _fixtures() if found.rule else [])
    for fixture in answer["fixtures"]:
        fixture["run"] = shlex.join(["judge", "run", fixture["id"]])
    output.show(json.dumps(answer, indent=2) if as_json else display.rule_text(answer))
    if not (found.rule or found.matches):
        raise typer.Exit(output.FAILED)


@rules_app.command("import")
def import_rules(file: _Rulebook) -> None:
    """Keep the official wording on this computer, to be shown in place of ours."""
    from judge.rulebook import importing

    with output.reporting_errors():
        done = importing.import_file(file)
    output.show(f"Imported Core Rules {done.edition}: {done.rules} rules, into {done.path}")
    if done.edition != EDITION:
        output.show(f"judge follows edition {EDITION}. Footnotes quote this import for the {done.in_force} rules")
        output.show("that both editions word alike.")
    if not done.known:
        output.show("This edition is new to judge: `judge rules diff FILE` lists what differs.")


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

    with output.reporting_errors():
        answer = answers.about_diff(diff.of_file(file, against), book.load(), _fixtures())
    output.show(json.dumps(answer, indent=2) if as_json else display.diff_text(answer))


def _fixtures() -> Sequence[Fixture]:
    from judge import corpus

    return corpus.index()
