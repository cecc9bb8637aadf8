"""Control of battlefields, and scoring them by conquering and holding."""

from judge.engine import triggers
from judge.engine.actions import deck, points, zones
from judge.engine.context import Context
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import Id, Obj, Zone
from judge.engine.permissions import forbidden
from judge.rulebook.keys import Rule

AFTER_ATTACK = "attack"


def _mark_scored(game: Game, event: Event) -> bool:
    """Note a score, unless the battlefield can't be scored now."""
    state, battlefield, who = game.state, event.subject, game.name(event.player)
    key = (game.player(event.player).team, battlefield.id)
    if key in state.scored:
        game.rely_on(event.player, "scored")
        whose = f"{who}'s team can't score" if state.mode.teams else f"{who} has already scored"
        rules = [Rule.SCORE_ONCE_PER_TURN, *([Rule.TEAM_SCORES_ONCE, Rule.TEAMMATE_HELD_UNSCORABLE] * state.mode.teams)]
        game.say(
            f"{whose} {game.name(battlefield)} this turn, so this is no conquest",
            *rules,
            about=[battlefield.id, event.player],
        )
        return False
    if refusal := forbidden(game, event):
        game.say(f"{who} does not score {game.name(battlefield)}: {refusal.text}", *refusal.rules, about=[event.player])
        return False
    state.scored |= {key}
    event.present = tuple(unit.id for unit in game.units(battlefield.id))
    return True


def hold(game: Game) -> None:
    state = game.state
    player = game.player(state.turn_player)
    events = []
    for battlefield in game.battlefields:
        event = Event(Kind.HOLD, battlefield, player.id, place=battlefield.id)
        if battlefield.controller == player.id and _mark_scored(game, event):
            text = f"{game.name(player)} holds {game.name(battlefield)}"
            event.line = game.say(text, Rule.HOLD_DEFINED, Rule.TURN_PLAYER_HOLDS, about=[battlefield.id])
            with game.following(event.line):
                points.gain(Context(game, player.id), player.id, 1, Rule.SCORE_GAINS_POINT, how="hold")
            events.append(event)
        elif battlefield.controller != player.id and game.allied(player.id, battlefield.controller):
            state.scored |= {(player.team, battlefield.id)}
            text = f"{game.name(battlefield.controller)} controls {game.name(battlefield)}, so the team can't score it"
            game.say(f"{text} this turn", Rule.TEAMMATE_HELD_UNSCORABLE, about=[battlefield.id])
    triggers.record(game, events)


def establish_control(game: Game, battlefield: Obj, player: Id, rule: Rule, how: str = "", excess: int = 0) -> None:
    event = Event(Kind.CONQUER, battlefield, player, place=battlefield.id, other=battlefield.controller, how=how)
    event.amount = excess
    battlefield.controller = player
    game.changed()
    line = game.say(
        f"{game.name(player)} takes control of {game.name(battlefield)}", rule, about=[battlefield.id], link=True
    )
    with game.following(line):
        remove_hidden(
            game, Rule.COMBAT_REMOVES_HIDDEN if rule is Rule.COMBAT_ESTABLISHES_CONTROL else Rule.CLEANUP_REMOVES_HIDDEN
        )
        if _mark_scored(game, event):
            text = f"{game.name(player)} conquers {game.name(battlefield)}"
            event.line = game.say(text, Rule.CONQUER_DEFINED, about=[battlefield.id, player])
            _conquest_point(game, player, event.line)
            triggers.record(game, [event])


def _conquest_point(game: Game, player: Id, line: int) -> None:
    ctx, who = Context(game, player), game.player(player)
    if who.points < points.victory_score(game) - 1:
        points.gain(ctx, player, 1, Rule.SCORE_GAINS_POINT, how="conquer")
        return
    game.rely_on(player, "scored")
    unscored = [each for each in game.battlefields if (who.team, each.id) not in game.state.scored]
    team_rule = [Rule.TEAM_FINAL_CONQUER] * game.state.mode.teams
    if unscored:
        text = f"{game.name(player)} has not scored {game.names(unscored)} this turn: a card, not the final point"
        game.say(text, Rule.FINAL_POINT_OR_DRAW, *team_rule, about=[player], because=[line])
        deck.draw(ctx, player, 1)
    else:
        points.gain(ctx, player, 1, Rule.FINAL_POINT_OR_DRAW, *team_rule, how="conquer")


def remove_hidden(game: Game, rule: Rule) -> None:
    lost = [card for card in game.zone(Zone.FACEDOWN) if game.obj(card.place).controller != card.controller]
    if lost:
        text = "The facedown {} goes to the trash, as its player has lost that battlefield"
        zones.send(Context(game), lost, Kind.PUT, Zone.TRASH, text, rule, Rule.FACEDOWN_LOST_WITH_CONTROL)
