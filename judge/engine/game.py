"""A game in progress: its state, and the ways to read it, ask a player and write the trace."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from itertools import filterfalse
from operator import attrgetter
from typing import TypeVar

from judge.engine import layers
from judge.engine.abilities import Watching
from judge.engine.context import Context
from judge.engine.decisions import Answer, Decider, Decision, Option
from judge.engine.evaluation import Evaluation
from judge.engine.events import Event, Kind, Line
from judge.engine.objects import IN_PLAY, LIVES, NOBODY, OWNED, Held, Id, Obj, Player, Traits, Type, Zone
from judge.engine.price import Price
from judge.engine.state import MUTABLE, State, details
from judge.engine.text import Node, indefinite, listing
from judge.engine.watchers import Index, Watchers
from judge.rulebook.keys import Rule

W = TypeVar("W", bound=Watching)

# Python 3.11 is slow to look up the member of an enum, and these are wanted all the time.
_BASES, _BOARD, _RUNE, _UNIT = Zone.BASES, Zone.BOARD, Type.RUNE, Type.UNIT
_REMOVED = attrgetter("removed")

_OFF_BOARD_KINDS = frozenset(
    {Kind.PLAY, Kind.ENTER, Kind.COUNTER, Kind.LOOK, Kind.REVEAL, Kind.DISCARD, Kind.IGNORE_KEYWORD}
)
"""Events that a card's abilities about itself can watch from wherever the card is."""

_ALL_DISTINCT = frozenset({Zone.PLAYERS, Zone.BASES, Zone.BATTLEFIELDS, Zone.CHAIN})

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
        self.recycled_for_power = False
        """In any branch. Until then, the way that runes were spent has made no difference."""
        self.compelled: Callable[[Context, Rule], None] | None = None
        """Is told of each trigger or replacement that goes ahead unasked, with the rule that makes it."""
        self.witness: Callable[[State], None] | None = None
        """Is shown the state as each trace line is written."""
        self.supposed: frozenset[Node] = frozenset()
        """Conditions that are taken as met, and tallies as large, to find out whether an outcome turns on them."""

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
        state = self.state
        if not owner and zone in MUTABLE:
            return list(getattr(state, MUTABLE[zone]))
        if not owner and zone in OWNED:
            return [card for player in state.players for card in self.zone(zone, player.id)]
        return list(map(state.objects.__getitem__, state.zones.get((zone, owner), ())))

    def with_abilities(self) -> list[Obj]:
        return [*self.state.table, *self.state.chain]

    @property
    def chain(self) -> list[Obj]:
        return list(self.state.chain)

    @property
    def battlefields(self) -> list[Obj]:
        return list(self.state.battlefields)

    def units(self, place: Id = NOBODY) -> list[Obj]:
        view = self.view or self._evaluate()
        return [o for o in self.state.board if (not place or o.place == place) and _UNIT in view[o.id].types]

    def occupants(self, place: Id) -> list[Id]:
        """The players with units at a location."""
        found = []
        for unit in self.units(place):
            if unit.controller not in found:
                found.append(unit.controller)
        return found

    def attachments(self, obj: Obj) -> list[Obj]:
        return [gear for gear in self.state.board if gear.attached_to == obj.id]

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
        return list(self.state.players)

    def turn_order(self, first: Id = NOBODY) -> list[Player]:
        """The players still in the game, from the turn player unless another is named."""
        seats = self.state.players
        start = seats.index(self.state.objects[first or self.state.turn_player])
        return list(filterfalse(_REMOVED, seats[start:] + seats[:start]))

    def next_player(self, after: Id) -> Id:
        for player in self.turn_order(after):
            if player.id != after:
                return player.id
        return after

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

    def watched(self) -> Index:
        """The abilities that watch each kind of event, delayed ones apart."""
        if self._watching is None:
            if not self.view:
                self._evaluate()
            self._watching = self._watchers.index(self, self._evaluation)
        return self._watching

    def watchers(self, kind: Kind) -> list[tuple[Obj, Held]]:
        index = self.watched()
        return [(self.state.objects[id], held) for id, held in index[kind]] if kind in index else []

    def is_watched(self, kind: Kind) -> bool:
        """False where it is plain that nothing watches this kind of event, which saves making one to ask about."""
        return bool(self.state.delayed) or kind in _OFF_BOARD_KINDS or kind in self.watched()

    def watching(self, shape: type[W], event: Event, active: bool = True) -> list[tuple[W, Context]]:
        """The active abilities (or else the inactive) of one shape whose pattern fits an event, with contexts."""
        kind, index = event.kind, self._watching
        if index is not None and kind not in index and not self.state.delayed and kind not in _OFF_BOARD_KINDS:
            return []
        holders = self.watchers(kind)
        subject = event.subject
        if kind in _OFF_BOARD_KINDS and subject.zone not in IN_PLAY and subject.id in self.state.objects:
            card = self.state.objects[subject.id]
            holders += [
                (card, held)
                for held in self.traits(subject).abilities
                if type(held.ability) is shape and _about_itself(held) and (card, held) not in holders
            ]
        contexts = []
        for obj, held in holders:
            if type(held.ability) is shape and (active or held.ability.gate is not None):
                contexts.append(self.context(obj, held))
        for delayed in self.state.delayed if active else ():
            if type(delayed.ctx.ability) is shape:
                contexts.append(delayed.ctx.copy())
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
        if obj.label or obj.zone in _ALL_DISTINCT:
            return option
        if obj.zone is not Zone.BOARD:
            return details(obj)
        state = self.state
        # Triggers whose order is yet to be asked all stand in one place.
        items = [(item.unordered or item.id, item.ctx) for item in state.chain if item.ctx]
        items += [(-n, delayed.ctx) for n, delayed in enumerate(state.delayed)]
        made = [made for item in state.chain for made in item.executions] + [ctx.memory for _, ctx in items]
        return (
            details(obj),
            tuple(map(details, self.attachments(obj))),
            tuple([(place, ctx.held and ctx.ability) for place, ctx in items if option in (ctx.source, ctx.it)]),
            tuple([ids.count(option) for choices in made for ids in choices.values()]),
            tuple([event.kind for event in state.history if event.subject.id == option]),
        )

    # The trace

    def name(self, thing: Id | Obj) -> str:
        obj = self.obj(thing) if isinstance(thing, int) else thing
        if obj.label:
            return obj.label
        face, zone = obj.face, obj.zone
        if zone is _BASES:
            return f"{self.name(obj.owner)}'s base"
        if face.is_ability and obj.ctx:
            keyword = obj.ctx.ability.keyword
            return f"{obj.ctx.name}'s {keyword or 'ability'}"
        if _RUNE in face.types and not face.unknown:
            return indefinite(f"{face.domains[0]} rune")
        name = (layers.copyable(obj) if obj.effects else face).name
        for other in self.state.board if zone is _BOARD else ():
            if other.face is face and other.controller != obj.controller:
                return f"{self.name(obj.controller)}'s {name}"
        return name

    def title(self, id: Id) -> str:
        """The name of something as the source of text: a battlefield then goes by its card, not by its place."""
        obj = self.obj(id)
        return obj.face.name if obj.zone is Zone.BATTLEFIELDS and obj.face.abilities else self.name(obj)

    def names(self, things: Iterable[Id | Obj], last: str = "and") -> str:
        return listing(map(self.name, things), last)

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
        serials = tuple([id // LIVES for id in about if id]) if about else ()
        cause = self.cause
        earlier: tuple[int, ...] = (cause,) if cause else ()
        if because or link:
            earlier = tuple(sorted({cause, *because, *map(self.last_line, serials if link else ())} - {0}))
        depth = (2 if trace[cause - 1].depth else 1) if cause else 0
        distinct = tuple(dict.fromkeys(rules)) if len(rules) > 1 else rules
        trace.append(Line(text, distinct, earlier, serials, depth, routine))
        if self.witness:
            self.witness(self.state)
        return len(trace)

    def cite(self, n: int, rule: Rule) -> None:
        line = self.state.trace[n - 1]
        self.state.trace[n - 1] = line._replace(rules=tuple(dict.fromkeys((*line.rules, rule))))

    def last_line(self, serial: int) -> int:
        trace = self.state.trace
        for n in range(len(trace), 0, -1):
            if serial in trace[n - 1].about:
                return n
        return 0

    def following(self, line: int) -> _Following:
        """What is said inside this `with` follows from a line."""
        return _Following(self, line)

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


class _Following:
    def __init__(self, game: Game, line: int) -> None:
        self.game, self.line = game, line

    def __enter__(self) -> None:
        self.before, self.game.cause = self.game.cause, self.line

    def __exit__(self, *_: object) -> None:
        self.game.cause = self.before


def _about_itself(held: Held) -> bool:
    return isinstance(held.ability, Watching) and held.ability.pattern.about_me and held.ability.zone is None
