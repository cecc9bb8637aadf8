"""Effects that outlive their resolution: changes left on objects, and delayed abilities."""

from judge.engine import layers
from judge.engine.abilities import Ability, Duration
from judge.engine.context import Context
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Change, Held, Id, Lasting, Layer, Obj, Type, Zone
from judge.engine.state import Delayed
from judge.rulebook.keys import Rule


def impose(ctx: Context, obj: Obj, change: Change, duration: Duration) -> None:
    state = ctx.game.state
    obj = state.alterable(obj)
    change = change._replace(stamp=state.stamp(), why=change.why or ctx.name)
    obj.effects += (Lasting(change, duration, ctx.copy()),)
    obj.controller = layers.controller(obj)
    state.cleanup_due = True
    ctx.game.changed()


def delay(ctx: Context, ability: Ability, duration: Duration, allowance: int | None = None) -> None:
    later = ctx.copy()
    later.held = Held(ability, ctx.held.giver if ctx.held else NOBODY, ctx.game.state.stamp())
    later.allowance, later.resolving, later.confined_to, later.item = allowance, False, NOBODY, NOBODY
    later.line = len(ctx.game.state.trace)
    ctx.game.state.delayed += (Delayed(later, duration),)
    ctx.game.changed()


def spend(ctx: Context, amount: int = 1) -> None:
    """Use up some of a delayed ability; it ends when nothing is left. Other abilities are unaffected."""
    state = ctx.game.state
    kept = []
    for delayed in state.delayed:
        if delayed.ctx.held == ctx.held and delayed.ctx.allowance is not None:
            if delayed.ctx.allowance <= amount:
                continue
            rest = delayed.ctx.copy()
            rest.allowance = delayed.ctx.allowance - amount
            delayed = delayed._replace(ctx=rest)
        kept.append(delayed)
    state.delayed = tuple(kept)


def expire(game: Game, moment: str = "", player: Id = NOBODY) -> bool:
    """End what lasts until this moment (one player's, if named), and whatever has outlived its condition."""

    def over(duration: Duration, ctx: Context) -> bool:
        if duration.holds is not None:
            return not duration.holds.holds(ctx)
        return bool(moment) and duration.ends == moment and player in (NOBODY, ctx.controller)

    state = game.state
    ended = False
    if state.delayed:
        delayed = tuple([each for each in state.delayed if not over(each.duration, each.ctx)])
        ended, state.delayed = len(delayed) != len(state.delayed), delayed
    for obj in state.table + state.chain + (state.trashes if moment == "turn" else ()):
        if not obj.effects:
            continue
        lapsed = [
            each
            for each in obj.effects
            if (moment or each.duration.holds is not None) and over(each.duration, each.ctx)
        ]
        if not lapsed:
            continue
        ended = True
        obj = state.alterable(obj)
        name = game.name(obj)
        obj.effects = tuple(lasting for lasting in obj.effects if lasting not in lapsed)
        if Type.BATTLEFIELD not in obj.face.types:
            obj.controller = layers.controller(obj)
        if any(lasting.change.layer is Layer.EXISTENCE for lasting in lapsed):
            state.remove(obj)
            obj.zone = Zone.GONE
            state.insert(obj)
            game.say(f"{name} ceases to exist", Rule.CREATED_FOR_DURATION, about=[obj.id])
        elif not moment:
            game.say(
                f"The effect of {lapsed[0].change.why} on {name} ends", Rule.DELAYED_ONLY_IN_WINDOW, about=[obj.id]
            )
    if ended:
        state.cleanup_due = True
        game.changed()
    return ended
