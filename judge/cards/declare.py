"""Declaring a card: its printed facts, then its text."""

from collections.abc import Sequence
from typing import Self

from judge.abilities.board import EXHAUST
from judge.abilities.cards import recycle
from judge.abilities.costs import energy as energy_cost
from judge.abilities.costs import power as power_cost
from judge.abilities.keywords import REACTION
from judge.abilities.nouns import ME
from judge.abilities.passives import Abilities, flattened
from judge.abilities.players import add
from judge.abilities.timed import activated, does
from judge.engine.abilities import Ability, Effect
from judge.engine.objects import Face, Type
from judge.rulebook.keys import Rule

Names = Sequence[str]


class Card(Face):
    def text(self, *parts: Abilities | Effect) -> Self:
        """The rules text. A spell's instructions are written bare, and together make one ability."""
        effects = [part for part in parts if isinstance(part, Effect)]
        abilities: list[Ability] = []
        for part in parts:
            if not isinstance(part, Effect):
                abilities += flattened(part)
            elif part is effects[0]:
                abilities.append(does(*effects))
        self.abilities = tuple(abilities)
        return self

    def worn(self, *parts: Abilities) -> Self:
        """The effect text, which its wearer has."""
        self.effect_text = tuple(flattened(parts))
        return self


def _card(
    types: tuple[Type, ...], name: str, code: str, domains: Names, tags: Names, supertype: str, **numbers: int
) -> Card:
    card = Card(
        name, types, code=code, domains=tuple(domains), tags=tuple(tags), supertypes=(supertype,) * bool(supertype)
    )
    for trait, value in numbers.items():
        setattr(card, trait, value)
    return card


def unit(
    name: str,
    code: str,
    domains: Names,
    energy: int,
    power: int = 0,
    *,
    might: int,
    tags: Names = (),
    signature: bool = False,
    gear: bool = False,
) -> Card:
    types = (Type.UNIT, Type.GEAR) if gear else (Type.UNIT,)
    return _card(types, name, code, domains, tags, "Signature" * signature, energy=energy, power=power, might=might)


def champion(name: str, code: str, domains: Names, energy: int, power: int = 0, *, might: int, tags: Names) -> Card:
    return _card((Type.UNIT,), name, code, domains, tags, "Champion", energy=energy, power=power, might=might)


def spell(
    name: str, code: str, domains: Names, energy: int, power: int = 0, *, tags: Names = (), signature: bool = False
) -> Card:
    return _card((Type.SPELL,), name, code, domains, tags, "Signature" * signature, energy=energy, power=power)


def gear(
    name: str,
    code: str,
    domains: Names,
    energy: int,
    power: int = 0,
    *,
    bonus: int | None = None,
    tags: Names = (),
    signature: bool = False,
) -> Card:
    card = _card((Type.GEAR,), name, code, domains, tags, "Signature" * signature, energy=energy, power=power)
    card.might_bonus = bonus
    return card


def legend(name: str, code: str, domains: Names, *, tags: Names) -> Card:
    return _card((Type.LEGEND,), name, code, domains, tags, "")


def battlefield(name: str, code: str, *, tags: Names = ()) -> Card:
    return _card((Type.BATTLEFIELD,), name, code, (), tags, "")


def rune(name: str, code: str, domains: Names) -> Card:
    return _card((Type.RUNE,), name, code, domains, (), "Basic").text(
        activated(EXHAUST, add(energy_cost(1)), timing=REACTION).but(rule=Rule.RUNE_EXHAUSTS_FOR_ENERGY),
        activated(recycle(ME), add(power_cost(*domains)), timing=REACTION).but(rule=Rule.RUNE_RECYCLES_FOR_POWER),
    )


def token(name: str, type: Type, might: int | None = None, tags: Names = ()) -> Card:
    return Card(name, (type,), might=might, tags=tuple(tags), token=True)
