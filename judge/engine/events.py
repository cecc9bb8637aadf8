"""Events, which abilities watch and history keeps, and the lines of the trace."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from judge.engine.objects import NOBODY, Face, Id, Obj, Zone
from judge.engine.price import Price
from judge.rulebook.keys import Rule

if TYPE_CHECKING:
    from judge.engine.abilities import Ability


class Kind(Enum):
    __hash__ = object.__hash__

    # Changes of zone
    DIE = auto()
    BANISH = auto()
    RECYCLE = auto()
    RETURN = auto()
    DISCARD = auto()
    BURN = auto()
    PUT = auto()
    DRAW = auto()
    # Playing
    FINALIZE = auto()
    PLAY = auto()
    ENTER = auto()
    MAKE_TOKEN = auto()
    CHOOSE = auto()
    COUNTER = auto()
    HIDE = auto()
    PAY = auto()
    ADD = auto()
    CHANNEL = auto()
    LOOK = auto()
    REVEAL = auto()
    START_REVEALING = auto()
    # Objects on the board
    MOVE = auto()
    DAMAGE = auto()
    EXHAUST = auto()
    READY = auto()
    STUN = auto()
    BUFF = auto()
    SPEND_BUFF = auto()
    EMPOWER = auto()
    ATTACH = auto()
    GIVE_MIGHT = auto()
    MIGHT_CHANGE = auto()
    # Players
    GAIN_POINTS = auto()
    GAIN_XP = auto()
    CONQUER = auto()
    HOLD = auto()
    # Procedures
    BEGINNING_PHASE = auto()
    DRAW_PHASE = auto()
    MAIN_PHASE = auto()
    ENDING_PHASE = auto()
    SHOWDOWN = auto()
    COMBAT = auto()
    ATTACK = auto()
    DEFEND = auto()
    TIE = auto()
    WIN_COMBAT = auto()
    COMBAT_END = auto()
    # Questions that the rules put to passive abilities; these never happen.
    TRIGGER = auto()
    STRIKE = auto()
    ANY_DAMAGE_KILLS = auto()
    IGNORE_KEYWORD = auto()
    SCORING_EFFECTS_SHARED = auto()
    VICTORY_SCORE = auto()
    FACEDOWN_ROOM = auto()


ZONE_CHANGES = frozenset({Kind.DIE, Kind.BANISH, Kind.RECYCLE, Kind.RETURN, Kind.DISCARD, Kind.BURN, Kind.PUT})


class Event:
    """Something that would happen or has happened. Replacement effects may alter it until it is recorded."""

    def __init__(
        self,
        kind: Kind,
        subject: Obj,
        player: Id = NOBODY,
        *,
        source: Id = NOBODY,
        item: Id = NOBODY,
        amount: int = 0,
        place: Id = NOBODY,
        origin: Id = NOBODY,
        other: Id = NOBODY,
        zone: Zone | None = None,
        from_zone: Zone | None = None,
        how: str = "",
    ) -> None:
        self.kind = kind
        self.subject = subject
        """The object acted on; once recorded, a snapshot of it."""
        self.player = player
        """Who is responsible."""
        self.source = source
        self.item = item
        """The spell or ability that did it."""
        self.amount = amount
        self.place = place
        self.origin = origin
        self.other = other
        self.zone = zone
        self.from_zone = from_zone
        self.how = how

    line: int = 0
    price: Price = Price()
    cause: Event | None = None
    phase: str = ""
    present: tuple[Id, ...] = ()
    """The units at a battlefield as it was scored."""
    together: tuple[Event, ...] = ()
    """The events that happened at the same moment, this one among them."""
    ready: bool = False
    floor: int | None = None
    exhausted: int = 0
    grants: tuple[Ability, ...] = ()
    """What an entering permanent has for the rest of the turn."""
    faces: tuple[Face, ...] = ()
    applied: frozenset[object] = frozenset()
    order: tuple[object, ...] = ()
    """The order of replacement effects, where it was settled while damage was assigned."""

    def copy(self) -> Event:
        twin = object.__new__(Event)
        twin.__dict__ = self.__dict__.copy()
        return twin

    def key(self) -> tuple[int, ...]:
        return (id(self.kind), self.subject.id, self.player, self.amount, self.place, self.origin)


class Line(NamedTuple):
    """One line of the trace. `because` holds earlier line numbers, counted from 1; `about` holds serials."""

    text: str
    rules: tuple[Rule, ...]
    because: tuple[int, ...]
    about: tuple[int, ...]
    depth: int
    routine: bool
