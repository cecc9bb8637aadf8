"""Finding a card by what a player calls it. A name that fits several cards, or none, is never guessed at."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from judge.cards import pool
from judge.engine.objects import Face, Type

_COLOURS = {"red": "Fury", "green": "Calm", "blue": "Mind", "orange": "Body", "purple": "Chaos", "yellow": "Order"}
_COLOURS |= {domain.lower(): domain for domain in _COLOURS.values()}
_CODE = re.compile(r"([a-z]{3}) ?0*(\d{1,3})[a-z]?(?: \d+)?")
_LONGEST = 100
_BETWEEN = "0x0"

NICKNAMES = {
    "smdr": "Super Mega Death Rocket!",
    "jinx rocket": "Super Mega Death Rocket!",
    "pf": "Promising Future",
    "ttw": "Thousand-Tailed Watcher",
}
USUAL = {
    "ravenbloom": "Ravenbloom Student",
    "tome": "Ravenborn Tome",
    "rocket": "Super Mega Death Rocket!",
    "watcher": "Thousand-Tailed Watcher",
    "monk": "Ember Monk",
    "monastery": "Monastery of Hirana",
    "lady": "Lady of Clockwork",
}
"""Fragments that fit several cards, and the one that players mostly mean. It is offered first, never assumed."""


class UnknownName(Exception):
    def __init__(self, name: str, candidates: list[Face], ambiguous: bool) -> None:
        problem = f'"{name}" could be several cards' if ambiguous else f'no card is called "{name}"'
        super().__init__(problem)
        self.problem = problem
        self.candidates = candidates
        self.ambiguous = ambiguous

    @property
    def hint(self) -> str:
        names = [f'"{face.name}"' for face in self.candidates[:12]]
        more = f", or one of {len(self.candidates) - 12} more" if len(self.candidates) > 12 else ""
        return (
            f"Did you mean {' or '.join(names)}{more}?"
            if names
            else "Check the spelling, or give its collector number."
        )


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Without case, accents or punctuation: words separated by single spaces."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"['’`.]", "", text.casefold())))


@cache
def _printed() -> dict[str, str]:
    """Every name as printed, by its plain words."""
    printed = [*pool.catalogue(), *(face.name for face in pool.tokens())]
    # One pass over them all is quicker than a thousand.
    return dict(zip(plain(f" {_BETWEEN} ".join(printed)).split(f" {_BETWEEN} "), printed, strict=True))


@cache
def _squeezed() -> dict[str, str]:
    return {words.replace(" ", ""): name for words, name in _printed().items()}


def _by_name(words: str) -> Face | None:
    name = _squeezed().get(words.replace(" ", ""))
    return pool.named(name) if name else None


def _every_face() -> tuple[Face, ...]:
    return (*pool.cards(), *pool.tokens())


@cache
def _by_code() -> dict[tuple[str, int], Face]:
    return {(face.code[:3].lower(), int(face.code[4:])): face for face in pool.cards()}


@lru_cache(maxsize=8192)
def whole(name: str) -> Face | None:
    """The card or token with exactly this name, collector number or nickname."""
    words = plain(name)
    if (code := _CODE.fullmatch(words)) and code[1].upper() in pool.SETS:
        return _by_code().get((code[1], int(code[2])))
    return _by_name(plain(NICKNAMES.get(words, words)))


def fitting(name: str, among: Iterable[Face]) -> list[Face]:
    """The cards that a fragment or description fits; whole words fit better than the start of one."""
    words, faces = plain(name), list(dict.fromkeys(among))
    if not 0 < len(words) <= _LONGEST:
        return []
    spaced = [(face, f" {plain(face.name)} ") for face in faces]
    return (
        [face for face, full in spaced if f" {words} " in full]
        or _described(words.split(), faces)
        or [face for face, full in spaced if f" {words}" in full]
        or [face for face, full in spaced if len(words) > 4 and words.replace(" ", "") in full.replace(" ", "")]
    )


def _described(words: list[str], faces: list[Face]) -> list[Face]:
    """Descriptions such as "Ahri legend", "Ahri, Nine-Tailed Fox" and "red Darius"."""

    def of_champion(name: str) -> list[Face]:
        exact = [
            f for f in faces if any(plain(tag).split()[-1] == name or plain(tag) in (name, name[:-1]) for tag in f.tags)
        ]
        return exact or [face for face in faces if len(name) > 2 and any(plain(t).startswith(name) for t in face.tags)]

    if len(words) < 2:
        return []
    if words[-1] == "legend":
        return [face for face in of_champion(" ".join(words[:-1])) if Type.LEGEND in face.types]
    if words[-2:] == ["signature", "spell"]:
        return [face for face in of_champion(" ".join(words[:-2])) if "Signature" in face.supertypes]
    if domain := _COLOURS.get(words[0]):
        return [face for face in fitting(" ".join(words[1:]), faces) if face.domains == (domain,)]
    text = " ".join(words).removesuffix(" starter")
    legends = (face for face in faces if Type.LEGEND in face.types)
    return [
        face for face in legends if any(text in (plain(f"{tag} {face.name}"), plain(face.name)) for tag in face.tags)
    ]


def near(name: str, among: Iterable[Face] | None = None, most: int = 3) -> list[Face]:
    """Close spellings, best first, to suggest."""
    from rapidfuzz import fuzz, process

    faces = list(dict.fromkeys(among if among is not None else _every_face()))
    words = plain(name)[:80]

    def likeness(typed: str, full: str, **_: object) -> float:
        parts = full.split()
        runs = (" ".join(parts[i : i + typed.count(" ") + 1]) for i in range(len(parts)))
        return max(fuzz.ratio(typed, full), *(0.92 * fuzz.ratio(typed, run) for run in runs))

    found = process.extract(words, [plain(face.name) for face in faces], scorer=likeness, limit=most, score_cutoff=66)
    return [faces[index] for _, score, index in found if score >= found[0][1] - 6]


def find(name: str) -> Face:
    """Raises `UnknownName`, with candidates, unless exactly one card fits."""
    if face := whole(name):
        return face
    fragment = f" {plain(name)} "
    if len(containing := [printed for words, printed in _printed().items() if fragment in f" {words} "]) == 1:
        return pool.named(containing[0])
    faces = fitting(name, _every_face())
    if len(faces) == 1:
        return faces[0]
    if faces:
        champion = plain(name)
        faces += [
            f for f in pool.cards() if Type.LEGEND in f.types and champion in map(plain, f.tags) and f not in faces
        ]
        faces.sort(key=lambda face: face.name != USUAL.get(champion))
    raise UnknownName(name, faces or near(name), bool(faces))


@cache
def tags() -> dict[str, str]:
    return {plain(tag): tag for face in _every_face() for tag in face.tags}


@cache
def punctuated() -> frozenset[tuple[str, str]]:
    """The words on either side of each comma or colon inside a card's name."""
    pieces = (name.replace(": ", ", ").split(", ") for name in pool.catalogue())
    return frozenset((plain(p[0]).split()[-1], plain(p[1]).split()[0]) for p in pieces if len(p) > 1)


@cache
def phrases() -> frozenset[str]:
    """Every name of more than one word."""
    return frozenset(words for words in _printed() if " " in words)


@cache
def openings() -> frozenset[str]:
    """The first word of each of those."""
    return frozenset(words.partition(" ")[0] for words in phrases())
