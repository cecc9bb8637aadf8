"""Full-text search over the rules, the fixtures and the cards."""

import math
import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import cache
from itertools import chain
from threading import Lock
from typing import NamedTuple

from judge import corpus
from judge.asking import cues, parlance
from judge.cards import pool
from judge.corpus import Entry
from judge.engine.objects import Face
from judge.rulebook.cache import statements

_SMALL_WORDS = """
a about actually also am an and any are as at be been but by can could did do does doing for from get gets go goes got
had happen happens has have he her him his how i if in into is it its just me mean my now of on one or out she so some
something still that the their them then there they thing this to up us use used wait was we what when where which while
who why will with work works would you your don doesn didn isn
"""
_FILLER = frozenset(_SMALL_WORDS.split())
_POINTED = frozenset({"who", "when", "where", "which", "still", "while", "use", "used", "up"})
"""Small words that say little of a fixture or a card, but much of which rule a player wants."""
_KINDS = "card|unit|spell|gear|legend|battlefield"
_WHICH_CARD = re.compile(
    rf"^(?:(?:what's|whats|what is|which is|is there|name) (?:the name of )?(?:the|that|a|any) (?P<kind>{_KINDS}) "
    rf"(?:called )?(?:that|which|where)|(?:which|what) (?P<bare>{_KINDS})s? (?:lets?|says?))\b(?P<does>.+)"
)
_FITS, _MOST_DESCRIBED = 4, 5
_lock = Lock()

Rows = Iterator[tuple[str, str]]
"""A heading and a body for each thing that can be found."""


class Match(NamedTuple):
    entry: Entry
    score: float
    shared_cards: int
    """How many of the question's cards its title or question names."""


@cache
def by_number() -> dict[str, str]:
    """Each rule's key."""
    return {number: key for key, (number, _) in statements().items()}


@cache
def vocabulary() -> frozenset[str]:
    """Words that are spelt right, since the rules use them."""
    return frozenset(re.findall(r"[a-z]+", " ".join(says for _, says in statements().values()).lower())) | _FILLER


def _rules() -> Rows:
    return ((parlance.WORDS.get(key, ""), f"{key} {says}") for key, (_, says) in statements().items())


def _fixtures() -> Rows:
    return ((f"{e.title} {e.question}", f"{e.answer} {' '.join(e.cards)}") for e in corpus.index())


def _cards() -> Rows:
    return ((" ".join(kind.name for kind in face.types), cues.text(face)) for face in pool.cards())


@cache
def _table(rows: Callable[[], Rows]) -> sqlite3.Connection:
    """Built when first searched, since the cards are slow to load and seldom needed."""
    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.execute("create virtual table texts using fts5(heading, body, tokenize=porter, content='')")
    numbered = ((n, *row) for n, row in enumerate(rows()))
    database.executemany("insert into texts (rowid, heading, body) values (?, ?, ?)", numbered)
    return database


def parts(words: Iterable[str]) -> list[str]:
    """Runs of letters, and the numbers that mean something of their own: no Might, and the last two points."""
    return list(dict.fromkeys(re.findall(r"[a-z]{2,}|\b[078]\b", " ".join(words))))


def _matches(rows: Callable[[], Rows], words: Iterable[str], limit: int) -> dict[int, float]:
    filler = _FILLER - _POINTED if rows is _rules else _FILLER
    # Only letters and digits reach the query, each word in quotes, so nothing typed is taken for an operator.
    wanted = " OR ".join(f'"{term}"' for term in parts(words) if term not in filler)
    if not wanted:
        return {}
    query = "select rowid, -bm25(texts, 1.5, 1) as score from texts where texts match ? order by score desc limit ?"
    with _lock, closing(_table(rows).execute(query, (wanted, limit))) as found:
        return dict(found)


def rules(words: Iterable[str]) -> dict[str, float]:
    """Rule numbers, scored by their keys, their statements and what players say of them."""
    numbers = list(by_number())
    return {numbers[n]: score for n, score in _matches(_rules, words, 300).items()}


def described(words: Sequence[str]) -> list[Face]:
    """The cards that best fit a question such as "what's the gear that ...", by the words of their definitions."""
    asked = _WHICH_CARD.search(" ".join(words))
    if not asked:
        return []
    kind = (asked["kind"] or asked["bare"]).upper()
    found = {pool.cards()[n]: score for n, score in _matches(_cards, asked["does"].split(), 200).items()}
    found = {face: score for face, score in found.items() if kind in ("CARD", *(each.name for each in face.types))}
    least = max(_FITS, 0.75 * max(found.values(), default=0))
    return [face for face, score in found.items() if score >= least][:_MOST_DESCRIBED]


@cache
def _citations() -> Counter[str]:
    return Counter(chain.from_iterable(entry.rules for entry in corpus.index()))


@cache
def _uses() -> Counter[str]:
    return Counter(chain.from_iterable(entry.cards for entry in corpus.index()))


def _rare(count: int) -> float:
    """From 1 for what one fixture has, to 0 for what all have."""
    return 1 - math.log(max(count, 1)) / math.log(len(corpus.index()))


@cache
def rarity(number: str) -> float:
    return _rare(_citations()[number])


def fixtures(words: Sequence[str], faces: Sequence[Face]) -> list[Match]:
    """Best first: those that share words or cards with the question."""
    by_words, names = _matches(_fixtures, words, 80), {face.name for face in faces}
    found = []
    for n, entry in enumerate(corpus.index()):
        shared = names.intersection(entry.cards)
        if shared or n in by_words:
            prose = f"{entry.title} {entry.question}"
            about = [card for card in shared if card.partition(",")[0] in prose]
            by_cards = sum(_rare(_uses()[card]) * (8 if card in about else 3) for card in sorted(shared))
            found.append(Match(entry, by_words.get(n, 0) + by_cards, len(about)))
    return sorted(found, key=lambda match: -match.score)
