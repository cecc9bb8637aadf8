"""Which fixtures rest on which rules. The fixtures are handed in: this package knows nothing of scenarios."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Protocol


class Fixture(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def file(self) -> Path: ...

    @property
    def rules(self) -> Collection[str]:
        """The current edition's numbers that its trace cites."""


def citing(numbers: Collection[str], fixtures: Iterable[Fixture]) -> list[Fixture]:
    """The fixtures that cite any of these rules, first those that are most about them and least about others."""
    wanted = set(numbers)
    found = [fixture for fixture in fixtures if not wanted.isdisjoint(fixture.rules)]
    return sorted(found, key=lambda f: (-len(wanted.intersection(f.rules)) / len(set(f.rules)), f.id))
