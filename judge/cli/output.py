"""Printing, and the exit statuses that every command shares."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from judge.scenario.model import Scenario

FAILED, UNREADABLE, NO_ANSWER = 1, 2, 3


def show(text: str) -> None:
    sys.stdout.write(text + "\n")


def show_json(data: object) -> None:
    show(json.dumps(data))


def fail(message: str, status: int = UNREADABLE) -> NoReturn:
    from judge.report.layout import printable

    sys.stdout.flush()
    sys.stderr.write(printable(message) + "\n")
    raise typer.Exit(status)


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
