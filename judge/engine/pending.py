"""The first step of playing: a card, token or ability goes on the chain as a pending item."""

from judge.engine import costs, lasting, triggers
from judge.engine.abilities import (
    FOREVER,
    Ability,
    Activated,
    NextPlay,
)
from judge.engine.actions import zones
from judge.engine.context import Context, Play, Terms
from judge.engine.decisions import Refusal
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Change, Face, Held, Id, Layer, Obj, Type, Zone
from judge.engine.permissions import forbidden
from judge.engine.replacement import replace
from judge.rulebook.keys import Rule


def put_on_chain(game: Game, card: Obj, player: Id, terms: Terms) -> Obj:
    from_zone, hidden_at = card.zone, card.place if card.zone is Zone.FACEDOWN else NOBODY
    from_zone = Zone.TRASH if from_zone is Zone.CHAIN else from_zone  # A spell that replays itself has resolved.
    origin = terms.by.origin if terms.by else NOBODY
    item = zones.relocate(game, card, Zone.CHAIN, origin)
    return _make_pending(game, item, player, Play(from_zone, terms, hidden_at))


def _make_pending(game: Game, item: Obj, player: Id, play: Play) -> Obj:
    item.controller = item.first_controller = player
    item.ctx = ctx = Context(game, player, item.id)
    item.pending, ctx.item, ctx.origin, ctx.play = True, item.id, item.id, play
    ctx.confined_to = play.hidden_at if Type.SPELL in item.face.types else NOBODY
    game.changed()
    for ability in play.terms.grants:
        _grant(play.terms.by or ctx, item, ability)
    for promise, source in game.watching(NextPlay, costs.playing(item)):
        lasting.spend(source)
        for ability in promise.grants:
            _grant(source, item, ability)
        ctx.play = ctx.play._replace(kept=ctx.play.kept + promise.kept)
    game.state.cleanup_due = True
    return item


def _grant(source: Context, item: Obj, ability: Ability) -> None:
    lasting.impose(source, item, Change(Layer.ABILITY, ability=ability, giver=source.giver), FOREVER)


def prohibition(game: Game, card: Obj, player: Id) -> Refusal | None:
    place = card.place if card.zone is Zone.FACEDOWN else NOBODY
    refusal = forbidden(game, Event(Kind.PLAY, card, player, origin=place, from_zone=card.zone))
    if refusal:
        return Refusal(f"{game.name(player)} can't play {game.name(card)}: {refusal.text}", *refusal.rules)
    return None


def play_by_effect(ctx: Context, card: Obj, player: Id, terms: Terms) -> Obj | None:
    """The card waits on the chain, pending, until the effect has finished."""
    game = ctx.game
    if card.face.unknown:
        game.inspect(card)
        game.say("An unknown card can't be played", Rule.NOTHING_TO_PLAY, about=[card.id])
        return None
    if refusal := prohibition(game, card, player):
        game.say(refusal.text, *refusal.rules, Rule.IGNORED_OR_NEGATED, about=[card.id])
        return None
    text = f"{game.name(player)} puts {game.name(card)} on the chain from the {card.zone}, to be played"
    line = game.say(text, Rule.PLAY_BY_EFFECT, Rule.PLAY_WAITS_FOR_RESOLUTION, about=[card.id])
    item = put_on_chain(game, card, player, terms._replace(by=ctx.copy()))
    assert item.ctx
    item.ctx.line = line
    return item


def play_tokens(ctx: Context, face: Face, count: int, player: Id, terms: Terms) -> list[Id]:
    game = ctx.game
    items = []
    for _ in range(count):
        sample = game.state.create(face, player, Zone.GONE)
        event = ctx.propose(Kind.MAKE_TOKEN, sample, player)
        event.faces = (face,)
        faces = [each for kept in replace(game, [event]) for each in kept.faces]
        game.state.remove(sample)
        game.state.former[sample.id] = game.snapshot(sample)
        for each in faces:
            item = game.state.create(each, ctx.controller, Zone.CHAIN)
            items.append(_make_pending(game, item, player, Play(None, terms._replace(by=ctx.copy()))))
    if items:
        text = f"{game.name(player)} puts {game.names(items)} on the chain, to be played"
        line = game.say(
            text,
            Rule.TOKENS_ARE_PLAYED,
            Rule.PLAY_WAITS_FOR_RESOLUTION,
            about=[item.id for item in items],
            routine=True,
        )
        for item in items:
            assert item.ctx
            item.ctx.line = game.cause or line
    return [item.id for item in items]


def activate(game: Game, player: Id, source: Obj, held: Held) -> Obj:
    ctx = game.context(source, held)
    ctx.controller = player
    ability, name = held.ability, game.title(source.id)
    assert isinstance(ability, Activated)
    ctx.play = Play()
    if ability.gate is not None and not ability.gate.holds(ctx):
        raise Refusal(
            f"this ability of {name} is inactive unless {ability.gate.words()}",
            *filter(None, [ability.gate_rule]),
            Rule.DEPENDENT_INACTIVE_UNTIL,
            Rule.INACTIVE_ABILITIES_DORMANT,
        )
    if ability.only_if is not None and not ability.only_if.holds(ctx):
        rules = [ability.rule] if ability.rule else []
        raise Refusal(f"{name} can be used only if {ability.only_if.words()}", Rule.ACTIVATION_CONDITION, *rules)
    if ability.per_turn and game.uses((ctx.instance, player)) >= ability.per_turn:
        raise Refusal(f"{name} has already been used this turn", Rule.ACTIVATION_CONDITION)
    game.use((ctx.instance, player))
    return triggers.pending_item(game, ctx)
