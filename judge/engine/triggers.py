"""Recording events, and putting the abilities that they trigger on the chain."""

from judge.engine import lasting, mights, ordering
from judge.engine.abilities import Adjustment, Ignored, Triggered
from judge.engine.context import Context
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import ABILITY, IN_PLAY, NOBODY, Id, Obj, Zone
from judge.engine.permissions import adjustment, allowed, forbidden
from judge.engine.text import counted, listing
from judge.rulebook.keys import Rule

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
    events = events + mights.changes(game)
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
        theirs = ordering.arrange(game, player, [item for item in items if item.controller == player])
        for item in reversed(theirs):
            game.state.insert(item)
            _announce(game, item, shared + ([Rule.ORDER_OWN_TRIGGERS] if len(theirs) > 1 else []))
    game.changed()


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
