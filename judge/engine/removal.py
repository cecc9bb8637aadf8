"""Conceding, and the removal of a player from a game that goes on."""

from judge.engine import chain, showdown
from judge.engine.actions import points, traits, zones
from judge.engine.context import Context
from judge.engine.decisions import Refusal
from judge.engine.events import Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, OWNED, Face, Id, Type, Zone
from judge.engine.state import Phase, Task
from judge.rulebook.keys import Rule

_BLANK_TOKEN = Face("blank", (Type.BATTLEFIELD,), token=True)


def concede(game: Game, player: Id) -> None:
    if game.player(player).removed:
        raise Refusal(f"{game.name(player)} is no longer in the game", Rule.REMOVED_PLAYER_POWERLESS)
    line = game.say(f"{game.name(player)} concedes", Rule.CONCEDE_ANY_TIME, Rule.CONCEDER_REMOVED, about=[player])
    leaving = [seat for seat in game.turn_order() if game.allied(seat.id, player)]
    staying = [seat for seat in game.turn_order() if seat not in leaving]
    with game.following(line):
        if len({seat.team for seat in staying}) == 1:
            rule = Rule.TEAMMATE_REMOVED_TOO if len(leaving) > 1 else Rule.LAST_PLAYER_WINS
            points.win(game, staying[0].id, "is left in the game", rule, Rule.WIN_BY_EFFECT)
        else:
            _remove(game, player)


def _remove(game: Game, player: Id) -> None:
    state, ctx = game.state, Context(game, player)
    game.player(player).removed = True
    theirs = [
        o for z in (Zone.BOARD, Zone.RUNES, Zone.FACEDOWN) for o in game.zone(z) if player in (o.owner, o.controller)
    ]
    if theirs:
        zones.send(ctx, theirs, Kind.BANISH, Zone.BANISHMENT, "{} must be banished", Rule.REMOVAL_BANISHES)
    brought = [each for each in game.battlefields if not each.face.token or each.replaced]
    if not any(battlefield.owner for battlefield in brought):
        game.assume(f"{game.name(player)} brought none of the battlefields (`owner` says who did)")
    for battlefield in brought:
        if battlefield.owner == player:
            traits.replace_battlefield(game, battlefield, _BLANK_TOKEN, Rule.BLANK_BATTLEFIELD)
    items = [item for item in game.chain if item.controller == player]
    for item in items:
        game.say(f"{game.name(item)} is countered", Rule.REMOVAL_COUNTERS_ITEMS, about=[item.id])
        zones.clear(ctx, item)
    for item in game.chain:
        if item.owner == player and not item.face.is_ability:
            game.say(f"{game.name(item)} leaves the game with its owner", Rule.REMOVAL_OF_CARDS, about=[item.id])
            zones.relocate(game, item, Zone.GONE)
            items.append(item)
    # What was banished stays there for the record; nothing in the game can reach it.
    for card in [c for zone in sorted(OWNED - {Zone.BANISHMENT}) for c in game.zone(zone, player)] + game.zone(
        Zone.LEGEND
    ):
        if card.owner == player:
            zones.relocate(game, card, Zone.GONE)
    game.say(f"{game.name(player)}'s cards leave the game", Rule.REMOVAL_OF_CARDS, about=[player])
    state.delayed = tuple(delayed for delayed in state.delayed if delayed.ctx.controller != player)
    state.cleanup_due = True
    _proceed(game, player, bool(items))


def _proceed(game: Game, player: Id, countered: bool) -> None:
    state, successor = game.state, game.next_player(player)
    if state.turn_player == player:
        game.say("The turn ends without its player", Rule.REMOVAL_PASSES_TURN)
        if game.watchers(Kind.ENDING_PHASE) or any(Kind.ENDING_PHASE in d.ctx.ability.watched for d in state.delayed):
            game.take_reading("a turn that loses its player has no end-of-turn triggers", Rule.REMOVAL_PASSES_TURN)
        combat_steps = tuple(task for task in state.agenda if task in showdown.COMBAT_STEPS)
        state.agenda, state.phase = (*combat_steps, Task.EXPIRATION, Task.NEXT_TURN), Phase.ENDING
    if state.showdown and state.showdown.focus:
        passes = _passes_left(game, state.showdown.focus, state.showdown.passes, player)
        state.showdown = state.showdown._replace(passes=passes)
    if state.showdown and state.showdown.focus == player:
        state.showdown = state.showdown._replace(focus=successor)
        game.say(f"{game.name(successor)} receives focus", Rule.REMOVAL_PASSES_FOCUS, about=[successor])
    if countered:
        chain.item_done(game)
    elif not game.chain:
        state.priority = NOBODY
        if state.showdown and state.showdown.focus:
            showdown.close_if_all_passed(game)
    else:
        state.passes = _passes_left(game, state.priority, state.passes, player)
        if state.priority == player:
            state.priority = successor
            game.say(f"{game.name(successor)} receives priority", Rule.REMOVAL_PASSES_PRIORITY, about=[successor])
        chain.resolve_if_all_passed(game)


def _passes_left(game: Game, holder: Id, passes: int, leaver: Id) -> int:
    """How many of those who have passed in sequence are still in the game."""
    seats = [seat.id for seat in game.seats if not seat.removed or seat.id == leaver]
    passers = [seats[(seats.index(holder) - n) % len(seats)] for n in range(1, passes + 1)]
    return passes - (leaver in passers)
