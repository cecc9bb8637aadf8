"""The graph of causes between the lines of a trace."""

import re
from typing import TYPE_CHECKING

from judge.engine.abilities import Passive
from judge.engine.game import Game
from judge.engine.objects import LIVES
from judge.rulebook import keys
from judge.rulebook.keys import Rule
from judge.scenario.result import TraceLine

if TYPE_CHECKING:
    import networkx as nx

PLAYING = {
    Rule.CHOSEN_IS_TARGETED,
    *(Rule.CARD_TO_CHAIN, Rule.ACTIVATED_USES_CHAIN, Rule.ABILITY_TARGETS_CHOSEN, Rule.FINALIZE_OLDEST_PENDING),
    *(Rule.CHOOSE_OBJECTS_NOW, Rule.NEWEST_ITEM_RESOLVES, Rule.TRIGGER_GOES_ON_CHAIN, Rule.RESPOND_ON_CHAIN),
}
"""Lines that name an object without changing it."""
IGNORING = {*keys.IGNORING, Rule.ILLEGAL_TARGET_DEFINED, Rule.RETURNED_TARGET_ILLEGAL}
"""An ignored instruction, or the illegal target behind it."""
MIGHT = {
    *(Rule.ARITHMETIC_LISTED, Rule.SNAPSHOT, Rule.BUFF_DEFINED, Rule.SPEND_BUFF, Rule.ATTACH_DEFINED),
    *(Rule.DETACH_DEFINED, Rule.DOUBLE_DEFINED, Rule.SWAP_BY_DIFFERENCE, Rule.COPY_REPLACES_TRAITS, Rule.TRAITS_LISTED),
    *(Rule.ABILITIES_LISTED, Rule.ASSAULT_ADDS_MIGHT, Rule.SHIELD_ADDS_MIGHT, Rule.THIS_TURN_EXPIRES),
    *(Rule.THIS_COMBAT_EXPIRES, Rule.EMPOWER_DEFINED, Rule.DISEMPOWER_DEFINED, Rule.ATTACHED_MIGHT_BONUS),
}
DAMAGE = {
    *(Rule.DEAL_MARKS_DAMAGE, Rule.DEAL_COMBAT_DAMAGE, Rule.ASSIGN_COMBAT_DAMAGE, Rule.HEAL_DEFINED),
    *(Rule.COMBAT_HEALS_UNITS, Rule.ENDING_HEALS_UNITS, Rule.PREVENT_DEFINED, Rule.PREVENT_REDUCES_DAMAGE),
    *(Rule.PREVENTED_NOT_DEALT, Rule.ZERO_DAMAGE_NOT_DEALT, Rule.BONUS_PER_DEAL),
}
LETHAL = {Rule.CLEANUP_LETHAL_DAMAGE, Rule.LETHAL_DAMAGE_DEFINED}
PLACE = {
    *(Rule.CLEANUP_LETHAL_DAMAGE, Rule.ACTIVE_KILL, Rule.STANDARD_MOVE, Rule.MOVE_ACTION, Rule.RECALL_DEFINED),
    *(Rule.BANISH_DEFINED, Rule.RECYCLE_DEFINED, Rule.DISCARD_DEFINED, Rule.ATTACKERS_RECALLED, Rule.NEW_OBJECT),
    *(Rule.RESOLVES_IMMEDIATELY, Rule.REPLACEMENT_SUBSTITUTES, Rule.GOES_TO_OWNER, Rule.ABSENT_LOSES_DESIGNATION),
}
COMBAT_DAMAGE = {Rule.SUM_ATTACKER_MIGHT, Rule.DAMAGE_NEEDS_BOTH_SIDES}
COMBAT_RESULT = {Rule.COMBAT_WON, Rule.COMBAT_NO_RESULT, Rule.ATTACKERS_RECALLED}
JOINING = {Rule.DESIGNATIONS_GIVEN, Rule.NEWCOMER_GAINS_DESIGNATION}
FOCUS = {Rule.FOCUS_PASSES_AFTER_CHAIN, Rule.TRIGGER_CHAIN_KEEPS_FOCUS}
_STUN = {Rule.STUN_DEFINED, Rule.STUNNED_DEALS_NOTHING}


def cites(line: TraceLine, rules: set[Rule]) -> bool:
    return not rules.isdisjoint(line.keys)


def graph(game: Game, trace: list[TraceLine], fighting: set[int]) -> "nx.DiGraph[int]":
    """An edge runs from a cause to its effect. `fighting` holds the serials of the units in combat at the start.

    A line records what set it off. Those that read the board (a death, a combat's sums, a target found illegal)
    also depend on whatever had changed the things that they read.
    """
    import networkx as nx

    causes: nx.DiGraph[int] = nx.DiGraph()
    for line in trace:
        causes.add_node(line.n)
        earlier = trace[: line.n - 1]
        causes.add_edges_from((cause, line.n) for cause in line.because if not _incidental(trace[cause - 1], line))
        causes.add_edges_from((cause.n, line.n) for cause in _read(game, line, earlier, fighting))
    return causes


def _incidental(cause: TraceLine, line: TraceLine) -> bool:
    """The last line about a battlefield may be its own ability, which has no part in the showdown's closing."""
    return Rule.SHOWDOWN_CLOSES in line.keys and cites(cause, PLAYING)


def combatants(earlier: list[TraceLine], fighting: set[int]) -> tuple[set[int], list[TraceLine]]:
    """The units that have taken part in the latest combat, and its opening line if the trace has one."""
    opening = [each for each in earlier if Rule.ESTABLISH_ROLES in each.keys][-1:]
    since = earlier[opening[0].n :] if opening else earlier
    joined = {serial for each in since if cites(each, JOINING) for serial in each.about}
    return joined | (set() if opening else fighting), opening


def auras(game: Game, lines: list[TraceLine]) -> list[TraceLine]:
    """The comings and goings of whatever changes other units' Might just by being there."""

    def has_aura(serial: int) -> bool:
        passives = (a.words() for a in game.latest(serial * LIVES).face.abilities if isinstance(a, Passive))
        return any(re.search(r"\b(each|units?)\b.*Might", words) for words in passives)

    return [line for line in lines if cites(line, PLACE) and any(map(has_aura, line.about))]


def _siblings(line: TraceLine, lines: list[TraceLine]) -> list[TraceLine]:
    return [each for each in lines if set(each.because) & set(line.because)]


def _read(game: Game, line: TraceLine, earlier: list[TraceLine], fighting: set[int]) -> list[TraceLine]:
    def changes(serials: set[int], rules: set[Rule] | None = None) -> list[TraceLine]:
        about = (each for each in earlier if serials.intersection(each.about) and not cites(each, PLAYING))
        return [each for each in about if rules is None or cites(each, rules)]

    own = set(line.about)
    if cites(line, COMBAT_DAMAGE | COMBAT_RESULT):
        units, opening = combatants(earlier, fighting)
        if Rule.SUM_ATTACKER_MIGHT not in line.keys:
            return opening + changes(units, PLACE)
        closed = max((each.n for each in earlier if Rule.SHOWDOWN_CLOSES in each.keys), default=line.n)
        excused = [each for each in changes(units) if each.n > closed]
        return opening + changes(units, PLACE | JOINING | MIGHT | _STUN) + excused + auras(game, earlier)
    if cites(line, LETHAL):
        return changes(own, DAMAGE | MIGHT) + auras(game, earlier)
    if Rule.DEAL_COMBAT_DAMAGE in line.keys:
        return changes(own, {Rule.ASSIGN_COMBAT_DAMAGE})[-1:]
    if Rule.DEAL_MARKS_DAMAGE in line.keys:
        # A unit that deals damage mostly deals its Might.
        changed = {serial for each in earlier if cites(each, MIGHT) for serial in each.about} - own
        return changes({s for s in changed if line.text.startswith(game.name(game.latest(s * LIVES)))}, MIGHT)
    if cites(line, IGNORING):
        siblings = [each for each in _siblings(line, earlier) if cites(each, IGNORING)]
        reasons = [each for each in changes(own) if not each.routine and not cites(each, IGNORING | JOINING)]
        return siblings[-1:] * (Rule.LINKED_INSTRUCTION_IGNORED in line.keys) + (changes(own, PLACE) or reasons)[-1:]
    if Rule.SCORE_GAINS_POINT in line.keys or Rule.FINAL_POINT_OR_DRAW in line.keys:
        return changes(own, {Rule.CONQUER_DEFINED, Rule.HOLD_DEFINED})[-1:]
    if Rule.NEWEST_ITEM_RESOLVES in line.keys:
        # A spell or ability may have changed hands or targets since it was played.
        return changes(set(line.about[1:2]), {Rule.TRAITS_LISTED, Rule.REMAKE_ALL_CHOICES})
    if Rule.COUNTERED_DOES_NOTHING in line.keys:
        return [each for each in _siblings(line, earlier) if Rule.PAID_ON_RESOLUTION in each.keys]
    if Rule.TRIGGER_GOES_ON_CHAIN in line.keys:
        return _siblings(line, changes(own, {Rule.CARD_BEATS_RULES}))
    if Rule.DRAW_DEFINED in line.keys:
        return [each for each in earlier[-1:] if Rule.FINAL_POINT_OR_DRAW in each.keys]
    return []


def behind(causes: "nx.DiGraph[int]", seeds: set[int], shown: set[int]) -> dict[int, list[int]]:
    """The seeds and all that led to them, each with its nearest causes among the lines in `shown`."""
    import networkx as nx

    wanted = seeds.union(*(nx.ancestors(causes, seed) for seed in seeds))
    closure: nx.DiGraph[int] = nx.transitive_closure_dag(nx.DiGraph(causes.subgraph(wanted)))
    nearest = nx.transitive_reduction(closure.subgraph(wanted & shown))
    return {n: sorted(nearest.predecessors(n)) for n in sorted(nearest)}
