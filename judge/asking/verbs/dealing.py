"""The verbs for damage."""

from judge.asking import cues, needs
from judge.asking.grammar.syntax import Mood, Noun, Unspoken
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import effects
from judge.asking.meaning.causes import state
from judge.asking.meaning.effects import effect
from judge.asking.meaning.frames import Frame, take_as, verb
from judge.asking.meaning.kinds import ANY, PERMANENT
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Claim, Timing, Unclear
from judge.asking.verbs import dying, scoring, working
from judge.engine.objects import Type


@verb("hit", "affect")
def hit(t: Teller, f: Frame) -> None:
    saver = t.face(f.subject)
    if f.verb == "hit" and t.mood is Mood.TOLD and saver and Type.GEAR in saver.types and "saves" in cues.cues(saver):
        # "Zhonya's catches him."
        take_as(t, f, "save")
        return None
    noun = f.phrase("for", lambda noun: noun.head in ("number", "damage") and noun.number is not None)
    if f.verb == "hit" and f.objects and t.is_unit(f.subject) and t.mood is Mood.DOES and f.mark("back"):
        assert f.subject
        victim = t.thing(f.needed())
        f.subject, f.verb = t.noun_for(t.thing(f.subject, besides=victim)), "strike"
        return deal(t, f)
    if f.verb == "hit" and t.is_unit(f.subject) and not t.story.able("damaged") and (size := f.object(_is_a_size)):
        return effects.reaches(t, f, size)
    duel = t.mood is Mood.DOES and t.story.says(r"have [^,]* deal") and not (noun or f.objects)
    if f.verb == "hit" and duel and f.subject and t.is_unit(f.subject):
        f.subject, f.verb = t.noun_for(t.thing(f.subject)), "strike"
        return deal(t, f)
    face = t.face(f.subject)
    if noun and not f.objects and t.is_unit(f.subject) and not (face and needs.can(face, "damaged")):
        f.objects, f.verb = [noun], "deal"
        return deal(t, f)
    if noun and f.subject and t.is_player(f.subject) and "combat" in f.clause.marks and not f.phrases:
        raise Unclear("that may be combat damage")
    # "Does he hit?" may be of combat damage.
    shoots = t.is_unit(f.subject) and not f.objects and t.story.able("damaged") and t.story.asks(r"\b(shoot|ping)\b")
    if noun or f.verb == "hit" and (shoots or f.clause.passive and not f.subject) and not f.phrases:
        return effect(t, f, "damaged", amount=noun.number if noun else None)
    fight = (
        t.story.showdown
        or any(unit.fights for unit in t.story.units)
        or any(each.head in ("attacker", "defender") for each in t.nouns)
    )
    by_a_player = f.subject and t.is_player(f.subject) and not any(prep == "with" for prep, _ in f.phrases)
    if f.verb == "hit" and t.mood is Mood.TOLD and by_a_player and not (fight or t.story.able("damaged")):
        t.flags.add("by a spell")
        return effect(t, f, "damaged")
    if f.verb == "hit" and f.objects and effects.digs(t, f.subject):
        return effects.played_by_effect(t, f)
    if face and "counter" in cues.cues(face) and f.objects:
        return working.meets(t, f)
    if f.objects and t.names(f.objects[0], Type.SPELL) and f.verb == "affect":
        return working.meets(t, f)
    return effect(t, f, "affected", PERMANENT)


@verb("deal", "strike")
def deal(t: Teller, f: Frame) -> None:
    if f.objects and f.objects[0].traits == ("extra",) and f.objects[0].head == "damage":
        return _extra_damage(t, f)
    if f.objects and (f.objects[0].head, f.objects[0].article, f.objects[0].number) == ("might", "its", None):
        f.objects[0] = f.objects[0]._replace(head="damage")
    noun = f.object(lambda noun: noun.head in ("damage", "number") and set(noun.traits) <= {"combat"})
    if noun and noun.article == "no":
        if t.mood is Mood.DOES:
            raise Unclear("a yes or no to that could be taken either way")
        t.negated = not t.negated
    if noun and noun.phrases:
        raise Unclear("it is unclear what damage that is")
    if f.object(lambda noun: noun.head == "lethal"):
        t.flags.add("prospect" * t.story.still)
        f.objects += [] if f.phrases else [Noun("unit", f.clause.end, "the")]
        return effect(t, f, "dies")
    if not noun and f.verb == "deal":
        raise Unclear("it is unclear what is dealt")
    amount = noun.number if noun else None
    face = t.face(f.subject) or (
        t.thing(f.subject, (Type.UNIT,)).face if f.subject and f.subject.head == "he" else None
    )
    fighter = t.is_unit(f.subject) and (not face or not needs.can(face, "damaged") or noun and "combat" in noun.traits)
    if f.subject and t.is_player(f.subject) and t.story.march and t.mood is Mood.DOES and "back" in f.marks:
        f.subject, fighter = (
            Noun("unit", f.subject.at + Unspoken.MEANT, "my" if t.who(f.subject) == ME else "their"),
            True,
        )
    if (
        f.subject
        and fighter
        and f.subject.head != "it"
        or f.verb == "strike"
        or f.subject
        and f.subject.head == "it"
        and t.thing(f.subject, ANY).type is Type.UNIT
        and not needs.can(t.thing(f.subject, ANY).face or needs.examples("unit")[0], "damaged")
    ):
        unit = t.thing(f.needed_doer())
        if tool := f.phrase("with", t.is_agent):
            agent = t.agent(tool)
            agent.card.tie = agent.card.tie or (unit, True)
            t.reach(agent, unit, t.engage(agent))
        if not t.story.acts or t.story.march and not t.story.involved(unit):
            if not unit.fights:
                unit.states.add("defending" if "exhausted" in unit.states else t.picks.one(("defending", "attacking")))
            t.fight()
        return state(t, Claim("strikes", unit, amount=amount))
    return effect(t, f, "damaged", amount=amount)


def _extra_damage(t: Teller, f: Frame) -> None:
    t.must_be_asked()
    f.object()
    f.mark("all", "both")
    subject = t.agent(f.doer()) if f.subject and not t.is_player(f.subject) else None
    spell = (
        subject
        if subject and subject.type is Type.SPELL
        else next((act.card for act in t.story.acts if act.can("damaged")), None)
    )
    if subject and spell and subject is not spell and f.verb == "take":
        t.reach(spell, subject, t.engage(spell))
    f.subject = None
    working.changes(t, t.only("Bonus Damage"), spell, "changes damage")


@verb("take")
def take(t: Teller, f: Frame) -> None:
    noun = f.objects[0] if f.objects else None
    if noun and noun.article == "a" and t.names(noun, Type.SPELL) and f.subject and not t.is_player(f.subject):
        take_as(t, f, "get")
        return None
    if noun and effects.changes_wearer(t, f.subject, noun):
        return effect(t, f, "attached", PERMANENT)
    if noun and (t.is_place(noun) or noun.head == "it" and _takes_a_place(t, f, noun)):
        return scoring.conquer(t, f)
    if (
        noun
        and f.subject
        and t.is_unit(noun)
        and any(prep == "to" and each.head in ("number", "might") for prep, each in f.phrases)
    ):
        return effects.resizes(t, f)
    if noun and f.subject and is_target(noun) and noun.head not in ("something", "number") and t.face(f.subject):
        return effect(t, f, "stolen")
    if noun and noun.head == "damage" and noun.traits == ("extra",):
        return _extra_damage(t, f)
    if noun and noun.head == "lethal" and f.subject:
        f.object()
        f.verb = "die"
        t.flags |= {"fighting"} if "combat" in f.clause.marks else set()
        return dying.die(t, f)
    if noun and (noun.head, noun.number) == ("number", 0):
        f.objects[0] = noun = Noun("nothing", noun.at)
    if noun and noun.article == "no":
        raise Unclear("a yes or no to that could be taken either way")
    if noun and noun.head == "nothing" and t.mood is Mood.DOES:
        t.negated = True
    if noun and noun.head in ("something", "nothing"):
        f.objects[0] = noun = Noun("damage", noun.at)
    if not noun or noun.head not in ("damage", "number") or set(noun.traits) - {"combat"} or not f.subject:
        raise Unclear("it is unclear what is taken")
    f.object()
    if f.objects:
        raise Unclear("it is unclear what is taken")
    f.phrases += noun.phrases
    if "combat" in noun.traits:
        t.flags.add("fighting")
        t.fight()
    t.flags |= {"fighting"} if t.timing is Timing.DURING and t.mood is Mood.TOLD and not f.phrases else set()
    f.objects, f.subject = [Noun("unit", f.subject.at, "my") if f.subject.head == "i" else f.subject], None
    t.things(f.objects[0])
    name = "takes in combat" if "combat" in noun.traits and t.mood is not Mood.TOLD else "damaged"
    effect(t, f, name, amount=noun.number)
    if t.mood is Mood.TOLD and f.clause.form is Form.PAST and t.story.acts and t.story.acts[-1].uses:
        t.timing = t.timing or Timing.RESOLVED
    return None


def _takes_a_place(t: Teller, f: Frame, it: Noun) -> bool:
    """Whether "take it" is to conquer."""
    if any(needs.can(face, "stolen") for face in t.faces):
        return False
    named = any(t.is_place(each) for each in t.nouns if each.at < it.at and each.head not in ("it", "base", "hand"))
    return named and not f.phrases or bool(f.subject and t.is_player(f.subject) and t.story.showdown)


def _is_a_size(noun: Noun) -> bool:
    """As in "it hits 5"."""
    return noun.head in ("number", "might") and not (noun.article or noun.phrases) and (noun.number or 0) > 3
