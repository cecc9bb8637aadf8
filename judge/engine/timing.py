"""When a card or ability may be played."""

from judge.engine.decisions import Refusal
from judge.engine.game import Game
from judge.engine.objects import Id
from judge.engine.state import Phase
from judge.rulebook.keys import Rule


def refusal(game: Game, player: Id, name: str, keywords: set[str], closed: bool, card: bool) -> Refusal | None:
    """`closed` is whether a chain existed before this play."""
    state = game.state
    basic = Rule.CHECK_TIMING if card else Rule.ACTIVATION_TIMING
    if "Reaction" in keywords:
        return None
    if closed:
        has = "has Action, but not Reaction" if "Action" in keywords else "lacks Reaction"
        hint = "Only Reactions can join a chain. It could be played once the chain has resolved."
        return Refusal(
            f"{name} {has}, and there is a chain",
            Rule.CLOSED_NEEDS_REACTION,
            Rule.NO_RESPONSE_BY_DEFAULT,
            basic,
            Rule.REACTION_WHEN_CLOSED,
            hint=hint,
        )
    if state.showdown:
        if "Action" in keywords:
            return None
        hint = "It could be played in its player's Main Phase once the showdown is over: add `settle` before this step."
        text = f"{name} has neither Action nor Reaction, and a showdown is under way"
        return Refusal(
            text,
            Rule.SHOWDOWN_NEEDS_ACTION,
            Rule.SHOWDOWN_BARS_CARDS if card else Rule.SHOWDOWN_BARS_ABILITIES,
            basic,
            hint=hint,
        )
    if state.phase is not Phase.MAIN or not game.allied(player, state.turn_player):
        return Refusal(f"it is not {game.name(player)}'s Main Phase", Rule.DEFAULT_TIMING, basic)
    return None
