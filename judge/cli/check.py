"""`judge check`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from judge import bundled
from judge.cli import output


def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Files or folders; the bundled fixtures when none.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Run fixtures, and compare each with what it expects."""
    from judge.report.layout import printable
    from judge.scenario import checking

    files = list(checking.fixture_files(paths or [bundled.RULES, bundled.RULINGS, bundled.SCENARIOS]))
    if not files:
        output.fail("There are no .yaml files there to check.")
    checks = [each for file in files for each in checking.check_file(file) if each.status != "note"]
    tally = Counter(each.status for each in checks)
    if as_json:
        output.show_json({"results": [each._asdict() for each in checks]})
    else:
        for each in checks:
            if each.status != "pass":
                output.show(
                    printable(f"{each.status.upper()}  {each.file}:{each.line}  {each.title}\n{each.message}\n")
                )
        output.show(f"{tally['pass']} passed, {tally['fail'] + tally['error']} failed")
    raise typer.Exit(output.UNREADABLE if tally["error"] else output.FAILED if tally["fail"] else 0)
