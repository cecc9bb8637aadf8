"""Claims about what is done to a unit, and where it ends up."""

from judge.asking import needs
from judge.asking.doings import GIVES_A_COMBAT_KEYWORD, HAS_A_UNIT_DEAL
from judge.asking.judging import abilities
from judge.asking.judging.fairness import Found, Test, floored, gone, idle
from judge.asking.judging.look import Look
from judge.asking.story import BATTLEFIELDS, Claim, Misfit, Place, Story, Thing, Timing, Unclear, Verb
from judge.engine.events import Kind
from judge.engine.objects import LIVES, Type, Zone
from judge.engine.state import State
from judge.rulebook.keys import Rule
from judge.scenario import facts


def happened(kind: Kind) -> Test:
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
            idle(look, claim)
            if kind is Kind.ATTACH and look.story.says("Weaponmaster"):
                raise Unclear("it is unclear why that isn't attached")
            if claim.subject and look.story.possibility and claim.name in claim.subject.states and not claim.times:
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


def _threats(look: Look, unit: Thing) -> bool:
    story = look.story
    return any(t is not unit and t.can("dies") and (story.involved(t) or t.triggers()) for t in story.things)


def _counts_the_combat(story: Story) -> bool:
    """After a spell, "does it die?" asks what the spell does, unless the story goes on to the fight."""
    goes_on = len(story.acts) > 1 and story.acts[-1] is story.march and not story.acts[-1].implied
    return story.over or goes_on or bool(story.asks("this turn"))


def dies(look: Look, claim: Claim) -> Found:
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
        if deaths and not own and claim.word != "counts":
            raise Unclear("something dies, but it is unclear of what")
        return own or idle(look, claim)
    deaths = [each for each in deaths if claim.word != "early" or look.early(each)]
    zone = look.obj(unit).zone
    if claim in story.givens and not deaths and zone is Zone.BANISHMENT and story.says("dies, instead: banish"):
        return True
    if (
        claim in story.givens
        and claim.wanted
        and claim.agent
        and any(
            each.saves and each.named and look.events(Kind.DIE, each) for each in story.things if each.type is Type.GEAR
        )
    ):
        return True
    if not deaths and zone in (Zone.GONE, Zone.BANISHMENT) and not claim.despite and (not claim.wanted or claim.agent):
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
    if deaths and zone is Zone.BOARD and claim not in story.givens:
        raise Unclear("it dies and comes back")
    if claim.agent and claim.agent.can("pumped") and not claim.agent.can("dies") and claim.agent.type is Type.SPELL:
        raise Unclear("that card kills nothing by itself, but may help a unit to")
    if claim.agent and claim.agent.card.face:
        if (
            deaths
            and not look.by(deaths[0], claim.agent)
            and not (deaths[0].how == "cost" and claim.agent.says(r"\[[^]]*kill"))
        ):
            if not look.early(deaths[0]):
                _check_it_was_no_help(look, claim.agent, unit)
                return []
            if not look.effects(claim.agent, unit):
                raise Unclear("it dies of something else")
        return deaths or idle(look, claim)
    foes = [each for each in story.units if each.owner != unit.owner]
    if (
        not _counts_the_combat(story)
        and all(foe.invented for foe in foes)
        and _threats(look, unit)
        and not claim.despite
    ):
        return [event for event in deaths if look.early(event) or event.item]
    return deaths


def _check_it_was_no_help(look: Look, card: Thing, unit: Thing) -> None:
    """A card may be said to kill what dies of combat damage only because of it."""
    told = all(each.sized and not each.invented for each in look.story.units)
    if told and card.type is Type.SPELL and not all(twin.events(Kind.DIE, unit) for twin in look.twins(card)):
        raise Unclear("it dies in the combat, with that card's help")


def threatened(look: Look, claim: Claim) -> bool:
    """Told that a card kills it: so it does, unless something is done about that."""
    story = look.story
    shrugged_off = (
        claim.subject
        and not claim.subject.sized
        and look.events(Kind.DAMAGE, claim.subject)
        and not look.lines(Rule.RECALL_DEFINED, claim.subject)
    )
    savers = any(each.saves and not each.says("instead: banish") for each in story.things) and not shrugged_off
    aimed = [n for n, act in enumerate(story.acts) if claim.subject in act.targets]
    later = [act for act in story.acts[aimed[0] + 1 :] if act.timing is not Timing.RESOLVED] if aimed else []
    answered = any(act.player != story.acts[aimed[0]].player for act in later)
    ends = look.events(Kind.DIE, claim.subject) + look.events(Kind.BANISH, claim.subject) * story.says(
        "instead: banish"
    )
    return savers or answered or any(look.early(each) or each.item for each in ends)


def damaged(look: Look, claim: Claim) -> Found:
    story = look.story
    hits = look.events(Kind.DAMAGE, claim.subject, claim.agent)
    fighter = claim.agent and claim.agent.card.type is Type.UNIT
    if (
        fighter
        or not claim.agent
        and (claim.subject or claim.amount)
        and not _counts_the_combat(story)
        and any(t.can("damaged") for t in story.things)
    ):
        hits = [hit for hit in hits if hit.how != "combat"]
    if not hits and claim.agent and claim.agent.says(r"\bsplit ") and len(story.units) < 2:
        raise Unclear("it doesn't say what the damage is split among")
    if claim.amount is None or not hits:
        return hits or idle(look, claim)
    if claim in story.givens:
        return [hit for hit in hits if hit.amount == claim.amount]
    if len({hit.amount for hit in hits}) > 1 or claim.subject and len(hits) > 1 and not claim.times:
        raise Unclear("damage is dealt more than once")
    if len(hits) > 1 and sum(hit.amount for hit in hits) == claim.amount:
        raise Unclear("that may be the total")
    if hits[0].amount > claim.amount:
        raise Unclear("it takes more than that")
    return hits if hits[0].amount == claim.amount else []


def strikes(look: Look, claim: Claim) -> bool:
    """Whether a unit deals its damage, in a combat or by a spell."""
    assert claim.subject
    story, serial = look.story, look.serial(claim.subject)
    hits = [e for e in look.events(Kind.DAMAGE) if e.source // LIVES == serial and e.how != "combat"]
    if any(act.says(HAS_A_UNIT_DEAL) for act in story.acts):
        if not hits and story.says(r"\bsplit "):
            raise Unclear("it doesn't say what the damage is split among")
        return bool(hits) and claim.amount in (None, hits[0].amount)
    friends = [unit for unit in story.units if unit.owner == claim.subject.owner and unit is not claim.subject]
    if not look.events(Kind.COMBAT):
        raise Misfit
    if friends:
        raise Unclear("it is unclear what damage that is")
    dealt = sum(e.amount for e in look.events(Kind.DAMAGE) if e.how == "combat" and e.player == look.player(claim))
    return dealt > 0 if claim.amount is None else dealt == claim.amount


def affected(look: Look, claim: Claim) -> bool:
    if not claim.subject or not claim.agent or not claim.agent.card.face:
        raise Unclear("it is unclear what would affect it")
    floored(claim)
    if claim.word == "safe" and look.traits(claim.subject) and look.events(Kind.DAMAGE, claim.subject, claim.agent):
        raise Unclear("it takes damage, but survives")
    if claim.agent.says(GIVES_A_COMBAT_KEYWORD):
        raise Unclear("it is given the keyword, which may do nothing for it")
    if look.effects(claim.agent, claim.subject) or [
        e for e in look.events(Kind.DAMAGE, claim.subject, claim.agent) if e.how != "combat"
    ]:
        return True
    fought = not claim.subject.sized and any(e.how == "combat" for e in look.events(Kind.DAMAGE, claim.subject))
    if fought and not look.traits(claim.subject):
        gone(claim.subject)
    if look.events(Kind.CHOOSE, claim.subject, claim.agent) and not look.thwarted and not look.countered(claim.agent):
        raise Unclear("it is unclear what it would do to that")
    if needs.standing(claim.agent.card.face) and claim.agent.card.type is not Type.SPELL:
        return abilities.applies(look, claim)
    if claim.agent.says("recall|heal|this turn: |can't"):
        raise Unclear("it is unclear what it would do to that")
    idle(look, claim)
    return False


def _remains(look: Look, claim: Claim) -> bool:
    return bool(look.traits(claim.subject)) and not look.events(Kind.DIE, claim.subject)


def harmed(look: Look, claim: Claim) -> bool:
    if not look.story.acts or look.story.showdown:
        raise Unclear("it is unclear what it is safe from")
    remains = _remains(look, claim)
    if remains and look.events(Kind.DAMAGE, claim.subject):
        raise Unclear("it takes damage, but survives")
    mishaps = (Kind.STUN, Kind.MOVE, Kind.EXHAUST, Kind.GIVE_MIGHT)
    foes = [each for each in look.story.things if each.face and claim.subject and each.owner != claim.subject.owner]
    if remains and any(look.events(kind, claim.subject, foe) for kind in mishaps for foe in foes):
        raise Unclear("it survives, but something is done to it")
    return not remains


def chosen(look: Look, claim: Claim) -> Found:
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
    return events or idle(look, claim)


def _where(look: Look, thing: Thing | None, state: State | None = None) -> str:
    return facts.where(look.game(state), look.obj(thing, state)).split("'s ")[-1]


def is_at(where: str, place: Place | None) -> bool:
    return where in BATTLEFIELDS if place is Place.FIELD else where == place


def at(look: Look, claim: Claim) -> bool:
    moments = [look.end] if look.story.over else [look.lull, look.end]
    places = [_where(look, claim.subject, state) for state in moments]
    if (
        claim.name == "goes"
        and claim.subject
        and claim.place is Place.BASE
        and look.events(Kind.DIE, claim.subject)
        and places[0] != "base"
    ):
        gone(claim.subject)
    march = look.story.march
    unsized = claim.subject and not claim.subject.sized and march and claim.subject in march.things
    if claim.name == "goes" and unsized and not look.story.givens and not any(t.named for t in look.story.things):
        raise Unclear("it doesn't say how the combat goes")
    if claim.name == "goes":
        if (
            claim.subject
            and claim.subject.place is claim.place
            and not look.events(Kind.MOVE, claim.subject)
            and not look.story.act_of(claim.subject)
        ):
            raise Misfit
        return _is_that_players(look, claim) and any(is_at(where, claim.place) for where in places)
    if (
        look.story.still
        and claim.subject
        and claim.place in BATTLEFIELDS
        and places[0] == "base"
        and not look.events(Kind.MOVE, claim.subject)
        and claim.subject.place is not claim.place
    ):
        raise Unclear("it was never there")
    if len({is_at(where, claim.place) for where in places}) > 1:
        raise Unclear("it is so at some times and not at others")
    return _is_that_players(look, claim) and is_at(places[0], claim.place)


def _is_that_players(look: Look, claim: Claim) -> bool:
    """The base, hand or trash that it would be in is that of the player who is named, if one is."""
    if not claim.subject or claim.word in ("", "counts"):
        return True
    if claim.place is Place.BASE:
        return claim.word == look.game().name(look.obj(claim.subject).controller)
    return claim.word == claim.subject.owner


def moved(look: Look, claim: Claim) -> Found:
    events = look.events(Kind.MOVE, claim.subject, claim.agent)
    if (
        not events
        and claim.subject
        and (claim.subject.born or claim.word == "loosely" and not (claim.agent and claim.agent.can("moved")))
    ):
        raise Unclear("it may come there by being played")
    unplaced = claim.subject and look.story.unplaced(claim.subject)
    if (
        not events
        and claim.subject
        and (unplaced or claim.subject.says("move this"))
        and claim.subject.place is Place.HERE
        and look.story.says("move (target|this) [^.]*(here|that battlefield|that location)")
    ):
        # Nobody asks whether a unit is pulled to where it already is.
        raise Misfit
    if not events and claim.subject and claim.subject.type is Type.GEAR:
        raise Unclear("it may go along with its wearer")
    if (
        not events
        and claim.subject
        and not claim.place
        and not look.traits(claim.subject, look.lull)
        and not look.thwarted
    ):
        raise Unclear("it leaves the board")
    if not claim.agent and claim.subject and look.story.act_of(claim.subject, Verb.MOVE) and not claim.times:
        raise Unclear("it is unclear which move that is")
    if claim.agent and not claim.agent.card.face and look.story.march:
        raise Unclear("it is unclear which move that is")
    if claim.place in BATTLEFIELDS:
        events = [e for e in events if look.game().obj(e.place).label == claim.place]
    if not events and claim.word != "counts" and claim.subject and look.lines(Rule.RECALL_DEFINED, claim.subject):
        raise Unclear("it is recalled, which is not a move")
    return events or idle(look, claim)


def recalled(look: Look, claim: Claim) -> bool:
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


def stolen(look: Look, claim: Claim) -> bool:
    thieves = [claim.agent] if claim.agent else look.story.things
    if not any(each.can("stolen") for each in thieves) or not claim.subject or claim.subject.type is Type.SPELL:
        raise Unclear("it is unclear what would count as stealing")
    if all(each.says("control of that spell") for each in thieves if each.can("stolen")):
        raise Unclear("it takes a spell, not a unit")
    return look.obj(claim.subject).controller != look.obj(claim.subject).owner


def deals_in_all(look: Look, claim: Claim) -> bool:
    hits = [hit.amount for hit in look.events(Kind.DAMAGE, agent=claim.agent) if hit.how != "combat"]
    if sum(hits) != claim.amount and (claim.amount in hits or Rule.BONUS_PER_DEAL not in look.cited):
        raise Unclear("it is unclear what that number is")
    return sum(hits) == claim.amount


def stays(look: Look, claim: Claim) -> bool:
    remains = _remains(look, claim)
    if (
        remains
        and look.events(Kind.COMBAT)
        and any(line for unit in look.story.units for line in look.lines(Rule.RECALL_DEFINED, unit))
    ):
        raise Unclear("it may ask whether that stays at the battlefield")
    return remains
