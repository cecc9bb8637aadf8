"""The index file: one line of JSON for each entry, so that a search can skip a line without parsing it."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from judge.corpus.entry import Credit, Entry

FILE = Path(__file__).with_name("index.jsonl")
REGENERATE = "python -m judge.corpus"


def write(entries: Iterable[Entry], file: Path = FILE) -> None:
    file.write_text("".join(_line(entry) + "\n" for entry in entries), "ascii", newline="\n")


def _line(entry: Entry) -> str:
    row = entry._asdict() | {"rules": " ".join(entry.rules), "deciding": " ".join(entry.deciding)}
    return json.dumps(list(row.values()), separators=(",", ":"))


def _entry(row: list[Any]) -> Entry:
    id, title, question, answer, path, line, cards, rules, deciding, sources, status, reason, note = row
    lists = tuple(cards), tuple(rules.split()), tuple(deciding.split()), tuple(Credit(*each) for each in sources)
    return Entry(id, title, question, answer, path, line, *lists, status, reason, note)


@cache
def _lines() -> list[str]:
    return FILE.read_text("ascii").splitlines()


def _parsed(lines: Iterable[str]) -> tuple[Entry, ...]:
    return tuple(map(_entry, json.loads(f"[{','.join(lines)}]")))


@cache
def index() -> tuple[Entry, ...]:
    """Every bundled fixture and note: `rules/`, `rulings/`, then `scenarios/`."""
    return _parsed(_lines())


@cache
def rulings() -> tuple[Entry, ...]:
    """The entries under `rulings/`, without the cost of reading the others."""
    return _parsed(line for line in _lines() if ',"rulings/' in line)
