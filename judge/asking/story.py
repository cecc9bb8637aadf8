"""A question as understood: its things, what is done with them, and what is asked. Whatever is unsaid stays empty."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from judge.engine.objects import Face, Type

T = TypeVar("T")
ME, THEY = "Ana", "Bo"
"""The asker and their opponent."""


def other(player: str) -> str:
    return THEY if player == ME else ME


class Unclear(Exception):
    """Something may matter that is unsaid or not understood, so there can be no verdict."""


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


class Timing(StrEnum):
    RESPONSE = "in response"
    RESOLVED = "once the chain has resolved"
    DURING = "during the showdown"
    LATER = "once everything is over"


@dataclass(eq=False)
class Thing:
    type: Type
    face: Face | None = None
    """None for a unit that is only so much Might."""
    named: bool = False
    """The asker named this very card; any other is an example."""
    invented: bool = False
    """The asker never spoke of it at all."""
    order: float = 0
    owner: str = ""
    guessed: bool = False
    """Its owner could have been either player."""
    tie: tuple[Thing, bool] | None = None
    """Another thing, and whether they have the same owner."""
    place: Place | None = None
    place_said: bool = False
    might: int | None = None
    sized: bool = True
    """Its Might is as the asker gave it."""
    damage: int = 0
    keywords: list[str] = field(default_factory=list)
    states: set[str] = field(default_factory=set)
    wearer: Thing | None = None
    source: Thing | None = None
    """For an ability, the thing that has it."""
    kind: str = ""
    """For an ability, which one: "attack", "deathknell"."""
    label: str = ""
    spared: bool = False
    """It is in the way of an effect, and is no target."""
    beside: Thing | None = None
    """A larger unit that it stands with."""


class Verb(StrEnum):
    PLAY = "plays"
    ACTIVATE = "activates"
    EQUIP = "equips"
    EMPOWER = "empowers"
    MOVE = "moves"
    HIDE = "hides"
    HOLD = "holds"
    BEGIN = "starts the turn"
    END_TURN = "ends the turn"


@dataclass(eq=False)
class Act:
    verb: Verb
    things: list[Thing]
    order: float
    player: str = ""
    targets: list[Thing] = field(default_factory=list)
    to: Place | None = None
    options: list[str] = field(default_factory=list)
    timing: Timing | None = None
    sequel: bool = False
    """It was told with "then"."""
    to_a_deed: bool = False
    """It is a response to "playing" or "moving" something, rather than to a spell or ability."""
    passive: bool = False
    """It was told from the side of what it is done to."""
    asked: bool = False
    attack: bool = False
    untargeted: bool = False
    sweeping: bool = False
    """Its "targets" are only what it is meant to reach."""
    implied: bool = False
    """It was never told, but something told needs it."""
    aimed: list[Thing | str] = field(default_factory=list)
    """Its targets in the order of the card's text, once the story is complete."""
    again: list[Thing | str] = field(default_factory=list)
    """Those of its repeat, if they differ."""


@dataclass(eq=False)
class Claim:
    """Something that is true or false of a run. `name` is a key of `claims.TESTS`."""

    name: str
    subject: Thing | None = None
    agent: Thing | None = None
    player: str = ""
    amount: int | None = None
    word: str = ""
    wanted: bool = True


@dataclass
class Story:
    things: list[Thing] = field(default_factory=list)
    acts: list[Act] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    givens: list[Claim] = field(default_factory=list)
    """What the asker says has happened."""
    possibility: bool = False
    """It asks what can be, rather than what is."""
    still: bool = False
    """It asks whether something happens in spite of a response."""
    sided: bool = False
    """It speaks of the players."""
    turn: str = ""
    holder: str | None = None
    """Who has units at the story's battlefield as it starts; empty for nobody."""
    over: bool = False
    """It tells how its showdown ends."""
    bare: list[str] = field(default_factory=list)
    """The players who have no units."""
    calm: bool = False
    """There is no showdown."""
    own: str = ""
    """The player who is said to aim at something of their own."""
    first_card: bool = False
    """No card has been played before it starts."""
    one_battlefield: bool = False
    """The other battlefield has not been scored."""
    deck: dict[str, list[str]] = field(default_factory=dict)
    points: dict[str, int] = field(default_factory=dict)
    xp: dict[str, int] = field(default_factory=dict)

    def add(self, thing: Thing) -> Thing:
        self.things.append(thing)
        return thing

    def invent(self, owner: str, place: Place) -> Thing:
        """A unit that the asker never spoke of."""
        return self.add(Thing(Type.UNIT, invented=True, owner=owner, place=place))

    def name(self, thing: Thing) -> str:
        """For telling one pick from another."""
        return f"thing {self.things.index(thing)}"

    def act_of(self, thing: Thing, *verbs: Verb) -> Act | None:
        return next((act for act in self.acts if thing in act.things and (not verbs or act.verb in verbs)), None)

    def involved(self, thing: Thing) -> bool:
        return any(thing in act.things or thing in act.targets for act in self.acts)

    @property
    def march(self) -> Act | None:
        """The first move to the story's battlefield."""
        return next((act for act in self.acts if act.verb is Verb.MOVE and act.to in (None, Place.HERE)), None)

    def held_by(self, player: str) -> None:
        if self.holder not in (None, player):
            raise Misfit
        self.holder = player


class Picks:
    """One way of settling everything that a question leaves open. `every` goes through them all."""

    def __init__(self, route: Sequence[int] = ()) -> None:
        self.route = list(route)
        self.sizes: list[int] = []
        self.circumstances: dict[str, int] = {}
        self.arrangements: dict[str, int] = {}

    def one(self, what: str, options: Sequence[T], free: bool = False) -> T:
        """A `free` pick is one that a player who asks "can I?" would make to suit themselves."""
        if not options:
            raise Misfit
        if len(self.sizes) == len(self.route):
            self.route.append(0)
        index = self.route[len(self.sizes)]
        self.sizes.append(len(options))
        if len(options) > 1:
            (self.arrangements if free else self.circumstances)[what] = index
        return options[index]


def every(make: Callable[[Picks], T], most: int) -> Iterator[tuple[T, Picks]]:
    """What `make` makes of each way to pick, but for the misfits."""
    route: list[int] = []
    for _ in range(most):
        picks = Picks(route)
        try:
            made = make(picks)
        except Misfit:
            pass
        else:
            yield made, picks
        route = picks.route[: len(picks.sizes)]
        while route and route[-1] + 1 == picks.sizes[len(route) - 1]:
            route.pop()
        if not route:
            return
        route[-1] += 1
    raise Unclear("too much is left open")
