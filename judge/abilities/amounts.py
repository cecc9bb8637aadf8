"""Numbers that card text works out as it runs."""

from __future__ import annotations

import operator
from collections.abc import Callable

from judge.engine.abilities import Condition
from judge.engine.actions import points
from judge.engine.context import Context
from judge.engine.text import Node


class Number(Node):
    def __init__(self, of: Callable[[Context], int], template: str, *parts: Node | str | int) -> None:
        super().__init__(template, *parts)
        self.of = of

    def _with(self, other: Amount, apply: Callable[[int, int], int], template: str) -> Number:
        right = number(other)
        return Number(lambda c: apply(self.of(c), right.of(c)), template, self, right)

    def _compared(self, other: Amount, test: Callable[[int, int], bool], template: str) -> Condition:
        right = number(other)
        return Condition(lambda c: test(self.of(c), right.of(c)), template, self, right)

    def __add__(self, other: Amount) -> Number:
        return self._with(other, operator.add, "({} plus {})")

    def __sub__(self, other: Amount) -> Number:
        return self._with(other, operator.sub, "({} minus {})")

    def __mul__(self, other: Amount) -> Number:
        return self._with(other, operator.mul, "({1} times {0})")

    def __neg__(self) -> Number:
        return Number(lambda c: -self.of(c), "minus {}", self)

    def __lt__(self, other: Amount) -> Condition:
        return self._compared(other, operator.lt, "{} is less than {}")

    def __le__(self, other: Amount) -> Condition:
        return self._compared(other, operator.le, "{} is at most {}")

    def __gt__(self, other: Amount) -> Condition:
        return self._compared(other, operator.gt, "{} is more than {}")

    def __ge__(self, other: Amount) -> Condition:
        return self._compared(other, operator.ge, "{} is at least {}")

    def equals(self, other: Amount) -> Condition:
        return self._compared(other, operator.eq, "{} is exactly {}")


class Tally(Number):
    """How many of something there are or have been, which a partial account of the game may leave out."""

    LARGE = 9

    def __init__(self, of: Callable[[Context], int], template: str, *parts: Node | str | int) -> None:
        super().__init__(lambda c: of(c) + self.LARGE * (self in c.game.supposed), template, *parts)


Amount = Number | int


def number(amount: Amount) -> Number:
    return amount if isinstance(amount, Number) else Number(lambda _: amount, "{}", amount)


def depending(condition: Condition, then: Amount, otherwise: Amount = 0) -> Number:
    yes, no = number(then), number(otherwise)
    return Number(lambda c: yes.of(c) if condition.test(c) else no.of(c), "({} if {}, else {})", yes, condition, no)


VICTORY_SCORE = Number(lambda c: points.victory_score(c.game), "the Victory Score")
THAT_MUCH = Number(lambda c: c.event.amount if c.event else 0, "that amount")
SPENT = Number(THAT_MUCH.of, "the Energy spent on it")
EXCESS_DAMAGE = Number(THAT_MUCH.of, "the excess damage you assigned")
EXCESS_READING = "excess damage is what the conqueror assigned in that combat beyond lethal damage to every enemy unit"
