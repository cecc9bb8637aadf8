"""Claims about what a player gets."""

from dataclasses import replace

from judge.asking import needs
from judge.asking.doings import GIVES_POINTS
from judge.asking.judging import fates
from judge.asking.judging.fairness import Found, Test
from judge.asking.judging.look import Look
from judge.asking.story import BATTLEFIELDS, ME, Claim, Misfit, Place, Unclear, Verb
from judge.engine.events import Event, Kind
from judge.engine.objects import LIVES
from judge.rulebook.keys import Rule
from judge.scenario import facts


def _over_one(look: Look, claim: Claim, total: int) -> bool:
    return claim.one and total > 1 and not claim.times and claim not in look.story.givens


def counted(kind: Kind, what: str) -> Test:
    def test(look: Look, claim: Claim) -> Found:
        vague = claim.agent and not claim.agent.named and "any amount" in claim.agent.states
        if vague or any(act.asked and act.card is claim.agent and not act.things[0].named for act in look.story.acts):
            raise Unclear("it doesn't say what that spell does")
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
        turns_own = any(e.phase in ("Draw Phase", "Channel Phase") for e in look.events(kind))
        if (
            turns_own
            and not claim.agent
            and (
                claim.amount not in (None, len(events))
                or not events
                and (look.story.when or Rule.BURN_OUT_DEFINED in look.cited)
            )
        ):
            raise Unclear("the turn's own may be meant to count")
        total = len(events) if kind in (Kind.DRAW, Kind.DISCARD, Kind.RECYCLE) else sum(e.amount or 1 for e in events)
        if claim.amount is not None and total > claim.amount or _over_one(look, claim, total - turns_own):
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
        and not look.story.says("additional turn")
    ):
        raise Unclear("it is unclear which scoring is meant")
    return (
        [e for e in events if e.phase == "Main Phase"]
        if acts[0].verb is Verb.HOLD and len(acts) > 1 and look.story.showdown
        else events
    )


def scores(look: Look, claim: Claim) -> Found:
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
        and not look.story.points(claim.player or ME)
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
        and any(t.named and t.says(GIVES_POINTS) for t in look.story.things)
        and not any(e.item for e in events)
    ):
        raise Unclear("it is unclear which point that is")
    if claim.times:
        return gained >= claim.times and (not own or any(look.by(event, claim.agent) for event in events))
    if claim.amount and gained > claim.amount or _over_one(look, claim, gained):
        raise Unclear("it scores more than that")
    return events if claim.amount in (None, gained) else []


def conquers(look: Look, claim: Claim) -> Found:
    events = [e for e in look.events(Kind.CONQUER) if look.player(claim) in (0, e.player)]
    events = [e for e in events if not claim.place or e.subject.label == claim.place]
    events = [e for e in events if not claim.subject or look.serial(claim.subject) in (id // LIVES for id in e.present)]
    return events if claim in look.story.givens else _latest(look, events, claim)


def holds(look: Look, claim: Claim) -> Found:
    events = [e for e in look.events(Kind.HOLD) if look.player(claim) in (0, e.player)]
    if events and claim.subject and all(look.serial(claim.subject) != id // LIVES for e in events for id in e.present):
        raise Unclear("its player holds, but by way of another unit")
    return events


def controls(look: Look, claim: Claim) -> bool:
    fields = [
        next(b for b in look.game(state).battlefields if b.label == Place.HERE) for state in (look.lull, look.end)
    ]
    values = [field.controller == look.player(claim) for field in fields]
    if claim.word == "early":
        return values[0]
    if values[0] != values[1] and not look.story.over and look.story.still and claim.wanted:
        raise Unclear("it is so at some times and not at others")
    return values[1]


def has_focus(look: Look, claim: Claim) -> bool:
    if not look.lull.showdown or look.story.over:
        raise Misfit
    player = claim.player or (claim.agent.card.owner if claim.agent else "")
    if not player or Rule.TRIGGER_CHAIN_KEEPS_FOCUS in look.cited and len(look.story.acts) > 1:
        raise Unclear("it is unclear at what moment that is")
    # Both players have passed since, which has brought it round again.
    return look.lull.showdown.focus == look.player(Claim("", player=player))


def focus_passes(look: Look, claim: Claim) -> bool:
    passed, kept = (rule in look.cited for rule in (Rule.FOCUS_PASSES_AFTER_CHAIN, Rule.TRIGGER_CHAIN_KEEPS_FOCUS))
    if passed == kept:
        raise Unclear("it is unclear which chain that is") if passed else Misfit
    return passed


def makes(look: Look, claim: Claim) -> Found:
    made = [e for e in look.events(Kind.PLAY) if e.subject.face.token and claim.word in ("", e.subject.face.name)]
    makers = [t for t in look.story.things if t.says(f"{claim.word} token")]
    if len(makers) != 1 and not (makers and claim in look.story.givens):
        raise Unclear("it is unclear what would make the token") if makers else Misfit
    made = [event for event in made if look.player(claim) in (0, event.player)]
    if claim.amount is not None and len(made) > claim.amount:
        raise Unclear("it is more than that")
    return made if claim.amount in (None, len(made)) else []


def played(look: Look, claim: Claim) -> Found:
    events = look.events(Kind.PLAY, claim.subject)
    token = claim.subject and claim.subject.face and claim.subject.face.token
    too_big = (
        claim.subject
        and claim.subject.place is Place.DECK
        and claim.subject.might
        and claim.subject.sized
        and look.story.says("Might at most")
    )
    if (
        not events
        and claim in look.story.claims
        and not token
        and not look.thwarted
        and not look.story.still
        and not too_big
    ):
        raise Unclear("it is unclear why that isn't played")
    if not events and Rule.TRIGGER_WITHOUT_TARGETS in look.cited:
        raise Unclear("it is unclear why that isn't played")
    return [
        e
        for e in events
        if not claim.place or fates.is_at(facts.where(look.game(), e.subject).split("'s ")[-1], claim.place)
    ]


def won(look: Look, claim: Claim) -> Found:
    events = look.events(Kind.WIN_COMBAT, claim.subject)
    return [event for event in events if look.player(claim) in (0, event.player)]


def wins(look: Look, claim: Claim) -> bool:
    story, point = look.story, Claim("scores", player=claim.player or ME)
    if not look.end.winner and not story.says(r"\bwin the game"):
        told = any({"points", "deck_size"} & set(side) for side in story.sides.values())
        # Whether a point wins turns on that player's own score, whatever else is told.
        if not told or "points" not in story.sides[point.player] and look.own(Kind.GAIN_POINTS, point):
            raise Unclear("it doesn't give the score")
    return look.end.winner == look.player(point)
