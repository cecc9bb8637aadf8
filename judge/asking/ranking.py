"""Putting the rules in order, so that the first few cover as many of the likely answers as they can."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.asking import evidence, search
from judge.asking.evidence import Evidence, Scores
from judge.asking.search import Match
from judge.engine.objects import Face
from judge.rulebook import numbering
from judge.scenario.result import TraceLine

_SHOWN, _CANDIDATES, _RULINGS = 8, 80, 12
_UNRELATED, _AGREEMENT = 0.8, 1.2
WEIGHTS = {
    "parlance": 2.6,
    "statement": 0.8,
    "topic": 1.8,
    "cue": 1.8,
    "keyword": 0.7,
    "card parlance": 0.6,
    "card fixtures": 2.0,
    "near fixtures": 1.0,
    "trace": 1.2,
    "telling line": 0.2,
    "above": 1.7,
    "often cited": -0.4,
}
"""What each sign adds to the log of the odds that a rule decides. docs/ask.md says where they come from."""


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
    odds = _odds(found)
    rules = list(dict.fromkeys(quoted + varied(odds)))[:_SHOWN]
    rulings = _agreeing([match for match in near if match.entry.sources], odds)[:_RULINGS]
    well_put = max(found["parlance"].values(), default=0) > 0.7
    return Found(rules, rulings, bool(quoted or found["topic"] or well_put))


def _odds(found: Evidence) -> Scores:
    return {
        number: math.exp(sum(WEIGHTS[kind] * score for kind, score in signs.items()))
        for number, signs in evidence.signs(found)
    }


def _agreeing(rulings: Sequence[Match], odds: Scores) -> list[Match]:
    """A ruling is closer if it turns on a rule that the question is likely to."""
    best = max(odds.values(), default=1)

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
