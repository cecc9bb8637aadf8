"""Why an object, player or battlefield ended as it did: only the events that decided it."""

import re
from typing import NamedTuple

from judge import rulebook
from judge.cards import names
from judge.cards.names import plain
from judge.engine.game import Game
from judge.engine.objects import IN_PLAY, LIVES, Obj, Player, Role, Type, Zone
from judge.engine.text import counted, listing
from judge.inquiry import causes, relevance
from judge.inquiry.topics import FACTS, OF_PLAYERS, TOPICS, fact_named, question
from judge.report import board
from judge.rulebook.keys import Rule
from judge.rulebook.numbering import in_order
from judge.scenario import references
from judge.scenario.errors import InputError
from judge.scenario.mentions import Vocabulary
from judge.scenario.result import Outcome, Result

_SAMPLE = "There are too many ways for this to go, and this is only one. State some of the open decisions."


class Event(NamedTuple):
    n: int
    """Its number in the whole trace."""
    text: str
    rules: list[str]
    because: list[int]


class Term(NamedTuple):
    """One part of a unit's Might."""

    layer: str
    source: str
    amount: int
    total: int
    rule: str


class Explanation(NamedTuple):
    subject: str
    fact: str
    conditions: list[str]
    """The choices under which this is the explanation, one way to an entry; none if it always is."""
    answer: str
    might: list[Term]
    events: list[Event]
    notes: list[str]
    rules: list[tuple[str, str]]


def explain(result: Result, subject: str, fact: str = "") -> list[Explanation]:
    """One explanation for each object that the name fits, in each outcome where it differs. Raises `InputError`."""
    assert result.scenario.position
    if not plain(subject):
        raise InputError("say what about", hint="Name an object, a player or a battlefield, as in: why Bo draw.")
    vocabulary = Vocabulary(result.scenario.position)
    vocabulary.faces += [face for face in result.scenario.cards if face not in vocabulary.faces]
    ref, fact = vocabulary.existing(subject, 0)._replace(ability=False), fact_named(fact)
    fighting = {obj.serial for obj in result.start.objects.values() if obj.role is not Role.NONE}
    found: dict[str, Explanation] = {}
    for outcome in result.outcomes:
        game = outcome.game
        for obj in references.anywhere(game, ref, game.state.turn_player):
            each = _explanation(outcome, obj, fact, fighting)
            known = found.setdefault(repr((each.answer, [event.text for event in each.events])), each)
            if (way := "; ".join(outcome.choices)) not in known.conditions:
                known.conditions.append(way)
    if not found:
        raise InputError(f'there is no "{subject}" in any outcome', hint="Name an object, a player or a battlefield.")
    if not result.complete:
        return [
            each._replace(conditions=list(filter(None, each.conditions)), notes=[*each.notes, _SAMPLE])
            for each in found.values()
        ]
    ways = len({"; ".join(outcome.choices) for outcome in result.outcomes})
    return [each._replace(conditions=[]) if len(each.conditions) == ways else each for each in found.values()]


def explain_asked(result: Result, words: list[str]) -> list[Explanation]:
    """For a command's arguments: a subject and a fact, or else a question in any number of pieces."""
    if len(words) == 2 and plain(words[1]).rpartition(" ")[2] in FACTS and not names.whole(" ".join(words)):
        return explain(result, *words)
    try:
        return explain(result, *question(" ".join(words)))
    except InputError:
        if len(words) != 2:
            raise
        # The second may be a mistyped fact, and then that is the better complaint.
        return explain(result, *words)


def _explanation(outcome: Outcome, obj: Obj, fact: str, fighting: set[int]) -> Explanation:
    game, trace = outcome.game, outcome.trace
    name, is_player = game.name(obj), isinstance(obj, Player)
    if fact and (fact in OF_PLAYERS) != is_player:
        facts = [each for each in TOPICS if (each in OF_PLAYERS) == is_player]
        raise InputError(f'"{fact}" is not a fact about {name}', hint=f"It can be one of: {', '.join(facts)}.")
    direct = relevance.direct(game, trace, obj, fact)
    seeds = direct + relevance.thwarted(game, trace, obj, fact, fighting)
    seeds += relevance.refused(game, trace, obj, fact)
    seeds += causes.auras(game, trace) if fact == "might" else []
    notes, keys = list[str](), list[str]()
    if fact == "trigger":
        direct = [line for line in direct if Rule.TRIGGER_GOES_ON_CHAIN in line.keys]
        if not seeds:
            seeds, notes, keys = relevance.near_misses(game, trace, obj)
    shown = {line.n for line in trace if not line.routine} | {line.n for line in direct if fact == "exhausted"}
    kept = causes.behind(causes.graph(game, trace, fighting), {line.n for line in seeds}, shown)
    events = [Event(n, trace[n - 1].text, list(trace[n - 1].rules), because) for n, because in kept.items()]
    terms = _might(game, obj) if fact == "might" else []
    if not events and not notes and not terms:
        notes.append("No event of this scenario changes that.")
    if outcome.illegal:
        notes.append(f"The run stops early. {outcome.summary[0]}")
    keys += [key for n in kept for key in trace[n - 1].keys] + [term.rule for term in terms]
    terms = [term._replace(rule=rulebook.number(term.rule)) for term in terms]
    rules = in_order({(rulebook.number(key), rulebook.wording(key)) for key in keys})
    return Explanation(name, fact, [], _answer(game, obj, fact, len(direct)), terms, events, notes, rules)


def _on_board(game: Game, obj: Obj) -> Obj:
    """The unit, or what it was as it last left the board."""
    lives = (game.obj(id) for id in range(obj.id, obj.serial * LIVES - 1, -1) if game.exists(id))
    return next((each for each in lives if each.zone is Zone.BOARD), obj)


def _might(game: Game, obj: Obj) -> list[Term]:
    unit = _on_board(game, obj)
    traits = game.traits(unit)
    if Type.UNIT not in traits.types:
        raise InputError(f"{game.name(obj)} is not a unit, so it has no Might")
    named = {"buff": Rule.BUFF_GIVES_MIGHT, "Assault": Rule.ASSAULT_ADDS_MIGHT, "Shield": Rule.SHIELD_ADDS_MIGHT}
    named |= {gear.face.name: Rule.ATTACHED_MIGHT_BONUS for gear in game.attachments(unit)}
    (source, total), *others = traits.sums
    copied = source == "printed" and traits.face is not unit.face
    rule = Rule.COPY_REPLACES_TRAITS if copied else Rule.TRAITS_LISTED
    terms = [Term("copy" if copied else "base", f"as {traits.face.name}" if copied else source, total, total, rule)]
    for source, amount in others:
        total += amount
        rule = named.get(re.sub(r" \d+$", "", source), Rule.ARITHMETIC_LISTED)
        terms.append(Term("increase" if amount > 0 else "decrease", source, amount, total, rule))
    return terms


def _answer(game: Game, obj: Obj, fact: str, times: int) -> str:
    name = game.name(obj)
    if isinstance(obj, Player):
        parts = {
            "points": f"has {counted(obj.points, 'point')}" + " and has won" * (game.state.winner == obj.id),
            "drew": f"drew {obj.drew or 'nothing'}",
            "hand": f"has {counted(len(game.zone(Zone.HAND, obj.id)), 'card')} in hand",
            "paid": f"paid {obj.paid_energy} Energy and {obj.paid_power} Power",
            "xp": f"has {obj.xp} XP",
            "channeled": f"channeled {counted(obj.channeled, 'rune')}",
        }
        return f"{name} {parts.get(fact) or listing([parts['points'], parts['drew']])}."
    if fact == "trigger":
        return f"{name} triggered {counted(times, 'time')}." if times else f"{name} did not trigger."
    if fact == "might":
        unit = _on_board(game, obj)
        might = game.traits(unit).might
        return f"{name} has {might} Might." if unit.id == obj.id else f"{name} had {might} Might as it left the board."
    if obj.zone is Zone.BATTLEFIELDS or fact == "controller":
        card = f" ({obj.face.name})" if obj.face.abilities and name != obj.face.name else ""
        return f"{game.name(obj.controller) if obj.controller else 'Nobody'} controls {name}{card}."
    if obj.zone in IN_PLAY and fact in ("exhausted", "stunned", "buffed"):
        return f"{name} is {'' if getattr(obj, 'buffs' if fact == 'buffed' else fact) else 'not '}{fact}."
    if obj.zone is Zone.BOARD:
        return f"{board.piece(game, obj)} is {'at' if game.obj(obj.place).label else 'in'} {game.name(obj.place)}."
    held = f"in {game.name(obj.owner)}'s {obj.zone}"
    where = {Zone.GONE: "gone", Zone.CHAIN: "on the chain", Zone.FACEDOWN: "facedown", Zone.RUNES: "on the board"}
    return f"{name} is {where.get(obj.zone) or held}."
