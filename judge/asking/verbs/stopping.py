"""The verbs that ask whether one card stops another."""

from judge.asking import cues, needs
from judge.asking.grammar.syntax import Clause, Mood, Noun
from judge.asking.meaning import keywords
from judge.asking.meaning.causes import state
from judge.asking.meaning.effects import effect
from judge.asking.meaning.frames import Frame, verb
from judge.asking.meaning.ideas import claim_of, is_idea
from judge.asking.meaning.kinds import ABILITIES, ANY, SPELL
from judge.asking.meaning.routes import is_target
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Act, Claim, Place, Thing, Timing, Unclear, Verb, other
from judge.asking.verbs import dying, working
from judge.engine.objects import Type


@verb("stop", "dodge", "ignore")
def stop(t: Teller, f: Frame) -> None:
    t.must_be_asked()
    if f.objects and f.objects[0].head == "deflect" and f.verb != "stop":
        keywords.deflect(t, f, f.needed())
        t.story.claims[-1].wanted = False
        return None
    if f.verb == "ignore" and t.names(f.subject, Type.SPELL) and f.objects and _is_untargetable(t, f.objects[0]):
        return effect(t, f, "affected")
    if f.verb == "dodge" and f.subject and f.subject.head == "he":
        f.object(lambda noun: noun.head in ("it", "that"))
    if f.verb == "dodge" and not f.objects and len(t.story.acts) == 2 and len((threat := t.story.acts[0]).targets) == 1:
        if (
            not (threat.card and threat.card.face and needs.hostile(threat.card.face))
            or threat.player == t.story.acts[1].player
        ):
            raise Unclear("it is unclear what is dodged")
        f.doer()
        return state(t, Claim("affected", threat.targets[0], threat.card, wanted=False))
    harm = f.objects[0] if f.objects and f.objects[0].head in ("damage", "number", "stun", "banish") else None
    if f.verb == "dodge" and harm and harm.article == "the" and t.is_unit(f.subject) and len(t.story.acts) > 1:
        escaped = claim_of(t, f.needed(), holder=t.thing(f.needed_doer()))
        escaped.wanted = False
        return state(t, escaped)
    player, agent = t.doer(f, "with by")
    agent = agent or next(
        (act.card for act in reversed(t.story.acts) if act.card and act.card.owner == player and player), None
    )
    agent = agent or next((each for each in t.story.things if each.place is Place.HAND and each.owner == player), None)
    if not agent or not agent.card.face:
        raise Unclear("it is unclear what does the stopping")
    if "counter" in cues.cues(agent.card.face) and f.objects and f.objects[0].of and is_idea(f.objects[0]):
        f.subject = t.noun_for(agent)
        return working.meets(t, f)
    noun = f.needed()
    if (deed := f.phrase("from", lambda noun: noun.head == "deed")) and deed.clause:
        if deed.clause.verb == "die":
            return dying.saves(t, agent, t.thing(noun))
        if (
            deed.clause.verb in ("kill", "hit", "stun", "bounce")
            and (agent.saves and deed.clause.verb == "kill" or "counter" in cues.cues(agent.card.face))
            and len(deed.clause.objects) == 1
            and not deed.clause.phrases
        ):
            source, victim = t.agent(noun, besides=agent.card), t.thing(deed.clause.objects[0])
            t.reach(source, victim, t.engage(source))
            source.card.tie = source.card.tie or (victim, False)
            if "counter" not in cues.cues(agent.card.face):
                return dying.saves(t, agent, victim, source)
        elif deed.clause.verb not in ("trigger", "resolve", "happen") or deed.clause.objects or deed.clause.phrases:
            return _prevents(t, agent, deed.clause._replace(subject=noun))
    if noun.head == "deathknell" and agent.card.saves and not t.story.acts:
        ability = t.thing(noun, ANY)
        dying.saves(t, agent, ability.card)
        t.story.claims[-1] = Claim("triggers", ability, wanted=False, despite=agent.card)
        return None
    if is_idea(noun) and noun.head not in ABILITIES:
        claim = claim_of(t, noun)
        if claim.name in ("conquers", "scores") and agent.type is Type.SPELL and not t.story.march:
            raise Unclear("it doesn't say whether anybody defends")
        if claim.agent:
            t.engage(claim.agent)
    else:
        used = [
            act.things[0]
            for act in t.story.acts
            if act.uses and act.card is not agent.card and act.things[0].type is not Type.SPELL
        ]
        if (
            noun.head in ("it", "that")
            and used
            and not any(each.type is Type.SPELL and each is not agent.card for each in t.story.things)
        ):
            noun = t.noun_for(Thing(Type.ABILITY, source=used[-1]))
        thing = (
            t.thing(noun, (Type.SPELL, Type.ABILITY), besides=agent.card)
            if noun.head in ("it", "that")
            else t.agent(noun, besides=agent.card)
        )
        if not thing.card.face or thing.type is Type.UNIT and not thing.card.triggers():
            raise Unclear("it is unclear what is stopped")
        if (
            agent.card.type is Type.UNIT
            and thing.type is Type.SPELL
            and (f.verb != "stop" or agent.says("this (is targeted|moves|would|takes|dies|becomes|is returned)"))
        ):
            thing.tie = thing.tie or (agent.card, False)
            state(t, Claim("affected", agent.card, thing, wanted=False))
            return None
        untold, answer = not t.story.act_of(thing.card), t.story.act_of(agent.card, Verb.PLAY, Verb.ACTIVATE)
        t.engage(thing if thing.type is Type.SPELL or thing.source else Thing(Type.ABILITY, source=thing))
        if untold and answer and thing.type is Type.SPELL and "Reaction" in answer.speeds:
            t.answers(answer, thing)
            if len(answer.targets) == 1 and answer.targets[0].type is Type.UNIT:
                t.reach(thing, answer.targets[0], t.story.act_of(thing))
        claim = Claim("takes effect", thing)
        if agent.card.type is not Type.BATTLEFIELD and not agent.card.tie:
            thing.card.tie = thing.card.tie or (agent.card, False)
            t.own(agent, "" if agent.card.owner else other(thing.card.owner) if thing.card.owner else ME)
    if agent.type is Type.SPELL and not t.story.act_of(agent):
        act = Act(
            Verb.PLAY,
            [agent],
            timing=Timing.RESPONSE,
            implied=True,
            asked="counter" in cues.cues(agent.card.face) or t.mood is Mood.CAN,
        )
        t.story.acts.append(act)
        if act.asked and claim.subject and claim.name == "takes effect" and "counter" in cues.cues(agent.card.face):
            t.aim_at(act, t.noun_for(claim.subject))
    claim.wanted, claim.despite = False, agent.card
    t.story.claims.append(claim)
    return None


def _is_untargetable(t: Teller, noun: Noun) -> bool:
    return bool(
        (face := t.face(noun)) and Type.UNIT in face.types and needs.says(face, "can't be that this is targeted")
    )


def _prevents(t: Teller, agent: Thing, clause: Clause) -> None:
    """ "Does it stop me from playing a unit?" asks the opposite of "can I?"."""
    story = t.story
    if (
        not agent.card.face
        or not clause.subject
        or clause.verb not in ("move", "play", "card", "flip", "hide", "use", "attack")
    ):
        raise Unclear("it is unclear what is stopped")
    if not needs.standing(agent.card.face):
        act = t.engage(agent)
        if t.is_unit(clause.subject):
            t.reach(agent, unit := t.thing(clause.subject), act)
            unit.tie = unit.tie or (agent.card, True)
    story.possibility = story.contrary = True
    t.tell(clause._replace(marks=(*clause.marks, "later") if story.acts else clause.marks), Mood.CAN)


@verb("must target")
def must_target(t: Teller, f: Frame) -> None:
    """ "Do they have to target the Tank first?" asks the opposite of "can they target another?"."""
    story = t.story
    f.mark("first")
    for each in (f.doer(), f.object(lambda each: not t.is_unit(each))):
        if each and not t.is_player(each) and (each.head != "spell" or each.traits):
            t.thing(each._replace(plural=False), SPELL)
    noun = f.object() or f.phrase("at on to", is_target)
    guards = t.things(noun) if noun else [each for each in story.units if "Tank" in each.keywords or each.says("Tank")]
    if not guards or len(guards) > 1 or story.acts or "lone" in guards[0].states:
        raise Unclear("it is unclear what else could be chosen")
    guard = guards[0]
    if not guard.says("Tank"):
        t.describe(guard, "tank")
    other_unit = next((each for each in story.units if each is not guard), None) or story.add(Thing(Type.UNIT))
    spell = next((each for each in story.things if each.type is Type.SPELL), None) or t.example("targeting spell")
    t.own(spell, next((ME for each in t.nouns if (each.article, each.head) == ("my", "spell")), ""))
    other_unit.beside, other_unit.tie, spell.tie = guard, (guard, True), (guard, False)
    story.acts.append(Act(Verb.PLAY, [spell], targets=[other_unit], asked=True))
    story.possibility = story.contrary = True
    story.necessity = False
