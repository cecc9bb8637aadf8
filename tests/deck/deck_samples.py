"""One legal list, and ways to change it."""

from datetime import date
from pathlib import Path

from judge.deck import checking, reader
from judge.deck.model import Terms

LEGAL = (Path(__file__).parent / "lists" / "ornn.txt").read_text(encoding="utf-8")
DAY = date(2026, 11, 25)
LEGEND = "1 Ornn, Fire Below the Mountain"


def edited(changes, text=LEGAL):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new, 1)
    return text


def checked(text, on=DAY, **terms):
    return checking.check(reader.read_text(text), Terms(on, **terms))


def broken(check):
    """The first rule of each fault."""
    assert not check.deck.unread
    return [str(fault.rules[0]) for fault in check.faults]
