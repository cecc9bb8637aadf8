"""The verbs for having and controlling."""

from judge.asking.grammar.lexicon import KEYWORDS
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning import focus, ideas, predicates, standings
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame, verb
from judge.asking.meaning.ideas import claim_of
from judge.asking.meaning.kinds import ANY, CARD
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Claim, Place, Thing, Unclear, other
from judge.asking.vague import BATTLEFIELDS
from judge.asking.verbs import lasting
from judge.engine.objects import Type


@verb("have", "control", "wear")
def have(t: Teller, f: Frame) -> None:
    subject = f.doer()
    noun = f.needed()
    player = t.who(subject) if subject and t.is_player(subject) else "" if subject else t.player or ME
    if not player:
        return _thing_has(t, f, t.things(subject or noun, CARD if noun.head in KEYWORDS else (Type.UNIT,)), noun)
    t.player = player
    if (
        t.is_place(noun)
        or noun.head == "control"
        or noun.head == "it"
        and f.verb == "control"
        and not any(act.targets for act in t.story.acts)
    ):
        if noun.head == "named" and f.verb == "have" and t.mood is Mood.TOLD:
            t.place(noun)
        elif noun.head == "hand":
            standings.lacks(t, noun, player)
        elif t.mood is Mood.TOLD and not t.negated and not t.story.acts and noun.article == "both":
            t.story.holders |= dict.fromkeys(BATTLEFIELDS, player)
        elif t.mood is Mood.TOLD and not t.negated and not t.story.acts and noun.head != "control":
            where = t.place(noun)
            t.story.held_by(player, Place.HERE if where is Place.FIELD else where)
            t.story.one_battlefield |= bool(f.mark("only"))
        elif (
            noun.head == "control"
            and any(each.head != "battlefield" for _, each in noun.phrases)
            or noun.head not in ("control", "it")
            and t.place(noun) not in (Place.HERE, Place.FIELD)
        ):
            raise Unclear("it is unclear which battlefield that is")
        else:
            state(t, Claim("controls", player=player))
        return None
    if t.mood is not Mood.TOLD:
        f.mark("first")
        if noun.head not in ("focus", "legion"):
            raise Unclear("it is unclear what is asked")
        return ideas.put(t, claim_of(t, noun, player))
    if t.denied():
        noun = noun._replace(article="no")
    if (
        noun.head in ("nobody", "nothing")
        and f.phrase("at", lambda each: each.head == "here")
        or noun.head in ("nobody", "nothing")
        and [each.head for _, each in noun.phrases] == ["here"]
    ):
        t.story.held_by(
            t.story.holder
            if t.story.holder in ("", other(player)) and t.story.holder is not None
            else t.picks.one(("", other(player)))
        )
        t.story.bare[player] = Place.FIELD
        return None
    if standings.is_lack(noun):
        place = f.phrase("at on", t.is_place)
        f.mark("present")
        return standings.lacks(
            t,
            noun._replace(
                traits=noun.traits or ("friendly",) * (noun.head == "unit"),
                phrases=noun.phrases or ((("at", place),) if place else ()),
            ),
            player,
        )
    if standings.is_count(noun):
        f.mark("present")
        return standings.count(t, noun, player)
    if standings.is_standing(noun) and noun.head != "number":
        return standings.stands(t, noun, player)
    if noun.head == "rune" and not noun.number and (f.mark("present", "ready") or "ready" in noun.traits):
        return None
    if noun.head == "focus":
        return focus.rests_with(t, player)
    if noun.head == "number" and not (noun.article or noun.phrases or f.phrases):
        # "I have 5 XP and they have 6."
        counts = [each for each in t.nouns if each.at < noun.at and each.number is not None]
        if len(counts) != 1 or counts[0].head not in ("xp", "point"):
            raise Unclear("it is unclear what that number is")
        return standings.stands(t, noun._replace(head=counts[0].head), player)
    things = t.things(noun, ANY)
    for thing in things:
        if thing.source:
            raise Unclear("that is not on the board")
        t.own(thing, player if thing.type is not Type.BATTLEFIELD else "")
        if thing.type is Type.SPELL and "facedown" not in (*thing.states, *f.marks):
            # One with Hidden may be had in hand, or facedown.
            thing.place = thing.place or (None if thing.says("^Hidden") and not f.phrases else Place.HAND)
    if f.mark("only") or "lone" in things[0].states:
        things[0].states |= {"lone"} if things[0].place or f.phrases else {"lone", "sole"}
        t.story.counted |= {player} if things[0].type is Type.UNIT and _in_base(f, things[0]) else set()
        f.mark("present")
    elif (noun.head, noun.number) == ("unit", 1) and not (noun.phrases or noun.traits or f.phrases or f.marks):
        things[0].states.add("sole")
    f.mark("chain")
    return predicates.thing_is(t, f, things)


def _in_base(f: Frame, unit: Thing) -> bool:
    return unit.place is Place.BASE or any(noun.head == "base" for _, noun in f.phrases)


def _thing_has(t: Teller, f: Frame, things: list[Thing], noun: Noun) -> None:
    f.phrase("on", lambda each: each.head in ("it", "he"))
    f.mark("equipped", "on")
    if noun.phrases and noun.phrases[0][0] in ("on", "at") and noun.phrases[0][1].head in ("it", "he"):
        noun = noun._replace(phrases=noun.phrases[1:])
    if t.mood is Mood.TOLD:
        has = not t.denied()
        for thing in things:
            for each in noun.parts or (noun,):
                t.endow(thing, each, has)
        return
    for thing in things:
        if noun.head in ("might", "power") and noun.number is not None:
            state(t, Claim("might", thing, amount=noun.number))
        elif noun.head in KEYWORDS:
            state(t, Claim("has", thing, word=KEYWORDS[noun.head], amount=noun.number))
        else:
            f.subject, f.objects = t.noun_for(thing), [noun]
            lasting.lasts(t, f, True)
