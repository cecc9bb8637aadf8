"""The verbs for moving, fighting and scoring."""

from judge.asking import causes, deeds, needs, settings
from judge.asking.deeds import is_target
from judge.asking.frames import Frame, verb
from judge.asking.referents import ANY, CARD
from judge.asking.story import (
    BATTLEFIELDS,
    ME,
    OFF_BOARD,
    THEY,
    Act,
    Claim,
    Misfit,
    Place,
    Thing,
    Timing,
    Unclear,
    Verb,
    other,
)
from judge.asking.syntax import Mood, Noun
from judge.asking.teller import Teller
from judge.asking.wordforms import Form
from judge.engine.objects import Type


@verb("move", "drag", "go", "gank", "retreat", "leave", "come", "swap")
def move(t: Teller, f: Frame) -> None:
    f.objects = [
        noun
        for noun in f.objects
        if not (t.is_place(noun) and not f.phrases.append(("from" if f.verb == "leave" else "to", noun)))
    ]  # type: ignore[func-returns-value]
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
        t.thing(f.doer() or Noun("", 0)).moves = 2
        return None
    if f.verb == "go" and not f.objects and not f.phrases and not f.marks:
        raise Unclear("it is unclear where that goes")
    if f.verb == "go" and (noun := f.phrase("on at to", lambda noun: is_target(noun) and not t.is_place(noun))):
        f.objects.append(noun)
        return causes.effect(t, f, "affected")
    if f.verb == "go" and (noun := f.phrase("to", lambda noun: noun.head in ("number", "point"))):
        return causes.reaches(t, f, noun)
    if f.verb == "go" and (f.mark("chain") or f.phrase("on", lambda noun: noun.head == "chain")):
        return causes.on_the_chain(t, f)
    by_card = f.objects and f.subject and not t.is_player(f.subject) and not t.who(f.subject)
    by_card = by_card or any(
        prep in ("with", "by") and t.is_agent(noun) and not t.is_unit(noun) for prep, noun in f.phrases
    )
    zone = any(prep == "to" and noun.head in ("hand", "trash", "deck", "champion") for prep, noun in f.phrases)
    asked = t.mood in (Mood.DOES, Mood.MUST) or t.negated
    if (
        t.mood is Mood.CAN
        and not f.objects
        and (face := t.face(f.subject))
        and face.token
        and any(each.face and needs.token_of(each.face) is face for each in t.story.things)
    ):
        raise Unclear("it may mean where the token is played")
    movers = [each for each in t.story.things if each.named and each.can("moved") and not each.saves]
    if f.verb == "drag" and not by_card and f.objects and f.objects[0].article != "my" and movers:
        return _moved(t, f)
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
        return _moved(t, f)
    if f.verb in ("go", "come", "leave", "retreat", "gank") and f.objects and f.verb != "retreat":
        raise Unclear("it is unclear what moves")
    return standard_move(t, f)


def _moved(t: Teller, f: Frame) -> None:
    """A move that something brings about, or one that is asked about."""
    if not f.objects and f.subject:
        f.objects, f.subject = [f.subject], None
    player, agent = t.doer(f, "with by because")
    zone = any(prep == "to" and noun.head in ("hand", "trash", "deck", "champion") for prep, noun in f.phrases)
    things = t.things(
        f.needed(), CARD if zone else (Type.UNIT,), besides=agent and agent.card if f.verb != "swap" else None
    )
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
            deeds.across(t, act)
        if start := f.phrase("from", t.is_place):
            for thing in things:
                t.comes_from(thing, start)
        if noun := f.phrase("to", t.is_place):
            deeds.to(t, act, noun)
        elif noun := f.phrase("into", is_target):
            deeds.into_units(t, act, noun)
        where = act.to
    elif noun:
        where = t.place(noun)
    if how := f.mark("ready", "exhausted"):
        for thing in things:
            causes.state(t, Claim("state", thing, word=how))
    if start := f.phrase("from", t.is_place):
        for thing in things:
            if not t.story.act_of(thing, Verb.MOVE):
                t.comes_from(thing, start)
    if (f.mark("away", "back") or f.verb in ("retreat", "leave")) and not where:
        for thing in things:
            thing.place = thing.place or (None if t.story.act_of(thing) else Place.FIELD)
    for thing in things:
        name = "goes" if where is Place.BASE or where in OFF_BOARD else "moved"
        causes.state(
            t,
            Claim(
                name,
                thing,
                agent,
                player,
                word=t.zone_owner if name == "goes" else "",
                place=where,
                times=2 * bool(f.mark("twice", "again")),
            ),
        )


def standard_move(t: Teller, f: Frame, attack: bool = False) -> Act:
    story = t.story
    by_unit = t.is_unit(f.subject)
    noun = f.doer() if by_unit else None
    player = "" if by_unit else t.actor(f)
    noun = (
        noun
        or (f.object(is_target) if not attack else None)
        or f.phrase("with", lambda each: t.is_unit(each) or each.head == "number")
    )
    movers = t.things(noun) if noun else t.unsaid_movers(player)
    if any(mover.type is not Type.UNIT for mover in movers):
        raise Misfit
    if player and any(mover.owner == other(player) for mover in movers):
        if noun and noun.head in ("it", "he"):
            raise Misfit
        raise Unclear("it doesn't say what moves the enemy")
    for mover in movers[1:]:
        mover.tie = mover.tie or (movers[0], True)
    march = story.march
    if attack and march and march.implied and not march.things and t.mood is Mood.TOLD:
        act = march
        act.things, act.player, act.implied = movers, player or act.player, False
        for mover in movers:
            t.own(mover, act.player)
    else:
        if march and march.implied and t.mood is not Mood.CAN:
            raise Unclear("nothing moves by itself in a showdown")
        act = t.act(Verb.MOVE, movers, player)
        if march and march.implied:
            march.player = march.player or player or movers[0].owner
    _route(t, f, act)
    if f.verb in ("retreat", "leave") or f.mark("away"):
        act.to = act.to or Place.BASE
    if f.mark("back") and not act.to:
        act.to = Place.HERE if any(each.to is Place.BASE for each in story.acts) else Place.BASE
    if not act.to and any(
        set(movers) & set(each.things) and each.verb is Verb.MOVE and each.to is not Place.BASE
        for each in story.acts
        if each is not act
    ):
        act.to = Place.BASE
    if f.verb == "gank":
        for mover in movers:
            t.describe(mover, "ganking")
        if not act.to or not any(mover.place for mover in movers):
            deeds.across(t, act)
    if f.mark("alone"):
        t.describe(_one(t, act), "lone")
    f.mark("all", "both")
    if f.mark("together") and len(movers) < 2 and not (movers and "company" in movers[0].states):
        raise Unclear("it is unclear what happens at once")
    if f.mark("fresh"):
        _one(t, act)
        deeds.just_arrived(t, act)
    if f.mark("again") and not any(set(movers) & {*each.things, *each.targets} for each in story.acts[:-1]):
        raise Unclear("it is unclear what was done before")
    deeds.timing(t, f, act)
    if (noun := f.phrase("to", lambda each: each.head == "deed")) and noun.clause:
        if noun.clause.verb not in ("apply", "attack", "fight", "defend") or noun.clause.objects or noun.clause.phrases:
            raise Unclear("it is unclear what the move is for")
        act.attack |= noun.clause.verb == "attack"
    if noun := f.phrase("with without", lambda each: each.head == "ganking"):
        t.endow(_one(t, act), noun, ("with", noun) in f.clause.phrases)
        if not act.to:
            deeds.across(t, act)
    return act


def _one(t: Teller, act: Act) -> Thing:
    if not act.things:
        act.things.append(t.story.add(Thing(Type.UNIT, owner=act.player)))
    return act.things[0]


def _route(t: Teller, f: Frame, act: Act) -> None:
    if f.mark("across"):
        deeds.across(t, act)
    if noun := f.phrase("from", t.is_place):
        where = t.place(noun)
        _one(t, act)
        for mover in act.things:
            if t.story.act_of(mover, Verb.MOVE, Verb.PLAY, Verb.HOLD) is act:
                mover.place, mover.place_said = where, True
        if where is not Place.BASE and not any(prep == "to" for prep, _ in f.phrases):
            act.to = Place.BASE
        elif where is Place.FIELD:
            t.place_spoken = None
    if noun := f.phrase("to", t.is_place) or f.phrase("at on", t.is_place):
        deeds.to(t, act, noun)
    if noun := f.phrase("into at against", lambda noun: t.is_unit(noun) or t.is_player(noun)):
        _foes(t, act, noun)


def _foes(t: Teller, act: Act, noun: Noun) -> None:
    act.attack, act.to = True, act.to or Place.HERE
    if t.is_player(noun):
        act.player = act.player or other(t.who(noun))
        return
    for foe in t.things(noun, besides=act.card):
        if foe.type is not Type.UNIT or foe in act.things or foe.owner and foe.owner == act.player:
            raise Misfit
        foe.states.add("defending")


@verb("attack", "contest")
def attack(t: Teller, f: Frame) -> None:
    if t.mood in (Mood.DOES, Mood.MUST) or t.negated:
        return _role(t, f, "attacks")
    if f.subject and t.is_unit(f.subject) and not f.objects and _already_there(t, f):
        return _role(t, f, "attacks")
    march = t.story.march
    if (
        march
        and march is t.story.acts[-1]
        and not march.implied
        and t.mood is Mood.TOLD
        and "and" in f.clause.links
        and not (f.objects or f.phrases or f.marks)
    ):
        # "They move in and attack" is one move.
        if t.actor(f) != march.player or not march.player:
            raise Unclear("there is more than one attack")
        march.attack = True
        return None
    if t.story.march and not t.story.march.implied and t.story.march.attack and t.mood is Mood.TOLD:
        raise Unclear("there is more than one attack")
    if (
        f.objects
        and not f.clause.passive
        and any(prep in ("into", "at") for prep, _ in f.phrases)
        and t.is_unit(f.objects[0])
        and not t.is_unit(f.subject)
    ):
        f.phrases.append(("with", f.needed()))
    noun = f.object()
    if f.clause.passive and not f.subject and noun and t.is_player(noun):
        t.player = other(t.who(noun))
    act = standard_move(t, f, attack=True)
    act.attack, act.to = f.verb == "attack" and t.story.holder != "", act.to or Place.HERE
    if noun and t.is_place(noun):
        deeds.to(t, act, noun)
        act.attack &= t.story.holder != ""
    elif noun:
        _foes(t, act, noun)
    if act.to is not Place.HERE:
        raise Unclear("it speaks of two battlefields")
    return None


def _already_there(t: Teller, f: Frame) -> bool:
    """ "It is attacking" of a unit that something told has put in the fight."""
    assert f.subject
    units = t.things(f.subject)
    return t.mood is Mood.TOLD and bool(t.story.march and units[0] in t.story.march.things)


def _role(t: Teller, f: Frame, name: str) -> None:
    noun = f.doer()
    if not noun:
        raise Unclear("it is unclear whose role that is")
    claim = Claim(name, player=t.who(noun)) if t.is_player(noun) else Claim(name, t.thing(noun))
    causes.state(t, claim)


@verb("defend")
def defend(t: Teller, f: Frame) -> None:
    if t.mood is not Mood.TOLD or t.negated:
        return _role(t, f, "defends")
    noun = f.doer() if t.is_unit(f.subject) else None
    player = "" if noun else t.actor(f)
    noun = noun or f.phrase("with", lambda each: t.is_unit(each) or each.head == "number")
    if (place := f.object(t.is_place) or f.phrase("at on", t.is_place)) and t.place(place) not in (
        Place.HERE,
        Place.FIELD,
    ):
        raise Unclear("it speaks of two battlefields")
    if not noun and any("defending" in each.states for each in t.story.units):
        raise Unclear("it may mean the card Block")
    if player:
        t.story.held_by(player)
    units = t.things(noun) if noun else []
    if not units and "alone" in f.marks:
        units = [t.story.add(Thing(Type.UNIT))]
    for unit in units:
        if unit.type is not Type.UNIT:
            raise Misfit
        t.own(unit, player)
        unit.states |= {"defending", *(["lone"] if f.mark("alone") else [])}
    if friend := f.phrase("beside", t.is_unit):
        t.thing(friend).states.add("defending")
    if foes := f.object(t.is_unit) or f.phrase("against", lambda noun: is_target(noun) or noun.head == "number"):
        for foe in t.things(foes):
            foe.states.add("attacking")
    march = t.fight()
    march.player = march.player or player and other(player)
    return None


@verb("fight", "trade")
def fight(t: Teller, f: Frame) -> None:
    t.must_be_told()
    if not f.subject or not t.is_unit(f.subject):
        raise Unclear("it is unclear what fights")
    unit, noun = t.thing(f.doer() or Noun("", 0)), f.object(is_target) or f.phrase("with against", is_target)
    attacks = not t.picks.either() if not unit.fights else "attacking" in unit.states
    foes = t.things(noun, besides=unit) if noun else []
    for each in (unit, *foes):
        each.states.add("attacking" if attacks == (each is unit) else "defending")
    t.fight()
    if f.verb == "trade":
        t.story.givens += [Claim("dies", each) for each in (unit, *foes)]
        t.story.over, t.timing = True, Timing.LATER


@verb("conquer")
def conquer(t: Teller, f: Frame) -> None:
    story = t.story
    noun = f.doer() if t.is_unit(f.subject) else None
    player = "" if noun else t.actor(f)
    noun = noun or f.phrase("with", lambda each: t.is_unit(each))
    units = t.things(noun) if noun else []
    if any(unit.type is not Type.UNIT for unit in units):
        raise Misfit
    place = f.object(lambda each: t.is_place(each) or each.head == "it") or f.phrase("at", t.is_place)
    if f.mark("back"):
        f.marks.append("again" * (t.mood is not Mood.TOLD) or "regained")
    where = t.place(place) if place else Place.HERE
    arrived = any(
        act.to in (*BATTLEFIELDS, None) and act.verb is Verb.MOVE or act.to in BATTLEFIELDS for act in story.acts
    )
    again = any(given.name in ("conquers", "holds") for given in story.givens) or any(
        a.verb is Verb.HOLD for a in story.acts
    )
    if where not in (Place.HERE, Place.FIELD, Place.AWAY) or where is Place.AWAY and t.mood is Mood.DOES:
        raise Unclear("it speaks of two battlefields")
    times = 2 * bool(f.mark("again", "twice"))
    if t.mood in (Mood.TOLD, Mood.CAN) and not t.negated and (not arrived or where is Place.AWAY):
        if where is Place.AWAY and not again and not story.holders and not any(each.place for each in story.things):
            raise Unclear("it is unclear which battlefield that is")
        act = t.act(Verb.MOVE, units or t.unsaid_movers(player), player, implied=t.mood is Mood.CAN)
        act.to = Place.AWAY if where is Place.AWAY else Place.HERE
        if where is Place.AWAY:
            story.holders.setdefault(Place.AWAY, "")
    elif again and not times and t.mood is Mood.TOLD and not f.mark("regained"):
        raise Unclear("it is unclear which battlefield that is")
    for unit in units:
        t.own(unit, player)
    causes.state(
        t,
        Claim(
            "conquers",
            units[0] if units else None,
            player=player,
            times=times,
            place=Place.AWAY if where is Place.AWAY else None,
        ),
    )
    f.mark("together")
    under_way = f.clause.form is Form.ING and f.clause.helpers or player == THEY and f.clause.form is Form.PLAIN
    if t.mood is Mood.TOLD and not (under_way and story.possibility):
        t.timing, story.over = Timing.LATER, True
    elif t.mood is Mood.TOLD:
        story.givens.pop()
        story.holders.setdefault(Place.HERE, "")


@verb("hold")
def hold(t: Teller, f: Frame) -> None:
    story = t.story
    if f.objects and is_target(f.objects[0]) and not t.is_place(f.objects[0]) and f.objects[0].head != "it":
        t.wear(t.thing(f.doer() or Noun("it", f.clause.start)), t.thing(f.needed(), ANY))
        return
    noun = f.doer() if t.is_unit(f.subject) else None
    player = "" if noun else t.actor(f)
    noun = noun or f.phrase("with", lambda each: t.is_unit(each))
    units = t.things(noun) if noun else []
    place = f.object(lambda each: t.is_place(each) or each.head in ("it", "one")) or f.phrase("at", t.is_place)
    if place and place.head != "one" and t.place(place) not in (Place.HERE, Place.FIELD):
        raise Unclear("it speaks of two battlefields")
    story.one_battlefield |= bool(f.mark("only") or place and place.head == "one")
    f.phrase("for", lambda each: each.head == "i")
    if noun := f.phrase("to", settings.is_standing):
        story.givens.append(Claim("reaches", player=player, amount=noun.number))
    if any(act.verb is not Verb.BEGIN for act in story.acts) or any(unit.type is not Type.UNIT for unit in units):
        raise Unclear("the story runs over several turns")
    story.acts[:] = [Act(Verb.HOLD, units, player)]
    for unit in units:
        t.own(unit, player)
    if t.mood is Mood.TOLD and not t.negated:
        t.timing = Timing.LATER
    else:
        causes.state(t, Claim("holds", units[0] if units else None, player=player))


@verb("win")
def win(t: Teller, f: Frame) -> None:
    noun = f.object(lambda noun: noun.head in ("game", "combat", "showdown", "attack") and not noun.phrases)
    game = (
        noun.head == "game"
        if noun
        else not t.is_unit(f.subject)
        and bool(t.story.points(ME) or t.story.points(other(ME)))
        and t.mood is not Mood.TOLD
    )
    if not game:
        return _result(t, f, "wins combat")
    f.mark("soon")
    f.phrase("from on with", lambda noun: noun.head in ("that", "it", "hold", "conquer"))
    f.phrase("at", lambda noun: noun.head == "here")
    return causes.state(t, Claim("wins", player=t.actor(f)))


def _result(t: Teller, f: Frame, name: str) -> None:
    noun = f.doer() if t.is_unit(f.subject) else None
    unit, player = (t.thing(noun), "") if noun else (None, t.actor(f))
    if place := f.phrase("at", t.is_place):
        t.place(place)
    wounds(t, f, unit)
    if role := f.phrase("as", lambda noun: noun.head in ("attacker", "defender")):
        t.story.givens.append(Claim(role.head[:-2] + "s", unit, player=player))
    if not t.story.showdown:
        t.must_be_told()
        if unit:
            unit.states.add(t.picks.one(("attacking", "defending")) if not unit.fights else "plain")
        t.fight()
    elif t.story.march and t.mood is Mood.TOLD and t.story.holder is None:
        t.story.march.attack = True
    causes.state(t, Claim(name, unit, player=player))
    if t.mood is Mood.TOLD:
        t.timing, t.story.over = Timing.LATER, True


def wounds(t: Teller, f: Frame, unit: Thing | None) -> None:
    """ "With 3 damage on it", of a unit that comes through a fight."""
    if unit and (noun := f.phrase("with", lambda noun: noun.head == "damage" and noun.number)):
        t.story.givens.append(Claim("takes in combat", unit, amount=noun.number))
        t.story.add(Thing(Type.UNIT, might=noun.number, tie=(unit, False), states={"fighting"}))
        f.phrase("on", lambda noun: noun.head in ("it", "he"))


def loses_combat(t: Teller, f: Frame) -> None:
    _result(t, f, "loses combat")
