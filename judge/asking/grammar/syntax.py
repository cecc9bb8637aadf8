"""The shape of a question, before anything is made of its meaning."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from judge.asking.grammar.wordforms import Form

Phrase = tuple[str, "Noun"]
"""A preposition and its object."""


class Noun(NamedTuple):
    """`head` is a meaning from the lexicon, or "named" for a card, "number", "signed", "and" or "deed"."""

    head: str
    at: int
    """Where its head word stands, which tells it from every other."""
    article: str = ""
    traits: tuple[str, ...] = ()
    """Such as "buffed", "4 might" and "shield 2"."""
    number: int | None = None
    plural: bool = False
    mention: int = -1
    """Which of the question's card names it is."""
    of: Noun | None = None
    """Whose it is."""
    phrases: tuple[Phrase, ...] = ()
    parts: tuple[Noun, ...] = ()
    """For "and"."""
    clause: Clause | None = None
    """What a deed is, or a relative clause."""


class Unspoken(IntEnum):
    """`Noun.at` for nouns that the reader supplies, each clear of every word. A positive one is added to a word's."""

    EMPOWERED = -1000
    AT_A_PLACE = -2000
    GAIN = -3000
    OF_A_DEED = -4000
    MEANT = 5000
    WEARER = 6000


class Mood(Enum):
    TOLD = auto()
    DOES = auto()
    CAN = auto()
    MUST = auto()


class Clause(NamedTuple):
    """A card's name used as a verb has `tool`. With no verb, it is a fragment such as "dead?" or "Gust on it"."""

    verb: str = ""
    form: Form = Form.PLAIN
    tool: Noun | None = None
    subject: Noun | None = None
    objects: tuple[Noun, ...] = ()
    phrases: tuple[Phrase, ...] = ()
    marks: tuple[str, ...] = ()
    """Adverbs, and adjectives that follow the verb."""
    helpers: tuple[str, ...] = ()
    """The words that led up to its verb, such as "can", "not" and "be"."""
    inverted: bool = False
    passive: bool = False
    third: bool = False
    """With no subject, its verb is one that no "I" would go with: "attacks", "gets stunned"."""
    links: tuple[str, ...] = ()
    """The marks and conjunctions before it."""
    start: int = 0
    end: int = 0


def nouns_of(clause: Clause) -> list[Noun]:
    """All of them, however deep."""
    found: list[Noun] = []
    waiting = [clause.subject, clause.tool, *clause.objects, *(noun for _, noun in clause.phrases)]
    while waiting:
        if noun := waiting.pop():
            found += [noun, *(nouns_of(noun.clause) if noun.clause else ())]
            waiting += [noun.of, *noun.parts, *(each for _, each in noun.phrases)]
    return found


def players_in(nouns: Sequence[Noun]) -> set[str]:
    """Which of "i" and "they" are spoken of, if only as "my" or "their"."""
    words = {word for noun in nouns for word in (noun.head, *noun.article.split())}
    return {player for player, whose in (("i", "my"), ("they", "their")) if words & {player, whose}}
