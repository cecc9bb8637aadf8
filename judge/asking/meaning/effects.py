"""Clauses in which a card does something to a unit, a rune or the score."""

import re
from collections.abc import Sequence

from judge.asking import cues, needs
from judge.asking.doings import REPLAYS_ITS_TARGET
from judge.asking.grammar.lexicon import STATES
from judge.asking.grammar.syntax import Mood, Noun, Unspoken
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import causes, ideas, moments
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame
from judge.asking.meaning.kinds import ANY, CARD, OWNERS, UNIT, Types
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Claim, Misfit, Thing, Timing, Unclear, Verb
from judge.asking.vague import Place
from judge.engine.objects import Face, Type


def effect(t: Teller, f: Frame, name: str, types: Types = UNIT, amount: int | None = None) -> None:
    """A clause of the form "somebody does this to that, with such a card"."""
    if (
        "still" in f.clause.marks
        and name in STATES
        and f.clause.form is Form.PAST
        and "get" not in f.clause.helpers
        and not f.phrases
    ):
        raise Unclear("that is how it stands")
    if (
        f.clause.passive
        and "be" in f.clause.helpers
        and name.replace("readied", "") in STATES
        and not f.subject
        and ("already" in f.clause.marks or not any(t.is_agent(noun) and not t.is_place(noun) for _, noun in f.phrases))
    ):
        raise Unclear("that is how it stands")
    if not f.objects and not f.subject and name == "readied" and f.clause.form is Form.ING:
        f.objects = [Noun("it", f.clause.start)]
    if (
        not f.objects
        and f.subject
        and name in ("readied", "exhausted", "healed", "bounced", "shrunk")
        and (f.subject.head == "he" or not t.is_player(f.subject))
    ):
        f.objects, f.subject = [f.subject], None
    if f.clause.passive and f.objects:
        t.things(f.objects[0], types)
    _narrow_the_spell(t, f, name)
    player, agent = t.doer(f)
    if not agent and (payee := f.phrase("for to", lambda each: costs_this(t.face(each.of or each), name))):
        agent = t.thing(payee.of or payee, ANY)
        t.lean(agent, player or ME)
        t.flags.add("paying")
        if (paid := t.engage(agent)) and paid.verb is Verb.PLAY and agent.says("optional additional cost"):
            paid.options.append("the additional cost")
        if paid and t.mood is Mood.CAN:
            paid.asked = True
    player = player or (t.player or ME) * (not f.clause.passive and not f.clause.subject)
    if agent and player and not f.clause.subject and agent.card.face:
        t.lean(agent, player)
    t.flags |= (
        {"past"}
        if name == "dies" and f.clause.form is Form.PAST and f.clause.helpers in ((), ("get",)) and t.story.possibility
        else set()
    )
    times = 2 * bool(f.mark("twice", "again"))
    t.flags |= {"answering" for prep, _ in f.phrases if prep == "response"}
    f.mark("all", "both")
    f.mark("together" * bool(agent))
    noun = f.object() or f.phrase("on to against", lambda noun: not t.is_place(noun))
    if noun and noun.head == "rune":
        use_rune(t, f, noun, name, player)
        return
    if not noun and not agent and f.clause.form is Form.PAST and t.mood is not Mood.TOLD:
        noun = Noun("it", f.clause.start)
    if f.clause.passive or t.mood is not Mood.TOLD:
        f.phrase("from", lambda each: each.head in ("that", "it") and bool(t.story.acts))
    if agent and noun and t.is_place(noun) and noun.head != "it":
        # To hit a base is to hit what is there.
        noun = Noun("unit", Unspoken.AT_A_PLACE, "a", phrases=(("at", noun),))
    if not noun and (not agent or t.mood is Mood.TOLD and not f.clause.passive):
        raise Unclear(f'"{f.verb}" lacks an object')
    fresh = agent and not t.story.act_of(agent.card)
    if (
        noun
        and noun.head == "legend"
        and name == "readied"
        and all(each.type is not Type.LEGEND for each in t.story.things)
    ):
        # Any legend will do for that.
        legend = t.example("maker of Recruit")
        legend.states.add("exhausted")
        t.own(legend, OWNERS.get(noun.article, ME))
        noun = t.noun_for(legend)
    act = t.engage(agent) if agent else None
    if act and agent and fresh and t.mood is Mood.CAN and act.card is agent.card and act.verb is Verb.ACTIVATE:
        act.asked = True
        act.timing = act.timing or t.timing
    if noun and noun.head == "they" and act and agent and act.card is agent:
        victims = t.aim_at(act, noun)
    else:
        victims = t.things(noun, types, besides=agent.card if agent else None) if noun else []
    own = noun and noun.head == "it" and not agent and victims[0].owner == player
    if own and name == "dies" and t.story.march and t.story.march.player != player:
        raise Unclear('"it" may be what they moved')
    if place := f.phrase("at on", t.is_place):
        if not victims:
            raise Unclear("it doesn't say what is there")
        for victim in victims:
            t.put(victim, t.place(place))
    if name in ("bounced", "recalled", "goes", "damaged"):
        f.mark("back", "away")
    subjects: Sequence[Thing | None] = victims or (None,)
    for subject in subjects:
        state(t, Claim(name, subject, agent, player, amount, times=times))
    if times and act and t.mood is not Mood.DOES and len(act.targets) == 1:
        act.targets *= 2
    if (
        name in ("pumped", "shrunk", "buffed")
        and victims
        and (size := f.phrase("to", lambda each: each.head in ("number", "might") and each.number is not None))
    ):
        state(t, Claim("might", victims[0], amount=size.number))
    if act and f.mark("fresh"):
        moments.just_arrived(t, act)
    if t.made and f.phrases:
        moments.timing(t, f, t.made[-1])


def _narrow_the_spell(t: Teller, f: Frame, name: str) -> None:
    """What is told to be done "with a spell" takes a spell that can do it."""
    kills = name == "dies" and f.objects and t.names(f.objects[0], Type.UNIT)
    if t.mood is Mood.TOLD and (kind := "kill" if kills else "damage" * (f.verb == "hit")):
        f.phrases = [
            (prep, each._replace(traits=(kind,)) if (each.head, each.traits) == ("spell", ()) else each)
            for prep, each in f.phrases
        ]


def costs_this(face: Face | None, name: str) -> bool:
    """Whether it has a cost that is paid by doing this to something of one's own."""
    doing = {"dies": "kill", "bounced": "return", "exhausted": "exhaust"}.get(name)
    return bool(face and doing and needs.says(face, rf"\[[^]]*{doing} an? [^]]*picked by you"))


def use_rune(t: Teller, f: Frame, noun: Noun, name: str, player: str) -> None:
    """To exhaust or recycle one's own rune is to use it."""
    if name == "readied" and t.mood is Mood.DOES:
        card = t.only("ready [^.]*rune")
        whose = OWNERS.get(noun.article, "")
        t.lean(card, whose or player or ME)
        if whose and card.owner not in ("", whose):
            raise Misfit
        t.story.sides[card.owner or player or ME]["spent runes"] = 6
        ideas.put(t, Claim("works", Thing(Type.ABILITY, source=card) if card.triggers() else card))
        return
    if name == "recycled":
        f.phrase("to", lambda each: each.clause and each.clause.verb == "pay")
    f.phrase(
        "for",
        lambda each: (
            each.article == "a"
            and each.head in ("spell", "unit", "card")
            or (face := t.face(each))
            and face.power
            and name == "recycled"
        ),
    )
    if name not in ("exhausted", "recycled") or not player:
        raise Unclear("it is unclear what is done with the rune")
    f.phrase("for", lambda each: each.head == {"exhausted": "energy", "recycled": "power"}[name])
    act = t.act(Verb.ACTIVATE, [t.thing(noun, (Type.RUNE,))], player)
    act.options.append(f"ability {1 + (name == 'recycled')}")
    act.timing = act.timing or Timing.RESOLVED


def played_by_effect(t: Teller, f: Frame) -> None:
    """ "Aurora flips a unit": the card is put where that effect finds it."""
    _, agent = t.doer(f)
    assert agent
    face = agent.card.face
    if not face or not needs.says(face, r"\bplay\b"):
        raise Misfit
    f.mark("free", "back")
    f.phrase("from", lambda noun: noun.head in ("hand", "trash", "deck") and noun.article != "their")
    thing = t.thing(f.needed(), CARD, new=True)
    if thing.face and thing.face.token:
        thing.born = True
        if t.mood is not Mood.TOLD and any(t.is_place(noun) for _, noun in f.phrases):
            t.lean(agent, ME)
            thing.tie = thing.tie or (agent.card, True)
            return token_enters(t, f, thing, agent)
        return state(t, Claim("makes", agent=agent, word=thing.face.name))
    causes.found(t, agent, thing)
    if agent.card.type is not Type.SPELL and t.mood is Mood.TOLD and not t.story.acts and not t.engage(agent):
        raise Unclear("it is unclear what sets that ability off")
    return state(
        t, Claim("played", thing, agent, place=t.place(noun) if (noun := f.phrase("to at on", t.is_place)) else None)
    )


def reaches(t: Teller, f: Frame, noun: Noun) -> None:
    """ "Go to 7" is of a score, or of a unit's Might."""
    subject = f.doer()
    if noun.number is None or not subject:
        raise Unclear("it is unclear what reaches that")
    if t.is_player(subject):
        if not t.story.points(t.who(subject)):
            raise Unclear("it doesn't give the score")
        return state(t, Claim("score", player=t.who(subject), amount=noun.number))
    unit = t.thing(subject)
    if means := f.phrase("from with by because", t.is_agent):
        agent = t.agent(means)
        t.reach(agent, unit, t.engage(agent))
    return state(t, Claim("might", unit, amount=noun.number))


def on_the_chain(t: Teller, f: Frame) -> None:
    thing = t.agent(f.doer())
    if thing.type is not Type.SPELL and not thing.source and not (thing.triggers()):
        raise Unclear("it is unclear what goes on the chain")
    if thing.type is Type.SPELL:
        t.must_be_told()
        t.engage(thing)
    else:
        t.engage(thing if thing.source else Thing(Type.ABILITY, source=thing))
        state(t, Claim("chained", thing.card, word=thing.kind))
    if t.mood is Mood.TOLD:
        t.timing = Timing.RESPONSE


def resizes(t: Teller, f: Frame) -> None:
    """ "It takes my unit to 5." """
    _, agent = t.doer(f)
    size = f.phrase("to", lambda noun: noun.head in ("number", "might") and noun.number is not None)
    f.mark("present")
    if not agent or not size:
        raise Unclear("it is unclear what reaches that")
    unit = t.thing(f.needed(), besides=agent.card)
    if t.mood is Mood.TOLD:
        size_from_result(unit, agent, size.number)
    t.reach(agent, unit, t.engage(agent))
    state(
        t,
        Claim(
            "passes" if t.mood is Mood.TOLD else "might",
            unit,
            agent if t.mood is Mood.TOLD else None,
            amount=size.number,
        ),
    )


def token_enters(t: Teller, f: Frame, token: Thing, agent: Thing | None = None) -> None:
    """Whether a token that the story makes is played to some place."""
    place = f.phrase("to at on", t.is_place)
    if not place or not token.born:
        raise Unclear("it is unclear where that is played")
    f.mark("instead")
    where = t.place(place)
    if where is not Place.BASE and t.story.holder is None and not t.story.showdown:
        raise Unclear("it doesn't say whose that battlefield is")
    state(t, Claim("played", token, agent, place=Place.HERE if where is Place.FIELD else where))


def size_from_result(unit: Thing, card: Thing, result: int | None) -> None:
    """A unit that a card takes to so much Might had that much less, or more."""
    changes = re.findall(r"([+-]\d+) Might(?! \(not below)", cues.text(card.card.face)) if card.card.face else []
    if len(changes) == 1 and result is not None and not unit.face and unit.might is None and result > int(changes[0]):
        unit.might = result - int(changes[0])


def changes_wearer(t: Teller, subject: Noun | None, noun: Noun) -> bool:
    """To take, pull or grab Equipment is what Weaponmaster does."""
    gear = noun.head == "equipment" or needs.is_equipment(t.face(noun))
    return bool(gear and subject and not t.is_player(subject) and t.story.says("Weaponmaster"))


def comes_back(t: Teller, f: Frame, noun: Noun | None) -> bool:
    """Takes a question about where a unit may go that a card banishes and plays again. False if this is none."""
    blinks = [act for act in t.story.acts if act.says(REPLAYS_ITS_TARGET) and act.targets]
    if (
        t.mood is not Mood.CAN
        or len(blinks) != 1
        or not noun
        or noun.head not in ("it", "he", "unit")
        or noun.article == "a"
    ):
        return False
    place = f.phrase("to at on", t.is_place)
    unit = t.thing(noun)
    if not place or unit is not blinks[0].targets[0]:
        raise Unclear("it is unclear where that is played")
    where = t.place(place)
    player = t.who(f.subject) if f.subject and t.is_player(f.subject) else ""
    if (
        {player, t.zone_owner} - {"", unit.owner or blinks[0].player}
        or unit.place is Place.BASE
        and where is not Place.BASE
        and (place.head == "here" or "same" in place.traits)
    ):
        raise Unclear("it is unclear where that is played")
    f.mark("back")
    if place.head == "here" or "same" in place.traits:
        unit.place, unit.place_said = Place.HERE, True
    elif where is Place.FIELD or where is Place.HERE and t.story.holder is None and place.head != "named":
        raise Unclear("it doesn't say whose that battlefield is")
    else:
        unit.place = unit.place or Place.BASE
    t.story.claims.append(Claim("played", unit, blinks[0].card, place=where))
    return True


def digs(t: Teller, noun: Noun | None) -> bool:
    """It names a card that plays a unit from the deck, which it is said to "hit" or "get"."""
    return bool(t.mood is Mood.TOLD and (face := t.face(noun)) and needs.says(face, r"deck until a unit.*\bplay\b"))
