"""What is said to be so of a thing: "stunned", "in base", "a 4"."""

from judge.asking import cues, needs
from judge.asking.grammar.lexicon import KEYWORDS, STATES
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning import agents
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame
from judge.asking.meaning.ideas import claim_of, is_idea
from judge.asking.meaning.kinds import CARD, OWNERS, PERMANENT
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, THEY, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb
from judge.engine.objects import Type


def thing_is(t: Teller, f: Frame, things: list[Thing]) -> None:
    """Takes whatever is said of them."""
    told, story = t.mood is Mood.TOLD and not t.negated, t.story
    f.mark("both", "all")
    claims: list[Claim] = []
    fighting = t.timing is Timing.DURING and told and not t.made
    for thing in things if fighting else ():
        if not story.involved(thing) and thing.type is Type.UNIT:
            thing.place = thing.place or Place.HERE
    if told and any(prep in ("from", "because") for prep, _ in f.phrases):
        f.objects += filter(None, [f.phrase("at", lambda noun: noun.head == "number" and not noun.phrases)])
    if told and f.objects and (source := f.phrase("from because", lambda noun: noun.head in ("named", "deed", "buff"))):
        _owed_to(t, things[0], source, f.objects[0].number)
    board = None
    if f.mark("present") or (board := f.phrase("on", lambda noun: noun.head == "board" and not noun.traits)):
        claims += [Claim("stays", thing) for thing in things if not told]
        for thing in things if told else ():
            t.own(thing, OWNERS.get(board.article, "") if board else "")
            thing.states.add("present")
            t.timing = t.timing or (Timing.RESOLVED if story.act_of(thing) else None)
    if all(each.face and each.face.token for each in things) and f.mark("vanished"):
        f.marks.append("gone")
    if mark := f.mark("gone", "stuck"):
        if any(each.type is Type.SPELL and "facedown" not in each.states for each in things):
            raise Unclear("it is unclear what would count as working")
        t.must_be_asked()
        f.phrase("at", lambda noun: noun.head == "here")
        story.over |= mark == "stuck"
        claims += [
            Claim("stays", each, wanted=False) if mark == "gone" else Claim("at", each, place=Place.HERE)
            for each in things
        ]
    if "safe" in f.marks and (noun := f.phrase("from")):
        f.mark("safe")
        danger = t.agent(noun) if t.is_agent(noun) and not is_idea(noun) else claim_of(t, noun).agent
        name = "damaged" if noun.head in ("damage", "number") else "affected"
        # It is safe as well from a spell that can't be aimed at it.
        spell = danger.face if danger and danger.named and danger.type is Type.SPELL else None
        story.contrary = bool(spell and len(needs.slots(spell, True)) == 1 and not story.acts and not told)
        claims += [Claim(name, thing, danger, word="safe", wanted=story.contrary) for thing in things]
    if mark := f.mark("dead", "alive", "safe"):
        if t.mood is Mood.TOLD and mark != "dead":
            raise Unclear("it is unclear when that is so")
        claims += [
            Claim("dies", thing, wanted=mark == "dead") if mark != "safe" else Claim("harmed", thing, wanted=False)
            for thing in things
        ]
    while trait := f.mark(*STATES, "alone", "facedown"):
        for thing in things:
            if told and f.verb != "become":
                t.describe(thing, trait.replace("alone", "lone"))
            else:
                if (
                    "still" in f.clause.marks
                    and trait in ("empowered", "buffed", "stunned")
                    and not agents.could(t, trait, thing)
                    and not story.act_of(thing)
                ):
                    thing.states.add(trait)
                claims.append(Claim("becomes" if f.verb == "become" else "state", thing, word=trait))
    if not told and story.march and f.phrase("for", lambda noun: noun.head == "combat"):
        t.fight()
    elif not told and story.march:
        f.phrase("for", lambda noun: noun.head == "showdown")
    if noun := f.phrase(
        "at on to", lambda noun: noun.head in ("number", "might") and noun.number is not None and not noun.article
    ):
        f.mark("back")
        f.objects.append(noun._replace(article=""))
    if noun := f.phrase("at on", t.is_place) or f.phrase("to", lambda noun: noun.head == "base"):
        for thing in things:
            if told:
                t.own(
                    thing,
                    {"my": ME, "their": THEY}.get(noun.article, "") if noun.head in ("base", "hand", "trash") else "",
                )
                t.put(thing, t.place(noun))
            elif (
                noun.head == "here"
                and f.clause.subject
                and f.clause.subject.head in ("it", "that")
                and any(each.head in ("damage", "buff", "signed") for each in t.nouns)
            ):
                raise Unclear('"it" may be what is on the unit')
            elif not (claims and noun.head == "here"):
                claims.append(Claim("at", thing, place=t.place(noun), word=t.zone_owner))
    if noun := f.phrase("on to", is_target):
        wearer = t.thing(noun)
        for thing in things:
            if told:
                if "loose" in f.clause.marks:
                    raise Unclear("it is unclear what that is not attached to")
                thing.states.discard("equipped")
                t.wear(wearer, thing)
            elif thing.type is not Type.GEAR:
                raise Unclear("it is unclear what is on it")
            else:
                claims.append(Claim("state", thing, word="equipped"))
    while told and (noun := f.phrase("with", lambda noun: noun.head in ("buff", "damage", *KEYWORDS))):
        for thing in things:
            t.endow(thing, noun)
    if noun := f.phrase("beside with", lambda noun: t.is_unit(noun)):
        t.must_be_told()
        for friend in t.things(noun, besides=things[0]):
            friend.beside = things[0]
    if things[0].type is Type.BATTLEFIELD and (
        noun := f.object(lambda noun: noun.head in ("battlefield", "my", "their"))
    ):
        t.must_be_told()
        if things[0].place and (holder := {"my": ME, "their": THEY}.get(noun.article or noun.head)):
            story.held_by(holder, things[0].place)
    if noun := f.object():
        claims += _is_a(t, things, noun, told)
    if not claims and not told and "combat" in f.clause.marks and things[0].type is Type.UNIT:
        claims += [Claim("fights", thing) for thing in things]
    if not claims and t.mood is not Mood.TOLD:
        raise Unclear("it is unclear what is asked")
    for claim in claims:
        if claim.name == "dies" and claim.subject and claim.subject.type not in PERMANENT:
            raise Misfit
        state(t, claim)


def _owed_to(t: Teller, unit: Thing, source: Noun, size: int | None) -> None:
    """ "It is a 3 thanks to Garen": the Might that is given is not its own."""
    if not unit.face and unit.might is None:
        raise Unclear("it doesn't give its own Might")
    if source.clause:
        t.tell(
            source.clause._replace(
                subject=t.noun_for(unit), verb="be", passive=False, helpers=(), marks=(f"{source.clause.verb}ed",)
            )
        )
    elif source.head == "buff" or t.names(source, Type.SPELL):
        gain, spell = (size or 0) - (unit.might or unit.face and unit.face.might or 0), t.face(source)
        if gain > 0 and not (needs.says(spell, needs.gist("signed", gain)) if spell else gain == 1):
            raise Unclear("it doesn't say where the rest of that Might comes from")
        t.endow(unit, source)
    else:
        helper = t.thing(source, PERMANENT)
        helper.beside = unit
        if helper.says("friendly") and not helper.says("enemy"):
            helper.tie, unit.tie = helper.tie or (unit, True), unit.tie or (helper, True)
    t.flags.add("as it stands")


def _is_a(t: Teller, things: list[Thing], noun: Noun, told: bool) -> list[Claim]:
    if (
        noun.head == "power"
        and told
        and things[0].type is not Type.UNIT
        and things[0].face
        and (things[0].face.power == (noun.number or 1) or any(act.options for act in t.story.acts))
    ):
        return []
    if (
        noun.head in ("number", "might", "power", "signed")
        and noun.number is not None
        and not noun.phrases
        and not noun.traits
    ):
        if things[0].type is not Type.UNIT:
            if things[0].face and told and noun.head == "number" and things[0].face.energy == noun.number:
                return []
            raise Misfit
        if noun.head == "signed" and not told and not t.any_says(needs.gist("signed", noun.number)):
            return [Claim("net", thing, amount=noun.number) for thing in things]
        if "as it stands" in t.flags:
            return []
        if noun.head == "signed":
            return [claim_of(t, noun, holder=thing) for thing in things]
        if told:
            for thing in things:
                thing.states |= set() if noun.article or thing.might is not None else {"in all"}
                t.describe(thing, f"{noun.number} might")
            return []
        if noun.head == "number" and things[0].says("costs less") and not t.story.involved(things[0]):
            t.story.acts.append(Act(Verb.PLAY, things, timing=Timing.LATER, implied=True))
            return [Claim("costs", things[0], amount=noun.number)]
        if noun.head == "number" and things[0].says("costs less"):
            raise Unclear("that may be its cost or its Might")
        return [Claim("might", thing, amount=noun.number) for thing in things]
    if noun.head == "energy" and told and things[0].face and noun.number and not things[0].says("costs less"):
        if things[0].face.energy != noun.number:
            raise Misfit
        return []
    if told and noun.head in ("tank", "backline"):
        t.describe(things[0], noun.head)
        return []
    if noun.head in ("attacker", "defender") and not told and not noun.traits:
        return [Claim(noun.head[:-2] + "s", thing) for thing in things]
    t.must_be_told()
    face, thing = things[0].face, things[0]
    if "lone" in noun.traits and noun.head in ("unit", "thing", "attacker", "defender") and len(things) == 1:
        t.own(thing, {"my": ME, "their": THEY}.get(noun.article, ""))
        thing.states |= {"lone", *([noun.head[:-2] + "ing"] if noun.head in ("attacker", "defender") else [])}
        thing.states |= set() if noun.phrases or thing.fights else {"sole"}
        for _, place in noun.phrases:
            t.put(thing, t.place(place))
        return []
    # "It's a token", "it's an Action": true remarks change nothing.
    true = {"token": face and face.token, "action": face and "Action" in cues.keywords(face)}
    true |= {"reaction": face and "Reaction" in cues.keywords(face)} | {
        type.lower(): thing.type is type for type in CARD
    }
    t.own(thing, {"my": ME, "their": THEY}.get(noun.head, {"my": ME, "their": THEY}.get(noun.article, "")))
    true |= {"my": True, "their": True}
    if not true.get(noun.head) or noun.traits or noun.phrases or noun.clause:
        raise Misfit if noun.head in true else Unclear("it is unclear what that is")
    return []


def stays(t: Teller, f: Frame) -> None:
    t.must_be_asked()
    t.story.still |= bool(set(f.marks) & STATES)
    noun = f.needed_doer()
    for_the_turn = all(act.says("this turn") and not act.can("dies") for act in t.story.acts if act.uses)
    if noun.head == "it" and not f.marks and for_the_turn and any(act.uses for act in t.story.acts):
        raise Unclear('"it" may be what the unit was given')
    things = t.things(noun, CARD if noun.head == "card" else PERMANENT)
    for trait in set(f.marks) & STATES:
        for thing in things:
            if not agents.could(t, trait, thing) and not t.story.act_of(thing, Verb.EMPOWER):
                thing.states.add(trait)
    if "facedown" in things[0].states and not t.story.act_of(things[0]):
        f.phrase("at", lambda noun: noun.head == "here")
        return state(t, Claim("lies", things[0]))
    if not f.marks and not f.phrases and not f.objects:
        f.marks.append("present")
    return thing_is(t, f, things)
