"""The verbs for moving."""

from judge.asking import needs
from judge.asking.grammar.syntax import Clause, Mood, Noun
from judge.asking.meaning import effects, routes
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import MEANINGS, Frame, in_a_narrower_sense, take_as, verb
from judge.asking.meaning.kinds import CARD, PERMANENT
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.picks import Need
from judge.asking.story import OFF_BOARD, Claim, Misfit, Place, Unclear, Verb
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


@verb("send")
def send(t: Teller, f: Frame) -> None:
    """Unlike "move", it may be said of a recall."""
    take_as(t, f, "move")


@verb("join")
def join(t: Teller, f: Frame) -> None:
    """Whether a unit comes to be in the fight."""
    t.must_be_asked()
    f.object(lambda noun: noun.head in ("combat", "attack") and not noun.phrases)
    state(t, Claim("fights", t.thing(f.needed_doer())))


@verb("move", "bring", "jump", "drag", "go", "gank", "retreat", "leave", "come", "swap")
def move(t: Teller, f: Frame) -> None:
    direction = "from" if f.verb == "leave" or "away" in f.marks else "to"
    f.phrases += [(direction, noun) for noun in f.objects if t.is_place(noun)]
    f.objects = [noun for noun in f.objects if not t.is_place(noun)]
    if f.verb == "leave" and (goal := f.phrase("for", t.is_place)):
        f.phrases.append(("to", goal))
    if in_a_narrower_sense(t, f):
        return
    if f.verb in ("go", "come", "leave", "gank") and f.objects:
        raise Unclear("it is unclear what moves")
    of_a_token = t.mood is Mood.CAN and not f.objects and t.is_token(f.subject)
    if of_a_token and any(each.face and needs.token_of(each.face) for each in t.story.things):
        entering = (
            f.mark("instead")
            or any("facedown" in each.states for each in t.story.things)
            or not f.clause.marks
            and not t.story.over
        )
        if f.verb != "go" or not entering:
            raise Unclear("it may mean where the token is played")
        effects.token_enters(t, f, t.thing(f.needed_doer(), PERMANENT))
    elif _is_brought_about(t, f):
        moved(t, f)
    else:
        marching.standard_move(t, f)


def _is_brought_about(t: Teller, f: Frame) -> bool:
    """Whether the clause is about some other move than a Standard Move that is made."""
    by_card, article = _by_a_card(t, f), f.objects[0].article if f.objects else None
    if f.verb == "drag" and not by_card:
        if article not in (None, "my") and any(not each.saves for each in t.story.able("moved")):
            return True
        if article not in ("my", "the"):
            raise Unclear("it doesn't say what moves it")
    if f.verb == "retreat" and f.objects and t.mood is not Mood.TOLD:
        raise Unclear("it doesn't say what moves it")
    asked = t.mood in (Mood.DOES, Mood.MUST) or t.negated
    suffered = f.clause.passive and t.mood is Mood.TOLD and not f.subject
    return by_card or _off_the_board(f) or asked or f.verb == "swap" or suffered


def _by_a_card(t: Teller, f: Frame) -> bool:
    if f.objects and f.subject and not t.is_player(f.subject) and not t.who(f.subject):
        return True
    if any(prep in ("with", "by") and t.is_agent(noun) and not t.is_unit(noun) for prep, noun in f.phrases):
        return True
    last = t.story.acts[-1] if t.story.acts and f.objects and "and" in f.clause.links else None
    unaimed = last and last.verb is Verb.PLAY and last.can("moved") and last.slots and not last.targets
    if last and unaimed and last.player == (t.who(f.subject) or t.player):
        # In "I flip Fight or Flight and send it home", the card does that.
        f.subject = t.noun_for(last.things[0])
        return True
    return False


def _off_the_board(f: Frame) -> bool:
    preps = ("to", "at") if f.verb == "go" else ("to",)
    return any(prep in preps and noun.head in ("hand", "trash", "deck", "champion") for prep, noun in f.phrases)


def moved(t: Teller, f: Frame) -> None:
    """A move that something brings about, or one that is asked about."""
    if f.verb == "swap" and f.subject and not t.is_player(f.subject) and (other_one := f.phrase("with", is_target)):
        if not f.objects and not t.thing(f.subject).says("move this and"):
            raise Unclear("it doesn't say what swaps them")
        f.objects = [Noun("and", other_one.at, parts=(f.needed(), other_one))] if f.objects else [other_one]
    if not f.objects and f.subject:
        f.objects, f.subject = [f.subject], None
    player, agent = t.doer(f, "with by because")
    things = t.things(
        f.needed(),
        CARD if _off_the_board(f) else (Type.UNIT,),
        besides=agent and agent.card if f.verb != "swap" else None,
    )
    spent = things[0] in t.maybe_meant and things[0].type is Type.SPELL and not t.story.says(r"\bcounter |Flow|banish")
    if spent and any(act.card is things[0] and act.targets for act in t.story.acts):
        raise Misfit  # Nobody asks where a spell goes that simply resolves.
    if f.verb == "swap" and agent and not agent.says(r"\bmove "):
        for thing in things:
            state(t, Claim("affected", thing, agent))
        return
    if any(thing.source for thing in things):
        raise Unclear("an ability doesn't move")
    if any(thing.type in (Type.BATTLEFIELD, Type.LEGEND) for thing in things):
        raise Unclear("that doesn't move")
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
    if agent and agent.saves and f.clause.verb == "move" and not agent.can("moved"):
        raise Unclear("it is recalled, which is not a move")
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
        if noun.head == "here":
            where = Place.HERE if t.story.march else where if t.place_spoken or t.story.holders else None
        for thing in things if where is Place.HERE and t.story.march and (agent or t.mood is Mood.DOES) else ():
            if not thing.place and t.story.unplaced(thing):
                thing.place = t.picks.one((Place.BASE, Place.AWAY), Need.FIT)
    if how := f.mark("ready", "exhausted"):
        for thing in things:
            state(t, Claim("state", thing, word=how))
    if start := f.phrase("from", t.is_place):
        for thing in things:
            if not t.story.act_of(thing, Verb.MOVE):
                t.comes_from(thing, start)
    if "back" in f.marks and not (where or agent) and t.mood is not Mood.TOLD and t.story.able("bounced"):
        raise Unclear("it may mean back to hand")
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
