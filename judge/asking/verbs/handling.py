"""The verbs for hiding, equipping, empowering, tapping and putting."""

from judge.asking import cues, needs
from judge.asking.doings import GISTS
from judge.asking.grammar.syntax import Mood, Noun, Unspoken
from judge.asking.meaning import effects, moments, plays, settings
from judge.asking.meaning.effects import effect
from judge.asking.meaning.frames import MEANINGS, Frame, verb
from judge.asking.meaning.kinds import ANY, CARD, PERMANENT, SPELL
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.picks import Need
from judge.asking.story import Claim, Misfit, Place, Thing, Unclear, Verb
from judge.asking.verbs import playing
from judge.engine.objects import Type


@verb("hide")
def hide(t: Teller, f: Frame) -> None:
    if f.clause.passive and t.mood is Mood.TOLD and "be" in f.clause.helpers:
        raise Unclear("that is how it lies")
    player, noun = t.actor(f), f.needed()
    if noun.head == "something" and t.mood is Mood.CAN and t.story.general and not (f.clause.marks or f.phrases):
        raise Unclear("it may ask whether every card can be hidden")
    noun = noun._replace(head="card") if noun.head == "one" and "second" in noun.traits else noun
    for thing in t.things(settings.hideable(noun), CARD, new=True):
        if t.story.involved(thing) or thing.place in (Place.BASE, Place.TRASH) or thing.in_play:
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
    several = (noun.number or 1) > 1 or "second" in noun.traits
    if t.mood is Mood.CAN and several and not (place or t.story.scene):
        raise Unclear("it doesn't say whether they are hidden at one battlefield")
    if place := f.phrase("from", t.is_place):
        t.comes_from(thing, place)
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
    own = [unit for unit in t.story.units if unit.owner == player and not unit.invented and unit is not gear.wearer]
    if unit_noun or len(own) == 1:
        act.targets = [t.thing(unit_noun) if unit_noun else own[0]]
    else:
        act.targets = [t.story.add(Thing(Type.UNIT, invented=True))]
    t.lean(act.targets[0], player)
    f.phrase("for", lambda each: each.head == "signed" and gear.face and each.number == gear.face.might_bonus)
    if f.mark("fresh"):
        moments.just_arrived(t, act)
    return moments.timing(t, f, act)


@verb("put")
def put(t: Teller, f: Frame) -> None:
    noun = f.objects[0] if f.objects else None
    face = t.face(noun)
    if noun and noun.head == "signed" and (on := f.phrase("on", is_target)):
        f.verb = "give"
        f.phrases.append(("to", on))
        return MEANINGS["give"](t, f)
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
        f.verb = "move"
        return MEANINGS["move"](t, f)
    if noun and noun.head == "both" and (on := f.phrase("on at", is_target)):
        f.object()
        t.actor(f)
        f.phrases.append(("on", on))
        f.marks.append("both")
        act = t.engage(t.thing(Noun("it", noun.at), SPELL)) or t.last
        act.asked |= t.mood is Mood.CAN
        return plays.details(t, f, act)
    if (needs.is_equipment(face) or noun and noun.head in ("gear", "equipment")) and any(
        prep in ("on", "to") and is_target(each) for prep, each in f.phrases
    ):
        return equip(t, f)
    return playing.play(t, f)


@verb("empower")
def empower(t: Teller, f: Frame) -> None:
    if f.subject and not t.who(f.subject) or t.mood is Mood.DOES:
        return effect(t, f, "empowered", (*PERMANENT, Type.LEGEND))
    able = (each for each in t.nouns if (face := t.face(each)) and "Empower" in cues.keywords(face))
    player, noun = t.actor(f), f.object() or next(able, Noun("unit", Unspoken.EMPOWERED, "a"))
    thing = t.thing(
        noun if t.face(noun) or noun.head in ("it", "he") else noun._replace(head="unit"), (*PERMANENT, Type.LEGEND)
    )
    if not thing.face and thing.might is None:
        thing.face = needs.plainest(Type.UNIT, "Empower")
    if not thing.face or "Empower" not in cues.keywords(thing.face):
        raise Misfit
    f.phrase("for", lambda each: each.head == "signed" and thing.says(needs.gist("signed", each.number)))
    act = t.act(Verb.EMPOWER, [thing], player)
    if f.mark("fresh"):
        moments.just_arrived(t, act)
    return moments.timing(t, f, act)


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
        return playing.play(t, f)
    return effect(t, f, "exhausted", (*PERMANENT, Type.LEGEND))
