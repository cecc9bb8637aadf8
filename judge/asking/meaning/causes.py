"""Putting a claim in the story. What is told has to be brought about; what is asked only needs its cards at work."""

from judge.asking import needs
from judge.asking.doings import MEANS, OPPOSES
from judge.asking.grammar.syntax import Mood
from judge.asking.meaning import agents, occasions
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Act, Claim, Misfit, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.events import Kind
from judge.engine.objects import Type

_ATTEMPTS = {"dies", "damaged", "affected", "bounced", "stunned", "chosen"}
"""Told of a card, these may be only what it was meant to do."""
_UNTOUCHED = {
    "triggers",
    "works",
    "applies",
    "costs",
    "changes cost",
    "resolves",
    "fizzles",
    "pays deflect",
    "keyword counts",
}
"""Their subject is no victim of their agent."""
_OF_ANY_UNIT = {
    "dies",
    "damaged",
    "triggers",
    "works",
    "showdown",
    "combat",
    "scores",
    "conquers",
    "holds",
    "gains",
    "has focus",
    "goes",
}
"""What a unit with no ability can bring about."""


def state(t: Teller, claim: Claim) -> None:
    story, told = t.story, t.mood is Mood.TOLD
    claim.wanted ^= t.denied()
    _check(t, claim)
    subject, agent = claim.subject, claim.agent
    watchers = list(filter(_watches_arrivals, story.able(claim.name)))
    if not agent and t.mood is Mood.DOES and not story.acts and len(watchers) == 1 and subject not in (None, *watchers):
        agent = claim.agent = watchers[0]
    if agent:
        claim = _by_its_agent(t, claim, agent)
    elif subject and claim.wanted and (told or t.mood is Mood.CAN) and claim.name in MEANS:
        agent = _by_whatever_can(t, claim)
    if not told:
        _give_it_a_chance(t, claim, subject, agent)
    elif not story.acts:
        if not (opening := _open_with(t, claim, subject, agent)):
            return
        claim = opening
    last = story.acts[-1] if story.acts else None
    if (
        told
        and claim.name == "threatened"
        and (story.still or "past" in t.flags)
        and story.possibility
        and last
        and last.uses
        and last.timing is not Timing.RESPONSE
        and "prospect" not in t.flags
        and not last.things[0].named
    ):
        # "They kill it, can I still ...?" is asked of what comes after.
        t.timing = t.timing or Timing.RESOLVED
    if claim.name in MEANS:
        claim.player = ""
    if told and "prospect" in t.flags:
        t.timing = Timing.DURING if story.over else Timing.RESPONSE
        story.over = False
        t.intended.append(claim)
    else:
        (story.givens if told else story.claims).append(claim)


def _check(t: Teller, claim: Claim) -> None:
    story, subject, agent = t.story, claim.subject, claim.agent
    if t.mood is Mood.MUST and any(each.says(r"\bmay\b|up to|optionally") for each in story.able(claim.name)):
        raise Unclear("it asks whether that can be turned down")
    if t.mood is not Mood.TOLD:
        deed = claim.word if claim.name == "state" else claim.name
        if subject and subject in t.maybe_meant and _only_does_it(story, subject, deed):
            raise Misfit
        idle = agent and agent.type is Type.UNIT and not agent.face
        if agent and idle and (claim.name not in _OF_ANY_UNIT or claim.name == "dies" and not subject):
            raise Misfit if agent in t.maybe_meant else Unclear("it is unclear how that unit would do that")
        if claim.name == "damaged" and agent and agent.type is Type.UNIT and not agent.can("damaged"):
            raise Misfit if agent in t.maybe_meant or agent.named else Unclear("it may mean combat damage")
        dealt = claim.name == "damaged" and claim.amount
        if dealt and agent and agent.card in t.maybe_meant and not agent.can("damaged"):
            raise Misfit
    if (
        t.mood is Mood.TOLD
        and claim.name == "dies"
        and subject in t.maybe_meant
        and subject
        and subject.type is Type.GEAR
        and story.units
    ):
        raise Misfit
    if subject and subject.source and claim.name in MEANS and claim.name not in ("countered", "chosen", "affected"):
        raise Unclear("that isn't done to an ability")
    if claim.name == "has focus" and t.timing is Timing.RESPONSE:
        raise Unclear("it asks about focus in the middle of a chain")
    if subject and subject.born and not agent and claim.name in ("moved", "exhausted", "readied"):
        raise Unclear("that is how the token enters")


def _by_whatever_can(t: Teller, claim: Claim) -> Thing | None:
    told, agent = t.mood is Mood.TOLD, agents.cause(t, claim)
    claim.agent = None if told else agent
    if agent and agent.invented:
        if not told and (act := t.story.act_of(agent.card)):
            act.implied = False
        if "by a spell" in t.flags:
            claim.name = "chosen"
        if told and claim.name == "dies" and not agent.says("controller may"):
            claim.name = "threatened"
    return agent


def _by_its_agent(t: Teller, claim: Claim, agent: Thing) -> Claim:
    """Puts the agent to work on the subject, and gives the claim as it then stands."""
    told, subject = t.mood is Mood.TOLD, claim.subject
    act = _engage(t, claim, agent)
    if claim.name in MEANS and not told and subject:
        if not t.story.acts and subject.type is Type.UNIT and subject is not agent.card and _watches_arrivals(agent):
            _arrives(t, subject, agent)
        if not agent.can(claim.name):
            claim = _by_its_own_trigger(t, claim, subject, act)
    elif claim.name in MEANS and told and agent.card.face and not agent.can(claim.name):
        raise Misfit
    if t.mood is Mood.MUST and subject and act and act.slots and not act.targets and claim.name not in _UNTOUCHED:
        raise Unclear("it asks whether something else could be chosen")
    if subject and "paying" in t.flags and act and act.slots:
        subject.states.add("spared")
    elif subject and claim.name not in _UNTOUCHED:
        t.reach(agent, subject, act)
    # An amount that isn't the card's own is more than an attempt, and the run has to bear it out.
    attempt = claim.name in _ATTEMPTS and not (claim.amount and agent.says(rf"deal (?!{claim.amount}\b)\d"))
    if told and claim.wanted and attempt and act and subject and subject in act.targets:
        if claim.name == "dies":
            return Claim("threatened", subject)
        if any(subject.type in need.types for need in act.slots):
            return Claim("chosen", subject, agent)
    return claim


def _engage(t: Teller, claim: Claim, agent: Thing) -> Act | None:
    told, fresh = t.mood is Mood.TOLD, not t.story.act_of(agent.card)
    act = t.engage(agent)
    if act and act.card is agent.card and fresh:
        act.player = act.player or claim.player * (claim.name in MEANS)
        t.own(agent, act.player)
        aimed, can = bool(claim.subject and claim.wanted and claim.word != "counts"), t.mood is Mood.CAN
        act.asked |= not told and (can and aimed and bool(act.slots) if agent.card.type is Type.UNIT else can or aimed)
        act.implied &= not told
    return act


def _arrives(t: Teller, unit: Thing, watcher: Thing) -> None:
    same_side = "own" in unit.states or not watcher.says(OPPOSES)
    unit.tie, watcher.card.tie = (watcher.card, same_side), (unit, same_side)
    if unit.face and unit.face.token:
        agents.make_token(t, unit, "")
    else:
        t.act(Verb.PLAY, [unit], implied=True)


def _by_its_own_trigger(t: Teller, claim: Claim, subject: Thing, act: Act | None) -> Claim:
    """In "does a Gold ready Pit Crew?", all that the agent can do is to set the subject's trigger off."""
    triggers = subject.triggers()
    watches = any(not each.pattern.about_me and Kind.CHOOSE not in each.pattern.kinds for each in triggers)
    if not watches or not subject.can(claim.name):
        return claim
    guessed = not t.story.acts or act and act.implied and act.verb is Verb.ACTIVATE
    if len(triggers) > 1 or guessed or subject.says(r"(ready|buff|give) target"):
        raise Unclear("it may do that by way of a trigger")
    subject.states |= {"exhausted"} if claim.name == "readied" else set()
    return Claim("works", Thing(Type.ABILITY, source=subject), claim.agent, wanted=claim.wanted, times=claim.times)


def _give_it_a_chance(t: Teller, claim: Claim, subject: Thing | None, agent: Thing | None) -> None:
    """What is asked about could come to pass, if the story leaves that open."""
    story, givers = t.story, t.story.able(claim.name)
    if not agent and len(givers) == 1:
        giver = givers[0]
        victim = subject if claim.name in ("dies", "damaged") else None
        if victim and victim.owner and not story.involved(victim) and giver.triggers() and giver.says("target enemy"):
            t.lean(giver, other(victim.owner))
        if not story.acts and claim.name not in MEANS:
            t.engage(Thing(Type.ABILITY, source=giver) if giver.triggers() else giver)
    if subject and not story.act_of(subject) and not subject.states & {"ready", "undamaged"}:
        # Nobody asks whether a ready unit is readied, or an unhurt one healed.
        if claim.name == "readied" and not agents.could(t, "exhausted", subject):
            subject.states.add("exhausted")
        if claim.name == "healed" and not subject.damage and not agents.could(t, "damaged", subject):
            subject.states.add("damaged")


def _open_with(t: Teller, claim: Claim, subject: Thing | None, agent: Thing | None) -> Claim | None:
    """Finds a first deed for a story that opens with an outcome. None if that deed says it all."""
    story = t.story
    if agent and subject and agent.type is Type.UNIT and agent.face and needs.slots(agent.face, True):
        t.reach(agent, subject, t.engage(Thing(Type.ABILITY, source=agent, kind="play")))
        claim = Claim("chosen", subject, agent) if claim.name in _ATTEMPTS else claim
    source = agent or (subject if claim.name in ("triggers", "chained", "works") else None)
    if source and not story.acts:
        kind = source.kind or claim.word * (claim.name == "chained")
        arranged = occasions.arrange(t, source.card, kind, subject if agent else None)
        t.timing = t.timing or (Timing.RESOLVED if arranged and agent else None)
    if story.acts or claim.name in ("state", "might", "has"):
        return claim
    plain = claim.wanted and not agent and claim.name in ("draws", "gains xp") and claim.amount in (None, 1)
    if not plain or any(each.can(claim.name) for each in story.things):
        raise Unclear("nothing told brings that about")
    t.act(Verb.PLAY, [t.example(claim.name)], claim.player or ME)
    return None


def _watches_arrivals(agent: Thing) -> bool:
    """Its one trigger is set off when some other unit is played."""
    patterns = [each.pattern for each in agent.triggers()]
    return (
        len(patterns) == 1
        and patterns[0].kinds == {Kind.PLAY}
        and not patterns[0].about_me
        and "unit" in patterns[0].words()
    )


def found(t: Teller, agent: Thing, thing: Thing) -> None:
    face = agent.card.face
    assert face
    if not t.story.involved(thing):
        if needs.says(face, "opponent|each player"):
            raise Unclear("it is unclear whose card that is")
        zones = {"deck's top|until": Place.DECK, "trash": Place.TRASH, "in your hand": Place.HAND}
        thing.place = thing.place or next((zone for words, zone in zones.items() if needs.says(face, words)), None)
        thing.tie = thing.tie or (agent.card, True)
        if not thing.place:
            raise Unclear("it is unclear where that is found")
    if needs.says(face, "^when your turn ends") and not t.story.acts:
        t.lean(agent, ME)
        t.story.turn = agent.card.owner
        t.story.acts.append(Act.turn_end())


def _only_does_it(story: Story, unit: Thing, deed: str) -> bool:
    """It is the card that does this to others, so "is it stunned?" is not asked of it."""
    others = any(each is not unit and each.can(deed) for each in story.things)
    if deed == "dies" and unit.wearer:
        return not (story.says("gear|kill this|Temporary") or story.givens)
    if deed == "dies":
        return bool(story.act_of(unit, Verb.PLAY)) and unit.can(deed) and not others and not story.showdown
    return (
        deed in ("stunned", "buffed", "bounced")
        and unit.can(deed)
        and not others
        and not unit.says(r"\w this\b(?! (is|turn))")
    )
