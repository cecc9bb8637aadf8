"""Everything that is true of a game at one moment. It is cheap to copy, which gives rollback, undo and branching."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from judge.engine.abilities import Duration
from judge.engine.context import Context
from judge.engine.events import Event, Line
from judge.engine.modes import Mode
from judge.engine.objects import LIVES, NOBODY, OWNED, Face, Id, Layer, Obj, Player, Role, Zone


class Phase(StrEnum):
    SETUP = "setup"
    AWAKEN = "Awaken Phase"
    BEGINNING = "Beginning Phase"
    CHANNEL = "Channel Phase"
    DRAW = "Draw Phase"
    MAIN = "Main Phase"
    ENDING = "Ending Phase"


class Task(StrEnum):
    """A procedure that waits for the chain to empty."""

    SETUP = "setup"
    AWAKEN = "awaken"
    BEGINNING = "beginning"
    SCORING = "scoring"
    CHANNEL = "channel"
    DRAW = "draw"
    MAIN = "main"
    ENDING = "ending"
    EXPIRATION = "expiration"
    NEXT_TURN = "next turn"
    COMBAT_DAMAGE = "combat damage"
    COMBAT_RESULT = "combat result"
    COMBAT_CONTROL = "combat control"
    COMBAT_END = "combat end"


class Showdown(NamedTuple):
    """A showdown or combat in progress. `focus` is nobody once the showdown has closed."""

    place: Id
    focus: Id
    number: int
    passes: int = 0
    attacker: Id = NOBODY
    defender: Id = NOBODY
    designated: frozenset[tuple[Id, Role]] = frozenset()
    excess: tuple[int, int] = (0, 0)
    """Excess damage assigned by the attacker and by the defender."""
    recalled: bool = False


class Delayed(NamedTuple):
    ctx: Context
    duration: Duration


MUTABLE = {
    Zone.PLAYERS: "players",
    Zone.BATTLEFIELDS: "battlefields",
    Zone.LEGEND: "legends",
    Zone.BOARD: "board",
    Zone.RUNES: "runes",
    Zone.FACEDOWN: "facedown",
    Zone.CHAIN: "chain",
}
"""Each with the attribute of the state that lists it. Objects anywhere else are shared between copies of the state."""
_ORDERED = frozenset({Zone.DECK, Zone.RUNE_DECK, Zone.CHAIN})

STATUS = attrgetter(
    *("face", "zone", "owner", "controller", "place", "exhausted", "stunned", "damage", "damaged_by", "buffs"),
    *("empowered", "role", "attached_to", "named", "linked_to", "hidden_on", "contested_by", "pending"),
)
_ID = attrgetter("id")
_STANDING = attrgetter("points", "xp", "turns", "pool", "drew", "channeled", "paid_energy", "paid_power", "revealed")
_PROCEDURE = attrgetter(
    *("turn", "turn_player", "phase", "agenda", "extra_turns", "showdown", "priority", "passes", "winner", "scored"),
    "opened_by_play",
)


class State:
    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        # The zones that the rules read all the time are kept listed, in step with `zones`.
        self.players: tuple[Player, ...] = ()
        self.battlefields: tuple[Obj, ...] = ()
        self.legends: tuple[Obj, ...] = ()
        self.board: tuple[Obj, ...] = ()
        self.runes: tuple[Obj, ...] = ()
        self.facedown: tuple[Obj, ...] = ()
        self.chain: tuple[Obj, ...] = ()
        self.trashes: tuple[Obj, ...] = ()
        self.objects: dict[Id, Obj] = {}
        self.former: dict[Id, Obj] = {}
        self.zones: dict[tuple[Zone, Id], tuple[Id, ...]] = {}
        self.serials = 0
        self.stamps = 0
        self.turn = 0
        self.turn_player = NOBODY
        self.last_regular_turn = NOBODY
        self.extra_turns: tuple[Id, ...] = ()
        self.phase = Phase.MAIN
        self.agenda: tuple[Task, ...] = ()
        self.showdown: Showdown | None = None
        self.showdowns = 0
        self.priority = NOBODY
        self.passes = 0
        self.opened_by_play = False
        self.resolved = 0
        self.cleanup_due = True
        self.winner = NOBODY
        self.scored: frozenset[tuple[int, Id]] = frozenset()
        """Team and battlefield, for each that the team has scored or may not score this turn."""
        self.delayed: tuple[Delayed, ...] = ()
        self.uses: dict[Hashable, int] = {}
        self.mights: dict[Id, tuple[int, int]] = {}
        self.hits: dict[Id, Event] = {}
        """The last damage dealt to each unit since the last cleanup, which a death there is put down to."""
        self.history: list[Event] = []
        """This turn's events."""
        self.trace: list[Line] = []
        self.assumed: tuple[str, ...] = ()

    def copy(self) -> State:
        twin = object.__new__(State)
        twin.__dict__ = fields = self.__dict__.copy()
        twin.objects = objects = self.objects.copy()
        for name in MUTABLE.values():
            if listed := fields[name]:
                copies = []
                for obj in listed:
                    objects[obj.id] = copy = obj.copy()
                    copies.append(copy)
                fields[name] = tuple(copies)
        twin.former = self.former.copy()
        twin.zones = self.zones.copy()
        twin.uses = self.uses.copy()
        twin.hits = self.hits.copy()
        twin.history = self.history.copy()
        twin.trace = self.trace.copy()
        return twin

    def share_board_with(self, other: State) -> None:
        """Saves memory by keeping each permanent that is the same in both only once. Neither may be altered after."""
        for obj in self.board:
            twin = other.objects.get(obj.id)
            if twin and twin.__dict__ == obj.__dict__:
                self.objects[obj.id] = twin
        self.board = tuple([self.objects[obj.id] for obj in self.board])

    def stamp(self) -> int:
        self.stamps += 1
        return self.stamps

    def new_id(self) -> Id:
        self.serials += 1
        return self.serials * LIVES

    def create(self, face: Face, owner: Id, zone: Zone) -> Obj:
        obj = Obj(self.new_id(), face, owner, zone)
        self.insert(obj)
        return obj

    def create_unknown(self, face: Face, owner: Id, zone: Zone, count: int) -> None:
        """Many cards at once, below those already in a hand or deck."""
        ids = tuple(range((self.serials + 1) * LIVES, (self.serials + count + 1) * LIVES, LIVES))
        self.serials += count
        for id in ids:
            self.objects[id] = Obj(id, face, owner, zone)
        self.zones[zone, owner] = self.zones.get((zone, owner), ()) + ids

    def insert(self, obj: Obj, on_top: bool = False) -> None:
        key = (obj.zone, obj.owner if obj.zone in OWNED else NOBODY)
        there = self.zones.get(key, ())
        self.zones[key] = (obj.id, *there) if on_top else (*there, obj.id)
        self.objects[obj.id] = obj
        if name := MUTABLE.get(obj.zone):
            listed = getattr(self, name)
            setattr(self, name, (obj, *listed) if on_top else (*listed, obj))
        elif obj.zone is Zone.TRASH:
            self._list_trashes()

    def remove(self, obj: Obj) -> None:
        key = (obj.zone, obj.owner if obj.zone in OWNED else NOBODY)
        there = self.zones[key]
        index = there.index(obj.id)
        self.zones[key] = there[:index] + there[index + 1 :]
        del self.objects[obj.id]
        if name := MUTABLE.get(obj.zone):
            listed = getattr(self, name)
            setattr(self, name, listed[:index] + listed[index + 1 :])
        elif obj.zone is Zone.TRASH:
            self._list_trashes()

    def alterable(self, obj: Obj) -> Obj:
        """The object, or a copy put in its place if other states may share it."""
        if obj.zone not in MUTABLE:
            obj = self.objects[obj.id] = obj.copy()
            self._list_trashes()
        return obj

    def _list_trashes(self) -> None:
        ids: tuple[Id, ...] = ()
        for player in self.players:
            ids += self.zones.get((Zone.TRASH, player.id), ())
        self.trashes = tuple(map(self.objects.__getitem__, ids))

    @property
    def table(self) -> tuple[Obj, ...]:
        """What passive abilities work from, and mostly on."""
        return self.battlefields + self.legends + self.board

    def fingerprint(self) -> tuple[Sequence[Hashable], ...]:
        """Equal for two states from which play goes on alike. It comes in small parts, which most states share."""
        alterable = [*self.players, *self.table, *self.runes, *self.facedown, *self.chain]
        alterable += [card for card in self.trashes if card.effects]
        alterable.sort(key=_ID)
        return (
            [_PROCEDURE(self), frozenset(self.uses.items())],
            [(key, ids if key[0] in _ORDERED else frozenset(ids)) for key, ids in sorted(self.zones.items()) if ids],
            [(obj.id, details(obj)) for obj in alterable],
            [(delayed.ctx.key(), delayed.duration) for delayed in self.delayed],
            sorted(map(Event.key, self.history)),
        )


def details(obj: Obj) -> Hashable:
    """Everything about an object except which one it is."""
    if isinstance(obj, Player):
        return (obj.face, _STANDING(obj))
    if not obj.effects and not obj.ctx:
        return STATUS(obj)
    sums, others = [], []
    for change, duration, _ in obj.effects:
        if change.layer is Layer.MIGHT:
            sums.append((change.amount, duration.text))
        else:
            others.append((change[:6], duration))
    item = (
        (obj.ctx.key(), *[frozenset(e.items()) for e in obj.executions]) if obj.ctx and obj.zone is Zone.CHAIN else ()
    )
    return (STATUS(obj), tuple(sorted(sums)), tuple(others), item)
