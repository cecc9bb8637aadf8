"""Cutting a question that asks several things into questions that ask one each."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from judge.asking.recognition import Mention

_YES_OR_NO = {"can", "could", "does", "do", "did", "is", "are", "am", "will", "would"}
_OPEN = {"what", "what's", "who", "how", "how's", "which", "where", "why", "whose"}
_PRONOUNS = {"it", "he", "she", "him", "her", "his", "its", "that", "them"}
_ARTICLES = {"my", "their", "your", "the", "a", "an"}
_SUBJECTS = {"i", "we", "you", "they", "there", "this", "opponent", *_PRONOUNS, *_ARTICLES}
_MARKS = {",", ".", "?", ":"}
_JOINTS = {"and", "or", "so", "also", *_MARKS}
_CONDITIONS = {"if", "when", "after", "while", "since", "once", "unless", *_MARKS}
_OPPOSITES = [{"attacking", "defending"}, {"attacker", "defender"}, {"ready", "exhausted"}, {"tapped", "untapped"}]
_OPPOSITES += [{"die", "survive"}, {"die", "live"}, {"hand", "trash"}]
_MOST = 3


class Question(NamedTuple):
    asked: list[str]
    """Its own words."""
    whole: list[str] | None
    """With the story that it is about. None if it can't stand by itself."""


def split(words: Sequence[str], mentions: Sequence[Mention]) -> list[Question]:
    """Empty if it asks only one thing."""
    starts = _starts(words, {mention.start for mention in mentions})
    if not starts or len(starts) > _MOST:
        return []
    story, spans = _trimmed(words[: starts[0]]), list(pairwise([*starts, len(words)]))
    if len(spans) == 1:
        return _either_word(story, _trimmed(words[starts[0] :]), mentions, starts[0])
    questions, told = [], [*story, ","] * bool(story)
    # A condition in one part may be meant for the others too.
    hedged = any(_CONDITIONS.intersection(_trimmed(words[start:end])) for start, end in spans)
    lost: set[str] = set()
    for n, (start, end) in enumerate(spans):
        asked = _trimmed(words[start:end])
        joint = words[start + len(asked) : end]
        alone = n == 0 and "?" in joint and "?" not in asked
        adrift = bool(n and (not told or lost & _ARTICLES and _PRONOUNS.intersection(asked) or "#" in lost))
        stands = asked[0] in _YES_OR_NO and (alone or not hedged and not adrift)
        questions.append(Question(asked, [*told, *asked, "?"] if stands else None))
        if asked[0] in ("can", "could") and "or" not in joint:
            told = [*told, *asked[1:], ","]
        else:
            names = {each.faces for each in mentions if start <= each.start < end}
            lost |= {*asked, *"#" * bool(names - {each.faces for each in mentions if each.start < starts[0]})}
    return questions


def asks_yes_or_no(words: Sequence[str], mentions: Sequence[Mention]) -> bool:
    """It does so outright, or tells a story and ends on something like "still draw?"."""
    starts = _starts(words, {mention.start for mention in mentions})
    if not words:
        return False
    if starts or words[0] in _YES_OR_NO:
        return words[0] in _YES_OR_NO or any(words[at] in _YES_OR_NO for at in starts)
    return bool(_MARKS.intersection(words[:-1])) and not {*_OPEN, "when"}.intersection((words[0], *words[-3:]))


def _starts(words: Sequence[str], names: set[int]) -> list[int]:
    return [
        at
        for at, (word, after) in enumerate(pairwise(words))
        if (not at or words[at - 1] in _JOINTS)
        and (word in _OPEN or word in _YES_OR_NO and (after in _SUBJECTS or at + 1 in names))
    ]


def _trimmed(words: Sequence[str]) -> list[str]:
    kept = list(words)
    while kept and kept[-1] in _JOINTS:
        kept.pop()
    return kept


def _either_word(story: list[str], asked: list[str], mentions: Sequence[Mention], start: int) -> list[Question]:
    """ "Is he attacking or defending?", "does she take 3 or 4?"."""
    if asked[0] not in _YES_OR_NO or asked[-2:-1] != ["or"] or any(m.end > start + len(asked) - 3 for m in mentions):
        return []
    one, another = asked[-3], asked[-1]
    alike = one.lstrip("+-").isdecimal() and another.lstrip("+-").isdecimal() or {one, another} in _OPPOSITES
    told = [*story, ","] * bool(story)
    return [Question([*asked[:-3], word], [*told, *asked[:-3], word, "?"]) for word in (one, another) if alike]
