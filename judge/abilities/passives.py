"""Passive abilities that bend the rules: prohibitions, permissions, costs and bonuses."""

from collections.abc import Iterator
from typing import TypeVar

from judge.abilities.amounts import Amount, number
from judge.abilities.nouns import ENEMY_UNIT, HERE, ME, PLAYER, UNIT, YOU
from judge.abilities.patterns import I_AM_PLAYED, Happening, damaged, on, played, you_play
from judge.abilities.selectors import Selector
from judge.abilities.steps import Step
from judge.abilities.timed import clause, next_time
from judge.engine.abilities import (
    Ability,
    AdditionalCost,
    Adjustment,
    Condition,
    Cost,
    CostChange,
    DeckRule,
    Effect,
    NextPlay,
    Pattern,
    Permission,
    Prohibition,
    Toll,
    Watching,
)
from judge.engine.events import Kind
from judge.engine.objects import Zone
from judge.engine.text import Node, joined
from judge.rulebook.keys import Rule

_Shape = TypeVar("_Shape", bound=Watching)
Abilities = Ability | tuple["Abilities", ...]


def _watching(shape: type[_Shape], pattern: Pattern, template: str, *parts: Node | str | int) -> _Shape:
    ability = shape(template, pattern, *parts)
    ability.pattern = pattern
    return ability


def flattened(abilities: Abilities) -> Iterator[Ability]:
    if isinstance(abilities, Ability):
        yield abilities
    else:
        for each in abilities:
            yield from flattened(each)


def while_(
    condition: Condition, *abilities: Abilities, keyword: str = "", rule: Rule | None = None
) -> tuple[Ability, ...]:
    """The abilities are inactive unless the condition holds."""
    return tuple(
        a.but(
            gate=condition if a.gate is None else condition & a.gate,
            implies=a.implies + (keyword,) * bool(keyword),
            gate_rule=rule or a.gate_rule,
        )
        for a in flattened(abilities)
    )


def reading(ability: Ability, text: str) -> Ability:
    """Marks an ability whose working the rules leave open, with the reading taken."""
    return ability.but(reading=text)


def cant(pattern: Pattern) -> Prohibition:
    return _watching(Prohibition, pattern, "it can't be that {}")


def allow(
    pattern: Pattern, *, for_: Cost | None = None, as_ambush: bool = False, from_facedown: bool = False
) -> Permission:
    notes = " as if by Ambush" * as_ambush + " even from facedown" * from_facedown
    permission = _watching(Permission, pattern, "it is allowed that {}{}{}", clause(for_, " for {}"), notes)
    permission.cost, permission.as_ambush, permission.from_facedown = for_, as_ambush, from_facedown
    return permission


def playable_to(places: Selector, what: Selector = ME) -> Permission:
    return allow(played(what).to(places))


def playable_from(
    *zones: Zone,
    what: Selector = ME,
    for_: Cost | None = None,
    ignoring_energy: bool = False,
    then: Ability | None = None,
) -> Permission:
    where = " or ".join(zones)
    terms = (clause(for_, " for {}"), ", ignoring its Energy cost" * ignoring_energy, clause(then, " ({})"))
    permission = Permission(f"you may play {{}} from your {where}{{}}{{}}{{}}", what.some, *terms)
    permission.pattern = you_play(what).narrowed(lambda c, e: e.subject.owner == c.controller, "")
    permission.zones, permission.cost, permission.ignore_energy = zones, for_, ignoring_energy
    permission.grants = (then,) if then else ()
    return permission


def ignore_keyword(keyword: str, what: Selector, by: Selector = PLAYER) -> Permission:
    """For Deflect, `what` is the spell or ability being paid for; otherwise the unit with the keyword."""
    return allow(on(Kind.IGNORE_KEYWORD, what, "has").how(f"{keyword} ignored for it", keyword).by(by))


ANY_DAMAGE_OF_YOURS_KILLS = allow(on(Kind.ANY_DAMAGE_KILLS, ENEMY_UNIT, "dies of any damage marked").by(YOU))
HOLD_AND_CONQUER_EFFECTS_SHARED = allow(
    on(Kind.SCORING_EFFECTS_SHARED, ME, "uses its hold and conquer effects for both")
)


def _adjusting(pattern: Pattern, amount: Amount, template: str) -> Adjustment:
    much = number(amount)
    ability = _watching(Adjustment, pattern, template, much)
    ability.amount = much.of
    return ability


def bonus_damage(amount: Amount, pattern: Happening) -> Adjustment:
    return _adjusting(pattern.by_an_effect, amount, "{1} Bonus Damage when {0}")


def trigger_again(pattern: Pattern) -> Adjustment:
    return _adjusting(pattern, 1, "when {0}, it triggers {1} more time")


def add_more_energy(pattern: Pattern) -> Adjustment:
    return _adjusting(pattern, 1, "when {0}, it Adds {1} more Energy")


def more_facedown_room(battlefields: Selector = HERE) -> Adjustment:
    return _adjusting(on(Kind.FACEDOWN_ROOM, battlefields, "has room"), 1, "{0} for {1} more facedown card")


VICTORY_SCORE_RAISED = _adjusting(on(Kind.VICTORY_SCORE, PLAYER, "needs"), 1, "{0} {1} more point to win")
YOUR_DAMAGE = damaged(UNIT).by(YOU)


def toll(pattern: Pattern, cost: Cost) -> Toll:
    """In the cost, `THAT_MUCH` is how many units move."""
    ability = _watching(Toll, pattern, "when {}, the mover must first pay {}", cost)
    ability.cost = cost
    return ability


def costs_less(
    *amounts: Cost, when: Pattern = I_AM_PLAYED, minimum: int = 0, part: str = "", once_per_turn: bool = False
) -> CostChange:
    """With several amounts the payer picks one. `part` limits it to "optional" costs, or to a keyword's."""
    what = f"its {part} cost is" if part else "it costs"
    lead = "once a turn, optionally, " * once_per_turn
    limit = f" (not below {minimum} Energy)" * bool(minimum)
    change = _watching(CostChange, when, f"{lead}when {{}}, {what} less by {{}}{limit}", joined(" or ", amounts))
    change.amounts, change.minimum, change.part = amounts, minimum, part
    change.per_turn, change.optional = int(once_per_turn), once_per_turn
    return change


def costs_more(amount: Cost, when: Pattern) -> CostChange:
    change = _watching(CostChange, when, "when {}, it costs more by {}", amount)
    change.amounts, change.increase = (amount,), True
    return change


def additional_cost(
    cost: Cost | Effect,
    *,
    may: bool = False,
    when: Pattern = I_AM_PLAYED,
    saving: Cost | None = None,
    to: Selector | None = None,
    waives_base_cost: bool = False,
) -> AdditionalCost:
    """`saving` comes off the total if it is paid; `to` is where the card must then be played."""
    price = Cost.of(cost)
    terms = (
        clause(saving, ", which takes off {}"),
        clause(to, ", and it is then played to {}"),
        ", and its base cost is then ignored" * waives_base_cost,
    )
    template = f"when {{}}, {'an optional' if may else 'a mandatory'} additional cost: [{{}}]{{}}{{}}{{}}"
    ability = _watching(AdditionalCost, when, template, price, *terms)
    ability.cost, ability.optional, ability.discount = price, may, saving
    ability.waives_base_cost = waives_base_cost
    ability.place = None if to is None else lambda c: to.one(c).id
    return ability


def your_next(what: Selector, *grants: Ability, kept: Ability | None = None) -> Step:
    """The next such card that you play this turn has these abilities on the chain, and `kept` on the board."""
    words = joined(" and ", [Node('"{}"', each) for each in (*grants, *([kept] if kept else []))])
    promise = _watching(NextPlay, you_play(what), "when {}, it has {}", words)
    promise.grants, promise.kept = grants, (kept,) if kept else ()
    return next_time(promise)


def deck_rule(any_number: bool = False, extra_legends: int = 0) -> DeckRule:
    words = (
        "a deck may hold any number of this"
        if any_number
        else f"with this in a deck, choose up to {extra_legends} more legends"
    )
    rule = DeckRule(words)
    rule.any_number, rule.extra_legends = any_number, extra_legends
    return rule
