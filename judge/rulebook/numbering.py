"""Rule numbers such as 359.3.e.14.a: reading, ordering and nesting."""

import re
from collections.abc import Iterable

NUMBER = r"\d{3}(?:\.(?:\d{1,2}|[a-z]))*"


def parse(text: str) -> str | None:
    """The number in its standard form ("Rule 54.1." gives "054.1"), or None if the text is not a rule number."""
    text = text.strip(" ()[],").lower().replace(",", ".")
    found = re.fullmatch(r"(?:rule|cr|§)?\s*(\d{1,4}+)((?:\.?(?:\d{1,2}+|[a-z]))*)\.?", text, re.ASCII)
    if not found or re.search("[a-z]{2}", found[2]):
        return None
    return ".".join([found[1].zfill(3), *re.findall(r"\d+|[a-z]", found[2])])


def order(number: str) -> tuple[int, ...]:
    """A sort key that follows the rulebook, where 187.10 comes after 187.9."""
    return tuple(int(part) if part.isdigit() else ord(part) - ord("a") + 1 for part in number.split("."))


def in_order(notes: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Pairs of a number and its wording, in the rulebook's order."""
    return sorted(notes, key=lambda note: order(note[0]))


def parent(number: str) -> str | None:
    return number.rpartition(".")[0] or None


def lineage(number: str) -> list[str]:
    """The number itself, then its parent, and so on up to the three-digit rule."""
    parts = number.split(".")
    return [".".join(parts[:depth]) for depth in range(len(parts), 0, -1)]
