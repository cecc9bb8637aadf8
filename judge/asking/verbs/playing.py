"""The verbs for playing a card or using an ability."""

from judge.asking import cues, needs
from judge.asking.doings import GISTS
from judge.asking.grammar.lexicon import KEYWORDS
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import causes, effects, moments, plays, settings
from judge.asking.meaning.causes import state
from judge.asking.meaning.effects import effect
from judge.asking.meaning.frames import MEANINGS, Frame, verb
from judge.asking.meaning.kinds import ANY, CARD, PERMANENT, SPELL
from judge.asking.meaning.plays import OPTIONS
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.picks import Need
from judge.asking.story import ME, Claim, Misfit, Place, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Type


@verb("play", "replay", "use", "flip", "ambush", "accelerate", "flow", "quickdraw")
def play(t: Teller, f: Frame) -> None:
    if f.verb in ("ambush", "flip") and not f.objects and f.subject and not t.is_player(f.subject):
        f.objects, f.subject = [f.subject], None
    if f.verb == "replay" and f.subject and f.objects and f.objects[0].head == "self":
        f.objects, f.subject = [f.subject], None
    if f.clause.verb == "play" and f.subject and not f.objects and t.names(f.subject, Type.UNIT) and f.phrases:
        # "Can Rengar drop into their battlefield?"
        f.objects, f.subject = [f.subject], None
    if (
        f.verb == "replay"
        and t.mood is Mood.DOES
        and f.objects
        and t.is_unit(f.objects[0])
        and t.story.says(r"\bcounter ")
    ):
        t.actor(f)
        return state(t, Claim("stays", t.thing(f.needed())))
    if f.subject and not t.is_player(f.subject) and not t.who(f.subject):
        return effects.played_by_effect(t, f)
    if f.verb == "play" and (
        means := f.phrase(
            "from with", lambda each: (face := t.face(each)) and not t.is_place(each) and needs.says(face, r"\bplay\b")
        )
    ):
        f.phrases.insert(0, ("by", means))
        return effects.played_by_effect(t, f)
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
    if (
        using
        and (
            purpose := next(
                (each.clause for prep, each in f.phrases if prep == "to" and each.clause and each.head == "deed"), None
            )
        )
        and noun.head in ("named", "it")
    ):
        card = t.thing(noun, ANY)
        if card.face and card.type is not Type.SPELL and not needs.activated(card.face) and card.triggers():
            # Its trigger does that.
            f.phrase("to", lambda each: each.clause is purpose)
            t.lean(card, player)
            return t.tell(purpose._replace(subject=t.noun_for(card)), t.mood)
    things = t.things(noun, ANY if using else CARD, new=not using and f.verb != "replay" and noun.article != "the")
    for thing in things:
        if (
            f.verb == "replay" or thing.place is Place.TRASH or any(each.subject is thing for each in t.story.givens)
        ) and thing.says("when [^.]*: play this"):
            return _returns(t, f, thing, player)
        earlier = t.story.act_of(thing, Verb.PLAY)
        if (
            t.mood is Mood.CAN
            and earlier
            and f.verb == "play"
            and not {"again", "later", "next turn"} & set(f.clause.marks)
            and all(prep != "from" for prep, _ in f.phrases)
        ):
            if (
                thing.type is not Type.SPELL
                and not f.phrases
                and thing.says("additional cost")
                and len(t.story.acts) == 1
            ):
                return state(t, Claim("played", thing))
            if earlier is not t.last or len(t.story.acts) > 1 + bool(t.story.march) or t.story.givens:
                raise Unclear("it is unclear whether that is played again")
            # "Cull the Weak with no units, can I cast it?"
            t.own(thing, player)
            earlier.asked = True
            return plays.details(t, f, earlier)
        if t.mood is Mood.CAN and thing.face and thing.face.token and causes.could(t, "bounced", thing):
            f.phrase("from", lambda each: each.head == "hand")
            f.mark("again")
            t.story.possibility = False
            return t.story.claims.append(Claim("at", thing, place=Place.HAND))
        if t.mood is Mood.CAN and thing.born and not using and not t.story.act_of(thing):
            return effects.token_enters(t, f, thing)
        if thing.place is Place.DECK and not thing.tie:
            causes.found(t, t.last.things[0], thing)
            t.story.givens.append(Claim("played", thing))
        if any(each.name == "played" and each.subject is thing for each in t.story.givens):
            # An effect plays it, and this says where.
            place = f.phrase("to at on", t.is_place)
            if not place:
                raise Unclear("it is unclear how that is played")
            where = t.place(place)
            return state(t, Claim("played", thing, place=Place.HERE if where is Place.FIELD else where))
        fetcher = any(act.uses and act.says(r"\bplay (?!\d)") and act.card is not thing for act in t.story.acts)
        if fetcher and t.mood is Mood.CAN and not thing.named and thing.type is Type.UNIT:
            raise Unclear("it may mean the unit that the card plays")
        if f.verb == "flip":
            thing.card.states.add("facedown")
        if f.verb == "accelerate" and not thing.face and thing.might is None:
            thing.face = needs.plainest(Type.UNIT, "Accelerate")
        t.own(thing, player)
        act = plays.start(t, thing, player, using and not f.marks.count("facedown"), again=f.verb == "flow")
        act.options += [f.verb.title()] * (f.verb in OPTIONS)
    if f.verb in ("ambush", "quickdraw"):
        if not things[0].named and things[0].might is None:
            things[0].face = needs.plainest(things[0].type, KEYWORDS[f.verb])
        if not things[0].face or f.verb not in cues.text(things[0].face).lower().replace("-", ""):
            raise Misfit
        act.timing = act.timing or (Timing.DURING if t.story.march else None)
        if act.timing is Timing.LATER and t.story.march:
            raise Unclear("it is unclear whether the showdown is over")
        act.to = Place.HERE if f.verb == "ambush" else None
        if (
            f.verb == "ambush"
            and not t.story.march
            and act.timing is not Timing.RESPONSE
            and (any(each.head == "base" for _, each in f.phrases) or t.picks.either())
        ):
            t.fight()
            act.timing = Timing.DURING
    if len(things) > 1 and (f.phrases or f.marks):
        raise Unclear("it is unclear which of them that describes")
    return plays.details(t, f, act)


def _returns(t: Teller, f: Frame, card: Thing, player: str) -> None:
    """A card that plays itself from the trash, when its trigger lets it."""
    t.must_be_asked()
    f.mark("back")
    t.lean(card, player)
    if not t.story.involved(card):
        card.place, card.place_said = card.place or Place.TRASH, True
    t.story.claims[:] = [*(each for each in t.story.claims if each.name != "works"), Claim("returns", card)]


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
    act = plays.start(t, thing, player, thing.type is Type.GEAR and bool(needs.activated(face)))
    if face.types[0] is Type.SPELL and (threat := f.phrase("from", lambda each: t.names(each, Type.SPELL))):
        # "They Flash away from my Void Seeker."
        f.phrases.append(("response", threat))
    if noun := patient or f.object(is_target):
        if t.is_place(noun):
            f.phrases.append(("at", noun))
        else:
            t.aim_at(act, t.noun_for(victims[0]) if len(victims) == 1 else noun)
    elif noun := f.object(t.is_place):
        f.phrases.append(("at", noun))
    plays.details(t, f, act)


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
        act = plays.start(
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
    plays.details(t, f, act)


@verb("aim")
def aim(t: Teller, f: Frame) -> None:
    player = t.actor(f)
    if noun := f.object():
        thing = t.thing(noun, CARD)
        act = t.story.act_of(thing.card, Verb.PLAY, Verb.ACTIVATE) or plays.start(t, thing, player)
        act.asked |= t.mood is Mood.CAN
    else:
        act = t.last
    plays.details(t, f, act)


@verb("hide")
def hide(t: Teller, f: Frame) -> None:
    if f.clause.passive and t.mood is Mood.TOLD and "be" in f.clause.helpers:
        raise Unclear("that is how it lies")
    player, noun = t.actor(f), f.needed()
    noun = noun._replace(head="card") if noun.head == "one" and "second" in noun.traits else noun
    for thing in t.things(settings.hideable(noun), CARD, new=True):
        if t.story.involved(thing) or thing.place in (Place.BASE, Place.TRASH) or "present" in thing.states:
            raise Unclear("it is unclear what is hidden")
        for lying in (
            each
            for each in t.story.things
            if each.type is Type.SPELL and each.place is Place.HERE and each is not thing
        ):
            lying.states.add("facedown")
        if "second" in noun.traits and not any(
            "facedown" in each.states or t.story.act_of(each, Verb.HIDE) for each in t.story.things
        ):
            first = t.example("hidden card", Need.FIT)
            first.owner, first.place, first.states = player, Place.HERE, {"facedown"}
        act = t.act(Verb.HIDE, [thing], player)
        thing.states.discard("facedown")
        act.to, thing.place = Place.HERE, None if thing.place in (Place.HERE, Place.FIELD) else thing.place
    if (place := f.phrase("at on to", t.is_place)) and t.place(place) not in (Place.HERE, Place.FIELD):
        raise Unclear("it is unclear where that is hidden")
    if place := f.phrase("from", t.is_place):
        thing.place = t.place(place)
    f.mark("facedown")
    moments.timing(t, f, act)


@verb("equip")
def equip(t: Teller, f: Frame) -> None:
    if f.subject and not t.who(f.subject) or t.mood is Mood.DOES:
        return effect(t, f, "attached", PERMANENT)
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
        moments.just_arrived(t, act)
    return moments.timing(t, f, act)


@verb("put")
def put(t: Teller, f: Frame) -> None:
    noun = f.objects[0] if f.objects else None
    face = t.face(noun)
    if noun and noun.head == "buff":
        if set(f.needed().traits) - {"second"} or not (on := f.phrase("on", is_target)):
            raise Unclear("it doesn't say what buffs it")
        f.objects.append(on)
        if noun.traits or noun.article == "another":
            t.thing(on).states.add("buffed")
            t.flags.add("answering")
            f.marks.append("again")
        return effect(t, f, "buffed")
    if (
        f.subject
        and not t.is_player(f.subject)
        and noun
        and any(prep == "to" and each.head in ("number", "might") for prep, each in f.phrases)
    ):
        return effects.resizes(t, f)
    if (
        f.subject
        and not t.is_player(f.subject)
        and any(each.head in ("hand", "champion", "deck") for _, each in f.phrases)
    ):
        f.phrases = [("to" if prep == "at" else prep, each) for prep, each in f.phrases]
        return MEANINGS["move"](t, f)
    if noun and noun.head == "both" and (on := f.phrase("on at", is_target)):
        f.object()
        t.actor(f)
        f.phrases.append(("on", on))
        f.marks.append("both")
        return plays.details(t, f, t.engage(t.thing(Noun("it", noun.at), SPELL)) or t.last)
    if needs.is_equipment(face) and any(prep in ("on", "to") and is_target(each) for prep, each in f.phrases):
        return equip(t, f)
    return play(t, f)


@verb("empower")
def empower(t: Teller, f: Frame) -> None:
    if f.subject and not t.who(f.subject) or t.mood is Mood.DOES:
        return effect(t, f, "empowered", (*PERMANENT, Type.LEGEND))
    player, noun = t.actor(f), f.object() or Noun("unit", -1000, "a")
    thing = t.thing(
        noun if t.face(noun) or noun.head in ("it", "he") else noun._replace(head="unit"), (*PERMANENT, Type.LEGEND)
    )
    if not thing.face and thing.might is None:
        thing.face = needs.plainest(Type.UNIT, "Empower")
    if not thing.face or "Empower" not in cues.keywords(thing.face):
        raise Misfit
    f.phrase("for", lambda each: each.head == "signed" and thing.says(needs.gist("signed", each.number)))
    return moments.timing(t, f, t.act(Verb.EMPOWER, [thing], player))


@verb("tap")
def tap(t: Teller, f: Frame) -> None:
    """Of a legend or a gear, it is to use it."""
    if not f.objects and f.subject and t.face(f.subject):
        f.objects, f.subject = [f.subject], None
    face = t.face(f.objects[0]) if f.objects else None
    if f.objects and f.objects[0].head in ("it", "he") and any(each.head == "deed" for _, each in f.phrases):
        face = t.thing(f.objects[0], ANY).face
    usable = face and needs.activated(face) or f.objects and f.objects[0].head in ("seal", "legend")
    if (
        face
        and not usable
        and needs.says(face, r"optionally, for \[exhaust this")
        and t.mood is Mood.CAN
        and t.story.acts
    ):
        t.lean(card := t.thing(f.needed(), ANY), t.actor(f))
        f.phrase("for to", lambda each: each.head in GISTS and card.says(GISTS[each.head]) or each.head == "rune")
        return t.story.claims.append(Claim("works", Thing(Type.ABILITY, source=card)))
    if usable and (not f.subject or t.is_player(f.subject)) and t.mood in (Mood.TOLD, Mood.CAN):
        f.verb = "use"
        return play(t, f)
    return effect(t, f, "exhausted", (*PERMANENT, Type.LEGEND))


@verb("pass")
def passes(t: Teller, f: Frame) -> None:
    """A step waits for its player in any case, provided that this pass ends nothing."""
    t.must_be_told()
    player, story = t.actor(f), t.story
    f.object(lambda noun: noun.head in ("focus", "priority"))
    f.phrase("to", lambda noun: noun.head == "i")
    others = any(act.player not in ("", player) for act in story.acts)
    others &= not story.march
    if (
        player == ME
        and (story.march or "focus" in [noun.head for noun in f.clause.objects])
        and not story.passed
        and not any(act.uses for act in story.acts)
    ):
        t.fight(attack=False).player = story.march.player if story.march and story.march.player else ME
        story.passed, t.player, t.timing = True, "", Timing.DURING
        return
    if player == ME or others or not story.acts or story.sides[player].get("passed"):
        raise Unclear("that pass may end something")
    if story.march and not story.march.player:
        story.march.player = t.picks.one((player, other(player)), Need.FIT)
    story.sides[player]["passed"] = True
    t.player = ""
