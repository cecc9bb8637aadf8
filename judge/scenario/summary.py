"""What a run came to, in a few plain sentences."""

import re
from collections.abc import Mapping
from functools import cached_property
from itertools import takewhile

from judge.engine.game import Game
from judge.engine.layers import ROLE_KEYWORD
from judge.engine.objects import IN_PLAY, LIVES, Obj, Player, Type, Zone
from judge.engine.price import total
from judge.engine.state import State
from judge.engine.text import counted, listing, sentence
from judge.rulebook.keys import IGNORING, Rule
from judge.scenario import facts

_DYING = {Rule.CLEANUP_LETHAL_DAMAGE, Rule.ACTIVE_KILL}


class Start:
    """The position, read once for all the outcomes that are compared with it."""

    def __init__(self, game: Game, state: State) -> None:
        self.game, self.state = game, state

    @cached_property
    def objects(self) -> dict[int, tuple[Obj, Mapping[str, object], str]]:
        """By serial, each with its facts and name."""
        game = self.game
        game.restore(self.state)
        return {obj.serial: (obj, facts.object_facts(game, obj), game.name(obj)) for obj in _notable(game)}


def summarize(position: Start, end: State) -> list[str]:
    game, start, before = position.game, position.state, position.objects
    game.restore(end)
    lines = [f"{game.name(end.winner)} wins the game."] if end.winner else []
    lines += [f"{line.text}." for line in end.trace if line.text.startswith('"') and not line.depth]
    mentioned = {serial for line in end.trace if not line.routine for serial in line.about}
    fates: dict[str, list[str]] = {}
    for obj in _notable(game):
        was, had, name = before.get(obj.serial, (None, {}, game.name(obj)))
        if fate := _fate(game, obj, was, had, obj.serial in mentioned):
            fates.setdefault(fate, []).append(name)
    for fate, names in fates.items():
        lines.append(f"{listing(names)} {fate if len(names) == 1 else _plural(fate)}.")
    lines += _fizzled(game)
    lines += _standings(game, start)
    if game.chain or end.showdown:
        chain = f", with {game.names(game.chain)} on the chain" if game.chain else ""
        showdown = f" in the showdown at {game.name(end.showdown.place)}" if end.showdown else ""
        lines += [] if end.winner else [f"{game.name(end.priority)} has priority{showdown}{chain}."]
    elif end.turn != start.turn and not end.winner:
        lines.append(f"It is now {game.name(end.turn_player)}'s turn.")
    return [sentence(line) for line in lines] or ["Nothing changes."]


def _notable(game: Game) -> list[Obj]:
    return sorted((obj for obj in facts.notable(game) if obj.zone is not Zone.BATTLEFIELDS), key=lambda obj: obj.serial)


def _plural(fate: str) -> str:
    verb, _, rest = fate.partition(" ")
    bare = verb.rstrip(",")
    plural = {"is": "are", "has": "have", "goes": "go"}.get(bare, bare.removesuffix("s"))
    return f"{plural}{verb[len(bare) :]} {rest}".strip()


def _cites(game: Game, obj: Obj, rules: set[Rule]) -> bool:
    serial = obj.serial
    return any(serial in line.about and rules.intersection(line.rules) for line in game.state.trace)


def _fate(game: Game, obj: Obj, was: Obj | None, had: Mapping[str, object], mentioned: bool) -> str:
    owner = game.name(obj.owner)
    if obj.zone in IN_PLAY:
        return _in_play(game, obj, was, had, mentioned)
    if _cites(game, obj, {Rule.COUNTERED_DOES_NOTHING}) and Type.SPELL in obj.face.types:
        return "is countered" + ("" if obj.zone is Zone.TRASH else f", and goes to {owner}'s {obj.zone}")
    if obj.zone is Zone.CHAIN or (was and was.id == obj.id):
        return ""
    left_from = game.obj(obj.id - 1).zone if obj.id % LIVES else None
    if obj.zone in (Zone.TRASH, Zone.GONE) and left_from is Zone.BOARD and _cites(game, obj, _DYING):
        return "dies"
    if (left_from, obj.zone) in ((Zone.CHAIN, Zone.TRASH), (Zone.CHAIN, Zone.GONE), (Zone.DECK, Zone.HAND)):
        return ""
    if obj.zone is Zone.DECK and _cites(game, obj, {Rule.RECYCLE_DEFINED}):
        return f"goes to the bottom of {owner}'s deck"
    return {
        Zone.GONE: "is gone",
        Zone.BANISHMENT: "is banished",
        Zone.FACEDOWN: f"is facedown at {game.name(obj.place or obj.owner)}",
    }.get(obj.zone, f"goes to {owner}'s {obj.zone}")


def _in_play(game: Game, obj: Obj, was: Obj | None, had: Mapping[str, object], mentioned: bool) -> str:
    now = facts.object_facts(game, obj)
    new = not was or was.id != obj.id
    changed = {key for key, value in now.items() if had.get(key) != value}
    threatened = (
        Type.UNIT in obj.face.types
        and not new
        and _cites(
            game,
            obj,
            {
                Rule.DEAL_MARKS_DAMAGE,
                Rule.DEAL_COMBAT_DAMAGE,
                Rule.REPLACEMENT_SUBSTITUTES,
                Rule.ILLEGAL_TARGET_UNTOUCHED,
            },
        )
    )
    if not new and not threatened and not (changed and (mentioned or changed - {"exhausted"})):
        return ""
    states: list[str] = [
        word
        for word in ("exhausted", "stunned", "buffed", "empowered")
        if now[word] and (word in changed or word == "exhausted")
    ]
    states += (
        ["ready"]
        if not obj.exhausted and (("exhausted" in changed and not new) or (new and now["might"] is not None))
        else []
    )
    states += [{"attacker": "attacking", "defender": "defending"}[obj.role]] if obj.role != "none" else []
    had_keywords = had.get("has", ())
    assert isinstance(had_keywords, tuple)
    usual_might = obj.face.might if new else had.get("might")
    if was and not new and obj.role != was.role and isinstance(usual_might, int):
        # It is no news that Assault or Shield has ended with the combat.
        usual_might -= dict(had_keywords).get(ROLE_KEYWORD.get(was.role), 0)
    states += [f"with {now['might']} Might"] if now["might"] not in (None, usual_might) else []
    states += ["healed"] if had.get("damage") and not obj.damage else []
    states += [f"with {obj.damage} damage"] if obj.damage else []
    gained = [
        f"{k} {n}" if n > 1 else k for k, n in game.traits(obj).keywords.items() if had and (k, n) not in had_keywords
    ]
    states += [f"with {listing(gained)}"] if gained else []
    states += [f"under {now['controller']}'s control"] if obj.controller != obj.owner else []
    states += [f"as a copy of {now['name']}"] if now["name"] != obj.face.name else []
    if obj.zone is Zone.LEGEND:
        return f"is {listing(states)}" if states else ""
    if obj.attached_to:
        place = f"attached to {game.name(obj.attached_to)}"
    else:
        place = f"{'in' if game.obj(obj.place).zone is Zone.BASES else 'at'} {game.name(obj.place)}"
    return ", ".join([f"survives, {place}" if threatened else f"is {place}", *states])


def _fizzled(game: Game) -> list[str]:
    """The spells and abilities that had instructions ignored."""
    trace, lines = game.state.trace, []
    for n, line in enumerate(trace, 1):
        if Rule.NEWEST_ITEM_RESOLVES not in line.rules:
            continue
        below = [
            each
            for each in takewhile(lambda each: each.depth, trace[n:])
            if not each.routine and Rule.TRIGGER_GOES_ON_CHAIN not in each.rules
        ]
        ignored = [each for each in below if IGNORING.intersection(each.rules)]
        name = line.text.removesuffix(" resolves")
        skipped = [f'"{text}"' for each in ignored for text in re.findall(r'"(.*)" is ignored', each.text)]
        if ignored and len(ignored) == len(below):
            lines.append(
                f"{name} does nothing"
                + (f": {listing(skipped)} {'is' if len(skipped) == 1 else 'are'} ignored." if skipped else ".")
            )
        elif skipped:
            lines.append(f"{name} works in part: {listing(skipped)} {'is' if len(skipped) == 1 else 'are'} ignored.")
    return lines


def _standings(game: Game, start: State) -> list[str]:
    changed: dict[str, list[Obj]] = {}
    for battlefield in game.battlefields:
        was = start.objects.get(battlefield.id)
        if battlefield.controller != (was.controller if was else 0):
            who = game.name(battlefield.controller) if battlefield.controller else "Nobody"
            changed.setdefault(who, []).append(battlefield)
    lines = [f"{who} controls {game.names(battlefields)}." for who, battlefields in changed.items()]
    for player in game.seats:
        was = start.objects[player.id]
        assert isinstance(was, Player)
        news = [f"draws {player.drew}"] if player.drew else []
        news += [f"channels {counted(player.channeled, 'rune')}"] if player.channeled else []
        news += [f"goes to {counted(player.points, 'point')}"] if player.points != was.points else []
        news += [f"has {player.xp} XP"] if player.xp != was.xp else []
        news += [f"has {total(player.pool)} in the Rune Pool"] if player.pool and player.pool != was.pool else []
        news += ["is out of the game"] if player.removed else []
        if news:
            lines.append(f"{player.label} {listing(news)}.")
    return lines
