"""Reading a deck list. A line that can't be read is recorded, and reading goes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from judge.deck import abilities, lines, naming, sheets
from judge.deck.model import Deck, Entry, Part, home
from judge.scenario import decoding
from judge.scenario.errors import InputError

MOST_LINES = 5_000
_MOST_UNREAD = 60
_TITLE_LINES = 6
_ONE_CARD = (Part.LEGEND, Part.CHAMPION)
"""Their headers reach no further than a blank line after the card."""
_EXAMPLE = "Give one card a line, as a count and a name."


def read_file(path: Path) -> Deck:
    try:
        return read_text(decoding.read(path), str(path))
    except InputError as error:
        return Deck(str(path), unread=[error])


def read_bytes(data: bytes, file: str) -> Deck:
    try:
        return read_text(decoding.decode(data), file)
    except InputError as error:
        return Deck(file, unread=[error])


def read_text(text: str, file: str = "") -> Deck:
    if "\0" in text:
        return Deck(file, unread=[InputError("this is not a text file", hint="Export the deck as text.")])
    rows = decoding.clean(text).rstrip().split("\n")
    if len(rows) > MOST_LINES:
        return Deck(file, unread=[_too_long()])
    reader = _Reader(Deck(file))
    for number, row in enumerate(rows, 1):
        reader.read_row(row, number)
        if reader.stopped:
            break
    return reader.finish()


def _too_long() -> InputError:
    return InputError(f"there are more than {MOST_LINES:,} lines or ids", hint="Give each deck a file of its own.")


class _Reader:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.under: Part | None = None
        self.headed: set[Part | None] = set()
        self.listed: list[tuple[Entry, Part | None]] = []
        """Each card in the part for its type, with the header that it stands under."""
        self.title: list[str] = []
        self.bare_opening = ""
        """The first card's line, if it has neither a count nor a header, and so may be a title."""
        self.sheet: sheets.Sheet | None = None
        self.lines_read = 0
        self.stopped = False

    def read_row(self, row: str, number: int) -> None:
        """One line of the file, which may be a spreadsheet's row or hold many ids."""
        if not self.listed and (sheet := sheets.headed_by(row)):
            self.sheet = sheet
            return
        with self._recording(number):
            tidied = map(lines.tidy, self.sheet.lines(row) if self.sheet else [row])
            found = [each for line in tidied for each in lines.ids(line) or [line]]
            self.lines_read += len(found)
            if self.lines_read > MOST_LINES:
                self.stopped = True
                raise _too_long()
            for line in found:
                with self._recording(number):
                    self._read(line, number)
                if self.stopped:
                    return

    @contextmanager
    def _recording(self, number: int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            error.line = number
            self.deck.unread.append(error)
            if len(self.deck.unread) >= _MOST_UNREAD:
                self.deck.unread.append(InputError("reading stopped here", number, "Is this a deck list?"))
                self.stopped = True

    def _read(self, line: str, number: int) -> None:
        if len(line) > lines.LONGEST:
            if lines.is_remark(line):
                return
            raise InputError("this line is too long to be a card", hint=_EXAMPLE)
        if header := lines.header(line):
            self._header(header, line, number)
        elif not lines.is_remark(line):
            self._card(line, number, self.under)
        elif not line and self.under in _ONE_CARD and self.listed and self.listed[-1][1] is self.under:
            self.under = None

    def _header(self, header: lines.Header, line: str, number: int) -> None:
        if not header.rest:
            self.under = header.part
        elif line.startswith(("#", "//")):
            return
        elif header.part is None and not self.listed:
            self.title.append(header.rest)
            return
        else:
            # A header with its card beside it covers that line alone, unless more cards of its kind can be expected.
            alone = header.part in _ONE_CARD or line.upper().startswith("SB")
            self.under = self.under if alone else header.part
            self._card(header.rest, number, header.part)
        self.headed.add(header.part)

    def _card(self, line: str, number: int, under: Part | None) -> None:
        mention = lines.mention(line)
        opening = mention.copies is None and not (mention.id or under or self.listed or self.deck.unread)
        try:
            face = naming.card(mention)
        except InputError:
            # A mistyped card must not pass for a title, or a deck with one card too many would be called legal.
            if not opening or len(self.title) >= _TITLE_LINES or naming.mistyped(mention.name):
                raise
            self.title.append(line)
            return
        if opening:
            self.bare_opening = line
        if mention.copies != 0:
            self.listed.append((Entry(face, mention.copies or 1, number, home(face)), under))

    def finish(self) -> Deck:
        deck, listed = self.deck, self.listed
        faces = [entry.face for entry, _ in listed]
        if self.bare_opening and home(faces[0]) is Part.LEGEND and faces[0] in faces[1:]:
            self.title.append(self.bare_opening)
            listed = listed[1:]
        deck.title = " / ".join(self.title)
        deck.entries = [entry._replace(part=self._part(entry, under)) for entry, under in listed]
        _set_extra_legends_apart(deck)
        if not deck.entries and not deck.unread:
            deck.unread.append(InputError("there are no cards here", hint=_EXAMPLE))
        return deck

    def _part(self, entry: Entry, under: Part | None) -> Part:
        """A card goes by its type where the list has no header for that type; otherwise it is where it was put."""
        if under is Part.SIDEBOARD or (under is Part.CHAMPION and entry.part is Part.MAIN):
            return under
        if under is Part.EXTRA_LEGENDS and entry.part is Part.LEGEND:
            return under
        return under if under and entry.part in self.headed else entry.part


def _set_extra_legends_apart(deck: Deck) -> None:
    """Where a card allows more Legends, they may follow the first one or stand in the sideboard."""
    if not abilities.extra_legends(deck.entries):
        return
    legends = [index for index, entry in enumerate(deck.entries) if home(entry.face) is Part.LEGEND]
    first = next((index for index in legends if deck.entries[index].part is Part.LEGEND), None)
    for index in legends:
        if index != first and deck.entries[index].part in (Part.LEGEND, Part.SIDEBOARD):
            deck.entries[index] = deck.entries[index]._replace(part=Part.EXTRA_LEGENDS)
