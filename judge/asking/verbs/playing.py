"""The verbs for playing a card or using an ability."""

from judge.asking import cues, needs
from judge.asking.doings import PLAYS_A_CARD
from judge.asking.grammar.lexicon import KEYWORDS
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import agents, causes, effects, plays
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame, verb
from judge.asking.meaning.kinds import ANY, CARD, PERMANENT, is_facedown
from judge.asking.meaning.plays import OPTIONS
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import Claim, Misfit, Place, Thing, Timing, Unclear, Verb
from judge.asking.verbs import dying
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
    if f.verb in ("play", "replay", "put") and f.objects and effects.comes_back(t, f, f.objects[0]):
        f.object()
        t.actor(f)
        return None
    if f.verb == "ambush" and not f.objects:
        f.objects = [Noun("unit", f.clause.start, "a", ("ambush",))]
    if f.verb == "play" and not f.objects and t.mood is Mood.CAN and t.story.passed and f.mark("again"):
        f.objects = [Noun("action", f.clause.end, "a")]
    player, noun = t.actor(f), f.needed()
    if (
        f.verb == "flip"
        and noun.head in ("card", "thing", "something", "unit", "spell", "gear")
        and (noun.article in ("a", "", "my", "their") or noun.article == "the" and is_facedown(noun))
    ):
        hidden = [each for each in t.story.things if "facedown" in each.states or t.story.act_of(each, Verb.HIDE)]
        noun = noun._replace(traits=(*noun.traits, "facedown"), article="the" if hidden else noun.article)
    if f.verb in ("flow", "accelerate") and noun.head == "spell" and noun.article == "a":
        noun = noun._replace(traits=(*noun.traits, f.verb))
    from_hand = any(each.head == "hand" for prep, each in (*f.phrases, *noun.phrases) if prep == "from")
    if f.verb == "play" and from_hand and not t.face(noun):
        # A "hidden card" in hand is one that has the keyword.
        noun = noun._replace(traits=tuple(each.replace("facedown", "hideable") for each in noun.traits))
    if "first" in noun.traits and t.mood is Mood.CAN:
        raise Unclear("it asks who goes first")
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
            and f.verb in ("play", "flip")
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
            if t.timing and t.story.march not in t.story.acts[: t.story.acts.index(earlier)] and t.story.march:
                raise Unclear("it is unclear when that is played")
            earlier.asked = True
            thing.states |= {"facedown"} if f.verb == "flip" else set()
            return plays.details(t, f, earlier)
        if t.mood is Mood.CAN and thing.face and thing.face.token and agents.could(t, "bounced", thing):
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
        fetcher = any(act.uses and act.says(PLAYS_A_CARD) and act.card is not thing for act in t.story.acts)
        if fetcher and t.mood is Mood.CAN and not thing.named and (thing.type is Type.UNIT or noun.head == "something"):
            raise Unclear("it may mean the unit that the card plays")
        if f.verb == "flip":
            thing.card.states.add("facedown")
        if f.verb == "accelerate" and not thing.face and thing.might is None:
            thing.face = needs.plainest(Type.UNIT, "Accelerate")
        t.own(thing, player)
        returned = "again" in f.marks and any(
            thing in each.targets and each.says("counter .*hand") for each in t.story.acts
        )
        t.timing = t.timing or (Timing.RESOLVED if returned else None)
        act = plays.start(t, thing, player, using and not f.marks.count("facedown"), again=f.verb == "flow" or returned)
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
            and not any(
                each.clause or each.phrases or "open" in each.traits for _, each in f.phrases if t.is_place(each)
            )
            and (any(each.head == "base" for _, each in f.phrases) or t.picks.either())
        ):
            t.fight()
            act.timing = Timing.RESOLVED if act.timing is Timing.RESOLVED else Timing.DURING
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
    if (
        f.subject
        and not f.objects
        and not t.is_player(f.subject)
        and t.is_unit(f.subject)
        and needs.says(face, "move [^.]*friendly unit")
        and t.mood is Mood.TOLD
    ):
        # "She Flashes out."
        t.player = t.thing(f.subject).owner
        f.objects = [f.needed_doer()]
        if not t.player:
            raise Unclear("it doesn't say whose that unit is")
    if "saves" in cues.cues(face) and Type.GEAR in face.types and needs.standing(face) and t.mood is Mood.TOLD:
        t.own(saver := t.thing(tool, ANY), t.actor(f))
        dying.saves(t, saver, t.thing(f.object() or Noun("it", f.clause.start)))
        return
    if f.clause.passive and not f.objects:
        f.objects = [Noun("spell" if needs.says(face, r"\bcounter ") else "unit", f.clause.start - 1, "my")]
    if (
        face.token
        or Type.BATTLEFIELD in face.types
        or Type.LEGEND in face.types
        and not (f.objects and needs.slots(face, False))
        or not f.objects
        and not f.subject
        and f.clause.form is not Form.ING
        and not any(prep == "from" and t.names(each, Type.SPELL) for prep, each in f.phrases)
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


@verb("aim")
def aim(t: Teller, f: Frame) -> None:
    player = t.actor(f)
    if noun := f.object():
        thing = (
            t.agent(noun).card if noun.article == "the" and noun.head in ("number", "damage") else t.thing(noun, CARD)
        )
        act = t.story.act_of(thing.card, Verb.PLAY, Verb.ACTIVATE) or plays.start(t, thing, player)
        act.asked |= t.mood is Mood.CAN
    else:
        act = t.last
    plays.details(t, f, act)
