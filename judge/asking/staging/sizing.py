"""Filling in a story: the Might and damage that it leaves unsaid."""

import re

from judge.asking import cues, needs
from judge.asking.picks import Need, Picks
from judge.asking.story import THEY, Misfit, Place, Story, Thing, Timing
from judge.engine.mights import MIGHTY
from judge.engine.objects import Type

_MIGHTS = ((2, 2), (9, 9), (1, 12), (12, 1))
"""For the asker's units of unsaid Might and for the opponent's: even and small, even and large, and each far ahead."""


def complete(story: Story, picks: Picks) -> None:
    _mights(story, picks)
    _states(story, picks)
    _wounds(story, picks)


def _mights(story: Story, picks: Picks) -> None:
    blank = [thing for thing in story.units if not thing.face and thing.might is None]
    shrunk = story.says(r"-\d+ Might") and not story.says(r"\bdeal ") and not story.over
    for unit in (claim.subject for claim in story.claims if shrunk and claim.name == "dies" and claim.subject in blank):
        # Losing Might kills only a unit that has damage.
        if unit and not unit.damage and "undamaged" not in unit.states and picks.either():
            unit.states.add("damaged")
    if blank:
        sizes: tuple[tuple[int, int], ...] = (
            _MIGHTS if len({thing.owner for thing in blank}) > 1 or story.showdown else ((2, 2), (1, 1), (12, 12))
        )
        sensitive = story.says("Might|deal|damage|cost")
        if not (story.showdown or sensitive or any(claim.name in ("might", "state") for claim in story.claims)):
            sizes = sizes[:1]
        named = [each.face.might for each in story.units if each.named and each.face and each.face.might]
        # Whether a pump saves a unit turns on whether what it faces is about its own size.
        saved = [claim.subject for claim in story.claims if claim.despite and claim.subject]
        sizes += tuple((size, size) for each in saved if (size := each.might or each.face and each.face.might))
        if story.says("Mighty|below 5 Might"):
            sizes += ((4, 4),)
        if story.showdown and story.says("excess"):
            sizes += ((3, 2),)
        if story.showdown and named and story.says("excess"):
            sizes += ((named[0] - 1, named[0] - 1),)
        if story.showdown and named and any(given.name == "dies" and given.wanted for given in story.givens):
            sizes += ((named[0], named[0]),)
        # Once both have passed it is only a matter of timing, so the asker's unit may as well come through.
        sizes = ((12, 1),) if story.closed else sizes
        scenery = all(
            thing.invented
            or not thing.states & {"damaged", "buffed", "stunned", "equipped"}
            and not thing.damage
            and not any(t.wearer is thing for t in story.things)
            and not any(thing in a.aimed and not a.asked for a in story.acts)
            for thing in blank
        )
        scenery &= (
            sum(thing.named for thing in story.things) > 1
            or all(thing.place_said or "own" in thing.states or thing.invented for thing in blank)
            or any(act.timing is Timing.RESPONSE for act in story.acts)
        )
        mights = picks.one(
            sizes,
            Need.HOPE
            if scenery and story.possibility and (not story.claims or all(t.invented for t in blank))
            else Need.AGREE,
        )
        for thing in blank:
            might = (
                12
                if "big" in thing.states
                else 1
                if {"small", "smaller"} & thing.states
                else mights[thing.owner == THEY]
            )
            thing.might = max(
                might, MIGHTY * ("mighty" in thing.states), thing.damage + 1 + ("damaged" in thing.states)
            )
            thing.sized = False


def _states(story: Story, picks: Picks) -> None:
    """What it takes for a unit to be damaged, equipped or alone."""
    for thing in list(story.things):
        if "damaged" in thing.states and not thing.damage:
            might = thing.might or (thing.face.might if thing.face else 0) or 0
            thing.damage = picks.one(sorted({1, max(1, might - 1)}))
        if (
            "equipped" in thing.states
            and thing.type is Type.UNIT
            and not any(each.wearer is thing for each in story.things)
        ):
            story.add(Thing(Type.GEAR, needs.examples("equipment")[0], invented=True, owner=thing.owner, wearer=thing))
        elif "equipped" in thing.states and thing.type is Type.GEAR and not thing.wearer:
            thing.wearer = story.add(Thing(Type.UNIT, invented=True, owner=thing.owner, might=2, place=Place.BASE))
        if "lone" in thing.states and "present" in thing.states and len(story.units) > 1:
            raise Misfit
        if "lone" in thing.states and any(_together(story, thing, each) for each in story.units):
            raise Misfit


def _wounds(story: Story, picks: Picks) -> None:
    """A named unit that a spell is told to kill may have been hurt already."""
    doomed = [given for given in story.givens if given.name in ("threatened", "dies") and given.wanted]
    for unit in (given.subject for given in doomed if given.subject and not (given.name == "dies" and story.march)):
        aimed = [act.things[0].face for act in story.acts if unit in act.targets and act.things[0].named]
        dealt = re.search(r"\bdeal (\d+) to target", cues.text(aimed[0])) if len(aimed) == 1 and aimed[0] else None
        might = unit.face.might if unit.named and unit.face and "undamaged" not in unit.states else None
        if dealt and might and might > int(dealt[1]) + unit.damage and picks.either(Need.FIT):
            unit.damage = might - int(dealt[1])


def _together(story: Story, one: Thing, another: Thing) -> bool:
    march = story.march
    if one is another or one.owner != another.owner or "facedown" in another.states:
        return False
    if "sole" in one.states and another.invented:
        return True
    return another in march.things if march and one in march.things else one.place is another.place
