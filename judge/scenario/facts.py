"""The facts that expectations can state, read off a game."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from itertools import takewhile

from judge import rulebook
from judge.engine import payment
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id, Obj, Player, Type, Zone

_DULL = frozenset({Zone.PLAYERS, Zone.BASES, Zone.RUNES, Zone.RUNE_DECK})


def covers(rule: str, cited: str) -> bool:
    return cited == rule or cited.startswith(f"{rule}.")


def cited(game: Game) -> set[str]:
    return {rulebook.number(key) for key in {key for line in game.state.trace for key in line.rules}}


def where(game: Game, obj: Obj) -> str:
    if obj.zone in (Zone.BOARD, Zone.RUNES):
        return "base" if obj.place == game.player(obj.controller).base else game.name(obj.place)
    return obj.zone.lower()


def keywords(game: Game, obj: Obj) -> dict[str, int]:
    found = game.traits(obj).keywords
    return {**found, "Reaction": 0} if obj.zone is Zone.FACEDOWN and obj.hidden_on != game.state.turn else found


def state_name(game: Game) -> str:
    return f"{'showdown' if game.state.showdown else 'neutral'} {'closed' if game.chain else 'open'}"


def _who(game: Game, player: Id) -> str:
    return game.name(player) if player else "none"


def object_facts(game: Game, obj: Obj) -> dict[str, Hashable]:
    traits = game.traits(obj)
    return {
        "at": where(game, obj),
        "might": traits.might if Type.UNIT in traits.types else None,
        "damage": obj.damage,
        "exhausted": obj.exhausted,
        "stunned": obj.stunned,
        "buffed": obj.buffs > 0,
        "buffs": obj.buffs,
        "empowered": obj.empowered,
        "controller": _who(game, obj.controller),
        "role": obj.role,
        "attached_to": _who(game, obj.attached_to),
        "has": tuple(sorted(keywords(game, obj).items())),
        "name": traits.face.name,
        "tags": traits.tags,
        "types": traits.types,
    }


def player_facts(game: Game, player: Player) -> dict[str, Hashable]:
    runes = payment.runes(game, player.id)
    sizes = {
        zone.value: len(game.state.zones.get((zone, player.id), ())) for zone in (Zone.HAND, Zone.DECK, Zone.TRASH)
    }
    return {
        **sizes,
        "points": player.points,
        "xp": player.xp,
        "drew": player.drew,
        "channeled": player.channeled,
        "paid": (("energy", player.paid_energy), ("power", player.paid_power)),
        "pool": tuple(sorted(pool(player).items())) if player.pool else (),
        "runes": len(runes),
        "ready_runes": sum(not rune.exhausted for rune in runes),
    }


def pool(player: Player) -> Counter[str]:
    kinds = Counter("energy" if not r.is_power else r.domains[0] if len(r.domains) == 1 else "any" for r in player.pool)
    if power := sum(resource.is_power for resource in player.pool):
        kinds["power"] = power
    return kinds


def game_facts(game: Game) -> dict[str, Hashable]:
    state, showdown = game.state, game.state.showdown
    return {
        "winner": _who(game, state.winner),
        "turn": _who(game, state.turn_player),
        "focus": _who(game, showdown.focus if showdown else NOBODY),
        "priority": _who(game, NOBODY if state.winner else state.priority),
        "state": state_name(game),
        "combat": bool(showdown and showdown.attacker),
        "chain": tuple(game.name(item.ctx.giver) for item in game.chain if item.ctx),
    }


def notable(game: Game) -> list[Obj]:
    """The cards and tokens that are known, runes apart."""
    known = [obj for obj in game.state.objects.values() if not obj.face.unknown]
    return [obj for obj in known if obj.zone not in _DULL and not obj.face.is_ability]


def _has_facts(obj: Obj) -> bool:
    return bool(obj.place or obj.effects) or obj.zone is Zone.LEGEND


def everything(game: Game, shared: Callable[[list[Hashable]], Iterable[Hashable]] = iter) -> Hashable:
    """Equal for two games that agree on every fact. Unknown cards, and objects that look alike, are interchangeable.

    `shared` may put equal values that it already has in place of those given, to save memory.
    """
    objects = Counter(
        [
            (obj.label, obj.owner, obj.face, *(object_facts(game, obj).values() if _has_facts(obj) else [obj.zone]))
            for obj in notable(game)
        ]
    )
    players = [(*player_facts(game, player).values(), _known_top(game, player.id)) for player in game.seats]
    return (frozenset(shared(list(objects.items()))), *players, *game_facts(game).values())


def _known_top(game: Game, player: Id) -> tuple[str, ...]:
    ids = game.state.zones.get((Zone.DECK, player), ())
    return tuple(
        game.name(card) for card in takewhile(lambda c: not c.face.unknown and not c.shuffled, map(game.obj, ids))
    )
