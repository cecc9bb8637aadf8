"""`judge rulings`."""

from typing import Annotated

import typer

from judge.cli import filtering, output


def rulings(
    words: Annotated[list[str] | None, typer.Argument(help="Words that the ruling must contain.")] = None,
    sources: filtering.Sources = None,
    authority: filtering.ByAuthority = None,
    statuses: filtering.Statuses = None,
    cards: filtering.Cards = None,
    rules: filtering.Rules = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
) -> None:
    """List published rulings, official ones first, and whether each still holds."""
    from judge.corpus import display, stored
    from judge.engine.text import counted

    wanted = filtering.wanted(sources, authority, statuses, cards, rules)._replace(words=tuple(words or ()))
    found = sorted(filter(wanted.admits, stored.rulings()), key=lambda entry: not entry.official)
    if as_json:
        output.show_json({"rulings": [entry.as_data() for entry in found]})
    elif found:
        output.show("\n".join(display.lines(found, with_reason=True)))
        output.show(f"\n{counted(len(found), 'ruling')}. `judge run {found[0].id}` shows the first.")
    else:
        output.show("No published ruling fits.")
        known = sorted({source.collection for entry in stored.rulings() for source in entry.sources})
        if sources:
            output.show("\n  ".join(["The sources are:", *known]))
