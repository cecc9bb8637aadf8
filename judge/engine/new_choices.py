"""Making new choices for an item on the chain."""

from judge.engine import resolving, targeting, triggers
from judge.engine.context import Context
from judge.engine.decisions import ForbiddenChoice, Refusal
from judge.engine.objects import Obj
from judge.rulebook.keys import Rule


def make_new_choices(ctx: Context, item: Obj) -> None:
    """All of an item's choices are made again, or none."""
    game = ctx.game
    if not any(item.executions):
        return
    asking = ctx.copy()
    asking.also_named += (item.id,)
    if not asking.may(Rule.REMAKE_ALL_CHOICES, f"make new choices for {game.name(item)}"):
        game.say(
            f"{game.name(ctx.controller)} leaves the choices for {game.name(item)}",
            Rule.REMAKE_ALL_CHOICES,
            about=[item.id],
        )
        return
    assert item.ctx
    anew = item.ctx.copy()
    anew.also_named, anew.item = ctx.sources(), item.id
    try:
        executions = targeting.choose_executions(anew, resolving.effects_of(game, item), len(item.executions))
    except ForbiddenChoice:
        raise
    except Refusal as refusal:
        game.say(f"{refusal.text}: its choices stay as they were", Rule.NO_LEGAL_NEW_CHOICES, about=[item.id])
        return
    item.executions = executions
    text = f"{game.name(ctx.controller)} makes new choices: {game.name(item)}{targeting.describe(anew, item)}"
    line = game.say(text, Rule.REMAKE_ALL_CHOICES, Rule.NEW_CHOICES_FREE, about=[item.id, *targeting.targets(item)])
    triggers.record(game, targeting.choosing_events(anew, item), line)
