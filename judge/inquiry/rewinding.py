"""What the players have to do with their hands to take the table back to an earlier moment."""

from collections.abc import Iterator

from judge.engine.game import Game
from judge.engine.objects import Obj, Player, Zone
from judge.engine.state import State
from judge.engine.text import counted, listing

_MARKS = (("exhausted", "Exhaust {}", "Ready {}"), ("stunned", "Mark {} as stunned", "Clear the stun from {}"))
_COUNTS = (("damage", "damage"), ("buffs", "buffs"), ("empowered", "Empowered count"))


def put_back(game: Game, earlier: State, later: State) -> list[str]:
    """Newest first. Both states are from one replay of `game`."""
    game.restore(later)
    before = {obj.serial: obj for obj in earlier.objects.values()}
    changes = [
        ((game.last_line(obj.serial), obj.serial), text)
        for obj in later.objects.values()
        if not obj.face.is_ability
        for text in _undoing(game, before.get(obj.serial), obj)
    ]
    tasks = [text for _, text in sorted(changes, key=lambda change: change[0], reverse=True)]
    for player in game.seats:
        was = before[player.serial]
        assert isinstance(was, Player)
        paid = {"Energy": player.paid_energy - was.paid_energy, "Power": player.paid_power - was.paid_power}
        if any(paid.values()) and not player.runes_stated:
            spent = listing(f"{amount} {kind}" for kind, amount in paid.items() if amount)
            tasks.append(f"Restore the runes with which {player.label} paid {spent}")
    tasks += [f"It is {game.name(earlier.turn_player)}'s turn again"] * (earlier.turn != later.turn)
    return [f"{text} (x{tasks.count(text)})" if tasks.count(text) > 1 else text for text in dict.fromkeys(tasks)]


def _spot(game: Game, obj: Obj) -> str:
    if obj.attached_to:
        return f"{game.name(obj.attached_to)}, attached"
    if obj.place:
        return game.name(obj.place) + ", facedown" * (obj.zone is Zone.FACEDOWN)
    return "the chain" if obj.zone is Zone.CHAIN else f"{game.name(obj.owner)}'s {obj.zone}"


def _undoing(game: Game, was: Obj | None, now: Obj) -> Iterator[str]:
    name = game.name(now)
    if isinstance(was, Player) and isinstance(now, Player):
        yield from [f"Set {name} back to {counted(was.points, 'point')}"] * (was.points != now.points)
        yield from [f"Set {name} back to {was.xp} XP"] * (was.xp != now.xp)
        yield from [f"Set {name}'s Rune Pool back to {counted(len(was.pool), 'resource')}"] * (was.pool != now.pool)
        return
    if was is None or was.zone is Zone.GONE:
        yield from [f"Remove {name} from {_spot(game, now)}"] * (now.zone is not Zone.GONE)
        return
    if (was.zone, was.place, was.attached_to) != (now.zone, now.place, now.attached_to):
        origin = "" if now.zone is Zone.GONE else f" from {_spot(game, now)}"
        on_top = "the top of " * (was.zone in (Zone.DECK, Zone.RUNE_DECK))
        yield f"Return {name}{origin} to {on_top}{_spot(game, was)}"
    if not was.place and was.zone is not Zone.LEGEND:
        return
    if was.controller != now.controller and (now.place or was.controller != was.owner):
        yield f"Give {name} back to {game.name(was.controller)}" if was.controller else f"Leave {name} uncontrolled"
    for mark, on, off in _MARKS:
        if getattr(was, mark) != getattr(now, mark):
            yield (on if getattr(was, mark) else off).format(name)
    for count, words in _COUNTS:
        if getattr(was, count) != getattr(now, count):
            yield f"Set the {words} on {name} back to {getattr(was, count)}"
    had, has = _effects(was), _effects(now)
    yield from (f"End {effect} on {name}" for stamp, effect in has.items() if stamp not in had)
    yield from (f"Restore {effect} on {name}" for stamp, effect in had.items() if stamp not in has)


def _effects(obj: Obj) -> dict[object, str]:
    """One that the position states has no source to name."""
    sources = {lasting.change.stamp: lasting.change.why for lasting in obj.effects}
    return {stamp: why if why.endswith(" effect") else f"the effect of {why}" for stamp, why in sources.items()}
