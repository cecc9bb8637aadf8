"""Resolving a finalized item: a permanent enters the board, and a spell or ability executes its instructions."""

from judge.engine import costs, lasting, targeting, triggers
from judge.engine.abilities import THIS_TURN, Ability, Activated, Effect, Instructed, Instructions, run_all
from judge.engine.actions import movement, zones
from judge.engine.context import Context
from judge.engine.events import Kind
from judge.engine.game import Game
from judge.engine.objects import Change, Layer, Obj, Type, Zone
from judge.engine.replacement import replace
from judge.rulebook.keys import Rule


def effects_of(game: Game, item: Obj) -> list[Effect]:
    assert item.ctx
    if item.face.is_ability:
        assert isinstance(item.ctx.ability, Instructed)
        return list(item.ctx.ability.effects)
    return [e for a, _, _ in game.traits(item).abilities if isinstance(a, Instructions) for e in a.effects]


def resolve(game: Game, item: Obj) -> None:
    assert item.ctx
    ctx = item.ctx.copy()
    game.state.resolved += 1
    if item.face.is_ability or game.is_a(item, Type.SPELL):
        _execute(ctx, item)
    else:
        with game.following(ctx.line):
            _enter(ctx, item)
    game.state.cleanup_due = True


def _execute(ctx: Context, item: Obj) -> None:
    game = ctx.game
    is_ability = item.face.is_ability
    adds = is_ability and isinstance(ctx.ability, Instructed) and ctx.ability.adds
    text, rule = ("resolves at once", Rule.ADD_RESOLVES_AT_ONCE) if adds else ("resolves", Rule.NEWEST_ITEM_RESOLVES)
    ctx.line = game.say(f"{game.name(item)} {text}", rule, about=[ctx.source, item.id], because=[ctx.line])
    effects, played = effects_of(game, item), costs.playing(item)
    abilities = [ctx.ability] if is_ability else [held.ability for held in game.traits(item).abilities]
    with game.following(ctx.line):
        say_readings(ctx, abilities)
        for number, choices in enumerate(item.executions):
            if not game.is_live(item.id):
                break
            if number:
                game.say(f"{ctx.name} repeats its instructions", Rule.REPEAT_EXECUTES_AGAIN, about=[item.id])
            run = ctx.copy()
            run.resolving, run.execution = True, number
            targeting.begin_execution(run, choices)
            if any(run.memory[choice] != made for choice, made in choices.items() if choice in run.memory):
                game.cite(ctx.line, Rule.RESOLVES_DESPITE_TARGETS)
            run_all(run, effects)
        if game.state.winner:
            return
        if game.is_live(item.id):
            zones.clear(ctx, item)
    if not is_ability or isinstance(ctx.ability, Activated):
        # Whoever took control of a spell spent nothing on it.
        played.subject = game.obj(item.id)
        played.amount = ctx.play.spent.energy * (item.controller == item.first_controller)
        with game.following(ctx.line):
            triggers.record(game, [played], ctx.line)


def say_readings(ctx: Context, abilities: list[Ability]) -> None:
    for ability in abilities:
        if ability.reading:
            ctx.game.take_reading(ability.reading, about=ctx.source)


def _enter(ctx: Context, item: Obj) -> None:
    game, play = ctx.game, ctx.play
    is_unit = game.is_a(item, Type.UNIT)
    event = costs.playing(item)
    event.kind, event.ready = Kind.ENTER, not is_unit
    rules = [Rule.UNIT_ENTERS_AT_LOCATION if is_unit else Rule.GEAR_ENTERS_AT_BASE]
    if not is_unit and game.obj(play.place).zone is Zone.BATTLEFIELDS:
        rules = [Rule.PERMANENT_ENTERS]
    if play.terms.ready is not None:
        event.ready, rules = play.terms.ready, [Rule.PERMANENT_ENTERS, Rule.TOKEN_READY_OR_EXHAUSTED]
    if any(ability.keyword == "Accelerate" for ability in play.paid):
        event.ready, rules = True, [Rule.PERMANENT_ENTERS, Rule.ACCELERATE_ENTERS_READY]
    usual = (event.ready, event.place)
    replace(game, [event])
    if (event.ready, event.place) != usual:
        rules = [Rule.PERMANENT_ENTERS, Rule.ENTRY_REPLACEMENT]
    permanent = zones.relocate(game, item, Zone.BOARD, play.terms.by.origin if play.terms.by else item.id)
    permanent.controller = permanent.first_controller = item.controller
    permanent.place, permanent.exhausted, permanent.named = event.place, not event.ready, item.named
    ctx.play = play._replace(place=event.place)
    permanent.ctx = ctx
    for ability in play.kept + event.grants:
        lasting.impose(ctx, permanent, Change(Layer.ABILITY, ability=ability), THIS_TURN)
    game.changed()
    how = "ready" if event.ready else "exhausted"
    text = f"{game.name(permanent)} enters {game.name(event.place)} {how}" + (f", by {event.how}" if event.how else "")
    line = game.say(text, *rules, Rule.RESOLVES_IMMEDIATELY, about=[permanent.id])
    say_readings(ctx, [a for a, _, _ in game.traits(permanent).abilities if not isinstance(a, Instructed)])
    movement.contest(game, permanent)
    played = costs.playing(item)
    played.subject, played.amount, played.place = permanent, play.spent.energy, event.place
    triggers.record(game, [played], line)
