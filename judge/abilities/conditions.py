"""Conditions on the state of the game and on how a card was played."""

from judge.abilities.amounts import VICTORY_SCORE
from judge.abilities.nouns import (
    AT_A_BATTLEFIELD,
    EMPOWERED,
    HERE,
    ME,
    OPPONENT,
    OTHER,
    RUNE,
    YOU,
    YOUR_RUNES,
    YOUR_UNITS,
    controlled_by,
)
from judge.abilities.selectors import Selector
from judge.engine.abilities import Condition, Duration
from judge.engine.context import Context
from judge.engine.events import Kind
from judge.engine.objects import Zone
from judge.engine.state import Phase


def _legion(ctx: Context) -> bool:
    ctx.game.rely_on(ctx.controller, "cards_played")
    return any(
        event.kind is Kind.FINALIZE
        and event.player == ctx.controller
        and event.subject.id not in (ctx.source, ctx.source - 1)  # Its own play, as the chain item that it was.
        and not event.subject.face.token
        and not event.subject.face.is_ability
        for event in ctx.game.state.history
    )


LEGION = Condition(_legion, "you have played another card this turn")
YOUR_TURN = Condition(lambda c: c.game.state.turn_player == c.controller, "it is your turn")
OPPONENTS_TURN = Condition(lambda c: c.game.opposed(c.game.state.turn_player, c.controller), "it is an opponent's turn")
BEGINNING_PHASE = Condition(lambda c: c.game.state.phase is Phase.BEGINNING, "it is a Beginning Phase")
DURING_A_SHOWDOWN = Condition(lambda c: c.game.state.showdown is not None, "a showdown is under way")
DURING_COMBAT = Condition(lambda c: bool((s := c.game.state.showdown) and s.attacker), "a combat is under way")
PAID = Condition(
    lambda c: any(not ability.keyword and ability.pattern.about_me for ability in c.play.paid),
    "the additional cost was paid",
)
SHOWED_OFF = Condition(lambda c: bool(c.play.shown), "something was shown off")
PLAYED_FROM_HAND = Condition(lambda c: c.play.from_zone is Zone.HAND, "this was played from hand")
PLAYED_FROM_FACEDOWN = Condition(lambda c: bool(c.play.hidden_at), "this was played from facedown")
REPLAYED_BY_ITSELF = Condition(
    lambda c: bool(c.play.terms.by and c.play.terms.by.me.serial == c.me.serial), "this was played by its own text"
)
I_AM_AT_A_BATTLEFIELD = ME.is_(AT_A_BATTLEFIELD)
I_AM_EMPOWERED = ME.is_(EMPOWERED)
I_AM_STILL_EMPOWERED = Condition(I_AM_EMPOWERED.holds, "{}", I_AM_EMPOWERED)
"""False rather than unknown once the source has left, for "if I'm Empowered, do more instead"."""
WITH_EXACTLY_ONE_OTHER = I_AM_AT_A_BATTLEFIELD & (OTHER & YOUR_UNITS & HERE).count.equals(1)
FEWER_RUNES_THAN_AN_OPPONENT = OPPONENT.such_that(lambda it: (RUNE & controlled_by(it)).count > YOUR_RUNES.count).exists
DONE_ATTACHING = Condition(lambda c: c.game.attaching != c.giver, "this Equipment has finished attaching")
YOU_ARE_NEAR_VICTORY = YOU.points >= VICTORY_SCORE - 3
OPPONENT_NEAR_VICTORY = OPPONENT.such_that(lambda p: p.points >= VICTORY_SCORE - 3).exists


def turn_of(players: Selector) -> Condition:
    return Condition(lambda c: players.test(c, c.game.obj(c.game.state.turn_player)), "it is the turn of {}", players)


def as_long_as(condition: Condition) -> Duration:
    return Duration(f"for as long as {condition.words()}", holds=condition)


def _not_used_again(ctx: Context) -> bool:
    items = [item.ctx for item in ctx.game.chain if item.ctx and not item.pending]
    return not any(item.source == ctx.source and item.origin != ctx.origin for item in items)


WHILE_I_AM_ON_THE_BOARD = as_long_as(
    Condition(lambda c: c.game.is_live(c.source), "the card that did this is on the board")
)
UNTIL_USED_AGAIN = as_long_as(Condition(_not_used_again, "this ability has not been used again"))
