"""Replacement effects."""

from collections.abc import Callable

from judge.abilities.nouns import IT, ME
from judge.abilities.patterns import Happening, damaged, enters, on
from judge.abilities.selectors import Selector
from judge.abilities.steps import Step, in_turn
from judge.abilities.timed import clause, player_of, until
from judge.engine.abilities import THIS_TURN, Ability, Cost, Effect, Pattern, Replacement
from judge.engine.context import Context
from judge.engine.events import ZONE_CHANGES, Event
from judge.engine.objects import Face, Zone
from judge.engine.text import Node
from judge.rulebook.keys import Rule


def _replacement(pattern: Pattern, outcome: Node, may: bool = False, once_per_turn: bool = False) -> Replacement:
    ability = Replacement("{}if {}, {}{}", "once a turn, " * once_per_turn, pattern, "optionally " * may, outcome)
    ability.pattern, ability.optional, ability.per_turn = pattern, may, int(once_per_turn)
    return ability


def instead(
    pattern: Pattern,
    *effects: Effect,
    cost: Cost | Effect | None = None,
    by: Selector | None = None,
    once_per_turn: bool = False,
) -> Replacement:
    """With a cost it is optional. With no effects the event is skipped."""
    price = Cost.of(cost) if cost else None
    outcome = Node(
        "{}instead{}: {}", clause(by, "{} "), clause(price, " for [{}]"), in_turn(effects) if effects else "skip it"
    )
    ability = _replacement(pattern, outcome, price is not None, once_per_turn)
    ability.effects, ability.cost, ability.player = effects, price, player_of(by)
    return ability


def as_(pattern: Pattern, *effects: Effect, may: bool = False) -> Replacement:
    ability = _replacement(pattern, Node("also {}", in_turn(effects)), may)
    ability.effects, ability.keeps_event = effects, True
    return ability


def _altering(
    pattern: Pattern,
    alter: Callable[[Context, Event], None],
    words: Node,
    may: bool = False,
    once_per_turn: bool = False,
) -> Replacement:
    ability = _replacement(pattern, words, may, once_per_turn)
    ability.alter = alter
    return ability


def _entering(pattern: Pattern, alter: Callable[[Context, Event], None], words: Node, may: bool = False) -> Replacement:
    def credited(ctx: Context, event: Event) -> None:
        alter(ctx, event)
        event.how = "its own text" if ctx.giver == event.subject.id else ctx.name

    ability = _altering(pattern, credited, words, may)
    ability.commutes = True
    return ability


def enter_ready(
    what: Selector | Happening = ME, may: bool = False, and_this_turn: Ability | None = None
) -> Replacement:
    def alter(_: Context, event: Event) -> None:
        event.ready = True
        event.grants += (and_this_turn,) if and_this_turn else ()

    words = Node("it enters ready{}", clause(and_this_turn, ', and this turn has "{}"'))
    return _entering(enters(what) if isinstance(what, Selector) else what, alter, words, may)


def enter_at(place: Selector) -> Replacement:
    def alter(ctx: Context, event: Event) -> None:
        event.place = place.one(ctx).id

    return _entering(enters(ME), alter, Node("it enters at {} instead", place))


I_ENTER_READY = enter_ready()
I_ENTER_EXHAUSTED = _entering(enters(ME), lambda _, event: setattr(event, "ready", False), Node("it enters exhausted"))


def prevent_all(pattern: Pattern) -> Replacement:
    ability = _replacement(pattern, Node("prevent it"))
    ability.scale, ability.rule = lambda *_: 0, Rule.PREVENT_DEFINED
    return ability


def prevent_next(amount: int, unit: Selector) -> Step:
    ability = _replacement(damaged(unit), Node("prevent as much as is left of {}", amount))
    ability.scale = lambda c, damage: max(0, damage - (c.allowance or 0))
    ability.value, ability.rule = amount, Rule.PREVENT_DEFINED
    return until(THIS_TURN, ability, amount)


def double_damage(pattern: Pattern) -> Replacement:
    ability = _replacement(pattern, Node("double it"))
    ability.scale = lambda _, damage: damage * 2
    return ability


def weaken_further(pattern: Pattern) -> Replacement:
    def alter(ctx: Context, event: Event) -> None:
        event.amount -= 1
        ctx.game.say(
            f"{ctx.name} makes it {event.amount} Might",
            Rule.REPLACEMENT_SUBSTITUTES,
            Rule.REPLACEMENT_INHERITS,
            about=[event.subject.id],
        )

    return _altering(pattern, alter, Node("it gets a further -1"))


def channel_only_one(pattern: Pattern) -> Replacement:
    def alter(ctx: Context, event: Event) -> None:
        event.amount, event.exhausted = 1, 0
        ctx.game.say(f"{ctx.name} makes it 1 rune", Rule.REPLACEMENT_SUBSTITUTES, about=[event.player])

    return _altering(pattern, alter, Node("they channel only 1"))


def channel_one_more(pattern: Pattern) -> Replacement:
    def alter(ctx: Context, event: Event) -> None:
        event.amount, event.exhausted = event.amount + 1, event.exhausted + 1
        ctx.game.say(f"{ctx.name} adds 1 exhausted rune", Rule.REPLACEMENT_SUBSTITUTES, about=[event.player])

    return _altering(pattern, alter, Node("they channel 1 more, exhausted"))


def other_tokens(pattern: Pattern, token: Face | None = None, once_per_turn: bool = False) -> Replacement:
    """Optionally play this token in place of the one; with none given, an extra copy besides it."""

    def alter(ctx: Context, event: Event) -> None:
        event.faces = (token,) * len(event.faces) if token else (*event.faces, event.faces[0])
        outcome = f"makes it a {token.name}" if token else "adds a copy of the token"
        ctx.game.say(
            f"{ctx.name} {outcome}",
            Rule.REPLACEMENT_INHERITS,
            *([] if token else [Rule.CREATED_AS_COPY]),
            about=[ctx.source],
        )

    words = Node(f"play a {token.name} instead" if token else "play a copy of it too")
    return _altering(pattern, alter, words, True, once_per_turn)


def afterwards(fate: Callable[[Selector], Effect]) -> Replacement:
    """For a spell: "then banish it" or "then recycle it", however it leaves the chain but by its own text."""
    leaving = on(ZONE_CHANGES, ME, "leaves").narrowed(
        lambda c, e: e.from_zone is Zone.CHAIN and (e.how == "cleared" or e.item != c.source), "the chain"
    )
    ability = instead(leaving, fate(IT))
    ability.rule = Rule.THEN_BANISH_REPLACEMENT
    return ability
