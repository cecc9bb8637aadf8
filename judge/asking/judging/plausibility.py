"""Stories that nobody would mean. Little happens in a misread story, so most of these guard against a no."""

from itertools import pairwise

from judge.asking import needs
from judge.asking.doings import OPPOSES
from judge.asking.judging import extras
from judge.asking.story import ME, THEY, Act, Misfit, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Type

_HOPED = ("stays", "controls", "wins combat")
_BOONS = ("gains", "buffed", "readied", "pumped")
_FATES = ("lies", "stays", "gone", "at", "goes", "dies", "bounced", "chosen", "affected", "damaged")
_UNAIDED = r"\b(automatically|without|by itself|on its own)\b"


def check(story: Story, value: bool | None) -> None:
    """Raises if this answer may come only of how the gaps were filled."""
    if value is False and story.claims and _bystander_reassigned(story):
        raise Unclear("it doesn't say whose that card is")
    if value and _out_of_turn_is_meant(story):
        raise Unclear("it doesn't say whose that is")
    if value and _set_off_unasked(story):
        raise Unclear("it doesn't tell of what sets that card off")
    if value and _may_be_a_cards_move(story):
        raise Unclear("it may be the card's move that is meant, and not a standard one")
    extras.check(story, value)
    absurd = (_harms_its_own, _helps_the_enemy, _saver_is_wasted, _opponent_answers_themselves)
    if any(each(story) for each in absurd) or value and _hinders_nobody(story):
        raise Misfit
    if _answers_by_removing_its_own(story):
        raise Unclear("it doesn't say whose that unit is")
    if _saved_from_the_unsaid(story):
        raise Unclear("it doesn't say what would kill it")
    if value is False:
        _check_a_no(story)
    unplayed = [each for each in story.cards if not story.involved(each)]
    if value is False or value and any(claim.name == "dies" and claim.wanted for claim in story.claims):
        _check_nothing_is_held_back(story, unplayed)
    elif value and story.claims and not story.possibility:
        # It may be meant as the answer to what the other player does.
        answers = [each for each in unplayed if any(act.player == other(each.owner) for act in story.acts)]
        _check_nothing_is_held_back(story, [each for each in answers if each.speeds])


def _check_a_no(story: Story) -> None:
    if _all_given_away(story) or _watches_its_own_side(story):
        raise Misfit
    if _turned_on_its_own(story) or _attacker_given_away(story):
        raise Unclear("it doesn't say whose that card is")
    if any(act.or_own and _may_help_its_own(story, act) for act in story.acts):
        raise Unclear('"it" may be either unit')
    if _legend_kept(story):
        raise Unclear("it doesn't say whose that Legend is")
    if _opponent_left_out(story):
        raise Unclear("it doesn't say which player does that")
    if _no_means_tried(story):
        raise Unclear("it may be possible with some other card")
    if _never_holds(story):
        raise Unclear("it doesn't say that the battlefield is held")
    extras.check_a_no(story)


def _check_nothing_is_held_back(story: Story, unplayed: list[Thing]) -> None:
    """Whoever names a card in hand or facedown, and tells no more of it, may mean it to be played."""
    in_hand = any(each.place is Place.HAND and each.type is Type.SPELL for each in unplayed)
    if in_hand and not any(each.says("hand|discard") and not each.can("bounced") for each in story.things):
        raise Unclear("it doesn't say that the card in hand is played")
    of_its_fate = {claim.subject for claim in story.claims if claim.name in _FATES}
    facedown = any("facedown" in each.states and each not in of_its_fate for each in unplayed)
    if facedown and story.claims and not story.says("facedown") and not story.asks(_UNAIDED):
        raise Unclear("it doesn't say that the facedown card is played")


def _no_means_tried(story: Story) -> bool:
    """ "Can it survive?" and "can it be moved?" name no way to do it, and the run tried none but the plainest."""
    movers = [each for act in story.acts if act.asked and act.verb is Verb.MOVE for each in act.things]
    if movers and (story.asks(r"\bbe moved\b") or movers[0].indefinite and story.asks(r"\bleave\b")):
        return True
    if story.possibility and not story.cards and any(claim.name == "enters" for claim in story.claims):
        return True
    escapes = any(c.name in ("dies", "harmed") and not c.wanted or c.name in _HOPED and c.wanted for c in story.claims)
    helpless = all(act.player != ME and not act.asked for act in story.acts)
    bare = not any(each.named and each.owner != THEY for each in story.things)
    return story.possibility and escapes and helpless and bare


def _may_be_a_cards_move(story: Story) -> bool:
    """That the unit can walk there says nothing of the trigger that the story leads up to."""
    walks = any(act.asked and act.verb is Verb.MOVE for act in story.acts) and len(story.acts) > 1
    movers = [each for each in story.able("moved") if each.triggers() and each.says(r"\bmove target")]
    return walks and any(not story.act_of(each, Verb.MOVE) for each in movers)


def _set_off_unasked(story: Story) -> bool:
    """The yes comes of a deed that was filled in, and is about nothing that the told deeds touch."""
    told = [each for act in story.acts if not act.implied for each in (*act.things, *act.targets)]
    return any(each.prompted for each in story.things) and not any(claim.subject in told for claim in story.claims)


def _saved_from_the_unsaid(story: Story) -> bool:
    """More Might or a prevention helps against damage, but the example that threatens the unit kills outright."""
    threats = [act for act in story.acts if act.card and act.card.invented and act.says(r"\bkill target")]
    helps = [act for act in story.acts if act.timing is not Timing.LATER and act.says(r"\+\d+ Might|prevent")]
    asked = [claim.subject for claim in story.claims if claim.name in ("dies", "stays", "harmed")]
    return any(unit in asked and unit in act.aimed for threat in threats for unit in threat.targets for act in helps)


def _out_of_turn_is_meant(story: Story) -> bool:
    """ "Can a unit move on the opponent's turn?" was tried with a unit of that very opponent."""
    theirs = [act.things[0] for act in story.acts if act.asked and act.things and act.player == THEY]
    return story.general and story.turn == THEY and any(each.indefinite and not each.owner_said for each in theirs)


def _bystander_reassigned(story: Story) -> bool:
    return any(each.reassigned and each.named and not story.act_of(each) for each in story.things)


def _all_given_away(story: Story) -> bool:
    """The asker asks what they get, and every card that could give it was taken to be the opponent's."""
    gains = [claim.name for claim in story.claims if claim.player == ME and claim.wanted]
    givers = [each for each in story.cards if each.triggers() or any(map(each.can, gains))]
    return bool(gains and givers) and all(each.owner == THEY and not _plainly_theirs(story, each) for each in givers)


def _may_help_its_own(story: Story, act: Act) -> bool:
    """Players bounce their own units to save them, and kill them to draw."""
    draws = any(claim.name == "draws" and claim.player in ("", act.player) for claim in story.claims)
    return act.asked and act.can("bounced") or draws and act.says("controller draw")


def _is_the_opponents_gain(story: Story) -> bool:
    return story.doer == THEY or any(claim.player == THEY for claim in story.claims)


def _legend_kept(story: Story) -> bool:
    """It asks about the opponent's side, and a Legend that nobody is said to own was taken to be the asker's."""
    legends = [each for each in story.cards if each.type is Type.LEGEND and each.owner == ME and not each.owner_said]
    theirs = any(c.subject and c.subject.owner == THEY and c.name in _BOONS for c in story.claims)
    if _is_the_opponents_gain(story) or theirs:
        return bool(legends)
    return story.aloof and bool(story.claims) and any(not each.says(OPPOSES) for each in legends)


def _opponent_left_out(story: Story) -> bool:
    """It speaks only of the opponent, and every deed that nobody is said to do was given to the asker."""
    gets = _is_the_opponents_gain(story)
    has_a_part = any(act.player == THEY for act in story.acts) or gets and story.says(OPPOSES)
    has_a_part |= any(each.owner == THEY and not each.invented for each in story.things)
    return story.aloof and bool(story.claims and (gets or story.sides[THEY])) and not has_a_part


def _plainly_theirs(story: Story, card: Thing) -> bool:
    attacked = bool(story.march and story.march.player == ME and card.type is Type.UNIT)
    aimed_at = any(act.player == ME and card in act.targets for act in story.acts)
    aims = any(card is act.card and each.owner == ME and each.owner_said for act in story.acts for each in act.targets)
    return card.owner_said or card.says(OPPOSES + "(?! gain)") or attacked or aimed_at or aims


def _turned_on_its_own(story: Story) -> bool:
    """A card that harms only enemies is asked about with a unit, and was taken to be on that unit's side."""
    pairs = [(claim.agent.card, claim.subject) for claim in story.claims if claim.agent and claim.subject]
    return any(
        card.says("each enemy") and card.owner == unit.owner and not card.owner_said and "own" not in unit.states
        for card, unit in pairs
        if card.type is Type.SPELL and not card.says("friendly")
    )


def _watches_its_own_side(story: Story) -> bool:
    """The same, of a card that is only there."""
    pairs = [(claim.agent.card, claim.subject) for claim in story.claims if claim.agent and claim.subject]
    return any(
        card.owner == unit.owner and not (card.owner_said or card.type is Type.SPELL) and "own" not in unit.states
        for card, unit in pairs
        if card is not unit and unit.type is Type.UNIT and card.says("enemy") and not card.says("friendly")
    )


def _attacker_given_away(story: Story) -> bool:
    """The asker asks whether they conquer, and the named unit that attacks was taken to be the opponent's."""
    scoring = any(claim.name in ("conquers", "scores") and claim.player == ME for claim in story.claims)
    attackers = story.march.things if story.march else []
    return scoring and any(each.named and each.owner == THEY and not each.owner_said for each in attackers)


def _hinders_nobody(story: Story) -> bool:
    """The asker wonders what they can still do, and the card that hinders opponents was taken to be theirs."""
    if not story.still:
        return False
    players = {claim.player for claim in story.claims} | {act.player for act in story.acts if act.asked}
    players |= {claim.subject.owner for claim in story.claims if claim.name == "costs" and claim.subject}
    idle = [each for each in story.cards if not (each.owner_said or story.act_of(each, Verb.PLAY, Verb.MOVE))]
    hindrance = "can't be [^.]*opponent|opponent[^.]* costs more"
    return any(each.owner in players and each.says(hindrance) for each in idle)


def _own_victims(story: Story) -> list[tuple[Act, Thing]]:
    """The units that their own player aims a harmful card at, though it could be aimed at an enemy."""
    harmful = [act for act in story.acts if act.uses and act.card and act.card.face and needs.hostile(act.card.face)]
    return [
        (act, unit)
        for act in harmful
        for unit in act.targets
        if unit.type is Type.UNIT and unit.owner == act.player and "own" not in unit.states
        if not any(need.friendly for need in act.slots)
    ]


def _saver_is_wasted(story: Story) -> bool:
    """A player is said to have a card that saves units, and the one unit was taken to be the other's."""
    units = [each for each in story.units if not each.invented]
    savers = {each.owner for each in story.cards if each.saves and each.type is Type.GEAR and each.owner_said}
    asked = any(claim.subject in units for claim in story.claims)
    return asked and len(units) == len(savers) == 1 and not units[0].owner_said and units[0].owner not in savers


def _helps_the_enemy(story: Story) -> bool:
    """A spell that only does good, with no player named, was taken to be cast on the other player's unit."""
    kind = [
        act for act in story.acts if act.says(r"\+\d+ Might|prevent") and not act.says(r"-\d+ Might|\b(deal|kill) ")
    ]
    return any(
        act.things[0].guessed and unit.owner_said and unit.owner != act.player for act in kind for unit in act.targets
    )


def _harms_its_own(story: Story) -> bool:
    return any(
        act.things[0].invented and (unit.reassigned or not unit.owner_said and not act.can("bounced"))
        for act, unit in _own_victims(story)
    )


def _answers_by_removing_its_own(story: Story) -> bool:
    return any(
        act.timing is Timing.RESPONSE
        and story.sided
        and not unit.owner_said
        and story.acts[story.acts.index(act) - 1].card is unit
        for act, unit in _own_victims(story)
    )


def _opponent_answers_themselves(story: Story) -> bool:
    return any(
        first.player == second.player == THEY
        and second.timing is Timing.RESPONSE
        and not (first.things[0].owner_said and second.things[0].owner_said)
        for first, second in pairwise(
            act for act in story.acts if act.uses and (act.things[0].named or act.can("countered"))
        )
    )


def _never_holds(story: Story) -> bool:
    """A card that waits for a hold is asked about, in a story with no scoring at all."""
    if story.march or any(
        act.verb in (Verb.HOLD, Verb.BEGIN, Verb.END_TURN) or act.to and act.aimed for act in story.acts
    ):
        return False
    asked = story.asked_about
    gains = any(claim.name in ("scores", "draws", "triggers", "works") for claim in story.claims)
    return gains and any(each.triggers("hold") for each in asked)
