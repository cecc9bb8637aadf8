"""Looking words up in the lexicon, whatever their endings."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import pairwise

from judge.asking import cues, talk
from judge.asking.grammar import lexicon, rewording
from judge.asking.recognition import Mention
from judge.asking.talk import Senses

_LONGEST = 7
_NAMED = {"ana": "i", "ana's": "my", "bo": "they", "bo's": "their"}
_IMPERSONAL = {"you": "i", "your": "my", "yours": "mine", "you're": "i'm", "yourself": "myself"}
_THEIR_PRONOUNS = {"ana": {"she": "i", "her": "my"}, "bo": {"he": "they", "his": "their"}}
_ENDINGS = {"": [], "'s": ["'s"], "s": ["-s"], "es": ["-s"], "ies": ["-s"], "ing": ["-ing"], "able": ["able"]}
_GLUE = {"a", "the", "to", "it", "and", "then", ",", "damage", "cards", "card", "which", "that"}
_NOUN = r"(?:(?:a|an|my|their|the) )?(?:#\d+|spells?|units?|gears?|tokens?|seals?|runes?|abilit(?:y|ies)|hand|base)"
_EITHER = re.compile(
    rf"(?<!\S)(?P<one>{_NOUN}) or (?P<other>{_NOUN})(?!\S)|(?<=gets )(?P<done>\w+ed) or (?P<undone>\w+ed)\b"
)
_UNCHANGED = {"put", "hit", "cast", "cost", "let", "set", "shut", "hurt", "reset", "come", "become", "run"}
"""Verbs that are their own past participle."""


class Form(Enum):
    PLAIN = auto()
    PAST = auto()
    ING = auto()


def plain(words: Sequence[str], mentions: Sequence[Mention]) -> list[str]:
    """With `#n` for the nth mention, and with contractions and a name's ending as words of their own."""
    out = ["number sign" if word == "#" else word for word in words]
    for n, mention in reversed(list(enumerate(mentions))):
        out[mention.start : mention.end] = [f"#{n}", *_ENDINGS.get(mention.ending, ["-ed"])]
    if any(word == "bo" and after.isdecimal() for word, after in pairwise(out)):
        return out
    players = _NAMED | {k: v for name, words in _THEIR_PRONOUNS.items() if name in out for k, v in words.items()}
    if not {"i", "i'm", "my", "me", "know", "thank"} & set(out):
        players |= _IMPERSONAL
    parts = [part for word in out for part in re.split(r"(?<=.)(?=')", players.get(word, word))]
    text = " ".join(talk.translate(talk.translate(parts, lexicon.RESPELLINGS), lexicon.OPENERS))
    text = re.sub(r"#(\d+) \( ([^()]+) \)", lambda found: _unquoted(found, mentions), text)
    # A question is often typed with no mark at its end.
    unmarked = "?" not in text and re.search(r"(^(?:wait )?so |^(?:can|do|does|is) |[,.] )[^.]*\w$", text)
    return rewording.reworded(text + " ?" * bool(unmarked)).split()


def with_names(words: Sequence[str], mentions: Sequence[Mention]) -> tuple[str, ...]:
    """Plain words with the names put back as they were typed."""
    out: list[str] = []
    for before, word in pairwise(("", *words)):
        ending = _ENDINGS.get(mentions[int(before[1:])].ending, ["-ed"]) if before.startswith("#") else []
        if word.startswith("#"):
            out.append(mentions[int(word[1:])].text)
        elif word.startswith("'") and out and word not in ending:
            out[-1] += word
        elif word not in ending:
            out.append(word)
    return tuple(out)


def alternatives(words: Sequence[str]) -> list[list[str]]:
    """ "If it is bounced or banished" is two questions. An "or" that offers two answers is left as it is."""
    text = " ".join(words)
    found = _EITHER.search(text)
    if not found or " or " in text[found.end() :] or not text[found.end() :].strip("? ") and not found["done"]:
        return [list(words)]
    one, other = found["one"] or found["done"], found["other"] or found["undone"]
    return [f"{text[: found.start()]}{each}{text[found.end() :]}".split() for each in (one, other)]


def _unquoted(found: re.Match[str], mentions: Sequence[Mention]) -> str:
    """A bracket after a card goes if it only repeats its text or its Might."""
    faces, quoted = mentions[int(found[1])].faces, set(found[2].split()) - _GLUE
    own = {*re.findall(r"[+-]?\w+", cues.text(faces[0]).lower()), str(faces[0].might), "might"}
    return f"#{found[1]}" if len(faces) == 1 and len(quoted) > 1 and quoted <= own else found[0]


def look_up(table: Senses, words: Sequence[str], start: int, first: str = "") -> Iterator[tuple[str, int]]:
    """Each meaning of the words from `start` on, and where it ends, longest first. `first` replaces the first word."""
    for end in range(min(len(words), start + _LONGEST), start, -1):
        for meaning in table.get((first or words[start], *words[start + 1 : end]), ()):
            yield meaning, end


def _stems(word: str) -> Iterator[tuple[str, Form]]:
    yield word, Form.PLAIN
    if word in _UNCHANGED:
        yield word, Form.PAST
    if stem := lexicon.IRREGULAR.get((word,)):
        plainly = word in ("is", "are", "am", "was", "were", "'s", "has", "does", "goes")
        yield stem[0], Form.PLAIN if plainly else Form.ING if word.endswith("ing") else Form.PAST
        return
    for ending, form in (("s", Form.PLAIN), ("es", Form.PLAIN), ("ed", Form.PAST), ("ing", Form.ING)):
        if ending == "es" and not re.search("(s|x|z|ch|sh|o|i)es$", word):
            continue  # "Runes" is no form of "run".
        if word.endswith(ending) and len(bare := word.removesuffix(ending)) > 1:
            others = () if ending == "s" else (bare + "e", re.sub(r"(.)\1$", r"\1", bare), re.sub("i$", "y", bare))
            yield from ((each, form) for each in dict.fromkeys((bare, *others)) if each != word)


def verbs(words: Sequence[str], start: int) -> list[tuple[str, Form, int]]:
    if start == len(words):
        return []
    found = [
        (verb, form, end)
        for stem, form in _stems(words[start])
        for verb, end in look_up(lexicon.VERBS, words, start, stem)
    ]
    return sorted(dict.fromkeys(found), key=lambda each: -each[2])


def nouns(words: Sequence[str], start: int) -> Iterator[tuple[str, bool, int]]:
    """Each with whether it is plural."""
    if start < len(words):
        yield from ((noun, False, end) for noun, end in look_up(lexicon.NOUNS, words, start))
        if words[start].endswith("s"):
            singular = (re.sub("ies$", "y", words[start]).removesuffix("s"),)
            yield from ((noun, True, start + 1) for noun in lexicon.NOUNS.get(singular, ()))


@cache
def vocabulary() -> frozenset[str]:
    """Words that are no misspelt card name."""
    tables = [table for table in vars(lexicon).values() if isinstance(table, dict)]
    words = {word for table in tables for way in table if isinstance(way, tuple) for word in way}
    stems = {way[0] for table in (lexicon.VERBS, lexicon.NOUNS) for way in table}
    return frozenset(
        words | {"abilities", "enemies"} | {stem + ending for stem in stems for ending in ("s", "d", "ed", "ing")}
    )
