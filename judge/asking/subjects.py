"""What the phrases that ask something share: finding who or what the question is about."""

from judge.asking import needs
from judge.asking.story import Claim, Thing, Unclear, Verb
from judge.asking.teller import Mood, Teller
from judge.engine.objects import Type

FROM = r"{(?:off|from|off of|for) (?P<agent>[usglbtx]\d+)}"


def ask(t: Teller, claim: Claim) -> None:
    if t.gerund:
        t.gerund, t.mood = False, Mood.DOES
    if t.mood is Mood.TOLD:
        raise Unclear("that is told, not asked")
    t.story.claims.append(claim)


def agent_of(t: Teller, word: str, letters: str = "s", cause: bool = True) -> Thing | None:
    """What does the thing asked about. "That" is the last deed. With `cause`, it is seen to be played or set off."""
    if not word:
        return None
    if word in ("that", "this"):
        acts = sorted((act for act in t.story.acts if not act.asked), key=lambda act: act.order)
        if not acts:
            raise Unclear('"that" is nothing told')
        return acts[-1].things[0] if acts[-1].verb in (Verb.PLAY, Verb.ACTIVATE) else None
    thing = t.thing(word, letters)
    if thing.type is Type.SPELL or thing.source and cause:
        act = t.used(thing)
        act.asked |= t.mood is Mood.CAN and act.implied and not thing.source
    return thing


def reach(t: Teller, agent: Thing | None, target: Thing) -> None:
    """A spell that is asked about together with a unit is aimed at it, unless it has been aimed already."""
    act = t.story.act_of(agent, Verb.PLAY, Verb.ACTIVATE) if agent else None
    if act and agent and (agent.type is Type.SPELL or act.verb is Verb.ACTIVATE) and not act.targets:
        t.aim(act, target)
    elif agent and agent.source and agent.source.face and (act := t.story.act_of(agent.source, Verb.PLAY)):
        room = needs.targets(needs.instructions(agent.source.face, True))
        if room and act.implied and not act.targets and target is not agent.source:
            t.aim(act, target)


def player_of(t: Teller, who: str) -> str:
    if who[:1] == "h" and not t.he_plays:
        raise Unclear('"he" could be a player or a unit')
    return t.who(who)


def the_deed(t: Teller) -> str:
    if not t.gerund:
        raise Unclear("the question has no subject")
    return "that"
