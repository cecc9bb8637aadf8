"""The verbs for giving, making and letting."""

from judge.asking import needs
from judge.asking.doings import OPPOSES
from judge.asking.grammar.syntax import Clause, Mood
from judge.asking.meaning import agents, ideas
from judge.asking.meaning.causes import state
from judge.asking.meaning.frames import Frame, in_a_narrower_sense, sense, verb
from judge.asking.meaning.kinds import PERMANENT
from judge.asking.meaning.teller import Teller
from judge.asking.story import ME, Claim, Thing, Unclear, Verb
from judge.asking.verbs import paying, stopping, working
from judge.engine.objects import Type


@sense("start")
def _starts_a_showdown(t: Teller, f: Frame) -> bool:
    if f.subject and not f.objects:
        working.happens(t, f)
        return True
    if not (f.subject and t.is_player(f.subject) and t.mood is Mood.TOLD):
        return False
    noun = f.needed()
    if noun.head not in ("showdown", "combat") or t.story.march:
        raise Unclear("it is unclear what starts")
    t.act(Verb.MOVE, [], t.actor(f)).attack = noun.head == "combat"
    return True


@sense("make")
def _makes_it_cheaper(t: Teller, f: Frame) -> bool:
    if not (t.mood is Mood.DOES and len(f.objects) == 1 and t.face(f.objects[0]) and f.mark("cheaper")):
        return False
    t.engage(t.agent(f.doer()))
    paying.cheaper(t, f.needed())
    return True


@sense("force")
def _tank_forces_it(t: Teller, f: Frame) -> bool:
    if not (f.subject and f.subject.head == "tank" and f.objects):
        return False
    f.doer()
    stopping.must_target(t, f)
    return True


@verb("give", "make", "start", "let", "force")
def give(t: Teller, f: Frame) -> None:
    if in_a_narrower_sense(t, f):
        return None
    player, agent = t.doer(f, "with from")
    if (deed := f.object(lambda noun: noun.head == "deed")) and deed.clause:
        return _brings_about(t, f, agent, deed.clause)
    first = f.needed()
    second = f.object()
    receiver, noun = (first, second) if second else (f.phrase("to", lambda each: not t.is_place(each)), first)
    if noun.article == "its" and not receiver and agent and agent.type is Type.SPELL:
        raise Unclear('"her" may be who is given that')
    if f.verb in ("let", "force") or f.verb == "start" and noun.head not in ("showdown", "combat"):
        raise Unclear("it is unclear what that brings about")
    if f.verb == "make" and not t.is_token(noun):
        if not (second and receiver and noun.head in ("number", "might") and noun.number is not None):
            raise Unclear("it is unclear what is made")
        if agent:
            t.reach(agent, t.thing(receiver), t.engage(agent))
        return state(t, Claim("might", t.thing(receiver), amount=noun.number))
    if (
        f.verb == "make"
        and f.phrase("at to", lambda each: each.head == "base")
        and agent
        and not agent.says("to your base|token$")
    ):
        raise Unclear("it is unclear where that is made")
    if f.verb == "make" and not agent and t.mood is Mood.CAN:
        raise Unclear("it doesn't say what makes the token")
    if f.verb == "make" and not agent and t.mood is Mood.TOLD:
        agents.make_token(t, t.thing(noun, PERMANENT), player or t.player or ME)
        return None
    holder = t.thing(receiver, besides=agent and agent.card) if receiver and not t.is_player(receiver) else None
    gainer = t.who(receiver) if receiver and not holder else player if f.verb == "make" else ""
    if f.verb == "give" and not t.story.acts and f.phrase("on", lambda each: each.head == "hold") and agent:
        t.set_off(agent.card, "hold")
    if t.mood is Mood.TOLD and holder and not agent and noun.head == "signed":
        return state(
            t,
            Claim(
                "pumped" if (noun.number or 0) > 0 else "shrunk",
                holder,
                player=player or ME,
                amount=abs(noun.number or 0),
            ),
        )
    for claim in ideas.about(t, f, noun, gainer, holder, agent):
        ideas.put(t, claim)
        if claim.name == "makes" and agent and t.mood is Mood.TOLD and not noun.number and not noun.plural:
            t.things(noun._replace(article="the"), PERMANENT)
        if agent and holder and claim.name in ("has", "keyword counts"):
            t.reach(agent, holder, t.engage(agent))
    return None


def _brings_about(t: Teller, f: Frame, agent: Thing | None, clause: Clause) -> None:
    """ "It makes me discard", "does it let me play a unit?"."""
    if not agent:
        raise Unclear("it is unclear what makes that so")
    if clause.verb == "kill" and agent.says("kill [^.]*pick|pick[^.]*kill"):
        clause = clause._replace(verb="sacrifice")
    t.engage(agent)
    mood = Mood.CAN if f.verb == "let" and t.mood is not Mood.TOLD else t.mood
    t.story.possibility |= mood is Mood.CAN
    t.tell(clause, mood)
    passive = agent.card.face and agent.type is not Type.BATTLEFIELD and needs.standing(agent.card.face)
    for claim in t.story.claims if passive else ():
        if claim.subject:
            helped = claim.agent if claim.agent and agent.says("Bonus Damage") else claim.subject
            agent.card.tie = agent.card.tie or (helped.card, "own" in helped.card.states or not agent.says(OPPOSES))
