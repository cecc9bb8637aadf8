"""Priority on the chain, and the passing of focus when a chain ends."""

from judge.engine import ordering, resolving
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id
from judge.rulebook.keys import Rule


def pass_priority(game: Game, player: Id) -> None:
    state = game.state
    game.say(f"{game.name(player)} passes priority", Rule.PASS_PRIORITY, routine=True)
    state.passes += 1
    state.priority = game.next_player(player)
    resolve_if_all_passed(game)


def resolve_if_all_passed(game: Game) -> None:
    if game.state.passes >= len(game.turn_order()):
        resolving.resolve(game, ordering.next_to_resolve(game))
        item_done(game)


def item_done(game: Game) -> None:
    """An item has been finalized or has left the chain, so the round of passes starts again."""
    state = game.state
    state.priority, state.passes = NOBODY, 0
    if game.state.chain or state.winner:
        return
    showdown = state.showdown
    if showdown and showdown.focus:
        if state.opened_by_play:
            focus = game.next_player(showdown.focus)
            state.showdown = showdown._replace(focus=focus, passes=0)
            game.say(
                f"The chain is empty, and focus passes to {game.name(focus)}",
                Rule.FOCUS_PASSES_AFTER_CHAIN,
                Rule.EMPTY_CHAIN_PASSES_FOCUS,
                about=[focus],
            )
        else:
            text = f"The chain is empty; no play began it, so {game.name(showdown.focus)} keeps focus"
            game.say(text, Rule.TRIGGER_CHAIN_KEEPS_FOCUS, about=[showdown.focus])
    state.opened_by_play = False
    state.cleanup_due = True
