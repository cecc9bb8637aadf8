"""Whether a refused step means no. It does only if it is refused for what was said, not for how gaps were filled."""

import re

from judge.asking.staging.steps import called
from judge.asking.story import THEY, Act, Misfit, Place, Story, Thing, Timing, Verb, other
from judge.engine.objects import Type
from judge.rulebook.keys import Rule
from judge.scenario.result import Outcome

_TIMING = {
    Rule.CLOSED_NEEDS_REACTION,
    Rule.SHOWDOWN_NEEDS_ACTION,
    Rule.RESOLVES_IMMEDIATELY,
    Rule.ONLY_TURN_PLAYER_ACTS,
}
_TIMING |= {Rule.STANDARD_MOVE_NOT_SHOWDOWN, Rule.STANDARD_MOVE_NOT_CLOSED}
_MOVING = {Rule.STANDARD_MOVE_EXHAUSTS, Rule.STANDARD_MOVE_DESTINATIONS, Rule.EXHAUST_COST_NEEDS_READY}
_HIDING = {Rule.HIDDEN_DEFINED, Rule.HIDE_NEEDS_HIDDEN, Rule.ONE_FACEDOWN_CARD, Rule.HIDDEN_GAINS_REACTION}
_SETTLED = re.compile(
    r"\b(an?|another|other|friendly|enemy|units?|gear|spell|ability|or|you control|at a battlefield|at (a|your) base"
    r"|with (Might|Energy cost|Power cost) at (most|least) \d+|in your trash|attacking|exhausted|Equipment|token"
    r"|facedown card|that targets|on the board|and not one|not|than|that|target)\b|[() ]"
)
"""What a card may ask of its target that a story either says, or has been tried every way."""


def fair(story: Story, act: Act, outcome: Outcome) -> bool | None:
    """False for a no. None if it is no answer."""
    keys, text, card = set(outcome.trace[-1].keys), outcome.trace[-1].text, act.things[0]
    placed = [each for each in act.aimed if isinstance(each, Thing) and each.place_said and story.involved(each)]
    placed += [each for each in act.aimed if isinstance(each, Thing) and each.type is Type.SPELL and each.named]
    targets = [each for each in dict.fromkeys((*act.targets, *placed)) if called(each.card) in text]
    if "any spell" in card.states or story.contrary and not card.named and Rule.TARGET_MEETS_RESTRICTIONS in keys:
        so = Rule.UNTARGETABLE_NOT_LEGAL in keys
    elif act.at_once and Rule.FOCUS_PLAY_OR_PASS in keys:
        so = True
    elif (
        Rule.ONLY_TURN_PLAYER_ACTS in keys
        and act.timing is Timing.LATER
        and act.speeds
        and story.march
        and not story.over
    ):
        so = False  # It may be meant for the showdown.
    elif Rule.STANDARD_MOVE_EXHAUSTS in keys and card.says("Accelerate") and _just_played(story, card):
        so = False  # It may have been accelerated.
    elif Rule.RESOLVES_IMMEDIATELY in keys and act.speeds and _may_have_a_play_effect(story, act):
        so = False  # Its condition may be met.
    elif act.verb is Verb.MOVE and timed(outcome) and any(each.speeds for each in act.things):
        so = False  # It may be meant to come in by Ambush.
    elif act.verb is Verb.MOVE and any(
        set(act.things) & set(each.aimed) and each.can("moved") and not each.to and not each.says(r"to (\w+ )?base")
        for each in story.acts
    ):
        so = False  # It may be meant to attack by way of that card.
    elif act.verb is Verb.MOVE and any(
        t.face and t.named and t.can("moved") and not story.act_of(t, Verb.PLAY, Verb.ACTIVATE) for t in story.things
    ):
        so = False  # It may be that card's move that is meant.
    elif Rule.STANDARD_MOVE_DESTINATIONS in keys and card.says("while [^.]*Ganking") and not card.states:
        so = False  # It has Ganking at some times.
    elif (
        timed(outcome) and not card.named and (act.verb is Verb.ACTIVATE or act.verb is Verb.PLAY and card.is_equipment)
    ):
        so = False  # Some abilities can be used then, and some Equipment played.
    elif "any speed" in card.states and keys & {Rule.CLOSED_NEEDS_REACTION, Rule.SHOWDOWN_NEEDS_ACTION}:
        so = False  # Some other spell that does the same is quicker.
    elif keys & {Rule.HIDDEN_SPELL_TARGETS, Rule.HIDDEN_PLAY_EFFECT_TARGETS}:
        so = any(each.place_said and each.place in (Place.AWAY, Place.BASE) for each in targets)
        so |= (
            card.place_said
            and card.place is Place.AWAY
            and bool(story.march and set(targets) & set(story.march.things))
        )
    elif Rule.ACT_ON_OWN_TURN in keys and act.verb is Verb.MOVE and not (card.owner_said or story.turn):
        raise Misfit
    elif Rule.ACT_ON_OWN_TURN in keys or Rule.ONLY_TURN_PLAYER_ACTS in keys and act.timing is not Timing.RESPONSE:
        # Whose turn it is has to be told, or to follow from a deed that only the turn player can do.
        so = (
            bool(story.turn)
            or act.timing in (Timing.RESPONSE, Timing.DURING)
            or bool(act.speeds)
            and any(
                "Reaction" not in each.speeds
                and not (each.implied or each.card and each.card.invented)
                and each.player == other(act.player)
                for each in story.acts
            )
        )
    elif Rule.HIDE_NEEDS_HIDDEN in keys and not (card.named or card.says("^Hidden") or "plain" in card.states):
        so = False  # Some other card has Hidden.
    elif Rule.ONE_FACEDOWN_CARD in keys and not _at_one_battlefield(story):
        so = False  # It may be hidden at the other.
    elif Rule.ACTIVATION_CONDITION in keys:
        so = card.place_said and "at a battlefield" in text
    elif timed(outcome) and act.verb is Verb.PLAY and not card.face and "plain" not in card.states and story.march:
        so = False  # Some units can be played then.
    elif timed(outcome):
        told = act.timing or story.turn or story.acts[0] is not act and not story.acts[0].implied or story.march
        so = bool(told) and not any(Rule.TRIGGER_WITHOUT_TARGETS in line.keys for line in outcome.trace)
    elif keys & {Rule.TARGET_MEETS_RESTRICTIONS, Rule.TARGET_RIGHT_ZONE}:
        if Rule.TARGET_RIGHT_ZONE in keys and any(
            each.type is Type.SPELL and not story.act_of(each) for each in targets
        ):
            return None  # An effect plays that spell, and it isn't on the chain yet.
        spent = [each for a in story.acts for each in a.aimed if each not in a.targets]
        if Rule.TARGET_RIGHT_ZONE in keys and any(not each.sized or each in spent for each in targets):
            raise Misfit
        if not targets and any(
            isinstance(each, Thing) and not (each.named or each.invented) and called(each) in text for each in act.aimed
        ):
            raise Misfit  # The unit that was chosen for it was put where it can't be.
        blind = (
            any(need.words.count("that targets") for need in act.slots)
            and any(
                each not in a.targets
                for a in story.acts
                if a is not act
                for each in a.aimed
                if isinstance(each, Thing) and each.type is not Type.SPELL
            )
            and any(None in {n.friendly for n in a.slots} for a in story.acts if a is not act)
        )
        so = (
            bool(targets)
            and not blind
            and (Rule.UNTARGETABLE_NOT_LEGAL in keys or all(_settled(act, each) for each in targets))
        )
    else:
        likely_mine = card.guessed and card.owner == THEY
        used = "exhausted" in card.states or card.born or story.act_of(card) is not act
        so = bool(
            Rule.PROHIBITION_BEATS_PERMISSION in keys
            or Rule.REPEAT_PAID_ONCE in keys
            or Rule.TARGETS_REQUIRED in keys and (act.untargeted or story.bare) and not likely_mine
            or keys & _MOVING and (act.verb is Verb.MOVE or used)
            or Rule.VALID_PLAY_LOCATIONS in keys and act.to and card.type is not Type.SPELL and story.holders
            or Rule.VALID_PLAY_LOCATIONS in keys and "facedown" in card.states
            or act.verb is Verb.EQUIP and ("equipped" in card.states or card.wearer)
            or "named only once" in text and len(set(act.targets)) < len(act.targets)
            or "can't pay the cost \"exhaust" in text and _all_exhausted(story, act.player)
            or Rule.LEGION_COUNTS_FINALIZED in keys and story.first_card
            or keys & _HIDING and story.act_of(card, Verb.HIDE) and not (story.march and story.march.implied)
        )  # fmt: skip
    return False if so else None


def timed(outcome: Outcome) -> bool:
    return bool(_TIMING.intersection(outcome.trace[-1].keys))


def _settled(act: Act, target: Thing) -> bool:
    card = act.things[0]
    slots = act.slots if card.face else []
    fitting = [need for need in slots if target.type in need.types]
    if (
        target.type is Type.SPELL
        and not target.named
        and target.cost is None
        and any("cost" in need.words for need in fitting)
    ):
        return False
    sided = fitting and all(need.friendly not in (None, target.card.owner == act.player) for need in fitting)
    if sided and not target.card.owner_said and target.type is Type.UNIT:
        return False
    if len(slots) > 1 and any(Type.BATTLEFIELD in need.types for need in slots):
        return False
    return (
        len(slots) == 1 and not fitting or bool(fitting) and not any(_SETTLED.sub("", need.words) for need in fitting)
    )


def _at_one_battlefield(story: Story) -> bool:
    placed = any(each.place_said or each.type is Type.BATTLEFIELD for each in story.things)
    return story.scene or placed or bool(story.asks("battlefield"))


def _all_exhausted(story: Story, player: str) -> bool:
    own = [unit for unit in story.units if unit.owner == player]
    return bool(own) and all("exhausted" in unit.states and not unit.invented for unit in own)


def _just_played(story: Story, unit: Thing) -> bool:
    played = story.act_of(unit, Verb.PLAY)
    return bool(played and not played.options and "unaccelerated" not in unit.states)


def _may_have_a_play_effect(story: Story, response: Act) -> bool:
    played = [act.things[0] for act in story.acts[: story.acts.index(response)][-1:] if act.verb is Verb.PLAY]
    return any(each.pattern.about_me for card in played for each in card.triggers("play"))
