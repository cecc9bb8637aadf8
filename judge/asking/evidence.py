"""Every sign that a rule decides a question, each kind scored apart so that `ranking` can weigh them."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from judge import rulebook
from judge.asking import cues, search, topics
from judge.asking.search import Match
from judge.engine.objects import Face
from judge.rulebook import numbering
from judge.scenario.result import TraceLine

Scores = Mapping[str, float]
"""By rule number."""
Evidence = dict[str, Scores]
"""By kind."""

_NEIGHBOURS = 25
_KEYWORD = re.compile(r"\b(?:Assault|Backline|Deflect|Flow|Ganking|Repeat|Shield|Tank|Temporary|Vision)\b")
"""Keywords that cards give to others."""
_TIMING = {"action", "reaction", "hidden"}
"""Keywords that are on too many cards to say what a question is about."""


def gather(words: Sequence[str], faces: Sequence[Face], near: Sequence[Match], trace: Sequence[TraceLine]) -> Evidence:
    card_text = " ".join(map(cues.text, faces)).lower().split()
    found = {
        "statement": _scaled(search.rules(words)),
        "parlance": _scaled(search.rules_in_parlance(words)),
        "card parlance": _scaled(search.rules_in_parlance(card_text)),
        "near fixtures": _from_fixtures(near),
        "card fixtures": _from_cards(faces, near),
        **_from_topics(words, faces),
        **_from_trace(words, trace),
    }
    stated = search.by_number()
    return {kind: {n: score for n, score in scores.items() if n in stated} for kind, scores in found.items()}


def _scaled(scores: Scores) -> Scores:
    """Up to 1, which a poor best match doesn't reach."""
    best = max([10, *scores.values()])
    return {number: score / best for number, score in scores.items()}


def _damped(scores: Scores) -> Scores:
    return {number: math.sqrt(score) for number, score in scores.items()}


def _from_topics(words: Sequence[str], faces: Sequence[Face]) -> Evidence:
    said = f" {' '.join(words)} "
    cued = said + "".join(f"cue {cue} " for face in faces for cue in cues.cues(face))
    given = {word for face in faces for word in _KEYWORD.findall(cues.text(face))}
    printed = {word.lower().replace("-", "") for word in given.union(*map(cues.keywords, faces))} - _TIMING
    texts = {"topic": said, "cue": cued, "keyword": f"{cued}{' '.join(printed)} "}
    scores: dict[str, dict[str, float]] = {kind: defaultdict(float) for kind in texts}
    for topic, keys in topics.TOPICS:
        if topics.applies(topic, texts["keyword"]):
            kind = next(kind for kind, text in texts.items() if topics.applies(topic, text))
            for rank, key in enumerate(keys.split()):
                scores[kind][rulebook.number(key)] += (1 + 0.2 * topic.count(" ")) * 0.7**rank
    return {kind: _damped(each) for kind, each in scores.items()}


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


def _from_trace(words: Sequence[str], trace: Sequence[TraceLine]) -> Evidence:
    """A refusal, or a line in the question's own words, says more than a line that merely happened."""
    asked = {term[:4] for term in search.terms(words)}
    telling = [
        line
        for line in trace
        if line.text.startswith("Not allowed") or asked & {term[:4] for term in search.terms([line.text.lower()])}
    ]
    return {
        "trace": {number: search.rarity(number) for line in trace for number in line.rules},
        "telling line": {number: search.rarity(number) for line in telling for number in line.rules},
    }


def signs(evidence: Evidence) -> Iterator[tuple[str, dict[str, float]]]:
    """Each rule that has any evidence, with that, the evidence for the rules above it, and how common it is."""
    own: dict[str, dict[str, float]] = defaultdict(dict)
    for kind, scores in evidence.items():
        for number, score in scores.items():
            own[number][kind] = score
    totals = {number: sum(found.values()) for number, found in own.items()}
    for number, found in own.items():
        above = max((totals.get(n, 0) for n in numbering.lineage(number)[1:]), default=0)
        yield number, found | {"above": math.log1p(above), "often cited": 1 - search.rarity(number)}
