"""The trace line that announces a play, with its choices and its price."""

from judge.engine import costs, targeting
from judge.engine.abilities import Activated
from judge.engine.context import Context
from judge.engine.game import Game
from judge.engine.objects import Obj, Type, Zone
from judge.rulebook.keys import Rule


def rewrite(game: Game, n: int, text: str, rules: tuple[Rule, ...], item: Obj, routine: bool = False) -> None:
    """The heading comes first in the trace, but what it says is known only once the choices are made."""
    assert item.ctx
    about = tuple(game.obj(id).serial for id in (item.ctx.source, item.id, *targeting.targets(item)))
    line = game.state.trace[n - 1]
    game.state.trace[n - 1] = line._replace(text=text, rules=tuple(dict.fromkeys(rules)), about=about, routine=routine)


def write(ctx: Context, item: Obj, bill: costs.Bill, heading: int, responding: bool) -> None:
    game, play = ctx.game, ctx.play
    who, name, choices = game.name(ctx.controller), game.name(item), targeting.describe(ctx, item)
    price = "" if bill.price.free else f" for {bill.price}"
    rules = [Rule.RESPOND_ON_CHAIN] if responding else []
    routine = False
    if not item.face.is_ability:
        source = "" if play.from_zone in (None, Zone.HAND) else f" from the {play.from_zone}"
        if play.hidden_at:
            source, rules = " from facedown", [*rules, Rule.HIDDEN_DEFINED]
        place = f" to {game.name(play.place)}" if play.place else ""
        text = f"{who} {'responds with' if responding else 'plays'} {name}{source}{place}{choices}{price}"
        rules += [Rule.TOKENS_ARE_PLAYED if item.face.token else Rule.CARD_TO_CHAIN]
        rules += [Rule.CHOOSE_UNIT_LOCATION] * bool(
            play.place and game.obj(play.place).zone is Zone.BATTLEFIELDS and game.is_a(item, Type.UNIT)
        )
    elif isinstance(ctx.ability, Activated):
        text = f"{who} {'responds by activating' if responding else 'activates'} {name}{choices}{price}"
        rules += [ctx.ability.rule or Rule.ACTIVATED_USES_CHAIN]
    else:
        text = f"{who} finalizes {name}{choices}{price}"
        rules += [Rule.ABILITY_TARGETS_CHOSEN if choices else Rule.FINALIZE_OLDEST_PENDING]
        routine = not choices and not price and not any(actions for _, actions in bill.actions)
    rules += [
        Rule.CHOOSE_OBJECTS_NOW if Type.SPELL in item.face.types else Rule.CHOSEN_IS_TARGETED,
        Rule.CHOSEN_IS_TARGETED,
    ] * bool(targeting.targets(item)) + [Rule.PAY_ENERGY_AND_POWER] * bool(price)
    rewrite(game, heading, text, tuple(rules), item, routine)
    for note, rule in bill.notes:
        game.say(note[0].upper() + note[1:], rule, about=[ctx.source])
