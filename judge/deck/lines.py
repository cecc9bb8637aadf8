"""What one line of a deck list says, in the spellings of the deck sites."""

import re
from typing import NamedTuple

from judge.cards.names import plain
from judge.deck.model import Part

LONGEST = 300
"""Characters in a line that names one card."""

_HEADERS = {
    r"(champion|starting)?legends?": Part.LEGEND,
    r"(chosen)?champion(unit)?|chosen": Part.CHAMPION,
    r"main(deck|board)?(cards)?|(champions|units?|spells?|gears?|equipment|signatures?(spells?|cards?)?)": Part.MAIN,
    r"runes?(deck|pool)?": Part.RUNES,
    r"battlefields?(deck|pool)?": Part.BATTLEFIELDS,
    r"side(board|deck)?|sb": Part.SIDEBOARD,
    r"(extra|additional|chosen|other)legends?": Part.EXTRA_LEGENDS,
    r"deck(list)?|cards": None,
}
_HEADER = re.compile(r"[\W_]*(?P<words>[a-z][a-z _-]*)(?:[^\w:]*+:?\W*+\d[\d/ ]*(?:cards?)?)?[\W_]*", re.I)
_CODE = r"[a-z]{3}[- ]?(?:r|t|sp)?\d{1,3}[a-z*]?(?:/\d{1,3})?(?:-(?:\d{1,2}|[a-z]))?"
_ID = re.compile(_CODE, re.I)
_ID_BESIDE = (
    re.compile(rf"[(\[]({_CODE})[)\]]", re.I),
    re.compile(r"[(\[]([a-z]{3}[)\]] ?\d{1,3}[a-z*]?)$", re.I),
    re.compile(rf"(?:^| )(?=[a-z]{{3}}-)({_CODE})(?= |$)", re.I),
)
_PRINTINGS = r"alt(?:ernate|ernative)?(?:[ -]?art)?|showcase|overnumbered|signature|signed|foil|promo|starter"
_PRINTING = re.compile(rf" ?(?:[(\[](?:{_PRINTINGS}|(?-i:[A-Z]{{3}}))[)\]]|\*f\*|- (?:{_PRINTINGS})$)", re.I)
_COUNTS = (
    re.compile(r"(?P<copies>[0-9]{1,3})(?: ?[x×*] |×|(?-i:x(?=[A-Z]))| ?[,;|:-] ?(?![0-9])| )(?P<card>.+)", re.I),
    re.compile(r"[x×](?P<copies>[0-9]{1,3}) (?P<card>.+)", re.I),
    re.compile(r"(?P<card>.+?)(?: \(?[x×] ?| ?\()(?P<copies>[0-9]{1,3})\)?", re.I),
    re.compile(r"(?P<card>.+?)(?: ?[,;|:] ?| (?=[0-9]+[x×]))(?P<copies>[0-9]{1,3})[x×]?", re.I),
)
_REMARK = re.compile(r"#|//|sep=$|[\W_]*$|total(?: cards)?\W*\d+(?: cards)?$", re.I)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
"""Digits and marks as a Chinese or Japanese keyboard types them."""


class Header(NamedTuple):
    part: Part | None
    """None for a header over cards of every kind."""
    rest: str = ""
    """A card given on the same line."""


class Mention(NamedTuple):
    copies: int | None
    name: str
    id: str


def tidy(line: str) -> str:
    """Without a list's bullet, a spreadsheet's quotes and empty cells, a closing remark, or uneven spaces."""
    line = line if line.isascii() else line.translate(_FULL_WIDTH)
    line = re.sub(r"(?<=[\w)\]])\s++(?:# |//).*", "", line)
    line = re.sub(r"\t(?=[0-9]{1,3}$)", ",", line.rstrip())
    line = " ".join(line.replace('"', " ").replace("–", "-").replace("—", "-").split())
    return re.sub(r"^[-*•+] ", "", line.strip(",;| "))


def header(line: str) -> Header | None:
    label, _, rest = line.partition(":")
    for text, card in ((line, ""), (label, rest.strip(" *"))):
        if match := _HEADER.fullmatch(text):
            words = plain(match["words"]).replace(" ", "")
            for spelling, part in _HEADERS.items():
                if re.fullmatch(spelling, words):
                    return Header(part, card)
    return None


def is_remark(line: str) -> bool:
    return bool(_REMARK.match(line))


def is_id(word: str) -> bool:
    return bool(_ID.fullmatch(word))


def ids(line: str) -> list[str]:
    """The ids of a Tabletop Simulator export, one for each copy; none if the line is mostly something else."""
    words = re.findall(r"[^\s,;]+", line)
    found = sum(map(is_id, words))
    return words if found > 1 and found * 2 > len(words) else []


def mention(line: str) -> Mention:
    id = ""
    for pattern in _ID_BESIDE:
        if match := pattern.search(line):
            # The id stands in for the name until the count is found, as it may be all the name there is.
            id, line = re.sub(r"[)\]] ?", "-", match[1]), f"{line[: match.start()]} \0 {line[match.end() :]}"
            break
    line, copies = " ".join(_PRINTING.sub("", line).split()), None
    for text in (line.removesuffix(" \0"), line):
        if match := next(filter(None, (pattern.fullmatch(text) for pattern in _COUNTS)), None):
            line, copies = match["card"], int(match["copies"])
            break
    name = line.replace("\0", "").strip(" ,;|-")
    return Mention(copies, "", name) if not id and is_id(name) else Mention(copies, name, id)
