"""What a question offers for ranking the rules: signs that point to a rule, and terms that `weights` has learnt."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from judge import rulebook
from judge.asking import cues, search, topics, weights
from judge.asking.search import Match
from judge.engine.objects import Face
from judge.scenario.result import TraceLine

Scores = Mapping[str, float]
"""By rule number."""

_NEIGHBOURS, _STEM = 25, 7
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|e|(?<!s)s)$")
_KEYWORD = re.compile(r"\b(?:Assault|Backline|Deflect|Flow|Ganking|Repeat|Shield|Tank|Temporary|Vision)\b")
"""Keywords that cards give to others."""
_TIMING = {"action", "reaction", "hidden"}
"""Keywords that are on too many cards to say what a question is about."""


class Evidence(NamedTuple):
    signs: dict[str, Scores]
    """By kind."""
    terms: dict[str, float]
    """Each with its strength."""


def gather(words: Sequence[str], faces: Sequence[Face], near: Sequence[Match], trace: Sequence[TraceLine]) -> Evidence:
    raised = _topics(words, faces)
    found = {
        "words": _scaled(search.rules(words)),
        "card text": _scaled(search.rules([cues.text(face).lower() for face in faces])),
        "topics": _from_topics(raised),
        "near fixtures": _from_fixtures(near),
        "card fixtures": _from_cards(faces, near),
        "trace": {number: search.rarity(number) for line in trace for number in line.rules},
    }
    stated = search.by_number()
    signs: dict[str, Scores] = {kind: {n: own[n] for n in own if n in stated} for kind, own in found.items()}
    terms = {
        "word": {_ENDING.sub("", word)[:_STEM] for word in search.parts(words)},
        "card": {face.name for face in faces},
        "trait": {trait for face in faces for trait in cues.traits(face)},
        "topic": {keys.split()[0] for _, keys in raised},
        "any": {"question"},
    }
    # A long question says no more than a short one.
    strengths = {f"{kind} {term}": len(own) ** -0.5 for kind, own in terms.items() for term in sorted(own)}
    return Evidence(signs | _together(signs), strengths)


def _scaled(scores: Scores) -> Scores:
    """Up to 1, which a poor best match doesn't reach."""
    best = max([10, *scores.values()])
    return {number: score / best for number, score in scores.items()}


def _damped(scores: Scores) -> Scores:
    return {number: math.sqrt(score) for number, score in scores.items()}


def _topics(words: Sequence[str], faces: Sequence[Face]) -> list[tuple[str, str]]:
    given = {word for face in faces for word in _KEYWORD.findall(cues.text(face))}
    printed = {word.lower().replace("-", "") for word in given.union(*map(cues.keywords, faces))} - _TIMING
    cued = [f"cue {cue}" for face in faces for cue in sorted(cues.cues(face))]
    text = f" {' '.join([*words, *cued, *sorted(printed)])} "
    return [(topic, keys) for topic, keys in topics.TOPICS if topics.applies(topic, text)]


def _from_topics(raised: Sequence[tuple[str, str]]) -> Scores:
    scores: dict[str, float] = defaultdict(float)
    for topic, keys in raised:
        for rank, key in enumerate(keys.split()):
            scores[rulebook.number(key)] += (1 + 0.2 * topic.count(" ")) * 0.7**rank
    return _damped(scores)


def _from_fixtures(near: Sequence[Match]) -> Scores:
    deciding: dict[str, float] = defaultdict(float)
    for entry, score, _ in near[:_NEIGHBOURS]:
        weight = (score / max(near[0].score, 15)) ** 3
        for rank, number in enumerate(entry.deciding):
            deciding[number] += weight * 0.7**rank
    return _damped(deciding)


def _from_cards(faces: Sequence[Face], near: Sequence[Match]) -> Scores:
    """The rules that set a card's fixtures apart from all others."""
    scores: dict[str, float] = defaultdict(float)
    for face in faces:
        using = [match.entry for match in near if face.name in match.entry.cards]
        for entry in using:
            for number in dict.fromkeys(entry.rules + entry.deciding):
                scores[number] += search.rarity(number) / (len(using) + 1)
    return _damped(scores)


def _together(signs: Mapping[str, Scores]) -> dict[str, Scores]:
    """Signs repeat each other, so each adds less than the last. They also speak for the rules nearby."""
    totals: dict[str, float] = defaultdict(float)
    for scores in signs.values():
        for number, score in scores.items():
            totals[number] += score
    every = {number: math.log1p(3 * total) for number, total in totals.items()}
    found: dict[str, Scores] = {"all": every}
    for level, groups in weights.groups().items():
        best = ((numbers, max(every.get(number, 0) for number in numbers)) for numbers in groups.values())
        found[level] = {number: score for numbers, score in best if score for number in numbers}
    return found
