"""Which cards an event allows on a given day."""

import tomllib
from collections.abc import Iterator
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from judge.cards.pool import SETS
from judge.deck import tournament
from judge.deck.model import Deck, Finding, Part, Terms, by_card, core, fault, note
from judge.engine.modes import MODES

_DOUBTED = "Sources disagree on whether it holds in 2v2, so ask the head judge."


class Ban(NamedTuple):
    effective: date
    caveats: tuple[str, ...]


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("bans.toml").read_text(encoding="utf-8"))


def as_of() -> date:
    """The last day on which the ban list is known to have been complete."""
    day: date = _data()["as_of"]
    return day


def in_force(terms: Terms) -> dict[str, Ban]:
    """By card name."""
    teams, found = MODES[terms.mode].teams, {}
    for wave in _data()["bans"]:
        if wave["effective"] > terms.on:
            continue
        doubted = wave.get("doubted_in_2v2", [])
        for name in wave["cards"] + wave.get("only_in_2v2", []) * teams:
            caveats = (wave.get("caveat", ""), _DOUBTED * (teams and (doubted is True or name in doubted)))
            found[name] = Ban(wave["effective"], tuple(filter(None, caveats)))
    return found


def findings(deck: Deck, terms: Terms) -> Iterator[Finding]:
    bans = in_force(terms)
    banned = by_card(entry for entry in deck.entries if entry.face.name in bans)
    for face, entries in banned.items():
        ban = bans[face.name]
        text = " ".join((f"{face.name} is banned, from {ban.effective}.", *ban.caveats))
        if all(entry.part is Part.EXTRA_LEGENDS for entry in entries):
            yield note(f"{text} Whether a ban reaches an extra legend is for the head judge.", entries)
        else:
            yield fault(text, entries, tournament.BANNED, core("format_legality"))
    if banned and not deck.part(Part.SIDEBOARD):
        text = "If this is a preconstructed deck exactly as sold, a low-level event allows its banned cards."
        yield note(text, (), tournament.PRECONSTRUCTED)
    for code, day in _data()["released"].items():
        if terms.on < day and (early := [entry for entry in deck.entries if entry.face.code.startswith(code)]):
            text = f"{SETS[code]} came out on {day}, after this date. Check that the event allowed its cards."
            yield note(text, early, tournament.REGIONAL_RELEASE)
