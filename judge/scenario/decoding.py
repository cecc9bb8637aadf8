"""Turning a file, as people really save or paste it, into clean text."""

import codecs
import re
from pathlib import Path

from judge.scenario import limits
from judge.scenario.errors import InputError

_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d\u00a0\u202f\u2007\u2212", "''\"\"   -", "\ufeff\u200b")


def read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(limits.FILE_BYTES + 1))
    except OSError as error:
        raise InputError(f"can't be opened: {error.strerror or error}", hint="Check the path.") from None


def decode(data: bytes) -> str:
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"is larger than {limits.FILE_BYTES:,} bytes", hint="Split it into several files.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data[1:2] == b"\0" or data[:1] == b"\0":
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def clean(text: str) -> str:
    """Plain quotes, spaces and line ends, with a chat's code fence blanked out so that line numbers hold."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if not text.isascii():
        text = text.translate(_TYPOGRAPHY)
    return re.sub(r"(?m)^[ \t]*```[\w-]*[ \t]*$", "", text) if "```" in text else text
