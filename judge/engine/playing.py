"""The one way to play: the steps that take a card, token or ability from pending to finalized."""

from judge.engine import costs, locations, payment, pending, resolving, targeting, timing, triggers
from judge.engine.abilities import (
    Activated,
    AsPlayed,
    Cost,
    Instructed,
    ShowOff,
    Triggered,
    run_all,
)
from judge.engine.actions import deck, zones
from judge.engine.context import Context
from judge.engine.decisions import Ask, ForbiddenChoice, Refusal
from judge.engine.events import Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Held, Obj, Type, Zone
from judge.engine.price import Price
from judge.rulebook.keys import Rule

FREE = Cost(lambda _: Price(), (), "nothing")


def finalize_pending(game: Game, item: Obj) -> None:
    """Finalize what an effect or a trigger put on the chain. If that proves impossible, it is undone."""
    before = game.state.copy()
    try:
        finalize(game, item)
    except ForbiddenChoice:
        raise
    except Refusal as refusal:
        game.restore(before)
        game.undone = True
        _withdraw(game, game.obj(item.id), refusal)


def _withdraw(game: Game, item: Obj, refusal: Refusal) -> None:
    assert item.ctx
    name, back = game.name(item), item.ctx.play.from_zone
    if Type.ABILITY in item.face.types:
        text, rules = (
            f"{refusal.text}: {name} is removed from the chain",
            [Rule.TRIGGER_WITHOUT_TARGETS, *refusal.rules],
        )
        back = None
    else:
        ending = f"stays in the {back}" if back else "is never made"
        text, rules = (
            f"{refusal.text}: the play is undone, and {name} {ending}",
            [Rule.ILLEGAL_PLAY_UNDONE, *refusal.rules],
        )
    game.say(text, *rules, about=[item.ctx.source], because=[item.ctx.line])
    linked_to = game.obj(item.id - 1).linked_to if back else NOBODY
    zones.relocate(game, item, back or Zone.GONE).linked_to = linked_to


def finalize(game: Game, item: Obj, discretionary: bool = False, paying: bool = False) -> None:
    """Raises `Refusal` if the item can't be played; whoever calls this restores the state."""
    assert item.ctx
    ctx = item.ctx = item.ctx.copy()
    closed = game.chain[0] is not item
    is_card = Type.ABILITY not in item.face.types
    if discretionary and not paying and not (is_card and game.has(item, "Ambush")):
        _check_timing(ctx, item, closed)
    ability = None if is_card else ctx.ability
    if isinstance(ability, Triggered) and ability.optional:
        able = ability.cost is None or payment.can_pay(ctx, ability.cost) or bool(game.player(ctx.controller).pool)
        if not ctx.may(Rule.OPTIONAL_TRIGGER, f"use {ctx.name}", able=able):
            _decline(ctx, item, "chooses not to use" if able else "can't pay for", Rule.DECLINED_TRIGGER_REMOVED)
            return
    heading = game.say("", Rule.CARD_TO_CHAIN, because=[ctx.line])
    with game.following(heading):
        extras = _make_choices(ctx, item, is_card)
        if discretionary and not paying:
            _check_timing(ctx, item, closed)
        base = None if not isinstance(ability, Instructed) else ability.cost or FREE
        bill = costs.total(ctx, item, extras, base)
        if isinstance(ability, Triggered) and not _agrees_to_pay(ctx, item, ability, bill):
            _rewrite(
                game,
                heading,
                f"{game.name(item)} is being finalized",
                (Rule.FINALIZE_OLDEST_PENDING,),
                item,
                routine=True,
            )
            _decline(
                ctx,
                item,
                f"does not pay {bill.price} for" if not bill.price.free else "declines",
                Rule.DECLINE_TRIGGER_COST,
            )
            return
        _write_heading(ctx, item, bill, heading, closed and discretionary)
        _pay(ctx, item, bill)
        _check_legality(ctx, item, extras, closed and discretionary)
        _finish(ctx, item, heading)
    if (is_card and not game.is_a(item, Type.SPELL)) or (isinstance(ability, Instructed) and ability.adds):
        resolving.resolve(game, item)


def _decline(ctx: Context, item: Obj, verb: str, rule: Rule) -> None:
    game = ctx.game
    text = f"{game.name(ctx.controller)} {verb} {game.name(item)}, which leaves the chain"
    game.say(text, rule, about=[ctx.source], because=[ctx.line])
    zones.relocate(game, item, Zone.GONE)


def _check_timing(ctx: Context, item: Obj, closed: bool) -> None:
    game = ctx.game
    is_card = Type.ABILITY not in item.face.types
    if is_card:
        keywords = set(game.traits(item).keywords)
        if ctx.play.hidden_at or (ctx.play.place and locations.ambushes(game, item, ctx.play.place)):
            keywords.add("Reaction")
    else:
        assert isinstance(ctx.ability, Activated)
        keywords = {ctx.ability.timing}
    if refusal := timing.refusal(game, ctx.controller, game.name(item), keywords, closed, is_card):
        if "Ambush" in keywords:
            refusal.rules += (Rule.AMBUSH_DEFINED,)
            refusal.hint = (
                "Ambush gives it Reaction only when it is played to a battlefield where its player has units."
            )
        raise refusal


def _make_choices(ctx: Context, item: Obj, is_card: bool) -> list[costs.Extra]:
    game = ctx.game
    extras: list[costs.Extra] = []
    if is_card:
        for ability, _, _ in game.traits(item).abilities:
            if isinstance(ability, AsPlayed):
                run_all(ctx, ability.effects)
        _show_off(ctx, item)
        extras = costs.additional_costs(ctx, item)
        # Objects given up for a cost can bear on the other choices, so they are picked first.
        if not ctx.play.terms.ignore_all:
            for cost, source in extras:
                payment.settle(source, cost.cost)
        if not game.is_a(item, Type.SPELL):
            ctx.play = ctx.play._replace(place=locations.choose(ctx, item, extras))
            game.changed()
    repeats = sum(ability.keyword == "Repeat" for ability in ctx.play.paid) if is_card else 0
    item.executions = targeting.choose_executions(ctx, resolving.effects_of(game, item), 1 + repeats)
    game.changed()
    return extras


def _show_off(ctx: Context, item: Obj) -> None:
    game, player = ctx.game, ctx.controller
    shows = [a for a, _, _ in game.traits(item).abilities if isinstance(a, ShowOff)]
    at_hand = game.zone(Zone.HAND, player) + [o for o in game.zone(Zone.BOARD) if game.allied(player, o.controller)]
    fitting = [obj.id for show in shows for obj in at_hand if show.test(ctx, obj)]
    decision = ctx.decision(
        Ask.SHOW_OFF, Rule.SHOW_OFF_DEFINED, f"what to show off for {ctx.name}", fitting, 0, len(shows)
    )
    if shown := game.decide_objects(decision):
        game.say(
            f"{game.name(player)} shows off {game.names(shown)}", Rule.SHOW_OFF_DEFINED, about=[obj.id for obj in shown]
        )
        ctx.play = ctx.play._replace(shown=tuple(game.snapshot(obj) for obj in shown))
        deck.reveal(ctx, [obj for obj in shown if obj.zone is Zone.HAND], quiet=True)


def _agrees_to_pay(ctx: Context, item: Obj, ability: Triggered, bill: costs.Bill) -> bool:
    if bill.price.free and not any(actions for _, actions in bill.actions):
        return True
    able = payment.can_afford(ctx, bill.price, purpose=item)
    if ability.optional and not bill.notes and able:
        return True
    what = "the cost" if bill.price.free else str(bill.price)
    if ctx.may(Rule.DECLINE_TRIGGER_COST, f"pay {what} for {ctx.name}", able=able, implied=ability.optional):
        return True
    for note, rule in bill.notes:
        ctx.game.say(note[0].upper() + note[1:], rule, about=[ctx.source])
    return False


def _rewrite(game: Game, n: int, text: str, rules: tuple[Rule, ...], item: Obj, routine: bool = False) -> None:
    """The heading comes first in the trace, but what it says is known only once the choices are made."""
    assert item.ctx
    about = tuple(game.obj(id).serial for id in (item.ctx.source, item.id, *targeting.targets(item)))
    line = game.state.trace[n - 1]
    game.state.trace[n - 1] = line._replace(text=text, rules=tuple(dict.fromkeys(rules)), about=about, routine=routine)


def _write_heading(ctx: Context, item: Obj, bill: costs.Bill, heading: int, responding: bool) -> None:
    game, play = ctx.game, ctx.play
    who, name, choices = game.name(ctx.controller), game.name(item), targeting.describe(ctx, item)
    price = "" if bill.price.free else f" for {bill.price}"
    rules = [Rule.RESPOND_ON_CHAIN] if responding else []
    routine = False
    if Type.ABILITY not in item.face.types:
        source = "" if play.from_zone in (None, Zone.HAND) else f" from the {play.from_zone}"
        if play.hidden_at:
            source, rules = " from facedown", [*rules, Rule.HIDDEN_DEFINED]
        place = f" to {game.name(play.place)}" if play.place else ""
        text = f"{who} {'responds with' if responding else 'plays'} {name}{source}{place}{choices}{price}"
        rules += [Rule.TOKENS_ARE_PLAYED if item.face.token else Rule.CARD_TO_CHAIN]
    elif isinstance(ctx.ability, Activated):
        text = f"{who} {'responds by activating' if responding else 'activates'} {name}{choices}{price}"
        rules += [ctx.ability.rule or Rule.ACTIVATED_USES_CHAIN]
    else:
        text = f"{who} finalizes {name}{choices}{price}"
        rules += [Rule.ABILITY_TARGETS_CHOSEN if choices else Rule.FINALIZE_OLDEST_PENDING]
        routine = not choices and not price and not any(actions for _, actions in bill.actions)
    rules += [Rule.CHOSEN_IS_TARGETED] * bool(targeting.targets(item)) + [Rule.PAY_ENERGY_AND_POWER] * bool(price)
    _rewrite(game, heading, text, tuple(rules), item, routine)
    for note, rule in bill.notes:
        game.say(note[0].upper() + note[1:], rule, about=[ctx.source])


def _pay(ctx: Context, item: Obj, bill: costs.Bill) -> None:
    game = ctx.game
    if not ctx.event:
        use_add_abilities(ctx)
    try:
        payment.pay_price(ctx, bill.price, purpose=item)
    except Refusal as refusal:
        reasons = "; ".join(note for note, _ in bill.notes)
        refusal.text += f" for {game.name(item)}" + (f" ({reasons})" if reasons else "")
        refusal.rules += tuple(rule for _, rule in bill.notes)
        raise
    ctx.play = ctx.play if ctx.event else ctx.play._replace(spent=bill.price)
    for source, actions in bill.actions:
        payment.perform(source, actions)


def use_add_abilities(ctx: Context) -> None:
    game, player = ctx.game, ctx.controller
    mine = [obj for obj in game.with_abilities() if obj.controller == player and obj.zone is not Zone.CHAIN]
    adders = {obj.id: held for obj in mine for held in game.traits(obj).abilities if _adds_in_payment(game, obj, held)}
    decision = ctx.decision(
        Ask.USING, Rule.ADD_WHILE_PAYING, "which Add abilities to use", list(adders), 0, len(adders)
    )
    decision.implied = ()
    for source in game.decide_objects(decision):
        finalize(game, pending.activate(game, player, source, adders[source.id]), discretionary=True, paying=True)


def _adds_in_payment(game: Game, obj: Obj, held: Held) -> bool:
    ability = held.ability
    if not (isinstance(ability, Activated) and ability.adds and ability.timing == "Reaction"):
        return False
    return ability.gate is None or ability.gate.holds(game.context(obj, held))


def _check_legality(ctx: Context, item: Obj, extras: list[costs.Extra], closed: bool) -> None:
    game = ctx.game
    for target in targeting.targets(item):
        if not game.is_live(target):
            raise Refusal(
                f"paying for {ctx.name} would remove its own target, {game.name(target)}",
                Rule.NO_DOOMED_PAYMENT,
                Rule.CHECK_CHOICES,
            )
    place = ctx.play.place
    if place and Type.ABILITY not in item.face.types and game.has(item, "Ambush"):
        lapsed = locations.objection(ctx, item, place, extras)
        if lapsed or ((closed or game.state.showdown) and not ctx.play.terms.by and not _still_in_time(ctx, item)):
            raise Refusal(
                f"no unit is left at {game.name(place)} for {ctx.name} to Ambush to",
                Rule.AMBUSH_NEEDS_UNITS,
                Rule.CHECK_CHOICES,
            )


def _still_in_time(ctx: Context, item: Obj) -> bool:
    game = ctx.game
    return bool(ctx.play.hidden_at) or game.has(item, "Reaction") or locations.ambushes(game, item, ctx.play.place)


def _finish(ctx: Context, item: Obj, heading: int) -> None:
    game = ctx.game
    item.pending, ctx.line = False, heading
    if ctx.held and isinstance(ctx.ability, Triggered) and ctx.ability.per_turn:
        if game.uses(ctx.instance) >= ctx.ability.per_turn:
            raise Refusal(f"{ctx.name} has been used this turn", Rule.TRIGGER_LIMIT_REACHED)
        game.use(ctx.instance)
    finalized = costs.playing(item)
    finalized.kind, finalized.amount = Kind.FINALIZE, 0 if ctx.event else ctx.play.spent.energy
    triggers.record(game, [finalized, *targeting.choosing_events(ctx, item)], heading)


def make_new_choices(ctx: Context, item: Obj) -> None:
    """All of an item's choices are made again, or none."""
    game = ctx.game
    if not any(item.executions):
        return
    if not ctx.may(Rule.REMAKE_ALL_CHOICES, f"make new choices for {game.name(item)}"):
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
