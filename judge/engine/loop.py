"""The game's own motion: handle outstanding tasks, then finalize, until a player holds priority."""

from collections.abc import Callable
from operator import attrgetter

from judge.engine import chain, cleanup, combat, playing, scoring, turn
from judge.engine.abilities import Triggered
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Obj
from judge.engine.state import Task
from judge.rulebook.keys import Rule

_PENDING = attrgetter("pending")


def _combat_damage(game: Game) -> None:
    # No item is finalized between the damage and the Combat Cleanup.
    combat.deal_damage(game)
    cleanup.cleanup(game, combat.special_cleanup)


_TASKS: dict[Task, Callable[[Game], None]] = {
    Task.SETUP: turn.setup,
    Task.AWAKEN: turn.awaken,
    Task.BEGINNING: turn.beginning,
    Task.SCORING: scoring.hold,
    Task.CHANNEL: turn.channel,
    Task.DRAW: turn.draw,
    Task.MAIN: turn.main,
    Task.ENDING: turn.ending,
    Task.EXPIRATION: turn.expiration,
    Task.NEXT_TURN: turn.next_turn,
    Task.COMBAT_DAMAGE: _combat_damage,
    Task.COMBAT_RESULT: combat.determine_result,
    Task.COMBAT_CONTROL: combat.settle_control,
    Task.COMBAT_END: combat.end,
}


def waiting(game: Game) -> bool:
    """Whether nothing more happens until a player acts."""
    state = game.state
    return bool(state.winner or (state.priority and not state.cleanup_due and not any(map(_PENDING, state.chain))))


def only_priority_is_due(game: Game) -> bool:
    """The next thing to do is to hand out priority, which asks nothing of anyone."""
    state = game.state
    idle = state.chain or (state.showdown and state.showdown.focus) or not state.agenda
    return bool(idle) and not state.cleanup_due and not any(map(_PENDING, state.chain))


def proceed(game: Game) -> None:
    """Do the next thing that needs nobody's priority. Between two calls, the state is all there is to the game."""
    state = game.state
    items = state.chain
    pending = list(filter(_PENDING, items))
    adding = next(filter(_adds, pending), None)
    if adding or (pending and not state.cleanup_due):
        playing.finalize_pending(game, adding or pending[0])
        chain.item_done(game)
    elif state.cleanup_due:
        cleanup.cleanup(game)
        if not game.state.chain:
            state.priority = NOBODY
    elif items:
        state.priority = items[-1].controller
        game.say(
            f"{game.name(state.priority)} gains priority",
            Rule.PRIORITY_AFTER_FINALIZING,
            Rule.PRIORITY_TO_TOP_CONTROLLER,
            routine=True,
        )
    elif state.showdown and state.showdown.focus:
        state.priority = state.showdown.focus
    elif state.agenda:
        task, state.agenda = state.agenda[0], state.agenda[1:]
        _TASKS[task](game)
    else:
        state.priority = state.turn_player


def _adds(item: Obj) -> bool:
    ctx = item.ctx
    return bool(ctx and ctx.held and isinstance(ctx.ability, Triggered) and ctx.ability.adds)
