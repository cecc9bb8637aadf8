"""Finding what brings about something that is told, or bringing in a plain card or a fight that can."""

from judge.asking import cues, needs
from judge.asking.grammar.syntax import Mood
from judge.asking.meaning.teller import Teller
from judge.asking.picks import Need
from judge.asking.story import Act, Claim, Place, Thing, Timing, Unclear, Verb, other
from judge.engine.objects import Type

_HOSTILE = {"stolen", "dies", "damaged", "countered", "stunned", "shrunk", "banished", "moved"}


def could(t: Teller, name: str, subject: Thing | None) -> Thing | None:
    """The card, among those told of, that could do this to it."""
    story = t.story
    # A counter that is countered is not what does it.
    itself = [subject] if subject in story.things and subject and subject.type is Type.SPELL else []
    for thing in (*(each for each in reversed(story.things) if each not in itself), *itself):
        act = story.act_of(thing, Verb.PLAY, Verb.ACTIVATE)
        if thing.can(name) and (act or story.acts and thing.triggers() or thing.type is Type.SPELL and not thing.place):
            aimed = act and act.targets and act.slots
            if "together" in t.flags and thing.invented:
                return thing
            if not subject or not act or not aimed or subject in act.targets or thing.says("each"):
                return thing
    return None


def cause(t: Teller, claim: Claim) -> Thing | None:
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
    if t.mood is Mood.CAN and name == "dies" and claim.player and _only_a_fight(t):
        story.over, story.chooser = True, claim.player
        t.lean(subject, other(claim.player))
        subject.place = subject.place or Place.HERE
        return None
    if (
        t.mood is Mood.CAN
        and t.timing is not Timing.RESPONSE
        and "answering" not in t.flags
        and not (name == "countered" and subject.states)
    ):
        raise Unclear("it doesn't say with what")
    story.only_yes |= t.mood is Mood.CAN
    may_be_a_fight = t.mood is Mood.TOLD and "by a spell" not in t.flags
    if may_be_a_fight and name in ("dies", "damaged", "recalled", "goes") and _in_combat(t, claim):
        return None
    if name == "readied" and [act.verb for act in story.acts] == [Verb.BEGIN]:
        subject.states.add("exhausted")
        t.own(subject, story.turn)
        return None
    if name == "recalled":
        saver = t.example("recaller")
        saver.tie = (subject, True)
        cause(t, Claim("dies", subject, player=other(subject.owner) if subject.owner else ""))
        return saver
    if name == "damaged" and not (
        story.involved(subject)
        or story.showdown
        or t.sequel
        or claim.player
        and claim.amount
        or "by a spell" in t.flags
    ):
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
    if name == "dies" and t.mood is Mood.TOLD and _can_only_respond(t, claim.player):
        t.timing = Timing.RESPONSE
    if "together" in t.flags and name == "dies":
        sized = "dies together"
    answering = t.timing is Timing.RESPONSE or "answering" in t.flags
    if sized == "dies" and answering and t.mood is Mood.TOLD and t.picks.either(Need.FIT):
        sized = "dies in response"
    means = t.example(sized if sized != claim.name else name, Need.HOPE if t.mood is Mood.CAN else Need.FIT)
    if name in ("pumped", "shrunk", "damaged" * ("by a spell" in t.flags)) and not claim.amount:
        means.states.add("any amount")
    if claim.player:
        means.owner = claim.player
        if name != "bounced":
            t.lean(subject, other(claim.player) if name in _HOSTILE else claim.player)
    elif name != "bounced":
        means.tie = (subject, name not in _HOSTILE)
    act = t.act(Verb.PLAY, [means], claim.player)
    t.aim(act, subject)
    if any(subject in each.targets and each.card and each.card.saves for each in story.acts):
        act.timing = act.timing or Timing.RESOLVED
    if (
        name == "dies"
        and (act.timing is Timing.DURING and not claim.player or "past" in t.flags)
        and t.mood is Mood.TOLD
    ):
        t.timing = Timing.RESOLVED
    if means.face and "Hidden" in cues.keywords(means.face):
        means.states.add("facedown")
    return means


def _can_only_respond(t: Teller, player: str) -> bool:
    """All that is told so far is the other player's spell."""
    acts = t.story.acts
    spell = len(acts) == 1 and acts[0].card and acts[0].card.type is Type.SPELL and not acts[0].to
    return bool(spell and player and acts[0].player == other(player) and not (t.timing or t.sequel))


def _only_a_fight(t: Teller) -> bool:
    """All that is told is an attack, with every Might given, so "can I kill it?" is about assigning damage."""
    story = t.story
    sized = all(unit.face or unit.might for unit in story.units)
    return bool(story.march and story.acts == [story.march] and story.march.things) and sized and len(story.units) > 2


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
    if claim.player and claim.name == "dies" and (said or story.march):
        t.lean(unit, other(claim.player))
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
        maker.face = needs.examples(f"other maker of {token.face.name}")[0]
        maker.type = maker.face.types[0]
    maker.tie, maker.invented = (token, True), False
    told, t.mood = t.mood, Mood.TOLD
    act = t.act(Verb.MOVE if maker.triggers("move") else Verb.ACTIVATE, [maker], player)
    if act.verb is Verb.MOVE:
        # Going home starts no showdown.
        maker.place, act.to = Place.AWAY, Place.BASE
    t.mood = told
    return act
