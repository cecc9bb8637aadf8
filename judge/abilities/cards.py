"""Instructions that move cards between zones, show them or play them."""

from typing import Literal

from judge.abilities.amounts import Amount, number
from judge.abilities.choices import pick
from judge.abilities.nouns import CARD, YOU
from judge.abilities.selectors import Selector
from judge.abilities.steps import Step, each_player, either, for_each, optional, sequence, verb
from judge.engine import pending
from judge.engine.abilities import Ability, Cost, Effect
from judge.engine.actions import deck, zones
from judge.engine.context import Context, Terms
from judge.engine.events import Kind
from judge.engine.objects import Face, Id, Obj, Zone
from judge.engine.price import Price
from judge.engine.text import Node, joined
from judge.rulebook.keys import Rule


def banish(what: Selector, by: Selector = YOU) -> Step:
    return verb(lambda c, found: zones.banish(c, found, by.one(c).id), what, "banish {}")


def recycle(what: Selector, by: Selector = YOU) -> Step:
    template = "recycle {}" if by is YOU else "have {1} recycle {0}"
    return verb(
        lambda c, found: zones.recycle(c, found, player=by.one(c).id),
        what,
        template,
        by,
        unable=Rule.RECYCLE_COST_IN_FULL,
    )


def return_to_hand(what: Selector) -> Step:
    return verb(zones.return_to_hand, what, "return {} to its owner's hand")


def _put(what: Selector, zone: Zone, where: str, on_top: bool = False) -> Step:
    def act(ctx: Context, found: list[Obj]) -> list[Id]:
        return zones.send(ctx, found, Kind.PUT, zone, f"{ctx.name} puts {{}} {where}", Rule.NEW_OBJECT, on_top=on_top)

    return verb(act, what, f"put {{}} {where}")


def put_in_hand(what: Selector) -> Step:
    return _put(what, Zone.HAND, "in hand")


def put_in_trash(what: Selector) -> Step:
    return _put(what, Zone.TRASH, "in the trash")


def put_in_champion_zone(what: Selector) -> Step:
    return _put(what, Zone.CHAMPION, "in the Champion Zone")


def put_on_top_or_bottom(what: Selector, by: Selector = YOU) -> Step:
    top, bottom = _put(what, Zone.DECK, "on top of the deck", True), _put(what, Zone.DECK, "under the deck")
    return either(top, bottom, labels=("top", "bottom"), by=by)


def discard(what: Selector | int, by: Selector = YOU) -> Step:
    if isinstance(what, Selector):
        return verb(zones.discard, what, "discard {}")
    if by is not YOU:
        return for_each(by, lambda player: discard(pick(CARD & player.hand, what, by=player)))
    return verb(zones.discard, pick(CARD & YOU.hand, what), "discard {1}", what, unable=Rule.DISCARD_COST_IN_FULL)


def draw(what: Amount | Selector, by: Selector = YOU) -> Step:
    if isinstance(what, Selector):
        return verb(lambda c, found: deck.draw_cards(c, found, c.controller), what, "draw {}")
    count = number(what)
    return each_player(lambda c, player: deck.draw(c, player, count.of(c)), by, "draw {}", count)


def burn(count: int, by: Selector = YOU) -> Step:
    return each_player(lambda c, player: deck.burn(c, player, count), by, "Burn {}", count)


def trash_top(count: int) -> Step:
    return each_player(
        lambda c, player: deck.burn(c, player, count, Kind.PUT), YOU, "trash the top {} of your deck", count
    )


def banish_top() -> Step:
    return each_player(lambda c, player: deck.banish_top(c, player, 1), YOU, "banish your deck's top card")


def predict(count: Amount = 1) -> Step:
    much = number(count)
    return optional(each_player(lambda c, player: deck.predict(c, player, much.of(c)), YOU, "Predict {}", much))


def look(count: int, by: Selector = YOU) -> Step:
    return each_player(lambda c, p: deck.look(c, p, deck.top(c.game, p, count)), by, "look at the deck's top {}", count)


def look_at(what: Selector) -> Step:
    return verb(lambda c, found: deck.look(c, c.controller, found), what, "look at {}")


def reveal_top(count: int = 1, by: Selector = YOU, runes: bool = False) -> Step:
    def act(ctx: Context, player: Id) -> list[Id]:
        deck.start_revealing(ctx, player, Zone.RUNE_DECK if runes else Zone.DECK)
        return deck.reveal(ctx, deck.top(ctx.game, player, count, Zone.RUNE_DECK if runes else Zone.DECK))

    return each_player(act, by, "reveal the {}deck's top {}", "rune " * runes, count)


def reveal_until(wanted: Selector) -> Step:
    def act(ctx: Context, player: Id) -> list[Id]:
        deck.start_revealing(ctx, player, Zone.DECK)
        cards = ctx.game.zone(Zone.DECK, player)
        depth = next((n for n, card in enumerate(cards, 1) if wanted.fits(ctx, card)), len(cards))
        return deck.reveal(ctx, deck.top(ctx.game, player, depth))

    return each_player(act, YOU, "reveal from the top of your deck until {} shows", wanted.some)


def reveal(what: Selector) -> Step:
    return verb(deck.reveal, what, "reveal {}")


def search_top(count: int, wanted: Selector) -> Effect:
    """Look at the top cards, maybe reveal and draw one that fits, and recycle the rest."""
    seen = look(count)
    found = pick(wanted & seen.rest, up_to=1)
    return sequence(seen, reveal(found), draw(found), recycle(seen.rest))


def see_facedown_cards(players: Selector) -> Step:
    def act(ctx: Context, found: list[Obj]) -> None:
        cards = [card for card in ctx.game.zone(Zone.FACEDOWN) if card.controller == found[0].id]
        text = f"{ctx.game.name(ctx.controller)} may look at {ctx.game.name(found[0])}'s facedown cards this turn"
        ctx.game.say(f"{text}: {ctx.game.names(cards)}", Rule.PRIVATE_INFORMATION, about=[card.id for card in cards])

    return verb(act, players, "you may look at the facedown cards of {} this turn")


def _places(ctx: Context, places: Selector | None) -> tuple[Id, ...] | None:
    return None if places is None else tuple(place.id for place in places.select(ctx))


def play(
    what: Selector,
    *,
    by: Selector = YOU,
    ignoring: Literal["", "cost", "energy", "all"] = "",
    for_: Cost | None = None,
    less: Cost | None = None,
    to: Selector | None = None,
    also_to: Selector | None = None,
    then: Ability | None = None,
) -> Step:
    """`to` is where it must enter, `also_to` where it may; `then` is an ability that it has on the chain."""

    def act(ctx: Context, cards: list[Obj]) -> list[Id]:
        terms = Terms(
            cost=for_,
            ignore_energy=ignoring in ("cost", "energy"),
            ignore_power=ignoring == "cost",
            ignore_all=ignoring == "all",
            discount=less.price(ctx) if less else Price(),
            places=_places(ctx, to),
            also=tuple(p.id for p in also_to.pool(ctx) + ctx.game.battlefields if also_to.fits(ctx, p))
            if also_to
            else (),
            grants=(then,) if then else (),
        )
        player = by.one(ctx).id
        return [
            item.id
            for card in in_chosen_order(ctx, cards, player)
            if (item := pending.play_by_effect(ctx, card, player, terms))
        ]

    ignored = {"cost": "its base cost", "energy": "its Energy cost", "all": "every cost"}.get(ignoring)
    clauses = [
        *([Node(f", ignoring {ignored}")] if ignored else []),
        *([Node(", for {}", for_)] if for_ else []),
        *([Node(", for {} less", less)] if less else []),
        *([Node(", to {}", to.some)] if to else []),
        *([Node(", which may enter {}", also_to.some)] if also_to else []),
        *([Node(" ({})", then)] if then else []),
    ]
    return verb(act, what, "play {0}{1}" if by is YOU else "have {2} play {0}{1}", joined("", clauses), by)


def play_back(what: Selector, by: Selector) -> Step:
    """Replay units that this effect took off the board, each to where it was or to base, in their player's order."""

    def perform(ctx: Context) -> None:
        player = ctx.game.player(by.one(ctx).id)
        places = {
            card.id: was.place for was in what.known(ctx) if (card := ctx.follow(was)) and card.zone is not Zone.GONE
        }
        for card in in_chosen_order(ctx, [ctx.game.obj(id) for id in places], player.id):
            terms = Terms(ignore_energy=True, ignore_power=True, places=(places[card.id], player.base))
            pending.play_by_effect(ctx, card, player.id, terms)

    return Step(perform, "have {1} play {0} to where it was or to base, ignoring its base cost", what, by)


def in_chosen_order(ctx: Context, cards: list[Obj], player: Id) -> list[Obj]:
    """Cards played together go on the chain one by one. The order tells only if one of them has text."""
    if len(cards) < 2 or not any(card.face.abilities for card in cards):
        return cards
    cards = ctx.order(Rule.SIMULTANEOUS_IN_TURN_ORDER, f"the order in which to play them for {ctx.name}", cards, player)
    text = f"{ctx.game.name(player)} plays them in this order: {ctx.game.names(cards, 'then')}"
    ctx.game.say(text, Rule.SIMULTANEOUS_IN_TURN_ORDER, about=[card.id for card in cards])
    return cards


def play_token(
    token: Face, count: Amount = 1, *, to: Selector | None = None, ready: bool | None = None, by: Selector = YOU
) -> Step:
    many = number(count)

    def act(ctx: Context, player: Id) -> list[Id]:
        amount = many.of(ctx)
        terms = Terms(places=_places(ctx, to) if amount else None, ready=ready)
        return pending.play_tokens(ctx, token, amount, player, terms)

    state = "" if ready is None else " ready" if ready else " exhausted"
    where = Node(" to {}", to.some) if to else Node("")
    return each_player(act, by, "play {} {} token{}{}", many, token.name, state, where)
