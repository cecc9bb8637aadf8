"""Which lines of a trace bear on a fact, before their causes are followed back."""

import re

from judge.cards.names import plain
from judge.engine.abilities import Triggered
from judge.engine.events import Kind
from judge.engine.game import Game
from judge.engine.objects import IN_PLAY, LIVES, Obj, Player, Type
from judge.inquiry import causes
from judge.inquiry.causes import cites
from judge.inquiry.topics import CONTROL, SCORING, STOPPED, TOPICS
from judge.rulebook.keys import Rule
from judge.scenario.result import TraceLine


def direct(game: Game, trace: list[TraceLine], obj: Obj, fact: str) -> list[TraceLine]:
    """The lines about the subject itself."""
    lines = [line for line in trace if obj.serial in line.about and not cites(line, causes.FOCUS)]
    if fact == "trigger":
        # Equipment lends its triggers to the wearer, and a unit's own play can set off another's.
        lines += [line for line in trace if obj.face.effect_text and line.text.startswith(obj.face.name)]
        silent = [line for line in lines if "not trigger" in line.text]
        return list(dict.fromkeys([line for line in lines if cites(line, TOPICS[fact].rules)] + silent))
    if fact == "paid":
        plays = {line.n for line in trace if cites(line, causes.PLAYING) and line.text.startswith(f"{obj.label} ")}
        below = [line for line in trace if line.depth and plays.intersection(line.because)]
        priced = [line for line in trace if line.n in plays and cites(line, TOPICS[fact].rules)]
        return priced + [line for line in below if not cites(line, causes.PLAYING)]
    if fact and TOPICS[fact].rules:
        return [line for line in lines if cites(line, TOPICS[fact].rules)]
    if Type.SPELL in obj.face.types:
        resolving = {line.n for line in lines if Rule.NEWEST_ITEM_RESOLVES in line.keys}
        return lines + [line for line in trace if line.depth and resolving.intersection(line.because)]
    # What its abilities did to others is not its own fate.
    own = [line for line in lines if not (cites(line, causes.PLAYING) and line.about[0] == obj.serial)]
    return [line for line in own if not line.routine] or lines


def thwarted(game: Game, trace: list[TraceLine], obj: Obj, fact: str, fighting: set[int]) -> list[TraceLine]:
    """What would have borne on the subject, and did not happen."""
    is_player = isinstance(obj, Player)
    words = TOPICS[fact].words if fact else "draw|point|xp|channel" if is_player else ""
    if fact in ("trigger", "paid"):
        return []
    aimed = [line for line in trace if cites(line, causes.PLAYING) and line.about[2:]]
    at_it = {serial for line in aimed if obj.serial in line.about[2:] for serial in line.about[:2]}
    at_others = {serial for line in aimed for serial in line.about[:2]} - at_it

    def concerns(text: str) -> bool:
        return not words or bool(re.search(rf"(?i)\b({words})", text))

    def text_of(serial: int) -> str:
        return " ".join(ability.words() for ability in game.latest(serial * LIVES).face.abilities)

    found = []
    for line in trace:
        if quoted := re.search(r'"([^"]*)" is (?:ignored|skipped)', line.text):
            sources = {serial for n in line.because for serial in trace[n - 1].about[:2] if trace[n - 1].depth == 0}
            text = quoted[1]
        elif cites(line, STOPPED) or (is_player and Rule.TRAITS_LISTED in line.keys and _of_a_spell(game, line)):
            sources, text = set(line.about), " ".join(map(text_of, line.about))
        else:
            continue
        sweeping = Type.UNIT in obj.face.types and not sources & at_others and re.search(r"\b(each|all)\b", text)
        if concerns(text) and (is_player or sources & at_it or sweeping):
            found.append(line)
    if fact in ("", "at", "damage"):
        for line in trace:
            if cites(line, causes.COMBAT_DAMAGE) and obj.serial in causes.combatants(trace[: line.n], fighting)[0]:
                left = [e for e in trace[: line.n] if obj.serial in e.about and cites(e, causes.PLACE | causes.JOINING)]
                found += [line] if not left or cites(left[-1], causes.JOINING) else []
    if is_player and fact in ("", "points"):
        found += [line for line in trace if cites(line, CONTROL | SCORING) and line.text.startswith(obj.label)]
        contests = (line for line in trace if Rule.ARRIVAL_CONTESTS in line.keys and line.text.startswith(obj.label))
        fought_for = {serial for line in contests for serial in line.about}
        found += [e for e in trace if cites(e, CONTROL | causes.COMBAT_RESULT) and fought_for.intersection(e.about)]
    return found


def _of_a_spell(game: Game, line: TraceLine) -> bool:
    return any(Type.SPELL in game.latest(serial * LIVES).face.types for serial in line.about)


def refused(game: Game, trace: list[TraceLine], obj: Obj, fact: str) -> list[TraceLine]:
    """The steps marked illegal that name the subject. Nothing happened in them, so they are about no object."""
    if fact not in ("", "at", "damage", "exhausted", "paid"):
        return []
    name = f" {plain(game.name(obj))} "
    return [line for line in trace if '" is refused: ' in line.text and name in f" {plain(line.text)} "]


def near_misses(game: Game, trace: list[TraceLine], obj: Obj) -> tuple[list[TraceLine], list[str], list[str]]:
    """For an ability that never triggered: what it waits for, and the events most like that."""
    name, face = game.name(obj), game.traits(obj).face
    held = [each.ability for each in game.traits(obj).abilities]
    waiting = [a for a in dict.fromkeys([*face.abilities, *face.effect_text, *held]) if isinstance(a, Triggered)]
    if not waiting:
        return [], [f"{name} has no triggered ability."], []
    notes = [
        f'It waits for "{a.pattern.words()}"'
        + ("" if a.gate is None else f', and is active only while "{a.gate.words()}"')
        + ". Nothing fitted that while the ability was active."
        for a in waiting
    ]
    kinds = {kind for ability in waiting for kind in ability.pattern.kinds}
    numbers = {event.line for event in game.state.history if event.kind in kinds}
    lookalikes = {
        Rule.COUNTERED_DOES_NOTHING: (Kind.PLAY, Rule.COUNTERED_NO_PLAY_TRIGGER),
        Rule.RECALL_DEFINED: (Kind.MOVE, Rule.RECALL_DEFINED),
        Rule.REPLACEMENT_SUBSTITUTES: (Kind.DIE, Rule.REPLACEMENT_SUBSTITUTES),
    }
    keys: list[str] = []
    for rule, (kind, reason) in lookalikes.items():
        if kind in kinds and (alike := {line.n for line in trace if rule in line.keys}):
            numbers |= alike
            keys.append(reason)
    if obj.zone not in IN_PLAY:
        numbers |= {line.n for line in trace if obj.serial in line.about and cites(line, causes.PLACE)}
    lines = [line for line in trace if line.n in numbers]
    return lines, notes + ["The events shown are those that came nearest."] * bool(lines), keys
