"""`judge card`."""

from typing import Annotated

import typer

from judge.cli import output

_RULINGS_SHOWN = 6


def card(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Names, fragments or collector numbers.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each card.")] = False,
) -> None:
    """Show a card's facts, and what the engine takes it to do, and the rulings that use it."""
    from judge.cards import names as lookup
    from judge.corpus import display, related
    from judge.report import card as report

    # `judge card hidden blade` is one name, not two.
    if len(names) > 1 and not all(map(lookup.whole, names)) and lookup.whole(" ".join(names)):
        names = [" ".join(names)]
    problems = []
    for index, name in enumerate(names):
        try:
            face = lookup.find(name)
        except lookup.UnknownName as unknown:
            problems.append(f"{unknown.problem[0].upper()}{unknown.problem[1:]}. {unknown.hint}")
            continue
        rulings = related.using(face.name)
        if as_json:
            output.show_json(report.as_data(face) | {"rulings": [ruling.brief() for ruling in rulings]})
        else:
            output.show("\n" * bool(index) + report.render(face))
            if rulings:
                card_id = face.code or f'"{face.name}"'
                more = f" ({_RULINGS_SHOWN} of {len(rulings)}; `judge rulings --card {card_id}` lists all)"
                output.show("\n  Rulings" + more * (len(rulings) > _RULINGS_SHOWN))
                output.show("\n".join(display.lines(rulings[:_RULINGS_SHOWN], "    ")))
    if problems:
        output.fail("\n".join(problems))
