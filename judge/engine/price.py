"""Amounts of Energy and Power, as asked for and as held in a Rune Pool."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from judge.engine.abilities import Condition
    from judge.engine.objects import Face

Symbol = tuple[str, ...]
"""One Power, as the domains that can pay it. No domains means any."""


class Price(NamedTuple):
    energy: int = 0
    power: tuple[Symbol, ...] = ()

    @staticmethod
    def printed(face: Face) -> Price:
        return Price(face.energy, (face.domains,) * face.power)

    def plus(self, other: Price) -> Price:
        return Price(self.energy + other.energy, self.power + other.power)

    def minus(self, discount: Price, minimum: int = 0) -> Price:
        """A discount of any domain takes the hardest symbol off first, which is never worse for the payer."""
        power = sorted(self.power, key=lambda symbol: len(symbol) or 9)
        for symbol in discount.power:
            fitting = [have for have in power if not symbol or not have or set(symbol) & set(have)]
            if fitting:
                power.remove(fitting[0])
        return Price(max(self.energy - discount.energy, min(minimum, self.energy)), tuple(power))

    @property
    def free(self) -> bool:
        return not self.energy and not self.power

    def __str__(self) -> str:
        parts = [f"{self.energy} Energy"] if self.energy else []
        parts += [f"{n} {'/'.join(symbol) or 'any'} Power" for symbol, n in Counter(self.power).items()]
        return ", ".join(parts).replace("any Power", "Power") or "nothing"


class Resource(NamedTuple):
    """One Energy or one Power in a Rune Pool. `only` is what it may be spent on, with the payment as the event."""

    is_power: bool
    domains: Symbol = ()
    only: Condition | None = None


def total(resources: tuple[Resource, ...]) -> Price:
    return Price(sum(not r.is_power for r in resources), tuple(r.domains for r in resources if r.is_power))
