"""Recording events, and putting the abilities that they trigger on the chain."""

from judge.engine import lasting
from judge.engine.abilities import Adjustment, Ignored, Triggered
from judge.engine.context import Context
from judge.engine.decisions import Ask, Decision, Option
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import ABILITY, IN_PLAY, NOBODY, Id, Obj, Zone
from judge.engine.permissions import adjustment, allowed, forbidden
from judge.engine.state import details
from judge.engine.text import counted, listing
from judge.rulebook.keys import Rule

MIGHTY = 5
_MANY = 4
"""Simultaneous triggers whose orders are too many to follow one by one."""
_MIGHT_KINDS = frozenset({Kind.MIGHT_CHANGE, Kind.GIVE_MIGHT})
_MIRROR = {Kind.CONQUER: Kind.HOLD, Kind.HOLD: Kind.CONQUER}
_NAMED_TRIGGERS = {
    Kind.CHOOSE: Rule.TARGETING_EFFECT_TIMING,
    Kind.CONQUER: Rule.CONQUER_EFFECT_SOURCES,
    Kind.HOLD: Rule.HOLD_EFFECT_SOURCES,
    Kind.ATTACK: Rule.ATTACK_TRIGGER_TIMING,
    Kind.DEFEND: Rule.DEFEND_TRIGGER_TIMING,
    Kind.PLAY: Rule.PLAY_TRIGGER_ON_RESOLUTION,
}


def record(game: Game, events: list[Event], line: int = 0, order: list[Id] | None = None) -> None:
    """Simultaneous events have happened: note them in the history and gather what they trigger."""
    state = game.state
    game.changed()
    lasting.expire(game)
    state.cleanup_due = True
    events = events + _might_changes(game)
    fired: list[Context] = []
    together = tuple(events)
    for event in events:
        event.subject = game.snapshot(event.subject)
        event.line = event.line or line or len(state.trace)
        event.phase, event.together = state.phase, together
        state.history.append(event)
    # Passives that read the history have to see these events too.
    game.history_changed()
    for event in events:
        if event.kind not in _MIRROR and not game.is_watched(event.kind):
            continue
        for ability, ctx in _watching(game, event):
            if not (ability.pattern.once and any(other.instance == ctx.instance for other in fired)):
                fired += _fulfilled(ability, ctx, event)
        _say_inactive(game, event)
    place(game, fired, order)


def _say_inactive(game: Game, event: Event, only: Id = NOBODY) -> None:
    for ability, ctx in game.watching(Triggered, event, active=False):
        if only not in (NOBODY, ctx.source):
            continue
        assert ability.gate is not None
        text = f"{ctx.name} does not trigger: its ability is inactive unless {ctx.wording(ability.gate)}"
        game.say(
            text,
            ability.gate_rule or Rule.INACTIVE_ABILITIES_DORMANT,
            Rule.DEPENDENT_TRIGGER_NEEDS_ACTIVE,
            about=[ctx.source],
            because=[event.line],
        )


def leaving(game: Game, events: list[Event]) -> None:
    """An object's triggers on its own leaving go on the chain while it is still on the board."""
    fired = []
    going = {event.subject.id for event in events}
    for event in (event for event in events if game.is_watched(event.kind)):
        for ability, ctx in game.watching(Triggered, event):
            if ctx.source not in going or not _is_own(game, ctx):
                continue
            if ctx.source == event.subject.id and ability.pattern.about_me:
                ctx.lookback |= {ctx.source}
                fired += _fulfilled(ability, ctx, event)
            elif ctx.source != event.subject.id:
                text = f"{ctx.name} does not trigger for {game.name(event.subject)}: it leaves at the same moment"
                game.say(text, Rule.DEPARTING_SOURCE_MISSES, about=[ctx.source], because=[event.line])
        _say_inactive(game, event, only=event.subject.id)
    place(game, fired)


def activate(game: Game, objects: list[Obj], event: Event) -> None:
    """Check these objects' triggers as though the event had happened."""
    event.how, event.line = "activated", len(game.state.trace)
    ids = {obj.id for obj in objects}
    place(game, [c for a, ctx in _watching(game, event) if ctx.source in ids for c in _fulfilled(a, ctx, event)])


def _is_own(game: Game, ctx: Context) -> bool:
    return ctx.held in game.traits(ctx.me).abilities


def _watching(game: Game, event: Event) -> list[tuple[Triggered, Context]]:
    found = game.watching(Triggered, event)
    if event.kind in _MIRROR:
        mirrored = event.copy()
        mirrored.kind = _MIRROR[event.kind]
        seen = {ctx.instance for _, ctx in found}
        found += [
            (ability, ctx)
            for ability, ctx in game.watching(Triggered, mirrored)
            if ctx.instance not in seen and allowed(game, Event(Kind.SCORING_EFFECTS_SHARED, ctx.me))
        ]
    kept: dict[object, tuple[Triggered, Context]] = {}
    for index, (ability, ctx) in enumerate(found):
        kept.setdefault((ctx.source, ability.keyword) if ability.redundant else index, (ability, ctx))
    return list(kept.values())


def _fulfilled(ability: Triggered, ctx: Context, event: Event) -> list[Context]:
    """One context for each time that the ability triggers; the trace says why if it doesn't."""
    game = ctx.game
    question = Event(Kind.TRIGGER, ctx.me, ctx.controller, place=event.place, how=ability.keyword)
    question.cause = event

    def silent(reason: str, *rules: Rule) -> list[Context]:
        game.say(f"{ctx.name} does not trigger: {reason}", *rules, about=[ctx.source], because=[event.line])
        return []

    if ability.condition is not None and not ability.condition.holds(ctx):
        return silent(f'its condition "{ctx.wording(ability.condition)}" is not met', Rule.TRIGGER_IF_CLAUSE)
    if ability.per_turn and game.uses(ctx.instance) >= ability.per_turn:
        return silent("it has been used this turn", Rule.TRIGGER_LIMIT_REACHED)
    if refusal := forbidden(game, question):
        return silent(refusal.text, *refusal.rules)
    try:
        ctx.controller = ability.player(ctx) if ability.player else ctx.controller
    except Ignored:
        return []
    ctx.controller = ctx.controller or game.state.turn_player
    if game.player(ctx.controller).removed:
        return []
    if ctx.allowance is not None:
        lasting.spend(ctx)
    if event.kind is Kind.PLAY and event.subject.id == ctx.source and ctx.play.hidden_at:
        ctx.confined_to = ctx.play.place
    ctx.lookback |= {id for id in (event.other, event.source) if id and not game.is_live(id)}
    if more := adjustment(game, question):
        causes = listing(source.name for _, source in game.watching(Adjustment, question))
        text = f"{ctx.name} triggers {counted(more, 'more time')}, because of {causes}"
        game.say(text, Rule.CARD_BEATS_RULES, about=[ctx.source], because=[event.line])
    return [ctx.copy() for _ in range(1 + more)]


def place(game: Game, fired: list[Context], order: list[Id] | None = None) -> None:
    """Put simultaneous triggers on the chain as pending items: player by player, each in the order they choose."""
    if not fired:
        return
    items = [pending_item(game, ctx) for ctx in fired]
    for item in items:
        game.state.remove(item)
    several = len({item.controller for item in items}) > 1
    shared = [Rule.COMBAT_TRIGGER_ORDER if order else Rule.TRIGGERS_IN_TURN_ORDER] if several else []
    for player in order or [player.id for player in game.turn_order()]:
        theirs = [item for item in items if item.controller == player]
        if len(theirs) >= _MANY and game.may_defer_order(player) and _finalize_alike(game, theirs):
            for item in theirs:
                item.unordered = theirs[0].id
        else:
            theirs = _resolution_order(game, player, theirs)
        for item in reversed(theirs):
            game.state.insert(item)
            _announce(game, item, shared + ([Rule.ORDER_OWN_TRIGGERS] if len(theirs) > 1 else []))
    game.changed()


def _finalize_alike(game: Game, items: list[Obj]) -> bool:
    """Whether the order in which these triggers are finalized can make no difference."""
    abilities = [item.ctx.ability for item in items if item.ctx]
    if any(isinstance(a, Triggered) and (a.adds or a.per_turn or (a.cost and a.cost.actions)) for a in abilities):
        return False
    delayed = {kind for each in game.state.delayed for kind in each.ctx.ability.watched}
    return not any(game.watchers(kind) or kind in delayed for kind in (Kind.CHOOSE, Kind.PAY, Kind.RECYCLE))


def next_to_resolve(game: Game) -> Obj:
    """The newest item. Where its order among others was left unasked, that is asked now, one place at a time.

    With nobody responding this gives the same outcomes, and orders that have come to the same board merge.
    """
    chain = game.chain
    peers = [item for item in reversed(chain) if item.unordered and item.unordered == chain[-1].unordered]
    if not peers:
        return chain[-1]
    item = _first_of(game, peers[0].controller, peers, "first")
    game.state.remove(item)
    game.state.insert(item)
    if len(peers) > 1:
        text = f"In the order that {game.name(item.controller)} gave those triggers, {game.name(item)} comes next"
        game.say(text, Rule.ORDER_OWN_TRIGGERS, routine=True)
    return item


def pending_item(game: Game, ctx: Context) -> Obj:
    item = game.state.create(ABILITY, ctx.controller, Zone.CHAIN)
    item.ctx, item.pending = ctx, True
    ctx.item, ctx.resolving = item.id, False
    ctx.origin = ctx.origin or item.id
    game.state.cleanup_due = True
    game.changed()
    return item


def _announce(game: Game, item: Obj, rules: list[Rule]) -> None:
    ctx = item.ctx
    assert ctx and ctx.event
    event = ctx.event
    own = event.subject.id == ctx.source
    if ctx.ability.rule:
        named = [ctx.ability.rule]
    elif ctx.line:
        named = [Rule.DELAYED_TRIGGER]
    elif own and event.kind is Kind.PLAY:
        named = [Rule.PLAY_EFFECT_AFTER_ENTRY]
    elif own and event.zone and event.subject.zone in IN_PLAY:
        named = [Rule.LEAVE_TRIGGER_BEFORE]
    elif event.kind is Kind.PLAY and event.subject.face.is_ability:
        named = [Rule.USED_WHEN_RESOLVED]
    else:
        named = [_NAMED_TRIGGERS[event.kind]] if event.kind in _NAMED_TRIGGERS else []
    named += [ctx.ability.gate_rule] if ctx.ability.gate_rule else []
    named += [Rule.TRIGGER_NAMES_ZONE] if ctx.ability.zone else []
    if ctx.me.zone is Zone.BATTLEFIELDS:
        chosen = isinstance(ctx.ability, Triggered) and ctx.ability.player
        named.append(
            Rule.CHOOSER_CONTROLS_ABILITY
            if chosen
            else Rule.CONTROLLER_RUNS_ABILITIES
            if ctx.me.controller
            else Rule.TURN_PLAYER_RUNS_UNCONTROLLED
        )
    if event.how == "activated":
        named.append(Rule.ACTIVATED_TRIGGER_CONDITIONS)
    text = f"{game.name(item)} triggers"
    if isinstance(ctx.ability, Triggered) and not ctx.ability.pattern.kinds:
        text, named = f"{ctx.name} puts a reflexive trigger on the chain", [*named, Rule.REFLEXIVE_IS_PENDING]
    ctx.line = game.say(
        text, *named, Rule.TRIGGER_GOES_ON_CHAIN, *rules, about=[ctx.source], because=[event.line, ctx.line]
    )


def _first_of(game: Game, player: Id, waiting: list[Obj], which: str) -> Obj:
    contexts = {item.id: item.ctx for item in waiting if item.ctx}

    def look(id: Id) -> object:
        return id and (game.signature(id) if game.is_live(id) else details(game.obj(id)))

    def alike(option: Option) -> object:
        ctx = contexts[int(option)]
        choices = (frozenset(made.items()) for made in game.obj(ctx.item).executions)
        event = ctx.event and (ctx.event.kind, ctx.event.amount, ctx.event.player, ctx.event.place, ctx.event.origin)
        return (ctx.ability, look(ctx.source), look(ctx.it), event, frozenset(ctx.memory.items()), *choices)

    decision = Decision(
        player, Ask.TRIGGER_ORDER, Rule.ORDER_OWN_TRIGGERS, f"which trigger resolves {which}", list(contexts)
    )
    decision.named = {id: (ctx.sources(), ctx.ability_numbers()) for id, ctx in contexts.items()}
    decision.alike = alike
    return game.decide_objects(decision)[0]


def _resolution_order(game: Game, player: Id, items: list[Obj]) -> list[Obj]:
    # They are off the chain until their order is known, but can be named meanwhile.
    game.state.former.update({item.id: item for item in items})
    ordered: list[Obj] = []
    while waiting := [item for item in items if item not in ordered]:
        ordered.append(_first_of(game, player, waiting, "next" if ordered else "first"))
    for item in items:
        del game.state.former[item.id]
    return ordered


def _might_changes(game: Game) -> list[Event]:
    """Might is derived, so a change shows only by comparison. It is tracked while some ability cares."""
    state = game.state
    if _MIGHT_KINDS.isdisjoint(game.watched()):
        state.mights = {}
        return []
    before, state.mights = state.mights, {}
    events = []
    for unit in game.units():
        traits = game.traits(unit)
        lasting_cuts = sum(min(0, effect.change.amount) for effect in unit.effects)
        passive_cuts = sum(min(0, amount) for _, amount in traits.sums) - lasting_cuts
        state.mights[unit.id] = (traits.might, passive_cuts)
        was, cuts = before.get(unit.id, state.mights[unit.id])
        if was != traits.might:
            events.append(Event(Kind.MIGHT_CHANGE, unit, amount=traits.might - was))
            if was < MIGHTY <= traits.might and game.watchers(Kind.MIGHT_CHANGE):
                text = f"{game.name(unit)} becomes Mighty, at {traits.might} Might"
                events[-1].line = game.say(text, Rule.BECOMES_MIGHTY, about=[unit.id], link=True)
        if passive_cuts < 0 <= cuts:
            events.append(Event(Kind.GIVE_MIGHT, unit, _reducer(game, unit), amount=passive_cuts))
    return events


def _reducer(game: Game, unit: Obj) -> Id:
    """The controller of the passive ability that has just begun to reduce a unit's Might."""
    names = {why for why, amount in game.traits(unit).sums if amount < 0}
    return next((obj.controller for obj in game.with_abilities() if obj.face.name in names), NOBODY)
