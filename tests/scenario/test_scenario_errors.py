"""Bad input is refused with its file, its line, the cause and a likely fix."""

import pytest

from judge.scenario import limits, reader, runner
from judge.scenario.errors import InputError

TWO = "players:\n  Ana: {base: [Daring Poro]}\n  Bo: {at: {left: [Stalwart Poro]}}\n"


def ana(side):
    return f"players:\n  Bo: {{}}\n  Ana: {side}\n"


def steps(*sentences):
    return TWO + "steps:\n" + "".join(f"  - {sentence}\n" for sentence in sentences)


FAULTS = [
    ("", 0, "no scenario", "judge new"),
    ("just words", 1, "not a scenario", "judge new"),
    ("title: x", 1, "needs `players`", "Ana: {}"),
    ("players:\n  Ana: {base: [Gust}\n  Bo: {}", 2, "not valid YAML", "brackets"),
    ('players:\n  Ana: {base: "Gust}\n  Bo: {}\n\n', 2, "not valid YAML", "quotes"),
    ("players:\n\tAna: {}", 2, "tab", "spaces"),
    (TWO + "title: a\x1b[2J", 4, "U+001B", "Delete"),
    (TWO + "step: []", 4, '"step" is not a key', '"steps"'),
    (TWO + "turn: Ana\nturn: Bo", 5, "twice", "line 4"),
    (TWO + "turn: Ana\nTurn: Bo", 5, "twice", "Keep one"),
    (TWO + "turn: Anna", 4, "Anna", '"Ana"'),
    (TWO + "format: 2", 4, "format 1", "newer"),
    (TWO + "mode: war", 4, "4 players", "empty side"),
    (TWO + "attacker: Ana", 4, "no combat", "moves"),
    ("players:\n  Ana: &a {}\n  Bo: *a", 3, "aliases", "in full"),
    (ana("{points:7}"), 3, "points:7", "space after the colon"),
    (ana("{points: seven}"), 3, "whole number", "digits"),
    (ana("{base: [Stalwart Pooro]}"), 3, "no card is called", '"Stalwart Poro"'),
    (ana("{base: [Yasuo]}"), 3, "several cards", '"Yasuo, Remorseful"'),
    (ana("{base: [Gust]}"), 3, "is a spell", "unit or gear"),
    (ana("{hand: [Recruit]}"), 3, "token", "on the board"),
    (ana("{base: [{card: Long Sword, damage: 1}]}"), 3, "not a unit", "Remove"),
    (ana("{base: [{card: Recruit, might: 3}]}"), 3, "either `card` or `might`", "this_turn"),
    (ana("{base: [{might: 1, id: x}, {might: 2, id: X}]}"), 3, "already in use", "another id"),
    (ana("{at: {lfet: [Recruit]}}"), 3, "no battlefield", '"left"'),
    (ana("{runes: {Fury: 7, Calm: 6}}"), 3, "more than 12 runes", "exhausted_runes"),
    (ana("{hidden: {left: Hidden Blade}}"), 3, "without controlling", "a unit there"),
    (TWO + "battlefields: {left: [Void Gate, blank]}", 4, "one battlefield", "own id"),
    (steps("settle", "Ana play Gust"), 6, "can't read the step", '"plays"'),
    (steps("Anna plays Gust"), 5, "not a player", '"Ana"'),
    (steps("Ana plays"), 5, "doesn't name", "plays CARD"),
    (steps("Ana plays Gust targeting"), 5, 'missing after "targeting"', "plays CARD"),
    (steps("Ana plays Gust targeting Poro"), 5, "several cards", '"Daring Poro" or "Stalwart Poro"'),
    (steps("Ana plays Gust targeting Stalwort Poro"), 5, "nothing in this scenario", '"Stalwart Poro"'),
    (steps("Ana plays Gust targeting Shipyard Skulker"), 5, "there is no Shipyard Skulker", "Add it"),
    (steps("Ana plays Gust with Acelerate"), 5, "not an optional cost", '"Accelerate"'),
    (steps("Ana moves Daring Poro"), 5, 'needs "to"', "moves LIST to PLACE"),
    (steps("Ana moves Daring Poro to Stalwart Poro"), 5, "not a place", "left"),
    (steps("stop", "settle"), 5, "last step", "check:"),
    (TWO + "choices: [Ana picks left]", 4, "can't read the choice", "picks VALUES for SOURCE"),
    (TWO + "expect: {Ana: {pionts: 1}}", 4, "pionts", '"points"'),
    (TWO + "expect: {cites: [999.9]}", 4, 'no rule "999.9"', "edition"),
    (TWO + "---\n" + TWO + "phase: mian", 8, "mian", '"main"'),
]
NESTED = "{card: Long Sword, count: 1000, equipment: [" * 3 + "Long Sword" + "]}" * 3
TOO_MUCH = [
    (TWO + "title: " + "x" * 10_001, 4, "10,000 characters", "Shorten"),
    ("#" * (limits.FILE_BYTES + 1), 0, "1,000,000", "Split"),
    ("players: " + "[" * 100_000, 1, "nested more than 20", "brackets"),
    ("players: [" + "a, " * limits.VALUES + "]", 1, "30,000", "2,000 objects"),
    (ana("{base: [{card: Recruit, count: 1500}], at: {left: [{card: Recruit, count: 501}]}}"), 2, "2,000", "Leave"),
    (ana(f"{{base: [{NESTED}]}}"), 3, "2,000 objects", "Leave"),
    (steps(*["settle"] * (limits.STEPS + 1)), 5, "2,000 steps", "later position"),
    (steps("Ana moves " + "x, " * 200), 5, "300 words", "Split"),
    (TWO + f"expect: {{Daring Poro: {{at: {'the ' * 2000}left}}}}", 4, "200 characters", "commas"),
    (ana(f"{{base: [{'red ' * 2000}Darius]}}"), 3, "no card is called", ""),
]


@pytest.mark.parametrize(("text", "line", "cause", "fix"), FAULTS + TOO_MUCH, ids=[f[2] for f in FAULTS + TOO_MUCH])
def test_refusal(text, line, cause, fix):
    with pytest.raises(InputError) as raised:
        for scenario in reader.read_text(text, "a.yaml"):
            runner.run(scenario)
    error = raised.value
    assert str(error).startswith(f"a.yaml:{line}: " if line else "a.yaml: ")
    assert cause in error.problem and fix in error.hint
    assert len(str(error)) < 600


@pytest.mark.parametrize("name", ["missing.yaml", ".", "nul\0.yaml"])
def test_a_path_that_cannot_be_read(tmp_path, name):
    with pytest.raises(InputError, match="can't be opened"):
        reader.read_file(tmp_path / name)
