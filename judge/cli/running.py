"""What `judge run` does. It needs no Typer, which takes longer to load than a dispute takes to run."""

import json
import sys
from enum import StrEnum
from typing import TYPE_CHECKING

from judge.cli import output
from judge.cli.delay import Delay

if TYPE_CHECKING:
    from judge.cli.leaflet import Leaflet
    from judge.scenario.model import Scenario
    from judge.scenario.result import Result


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"
    HTML = "html"


_SWITCHES = {"--json": "as_json", "--verbose": "verbose", "-v": "verbose", "--board": "board"}


def answer_plainly(arguments: list[str]) -> bool:
    """Answer if these arguments are just a file and switches. Anything else is left for Typer to read."""
    files = [each for each in arguments if each not in _SWITCHES]
    if len(files) != 1 or (files[0].startswith("-") and files[0] != "-"):
        return False
    switches = {_SWITCHES.get(each) for each in arguments}
    answer(files[0], Format.JSON if "as_json" in switches else Format.TEXT, "verbose" in switches, "board" in switches)
    return True


def answer(file: str, format: Format, verbose: bool, board: bool, rules_only: bool = False) -> None:
    from judge.cli import inputs
    from judge.scenario import runner

    failed = False
    with output.reporting_errors():
        for index, scenario in enumerate(inputs.scenarios(file)):
            if scenario.position is None:
                written = _written(_note(scenario, index, rules_only), format)
            elif rules_only:
                written = _written(_bearing(scenario), format)
            else:
                result = runner.run(scenario, working=Delay() if sys.stderr.isatty() else None)
                failed |= bool(result.problems)
                written = _report(result, format, verbose, board)
            output.show("\n\n" * (index > 0 and format is not Format.JSON) + written)
    if failed:
        sys.exit(output.FAILED)


def _report(result: "Result", format: Format, verbose: bool, board: bool) -> str:
    if format is Format.HTML:
        from judge.report import html

        return html.render(result, verbose, board)

    from judge.corpus import describing, display
    from judge.report import data, markdown, text

    rulings = describing.related_to(result)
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


def _bearing(scenario: "Scenario") -> "Leaflet":
    from judge.cli import leaflet
    from judge.inquiry import bearing

    return leaflet.of_rules(scenario.about.question, bearing.rules_for(scenario))


def _written(leaflet: "Leaflet", format: Format) -> str:
    if format is Format.JSON:
        return json.dumps(leaflet.as_data())
    return {Format.TEXT: leaflet.as_text, Format.MARKDOWN: leaflet.as_markdown, Format.HTML: leaflet.as_html}[format]()
