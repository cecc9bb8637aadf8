"""Actions that set or clear a status: exhaust, ready, stun, buff, empower."""

from collections.abc import Callable

from judge.engine import triggers
from judge.engine.context import Context
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import IN_PLAY, Id, Obj, Type
from judge.engine.permissions import allowed, unforbidden
from judge.engine.replacement import replace
from judge.rulebook.keys import Rule


def _set(
    ctx: Context,
    kind: Kind,
    objects: list[Obj],
    already: Callable[[Obj], bool],
    change: Callable[[Obj], None],
    state: str,
    rules: tuple[Rule, ...],
    redundant: Rule | None,
    how: str = "",
) -> list[Id]:
    game = ctx.game
    objects = [obj for obj in objects if obj.zone in IN_PLAY]
    if (same := [obj for obj in objects if already(obj)]) and redundant:
        verb = "is" if len(same) == 1 else "are"
        game.say(f"{game.names(same)} {verb} already {state}", redundant, about=[obj.id for obj in same])
    events = [ctx.propose(kind, obj, how=how) for obj in objects if obj not in same]
    for event in events:
        event.place = event.subject.place
    events = replace(game, unforbidden(game, events, f"does not become {state}"))
    changed = [event.subject for event in events]
    if changed:
        for obj in changed:
            change(obj)
        game.changed()
        text = f"{game.names(changed)} {'becomes' if len(changed) == 1 else 'become'} {state}"
        if kind is Kind.BUFF and len(changed) == 1:
            text += f", and has {game.traits(changed[0]).might} Might"
        line = game.say(text, *rules, about=[obj.id for obj in changed], routine=how == "standard")
        triggers.record(game, events, line)
    return [obj.id for obj in changed]


def exhaust(ctx: Context, objects: list[Obj], *rules: Rule, how: str = "") -> list[Id]:
    def change(obj: Obj) -> None:
        obj.exhausted = True

    cited = (*rules, Rule.EXHAUST_DEFINED)
    return _set(
        ctx, Kind.EXHAUST, objects, lambda o: o.exhausted, change, "exhausted", cited, Rule.ALREADY_EXHAUSTED, how
    )


def ready(ctx: Context, objects: list[Obj], *rules: Rule, how: str = "") -> list[Id]:
    def change(obj: Obj) -> None:
        obj.exhausted = False

    cited, redundant = (*rules, Rule.READY_DEFINED), None if how else Rule.ALREADY_READY
    return _set(ctx, Kind.READY, objects, lambda o: not o.exhausted, change, "ready", cited, redundant, how)


def stun(ctx: Context, objects: list[Obj]) -> list[Id]:
    def change(obj: Obj) -> None:
        obj.stunned = True

    units = [obj for obj in objects if ctx.game.is_a(obj, Type.UNIT)]
    return _set(
        ctx, Kind.STUN, units, lambda o: o.stunned, change, "stunned", (Rule.STUN_DEFINED,), Rule.ALREADY_STUNNED
    )


def buff(ctx: Context, objects: list[Obj]) -> list[Id]:
    def full(obj: Obj) -> bool:
        return obj.buffs > 0 and not allowed(ctx.game, Event(Kind.BUFF, obj))

    def change(obj: Obj) -> None:
        obj.buffs += 1

    units = [obj for obj in objects if ctx.game.is_a(obj, Type.UNIT)]
    return _set(
        ctx, Kind.BUFF, units, full, change, "buffed", (Rule.BUFF_DEFINED, Rule.BUFF_GIVES_MIGHT), Rule.ALREADY_BUFFED
    )


def spend_buffs(ctx: Context, units: list[Obj]) -> list[Id]:
    """One buff for each mention of a unit."""
    game = ctx.game
    spent = []
    for unit in units:
        if unit.buffs and unit.controller == ctx.controller:
            unit.buffs -= 1
            spent.append(unit)
    if spent:
        text = f"{game.name(ctx.controller)} spends a buff from {game.names(spent)}"
        line = game.say(text, Rule.SPEND_BUFF, about=[unit.id for unit in spent])
        triggers.record(game, [ctx.propose(Kind.SPEND_BUFF, unit) for unit in spent], line)
    return [unit.id for unit in spent]


def fully_empowered(game: Game, obj: Obj) -> bool:
    return obj.empowered > 0 and not allowed(game, Event(Kind.EMPOWER, obj))


def empower(ctx: Context, objects: list[Obj]) -> list[Id]:
    def change(obj: Obj) -> None:
        obj.empowered += 1

    def full(obj: Obj) -> bool:
        return fully_empowered(ctx.game, obj)

    return _set(ctx, Kind.EMPOWER, objects, full, change, "Empowered", (Rule.EMPOWER_DEFINED,), Rule.ALREADY_EMPOWERED)


def disempower(ctx: Context, objects: list[Obj]) -> list[Id]:
    game = ctx.game
    changed = []
    for obj in objects:
        if obj.empowered:
            obj.empowered -= 1
            changed.append(obj.id)
            text = f"{game.name(obj)} loses {'one' if obj.empowered else 'its'} Empowered status"
            game.say(text, Rule.DISEMPOWER_REMOVES_ONE if obj.empowered else Rule.DISEMPOWER_DEFINED, about=[obj.id])
        else:
            game.say(f"{game.name(obj)} is not Empowered, so nothing happens", Rule.DISEMPOWER_NOTHING, about=[obj.id])
    triggers.record(game, [])
    return changed
