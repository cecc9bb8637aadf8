"""`judge deck`."""

from datetime import date
from os.path import isdir, isfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import output

if TYPE_CHECKING:
    from judge.deck.model import Deck


def deck(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Deck lists, folders of them, or - for stdin.")],
    casual: Annotated[bool, typer.Option("--casual", help="The Core Rules alone: no event rules, no bans.")] = False,
    mode: Annotated[str, typer.Option(help="duel, match, skirmish, war, or 2v2 with a team's two lists.")] = "duel",
    on: Annotated[str, typer.Option(metavar="YYYY-MM-DD", help="The day whose bans apply; today if unsaid.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Check deck lists, and give the rule behind each fault."""
    from judge.deck import checking, report
    from judge.deck.model import Terms
    from judge.engine.modes import MODES
    from judge.scenario.errors import did_you_mean

    if mode.lower() not in MODES:
        output.fail(f'There is no mode "{mode}". {did_you_mean(mode, MODES)}')
    try:
        terms = Terms(date.fromisoformat(on) if on else date.today(), mode.lower(), casual)
    except ValueError:
        output.fail(f'--on can\'t be "{on}". Give the year, month and day, as in 2026-08-08.')
    checks = checking.check_all([each for file in files for each in _decks_in(file)], terms)
    if as_json:
        output.show_json(report.as_data(checks, terms))
    else:
        output.show(report.as_text(checks, terms, table=len(checks) > 2 or any(map(isdir, files))))
    verdicts = {check.verdict for check in checks}
    raise typer.Exit(output.UNREADABLE if "unreadable" in verdicts else output.FAILED if "illegal" in verdicts else 0)


def _decks_in(file: str) -> "list[Deck]":
    from judge.cli import inputs
    from judge.deck import reader

    if file == "-":
        return [reader.read_bytes(inputs.piped(), inputs.STDIN)]
    folder = Path(file)
    if not isdir(file):
        return [reader.read_file(folder)]
    visible = (path for path in folder.rglob("*") if not any(p.startswith(".") for p in path.relative_to(folder).parts))
    paths = sorted(filter(isfile, visible))
    if not paths:
        output.fail(f"{file}: there are no deck lists in this folder.")
    return [reader.read_file(path) for path in paths]
