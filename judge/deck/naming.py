"""Which card a line names. Only a whole name or a collector number will do: anything less gets a suggestion."""

import re
from functools import cache

from judge.cards import names, pool
from judge.deck.lines import Mention
from judge.engine.objects import Face, Type
from judge.scenario.errors import InputError

_SLIP = 88
"""How alike, out of 100, a line and a name are when the one is the other mistyped."""
_SHORTLIST = 40


def _squeezed(name: str) -> str:
    return names.plain(name).replace(" ", "")


@cache
def _site_names() -> dict[str, Face]:
    """Deck sites put the champion before a Legend's name, and some drop a title such as "Master"."""
    found = {}
    for face in pool.cards():
        for tag in face.tags:
            if Type.LEGEND in face.types or face.name.startswith(f"{tag},"):
                for champion in (tag, tag.split()[-1]):
                    found[_squeezed(champion + face.name.removeprefix(f"{tag},"))] = face
    return found


def _named(name: str) -> Face | None:
    return names.whole(name) or _site_names().get(_squeezed(name).removesuffix("starter"))


def _numbered(id: str) -> Face | None:
    match = re.match(r"([a-z]{3})[- ]?(\d+)", id, re.I)
    return names.whole(f"{match[1]}-{match[2]}") if match else None


@cache
def _spellings() -> dict[str, Face]:
    return {_squeezed(face.name): face for face in pool.cards()} | _site_names()


def mistyped(name: str) -> Face | None:
    """The card whose name this is, but for a slip."""
    from rapidfuzz import fuzz, process

    found = process.extractOne(_squeezed(name), _spellings().keys(), scorer=fuzz.ratio, score_cutoff=_SLIP)
    return _spellings()[found[0]] if found else None


def _shortlist(name: str) -> list[Face]:
    """Ranking the whole pool takes 10 ms, and a file that is no deck list has a bad name on every line."""
    from rapidfuzz import fuzz, process

    found = process.extract(_squeezed(name)[:40], _spellings().keys(), scorer=fuzz.partial_ratio, limit=_SHORTLIST)
    return [_spellings()[spelling] for spelling, _, _ in found]


def _suggestion(name: str, likely: Face | None) -> str:
    if not (likely := likely or mistyped(name)) and not names.fitting(name, among := _shortlist(name)):
        return names.UnknownName(name, names.near(name, among), False).hint
    try:
        return names.UnknownName(name, [likely or names.find(name)], False).hint
    except names.UnknownName as unknown:
        return unknown.hint


def card(mention: Mention) -> Face:
    """Raises `InputError`. Beside a name, a number that we lack is taken for a reprint's."""
    numbered = _numbered(mention.id)
    face = _named(mention.name) if mention.name else numbered
    if face is None and mention.id and not mention.name:
        hint = "Give the card's name: reprints and overnumbered cards are not known by number."
        raise InputError(f'no card has the number "{mention.id}"', hint=hint)
    if face is None:
        raise InputError(f'no card is called "{mention.name}"', hint=_suggestion(mention.name, numbered))
    if numbered and numbered is not face:
        raise InputError(f"{mention.id} is {numbered.name}, not {face.name}", hint="Correct the name or the number.")
    if face.token:
        raise InputError(f"{face.name} is a token, which is no part of a deck", hint="Take it off the list.")
    return face
