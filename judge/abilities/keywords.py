"""The keywords, each as the ability that it is short for."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from judge.abilities.amounts import Number
from judge.abilities.board import attach, empower, kill
from judge.abilities.cards import banish, predict
from judge.abilities.choices import Target, target
from judge.abilities.conditions import I_AM_EMPOWERED, LEGION
from judge.abilities.continuous import give
from judge.abilities.costs import OWN_POWER, energy
from judge.abilities.nouns import ENEMY_UNIT, EQUIPMENT, HERE, ME, OPPONENT, YOU, YOUR_UNITS, YOURS
from judge.abilities.passives import Abilities, additional_cost, playable_from, while_
from judge.abilities.patterns import I_ATTACK, I_CONQUER, I_HOLD, YOUR_BEGINNING_PHASE, dies, held
from judge.abilities.players import gain_xp
from judge.abilities.replacements import afterwards
from judge.abilities.selectors import Selector
from judge.abilities.steps import Step, verb
from judge.abilities.timed import activated, on_play, when
from judge.engine import costs, payment
from judge.engine.abilities import Ability, Activated, Condition, Cost, Effect, ShowOff
from judge.engine.actions import movement, statuses
from judge.engine.context import Context
from judge.engine.objects import Id, Obj, Zone
from judge.engine.price import Price
from judge.engine.targeting import Slot
from judge.engine.text import Node
from judge.rulebook.keys import Rule

_Shape = TypeVar("_Shape", bound=Ability)


class _Unspoken(Node):
    def words(self, seen: set[Node] | None = None) -> str:
        return ""


def _keyword(
    name: str, ability: _Shape, rule: Rule | None, value: int = 0, detail: Node | None = None, redundant: bool = False
) -> _Shape:
    """Name an ability. It is then described by its keyword alone, with `detail` for what varies."""
    label = f"{name} {value}" if value > 1 else name
    parts, template = (_Unspoken("", *ability.parts), detail or ""), f"{label}{{}}{{}}"
    return ability.but(keyword=name, value=value, rule=rule, redundant=redundant, template=template, parts=parts)


def _plain(name: str, rule: Rule | None, value: int = 0) -> Ability:
    return _keyword(name, Ability(""), rule, value)


ACTION = _plain("Action", Rule.ACTION_IN_SHOWDOWNS)
REACTION = _plain("Reaction", Rule.REACTION_WHEN_CLOSED)
HIDDEN = _plain("Hidden", Rule.HIDDEN_DEFINED)
GANKING = _plain("Ganking", Rule.GANKING_MOVES)
TANK = _plain("Tank", Rule.TANK_ASSIGNED_FIRST)
BACKLINE = _plain("Backline", Rule.BACKLINE_ASSIGNED_LAST)
AMBUSH = _plain("Ambush", Rule.AMBUSH_DEFINED)
UNIQUE = _plain("Unique", None)


@cache
def assault(value: int = 1) -> Ability:
    return _plain("Assault", Rule.ASSAULT_ADDS_MIGHT, value)


@cache
def shield(value: int = 1) -> Ability:
    return _plain("Shield", Rule.SHIELD_ADDS_MIGHT, value)


@cache
def deflect(value: int = 1) -> Ability:
    return _plain("Deflect", Rule.DEFLECT_COSTS_POWER, value)


def _total(keyword: str) -> Number:
    """The summed value, as last known if the unit has left."""
    return Number(lambda c: c.game.traits(c.me).keywords.get(keyword, c.ability.value), f"its {keyword} value")


@cache
def hunt(value: int = 1) -> Ability:
    return _keyword(
        "Hunt", when(I_CONQUER | I_HOLD, gain_xp(_total("Hunt"))), Rule.HUNT_GAINS_XP, value, redundant=True
    )


@cache
def disarm(value: int = 1) -> Ability:
    weaken = give(target(ENEMY_UNIT & HERE), -_total("Disarm"))
    return _keyword("Disarm", when(I_ATTACK, weaken), Rule.DISARM_LOWERS_MIGHT, value, redundant=True)


ACCELERATE = _keyword(
    "Accelerate", additional_cost(energy(1) + OWN_POWER, may=True), Rule.ACCELERATE_ENTERS_READY, redundant=True
)
TEMPORARY = _keyword("Temporary", when(YOUR_BEGINNING_PHASE, kill(ME)), Rule.TEMPORARY_KILLS, redundant=True)
VISION = _keyword("Vision", on_play(predict()), Rule.VISION_PREDICTS)
DEPLOY = _keyword("Deploy", when(held(HERE).by(OPPONENT), kill(ME)), Rule.DEPLOY_DEFINED, redundant=True)
QUICK_DRAW = _keyword(
    "Quick-Draw", on_play(attach(ME, target(YOUR_UNITS))), Rule.QUICK_DRAW_ATTACHES, redundant=True
).but(implies=("Reaction",))


def deathknell(
    *effects: Effect, if_: Condition | None = None, may: bool = False, cost: Cost | Effect | None = None
) -> Ability:
    ability = when(dies(ME), *effects, if_=if_, may=may, cost=cost)
    return ability.but(keyword="Deathknell", rule=Rule.DEATHKNELL_TRIGGERS, template=f"Deathknell, {ability.template}")


def repeat(cost: Cost | Effect) -> Ability:
    return _keyword(
        "Repeat", additional_cost(cost, may=True), Rule.REPEAT_EXECUTES_AGAIN, detail=Node(" [{}]", Cost.of(cost))
    )


def flow(cost: Cost) -> Ability:
    permission = playable_from(Zone.TRASH, for_=cost, then=afterwards(banish).but(rule=Rule.FLOW_BANISHES))
    return _keyword("Flow", permission, Rule.FLOW_FROM_TRASH, detail=Node(" [{}]", cost))


def show_off(what: Selector) -> Ability:
    ability = ShowOff("")
    ability.test = what.fits
    return _keyword("Show Off", ability, Rule.SHOW_OFF_DEFINED, detail=Node(" {}", what.some))


def equip(cost: Cost | Effect | Callable[[Target], Cost]) -> Ability:
    """The cost may depend on the unit chosen."""
    wearer = target(YOUR_UNITS)
    price = Cost.of(cost) if isinstance(cost, Cost | Effect) else cost(wearer)
    return _keyword("Equip", activated(price, attach(ME, wearer)), Rule.EQUIP_OWN_UNIT, detail=Node(" [{}]", price))


def empower_for(cost: Cost | Effect, even_if_empowered: bool = False) -> Ability:
    not_yet = Condition(lambda c: not statuses.fully_empowered(c.game, c.me), "it is not Empowered")
    ability = activated(cost, empower(ME), only_if=None if even_if_empowered else not_yet)
    return _keyword("Empower", ability, Rule.EMPOWER_ONLY_ONCE, detail=Node(" [{}]", Cost.of(cost)))


def _weaponmaster(ctx: Context, found: list[Obj]) -> list[Id]:
    game, gear, unit = ctx.game, found[0], ME.affected(ctx)[0]
    ability = next((a for a in game.traits(gear).face.abilities if a.keyword == "Equip"), None)
    if not isinstance(ability, Activated):
        game.say(f"{game.name(gear)} has no Equip cost to pay", Rule.WEAPONMASTER_NO_EQUIP_COST, about=[gear.id])
        return []
    choices: dict[Node, tuple[int, ...]] = {n: (unit.id,) for n in ability.walk() if isinstance(n, Slot)}
    bill = costs.as_if_activated(ctx, gear, ability, choices)
    price = bill.price.minus(Price(0, ((),))) if bill else Price()
    able = bill is not None and payment.can_afford(ctx, price)
    if (
        not ctx.may(Rule.WEAPONMASTER_ATTACHES, f"pay {price} to attach {game.name(gear)}", able=able, implied=True)
        or not bill
    ):
        game.say(
            f"The Equip cost of {game.name(gear)} is not paid, so it stays put",
            Rule.WEAPONMASTER_FAILS,
            about=[gear.id],
        )
        return []
    game.say(
        f"{game.name(ctx.controller)} pays {price}: the Equip cost, less 1 Power",
        Rule.WEAPONMASTER_ATTACHES,
        about=[gear.id],
    )
    payment.pay_price(ctx, price)
    for source, actions in bill.actions:
        payment.perform(source, actions)
    return [gear.id] * (game.is_live(unit.id) and movement.attach(ctx, gear, unit))


WEAPONMASTER = _keyword(
    "Weaponmaster",
    on_play(verb(_weaponmaster, target(EQUIPMENT & YOURS), "equip {} to this for 1 Power less"), may=True),
    Rule.WEAPONMASTER_ATTACHES,
)


def legion(*abilities: Abilities) -> tuple[Ability, ...]:
    return while_(LEGION, *abilities, keyword="Legion", rule=Rule.LEGION_COUNTS_FINALIZED)


def level(xp: int, *abilities: Abilities) -> tuple[Ability, ...]:
    return while_(YOU.xp >= xp, *abilities, keyword="Level", rule=Rule.LEVEL_ACTIVE)


def behind(keyword: str, step: Step) -> Step:
    """Gives a spell the dependent keyword, such as Legion, whose condition this instruction spells out."""
    step.implies = (keyword,)
    return step


def while_empowered(*abilities: Abilities) -> tuple[Ability, ...]:
    return while_(I_AM_EMPOWERED, *abilities, keyword="Empowered", rule=Rule.EMPOWERED_ACTIVE)


GRANTABLE: dict[str, Callable[[int], Ability]] = {
    **{each(1).keyword: each for each in (assault, shield, deflect, hunt, disarm)},
    **{
        ability.keyword: (lambda _, ability=ability: ability)
        for ability in (
            *(ACTION, REACTION, HIDDEN, GANKING, TANK, BACKLINE, AMBUSH, UNIQUE),
            *(ACCELERATE, TEMPORARY, VISION, DEPLOY, QUICK_DRAW, WEAPONMASTER),
        )
    },
}
"""The keywords that need nothing more than a number, by name."""

KEYWORDS = (*GRANTABLE, "Deathknell", "Repeat", "Flow", "Show Off", "Equip", "Empower", "Legion", "Level", "Empowered")
