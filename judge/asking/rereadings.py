"""Other ways to take a question's words. A verdict stands only if none of them comes out differently."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.asking.grammar import rewording, wordforms
from judge.asking.meaning.kinds import TYPES
from judge.asking.recognition import Mention
from judge.engine.objects import Type

_OPPONENT = {"opponent", "opp", "oppo", "friend", "opponent's", "opp's", "opps", "opponents"}
_HE = {"he": "opponent", "him": "opponent", "his": "their", "he's": "they're", "hes": "they're"}
_SHE = {"she": "opponent", "her": "their", "she's": "they're", "shes": "they're"}
_ASKS = r"(?:can|do|does|did|is|are|am|will|would)"
_QUESTION_FIRST = re.compile(rf"({_ASKS} [^,.?]+?) (?:\?|(?:even )?if|when|after) ([^?]+?)(?: [.?])?")
_PRONOUN = r"\b(it|he|she|him|her)\b"
_LOOKS_BACK = re.compile(rf"[^#]*{_PRONOUN}")
_NO_NOUN = r"(?:(?!#|unit|guy|token|might|spell).)*?"
_NOUN = r"(?:my |their |the |a )?(?:#\d+|unit)"
_NAME_LAST = re.compile(rf"({_NO_NOUN}){_PRONOUN}([^,.?]* , {_ASKS}) ({_NOUN}) (.*)")
"""As in "if I bounce it, does Scrapheap draw?"."""
_KIND = r"(?:first |only )?(?P<kind>card|spell|unit|guy|champion|gear|action|reaction)"
_GLOSSED = re.compile(rf"\b(?:an?|one|(?P<whose>my|their)) {_KIND} [,(:] (?:say )?#(?P<name>\d+)(?: \)|(?= [,.]))")
_BRACKETED = re.compile(r"\( (#\d+) \)")
_RUN_ON = re.compile(rf"((?!{_ASKS} )[^,.?]+?) ({_ASKS} (?:i|they|it|that|he|she) [^,.]+)")


class Rereading(NamedTuple):
    words: list[str]
    """Plain ones."""
    doubt: str
    """Why there is no verdict, if this one disagrees."""
    as_likely: bool = False
    """If it makes sense at all, it has to give the same answer, and not just none."""


def rereadings(
    words: Sequence[str], plain: Sequence[str], mentions: Sequence[Mention], value: bool
) -> Iterator[Rereading]:
    text = " ".join(plain)
    yield from _of_the_opponent(words, mentions)
    yield from _as_a_gloss(text, mentions)
    if found := _NAME_LAST.fullmatch(text):
        yield _reworded(found.expand(r"\1\4\3 it \5"), f'it is unclear what "{found[2]}" is')
    if (found := _QUESTION_FIRST.fullmatch(text)) and not _LOOKS_BACK.match(found[2]):
        yield _reworded(f"{found[2]} , {found[1]} ?", "it reads differently with the story told first")
    if found := _RUN_ON.fullmatch(text):
        yield _reworded(f"{found[1]} , {found[2]}", "it is unclear where the story ends and the question starts")
    if " out of combat" in text:
        doubt = '"out of combat" may mean "away from a combat" or "with no combat going on"'
        yield _reworded(text.replace(" out of combat", " out of the fight"), doubt, as_likely=True)
    if not value and text.count(" a unit ") == 1:
        yield _reworded(text.replace(" a unit ", " my unit "), "it doesn't say whose that unit is")


def _reworded(text: str, doubt: str, as_likely: bool = False) -> Rereading:
    return Rereading(rewording.reworded(text).split(), doubt, as_likely)


def _as_a_gloss(text: str, mentions: Sequence[Mention]) -> Iterator[Rereading]:
    """In "I play a spell, Cleave" and "they deal 3 to it (Hextech Ray)", the name tells of no second deed."""
    doubt = "it is unclear whether the card that you name is one more, or the one that you just spoke of"
    if found := _GLOSSED.search(text):
        faces = mentions[int(found["name"])].faces
        if found["kind"] == "card" or any(TYPES.get(found["kind"], Type.UNIT) in face.types for face in faces):
            yield _reworded(_GLOSSED.sub(r"\g<whose> #\g<name>", text, count=1), doubt, as_likely=True)
            return
    if _BRACKETED.search(text):
        yield _reworded(_BRACKETED.sub(r"with \1", text), doubt, as_likely=True)


def _of_the_opponent(words: Sequence[str], mentions: Sequence[Mention]) -> Iterator[Rereading]:
    """In "my opponent kills my Sentry, does he draw?", he is taken for the unit, and may well be the player."""
    names = {at for each in mentions for at in range(each.start, each.end)}
    loose = [word for at, word in enumerate(words) if at not in names]
    # In "I attack with Yasuo and he Flashes", only a player plays a card.
    doers = [words[each.start - 1] for each in mentions if each.start and each.ending in ("s", "es", "ies")]
    for pronouns in (_HE, _SHE):
        said = [word for word in loose if word in pronouns]
        if said and (_OPPONENT & set(loose) or words[0] in pronouns or pronouns.keys() & doers):
            theirs = [word if at in names else pronouns.get(word, word) for at, word in enumerate(words)]
            yield Rereading(wordforms.plain(theirs, mentions), f'"{said[-1]}" may mean your opponent', as_likely=True)
