"""Carrying out the step of a player who has priority."""

from collections.abc import Callable

from judge.engine import discretionary, removal
from judge.engine.decisions import Ask, Decision, Refusal
from judge.engine.game import Game
from judge.engine.objects import IN_PLAY, Held, Id, Obj, Zone
from judge.rulebook.keys import Rule
from judge.scenario import references
from judge.scenario.errors import InputError
from judge.scenario.model import Ref, Step, Verb


def perform(game: Game, step: Step) -> None:
    player = references.player_id(game, step.player)
    match step.verb:
        case Verb.PLAY:
            discretionary.play(game, player, _card(game, step, player))
        case Verb.HIDE:
            discretionary.hide(game, player, _card(game, step, player), _place(game, step, player))
        case Verb.ACTIVATE:
            source = _source(game, step, player)
            discretionary.activate(game, player, source, _ability(game, step, player, source))
        case Verb.MOVE:
            place = _place(game, step, player)
            discretionary.move(game, player, _movers(game, step, player, place.id), place.id)
        case Verb.PASS:
            discretionary.pass_(game, player)
        case Verb.END_TURN:
            discretionary.end_turn(game, player)
        case Verb.CONCEDE:
            removal.concede(game, player)


def _found(game: Game, ref: Ref, player: Id) -> list[Obj]:
    if found := references.anywhere(game, ref, player):
        return found
    raise Refusal(f"there is no {ref.text} in the game at this point", Rule.DISCRETIONARY_CONDITIONS)


def _least(objects: list[Obj], faults: Callable[[Obj], tuple[bool, ...]]) -> tuple[tuple[bool, ...], list[Obj]]:
    """The least of the objects' faults, and the objects that have just those."""
    each = list(map(faults, objects))
    least = min(each)
    return least, [obj for obj, its in zip(objects, each, strict=True) if its == least]


def _place(game: Game, step: Step, player: Id) -> Obj:
    return references.the_one(game, step.places[0], _found(game, step.places[0], player), player)


def _card(game: Game, step: Step, player: Id) -> Obj:
    ref = step.objects[0]
    known = references.shortlist(ref, game.state.objects.values())
    found = [obj for obj in known if references.fits(game, ref, obj, player)]
    if step.from_zone:
        found = [c for c in found if c.zone is step.from_zone and step.from_place in ("", game.name(c.place or player))]
    if not found:
        where = f"in the {step.from_zone}" if step.from_zone else "to play"
        where = "facedown" if step.from_zone is Zone.FACEDOWN else where
        raise Refusal(f"{step.player} has no {ref.face.name if ref.face else ref.text} {where}", Rule.PLAY_FROM_HAND)
    by_flow = any(option.text.lower() == "flow" for option in step.options)
    usual = (Zone.HAND, Zone.CHAMPION) if step.verb is Verb.HIDE else (Zone.HAND, Zone.CHAMPION, Zone.FACEDOWN)

    def remoteness(card: Obj) -> tuple[bool, ...]:
        return (
            card.controller != player,
            by_flow and card.zone is not Zone.TRASH,
            card.zone not in usual,
            card.zone not in (Zone.TRASH, Zone.BANISHMENT),
        )

    nearest, found = _least(found, remoteness)
    zones = list(dict.fromkeys(card.zone for card in found))
    if len(zones) > 1 and not nearest[2]:
        hint = f'Add "from {zones[0]}" or "from {zones[1]}".'
        raise InputError(f"{step.player} has {ref.text} in more than one place", step.line, hint)
    if zones == [Zone.FACEDOWN]:
        # A facedown card acts where it lies, so the place or the targets tell which copy is meant.
        named = (*step.places, *(each for part in step.targets or () for each in part))
        places = {obj.place for each in named for obj in references.anywhere(game, each, player)}
        found = [card for card in found if card.place in places] or found
    found = references.matching(game, ref, found, player)
    return references.the_one(game, ref, found, player) if not nearest[2] else found[0]


def _source(game: Game, step: Step, player: Id) -> Obj:
    ref = step.objects[0]
    found = _found(game, ref, player)

    def unfitness(obj: Obj) -> tuple[bool, ...]:
        used = bool(obj.empowered) if step.keyword == "Empower" else obj.exhausted
        recycling = obj.zone is Zone.RUNES and step.ability == 2
        waiting = any(item.ctx and item.ctx.source == obj.id for item in game.chain)
        return (obj.zone not in IN_PLAY, obj.controller != player, bool(obj.attached_to), used != recycling, waiting)

    best, found = _least(found, unfitness)
    return found[0] if best[0] else references.the_one(game, ref, found, player)


def _ability(game: Game, step: Step, player: Id, source: Obj) -> Held:
    name = game.name(source)
    abilities = discretionary.abilities(game, source)
    if step.ability:
        abilities = abilities[step.ability - 1 : step.ability]
    elif step.keyword:
        abilities = [held for held in abilities if held.ability.keyword == step.keyword]
    else:
        abilities = [held for held in abilities if not held.ability.keyword] or abilities
    if not abilities and source.attached_to:
        raise Refusal(
            f"{name} is attached, so its printed abilities are inactive",
            Rule.ATTACHED_RULES_TEXT_INACTIVE,
            Rule.INACTIVE_ABILITIES_DORMANT,
        )
    if not abilities:
        wanted = step.keyword or ("activated ability" + (f" {step.ability}" if step.ability else ""))
        raise Refusal(f"{name} has no {wanted}", Rule.ACTIVATED_HAS_COLON)
    options = {f"ability {discretionary.abilities(game, source).index(held) + 1}": held for held in abilities}
    decision = Decision(
        player,
        Ask.ABILITY,
        Rule.CONTROLLER_ACTIVATES,
        f"which ability of {name} to use",
        list(options),
        sources=(source.id,),
    )
    decision.alike = lambda option: options[str(option)].ability
    return options[str(game.decide(decision)[0])]


def _movers(game: Game, step: Step, player: Id, place: Id) -> list[Obj]:
    movers: list[Obj] = []
    for ref in step.objects:
        found = [obj for obj in _found(game, ref, player) if obj not in movers]
        if not found:
            raise Refusal(f"there is no other {ref.text} to move", Rule.GROUP_MOVE)
        able = [obj for obj in found if not discretionary.move_refusal(game, player, obj, place)]
        likeliest = min(found, key=lambda obj: (obj.zone is not Zone.BOARD, obj.controller != player))
        movers.append(references.the_one(game, ref, able, player) if able else likeliest)
    return movers
