"""Senses of the verbs for moving in which nothing makes a move: "it comes back", "it goes to 5"."""

from judge.asking import needs
from judge.asking.doings import PLAYS_A_CARD
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import effects
from judge.asking.meaning.causes import state
from judge.asking.meaning.effects import effect
from judge.asking.meaning.frames import Frame, sense, take_as
from judge.asking.meaning.kinds import CARD
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import Claim, Thing, Unclear, Verb
from judge.engine.objects import Type


@sense("leave")
def _leaves_a_token(t: Teller, f: Frame) -> bool:
    return bool(f.objects) and t.is_token(f.objects[0]) and take_as(t, f, "make")


@sense("come", "go")
def _may_come_back_somewhere(t: Teller, f: Frame) -> bool:
    if "back" not in f.marks or f.objects or not effects.comes_back(t, f, f.subject):
        return False
    f.doer()
    return True


@sense("come")
def _comes_back_from_banishment(t: Teller, f: Frame) -> bool:
    blinks = [act for act in t.story.acts if act.says(r"banish target friendly.*\bplay ")]
    if t.mood is Mood.TOLD and t.is_unit(f.subject) and len(blinks) == 1 and f.mark("back"):
        t.reach(blinks[0].things[0], t.thing(f.needed_doer()), blinks[0])
        return True
    if any(prep in ("on", "at") for prep, _ in f.phrases):
        raise Unclear("it enters, rather than moves")
    return False


@sense("jump", "come")
def _follows_by_its_trigger(t: Teller, f: Frame) -> bool:
    mover = _unit_that_goes(t, f, Mood.CAN)
    if not mover or not mover.says("when [^.]*: move this") or not t.story.acts:
        return False
    f.doer()
    f.phrase("to", lambda noun: noun.head == "here")
    if start := f.phrase("from", t.is_place):
        t.comes_from(mover, start)
    t.story.claims.append(Claim("moved", mover, Thing(Type.ABILITY, source=mover)))
    return True


@sense("bring")
def _brings_in_a_quick_unit(t: Teller, f: Frame) -> bool:
    face = t.face(f.objects[0]) if f.objects and t.story.march else None
    moved = any(prep in ("with", "from") for prep, _ in f.phrases)
    return bool(face and Type.UNIT in face.types and needs.quick(face) and not moved) and take_as(t, f, "play")


@sense("bring")
def _brings_back_what_plays_itself(t: Teller, f: Frame) -> bool:
    if t.mood is Mood.TOLD or "back" not in f.marks or not t.any_says("from the trash, when [^.]*: play this"):
        return False
    if not f.objects or not t.thing(f.objects[0]).says("play this") or not t.story.acts:
        return False
    if not any(act.targets and act.can("dies") for act in t.story.acts):
        raise Unclear("it is unclear what would bring that back")
    if f.subject and f.subject.head == "that":
        f.doer()
    return take_as(t, f, "replay")


@sense("jump")
def _jumps_in_from_hand(t: Teller, f: Frame) -> bool:
    face = t.face(f.subject)
    return bool(face and needs.quick(face) and not needs.can(face, "moved")) and _subject_is(t, f, "play")


@sense("come")
def _plays_itself(t: Teller, f: Frame) -> bool:
    face = "back" in f.marks and f.subject and (t.face(f.subject) or t.thing(f.subject, CARD).face)
    if face and needs.says(face, r"\bplay this"):
        return _subject_is(t, f, "replay")
    elsewhere = any(prep != "with" and (prep, noun.head) != ("to", "here") for prep, noun in f.phrases)
    if not f.objects and not elsewhere and not t.story.says(r"\bmove |swap"):
        raise Unclear("it enters, rather than moves")
    return False


@sense("move")
def _has_moved_twice(t: Teller, f: Frame) -> bool:
    earlier = t.mood is Mood.TOLD and f.clause.form is Form.PAST and not t.story.acts
    if not (earlier and t.is_unit(f.subject) and not f.phrases and f.mark("twice")):
        return False
    t.thing(f.needed_doer()).moves = 2
    return True


@sense("go")
def _comes_into_play(t: Teller, f: Frame) -> bool:
    """ "Royal Guard goes to my base", of a unit that does nothing but as it is played."""
    unit = _unit_that_goes(t, f, Mood.TOLD) if t.face(f.subject) and not t.story.acts and not f.marks else None
    plays = (
        unit
        and unit.triggers()
        and unit.triggers() == unit.triggers("play")
        and all(each.pattern.about_me for each in unit.triggers())
    )
    return bool(plays and [prep for prep, _ in f.phrases] == ["to"]) and _subject_is(t, f, "play")


@sense("go")
def _is_played_somewhere(t: Teller, f: Frame) -> bool:
    story = t.story
    if t.mood is not Mood.CAN or not f.subject or not t.is_unit(f.subject) or not story.acts:
        return False
    unit = t.thing(f.subject)
    if story.acts[-1] is story.act_of(unit, Verb.PLAY) and not story.acts[-1].to:
        raise Unclear("it may mean where that is played")
    return story.told_played(unit) and _subject_is(t, f, "play")


@sense("go")
def _goes_to_no_place(t: Teller, f: Frame) -> bool:
    """To a Might, a target, a score or the chain."""
    if f.subject and f.subject.head == "trigger" and not (f.objects or f.phrases or f.marks):
        return take_as(t, f, "trigger")
    if f.clause.passive or not (f.objects or f.phrases or f.marks):
        raise Unclear("it is unclear where that goes")
    sizes = ("might", "number") if t.is_unit(f.subject) else ("might",)
    if noun := f.phrase("at to", lambda noun: noun.head in sizes and not noun.article):
        effects.reaches(t, f, noun)
    elif noun := f.phrase("on at to", lambda noun: is_target(noun) and not t.is_place(noun)):
        f.objects.append(noun)
        effect(t, f, "affected")
    elif t.mood is Mood.DOES and (noun := f.phrase("to at", _is_signed) or f.object(_is_signed)):
        state(t, Claim("net", t.thing(f.needed_doer()), amount=noun.number))
    elif noun := f.phrase("to", lambda noun: noun.head in ("number", "point")):
        effects.reaches(t, f, noun)
    elif f.mark("chain") or f.phrase("on", lambda noun: noun.head == "chain"):
        effects.on_the_chain(t, f)
    else:
        return False
    return True


@sense("come", "go")
def _tells_what_a_card_does(t: Teller, f: Frame) -> bool:
    """A unit that is saved, recalled or replayed "goes home" by that, not by a move."""
    if not (unit := _unit_that_goes(t, f, Mood.TOLD)):
        return False
    saved = any(each.despite and each.subject is unit for each in t.story.givens)
    if not saved and not any(unit in act.targets and act.says(f"recall|{PLAYS_A_CARD}") for act in t.story.acts):
        return False
    f.doer()
    f.mark("back" * bool(f.phrases))
    f.phrase("from", lambda noun: noun.head == "trash")
    if place := f.phrase("to at", t.is_place):
        t.story.givens.append(Claim("at", unit, place=t.place(place)))
    return True


def _unit_that_goes(t: Teller, f: Frame, mood: Mood) -> Thing | None:
    """The subject of a clause in this mood, if it is a unit and takes nothing along."""
    return t.thing(f.subject) if t.mood is mood and f.subject and not f.objects and t.is_unit(f.subject) else None


def _subject_is(t: Teller, f: Frame, done: str) -> bool:
    f.objects = [f.needed_doer()]
    return take_as(t, f, done)


def _is_signed(noun: Noun) -> bool:
    return noun.head == "signed"
