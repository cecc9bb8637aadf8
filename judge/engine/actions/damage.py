"""The one door for damage, and healing."""

from judge.engine import triggers
from judge.engine.context import Context
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id, Obj, Type, Zone
from judge.engine.permissions import adjustment, allowed, unforbidden
from judge.engine.replacement import replace
from judge.rulebook.keys import Rule

COMBAT, BY_UNIT = "combat", "unit"
"""How damage is dealt when no spell or ability is its source."""


def hit(ctx: Context, unit: Obj, amount: int, dealer: Obj | None = None) -> Event:
    """Damage as proposed. With a dealer, that unit is its source rather than the spell or ability."""
    event = ctx.propose(Kind.DAMAGE, unit, amount=amount)
    event.place = unit.place
    if dealer:
        event.source, event.player, event.how = dealer.id, dealer.controller, BY_UNIT
    return event


def bonus(game: Game, event: Event) -> int:
    return 0 if event.how or event.amount <= 0 else max(0, adjustment(game, event))


def deal(ctx: Context, events: list[Event], *rules: Rule, with_bonus: bool = True) -> list[Id]:
    game = ctx.game
    events = [event for event in events if event.subject.zone is Zone.BOARD and game.is_a(event.subject, Type.UNIT)]
    for event in events:
        if event.amount <= 0:
            text = f"{game.name(event.subject)} takes nothing: 0 is not an amount of damage"
            game.say(text, Rule.ZERO_DAMAGE_NOT_DEALT, about=[event.subject.id])
        elif with_bonus and (extra := bonus(game, event)):
            event.amount += extra
            text = f"{extra} Bonus Damage makes it {event.amount} for {game.name(event.subject)}"
            game.say(text, Rule.BONUS_PER_DEAL, about=[event.subject.id])
    events = replace(game, unforbidden(game, [event for event in events if event.amount > 0], "takes no damage"))
    for event in events:
        unit = event.subject
        unit.damage += event.amount
        unit.damaged_by |= {event.player}
        game.state.hits[unit.id] = event
        name = game.name(unit)
        if event.how == COMBAT:
            text = f"{name} takes {event.amount} combat damage"
        else:
            text = f"{game.name(event.source) if event.how else ctx.name} deals {event.amount} to {name}"
        tally = f" ({unit.damage} damage on {game.traits(unit).might} Might)"
        cited = rules or (Rule.DEAL_MARKS_DAMAGE, *([Rule.UNIT_DEALS_NOT_SPELL] if event.how else []))
        event.line = game.say(text + tally, *cited, about=[unit.id])
    if events:
        triggers.record(game, events)
    return [event.subject.id for event in events]


def lethal(game: Game, unit: Obj, dealer: Id = NOBODY) -> int:
    """How much marked damage kills a unit, supposing that `dealer` marks some."""
    if game.is_watched(Kind.ANY_DAMAGE_KILLS):
        if unit.damage and not unit.damaged_by and game.watchers(Kind.ANY_DAMAGE_KILLS):
            game.assume(f"the damage already on {game.name(unit)} was dealt by no player in particular")
        if any(allowed(game, Event(Kind.ANY_DAMAGE_KILLS, unit, p)) for p in {*unit.damaged_by, dealer} if p):
            return 1
    return max(1, game.traits(unit).might)


def heal(game: Game, units: list[Obj], *rules: Rule) -> list[Id]:
    hurt = [unit for unit in units if unit.damage]
    if hurt:
        text = f"{game.names(hurt)} {'is' if len(hurt) == 1 else 'are'} healed"
        line = game.say(text, *rules, Rule.HEAL_DEFINED, about=[unit.id for unit in hurt])
        for unit in hurt:
            unit.damage, unit.damaged_by = 0, frozenset()
        triggers.record(game, [], line)
    return [unit.id for unit in hurt]
