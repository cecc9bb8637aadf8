"""The short list of damage assignments has every result that some legal order gives, once."""

from itertools import permutations
from random import Random
from types import SimpleNamespace

import pytest

from judge.engine import assignment
from judge.engine.assignment import FIRST, LAST, MIDDLE, Recipient


def result(order, recipients, total, wounds_matter):
    left, dealt = total, {}
    for n, id in enumerate(order, 1):
        dealt[id] = left if n == len(recipients) else min(left, recipients[id].needs)
        left -= dealt[id]
    kept = {id: n for id, n in dealt.items() if n and (wounds_matter or n >= recipients[id].needs)}
    return tuple(
        sorted((recipients[id].needs, recipients[id].ranks, id % 3, n * wounds_matter) for id, n in kept.items())
    )


@pytest.mark.parametrize("wounds_matter", [False, True])
def test_against_every_permutation(wounds_matter, monkeypatch):
    monkeypatch.setattr(assignment, "_wounds_matter", lambda _: wounds_matter)
    random = Random(7)
    for _ in range(300):
        ranks = [(FIRST,), (MIDDLE,), (MIDDLE,), (MIDDLE,), (LAST,)]
        recipients = {
            n: Recipient(None, random.randint(1, 3), random.choice(ranks)) for n in range(random.randint(1, 5))
        }
        game = SimpleNamespace(signature=lambda id, recipients=recipients: (id % 3, recipients[id].ranks))
        total = random.randint(1, 12)
        legal = [o for o in permutations(recipients) if list(o) == sorted(o, key=lambda id: recipients[id].ranks)]
        listed = [
            result(order, recipients, total, wounds_matter) for order in assignment._orders(game, recipients, total, ())
        ]
        assert set(listed) == {result(order, recipients, total, wounds_matter) for order in legal}
        assert len(listed) == len(set(listed))
