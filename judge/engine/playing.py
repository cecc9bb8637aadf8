"""The one way to play: the steps that take a card, token or ability from pending to finalized."""

from collections.abc import Callable
from itertools import permutations

from judge.engine import costs, headings, locations, payment, resolving, targeting, timing, triggers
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
from judge.engine.objects import NOBODY, Id, Obj, Type, Zone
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
    if item.face.is_ability:
        text, rules = (
            f"{refusal.text}: {name} is removed from the chain",
            [*[Rule.TRIGGER_WITHOUT_TARGETS] * (Rule.TARGETS_REQUIRED in refusal.rules), *refusal.rules],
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
    closed = game.state.chain[0] is not item
    is_card = not item.face.is_ability

    def untimely(place: Id) -> Refusal | None:
        return _timing_refusal(ctx, item, closed, place) if discretionary and not paying else None

    if not (is_card and game.has(item, "Ambush")) and (refusal := untimely(NOBODY)):
        raise refusal
    ability = None if is_card else ctx.ability
    if isinstance(ability, Triggered) and ability.optional:
        able = ability.cost is None or payment.can_pay(ctx, ability.cost) or bool(game.player(ctx.controller).pool)
        if not ctx.may(Rule.OPTIONAL_TRIGGER, f"use {ctx.name}", able=able):
            targeting.require_choices(ctx, resolving.effects_of(game, item))
            if able:
                _decline(ctx, item, "chooses not to use", Rule.DECLINED_TRIGGER_REMOVED)
            else:
                _decline(ctx, item, "can't pay for", Rule.DECLINE_TRIGGER_COST)
            return
    elif isinstance(ability, Triggered) and game.compelled:
        game.compelled(ctx, Rule.TRIGGER_GOES_ON_CHAIN)
    heading = game.say("", Rule.CARD_TO_CHAIN, because=[ctx.line])
    with game.following(heading):
        extras = _make_choices(ctx, item, is_card, untimely)
        if refusal := untimely(ctx.play.place):
            raise refusal
        base = None if not isinstance(ability, Instructed) else ability.cost or FREE
        bill = costs.total(ctx, item, extras, base)
        if isinstance(ability, Triggered) and not _agrees_to_pay(ctx, item, ability, bill):
            headings.rewrite(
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
        headings.write(ctx, item, bill, heading, closed and discretionary)
        for rule in [Rule.ADD_WHILE_PAYING] if paying else _timing_permissions(ctx, item, closed) * discretionary:
            game.cite(heading, rule)
        _pay(ctx, item, bill)
        _check_legality(ctx, item, extras, closed and discretionary, any(actions for _, actions in bill.actions))
        _finish(ctx, item, heading)
    if (is_card and not game.is_a(item, Type.SPELL)) or (isinstance(ability, Instructed) and ability.adds):
        resolving.resolve(game, item)


def _decline(ctx: Context, item: Obj, verb: str, rule: Rule) -> None:
    game = ctx.game
    text = f"{game.name(ctx.controller)} {verb} {game.name(item)}, which leaves the chain"
    game.say(text, rule, about=[ctx.source], because=[ctx.line])
    zones.relocate(game, item, Zone.GONE)


def _timing_refusal(ctx: Context, item: Obj, closed: bool, place: Id) -> Refusal | None:
    game = ctx.game
    is_card = not item.face.is_ability
    if is_card:
        keywords = set(game.traits(item).keywords)
        if ctx.play.hidden_at or (place and locations.ambushes(game, item, place)):
            keywords.add("Reaction")
    else:
        assert isinstance(ctx.ability, Activated)
        keywords = {ctx.ability.timing}
    refusal = timing.refusal(game, ctx.controller, game.name(item), keywords, closed, is_card)
    if refusal and "Ambush" in keywords:
        refusal.rules += (Rule.AMBUSH_DEFINED,)
        refusal.hint = "Ambush gives it Reaction only when it is played to a battlefield where its player has units."
    return refusal


def _timing_permissions(ctx: Context, item: Obj, closed: bool) -> list[Rule]:
    """The keywords that a legal play needed for its time or place."""
    game, place = ctx.game, ctx.play.place
    is_card = not item.face.is_ability
    keywords = set(game.traits(item).keywords) if is_card else {getattr(ctx.ability, "timing", "")}
    rules = [Rule.DEPLOY_DEFINED] * ("Deploy" in keywords)
    hurried = closed or game.state.showdown is not None
    ambush = is_card and place and locations.ambushes(game, item, place) and not ctx.play.hidden_at
    if ambush and (hurried or game.obj(place).controller != ctx.controller):
        return [Rule.AMBUSH_DEFINED]
    if not hurried or ctx.play.hidden_at:
        return rules
    if "Quick-Draw" in keywords:
        return [*rules, Rule.QUICK_DRAW_REACTION]
    return [
        *rules,
        Rule.REACTION_WHEN_CLOSED
        if closed
        else Rule.ACTION_IN_SHOWDOWNS
        if "Action" in keywords
        else Rule.REACTION_INCLUDES_ACTION,
    ]


def _make_choices(
    ctx: Context, item: Obj, is_card: bool, untimely: Callable[[Id], Refusal | None]
) -> list[costs.Extra]:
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
            ctx.play = ctx.play._replace(place=locations.choose(ctx, item, extras, untimely))
            game.changed()
    repeats = sum(ability.keyword == "Repeat" for ability in ctx.play.paid) if is_card else 0
    item.executions = targeting.choose_executions(ctx, resolving.effects_of(game, item), 1 + repeats)
    game.changed()
    return extras


def _at_hand(game: Game, player: Id) -> list[Obj]:
    return game.zone(Zone.HAND, player) + [obj for obj in game.state.board if game.allied(player, obj.controller)]


def _show_off(ctx: Context, item: Obj) -> None:
    game, player = ctx.game, ctx.controller
    shows = [a for a, _, _ in game.traits(item).abilities if isinstance(a, ShowOff)]
    fitting = [obj.id for show in shows for obj in _at_hand(game, player) if show.test(ctx, obj)]
    decision = ctx.decision(
        Ask.SHOW_OFF, Rule.SHOW_OFF_DEFINED, f"what to show off for {ctx.name}", fitting, 0, len(shows)
    )
    if len(shows) > 1:
        decision.allows = lambda answer: any(
            all(show.test(ctx, game.obj(int(id))) for show, id in zip(order, answer, strict=False))
            for order in permutations(shows)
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


def _pay(ctx: Context, item: Obj, bill: costs.Bill) -> None:
    game = ctx.game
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


def _check_legality(ctx: Context, item: Obj, extras: list[costs.Extra], closed: bool, acted: bool) -> None:
    """`acted`: paying took more than resources, so it may have spoilt a choice."""
    game = ctx.game
    for target in targeting.targets(item):
        if not game.is_live(target):
            raise Refusal(
                f"paying for {ctx.name} would remove its own target, {game.name(target)}",
                Rule.NO_DOOMED_PAYMENT,
                Rule.CHECK_CHOICES,
            )
    for choices in item.executions:
        after = ctx.copy()
        after.chosen.update(choices)
        after.memory.update(choices)
        for slot, id in targeting.aimed(choices):
            if acted and (refusal := slot.objection(after, game.obj(id))):
                raise Refusal(
                    f"once {ctx.name} is paid for, {refusal.text}", Rule.NO_DOOMED_PAYMENT, Rule.CHECK_CHOICES
                )
    place = ctx.play.place
    if place and not item.face.is_ability and game.has(item, "Ambush"):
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
