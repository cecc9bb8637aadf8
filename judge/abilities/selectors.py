"""Selectors: descriptions of objects, players and places that compose with &, | and ~."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import IntEnum

from judge.abilities.amounts import Number, Tally
from judge.engine.abilities import Condition, Ignored
from judge.engine.context import Context
from judge.engine.objects import Obj, Player, Zone
from judge.engine.targeting import targets
from judge.engine.text import Node, indefinite, joined
from judge.rulebook.keys import Rule

Test = Callable[[Context, Obj], bool]
Pool = Callable[[Context], list[Obj]]


class Reach(IntEnum):
    """How firmly a selector says where to look; in `A & B` the firmer one decides."""

    NONE = 0
    USUAL = 1
    STATED = 2


class Word(IntEnum):
    ADJECTIVE = 0
    NOUN = 1
    QUALIFIER = 2


def _board(ctx: Context) -> list[Obj]:
    return ctx.game.zone(Zone.BOARD)


class Selector(Node):
    """Used whole it means everything that fits; `target` and `pick` turn it into a choice."""

    away = False
    """What fits can never be at the battlefield where a card was hidden."""

    def __init__(
        self, test: Test, bits: Iterable[tuple[Word, Node]], pool: Pool = _board, reach: Reach = Reach.NONE
    ) -> None:
        self.bits = tuple(bits)
        super().__init__("", *(node for _, node in self.bits))
        self.test, self.pool, self.reach = test, pool, reach

    def select(self, ctx: Context) -> list[Obj]:
        return [obj for obj in self.pool(ctx) if self.test(ctx, obj)]

    def fits(self, ctx: Context, obj: Obj) -> bool:
        try:
            return self.test(ctx, obj)
        except Ignored:
            return False

    def affected(self, ctx: Context) -> list[Obj]:
        """The objects for an instruction to act on, as they are now."""
        selected = self.select(ctx)
        found = [now for obj in selected if (now := ctx.follow(obj))]
        if selected and not found:
            raise Ignored(
                ctx.game.whereabouts(selected[0]), Rule.IGNORED_OR_NEGATED, Rule.NEW_OBJECT, about=[selected[0].id]
            )
        return found

    def known(self, ctx: Context) -> list[Obj]:
        """The objects for reading details from, as last known where that is allowed."""
        return [ctx.known(obj) for obj in self.select(ctx)]

    def one(self, ctx: Context) -> Obj:
        if found := self.known(ctx):
            return found[0]
        raise Ignored(f"There is no such thing as {ctx.wording(self)}", Rule.NULL_INFORMATION)

    # Words

    def phrase(self, seen: set[Node] | None = None) -> str:
        seen = set() if seen is None else seen
        bits = (
            self.bits if any(role is Word.NOUN for role, _ in self.bits) else (*self.bits, (Word.NOUN, Node("object")))
        )
        return " ".join(node.words(seen) for _, node in sorted(bits, key=lambda bit: bit[0]))

    def words(self, seen: set[Node] | None = None) -> str:
        return f"each {self.phrase(seen)}"

    @property
    def bare(self) -> Node:
        return _Worded(self, self.phrase)

    @property
    def some(self) -> Node:
        """Worded as "an enemy unit" rather than "each enemy unit"."""
        return _Worded(self, lambda seen: indefinite(self.phrase(seen)))

    # Composition

    def __and__(self, other: Selector) -> Selector:
        firmer = other if other.reach > self.reach else self
        both = Selector(
            lambda c, o: self.test(c, o) and other.test(c, o), self.bits + other.bits, firmer.pool, firmer.reach
        )
        both.away = self.away or other.away
        return both

    def __or__(self, other: Selector) -> Selector:
        def pool(ctx: Context) -> list[Obj]:
            return list({obj.id: obj for obj in self.pool(ctx) + other.pool(ctx)}.values())

        simple = len(self.bits) == len(other.bits) == 1 and self.bits[0][0] is other.bits[0][0]
        bit = (self.bits[0][0], Node("{} or {}", self.bits[0][1], other.bits[0][1]))
        if not simple:
            bit = (Word.NOUN, Node("({} or {})", self.bare, other.bare))
        test: Test = lambda c, o: self.fits(c, o) or other.fits(c, o)  # noqa: E731
        either = Selector(test, [bit], self.pool if self.pool is other.pool else pool, max(self.reach, other.reach))
        either.away = self.away and other.away
        return either

    def __invert__(self) -> Selector:
        words = joined(" ", (node for _, node in self.bits))
        if len(self.bits) == 1 and self.bits[0][0] is not Word.QUALIFIER:
            bit = Word.ADJECTIVE, Node("non-{}", words)
        else:
            bit = Word.QUALIFIER, Node("and not one {}" if words.words().startswith("that ") else "not {}", words)
        return Selector(lambda c, o: not self.test(c, o), [bit])

    def such_that(self, condition: Callable[[Selector], Condition]) -> Selector:
        each = Variable("it")
        holds = condition(each)

        def test(ctx: Context, obj: Obj) -> bool:
            each.bind(ctx, obj)
            try:
                return holds.test(ctx)
            finally:
                each.unbind(ctx)

        return self & qualifier(test, "such that {}", holds)

    # Conditions and numbers

    def is_(self, description: Selector) -> Condition:
        def test(ctx: Context) -> bool:
            found = self.known(ctx)
            return bool(found) and all(description.test(ctx, obj) for obj in found)

        words = description.some if any(r is Word.NOUN for r, _ in description.bits) else joined(" ", description.parts)
        you = isinstance(self, Reference) and self.name.template == "you"
        named = description.name if you and isinstance(description, Reference) else words
        return Condition(test, "{} are {}" if you else "{} is {}", self, named)

    @property
    def exists(self) -> Condition:
        return Condition(lambda c: bool(self.select(c)), "there is {}", self.some)

    @property
    def count(self) -> Number:
        return Tally(lambda c: len(self.select(c)), "the count of {}", self)

    def _number(self, read: Callable[[Context, Obj], int], what: str) -> Number:
        return Number(lambda c: read(c, self.one(c)), f"{{}} {what}", _Possessive(self))

    @property
    def might(self) -> Number:
        return self._number(might_of, "Might")

    @property
    def energy(self) -> Number:
        return self._number(energy_cost, "Energy cost")

    @property
    def power(self) -> Number:
        return self._number(power_cost, "Power cost")

    @property
    def damage(self) -> Number:
        return self._number(lambda _, o: o.damage, "marked damage")

    @property
    def buffs(self) -> Number:
        return self._number(lambda _, o: o.buffs, "buffs")

    @property
    def empowerments(self) -> Number:
        return self._number(lambda _, o: o.empowered, "Empowered statuses")

    @property
    def points(self) -> Number:
        return self._number(lambda c, o: _standing(c, o, "points"), "points")

    @property
    def xp(self) -> Number:
        return self._number(lambda c, o: _standing(c, o, "xp"), "XP")

    @property
    def turns(self) -> Number:
        return self._number(_turns, "turn count")

    def value(self, keyword: str) -> Number:
        return self._number(lambda c, o: c.game.traits(o).keywords.get(keyword, 0), f"{keyword} value")

    def _over(self, combine: Callable[[list[int]], int], read: Callable[[Context, Obj], int], what: str) -> Number:
        return Number(lambda c: combine([read(c, o) for o in self.known(c)] or [0]), f"the {what} of {{}}", self)

    @property
    def total_might(self) -> Number:
        return self._over(sum, lambda c, o: max(0, c.game.traits(o).might), "total Might")

    @property
    def highest_might(self) -> Number:
        return self._over(max, lambda c, o: max(0, c.game.traits(o).might), "highest Might")

    @property
    def lowest_energy(self) -> Number:
        return self._over(min, energy_cost, "lowest Energy cost")

    @property
    def total_might_bonus(self) -> Number:
        return self._over(sum, lambda c, o: c.game.traits(o).face.might_bonus or 0, "total printed Might bonus")

    # Related things

    def _related(self, find: Callable[[Context, Obj], Iterable[Obj]], template: str) -> Reference:
        def get(ctx: Context) -> list[Obj]:
            return list({each.id: each for obj in self.known(ctx) for each in find(ctx, obj)}.values())

        return Reference(get, template, _Possessive(self))

    @property
    def controller(self) -> Reference:
        return self._related(lambda c, o: [c.game.obj(o.controller)] if o.controller else [], "{} controller")

    @property
    def owner(self) -> Reference:
        return self._related(lambda c, o: [c.game.obj(o.owner)], "{} owner")

    @property
    def location(self) -> Reference:
        return self._related(lambda c, o: [c.game.obj(o.place)] if o.place else [], "{} location")

    @property
    def battlefield(self) -> Reference:
        return self._related(_battlefield, "{} battlefield")

    @property
    def base(self) -> Reference:
        return self._related(lambda c, o: [c.game.obj(c.game.player(o.controller).base)], "{} base")

    @property
    def equipment(self) -> Reference:
        return self._related(lambda c, o: c.game.attachments(o), "{} Equipment")

    @property
    def wearer(self) -> Reference:
        return self._related(lambda c, o: [c.game.obj(o.attached_to)] if o.attached_to else [], "{} wearer")

    @property
    def targets(self) -> Reference:
        return self._related(lambda c, o: [c.game.obj(t) for t in targets(o) if c.game.is_live(t)], "{} targets")

    @property
    def source(self) -> Reference:
        """For an ability, the object that it comes from; for a card, itself."""
        return self._related(_source, "{} source")

    @property
    def now(self) -> Reference:
        return Reference(self.affected, "{}", self)

    def _zone(self, zone: Zone) -> Selector:
        def pool(ctx: Context) -> list[Obj]:
            players = self.select(ctx)
            for player in players:
                ctx.game.rely_on(player.id, zone)
            return [card for player in players for card in ctx.game.zone(zone, player.id)]

        def test(ctx: Context, obj: Obj) -> bool:
            return obj.zone is zone and self.test(ctx, ctx.game.obj(obj.owner))

        cards = Selector(test, [(Word.QUALIFIER, Node(f"in {{}} {zone}", _Possessive(self.some)))], pool, Reach.STATED)
        cards.away = True
        return cards

    @property
    def hand(self) -> Selector:
        return self._zone(Zone.HAND)

    @property
    def trash(self) -> Selector:
        return self._zone(Zone.TRASH)

    @property
    def champion_zone(self) -> Selector:
        return self._zone(Zone.CHAMPION)

    @property
    def rune_deck(self) -> Selector:
        return self._zone(Zone.RUNE_DECK)


class _Possessive(Node):
    def __init__(self, whose: Node) -> None:
        super().__init__("{}", whose)

    def words(self, seen: set[Node] | None = None) -> str:
        whose = super().words(seen)
        return {"this": "this one's", "you": "your", "it": "its", "them": "their"}.get(whose, f"{whose}'s")


class _Worded(Node):
    def __init__(self, selector: Selector, wording: Callable[[set[Node] | None], str]) -> None:
        super().__init__("", selector)
        self.wording = wording

    def words(self, seen: set[Node] | None = None) -> str:
        return self.wording(seen)


class Reference(Selector):
    """Particular things, such as "me" or "its controller", rather than a description."""

    def __init__(self, get: Pool, template: str, *parts: Node | str | int) -> None:
        self.name = Node(template, *parts)
        bit = (Word.QUALIFIER, Node("among {}", self.name))
        super().__init__(lambda c, o: any(each.id == o.id for each in get(c)), [bit], get, Reach.STATED)

    def select(self, ctx: Context) -> list[Obj]:
        return self.pool(ctx)

    def phrase(self, seen: set[Node] | None = None) -> str:
        return self.name.words(seen)

    def words(self, seen: set[Node] | None = None) -> str:
        return self.name.words(seen)

    @property
    def some(self) -> Node:
        return self


class Variable(Reference):
    """Stands for each thing in turn."""

    def __init__(self, name: str) -> None:
        super().__init__(lambda c: [c.bound[self]] if self in c.bound else [], name)

    def bind(self, ctx: Context, obj: Obj) -> None:
        ctx.bound = {**ctx.bound, self: obj}

    def unbind(self, ctx: Context) -> None:
        ctx.bound = {each: obj for each, obj in ctx.bound.items() if each is not self}

    def known(self, ctx: Context) -> list[Obj]:
        return self.select(ctx)


def adjective(test: Test, word: str) -> Selector:
    return Selector(test, [(Word.ADJECTIVE, Node(word))])


def qualifier(test: Test, template: str, *parts: Node | str | int) -> Selector:
    return Selector(test, [(Word.QUALIFIER, Node(template, *parts))])


def noun(test: Test, word: str, pool: Pool = _board, away: bool = False) -> Selector:
    made = Selector(test, [(Word.NOUN, Node(word))], pool, Reach.USUAL)
    made.away = away
    return made


def might_of(ctx: Context, obj: Obj) -> int:
    return max(0, ctx.game.inspect(obj).might)


def power_cost(ctx: Context, obj: Obj) -> int:
    return ctx.game.inspect(obj).face.power


def energy_cost(ctx: Context, obj: Obj) -> int:
    if obj.ctx and obj.face.is_ability:
        cost = getattr(obj.ctx.ability, "cost", None)
        return cost.printed_energy if cost else 0
    return ctx.game.inspect(obj).face.energy


def _standing(ctx: Context, player: Obj, fact: str) -> int:
    ctx.game.rely_on(player.id, fact)
    return int(getattr(ctx.game.player(player.id), fact))


def _turns(ctx: Context, obj: Obj) -> int:
    player = ctx.game.player(obj.id)
    if player.turns >= Player.LATE:
        ctx.game.assume("it is late in the game")
    return player.turns


def _source(ctx: Context, obj: Obj) -> list[Obj]:
    return [ctx.game.obj(obj.ctx.source if obj.ctx and obj.face.is_ability else obj.id)]


def _battlefield(ctx: Context, obj: Obj) -> list[Obj]:
    if obj.place and (place := ctx.game.obj(obj.place)).zone is Zone.BATTLEFIELDS:
        return [place]
    raise Ignored(f"{ctx.game.name(obj)} is not at a battlefield", Rule.REFERENT_READ_ON_EXECUTION, about=[obj.id])
