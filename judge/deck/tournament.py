"""The Tournament Rules that bear on a constructed deck, in our own words."""

from datetime import date

from judge.deck.model import Citation

EDITION = date(2026, 7, 16)
SIDEBOARD_CARDS = 10


def _rule(number: str, says: str) -> Citation:
    return Citation("tournament", number, says)


REGISTRATION = _rule("402.1", "A constructed list has one Legend, forty cards, twelve runes and three battlefields.")
EXACT_SIZE = _rule("601.1.b", "An event allows neither more nor fewer than forty cards in the Main Deck.")
SIDEBOARD_SIZE = _rule("601.1.c.1", "A sideboard holds ten cards at most.")
SIDEBOARD_CONTENTS = _rule("601.1.c.2", "Whatever is in the sideboard has to be allowed in that Main Deck.")
COPIES_SHARED = _rule("403.3", "The sideboard's copies of a card count toward its limit.")
COPIES_SHARED_IN_CONSTRUCTED = _rule("601.1.c.3", "In constructed play, one copy limit covers deck and sideboard.")
REGIONAL_RELEASE = _rule("601.2.b", "A set becomes legal in a region when it goes on sale there.")
BANNED = _rule("601.2.d", "No deck may hold a card that its format bans.")
PRECONSTRUCTED = _rule("601.2.d.2", "Low-level events let an unchanged preconstructed deck keep its banned cards.")
