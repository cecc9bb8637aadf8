"""A deck as listed, the terms that it is checked under, and what the check finds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from judge import rulebook
from judge.engine.objects import Face, Type
from judge.scenario.errors import InputError


class Part(StrEnum):
    LEGEND = "Legend"
    CHAMPION = "Chosen Champion"
    MAIN = "Main Deck"
    RUNES = "Rune Deck"
    BATTLEFIELDS = "battlefields"
    SIDEBOARD = "sideboard"
    EXTRA_LEGENDS = "extra legends"


def home(face: Face) -> Part:
    """The part of a deck that holds cards of its type."""
    homes = {Type.LEGEND: Part.LEGEND, Type.RUNE: Part.RUNES, Type.BATTLEFIELD: Part.BATTLEFIELDS}
    return homes.get(face.types[0], Part.MAIN)


class Entry(NamedTuple):
    face: Face
    copies: int
    line: int
    part: Part


def total(entries: Iterable[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def by_card(entries: Iterable[Entry]) -> dict[Face, list[Entry]]:
    grouped: dict[Face, list[Entry]] = {}
    for entry in entries:
        grouped.setdefault(entry.face, []).append(entry)
    return grouped


@dataclass
class Deck:
    file: str = ""
    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    unread: list[InputError] = field(default_factory=list)
    """What could not be read. With anything here, `entries` is only some of the deck."""

    def part(self, *parts: Part) -> list[Entry]:
        return [entry for entry in self.entries if entry.part in parts]

    @property
    def main(self) -> list[Entry]:
        return self.part(Part.CHAMPION, Part.MAIN)

    @property
    def legend(self) -> Face | None:
        """The Champion Legend, if the list gives exactly one card as that."""
        legends = [face for face in by_card(self.part(Part.LEGEND)) if home(face) is Part.LEGEND]
        return legends[0] if len(legends) == 1 else None


class Terms(NamedTuple):
    on: date
    mode: str = "duel"
    casual: bool = False
    """The Core Rules alone: no Tournament Rules and no bans."""


class Citation(NamedTuple):
    book: str
    number: str
    says: str

    def __str__(self) -> str:
        return self.number if self.book == "core" else f"TR {self.number}"


def core(key: str) -> Citation:
    return Citation("core", rulebook.number(key), rulebook.wording(key))


class Finding(NamedTuple):
    text: str
    rules: tuple[Citation, ...]
    lines: tuple[int, ...]
    is_fault: bool
    """Otherwise it is a note: something assumed, or left to the head judge."""


def fault(text: str, entries: Iterable[Entry], *rules: Citation) -> Finding:
    return Finding(text, rules, tuple(sorted({entry.line for entry in entries})), True)


def note(text: str, entries: Iterable[Entry] = (), *rules: Citation) -> Finding:
    return fault(text, entries, *rules)._replace(is_fault=False)


class Check(NamedTuple):
    deck: Deck
    champion: Face | None
    findings: list[Finding]

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_fault]

    @property
    def notes(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_fault]

    @property
    def verdict(self) -> str:
        return "unreadable" if self.deck.unread else "illegal" if self.faults else "legal"
