"""The verbs for playing a card or using an ability, and for what it is aimed at."""

from judge.asking import causes, cues, ideas, needs, settings
from judge.asking.frames import Frame, verb
from judge.asking.nouns import is_thing
from judge.asking.picks import Need
from judge.asking.referents import ABILITIES, ANY, CARD, PERMANENT, SPELL
from judge.asking.story import (
    BATTLEFIELDS,
    ME,
    OFF_BOARD,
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

_OPTIONS = ("repeat", "accelerate", "flow")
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


def start(t: Teller, thing: Thing, player: str, using: bool = False) -> Act:
    """Plays it; or, with `using`, activates it if it is a permanent with something to activate."""
    card, story = thing.card, t.story
    hidden = "facedown" in card.states or story.act_of(card, Verb.HIDE)
    if card.type is Type.BATTLEFIELD and not using:
        raise Unclear("a battlefield isn't played")
    if card.type is not Type.SPELL and not hidden and (using or card.type is Type.LEGEND or thing.source):
        if not card.face or not needs.activated(card.face):
            raise Misfit
        if card.face.token and not story.act_of(card) and t.story.acts and not card.born and t.mood is not Mood.CAN:
            raise Unclear("it is unclear which token that is")
        return t.act(Verb.ACTIVATE, [card], player)
    if "present" in card.states and not hidden and not story.involved(card):
        raise Unclear("it is on the board already")
    if card.face and card.face.token and not story.involved(card):
        return causes.make_token(t, card, player)
    if card.type is not Type.SPELL and story.involved(card) and not story.act_of(card, Verb.HIDE):
        if not causes.could(t, "bounced", card):
            raise Misfit
        t.lean(card, player)
        story.givens.append(Claim("bounced", card))
    elif story.act_of(card, Verb.PLAY):
        raise Misfit
    card.states |= {"facedown"} if hidden else set()
    return t.act(Verb.PLAY, [card], player)


@verb("play", "replay", "use", "flip", "ambush", "accelerate", "flow", "quickdraw")
def play(t: Teller, f: Frame) -> None:
    if f.verb in ("ambush", "flip") and not f.objects and f.subject and not t.is_player(f.subject):
        f.objects, f.subject = [f.subject], None
    if (
        f.subject
        and not t.is_player(f.subject)
        and not t.who(f.subject)
        or f.verb == "play"
        and f.phrase(
            "from with",
            lambda n: (
                n.head == "named"
                and not t.is_place(n)
                and t.face(n) is not None
                and needs.says(t.face(n), r"\bplay\b")
                and not f.phrases.insert(0, ("by", n))
            ),
        )
    ):  # type: ignore[arg-type,func-returns-value]
        return causes.played_by_effect(t, f)
    if f.verb == "ambush" and not f.objects:
        f.objects = [Noun("unit", f.clause.start, "a", ("ambush",))]
    player, noun = t.actor(f), f.needed()
    if (
        f.verb == "flip"
        and noun.head in ("card", "thing", "something", "unit", "spell", "gear")
        and noun.article in ("a", "", "my", "their")
    ):
        hidden = [each for each in t.story.things if "facedown" in each.states or t.story.act_of(each, Verb.HIDE)]
        noun = noun._replace(traits=(*noun.traits, "facedown"), article="the" if hidden else noun.article)
    using = f.verb == "use"
    things = t.things(noun, ANY if using else CARD, new=not using and f.verb != "replay" and noun.article != "the")
    for thing in things:
        if thing.place is Place.DECK and not thing.tie:
            causes.found(t, t.last.things[0], thing)
            t.story.givens.append(Claim("played", thing))
        if any(each.name == "played" and each.subject is thing for each in t.story.givens):
            # An effect plays it, and this says where.
            place = f.phrase("to at on", t.is_place)
            if not place:
                raise Unclear("it is unclear how that is played")
            where = t.place(place)
            return causes.state(t, Claim("played", thing, place=Place.HERE if where is Place.FIELD else where))
        fetcher = any(act.uses and act.says(r"\bplay (?!\d)") and act.card is not thing for act in t.story.acts)
        if fetcher and t.mood is Mood.CAN and not thing.named and thing.type is Type.UNIT:
            raise Unclear("it may mean the unit that the card plays")
        if f.verb == "flip":
            thing.card.states.add("facedown")
        if f.verb == "accelerate" and not thing.face and thing.might is None:
            thing.face = needs.plainest(Type.UNIT, "Accelerate")
        t.own(thing, player)
        act = start(t, thing, player, using and not f.marks.count("facedown"))
        act.options += [f.verb.title()] * (f.verb in _OPTIONS)
    if f.verb in ("ambush", "quickdraw"):
        if not things[0].face and things[0].might is None:
            things[0].face = needs.plainest(Type.UNIT, "Ambush")
        if not things[0].face or f.verb not in cues.text(things[0].face).lower().replace("-", ""):
            raise Misfit
        act.timing = act.timing or (Timing.DURING if t.story.march else None)
        act.to = Place.HERE if f.verb == "ambush" else None
        if f.verb == "ambush" and not t.story.march and not f.phrases:
            raise Unclear("it doesn't say what is ambushed")
        if f.verb == "ambush" and not t.story.march and t.story.says("attack|defend|combat"):
            raise Unclear("it doesn't say whether there is a combat")
    if len(things) > 1 and (f.phrases or f.marks):
        raise Unclear("it is unclear which of them that describes")
    return details(t, f, act)


@verb("card")
def card_as_verb(t: Teller, f: Frame) -> None:
    """As in "I Gust it"."""
    assert f.clause.tool
    tool, face = f.clause.tool, t.face(f.clause.tool)
    assert face
    if f.clause.passive and not f.objects:
        f.objects = [Noun("spell" if needs.says(face, r"\bcounter ") else "unit", f.clause.start - 1, "my")]
    if (
        face.token
        or face.types[0] in (Type.BATTLEFIELD, Type.LEGEND)
        or not f.objects
        and not f.subject
        and f.clause.form is not Form.ING
    ):
        raise Unclear("that is no deed")
    if face.types[0] is Type.UNIT and not (f.objects and needs.slots(face, True)):
        raise Misfit if len(f.clause.objects) else Unclear("that is no deed")
    patient = f.object() if f.clause.passive else None
    victims = (
        t.things(patient, (Type.SPELL, Type.ABILITY) if needs.says(face, r"\bcounter ") else PERMANENT)
        if patient
        else []
    )
    if victims and victims[0].type is Type.SPELL:
        t.engage(victims[0])
    if f.clause.passive and t.mood is Mood.DOES:
        raise Unclear("it asks whether somebody does something")
    player = t.actor(f)
    thing = t.thing(tool, ANY, new=True)
    act = start(t, thing, player, thing.type is Type.GEAR and bool(needs.activated(face)))
    if noun := patient or f.object(is_target):
        if t.is_place(noun):
            f.phrases.append(("at", noun))
        else:
            t.aim_at(act, t.noun_for(victims[0]) if len(victims) == 1 else noun)
    elif noun := f.object(t.is_place):
        f.phrases.append(("at", noun))
    details(t, f, act)


def details(t: Teller, f: Frame, act: Act) -> None:
    """Everything that can be said of a play or an activation."""
    card = act.things[0]
    if f.mark("facedown"):
        if act.verb is not Verb.PLAY:
            raise Unclear("only cards are played from facedown")
        card.states.add("facedown")
    while noun := f.phrase(
        "with", lambda noun: noun.head in _OPTIONS or noun.head == "cost" and set(noun.traits) & {*_OPTIONS, "extra"}
    ):
        act.options.append(_option(noun))
    if f.phrase("with", lambda noun: noun.head == "target" and noun.article == "no") or f.phrase(
        "without", lambda noun: noun.head == "target"
    ):
        act.untargeted = True
    if f.phrase("as", lambda noun: noun.head == "reaction"):
        act.timing = Timing.RESPONSE
    while noun := f.phrase("on at against", lambda noun: is_target(noun) and not t.is_place(noun)):
        t.aim_at(act, noun)
    slots = act.slots if card.face else []
    if any(need.friendly for need in slots) and (
        noun := f.phrase(
            "with", lambda noun: t.is_unit(noun) and not noun.of and "lone" not in noun.traits and noun.number != 1
        )
    ):
        for each in t.aim_at(act, noun):
            each.tie = each.tie or (card, True)
    if (
        act.targets
        and card.face
        and (
            noun := f.phrase(
                "to for",
                lambda noun: (
                    noun.head in ("number", "might", "damage") and noun.number is not None and not noun.article
                ),
            )
        )
    ):
        if card.says(r"[+-]\d+ Might") and noun.head != "damage":
            t.story.givens.append(Claim("passes", act.targets[0], card, amount=noun.number))
        elif not card.says(f"deal {noun.number} "):
            raise Unclear("it is unclear what that number is")
    if f.phrase("without", lambda noun: noun.clause and noun.clause.verb == "hide"):
        card.states.discard("facedown")
        card.place = Place.HAND
    if noun := f.phrase("as", lambda noun: noun.head == "card" and noun.article == "my" and len(noun.traits) == 1):
        nth_card(t, card, noun)
    if card.says(r"deck's top.*\bplay\b") and (noun := f.phrase("into", is_target)):
        causes.found(t, card, thing := t.thing(noun, CARD, new=True))
        t.story.givens.append(Claim("played", thing))
    routed = any(prep in ("from", "to") for prep, _ in f.phrases) or {"away", "across"} & set(f.marks)
    _places(t, f, act)
    if routed and act.asked and act.targets and card.type is Type.SPELL and card.can("moved") and not f.phrases:
        t.story.claims += [Claim("moved", each, card) for each in act.targets[-1:]]
    if f.mark("twice", "both"):
        if len(act.targets) != 1 or not card.face or not ("Repeat" in act.options or card.says("2 x")):
            raise Unclear("it is unclear what happens twice")
        act.targets *= 2
    timing(t, f, act)
    if f.mark("fresh"):
        just_arrived(t, act)
    if f.mark("free"):
        causes.state(t, Claim("costs", card))
    if f.mark("again") and sum(bool(each.card) and each.things[0].face is card.face for each in t.story.acts) < 2:
        raise Unclear("it is unclear what was done before")
    f.mark("only") if f.phrases else None
    while noun := f.phrase(
        "to for",
        lambda noun: (
            noun.head == "deed" or noun.head in ("draw", "card", "signed", "named", "rune") and not t.is_place(noun)
        ),
    ):
        _purpose(t, act, noun)


def nth_card(t: Teller, card: Thing, noun: Noun) -> None:
    """ "As my second card", "as my last card"."""
    side = t.story.sides[ME]
    t.own(card, ME)
    if noun.traits == ("lone",):
        side["handless"] = True
    elif noun.traits in (("first",), ("second",)) and all(act.card is card for act in t.story.acts):
        side["cards_played"] = int(noun.traits == ("second",))
    else:
        raise Unclear("it is unclear how many cards have been played")


def _option(noun: Noun) -> str:
    said = next(word for word in (noun.head, *noun.traits) if word in (*_OPTIONS, "extra"))
    return "the additional cost" if said == "extra" else said.title()


def timing(t: Teller, f: Frame, act: Act) -> None:
    if noun := f.phrase("response") or f.phrase("to", lambda _: f.verb == "respond"):
        if noun.head == "deed" or noun.head in needs.DEEDS and not noun.of:
            t.story.acts.remove(act)
            player, t.player = t.player, other(act.player)
            made, t.made = t.made, []
            earlier = t.agent(noun)
            t.made = made
            t.story.acts.append(act)
            t.player, act.timing, act.to_a_deed = player, Timing.RESPONSE, earlier.type is not Type.SPELL
        else:
            thing = t.agent(noun, besides=act.card)
            if act.asked and thing.type in PERMANENT and thing.face and needs.instructions(thing.face, True):
                raise Unclear("a permanent can't be responded to, but its play effect can")
            if thing.type is Type.ABILITY and not thing.source:
                act.timing, act.to_a_deed = Timing.RESPONSE, True
            else:
                t.answers(act, thing)


def just_arrived(t: Teller, act: Act) -> None:
    """ "The turn that I play it" tells of playing it, or of hiding it."""
    thing = act.things[0]
    if any(thing in each.things and each is not act for each in t.story.acts):
        return
    if len(act.things) > 1 or thing.face and "Accelerate" in cues.keywords(thing.face) or thing.type is Type.LEGEND:
        raise Unclear("it is unclear how that has only just arrived")
    hides = act.verb is Verb.PLAY
    t.story.acts.insert(
        t.story.acts.index(act), Act(Verb.HIDE if hides else Verb.PLAY, [thing], act.player, implied=True)
    )
    thing.states |= {"facedown"} if hides else set()
    act.timing = Timing.RESOLVED


def _places(t: Teller, f: Frame, act: Act) -> None:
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
        for thing in [card] if own else act.targets:
            t.comes_from(thing, origin) if where in OFF_BOARD else None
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
    if entering and (noun := f.phrase("to" if card.type is Type.GEAR else "into", is_target)):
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
    if not entering and (mark := f.mark("away", "back")) and not act.to and card.face:
        if needs.has_destination(card.face, act.verb is Verb.PLAY):
            if mark == "back" or not act.targets:
                raise Unclear("it is unclear where that goes")
            act.to = Place.BASE
        elif not card.says("base|recall|hand|banish|play"):
            raise Unclear("that card sends nothing there")
        for thing in act.targets if not card.says("trash") else ():
            thing.place = thing.place or (None if t.story.act_of(thing) else Place.FIELD)
    f.mark("back")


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
    card, story = act.card, t.story
    anchored = bool(t.place_spoken in BATTLEFIELDS or story.march not in (None, act) or story.holders)
    where = t.place(noun)
    movers = (
        act.targets
        if card and act.verb is not Verb.MOVE and (card.type is Type.SPELL or act.verb is Verb.ACTIVATE)
        else act.things
    )
    if card and card.face and movers is act.targets:
        if not needs.has_destination(card.face, act.verb is Verb.PLAY):
            sends = {Place.BASE: "base|recall", Place.HAND: "hand"}.get(where, "token|play|move")
            if not card.says(sends) or where in (*BATTLEFIELDS, Place.FIELD) and act.asked:
                raise Unclear("that card sends nothing there")
            if where in (Place.BASE, Place.HAND):
                for thing in act.targets if not card.says("trash") else ():
                    thing.place = thing.place or (None if t.story.act_of(thing) else Place.FIELD)
                return None
    if where in OFF_BOARD:
        raise Unclear("nothing goes there like that")
    whose = {"my": "Ana", "their": "Bo"}.get(noun.article) or ("Bo" if "enemy" in noun.traits else "")
    if (
        where is Place.BASE
        and whose
        and act.asked
        and any(mover.owner != whose for mover in movers or [Thing(Type.UNIT, owner=act.player)])
    ):
        if not movers or any(mover.owner or not mover.named for mover in movers):
            raise Unclear("it may be asking about the other player's base")
        for mover in movers:
            mover.owner = whose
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
                if not story.act_of(mover, Verb.MOVE) not in (None, act)
                and "other" in noun.traits + (noun.article[2:],)
                else None
            )
    act.to = Place.HERE if where is Place.FIELD else where
    t.place_spoken = act.to if act.to in BATTLEFIELDS else t.place_spoken
    return None


def _purpose(t: Teller, act: Act, noun: Noun) -> None:
    """ "To stun it" and "just for the draw" say what the card is to do."""
    card = act.things[0]
    mood = Mood.CAN if act.asked else Mood.TOLD
    if noun.clause and noun.head == "deed":
        if noun.clause.subject:
            raise Unclear("it is unclear who does that")
        if noun.clause.verb == "draw" and [each.head for each in noun.clause.objects] == ["it"]:
            noun = noun._replace(clause=noun.clause._replace(objects=()))
        assert noun.clause
        if noun.clause.verb == "get" and noun.clause.objects and t.is_unit(noun.clause.objects[0]):
            t.tell(noun.clause._replace(subject=t.noun_for(card), verb="hit"), mood)
        elif noun.clause.verb in ("draw", "get", "channel", "score", "conquer", "win"):
            t.tell(noun.clause._replace(phrases=(*noun.clause.phrases, ("from", t.noun_for(card)))), mood)
        else:
            t.tell(noun.clause._replace(subject=t.noun_for(card)), mood)
    else:
        causes.state(t, ideas.claim_of(t, noun, act.player, agent=card))


@verb("repeat")
def repeat(t: Teller, f: Frame) -> None:
    noun = f.objects[0] if f.objects else Noun("it", f.clause.start)
    thing = t.thing(noun if noun.head != "spell" else noun._replace(traits=(*noun.traits, "repeated")), SPELL)
    f.object()
    _pay_for(t, f, thing, "Repeat")


def _pay_for(t: Teller, f: Frame, thing: Thing, option: str) -> None:
    player = t.actor(f)
    if (
        t.mood in (Mood.DOES, Mood.MUST)
        or t.timing in (Timing.RESOLVED, Timing.LATER)
        or t.sequel
        and t.story.act_of(thing)
    ):
        raise Unclear("it asks whether somebody does something")
    act = t.story.act_of(thing, Verb.PLAY) or start(t, thing, player)
    if act is not t.story.acts[-1]:
        raise Unclear("that cost is paid out of order")
    t.own(thing, player)
    act.options.append(option)
    act.asked |= t.mood is Mood.CAN
    details(t, f, act)


@verb("pay")
def pay(t: Teller, f: Frame) -> None:
    noun = f.object() or f.phrase("for")
    if noun and (noun.head in _OPTIONS or noun.head == "cost" and set(noun.traits) & {*_OPTIONS, "extra"}):
        holder = noun.of or f.phrase("on for", is_target) or next((each for _, each in noun.phrases), None)
        if holder and not holder.head == "it" and not t.face(holder):
            holder = holder._replace(traits=(*holder.traits, _option(noun).lower()))
        return _pay_for(t, f, t.thing(holder or Noun("it", noun.at), CARD), _option(noun))
    warded = t.story.says("Deflect") or any("Deflect" in each.keywords for each in t.story.things)
    if warded and (not noun or t.is_unit(noun) or noun.head == "they") and t.mood is Mood.MUST:
        f.phrases += [("for", noun)] if noun and noun.head != "they" else []
        noun = Noun("deflect", f.clause.end)
    if noun and noun.head == "extra" or noun and noun.head == "cost" and not noun.traits:
        noun = f.phrase("for") or noun
    if not noun or not (noun.head == "deflect" or noun.head == "cost" and noun.traits == ("deflect",)):
        raise Unclear("it is unclear what is paid")
    return ideas.deflect(t, f, noun)


@verb("spend")
def spend(t: Teller, f: Frame) -> None:
    """To spend what an ability costs is to use that ability."""
    noun = f.needed()
    subject = f.doer()
    player = t.who(subject) if subject and t.is_player(subject) else ""
    card = t.thing(subject, ANY) if subject and not player else t.only(r"activate[^:]*spend")
    what = "buff" if noun.head == "it" and card.says("spend [^:]*buff") else noun.head
    if what not in ("buff", "xp") or not card.says(rf"activate[^:]*spend [^:]*(?i:{what})"):
        raise Unclear("it is unclear what that is spent on")
    if what == "buff" and not t.story.act_of(card):
        card.states.add("buffed")
    f.phrase("for", lambda each: each.head == "signed" and card.says(needs.gist("signed", each.number)))
    act = t.act(Verb.ACTIVATE, [card], player)
    if what == "xp":
        t.lean(card, ME)
        t.story.sides[card.owner].setdefault("xp", noun.number or 20)
    details(t, f, act)


@verb("respond")
def respond(t: Teller, f: Frame) -> None:
    if f.clause.passive and f.objects and f.phrases[-1:] == []:
        raise Unclear("it is unclear what is responded to")
    if t.timing in (Timing.RESOLVED, Timing.LATER):
        raise Unclear("it is unclear what is left to respond to")
    player = t.actor(f)
    if noun := f.object():
        f.phrases.append(("response", noun))
    if (noun := f.phrase("by", lambda noun: noun.head == "deed")) and noun.clause:
        t.timing = Timing.RESPONSE
        t.take(noun.clause._replace(phrases=noun.clause.phrases), t.mood)
        act = t.last
    elif noun := f.phrase("with", is_target):
        thing = t.thing(noun, ANY, new=True)
        act = start(
            t,
            thing,
            player,
            thing.type in (Type.GEAR, Type.LEGEND) and bool(thing.face and needs.activated(thing.face)),
        )
    elif t.mood is Mood.CAN:
        thing = t.example("response")
        act = t.act(Verb.PLAY, [thing], player)
        act.to_a_deed = not f.phrases and len(t.story.acts) > 1 and t.story.acts[-2].verb is Verb.MOVE
    else:
        raise Unclear("it doesn't say what the response is")
    act.timing = Timing.RESPONSE
    details(t, f, act)


@verb("aim")
def aim(t: Teller, f: Frame) -> None:
    player = t.actor(f)
    if noun := f.object():
        thing = t.thing(noun, CARD)
        act = t.story.act_of(thing.card, Verb.PLAY, Verb.ACTIVATE) or start(t, thing, player)
        act.asked |= t.mood is Mood.CAN
    else:
        act = t.last
    details(t, f, act)


@verb("hide")
def hide(t: Teller, f: Frame) -> None:
    if f.clause.passive and t.mood is Mood.TOLD and "be" in f.clause.helpers:
        raise Unclear("that is how it lies")
    player, noun = t.actor(f), f.needed()
    for thing in t.things(settings.hideable(noun), CARD, new=True):
        if t.story.involved(thing) or thing.place in (Place.BASE, Place.TRASH) or "present" in thing.states:
            raise Unclear("it is unclear what is hidden")
        act = t.act(Verb.HIDE, [thing], player)
        thing.states.discard("facedown")
        act.to, thing.place = Place.HERE, None if thing.place in (Place.HERE, Place.FIELD) else thing.place
    if (place := f.phrase("at on to", t.is_place)) and t.place(place) not in (Place.HERE, Place.FIELD):
        raise Unclear("it is unclear where that is hidden")
    if place := f.phrase("from", t.is_place):
        thing.place = t.place(place)
    f.mark("facedown")
    timing(t, f, act)


@verb("equip")
def equip(t: Teller, f: Frame) -> None:
    if f.subject and not t.who(f.subject) or t.mood is Mood.DOES:
        return causes.effect(t, f, "attached", PERMANENT)
    player, noun = t.actor(f), f.object() or f.phrase("to on", t.is_unit)
    face = t.face(noun)
    is_gear = noun and (
        face
        and Type.GEAR in face.types
        or noun.head in ("equipment", "gear")
        or noun.head == "it"
        and any(each.type is Type.GEAR for each in t.story.things)
    )
    gear_noun = noun if is_gear else f.phrase("with", is_target)
    unit_noun = f.phrase("to on", is_target) if is_gear else noun
    gear = (
        t.thing(gear_noun._replace(head="equipment") if gear_noun.head == "gear" else gear_noun, (Type.GEAR,))
        if gear_noun
        else t.example("equipment")
    )
    if not gear.face or "Equip" not in cues.keywords(gear.face):
        raise Misfit
    if (
        "Quick-Draw" in cues.keywords(gear.face)
        and not t.story.involved(gear)
        and not gear.wearer
        and (t.timing or t.story.acts)
    ):
        raise Unclear("it may be played with Quick-Draw, or equipped from the base")
    act = t.act(Verb.EQUIP, [gear], player)
    if gear.wearer or "equipped" in gear.states:
        unit_noun = (
            unit_noun._replace(article="a", traits=())
            if unit_noun and unit_noun.head == "unit" and unit_noun.article == "another"
            else unit_noun
        )
    act.targets = [t.thing(unit_noun) if unit_noun else t.story.add(Thing(Type.UNIT, invented=True))]
    t.lean(act.targets[0], player)
    if f.mark("fresh"):
        just_arrived(t, act)
    return timing(t, f, act)


@verb("put")
def put(t: Teller, f: Frame) -> None:
    noun = f.objects[0] if f.objects else None
    face = t.face(noun)
    if noun and noun.head == "buff":
        if f.needed().traits or not any(prep == "on" for prep, _ in f.phrases):
            raise Unclear("it doesn't say what buffs it")
        return causes.effect(t, f, "buffed")
    if noun and noun.head == "both" and (on := f.phrase("on at", is_target)):
        f.object(), t.actor(f)
        f.phrases.append(("on", on))
        f.marks.append("both")
        return details(t, f, t.engage(t.thing(Noun("it", noun.at), SPELL)) or t.last)
    if face and "Equipment" in face.tags and any(prep in ("on", "to") and is_target(each) for prep, each in f.phrases):
        return equip(t, f)
    return play(t, f)


@verb("empower")
def empower(t: Teller, f: Frame) -> None:
    if f.subject and not t.who(f.subject) or t.mood is Mood.DOES:
        return causes.effect(t, f, "empowered", (*PERMANENT, Type.LEGEND))
    player, noun = t.actor(f), f.object() or Noun("unit", -1000, "a")
    thing = t.thing(
        noun if t.face(noun) or noun.head in ("it", "he") else noun._replace(head="unit"), (*PERMANENT, Type.LEGEND)
    )
    if not thing.face and thing.might is None:
        thing.face = needs.plainest(Type.UNIT, "Empower")
    if not thing.face or "Empower" not in cues.keywords(thing.face):
        raise Misfit
    return timing(t, f, t.act(Verb.EMPOWER, [thing], player))


@verb("tap")
def tap(t: Teller, f: Frame) -> None:
    """Of a legend or a gear, it is to use it."""
    if not f.objects and t.face(f.subject):
        f.objects, f.subject = [f.subject], None
    face = t.face(f.objects[0]) if f.objects else None
    if f.objects and f.objects[0].head in ("it", "he") and any(each.head == "deed" for _, each in f.phrases):
        face = t.thing(f.objects[0], ANY).face
    usable = face and needs.activated(face) or f.objects and f.objects[0].head in ("seal", "legend")
    if usable and (not f.subject or t.is_player(f.subject)) and t.mood in (Mood.TOLD, Mood.CAN):
        f.verb = "use"
        return play(t, f)
    return causes.effect(t, f, "exhausted", (*PERMANENT, Type.LEGEND))


@verb("pass")
def passes(t: Teller, f: Frame) -> None:
    """A step waits for its player in any case, provided that this pass ends nothing."""
    t.must_be_told()
    player, story = t.actor(f), t.story
    f.object(lambda noun: noun.head in ("focus", "priority"))
    f.phrase("to", lambda noun: noun.head == "i")
    others = any(act.player not in ("", player) for act in story.acts)
    others &= not story.march
    if player == "Ana" or others or not story.acts or story.sides[player].get("passed"):
        raise Unclear("that pass may end something")
    if story.march and not story.march.player:
        story.march.player = t.picks.one((player, other(player)), Need.FIT)
    story.sides[player]["passed"] = True
    t.player = ""
