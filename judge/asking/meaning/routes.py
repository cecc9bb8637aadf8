"""Where a deed's cards come from and go to."""

from judge.asking import needs
from judge.asking.grammar.nouns import is_thing
from judge.asking.grammar.syntax import Noun
from judge.asking.meaning.frames import Frame
from judge.asking.meaning.kinds import ABILITIES
from judge.asking.meaning.teller import Teller
from judge.asking.story import BATTLEFIELDS, ME, OFF_BOARD, THEY, Act, Place, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Type

_POINTING = (
    "it",
    "he",
    "that",
    "self",
    "they",
    "both",
    "my",
    "their",
    "one",
    "something",
    "someone",
    "other",
    "another",
    "everything",
    *ABILITIES,
)


def is_target(noun: Noun) -> bool:
    return all(map(is_target, noun.parts)) if noun.parts else is_thing(noun) or noun.head in _POINTING or bool(noun.of)


def places(t: Teller, f: Frame, act: Act) -> None:
    card = act.things[0]
    assert card.face or card.type is Type.UNIT
    slots = act.slots if card.face else []
    if f.mark("across"):
        across(t, act)
    if noun := f.phrase("from", t.is_place):
        where, origin = t.place(noun), noun
        own = where in OFF_BOARD and not (where is Place.TRASH and any(need.place is where for need in slots))
        own |= "facedown" in card.states and not act.targets
        if not own and not act.targets:
            if not card.face or not card.can("moved"):
                raise Unclear("it doesn't say what comes from there")
            act.targets.append(t.story.add(Thing(Type.UNIT)))
        if not own and t.zone_owner and any(each.owner not in ("", t.zone_owner) for each in act.targets):
            raise Unclear("it doesn't say what comes from there")
        for thing in [card] if own else act.targets:
            if where in OFF_BOARD:
                t.comes_from(thing, origin)
            thing.place, thing.place_said = where, True
    entering = act.verb is Verb.PLAY and card.type is not Type.SPELL
    if noun := f.phrase("to at on" if entering else "to", t.is_place):
        to(t, act, noun)
    elif noun := f.phrase("at on against", t.is_place):
        if "facedown" in card.states:
            card.place = t.place(noun)
        elif any(Type.BATTLEFIELD in need.types for need in slots) and t.place(noun) in (Place.HERE, Place.FIELD):
            pass
        elif act.targets:
            for thing in act.targets:
                t.put(thing, t.place(noun))
        else:
            raise Unclear("that card chooses no battlefield")
    if entering and card.type is Type.UNIT and (noun := f.phrase("beside", is_target)):
        friend = t.thing(noun, besides=card)
        if not friend.fights and not (t.story.march and t.story.involved(friend)):
            raise Unclear("it is unclear where that is")
        card.tie, act.to, act.timing = card.tie or (friend, True), Place.HERE, act.timing or Timing.DURING
    if entering and (noun := f.phrase("to" if card.type is Type.GEAR else "into", is_target)):
        if card.type is Type.GEAR and not card.is_equipment:
            raise Unclear("it is unclear what that has to do with it")
        if card.type is Type.GEAR:
            act.targets.append(t.thing(noun))
        else:
            # "Into Vex" is where she can see it.
            foe = t.thing(noun)
            foe.tie, foe.place = foe.tie or (card, False), foe.place or Place.FIELD
    elif (
        card.face and needs.has_destination(card.face, act.verb is Verb.PLAY) and (noun := f.phrase("into", is_target))
    ):
        into_units(t, act, noun)
    f.mark("back" * card.can("countered"))
    if not entering and (mark := f.mark("away", "back")) and not act.to and card.face:
        if needs.has_destination(card.face, act.verb is Verb.PLAY):
            if mark == "back" or not act.targets:
                raise Unclear("it is unclear where that goes")
            act.to = Place.BASE
        elif not card.says("base|recall|hand|banish|play"):
            raise Unclear("that card sends nothing there")
        _sent_away(t, act)
    f.mark("back")


def _sent_away(t: Teller, act: Act) -> None:
    """What is sent home was at a battlefield."""
    for thing in act.targets if not act.says("trash") else ():
        thing.place = thing.place or (None if t.story.act_of(thing) else Place.FIELD)


def into_units(t: Teller, act: Act, noun: Noun) -> None:
    for unit in t.things(noun):
        t.put(unit, Place.HERE)
        movers = act.targets or act.things
        unit.tie = unit.tie or ((movers[0], False) if movers else None)
    act.to, act.attack = Place.HERE, True


def across(t: Teller, act: Act) -> None:
    movers = act.things if act.verb is Verb.MOVE else act.targets
    if not movers:
        movers.append(t.story.add(Thing(Type.UNIT, owner=act.player * (act.verb is Verb.MOVE))))
    for mover in movers:
        if mover.place in (Place.BASE, Place.HERE) or t.story.act_of(mover) not in (None, act):
            raise Unclear("it speaks of two battlefields")
        mover.place, mover.place_said = Place.AWAY, True
    act.to = Place.HERE


def to(t: Teller, act: Act, noun: Noun) -> None:
    """Where a permanent enters, a unit moves, or a spell sends its target."""
    if noun.plural and noun.head == "battlefield":
        raise Unclear("it speaks of two battlefields")
    card, story = act.card, t.story
    for mover in act.things if act.verb is Verb.MOVE and noun.head == "here" else ():
        if mover.place is Place.FIELD and story.act_of(mover) is act:
            # What comes "in" from a battlefield comes from the other one.
            mover.place, t.place_spoken = Place.AWAY, None
    anchored = bool(t.place_spoken in BATTLEFIELDS or story.march not in (None, act) or story.holders)
    where = t.place(noun)
    movers = (
        act.targets
        if card and act.verb is not Verb.MOVE and (card.type is Type.SPELL or act.verb is Verb.ACTIVATE)
        else act.things
    )
    if card and card.face and movers is act.targets and not needs.has_destination(card.face, act.verb is Verb.PLAY):
        sends = {Place.BASE: "base|recall", Place.HAND: "hand"}.get(where, "token|play|move")
        if (
            not card.says(sends)
            or where in (*BATTLEFIELDS, Place.FIELD)
            and act.asked
            and not card.says("to a battlefield$")
        ):
            raise Unclear("that card sends nothing there")
        if where in (Place.BASE, Place.HAND):
            return _sent_away(t, act)
    if where in OFF_BOARD:
        raise Unclear("nothing goes there like that")
    whose = {"my": ME, "their": THEY}.get(noun.article) or (THEY if "enemy" in noun.traits else "")
    if (
        where is Place.BASE
        and whose
        and (act.asked or act.verb is Verb.PLAY and act.player == other(whose) and movers is act.things)
        and any(mover.owner != whose for mover in movers or [Thing(Type.UNIT, owner=act.player)])
    ):
        if not movers or any(mover.owner or not mover.named for mover in movers):
            raise Unclear("it may be asking about the other player's base")
        for mover in movers:
            mover.owner = whose
    if (
        where is Place.AWAY
        and act.verb is Verb.MOVE
        and story.march in (None, act)
        and (anchored or any(each.place is Place.FIELD for each in story.things))
        and len(story.acts) == 1
        and not act.asked
        and act.player == THEY
        and not any(each.place for each in movers)
    ):
        where = _look_across(t)
    if "same" in noun.traits and movers is act.targets:
        for mover in movers:
            mover.place = where if mover.place in (None, Place.FIELD) else mover.place
    if (
        where is Place.AWAY
        and not anchored
        and movers
        and not any(each.place for each in movers)
        and any(each.place is Place.FIELD for each in story.units)
    ):
        raise Unclear("it is unclear where that moves from")
    if where is Place.AWAY and not anchored:
        # The battlefield that it goes to is the one that matters.
        if story.holders:
            story.holders[Place.HERE] = story.holders.pop(Place.AWAY)
        t.place_spoken = Place.HERE
        if act.verb is Verb.PLAY and movers is act.things:
            raise Unclear("it speaks of two battlefields")
        if not any(story.act_of(each) not in (None, act) for each in movers):
            return across(t, act)
        where = Place.HERE
    if where is Place.AWAY:
        for mover in movers if act.verb is Verb.MOVE or movers is act.targets else ():
            mover.place = mover.place or (
                Place.HERE
                if story.act_of(mover, Verb.MOVE) in (None, act) and "other" in (*noun.traits, noun.article[2:])
                else None
            )
    act.to = Place.HERE if where is Place.FIELD else where
    t.place_spoken = act.to if act.to in BATTLEFIELDS else t.place_spoken
    return None


def _look_across(t: Teller) -> Place:
    """A story's first move is to its main battlefield, so all that was told of before is at the other."""
    story = t.story
    if Place.AWAY in story.holders or any(each.place is Place.AWAY for each in story.things):
        return Place.AWAY
    for thing in story.things:
        thing.place = Place.AWAY if thing.place in (Place.HERE, Place.FIELD) else thing.place
    if Place.HERE in story.holders:
        story.holders[Place.AWAY] = story.holders.pop(Place.HERE)
    return Place.HERE
