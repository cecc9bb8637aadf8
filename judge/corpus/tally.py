"""The closing table of `judge check`: how each source's rulings stand."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from judge.corpus.suite import Checked
from judge.report.layout import printable

COLUMNS = ("hold", "superseded", "mistaken", "unsettled", "notes", "failing")
NO_SOURCE = "No source"
_NAME_WIDTH = 25

Row = dict[str, int]


def _column(checked: Checked) -> str:
    if checked.check.status == "note":
        return "notes"
    if checked.check.status != "pass" or not checked.entry:
        return "failing"
    return "hold" if checked.entry.status == "current" else checked.entry.status


def total(results: Sequence[Checked]) -> Row:
    counts = Counter(map(_column, results))
    return {column: counts[column] for column in COLUMNS}


def by_source(results: Sequence[Checked]) -> dict[str, Row]:
    """Official sources first. A fixture with several sources counts once under each."""
    groups: dict[str, list[Checked]] = defaultdict(list)
    official = set()
    for checked in results:
        sources = checked.entry.sources if checked.entry else ()
        official |= {source.collection for source in sources if source.authority == "official"}
        for name in {source.collection for source in sources} or {NO_SOURCE}:
            groups[name].append(checked)
    order = sorted(groups, key=lambda name: (name == NO_SOURCE, name not in official, name.casefold(), name))
    return {name: total(groups[name]) for name in order}


def table(results: Sequence[Checked]) -> str:
    def line(name: str, cells: Sequence[object]) -> str:
        # A long name takes a line of its own, so that the columns hold.
        lead = name.ljust(_NAME_WIDTH) if len(name) <= _NAME_WIDTH else f"{name}\n{'':{_NAME_WIDTH}}"
        return lead + "".join(f"{cell:>{len(column) + 2}}" for cell, column in zip(cells, COLUMNS, strict=True))

    rows = list(by_source(results).items())
    rows += [("All, each counted once", total(results))] * (len(rows) > 1)
    return "\n".join([line("Source", COLUMNS), *(line(printable(name), list(row.values())) for name, row in rows)])
