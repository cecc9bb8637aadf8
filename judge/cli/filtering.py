"""The options by which `judge check` and `judge rulings` select."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import output

if TYPE_CHECKING:
    from judge.corpus.filters import Filter


class Authority(StrEnum):
    OFFICIAL = "official"
    COMMUNITY = "community"


class Status(StrEnum):
    CURRENT = "current"
    SUPERSEDED = "superseded"
    MISTAKEN = "mistaken"
    UNSETTLED = "unsettled"
    NOTE = "note"


Sources = Annotated[
    list[str] | None,
    typer.Option("--source", metavar="WORDS", help="Part of a source's name. Repeat for any of several."),
]
ByAuthority = Annotated[Authority | None, typer.Option("--authority", case_sensitive=False, help="Who published it.")]
Statuses = Annotated[
    list[Status] | None,
    typer.Option("--status", case_sensitive=False, help="How it stands. Repeat for any of several."),
]
Cards = Annotated[
    list[str] | None, typer.Option("--card", metavar="NAME", help="A card that it uses. Repeat for all of several.")
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NUMBER", help="A rule that it cites, or a sub-rule. Repeat for all of several."),
]


def wanted(sources: Sources, authority: ByAuthority, statuses: Statuses, cards: Cards, rules: Rules) -> "Filter":
    from judge.corpus import filters

    with output.reporting_errors():
        return filters.from_words(sources or (), authority or "", statuses or (), cards or (), rules or ())
