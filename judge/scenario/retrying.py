"""When a scenario is played again another way, and which try stands. A run and the table's replay both go by this."""

from collections.abc import Callable, Iterator, Set
from functools import partial
from typing import NamedTuple, Protocol, Self, TypeVar

from judge.engine.game import Game
from judge.scenario.model import Says, Scenario
from judge.scenario.script import Script

_SWAPPABLE = (Says.TARGETS, Says.PICKS)


class Approach(NamedTuple):
    """What is settled before a scenario is played."""

    loose: frozenset[int] = frozenset()
    """The `targets` and `picks` lines that may stand in for each other."""
    binding: frozenset[int] = frozenset()
    """The `declines` lines that are illegal where their source goes ahead unasked."""
    plan: tuple[str, bool] = ("", False)
    """The domain to recycle first, and whether to exhaust runes for spare Energy."""

    def impose(self, script: Script) -> None:
        script.loose, script.binding = self.loose, self.binding
        script.game.recycle_first, script.game.float_energy = self.plan


class Try(Protocol):
    scenario: Scenario
    approach: Approach

    def again(self, approach: Approach, worse: Callable[[Self], bool], /) -> Self:
        """The same, taken another way. It may be cut short once it is `worse`: something that, once so, stays so."""


class Paying(Try, Protocol):
    game: Game

    @property
    def shortfall(self) -> int:
        """How much went undone for want of Energy or Power."""


class Reading(Try, Protocol):
    @property
    def unheeded(self) -> Set[int]:
        """The choices that no line of play used."""

    @property
    def futile(self) -> Set[int]:
        """The `declines` lines whose source did something that can't be declined."""


T = TypeVar("T", bound=Try)
P = TypeVar("P", bound=Paying)
R = TypeVar("R", bound=Reading)


def _unless(worse: Callable[[T], bool], best: T, approach: Approach) -> T:
    """A try by another approach, or else the best so far."""
    retry = best.again(approach, worse)
    return best if worse(retry) else retry


def may_be_reread(scenario: Scenario, unheeded: Set[int]) -> bool:
    """Whether any of these lines is of a kind that `read_loosely` or `refuse_declines` acts on."""
    return any(scenario.choices[n].says in (*_SWAPPABLE, Says.DECLINES) for n in unheeded)


def read_loosely(best: R) -> R:
    """Players say "target" for a pick and "pick" for a target. A line that nothing used is tried as the other."""
    loose = frozenset(n for n in best.unheeded if best.scenario.choices[n].says in _SWAPPABLE)
    retry = best.again(best.approach._replace(loose=loose), lambda _: False) if loose else best
    return retry if len(retry.unheeded) < len(best.unheeded) else best


def refuse_declines(best: R) -> R:
    """A `declines` that answered nothing was meant for what its source did unasked."""
    binding = frozenset(best.unheeded & best.futile)
    return best.again(best.approach._replace(binding=binding), lambda _: False) if binding else best


def other_payments(best: Try) -> Iterator[Approach]:
    """The other ways to spend runes."""
    assert best.scenario.position
    domains = sorted({face.domains[0] for side in best.scenario.position.sides for face, _ in side.runes})
    for float_energy in (False, True):
        for domain in [""] * float_energy + domains * (len(domains) > 1):
            yield best.approach._replace(plan=(domain, float_energy))


def pay(best: P) -> P:
    """Which runes paid for one thing matters only if a later step, or a later optional cost, can't be paid for."""
    for approach in other_payments(best) if best.shortfall else ():
        if best.shortfall:
            best = _unless(partial(_as_short, best), best, approach)
    for approach in other_payments(best) if best.game.unpaid and not best.shortfall else ():
        _, floats = approach.plan
        if best.game.unpaid and not floats:
            best = _unless(partial(_pays_no_more, best), best, approach)
    return best


def _as_short(best: Paying, retry: Paying) -> bool:
    return retry.shortfall >= best.shortfall


def _pays_no_more(best: Paying, retry: Paying) -> bool:
    return bool(retry.shortfall) or not retry.game.unpaid < best.game.unpaid
