"""An index of the abilities that watch each kind of event, rebuilt only for the zones that have changed."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING

from judge.engine.abilities import Watching
from judge.engine.evaluation import Evaluation, Instance
from judge.engine.events import Kind
from judge.engine.objects import Obj, Type, Zone

if TYPE_CHECKING:
    from judge.engine.game import Game

Index = dict[Kind, list[Instance]]
_TEXT = attrgetter("id", "face", "effects")


class Watchers:
    def __init__(self) -> None:
        self._zones: dict[Zone, tuple[object, Index]] = {}

    def index(self, game: Game, table: Evaluation) -> Index:
        if table.watchers is None:
            table.watchers = _index(game, game.on_the_table(), None)
        # Passives can give abilities to what is off the table too.
        beyond = table if table.reaches_further else None
        index = table.watchers
        for more in (self._of_zone(game, Zone.CHAIN, beyond), self._of_zone(game, Zone.TRASH, beyond)):
            if more:
                index = index | {kind: index.get(kind, []) + holders for kind, holders in more.items()}
        return index

    def _of_zone(self, game: Game, zone: Zone, beyond: Evaluation | None) -> Index:
        objects = game.zone(zone)
        if not objects:
            return {}
        # A card in a trash is replaced whenever it is altered.
        basis = (objects if zone is Zone.TRASH else list(map(_TEXT, objects)), beyond)
        known = self._zones.get(zone)
        if known is None or known[0] != basis:
            working = objects if zone is Zone.TRASH else [obj for obj in objects if Type.SPELL in obj.face.types]
            known = self._zones[zone] = (basis, _index(game, working, zone if zone is Zone.TRASH else None))
        return known[1]


def _index(game: Game, objects: list[Obj], zone: Zone | None) -> Index:
    index: Index = {}
    for obj in objects:
        for held in game.traits(obj).abilities:
            ability = held.ability
            if ability.zone is zone and isinstance(ability, Watching):
                for kind in ability.pattern.kinds:
                    index.setdefault(kind, []).append((obj.id, held))
    return index
