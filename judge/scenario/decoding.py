"""Turning a file, as people really save or paste it, into clean text."""

import codecs
import re
import unicodedata
from pathlib import Path

from judge.scenario import limits
from judge.scenario.errors import InputError

_TYPOGRAPHY = {
    **dict.fromkeys(map(ord, "\u2018\u2019\u201a\u02bc\u00b4"), "'"),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"'),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2212"), "-"),
    **dict.fromkeys((0x00A0, *range(0x2000, 0x200B), 0x202F, 0x3000), " "),
    **dict.fromkeys(map(ord, "\u0085\u2028\u2029"), "\n"),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"), ""),
}


def read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(limits.FILE_BYTES + 1))
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"can't be opened: {reason}", hint="Check the path.") from None


def decode(data: bytes) -> str:
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"is larger than {limits.FILE_BYTES:,} bytes", hint="Split it into several files.")
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data[1:2] == b"\0" or data[:1] == b"\0":
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def clean(text: str) -> str:
    """Plain quotes, spaces and line ends, with a chat's code fence blanked out so that line numbers hold."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_TYPOGRAPHY))
    return re.sub(r"(?m)^[ \t]*```[\w-]*[ \t]*$", "", text) if "```" in text else text
