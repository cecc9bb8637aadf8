"""The verbs for costs."""

from judge.asking import needs
from judge.asking.doings import PLAYS_A_CARD
from judge.asking.grammar.syntax import Mood, Noun, Unspoken
from judge.asking.meaning import keywords, plays
from judge.asking.meaning.frames import Frame, in_a_narrower_sense, sense, verb
from judge.asking.meaning.kinds import ANY, CARD, SPELL
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Act, Claim, Misfit, Place, Thing, Timing, Unclear, Verb
from judge.asking.verbs import funding, handling  # noqa: F401 (its senses are tried first)
from judge.engine.objects import Type

_OPTIONAL = r"optionally, for \[\d"
_OTHER_COSTS = "cost|additional|Repeat|Accelerate|optionally, for|unless"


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
    if option == "Repeat" and act.asked and f.mark("thrice"):
        act.overpaid = True
    plays.details(t, f, act)


def _is_a_sum(noun: Noun) -> bool:
    return noun.head in ("number", "energy") and noun.number is not None and not noun.phrases


def _check_the_price(t: Teller, f: Frame) -> None:
    """The run pays what the card asks, so a sum that is asked about has to be some card's."""
    if t.mood is Mood.CAN and t.faces and f.objects and _is_a_sum(paid := f.objects[0]):
        priced = any(paid.number in (face.energy, face.power) for face in t.faces)
        if not priced and not t.any_says(rf"\[[^]]*\b{paid.number} "):
            raise Unclear("it is unclear what that number is")


@sense("pay")
def _deflect_is_paid(t: Teller, f: Frame) -> bool:
    """The run pays it in any case."""
    if t.mood is not Mood.TOLD or t.negated or not t.story.says("Deflect") or not t.story.acts:
        return False
    if not f.object(lambda noun: noun.head == "deflect" and not noun.phrases and noun.number is None):
        return False
    t.own(t.last.things[0], t.actor(f))
    return True


@sense("pay")
def _pays_to_do_it(t: Teller, f: Frame) -> bool:
    """ "I pay to equip it" is to equip it."""
    objects = f.objects[1:] if f.objects and _is_a_sum(f.objects[0]) else f.objects
    if objects and objects[0].traits != ("equip",) or t.mood is Mood.MUST:
        return False
    deed = f.phrase("to", lambda noun: noun.head == "deed")
    if not deed or not deed.clause:
        return False
    _check_the_price(t, f)
    f.objects, f.phrases, f.marks, f.subject = [], [], [], None
    others = tuple(each for each in f.clause.phrases if each[1].at != deed.at)
    t.take(deed.clause._replace(subject=f.clause.subject, phrases=deed.clause.phrases + others), t.mood)
    return True


@sense("pay")
def _pays_for_a_may(t: Teller, f: Frame) -> bool:
    """The run is free to pay the price of a "you may"."""
    if not t.any_says(_OPTIONAL) or f.phrases or t.mood is Mood.MUST:
        return False
    _check_the_price(t, f)
    if not f.object(lambda noun: _is_a_sum(noun) or noun.head == "power" and not noun.traits and not noun.phrases):
        return False
    t.actor(f)
    if t.mood is Mood.CAN:
        t.story.claims.append(Claim("works", Thing(Type.ABILITY, source=t.only(_OPTIONAL))))
    return True


@sense("pay")
def _pays_so_much(t: Teller, f: Frame) -> bool:
    if not (paid := f.object(_is_a_sum)):
        return False
    if t.mood is Mood.TOLD:
        t.own(thing := t.thing(f.phrase("for", is_target) or Noun("it", paid.at), CARD), t.actor(f))
        if thing in t.maybe_meant and thing.face and thing.face.energy != paid.number and not thing.says("costs less"):
            raise Misfit
        _paid(t, f, thing, paid.number)
        return True
    uses = [act for act in t.story.acts if act.uses]
    flipped = len(uses) == 1 and uses[0].verb is Verb.PLAY and "facedown" in uses[0].things[0].states
    if not flipped or t.story.says("Deflect") or t.mood is Mood.CAN or f.phrases:
        raise Unclear("it is unclear what is paid")
    t.own(uses[0].things[0], t.actor(f))
    t.story.claims.append(Claim("costs", uses[0].things[0], amount=paid.number))
    return True


@verb("pay")
def pay(t: Teller, f: Frame) -> None:
    if in_a_narrower_sense(t, f):
        return
    noun = f.object() or f.phrase("for")
    if noun and _is_equip(t, f, noun):
        f.objects += [each for each in (noun.of, f.phrase("for", is_target)) if each]
        handling.equip(t, f)
    elif noun and (option := _optional_cost(t, noun)):
        holder = noun.of or f.phrase("on for", is_target) or next((each for _, each in noun.phrases), None)
        if not holder and not t.story.things and not t.faces:
            holder = Noun("spell" if option == "Repeat" else "unit", noun.at + Unspoken.MEANT, "a")
        if holder and holder.head != "it" and not t.face(holder):
            holder = holder._replace(traits=(*holder.traits, option.lower()))
        _pay_for(t, f, t.thing(holder or Noun("it", noun.at), CARD), option)
    else:
        keywords.deflect(t, f, _deflect(t, f, noun))


def _is_equip(t: Teller, f: Frame, noun: Noun) -> bool:
    return (
        (noun.head == "equipment" or noun.head == "cost" and noun.traits == ("equip",))
        and t.mood in (Mood.TOLD, Mood.CAN)
        and (not f.subject or t.is_player(f.subject))
        and not t.story.says("Quick-Draw|Weaponmaster")
        and not noun.clause
        and all(each.head != "deed" for _, each in (*f.phrases, *noun.phrases))
    )


def _optional_cost(t: Teller, noun: Noun) -> str:
    """As a step names it. Empty if the noun is none."""
    extra = noun.head == "extra" and t.mood is Mood.TOLD
    power = noun.head == "power" and not noun.traits and t.mood is not Mood.MUST and not t.story.says("Deflect")
    if (extra or power) and t.any_says("optional additional cost" + r": \[1 \w+ Power" * power):
        noun = noun._replace(head="cost", traits=("extra",))
    return plays.option_of(noun) if plays.is_option(noun) else ""


def _deflect(t: Teller, f: Frame, noun: Noun | None) -> Noun:
    """Deflect is what is paid if it is named, or is the only thing to pay for."""
    warded = t.story.says("Deflect") or any("Deflect" in each.keywords for each in t.story.things)
    alone = not t.any_says(_OTHER_COSTS)
    owed = t.mood is Mood.MUST or t.mood is Mood.DOES and ("twice" in f.marks or alone)
    if warded and owed and (not noun or t.is_unit(noun) or noun.head in ("they", "that")):
        f.phrases += [("for", noun)] if noun and noun.head not in ("they", "that") else []
        return Noun("deflect", f.clause.end)
    extra = noun and (noun.head == "extra" or noun.head == "power" and noun.traits == ("extra",))
    if noun and extra and alone and (warded or t.any_says("Deflect")):
        return noun._replace(head="deflect")
    if extra or noun and noun.head == "cost" and not noun.traits:
        noun = f.phrase("for")
    if not noun or not (noun.head == "deflect" or noun.head == "cost" and noun.traits == ("deflect",)):
        raise Unclear("it is unclear what is paid")
    return noun


@verb("spend")
def spend(t: Teller, f: Frame) -> None:
    """To spend what an ability costs is to use that ability."""
    noun = f.needed()
    subject = f.doer()
    player = t.who(subject) if subject and t.is_player(subject) else ""
    if noun.head in ("xp", "number") and t.mood is Mood.TOLD and not t.any_says("spend"):
        return _spend_xp(t, f, player or ME, noun.number)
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
    return plays.details(t, f, act)


def _spend_xp(t: Teller, f: Frame, player: str, amount: int | None) -> None:
    """With nothing named to spend it on, it goes on a plain ability."""
    if amount != 2 or "xp" not in t.story.sides[player]:
        raise Unclear("it is unclear what that is spent on")
    t.act(Verb.ACTIVATE, [t.example("spends 2 xp")], player)


@verb("cost")
def cost(t: Teller, f: Frame) -> None:
    payer = f.object(t.is_player)
    if payer and f.subject:
        t.own(t.thing(f.subject, CARD), t.who(payer))
    noun = f.object(lambda noun: noun.head in ("number", "energy") and noun.number is not None)
    f.mark("only")
    if not noun:
        raise Unclear("it is unclear what it costs")
    costs(t, f, noun.number)


def costs(t: Teller, f: Frame, amount: int | None) -> None:
    subject = f.needed_doer()
    thing = t.thing(subject, CARD)
    if subject.head == "it" and thing.says(PLAYS_A_CARD):
        raise Unclear("it may mean the card that that one plays")
    if t.mood is Mood.TOLD:
        return _paid(t, f, thing, amount)
    if t.story.told_played(thing):
        if subject.head != "named":
            raise Unclear("it may mean a cost that is added")
        return t.story.claims.append(Claim("costs", thing, amount=amount))
    if not (act := t.story.act_of(thing, Verb.PLAY)):
        t.story.acts.append(act := Act(Verb.PLAY, [thing], implied=True, timing=t.timing))
    act.timing = act.timing or (Timing.DURING if t.story.march and thing.type is Type.SPELL else None)
    if noun := f.phrase("on"):
        t.aim_at(act, noun)
        if thing.face and not t.story.sided and not needs.hostile(thing.face):
            thing.tie = thing.tie or (act.targets[0], True)
    if f.mark("facedown"):
        thing.states.add("facedown")
    t.story.claims.append(Claim("costs", thing, amount=amount))
    return None


def _paid(t: Teller, f: Frame, thing: Thing, amount: int | None) -> None:
    """What a card is said to cost has to come of the story, or of a unit big enough to bring it down."""
    if not thing.face:
        raise Misfit
    if thing.face.energy == amount:
        return
    reason = f.phrase("because with after by", lambda noun: noun.head == "discount" or t.is_unit(noun))
    units = (
        t.things(reason)
        if reason and reason.head != "discount"
        else [each for each in t.story.units if not t.story.involved(each) and not each.face]
    )
    if thing.says("costs less by the highest Might") and amount is not None and amount < thing.face.energy:
        unit = units[0] if units else t.story.invent("", Place.BASE)
        unit.tie = unit.tie or (thing, True)
        unit.might = unit.might or (None if unit.face else thing.face.energy - amount)
    if not t.story.act_of(thing, Verb.PLAY):
        t.act(Verb.PLAY, [thing])
    t.story.givens.append(Claim("paid", thing, amount=amount or 0))


def cheaper(t: Teller, card: Noun) -> None:
    """Whether a card's own discount applies, once all that is told is over."""
    thing = t.thing(card, CARD)
    if not thing.says("when this is played[^.]*costs[^.]*less") or t.story.involved(thing):
        raise Unclear("it is unclear what that would change")
    t.lean(thing, ME)
    t.story.acts.append(Act(Verb.PLAY, [thing], implied=True, timing=Timing.LATER))
    t.story.claims.append(Claim("cheaper", thing))
