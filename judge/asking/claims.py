"""Whether a claim holds of one outcome. Where yes and no could both be fairly said, a test raises `Unclear`."""

import re
from collections.abc import Callable

from judge.asking import cues, needs
from judge.asking.look import BOOKKEEPING, Look
from judge.asking.story import Claim, Misfit, Place, Thing, Unclear, Verb
from judge.engine.abilities import Triggered
from judge.engine.events import Event, Kind
from judge.engine.objects import LIVES, Obj, Role, Type, Zone
from judge.rulebook.keys import Rule
from judge.scenario import facts

_EVENTS = {"move": Kind.MOVE, "kill": Kind.DIE, "die": Kind.DIE, "death": Kind.DIE, "target": Kind.CHOOSE}
_EVENTS |= {"discard": Kind.DISCARD, "draw": Kind.DRAW, "damage": Kind.DAMAGE, "banish": Kind.BANISH}
_EVENTS |= {"recycle": Kind.RECYCLE, "showdown": Kind.SHOWDOWN, "combat": Kind.COMBAT, "conquer": Kind.CONQUER}
_EVENTS |= {"attack": Kind.ATTACK, "attacking": Kind.ATTACK, "attacker": Kind.ATTACK, "defender": Kind.DEFEND}
_EVENTS |= {
    "ready": Kind.READY,
    "exhausted": Kind.EXHAUST,
    "stunned": Kind.STUN,
    "buffed": Kind.BUFF,
    "buff": Kind.BUFF,
}
_EVENTS |= {"empowered": Kind.EMPOWER, "xp": Kind.GAIN_XP, "rune": Kind.CHANNEL}
_THWARTED = {Rule.ILLEGAL_TARGET_UNTOUCHED, Rule.IGNORED_OR_NEGATED, Rule.NULL_INFORMATION, Rule.ALL_TARGETS_GONE}
_THWARTED |= {Rule.REFERENT_READ_ON_EXECUTION, Rule.TRIGGER_WITHOUT_TARGETS}


def _exactly(total: int, claim: Claim) -> bool:
    return total > 0 if claim.amount is None else total == claim.amount


def _triggers(look: Look, claim: Claim) -> bool:
    assert claim.subject and claim.subject.face
    state, serial = look.outcome.game.state, look.serial(claim.subject)
    meant = needs.triggers(claim.subject.face, claim.word)
    items = [o.ctx for o in (*state.former.values(), *state.objects.values()) if Type.ABILITY in o.face.types and o.ctx]
    fired = list(
        {
            c.item: c
            for c in items
            if c.giver // LIVES == serial and isinstance(c.ability, Triggered) and c.ability in meant
        }.values()
    )
    if not fired:
        unnamed = claim.subject.named and any(
            t.type is Type.UNIT and not t.named and not t.invented for t in look.story.things
        )
        if (
            unnamed
            and not claim.agent
            and not look.story.involved(claim.subject)
            and all(t.pattern.about_me for t in meant)
        ):
            raise Unclear("it is unclear whether that is the unit spoken of")
        return False
    if (
        len([each for each in meant if not each.keyword] or meant) > 1
        or len(meant) > 1
        and any(c.ability.keyword for c in fired)
    ):
        raise Unclear("it has several triggers")
    if look.countered(claim.subject) or look.cited & _THWARTED and not look.effects(claim.subject):
        raise Unclear("it triggers, but comes to nothing")
    if claim.agent and len(look.story.acts) > 1:
        cause = look.serial(claim.agent)
        if not all(c.event and (look.by(c.event, claim.agent) or c.event.subject.serial == cause) for c in fired):
            raise Unclear("something else may have set it off")
    examples = [look.serial(t) for t in look.story.things if t.invented and t.type is Type.SPELL]
    if any(
        c.event and c.event.kind in (Kind.PLAY, Kind.CHOOSE, Kind.DRAW) and c.event.source // LIVES in examples
        for c in fired
    ):
        raise Misfit
    return _exactly(sum(look.player(claim) == c.controller or not claim.player for c in fired), claim)


def _dies(look: Look, claim: Claim) -> bool:
    if any(act.verb is Verb.END_TURN for act in look.story.acts):
        return look.obj(claim.subject).zone in (Zone.TRASH, Zone.GONE)
    died = bool(look.events(Kind.DIE, claim.subject))
    if not died and look.obj(claim.subject).zone in (Zone.GONE, Zone.BANISHMENT) and not claim.wanted:
        raise Unclear("it is gone, but has not died")
    if died and look.obj(claim.subject).zone is Zone.BOARD:
        raise Unclear("it dies and comes back")
    return died


def _threatened(look: Look, claim: Claim) -> bool:
    """Told that a card kills it: so it does, unless something is done about that."""
    savers = any(each.face and "saves" in cues.cues(each.face) for each in look.story.things)
    return savers or len(look.story.acts) > 1 or _dies(look, claim)


def _damaged(look: Look, claim: Claim) -> bool:
    hits = look.events(Kind.DAMAGE, claim.subject, claim.agent)
    if claim.amount is not None and len(hits) > 1:
        raise Unclear("damage is dealt more than once")
    if (
        claim.agent
        and claim.agent.type is Type.UNIT
        and claim.agent.face
        and needs.triggers(claim.agent.face)
        and not look.story.still
    ):
        raise Unclear("it could mean combat damage or an ability's")
    return _exactly(sum(hit.amount for hit in hits), claim)


def _affected(look: Look, claim: Claim) -> bool:
    if any(event.kind not in BOOKKEEPING for event in look.events(None, claim.subject, claim.agent)):
        return True
    assert claim.subject
    missed = claim.subject.place_said and look.effects(claim.agent) and not look.events(Kind.CHOOSE, claim.subject)
    if not look.cited & _THWARTED and not missed:
        raise Unclear("it is unclear what it would do to that")
    return False


def _counts_as(look: Look, claim: Claim) -> bool:
    assert claim.agent
    if claim.word in ("conquer", "attack", "attacking"):
        return bool(look.events(_EVENTS[claim.word], claim.subject if claim.word != "conquer" else None))
    events = look.events(_EVENTS[claim.word], claim.subject, claim.agent)
    if (
        claim.word == "target"
        and claim.agent.face
        and ("each" in cues.text(claim.agent.face) or "pick" in cues.text(claim.agent.face))
        and events
    ):
        raise Unclear("it targets some things and not others")
    if (
        claim.word == "target"
        and claim.agent.face
        and re.search("target (opponent|player|battlefield)", cues.text(claim.agent.face))
        and not claim.subject
    ):
        raise Unclear("it targets some things and not others")
    if not events and not look.effects(claim.agent):
        raise Misfit
    if not events and _EVENTS[claim.word] is Kind.DIE and look.events(Kind.DIE):
        raise Unclear("something dies, but not by an instruction to kill")
    return bool(events)


def _saves(look: Look, claim: Claim) -> bool:
    assert claim.agent
    if not any(twin.events(Kind.DIE, claim.subject) for twin in look.without(claim.agent)):
        raise Misfit
    return not look.events(Kind.DIE, claim.subject)


def _replaces(look: Look, claim: Claim) -> bool:
    return (
        look.effects(claim.subject).total() > 0
        or bool(look.events(None, agent=claim.subject) and look.events(Kind.DIE, claim.subject))
        or _no_death(look)
    )


def _no_death(look: Look) -> bool:
    if (
        any(look.outcome.game.is_a(event.subject, Type.UNIT) for event in look.events(Kind.DIE))
        and len(look.story.things) < 4
    ):
        return False
    raise Unclear("it is unclear whether it had its chance")


def _stops(look: Look, claim: Claim) -> bool:
    if look.countered(claim.subject):
        return True
    usual, now = look.twin(claim.agent).effects(claim.subject), look.effects(claim.subject)
    if not usual or now and now != usual:
        raise Unclear("it changes some of what happens")
    return not now


def _resolves(look: Look, claim: Claim) -> bool:
    if look.countered(claim.subject):
        return False
    if claim.word == "work" and look.cited & _THWARTED and not look.effects(claim.subject):
        return False
    if look.cited & _THWARTED or not look.effects(claim.subject):
        raise Unclear("it resolves, but not all of it has an effect")
    return True


def _fizzles(look: Look, claim: Claim) -> bool:
    if look.countered(claim.subject) or bool(look.cited & _THWARTED) == bool(look.effects(claim.subject)):
        raise Unclear("it resolves, but not all of it has an effect")
    return not look.effects(claim.subject)


def _on_board(look: Look, claim: Claim) -> Obj:
    if (obj := look.obj(claim.subject)).zone is not Zone.BOARD:
        raise Unclear("it has left the board")
    return obj


def _gains(look: Look, claim: Claim) -> bool:
    traits = look.outcome.game.traits(_on_board(look, claim))
    changes = [amount for _, amount in traits.sums[1:] if amount]
    if traits.might == traits.face.might and not changes:
        return False
    if changes.count(claim.amount or 0) != 1 or len(changes) > 1:
        raise Unclear("its Might changes in other ways")
    return True


def _state(look: Look, claim: Claim) -> bool:
    obj = look.obj(claim.subject) if claim.word == "buffed" else _on_board(look, claim)
    might = look.outcome.game.traits(obj).might
    states = {"ready": not obj.exhausted, "exhausted": obj.exhausted, "stunned": obj.stunned, "buffed": obj.buffs > 0}
    states |= {"empowered": obj.empowered > 0, "mighty": might >= 5, "damaged": obj.damage > 0}
    if claim.word not in states:
        raise Unclear("it is unclear when that is so")
    return states[claim.word]


def _enters(look: Look, claim: Claim) -> bool:
    assert claim.subject
    entries = [e for e in look.events(Kind.PLAY, claim.subject) if e.subject.zone is Zone.BOARD]
    could_hurry = claim.subject.face and "Accelerate" in cues.keywords(claim.subject.face)
    if len(entries) != 1 or claim.word not in ("ready", "exhausted") or could_hurry and entries[0].subject.exhausted:
        raise Unclear("it is unclear how it is played")
    return entries[0].subject.exhausted == (claim.word == "exhausted")


def _becomes(look: Look, claim: Claim) -> bool:
    if claim.word not in _EVENTS:
        return _state(look, claim)
    happened = bool(look.events(_EVENTS[claim.word], claim.subject, claim.agent))
    if happened != _state(look, claim):
        raise Unclear("it is so, but didn't become so")
    return happened


def _heals(look: Look, claim: Claim) -> bool:
    assert claim.subject
    if look.obj(claim.subject).zone is not Zone.BOARD:
        raise Misfit
    if not claim.subject.damage and not any(line for line in look.outcome.trace if Rule.DEAL_MARKS_DAMAGE in line.keys):
        raise Unclear("it was never damaged")
    if look.obj(claim.subject).damage and not look.story.march and not look.story.still and not claim.agent:
        raise Unclear("it heals, but later")
    return not look.obj(claim.subject).damage


def _role(look: Look, claim: Claim) -> bool:
    events = look.events(_EVENTS[claim.word], claim.subject)
    return bool(events) if claim.subject else any(event.subject.id == look.player(claim) for event in events)


def _keyword_counts(look: Look, claim: Claim) -> bool:
    if look.obj(claim.subject).zone is Zone.BOARD and not look.outcome.game.has(look.obj(claim.subject), claim.word):
        raise Unclear(f"it has no {claim.word}")
    if not look.story.march and not look.story.calm and not any(act.to for act in look.story.acts):
        raise Unclear("it doesn't say whether there is a combat")
    role = Role.ATTACKER if claim.word == "Assault" else Role.DEFENDER
    return bool(look.events(_EVENTS[role.value], claim.subject))


def _draws(look: Look, claim: Claim) -> bool:
    drawn = look.own(Kind.DRAW, claim)
    if not claim.agent and len({look.source(event.item) for event in look.events(Kind.DRAW)}) > 1:
        raise Unclear("several cards draw")
    if not claim.agent and sum("draw" in cues.text(t.face) for t in look.story.things if t.named and t.face) > 1:
        raise Unclear("several cards draw")
    return _exactly(len(drawn), claim)


def _scores(look: Look, claim: Claim) -> bool:
    gained = sum(event.amount for event in look.own(Kind.GAIN_POINTS, claim))
    if not gained and look.own(Kind.CONQUER, claim) and not look.story.points:
        raise Unclear("it is a conquest without a point")
    return gained >= (claim.amount or 1)


def _controls(look: Look, claim: Claim) -> bool:
    game = look.outcome.game
    return next(each for each in game.battlefields if each.label == Place.HERE).controller == look.player(claim)


def _makes(look: Look, claim: Claim) -> bool:
    made = [
        event
        for event in look.events(Kind.PLAY)
        if event.subject.face.token and claim.word in ("", event.subject.face.name)
    ]
    if sum("token" in cues.text(t.face) for t in look.story.things if t.face) != 1:
        raise Unclear("it is unclear what would make the token")
    return any(look.player(claim) in (0, event.player) for event in made)


def _pays_deflect(look: Look, claim: Claim) -> bool:
    assert claim.agent and claim.subject
    chosen = look.events(Kind.CHOOSE, claim.subject, claim.agent)
    taxed = bool(look.cited & {Rule.DEFLECT_COSTS_POWER})
    if (
        not taxed
        and not look.effects(claim.agent)
        or claim.agent.face
        and "each" in cues.text(claim.agent.face)
        and chosen
    ):
        raise Unclear("it targets some things and not others")
    return taxed and (
        claim.amount is None
        or _price(look, claim.agent)[1] - (claim.agent.face.power if claim.agent.face else 0) >= claim.amount
    )


def _price(look: Look, thing: Thing | None) -> tuple[int, int]:
    played = [e.subject.ctx for e in look.events(Kind.FINALIZE, thing) if e.subject.ctx]
    if len(played) != 1:
        raise Unclear("it isn't played just once")
    return played[0].play.spent.energy, len(played[0].play.spent.power)


def _costs(look: Look, claim: Claim) -> bool:
    energy, power = _price(look, claim.subject)
    if claim.amount is None and not energy and power:
        raise Unclear("it costs no Energy, but some Power")
    return energy == (claim.amount or 0)


def _changes_damage(look: Look, claim: Claim) -> bool:
    usual, now = ([e.amount for e in each.events(Kind.DAMAGE)] for each in (look.twin(claim.agent), look))
    if not usual:
        raise Misfit
    return sum(usual) != sum(now)


def _applies(look: Look, claim: Claim) -> bool:
    """Whether a passive adds to a unit's Might: in the fight if there is one, and otherwise throughout."""
    assert claim.agent and claim.agent.face
    name = claim.agent.face.name
    moments = [look] if look.story.march else [look.opening(), look]
    units = [(each.outcome.game, each.obj(claim.subject)) for each in moments]
    adds = {
        any(name in why and amount > 0 for why, amount in game.traits(unit).sums[1:])
        for game, unit in units
        if unit.zone is Zone.BOARD
    }
    if len(adds) != 1 or adds == {False} and claim.agent is claim.subject:
        raise Unclear("it applies at some times and not at others")
    return adds.pop()


def _shrinks(look: Look, claim: Claim) -> bool:
    before = look.opening()
    might = look.outcome.game.traits(_on_board(look, claim)).might
    return might < before.outcome.game.traits(_on_board(before, claim)).might


def _places(look: Look, claim: Claim) -> bool:
    game = look.outcome.game
    found = [obj for obj in game.state.objects.values() if obj.face.name == claim.word]
    return any(facts.where(game, obj) == Place.HERE for obj in found)


def _own_legion(look: Look, claim: Claim) -> bool:
    assert claim.subject and claim.subject.face
    if needs.activated(claim.subject.face):
        return True
    if needs.triggers(claim.subject.face):
        return _triggers(look, Claim("triggers", claim.subject))
    if "cost change" not in cues.cues(claim.subject.face):
        raise Unclear("it is unclear what its Legion does")
    return _price(look, claim.subject)[0] < claim.subject.face.energy


def _total(events: list[Event], claim: Claim) -> bool:
    return sum(event.amount or 1 for event in events) == claim.amount


def _points(look: Look, claim: Claim) -> bool:
    gained = sum(event.amount for event in look.own(Kind.GAIN_POINTS, claim))
    if gained > (claim.amount or 0):
        raise Unclear("it scores more than that")
    return gained == claim.amount


def _gets(look: Look, claim: Claim) -> bool:
    events = look.own(_EVENTS[claim.word], claim)
    return len({event.item for event in events}) >= (claim.amount or 1)


def _happened(kind: Kind) -> Callable[[Look, Claim], bool]:
    return lambda look, claim: bool(look.events(kind, claim.subject, claim.agent))


TESTS: dict[str, Callable[[Look, Claim], bool]] = {
    "triggers": _triggers,
    "dies": _dies,
    "threatened": _threatened,
    "damaged": _damaged,
    "affected": _affected,
    "bounced": _happened(Kind.RETURN),
    "moved": _happened(Kind.MOVE),
    "banished": _happened(Kind.BANISH),
    "countered": lambda look, claim: look.countered(claim.subject),
    "counts as": _counts_as,
    "happens": lambda look, claim: (
        bool(look.events(_EVENTS[claim.word])) or claim.word == "showdown" and bool(look.events(Kind.COMBAT))
    ),
    "saves": _saves,
    "replaces": _replaces,
    "stops": _stops,
    "resolves": _resolves,
    "fizzles": _fizzles,
    "might": lambda look, claim: look.outcome.game.traits(_on_board(look, claim)).might == claim.amount,
    "gains": _gains,
    "state": _state,
    "enters": _enters,
    "becomes": _becomes,
    "heals": _heals,
    "at": lambda look, claim: facts.where(look.outcome.game, look.obj(claim.subject)).startswith(claim.word),
    "role": _role,
    "keyword counts": _keyword_counts,
    "draws": _draws,
    "scores": _scores,
    "conquers": lambda look, claim: bool(look.own(Kind.CONQUER, claim)),
    "wins": lambda look, claim: look.outcome.game.state.winner == look.player(claim),
    "wins combat": lambda look, claim: bool(look.own(Kind.WIN_COMBAT, claim)),
    "loses combat": lambda look, claim: any(e.player != look.player(claim) for e in look.events(Kind.WIN_COMBAT)),
    "controls": _controls,
    "gets": _gets,
    "channels": lambda look, claim: _total(look.own(Kind.CHANNEL, claim), claim),
    "points": _points,
    "takes in combat": lambda look, claim: any(not hit.item for hit in look.events(Kind.DAMAGE, claim.subject)),
    "retargets": lambda look, claim: bool(look.events(Kind.CHOOSE, claim.subject, claim.agent)),
    "stays": lambda look, claim: look.obj(claim.subject).zone is Zone.BOARD and not _dies(look, claim),
    "applies": _applies,
    "shrinks": _shrinks,
    "places": _places,
    "own legion": _own_legion,
    "pumped": lambda look, claim: any(
        event.kind is Kind.BUFF or event.kind is Kind.GIVE_MIGHT and event.amount > 0
        for event in look.events(None, claim.subject, claim.agent)
    ),
    "makes": _makes,
    "pays deflect": _pays_deflect,
    "costs": _costs,
    "legion": lambda look, claim: _price(look, claim.subject)[0] < look.obj(claim.subject).face.energy,
    "changes cost": lambda look, claim: _price(look, claim.subject) != _price(look.twin(claim.agent), claim.subject),
    "changes damage": _changes_damage,
}


def holds(look: Look, claim: Claim) -> bool:
    return TESTS[claim.name](look, claim) == claim.wanted
