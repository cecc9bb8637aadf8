"""A game in progress: its state, and the ways to read it, ask a player and write the trace."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from judge.engine import layers
from judge.engine.abilities import Watching
from judge.engine.context import Context
from judge.engine.decisions import Answer, Decider, Decision, Option
from judge.engine.evaluation import TABLE, Evaluation
from judge.engine.events import Event, Kind, Line
from judge.engine.objects import IN_PLAY, LIVES, NOBODY, OWNED, Held, Id, Obj, Player, Traits, Type, Zone
from judge.engine.price import Price
from judge.engine.state import State, details
from judge.engine.text import indefinite, listing
from judge.engine.watchers import Index, Watchers
from judge.rulebook.keys import Rule

W = TypeVar("W", bound=Watching)

_OFF_BOARD_KINDS = frozenset(
    {Kind.PLAY, Kind.ENTER, Kind.COUNTER, Kind.LOOK, Kind.REVEAL, Kind.DISCARD, Kind.IGNORE_KEYWORD}
)
"""Events that a card's abilities about itself can watch from wherever the card is."""

_DEFAULTS = {
    "points": "{} had 0 points",
    "xp": "{} had 0 XP",
    "cards_played": "{} had played no card earlier this turn",
    "scored": "{} had scored no battlefield this turn, beyond holding those already controlled",
    "deck": "{}'s deck has enough cards",
    "hand": "{}'s hand has only the cards played here",
    "trash": "{}'s trash was empty",
}


class Game:
    """One `Game` serves every branch of a scenario: `restore` swaps the state under it."""

    def __init__(self, state: State, decider: Decider) -> None:
        self.state = state
        self.decider = decider
        self.view: dict[Id, Traits] | None = None
        """The traits of everything on the table, until the game next changes."""
        self._evaluation = Evaluation()
        self._watching: Index | None = None
        self._watchers = Watchers()
        self.may_defer_order: Callable[[Id], bool] = lambda _: False
        """Whether the order of a player's simultaneous triggers can go unasked until they resolve."""
        self.cause = 0
        """The trace line that what happens now follows from."""
        self.replacing: frozenset[object] = frozenset()
        self.attaching = NOBODY
        """Gear whose attaching is being recorded: what it does "as" it attaches has yet to happen."""
        self.adding: frozenset[Id] = frozenset()
        """The sources of the Add abilities that are being paid for."""
        self.undone = False
        """A pending item has just failed to finalize."""
        self.unpaid: set[tuple[Id, Price]] = set()
        """What a player who had already spent Power proved unable to pay, in any branch."""
        self.recycle_first = ""
        self.float_energy = False
        self.witness: Callable[[State], None] | None = None
        """Is shown the state as each trace line is written."""

    def restore(self, state: State) -> None:
        self.state = state
        self.replacing, self.attaching = frozenset(), NOBODY
        self.changed()

    @contextmanager
    def supposing(self, decider: Decider) -> Iterator[None]:
        """Play on a copy, and come back to the game untouched."""
        real = self.__dict__.copy()
        self.state, self.decider = self.state.copy(), decider
        self.changed()
        try:
            yield
        finally:
            self.__dict__.update(real)

    def changed(self) -> None:
        self.view = self._watching = None

    def history_changed(self) -> None:
        if self._evaluation.restless:
            self.changed()

    # Objects

    def obj(self, id: Id) -> Obj:
        return self.state.objects.get(id) or self.state.former[id]

    def exists(self, id: Id) -> bool:
        return id in self.state.objects or id in self.state.former

    def is_live(self, id: Id) -> bool:
        return id in self.state.objects

    def latest(self, id: Id) -> Obj:
        """The card as it is now, whatever zones it has been through."""
        while id not in self.state.objects and self.exists(id + 1):
            id += 1
        return self.obj(id)

    def zone(self, zone: Zone, owner: Id = NOBODY) -> list[Obj]:
        state, objects = self.state, self.state.objects
        if zone in OWNED and not owner:
            owners = state.zones[Zone.PLAYERS, NOBODY]
            return [objects[id] for player in owners for id in state.zones.get((zone, player), ())]
        return [objects[id] for id in state.zones.get((zone, owner), ())]

    def with_abilities(self) -> list[Obj]:
        return self.on_the_table() + self.chain

    def on_the_table(self) -> list[Obj]:
        zones, objects = self.state.zones, self.state.objects
        return [objects[id] for zone in TABLE for id in zones.get((zone, NOBODY), ())]

    @property
    def chain(self) -> list[Obj]:
        return self.zone(Zone.CHAIN)

    @property
    def battlefields(self) -> list[Obj]:
        return self.zone(Zone.BATTLEFIELDS)

    def units(self, place: Id = NOBODY) -> list[Obj]:
        view, unit = self.view or self._evaluate(), Type.UNIT
        return [o for o in self.zone(Zone.BOARD) if (not place or o.place == place) and unit in view[o.id].types]

    def occupants(self, place: Id) -> list[Id]:
        """The players with units at a location."""
        return list(dict.fromkeys(unit.controller for unit in self.units(place)))

    def attachments(self, obj: Obj) -> list[Obj]:
        return [gear for gear in self.zone(Zone.BOARD) if gear.attached_to == obj.id]

    def traits(self, obj: Obj) -> Traits:
        if obj.frozen:
            return obj.frozen
        known = (self.view or self._evaluate()).get(obj.id)
        if known:
            return known
        if obj.id in self.state.former:
            return self.traits(self.state.former[obj.id])
        return layers.derive(obj, [e.change for e in obj.effects]) if obj.effects else layers.printed(obj.face)

    def _evaluate(self) -> dict[Id, Traits]:
        self._evaluation = self._evaluation.brought_up_to_date(self)
        return self._evaluation.traits

    def is_a(self, obj: Obj, type: Type) -> bool:
        return type in self.traits(obj).types

    def has(self, obj: Obj, keyword: str) -> bool:
        return keyword in self.traits(obj).keywords

    def snapshot(self, obj: Obj) -> Obj:
        if obj.frozen:
            return obj
        then = obj.copy()
        then.frozen = self.traits(obj)
        return then

    # Players

    def player(self, id: Id) -> Player:
        player = self.state.objects[id]
        assert isinstance(player, Player)
        return player

    @property
    def seats(self) -> list[Player]:
        return cast("list[Player]", self.zone(Zone.PLAYERS))

    def turn_order(self, first: Id = NOBODY) -> list[Player]:
        """The players still in the game, from the turn player unless another is named."""
        seats = self.seats
        start = self.state.zones[Zone.PLAYERS, NOBODY].index(first or self.state.turn_player)
        return [seat for seat in seats[start:] + seats[:start] if not seat.removed]

    def next_player(self, after: Id) -> Id:
        return next((player.id for player in self.turn_order(after) if player.id != after), after)

    def allied(self, one: Id, other: Id) -> bool:
        return bool(one and other) and (one == other or self.player(one).team == self.player(other).team)

    def opposed(self, one: Id, other: Id) -> bool:
        return bool(one and other) and not self.allied(one, other)

    # Abilities

    def context(self, obj: Obj, held: Held | None = None) -> Context:
        ctx = Context(self, obj.controller, obj.id)
        ctx.held = held
        if obj.ctx:
            ctx.play, ctx.memory = obj.ctx.play, obj.ctx.memory.copy()
            if obj.zone is Zone.CHAIN:
                ctx.chosen = obj.ctx.chosen
            # What was given up to play it can still be asked about.
            spent = (self.state.former.get(id) for ids in ctx.memory.values() for id in ids)
            ctx.lookback = frozenset(each.id for each in spent if each and each.moved_by == obj.ctx.origin)
        return ctx

    def watchers(self, kind: Kind) -> list[tuple[Obj, Held]]:
        if self._watching is None:
            if not self.view:
                self._evaluate()
            self._watching = self._watchers.index(self, self._evaluation)
        if kind not in self._watching:
            return []
        return [(self.state.objects[id], held) for id, held in self._watching[kind]]

    def is_watched(self, kind: Kind) -> bool:
        """False where it is plain that nothing watches this kind of event, which saves making one to ask about."""
        return bool(self.state.delayed) or kind in _OFF_BOARD_KINDS or bool(self.watchers(kind))

    def watching(self, shape: type[W], event: Event, active: bool = True) -> list[tuple[W, Context]]:
        """The active abilities (or else the inactive) of one shape whose pattern fits an event, with contexts."""
        kind, index = event.kind, self._watching
        if index is not None and kind not in index and not self.state.delayed and kind not in _OFF_BOARD_KINDS:
            return []
        holders = self.watchers(kind)
        subject = event.subject
        if event.kind in _OFF_BOARD_KINDS and subject.zone not in IN_PLAY and self.is_live(subject.id):
            own = [(self.obj(subject.id), h) for h in self.traits(subject).abilities if _about_itself(h)]
            holders = holders + [pair for pair in own if pair not in holders]
        if not holders and not self.state.delayed:
            return []
        contexts = [
            self.context(obj, held)
            for obj, held in holders
            if type(held.ability) is shape and (active or held.ability.gate is not None)
        ]
        contexts += [
            delayed.ctx.copy() for delayed in self.state.delayed if type(delayed.ctx.ability) is shape and active
        ]
        found = []
        for ctx in contexts:
            ability = ctx.ability
            assert isinstance(ability, shape)
            ctx.event, ctx.it = event, subject.id
            if not self.is_live(subject.id):
                ctx.lookback |= {subject.id}
            if ability.pattern.matches(ctx, event) and (ability.gate is None or ability.gate.holds(ctx)) is active:
                found.append((ability, ctx))
        return found

    def uses(self, key: Hashable) -> int:
        return self.state.uses.get(key, 0)

    def use(self, key: Hashable) -> None:
        self.state.uses[key] = self.uses(key) + 1

    # Decisions

    def decide(self, decision: Decision) -> Answer:
        return self.decider(decision)

    def decide_objects(self, decision: Decision) -> list[Obj]:
        return [self.obj(int(option)) for option in self.decider(decision)]

    def signature(self, option: Option) -> Hashable:
        """Equal for options that nothing tells apart."""
        if isinstance(option, str):
            return option
        obj = self.obj(option)
        if obj.label or obj.zone in (Zone.PLAYERS, Zone.BASES, Zone.BATTLEFIELDS, Zone.CHAIN):
            return option
        if obj.zone is not Zone.BOARD:
            return details(obj)
        # Triggers whose order is yet to be asked all stand in one place.
        items = [(item.unordered or item.id, item.ctx) for item in self.chain if item.ctx]
        items += [(-n, delayed.ctx) for n, delayed in enumerate(self.state.delayed)]
        made = [made for item in self.chain for made in item.executions] + [ctx.memory for _, ctx in items]
        return (
            details(obj),
            tuple(details(gear) for gear in self.attachments(obj)),
            tuple((place, ctx.held and ctx.ability) for place, ctx in items if option in (ctx.source, ctx.it)),
            tuple(ids.count(option) for choices in made for ids in choices.values()),
            tuple(event.kind for event in self.state.history if event.subject.id == option),
        )

    # The trace

    def name(self, thing: Id | Obj) -> str:
        obj = self.obj(thing) if isinstance(thing, int) else thing
        if obj.label:
            return obj.label
        if obj.zone is Zone.BASES:
            return f"{self.name(obj.owner)}'s base"
        if obj.ctx and obj.face.is_ability:
            keyword = obj.ctx.ability.keyword
            return f"{obj.ctx.name}'s {keyword or 'ability'}"
        name = layers.copyable(obj).name
        if Type.RUNE in obj.face.types and not obj.face.unknown:
            return indefinite(f"{obj.face.domains[0]} rune")
        if obj.zone is Zone.BOARD and any(
            o.face is obj.face and o.controller != obj.controller for o in self.zone(Zone.BOARD)
        ):
            return f"{self.name(obj.controller)}'s {name}"
        return name

    def title(self, id: Id) -> str:
        """The name of something as the source of text: a battlefield then goes by its card, not by its place."""
        obj = self.obj(id)
        return obj.face.name if obj.zone is Zone.BATTLEFIELDS and obj.face.abilities else self.name(obj)

    def names(self, things: Iterable[Id | Obj], last: str = "and") -> str:
        return listing((self.name(thing) for thing in things), last)

    def whereabouts(self, obj: Obj) -> str:
        """Says that an object is no longer what it was."""
        left = {Zone.BOARD: "the board", Zone.CHAIN: "the chain", Zone.RUNES: "the board"}.get(obj.zone)
        return f"{self.name(obj)} has left {left or f'the {obj.zone}'}"

    def say(
        self,
        text: str,
        *rules: Rule,
        about: Iterable[Id] = (),
        because: Iterable[int] = (),
        link: bool = False,
        routine: bool = False,
    ) -> int:
        """Add a line to the trace. With `link`, it also follows from the last line about each of its objects."""
        trace = self.state.trace
        serials = tuple([id // LIVES for id in about if id])
        causes = [self.cause, *because]
        if link:
            causes += [self.last_line(serial) for serial in serials]
        depth = min(trace[self.cause - 1].depth + 1, 2) if self.cause else 0
        earlier = tuple(sorted(set(filter(None, causes))))
        trace.append(Line(text, tuple(dict.fromkeys(rules)), earlier, serials, depth, routine))
        if self.witness:
            self.witness(self.state)
        return len(trace)

    def cite(self, n: int, rule: Rule) -> None:
        line = self.state.trace[n - 1]
        self.state.trace[n - 1] = line._replace(rules=tuple(dict.fromkeys((*line.rules, rule))))

    def last_line(self, serial: int) -> int:
        trace = self.state.trace
        return next((n for n in range(len(trace), 0, -1) if serial in trace[n - 1].about), 0)

    @contextmanager
    def following(self, line: int) -> Iterator[None]:
        before, self.cause = self.cause, line
        try:
            yield
        finally:
            self.cause = before

    def assume(self, text: str) -> None:
        if text not in self.state.assumed:
            self.state.assumed += (text,)

    def take_reading(self, text: str, rule: Rule = Rule.CARD_BEATS_RULES, about: Id = NOBODY) -> None:
        """The rules leave something open: say how it was read, in the trace and beside the answer."""
        self.say(f"A reading, where the rules are silent: {text}", rule, about=[about])
        self.assume(f"a reading: {text}")

    def rely_on(self, player: Id, fact: str) -> None:
        """Something has turned on a fact about a player: note it, if that is only a default."""
        if fact in self.player(player).unsaid:
            self.assume(_DEFAULTS[fact].format(self.name(player)))

    def inspect(self, obj: Obj) -> Traits:
        """Traits that card text asks for, noting when the scenario never gave them."""
        if obj.face.unknown and Type.RUNE not in obj.face.types:
            self.assume(
                f"an effect looked at an unknown card of {self.name(obj.owner)}'s: it has no type, cost or text"
            )
        return self.traits(obj)

    def inspect_types(self, obj: Obj) -> tuple[Type, ...]:
        return self.inspect(obj).types


def _about_itself(held: Held) -> bool:
    return isinstance(held.ability, Watching) and held.ability.pattern.about_me and held.ability.zone is None
