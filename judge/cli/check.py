"""`judge check`."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge import bundled
from judge.cli import filtering, output

if TYPE_CHECKING:
    from judge.corpus.suite import Checked, Job


def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Files or folders; the bundled fixtures when none.")
    ] = None,
    sources: filtering.Sources = None,
    authority: filtering.ByAuthority = None,
    statuses: filtering.Statuses = None,
    cards: filtering.Cards = None,
    rules: filtering.Rules = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the results as JUnit XML too.")] = None,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", min=1, metavar="N", help="Processes to use; one a core when unsaid.")
    ] = None,
) -> None:
    """Run fixtures, and compare each with what it expects."""
    from judge.corpus import suite
    from judge.scenario import checking

    wanted = filtering.wanted(sources, authority, statuses, cards, rules)
    files = list(dict.fromkeys(checking.fixture_files(paths or bundled.FOLDERS)))
    if not files:
        output.fail("There are no .yaml files there to check.")
    processes = jobs or suite.cores()
    results = _results(suite.plan(files, wanted, processes), processes)
    if not results:
        output.fail("No fixture fits those filters, so nothing was checked. Loosen one, or see `judge rulings`.")
    counts = Counter(each.check.status for each in results)
    if junit:
        _write_junit(results, junit)
    if as_json:
        _show_json(results)
    else:
        _show_text(results)
        output.show(f"\n{counts['pass']} passed, {counts['fail'] + counts['error']} failed")
    raise typer.Exit(output.UNREADABLE if counts["error"] else output.FAILED if counts["fail"] else 0)


def _results(jobs: "list[Job]", processes: int) -> "list[Checked]":
    from judge.corpus import suite

    batches = suite.run(jobs, processes)
    if len(jobs) > 1 and sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        # No refreshing thread: the workers may be forked from this process.
        console = Console(stderr=True)
        batches = iter(track(batches, "Checking", len(jobs), auto_refresh=False, console=console, transient=True))
    return [checked for batch in batches for checked in batch]


def _show_text(results: "list[Checked]") -> None:
    from judge.corpus import tally

    for each, _ in results:
        if each.status in ("fail", "error"):
            place = f"{each.file}:{each.line}" if each.line else each.file
            output.show(f"{each.status.upper()}  {place}  {each.title}".rstrip() + f"\n{each.message}\n")
    output.show(tally.table(results))


def _show_json(results: "list[Checked]") -> None:
    from judge.corpus import tally

    rows = [each._asdict() | {"id": entry.id if entry else ""} for each, entry in results]
    output.show_json(
        {
            "results": [row for row in rows if row["status"] != "note"],
            "notes": [row for row in rows if row["status"] == "note"],
            "sources": tally.by_source(results),
            "total": tally.total(results),
        }
    )


def _write_junit(results: "list[Checked]", file: Path) -> None:
    from judge.corpus import junit
    from judge.rulebook.files import write_atomically

    if file.suffix.lower() in (".yaml", ".yml"):
        output.fail(f"--junit would overwrite {file}. Name the report first, as in `--junit report.xml {file}`.")
    try:
        if file.exists() and not file.is_file():  # A pipe or a device is written to, never replaced.
            file.write_bytes(junit.render(results))
        else:
            write_atomically(file.resolve(), junit.render(results).decode())
    except OSError as error:
        output.fail(f"{file}: can't be written: {error.strerror or error}. Give --junit another path.")
