"""Printing, and the exit statuses that every command shares."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

FAILED, UNREADABLE, NO_ANSWER = 1, 2, 3
INTERRUPTED = 130


def as_text(text: str) -> str:
    """With any control character spelt out, so that a terminal won't obey it."""
    if text.replace("\n", "").isprintable():
        return text
    from judge.report.layout import printable

    return printable(text)


def show(text: str) -> None:
    sys.stdout.write(as_text(text) + "\n")


def show_json(data: object) -> None:
    show(json.dumps(data))


def fail(message: str, status: int = UNREADABLE) -> NoReturn:
    sys.stdout.flush()
    sys.stderr.write(as_text(message) + "\n")
    sys.exit(status)


@contextmanager
def reporting_errors() -> Iterator[None]:
    from judge.rulebook.errors import RulebookError
    from judge.scenario.errors import InputError, NoAnswer

    try:
        yield
    except (InputError, RulebookError) as error:
        fail(str(error))
    except NoAnswer as error:
        fail(f"No answer. {error}", NO_ANSWER)
