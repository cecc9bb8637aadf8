"""Actions that change an object's characteristics for a while: Might, abilities, control, copying, replacing."""

from judge.engine import lasting, layers, triggers
from judge.engine.abilities import FOREVER, Duration
from judge.engine.actions import movement
from judge.engine.context import Context
from judge.engine.events import Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Change, Face, Id, Layer, Obj, Type, Zone
from judge.engine.replacement import replace
from judge.rulebook.keys import Rule


def _for(duration: Duration) -> str:
    return f" {duration.text}" if duration.text else ""


def give_might(
    ctx: Context, gifts: list[tuple[Obj, int]], duration: Duration, floor: int | None = None, *rules: Rule
) -> list[Id]:
    """A limit is worked out now and remembered, whatever becomes of the unit's Might later."""
    game = ctx.game

    def limited(unit: Obj, amount: int) -> int:
        return amount if floor is None else max(amount, min(0, floor - game.traits(unit).might))

    events = []
    for unit, amount in gifts:
        if unit.zone is not Zone.BOARD or not game.is_a(unit, Type.UNIT):
            continue
        if limited(unit, amount):
            events.append(ctx.propose(Kind.GIVE_MIGHT, unit, amount=amount))
        else:
            reason = f"is at the minimum of {floor} Might" if amount else "gets +0 Might"
            game.say(
                f"{game.name(unit)} {reason}: no change",
                *rules,
                Rule.SNAPSHOT if amount else Rule.ARITHMETIC_LISTED,
                about=[unit.id],
            )
    events = replace(game, events)
    asked = [event.amount for event in events]
    for event in events:
        event.amount, event.place = limited(event.subject, event.amount), event.subject.place
    for event in events:
        lasting.impose(ctx, event.subject, Change(Layer.MIGHT, event.amount), duration)
    for event, amount in zip(events, asked, strict=True):
        unit = event.subject
        might = game.traits(unit).might
        text = f"{game.name(unit)} gets {event.amount:+} Might{_for(duration)}, and has {might}"
        if amount != event.amount:
            text += f" (the minimum of {floor} limits the {amount:+})"
        cited = [
            *rules,
            Rule.ARITHMETIC_LISTED,
            *([Rule.SNAPSHOT] if floor is not None else []),
            *([Rule.NEGATIVE_MIGHT_ZERO] * (might < 0)),
        ]
        event.line = game.say(text, *cited, about=[unit.id])
    if events:
        triggers.record(game, events)
    return [event.subject.id for event in events]


_LAYER_RULES = {
    Layer.COPY: Rule.COPY_REPLACES_TRAITS,
    Layer.TYPE: Rule.TRAITS_LISTED,
    Layer.TAG: Rule.TRAITS_LISTED,
    Layer.BASE_MIGHT: Rule.TRAITS_LISTED,
    Layer.CONTROL: Rule.TRAITS_LISTED,
}


def alter(ctx: Context, obj: Obj, changes: list[Change], duration: Duration, text: str) -> None:
    """Leave changes on an object. `text` follows its name in the trace."""
    game = ctx.game
    if duration.holds is not None and not duration.holds.holds(ctx):
        game.say(
            f"The effect on {game.name(obj)} would already be over, so never begins",
            Rule.EXPIRED_DELAYED_ABILITY,
            about=[obj.id],
        )
        return
    name, before = game.name(obj), game.traits(obj).might
    for change in changes:
        lasting.impose(ctx, game.obj(obj.id), change, duration)
    obj = game.obj(obj.id)
    might = game.traits(obj).might
    rules = [_LAYER_RULES.get(change.layer, Rule.ABILITIES_LISTED) for change in changes] or [Rule.ABILITIES_LISTED]
    text = f"{name} {text}{_for(duration)}" + (f", and has {might} Might" if might != before else "")
    line = game.say(text, *rules, *([Rule.ARITHMETIC_LISTED] * (might != before)), about=[obj.id])
    if obj.zone is Zone.BOARD:
        if game.is_a(obj, Type.UNIT):
            movement.detach(game, [obj], Rule.ATTACHED_UNIT_DETACHES)
        movement.contest(
            game,
            obj,
            Rule.CONTROL_CHANGE_CONTESTS if changes and changes[0].layer is Layer.CONTROL else Rule.CONTESTED_DEFINED,
        )
    triggers.record(game, [], line)


def take_control(ctx: Context, obj: Obj, player: Id, duration: Duration = FOREVER) -> None:
    alter(ctx, obj, [Change(Layer.CONTROL, player)], duration, f"comes under {ctx.game.name(player)}'s control")
    if obj.zone is Zone.CHAIN and obj.ctx:
        obj.ctx = obj.ctx.copy()
        obj.ctx.controller = obj.controller


def lose_control(ctx: Context, obj: Obj) -> None:
    """End the change of control that this spell or ability made."""
    game = ctx.game
    obj.effects = tuple(e for e in obj.effects if e.change.layer is not Layer.CONTROL or e.ctx.origin != ctx.origin)
    obj.controller = layers.controller(obj)
    line = game.say(f"{game.name(obj.controller)} controls {game.name(obj)} again", Rule.TRAITS_LISTED, about=[obj.id])
    triggers.record(game, [], line)


def replace_battlefield(game: Game, battlefield: Obj, face: Face, *rules: Rule) -> None:
    """The new battlefield is the same object, so it keeps the old one's units, cards and statuses."""
    old = battlefield.face
    swapping_back = face in battlefield.replaced
    text = f"{face.name if face.abilities else 'A blank token'} replaces {old.name} at {game.name(battlefield)}"
    line = game.say(
        text, *rules, Rule.SWAP_BACK_RESTORES if swapping_back else Rule.REPLACE_DEFINED, about=[battlefield.id]
    )
    kept = tuple(card for card in (*battlefield.replaced, old) if not card.token and card is not face)
    battlefield.face, battlefield.replaced, battlefield.stamp = face, kept, game.state.stamp()
    triggers.record(game, [], line)


def create(ctx: Context, face: Face) -> Obj:
    """Add a battlefield or a legend to the game."""
    game = ctx.game
    battlefield = Type.BATTLEFIELD in face.types
    obj = game.state.create(face, ctx.controller, Zone.BATTLEFIELDS if battlefield else Zone.LEGEND)
    obj.stamp = game.state.stamp()
    if battlefield:
        obj.place, obj.controller, obj.first_controller = obj.id, NOBODY, NOBODY
    triggers.record(game, [], game.say(f"{face.name} is added to the board", Rule.CREATE_DEFINED, about=[obj.id]))
    return obj
