"""Each key's number and statement, cached on disk: parsing rules/ takes longer than running a scenario."""

import json
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from judge import bundled
from judge.rulebook import EDITION
from judge.rulebook.files import cache_folder, write_atomically

Statements = dict[str, list[str]]  # key: [number, statement]


def topic_files(folder: Path) -> list[Path]:
    """The files of statements, such as 06-turn.yaml, without the fixtures in 06-turn.examples.yaml."""
    return sorted(path for path in folder.glob("[0-9][0-9]-*.yaml") if len(path.suffixes) == 1)


@cache
def statements() -> Statements:
    return read_through(bundled.RULES, cache_folder())


def read_through(rules: Path, caches: Path) -> Statements:
    """The statements in `rules`. A cache that is stale, damaged or unwritable costs time and nothing else."""
    path = caches / f"statements-{zlib.crc32(bytes(rules)):08x}.json"
    files = [(file.name, (status := file.stat()).st_size, status.st_mtime_ns) for file in topic_files(rules)]
    stamp = repr((EDITION, files)).encode()
    with suppress(OSError, ValueError):
        seal, _, body = path.read_bytes().partition(b"\n")
        if seal.decode().strip() == _seal(stamp, body):
            cached: Statements = json.loads(body)
            return cached

    from judge.rulebook import book

    fresh = {rule.key: [rule.number, rule.says] for rule in book.read(rules).rules}
    text = json.dumps(fresh)
    with suppress(OSError):
        write_atomically(path, f"{_seal(stamp, text.encode())}\n{text}")
    return fresh


def _seal(stamp: bytes, body: bytes) -> str:
    """One checksum over the sources' sizes and times and the cached text catches both staleness and damage."""
    return f"{zlib.crc32(stamp + body):08x}"
