"""Claims about spells and abilities: that they trigger, resolve or apply."""

import re
from collections import Counter

from judge.asking import cues, needs
from judge.asking.doings import GIVES_A_COMBAT_KEYWORD, MEANS
from judge.asking.judging import payments
from judge.asking.judging.fairness import Found, first_is_told, gone, idle, often
from judge.asking.judging.look import BOOKKEEPING, Look
from judge.asking.story import Claim, Misfit, Thing, Unclear, Verb, other
from judge.engine.abilities import Triggered
from judge.engine.context import Context
from judge.engine.events import Kind
from judge.engine.objects import LIVES, Type
from judge.rulebook.keys import Rule

_BRINGS_ABOUT = {
    Kind.DIE: MEANS["dies"],
    Kind.READY: MEANS["readied"],
    Kind.BUFF: MEANS["buffed"],
    Kind.STUN: MEANS["stunned"],
    Kind.DAMAGE: MEANS["damaged"],
    Kind.GIVE_MIGHT: r"[+-]\d+ Might",
    Kind.MOVE: MEANS["moved"],
    Kind.SPEND_BUFF: "spend",
    Kind.MIGHT_CHANGE: "Might|buff",
    Kind.DISCARD: "discard",
    Kind.RECYCLE: "recycle",
    Kind.EXHAUST: MEANS["exhausted"],
    Kind.RETURN: MEANS["bounced"],
}
"""What a card's text says if it can set off a trigger that watches for such an event."""


def firings(look: Look, thing: Thing) -> list[Context]:
    assert thing.card.face
    serial, meant = look.serial(thing), thing.card.triggers(thing.kind)
    items = [
        o.ctx for o in (*look.end.former.values(), *look.end.objects.values()) if Type.ABILITY in o.face.types and o.ctx
    ]
    fired = list({c.item: c for c in items if c.giver // LIVES == serial and c.ability in meant}.values())
    own = [each for each in meant if not each.keyword] or meant
    if fired and (
        len({c.ability for c in fired}) > 1
        or len(own) > 1
        and len(look.story.acts) + look.story.showdown > 1
        or any(c.ability not in own for c in fired)
    ):
        raise Unclear("it has several triggers")
    return fired


def _might_set_off(agent: Thing, trigger: Triggered) -> bool:
    words, kinds = trigger.pattern.words(), trigger.pattern.kinds
    if "token" in words and agent.can("makes") or re.search("facedown|hidden", words, re.I) and agent.says("^Hidden"):
        return True
    if trigger.pattern.about_me and not kinds & {Kind.READY, Kind.MIGHT_CHANGE}:
        return Kind.DIE in kinds and agent.says("give [^.]*Temporary")
    return any(agent.says(_BRINGS_ABOUT[kind]) for kind in kinds & {*_BRINGS_ABOUT})


def triggered(look: Look, claim: Claim, effective: bool = False) -> bool:
    thing, story = claim.subject, look.story
    assert thing and thing.card.face
    fired = firings(look, thing)
    if not fired:
        meant = thing.card.triggers(thing.kind)
        aside = (
            not story.involved(thing.card)
            and not thing.card.fights
            and not any(thing.card in a.aimed for a in story.acts)
        )
        if (
            aside
            and all(t.pattern.about_me for t in meant)
            and not any(thing.card is c.subject for c in story.givens)
            and not (claim.agent and claim.agent.says("each"))
        ):
            raise Unclear("nothing is said to happen to that card")
        if (
            any(each.zone or Kind.DISCARD in each.pattern.kinds and each.pattern.about_me for each in meant)
            and not thing.card.place_said
            and not story.act_of(thing.card)
        ):
            raise Unclear("it doesn't say where that card is")
        if (
            "facedown" in thing.card.states
            and not (story.showdown or story.calm)
            and any(each.pattern.kinds & {Kind.ATTACK, Kind.DEFEND} for each in meant)
        ):
            raise Unclear("it doesn't say whether there is a combat")
        fighting = all(each.pattern.kinds <= {Kind.ATTACK, Kind.DEFEND, Kind.CONQUER} for each in meant)
        if fighting and story.still and not (story.showdown or story.calm or claim.agent):
            raise Unclear("it doesn't say whether there is a combat")
        if story.general and claim.agent and any(_might_set_off(claim.agent, each) for each in meant):
            raise Unclear("it might, with more on the board")
        idle(look, claim)
        return often(0, claim)
    effects = look.effects(thing)
    if look.countered(thing) or look.thwarted and not effects:
        if not effective:
            raise Unclear("it triggers, but comes to nothing")
        return False
    declinable = thing.says("up to") or any(isinstance(c.ability, Triggered) and c.ability.optional for c in fired)
    if effective and not effects and not declinable:
        raise Unclear("it triggers, but comes to nothing")
    if effective and look.thwarted and len(effects) and look.lines(Rule.ILLEGAL_TARGET_UNTOUCHED, thing):
        raise Unclear("only part of it has an effect")
    cards = [act.card for act in story.acts if act.card and (act.card.face or act.uses and act.card is claim.agent)]
    if claim.agent and (claim.agent.card.face or claim.agent in cards) and len(cards) > 1:
        cause = look.serial(claim.agent)
        theirs = [c for c in fired if c.event and (look.by(c.event, claim.agent) or c.event.subject.serial == cause)]
        if not theirs and not claim.times:
            raise Unclear("something else may have set it off")
    examples = [
        look.serial(t)
        for t in story.things
        if not t.named and t.type is Type.SPELL and (t.invented or t is not claim.agent and claim.agent)
    ]
    if claim not in story.givens and any(
        c.event and c.event.kind in (Kind.PLAY, Kind.CHOOSE, Kind.DRAW) and c.event.source // LIVES in examples
        for c in fired
    ):
        raise Misfit
    mine = [c for c in fired if not claim.player or look.player(claim) == c.controller]
    if claim.times:
        first_is_told(look, [each.line for each in mine])
    return often(len(mine), claim) and (bool(effects) or not effective)


def works(look: Look, claim: Claim) -> Found:
    thing = claim.subject
    assert thing
    face = thing.card.face
    if not face:
        raise Unclear("it is unclear what would count as working")
    if thing.card.type is Type.SPELL or look.story.act_of(thing.card, Verb.ACTIVATE):
        return resolves(look, Claim("resolves", thing, word="work"))
    triggers = needs.triggers(face, thing.kind)
    if triggers and (thing.kind or not needs.standing(face)):
        return triggered(look, claim, effective=True)
    if triggers or claim.times:
        raise Unclear("it has several abilities")
    if "saves" in cues.cues(face):
        return replaces(look, Claim("replaces", thing.card))
    if not needs.standing(face):
        raise Unclear("it is unclear what would count as working")
    return applies(look, Claim("applies", None, thing.card))


def replaces(look: Look, claim: Claim) -> bool:
    def deaths(each: Look) -> set[int]:
        return {e.subject.serial for e in each.events(Kind.DIE) if Type.UNIT in e.subject.face.types}

    usual = [deaths(twin) for twin in look.twins(claim.subject)]
    if not any(usual) and not any(act.targets for act in look.story.acts):
        raise Misfit
    return deaths(look) not in usual


def takes_effect(look: Look, claim: Claim) -> bool:
    now = look.effects(claim.subject)
    if (
        now
        and claim.despite
        and look.serial_or_none(claim.despite)
        and now not in [twin.effects(claim.subject) for twin in look.twins(claim.despite)]
    ):
        raise Unclear("it changes some of what happens")
    return bool(now)


def resolves(look: Look, claim: Claim) -> bool:
    effects = look.effects(claim.subject)
    if effects and claim.word == "work" and claim.subject and claim.subject.says(GIVES_A_COMBAT_KEYWORD):
        raise Unclear("it gives the keyword, which may do nothing")
    if effects and claim.word == "work" and claim.subject and claim.subject.says("prevent|instead"):
        raise Unclear("it resolves, but there may be nothing for it to prevent")
    if look.countered(claim.subject) or claim.word == "work" and look.thwarted and not effects:
        return False
    if look.thwarted or not effects or Rule.PROHIBITION_BEATS_PERMISSION in look.cited:
        raise Unclear("it resolves, but not all of it has an effect")
    return True


def fizzles(look: Look, claim: Claim) -> bool:
    if look.countered(claim.subject) or look.thwarted == bool(look.effects(claim.subject)):
        raise Unclear("it resolves, but not all of it has an effect")
    return look.thwarted


def _digest(look: Look, subject: Thing | None, agent: Thing) -> object:
    """What becomes of the subject, or of everything but the agent."""
    story = look.story
    things = (
        [subject.card] if subject else [t for t in story.things if t is not agent and t.type in (Type.UNIT, Type.SPELL)]
    )
    serials = {look.serial(thing) for thing in things}
    events = [e for e in look.history if e.kind not in BOOKKEEPING and e.kind is not Kind.COMBAT_END]
    events = [e for e in events if {e.subject.serial, e.source // LIVES, look.source(e.item)} & serials]
    traits = [look.traits(thing, look.lull) for thing in things if thing.type is Type.UNIT]
    prices = [payments.prices_of(look, thing) for thing in things]
    return (
        Counter((e.kind, e.amount) for e in events),
        [each and (each.might, each.keywords) for each in traits],
        prices,
    )


def _changed(look: Look, twin: Look, unit: Thing) -> bool:
    one, another = look.traits(unit, look.lull), twin.traits(unit, twin.lull)
    return not one or not another or one.might != another.might


def applies(look: Look, claim: Claim) -> bool:
    """Whether a passive ability makes any difference."""
    assert claim.agent and claim.agent.card.face
    agent, story = claim.agent.card, look.story
    if agent.says("defending|attacking|in combat") and not (story.showdown or story.calm):
        raise Unclear("it doesn't say whether there is a combat")
    subject = claim.subject if claim.subject is not agent else None
    differs = _digest(look, subject, agent) not in [_digest(twin, subject, agent) for twin in look.twins(agent)]
    if agent.says("Bonus Damage"):
        return changes_damage(look, claim)
    if (
        differs
        and subject
        and subject.type is Type.UNIT
        and story.showdown
        and agent.says("Might|Shield|Assault")
        and not any(_changed(look, twin, subject) for twin in look.twins(agent))
    ):
        raise Unclear("it bears on the fight, but by way of another unit")
    if not differs and not agent.says("(defending|attacking).* has |(has|have) .*in combat"):
        raise Unclear("it is unclear whether that card had its chance")
    if not differs and agent.says("this has") and not subject:
        raise Unclear("it is unclear what would count as working")
    return differs


def changes_damage(look: Look, claim: Claim) -> bool:
    hits = (
        look.events(Kind.DAMAGE, agent=claim.subject)
        if claim.subject and claim.subject.type is Type.SPELL
        else look.events(Kind.DAMAGE)
    )
    if Rule.BONUS_PER_DEAL in look.cited:
        if sum(each.says("Bonus Damage") for each in look.story.things) > 1:
            raise Unclear("several cards could give that")
        return True
    if not hits:
        raise Misfit
    opposed = (
        claim.subject
        and claim.agent
        and claim.agent.card.owner == other(claim.subject.card.owner)
        and claim.agent.says("you control|by you")
    )
    if (
        any(not hit.how for hit in hits)
        and not opposed
        and not (claim.agent and claim.agent.says("here") and any(t.place_said for t in look.story.units))
    ):
        raise Unclear("it is unclear whether that card had its chance")
    return False


def changes_cost(look: Look, claim: Claim) -> bool:
    card = claim.subject or look.story.acts[-1].card
    if payments.price(look, card) in [payments.price(twin, card) for twin in look.twins(claim.agent)]:
        raise Unclear("it is unclear whether that card had its chance")
    return True


def counts_itself(look: Look, claim: Claim) -> bool:
    assert claim.subject and claim.subject.face
    traits = look.traits(claim.subject) or gone(claim.subject)
    if not any(claim.subject.face.name in why and amount > 0 for why, amount in traits.sums[1:]):
        raise Unclear("it counts itself at some times and not at others")
    return True


def legion(look: Look, claim: Claim) -> bool:
    assert claim.subject and claim.subject.face
    face = claim.subject.face
    if needs.activated(face):
        return True
    if needs.triggers(face):
        return bool(firings(look, claim.subject))
    if "cost change" not in cues.cues(face):
        raise Unclear("it is unclear what its Legion does")
    return payments.price(look, claim.subject)[0] < face.energy


def in_time(look: Look, claim: Claim) -> bool:
    """Whether it is played before the combat damage."""
    hits = [hit.line for hit in look.events(Kind.DAMAGE) if hit.how == "combat"]
    if not hits:
        raise Misfit
    return any(event.line < hits[0] for event in look.events(Kind.FINALIZE, claim.subject))
