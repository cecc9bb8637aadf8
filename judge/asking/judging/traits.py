"""Claims about a unit's Might, keywords and states."""

from judge.asking import needs
from judge.asking.judging.fairness import Found, Test, first_is_told, floored, gone, idle, often
from judge.asking.judging.look import Look
from judge.asking.story import Claim, Misfit, Unclear
from judge.engine.events import Kind
from judge.engine.mights import MIGHTY
from judge.engine.objects import Traits, Type, Zone


def _as_asked(look: Look, claim: Claim) -> Traits:
    """The subject before any combat damage, unless the story tells how the showdown ends."""
    return look.traits(claim.subject, look.end if look.story.over else look.lull) or gone(claim.subject)


def _given_might(look: Look, claim: Claim, sign: int) -> list[int]:
    """Each change of Might in that direction, by an effect or a passive ability."""
    events = look.events(Kind.GIVE_MIGHT, claim.subject, claim.agent)
    events = [
        event for event in events if claim.subject or not claim.player or event.subject.controller == look.player(claim)
    ]
    if any(not event.amount for event in events):
        raise Unclear("it is given nothing")
    amounts = [event.amount for event in events if event.item]
    face = claim.agent.card.face if claim.agent else None
    for unit in (
        [claim.subject] if claim.subject else [each for each in look.story.units if claim.player in ("", each.owner)]
    ):
        traits = look.traits(unit, look.lull)
        lasting = [each.change.why for each in look.obj(unit, look.lull).effects]
        amounts += [
            n for why, n in (traits.sums[1:] if traits else ()) if face and face.name in why and why not in lasting
        ]
        if not traits and claim.subject and not amounts and not look.countered(claim.agent or unit):
            gone(unit)
    return [amount for amount in amounts if amount * sign > 0]


def gains(look: Look, claim: Claim) -> bool:
    assert claim.agent and claim.agent.card.face
    face, story = claim.agent.card.face, look.story
    floored(claim)
    amounts = _given_might(look, claim, -1 if claim.word == "-" else 1)
    if not amounts and needs.says(face, "defending|attacking|in combat") and not (story.showdown or story.calm):
        raise Unclear("it doesn't say whether there is a combat")
    if (
        not amounts
        and not claim.subject
        and look.events(Kind.FINALIZE, agent=claim.agent)
        and claim.agent.says(r"\beach ")
        and not look.countered(claim.agent)
    ):
        raise Unclear("it doesn't say what else is on the board")
    if not amounts and needs.says(face, "instead"):
        raise Unclear("it may come by way of a replacement")
    if not amounts and needs.says(face, "not below") and look.events(Kind.CHOOSE, claim.subject, claim.agent):
        raise Unclear("it is given nothing")
    if claim.times:
        first_is_told(
            look,
            [e.line for e in look.events(Kind.GIVE_MIGHT, claim.subject, claim.agent)]
            or [look.last_deed] * len(amounts),
        )
    if claim.times or not amounts or claim.amount is None or not claim.subject and claim.amount in amounts:
        return often(len(amounts), claim)
    if sum(amounts) != claim.amount and claim.subject and not claim.subject.sized and needs.says(face, "not below"):
        raise Misfit
    traits = look.traits(claim.subject, look.lull) if claim.subject else None
    in_all = sum(amount for _, amount in traits.sums[1:]) if traits else None
    if sum(amounts) != claim.amount and (needs.says(face, f"\\{claim.amount:+} ") or in_all == claim.amount):
        raise Unclear("its Might changes in other ways")
    return sum(amounts) == claim.amount


def changed_might(sign: int) -> Test:
    def test(look: Look, claim: Claim) -> bool:
        floored(claim)
        buffs = look.events(Kind.BUFF, claim.subject, claim.agent) if sign > 0 else []
        granted = claim.agent and claim.agent.says("Assault|Shield|base Might|swap")
        if granted and claim.agent and claim.agent.card.type is Type.SPELL:
            raise Unclear("it is unclear whether that counts")
        return bool(_given_might(look, claim, sign) or buffs or idle(look, claim))

    return test


def keeps(look: Look, claim: Claim) -> bool:
    traits = look.traits(claim.subject) or gone(claim.subject)
    if not claim.agent:
        return any(n == claim.amount for _, n in traits.sums[1:])
    name = claim.agent.card.face.name if claim.agent.card.face else ""
    return any(name in why and n == claim.amount for why, n in traits.sums[1:])


def might(look: Look, claim: Claim) -> bool:
    told_before = claim in look.story.givens and not look.traits(claim.subject, look.lull)
    traits = look.traits(claim.subject, look.start) if told_before else None
    traits = traits or _as_asked(look, claim)
    if traits.might != claim.amount and max(0, traits.might) == claim.amount:
        raise Unclear("its Might is below 0")
    return traits.might == claim.amount


def no_weaker(look: Look, claim: Claim) -> bool:
    assert claim.subject
    traits = look.traits(claim.subject, look.lull) or gone(claim.subject)
    return traits.might >= (look.traits(claim.subject, look.start) or traits).might


def state(look: Look, claim: Claim) -> bool:
    story, values = look.story, set()
    if claim.word == "mighty" and claim.subject and not claim.subject.sized and claim in story.claims:
        raise Unclear("it doesn't say what Might that has")
    moments = (
        [look.end] if story.over else [look.lull] if claim.word == "mighty" or claim.amount else [look.lull, look.end]
    )
    for state in moments:
        obj = look.obj(claim.subject, state)
        if (
            obj.zone is Zone.BOARD
            or obj.zone in (Zone.LEGEND, Zone.HAND)
            and claim.word in ("buffed", "empowered", "ready", "exhausted")
            and (obj.zone is Zone.LEGEND or claim.word[0] in "be" and claim.word != "exhausted")
        ):
            states = {"ready": not obj.exhausted, "exhausted": obj.exhausted, "stunned": obj.stunned, "present": True}
            states |= {"buffed": obj.buffs > 0, "unbuffed": not obj.buffs, "empowered": obj.empowered > 0}
            states |= {"damaged": obj.damage > 0, "undamaged": not obj.damage, "damage": obj.damage == claim.amount}
            states |= {
                "mighty": look.game(state).traits(obj).might >= MIGHTY,
                "equipped": bool(obj.attached_to or look.game(state).attachments(obj)),
            }
            if claim.word not in states:
                raise Unclear("it is unclear when that is so")
            values.add(states[claim.word])
    if claim.word == "present":
        return True
    if story.still and values == {False} and claim in story.claims and _never_so(look, claim):
        raise Unclear("it never was so")
    if len(values) > 1:
        raise Unclear("it is so at some times and not at others")
    return values.pop() if values else gone(claim.subject)


def has(look: Look, claim: Claim) -> bool:
    traits = _as_asked(look, claim)
    return claim.word in traits.keywords and claim.amount in (None, traits.keywords[claim.word])


def enters(look: Look, claim: Claim) -> bool:
    assert claim.subject
    entries = [e.subject for e in look.events(Kind.PLAY, claim.subject) if e.subject.zone is Zone.BOARD]
    face = claim.subject.face
    if (
        not entries
        or face
        and needs.says(face, "Accelerate")
        and entries[-1].exhausted
        or face
        and face.token
        and claim.subject.born
        and not any(t.named and t.face and needs.token_of(t.face) for t in look.story.things)
        and face.name != "Recruit"
    ):
        raise Unclear("it is unclear how it is played")
    entry = entries[-1]
    values = {"ready": not entry.exhausted, "exhausted": entry.exhausted, "stunned": entry.stunned}
    values |= {"buffed": entry.buffs > 0, "empowered": entry.empowered > 0}
    if not values[claim.word] and look.traits(claim.subject) and state(look, claim):
        raise Unclear("it is so, but doesn't enter so")
    return values[claim.word]


def healed(look: Look, claim: Claim) -> bool:
    assert claim.subject
    if not claim.subject.damage and not look.events(Kind.DAMAGE, claim.subject):
        raise Unclear("it was never damaged")
    if not look.traits(claim.subject):
        raise Misfit
    story = look.story
    if look.obj(claim.subject).damage and not (story.showdown or story.still or claim.agent):
        raise Unclear("it heals, but later")
    return not look.obj(claim.subject, look.lull if claim.agent and claim.agent.card.face else look.end).damage


def role(kind: Kind) -> Test:
    def test(look: Look, claim: Claim) -> Found:
        if claim.subject:
            return look.events(kind, claim.subject)
        return [
            e
            for e in look.events(kind)
            if Type.PLAYER in e.subject.face.types and look.player(claim) in (0, e.subject.id)
        ]

    return test


def keyword_counts(look: Look, claim: Claim) -> bool:
    traits = look.traits(claim.subject, look.lull) or look.traits(claim.subject, look.start)
    if not traits or claim.word not in traits.keywords:
        raise Misfit
    if not look.traits(claim.subject, look.lull) and look.story.showdown:
        gone(claim.subject)
    aimed = [act for act in look.story.acts if act.targets]
    only_granted = all(act.says(claim.word) and not any(each.place_said for each in act.targets) for act in aimed)
    if not look.story.showdown and not look.story.calm and only_granted:
        raise Unclear("it doesn't say whether there is a combat")
    return look.obj(claim.subject, look.lull).role == ("attacker" if claim.word == "Assault" else "defender")


def passes(look: Look, claim: Claim) -> bool:
    """Told that a spell takes it to so much Might."""
    before = look.traits(claim.subject, look.start)
    given = sum(event.amount for event in look.events(Kind.GIVE_MIGHT, claim.subject, claim.agent))
    return bool(before and before.might + given == claim.amount)


def stacks(look: Look, claim: Claim) -> bool:
    traits = look.traits(claim.subject, look.lull) or gone(claim.subject)
    values = [held.ability.value for held in traits.abilities if held.ability.keyword == claim.word]
    if len(values) < 2:
        raise Misfit
    return traits.keywords[claim.word] == sum(values)


def net(look: Look, claim: Claim) -> bool:
    """Whether all that changes its Might comes to so much."""
    traits = _as_asked(look, claim)
    changes = [amount for _, amount in traits.sums[1:]]
    if sum(changes) != claim.amount and claim.amount in changes:
        raise Unclear("its Might changes in other ways")
    return sum(changes) == claim.amount


def _never_so(look: Look, claim: Claim) -> bool:
    assert claim.subject
    kind = {"buffed": Kind.BUFF, "empowered": Kind.EMPOWER, "stunned": Kind.STUN}.get(claim.word)
    given = any(act.can(claim.word) and claim.subject in act.targets for act in look.story.acts)
    return bool(kind) and not (given or claim.word in claim.subject.states or look.events(kind, claim.subject))
