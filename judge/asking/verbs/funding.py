"""Senses of "pay" that ask which resources pay for what."""

from judge.asking import needs
from judge.asking.grammar.syntax import Clause, Mood, Noun, Unspoken
from judge.asking.meaning.frames import Frame, sense
from judge.asking.meaning.kinds import CARD, SPELL
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, THEY, Act, Claim, Misfit, Thing, Timing, Unclear, Verb
from judge.engine.objects import Type

_EARMARKED = "to spend only if it is"
_RESOURCES = ("power", "energy")


@sense("pay")
def _a_card_pays(t: Teller, f: Frame) -> bool:
    """ "Can Kai'Sa's legend pay for hiding?", of a card whose Energy or Power may be spent only on some things."""
    holder = f.subject and (f.subject.of or f.subject)
    if t.mood is Mood.TOLD or not holder or t.is_player(holder) or not t.any_says(_EARMARKED):
        return False
    if holder.head not in ("named", "it", "that", "he", *_RESOURCES) or (
        f.subject and f.subject.of and f.subject.head not in _RESOURCES
    ):
        return False
    source = t.only(_EARMARKED)
    if t.story.acts or holder.head == "named" and t.face(holder) is not source.face:
        raise Unclear("it is unclear what pays for that")
    f.doer()
    t.own(source, ME)
    t.tell(Clause("use", subject=Noun("i", holder.at), objects=(t.noun_for(source),)))
    kind = "power" if source.says(r"Add \d Power") else "energy"
    f.object(lambda noun: noun.head == kind and not noun.phrases)
    _what_is_paid_for(t, f, kind)
    t.story.acts[-1].timing = Timing.RESOLVED
    t.story.sides[ME]["pool"] = True
    t.story.claims.append(Claim("funds", t.story.acts[-1].card, source, ME, word=kind))
    return True


def _what_is_paid_for(t: Teller, f: Frame, kind: str) -> None:
    noun = f.object() or f.phrase("for on to")
    while noun and noun.head == kind and len(noun.phrases) == 1:
        noun = noun.phrases[0][1]
    if not noun:
        raise Unclear("it is unclear what is paid")
    me = Noun("i", noun.at + Unspoken.MEANT)
    if noun.head == "deflect" or noun.head == "cost" and noun.traits == ("deflect",):
        spell = f.phrase("on for") or next((each for _, each in noun.phrases), None)
        if spell and spell.head != "spell" and not t.names(spell, Type.SPELL):
            raise Unclear("it is unclear what Deflect would tax")
        # With no Power of its own to pay, all that it costs is Deflect's.
        card = t.thing(spell, SPELL) if t.face(spell) and spell else t.example("targeting spell")
        warded = t.story.add(Thing(Type.UNIT, owner=THEY, keywords=["Deflect"]))
        t.story.acts.append(Act(Verb.PLAY, [card], ME, [warded]))
        t.own(card, ME)
    elif noun.head == "equipment" and not noun.article or noun.head == "cost" and noun.traits == ("equip",):
        t.tell(Clause("equip", subject=me))
    elif noun.clause and noun.head == "deed":
        t.tell(noun.clause._replace(subject=me))
    elif noun.head == "named" or noun.head in ("spell", "unit", "gear") and not noun.traits:
        card = t.thing(noun, CARD, new=True) if noun.head == "named" else t.example(f"{noun.head} with power")
        t.tell(Clause("play", subject=me, objects=(t.noun_for(card),)))
    else:
        raise Unclear("it is unclear what is paid")
    if len(t.story.acts) != 2:
        raise Unclear("it is unclear what is paid")


@sense("pay")
def _pays_power_for_a_find(t: Teller, f: Frame) -> bool:
    if t.mood not in (Mood.DOES, Mood.MUST) or not f.objects or not is_its_power(t, f.objects[0]):
        return False
    f.mark("again")
    owes_power(t, f, f.needed(), t.actor(f), True)
    return True


def is_its_power(t: Teller, noun: Noun) -> bool:
    """The Power cost of a card that an effect plays."""
    said = noun.head == "power" and not noun.traits or noun.head == "cost" and noun.traits == ("power",)
    return (
        said
        and bool(noun.of or noun.article in ("the", "its", "a"))
        and t.any_says(r"\bplay [^.]*ignoring")
        and not t.any_says("Deflect|additional cost|Accelerate")
    )


def owes_power(t: Teller, f: Frame, noun: Noun, player: str, wanted: bool) -> None:
    story = t.story
    found = [given.subject for given in story.givens if given.name == "played" and given.subject]
    found += [each for act in story.acts if act.says(r"\bplay [^.]*ignoring") for each in act.targets]
    if len(set(found)) != 1 or noun.phrases:
        raise Unclear("it is unclear what is paid")
    card = found[0]
    if (holder := noun.of or f.phrase("for on", is_target)) and t.thing(holder, CARD) is not card:
        raise Misfit
    if not card.named and card.might is None and card.cost is None:
        card.face = needs.examples(f"{card.type.lower()} with power")[0]
    if not card.face or noun.number not in (None, card.face.power):
        raise Unclear("it doesn't say what that costs")
    t.lean(card, player)
    story.claims.append(Claim("pays power", card, wanted=wanted))
