"""An official rulebook file (PDF, plain text, or the HTML-in-Markdown that converters make) as numbered passages."""

import html
import io
import logging
import re
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass
from pathlib import Path

from judge.rulebook.errors import RulebookError
from judge.rulebook.numbering import NUMBER, order

_LARGEST_PDF, _LARGEST_TEXT = 200_000_000, 5_000_000
_RULE_START = re.compile(rf"(?:#+ |[-*] )?(?:\*\*)?({NUMBER})\.(?:\*\*)?(?: |$|(?=[A-Z]))")
_SPLIT_NUMBER = re.compile(rf"^({NUMBER}\.) (\d|[a-z]) (?=[A-Z])")
_ENDS_IN_CITATION = re.compile(r"\b(?:[Ss]ee|(?:[Ss]ee|in|and) rules?)$")
_CROSS_REFERENCE = re.compile(rf"\bSee (?:rule )?{NUMBER}\b.*?(?=\bExamples? ?:|\be\.g\.|$)", re.IGNORECASE)
_FIRST_EXAMPLE = re.compile(r"\bExamples? ?:|(?<=[.”\":)\]] )e\.g\.")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


@dataclass(frozen=True)
class Passage:
    """One numbered rule. Its "See rule" pointers are dropped: they change with every renumbering."""

    number: str
    text: str
    examples: str = ""


@dataclass(frozen=True)
class Document:
    path: Path
    preamble: str
    passages: list[Passage]


def read(path: Path) -> Document:
    try:
        if path.exists() and not path.is_file():
            raise RulebookError(f"{path} is not a file. Give the Core Rules PDF, or its text.")
        with path.open("rb") as file:
            is_pdf = b"%PDF-" in file.read(1024)
        if path.stat().st_size > (most := _LARGEST_PDF if is_pdf else _LARGEST_TEXT):
            raise RulebookError(f"{path} is over {most:,} bytes, which is far too large to be the Core Rules.")
        data = path.read_bytes()
    except OSError as error:
        raise RulebookError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    return parse(_pdf_text(data, path) if is_pdf else _decode(data, path), path)


def parse(text: str, path: Path) -> Document:
    lines = _mend_numbers([line for raw in _without_markup(text).splitlines() if (line := _clean(raw))])
    starts = _rule_starts(lines)
    passages = []
    for (first, start), end in zip(starts, [*(line for line, _ in starts[1:]), len(lines)], strict=False):
        body = _CROSS_REFERENCE.sub("", _unwrap([lines[first][start.end() :], *lines[first + 1 : end]]))
        cut = found.start() if (found := _FIRST_EXAMPLE.search(body)) else len(body)
        passages.append(Passage(start[1], body[:cut].strip().removeprefix("* "), body[cut:].strip()))
    return Document(path, " ".join(lines[: starts[0][0] if starts else 10]), passages)


def _decode(data: bytes, path: Path) -> str:
    for encoding in ("utf-16",) if data[:2] in (b"\xff\xfe", b"\xfe\xff") else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return text
    raise RulebookError(f"{path} is neither a PDF nor text. Give the Core Rules PDF, or its text saved as UTF-8.")


def _pdf_text(data: bytes, path: Path) -> str:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        pages = [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(data)).pages]
    except Exception as error:  # on a damaged file pypdf raises nearly every built-in error besides its own
        raise RulebookError(f"{path} is a damaged or locked PDF ({error}). Download it again.") from error
    text = "\n".join(_without_page_number(page, number) for number, page in enumerate(pages, 1))
    if not text.strip():
        raise RulebookError(f"{path} holds no text; it may be a scan. Use the PDF that Riot publishes.")
    return text


def _without_page_number(page: str, number: int) -> str:
    """A printed copy may be numbered at the head or foot, which would otherwise end up inside a rule."""
    label = rf"(?:Page )?{number}(?: ?(?:/|of) ?\d+)?"
    return re.sub(rf"\A\s*{label} *\n|\n *{label}\s*\Z", "", page, count=1)


def _without_markup(text: str) -> str:
    if "</div>" not in text and "</td>" not in text:
        return text
    return html.unescape(re.sub(r"</?[a-z][^<>]*>", " ", re.sub(r"</(?:div|tr|p)>", "\n", text)))


def _clean(line: str) -> str:
    """Undo what PDF extraction does to a line, and drop the control characters that a terminal would obey."""
    line = " ".join(line.translate(_LIGATURES).split())
    if not line.isprintable():
        line = " ".join("".join(filter(str.isprintable, line)).split())
    return line


def _mend_numbers(lines: list[str]) -> list[str]:
    """Rejoin a number that extraction cut short: a second rule "461." whose text opens "4 The" is 461.4."""
    seen = set()
    mended = []
    for line in re.sub(rf"(?m)^({NUMBER}\.)\n(?!\d{{3}}\.)", r"\1 ", "\n".join(lines)).splitlines():
        if start := _RULE_START.match(line):
            if start[1] in seen:
                line = _SPLIT_NUMBER.sub(r"\1\2. ", line)
            seen.add(start[1])
        mended.append(line)
    return mended


def _unwrap(lines: list[str]) -> str:
    text = re.sub(r"(?<=\w-)\n", "", "\n".join(lines)).replace("\n", " ")
    return re.sub(r" ([,.;:])(?= |$)", r"\1", text)


def _rule_starts(lines: list[str]) -> list[tuple[int, re.Match[str]]]:
    """The lines that begin a rule. A wrapped citation starts with a number too, so keep the longest ascending run."""
    found = [
        (index, start)
        for index, line in enumerate(lines)
        if (start := _RULE_START.match(line)) and not (index and _ENDS_IN_CITATION.search(lines[index - 1]))
    ]
    tails: list[tuple[int, ...]] = []  # the lowest last number of a run of each length
    ends: list[int] = []
    before: dict[int, int] = {}
    for position, (_, start) in enumerate(found):
        place = order(start[1])
        length = bisect_left(tails, place)
        if tails[length : length + 1] != [place]:
            tails[length : length + 1], ends[length : length + 1] = [place], [position]
            before[position] = ends[length - 1] if length else -1
    run = []
    position = ends[-1] if ends else -1
    while position >= 0:
        run.append(found[position])
        position = before[position]
    return run[::-1]
