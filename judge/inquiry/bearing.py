"""The rules that bear on a scenario, for a judge who may explain rules but not foretell a play.

They are chosen from what the players can already see: the cards, the position and the steps. The run is never
consulted, because even the list of rules that it cited would tell how it ends.
"""

import re
from collections.abc import Iterator

from judge import rulebook
from judge.engine import abilities as shapes
from judge.engine.objects import Face, Type, Zone
from judge.engine.targeting import Slot
from judge.rulebook.keys import Rule
from judge.rulebook.numbering import in_order
from judge.scenario import sides
from judge.scenario.model import Position, Scenario, Step, Verb

_TIMING = (Rule.DEFAULT_TIMING, Rule.SHOWDOWN_NEEDS_ACTION, Rule.CLOSED_NEEDS_REACTION)
_TARGETING = (
    *(Rule.CHOOSE_OBJECTS_NOW, Rule.TARGETS_REQUIRED, Rule.ILLEGAL_TARGET_DEFINED, Rule.ILLEGAL_TARGET_UNTOUCHED),
    Rule.LINKED_INSTRUCTION_IGNORED,
)
_SCORING = (Rule.CONQUER_DEFINED, Rule.HOLD_DEFINED, Rule.SCORE_ONCE_PER_TURN)
_SHOWDOWN = (Rule.ARRIVAL_CONTESTS, Rule.CONTESTER_GAINS_FOCUS, Rule.ALL_PASSED_SHOWDOWN_ENDS, *_SCORING)
_COMBAT = (
    *(Rule.ESTABLISH_ROLES, Rule.COMBAT_TRIGGER_ORDER, Rule.ASSIGN_COMBAT_DAMAGE, Rule.LETHAL_BEFORE_NEXT),
    *(Rule.LETHAL_DAMAGE_DEFINED, Rule.COMBAT_HEALS_UNITS, Rule.ATTACKERS_RECALLED, Rule.COMBAT_ESTABLISHES_CONTROL),
)
_TURN_START = (Rule.AWAKEN_READIES, Rule.TURN_PLAYER_HOLDS, Rule.CHANNEL_TWO, Rule.DRAW_FOR_TURN, *_SCORING)
_BY_VERB = {
    Verb.PLAY: (Rule.CARD_TO_CHAIN, Rule.PAY_ENERGY_AND_POWER, *_TIMING),
    Verb.ACTIVATE: (Rule.ACTIVATED_USES_CHAIN, Rule.ACTIVATION_TIMING, *_TIMING),
    Verb.MOVE: (Rule.STANDARD_MOVE, Rule.STANDARD_MOVE_EXHAUSTS, Rule.STANDARD_MOVE_DESTINATIONS, *_SHOWDOWN),
    Verb.HIDE: (Rule.HIDDEN_DEFINED, Rule.ONE_FACEDOWN_CARD, Rule.HIDDEN_GAINS_REACTION),
    Verb.PASS: (Rule.ALL_PASSED_RESOLVE, Rule.ALL_PASSED_SHOWDOWN_ENDS),
    Verb.END_TURN: (Rule.ENDING_HEALS_UNITS, Rule.THIS_TURN_EXPIRES, *_TURN_START),
    Verb.CONCEDE: (Rule.CONCEDE_ANY_TIME, Rule.CONCEDER_REMOVED),
}
_BY_SHAPE: dict[type, tuple[Rule, ...]] = {
    Slot: _TARGETING,
    shapes.Triggered: (Rule.TRIGGER_GOES_ON_CHAIN, Rule.ORDER_OWN_TRIGGERS, Rule.NEWEST_ITEM_RESOLVES),
    shapes.Replacement: (Rule.REPLACEMENT_SUBSTITUTES, Rule.REPLACEMENT_ORDER),
    shapes.Prohibition: (Rule.PROHIBITION_BEATS_PERMISSION,),
    shapes.CostChange: (Rule.APPLY_COST_INCREASES, Rule.APPLY_DISCOUNTS),
    shapes.AdditionalCost: (Rule.PAY_OTHER_COSTS,),
    shapes.Instructions: (Rule.NEWEST_ITEM_RESOLVES,),
}
_BY_WORD = {
    "deal": (Rule.DEAL_MARKS_DAMAGE, Rule.LETHAL_DAMAGE_DEFINED, Rule.CLEANUP_LETHAL_DAMAGE),
    "kill": (Rule.ACTIVE_KILL,),
    "counter": (Rule.COUNTERED_DOES_NOTHING, Rule.COUNTER_NO_REFUND),
    "stun": (Rule.STUN_DEFINED, Rule.STUNNED_DEALS_NOTHING),
    "move": (Rule.MOVE_ACTION,),
    "recall": (Rule.RECALL_DEFINED,),
    "return": (Rule.NEW_OBJECT,),
    "banish": (Rule.BANISH_DEFINED, Rule.NEW_OBJECT),
    "buff": (Rule.BUFF_DEFINED, Rule.ALREADY_BUFFED),
    "draw": (Rule.DRAW_DEFINED,),
    "discard": (Rule.DISCARD_DEFINED,),
    "prevent": (Rule.PREVENT_DEFINED,),
    "copy": (Rule.COPY_REPLACES_TRAITS,),
    "might": (Rule.ARITHMETIC_LISTED,),
}


def rules_for(scenario: Scenario) -> list[tuple[str, str]]:
    """Number and wording of each rule, in the rulebook's order."""
    notes = {rulebook.number(key): rulebook.wording(key) for key in _bearing(scenario)}
    return in_order(notes.items())


def _bearing(scenario: Scenario) -> Iterator[Rule]:
    if scenario.position:
        yield from _of_position(scenario.position, scenario.steps)
    for step in scenario.steps:
        yield from _BY_VERB.get(step.verb, ())
        if step.responds:
            yield from (Rule.RESPOND_ON_CHAIN, Rule.NEWEST_ITEM_RESOLVES)
        if step.verb is Verb.PLAY and (face := step.objects[0].face) and Type.SPELL not in face.types:
            yield from (Rule.VALID_PLAY_LOCATIONS, Rule.RESOLVES_IMMEDIATELY)
    for face in scenario.cards:
        yield from _of_card(face)


def _of_position(position: Position, steps: tuple[Step, ...]) -> Iterator[Rule]:
    occupied = any(things for side in position.sides for things in side.at.values())
    if position.attacker or (occupied and any(step.verb is Verb.MOVE for step in steps)):
        yield from _SHOWDOWN + _COMBAT
    if position.phase != "main":
        yield from _TURN_START
    for side in position.sides:
        if side.hidden:
            yield from (Rule.HIDDEN_GAINS_REACTION, Rule.HIDDEN_SPELL_TARGETS, Rule.FACEDOWN_LOST_WITH_CONTROL)
        if side.numbers.get("points"):
            yield from (Rule.FINAL_POINT_OR_DRAW, Rule.WIN_NEEDS_LEAD)
        if side.numbers.get("deck_size", 99) <= len(side.zones[Zone.DECK]) + 3:
            yield from (Rule.BURN_OUT_DEFINED, Rule.BURN_OUT_GIVES_POINT)
    for thing in sides.everything(position):
        yield from (keyword.rule for keyword in thing.keywords if keyword.rule)
        yield from _BY_WORD["stun"] * thing.stunned + (Rule.BUFF_GIVES_MIGHT,) * bool(thing.buffs)
        yield from (Rule.ATTACHED_MIGHT_BONUS, Rule.ATTACHED_RULES_TEXT_INACTIVE) * bool(thing.equipment)


def _of_card(face: Face) -> Iterator[Rule]:
    for ability in (*face.abilities, *face.effect_text):
        for node in (ability, *ability.walk(deep=True)):
            if isinstance(node, shapes.Ability) and node.rule:
                yield node.rule
            if isinstance(node, shapes.Triggered) and node.condition is not None:
                yield Rule.TRIGGER_IF_CLAUSE
            yield from (rule for shape, rules in _BY_SHAPE.items() if isinstance(node, shape) for rule in rules)
        for word in re.findall(r"[a-z]+", ability.words().lower()):
            yield from _BY_WORD.get(word, ())
