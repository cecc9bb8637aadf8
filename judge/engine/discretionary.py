"""What a player with priority may do. A refused action raises `Refusal` and leaves the game as it was."""

from collections.abc import Iterator
from contextlib import contextmanager

from judge.engine import chain, cleanup, lasting, payment, pending, playing, showdown, triggers, turn
from judge.engine.abilities import Activated, Cost, Permission
from judge.engine.actions import movement, statuses, zones
from judge.engine.context import Context, Terms
from judge.engine.decisions import Ask, Refusal
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import IN_PLAY, NOBODY, Held, Id, Obj, Type, Zone
from judge.engine.permissions import allowed, closed_to, forbidden
from judge.engine.price import Price
from judge.engine.state import Phase
from judge.rulebook.keys import Rule

HIDING = Cost(lambda _: Price(0, ((),)), (), "1 Power")


@contextmanager
def _all_or_nothing(game: Game, player: Id) -> Iterator[None]:
    _need_priority(game, player)
    before = game.state.copy()
    try:
        yield
    except Refusal:
        game.restore(before)
        raise


def _need_priority(game: Game, player: Id) -> None:
    state = game.state
    who, holder = game.name(player), game.name(state.priority)
    if game.player(player).removed:
        raise Refusal(f"{who} is no longer in the game", Rule.REMOVED_PLAYER_POWERLESS)
    if state.priority == player:
        return
    if game.state.chain:
        raise Refusal(
            f"{holder} has priority, not {who}",
            Rule.PRIORITY_ALLOWS_ACTIONS,
            Rule.PLAY_OR_PASS,
            hint=f"{holder} has to pass first.",
        )
    if state.showdown:
        raise Refusal(
            f"{holder} has focus, not {who}",
            Rule.FOCUS_DEFINED,
            Rule.FOCUS_PLAY_OR_PASS,
            hint=f"{holder} has to pass first.",
        )
    if not game.allied(player, state.turn_player):
        hint = f"{who} could play a Reaction onto a chain, or an Action or Reaction in a showdown."
        text = f"it is {holder}'s turn, with no chain or showdown, so {who} has no priority"
        raise Refusal(text, Rule.ONLY_TURN_PLAYER_ACTS, Rule.DEFAULT_TIMING, Rule.PRIORITY_IN_MAIN_PHASE, hint=hint)


def _invite(game: Game, player: Id) -> None:
    if player != game.state.priority:
        game.say(
            f"{game.name(game.state.priority)} invites {game.name(player)} to act",
            Rule.TEAMMATE_INVITED,
            Rule.PLAY_ON_TEAMMATE_TURN,
        )


def _finalize(game: Game, item: Obj, adds: bool = False) -> None:
    state = game.state
    if game.state.chain[0] is item:
        state.opened_by_play = not adds
    if state.showdown:
        state.showdown = state.showdown._replace(passes=0)
    playing.finalize(game, item, discretionary=True)
    if adds and not any(each.pending for each in game.state.chain):
        game.state.passes = 0
    else:
        chain.item_done(game)


def play(game: Game, player: Id, card: Obj) -> None:
    with _all_or_nothing(game, player):
        _invite(game, player)
        if player != game.state.priority and Type.SPELL not in card.face.types:
            game.take_reading("an invited teammate may play units and gear as well as spells", Rule.TEAMMATE_INVITED)
        if refusal := pending.prohibition(game, card, player):
            raise refusal
        _finalize(game, pending.put_on_chain(game, card, player, _terms(game, player, card)))


def _terms(game: Game, player: Id, card: Obj) -> Terms:
    """The permission that a card is played under: the usual one, or a card's or keyword's."""
    name = game.name(card)
    if card.face.unknown or Type.RUNE in card.face.types or card.zone in IN_PLAY or card.zone is Zone.CHAIN:
        raise Refusal(f"{name} is not a card that can be played from where it is", Rule.PLAY_FROM_HAND)
    if card.zone is Zone.FACEDOWN and card.controller == player:
        if card.hidden_on == game.state.turn:
            hint = "It can be played from facedown from the next turn on."
            raise Refusal(f"{name} was hidden this turn", Rule.HIDDEN_DEFINED, Rule.HIDDEN_GAINS_REACTION, hint=hint)
        return Terms(ignore_energy=True, ignore_power=True)
    usual = card.zone in (Zone.HAND, Zone.CHAMPION) and card.owner == player
    ways: dict[str, tuple[Permission, Context]] = {}
    for permit, ctx in game.watching(Permission, Event(Kind.PLAY, card, player, from_zone=card.zone)):
        if card.zone in permit.zones:
            word = permit.keyword or f"{ctx.name}'s cost"
            ways[word if word not in ways else f"{word} {len(ways) + 1}"] = (permit, ctx)
    if not usual and not ways:
        where = f"{game.name(card.owner)}'s {card.zone}"
        raise Refusal(
            f"{name} is in {where}, and nothing lets {game.name(player)} play it from there", Rule.PLAY_FROM_HAND
        )
    if not ways:
        return Terms()
    # A permission that changes nothing but the zone needs no mention.
    plain = usual or any(not (p.cost or p.ignore_energy) for p, _ in ways.values())
    offered = [word for word, (p, _) in ways.items() if p.cost or p.ignore_energy]
    asking = Context(game, player, card.id)
    decision = asking.decision(Ask.TERMS, Rule.PLAY_FOR_COST, f"how to play {name}", offered, 0 if plain else 1, 1)
    decision.named = {word: (ctx.sources(), ()) for word, (_, ctx) in ways.items()}
    decision.implied = next(((word,) for word in offered if _goes_without_saying(asking, ways[word][0], plain)), None)
    for chosen in game.decide(decision):
        permit, ctx = ways[str(chosen)]
        lasting.spend(ctx)
        # A keyword given to the card is still what it is played by, once it is on the chain.
        given = (permit,) if permit.keyword and permit not in card.face.abilities else ()
        return Terms(permit.cost, ignore_energy=permit.ignore_energy, grants=permit.grants + given, rule=permit.rule)
    return Terms()


def _goes_without_saying(ctx: Context, permit: Permission, plain: bool) -> bool:
    """Another way to pay needs no mention if it asks nothing, or if the printed cost is out of reach."""
    if not permit.cost:
        return True
    printed = Price.printed(ctx.me.face)
    return plain and not permit.keyword and not payment.can_afford(ctx, printed) and payment.can_pay(ctx, permit.cost)


def abilities(game: Game, source: Obj) -> list[Held]:
    return [held for held in game.traits(source).abilities if isinstance(held.ability, Activated)]


def activate(game: Game, player: Id, source: Obj, held: Held) -> None:
    with _all_or_nothing(game, player):
        ability = held.ability
        assert isinstance(ability, Activated)
        if source.zone not in IN_PLAY:
            raise Refusal(f"{game.name(source)} is not on the board", Rule.ACTIVATE_ON_BOARD)
        if source.controller != player and not ability.anyone:
            raise Refusal(f"{game.name(player)} does not control {game.name(source)}", Rule.CONTROLLER_ACTIVATES)
        if ability.anyone and player != game.state.turn_player:
            raise Refusal(f"it is not {game.name(player)}'s turn", Rule.ACTIVATION_OTHER_TURN)
        _invite(game, player)
        _finalize(game, pending.activate(game, player, source, held), ability.adds)


def _need_own_turn(game: Game, player: Id, act: str, *rules: Rule) -> None:
    if player != game.state.turn_player:
        raise Refusal(f"a player can {act} only on their own turn", *rules, Rule.ACT_ON_OWN_TURN)


def move_refusal(game: Game, player: Id, unit: Obj, place: Id) -> Refusal | None:
    name = game.name(unit)
    if unit.zone is not Zone.BOARD or not game.is_a(unit, Type.UNIT):
        return Refusal(f"{name} is not a unit on the board", Rule.STANDARD_MOVE)
    if unit.controller != player:
        return Refusal(
            f"{game.name(player)} does not control {name}",
            Rule.PERMANENT_CONTROLLER,
            *([Rule.NO_MOVING_TEAMMATE_UNITS] * game.allied(player, unit.controller)),
        )
    if unit.exhausted:
        return Refusal(
            f"{name} is exhausted, and exhausting it is the cost of moving",
            Rule.STANDARD_MOVE_EXHAUSTS,
            Rule.EXHAUST_COST_NEEDS_READY,
        )
    if unit.place == place:
        return Refusal(f"{name} is already at {game.name(place)}", Rule.STANDARD_MOVE_DESTINATIONS)
    if refusal := closed_to(game, player, place):
        return refusal
    event = movement.proposal(Context(game, player), unit, place, how=movement.STANDARD)
    if refusal := forbidden(game, event):
        return Refusal(f"{name} can't move to {game.name(place)}: {refusal.text}", *refusal.rules)
    between = game.obj(unit.place).zone is game.obj(place).zone is Zone.BATTLEFIELDS
    if between and not game.has(unit, "Ganking") and not allowed(game, event):
        text = f"{name} lacks Ganking, so can't move from one battlefield to another"
        return Refusal(text, Rule.STANDARD_MOVE_DESTINATIONS, Rule.GANKING_MOVES, hint="It could move to its base.")
    return None


def move(game: Game, player: Id, units: list[Obj], place: Id) -> None:
    """One Standard Move."""
    if game.state.chain:
        raise Refusal("units can't make a Standard Move while there is a chain", Rule.STANDARD_MOVE_NOT_CLOSED)
    if game.state.showdown:
        hint = "They could move once the showdown is over: add `settle` before this step."
        raise Refusal("units can't make a Standard Move during a showdown", Rule.STANDARD_MOVE_NOT_SHOWDOWN, hint=hint)
    _need_own_turn(game, player, "make a Standard Move", Rule.STANDARD_MOVE_MAIN_PHASE)
    with _all_or_nothing(game, player):
        for unit in units:
            if refusal := move_refusal(game, player, unit, place):
                raise refusal
        ctx = Context(game, player)
        ganking = game.obj(place).zone is Zone.BATTLEFIELDS and any(
            u.place != game.player(player).base and game.has(u, "Ganking") for u in units
        )
        rules = [Rule.STANDARD_MOVE, *([Rule.GROUP_MOVE] * (len(units) > 1)), *([Rule.GANKING_MOVES] * ganking)]
        text = f"{game.name(player)} moves {game.names(units)} to {game.name(place)}"
        line = game.say(text, *rules, about=[unit.id for unit in units])
        with game.following(line):
            statuses.exhaust(ctx, units, Rule.STANDARD_MOVE_EXHAUSTS, how=movement.STANDARD)
            events = [movement.proposal(ctx, unit, place, how=movement.STANDARD) for unit in units]
            movement.complete(ctx, movement.pay_tolls(game, events, optional=False), line)
        game.state.priority = NOBODY


def hide(game: Game, player: Id, card: Obj, battlefield: Obj) -> None:
    _need_own_turn(game, player, "hide a card", Rule.HIDDEN_DEFINED)
    if game.state.chain:
        raise Refusal("a card can't be hidden while there is a chain", Rule.HIDDEN_DEFINED)
    with _all_or_nothing(game, player):
        name, place = game.name(card), game.name(battlefield)
        if card.zone not in (Zone.HAND, Zone.CHAMPION) or card.owner != player:
            raise Refusal(
                f"{name} is not in {game.name(player)}'s hand or Champion Zone",
                Rule.HIDDEN_DEFINED,
                Rule.HIDE_NEEDS_HIDDEN,
            )
        if not game.has(card, "Hidden"):
            raise Refusal(f"{name} lacks Hidden", Rule.HIDDEN_KEYWORD, Rule.HIDE_NEEDS_HIDDEN)
        if battlefield.zone is not Zone.BATTLEFIELDS or battlefield.controller != player:
            team = [Rule.NO_HIDING_WITH_TEAMMATE] * game.allied(player, battlefield.controller)
            raise Refusal(
                f"{place} is not a battlefield that {game.name(player)} controls",
                Rule.HIDDEN_DEFINED,
                Rule.HIDE_DEFINED,
                Rule.FACEDOWN_NEEDS_CONTROL,
                *team,
            )
        if sum(c.place == battlefield.id for c in game.zone(Zone.FACEDOWN)) >= cleanup.facedown_room(game, battlefield):
            raise Refusal(f"{place} has no room for another facedown card", Rule.ONE_FACEDOWN_CARD, Rule.HIDDEN_DEFINED)
        ctx, event = Context(game, player, card.id), Event(Kind.HIDE, card, player, place=battlefield.id)
        price = _hiding_cost(ctx, event).price(ctx)
        line = game.say(
            f"{game.name(player)} hides {name} at {place} for {price}",
            Rule.HIDDEN_DEFINED,
            Rule.HIDE_DEFINED,
            about=[card.id],
        )
        with game.following(line):
            payment.pay_price(ctx, price)
            event.subject = hidden = zones.relocate(game, card, Zone.FACEDOWN)
            hidden.place, hidden.hidden_on = battlefield.id, game.state.turn
            triggers.record(game, [event], line)
        game.state.priority = NOBODY


def _hiding_cost(ctx: Context, event: Event) -> Cost:
    ways = {f"{c.name}'s cost": (p.cost, c) for p, c in ctx.game.watching(Permission, event) if p.cost}
    if free := next((cost for cost, source in ways.values() if cost.price(source).free), None):
        return free
    decision = ctx.decision(Ask.TERMS, Rule.HIDDEN_DEFINED, "which cost to hide it for", list(ways), 0, 1)
    decision.named = {word: (source.sources(), ()) for word, (_, source) in ways.items()}
    return next((ways[str(word)][0] for word in ctx.game.decide(decision)), HIDING)


def pass_(game: Game, player: Id) -> None:
    """Pass priority, or focus when there is no chain."""
    _need_priority(game, player)
    if game.state.chain:
        chain.pass_priority(game, player)
    else:
        showdown.pass_focus(game, player)


def neutral_open(game: Game) -> bool:
    state = game.state
    return state.phase is Phase.MAIN and not state.showdown and not game.state.chain and not state.agenda


def end_turn(game: Game, player: Id) -> None:
    state = game.state
    if player != state.turn_player:
        raise Refusal(
            f"it is {game.name(state.turn_player)}'s turn, not {game.name(player)}'s",
            Rule.DECLARE_END_OF_TURN,
            Rule.TURN_PLAYER,
        )
    if not neutral_open(game):
        raise Refusal(
            "the turn can't end during a chain or a showdown", Rule.PHASE_ENDS_WHEN_IDLE, Rule.DECLARE_END_OF_TURN
        )
    game.say(f"{game.name(player)} ends the turn", Rule.DECLARE_END_OF_TURN)
    state.agenda, state.priority = turn.END_OF_TURN, NOBODY
