"""Printing, and the exit statuses that every command shares."""

import json
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from judge.scenario.model import Scenario

FAILED, UNREADABLE, NO_ANSWER = 1, 2, 3
INTERRUPTED = 130
_ASCII = dict(zip("\u00b7\u21b3\u2192\u2013\u2014\u00d7\u200b", "|>>--x ", strict=True))


def as_text(text: str) -> str:
    """With any control character spelt out, so that a terminal won't obey it."""
    if text.replace("\n", "").isprintable():
        return text
    from judge.report.layout import printable

    return printable(text)


@contextmanager
def surviving_a_closed_pipe() -> Iterator[None]:
    """The command goes on unheard, so its exit status still tells how it went."""
    try:
        yield
    except BrokenPipeError:
        discard_the_rest()


def discard_the_rest() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def show(text: str) -> None:
    with surviving_a_closed_pipe():
        sys.stdout.write(as_text(text) + "\n")


def flush() -> None:
    with surviving_a_closed_pipe():
        sys.stdout.flush()


def nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """A codec's error handler, for a console that isn't UTF-8: a letter loses its accent, and stays readable."""
    assert isinstance(error, UnicodeEncodeError)
    marks = error.object[error.start : error.end]
    bare = (
        _ASCII.get(mark) or unicodedata.normalize("NFKD", mark).encode("ascii", "ignore").decode() for mark in marks
    )
    return "".join(each or "?" for each in bare), error.end


def show_json(data: object) -> None:
    show(json.dumps(data))


def fail(message: str, status: int = UNREADABLE) -> NoReturn:
    flush()
    sys.stderr.write(as_text(message) + "\n")
    sys.exit(status)


@contextmanager
def reporting_errors() -> Iterator[None]:
    from judge.scenario.errors import InputError, NoAnswer

    try:
        yield
    except InputError as error:
        fail(str(error))
    except NoAnswer as error:
        fail(f"No answer. {error}", NO_ANSWER)


def scenarios_in(file: str) -> "list[Scenario]":
    """`-` is standard input."""
    from judge.scenario import decoding, limits, reader

    if file != "-":
        return reader.read_file(Path(file))
    with reader.in_file("<stdin>"):
        return reader.read_text(decoding.decode(sys.stdin.buffer.read(limits.FILE_BYTES + 1)), "<stdin>")
