"""The stated facts that a game doesn't bear out."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from judge.engine.game import Game
from judge.engine.objects import LIVES, Obj, Zone
from judge.scenario import references
from judge.scenario.facts import cited, covers, game_facts, keywords, object_facts, player_facts, pool
from judge.scenario.model import Claim, Claims, Fact, Ref, Sort


class Miss(NamedTuple):
    """A fact that does not hold."""

    subject: str
    fact: Fact
    actual: str
    serials: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"{self.subject}: {self.fact.name} expected {self.fact.text}, actual {self.actual}"


def misses(game: Game, claims: Claims, origins: dict[int, Hashable]) -> list[Miss]:
    """`origins` tells apart, by serial, the objects that were distinct in the position."""
    return [miss for claim in claims for miss in _claim_misses(game, claim, origins)]


def _claim_misses(game: Game, claim: Claim, origins: dict[int, Hashable]) -> list[Miss]:
    ref = claim.subject
    if ref is None:
        return [Miss("game", fact, actual) for fact in claim.facts if (actual := _game_miss(game, fact)) is not None]
    found = references.anywhere(game, ref, game.state.turn_player)
    if not found:
        return [Miss(ref.text, fact, "there is no such object") for fact in claim.facts]
    check = _player_miss if ref.sort is Sort.PLAYER else _object_miss
    each = [
        [
            Miss(ref.text, fact, actual, (obj.serial,))
            for fact in claim.facts
            if (actual := check(game, obj, fact)) is not None
        ]
        for obj in found
    ]
    if any(each) and not all(each) and len({origins.get(obj.serial, obj.owner) for obj in found}) > 1:
        live = [obj for obj in found if obj.zone is not Zone.GONE]
        if len({origins.get(obj.serial, obj.owner) for obj in live}) > 1:
            references.the_one(game, ref, found, game.state.turn_player)
    return min(each, key=len)


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {n}" for key, n in value.items()) + "}"
    return (
        f"[{', '.join(map(str, value))}]"
        if isinstance(value, tuple | list)
        else "none"
        if value is None
        else str(value)
    )


def _unless_equal(actual: object, fact: Fact) -> str | None:
    return None if actual == fact.value else _shown(actual)


def _in_order(game: Game, refs: object, objects: list[Obj]) -> bool:
    assert isinstance(refs, tuple)
    if len(refs) != len(objects):
        return False
    return all(
        references.names_source(game, ref, obj) if obj.face.is_ability else references.fits(game, ref, obj)
        for ref, obj in zip(refs, objects, strict=True)
        if isinstance(ref, Ref)
    )


def _game_miss(game: Game, fact: Fact) -> str | None:
    if fact.name == "cites":
        return None if any(covers(str(fact.value), number) for number in cited(game)) else "not cited"
    actual = game_facts(game)[fact.name]
    if fact.name == "chain":
        return None if _in_order(game, fact.value, game.chain) else _shown(actual)
    if fact.name == "winner" and "none" not in (actual, fact.value):
        return None if game.allied(game.state.winner, references.player_id(game, str(fact.value))) else _shown(actual)
    return _unless_equal(actual, fact)


def _player_miss(game: Game, obj: Obj, fact: Fact) -> str | None:
    player, wanted = game.player(obj.id), fact.value
    if isinstance(wanted, dict):
        if fact.name == "controls":
            theirs = [o for o in game.zone(Zone.BOARD) + game.zone(Zone.LEGEND) if o.controller == player.id]
            counts = Counter(name for o in theirs for name in {game.traits(o).face.name, o.label})
        else:
            counts = (
                pool(player) if fact.name == "pool" else Counter(energy=player.paid_energy, power=player.paid_power)
            )
        return _unless_equal({key: counts[key] for key in wanted}, fact)
    if isinstance(wanted, tuple) and fact.name == "deck_top":
        top = game.zone(Zone.DECK, player.id)[: len(wanted)]
        return None if _in_order(game, wanted, top) else _shown([game.name(card) for card in top])
    if isinstance(wanted, tuple):
        shown = [game.latest(serial * LIVES) for serial in sorted(player.revealed)]
        all_there = all(isinstance(ref, Ref) and references.matching(game, ref, shown) for ref in wanted)
        return None if all_there and (wanted or not shown) else _shown([game.name(card) for card in shown])
    return _unless_equal(player_facts(game, player)[fact.name], fact)


def _object_miss(game: Game, obj: Obj, fact: Fact) -> str | None:
    wanted = fact.value
    if fact.name in ("has", "lacks"):
        assert isinstance(wanted, tuple)
        held = keywords(game, obj)
        have = {*held, *(f"{name} {value}" for name, value in held.items())}
        holds = all((keyword in have) == (fact.name == "has") for keyword in wanted)
        return None if holds else "keywords " + _shown([f"{k} {n}" if n > 1 else k for k, n in held.items()])
    actual = object_facts(game, obj)[fact.name]
    if isinstance(wanted, Ref):
        other = obj.attached_to if fact.name == "attached_to" else obj.place * (obj.zone is not Zone.FACEDOWN)
        return None if other and references.fits(game, wanted, game.obj(other), obj.controller) else _shown(actual)
    if isinstance(wanted, tuple) and isinstance(actual, tuple):
        return None if set(wanted) <= set(actual) else _shown(actual)
    return _unless_equal(bool(actual) if isinstance(wanted, bool) else actual, fact)
