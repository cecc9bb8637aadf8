"""The official wording that the user has imported: one JSON file for each edition, in their data folder."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from judge.rulebook import EDITION
from judge.rulebook.errors import RulebookError
from judge.rulebook.files import data_folder, write_atomically

FORMAT = 1


class Official(NamedTuple):
    """One rule as an imported edition words it."""

    edition: str
    number: str
    text: str
    examples: str
    today: str | None
    in_force: bool  # the current edition says the same

    @property
    def is_heading(self) -> bool:
        return len(self.text.split()) <= 7 and not self.examples and not self.text.rstrip('”")').endswith(".")


def folder() -> Path:
    return data_folder() / "rulebook"


def save(edition: str, rules: list[Official]) -> Path:
    path = folder() / f"{edition}.json"
    stored = {"format": FORMAT, "matched_to": EDITION, "rules": [rule[1:] for rule in rules]}
    try:
        write_atomically(path, json.dumps(stored))
    except OSError as error:
        raise RulebookError(
            f"Cannot write {path}: {error.strerror}. Set JUDGE_DATA_DIR to a folder that you can write to."
        ) from error
    _scan.cache_clear()
    return path


def official(today: str) -> Official | None:
    """The best imported wording for a rule of the current edition: one in force, and from the latest edition."""
    found = [
        Official(edition, *row)
        for edition, rows in _scan(folder())[0].items()
        for row in rows
        if row[3] == today  # Official.today; building every row would cost more than the look-up
    ]
    return max(found, key=lambda rule: (rule.edition == EDITION, rule.in_force, rule.edition), default=None)


def imported(edition: str) -> list[Official]:
    return [Official(edition, *row) for row in _scan(folder())[0].get(edition, [])]


def unusable() -> list[Path]:
    """Imports that are damaged, or were made by a version of judge that followed another edition."""
    return _scan(folder())[1]


@cache
def _scan(place: Path) -> tuple[dict[str, list[Any]], list[Path]]:
    editions, broken = {}, []
    try:
        paths = sorted(place.glob("*.json"))
    except OSError:
        return {}, [place]
    for path in paths:
        try:
            editions[path.stem] = _rows(json.loads(path.read_bytes()))
        except (OSError, ValueError, KeyError, TypeError):
            broken.append(path)
    return editions, broken


def _rows(stored: Any) -> list[Any]:
    if (stored["format"], stored["matched_to"]) != (FORMAT, EDITION):
        raise ValueError("stored by another version")
    rows = list(stored["rules"])
    if not all(type(number) is type(text) is type(examples) is str for number, text, examples, _, _ in rows):
        raise ValueError("damaged")
    return rows
