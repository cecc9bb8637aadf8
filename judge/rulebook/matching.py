"""Pair the rules of two editions by their wording, helped by the company that each rule keeps.

Wording alone is not enough: "It is present on Units." occurs a dozen times, and a rewritten rule may share few words
with its old self. So sure pairs are made first, and each then vouches for its neighbours and its sub-rules.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import Hamming, Indel

from judge.rulebook.fingerprint import Fingerprint
from judge.rulebook.numbering import parent

_LEAST_LIKENESS = 0.3
_CANDIDATES = 25
_NEARBY = 12
# A pair's score is its likeness (0 to 1) plus its support (up to 0.8). The bar is lowered a step at a time.
_BARS = (1.3, 1.15, 1.0, 0.9, 0.8, 0.7)


def match(old: Sequence[Fingerprint], new: Sequence[Fingerprint]) -> dict[str, str]:
    """Old number to new number, one to one, for the rules that have a counterpart."""
    return _Matcher(old, new).run()


class _Matcher:
    def __init__(self, old: Sequence[Fingerprint], new: Sequence[Fingerprint]) -> None:
        self.old, self.new = old, new
        self.old_parent, self.new_parent = _parents(old), _parents(new)
        self.old_children: defaultdict[int | None, list[int]] = defaultdict(list)
        for child, above in enumerate(self.old_parent):
            self.old_children[above].append(child)
        self.by_text = all(rule.words is not None for rule in [*old, *new])
        self.pairs: dict[int, int] = {}

    def run(self) -> dict[str, str]:
        self._pair_identical()
        candidates = self._candidates()
        for bar in _BARS:
            while self._pair_best(candidates, bar):
                pass
        return {self.old[i].number: self.new[j].number for i, j in sorted(self.pairs.items())}

    def _pair_identical(self) -> None:
        """Pair wording that occurs once in each edition, provided that it stays beside another such pair."""
        in_old, in_new = (Counter(rule.digest for rule in side) for side in (self.old, self.new))
        place = {rule.digest: j for j, rule in enumerate(self.new)}
        same = {i: place[r.digest] for i, r in enumerate(self.old) if in_old[r.digest] == in_new[r.digest] == 1}
        self.pairs = {i: j for i, j in same.items() if same.get(i - 1) == j - 1 or same.get(i + 1) == j + 1}

    def _candidates(self) -> list[tuple[int, int, float]]:
        taken = set(self.pairs.values())
        free = {j: self._form(rule) for j, rule in enumerate(self.new) if j not in taken}
        scorer = Indel.normalized_similarity if self.by_text else Hamming.normalized_similarity
        found = []
        for i, rule in enumerate(self.old):
            if i not in self.pairs:
                hits = process.extract(self._form(rule), free, scorer=scorer, limit=_CANDIDATES)
                for j in sorted({j for _, _, j in hits} | (free.keys() & self._expected(i))):
                    if (likeness := self._likeness(rule, self.new[j])) >= _LEAST_LIKENESS:
                        found.append((i, j, likeness))
        return found

    def _form(self, rule: Fingerprint) -> Sequence[str]:
        return (rule.words or ()) if self.by_text else rule.sketch

    def _likeness(self, old: Fingerprint, new: Fingerprint) -> float:
        if old.digest == new.digest:
            return 1.0
        if self.by_text:
            return 0.95 * Indel.normalized_similarity(self._form(old), self._form(new))
        # The sketches estimate the share of features in common; the root puts that on about the scale of the above.
        return float(0.95 * Hamming.normalized_similarity(old.sketch, new.sketch) ** 0.6)

    def _anchors(self, i: int) -> list[int]:
        """Where the nearest paired rules before and after old rule `i` went."""
        ways = (range(i - 1, max(i - 40, -1), -1), range(i + 1, min(i + 40, len(self.old))))
        return [j for way in ways if (j := next((self.pairs[k] for k in way if k in self.pairs), None)) is not None]

    def _expected(self, i: int) -> set[int]:
        return {j for anchor in self._anchors(i) for j in range(anchor - _NEARBY, anchor + _NEARBY + 1)}

    def _support(self, i: int, j: int) -> float:
        near = any(abs(anchor - j) <= _NEARBY for anchor in self._anchors(i))
        neighbours = (self.pairs.get(i - 1) == j - 1) + (self.pairs.get(i + 1) == j + 1)
        above, below = self.old_parent[i], self.new_parent[j]
        same_parent = above is not None and below is not None and self.pairs.get(above) == below
        support = 0.15 * near + 0.15 * neighbours + 0.2 * same_parent
        # A heading says little, so go by where its sub-rules went.
        homes = {self.new_parent[self.pairs[child]] for child in self.old_children[i] if child in self.pairs}
        if len(self.old_children[i]) > 1 and homes:
            support += 0.15 if j in homes else -0.3 * (self.old[i].digest != self.new[j].digest)
        return support

    def _pair_best(self, candidates: list[tuple[int, int, float]], bar: float) -> bool:
        taken = set(self.pairs.values())
        scored = [
            (likeness + self._support(i, j), i, j)
            for i, j, likeness in candidates
            if i not in self.pairs and j not in taken
        ]
        count = len(self.pairs)
        for score, i, j in sorted(scored, key=lambda pair: -pair[0]):
            if score >= bar and i not in self.pairs and j not in taken:
                self.pairs[i] = j
                taken.add(j)
        return len(self.pairs) > count


def _parents(rules: Sequence[Fingerprint]) -> list[int | None]:
    place = {rule.number: index for index, rule in enumerate(rules)}
    return [place.get(parent(rule.number) or "") for rule in rules]
