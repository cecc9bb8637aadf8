"""What a running ability knows: whose it is, what set it off, what it chose and what it has done so far."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import permutations
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from judge.engine.abilities import Ability, AdditionalCost, Cost, Ignored
from judge.engine.decisions import NO, YES, Answer, Ask, Decision, Option
from judge.engine.events import Event, Kind
from judge.engine.objects import NOBODY, Held, Id, Obj, Zone
from judge.engine.price import Price
from judge.engine.text import Node
from judge.rulebook.keys import Rule

if TYPE_CHECKING:
    from judge.engine.game import Game


class Terms(NamedTuple):
    """How an effect or a permission has a card played."""

    cost: Cost | None = None
    ignore_energy: bool = False
    ignore_power: bool = False
    ignore_all: bool = False
    discount: Price = Price()
    places: tuple[Id, ...] | None = None
    """It must enter at one of these."""
    also: tuple[Id, ...] = ()
    """It may enter at these too."""
    ready: bool | None = None
    grants: tuple[Ability, ...] = ()
    by: Context | None = None
    rule: Rule | None = None


class Play(NamedTuple):
    """How a card was played, for the instructions and play effects that ask."""

    from_zone: Zone | None = None
    terms: Terms = Terms()
    hidden_at: Id = NOBODY
    place: Id = NOBODY
    paid: tuple[AdditionalCost, ...] = ()
    spent: Price = Price()
    shown: tuple[Obj, ...] = ()
    kept: tuple[Ability, ...] = ()


class Naming(set[Node]):
    """Passed to `words` while an ability runs, so that its source and its choices go by their names."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx.chosen)
        self.ctx = ctx


class Context:
    """A context that the state holds is never altered: whoever goes on with it takes a copy."""

    held: Held | None = None
    event: Event | None = None
    it: Id = NOBODY
    item: Id = NOBODY
    origin: Id = NOBODY
    """The chain item that began all this; reflexive and delayed abilities inherit it."""
    lookback: frozenset[Id] = frozenset()
    play: Play = Play()
    confined_to: Id = NOBODY
    """The battlefield that a card from facedown must aim at."""
    resolving = False
    paying = False
    bound: Mapping[Node, Obj] = MappingProxyType({})
    execution = 0
    line = 0
    also_named: tuple[Id, ...] = ()
    allowance: int | None = None
    """What is left of a delayed ability's uses or Prevent Value."""

    def __init__(self, game: Game, controller: Id = NOBODY, source: Id = NOBODY) -> None:
        self.game = game
        self.controller = controller
        self.source = source
        self.chosen: dict[Node, tuple[int, ...]] = {}
        self.memory: dict[Node, tuple[int, ...]] = {}

    def copy(self) -> Context:
        twin = object.__new__(Context)
        twin.__dict__ = self.__dict__.copy()
        twin.chosen = self.chosen.copy()
        twin.memory = self.memory.copy()
        return twin

    def about(self, event: Event) -> Context:
        twin = self.copy()
        twin.event, twin.it = event, event.subject.id
        return twin

    @property
    def me(self) -> Obj:
        return self.game.obj(self.source)

    @property
    def ability(self) -> Ability:
        assert self.held
        return self.held.ability

    @property
    def giver(self) -> Id:
        """The object that "this" means: the Equipment that lends the ability, else its source."""
        return self.held.giver if self.held and self.held.giver else self.source

    @property
    def name(self) -> str:
        return self.game.title(self.giver) if self.source else "the rules"

    def wording(self, text: Node) -> str:
        return text.words(Naming(self))

    @property
    def instance(self) -> Hashable:
        """Tells this ability on this object from every other."""
        return (self.source, self.held)

    def key(self) -> Hashable:
        return (
            self.instance,
            self.controller,
            self.event and self.event.key(),
            frozenset(self.memory.items()),
            self.play.paid,
            self.allowance,
        )

    def propose(self, kind: Kind, subject: Obj, player: Id = NOBODY, amount: int = 0, how: str = "") -> Event:
        """An event that this spell, ability or procedure causes."""
        player = player or self.controller
        return Event(kind, subject, player, source=self.source, item=self.item, amount=amount, how=how)

    def can_look_back(self, obj: Obj) -> bool:
        return obj.id in self.lookback or bool(obj.moved_by and obj.moved_by == self.origin)

    def known(self, obj: Obj) -> Obj:
        """The object, if its details can still be read."""
        if self.game.is_live(obj.id) or self.can_look_back(obj):
            return obj
        raise Ignored(
            self.game.whereabouts(obj), Rule.NULL_INFORMATION, Rule.REFERENT_READ_ON_EXECUTION, about=[obj.id]
        )

    def follow(self, obj: Obj) -> Obj | None:
        """The object now, followed across the changes of zone that this ability caused or triggered on."""
        while not self.game.is_live(obj.id):
            obj = self.game.obj(obj.id)
            if not self.can_look_back(obj) or not self.game.exists(obj.id + 1):
                return None
            obj = self.game.obj(obj.id + 1)
        return None if obj.zone is Zone.GONE else self.game.obj(obj.id)

    def sources(self) -> tuple[Id, ...]:
        """Everything that a player might name as the source of this ability."""
        found = [self.source, self.giver, *self.also_named]
        if self.source:
            me = self.me
            found.append(me.attached_to)
            if self.held and me.effects:
                found += [each.ctx.source for each in me.effects if each.change.ability is self.ability]
        if self.play.terms.by and self.item == self.source:
            found += self.play.terms.by.sources()
        return tuple(dict.fromkeys(filter(None, found)))

    def ability_numbers(self) -> tuple[int, ...]:
        """Its position among its source's abilities: of its own kind, and failing that of all kinds."""
        if not self.held or not self.source:
            return ()
        every = self.game.traits(self.me).abilities
        if self.held not in every:
            return ()
        alike = [held for held in every if type(held.ability) is type(self.ability)]
        overall = every.index(self.held) + 1
        return (alike.index(self.held) + 1, *([overall] if overall > len(alike) else []))

    def decision(
        self,
        ask: Ask,
        rule: Rule,
        question: str,
        candidates: Sequence[Option],
        least: int = 1,
        most: int = 1,
        player: Id = NOBODY,
    ) -> Decision:
        player = player or self.controller
        made = Decision(player, ask, rule, question, candidates, least, most, sources=self.sources(), item=self.item)
        made.ability_numbers = self.ability_numbers()
        made.execution = self.execution
        return made

    def may(self, rule: Rule, question: str, player: Id = NOBODY, able: bool = True, implied: bool = False) -> bool:
        decision = self.decision(Ask.MAY, rule, f"whether to {question}", (YES, NO) if able else (NO,), player=player)
        if implied and able:
            decision.implied = (YES,)
        return self.game.decide(decision) == (YES,)

    def pick(
        self,
        rule: Rule,
        question: str,
        among: Sequence[Obj],
        least: int = 1,
        most: int = 1,
        player: Id = NOBODY,
        gives_up: Id = NOBODY,
    ) -> list[Obj]:
        """Objects picked without targeting; as many as can be, where there are too few."""
        decision = self.decision(Ask.PICK, rule, question, [o.id for o in among], min(least, len(among)), most, player)
        decision.gives_up = gives_up
        return self.game.decide_objects(decision)

    def order(self, rule: Rule, question: str, objects: list[Obj], player: Id) -> list[Obj]:
        ids = [obj.id for obj in objects]

        def orders(start: Answer) -> Iterator[Answer]:
            seen = set()
            for rest in permutations(id for id in ids if id not in start):
                if (kinds := tuple(map(self.game.signature, rest))) not in seen:
                    seen.add(kinds)
                    yield start + rest

        decision = self.decision(Ask.PICK, rule, question, ids, 1, len(ids), player)
        decision.completions = orders
        return self.game.decide_objects(decision)
