"""Carry the shipped numbers over to a new edition: `python -m judge.rulebook.adopt FILE NAME`, in a checkout."""

import re
from pathlib import Path

import typer

from judge import bundled
from judge.rulebook import EDITION, diff, edition, importing, recognition
from judge.rulebook.cache import topic_files
from judge.rulebook.edition import Entry
from judge.rulebook.errors import RulebookError

_NUMBERS = re.compile(rf'numbers: {{(?="{re.escape(EDITION)}": "([^"]+)")')


def adopt(path: Path, name: str, rules: Path) -> list[str]:
    """Write the new edition's numbers, and return the old numbers of our rules that found no counterpart."""
    if not re.fullmatch(r"\d+\.\d+", name, re.ASCII) or name in edition.known():
        raise RulebookError(f"{name!r} must be a new name like 1.6. Taken: {', '.join(edition.known())}.")
    new = recognition.read(path)
    if new.known:
        raise RulebookError(f"{path} is edition {new.name}, which is already known.")
    changes = diff.compare(importing.best_text(EDITION), new).changes
    moved = {change.old: change.new for change in changes}
    for earlier in edition.known():
        entries = edition.load(earlier).values()
        edition.save(earlier, [entry._replace(today=entry.today and moved.get(entry.today)) for entry in entries])
    edition.save(
        name, [Entry(rule.number, rule.number, rule.digest, rule.examples, rule.sketch) for rule in new.prints]
    )

    orphans = []

    def renumber(found: re.Match[str]) -> str:
        if number := moved.get(found[1]):
            return f'{found[0]}"{name}": "{number}", '
        orphans.append(found[1])
        return found[0]

    for topic in topic_files(rules):
        topic.write_text(_NUMBERS.sub(renumber, topic.read_text(encoding="utf-8")), encoding="utf-8")
    return orphans


def _main(file: Path, name: str) -> None:
    try:
        orphans = adopt(file, name, bundled.RULES)
    except RulebookError as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from error
    typer.echo(f'Now set EDITION = "{name}" in judge/rulebook/__init__.py.')
    if orphans:
        typer.echo(f"Renumber or delete the rules that were {', '.join(orphans)} in {EDITION}.")


if __name__ == "__main__":
    typer.run(_main)
