"""The one door for points and winning, and the other things that a player gains: XP and resources."""

from operator import attrgetter

from judge.engine import triggers
from judge.engine.context import Context
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import Id
from judge.engine.permissions import adjustment, unforbidden
from judge.engine.price import Resource, total
from judge.engine.replacement import replace
from judge.engine.text import counted
from judge.rulebook.keys import Rule

_POINTS = attrgetter("points")


def victory_score(game: Game) -> int:
    question = Event(Kind.VICTORY_SCORE, game.obj(game.state.turn_player))
    return game.state.mode.victory_score + adjustment(game, question)


def gain(ctx: Context, player: Id, amount: int, *rules: Rule, how: str = "", unstoppable: bool = False) -> bool:
    game = ctx.game
    events = [ctx.propose(Kind.GAIN_POINTS, game.obj(player), player, amount, how)]
    if not unstoppable:
        events = replace(game, unforbidden(game, events, "gains no point"))
    for event in events:
        game.rely_on(player, "points")
        for member in game.seats:
            if game.allied(member.id, player):
                member.points += event.amount
        shared = [Rule.TEAM_SHARES_POINTS] if game.state.mode.teams else []
        shared += [Rule.FINAL_POINT_OTHER_SOURCES] * (
            how != "conquer" and game.player(player).points >= victory_score(game)
        )
        text = f"{game.name(player)} gains {counted(event.amount, 'point')}, and has {game.player(player).points}"
        triggers.record(game, [event], game.say(text, *rules, *shared, about=[player]))
    return bool(events)


def check_victory(game: Game, *rules: Rule) -> None:
    if max(map(_POINTS, game.state.players)) < game.state.mode.victory_score:
        return
    players = game.turn_order()
    leader = max(players, key=_POINTS)
    rivals = [player.points for player in players if game.opposed(player.id, leader.id)]
    leads = leader.points >= game.state.mode.victory_score and all(leader.points > points for points in rivals)
    if leads and leader.points >= (needed := victory_score(game)):
        win(game, leader.id, f"has {leader.points} points, with {needed} needed,", *rules, Rule.WIN_NEEDS_LEAD)


def win(game: Game, player: Id, reason: str, *rules: Rule) -> None:
    if game.state.winner:
        return
    game.state.winner = player
    team = [member.id for member in game.seats if game.allied(member.id, player)]
    ending = "wins the game" if len(team) == 1 else f"wins the game for the team, {game.names(team)}"
    text = f"{game.name(player)} {reason} and {ending}" if reason else f"{game.name(player)} {ending}"
    game.say(
        text, *rules, Rule.WIN_ENDS_GAME, *([Rule.TEAMS_SHARE_FATE] if len(team) > 1 else []), about=team, link=True
    )


def change_xp(ctx: Context, player: Id, amount: int) -> None:
    game, who = ctx.game, ctx.game.player(player)
    game.rely_on(player, "xp")
    who.xp += amount
    verb, rule = ("gains", Rule.GAIN_XP) if amount >= 0 else ("spends", Rule.SPEND_XP)
    line = game.say(f"{game.name(player)} {verb} {abs(amount)} XP, and has {who.xp}", rule, about=[player])
    triggers.record(game, [ctx.propose(Kind.GAIN_XP, who, player, amount)] if amount > 0 else [], line)


def add(ctx: Context, player: Id, resources: tuple[Resource, ...]) -> None:
    game = ctx.game
    event = ctx.propose(Kind.ADD, ctx.me, player)
    resources += (Resource(False),) * adjustment(game, event)
    game.player(player).pool += resources
    text = f"{game.name(player)} adds {total(resources)} to the Rune Pool"
    if resources and resources[0].only is not None:
        text += f", to spend only if {resources[0].only.words()}"
    triggers.record(game, [event], game.say(text, Rule.ADD_DEFINED, about=[player]))
