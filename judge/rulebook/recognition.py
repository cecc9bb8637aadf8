"""Decide whether a document is the Core Rules, which edition it is, and where each of its rules stands today."""

import re
from dataclasses import dataclass
from pathlib import Path

from judge.rulebook import EDITION, document, edition, fingerprint, matching
from judge.rulebook.document import Document, Passage
from judge.rulebook.errors import RulebookError
from judge.rulebook.fingerprint import Fingerprint

_SAME_EDITION = 0.97  # of a file's rules have a known edition's number and wording; extraction spoils a few
_COMPLETE = 0.98  # of that edition's numbers are there
_FAMILIAR = 0.25  # of a new edition's rules are worded as in some known one


@dataclass(frozen=True)
class Text:
    """An edition of the rulebook, from a file (with `passages`) or from the shipped fingerprints (without)."""

    name: str
    known: bool
    prints: list[Fingerprint]
    today: dict[str, str | None]
    passages: dict[str, Passage]


def shipped(name: str) -> Text:
    entries = edition.load(name).values()
    if not any(entry.sketch for entry in entries):
        raise RulebookError(f"We ship too little about edition {name} to compare with it. Use --against FILE.")
    return Text(name, True, [fingerprint.of_entry(e) for e in entries], {e.number: e.today for e in entries}, {})


def read(path: Path) -> Text:
    """Raises RulebookError unless the file is a whole edition of the Core Rules."""
    return recognise(document.read(path))


def recognise(source: Document) -> Text:
    prints = [fingerprint.of_passage(passage) for passage in source.passages]
    passages = {passage.number: passage for passage in source.passages}
    if not prints:
        raise RulebookError(f"{source.path} is not the Riftbound Core Rules: it has no numbered rules.")
    agreement = {name: _agreement(prints, name) for name in edition.known()}
    name = max(reversed(agreement), key=agreement.__getitem__)
    if agreement[name] >= _SAME_EDITION and not _new_version(source):
        entries = edition.load(name)
        if (found := len(passages.keys() & entries.keys())) < _COMPLETE * len(entries):
            raise RulebookError(
                f"{source.path} is only part of Core Rules {name}: {found} of its {len(entries)} rules."
                " Give the whole document."
            )
        return Text(name, True, prints, {n: entries[n].today if n in entries else None for n in passages}, passages)
    _check_new_edition(source, prints)
    pairs = matching.match(prints, shipped(EDITION).prints)
    return Text(_name(source), False, prints, {number: pairs.get(number) for number in passages}, passages)


def _agreement(prints: list[Fingerprint], name: str) -> float:
    entries = edition.load(name)
    return sum(rule.number in entries and entries[rule.number].digest == rule.digest for rule in prints) / len(prints)


def _check_new_edition(source: Document, prints: list[Fingerprint]) -> None:
    editions = [edition.load(name) for name in edition.known()]
    digests = {entry.digest for entries in editions for entry in entries.values()}
    familiar = sum(rule.digest in digests for rule in prints)
    if familiar < _FAMILIAR * len(prints):
        raise RulebookError(
            f"{source.path} is not the Riftbound Core Rules: {familiar} of its {len(prints)} numbered rules"
            " read like a known edition's. Give the English Core Rules PDF, or its text."
        )
    if len(prints) < min(map(len, editions)):
        raise RulebookError(
            f"{source.path} has only {len(prints)} rules, fewer than any edition. Give the whole document."
        )


def _name(source: Document) -> str:
    """A name for an edition that we don't know, safe as a file name and unlike any known one."""
    date = re.search(r"\d{4}-\d\d-\d\d", source.preamble, re.ASCII)
    return _new_version(source) or (date[0] if date else "unnumbered")


def _new_version(source: Document) -> str | None:
    version = re.search(r"Core Rules v?(\d{1,2}\.\d{1,2})\b", source.preamble, re.ASCII)
    return version[1] if version and version[1] not in edition.known() else None
