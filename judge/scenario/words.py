"""Splitting a step or a choice into words and names."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from judge.cards import names
from judge.cards.names import plain
from judge.scenario import limits
from judge.scenario.errors import InputError, did_you_mean
from judge.scenario.mentions import Vocabulary

_LONGEST_NAME = 7
COMMAS = frozenset({",", "and", "then"})
"""What parts the items of a list."""


class Word(NamedTuple):
    """One word, a comma, or a whole name."""

    text: str
    plain: str


def split(sentence: str, line: int, vocabulary: Vocabulary) -> list[Word]:
    """The longest name is matched first, so the words and commas inside one never act as grammar."""
    raw = sentence.strip().removesuffix(".").replace(",", " , ").split()
    if len(raw) > limits.SENTENCE_WORDS:
        raise InputError(f"this sentence has more than {limits.SENTENCE_WORDS} words", line, "Split it.")
    single = list(map(word_of, raw))
    own, known, openings = vocabulary.phrases, names.phrases(), names.openings()
    words, start = [], 0
    while start < len(single):
        end, so_far = start + 1, single[start].plain
        may_open = so_far != "," and (own or so_far.partition(" ")[0] in openings)
        for stop in range(start + 1, min(len(single), start + _LONGEST_NAME + 1)) if may_open else ():
            if single[stop].plain != ",":
                so_far = f"{so_far} {single[stop].plain}"
                if so_far in known or so_far in own or so_far.removesuffix("s") in known:
                    end = stop + 1
        word = single[start] if end == start + 1 else word_of(joined(single[start:end]))
        if word.plain:
            words.append(word)
        start = end
    return words


@lru_cache(maxsize=8192)
def word_of(text: str) -> Word:
    return Word(text, text if text == "," else plain(text))


def joined(words: list[Word]) -> str:
    return " ".join([word.text for word in words]).replace(" ,", ",")


def parts(words: list[Word], *separators: str) -> list[list[Word]]:
    found: list[list[Word]] = [[]]
    for word in words:
        if word.plain in separators:
            found.append([])
        else:
            found[-1].append(word)
    return [part for part in found if part]


def listed(words: list[Word]) -> list[str]:
    texts = [joined(part) for part in parts(words, *COMMAS)]
    return [] if len(texts) == 1 and plain(texts[0]) == "nothing" else texts


def opening(
    words: list[Word],
    forms: dict[str, str],
    line: int,
    vocabulary: Vocabulary,
    what: str,
    bare: Iterable[str] = (),
    alone: Iterable[str] = (),
) -> tuple[str, str, list[Word]]:
    """The player, the verb, and the words that follow. `bare` sentences and verbs that stand `alone` go into hints."""
    if not words or words[0].plain not in vocabulary.players:
        first = words[0].text if words else ""
        options = [*vocabulary.players.values(), *bare]
        hint = did_you_mean(first, options, f"A {what} starts with a player: {', '.join(vocabulary.players.values())}.")
        raise InputError(f'"{first}" is not a player of this scenario', line, hint)
    player, rest = vocabulary.players[words[0].plain], [word.plain for word in words[1:]]
    for verb in forms:
        if rest[: verb.count(" ") + 1] == verb.split():
            return player, verb, words[verb.count(" ") + 2 :]
    verbs = [*forms, *alone]
    problem = f'can\'t read the {what} "{joined(words)}"'
    raise InputError(
        problem, line, did_you_mean(rest[0] if rest else "", verbs, f"After the name comes one of: {', '.join(verbs)}.")
    )
