"""The text, Markdown and JSON views of a result."""

import re

import pytest

from judge.report import data, markdown, text
from judge.scenario import claims, reader, runner

TABLE = """\
players:
  Ana: {base: [{might: 3, id: brute}, Long Sword]}
  Bo: {at: {left: [{might: 3, id: first}, {might: 3, id: second}]}}
"""
COMBAT = TABLE + "steps: [Ana moves brute to left]\n"
HOSTILE = 'title: "\\e[2J [red]x[/red] @everyone **b** \\u202e"\n'


def run(source):
    return runner.run(reader.read_text(source)[0])


def test_each_outcome_is_shown_with_who_decides_and_shared_lines_once():
    result = run(COMBAT)
    report = text.render(result)
    assert "It depends: Ana decides" in report and "  A  If Ana assigns" in report and "  B  If Ana assigns" in report
    assert len(re.findall(r"(?m)^ 1  ", report)) == 1
    assert (
        report.index("It depends") < report.index("Assumed") < report.index("Then, in A") < report.index("Then, in B")
    )


@pytest.mark.parametrize("verbose", [False, True])
def test_text_fits_80_columns_and_explains_each_rule_cited(verbose):
    result = run(f"title: {'long ' * 30}\n{COMBAT}")
    report = text.render(result, verbose, with_board=True)
    assert max(map(len, report.splitlines())) <= 80
    cited = {n for each in result.outcomes for line in each.trace if verbose or not line.routine for n in line.rules}
    assert cited and cited <= set(re.findall(r"(?m)^(\d{3}\S*)  ", report))
    assert report.index("\nBefore\n") < report.index("\nAfter (A)\n")


def test_passes_are_folded_away():
    assert "passes" in text.render(run(COMBAT), verbose=True) and "Bo passes" not in text.render(run(COMBAT))


def test_users_text_stays_text():
    result = run(HOSTILE + TABLE)
    assert text.render(result).startswith(r"\x1b[2J [red]x[/red] @everyone **b** \u202e")
    pasted = markdown.render(result)
    assert r"\*\*b\*\*" in pasted and "@everyone" not in pasted and "\x1b" not in pasted


def test_json_has_the_promised_keys():
    found = data.as_data(run(COMBAT))
    assert (found["format"], found["rules"], found["verdict"], len(found["outcomes"])) == (1, "1.5", "depends", 2)
    for outcome in found["outcomes"]:
        assert outcome["choices"] and outcome["summary"]
        for n, line in enumerate(outcome["trace"], 1):
            assert line["n"] == n and line["text"] and line["rules"] and all(cause < n for cause in line["because"])


SAID = {
    "brute: {at: base, might: 2, damage: 1}": "brute is in base, has 2 Might and has 1 damage",
    "brute: {at: left, exhausted: no, stunned: yes}": "brute is at left, is not exhausted and is stunned",
    "brute: {at: chain, buffed: yes, empowered: 2}": "brute is on the chain, is buffed and is empowered 2 times",
    "brute: {role: none, controller: Bo}": "brute is neither attacker nor defender and is controlled by Bo",
    "brute: {role: attacker, has: [Tank], lacks: Shield}": "brute is an attacker, has Tank and lacks Shield",
    "brute: {name: Recruit, buffs: 1, tags: Poro}": "brute is named Recruit, has 1 buff and is tagged Poro",
    "Long Sword: {attached_to: none, types: Gear}": "Long Sword is unattached and is of the type Gear",
    "left: {controller: none}": "left is controlled by nobody",
    "Bo: {points: 1, xp: 2, drew: 0}": "Bo has 1 point, has 2 XP and draws nothing",
    "Bo: {hand: 1, deck: 2}": "Bo has 1 card in hand and has 2 cards in the deck",
    "Bo: {trash: 0, channeled: 1}": "Bo has 0 cards in the trash and channels 1 rune",
    "Bo: {runes: 2, ready_runes: 1}": "Bo has 2 runes and has 1 ready rune",
    "Bo: {paid: {energy: 2}, pool: {Fury: 1}}": "Bo pays 2 Energy and has 1 Fury Power in the pool",
    "Bo: {controls: {Recruit: 0}, revealed: []}": "Bo controls no Recruit and reveals nothing",
    "Bo: {deck_top: [brute]}": "Bo has brute on top of the deck",
    "game: {winner: none, turn: Bo, combat: no}": "nobody wins, it is Bo's turn and there is no combat",
    "game: {focus: Bo, priority: Ana}": "Bo has focus and Ana has priority",
    "game: {state: neutral open, chain: []}": "the state is neutral open and the chain holds nothing",
    "cites: [340.1]": "rule 340.1 applies",
}


@pytest.mark.parametrize("claim", SAID)
def test_what_an_old_ruling_said_is_put_in_words(claim):
    [scenario] = reader.read_text(f"{TABLE}published:\n  {claim}")
    assert claims.written(scenario.published) == SAID[claim]


def test_every_fact_has_an_example_above():
    facts = {*claims.OBJECT_FACTS, *claims.PLAYER_FACTS, *claims.BATTLEFIELD_FACTS, *claims.GAME_FACTS}
    assert facts <= set(re.findall(r"(\w+):", " ".join(SAID)))


@pytest.mark.parametrize(
    ("battlefields", "noted"),
    [
        ("{left: blank, right: blank, far: Void Gate}", True),
        ("{left: blank, right: blank, far: Brush}", True),
        ("{left: blank, right: blank, pit: Baron Pit}", False),
        ("{near: blank, far: blank}", False),
    ],
)
def test_more_battlefields_than_the_mode_has_are_played_and_noted(battlefields, noted):
    result = run(f"{TABLE}battlefields: {battlefields}".replace("left", "left" if "left" in battlefields else "far"))
    assert (result.verdict, result.warnings) == ("resolved", [])
    assert ("all 3 battlefields are in play, though duel has only 2" in result.assumed) is noted


@pytest.mark.parametrize(("attacker", "keyword"), [("Ana", "Assault 2"), ("Bo", "Shield 2")])
@pytest.mark.parametrize(
    ("steps", "said"),
    [
        ("settle", "big survives, at left."),
        ("Ana plays Discipline targeting big", "big survives, at left, with 7 Might."),
    ],
)
def test_might_is_no_news_where_only_a_combat_keyword_has_lapsed(attacker, keyword, steps, said):
    ana = f"{{at: {{left: [{{might: 5, id: big, keywords: [{keyword}]}}]}}}}"
    result = run(f"players: {{Ana: {ana}, Bo: {{at: {{left: [Recruit]}}}}}}\nattacker: {attacker}\nsteps: [{steps}]")
    assert said in result.outcomes[0].summary
