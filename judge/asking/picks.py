"""Going through the ways to settle what a question leaves open, and joining their answers into one."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Protocol, TypeVar

from judge.asking.story import Misfit

T = TypeVar("T")


class Need(Enum):
    """What the options of one pick must do for there to be an answer."""

    AGREE = auto()
    """Any could be meant, so all that fit the story must give the same answer."""
    FIT = auto()
    """They are listed from the most natural down, and the first that fits is meant."""
    HOPE = auto()
    """The asker wants to know whether there is a way, so one yes will do."""


class Picks:
    def __init__(self, route: Sequence[int] = ()) -> None:
        self.route = route
        self.forks: list[tuple[int, Need]] = []

    def one(self, options: Sequence[T], need: Need = Need.AGREE) -> T:
        if not options:
            raise Misfit
        if len(options) == 1:
            return options[0]
        self.forks.append((len(options), need))
        return options[self.route[len(self.forks) - 1] if len(self.forks) <= len(self.route) else 0]

    def either(self, need: Need = Need.AGREE) -> bool:
        return self.one((False, True), need)


class Answered(Protocol):
    @property
    def value(self) -> bool | None: ...

    def doubted(self: T, rival: T) -> T: ...


A = TypeVar("A", bound=Answered)


def joined(one: A | None, other: A | None, need: Need) -> A | None:
    if one is None or other is None:
        return other or one
    if need is Need.HOPE and other.value or other.value is None:
        return other
    return one if one.value in (None, other.value) else one.doubted(other)


def _settled(found: Answered | None, need: Need) -> bool:
    return found is not None and {Need.AGREE: found.value is None, Need.FIT: True, Need.HOPE: found.value}[need] is True


def decide(attempt: Callable[[Picks], A], route: Sequence[int] = ()) -> A | None:
    """None if no way of picking fits. `attempt` is called afresh for each."""
    picks = Picks(route)
    try:
        found: A | None = attempt(picks)
    except Misfit:
        found = None
    for depth in reversed(range(len(route), len(picks.forks))):
        size, need = picks.forks[depth]
        for option in range(1, size):
            if not _settled(found, need):
                found = joined(found, decide(attempt, [*route, *[0] * (depth - len(route)), option]), need)
    return found


def first(attempt: Callable[[Picks], T]) -> T | None:
    """What comes of the first way of picking that fits."""
    routes: list[Sequence[int]] = [()]
    while routes:
        picks = Picks(route := routes.pop())
        try:
            return attempt(picks)
        except Misfit:
            for depth in range(len(route), len(picks.forks)):
                routes += [[*route, *[0] * (depth - len(route)), n] for n in range(picks.forks[depth][0] - 1, 0, -1)]
    return None
