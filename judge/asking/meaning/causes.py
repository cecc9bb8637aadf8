"""Putting a claim in the story. What is told has to be brought about; what is asked only needs its cards at work."""

from judge.asking import cues, needs
from judge.asking.doings import MEANS, OPPOSES
from judge.asking.grammar.syntax import Mood
from judge.asking.meaning import occasions
from judge.asking.meaning.teller import Teller
from judge.asking.picks import Need
from judge.asking.story import ME, Act, Claim, Misfit, Place, Story, Thing, Timing, Unclear, Verb, other
from judge.engine.events import Kind
from judge.engine.objects import Type

_HOSTILE = {"stolen", "dies", "damaged", "countered", "stunned", "shrunk", "banished", "moved"}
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
    watchers = [each for each in story.things if each.named and each.can(claim.name) and _watches_arrivals(each)]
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
        agent = _cause(t, claim)
        claim.agent = agent if not told else None
        if agent and not told and (act := story.act_of(agent.card)) and agent.invented:
            act.implied = False
        if told and agent and agent.invented and claim.name in _ATTEMPTS:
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
                make_token(t, subject, "")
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
            claim = Claim("threatened", subject) if claim.name == "dies" else Claim("chosen", subject, agent)
    givers = [each for each in story.things if each.named and each.can(claim.name)]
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
        subject.states |= {"exhausted"} if claim.name == "readied" and not could(t, "exhausted", subject) else set()
        unhurt = claim.name == "healed" and not subject.damage and not could(t, "damaged", subject)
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


def could(t: Teller, name: str, subject: Thing | None) -> Thing | None:
    """The card, among those told of, that could do this to it."""
    story = t.story
    for thing in reversed(story.things):
        act = story.act_of(thing, Verb.PLAY, Verb.ACTIVATE)
        if thing.can(name) and (act or story.acts and thing.triggers() or thing.type is Type.SPELL and not thing.place):
            aimed = act and act.targets and act.slots
            if "together" in t.flags and thing.invented:
                return thing
            if not subject or not act or not aimed or subject in act.targets or thing.says("each"):
                return thing
    return None


def _cause(t: Teller, claim: Claim) -> Thing | None:
    """Finds what does it, or brings in a plain card that can."""
    story, name, subject = t.story, claim.name, claim.subject
    assert subject
    fought = name == "dies" and "fighting" in t.flags and subject.type is Type.UNIT and t.mood is Mood.TOLD
    if not fought and (thing := could(t, name, subject)) and claim.player in ("", thing.owner or claim.player):
        act = t.engage(thing) if thing.type is Type.SPELL else story.act_of(thing)
        t.own(thing, claim.player)
        t.reach(thing, subject, act)
        return thing
    idle = [
        each
        for each in story.things
        if each.named and each is not subject and each.can(name) and not story.involved(each) and not each.saves
    ]
    if idle and (t.mood is Mood.CAN or name not in ("dies", "damaged", "goes")):
        if t.mood is Mood.TOLD or len(idle) > 1:
            raise Unclear("it is unclear which card does that")
        claim.agent = idle[0]
        t.own(idle[0], claim.player)
        t.reach(idle[0], subject, act := t.engage(idle[0]))
        if act and act.uses and act.card is idle[0] and idle[0].type is not Type.UNIT:
            act.asked = True
        return idle[0]
    if t.mood is Mood.CAN and t.timing is not Timing.RESPONSE and "answering" not in t.flags:
        raise Unclear("it doesn't say with what")
    story.only_yes |= t.mood is Mood.CAN
    if t.mood is Mood.TOLD and name in ("dies", "damaged", "recalled", "goes") and _in_combat(t, claim):
        return None
    if name == "readied" and [act.verb for act in story.acts] == [Verb.BEGIN]:
        subject.states.add("exhausted")
        t.own(subject, story.turn)
        return None
    if name == "recalled":
        saver = t.example("recaller")
        saver.tie = (subject, True)
        _cause(t, Claim("dies", subject, player=other(subject.owner) if subject.owner else ""))
        return saver
    if name == "damaged" and not story.involved(subject) and not story.showdown and not t.sequel:
        subject.damage += claim.amount or 0
        subject.states |= set() if claim.amount else {"damaged"}
        claim.name, claim.word = "state", "present"
        return None
    if (
        name == "buffed"
        and not story.acts
        and t.mood is Mood.TOLD
        and not t.timing
        and not any(map(needs.triggers, t.faces))
    ):
        subject.states.add("buffed")
        t.lean(subject, claim.player)
        claim.name, claim.word = "state", "present"
        return None
    if subject.source or (subject.type is Type.SPELL) != (name == "countered") or subject.type is Type.LEGEND:
        raise Unclear("no ordinary card does that")
    if name == "countered":
        t.engage(subject)
    sized = f"{name} {claim.amount}" if claim.amount else f"{name} gear" if subject.type is Type.GEAR else name
    name = "moved" if name == "goes" and claim.place is Place.BASE else "bounced" if claim.place is Place.HAND else name
    if "together" in t.flags and name == "dies":
        sized = "dies together"
    means = t.example(sized if sized != claim.name else name, Need.HOPE if t.mood is Mood.CAN else Need.FIT)
    if claim.player:
        means.owner = claim.player
        if name != "bounced":
            t.lean(subject, other(claim.player) if name in _HOSTILE else claim.player)
    elif name != "bounced":
        means.tie = (subject, name not in _HOSTILE)
    act = t.act(Verb.PLAY, [means], claim.player)
    t.aim(act, subject)
    if (
        name == "dies"
        and (act.timing is Timing.DURING and not claim.player or "past" in t.flags)
        and t.mood is Mood.TOLD
    ):
        t.timing = Timing.RESOLVED
    if means.face and "Hidden" in cues.keywords(means.face):
        means.states.add("facedown")
    return means


def _in_combat(t: Teller, claim: Claim) -> bool:
    """Whether it is a fight that does it. If so, there is one."""
    story, unit = t.story, claim.subject
    assert unit
    said = "fighting" in t.flags
    if (
        unit.type is not Type.UNIT
        or t.timing is Timing.RESPONSE
        or claim.name == "goes"
        and claim.place is not Place.BASE
    ):
        return False
    if story.march and (said or t.timing is not Timing.DURING or not claim.player and claim.name != "dies"):
        if claim.player and not said and claim.name == "dies" and t.picks.either():
            return False
        story.march.attack = True
        if unit not in story.march.things and not story.involved(unit) or said and not story.act_of(unit, Verb.MOVE):
            unit.place = unit.place or Place.HERE
        if claim.name in ("recalled", "goes") and not any(
            each.owner != unit.owner or "defending" in each.states for each in story.units if each is not unit
        ):
            wall(t, unit)
        story.march.underway |= story.march.implied and claim.name in ("recalled", "goes") and len(story.acts) == 1
    elif claim.name in ("recalled", "goes") and not story.acts and (story.over or said or claim.name == "goes"):
        wall(t, unit)
        story.acts.append(Act(Verb.MOVE, [unit], attack=True, implied=True, underway=True))
    elif claim.name in ("recalled", "goes"):
        return False
    elif (
        said
        or claim.name == "dies"
        and not story.acts
        and not claim.player
        and unit.place is not Place.BASE
        and t.picks.either()
    ):
        if not unit.fights:
            unit.states.add(t.picks.one(("defending", "attacking")) if said else "defending")
        if claim.name == "dies" and not any(each is not unit and each.owner != unit.owner for each in story.units):
            role = "attacking" if "defending" in unit.states else "defending"
            story.add(Thing(Type.UNIT, invented=True, might=20, tie=(unit, False), states={role}))
        if claim.name == "damaged" and claim.amount and len(story.units) == 1:
            story.add(Thing(Type.UNIT, might=claim.amount, tie=(unit, False), states={"fighting"}))
        t.fight()
    else:
        return False
    t.timing, story.over = Timing.LATER, True
    return True


def wall(t: Teller, unit: Thing | None = None) -> None:
    """A defender that neither kills nor dies, so that the attacker is recalled."""
    t.story.add(
        Thing(Type.UNIT, invented=True, might=20, tie=(unit, False) if unit else None, states={"stunned", "defending"})
    )


def make_token(t: Teller, token: Thing, player: str) -> Act:
    """A token is played by an ability, so that no card is played with it."""
    assert token.face
    if t.mood is Mood.CAN:
        raise Unclear("it doesn't say what makes the token")
    token.born = True
    t.own(token, player)
    if not token.named and not could(t, "makes", None):
        token.face = needs.examples("token")[0]
    if (maker := could(t, "makes", None)) and maker.face and needs.token_of(maker.face) is token.face:
        t.story.givens.append(Claim("makes", word=token.face.name))
        return t.engage(maker) or t.story.acts[-1]
    maker = t.example(f"maker of {token.face.name}")
    if maker.type is Type.LEGEND and any(Type.LEGEND in face.types for face in t.faces):
        raise Unclear("it doesn't say what makes the token")
    maker.tie, maker.invented = (token, True), False
    told, t.mood = t.mood, Mood.TOLD
    act = t.act(Verb.MOVE if maker.triggers("move") else Verb.ACTIVATE, [maker], player)
    if act.verb is Verb.MOVE:
        # Going home starts no showdown.
        maker.place, act.to = Place.AWAY, Place.BASE
    t.mood = told
    return act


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
        t.story.acts.append(Act(Verb.END_TURN, [], options=["turn end"], implied=True))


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
