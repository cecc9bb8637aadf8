"""A deck list kept in a spreadsheet: a row of headings says which cells matter."""

import csv
import re
from typing import NamedTuple

from judge.cards.names import plain
from judge.deck import lines
from judge.deck.model import Part
from judge.scenario.errors import InputError

_HEADINGS = {
    "count": r"count|qty|quantity|copies|amount",
    "name": r"(card )?name|card",
    "id": r"(card |collector )?(id|code|number)",
    "section": r"(deck )?(section|zone|part|board)",
}


class Sheet(NamedTuple):
    separator: str
    columns: list[str]
    """A key of `_HEADINGS` for each, or nothing."""

    def lines(self, row: str) -> list[str]:
        """The row as a list would have it: the card, after its header if it has one. Raises `InputError`."""
        cells = _cells(row, self.separator)
        said = dict(zip(self.columns, cells, strict=False))
        # A header between rows, or a name whose comma isn't quoted, is read as any other line.
        if len(cells) != len(self.columns) or not said["name"] or lines.header(said["name"]):
            return [row]
        if not (count := re.fullmatch(r"x?([0-9]{1,3})(?:[.,]0+)?x?", lines.tidy(said["count"]) or "1", re.I)):
            raise InputError(f'the count can\'t be "{said["count"]}"', hint="Give the number of copies.")
        # A column of remarks is ignored, unless that would move a card into the Main Deck.
        aside = any(lines.header(cell) == lines.Header(Part.SIDEBOARD) for cell in cells)
        number = f" [{said['id']}]" if lines.is_id(said.get("id", "")) else ""
        card = f"{'SB: ' * aside}{count[1]} {said['name']}{number}"
        return [*filter(None, [said.get("section")]), card]


def _cells(row: str, separator: str) -> list[str]:
    if len(row) > csv.field_size_limit():
        return [row]
    return [cell.strip() for cell in next(csv.reader([row], delimiter=separator, skipinitialspace=True), [])]


def headed_by(row: str) -> Sheet | None:
    """The sheet that this row heads, if it names a column of counts and one of names."""
    for separator in ",;\t|" if len(row) <= lines.LONGEST else "":
        words = map(plain, _cells(row, separator) if separator in row else ())
        columns = [next((key for key, form in _HEADINGS.items() if re.fullmatch(form, each)), "") for each in words]
        if columns.count("count") == columns.count("name") == 1:
            return Sheet(separator, columns)
    return None
