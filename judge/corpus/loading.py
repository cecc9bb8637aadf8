"""From an entry or an id to its scenario."""

import os
from difflib import get_close_matches
from itertools import takewhile

from judge.corpus import ids
from judge.corpus.entry import Entry
from judge.corpus.stored import REGENERATE, index
from judge.scenario import decoding, reader
from judge.scenario.errors import InputError
from judge.scenario.model import Scenario
from judge.scenario.tree import Value


def default_id(stem: str, position: int) -> str:
    """A scenario with no `id` goes by its file's name, numbered from the file's second scenario on."""
    return f"{stem}-{position + 1}" if position else stem


def load(entry: Entry) -> Scenario:
    return reader.read_document(document(entry), str(entry.file))


def own_text(entry: Entry) -> str:
    """Its own lines of its file; none if that has been edited since it was indexed."""
    with reader.in_file(str(entry.file)):
        lines = decoding.read(entry.file).splitlines()[entry.line - 1 :]
    own = list(takewhile(lambda line: line.rstrip() != "---", lines))
    return "\n".join(own).rstrip() + "\n" if own[:1] in ([f"id: {entry.id}"], [f"title: {entry.title}"]) else ""


def document(entry: Entry) -> Value:
    """Only its own lines are parsed, if they can be found."""
    file = entry.file
    if own := own_text(entry):
        return reader.documents("\n" * (entry.line - 1) + own, str(file))[0]
    for position, each in enumerate(reader.file_documents(file)):
        if (reader.read_document(each, str(file)).about.id or default_id(file.stem, position)) == entry.id:
            return each
    raise InputError(f"{entry.id} is no longer here", hint=f"Run `{REGENERATE}` to renew the index.", file=str(file))


def entries_named(name: str) -> list[Entry]:
    """For a name that is no file's. Raises `InputError`, with the closest file or id, if it is no id either."""
    if entries := ids.find(name):
        return entries
    close = _close_file(name) or _closest(os.path.basename(name).removesuffix(".yaml"), [each.id for each in index()])
    hint = f'Did you mean "{close}"?' if close else "Check the path; `judge rulings` lists the ids."
    raise InputError("can't be opened: there is no such file, and no ruling has that id", hint=hint, file=name)


def _close_file(name: str) -> str:
    folder, base = os.path.split(name)
    try:
        files = [file for file in os.listdir(folder or ".") if file.lower().endswith((".yaml", ".yml", ".txt"))]
    except (OSError, ValueError):
        return ""
    by_stem = {file.partition(".")[0]: file for file in files}
    close = _closest(base.partition(".")[0], list(by_stem))
    return close and os.path.join(folder, by_stem[close])


def _closest(word: str, known: list[str]) -> str:
    by_case = {each.casefold(): each for each in known}
    return next((by_case[each] for each in get_close_matches(word.casefold()[:80], by_case, n=1, cutoff=0.7)), "")
