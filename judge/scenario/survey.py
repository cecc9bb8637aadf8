"""Telling from a sample that a scenario has too many runs, long before they have all been followed.

The turn's history records what was targeted, so two runs can merge only if they deal the same targets out among their
decisions. A trial plays one run with random targets, then a few other arrangements of them. If no two come to the same
state, it estimates the runs as the product of the numbers of options; otherwise as 0. On average that is at most the
true number, so a gambler who stakes on the estimates passing the limit seldom gets rich unless the runs do too.
docs/performance.md has the argument.
"""

from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice
from math import comb, exp, prod
from random import Random
from typing import NamedTuple

from judge.engine.decisions import Answer, Ask, Decision, Refusal, Shortage
from judge.engine.events import Kind
from judge.engine.objects import Id
from judge.engine.state import State
from judge.scenario import limits
from judge.scenario.driver import Driver, Progress
from judge.scenario.script import Script

_STAKES = (0.25, 0.6, 0.95)
"""The shares of their purses that three gamblers stake. The careful ones outlast the trials that come to 0."""
_MOST_ARRANGEMENTS = 24


class _Frame(NamedTuple):
    """What the runs of one trial have in common. Any other run is left out."""

    kinds: tuple[Hashable, ...] = ()
    """For each open decision that names one target. Those of a kind, as of two Cleaves, take targets in one order."""
    others: frozenset[tuple[Id, int]] = frozenset()
    """What else was targeted, and how often."""
    cut_short: bool = False
    """The turn ends, which wipes its history. Any runs may merge after that, so only the options tried are counted."""


class _Sampled(NamedTuple):
    frame: _Frame
    targets: tuple[Id, ...]
    odds: float
    """One in this many random runs has these targets."""
    merge_point: Hashable
    """The last at which it could have merged."""
    tails: int
    """The product of the numbers of options after that, where nothing merges."""


class _NoRun(Exception):
    """The answers being tried don't make a run that is sure to count."""


class _Walk:
    """Answers the open decisions of one run."""

    def __init__(self, random: Random, frame: _Frame, luck: list[float], given: Sequence[Id]) -> None:
        """`luck` settles all but the targets, alike for each run of a trial. With none `given`, targets are random."""
        self.random, self.frame, self.luck, self.given = random, frame, luck, given
        self.targets: list[Id] = []
        self.kinds: list[Hashable] = []
        self.items: Counter[Id] = Counter()
        self.odds = 1.0
        self.tail: list[int] = []
        """The widths of the other decisions since the last merge point."""
        self.decided = False

    def __call__(self, decision: Decision, answers: Callable[[], Iterator[Answer]]) -> Answer:
        known = list(islice(answers(), limits.RUNS))
        if not known:
            raise Refusal(f"there is no legal answer for {decision.question}", decision.rule)
        self.decided |= len(known) > 1
        if decision.ask is Ask.TARGET:
            single = sorted(int(answer[0]) for answer in known if len(answer) == 1)
            if len(single) < 2:
                return known[0]
            self.items[decision.item] += 1
            self.kinds.append((decision.question, self.items[decision.item]))
            self.targets.append(self._given(single) if self.given else self._draw(single))
            return (self.targets[-1],)
        if len(self.luck) == len(self.tail):
            self.luck.append(self.random.random())
        self.tail.append(len(known))
        return known[int(self.luck[len(self.tail) - 1] * len(known))]

    def _given(self, options: list[Id]) -> Id:
        if len(self.targets) == len(self.given) or self.given[len(self.targets)] not in options:
            raise _NoRun
        return self.given[len(self.targets)]

    def _draw(self, options: list[Id]) -> Id:
        """Targets of a kind come in rising order, so each is weighted by the ways that it leaves for the later ones."""
        kinds, place = self.frame.kinds, len(self.targets)
        alike = [n for n, kind in enumerate(kinds) if (kind,) == kinds[place : place + 1]]
        least = max((self.targets[n] for n in alike if n < place), default=0)
        later = sum(n > place for n in alike)
        weights = {id: comb(len(options) - 1 - n + later, later) for n, id in enumerate(options) if id >= least}
        if not weights:
            raise _NoRun
        [target] = self.random.choices(list(weights), list(weights.values()))
        self.odds *= sum(weights.values()) / weights[target]
        return target


@lru_cache(4096)
def _deals(targets: tuple[Id, ...], sizes: tuple[int, ...]) -> list[tuple[tuple[Id, ...], tuple[Id, ...], int]]:
    """Each first hand of a deal into hands of these sizes, with the targets left and the ways to deal those."""
    deals = []
    for hand in dict.fromkeys(combinations(targets, sizes[0])):
        left = tuple((Counter(targets) - Counter(hand)).elements())
        deals.append((hand, left, sum(ways for _, _, ways in _deals(left, sizes[1:])) if left else 1))
    return deals


class _Arrangements:
    """The ways to deal the targets of a run out among its kinds of decision, numbered from 0."""

    def __init__(self, run: _Sampled) -> None:
        self._kinds, self._targets = run.frame.kinds, tuple(sorted(run.targets))
        self._sizes = Counter(self._kinds)
        self.count = sum(ways for _, _, ways in _deals(self._targets, tuple(self._sizes.values())))

    def __getitem__(self, number: int) -> tuple[Id, ...]:
        left, sizes, hands = self._targets, tuple(self._sizes.values()), {}
        for n, kind in enumerate(self._sizes):
            for hand, rest, ways in _deals(left, sizes[n:]):
                if number < ways:
                    hands[kind], left = iter(hand), rest
                    break
                number -= ways
        return tuple(next(hands[kind]) for kind in self._kinds)


def _sample_size(arrangements: int) -> tuple[int, float]:
    """How many of them to play, and the share of them all to count if those end apart.

    If the arrangements merge m into one, the sample ends apart with a chance of at most exp((1 - m) * pairs). The share
    is the greatest that keeps its product with that chance within 1 / m, for every m.
    """
    size, pairs = 1, 0.0
    while size < min(arrangements, _MOST_ARRANGEMENTS) and pairs < 0.6:
        pairs += size / (arrangements - size)
        size += 1
    return size, 1 if size == arrangements or pairs >= 1 else pairs * exp(1 - pairs)


class Survey:
    def __init__(
        self,
        script: Script,
        start: tuple[State, Progress],
        may_merge: Callable[[Progress], bool],
        merge_point: Callable[[Progress], Hashable],
    ) -> None:
        """From `start`, with the explorer's own tests of where runs can merge, and which do."""
        self.script, self.start, self.may_merge, self.merge_point = script, start, may_merge, merge_point
        self.driver = Driver(script.game, script, lambda *_: None)
        self.moves = 0
        self.estimates: list[float] = []
        self._random = Random(0)
        self._purses = [1.0] * len(_STAKES)
        self._promising = False
        self._work = self._bet()

    def too_many(self, moves: int) -> bool:
        """Sample until `moves` have been made in all, and past that while it is going well."""
        game, script = self.script.game, self.script
        opener, witness, game.witness = script.opener, game.witness, None
        try:
            while self._promising or self.moves < moves:
                next(self._work)
                if self._wealth >= limits.ODDS:
                    return True
            return False
        finally:
            script.opener, game.witness = opener, witness

    @property
    def _wealth(self) -> float:
        return sum(self._purses) / len(self._purses)

    def _bet(self) -> Iterator[None]:
        """Pauses after each run played."""
        frame = _Frame()
        while True:
            luck: list[float] = []
            first = self._play(frame, luck, ())
            # The frame has to be settled before the run is drawn, so it is that of the one before.
            if frame.kinds:
                estimate = (yield from self._trial(first, luck)) if first and first.frame == frame else 0
                self.estimates.append(estimate)
                gain = estimate / limits.RUNS - 1
                self._purses = [purse * (1 + stake * gain) for purse, stake in zip(self._purses, _STAKES, strict=True)]
                # Close to the limit the purses only drift, and following the runs is as quick.
                self._promising = any(self.estimates) and self._wealth > 0.2 * 1.06 ** min(len(self.estimates), 999)
            frame = first.frame if first else frame
            yield

    def _trial(self, first: _Sampled, luck: list[float]) -> Generator[None, None, float]:
        """An estimate of the runs, or of the options tried, on the scale of the limit on runs."""
        tails = first.tails
        odds = first.odds * (limits.RUNS / (limits.BRANCHES + 1) if first.frame.cut_short else 1)
        if not limits.RUNS / odds < tails <= limits.FORESEEN / first.odds:
            return 0
        arrangements = _Arrangements(first)
        size, share = _sample_size(arrangements.count)
        # Some will be illegal, and are passed over.
        numbers = self._random.sample(range(arrangements.count), min(arrangements.count, 4 * size))
        ends = {first.merge_point}
        for targets in map(arrangements.__getitem__, numbers):
            if len(ends) == size or targets == first.targets:
                continue
            self._promising |= not self.estimates
            yield
            other = self._play(first.frame, luck, targets)
            if other and other.frame == first.frame:
                if other.merge_point in ends:
                    return 0
                ends.add(other.merge_point)
                tails = min(tails, other.tails)
        return odds * tails * share if len(ends) == size or len(numbers) == arrangements.count else 0

    def _play(self, frame: _Frame, luck: list[float], targets: Sequence[Id]) -> _Sampled | None:
        game = self.script.game
        self.script.opener = walk = _Walk(self._random, frame, luck, targets)
        game.restore(self.start[0].copy())
        progress: Progress | None = self.start[1]
        last: tuple[Hashable, int, Counter[Id], bool] | None = None
        turn = game.state.turn
        try:
            while progress and not self.driver.finished(progress) and game.state.turn == turn:
                if self.may_merge(progress):
                    walk.tail.clear()
                    if len(walk.targets) >= len(targets):
                        chosen = (event.subject.id for event in game.state.history if event.kind is Kind.CHOOSE)
                        last = self.merge_point(progress), len(walk.targets), Counter(chosen), bool(game.state.chain)
                progress = self._move(progress, walk)
                if not walk.targets:
                    turn = game.state.turn
        except _NoRun:
            return None
        if last is None:
            return None
        point, count, recorded, unresolved = last
        if count < len(walk.targets) or not Counter(walk.targets) <= recorded:
            return None
        # A target that is still on the chain there tells runs apart, even from others of its kind.
        kinds = (*walk.kinds[:-1], None) if unresolved and count else tuple(walk.kinds)
        found = _Frame(kinds, frozenset((recorded - Counter(walk.targets)).items()), game.state.turn != turn)
        return _Sampled(found, tuple(walk.targets), walk.odds, point, 1 if found.cut_short else prod(walk.tail))

    def _move(self, progress: Progress, walk: _Walk) -> Progress | None:
        game = self.script.game
        self.moves += 1
        game.undone, game.cause, walk.decided = False, 0, False
        try:
            after = self.driver.advance(progress)
        except Refusal as refusal:
            # An option that fails is dropped, and a run that is short may be paid for another way.
            if walk.decided or (isinstance(refusal, Shortage) and not progress.before):
                raise _NoRun from None
            game.cause = 0
            return self.driver.refused(progress._replace(said=self.script.said), refusal)
        if game.undone and walk.decided:
            raise _NoRun
        return after
