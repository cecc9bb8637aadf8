"""What we ship about each edition: all its numbers, where each rule is today, and fingerprints of the wording."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from judge.rulebook.errors import RulebookError

FOLDER = Path(__file__).parent / "editions"
_HEADER = "number\ttoday\tdigest\texamples\tsketch"


class Entry(NamedTuple):
    number: str
    today: str | None
    digest: str
    examples: str
    sketch: str


def known() -> list[str]:
    """The editions' names, oldest first."""
    return list(_names(FOLDER))


@cache
def _names(folder: Path) -> list[str]:
    return sorted((path.stem for path in folder.glob("*.tsv")), key=lambda name: [int(n) for n in name.split(".")])


def load(edition: str) -> dict[str, Entry]:
    """The edition's rules by number, in order."""
    if edition not in known():
        raise RulebookError(f"There is no edition {edition!r}. The known ones are {', '.join(known())}.")
    return _read(FOLDER / f"{edition}.tsv")


@cache
def _read(path: Path) -> dict[str, Entry]:
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:])
    cells = (["" if cell == "-" else cell for cell in row] for row in rows)
    return {number: Entry(number, today or None, *prints) for number, today, *prints in cells}


def save(edition: str, entries: list[Entry]) -> None:
    rows = ["\t".join(cell or "-" for cell in entry) for entry in entries]
    (FOLDER / f"{edition}.tsv").write_text("\n".join([_HEADER, *rows, ""]), encoding="utf-8")
    _read.cache_clear()
    _names.cache_clear()
