"""An index of the abilities that watch each kind of event, rebuilt only for the zones that have changed."""

from __future__ import annotations

from collections.abc import Sequence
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
        self._chain: tuple[object, Index] = (None, {})
        self._trashes: tuple[object, Index] = (None, {})

    def index(self, game: Game, table: Evaluation) -> Index:
        state = game.state
        if table.watchers is None:
            table.watchers = _index(game, state.table, None)
        # Passives can give abilities to what is off the table too.
        beyond = table if table.reaches_further else None
        index = table.watchers
        if state.chain:
            if self._chain[0] != (text := (list(map(_TEXT, state.chain)), beyond)):
                self._chain = (text, _index(game, [obj for obj in state.chain if Type.SPELL in obj.face.types], None))
            index = _joined(index, self._chain[1])
        if state.trashes:
            # A card in a trash is replaced whenever it is altered.
            if self._trashes[0] != (cards := (state.trashes, beyond)):
                self._trashes = (cards, _index(game, state.trashes, Zone.TRASH))
            index = _joined(index, self._trashes[1])
        return index


def _joined(index: Index, more: Index) -> Index:
    return index | {kind: index.get(kind, []) + holders for kind, holders in more.items()} if more else index


def _index(game: Game, objects: Sequence[Obj], zone: Zone | None) -> Index:
    index: Index = {}
    for obj in objects:
        for held in game.traits(obj).abilities:
            ability = held.ability
            if ability.zone is zone and isinstance(ability, Watching):
                for kind in ability.pattern.kinds:
                    index.setdefault(kind, []).append((obj.id, held))
    return index
