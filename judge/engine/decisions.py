"""The one point where players decide, and the refusal that answers a forbidden act."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import Enum, auto
from typing import Protocol

from judge.engine.objects import NOBODY, Id
from judge.rulebook.keys import Rule

Option = Id | str
"""An object, player or place by its id; anything else, numbers too, by a word."""
Answer = tuple[Option, ...]
YES, NO = "yes", "no"


class Refusal(Exception):
    """The rules forbid this. `hint` says what would have been legal."""

    def __init__(self, text: str, *rules: Rule, hint: str = "") -> None:
        super().__init__(text)
        self.text = text
        self.rules = rules
        self.hint = hint


class Shortage(Refusal):
    """Too little Energy or Power."""


class ForbiddenChoice(Refusal):
    """A player's stated answer is not allowed, so nothing is undone and tried another way."""


class UnpayableChoice(ForbiddenChoice, Shortage):
    pass


class Ask(Enum):
    __hash__ = object.__hash__

    TARGET = auto()
    MAY = auto()
    PICK = auto()
    DESTINATION = auto()
    LOCATION = auto()
    MODE = auto()
    OPTIONS = auto()
    TERMS = auto()
    ABILITY = auto()
    SHOW_OFF = auto()
    USING = auto()
    SPLIT = auto()
    NUMBER = auto()
    NAME = auto()
    TRIGGER_ORDER = auto()
    EFFECT_ORDER = auto()
    ASSIGN = auto()
    START = auto()
    MULLIGAN = auto()


class Decision:
    """Who decides what, under which rule. An answer is between `least` and `most` of the candidates."""

    def __init__(
        self,
        player: Id,
        ask: Ask,
        rule: Rule,
        question: str,
        candidates: Sequence[Option],
        least: int = 1,
        most: int = 1,
        *,
        sources: tuple[Id, ...] = (),
        item: Id = NOBODY,
    ) -> None:
        self.player = player
        self.ask = ask
        self.rule = rule
        self.question = question
        self.candidates = candidates
        self.least = least
        self.most = most
        self.sources = sources
        """The objects whose text calls for it."""
        self.item = item

    ability_numbers: tuple[int, ...] = ()
    execution: int = 0
    repeats: bool = False
    """One candidate may be named several times."""
    gives_up: Id = NOBODY
    """The player whose hand loses what is picked."""
    counts_targets: bool = False
    """For a number: it is how many targets the card will have."""
    owed: bool = False
    """For optional costs: there is a mandatory one besides."""
    vocabulary: str = ""
    """For naming: what else may be named, besides the candidates ("tag" or "spell")."""
    incidental: bool = False
    """Asked in passing, so that an answer which doesn't fit is probably meant for another decision."""
    implied: Answer | None = None
    """What an earlier answer of the same player already commits them to, unless they say otherwise."""
    picking: Answer | None = None
    """The one answer that leads to a pick, so that stating the pick states this too."""
    allows: Callable[[Answer], bool] | None = None
    """A requirement on the answer as a whole."""
    completions: Callable[[Answer], Iterator[Answer]] | None = None
    """The distinct whole answers that begin a given way, where order matters."""
    impossible: Refusal | None = None
    """There is no legal answer. It is asked all the same, so that a stated one gets its own reason."""
    why_not: Callable[[Id], Refusal | None] | None = None
    named: dict[Option, tuple[tuple[Id, ...], tuple[int, ...]]] | None = None
    """For options that stand for abilities: the sources and ability numbers that each goes by."""
    alike: Callable[[Option], Hashable] | None = None

    def answers(self, signature: Callable[[Option], Hashable]) -> Iterator[Answer]:
        """Every legal answer, with options that nothing tells apart offered once."""
        if self.completions:
            yield from self.completions(())
            return
        groups: dict[Hashable, list[Option]] = {}
        for option in self.candidates:
            groups.setdefault((self.alike or signature)(option), []).append(option)
        most = self.most if self.repeats else min(self.most, len(self.candidates))
        for size in range(self.least, most + 1):
            for answer in _selections(list(groups.values()), size, self.repeats):
                if not self.allows or self.allows(answer):
                    yield answer


def _selections(groups: list[list[Option]], size: int, repeats: bool) -> Iterator[Answer]:
    if not size:
        yield ()
        return
    for index, group in enumerate(groups):
        for taken in range(size if repeats else min(size, len(group)), 0, -1):
            for head in _spreads(group, taken, taken if repeats else 1):
                for tail in _selections(groups[index + 1 :], size - taken, repeats):
                    yield head + tail


def _spreads(alike: list[Option], size: int, most: int) -> Iterator[Answer]:
    """Ways to name interchangeable options `size` times, none more than `most` times."""
    if not size:
        yield ()
    elif alike:
        for times in range(min(size, most), 0, -1):
            for rest in _spreads(alike[1:], size - times, times):
                yield (alike[0],) * times + rest


class Decider(Protocol):
    def __call__(self, decision: Decision, /) -> Answer: ...
