"""Clauses with no verb at all."""

from judge.asking import needs
from judge.asking.grammar.lexicon import KEYWORDS, STATES
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning import effects, ideas, plays, predicates, standings
from judge.asking.meaning.frames import Frame, take_as, verb
from judge.asking.meaning.ideas import is_idea
from judge.asking.meaning.kinds import ABILITIES, ANY, PERMANENT
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, THEY, Claim, Place, Thing, Timing, Unclear, Verb
from judge.asking.verbs import being, lasting, marching, paying, working
from judge.engine.objects import Type


@verb("")
def fragment(t: Teller, f: Frame) -> None:
    """Told: "Gust on my unit", "Karthus out". Asked: "dead?", "a point?", "legal?"."""
    noun = f.subject
    if t.mood is not Mood.TOLD:
        return _asked(t, f)
    if not noun:
        if not f.clause.marks and not f.clause.phrases:
            raise Unclear("nothing is said")
        if set(f.marks) & STATES or "facedown" in f.marks:
            return predicates.thing_is(t, f, t.things(Noun("it", f.clause.start), PERMANENT))
        return None
    if noun.head == "number" and standings.is_standing(noun) and f.phrase("to", lambda n: n.number == noun.number):
        # "7 to 7."
        standings.stands(t, noun, THEY)
        return standings.stands(t, f.needed_doer(), ME)
    if standings.is_one_unit(noun) and (noun.phrases or f.mark("present")):
        return standings.one_unit(t, f.needed_doer())
    if (
        noun.head in ("showdown", "combat")
        and not noun.article
        and (place := f.phrase("at", lambda each: t.names(each, Type.BATTLEFIELD)))
    ):
        t.place(place)
        t.fight(attack=f.needed_doer().head == "combat")
        t.timing = Timing.DURING
        return None
    if standings.is_count(noun):
        return standings.count(t, f.needed_doer(), ME)
    if standings.is_lack(noun):
        f.doer()
        anybody = f.mark("present") and not noun.phrases and t.picks.either()
        return standings.lacks(t, noun._replace(phrases=(("at", Noun("board", 0)),)) if anybody else noun, ME)
    if noun.article == "no" and noun.head in ("combat", "point") and not noun.phrases:
        f.doer()
        t.story.peace |= noun.head == "combat"
        t.story.givens += [Claim("scores", player=ME, wanted=False)] * (noun.head == "point")
        return None
    if noun.head == "nothing" or noun.head in ("trigger", "ability") and "chain" in f.marks:
        return being.be(t, f)
    if (
        noun.head == "damage"
        and noun.number
        and (on := f.phrase("on", is_target) or next((n for p, n in noun.phrases if p == "on"), None))
    ):
        f.doer()
        return t.describe(t.thing(on), f"{noun.number} damage")
    if noun.head in ABILITIES - {"thing"} or not is_target(noun):
        raise Unclear("it is unclear what is said of that")
    if effects.digs(t, noun) and (find := f.phrase("into", t.is_unit)):
        f.objects = [find]
        return effects.played_by_effect(t, f)
    things = t.things(f.doer() or noun, ANY)
    thing, face = things[0], things[0].face
    if face and thing.type is not Type.UNIT and (threat := f.phrase("against", lambda each: _is_a_threat(t, each))):
        return _against(t, thing, t.thing(threat, ANY))
    aimed = any(
        prep in ("on", "at", "against") and is_target(each) and not t.is_place(each) for prep, each in f.phrases
    )
    acting = (
        aimed
        or t.timing is Timing.RESPONSE
        or any(each.head == "deed" for _, each in f.phrases)
        or any(prep in ("to", "from", "response") for prep, _ in f.phrases)
    )
    acting |= thing.says(r"^activate.*deck's top.*\bplay\b") and any(prep == "into" for prep, _ in f.phrases)
    acting |= "lethal" in f.marks or any(prep == "as" for prep, _ in f.phrases)
    acting |= (
        t.followed
        and (thing.type is Type.UNIT or thing.says("^activate.*: this turn"))
        and thing.named
        and not (f.marks or f.phrases or noun.article or noun.phrases or noun.traits)
    )
    acting |= t.sequel and thing.type in PERMANENT and not f.marks and not f.phrases and not t.story.involved(thing)
    if t.sequel and not acting and thing.type in PERMANENT and not t.story.involved(thing):
        raise Unclear("it is unclear whether that is played")
    goes_on = "then" in f.clause.links or noun.head in ("my", "their") and t.story.acts
    if goes_on and not (face or f.marks or f.phrases):
        # As in "I Gust my unit, then theirs".
        raise Unclear("it is unclear what is done with that")
    if needs.is_equipment(face) and aimed:
        return predicates.thing_is(t, f, things)
    if (
        thing.type is Type.UNIT
        and not aimed
        and any(prep == "to" and t.is_place(each) for prep, each in f.phrases)
        and t.timing is not Timing.RESPONSE
    ):
        if not t.story.involved(thing) and (thing.says("is played to") or _only_acts_as_played(thing)):
            return plays.details(t, f, plays.start(t, thing, t.player))
        f.subject, f.verb = noun, "move"
        marching.standard_move(t, f)
        return None
    if thing.type is Type.UNIT and (foe := f.phrase("against into", lambda each: t.is_unit(each))):
        thing.states.add("attacking")
        for each in t.things(foe):
            each.states.add("defending")
        t.fight()
        return None
    if (
        thing.type is Type.UNIT
        and not aimed
        and thing.face
        and needs.slots(thing.face, True)
        and not t.story.involved(thing)
        and any(each.head == "deed" for _, each in f.phrases)
    ):
        return plays.details(t, f, plays.start(t, thing, t.player))
    lying = "facedown" in (*thing.states, *f.marks) and not acting
    held = thing.place in (Place.HAND, Place.TRASH) or any(
        each.head in ("hand", "trash") and prep == "at" for prep, each in f.phrases
    )
    if (
        thing.type is Type.UNIT
        and acting
        and not (aimed or t.timing is Timing.RESPONSE or "facedown" in f.marks or face and needs.activated(face))
    ):
        acting = all(each.head != "deed" for _, each in f.phrases)
    if thing.type is Type.SPELL and not lying and not held or acting and face and thing.type is not Type.BATTLEFIELD:
        if len(things) > 1 and (noun.parts or not noun.number):
            raise Unclear("it is unclear in what order those are played")
        if len(things) > 1:
            f.objects = [noun]
            take_as(t, f, "play")
            return None
        if not thing.named and not acting and not f.marks:
            raise Unclear("it is unclear what is said of that")
        f.mark("chain")
        act = plays.start(
            t,
            thing,
            thing.owner or t.player or ME * ("their turn" in f.clause.marks),
            bool(face and needs.activated(face) and (thing.type is not Type.UNIT or not needs.slots(face, True))),
        )
        return plays.details(t, f, act)
    if not f.marks and not f.phrases and not noun.article and thing.type in (Type.LEGEND, Type.GEAR):
        t.lean(thing, ME)
    return predicates.thing_is(t, f, things)


def _asked(t: Teller, f: Frame) -> None:
    noun = f.subject
    if "legal" in f.marks and noun and t.face(noun) and t.story.acts and not t.story.involved(t.thing(noun, ANY)):
        f.mark("legal")
        t.mood, t.story.possibility = Mood.CAN, True
        return plays.details(t, f, plays.start(t, t.thing(f.doer() or noun, ANY), ME))
    if f.mark("legal"):
        f.doer() if noun and noun.head in ("that", "it") else None
        return working.allowed(t)
    if not noun:
        if f.mark("free"):
            return paying.costs(t, f, None)
        if f.mark("enough"):
            f.marks.append("dead")
        if any(prep == "to" and each.head in ("hand", "trash") for prep, each in f.phrases):
            f.subject = Noun("it", f.clause.start)
            take_as(t, f, "go")
            return None
        return predicates.thing_is(t, f, t.things(Noun("it", f.clause.start), (Type.UNIT,)))
    if noun.head in KEYWORDS and f.mark("on"):
        return working.happens(t, f)
    if noun.head in ("buff", "damage", "stun") and "still" in f.clause.marks and ("on" in f.marks or f.phrases):
        f.mark("on")
        f.phrase("at", lambda each: each.head == "here")
        return lasting.lasts(t, f, True)
    if is_idea(noun) or (face := t.face(noun)) and face.token and not f.marks and not f.phrases:
        f.doer()
        each = f.phrase("for", t.is_player)
        player = t.who(each) or t.unnamed_player() * (t.story.sided and noun.article != "their")
        if noun.head == "number" and noun.article != "another":
            raise Unclear("it is unclear what that number is")
        if noun.head in ("rune", "energy") and f.mark("back"):
            return ideas.refund(t, ME, noun)
        for claim in ideas.about(t, f, noun, player if noun.head not in ("draw", "card") or each else ""):
            ideas.put(t, claim)
        return None
    if (
        face
        and needs.triggers(face)
        and not needs.activated(face)
        and any(prep == "from" and t.is_agent(each) and not t.is_place(each) for prep, each in f.phrases)
    ):
        # "Nasus's legend off Singularity?"
        return working.trigger(t, f)

    usable = face and (Type.SPELL in face.types or Type.LEGEND in face.types and needs.activated(face))
    if usable and (f.clause.phrases or f.clause.marks) and not set(f.marks) & {"gone", "free"}:
        t.mood, t.story.possibility = Mood.CAN, True
        return plays.details(t, f, plays.start(t, t.thing(f.doer() or noun, ANY), ME))
    return being.be(t, f)


def _is_a_threat(t: Teller, noun: Noun) -> bool:
    return bool((face := t.face(noun)) and Type.SPELL in face.types and needs.hostile(face))


def _against(t: Teller, card: Thing, threat: Thing) -> None:
    """ "Counter Strike vs Hidden Blade": the first is the asker's answer to the second."""
    if t.story.acts or not (card.saves or card.says(r"\bcounter |prevent")):
        raise Unclear("it is unclear how those two meet")
    t.own(card, ME)
    attack = t.act(Verb.PLAY, [threat], THEY)
    unit = t.story.add(Thing(Type.UNIT, owner=ME))
    t.reach(threat, unit, attack)
    if card.is_equipment:
        t.wear(unit, card)
    elif card.type is Type.SPELL:
        t.timing = Timing.RESPONSE
        answer = t.act(Verb.PLAY, [card], ME)
        if not card.can("countered"):
            t.reach(card, unit, answer)


def _only_acts_as_played(unit: Thing) -> bool:
    own = [each for each in unit.triggers() if each.pattern.about_me]
    return bool(own) and all(each in unit.triggers("play") for each in own)
