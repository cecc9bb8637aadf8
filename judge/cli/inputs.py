"""What a FILE argument names: a file, `-` for standard input, or the id of a bundled fixture."""

import os
import sys
from pathlib import Path

from judge.scenario import decoding, limits, reader
from judge.scenario.model import Scenario
from judge.scenario.tree import Value

STDIN = "<stdin>"


def piped() -> bytes:
    """Standard input, no further than is needed to tell that it is too long."""
    return sys.stdin.buffer.read(limits.FILE_BYTES + 1)


def documents(name: str) -> list[tuple[Value, str]]:
    """Each with the file that it is in."""
    if name == "-":
        with reader.in_file(STDIN):
            return [(each, STDIN) for each in reader.documents(decoding.decode(piped()), STDIN)]
    if os.path.exists(name):
        return [(each, str(Path(name))) for each in reader.file_documents(Path(name))]
    from judge.corpus import loading

    return [(loading.document(entry), str(entry.file)) for entry in loading.entries_named(name)]


def scenarios(name: str) -> list[Scenario]:
    return [reader.read_document(document, file) for document, file in documents(name)]
