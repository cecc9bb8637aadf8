"""From an entry to its scenario."""

from itertools import takewhile

from judge.corpus.entry import Entry
from judge.corpus.stored import REGENERATE
from judge.scenario import decoding, reader
from judge.scenario.errors import InputError
from judge.scenario.model import Scenario


def default_id(stem: str, position: int) -> str:
    """A scenario with no `id` goes by its file's name, numbered from the file's second scenario on."""
    return f"{stem}-{position + 1}" if position else stem


def load(entry: Entry) -> Scenario:
    """Only its own lines are parsed, unless the file has been edited since it was indexed."""
    file, skipped = entry.file, entry.line - 1
    with reader.in_file(str(file)):
        lines = decoding.read(file).splitlines()
    own = list(takewhile(lambda line: line.rstrip() != "---", lines[skipped:]))
    if own[:1] == [f"id: {entry.id}"]:
        return reader.read_text("\n" * skipped + "\n".join(own), str(file))[0]
    for position, scenario in enumerate(reader.read_file(file)):
        if (scenario.about.id or default_id(file.stem, position)) == entry.id:
            return scenario
    raise InputError(f"{entry.id} is no longer here", hint=f"Run `{REGENERATE}` to renew the index.", file=str(file))
