"""Whether a claim holds of one outcome. Where yes and no could both be fairly said, a test raises `Unclear`."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NoReturn

from judge.asking import cues, needs
from judge.asking.look import BOOKKEEPING, Look
from judge.asking.story import BATTLEFIELDS, Claim, Misfit, Place, Thing, Unclear, Verb, other
from judge.engine.abilities import Triggered
from judge.engine.context import Context
from judge.engine.events import Event, Kind
from judge.engine.objects import LIVES, Type, Zone
from judge.engine.state import State
from judge.rulebook.keys import Rule
from judge.scenario import facts

Found = bool | Sequence[Event]
"""For something that happens, each time that it did."""
Test = Callable[[Look, Claim], Found]

_TO_A_UNIT = {"bounced": Kind.RETURN, "banished": Kind.BANISH, "stunned": Kind.STUN, "buffed": Kind.BUFF}
_TO_A_UNIT |= {"readied": Kind.READY, "exhausted": Kind.EXHAUST, "empowered": Kind.EMPOWER, "attached": Kind.ATTACH}
_BECOMING = {"ready": "readied", "exhausted": "exhausted", "stunned": "stunned", "buffed": "buffed"}


def holds(look: Look, claim: Claim) -> bool:
    if claim.amount is not None and claim.name not in _MEASURED:
        raise Unclear("it is unclear what that number is")
    found = TESTS[claim.name](look, claim)
    if claim.despite and found and claim in look.story.claims:
        _had_its_chance(look, claim.despite)
    if claim.despite and not any(TESTS[claim.name](twin, claim) for twin in look.twins(claim.despite)):
        raise Misfit
    if claim.times and claim.name not in _COUNT_THEMSELVES:
        if isinstance(found, bool):
            raise Unclear("it is unclear what happens twice")
        _first_is_told(look, [event.line for event in found])
        occasions = found if claim.name in ("chosen", "damaged") else {event.item or event.line for event in found}
        return _often(len(occasions), claim) == claim.wanted
    if claim.before:
        later = TESTS[claim.before.name](look, claim.before)
        if isinstance(found, bool) or isinstance(later, bool) or not later:
            raise Unclear("it is unclear which comes first")
        return bool(found) and found[0].line < later[0].line
    return bool(found) == claim.wanted


def _had_its_chance(look: Look, card: Thing) -> None:
    """That a card didn't stop something means little if it only sat there."""
    aimed = any(card in act.aimed or card.wearer in act.aimed for act in look.story.acts)
    if not (look.story.act_of(card) or aimed or card.saves and needs.standing(card.face) if card.face else False):
        raise Unclear("it is unclear whether that card had its chance")


def _first_is_told(look: Look, lines: Sequence[int]) -> None:
    """In "do I get another?", once may be the second time: the first may lie before the story starts."""
    story = look.story
    doubled = story.says("more time|2 x|repeats")
    doubled |= any("Repeat" in act.options for act in story.acts) or any(
        g.name in ("recalled", "goes", "deaths") for g in story.givens
    )
    if len(lines) == 1 and lines[0] >= look.last_deed and not doubled:
        raise Unclear("it is unclear what happened the first time")


def _often(count: int, claim: Claim) -> bool:
    if not claim.times:
        return count > 0
    if not count:
        raise Misfit
    return count >= claim.times


def _gone(thing: Thing | None) -> NoReturn:
    """With its Might unsaid, the asker must mean a unit that is still there."""
    raise Misfit if thing and not thing.sized else Unclear("it has left the board")


def _floored(claim: Claim) -> None:
    """With its Might unsaid, the asker doesn't mean a unit that has none to lose."""
    if (
        claim.subject
        and not claim.subject.sized
        and claim.subject.might == 1
        and claim.agent
        and claim.agent.says("not below")
    ):
        raise Misfit


def _idle(look: Look, claim: Claim) -> None:
    """A no is worth nothing if the card asked about never had its chance."""
    agent = claim.agent
    act = look.story.act_of(agent.card) if agent else None
    if (
        act
        and claim.subject
        and claim.subject not in act.aimed
        and "spared" not in claim.subject.states
        and not act.says(r"\beach (?!in turn)")
    ):
        if any(isinstance(each, Thing) and each not in act.targets for each in act.aimed) and claim.name not in (
            "triggers",
            "works",
        ):
            raise Unclear("it could have been aimed at that")
    if agent and agent.card.face and not look.effects(agent) and not look.thwarted and not look.countered(agent):
        if claim.word == "counts":
            raise Misfit
        if (
            not look.lines(Rule.TRIGGER_IF_CLAUSE, agent)
            and not look.events(Kind.FINALIZE, agent=agent)
            and not look.story.involved(agent.card)
        ):
            if (
                not agent.card.triggers()
                or not look.story.acts
                or look.story.general
                and not any(not a.implied for a in look.story.acts)
            ):
                raise Unclear("it is unclear whether that card had its chance")


def _happened(kind: Kind) -> Test:
    def test(look: Look, claim: Claim) -> Found:
        events = [
            e
            for e in look.events(kind, claim.subject, claim.agent)
            if e.how != "awaken" or not claim.agent and claim.subject
        ]
        events = (
            [
                e
                for e in events
                if claim.subject or not claim.agent or e.subject.serial != look.serial(claim.agent) or e.how != "cost"
            ]
            if not claim.agent or claim.agent.card.face
            else events
        )
        if (
            not events
            and claim.agent
            and claim.subject
            and claim.word != "counts"
            and [e for e in look.events(kind, claim.subject) if e.item and e.how != "cost"]
        ):
            # It comes about by way of a trigger.
            if len(look.story.acts) > 1:
                raise Unclear("something else does that")
            return look.events(kind, claim.subject)
        if not events:
            _idle(look, claim)
            if claim.subject and look.story.possibility and claim.name in claim.subject.states:
                raise Unclear("it is so already")
            if (
                claim.subject
                and kind is Kind.READY
                and "exhausted" not in claim.subject.states
                and not look.obj(claim.subject).exhausted
            ):
                raise Unclear("it is ready anyway")
        return events

    return test


# Abilities


def _fired(look: Look, thing: Thing) -> list[Context]:
    assert thing.card.face
    serial, meant = look.serial(thing), thing.card.triggers(thing.kind)
    items = [
        o.ctx for o in (*look.end.former.values(), *look.end.objects.values()) if Type.ABILITY in o.face.types and o.ctx
    ]
    fired = list({c.item: c for c in items if c.giver // LIVES == serial and c.ability in meant}.values())
    own = [each for each in meant if not each.keyword] or meant
    if fired and (len({c.ability for c in fired}) > 1 or len(own) > 1 or any(c.ability not in own for c in fired)):
        raise Unclear("it has several triggers")
    return fired


def _triggers(look: Look, claim: Claim, effective: bool = False) -> bool:
    thing, story = claim.subject, look.story
    assert thing and thing.card.face
    fired = _fired(look, thing)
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
        _idle(look, claim)
        return _often(0, claim)
    effects = look.effects(thing)
    if look.countered(thing) or look.thwarted and not effects:
        if not effective:
            raise Unclear("it triggers, but comes to nothing")
        return False
    if effective and not effects and not any(isinstance(c.ability, Triggered) and c.ability.optional for c in fired):
        raise Unclear("it triggers, but comes to nothing")
    if effective and look.thwarted and len(effects) and look.lines(Rule.ILLEGAL_TARGET_UNTOUCHED, thing):
        raise Unclear("only part of it has an effect")
    if claim.agent and claim.agent.card.face and len([act for act in story.acts if act.card and act.card.face]) > 1:
        cause = look.serial(claim.agent)
        theirs = [c for c in fired if c.event and (look.by(c.event, claim.agent) or c.event.subject.serial == cause)]
        if not theirs and not claim.times:
            raise Unclear("something else may have set it off")
    examples = [
        look.serial(t)
        for t in story.things
        if not t.named and t.type is Type.SPELL and (t.invented or t is not claim.agent and claim.agent)
    ]
    if any(
        c.event and c.event.kind in (Kind.PLAY, Kind.CHOOSE, Kind.DRAW) and c.event.source // LIVES in examples
        for c in fired
    ):
        raise Misfit
    mine = [c for c in fired if not claim.player or look.player(claim) == c.controller]
    if claim.times:
        _first_is_told(look, [each.line for each in mine])
    return _often(len(mine), claim) and (bool(effects) or not effective)


def _works(look: Look, claim: Claim) -> Found:
    thing = claim.subject
    assert thing
    face = thing.card.face
    if not face:
        raise Unclear("it is unclear what would count as working")
    if thing.card.type is Type.SPELL or look.story.act_of(thing.card, Verb.ACTIVATE):
        return _resolves(look, Claim("resolves", thing, word="work"))
    triggers = needs.triggers(face, thing.kind)
    if triggers and (thing.kind or not needs.standing(face)):
        return _triggers(look, claim, effective=True)
    if triggers or claim.times:
        raise Unclear("it has several abilities")
    if "saves" in cues.cues(face):
        return _replaces(look, Claim("replaces", thing.card))
    if not needs.standing(face):
        raise Unclear("it is unclear what would count as working")
    return _applies(look, Claim("applies", None, thing.card))


def _replaces(look: Look, claim: Claim) -> bool:
    def deaths(each: Look) -> set[int]:
        return {e.subject.serial for e in each.events(Kind.DIE) if Type.UNIT in e.subject.face.types}

    usual = [deaths(twin) for twin in look.twins(claim.subject)]
    if not any(usual) and not any(act.targets for act in look.story.acts):
        raise Misfit
    return deaths(look) not in usual


def _takes_effect(look: Look, claim: Claim) -> bool:
    now = look.effects(claim.subject)
    if (
        now
        and claim.despite
        and look.serial_or_none(claim.despite)
        and now not in [twin.effects(claim.subject) for twin in look.twins(claim.despite)]
    ):
        raise Unclear("it changes some of what happens")
    return bool(now)


def _resolves(look: Look, claim: Claim) -> bool:
    effects = look.effects(claim.subject)
    if effects and claim.word == "work" and claim.subject and claim.subject.says("give [^.]*(Assault|Shield)"):
        raise Unclear("it gives the keyword, which may do nothing")
    if look.countered(claim.subject) or claim.word == "work" and look.thwarted and not effects:
        return False
    if look.thwarted or not effects or Rule.PROHIBITION_BEATS_PERMISSION in look.cited:
        raise Unclear("it resolves, but not all of it has an effect")
    return True


def _fizzles(look: Look, claim: Claim) -> bool:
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
    prices = [_prices(look, thing) for thing in things]
    return (
        Counter((e.kind, e.amount) for e in events),
        [each and (each.might, each.keywords) for each in traits],
        prices,
    )


def _changed(look: Look, twin: Look, unit: Thing) -> bool:
    one, another = look.traits(unit, look.lull), twin.traits(unit, twin.lull)
    return not one or not another or one.might != another.might


def _applies(look: Look, claim: Claim) -> bool:
    """Whether a passive ability makes any difference."""
    assert claim.agent and claim.agent.card.face
    agent, story = claim.agent.card, look.story
    if agent.says("defending|attacking|in combat") and not (story.showdown or story.calm):  # type: ignore[arg-type]
        raise Unclear("it doesn't say whether there is a combat")
    subject = claim.subject if claim.subject is not agent else None
    differs = _digest(look, subject, agent) not in [_digest(twin, subject, agent) for twin in look.twins(agent)]
    if agent.says("Bonus Damage"):
        return _changes_damage(look, claim)
    if (
        differs
        and subject
        and subject.type is Type.UNIT
        and story.showdown
        and agent.says("Might|Shield|Assault")
        and not any(_changed(look, twin, subject) for twin in look.twins(agent))
    ):
        raise Unclear("it bears on the fight, but by way of another unit")
    if not differs and not agent.says("(defending|attacking).* has |(has|have) .*in combat"):  # type: ignore[arg-type]
        raise Unclear("it is unclear whether that card had its chance")
    if not differs and agent.says("this has") and not subject:  # type: ignore[arg-type]
        raise Unclear("it is unclear what would count as working")
    return differs


def _changes_damage(look: Look, claim: Claim) -> bool:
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


def _changes_cost(look: Look, claim: Claim) -> bool:
    card = claim.subject or look.story.acts[-1].card
    if _price(look, card) in [_price(twin, card) for twin in look.twins(claim.agent)]:
        raise Unclear("it is unclear whether that card had its chance")
    return True


def _counts_itself(look: Look, claim: Claim) -> bool:
    assert claim.subject and claim.subject.face
    traits = look.traits(claim.subject) or _gone(claim.subject)
    if not any(claim.subject.face.name in why and amount > 0 for why, amount in traits.sums[1:]):
        raise Unclear("it counts itself at some times and not at others")
    return True


# What becomes of a unit


def _threats(look: Look, unit: Thing) -> bool:
    return any(t.face and t is not unit and t.can("dies") for t in look.story.things)


def _dies(look: Look, claim: Claim) -> Found:
    story, unit = look.story, claim.subject
    deaths = [e for e in look.events(Kind.DIE, unit) if unit or Type.UNIT in e.subject.face.types]
    if not unit or claim.word == "counts":
        own = [event for event in deaths if look.by(event, claim.agent)]
        if (
            not own
            and deaths
            and claim.word == "counts"
            or own
            and claim.agent
            and claim.agent.card.face
            and not claim.agent.says(r"\bkill")
            and claim.word == "counts"
        ):
            raise Unclear("something dies, but not by an instruction to kill")
        return own or _idle(look, claim) or []
    zone = look.obj(unit).zone
    if not deaths and zone in (Zone.GONE, Zone.BANISHMENT) and not claim.despite:
        if not claim.wanted or claim.agent:
            raise Unclear("it is gone, but has not died")
    doomed = (traits := look.traits(unit)) and "Temporary" in traits.keywords or story.says("end of the turn: kill")
    if (
        not deaths
        and doomed
        and not any(act.verb in (Verb.BEGIN, Verb.HOLD) for act in story.acts)
        and any(t.face and t is not unit and t.says("Temporary|end of the turn") for t in story.things)
    ):
        raise Unclear("it dies, but later")
    if not deaths and claim.agent and claim.agent.says("this turn[^.]*kill") and not look.events(Kind.DAMAGE, unit):
        raise Unclear("it is unclear whether that card had its chance")
    if (
        not deaths
        and any(act.says("pick") for act in story.acts)
        and all(each is unit or each.owner != unit.owner for each in story.units)
        and not any(each.saves for each in story.things)
    ):
        raise Unclear("it doesn't say what else there is to pick")
    if deaths and zone is Zone.BOARD:
        raise Unclear("it dies and comes back")
    if claim.agent and claim.agent.card.face:
        if deaths and not look.by(deaths[0], claim.agent):
            if not look.early(deaths[0]):
                return []
            if not look.effects(claim.agent, unit):
                raise Unclear("it dies of something else")
        return deaths or _idle(look, claim) or []
    foes = [each for each in story.units if each.owner != unit.owner]
    if not story.over and all(foe.invented for foe in foes) and _threats(look, unit) and not claim.despite:
        return [event for event in deaths if look.early(event) or event.item]
    return deaths


def _threatened(look: Look, claim: Claim) -> bool:
    """Told that a card kills it: so it does, unless something is done about that."""
    story = look.story
    savers = any(each.saves for each in story.things)
    aimed = [n for n, act in enumerate(story.acts) if claim.subject in act.targets]
    answered = bool(aimed) and any(act.player != story.acts[aimed[0]].player for act in story.acts[aimed[0] + 1 :])
    return savers or answered or bool(look.events(Kind.DIE, claim.subject))


def _damaged(look: Look, claim: Claim) -> Found:
    story = look.story
    hits = look.events(Kind.DAMAGE, claim.subject, claim.agent)
    fighter = claim.agent and claim.agent.card.type is Type.UNIT
    if fighter or not claim.agent and claim.subject and not story.over and any(t.can("damaged") for t in story.things):
        hits = [hit for hit in hits if hit.how != "combat"]
    if claim.amount is None or not hits:
        return hits or _idle(look, claim) or []
    if claim in story.givens:
        return [hit for hit in hits if hit.amount == claim.amount]
    if len({hit.amount for hit in hits}) > 1 or claim.subject and len(hits) > 1 and not claim.times:
        raise Unclear("damage is dealt more than once")
    if hits[0].amount > claim.amount:
        raise Unclear("it takes more than that")
    return hits if hits[0].amount == claim.amount else []


def _strikes(look: Look, claim: Claim) -> bool:
    """Whether a unit deals its damage, in a combat or by a spell."""
    assert claim.subject
    story, serial = look.story, look.serial(claim.subject)
    hits = [e for e in look.events(Kind.DAMAGE) if e.source // LIVES == serial and e.how != "combat"]
    if any(act.says(r"have [^,]* (deal|split)|each other") for act in story.acts):
        return bool(hits) and claim.amount in (None, hits[0].amount)
    friends = [unit for unit in story.units if unit.owner == claim.subject.owner and unit is not claim.subject]
    if not look.events(Kind.COMBAT):
        raise Misfit
    if friends:
        raise Unclear("it is unclear what damage that is")
    dealt = sum(e.amount for e in look.events(Kind.DAMAGE) if e.how == "combat" and e.player == look.player(claim))
    return dealt > 0 if claim.amount is None else dealt == claim.amount


def _affected(look: Look, claim: Claim) -> bool:
    if not claim.subject or not claim.agent or not claim.agent.card.face:
        raise Unclear("it is unclear what would affect it")
    _floored(claim)
    if claim.agent.says("give [^.]*(Assault|Shield)"):
        raise Unclear("it is given the keyword, which may do nothing for it")
    if look.effects(claim.agent, claim.subject) or [
        e for e in look.events(Kind.DAMAGE, claim.subject, claim.agent) if e.how != "combat"
    ]:
        return True
    if look.events(Kind.CHOOSE, claim.subject, claim.agent) and not look.thwarted and not look.countered(claim.agent):
        raise Unclear("it is unclear what it would do to that")
    if needs.standing(claim.agent.card.face) and claim.agent.card.type is not Type.SPELL:
        return _applies(look, claim)
    if claim.agent.says("recall|heal|this turn: |can't"):
        raise Unclear("it is unclear what it would do to that")
    _idle(look, claim)
    return False


def _harmed(look: Look, claim: Claim) -> bool:
    if not look.story.acts or look.story.showdown:
        raise Unclear("it is unclear what it is safe from")
    return bool(look.events(Kind.DAMAGE, claim.subject) or look.events(Kind.DIE, claim.subject)) or not look.traits(
        claim.subject
    )


def _chosen(look: Look, claim: Claim) -> Found:
    events = look.events(Kind.CHOOSE, claim.subject, claim.agent)
    face = claim.agent.card.face if claim.agent else None
    if (
        face
        and not claim.subject
        and needs.says(face, "target (opponent|player|battlefield)" + r"|each|pick" * bool(events))
    ):
        raise Unclear("it targets some things and not others")
    if not events and face and needs.says(face, "pick") and claim.word != "counts" and claim.subject:
        raise Unclear("it picks, and doesn't target")
    return events or _idle(look, claim) or []


def _where(look: Look, thing: Thing | None, state: State | None = None) -> str:
    return facts.where(look.game(state), look.obj(thing, state)).split("'s ")[-1]


def _is_at(where: str, place: Place | None) -> bool:
    return where in BATTLEFIELDS if place is Place.FIELD else where == place


def _at(look: Look, claim: Claim) -> bool:
    moments = [look.end] if look.story.over else [look.lull, look.end]
    places = [_where(look, claim.subject, state) for state in moments]
    if (
        claim.name == "goes"
        and claim.subject
        and claim.place is Place.BASE
        and look.events(Kind.DIE, claim.subject)
        and places[0] != "base"
    ):
        _gone(claim.subject)
    if claim.name == "goes":
        if (
            claim.subject
            and claim.subject.place is claim.place
            and not look.events(Kind.MOVE, claim.subject)
            and not look.story.act_of(claim.subject)
        ):
            raise Misfit
        theirs = not claim.subject or claim.word in ("", "counts", claim.subject.owner)
        return theirs and any(_is_at(where, claim.place) for where in places)
    if (
        look.story.still
        and claim.subject
        and claim.place in BATTLEFIELDS
        and places[0] == "base"
        and not look.events(Kind.MOVE, claim.subject)
        and claim.subject.place is not claim.place
    ):
        raise Unclear("it was never there")
    if len({_is_at(where, claim.place) for where in places}) > 1:
        raise Unclear("it is so at some times and not at others")
    return _is_at(places[0], claim.place)


def _moved(look: Look, claim: Claim) -> Found:
    events = look.events(Kind.MOVE, claim.subject, claim.agent)
    if not events and claim.subject and claim.subject.type is Type.GEAR:
        raise Unclear("it may go along with its wearer")
    if not events and claim.subject and not claim.place and not look.traits(claim.subject) and not look.thwarted:
        raise Unclear("it leaves the board")
    if not claim.agent and claim.subject and look.story.act_of(claim.subject, Verb.MOVE) and not claim.times:
        raise Unclear("it is unclear which move that is")
    if claim.agent and not claim.agent.card.face and look.story.march:
        raise Unclear("it is unclear which move that is")
    if claim.place in BATTLEFIELDS:
        events = [e for e in events if look.game().obj(e.place).label == claim.place]
    if not events and claim.word != "counts" and claim.subject and look.lines(Rule.RECALL_DEFINED, claim.subject):
        raise Unclear("it is recalled, which is not a move")
    return events or _idle(look, claim) or []


def _recalled(look: Look, claim: Claim) -> bool:
    if not claim.subject:
        return Rule.RECALL_DEFINED in look.cited
    recalled = bool(look.lines(Rule.RECALL_DEFINED, claim.subject))
    if (
        not recalled
        and claim.word != "counts"
        and _where(look, claim.subject) == "base"
        and claim.subject.place is not Place.BASE
    ):
        raise Unclear("it goes to its base, but by a move")
    return recalled


def _given_might(look: Look, claim: Claim, sign: int) -> list[int]:
    """Each change of Might in that direction, by an effect or a passive ability."""
    events = look.events(Kind.GIVE_MIGHT, claim.subject, claim.agent)
    if any(not event.amount for event in events):
        raise Unclear("it is given nothing")
    amounts = [event.amount for event in events if event.item]
    face = claim.agent.card.face if claim.agent else None
    for unit in [claim.subject] if claim.subject else look.story.units:
        traits = look.traits(unit, look.lull)
        lasting = [each.change.why for each in look.obj(unit, look.lull).effects]
        amounts += [
            n for why, n in (traits.sums[1:] if traits else ()) if face and face.name in why and why not in lasting
        ]
        if not traits and claim.subject and not amounts:
            _gone(unit) if not look.countered(claim.agent or unit) else None
    return [amount for amount in amounts if amount * sign > 0]


def _gains(look: Look, claim: Claim) -> bool:
    assert claim.agent and claim.agent.card.face
    face, story = claim.agent.card.face, look.story
    amounts = _given_might(look, claim, -1 if claim.word == "-" else 1)
    if not amounts and needs.says(face, "defending|attacking|in combat") and not (story.showdown or story.calm):
        raise Unclear("it doesn't say whether there is a combat")
    if not amounts and needs.says(face, "not below") and look.events(Kind.CHOOSE, claim.subject, claim.agent):
        raise Unclear("it is given nothing")
    if claim.times:
        _first_is_told(
            look,
            [e.line for e in look.events(Kind.GIVE_MIGHT, claim.subject, claim.agent)]
            or [look.last_deed] * len(amounts),
        )
    if claim.times or not amounts or claim.amount is None or not claim.subject and claim.amount in amounts:
        return _often(len(amounts), claim)
    if sum(amounts) != claim.amount and needs.says(face, f"\\{claim.amount:+} "):
        raise Unclear("its Might changes in other ways")
    return sum(amounts) == claim.amount


def _changed_might(sign: int) -> Test:
    def test(look: Look, claim: Claim) -> bool:
        _floored(claim)
        buffs = look.events(Kind.BUFF, claim.subject, claim.agent) if sign > 0 else []
        granted = claim.agent and claim.agent.says("Assault|Shield|base Might|swap")
        if granted and claim.agent and claim.agent.card.type is Type.SPELL:
            raise Unclear("it is unclear whether that counts")
        return bool(_given_might(look, claim, sign) or buffs or _idle(look, claim))

    return test


def _keeps(look: Look, claim: Claim) -> bool:
    traits = look.traits(claim.subject) or _gone(claim.subject)
    if not claim.agent:
        return any(n == claim.amount for _, n in traits.sums[1:])
    name = claim.agent.card.face.name if claim.agent.card.face else ""
    return any(name in why and n == claim.amount for why, n in traits.sums[1:])


def _might(look: Look, claim: Claim) -> bool:
    traits = look.traits(claim.subject, look.end if look.story.over else look.lull) or _gone(claim.subject)
    if traits.might != claim.amount and max(0, traits.might) == claim.amount:
        raise Unclear("its Might is below 0")
    return traits.might == claim.amount


def _no_weaker(look: Look, claim: Claim) -> bool:
    assert claim.subject
    traits = look.traits(claim.subject, look.lull) or _gone(claim.subject)
    return traits.might >= (look.traits(claim.subject, look.start) or traits).might


def _state(look: Look, claim: Claim) -> bool:
    story, values = look.story, set()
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
                "mighty": look.game(state).traits(obj).might >= 5,
                "equipped": bool(obj.attached_to or look.game(state).attachments(obj)),
            }
            if claim.word not in states:
                raise Unclear("it is unclear when that is so")
            values.add(states[claim.word])
    if claim.word == "present":
        return True
    if len(values) > 1:
        raise Unclear("it is so at some times and not at others")
    return values.pop() if values else _gone(claim.subject)


def _has(look: Look, claim: Claim) -> bool:
    traits = look.traits(claim.subject, look.end if look.story.over else look.lull) or _gone(claim.subject)
    return claim.word in traits.keywords


def _enters(look: Look, claim: Claim) -> bool:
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
    if not values[claim.word] and look.traits(claim.subject) and _state(look, claim):
        raise Unclear("it is so, but doesn't enter so")
    return values[claim.word]


def _becomes(look: Look, claim: Claim) -> Found:
    if claim.word not in _BECOMING:
        return _state(look, claim)
    return TESTS[_BECOMING[claim.word]](look, claim)


def _healed(look: Look, claim: Claim) -> bool:
    assert claim.subject
    if not claim.subject.damage and not look.events(Kind.DAMAGE, claim.subject):
        raise Unclear("it was never damaged")
    if not look.traits(claim.subject):
        raise Misfit
    story = look.story
    if look.obj(claim.subject).damage and not (story.showdown or story.still or claim.agent):
        raise Unclear("it heals, but later")
    return not look.obj(claim.subject, look.lull if claim.agent and claim.agent.card.face else look.end).damage


def _role(kind: Kind) -> Test:
    def test(look: Look, claim: Claim) -> Found:
        if claim.subject:
            return look.events(kind, claim.subject)
        return [
            e
            for e in look.events(kind)
            if Type.PLAYER in e.subject.face.types and look.player(claim) in (0, e.subject.id)
        ]

    return test


def _keyword_counts(look: Look, claim: Claim) -> bool:
    traits = look.traits(claim.subject, look.lull) or look.traits(claim.subject, look.start)
    if not traits or claim.word not in traits.keywords:
        raise Misfit
    if not look.traits(claim.subject, look.lull) and look.story.showdown:
        _gone(claim.subject)
    if not look.story.showdown and not look.story.calm and not any(act.targets for act in look.story.acts):
        raise Unclear("it doesn't say whether there is a combat")
    return look.obj(claim.subject, look.lull).role == ("attacker" if claim.word == "Assault" else "defender")


# What a player gets and pays


def _counted(kind: Kind, what: str) -> Test:
    def test(look: Look, claim: Claim) -> Found:
        direct = claim.agent and claim.agent.says(what) or claim.word == "counts"
        events = look.own(kind, claim if direct else replace(claim, agent=None))
        cards = [t for t in look.story.things if t.named and t.says(what)]
        if (
            not claim.agent
            and len(cards) > 1
            and events
            and not claim.times
            and len({look.source(e.item) for e in events}) < len(cards)
        ):
            raise Unclear("several cards could give that")
        if not claim.agent and not cards and not events and kind is not Kind.DRAW:
            raise Misfit
        total = len(events) if kind in (Kind.DRAW, Kind.DISCARD, Kind.RECYCLE) else sum(e.amount or 1 for e in events)
        if claim.amount is not None and total > claim.amount:
            raise Unclear("it is more than that")
        return events if claim.amount in (None, total) else []

    return test


def _latest(look: Look, events: list[Event], claim: Claim) -> list[Event]:
    """Scoring that is asked about comes of the last deed, not of one told before it."""
    acts = look.story.acts
    if claim.times:
        return events
    if (
        sum(act.to in BATTLEFIELDS or act.verb is Verb.MOVE and not act.to for act in acts) > 1
        and any(g.name == "conquers" for g in look.story.givens)
        or any(act.verb is Verb.END_TURN for act in acts)
    ):
        raise Unclear("it is unclear which scoring is meant")
    return (
        [e for e in events if e.phase == "Main Phase"]
        if acts[0].verb is Verb.HOLD and len(acts) > 1 and look.story.showdown
        else events
    )


def _scores(look: Look, claim: Claim) -> Found:
    events = _latest(
        look, look.own(Kind.GAIN_POINTS, Claim("scores", player=claim.player, subject=claim.subject)), claim
    )
    face = claim.agent.card.face if claim.agent else None
    own = face and needs.says(face, "point")
    events = [e for e in events if look.by(e, claim.agent)] if own and not claim.times else events
    gained = sum(event.amount for event in events)
    if (
        not gained
        and look.own(Kind.CONQUER, claim)
        and not look.story.points(claim.player or "Ana")
        and not own
        and not look.story.says("point")
        and not any(a.verb is Verb.HOLD for a in look.story.acts)
    ):
        raise Unclear("it is a conquest without a point")
    if (
        not claim.agent
        and gained
        and not claim.times
        and not claim.amount
        and any(t.named and t.says(r"gain \d point") for t in look.story.things)
        and not any(e.item for e in events)
    ):
        raise Unclear("it is unclear which point that is")
    if claim.times:
        return gained >= claim.times
    if claim.amount and gained > claim.amount:
        raise Unclear("it scores more than that")
    return events if claim.amount in (None, gained) else []


def _conquers(look: Look, claim: Claim) -> Found:
    events = [e for e in look.events(Kind.CONQUER) if look.player(claim) in (0, e.player)]
    events = [e for e in events if not claim.place or e.subject.label == claim.place]
    events = [e for e in events if not claim.subject or look.serial(claim.subject) in (id // LIVES for id in e.present)]
    return events if claim in look.story.givens else _latest(look, events, claim)


def _controls(look: Look, claim: Claim) -> bool:
    fields = [
        next(b for b in look.game(state).battlefields if b.label == Place.HERE) for state in (look.lull, look.end)
    ]
    values = [field.controller == look.player(claim) for field in fields]
    if values[0] != values[1] and not look.story.over and look.story.still and claim.wanted:
        raise Unclear("it is so at some times and not at others")
    return values[1]


def _has_focus(look: Look, claim: Claim) -> bool:
    if not look.lull.showdown or look.story.over:
        raise Unclear("there is no showdown")
    return look.lull.showdown.focus == look.player(claim)


def _makes(look: Look, claim: Claim) -> Found:
    made = [e for e in look.events(Kind.PLAY) if e.subject.face.token and claim.word in ("", e.subject.face.name)]
    makers = [t for t in look.story.things if t.says(f"{claim.word} token")]
    if len(makers) != 1:
        raise Unclear("it is unclear what would make the token") if makers else Misfit
    made = [event for event in made if look.player(claim) in (0, event.player)]
    if claim.amount is not None and len(made) > claim.amount:
        raise Unclear("it is more than that")
    return made if claim.amount in (None, len(made)) else []


def _played(look: Look, claim: Claim) -> Found:
    events = look.events(Kind.PLAY, claim.subject)
    token = claim.subject and claim.subject.face and claim.subject.face.token
    if not events and claim in look.story.claims and not token and not look.thwarted and not look.story.still:
        raise Unclear("it is unclear why that isn't played")
    if not events and Rule.TRIGGER_WITHOUT_TARGETS in look.cited:
        raise Unclear("it is unclear why that isn't played")
    return [
        e
        for e in events
        if not claim.place or _is_at(look.game().obj(e.subject.place).label if e.subject.place else "", claim.place)
    ]


def _prices(look: Look, thing: Thing | None) -> list[tuple[int, int]]:
    played = [e.subject.ctx for e in look.events(Kind.FINALIZE, thing) if e.subject.ctx]
    return [(ctx.play.spent.energy, len(ctx.play.spent.power)) for ctx in played]


def _price(look: Look, thing: Thing | None) -> tuple[int, int]:
    if len(prices := _prices(look, thing)) != 1:
        raise Unclear("it isn't played just once")
    return prices[0]


def _pays_deflect(look: Look, claim: Claim) -> bool:
    if not claim.agent or not claim.subject or not claim.agent.face:
        raise Unclear("it is unclear what Deflect would tax")
    chosen, taxed = look.events(Kind.CHOOSE, claim.subject, claim.agent), Rule.DEFLECT_COSTS_POWER in look.cited
    if (
        not taxed
        and not chosen
        and not look.effects(claim.agent, claim.subject)
        and not look.story.general
        or chosen
        and claim.agent.says("each (?!in turn)")
        and look.story.general
        and not claim.subject.named
    ):
        raise Unclear("it targets some things and not others")
    if not taxed and not chosen and not look.effects(claim.agent):
        raise Misfit
    if not claim.times or not taxed:
        return _often(taxed, claim)
    if len(chosen) < 2:
        raise Misfit
    return _price(look, claim.agent)[1] - claim.agent.face.power >= claim.times


def _costs(look: Look, claim: Claim) -> bool:
    energy, power = _price(look, claim.subject)
    if not claim.amount and not energy and power:
        if Rule.DEFLECT_COSTS_POWER in look.cited and claim.amount is None:
            return False
        raise Unclear("it costs no Energy, but some Power")
    return energy == (claim.amount or 0)


def _legion(look: Look, claim: Claim) -> bool:
    assert claim.subject and claim.subject.face
    face = claim.subject.face
    if needs.activated(face):
        return True
    if needs.triggers(face):
        return bool(_fired(look, claim.subject))
    if "cost change" not in cues.cues(face):
        raise Unclear("it is unclear what its Legion does")
    return _price(look, claim.subject)[0] < face.energy


def _stolen(look: Look, claim: Claim) -> bool:
    if not claim.agent or not claim.agent.card.face or not claim.agent.can("stolen"):
        raise Unclear("it is unclear what would count as stealing")
    return look.obj(claim.subject).controller != look.obj(claim.subject).owner


def _passes(look: Look, claim: Claim) -> bool:
    """Told that a spell takes it to so much Might."""
    before = look.traits(claim.subject, look.start)
    given = sum(event.amount for event in look.events(Kind.GIVE_MIGHT, claim.subject, claim.agent))
    return bool(before and before.might + given == claim.amount)


def _stacks(look: Look, claim: Claim) -> bool:
    traits = look.traits(claim.subject, look.lull) or _gone(claim.subject)
    values = [held.ability.value for held in traits.abilities if held.ability.keyword == claim.word]
    if len(values) < 2:
        raise Misfit
    return traits.keywords[claim.word] == sum(values)


def _refunded(look: Look, claim: Claim) -> bool:
    runes = [rune for rune in look.game().zone(Zone.RUNES) if rune.controller == look.player(claim)]
    return len(runes) == 12 and not any(rune.exhausted for rune in runes)


def _won(look: Look, claim: Claim) -> Found:
    events = look.events(Kind.WIN_COMBAT, claim.subject)
    return [event for event in events if look.player(claim) in (0, event.player)]


TESTS: dict[str, Test] = {name: _happened(kind) for name, kind in _TO_A_UNIT.items()} | {
    "triggers": _triggers,
    "chained": lambda look, claim: bool(
        claim.subject and _fired(look, Thing(Type.ABILITY, source=claim.subject, kind=claim.word))
    ),
    "works": _works,
    "replaces": _replaces,
    "takes effect": _takes_effect,
    "resolves": _resolves,
    "fizzles": _fizzles,
    "countered": lambda look, claim: look.countered(claim.subject),
    "applies": _applies,
    "changes cost": _changes_cost,
    "changes damage": _changes_damage,
    "counts itself": _counts_itself,
    "dies": _dies,
    "threatened": _threatened,
    "deaths": lambda look, claim: (
        len(deaths := look.events(Kind.DIE)) > 0 and (not claim.wanted or len({e.subject.owner for e in deaths}) > 1)
    ),
    "harmed": _harmed,
    "damaged": _damaged,
    "takes in combat": lambda look, claim: [
        hit
        for hit in look.events(Kind.DAMAGE, claim.subject)
        if hit.how == "combat" and claim.amount in (None, hit.amount)
    ],
    "strikes": _strikes,
    "affected": _affected,
    "chosen": _chosen,
    "retargets": lambda look, claim: look.events(Kind.CHOOSE, claim.subject, claim.agent),
    "at": _at,
    "goes": _at,
    "moved": _moved,
    "recalled": _recalled,
    "stays": lambda look, claim: bool(look.traits(claim.subject)) and not look.events(Kind.DIE, claim.subject),
    "stolen": _stolen,
    "lies": lambda look, claim: look.obj(claim.subject).zone is Zone.FACEDOWN,
    "passes": _passes,
    "refunded": _refunded,
    "given up": lambda look, claim: look.events(Kind.DISCARD, claim.subject),
    "cheaper": lambda look, claim: _price(look, claim.subject)[0] < look.obj(claim.subject).face.energy,
    "stacks": _stacks,
    "xp": lambda look, claim: look.game().player(look.player(claim)).xp == claim.amount,
    "reaches": lambda look, claim: look.story.points(claim.player or "Ana") + 1 == claim.amount,
    "gains": _gains,
    "pumped": _changed_might(1),
    "shrunk": _changed_might(-1),
    "keeps": _keeps,
    "might": _might,
    "no weaker": _no_weaker,
    "state": _state,
    "has": _has,
    "enters": _enters,
    "becomes": _becomes,
    "healed": _healed,
    "attacks": _role(Kind.ATTACK),
    "defends": _role(Kind.DEFEND),
    "keyword counts": _keyword_counts,
    "draws": _counted(Kind.DRAW, r"\bdraw"),
    "discarded": _counted(Kind.DISCARD, "discard"),
    "recycled": _counted(Kind.RECYCLE, "recycle"),
    "channels": _counted(Kind.CHANNEL, "channel"),
    "gains xp": _counted(Kind.GAIN_XP, r"gain \w+ XP|Hunt"),
    "scores": _scores,
    "score": lambda look, claim: look.game().player(look.player(claim)).points == claim.amount,
    "wins": lambda look, claim: look.end.winner == look.player(claim),
    "conquers": _conquers,
    "holds": lambda look, claim: [e for e in look.events(Kind.HOLD) if look.player(claim) in (0, e.player)],
    "controls": _controls,
    "has focus": _has_focus,
    "wins combat": _won,
    "loses combat": lambda look, claim: [e for e in look.events(Kind.WIN_COMBAT) if e.player != look.player(claim)],
    "showdown": lambda look, claim: look.events(Kind.SHOWDOWN),
    "combat": lambda look, claim: look.events(Kind.COMBAT),
    "makes": _makes,
    "played": _played,
    "pays deflect": _pays_deflect,
    "costs": _costs,
    "legion": _legion,
}
_MEASURED = {"damaged", "takes in combat", "strikes", "gains", "keeps", "might", "state", "draws", "discarded"}
_MEASURED |= {"recycled", "channels", "gains xp", "scores", "score", "makes", "costs", "passes", "reaches", "xp"}
_MEASURED |= {"pumped", "shrunk"}
_COUNT_THEMSELVES = {"triggers", "works", "gains", "scores", "pays deflect"}
