"""Actions on the decks: draw, burn, Burn Out, look, reveal, predict and channel."""

from collections.abc import Callable

from judge.engine import triggers
from judge.engine.actions import points, zones
from judge.engine.context import Context
from judge.engine.decisions import Ask, Decision
from judge.engine.events import Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id, Obj, Zone
from judge.engine.permissions import unforbidden
from judge.engine.replacement import replace
from judge.engine.text import counted
from judge.rulebook.keys import Rule


def top(game: Game, player: Id, count: int, deck: Zone = Zone.DECK) -> list[Obj]:
    cards = game.zone(deck, player)[:count]
    if any(card.face.unknown for card in cards) and deck is Zone.DECK:
        game.rely_on(player, "deck")
    if any(card.shuffled for card in cards):
        game.assume(
            f"cards that {game.name(player)} recycled together came up in one random order; another is possible"
        )
    return cards


def draw_cards(ctx: Context, cards: list[Obj], player: Id, *rules: Rule) -> list[Id]:
    if not cards:
        return []
    game = ctx.game
    known = any(not card.face.unknown for card in cards)
    text = f"{game.name(player)} draws {len(cards)}" + (f": {game.names(cards)}" if known else "")
    line = game.say(text, *rules, Rule.DRAW_DEFINED, about=[player, *(card.id for card in cards)])
    game.player(player).drew += len(cards)
    drawn = [zones.relocate(game, card, Zone.HAND, ctx.origin) for card in cards]
    triggers.record(game, [ctx.propose(Kind.DRAW, card, player, len(cards)) for card in drawn], line)
    return [card.id for card in drawn]


def draw(ctx: Context, player: Id, count: int, *rules: Rule) -> list[Id]:
    return _take(ctx, player, count, lambda cards: draw_cards(ctx, cards, player, *rules))


def burn(ctx: Context, player: Id, count: int, kind: Kind = Kind.BURN) -> list[Id]:
    verb, rule = ("burns {}", Rule.BURN_DEFINED) if kind is Kind.BURN else ("puts {} in the trash", Rule.TRASH_ZONE)
    text = f"{ctx.game.name(player)} {verb}"
    return _take(ctx, player, count, lambda c: zones.send(ctx, c, kind, Zone.TRASH, text, rule, player=player))


def banish_top(ctx: Context, player: Id, count: int) -> list[Id]:
    return _take(ctx, player, count, lambda cards: zones.banish(ctx, cards, player))


def _take(ctx: Context, player: Id, count: int, action: Callable[[list[Obj]], list[Id]]) -> list[Id]:
    """Take cards off the top of a deck, burning out whenever it is empty."""
    game = ctx.game
    taken: list[Id] = []
    burn_outs = 0
    while count > 0 and not game.state.winner:
        if cards := top(game, player, count):
            taken += action(cards)
            count -= len(cards)
        else:
            _burn_out(game, player, again=burn_outs > 0)
            burn_outs += 1
    return taken


def _burn_out(game: Game, player: Id, again: bool) -> None:
    line = game.say(
        f"{game.name(player)}'s deck is empty: Burn Out",
        Rule.BURN_OUT_DEFINED,
        *([Rule.BURN_OUT_AGAIN] * again),
        about=[player],
    )
    ctx = Context(game, player)
    with game.following(line):
        zones.recycle(ctx, game.zone(Zone.TRASH, player), Rule.BURN_OUT_RECYCLES_TRASH)
        opponents = [other.id for other in game.turn_order() if game.opposed(player, other.id)]
        decision = Decision(player, Ask.PICK, Rule.BURN_OUT_GIVES_POINT, "who gains the point for Burn Out", opponents)
        decision.alike = lambda option: game.player(int(option)).team
        points.gain(ctx, int(game.decide(decision)[0]), 1, Rule.BURN_OUT_GIVES_POINT, unstoppable=again)
        if again:
            points.check_victory(game, Rule.REPEATED_BURN_OUT_WINS)


def look(ctx: Context, player: Id, cards: list[Obj]) -> list[Id]:
    game = ctx.game
    if not cards:
        game.say(f"{game.name(player)} has no card to look at, and does not burn out", Rule.LOOKING_NO_BURN_OUT)
        return []
    game.say(
        f"{game.name(player)} looks at {game.names(cards)}",
        Rule.SECRET_INFORMATION,
        Rule.CARD_BEATS_RULES,
        about=[card.id for card in cards],
    )
    replace(game, [ctx.propose(Kind.LOOK, card, player) for card in cards])
    return [card.id for card in cards if game.is_live(card.id)]


def start_revealing(ctx: Context, player: Id, deck: Zone) -> None:
    """The moment before cards are revealed from a deck; the event is about its top card."""
    replace(ctx.game, [ctx.propose(Kind.START_REVEALING, card, player) for card in top(ctx.game, player, 1, deck)])


def reveal(ctx: Context, cards: list[Obj], player: Id = NOBODY, quiet: bool = False) -> list[Id]:
    game = ctx.game
    if not cards:
        return []
    player = player or cards[0].owner
    if not quiet:
        game.say(
            f"{game.name(player)} reveals {game.names(cards)}", Rule.REVEAL_DEFINED, about=[card.id for card in cards]
        )
    for card in cards:
        if not card.face.unknown:
            game.player(card.owner).revealed |= {card.serial}
    replace(game, [ctx.propose(Kind.REVEAL, card, player) for card in cards])
    return [card.id for card in cards if game.is_live(card.id)]


def predict(ctx: Context, player: Id, count: int) -> list[Id]:
    game = ctx.game
    if count <= 0:
        return []
    cards = [game.obj(id) for id in look(ctx, player, top(game, player, count))]
    question = f"what to recycle with {ctx.name}"
    recycled = ctx.pick(Rule.PREDICT_DEFINED, question, cards, 0, len(cards), player)
    zones.recycle(ctx, recycled, Rule.PREDICT_DEFINED, player=player)
    kept = [card for card in cards if card not in recycled]
    if len({game.signature(card.id) for card in kept}) > 1:
        kept = ctx.order(Rule.PREDICT_SEVERAL, "the order of the cards put back", kept, player)
        for card in reversed(kept):
            game.state.remove(card)
            game.state.insert(card, on_top=True)
    if kept:
        game.say(
            f"{game.name(player)} leaves {game.names(kept)} on top",
            Rule.PREDICT_DEFINED,
            *[Rule.PREDICT_SEVERAL] * (len(cards) > 1),
            about=[card.id for card in kept],
        )
    return [card.id for card in recycled]


def channel(ctx: Context, player: Id, count: int, exhausted: bool, *rules: Rule, how: str = "") -> list[Id]:
    game = ctx.game
    if count <= 0:
        return []
    proposed = ctx.propose(Kind.CHANNEL, game.obj(player), player, count, how)
    proposed.exhausted = count if exhausted else 0
    runes = []
    for event in replace(game, unforbidden(game, [proposed], "channels nothing")):
        waiting = game.zone(Zone.RUNE_DECK, player)[: event.amount]
        if any(rune.shuffled for rune in waiting) and any(
            r.shuffled for r in game.zone(Zone.RUNE_DECK, player)[event.amount :]
        ):
            game.assume(f"runes that {game.name(player)} recycled together come back in the order listed")
        tired = max(0, len(waiting) - (event.amount - event.exhausted))
        text = f"{game.name(player)} channels {counted(len(waiting), 'rune')}"
        text += "" if not tired else " exhausted" if tired == len(waiting) else f", {tired} exhausted"
        if short := len(waiting) < event.amount:
            text += ": the Rune Deck has no more"
        if not game.player(player).runes_stated and ctx.source:
            game.assume(f"{game.name(player)}'s runes are unstated: the Rune Deck is taken to have enough")
        game.say(text, *rules, Rule.CHANNEL_DEFINED, *([Rule.CHANNEL_AS_MANY] * short), about=[player])
        for index, card in enumerate(waiting):
            rune = zones.relocate(game, card, Zone.RUNES, ctx.origin)
            rune.place, rune.exhausted = game.player(player).base, index >= len(waiting) - tired
            runes.append(rune.id)
        game.player(player).channeled += len(runes)
        event.amount = len(waiting)
        triggers.record(game, [event] * bool(waiting))
    return runes
