"""Noticing that a unit's Might has changed."""

from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id, Obj
from judge.rulebook.keys import Rule

MIGHTY = 5
_KINDS = frozenset({Kind.MIGHT_CHANGE, Kind.GIVE_MIGHT})


def changes(game: Game) -> list[Event]:
    """Might is derived, so a change shows only by comparison. It is tracked while some ability cares."""
    state = game.state
    if _KINDS.isdisjoint(game.watched()):
        state.mights = {}
        return []
    before, state.mights = state.mights, {}
    events = []
    for unit in game.units():
        traits = game.traits(unit)
        lasting_cuts = sum(min(0, effect.change.amount) for effect in unit.effects)
        passive_cuts = sum(min(0, amount) for _, amount in traits.sums) - lasting_cuts
        state.mights[unit.id] = (traits.might, passive_cuts)
        was, cuts = before.get(unit.id, state.mights[unit.id])
        if was != traits.might:
            events.append(Event(Kind.MIGHT_CHANGE, unit, amount=traits.might - was))
            if was < MIGHTY <= traits.might and game.watchers(Kind.MIGHT_CHANGE):
                text = f"{game.name(unit)} becomes Mighty, at {traits.might} Might"
                events[-1].line = game.say(text, Rule.BECOMES_MIGHTY, about=[unit.id], link=True)
        if passive_cuts < 0 <= cuts:
            events.append(Event(Kind.GIVE_MIGHT, unit, _reducer(game, unit), amount=passive_cuts))
    return events


def _reducer(game: Game, unit: Obj) -> Id:
    """The controller of the passive ability that has just begun to reduce a unit's Might."""
    names = {why for why, amount in game.traits(unit).sums if amount < 0}
    return next((obj.controller for obj in game.with_abilities() if obj.face.name in names), NOBODY)
