"""A cleanup, step by step."""

from collections.abc import Callable

from judge.engine import combat, lasting, scoring, showdown
from judge.engine.actions import damage, movement, points, zones
from judge.engine.context import Context
from judge.engine.decisions import Ask, Decision, Refusal
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Obj, Type, Zone
from judge.engine.permissions import adjustment
from judge.rulebook.keys import Rule


def cleanup(game: Game, special: Callable[[Game], None] | None = None) -> None:
    """`special` holds the steps that a Special Cleanup inserts after the deaths."""
    state = game.state
    state.cleanup_due = False
    points.check_victory(game, Rule.CLEANUP_CHECKS_WIN)
    if state.winner:
        return
    if state.showdown and state.showdown.attacker:
        combat.designate(game, [])
    _kill_units_with_lethal_damage(game)
    if special:
        special(game)
    _lose_empty_battlefields(game)
    if worn_units := [obj for obj in state.board if obj.attached_to and game.is_a(obj, Type.UNIT)]:
        movement.detach(game, worn_units, Rule.ATTACHED_UNIT_DETACHES)
    _recall_strays(game)
    if state.mode.teams:
        _part_teammates(game)
    if state.facedown:
        scoring.remove_hidden(game, Rule.CLEANUP_REMOVES_HIDDEN)
        _trim_facedown_zones(game)
    _update_contested(game)
    _begin_what_is_staged(game)


def _kill_units_with_lethal_damage(game: Game) -> None:
    state = game.state
    hits, state.hits = state.hits, {}
    deaths, survivors = [], []
    for unit in state.board:
        if unit.damage and game.is_a(unit, Type.UNIT):
            hit = hits.get(unit.id)
            if unit.damage >= damage.lethal(game, unit):
                deaths.append(Event(Kind.DIE, unit, zone=Zone.TRASH))
                if hit:
                    deaths[-1].player, deaths[-1].source, deaths[-1].item = hit.player, hit.source, hit.item
            elif hit:
                survivors.append((unit, game.traits(unit).might))
    if deaths:
        zones.commit(Context(game), deaths, "", Rule.CLEANUP_LETHAL_DAMAGE, Rule.KILL_BY_CLEANUP)
    for unit, might in survivors:
        if game.is_live(unit.id) and unit.damage:
            text = f"{game.name(unit)} survives, with {unit.damage} damage on {might} Might"
            game.say(text, Rule.LETHAL_DAMAGE_DEFINED, about=[unit.id], link=True)
    lasting.expire(game, "cleanup")


def _in_dispute(game: Game, battlefield: Obj) -> bool:
    return game.state.showdown is not None and game.state.showdown.place == battlefield.id


def _lose_empty_battlefields(game: Game) -> None:
    if game.state.chain:
        return
    for battlefield in game.state.battlefields:
        player = battlefield.controller
        if player and not _in_dispute(game, battlefield) and player not in game.occupants(battlefield.id):
            text = f"{game.name(player)} has no unit at {game.name(battlefield)}, and loses control of it"
            left = (e.line for e in reversed(game.state.history) if battlefield.id in (e.origin, e.place))
            game.say(
                text,
                Rule.CLEANUP_LOSES_CONTROL,
                Rule.CONTROL_LOST_WHEN_EMPTY,
                about=[battlefield.id],
                because=[next(left, 0)],
            )
            battlefield.controller = NOBODY
            game.state.cleanup_due = True
            game.changed()


def _recall_strays(game: Game) -> None:
    objects, strays = game.state.objects, []
    for obj in game.state.board:
        if obj.attached_to or obj.place == game.player(obj.controller).base:
            continue
        if objects[obj.place].zone is Zone.BASES or not (game.is_a(obj, Type.UNIT) or game.has(obj, "Deploy")):
            strays.append(obj)
    if strays:
        movement.recall(game, strays, Rule.CLEANUP_RECALLS_STRAYS)


def _part_teammates(game: Game) -> None:
    """Gear that becomes a unit can put teammates together, and the showdown between them could never be settled."""
    for battlefield in game.state.battlefields:
        newcomer = battlefield.contested_by
        if newcomer and sum(game.allied(newcomer, player) for player in game.occupants(battlefield.id)) > 1:
            game.take_reading("units that appear beside a teammate's are recalled", Rule.TEAMMATE_BATTLEFIELD_CLOSED)
            units = [unit for unit in game.units(battlefield.id) if unit.controller == newcomer]
            movement.recall(game, units, Rule.IMPOSSIBLE_MOVE_RECALLS)


def facedown_room(game: Game, battlefield: Obj) -> int:
    return 1 + adjustment(game, Event(Kind.FACEDOWN_ROOM, battlefield, battlefield.controller, place=battlefield.id))


def _trim_facedown_zones(game: Game) -> None:
    facedown = game.zone(Zone.FACEDOWN)
    for battlefield in game.state.battlefields if len(facedown) > 1 else ():
        cards = [card for card in facedown if card.place == battlefield.id]
        if (over := len(cards) - facedown_room(game, battlefield)) > 0:
            ctx = Context(game, battlefield.controller, battlefield.id)
            lost = ctx.pick(Rule.FACEDOWN_EXCESS_TRASHED, "which facedown card goes to the trash", cards, over, over)
            zones.send(
                ctx,
                lost,
                Kind.PUT,
                Zone.TRASH,
                "There is no more room for the facedown {}",
                Rule.FACEDOWN_EXCESS_TRASHED,
            )


def _update_contested(game: Game) -> None:
    objects = game.state.objects
    entered = {obj.place for obj in game.state.board if obj.controller != objects[obj.place].controller}
    for battlefield in game.state.battlefields:
        player = battlefield.contested_by
        if not (player or battlefield.id in entered) or _in_dispute(game, battlefield):
            continue
        units = game.units(battlefield.id)
        if player and all(unit.controller != player for unit in units):
            battlefield.contested_by = NOBODY
            text = f"{game.name(player)} has no unit at {game.name(battlefield)}, which is no longer contested"
            game.say(text, Rule.CLEANUP_CLEARS_CONTESTED, about=[battlefield.id], link=True)
        for unit in units:
            movement.contest(game, unit, Rule.REMAINING_UNITS_CONTEST)


def _combat_staged(game: Game, battlefield: Obj) -> bool:
    occupants = game.occupants(battlefield.id)
    return any(game.opposed(occupants[0], other) for other in occupants[1:])


def _begin_what_is_staged(game: Game) -> None:
    state = game.state
    if game.state.chain:
        return
    if state.showdown:
        battlefield = game.obj(state.showdown.place)
        if not state.showdown.attacker and _combat_staged(game, battlefield):
            combat.begin(game, battlefield)
        return
    staged = [battlefield for battlefield in game.state.battlefields if battlefield.contested_by]
    if not staged:
        return
    quiet = [battlefield for battlefield in staged if not _combat_staged(game, battlefield)]
    rule, what = (Rule.CLEANUP_OPENS_SHOWDOWN, "showdown") if quiet else (Rule.TURN_PLAYER_PICKS_COMBAT, "combat")
    options = [battlefield.id for battlefield in quiet or staged]
    decision = Decision(state.turn_player, Ask.START, rule, f"which {what} comes first", options)
    decision.why_not = lambda id: (
        Refusal(
            "a staged showdown without combat comes before any combat",
            Rule.CLEANUP_OPENS_SHOWDOWN,
            Rule.CLEANUP_OPENS_COMBAT,
        )
        if game.obj(id) in staged
        else None
    )
    first = game.decide_objects(decision)[0]
    if len(options) > 1:
        who = game.name(state.turn_player)
        text = f"A {what} is staged at {game.names(options)}: {who} starts with {game.name(first)}"
        game.say(text, rule, Rule.CLEANUP_STAGES_SHOWDOWN if quiet else Rule.CLEANUP_STAGES_COMBAT, about=[first.id])
    (showdown.begin if quiet else combat.begin)(game, first)
