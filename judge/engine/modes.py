"""The sanctioned modes of play."""

from typing import NamedTuple

from judge.rulebook.keys import Rule


class Mode(NamedTuple):
    name: str
    players: int
    battlefields: int
    victory_score: int
    teams: bool
    first_player_draws: bool
    first_turn_rule: Rule


MODES = {
    mode.name: mode
    for mode in (
        Mode("duel", 2, 2, 8, False, True, Rule.DUEL_FIRST_TURN),
        Mode("match", 2, 2, 8, False, True, Rule.MATCH_FIRST_TURN),
        Mode("skirmish", 3, 3, 8, False, False, Rule.SKIRMISH_FIRST_TURN),
        Mode("war", 4, 3, 8, False, False, Rule.WAR_FIRST_TURN),
        Mode("2v2", 4, 3, 11, True, False, Rule.TEAM_FIRST_TURN),
    )
}
