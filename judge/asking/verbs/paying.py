"""The verbs for costs."""

from judge.asking import needs
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.meaning import keywords, plays
from judge.asking.meaning.frames import Frame, verb
from judge.asking.meaning.kinds import ANY, CARD, SPELL
from judge.asking.meaning.plays import OPTIONS
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Claim, Misfit, Thing, Timing, Unclear, Verb
from judge.engine.objects import Type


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
    act = t.story.act_of(thing, Verb.PLAY) or plays.start(t, thing, player)
    if act is not t.story.acts[-1]:
        raise Unclear("that cost is paid out of order")
    t.own(thing, player)
    act.options.append(option)
    act.asked |= t.mood is Mood.CAN
    plays.details(t, f, act)


@verb("pay")
def pay(t: Teller, f: Frame) -> None:
    noun = f.object() or f.phrase("for")
    if noun and (noun.head in OPTIONS or noun.head == "cost" and set(noun.traits) & {*OPTIONS, "extra"}):
        holder = noun.of or f.phrase("on for", is_target) or next((each for _, each in noun.phrases), None)
        if holder and holder.head != "it" and not t.face(holder):
            holder = holder._replace(traits=(*holder.traits, plays.option_of(noun).lower()))
        return _pay_for(t, f, t.thing(holder or Noun("it", noun.at), CARD), plays.option_of(noun))
    warded = t.story.says("Deflect") or any("Deflect" in each.keywords for each in t.story.things)
    if warded and (not noun or t.is_unit(noun) or noun.head == "they") and t.mood is Mood.MUST:
        f.phrases += [("for", noun)] if noun and noun.head != "they" else []
        noun = Noun("deflect", f.clause.end)
    taxes = [face for face in t.faces if needs.says(face, "Deflect|cost|additional|Repeat|Accelerate")]
    if (
        noun
        and noun.head == "extra"
        and taxes
        and not any(needs.says(face, "cost|additional|Repeat|Accelerate") for face in taxes)
    ):
        noun = noun._replace(head="deflect")
    if noun and noun.head == "extra" or noun and noun.head == "cost" and not noun.traits:
        noun = f.phrase("for") or noun
    if not noun or not (noun.head == "deflect" or noun.head == "cost" and noun.traits == ("deflect",)):
        raise Unclear("it is unclear what is paid")
    return keywords.deflect(t, f, noun)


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
    plays.details(t, f, act)


@verb("cost")
def cost(t: Teller, f: Frame) -> None:
    noun = f.object(lambda noun: noun.head in ("number", "energy") and noun.number is not None)
    f.mark("only")
    if not noun:
        raise Unclear("it is unclear what it costs")
    costs(t, f, noun.number)


def costs(t: Teller, f: Frame, amount: int | None) -> None:
    subject = f.needed_doer()
    thing = t.thing(subject, CARD)
    if t.mood is Mood.TOLD:
        if not thing.face or thing.face.energy != amount:
            raise Misfit if subject.head == "it" else Unclear("it is unclear how it comes to cost that")
        return
    act = t.story.act_of(thing, Verb.PLAY) or t.act(Verb.PLAY, [thing], implied=True)
    act.timing = act.timing or (Timing.DURING if t.story.march and thing.type is Type.SPELL else None)
    if noun := f.phrase("on"):
        t.aim_at(act, noun)
        if thing.face and not t.story.sided and not needs.hostile(thing.face):
            thing.tie = thing.tie or (act.targets[0], True)
    if f.mark("facedown"):
        thing.states.add("facedown")
    t.story.claims.append(Claim("costs", thing, amount=amount))
