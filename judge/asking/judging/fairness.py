"""Checks that a yes or no would be about what was asked, and not about how a gap was filled."""

from collections.abc import Callable, Sequence
from typing import NoReturn

from judge.asking import needs
from judge.asking.judging.look import Look
from judge.asking.story import Claim, Misfit, Thing, Unclear, Verb
from judge.engine.events import Event, Kind
from judge.engine.objects import NOBODY, Type
from judge.engine.state import Phase
from judge.rulebook.keys import Rule

Found = bool | Sequence[Event]
"""For something that happens, each time that it did."""
Test = Callable[[Look, Claim], Found]
_HAPPENINGS = {"triggers", "works", "keyword counts", "gains", "dies", "damaged", "draws", "channels", "moved"}
"""Claims about something that happens, whose tests may not say when it did."""


def had_its_chance(look: Look, card: Thing) -> None:
    """That a card didn't stop something means little if it only sat there."""
    aimed = any(card in act.aimed or card.wearer in act.aimed for act in look.story.acts)
    if not card.face or not (look.story.act_of(card) or aimed or card.saves and needs.standing(card.face)):
        raise Unclear("it is unclear whether that card had its chance")


def first_is_told(look: Look, lines: Sequence[int]) -> None:
    """In "do I get another?", once may be the second time: the first may lie before the story starts."""
    story = look.story
    doubled = story.says("more time|2 x|repeats")
    doubled |= any("Repeat" in act.options for act in story.acts) or any(
        g.name in ("recalled", "goes", "deaths") for g in story.givens
    )
    if len(lines) == 1 and lines[0] >= look.last_deed and not doubled:
        raise Unclear("it is unclear what happened the first time")


def often(count: int, claim: Claim) -> bool:
    if not claim.times:
        return count > 0
    if not count:
        raise Misfit
    return count >= claim.times


def gone(thing: Thing | None) -> NoReturn:
    """With its Might unsaid, the asker must mean a unit that is still there."""
    raise Misfit if thing and not thing.sized else Unclear("it has left the board")


def floored(claim: Claim) -> None:
    """With its Might unsaid, the asker doesn't mean a unit that has none to lose."""
    if (
        claim.subject
        and not claim.subject.sized
        and claim.subject.might == 1
        and claim.agent
        and claim.agent.says("not below")
    ):
        raise Misfit


def idle(look: Look, claim: Claim) -> list[Event]:
    """No events, which is a no. That is worth nothing if the card asked about never had its chance."""
    agent = claim.agent
    act = look.story.act_of(agent.card) if agent else None
    if (
        act
        and claim.subject
        and claim.subject not in act.aimed
        and "spared" not in claim.subject.states
        and not (act.card and act.card.sweeps)
    ):
        filled = any(isinstance(each, Thing) and each not in act.targets for each in act.aimed)
        if filled and claim.name not in ("triggers", "works"):
            raise Unclear("it could have been aimed at that")
    if agent and agent.card.face and not look.effects(agent) and not look.thwarted and not look.countered(agent):
        if (
            claim.word == "counts"
            or agent.source
            and any(agent.card in each.targets and not each.things[0].named for each in look.story.acts)
        ):
            raise Misfit
        if (
            not look.lines(Rule.TRIGGER_IF_CLAUSE, agent)
            and not look.events(Kind.FINALIZE, agent=agent)
            and not look.story.involved(agent.card)
        ):
            untold = not look.story.acts or look.story.general and all(act.implied for act in look.story.acts)
            if untold or not agent.card.triggers():
                raise Unclear("it is unclear whether that card had its chance")
    return []


def misaimed(look: Look, claim: Claim) -> None:
    """A no means nothing if the card that could have done it was aimed at a unit that nobody spoke of."""
    story = look.story
    extras = {look.serial(each) for each in story.units if each.invented and not each.born}
    for card in (each for each in story.able(claim.effect) if not each.born):
        chosen = {event.subject.serial for event in look.events(Kind.CHOOSE, agent=card)}
        filled = card.guessed or any(
            isinstance(each, Thing) and each.invented for act in story.acts if act.card is card for each in act.aimed
        )
        if (
            filled
            and chosen
            and chosen <= extras
            and claim.subject
            and claim.subject.type is Type.UNIT
            and claim.subject is not card
            and "spared" not in claim.subject.states
            and not card.sweeps
            and not (claim.agent and claim.agent.card is not card)
        ):
            raise Unclear("it could have been aimed at that")


def left_out(look: Look, claim: Claim) -> None:
    """A unit that is only asked about, and has no part in what happens, may be another name for one that has."""
    story, unit = look.story, claim.subject
    stand_in = any(each.invented and story.act_of(each, Verb.PLAY) for each in story.units)
    if stand_in and unit and unit.type is Type.UNIT and not story.involved(unit) and not unit.triggers():
        raise Unclear("it doesn't say which unit is played")
    if (
        not unit
        or unit.type is not Type.UNIT
        or unit.named
        or unit.place_said
        or unit.born
        or claim.agent
        or story.involved(unit)
    ):
        return
    others = any(
        each is not unit and not each.invented and (each.owner == unit.owner or unit.guessed) and story.involved(each)
        for each in story.units
    )
    if others and not {"own", "other"} & unit.states and not look.events(None, unit):
        raise Misfit


def out_of_reach(look: Look, claim: Claim) -> None:
    """That a card does nothing to a unit may come only of where the unit was put, which nobody said."""
    story, unit = look.story, claim.subject
    if not unit or unit.type is not Type.UNIT or unit.named or not story.unplaced(unit):
        return
    cards = story.able(claim.effect)
    local = [each for each in cards if each.says(r"\bhere\b|battlefield|location") and each.place is not unit.place]
    local = [each for each in local if not _never_set_off(look, each)]
    if local and not look.events(None, unit) and not look.thwarted and not any(each.place_said for each in local):
        raise Unclear("it doesn't say where that unit is")


def _occasions(look: Look, claim: Claim, found: Found) -> Sequence[Event]:
    """Each time that it happens or, where a test doesn't say, that what may be behind it goes on the chain."""
    if not isinstance(found, bool):
        return found
    watchers = [each for each in look.story.things if each.named and each.triggers()]
    cards = [claim.agent] if claim.agent else look.story.able(claim.effect) or watchers
    return [event for card in cards if card.card.face for event in look.events(Kind.FINALIZE, agent=card)]


def by_the_other_player(look: Look, claim: Claim, found: Found) -> None:
    """That it happens is no yes to "do I ...?" if it is the opponent's doing."""
    story = look.story
    if not story.doer or claim.player or not claim.wanted:
        return
    players = {event.player for event in _occasions(look, claim, found)} - {NOBODY}
    if players and look.seat(story.doer) not in players:
        raise Unclear("that happens, but it is the other player's doing")


def too_soon(look: Look, claim: Claim, found: Found) -> None:
    """That it happens is no yes to "does it happen later?" if it happens at once."""
    story = look.story
    standing = isinstance(found, bool) and claim.name not in _HAPPENINGS and not story.possibility
    if not story.late or not claim.wanted or standing:
        return
    events = [] if isinstance(found, bool) else found
    if story.late == "combat":
        late = any(not look.early(each) for each in events)
    elif story.late == "turn":
        late = story.when == "later turn" and not story.possibility or any(e.phase != Phase.MAIN for e in events)
        late |= all(act.verb is Verb.END_TURN for act in story.acts)
    else:
        events = _occasions(look, claim, found)
        late = len(story.acts) > 1 and bool(events) and all(each.line >= look.last_deed for each in events)
    if not late:
        raise Unclear("that happens, but it may be sooner than you say")


def _never_set_off(look: Look, card: Thing) -> bool:
    """It had its part in the story, and its trigger, which watches nothing else, did not go off."""
    own = bool(card.triggers()) and all(each.pattern.about_me for each in card.triggers())
    fired = any(Type.ABILITY in e.subject.face.types for e in look.events(Kind.FINALIZE, agent=card))
    return own and not fired and card.type is Type.UNIT and bool(look.story.act_of(card) or card.fights)
