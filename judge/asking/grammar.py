"""Cutting a question into phrases. There is a reading only if every word falls in some phrase."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple, TypeVar

from judge.asking.forms import KEYWORDS

Meaning = Callable[..., None]
"""Takes a `Teller`, and the named parts of its pattern as keyword arguments."""
M = TypeVar("M", bound=Meaning)

_SHORTHAND = {
    "WHO": r"(?P<who>i|they)",
    "PLAYER": r"(?:(?P<who>i|they|h\d+) )?",
    "UNIT": r"(?P<unit>[uxh]\d+)",
    "CARD": r"(?P<card>[usglcxh]\d+)",
    "AGENT": r"(?P<agent>[usglbtxh]\d+|that|this)",
    "TOOL": r"(?P<tool>[sgltx]\d+)",
    "OBJECT": r"(?P<target>[usgtxhc]\d+)",
    "PLACE": r"(?P<place>(?:my |their )?@\w+|b\d+)",
    "NUMBER": r"(?P<number>\d+)",
    "KEYWORD": rf"(?P<keyword>{'|'.join(KEYWORDS)})",
}


class Role(Enum):
    LINK = auto()
    """Lets a clause begin."""
    CLAUSE = auto()
    DETAIL = auto()
    """Adds to the clause before it."""
    SETTING = auto()
    """May stand anywhere."""


class Phrase(NamedTuple):
    role: Role
    pattern: str
    meaning: Meaning


class Said(NamedTuple):
    phrase: Phrase
    parts: dict[str, str]
    start: int


PHRASES: list[Phrase] = []


def phrase(role: Role, *patterns: str) -> Callable[[M], M]:
    """A pattern is a regular expression in which `{words}` are optional, and a word in capitals is a shorthand."""

    def register(meaning: M) -> M:
        PHRASES.extend(Phrase(role, pattern, meaning) for pattern in patterns)
        return meaning

    return register


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    pattern = re.sub(r"\{([^}]+)\} ", r"(?:\1 )?", pattern + " ").replace("PLAYER ", "PLAYER")
    return re.compile(re.sub("|".join(_SHORTHAND), lambda name: _SHORTHAND[name[0]], pattern))


@cache
def _required(pattern: str) -> list[frozenset[str]]:
    """Sets of words of which a text must have one each, to spare compiling most patterns."""
    bare = re.sub(r"\{[^}]+\}", "", pattern)
    choices = [
        {way.split()[0] for way in ways.split("|")}
        for ways in re.findall(r"(?<!\S)\((?:\?:|\?P<\w+>)([a-z |]+)\)(?!\S)", bare)
    ]
    while (shorter := re.sub(r"\([^()]*\)", "#", bare)) != bare:
        bare = shorter
    return [
        frozenset(each) for each in (*choices, *({word} for word in bare.split() if word.isalpha() and word.islower()))
    ]


def _matches(each: Phrase, text: str, start: int) -> list[re.Match[str]]:
    """Of every length, since a longer one may take a word that the next phrase needs."""
    pattern = compiled(each.pattern)
    if not pattern.match(text, start):
        return []
    ends = (index + 1 for index in range(start, len(text)) if text[index] == " ")
    return [match for end in ends if (match := pattern.fullmatch(text, start, end))]


def readings(text: str) -> Iterator[list[Said]]:
    """Those with the longest phrases first."""
    words = set(text.split())
    usable = [each for each in PHRASES if all(words & wanted for wanted in _required(each.pattern))]
    dead: set[tuple[int, bool]] = set()

    def onward(start: int, fresh: bool) -> Iterator[list[Said]]:
        if start == len(text):
            yield []
            return
        if (start, fresh) in dead:
            return
        dead.add((start, fresh))
        barred = Role.DETAIL if fresh else Role.CLAUSE
        found = [(each, match) for each in usable if each.role is not barred for match in _matches(each, text, start)]
        for each, match in sorted(found, key=lambda pair: -pair[1].end()):
            said = Said(each, {name: part for name, part in match.groupdict().items() if part}, start)
            for rest in onward(match.end(), fresh if each.role is Role.SETTING else each.role is Role.LINK):
                dead.discard((start, fresh))
                yield [said, *rest]

    return onward(0, True)
