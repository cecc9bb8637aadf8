"""Saying in one sentence that what was asked is so, or is not."""

import re
from collections.abc import Sequence
from itertools import repeat

from judge.asking.staging.steps import called
from judge.asking.story import ME, THEY, Act, Claim, Place, Story, Thing, Timing, Verb
from judge.engine.objects import Type
from judge.engine.text import listing

_SAID = """
triggers: it trigger; chained: it put a trigger on the chain; works: it take effect; takes effect: it take effect
replaces: it replace the death; resolves: it resolve; fizzles: it fizzle; countered: it get countered
applies: by make a difference{to}; changes cost: by change the cost{of}; changes damage: by change the damage{of}
counts itself: it count itself; dies: it die; harmed: it come to harm; damaged: it take {amount}damage
takes in combat: it take combat damage; strikes: it deal {amount}damage; affected: by affect {it}
chosen: it get targeted; retargets: who get to choose a new target; at: it end up {place}; goes: it end up {place}
moved: it move; recalled: it get recalled; stays: it stay on the board; stolen: it change controller
bounced: it return to hand; banished: it get banished; stunned: it get stunned; buffed: it get buffed
readied: it get readied; exhausted: it get exhausted; empowered: it get empowered; attached: it get attached
gains: it get {signed} Might; pumped: it gain Might; shrunk: it lose Might; keeps: it keep {signed} Might
might: it have {amount}Might; no weaker: it keep its Might; state: it be {word}; has: it have {word} {amount}
enters: it enter {word}; becomes: it become {word}; healed: it heal; keyword counts: it benefit from {word}
attacks: who count as attacking; defends: who count as defending; draws: who draw {amount}
discarded: who discard {amount}; recycled: who recycle {amount}; channels: who channel {amount}
gains xp: who gain {amount}XP; scores: who score {amount}; score: who end at {amount}points; wins: who win the game
conquers: who conquer; holds: who hold; controls: who control the battlefield afterwards; has focus: who have focus
wins combat: who win the combat; loses combat: who lose the combat; showdown: that start a showdown
combat: that start a combat; makes: who get {amount}{token}
played: it get played {destination}
pays deflect: by cost extra for Deflect; costs: it cost {price}
legion: it have Legion on; deaths: it die
paid: it cost {price}
given up: it get discarded; cheaper: it cost less; stacks: it have its {word} added up; xp: who keep the XP
deals in all: by deal {amount}damage in all; net: it end up with {signed} Might; fights: it take part in the combat
comes off the deck: it get played; returns: it get played from the trash; focus passes: that hand focus over
pays power: it cost its Power; in time: it come before combat damage
funds: by pay towards that; floats: who keep what is in the Rune Pool
gone: it leave the board; burns out: who burn out; lies: it stay facedown; refunded: who get the runes back
"""
SAID = dict(entry.strip().split(": ") for line in _SAID.strip().splitlines() for entry in line.split(";"))
"""A subject, and what is said of it: `it` is the claim's subject, `by` its agent, and `who` its player."""
_PLACES = {Place.BASE: "in base", Place.HAND: "in hand", Place.TRASH: "in the trash", Place.DECK: "in the deck"}
_PLACES |= {Place.CHAMPION: "in the Champion Zone", Place.FIELD: "at a battlefield"}
_DEEDS = {Verb.PLAY: "play", Verb.ACTIVATE: "use", Verb.EQUIP: "equip", Verb.EMPOWER: "empower"}
_DEEDS |= {Verb.MOVE: "move", Verb.HIDE: "hide"}


def _player(player: str) -> str:
    return "you" if player == ME else "your opponent"


def name(thing: Thing | None) -> str:
    """A card is called by its name here, even where a step needs a label; an example, only by what it is."""
    if not thing:
        return ""
    if thing.source:
        return f"{name(thing.source)}'s ability"
    if thing.face and not thing.named and not thing.face.token and thing.type is not Type.RUNE:
        kind = "hidden card" if "facedown" in thing.states else thing.type.lower()
        return f"{'your' if thing.owner == ME else 'their'} {kind}"
    if thing.label and thing.face and thing.named and not thing.face.token:
        return f"{thing.label.rpartition(' ')[0]} {thing.face.name}"
    return called(thing)


def _place(claim: Claim) -> str:
    if claim.name in ("goes", "at") and claim.place and claim.word in (ME, THEY):
        return re.sub("^in (the )?", "in your " if claim.word == ME else "in their ", _PLACES[claim.place])
    return _PLACES.get(claim.place or Place.FIELD, "at that battlefield")


def _doer(claim: Claim) -> Thing | None:
    """The claim's agent, unless it only sets off whatever does that."""
    agent = claim.agent
    if not agent or not agent.card.face or agent.card is (claim.subject and claim.subject.card) or agent.born:
        return None
    return agent if claim.name in ("triggers", "works", "gains") or agent.can(claim.name) else None


def _gainer(story: Story, claim: Claim) -> str:
    """Whom a claim that names no player is about."""
    cards = [doer.card] if (doer := _doer(claim)) else story.able(claim.name)
    owners = {
        each.owner for each in cards if each.type is not Type.BATTLEFIELD and not each.says("controller|opponent")
    }
    owners = owners if cards else {act.player for act in story.acts}
    return _player(owners.pop()) if len(owners) == 1 and len(cards) <= 1 else "the player"


def _verb(verb: str, subject: str, so: bool) -> str:
    if verb == "be":
        return "is" if so else "is not"
    third = "has" if verb == "have" else verb + ("es" if verb.endswith(("sh", "o")) else "s")
    return (verb if subject == "you" else third) if so else f"{'do' if subject == 'you' else 'does'} not {verb}"


def _of_claim(story: Story, claim: Claim, so: bool) -> str:
    role, verb, *rest = ("it be free" if claim.name == "costs" and not claim.amount else SAID[claim.name]).split(" ", 2)
    its_own = claim.name == "gains" and claim.agent and claim.agent.says("give this ")
    it, by = name(claim.subject or (claim.agent.card if claim.agent and its_own else None)), name(claim.agent)
    who = _player(claim.player) if claim.player else it or _gainer(story, claim)
    subject = {"it": it or "a unit", "by": by, "who": who}.get(role) or "that"
    words = "".join(rest).format(
        it=it,
        to=f" to {it}" * bool(it),
        of=f" of {it}" * bool(it),
        word="still " * (so and not claim.wanted and verb == "be") + claim.word,
        amount=f"{claim.amount} " * (claim.amount is not None),
        signed=f"{claim.amount:+}" if claim.amount else "less" if claim.word == "-" else "more",
        place=_place(claim),
        destination=re.sub("^(in|at)", "to", _place(claim)) * bool(claim.place),
        token="the " * (not claim.amount) + f"{claim.word or 'unit'} token" + "s" * ((claim.amount or 0) > 1),
        price=f"{claim.amount or 0} Energy",
    )
    said = _verb(verb, subject, so)
    caused = bool(_doer(claim) and role != "by" and by != it)
    if caused and not so:
        # "It does not die because of that" would read as if that had saved it.
        subject, said = by, f"does not make {subject} {verb}"
    again = "again" if story.already else "a second time"
    tail = again * bool(claim.times) + f" because of {by}" * (caused and so)
    order = f"before {_of_claim(story, claim.before, True)}" if claim.before else ""
    order = "before combat damage" if claim.word == "early" and story.march and not story.march.implied else order
    order = "at that point" if story.when == "at once" else order
    return " ".join(f"{subject} {said} {words} {tail} {order}".split())


def _of_act(story: Story, act: Act, allowed: bool) -> str:
    card, things = act.things[0], listing(map(name, act.things))
    can = "cannot" if not allowed else "can still" if story.contrary else "can"
    targets = listing(dict.fromkeys("itself" if each is card else name(each) for each in act.targets))
    if act.targets and act.verb is Verb.PLAY and card.type is Type.UNIT:
        return f"{things} {can} target {targets}"
    what = f"{_DEEDS[act.verb]} {things}"
    if act.verb is Verb.PLAY and card.invented:
        what = "respond" if act.timing is Timing.RESPONSE and not act.targets else "play a spell"
    elif card.type is Type.RUNE:
        what = f"{'recycle' if 'ability 2' in act.options else 'exhaust'} that rune"
    aimed = f" on {targets}" if act.targets else ""
    return f"{_player(act.player or ME)} {can} {what}{aimed}{' like that' * (not allowed)}"


def sentence(story: Story, verdict: bool, refused: Sequence[Act], truths: Sequence[bool] = ()) -> str:
    """`refused` are the deeds that the rules forbid, if no run gets through. `truths` are of several claims, each."""
    asked = refused or [act for act in story.acts if act.asked and story.possibility]
    parts = [(_of_act(story, act, not refused), not refused) for act in asked[-1:]]
    for claim, holds in zip(() if refused else story.claims, truths or repeat(verdict), strict=False):
        parts.append((_of_claim(story, claim, claim.wanted == holds), holds))
    sides = ([text for text, holds in dict.fromkeys(parts) if holds == side] for side in (True, False))
    return ", but ".join(", and ".join(texts) for texts in sides if texts)
