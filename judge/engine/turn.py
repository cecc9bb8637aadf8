"""Setup, and the phases of a turn."""

from judge.engine import cleanup, lasting, triggers
from judge.engine.actions import damage, deck, statuses, zones
from judge.engine.context import Context
from judge.engine.decisions import Ask, Decision
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import IN_PLAY, Id, Player, Zone
from judge.engine.price import total
from judge.engine.replacement import replace
from judge.engine.state import Phase, Task
from judge.rulebook.keys import Rule

START_OF_TURN = (Task.AWAKEN, Task.BEGINNING, Task.SCORING, Task.CHANNEL, Task.DRAW, Task.MAIN)
END_OF_TURN = (Task.ENDING, Task.EXPIRATION, Task.NEXT_TURN)
OPENING_HAND, MULLIGAN, RUNES_A_TURN = 4, 2, 2


def _turn_player(game: Game) -> tuple[Player, Context]:
    return game.player(game.state.turn_player), Context(game, game.state.turn_player)


def setup(game: Game) -> None:
    for player in game.turn_order():
        deck.draw(Context(game, player.id), player.id, OPENING_HAND, Rule.OPENING_HAND)
    for player in game.turn_order():
        _mulligan(game, player.id)


def _mulligan(game: Game, player: Id) -> None:
    hand = [card.id for card in game.zone(Zone.HAND, player)]
    decision = Decision(player, Ask.MULLIGAN, Rule.MULLIGAN, "which cards to mulligan", hand, 0, MULLIGAN)
    decision.gives_up = player
    aside = game.decide_objects(decision)
    if not aside:
        game.say(f"{game.name(player)} keeps the opening hand", Rule.MULLIGAN, about=[player])
        return
    ctx = Context(game, player)
    with game.following(game.say(f"{game.name(player)} sets aside {game.names(aside)}", Rule.MULLIGAN, about=[player])):
        deck.draw(ctx, player, len(aside), Rule.MULLIGAN)
        zones.recycle(ctx, aside, Rule.MULLIGAN)


def awaken(game: Game) -> None:
    player, ctx = _turn_player(game)
    game.state.phase = Phase.AWAKEN
    player.turns += 1
    with game.following(game.say(f"{game.name(player)}'s turn begins", Rule.AWAKEN_PHASE)):
        theirs = [obj for zone in sorted(IN_PLAY) for obj in game.zone(zone) if obj.controller == player.id]
        statuses.ready(ctx, theirs, Rule.AWAKEN_READIES, how="awaken")


def _start_phase(game: Game, phase: Phase, kind: Kind, rule: Rule) -> None:
    player, _ = _turn_player(game)
    game.state.phase = phase
    line = game.say(f"{game.name(player)}'s {phase} starts", rule, routine=phase is not Phase.ENDING)
    triggers.record(game, [Event(kind, player, player.id)], line)


def beginning(game: Game) -> None:
    _start_phase(game, Phase.BEGINNING, Kind.BEGINNING_PHASE, Rule.BEGINNING_EFFECTS)


def channel(game: Game) -> None:
    player, ctx = _turn_player(game)
    game.state.phase = Phase.CHANNEL
    extra = player.turns == 1 and player is game.seats[-1]
    rules = [Rule.CHANNEL_TWO, *([game.state.mode.first_turn_rule] * extra)]
    deck.channel(ctx, player.id, RUNES_A_TURN + extra, False, *rules, how="phase")


def skips_draw(game: Game) -> bool:
    player = game.player(game.state.turn_player)
    return player.turns == 1 and player is game.seats[0] and not game.state.mode.first_player_draws


def draw(game: Game) -> None:
    player, ctx = _turn_player(game)
    mode = game.state.mode
    if not replace(game, [Event(Kind.DRAW_PHASE, player, player.id)]):
        return
    game.state.phase = Phase.DRAW
    if skips_draw(game):
        game.say(
            f"{game.name(player)} went first, and does not draw this turn", mode.first_turn_rule, about=[player.id]
        )
    else:
        deck.draw(ctx, player.id, 1, Rule.DRAW_FOR_TURN)


def _empty_pools(game: Game, rule: Rule) -> None:
    for player in game.seats:
        if player.pool:
            game.say(
                f"{game.name(player)} loses {total(player.pool)} from the Rune Pool",
                rule,
                Rule.POOL_EMPTIES,
                about=[player.id],
            )
            player.pool = ()


def main(game: Game) -> None:
    _empty_pools(game, Rule.MAIN_PHASE_EMPTIES_POOLS)
    _start_phase(game, Phase.MAIN, Kind.MAIN_PHASE, Rule.MAIN_PHASE_EFFECTS)


def ending(game: Game) -> None:
    lasting.expire(game, "ending phase", game.state.turn_player)
    _start_phase(game, Phase.ENDING, Kind.ENDING_PHASE, Rule.ENDING_STEP)


def expiration(game: Game) -> None:
    cleanup.cleanup(game, _expire)
    if game.chain or game.state.showdown:
        game.state.agenda = (Task.EXPIRATION, *game.state.agenda)
        game.say(
            "Something more has happened, so the Expiration Step will be repeated",
            Rule.EXPIRATION_REPEATS,
            routine=True,
        )


def _expire(game: Game) -> None:
    damage.heal(game, game.units(), Rule.ENDING_HEALS_UNITS, Rule.HEAL_EACH_TURN)
    if stunned := [unit for unit in game.zone(Zone.BOARD) if unit.stunned]:
        game.say(f"The stun wears off {game.names(stunned)}", Rule.STUN_WEARS_OFF, about=[unit.id for unit in stunned])
        for unit in stunned:
            unit.stunned = False
    affected = [obj.id for obj in game.with_abilities() if any(e.duration.ends == "turn" for e in obj.effects)]
    if lasting.expire(game, "turn"):
        game.say('Effects that last "this turn" expire', Rule.THIS_TURN_EXPIRES, about=affected)
    triggers.record(game, [])
    _empty_pools(game, Rule.ENDING_EMPTIES_POOLS)


def next_turn(game: Game) -> None:
    state = game.state
    waiting = [player for player in state.extra_turns if not game.player(player).removed]
    if waiting:
        state.turn_player, state.extra_turns = waiting[0], tuple(waiting[1:])
        game.say(
            f"{game.name(state.turn_player)} takes an additional turn",
            Rule.TURN_ORDER_UNCHANGED,
            about=[state.turn_player],
        )
    else:
        state.turn_player = state.last_regular_turn = game.next_player(state.last_regular_turn)
        game.say(f"The turn passes to {game.name(state.turn_player)}", Rule.NEXT_TURN_BEGINS, routine=True)
    state.turn += 1
    state.history, state.uses, state.scored = [], {}, frozenset()
    state.agenda = START_OF_TURN
    game.changed()
