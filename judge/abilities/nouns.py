"""The words that card text uses for objects, players and places."""

from collections.abc import Callable

from judge.abilities.amounts import Amount, Number, Tally, number
from judge.abilities.selectors import (
    Pool,
    Reach,
    Reference,
    Selector,
    Test,
    Word,
    adjective,
    energy_cost,
    might_of,
    noun,
    power_cost,
    qualifier,
)
from judge.engine import locations, targeting
from judge.engine.abilities import Activated
from judge.engine.context import Context, Naming
from judge.engine.events import Event
from judge.engine.mights import MIGHTY as MIGHTY_FROM
from judge.engine.objects import IN_PLAY, Id, Obj, Role, Type, Zone
from judge.engine.text import Node, listing

FURY, CALM, MIND, BODY, CHAOS, ORDER = "Fury", "Calm", "Mind", "Body", "Chaos", "Order"


def _in(*zones: Zone) -> Pool:
    return lambda c: [obj for zone in zones for obj in c.game.zone(zone)]


def _typed(type: Type) -> Test:
    return lambda c, o: type in c.game.inspect_types(o)


def _runes(ctx: Context) -> list[Obj]:
    if ctx.controller and not ctx.game.player(ctx.controller).runes_stated:
        ctx.game.assume(
            f"an effect looked at {ctx.game.name(ctx.controller)}'s runes, which are unstated: "
            "it saw none but those channeled here"
        )
    return ctx.game.zone(Zone.RUNES)


def _stated(test: Test, words: str, pool: Pool) -> Selector:
    return Selector(test, [(Word.QUALIFIER, Node(words))], pool, Reach.STATED)


# Kinds of thing

UNIT = noun(_typed(Type.UNIT), "unit")
GEAR = noun(_typed(Type.GEAR), "gear")
EQUIPMENT = noun(lambda c, o: "Equipment" in c.game.inspect(o).tags, "Equipment")
SPELL = noun(_typed(Type.SPELL), "spell", _in(Zone.CHAIN), away=True)
ABILITY = noun(lambda _, o: o.face.is_ability, "ability", _in(Zone.CHAIN), away=True)
RUNE = noun(lambda _, o: Type.RUNE in o.face.types, "rune", _runes, away=True)
LEGEND = noun(lambda _, o: Type.LEGEND in o.face.types, "legend", _in(Zone.LEGEND), away=True)
BATTLEFIELD = noun(lambda _, o: o.zone is Zone.BATTLEFIELDS, "battlefield", _in(Zone.BATTLEFIELDS))
BASE = noun(lambda _, o: o.zone is Zone.BASES, "base", _in(Zone.BASES), away=True)
LOCATION = noun(lambda _, o: o.place == o.id, "location", _in(Zone.BASES, Zone.BATTLEFIELDS))
PLAYER = noun(lambda _, o: o.zone is Zone.PLAYERS, "player", lambda c: list(c.game.turn_order()), away=True)
OPPONENT = noun(
    lambda c, o: o.zone is Zone.PLAYERS and c.game.opposed(c.controller, o.id), "opponent", PLAYER.pool, True
)
FACEDOWN_CARD = noun(lambda _, o: o.zone is Zone.FACEDOWN, "facedown card", _in(Zone.FACEDOWN))
SOMETHING = noun(lambda _, o: o.zone in IN_PLAY, "object", _in(Zone.BOARD, Zone.LEGEND, Zone.RUNES, Zone.BATTLEFIELDS))
_NOT_CARDS = {Type.ABILITY, Type.RUNE, Type.LEGEND, Type.BATTLEFIELD, Type.PLAYER}
CARD = noun(lambda _, o: not o.face.token and _NOT_CARDS.isdisjoint(o.face.types), "card")
STARTING_WITH_THE_NEXT_PLAYER = _stated(
    lambda *_: True,
    "from the next player on",
    lambda c: list(c.game.turn_order(c.game.next_player(c.game.state.turn_player))),
)
ON_THE_CHAIN = _stated(lambda _, o: o.zone is Zone.CHAIN, "on the chain", _in(Zone.CHAIN))
ON_THE_BOARD = qualifier(lambda _, o: o.zone is Zone.BOARD, "on the board")
EVERYWHERE = _stated(
    lambda *_: True, "in any zone", _in(Zone.BOARD, Zone.CHAIN, Zone.HAND, Zone.TRASH, Zone.BANISHMENT)
)


# Particular things


def _you(ctx: Context) -> list[Obj]:
    return [ctx.game.obj(ctx.controller)] if ctx.controller else []


def _of_event(read: Callable[[Event], Id]) -> Pool:
    return lambda c: [c.game.obj(read(c.event))] if c.event and read(c.event) else []


class _Me(Node):
    def words(self, seen: set[Node] | None = None) -> str:
        return seen.ctx.game.title(seen.ctx.source) if isinstance(seen, Naming) else self.template


ME = Reference(lambda c: [c.me], "{}", _Me("this"))
THIS = Reference(lambda c: [c.game.obj(c.giver)], "this Equipment")
"""In effect text, the Equipment itself, where `ME` is its wearer."""
YOU = Reference(_you, "you")
IT = Reference(lambda c: [c.game.obj(c.it)] if c.it else [], "it")
"""What the event is about; in a passive ability, each object affected."""
THEY = Reference(_of_event(lambda e: e.player), "that player")
THERE = Reference(_of_event(lambda e: e.place), "that location")
ORIGIN = Reference(_of_event(lambda e: e.origin), "the location it left")
AMONG_THOSE = qualifier(
    lambda c, o: bool(c.event and any(e.subject.id == o.id for e in c.event.together)), "among those that just did so"
)
THE_DEFENDER = Reference(lambda c: _in_combat(c, "defender"), "the defender")
THE_ATTACKER = Reference(lambda c: _in_combat(c, "attacker"), "the attacker")
YOUR_BASE = Reference(YOU.base.select, "your base")


class _Shown(Reference):
    def known(self, ctx: Context) -> list[Obj]:
        return self.select(ctx)


SHOWN = _Shown(lambda c: list(c.play.shown), "what was shown off")
BANISHED_WITH_THIS = Reference(
    lambda c: [card for card in c.game.zone(Zone.BANISHMENT) if card.linked_to == c.giver], "what this has banished"
)


def _in_combat(ctx: Context, side: str) -> list[Obj]:
    player = getattr(ctx.game.state.showdown, side, None)
    return [ctx.game.obj(player)] if player else []


# Whose

YOURS = qualifier(lambda c, o: bool(c.controller) and o.controller == c.controller, "you control")
FRIENDLY = adjective(lambda c, o: c.game.allied(c.controller, o.controller), "friendly")
ENEMY = adjective(lambda c, o: c.game.opposed(c.controller, o.controller), "enemy")
OTHER = adjective(lambda c, o: o.id != c.source, "other")


def controlled_by(players: Selector) -> Selector:
    return qualifier(
        lambda c, o: bool(o.controller) and players.test(c, c.game.obj(o.controller)), "controlled by {}", players.some
    )


def owned_by(players: Selector) -> Selector:
    return qualifier(lambda c, o: bool(o.owner) and players.test(c, c.game.obj(o.owner)), "owned by {}", players.some)


def friendly_to(players: Selector) -> Selector:
    return qualifier(lambda c, o: c.game.allied(players.one(c).id, o.controller), "friendly to {}", players)


def other_than(things: Selector) -> Selector:
    return qualifier(lambda c, o: not things.fits(c, o), "other than {}", things.some)


# Where


class _Here(Selector):
    """By itself the source's location; with other words, "at that location"."""

    def select(self, ctx: Context) -> list[Obj]:
        return ME.location.select(ctx)

    def words(self, seen: set[Node] | None = None) -> str:
        return "here"

    @property
    def some(self) -> Node:
        return self


HERE = _Here(lambda c, o: o.place == c.known(c.me).place != 0, [(Word.QUALIFIER, Node("here"))])


def at(places: Selector) -> Selector:
    return qualifier(lambda c, o: bool(o.place) and places.test(c, c.game.obj(o.place)), "at {}", places.some)


def beside(things: Selector) -> Selector:
    return at(things.location)


def away_from(things: Selector) -> Selector:
    elsewhere = qualifier(lambda c, o: o.place != things.one(c).place, "at a different location from {}", things)
    elsewhere.away = True
    return elsewhere


AT_A_BATTLEFIELD = at(BATTLEFIELD)
AT_MY_BATTLEFIELD = HERE & AT_A_BATTLEFIELD
IN_A_BASE = at(BASE)
IN_A_BASE.away = True


def holding(things: Selector) -> Selector:
    """A location with such things at it."""
    return qualifier(lambda c, o: any(each.place == o.id for each in things.select(c)), "with {} there", things.some)


OCCUPIED = adjective(lambda c, o: bool(c.game.units(o.id)), "occupied")
OPEN = adjective(lambda c, o: not o.controller and not c.game.units(o.id), "open")
IN_A_SHOWDOWN = qualifier(lambda c, o: bool((s := c.game.state.showdown) and s.place == o.place), "in a showdown")

# States

READY = adjective(lambda _, o: not o.exhausted, "ready")
EXHAUSTED = adjective(lambda _, o: o.exhausted, "exhausted")
STUNNED = adjective(lambda _, o: o.stunned, "stunned")
DAMAGED = adjective(lambda _, o: o.damage > 0, "damaged")
BUFFED = adjective(lambda _, o: o.buffs > 0, "buffed")
EMPOWERED = adjective(lambda _, o: o.empowered > 0, "Empowered")
MIGHTY = adjective(lambda c, o: c.game.inspect(o).might >= MIGHTY_FROM, "Mighty")
ATTACKING = adjective(lambda _, o: o.role is Role.ATTACKER, "attacking")
DEFENDING = adjective(lambda _, o: o.role is Role.DEFENDER, "defending")
IN_COMBAT = qualifier(lambda _, o: o.role is not Role.NONE, "in combat")
ATTACHED = adjective(lambda _, o: bool(o.attached_to), "attached")
EQUIPPED = adjective(lambda c, o: bool(c.game.attachments(o)), "equipped")
TOKEN = adjective(lambda _, o: o.face.token, "token")
CHAMPION = adjective(lambda c, o: "Champion" in c.game.inspect(o).face.supertypes, "champion")
ACTIVATED = adjective(lambda _, o: bool(o.ctx and o.ctx.held and isinstance(o.ctx.ability, Activated)), "activated")
CHOSEN_CHAMPION = qualifier(
    lambda c, o: o.face.name == c.game.player(o.owner).chosen_champion, "that is a Chosen Champion"
)


def _alone(ctx: Context, obj: Obj) -> bool:
    return all(u.id == obj.id or not ctx.game.allied(u.controller, obj.controller) for u in ctx.game.units(obj.place))


ALONE = qualifier(_alone, "alone")
ONE_ON_ONE = qualifier(
    lambda c, o: len(units := c.game.units(o.place)) == 2 and all(_alone(c, u) for u in units), "one on one"
)


def played_from(zone: Zone) -> Selector:
    return qualifier(lambda _, o: bool(o.ctx and o.ctx.play.from_zone is zone), f"played from the {zone}")


def played_to(places: Selector) -> Selector:
    def test(ctx: Context, obj: Obj) -> bool:
        return bool(obj.ctx and obj.ctx.play.place and places.test(ctx, ctx.game.obj(obj.ctx.play.place)))

    return qualifier(test, "played to {}", places.some)


FROM_HAND = played_from(Zone.HAND)
FROM_FACEDOWN = qualifier(
    lambda _, o: o.zone is Zone.FACEDOWN or bool(o.ctx and o.ctx.play.hidden_at), "played from facedown"
)
AMBUSHING = qualifier(
    lambda c, o: bool(o.ctx and o.ctx.play.place and locations.ambushes(c.game, o, o.ctx.play.place)),
    "played by Ambush",
)

# Characteristics


def has(keyword: str) -> Selector:
    return qualifier(
        lambda c, o: keyword in c.game.inspect(o).keywords and o.zone is not Zone.FACEDOWN, f"with {keyword}"
    )


def tagged(*tags: str) -> Selector:
    return adjective(lambda c, o: any(tag in c.game.inspect(o).tags for tag in tags), listing(tags, "or"))


def named(name: str) -> Selector:
    return qualifier(lambda c, o: c.game.inspect(o).face.name == name, f"named {name}")


def of_domain(domain: str) -> Selector:
    def test(ctx: Context, obj: Obj) -> bool:
        if obj.face.unknown and Type.RUNE in obj.face.types:
            ctx.game.assume(
                "an effect looked at a rune whose domain is unstated, and found none (`rune_deck` states it)"
            )
        return domain in ctx.game.inspect(obj).face.domains

    return adjective(test, domain)


WITH_MY_NAME = qualifier(
    lambda c, o: c.game.inspect(o).face.name == c.game.traits(c.me).face.name, "with this one's name"
)
WITH_THE_NAMED_TAG = qualifier(lambda c, o: c.me.named in c.game.inspect(o).tags, "with the tag named for this")
WITH_THE_NAMED_NAME = qualifier(lambda c, o: c.me.named == c.game.inspect(o).face.name, "with the name given for this")


def _bounded(
    read: Callable[[Context, Obj], int], what: str, limit: Amount, test: Callable[[int, int], bool], how: str
) -> Selector:
    bound = number(limit)
    return qualifier(lambda c, o: test(read(c, o), bound.of(c)), f"with {what} {how} {{}}", bound)


def might_at_most(limit: Amount) -> Selector:
    return _bounded(might_of, "Might", limit, int.__le__, "at most")


def weaker_than(things: Selector) -> Selector:
    return _bounded(might_of, "Might", things.might, int.__lt__, "below")


def costing_at_most(energy: Amount, power: Amount | None = None) -> Selector:
    cheap = _bounded(energy_cost, "Energy cost", energy, int.__le__, "at most")
    return cheap if power is None else cheap & _bounded(power_cost, "Power cost", power, int.__le__, "at most")


def costing_at_least(energy: int) -> Selector:
    return _bounded(energy_cost, "Energy cost", energy, int.__ge__, "at least")


def power_at_least(power: int) -> Selector:
    return _bounded(power_cost, "Power cost", power, int.__ge__, "at least")


def choosing(things: Selector) -> Selector:
    """A spell or ability with such a target."""
    return qualifier(
        lambda c, o: any(c.game.is_live(id) and things.fits(c, c.game.obj(id)) for id in targeting.targets(o)),
        "that targets {}",
        things.some,
    )


def coming_from(things: Selector) -> Selector:
    """An ability of such an object; one from effect text counts for the Equipment and for its wearer."""

    def test(ctx: Context, obj: Obj) -> bool:
        return obj.ctx is not None and any(things.fits(ctx, ctx.game.obj(id)) for id in (obj.ctx.source, obj.ctx.giver))

    return qualifier(test, "of {}", things.some)


def tags_among(things: Selector, *tags: str) -> Number:
    def count(ctx: Context) -> int:
        return len({tag for obj in things.select(ctx) for tag in ctx.game.traits(obj).tags} & set(tags))

    return Tally(count, f"how many of the tags {listing(tags)} are on {{}}", things.some)


YOUR_UNITS = UNIT & YOURS
FRIENDLY_UNIT = FRIENDLY & UNIT
ENEMY_UNIT = ENEMY & UNIT
YOUR_RUNES = RUNE & YOURS
YOUR_HAND = CARD & YOU.hand
YOUR_TRASH = YOU.trash
YOUR_MECHS = tagged("Mech") & YOURS
ANIMALS = ("Bird", "Cat", "Dog", "Poro")
