"""The graph of rules that refer to each other or are cited together."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import networkx as nx

from judge.rulebook.book import Book, Rule
from judge.rulebook.fixtures import Fixture

_LEAST_OVERLAP = 0.15


class Related(NamedTuple):
    rule: Rule
    why: str


def related(focus: Sequence[Rule], book: Book, fixtures: Sequence[Fixture], limit: int = 8) -> list[Related]:
    """The rules outside `focus` with the strongest ties to it."""
    keys = {rule.key for rule in focus}
    graph: nx.Graph[str] = nx.Graph()
    ties = [*_references(book), *_cited_together(keys, book, fixtures)]
    for one, other, weight, why in sorted(ties, key=lambda tie: tie[2]):  # the strongest tie of a pair stays
        graph.add_edge(one, other, weight=weight, why=why)
    found: dict[str, Related] = {}
    for edge in sorted(nx.edge_boundary(graph, keys), key=lambda edge: (-graph.edges[edge]["weight"], edge[1])):
        found.setdefault(edge[1], Related(book.by_key[edge[1]], graph.edges[edge]["why"]))
    return list(found.values())[:limit]


def _references(book: Book) -> Iterator[tuple[str, str, float, str]]:
    titles = {section.title: section.key for section in book.sections if section.title}
    # Case-sensitive and never the first word, so that "Deflect" and "Burn Out" count but a plain "ready" does not.
    title = re.compile(rf"(?<= )({'|'.join(map(re.escape, sorted(titles, key=len, reverse=True)))})\b")
    for rule in book.rules:
        for key in rule.see:
            yield rule.key, key, 2.0, "reference"
        for name in title.findall(rule.says):
            if titles[name] != rule.section and not rule.nothing_to_run:
                yield rule.key, titles[name], 0.4, "mention"


def _cited_together(keys: set[str], book: Book, fixtures: Sequence[Fixture]) -> Iterator[tuple[str, str, float, str]]:
    """Weighted by the share of fixtures that two rules have in common, so that rules cited everywhere rank low."""
    cited = [sorted({book.by_number[n].key for n in fixture.rules if n in book.by_number}) for fixture in fixtures]
    alone = Counter(key for rules in cited for key in rules)
    together = Counter(pair for rules in cited if not keys.isdisjoint(rules) for pair in combinations(rules, 2))
    for (one, other), count in together.items():
        if (overlap := count / (alone[one] + alone[other] - count)) >= _LEAST_OVERLAP:
            yield one, other, overlap * count / (count + 1), "cited together"
