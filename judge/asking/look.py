"""One outcome of a run, in the terms of the story that was told."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from judge.asking.staging import called
from judge.asking.story import Claim, Story, Thing, Unclear, Verb
from judge.engine.events import Event, Kind
from judge.engine.objects import LIVES, Id, Obj, Type
from judge.rulebook.keys import Rule
from judge.scenario.result import Outcome, Result

BOOKKEEPING = {Kind.FINALIZE, Kind.PLAY, Kind.CHOOSE, Kind.PUT, Kind.PAY, Kind.MIGHT_CHANGE}


class Look:
    """One outcome, in the story's terms. `without` gives the outcomes of the story with a thing left out."""

    def __init__(
        self,
        story: Story,
        result: Result,
        outcome: Outcome,
        without: "Callable[[Thing], list[Look]]",
        opening: "Callable[[], Look]",
    ) -> None:
        self.opening = opening
        """The position before any step."""
        self.story, self.start, self.outcome, self.without = story, result.start, outcome, without

    def serial(self, thing: Thing | None) -> int:
        assert thing
        thing = thing.source or thing
        found = [
            o for o in self.start.objects.values() if (o.label == thing.label if thing.label else o.face is thing.face)
        ]
        if len(found) != 1:
            raise Unclear(f"{called(thing)} can't be told apart")
        return found[0].serial

    def obj(self, thing: Thing | None) -> Obj:
        serial = self.serial(thing)
        return self.outcome.game.latest(next(o.id for o in self.start.objects.values() if o.serial == serial))

    def player(self, claim: Claim) -> Id:
        name = claim.player or (claim.subject.owner if claim.subject else "")
        return next((seat.id for seat in self.outcome.game.seats if self.outcome.game.name(seat) == name), 0)

    def source(self, id: Id) -> int:
        """The serial of the card behind a spell or ability."""
        game = self.outcome.game
        obj = game.obj(id) if id and game.exists(id) else None
        return obj.ctx.giver // LIVES if obj and obj.ctx and Type.ABILITY in obj.face.types else id // LIVES

    def by(self, event: Event, agent: Thing | None) -> bool:
        return not agent or self.serial(agent) in (event.source // LIVES, self.source(event.item))

    def events(self, kind: Kind | None, subject: Thing | None = None, agent: Thing | None = None) -> list[Event]:
        if any(act.verb is Verb.END_TURN for act in self.story.acts):
            raise Unclear("it asks about an earlier turn")
        since = self.outcome.game.state.history[len(self.start.history) :]
        history = [event for event in since if kind in (None, event.kind)]
        return [e for e in history if (not subject or e.subject.serial == self.serial(subject)) and self.by(e, agent)]

    def own(self, kind: Kind, claim: Claim) -> list[Event]:
        """Events for the claim's player that come of the asker's cards, not of examples or the turn itself."""
        examples = [t for t in self.story.things if t.face and not t.named and t.type is Type.SPELL]
        events = [e for e in self.events(kind, agent=claim.agent) if e.phase not in ("Draw Phase", "Channel Phase")]
        return [e for e in events if self.player(claim) in (0, e.player) and not any(self.by(e, t) for t in examples)]

    def effects(self, thing: Thing | None) -> Counter[tuple[Kind, int]]:
        assert thing
        serial = self.serial(thing)
        events = [
            e for e in self.events(None) if e.kind not in BOOKKEEPING and e.item and self.source(e.item) == serial
        ]
        return Counter(
            (e.kind, e.amount)
            for e in events
            if not (thing.source and e.kind is Kind.ENTER and e.subject.serial == serial)
        )

    def countered(self, thing: Thing | None) -> bool:
        lines = [line for line in self.outcome.trace if Rule.COUNTERED_DOES_NOTHING in line.keys]
        return any(self.serial(thing) in (about, self.source(about * LIVES)) for line in lines for about in line.about)

    @cached_property
    def cited(self) -> set[str]:
        return {key for line in self.outcome.trace for key in line.keys}

    def twin(self, thing: Thing | None) -> "Look":
        assert thing
        twins = self.without(thing)
        if len(twins) != 1:
            raise Unclear("it turns on the players' choices")
        return twins[0]
