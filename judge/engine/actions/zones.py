"""The one door between zones: kill, banish, recycle, return, discard and their like."""

from random import Random

from judge.engine import triggers
from judge.engine.abilities import Triggered
from judge.engine.context import Context
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import IN_PLAY, NOBODY, OWNED, Id, Obj, Type, Zone
from judge.engine.permissions import unforbidden
from judge.engine.replacement import replace
from judge.rulebook.keys import Rule

ITS_CONTROLLER: Id = -1
"""As the responsible player: each object's own controller."""


def relocate(game: Game, obj: Obj, zone: Zone, moved_by: Id = NOBODY, on_top: bool = False) -> Obj:
    """Put a card in another zone as a new object, keeping the old one as last known."""
    state = game.state
    then = game.snapshot(obj).copy()
    then.moved_by = moved_by
    state.remove(obj)
    state.former[obj.id] = then
    if obj.face.is_ability:
        game.changed()
        return then
    for gear in game.attachments(obj) if obj.zone is Zone.BOARD else ():
        gear.attached_to = NOBODY
    vanishes = (obj.face.token and zone in OWNED) or (Type.LEGEND in obj.face.types and zone is Zone.GONE)
    new = Obj(obj.id + 1, obj.face, obj.owner, Zone.GONE if vanishes else zone)
    new.label, new.stamp = obj.label, state.stamp()
    state.insert(new, on_top)
    state.cleanup_due = True
    game.changed()
    return new


def send(
    ctx: Context,
    objects: list[Obj],
    kind: Kind,
    zone: Zone,
    text: str,
    *rules: Rule,
    player: Id = NOBODY,
    on_top: bool = False,
    routine: bool = False,
) -> list[Id]:
    """Send objects to their owners' zone at once. `text` is the trace line, with `{}` for their names."""
    events = [ctx.propose(kind, obj, obj.controller if player == ITS_CONTROLLER else player) for obj in objects]
    for event in events:
        event.zone = Zone.RUNE_DECK if zone is Zone.DECK and Type.RUNE in event.subject.face.types else zone
    return commit(ctx, events, text, *rules, on_top=on_top, routine=routine)


def commit(
    ctx: Context, events: list[Event], text: str, *rules: Rule, on_top: bool = False, routine: bool = False
) -> list[Id]:
    game = ctx.game
    for event in events:
        event.from_zone, event.place = event.subject.zone, event.subject.place
        event.how = event.how or "cost" * ctx.paying
    events = replace(game, unforbidden(game, events, "stays where it is"))
    if not events:
        return []
    movers = [game.obj(event.subject.id) for event in events]
    if events[0].kind is Kind.DIE and not ctx.source:
        line = max(
            say_death(
                game,
                game.obj(e.subject.id),
                *rules,
                *[Rule.DAMAGE_KILL_CREDITED] * bool(e.item and game.watchers(Kind.DIE)),
            )
            for e in events
        )
    else:
        about = [obj.id for obj in movers]
        line = game.say(text.replace("{}", game.names(movers)), *rules, about=about, routine=routine)
    for event, obj in zip(events, movers, strict=True):
        event.subject, event.line = game.snapshot(obj), event.line or game.last_line(obj.serial)
    notes = _side_effects(game, movers)
    with game.following(game.cause or line):
        triggers.leaving(game, [event for event in events if event.subject.zone in IN_PLAY])
        shuffled = not on_top and len({e.subject.face for e in events if e.zone is Zone.DECK}) > 1
        mixed_runes = len({e.subject.face for e in events if e.zone is Zone.RUNE_DECK}) > 1
        if shuffled:
            Random(len(game.state.trace)).shuffle(events)
        for event in events:
            assert event.zone
            obj = game.obj(event.subject.id)
            obj.frozen = event.subject.frozen if obj.zone in IN_PLAY else None
            new = relocate(game, obj, event.zone, ctx.origin, on_top)
            new.shuffled = shuffled or mixed_runes
            if event.kind is Kind.BANISH:
                new.linked_to = ctx.giver
            if obj.zone not in IN_PLAY and obj.zone is not Zone.CHAIN and new.zone is not Zone.GONE:
                event.subject = new
        for note, rule, id in notes:
            game.say(note, rule, about=[id], because=[line], routine=rule is Rule.TOKEN_CEASES_TO_EXIST)
        triggers.record(game, events, line)
    return [obj.id for obj in movers]


def say_death(game: Game, unit: Obj, *rules: Rule) -> int:
    might = game.traits(unit).might
    trace = game.state.trace
    serial = unit.serial
    causes = [n for n, line in enumerate(trace, 1) if serial in line.about[:1] and _bears_on_death(line.rules)]
    early = [Rule.LETHAL_AMOUNT_ALTERED] if unit.damage < might else []
    text = f"{game.name(unit)} dies, with {unit.damage} damage on {might} Might"
    return game.say(text, *rules, *early, about=[unit.id], because=causes)


def _bears_on_death(rules: tuple[Rule, ...]) -> bool:
    return Rule.DEAL_MARKS_DAMAGE in rules or Rule.ARITHMETIC_LISTED in rules or Rule.DEAL_COMBAT_DAMAGE in rules


def _side_effects(game: Game, movers: list[Obj]) -> list[tuple[str, Rule, Id]]:
    notes = []
    for obj in movers:
        if obj.zone is Zone.BOARD:
            left = [gear for gear in game.attachments(obj) if gear not in movers]
            notes += [
                (f"{game.name(gear)} detaches and stays on the board", Rule.BEARER_LEAVES_DETACHES, gear.id)
                for gear in left
            ]
        if obj.zone is Zone.FACEDOWN:
            game.player(obj.controller).revealed |= {obj.serial}
            notes.append((f"{game.name(obj)} is revealed as it leaves", Rule.FACEDOWN_REVEALED_LEAVING, obj.id))
        if obj.face.token:
            notes.append((f"{game.name(obj)} is a token, and ceases to exist", Rule.TOKEN_CEASES_TO_EXIST, obj.id))
    return notes


def kill(ctx: Context, objects: list[Obj], player: Id = NOBODY) -> list[Id]:
    permanents = [obj for obj in objects if obj.zone is Zone.BOARD]
    text = "{} is killed" if [obj.id for obj in permanents] == [ctx.giver] else f"{ctx.name} kills {{}}"
    return send(ctx, permanents, Kind.DIE, Zone.TRASH, text, Rule.ACTIVE_KILL, player=player)


def banish(ctx: Context, objects: list[Obj], player: Id = NOBODY) -> list[Id]:
    text = f"{ctx.game.name(player or ctx.controller)} banishes {{}}"
    return send(ctx, objects, Kind.BANISH, Zone.BANISHMENT, text, Rule.BANISH_DEFINED, player=player)


def recycle(ctx: Context, objects: list[Obj], *rules: Rule, player: Id = NOBODY) -> list[Id]:
    if not objects:
        return []
    text = f"{ctx.game.name(player or ctx.controller)} recycles {{}}"
    return send(ctx, objects, Kind.RECYCLE, Zone.DECK, text, *rules, Rule.RECYCLE_DEFINED, player=player)


def return_to_hand(ctx: Context, objects: list[Obj]) -> list[Id]:
    owners = {obj.owner for obj in objects}
    hand = f"{ctx.game.name(min(owners))}'s hand" if len(owners) == 1 else "their owners' hands"
    return send(
        ctx,
        objects,
        Kind.RETURN,
        Zone.HAND,
        f"{ctx.name} returns {{}} to {hand}",
        Rule.NEW_OBJECT,
        *([Rule.GOES_TO_OWNER] * any(obj.owner != obj.controller for obj in objects)),
    )


def discard(ctx: Context, cards: list[Obj], player: Id = NOBODY) -> list[Id]:
    if not cards:
        return []
    player = player or cards[0].owner
    text = f"{ctx.game.name(player)} discards {{}}"
    return send(ctx, cards, Kind.DISCARD, Zone.TRASH, text, Rule.DISCARD_DEFINED, player=player)


def counter(ctx: Context, items: list[Obj], to: Zone = Zone.TRASH) -> list[Id]:
    game = ctx.game
    countered = []
    for event in unforbidden(game, [ctx.propose(Kind.COUNTER, item) for item in items], "is not countered"):
        item = event.subject
        text = f"{game.name(item)} is countered: it does nothing, and its costs stay paid"
        line = game.say(text, Rule.COUNTERED_DOES_NOTHING, Rule.COUNTER_NO_REFUND, about=[item.id])
        if item.ctx and not item.face.is_ability:
            _say_missed_triggers(game, item, line)
        clear(ctx, item, to)
        countered.append(item.id)
    return countered


def _say_missed_triggers(game: Game, item: Obj, line: int) -> None:
    assert item.ctx
    event = Event(Kind.PLAY, item, item.controller, from_zone=item.ctx.play.from_zone)
    for _, watcher in game.watching(Triggered, event):
        text = f"{watcher.name} does not trigger: a countered card never resolves"
        game.say(
            text, Rule.COUNTERED_NOT_PLAYED, Rule.COUNTERED_NO_PLAY_TRIGGER, about=[watcher.source], because=[line]
        )


def clear(ctx: Context, item: Obj, to: Zone = Zone.TRASH) -> None:
    """Take a resolved or countered item off the chain."""
    if item.face.is_ability:
        relocate(ctx.game, item, Zone.GONE, ctx.origin)
        return
    event = ctx.propose(Kind.PUT, item, how="cleared")
    event.zone = to
    text = f"{{}} goes to {ctx.game.name(item.owner)}'s {to}"
    commit(
        ctx,
        [event],
        text,
        Rule.SPELL_THEN_TRASH if ctx.item == item.id else Rule.COUNTERED_TO_TRASH,
        routine=to is Zone.TRASH,
    )
