"""Standard streams that survive a closed pipe and any encoding, whichever library writes to them."""

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

_ASCII = dict(zip("\u00b7\u21b3\u2192\u2013\u2014\u00d7\u200b\u201c\u201d\u2018\u2019", "|>>--x \"\"''", strict=True))


class _Pipe:
    """Once its reader has gone the command goes on unheard, so the exit status still tells how it went."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._surviving():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._surviving():
            self._stream.flush()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # What is left in the buffer would fail again as Python exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if not isinstance(error, BrokenPipeError):
                raise


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """A codec's error handler, for a console that isn't UTF-8: a letter loses its accent, and stays readable."""
    assert isinstance(error, UnicodeEncodeError)
    marks = error.object[error.start : error.end]
    bare = (
        _ASCII.get(mark) or unicodedata.normalize("NFKD", mark).encode("ascii", "ignore").decode() for mark in marks
    )
    return "".join(each or "?" for each in bare), error.end


def _sturdy(stream: TextIO | None) -> TextIO:
    if stream is None:  # Closed, as by `>&-`.
        return io.StringIO()
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="nearest_ascii")
    return stream if stream.isatty() else cast(TextIO, _Pipe(stream))


@contextmanager
def sturdy() -> Iterator[None]:
    codecs.register_error("nearest_ascii", _nearest_ascii)
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    with redirect_stdout(_sturdy(sys.stdout)), redirect_stderr(_sturdy(sys.stderr)):
        yield
