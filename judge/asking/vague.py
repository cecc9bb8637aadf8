"""Where a thing may be in a story, and the two ways for a story to fail."""

from enum import StrEnum


class Unclear(Exception):
    """Something may matter that is unsaid or not understood, so there can be no verdict."""

    words: tuple[str, ...] = ()
    """Those that couldn't be followed, if the doubt lies in one part of the question."""


class Misfit(Exception):
    """This way of filling in the story contradicts what was said. Another may do."""


class Place(StrEnum):
    BASE = "base"
    HERE = "left"
    """The battlefield where the story happens."""
    AWAY = "right"
    FIELD = "some battlefield"
    HAND = "hand"
    TRASH = "trash"
    CHAMPION = "champion zone"
    DECK = "deck"


BATTLEFIELDS = (Place.HERE, Place.AWAY)
OFF_BOARD = (Place.HAND, Place.TRASH, Place.CHAMPION, Place.DECK)
