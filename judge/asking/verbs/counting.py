"""The verbs that ask whether one thing counts as another."""

from judge.asking import needs
from judge.asking.grammar.lexicon import KEYWORDS
from judge.asking.grammar.nouns import is_thing
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import agents, ideas, keywords
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame, verb
from judge.asking.meaning.ideas import OF_UNITS, is_idea
from judge.asking.meaning.kinds import ABILITIES, ANY, PERMANENT
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Claim, Misfit, Thing, Unclear
from judge.asking.verbs import paying, working
from judge.engine.objects import Type


@verb("count", "consider")
def count(t: Teller, f: Frame) -> None:
    t.must_be_asked()
    if f.clause.third and f.subject == Noun("it", f.clause.start) and t.story.acts and not f.objects:
        f.subject = Noun("that", f.clause.start)
    if f.verb == "consider" and len(f.objects) == 2:
        f.subject, f.phrases = f.object(), [*f.phrases, ("as", f.needed())]
    if f.subject and f.object(lambda noun: noun.head == "self"):
        thing = t.thing(f.needed_doer(), PERMANENT)
        if f.phrase("for", lambda noun: noun.head == "legion"):
            return state(t, keywords.legion(t, thing, ""))
        if not thing.face or not thing.says("extra Might equal to the count of") or len(t.story.things) > 1:
            raise Unclear("it is unclear what that counts")
        return state(t, Claim("counts itself", thing))
    if f.subject and (trait := f.mark("as mighty", "as buffed")):
        unit = t.thing(f.needed_doer())
        return state(t, Claim("state", unit, word=trait.removeprefix("as ")))
    what, watcher = f.phrase("as"), f.phrase("for to", lambda noun: not t.is_place(noun) and noun.head != "deed")
    if what and what.clause and "combat" in f.clause.marks:
        raise Unclear("it is unclear what is meant to count")
    if not what and not watcher:
        return working.happens(t, f)
    noun = f.doer()
    if not noun:
        raise Unclear("it is unclear what is meant to count")
    if (
        what
        and what.clause
        and (
            purpose := f.phrase("to", lambda each: each.clause and each.head == "deed")
            or next((each for prep, each in what.clause.phrases if prep == "to" and each.clause), None)
        )
        and purpose.clause
    ):
        # "Does that count as playing a gear to ready her?" asks whether she is readied.
        t.agent(noun)
        return t.tell(purpose.clause._replace(subject=None, passive=True), Mood.DOES)
    if what and not watcher:
        watcher = next(
            (each for prep, each in (*what.phrases, *(what.clause.phrases if what.clause else ())) if prep == "for"),
            None,
        )
    if watcher:
        return _counts_for(t, f, noun, what, watcher)
    assert what
    return counts_as(t, noun, what)


def _counts_for(t: Teller, f: Frame, noun: Noun, what: Noun | None, watcher: Noun) -> None:
    face = t.face(watcher.of or watcher)
    if watcher.of and watcher.head == "discount" and (t.story.acts or noun.head == "deed"):
        t.agent(noun)
        return paying.cheaper(t, watcher.of)
    if watcher.of and is_idea(watcher):
        watcher = watcher.of
    if (watcher.head in ("signed", "draw", "xp", "buff") or face and face.token) and (
        t.story.acts and noun.head == "that" or noun.head == "deed"
    ):
        # "Does that count as a move for the +1?" asks whether the +1 comes.
        _done_to(t, t.agent(noun), what)
        return ideas.put(t, ideas.claim_of(t, watcher))
    if is_idea(watcher) and watcher.head not in (*ABILITIES, *KEYWORDS):
        raise Unclear("it is unclear what that counts for")
    if face and not needs.triggers(face):
        if what and what.head == "move":
            t.thing(watcher, ANY)
            return counts_as(t, noun, what, t.thing(watcher))
        raise Misfit if ", " in face.name else Unclear("it is unclear what that counts for")
    if face and needs.says(face, "a card is played by you for the second time") and not t.story.acts:
        t.story.sides[ME]["cards_played"] = 1
        t.lean(t.thing(watcher, ANY), ME)
    elif face and needs.says(face, "(second|third) time|times this turn"):
        if what and what.head == "move":
            return counts_as(t, noun, what, t.thing(watcher))
        raise Unclear("it is unclear how many it has counted")
    if (
        what
        and what.clause
        and what.clause.objects
        and what.clause.objects[0].head not in ("card", "spell", "unit", "one", "it", "he", "gear", "combat")
    ):
        raise Unclear("it is unclear what is meant to count")
    agent = t.agent(noun)
    if agent.face and agent.face.token and not t.story.involved(agent):
        agents.make_token(t, agent, "")
    if what and (twice := what.clause and "twice" in what.clause.marks or what.number == 2):
        f.marks.append("twice" * bool(twice))
    return working.sets_off(t, f, watcher, agent)


def _done_to(t: Teller, agent: Thing, what: Noun | None) -> None:
    """What is to count "as choosing her" is done to her."""
    for noun in what.clause.objects if what and what.clause else ():
        if t.names(noun, Type.UNIT) or noun.head == "he":
            t.reach(agent, unit := t.thing(noun), t.last)
            if not t.story.involved(unit):
                raise Unclear("it is unclear what is meant to count")


def counts_as(t: Teller, noun: Noun, what: Noun, unit: Thing | None = None) -> None:
    head, clause = what.head, what.clause if what.head == "deed" else None
    if clause and clause.verb in ("attack", "defend", "win") and (clause.subject or clause.objects) and t.story.acts:
        # "Does that count as her attacking?" asks whether she attacks.
        t.agent(noun)
        return t.tell(clause._replace(subject=clause.subject or Noun("i", what.at), form=Form.PLAIN), Mood.DOES)
    if clause:
        head = {"choose": "target", "win": "win"}.get(clause.verb, clause.verb)
        if clause.phrases or clause.marks or len(clause.objects) > 1 or clause.subject:
            raise Unclear("it is unclear what is meant to count")
    if head in ("attacker", "defender", "attack", "defend") and (
        t.is_player(noun) or is_thing(noun) and not t.face(noun) or noun.head == "he" or t.names(noun, Type.UNIT)
    ):
        role = head.removesuffix("er") + "s"
        return state(t, Claim(role, player=t.who(noun)) if t.is_player(noun) else Claim(role, t.thing(noun)))
    if head == "one" and what.phrases:
        what = what.phrases[0][1]
        head = what.head
    if what.of and head == "move":
        unit, what = t.thing(what.of), what._replace(of=None, number=None)
    agent = t.agent(noun)
    if (
        clause
        and clause.objects
        and clause.objects[0].head not in ("unit", "card", "something")
        or clause
        and clause.objects
        and clause.objects[0].article not in ("a", "")
    ):
        unit = t.thing(clause.objects[0], PERMANENT, besides=agent.card)
    if (
        agent.type in PERMANENT
        and not t.story.involved(agent)
        and not (agent.face and (needs.activated(agent.face) or needs.instructions(agent.face, True)))
        and not t.story.acts
    ):
        raise Unclear("it is unclear what is meant to count")
    if not clause and (what.traits or what.phrases or what.of or what.number):
        raise Unclear("it is unclear what is meant to count")
    name = {"damage": "damaged", "deal": "damaged", "banish": "banished", "ready": "readied"}.get(head) or OF_UNITS.get(
        head
    )
    name = name or {
        "conquer": "conquers",
        "discard": "discarded",
        "draw": "draws",
        "recycle": "recycled",
        "showdown": "showdown",
        "combat": "combat",
        "win": "wins combat",
    }.get(head)
    if not name:
        raise Unclear("it is unclear what is meant to count")
    claim = Claim(name, unit, agent, word="counts")
    if name in ("conquers", "wins combat") and agent.type is Type.UNIT:
        claim.subject, claim.agent = agent, None
    elif name in ("attacks", "conquers", "showdown", "combat", "wins combat"):
        t.engage(agent)
        claim.agent = None
    return state(t, claim)
