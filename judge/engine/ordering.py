"""The order in which one player's simultaneous triggers resolve."""

from judge.engine.abilities import Triggered
from judge.engine.decisions import Ask, Decision, Option
from judge.engine.events import Kind
from judge.engine.game import Game
from judge.engine.objects import Id, Obj
from judge.engine.state import details
from judge.rulebook.keys import Rule

_MANY = 4
"""Simultaneous triggers whose orders are too many to follow one by one."""


def arrange(game: Game, player: Id, items: list[Obj]) -> list[Obj]:
    """In the order of resolving, unless that can be left for `next_to_resolve` to ask."""
    if len(items) >= _MANY and game.may_defer_order(player) and _finalize_alike(game, items):
        for item in items:
            item.unordered = items[0].id
        return items
    return _resolution_order(game, player, items)


def _finalize_alike(game: Game, items: list[Obj]) -> bool:
    """Whether the order in which these triggers are finalized can make no difference."""
    abilities = [item.ctx.ability for item in items if item.ctx]
    if any(isinstance(a, Triggered) and (a.adds or a.per_turn or (a.cost and a.cost.actions)) for a in abilities):
        return False
    delayed = {kind for each in game.state.delayed for kind in each.ctx.ability.watched}
    return not any(game.watchers(kind) or kind in delayed for kind in (Kind.CHOOSE, Kind.PAY, Kind.RECYCLE))


def next_to_resolve(game: Game) -> Obj:
    """The newest item. Where its order among others was left unasked, that is asked now, one place at a time.

    With nobody responding this gives the same outcomes, and orders that have come to the same board merge.
    """
    chain = game.chain
    peers = [item for item in reversed(chain) if item.unordered and item.unordered == chain[-1].unordered]
    if not peers:
        return chain[-1]
    item = _first_of(game, peers[0].controller, peers, "first")
    game.state.remove(item)
    game.state.insert(item)
    if len(peers) > 1:
        text = f"In the order that {game.name(item.controller)} gave those triggers, {game.name(item)} comes next"
        game.say(text, Rule.ORDER_OWN_TRIGGERS, routine=True)
    return item


def _first_of(game: Game, player: Id, waiting: list[Obj], which: str) -> Obj:
    contexts = {item.id: item.ctx for item in waiting if item.ctx}

    def look(id: Id) -> object:
        return id and (game.signature(id) if game.is_live(id) else details(game.obj(id)))

    def alike(option: Option) -> object:
        ctx = contexts[int(option)]
        choices = (frozenset(made.items()) for made in game.obj(ctx.item).executions)
        event = ctx.event and (ctx.event.kind, ctx.event.amount, ctx.event.player, ctx.event.place, ctx.event.origin)
        return (ctx.ability, look(ctx.source), look(ctx.it), event, frozenset(ctx.memory.items()), *choices)

    decision = Decision(
        player, Ask.TRIGGER_ORDER, Rule.ORDER_OWN_TRIGGERS, f"which trigger resolves {which}", list(contexts)
    )
    decision.named = {id: (ctx.sources(), ctx.ability_numbers()) for id, ctx in contexts.items()}
    decision.alike = alike
    return game.decide_objects(decision)[0]


def _resolution_order(game: Game, player: Id, items: list[Obj]) -> list[Obj]:
    # They are off the chain until their order is known, but can be named meanwhile.
    game.state.former.update({item.id: item for item in items})
    ordered: list[Obj] = []
    while waiting := [item for item in items if item not in ordered]:
        ordered.append(_first_of(game, player, waiting, "next" if ordered else "first"))
    for item in items:
        del game.state.former[item.id]
    return ordered
