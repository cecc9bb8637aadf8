"""The verbs for moving."""

from judge.asking import needs
from judge.asking.doings import PLAYS_A_CARD
from judge.asking.grammar.syntax import Clause, Mood, Noun
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import effects, routes
from judge.asking.meaning.causes import state
from judge.asking.meaning.effects import effect
from judge.asking.meaning.frames import MEANINGS, Frame, verb
from judge.asking.meaning.kinds import CARD, PERMANENT
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.picks import Need
from judge.asking.story import OFF_BOARD, Claim, Place, Thing, Unclear, Verb
from judge.asking.verbs import marching
from judge.engine.objects import Type


@verb("land")
def land(t: Teller, f: Frame) -> None:
    if f.subject and not t.is_unit(f.subject) and not f.phrases:
        return MEANINGS["work"](t, f)
    if (face := t.face(f.subject)) and face.token:
        return MEANINGS["enter"](t, f)
    f.verb = "go"
    return move(t, f)


@verb("join")
def join(t: Teller, f: Frame) -> None:
    """Whether a unit comes to be in the fight."""
    t.must_be_asked()
    f.object(lambda noun: noun.head in ("combat", "attack") and not noun.phrases)
    state(t, Claim("fights", t.thing(f.needed_doer())))


@verb("move", "bring", "jump", "drag", "go", "gank", "retreat", "leave", "come", "swap")
def move(t: Teller, f: Frame) -> None:
    if f.verb == "leave" and f.objects and t.is_token(f.objects[0]):
        f.verb = "make"
        return MEANINGS["make"](t, f)
    if f.verb in ("come", "go") and "back" in f.marks and not f.objects and effects.comes_back(t, f, f.subject):
        f.doer()
        return None
    blinks = [act for act in t.story.acts if act.says(r"banish target friendly.*\bplay ") and act.card]
    if (
        f.verb == "come"
        and t.mood is Mood.TOLD
        and f.subject
        and t.is_unit(f.subject)
        and len(blinks) == 1
        and f.mark("back")
    ):
        return t.reach(blinks[0].things[0], t.thing(f.needed_doer()), blinks[0])
    if f.verb == "come" and any(prep in ("on", "at") for prep, _ in f.phrases):
        raise Unclear("it enters, rather than moves")
    f.phrases += [
        ("from" if f.verb == "leave" or "away" in f.marks else "to", noun) for noun in f.objects if t.is_place(noun)
    ]
    f.objects = [noun for noun in f.objects if not t.is_place(noun)]
    if (
        t.mood is Mood.CAN
        and not f.objects
        and f.verb in ("jump", "come")
        and t.is_unit(f.subject)
        and f.subject
        and (mover := t.thing(f.subject)).says("when [^.]*: move this")
        and t.story.acts
    ):
        f.doer()
        f.phrase("to", lambda noun: noun.head == "here")
        if start := f.phrase("from", t.is_place):
            t.comes_from(mover, start)
        return t.story.claims.append(Claim("moved", mover, Thing(Type.ABILITY, source=mover)))
    if (
        f.verb == "bring"
        and t.story.march
        and f.objects
        and (face := t.face(f.objects[0]))
        and Type.UNIT in face.types
        and needs.quick(face)
        and not any(prep in ("with", "from") for prep, _ in f.phrases)
    ):
        f.verb = "play"
        return MEANINGS["play"](t, f)
    if f.verb == "jump" and (face := t.face(f.subject)) and needs.quick(face) and not needs.can(face, "moved"):
        f.objects, f.subject, f.verb = [f.needed_doer()], None, "play"
        return MEANINGS["play"](t, f)
    if (
        f.verb == "come"
        and "back" in f.marks
        and (face := t.face(f.subject) or f.subject and t.thing(f.subject, CARD).face)
        and needs.says(face, r"\bplay this")
    ):
        f.objects, f.verb = [f.needed_doer()], "replay"
        return MEANINGS["replay"](t, f)
    if (
        f.verb == "go"
        and t.mood is Mood.CAN
        and t.is_unit(f.subject)
        and f.subject
        and t.story.acts
        and t.story.acts[-1] is (played := t.story.act_of(t.thing(f.subject), Verb.PLAY))
        and played
        and not played.to
    ):
        raise Unclear("it may mean where that is played")
    if (
        f.verb == "come"
        and not f.objects
        and not any(prep != "to" or noun.head != "here" for prep, noun in f.phrases)
        and not t.story.says(r"\bmove |swap")
    ):
        raise Unclear("it enters, rather than moves")
    if (
        f.verb == "move"
        and t.mood is Mood.TOLD
        and f.clause.form is Form.PAST
        and t.is_unit(f.subject)
        and not f.phrases
        and not t.story.acts
        and f.mark("twice")
    ):
        t.thing(f.needed_doer()).moves = 2
        return None
    if f.verb == "go" and t.mood is Mood.CAN and f.subject and _played_by_an_effect(t, f.subject):
        f.objects, f.verb = [f.needed_doer()], "play"
        return MEANINGS["play"](t, f)
    if f.verb == "go" and (f.clause.passive or not f.objects and not f.phrases and not f.marks):
        raise Unclear("it is unclear where that goes")
    if f.verb == "go" and (
        noun := f.phrase(
            "at to",
            lambda noun: (noun.head == "might" or noun.head == "number" and t.is_unit(f.subject)) and not noun.article,
        )
    ):
        return effects.reaches(t, f, noun)
    if f.verb == "go" and (noun := f.phrase("on at to", lambda noun: is_target(noun) and not t.is_place(noun))):
        f.objects.append(noun)
        return effect(t, f, "affected")
    if (
        f.verb == "go"
        and t.mood is Mood.DOES
        and (
            noun := f.phrase("to at", lambda noun: noun.head == "signed")
            or f.object(lambda noun: noun.head == "signed")
        )
    ):
        return state(t, Claim("net", t.thing(f.needed_doer()), amount=noun.number))
    if f.verb == "go" and (noun := f.phrase("to", lambda noun: noun.head in ("number", "point"))):
        return effects.reaches(t, f, noun)
    if f.verb == "go" and (f.mark("chain") or f.phrase("on", lambda noun: noun.head == "chain")):
        return effects.on_the_chain(t, f)
    if f.verb in ("go", "come", "leave", "gank") and f.objects:
        raise Unclear("it is unclear what moves")
    by_card = f.objects and f.subject and not t.is_player(f.subject) and not t.who(f.subject)
    by_card = by_card or any(
        prep in ("with", "by") and t.is_agent(noun) and not t.is_unit(noun) for prep, noun in f.phrases
    )
    last = t.story.acts[-1] if t.story.acts else None
    if (
        f.objects
        and not by_card
        and "and" in f.clause.links
        and last
        and last.verb is Verb.PLAY
        and last.can("moved")
        and not last.targets
        and last.player == (t.who(f.subject) or t.player)
        and last.slots
    ):
        # In "I flip Fight or Flight and send it home", the card does that.
        f.subject, by_card = t.noun_for(last.things[0]), True
    zone = any(prep == "to" and noun.head in ("hand", "trash", "deck", "champion") for prep, noun in f.phrases)
    asked = t.mood in (Mood.DOES, Mood.MUST) or t.negated

    if (
        t.mood is Mood.CAN
        and not f.objects
        and t.is_token(f.subject)
        and any(each.face and needs.token_of(each.face) for each in t.story.things)
    ):
        if f.verb == "go" and (f.mark("instead") or any("facedown" in each.states for each in t.story.things)):
            return effects.token_enters(t, f, t.thing(f.needed_doer(), PERMANENT))
        raise Unclear("it may mean where the token is played")
    if t.mood is Mood.TOLD and f.verb in ("come", "go") and not f.objects and f.subject and t.is_unit(f.subject):
        unit = t.thing(f.subject)
        saved = any(each.despite and each.subject is unit for each in t.story.givens)
        if saved or any(unit in act.targets and act.says(f"recall|{PLAYS_A_CARD}") for act in t.story.acts):
            # It tells what that card does.
            f.doer()
            f.phrase("from", lambda noun: noun.head == "trash")
            if place := f.phrase("to at", t.is_place):
                t.story.givens.append(Claim("at", unit, place=t.place(place)))
            return None
    movers = [each for each in t.story.things if each.named and each.can("moved") and not each.saves]
    if f.verb == "drag" and not by_card and f.objects and f.objects[0].article != "my" and movers:
        return moved(t, f)
    if (
        f.verb == "drag"
        and not by_card
        and not (f.objects and f.objects[0].article in ("my", "the"))
        or f.verb == "retreat"
        and f.objects
        and t.mood is not Mood.TOLD
    ):
        raise Unclear("it doesn't say what moves it")
    if by_card or zone or asked or f.verb == "swap" or f.clause.passive and t.mood is Mood.TOLD and not f.subject:
        return moved(t, f)
    marching.standard_move(t, f)
    return None


def moved(t: Teller, f: Frame) -> None:
    """A move that something brings about, or one that is asked about."""
    if f.verb == "swap" and f.subject and not t.is_player(f.subject) and (other_one := f.phrase("with", is_target)):
        if not f.objects and not t.thing(f.subject).says("move this and"):
            raise Unclear("it doesn't say what swaps them")
        f.objects = [Noun("and", other_one.at, parts=(f.needed(), other_one))] if f.objects else [other_one]
    if not f.objects and f.subject:
        f.objects, f.subject = [f.subject], None
    player, agent = t.doer(f, "with by because")
    zone = any(prep == "to" and noun.head in ("hand", "trash", "deck", "champion") for prep, noun in f.phrases)
    things = t.things(
        f.needed(), CARD if zone else (Type.UNIT,), besides=agent and agent.card if f.verb != "swap" else None
    )
    if any(thing.source for thing in things):
        raise Unclear("an ability doesn't move")
    if (
        agent
        and agent.saves
        and (t.mood is Mood.TOLD or f.verb == "drag")
        and (f.phrase("to", lambda each: each.head == "base") or any(prep == "from" for prep, _ in f.phrases))
    ):
        for thing in things:
            if start := f.phrase("from", t.is_place):
                t.comes_from(thing, start)
            t.tell(Clause("save", subject=t.noun_for(agent), objects=(t.noun_for(thing),)), t.mood)
        return
    act = t.engage(agent) if agent else None
    noun = f.phrase("to", t.is_place) or f.phrase("at", lambda each: t.is_place(each) and f.verb == "go")
    directed = (
        act
        and agent
        and agent.card.face
        and act.card is agent.card
        and needs.has_destination(agent.card.face, act.verb is Verb.PLAY)
        and agent.card.type is not Type.UNIT
    )
    where = None
    if directed and act and agent:
        for thing in things:
            t.reach(agent, thing, act)
        f.phrases += [("to", noun)] if noun else []
        if f.mark("across"):
            routes.across(t, act)
        if start := f.phrase("from", t.is_place):
            for thing in things:
                t.comes_from(thing, start)
        if noun := f.phrase("to", t.is_place):
            routes.to(t, act, noun)
        elif noun := f.phrase("into", is_target):
            routes.into_units(t, act, noun)
        where = act.to
    elif noun:
        where = t.place(noun)
        where = Place.HERE if noun.head == "here" and t.story.march else where
        for thing in things if agent and where is Place.HERE and t.story.march else ():
            if not thing.place and t.story.unplaced(thing):
                thing.place = t.picks.one((Place.BASE, Place.AWAY), Need.FIT)
    if how := f.mark("ready", "exhausted"):
        for thing in things:
            state(t, Claim("state", thing, word=how))
    if start := f.phrase("from", t.is_place):
        for thing in things:
            if not t.story.act_of(thing, Verb.MOVE):
                t.comes_from(thing, start)
    if (f.mark("away", "back") or f.verb in ("retreat", "leave")) and not where:
        for thing in things:
            thing.place = thing.place or (None if t.story.act_of(thing) else Place.FIELD)
    for thing in things:
        name = "goes" if where is Place.BASE or where in OFF_BOARD else "moved"
        state(
            t,
            Claim(
                name,
                thing,
                agent,
                player,
                word=t.zone_owner if name == "goes" else "loosely" * (f.verb == "bring"),
                place=where,
                times=2 * bool(f.mark("twice", "again")),
            ),
        )


def _played_by_an_effect(t: Teller, noun: Noun) -> bool:
    played = [given.subject for given in t.story.givens if given.name == "played"]
    return bool(played) and t.is_unit(noun) and t.thing(noun) in played
