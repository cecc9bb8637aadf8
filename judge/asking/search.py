"""The rules and rulings closest to a question: full-text search, helped by its cards, its topics and its run."""

import math
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from functools import cache
from threading import Lock
from typing import NamedTuple

from judge import corpus, rulebook
from judge.asking import cues, topics
from judge.corpus import Entry
from judge.engine.objects import Face
from judge.rulebook import numbering
from judge.rulebook.cache import statements

_SMALL_WORDS = """
a about actually also am an and any are as at be been but by can could did do does doing for from get gets go goes got
had happen happens has have he her him his how i if in into is it its just me mean my now of on one or out she so some
something still that the their them then there they thing this to up us use used wait was we what when where which while
who why will with work works would you your don doesn didn isn
"""
_FILLER = frozenset(_SMALL_WORDS.split())
_NEIGHBOURS = 12
_SHOWN, _CANDIDATES = 8, 60
# How much each kind of evidence for a rule counts.
_TOPIC, _CUE, _KEYWORD, _STATEMENT, _CARD_TEXT, _FIXTURE, _TRACE = 1.0, 0.7, 0.3, 0.45, 0.25, 1.1, 0.8
_lock = Lock()

Scores = Mapping[str, float]


class Match(NamedTuple):
    entry: Entry
    score: float
    shared_cards: int


class Found(NamedTuple):
    rules: list[str]
    """Numbers, best first."""
    rulings: list[Match]
    on_topic: bool


@cache
def by_number() -> dict[str, str]:
    """Each rule's key."""
    return {number: key for key, (number, _) in statements().items()}


@cache
def vocabulary() -> frozenset[str]:
    """Words that are spelt right, since the rules use them."""
    return frozenset(re.findall(r"[a-z]+", " ".join(says for _, says in statements().values()).lower())) | _FILLER


@cache
def _database() -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", check_same_thread=False)
    for table in ("rules", "fixtures"):
        database.execute(f"create virtual table {table} using fts5(heading, body, tokenize=porter, content='')")
    rules = ((n, key, says) for n, (key, (_, says)) in enumerate(statements().items()))
    fixtures = ((n, f"{e.title} {e.question}", f"{e.answer} {' '.join(e.cards)}") for n, e in enumerate(corpus.index()))
    database.executemany("insert into rules (rowid, heading, body) values (?, ?, ?)", rules)
    database.executemany("insert into fixtures (rowid, heading, body) values (?, ?, ?)", fixtures)
    return database


def _matches(table: str, words: Iterable[str], limit: int) -> dict[int, float]:
    # Only letters reach the query, each word in quotes, so nothing typed is taken for an operator.
    terms = dict.fromkeys(part for word in words for part in re.findall(r"[a-z]{2,}", word) if part not in _FILLER)
    if not terms:
        return {}
    query = (
        f"select rowid, -bm25({table}, 1.5, 1) as score from {table} where {table} match ? order by score desc limit ?"
    )
    with _lock, closing(_database().execute(query, (" OR ".join(f'"{term}"' for term in terms), limit))) as rows:
        return dict(rows)


@cache
def _rarity() -> tuple[Counter[str], Counter[str]]:
    """How many fixtures cite each rule, and how many use each card."""
    entries = corpus.index()
    return Counter(n for e in entries for n in e.rules), Counter(card for e in entries for card in e.cards)


def _rare(count: int) -> float:
    """From 1 for what one fixture has, to 0 for what all have."""
    return 1 - math.log(max(count, 1)) / math.log(len(corpus.index()))


def _neighbours(words: Sequence[str], faces: Sequence[Face]) -> list[Match]:
    by_words, names = _matches("fixtures", words, 80), {face.name for face in faces}
    found = []
    for n, entry in enumerate(corpus.index()):
        shared = names.intersection(entry.cards)
        if shared or n in by_words:
            prose = f"{entry.title} {entry.question}"
            about = [card for card in shared if card.partition(",")[0] in prose]
            by_cards = sum(_rare(_rarity()[1][card]) * (8 if card in about else 3) for card in shared)
            found.append(Match(entry, by_words.get(n, 0) + by_cards, len(about)))
    return sorted(found, key=lambda match: -match.score)


def _from_topics(words: Sequence[str], faces: Sequence[Face]) -> Scores:
    said = f" {' '.join(words)} "
    cued = said + "".join(f"cue {cue} " for face in faces for cue in cues.cues(face))
    printed = {word.lower().replace("-", "") for face in faces for word in cues.keywords(face)} - {
        "action",
        "reaction",
        "hidden",
    }
    scores: dict[str, float] = defaultdict(float)
    for topic, keys in topics.TOPICS:
        texts = ((_TOPIC, said), (_CUE, cued), (_KEYWORD, f"{cued}{' '.join(printed)} "))
        weight = next((weight for weight, text in texts if topics.applies(topic, text)), 0)
        for rank, key in enumerate(keys.split() if weight else ()):
            scores[rulebook.number(key)] += weight * (1 + 0.2 * topic.count(" ")) * 0.8**rank
    return scores


def _from_statements(words: Sequence[str], weight: float) -> Scores:
    numbers, found = list(by_number()), _matches("rules", words, 15)
    best = max([12, *found.values()])
    return {numbers[n]: weight * (score / best) ** 2 for n, score in found.items()}


def _from_fixtures(matches: Sequence[Match]) -> Scores:
    scores: dict[str, float] = defaultdict(float)
    for entry, score, _ in matches[:_NEIGHBOURS]:
        weight = _FIXTURE * (score / max(matches[0].score, 15)) ** 3
        for rank, number in enumerate(entry.deciding):
            scores[number] += 0.5 * weight * 0.85**rank
        for number in entry.rules:
            scores[number] += 0.15 * weight * _rare(_rarity()[0][number])
    return scores


def _varied(scores: Scores) -> list[str]:
    """Best first, each counted with its near relations, so that one family of rules doesn't fill the list."""
    left = dict(sorted(scores.items(), key=lambda pair: -pair[1])[:_CANDIDATES])
    # A reader who looks a rule up is led to those above it and those just below.
    near = {number: set(numbering.lineage(number)[1:]) for number in left}
    for number in left:
        near.get(numbering.parent(number) or "", set()).add(number)
    chosen: list[str] = []
    while left and len(chosen) < _SHOWN:
        best = max(left, key=lambda n: left[n] + 0.7 * sum(left.get(other, 0) for other in sorted(near[n])))
        chosen.append(best)
        left = {number: score for number, score in left.items() if number != best and number not in near[best]}
    return chosen


def find(words: Sequence[str], faces: Sequence[Face], traced: Iterable[str] = ()) -> Found:
    """`traced` are the rules that the question's own run cited."""
    neighbours, on_topic = _neighbours(words, faces), _from_topics(words, faces)
    from_trace = {number: _TRACE * _rare(_rarity()[0][number]) for number in traced}
    quoted = {word: 10.0 for word in words if re.fullmatch(numbering.NUMBER, word)}
    scores: dict[str, float] = defaultdict(float)
    card_text = " ".join(map(cues.text, faces)).lower().split()
    worded = _from_statements(words, _STATEMENT), _from_statements(card_text, _CARD_TEXT)
    for evidence in (on_topic, *worded, _from_fixtures(neighbours), from_trace, quoted):
        for number, score in evidence.items():
            if number in by_number():
                scores[number] += score
    rulings = [match for match in neighbours if match.entry.sources][:_NEIGHBOURS]
    return Found(_varied(scores), rulings, bool(on_topic or quoted))
