"""Fingerprints of a rule's wording: enough to recognise it in another edition, too little to recover it."""

import hashlib
import re
import string
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from judge.rulebook.document import Passage
from judge.rulebook.edition import Entry
from judge.rulebook.numbering import NUMBER

SKETCH_LENGTH = 64
_SYMBOLS = string.ascii_letters + string.digits + "+/"
# A step's own count ("3a."), a list's, and a cited rule number all shift without the rule changing.
_INCIDENTAL = re.compile(rf"^\d{{1,2}}[a-z]?\. |(?<=rule ){NUMBER}")
_OLD_SYMBOLS = {"[s]": "[m]", "[t]": "[e]"}


@dataclass(frozen=True)
class Fingerprint:
    """`digest` and `examples` tell whether the words are the same; `sketch` estimates how alike they are."""

    number: str
    digest: str
    examples: str
    sketch: str
    words: tuple[str, ...] | None = None  # known only when we have the text


def of_passage(passage: Passage) -> Fingerprint:
    words = _words(passage.text)
    return Fingerprint(passage.number, _digest(words), _digest(_words(passage.examples)), _sketch(words), words)


def of_entry(entry: Entry) -> Fingerprint:
    return Fingerprint(entry.number, entry.digest, entry.examples, entry.sketch)


def _words(text: str) -> tuple[str, ...]:
    text = _INCIDENTAL.sub("", text.lower())
    for old, new in _OLD_SYMBOLS.items():
        text = text.replace(old, new)
    return tuple(re.findall(r"[a-z0-9]+|[+-](?=\d|x\b)", re.sub("['’]", "", text)))


def _digest(words: tuple[str, ...]) -> str:
    # Joined without spaces, because PDF extraction adds and drops them.
    return hashlib.blake2s("".join(words).encode(), digest_size=4).hexdigest() if words else ""


def _sketch(words: tuple[str, ...]) -> str:
    """A MinHash over words and word pairs, of which only six bits a slot are kept."""
    features = {*words, *map(" ".join, pairwise(words))}
    return "".join(_SYMBOLS[min(slot) % len(_SYMBOLS)] for slot in zip(*map(_hashes, features), strict=True))


@cache
def _hashes(feature: str) -> list[int]:
    data = hashlib.shake_128(feature.encode()).digest(2 * SKETCH_LENGTH)
    return [high << 8 | low for high, low in zip(data[::2], data[1::2], strict=True)]
