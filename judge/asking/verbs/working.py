"""The verbs that ask whether an ability triggers, works or applies."""

from judge.asking import cues, needs
from judge.asking.doings import OPPOSES
from judge.asking.grammar.lexicon import KEYWORDS
from judge.asking.grammar.syntax import Mood, Noun
from judge.asking.grammar.wordforms import Form
from judge.asking.meaning import ideas, keywords
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import MEANINGS, Frame, verb
from judge.asking.meaning.ideas import claim_of, is_idea
from judge.asking.meaning.kinds import ABILITIES, ANY, OWNERS, PERMANENT
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Act, Claim, Misfit, Thing, Timing, Unclear, Verb, other
from judge.asking.verbs import dying, lasting, paying, revealing
from judge.engine.objects import Type


@verb("trigger", "enable")
def trigger(t: Teller, f: Frame) -> None:
    cause = f.doer() if f.objects else None
    noun = f.object() or f.doer()
    if not noun:
        noun = Noun("trigger", f.clause.start, "the")
    by_player = cause and t.is_player(cause)
    agent = t.agent(cause) if cause and not by_player else None
    f.phrase(
        "for",
        lambda each: each.head == "signed" and t.any_says(needs.gist("signed", each.number)),
    )
    if noun.head == "legion" and (holder := f.phrase("for on", t.face)):
        noun = noun._replace(of=holder)
    if means := f.phrase("from by with for on because", t.is_agent):
        if agent or means.head in ("attacker", "defender"):
            raise Unclear("it is unclear what sets it off")
        agent = t.agent(means)
    sets_off(t, f, noun, agent)


def sets_off(t: Teller, f: Frame, noun: Noun, agent: Thing | None) -> None:
    times = 2 * bool(f.mark("twice", "again"))
    if noun.head == "discount" and noun.of and t.story.acts:
        return paying.cheaper(t, noun.of)
    if noun.head in KEYWORDS and noun.head not in ABILITIES:
        if noun.head == "deflect" and f.verb == "enable":
            raise Unclear("it may ask whether the unit gains Deflect")
        own = noun.article == "its" and agent
        if agent and agent.type is Type.GEAR and not own and not t.story.involved(agent):
            raise Unclear("it doesn't say whether that is played or used")
        if own:
            f.mark("fresh", "soon")
        elif agent and not agent.born and not t.engage(agent) and not t.story.involved(agent.card) and agent.card.face:
            t.act(Verb.PLAY, [agent.card], implied=True)
        claim = claim_of(
            t,
            noun._replace(article="the"),
            OWNERS.get(noun.article, "") * (noun.head == "legion"),
            holder=agent.card if own and agent else None,
            agent=agent if noun.head == "deflect" else None,
        )
        claim.times = times
        return state(t, claim)
    if (
        noun.head not in ABILITIES
        and is_idea(noun)
        and (
            noun.of
            or noun.article in ("the", "its")
            and noun.head in ("signed", "number", "stun", "kill", "draw", "damage")
        )
    ):
        card = t.agent(noun).card
        if card.type is Type.SPELL and noun.head in ("draw", "stun", "kill", "damage") and not times:
            return ideas.put(t, claim_of(t, noun, agent=card))
        noun = t.noun_for(card if card.type is Type.SPELL else Thing(Type.ABILITY, source=card))
    if is_idea(noun) and noun.head not in ABILITIES:
        raise Unclear("it is unclear what triggers")
    thing = t.thing(
        noun,
        (*PERMANENT, Type.LEGEND, Type.BATTLEFIELD, Type.ABILITY),
        besides=agent if agent and agent.type is Type.SPELL else None,
    )
    card = thing.card
    if card.face and not card.triggers() and card.saves and not times:
        if agent:
            t.engage(agent)
        f.mark("alone")
        return state(t, Claim("replaces", card))
    if card.type is Type.SPELL and t.mood is not Mood.TOLD and t.story.act_of(card):
        return state(t, Claim("resolves", card, word="work"))
    if not card.face or not card.triggers(thing.kind):
        raise Misfit if card.face or noun.head in ("it", "he") else Unclear("that has no trigger")
    if agent and agent.card is card:
        agent = None
    if (
        not t.story.acts
        and card.type is not Type.BATTLEFIELD
        and not any(each.pattern.about_me for each in card.triggers())
        and f.mark("fresh")
    ):
        t.act(Verb.PLAY, [card], implied=True)
        if not card.says("when your turn ends"):
            raise Unclear("it is unclear what sets it off")
        t.story.acts.append(Act.turn_end())
    if card.type is Type.BATTLEFIELD and t.mood is Mood.TOLD and not t.story.acts and needs.starts_turn(card.face):
        t.story.acts.append(Act(Verb.BEGIN, [], implied=True))
    ideas.put(t, Claim("triggers", thing, agent, times=times))
    if t.mood is Mood.TOLD:
        # A trigger that "has triggered" may be on the chain still, or long gone.
        past = f.clause.form is Form.PAST or "after" in f.clause.links
        t.timing = t.picks.one((Timing.RESPONSE, Timing.RESOLVED)[: 1 + past])
    return None


@verb("work", "apply", "happen", "do")
def happens(t: Teller, f: Frame) -> None:
    if f.verb == "do":
        if f.objects and f.objects[0].head in ("damage", "number", "lethal"):
            f.verb = "deal"
            return MEANINGS["deal"](t, f)
        if (
            f.subject
            and t.is_player(f.subject)
            and f.object(lambda noun: noun.head in ("that", "it"))
            and t.mood is Mood.CAN
        ):
            t.actor(f)
            return allowed(t)
        if not f.object(lambda noun: noun.head == "something"):
            raise Unclear("it is unclear what is done")
    if (
        f.objects
        or any(prep in ("on", "against", "with", "to", "for") and not t.is_place(noun) for prep, noun in f.phrases)
        and f.subject
        and not is_idea(f.subject)
    ):
        return meets(t, f)
    noun = f.doer() or Noun("that", f.clause.start)
    if noun.head in ("showdown", "combat") and t.mood is Mood.TOLD and f.verb == "start" and noun.article != "no":
        t.fight(noun.head == "combat")
        t.timing = Timing.DURING
        return None
    if is_idea(noun):
        if noun.head == "deflect":
            f.subject = None
            return keywords.deflect(t, f, noun)
        if f.verb != "happen" and _is_had_already(t, noun):
            f.subject = noun
            return lasting.lasts(t, f, True)
        for claim in ideas.about(t, f, noun):
            ideas.put(t, claim)
        return None
    t.must_be_asked()
    thing = t.agent(noun)
    act = t.story.act_of(thing.card, Verb.PLAY, Verb.ACTIVATE)
    if thing.type is Type.ABILITY and not thing.source:
        raise Unclear("it is unclear what would count as working")
    if (
        act
        and len(t.story.acts) - bool(t.story.march) - bool(act.timing is Timing.RESPONSE and act is t.story.acts[-1])
        == 1
    ):
        act.asked = True
    return ideas.put(t, Claim("works", thing, times=2 * bool(f.mark("twice", "again"))))


def _is_had_already(t: Teller, noun: Noun) -> bool:
    """Of a unit that is said to be buffed, "is the buff still on?" asks about that buff, and not a new one."""
    story = t.story
    asks_of_it = story.still and t.mood is not Mood.TOLD and noun.article in ("the", "its") and not noun.of
    if not asks_of_it or not (bearers := lasting.bearers(t, noun)):
        return False
    givers = story.able(ideas.OF_UNITS.get(noun.head, noun.head))
    examples = any(act.uses and not act.things[0].named for act in story.acts)
    return all(each in bearers for each in givers) and not (examples or story.march)


def allowed(t: Teller) -> None:
    t.must_be_asked()
    act = t.last
    act.asked = t.story.possibility = True
    t.story.claims += [given for given in t.story.givens if given.agent and given.agent.card is act.card]
    t.story.givens[:] = [given for given in t.story.givens if given not in t.story.claims]
    # "I want to kill it with that, can I?" is no yes if it would live.
    t.story.givens += [each for each in t.intended if each.name == "threatened" and each.subject in act.targets]


def meets(t: Teller, f: Frame) -> None:
    """ "Does this work on that?" means whatever the first card does to such a thing."""
    t.must_be_asked()
    agent = t.agent(f.doer())
    noun = f.object() or f.phrase("on against with to for", lambda noun: not t.is_place(noun))
    if not noun or not agent.card.face:
        raise Unclear("it is unclear what would count as working")
    face = agent.card.face
    if noun.head == "damage" and "combat" in noun.traits:
        t.fight()
        return state(t, Claim("applies", None, agent))
    if "counter" in cues.cues(face) and agent.type is Type.SPELL:
        act = t.engage(agent)
        assert act
        if not t.story.sided and not any(each.owner for each in t.story.things):
            t.own(agent, ME)
        victim = t.aim_at(act, noun)[0]
        act.asked = True
        return state(t, Claim("countered", act.targets[-1] if victim.card is act.targets[-1].card else victim))
    thing = t.agent(noun, besides=agent.card)
    if thing.type is Type.UNIT and "saves" in cues.cues(face) and not t.story.acts and not (thing.triggers()):
        return dying.saves(t, agent, thing)
    if needs.standing(face) or needs.says(face, r"^activate[^.]*: this turn") and thing.type is Type.SPELL:
        return changes(t, agent, thing)
    if (
        agent.type is not Type.SPELL
        and needs.triggers(face)
        and not needs.activated(face)
        and (thing.type is not Type.UNIT or not thing.face)
    ):
        if thing.type is Type.UNIT or any(each.pattern.about_me or each.zone for each in agent.triggers()):
            raise Unclear("it is unclear what would count as working")
        return ideas.put(t, Claim("triggers", agent, thing))
    if thing.type not in PERMANENT or agent.type not in (Type.SPELL, Type.ABILITY) and not needs.activated(face):
        raise Unclear("it is unclear what would count as working")
    aimable = agent.says("gear|Equipment|permanent" if thing.type is Type.GEAR else r"\bunit\b(?! token)")
    if thing.named and not aimable and any(prep == "with" for prep, _ in f.clause.phrases):
        raise Unclear("it is unclear what would count as working")
    if agent.card.type is not Type.SPELL and not needs.activated(face) and needs.targets(agent.triggers()):
        raise Unclear("it asks what a trigger can choose")
    fresh = not t.story.act_of(agent.card)
    state(t, Claim("affected", thing, agent))
    if (
        fresh
        and (act := t.story.act_of(agent.card, Verb.PLAY, Verb.ACTIVATE))
        and len(t.story.acts) == 1 + bool(t.story.march)
    ):
        act.asked = True
    return None


def changes(t: Teller, agent: Thing, thing: Thing | None, name: str = "applies") -> None:
    """Whether a passive ability makes a difference to a card."""
    card = agent.card
    assert card.face
    if not needs.standing(card.face) and not t.engage(agent):
        raise Unclear("it is unclear what sets that ability off")
    if thing and thing.card.owner == other(ME) and not card.says(OPPOSES):
        t.lean(card, ME)
    if (
        thing
        and (
            thing.type is not Type.UNIT
            or name == "changes cost"
            or card.says("cost")
            or name == "changes damage"
            and thing.can("damaged")
        )
        and not t.story.act_of(thing.card)
    ):
        if thing.type is Type.UNIT and name == "changes cost":
            t.act(Verb.PLAY, [thing], implied=True)
        else:
            t.engage(thing)
    elif thing and thing.face and card.says("trigger") and not t.story.acts:
        t.engage(Thing(Type.ABILITY, source=thing.card))
    if (
        thing
        and card.type is not Type.BATTLEFIELD
        and card is not thing.card
        and not card.tie
        and not card.says(OPPOSES)
    ):
        card.tie = (thing.card, True)
    t.story.claims.append(Claim(name, thing, agent, wanted=not t.denied()))


@verb("reduce", "increase")
def modify(t: Teller, f: Frame) -> None:
    t.must_be_asked()
    agent = t.agent(f.doer())
    f.object(
        lambda noun: noun.head == "damage" and not noun.of and not noun.phrases and not noun.traits and bool(f.phrases)
    )
    f.object(lambda noun: noun.head == "number" and noun.number == 1 and not noun.article and bool(f.phrases))
    noun = f.object() or f.phrase("to")
    if not noun or not agent.card.face:
        raise Unclear("it is unclear what that would change")
    if noun.head == "might" and f.verb == "reduce" and noun.of:
        return state(t, Claim("shrunk", t.thing(noun.of), agent))
    if noun.head == "damage" and noun.traits == ("combat",):
        t.fight()
        return state(t, Claim("changes damage", None, agent))
    what = "damage" if agent.says("Bonus Damage") else "cost" if agent.says("cost") else ""
    inner = noun.of or next((each for _, each in noun.phrases), None) if noun.head in ("cost", "damage") else noun
    if (
        not inner
        or what != {"reduce": "cost", "increase": "damage"}[f.verb]
        or noun.head in ("cost", "damage")
        and (noun.head != what or noun.traits)
    ):
        raise Misfit if agent.card.named else Unclear("it is unclear what that would change")
    return changes(t, agent, t.agent(inner), f"changes {what}")


@verb("stack")
def stack(t: Teller, f: Frame) -> None:
    """Two instances of a keyword add up if the unit ends with more than any one of them gives."""
    t.must_be_asked()
    noun = f.doer()
    if noun and noun.head in ("assault", "shield") and not t.story.things and not t.faces:
        unit = t.story.add(Thing(Type.UNIT, owner=ME, keywords=[KEYWORDS[noun.head]]))
        t.story.acts.append(Act(Verb.PLAY, [t.example(f"gives {noun.head}")], ME, [unit]))
    names = [name for name in ("Assault", "Shield", "Deflect") if t.story.says(f"give [^.]*{name}|has {name}")]
    if not noun or len(names) != 1 or noun.head not in (names[0].lower(), "that", "it", "they"):
        raise Unclear("it is unclear what would add up")
    f.phrase("with", lambda each: each.head == names[0].lower())
    having = [
        unit
        for unit in t.story.units
        if names[0] in " ".join([*unit.keywords, *(cues.keywords(unit.face) if unit.face else ())])
    ]
    units = [unit for unit in having if not unit.says(f"has {names[0]}")]
    if len(units) != 1:
        raise Unclear("it is unclear what would add up")
    total = f.phrase("to", lambda each: each.head == "number")
    t.story.claims.append(
        Claim("has", units[0], word=names[0], amount=total.number)
        if total
        else Claim("stacks", units[0], word=names[0])
    )


@verb("see")
def see(t: Teller, f: Frame) -> None:
    """A trigger "sees" what sets it off."""
    if revealing.turns_up(t, f):
        return
    t.must_be_asked()
    watcher, noun = f.doer(), f.needed()
    if noun.clause and noun.clause.subject and noun.clause.verb in ("become", "die", "enter", "move"):
        noun = noun.clause.subject
    if not watcher or noun.head not in ("self", "it", "that"):
        raise Unclear("it is unclear what is seen")
    sets_off(t, f, watcher, None)


@verb("decline")
def decline(t: Teller, f: Frame) -> None:
    """Whether the run has an outcome in which a card that saves a unit doesn't."""
    t.actor(f)
    savers = [each for each in t.story.things if each.saves and each.named]
    noun = f.needed()
    card = savers[0] if noun.head == "it" and len(savers) == 1 else t.thing(noun, ANY)
    if (
        t.mood is not Mood.CAN
        or not card.saves
        or "facedown" in card.states
        or card.is_equipment
        and len(t.story.units) > 1
        or not (card.face and needs.standing(card.face))
        or card.says("may|optionally")
    ):
        raise Unclear("it is unclear what would be turned down")
    t.lean(card, t.player)
    t.story.claims.append(Claim("replaces", card, wanted=False))


@verb("double")
def double(t: Teller, f: Frame) -> None:
    """ "Does she double?", of a unit whose trigger doubles its Might."""
    if f.objects and f.subject and t.any_says("triggers 1 more time") and not t.is_player(f.subject):
        return _doubles_a_trigger(t, f)
    if (
        t.mood is Mood.TOLD
        and t.any_says("activate[^.]*: double")
        and not f.objects
        and (not f.subject or t.is_player(f.subject))
    ):
        t.act(Verb.ACTIVATE, [t.only("activate[^.]*: double")], t.actor(f))
        return None
    t.must_be_asked()
    unit = t.thing(f.needed_doer())
    if not unit.says("when [^.]*: double the Might of this"):
        raise Misfit
    return ideas.put(t, Claim("works", Thing(Type.ABILITY, source=unit)))


def _doubles_a_trigger(t: Teller, f: Frame) -> None:
    t.must_be_asked()
    doubler, thing = t.thing(f.needed_doer()), t.thing(f.needed(), (*PERMANENT, Type.ABILITY))
    if not doubler.says("triggers 1 more time") or not thing.card.triggers(thing.kind):
        raise Misfit
    if not doubler.owner:
        doubler.tie = doubler.tie or (thing.card, True)
    ideas.put(t, Claim("triggers", thing, times=2))
