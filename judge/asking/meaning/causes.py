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


def state(t: Teller, claim: Claim) -> None:
    story = t.story
    claim.wanted ^= t.denied()
    told = t.mood is Mood.TOLD
    subject, agent = claim.subject, claim.agent
    if t.mood is Mood.MUST and any(
        each.named and each.can(claim.name) and each.says(r"\bmay\b|up to|optionally") for each in story.things
    ):
        raise Unclear("it asks whether that can be turned down")
    deed = claim.word if claim.name == "state" else claim.name
    if not told and subject in t.maybe_meant and subject and _only_does_it(story, subject, deed):
        raise Misfit
    if (
        not told
        and agent
        and agent.card in t.maybe_meant
        and claim.name == "damaged"
        and claim.amount
        and not agent.can("damaged")
    ):
        raise Misfit

    if subject and subject.born and not agent and claim.name in ("moved", "exhausted", "readied"):
        raise Unclear("that is how the token enters")
    watchers = list(filter(_watches_arrivals, story.able(claim.name)))
    if (
        not agent
        and subject
        and t.mood is Mood.DOES
        and not story.acts
        and len(watchers) == 1
        and subject is not watchers[0]
    ):
        agent = claim.agent = watchers[0]
    if not agent and subject and claim.wanted and (told or t.mood is Mood.CAN) and claim.name in MEANS:
        agent = agents.cause(t, claim)
        claim.agent = agent if not told else None
        if agent and not told and (act := story.act_of(agent.card)) and agent.invented:
            act.implied = False
        if told and agent and agent.invented and claim.name in _ATTEMPTS and not agent.says("unless"):
            claim.name = claim.name if claim.name != "dies" else "threatened"
    elif agent:
        fresh = not story.act_of(agent.card)
        act = t.engage(agent)
        if act and act.card is agent.card and fresh:
            act.player = act.player or claim.player * (claim.name in MEANS)
            t.own(agent, act.player)
            aimed = bool(subject and claim.wanted and claim.word != "counts")
            act.asked |= not told and (
                t.mood is Mood.CAN or aimed
                if agent.card.type is not Type.UNIT
                else t.mood is Mood.CAN and aimed and bool(act.slots)
            )
            act.implied &= not told
        if (
            not told
            and not story.acts
            and claim.name in MEANS
            and subject
            and subject.type is Type.UNIT
            and subject is not agent.card
            and _watches_arrivals(agent)
        ):
            same_side = "own" in subject.states or not agent.says(OPPOSES)
            subject.tie, agent.card.tie = (agent.card, same_side), (subject, same_side)
            if subject.face and subject.face.token:
                agents.make_token(t, subject, "")
            else:
                t.act(Verb.PLAY, [subject], implied=True)
        if told and claim.name in MEANS and agent.card.face and not agent.can(claim.name):
            raise Misfit
        if (
            not told
            and subject
            and claim.name in MEANS
            and not agent.can(claim.name)
            and subject.can(claim.name)
            and any(not each.pattern.about_me and Kind.CHOOSE not in each.pattern.kinds for each in subject.triggers())
        ):
            if (
                len(subject.triggers()) > 1
                or not story.acts
                or act
                and act.implied
                and act.verb is Verb.ACTIVATE
                or subject.says(r"(ready|buff|give) target")
            ):
                raise Unclear("it may do that by way of a trigger")
            subject.states |= {"exhausted"} if claim.name == "readied" else set()
            claim = Claim("works", Thing(Type.ABILITY, source=subject), agent, wanted=claim.wanted, times=claim.times)
        if subject and "paying" in t.flags and act and act.slots:
            subject.states.add("spared")
        elif subject and claim.name not in _UNTOUCHED:
            t.reach(agent, subject, act)
        if told and claim.wanted and claim.name in _ATTEMPTS and act and subject in act.targets:
            chooses = any(subject.type in need.types for need in act.slots)
            claim = (
                Claim("threatened", subject)
                if claim.name == "dies"
                else Claim("chosen", subject, agent)
                if chooses
                else claim
            )
    givers = story.able(claim.name)
    victim = subject if claim.name in ("dies", "damaged") and not told and not agent and len(givers) == 1 else None
    if (
        victim
        and victim.owner
        and not story.involved(victim)
        and givers[0].triggers()
        and givers[0].says("target enemy")
    ):
        t.lean(givers[0], other(victim.owner))
    if not told and not story.acts and not agent and len(givers) == 1 and claim.name not in MEANS:
        t.engage(Thing(Type.ABILITY, source=givers[0]) if givers[0].triggers() else givers[0])
    if (
        told
        and not story.acts
        and agent
        and subject
        and agent.type is Type.UNIT
        and agent.face
        and needs.slots(agent.face, True)
    ):
        t.reach(agent, subject, t.engage(Thing(Type.ABILITY, source=agent, kind="play")))
        claim = Claim("chosen", subject, agent) if claim.name in _ATTEMPTS else claim
    if (
        told
        and not story.acts
        and (source := agent or (subject if claim.name in ("triggers", "chained", "works") else None))
    ):
        arranged = occasions.arrange(
            t, source.card, source.kind or claim.word * (claim.name == "chained"), subject if source is agent else None
        )
        t.timing = t.timing or (Timing.RESOLVED if arranged and source is agent else None)
    if (
        told
        and not story.acts
        and not agent
        and claim.name in ("draws", "gains xp")
        and claim.amount in (None, 1)
        and not any(each.can(claim.name) for each in story.things)
    ):
        t.act(Verb.PLAY, [t.example(claim.name)], claim.player or ME)
        return
    if told and not story.acts and claim.name not in ("state", "might", "has"):
        raise Unclear("nothing told brings that about")
    if claim.name in MEANS:
        claim.player = ""
    if subject and not told and not story.act_of(subject) and not subject.states & {"ready", "undamaged"}:
        # Nobody asks whether a ready unit is readied, or an unhurt one healed.
        subject.states |= (
            {"exhausted"} if claim.name == "readied" and not agents.could(t, "exhausted", subject) else set()
        )
        unhurt = claim.name == "healed" and not subject.damage and not agents.could(t, "damaged", subject)
        subject.states |= {"damaged"} if unhurt else set()
    if told and "prospect" in t.flags:
        t.timing = Timing.DURING if story.over else Timing.RESPONSE
        story.over = False
        return
    (story.givens if told else story.claims).append(claim)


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
    if deed == "dies":
        return bool(story.act_of(unit, Verb.PLAY)) and unit.can(deed) and not others and not story.showdown
    return (
        deed in ("stunned", "buffed", "bounced")
        and unit.can(deed)
        and not others
        and not unit.says(r"\w this\b(?! (is|turn))")
    )
