"""`judge coverage`."""

from typing import TYPE_CHECKING, Annotated

import typer

from judge import rulebook
from judge.cli import output

if TYPE_CHECKING:
    from judge.coverage import Coverage


def coverage(as_json: Annotated[bool, typer.Option("--json", help="Print the coverage as JSON.")] = False) -> None:
    """Show which sections of the rulebook the bundled fixtures prove."""
    from judge.coverage import gather, measure

    found = measure(gather())
    if as_json:
        output.show_json(_data(found))
    else:
        output.show("\n".join(_lines(found)))


def _data(found: "Coverage") -> dict[str, object]:
    return {
        "rules": rulebook.EDITION,
        "counts": found.counts,
        "sections": [section._asdict() for section in found.sections],
        "fixtures": {"passing": found.passing, "failing": found.failing},
        "citable": found.citable,
        "uncited": [{"key": key, "number": rulebook.number(key)} for key in found.uncited],
    }


def _lines(found: "Coverage") -> list[str]:
    from judge.engine.text import counted

    width = max(len(section.title) for section in found.sections)
    lines = []
    for section in found.sections:
        detail = f" ({section.fixtures:,})" if section.fixtures else f": {section.reason}" if section.reason else ""
        lines.append(f"{section.number}  {section.title:<{width}}  {section.status}{detail}")
    lines += ["", f"Core Rules {rulebook.EDITION} has {len(found.sections)} sections:"]
    lines += [f"{count:>5}  {status}" for status, count in found.counts.items()]
    cited = found.citable - len(found.uncited)
    lines += [
        "",
        f"{found.passing:,} passing fixtures cite {cited} of the {found.citable} rules that the engine can cite.",
    ]
    if found.uncited:
        lines.append(f"Cited by none: {', '.join(map(rulebook.number, found.uncited))}.")
    if found.failing:
        lines.append(f"Not counted: {counted(found.failing, 'fixture')} that `judge check` does not pass.")
    return lines
