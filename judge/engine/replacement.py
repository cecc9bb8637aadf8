"""Letting replacement effects at a batch of simultaneous events."""

from judge.engine import lasting, payment
from judge.engine.abilities import Ignored, Replacement, run_all
from judge.engine.context import Context
from judge.engine.decisions import Ask, Decision
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id
from judge.engine.text import listing
from judge.rulebook.keys import Rule

Candidate = tuple[Replacement, Context]


def replace(game: Game, events: list[Event]) -> list[Event]:
    """The events that still happen, as altered. What replaced the others has been done already."""
    if not events:
        return events
    for event in events:
        event.applied |= game.replacing
    if not any(game.is_watched(event.kind) for event in events):
        return [event for event in events if game.is_live(event.subject.id)]
    # Deaths compete for the same effects, and saving one unit can change who else can be saved.
    batches = [events] if events[0].kind is Kind.DIE else [[event] for event in events]
    return [event for batch in batches for event in _replace_batch(game, list(batch))]


def candidates(game: Game, event: Event) -> list[Candidate]:
    return [
        (ability, ctx)
        for ability, ctx in game.watching(Replacement, event)
        if ctx.instance not in event.applied and not (ability.per_turn and game.uses(ctx.instance) >= ability.per_turn)
    ]


def _replace_batch(game: Game, events: list[Event]) -> list[Event]:
    while True:
        events = [event for event in events if game.is_live(event.subject.id)]
        found = [pair for event in events for pair in candidates(game, event)]
        if not found:
            return events
        chosen = _next(game, found).instance
        _apply_in_sequence(game, chosen, events)
        for event in events:
            event.applied |= {chosen}


def _affected_player(game: Game, ctx: Context) -> Id:
    assert ctx.event
    return ctx.event.subject.controller or game.state.turn_player


def _next(game: Game, found: list[Candidate]) -> Context:
    """The replacement to apply now. Controllers go in turn order; the affected player orders those on one event."""
    seats = [player.id for player in game.turn_order()]
    _, first = min(found, key=lambda pair: seats.index(pair[1].controller) if pair[1].controller in seats else 9)
    player = _affected_player(game, first)
    theirs = list({ctx.instance: ctx for _, ctx in found if _affected_player(game, ctx) == player}.values())
    event = theirs[0].event
    assert event
    for instance in event.order:
        if settled := next((ctx for ctx in theirs if ctx.instance == instance), None):
            return settled
    return first_to_apply(game, player, theirs)


def first_to_apply(game: Game, player: Id, contexts: list[Context]) -> Context:
    def alike(ctx: Context) -> object:
        ability = ctx.ability
        if all(getattr(each.ability, "commutes", False) for each in contexts):
            return None
        return (ability, ctx.allowance, game.signature(ctx.giver), frozenset(ctx.memory.items()))

    options = {f"{ctx.name}{' ' * index}": ctx for index, ctx in enumerate(contexts)}
    decision = Decision(player, Ask.EFFECT_ORDER, Rule.REPLACEMENT_ORDER, "which effect applies first", list(options))
    decision.named = {word: (ctx.sources(), ctx.ability_numbers()) for word, ctx in options.items()}
    decision.alike = lambda option: alike(options[str(option)])
    first = options[str(game.decide(decision)[0])]
    if len({alike(ctx) for ctx in contexts}) > 1:
        names = listing(ctx.name for ctx in contexts)
        game.say(f"{names} could each apply: {game.name(player)} applies {first.name} first", Rule.REPLACEMENT_ORDER)
    return first


def _apply_in_sequence(game: Game, instance: object, events: list[Event]) -> None:
    """Apply one effect to each event that it still can, without interruption."""
    first = True
    while options := [pair for event in events for pair in candidates(game, event) if pair[1].instance == instance]:
        ability = options[0][0]
        player = _user(*options[0])
        options = [pair for pair in options if _user(*pair) == player]
        contexts = [ctx for _, ctx in options]
        if ability.optional and not _accepted(ability, contexts, player):
            for ctx in contexts:
                assert ctx.event
                ctx.event.applied |= {instance}
            continue
        ctx = _which_event(contexts, player) if first or ability.optional else contexts[0]
        first = False
        assert ctx.event
        ctx.event.applied |= {instance}
        if not _apply(ability, ctx, player, len(contexts) > 1):
            events.remove(ctx.event)


def _user(ability: Replacement, ctx: Context) -> Id:
    try:
        return ability.player(ctx) if ability.player else ctx.controller or _affected_player(ctx.game, ctx)
    except Ignored:
        return NOBODY


def _accepted(ability: Replacement, contexts: list[Context], player: Id) -> bool:
    ctx, game = contexts[0], contexts[0].game
    ctx.controller = player
    able = ability.cost is None or payment.can_pay(ctx, ability.cost)
    if ctx.may(Rule.OPTIONAL_REPLACEMENT, f"use {ctx.name}", player, able):
        return True
    reason = "does not use" if able else "can't pay for"
    game.say(f"{game.name(player)} {reason} {ctx.name}", Rule.OPTIONAL_REPLACEMENT, about=[ctx.source, ctx.it])
    return False


def _which_event(contexts: list[Context], player: Id) -> Context:
    ctx = contexts[0]
    assert ctx.event
    if ctx.event.kind is not Kind.DIE:
        return ctx
    by_subject = {each.it: each for each in contexts}
    decision = ctx.decision(
        Ask.PICK,
        Rule.SIMULTANEOUS_REPLACED_SEPARATELY,
        f"whose death {ctx.name} replaces",
        list(by_subject),
        player=player,
    )
    decision.incidental = len(contexts) == 1
    return by_subject[int(ctx.game.decide(decision)[0])]


def _apply(ability: Replacement, ctx: Context, player: Id, several: bool) -> bool:
    """Apply a replacement, and say whether the event survives it."""
    game, event = ctx.game, ctx.event
    assert event
    ctx.controller, ctx.origin, ctx.item = player or ctx.controller, game.state.new_id(), NOBODY
    if not ability.optional and game.compelled:
        game.compelled(ctx, Rule.REPLACEMENT_SUBSTITUTES)
    if ability.per_turn:
        game.use(ctx.instance)
    if ability.reading:
        game.take_reading(ability.reading, about=ctx.source)
    if ability.scale:
        _scale(ability, ctx, event)
        return event.amount > 0
    lasting.spend(ctx)
    if ability.alter:
        ability.alter(ctx, event)
        return True
    if ability.keeps_event:
        text, rules = f"{ctx.name} applies", [Rule.AS_ADDS_ACTION]
    else:
        text, rules = (
            f"{_would(game, event)}, but {ctx.name} replaces that",
            [Rule.REPLACEMENT_SUBSTITUTES, *([Rule.SIMULTANEOUS_REPLACED_SEPARATELY] * several)],
        )
        if not ability.effects:
            rules.append(Rule.SKIPPED_DOES_NOT_HAPPEN)
        if event.kind is Kind.DIE and game.has(event.subject, "Deathknell"):
            text, rules = f"{text}, so its Deathknell does not trigger", [*rules, Rule.DEATHKNELL_DEATH_REPLACED]
    rules += [ability.rule] if ability.rule else []
    rules += [Rule.REPLACED_PAYMENT_COUNTS] * (event.how == "cost" and not ability.keeps_event)
    line = game.say(text, *rules, about=[event.subject.id, ctx.giver], because=[ctx.line], link=True)
    before, game.replacing = game.replacing, event.applied
    with game.following(line):
        if ability.cost:
            payment.pay_now(ctx, ability.cost)
        run_all(ctx, ability.effects)
    game.replacing = before
    return ability.keeps_event


def _scale(ability: Replacement, ctx: Context, event: Event) -> None:
    assert ability.scale
    game, before = ctx.game, event.amount
    event.amount = ability.scale(ctx, before)
    name, about = game.name(event.subject), [event.subject.id, ctx.source]
    if event.amount < before:
        text = f"{ctx.name} prevents {before - event.amount} of the {before} damage to {name}"
        game.say(
            text,
            Rule.PREVENT_REDUCES_DAMAGE,
            *([] if event.amount else [Rule.PREVENTED_NOT_DEALT]),
            about=about,
            because=[ctx.line],
        )
    else:
        game.say(f"{ctx.name} makes the {before} damage to {name} {event.amount}", Rule.DOUBLE_DAMAGE, about=about)
    lasting.spend(ctx, before - event.amount if ability.value else 1)


def _would(game: Game, event: Event) -> str:
    verbs = {
        Kind.DIE: "die",
        Kind.STUN: "be stunned",
        Kind.GIVE_MIGHT: f"get {event.amount:+} Might",
        Kind.GAIN_POINTS: "gain a point",
        Kind.DRAW_PHASE: "have a Draw Phase",
        Kind.TIE: "see a tie, with the attackers recalled",
        Kind.MOVE: "move",
    }
    verb = verbs.get(event.kind) or (f"go to the {event.zone}" if event.zone else "be affected")
    return f"{game.name(event.subject)} would {verb}"
