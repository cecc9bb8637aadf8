"""The published rulings that bear on a run, or on a card."""

from collections.abc import Collection
from functools import cache
from math import log

from judge.corpus import stored
from judge.corpus.entry import Entry

MOST = 4
_RULE, _ALL_RULES = 1.0, 5.0
"""The worth of each shared deciding rule, and of sharing them all. A card's is 2 to 6, times its prominence."""
_ENOUGH = 7.0
_OFFICIAL = 1.25


@cache
def _by_card() -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for entry in stored.rulings():
        for card in entry.cards:
            found.setdefault(card, []).append(entry)
    return found


def _prominence(card: str, entry: Entry) -> float:
    """A ruling is about the cards in its title, and may use others only as props."""
    short = card.partition(",")[0]
    return 2 if short in entry.title else 1 if short in entry.question or short in entry.answer else 0.5


def using(card: str) -> list[Entry]:
    """The rulings that use a card: first those about it, and among equals the official ones."""
    return sorted(_by_card().get(card, ()), key=lambda entry: (-_prominence(card, entry), not entry.official))


def to_run(cards: Collection[str], rules: Collection[str], own_id: str = "") -> list[Entry]:
    """The few rulings closest to a run with these cards that cited these rules, official ones first."""
    rulings, by_card, cited = stored.rulings(), _by_card(), set(rules)
    rarity = {card: log(len(rulings) / len(by_card[card])) for card in cards if card in by_card}

    def closeness(entry: Entry) -> float:
        by_cards = sum(rarity[card] * _prominence(card, entry) for card in entry.cards if card in rarity)
        shared = len(cited.intersection(entry.deciding))
        total = by_cards + (_RULE * shared + _ALL_RULES * shared / len(entry.deciding) if shared else 0)
        # Cards alone must say more, and rules alone rank below any ruling that has both.
        return 0 if total < _ENOUGH * (1 if shared else 1.5) else total if by_cards else total / 4

    scored = [(closeness(each) * (_OFFICIAL if each.official else 1), each) for each in rulings if each.id != own_id]
    closest: dict[str, Entry] = {}
    for _, entry in sorted((pair for pair in scored if pair[0]), key=lambda pair: -pair[0]):
        closest.setdefault(entry.sources[0].label, entry)  # One part stands for its ruling.
    return sorted(list(closest.values())[:MOST], key=lambda entry: not entry.official)
