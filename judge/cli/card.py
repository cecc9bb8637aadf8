"""`judge card`."""

from typing import Annotated

import typer

from judge.cli import output


def card(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Names, fragments or collector numbers.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each card.")] = False,
) -> None:
    """Show a card's facts, and what the engine takes it to do."""
    from judge.cards import names as lookup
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
        if as_json:
            output.show_json(report.as_data(face))
        else:
            output.show("\n" * bool(index) + report.render(face))
    if problems:
        output.fail("\n".join(problems))
