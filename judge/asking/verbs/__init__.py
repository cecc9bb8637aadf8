"""What each verb adds to a story. Importing a module registers its meanings."""

from judge.asking.verbs import (
    affecting,
    being,
    counting,
    dealing,
    dying,
    fighting,
    fragments,
    getting,
    lasting,
    moving,
    paying,
    playing,
    scoring,
    stopping,
    working,
)

__all__ = [
    "affecting",
    "being",
    "counting",
    "dealing",
    "dying",
    "fighting",
    "fragments",
    "getting",
    "lasting",
    "moving",
    "paying",
    "playing",
    "scoring",
    "stopping",
    "working",
]
