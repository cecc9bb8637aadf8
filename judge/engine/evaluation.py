"""Applying passive abilities to the board, and keeping the result for as long as it stays true."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from judge.engine import layers
from judge.engine.abilities import Ignored, Passive
from judge.engine.objects import NOBODY, Change, Held, Id, Layer, Obj, Role, Traits, Zone

if TYPE_CHECKING:
    from judge.engine.context import Context
    from judge.engine.events import Kind
    from judge.engine.game import Game

ROUNDS = 8
"""Effects that keep undoing each other are cut off after this many rounds, and two more for each object."""

_STEADY = frozenset({Zone.BATTLEFIELDS, Zone.LEGEND, Zone.BOARD, Zone.PLAYERS, Zone.BASES})
_OWN = attrgetter("id", "face", "effects", "buffs", "attached_to", "attached_at", "role")
_LAYOUT = attrgetter(
    *("id", "face", "owner", "controller", "place", "exhausted", "stunned", "damage", "buffs", "empowered", "role"),
    *("attached_to", "named", "contested_by", "stamp", "ctx"),
)
_STANDING = attrgetter("points", "xp", "turns", "removed")
_CHANGE = attrgetter("change")
_RESTLESS = attrgetter("restless")

Instance = tuple[Id, Held]


class Answer(NamedTuple):
    """What one passive ability does, and what that rests on besides the layout of the table."""

    changes: list[tuple[Id, Change]]
    reads_traits: bool
    restless: bool
    """It read something off the table, such as a hand, the chain or the turn's history."""


class _Observed:
    """Stands in for the game while a passive ability is asked. Any reading not named here makes it restless."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.reads_traits = self.restless = False
        self.allied, self.opposed, self.is_a = game.allied, game.opposed, game.is_a
        self.inspect_types = game.inspect_types
        self.attachments, self.occupants, self.units = game.attachments, game.occupants, game.units

    def zone(self, zone: Zone, owner: Id = NOBODY) -> list[Obj]:
        self.restless |= zone not in _STEADY
        return self._game.zone(zone, owner)

    def obj(self, id: Id) -> Obj:
        obj = self._game.obj(id)
        self.restless |= obj.zone not in _STEADY or obj.frozen is not None
        return obj

    def is_live(self, id: Id) -> bool:
        return self.obj(id).frozen is None and self._game.is_live(id)

    def __getattr__(self, name: str) -> Any:
        self.reads_traits = True
        self.restless |= name not in ("traits", "has", "inspect")
        return getattr(self._game, name)


def _ask(game: Game, instance: Instance) -> Answer:
    ctx = _context(game, instance)
    ability = ctx.ability
    assert isinstance(ability, Passive) and ctx.held
    stamp, why = ctx.held.stamp or ctx.me.stamp, game.obj(ctx.giver).face.name
    observed = _Observed(game)
    ctx.game = cast("Game", observed)
    changes: list[tuple[Id, Change]] = []
    stamped: dict[Change, Change] = {}
    try:
        for id, change in ability.changes(ctx) if ability.gate is None or ability.gate.holds(ctx) else ():
            if change not in stamped:
                stamped[change] = change._replace(stamp=stamp + change.stamp, why=why)
            changes.append((id, stamped[change]))
    except Ignored:
        pass
    return Answer(changes, observed.reads_traits, observed.restless)


def _context(game: Game, instance: Instance) -> Context:
    for delayed in game.state.delayed:
        if delayed.ctx.instance == instance:
            return delayed.ctx.copy()
    return game.context(game.obj(instance[0]), instance[1])


class Evaluation:
    """The traits of everything on the table."""

    def __init__(self) -> None:
        self.traits: dict[Id, Traits] = {}
        self.watchers: dict[Kind, list[Instance]] | None = None
        self.reaches_further = False
        """A passive ability affects something off the table."""
        self.restless = True
        """It can turn on more than the table."""
        self._own: object = None
        self._layout: object = None
        self._answers: dict[Instance, Answer] = {}
        self._derived: dict[tuple[Id, bool], tuple[object, Traits]] = {}
        self._types: object = None

    def brought_up_to_date(self, game: Game) -> Evaluation:
        """This one if nothing that it rests on has changed, else a new one. Either way it fills `game.view`."""
        objects = game.state.table
        own = (list(map(_OWN, objects)), game.state.delayed)
        layout = _layout(game, objects) if self._answers else None
        if own == self._own and layout == self._layout:
            game.view = self.traits
            if not self.restless or all(
                _ask(game, each).changes == was.changes for each, was in self._answers.items() if was.restless
            ):
                return self
        fresh = Evaluation()
        fresh._own, fresh._derived = own, self._derived
        fresh._evaluate(game, objects, self if layout == self._layout else None)
        fresh._layout = (layout or _layout(game, objects)) if fresh._answers else None
        fresh.restless = fresh._own is None or any(map(_RESTLESS, fresh._answers.values()))
        return fresh

    def _evaluate(self, game: Game, objects: tuple[Obj, ...], earlier: Evaluation | None) -> None:
        """Passives are asked again, against the last round's values, until nothing changes.

        Starting from the values without passives means that no effect can hold itself up, and going on to a fixed
        point gives each object the final values of those that it depends on.
        """
        own = _own_changes(objects)
        game.view = view = self.traits
        for obj in objects:
            view[obj.id] = self._derive(obj, own[obj.id], False) if obj.id in own else layers.printed(obj.face)
        on_table = len(view)
        answers, types = (earlier._answers, earlier._types) if earlier else ({}, None)
        applied: dict[Id, list[Change]] = {}
        for _ in range(ROUNDS + 2 * on_table):
            instances = _passives(game, objects, view)
            if not instances and not applied:
                return
            self._types = [view[obj.id].types for obj in objects]
            known = answers if self._types == types else {}
            answers, types = {each: _answer(game, each, known.get(each)) for each in instances}, self._types
            self._answers |= answers
            wanted: dict[Id, list[Change]] = {}
            for each in instances:
                for id, change in answers[each].changes:
                    wanted.setdefault(id, []).append(change)
            if wanted == applied:
                break
            for id in wanted.keys() | applied.keys():
                if wanted.get(id) != applied.get(id):
                    obj = game.obj(id)
                    changes = own[id] if id in own else [lasting.change for lasting in obj.effects]
                    view[id] = self._derive(obj, changes + wanted.get(id, []), True)
            applied = wanted
        self.reaches_further = len(view) > on_table
        if self.reaches_further or self._answers.keys() != answers.keys():
            self._own, self._answers = None, {}  # It rests on more than the table, so it is never reused.

    def _derive(self, obj: Obj, changes: list[Change], with_passives: bool) -> Traits:
        basis = (obj.face, obj.role, obj.attached_to, changes)
        known = self._derived.get((obj.id, with_passives))
        if known is None or known[0] != basis:
            known = self._derived[obj.id, with_passives] = (basis, layers.derive(obj, changes))
        return known[1]


def _answer(game: Game, instance: Instance, known: Answer | None) -> Answer:
    return known if known and not known.reads_traits and not known.restless else _ask(game, instance)


def _layout(game: Game, objects: tuple[Obj, ...]) -> object:
    return list(map(_LAYOUT, objects)), list(map(_STANDING, game.state.players)), game.state.delayed


def _passives(game: Game, objects: tuple[Obj, ...], view: dict[Id, Traits]) -> list[Instance]:
    found = [(obj.id, held) for obj in objects for held in view[obj.id].abilities if type(held.ability) is Passive]
    for ctx, _ in game.state.delayed:
        if ctx.held and type(ctx.held.ability) is Passive:
            found.append((ctx.source, ctx.held))
    return found


def _own_changes(objects: tuple[Obj, ...]) -> dict[Id, list[Change]]:
    """What resolved effects, buffs and attachments do, for each object that isn't simply as printed."""
    own: dict[Id, list[Change]] = {}
    no_role = Role.NONE
    for obj in objects:
        if obj.effects or obj.buffs or obj.attached_to or obj.role is not no_role:
            changes = own.setdefault(obj.id, [])
            changes += map(_CHANGE, obj.effects)
            if obj.buffs:
                changes.append(Change(Layer.MIGHT, obj.buffs, why="buff"))
        if obj.attached_to:
            face, stamp = layers.copyable(obj), obj.attached_at
            worn = own.setdefault(obj.attached_to, [])
            worn += [Change(Layer.ABILITY, ability=a, stamp=stamp, giver=obj.id) for a in face.effect_text]
            worn.append(Change(Layer.MIGHT, face.might_bonus or 0, why=face.name, stamp=stamp))
    return own
