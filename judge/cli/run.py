"""`judge run`."""

import io
import os
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import output

if TYPE_CHECKING:
    from judge.cli.leaflet import Leaflet
    from judge.scenario.model import Scenario
    from judge.scenario.result import Result


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"
    HTML = "html"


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
    from judge.scenario import runner

    format = Format.JSON if as_json else format
    if format is Format.HTML and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # The page says that it is, whatever the console's encoding.
    failed = False
    with output.reporting_errors():
        for index, scenario in enumerate(scenarios_named(file)):
            if scenario.position is None:
                answer = _written(_note(scenario, index, rules_only), format)
            elif rules_only:
                answer = _written(_bearing(runner.run(scenario)), format)
            else:
                result = runner.run(scenario)
                failed |= bool(result.problems)
                answer = _report(result, format, verbose, board)
            output.show("\n\n" * (index > 0 and format is not Format.JSON) + answer)
    if failed:
        raise typer.Exit(output.FAILED)


def scenarios_named(name: str) -> "list[Scenario]":
    """Those of a file, or else the bundled fixtures with this id."""
    if name == "-" or os.path.exists(name):
        return output.scenarios_in(name)
    from judge.corpus import loading

    return loading.by_id(name)


def _report(result: "Result", format: Format, verbose: bool, board: bool) -> str:
    if format is Format.HTML:
        from judge.report import html

        return html.render(result, verbose, board)

    import json

    from judge.corpus import describing, display, related
    from judge.report import data, markdown, text

    entry = describing.describe(result.scenario, result=result)
    rulings = related.to_run(entry.cards, entry.rules, result.scenario.about.id)
    if format is Format.JSON:
        return json.dumps(data.as_data(result) | {"related": [ruling.brief() for ruling in rulings]})
    if format is Format.MARKDOWN:
        report, pointers = markdown.render(result, verbose, board), display.related_markdown(rulings)
    else:
        report, pointers = text.render(result, verbose, board), display.related_text(rulings)
    return f"{report}\n\n{pointers}" if rulings else report


def _note(scenario: "Scenario", position: int, rules_only: bool) -> "Leaflet":
    from judge.cli import leaflet
    from judge.corpus import describing

    entry = describing.describe(scenario, position)
    if not rules_only:
        return leaflet.of_note(entry, scenario.about.readings)
    from judge.rulebook import book

    return leaflet.of_rules(entry.question, [(n, book.load().nearest(n).says) for n in entry.deciding])


def _bearing(result: "Result") -> "Leaflet":
    from judge.cli import leaflet
    from judge.inquiry import bearing

    return leaflet.of_rules(result.scenario.about.question, list(bearing.rules_only(result)))


def _written(leaflet: "Leaflet", format: Format) -> str:
    import json

    if format is Format.JSON:
        return json.dumps(leaflet.as_data())
    return {Format.TEXT: leaflet.as_text, Format.MARKDOWN: leaflet.as_markdown, Format.HTML: leaflet.as_html}[format]()
