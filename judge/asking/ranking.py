"""Putting the rules in order, so that the first few cover as many of the likely answers as they can."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from judge.asking import evidence, search, weights
from judge.asking.evidence import Evidence, Scores
from judge.asking.search import Match
from judge.engine.objects import Face
from judge.rulebook import numbering
from judge.scenario.result import TraceLine

_SHOWN, _CANDIDATES, _RULINGS = 8, 80, 12
_UNRELATED, _AGREEMENT = 0.8, 1.2
_CONVINCING = 2_500
"""Odds for some rule that show a question to be about the rules at all."""


class Found(NamedTuple):
    rules: list[str]
    """Numbers, best first."""
    rulings: list[Match]
    on_topic: bool


def find(words: Sequence[str], faces: Sequence[Face], trace: Sequence[TraceLine] = ()) -> Found:
    """`trace` is from the question's own run."""
    near = search.fixtures(words, faces)
    found = evidence.gather(words, faces, near, trace)
    quoted = [word for word in words if re.fullmatch(numbering.NUMBER, word) and word in search.by_number()]
    odds = odds_from(found)
    rules = list(dict.fromkeys(quoted + varied(odds)))[:_SHOWN]
    rulings = _agreeing([match for match in near if match.entry.sources], odds)[:_RULINGS]
    return Found(rules, rulings, bool(quoted or found.signs["topics"] or max(odds.values()) > _CONVINCING))


def odds_from(found: Evidence) -> Scores:
    """For every rule, against one that nothing points to."""
    logs = dict.fromkeys(search.by_number(), 0.0)
    for kind, weight in weights.of(weights.SIGNS).items():
        for number, score in found.signs[kind].items():
            logs[number] += weight * score
    learnt: dict[str, float] = defaultdict(float)
    for term, strength in found.terms.items():
        for name, weight in weights.of(term).items():
            learnt[name] += weight * strength
    for name, weight in learnt.items():
        for number in weights.numbers(name):
            logs[number] += weight
    return {number: math.exp(log) for number, log in logs.items()}


def _agreeing(rulings: Sequence[Match], odds: Scores) -> list[Match]:
    """A ruling is closer if it turns on a rule that the question is likely to."""
    best = max(odds.values())

    def likelihood(number: str) -> float:
        return min(1, (odds.get(number, 0) + odds.get(numbering.parent(number) or "", 0)) / best)

    def rescored(match: Match) -> Match:
        agreement = max(map(likelihood, match.entry.deciding[:2]), default=0)
        return match._replace(score=match.score * (_UNRELATED + _AGREEMENT * agreement))

    return sorted(map(rescored, rulings), key=lambda match: -match.score)


def _bare(number: str) -> bool:
    """A keyword's heading, or the line that says only what kind of ability it is."""
    return number >= "805" and (search.by_number()[number].endswith("_keyword") or "." not in number)


def varied(odds: Scores) -> list[str]:
    """Best first, each counted with its near relations, so that one branch of the rulebook doesn't fill the list."""
    left = dict(sorted(odds.items(), key=lambda pair: -pair[1])[:_CANDIDATES])
    # A reader who looks a rule up is led to those above it and those just below.
    near = {number: numbering.lineage(number)[1:] for number in left}
    for number in left:
        near.get(numbering.parent(number) or "", []).append(number)
    chosen: list[str] = []
    while left and len(chosen) < _SHOWN:
        # The first is quoted as the answer, so it has to say something by itself.
        share = 0.9 if chosen else 0.5
        fit = [number for number in left if chosen or not _bare(number)] or list(left)
        best = max(fit, key=lambda n: left[n] + share * sum(left.get(other, 0) for other in near[n]))
        chosen.append(best)
        left = {number: score for number, score in left.items() if number != best and number not in near[best]}
    return chosen
