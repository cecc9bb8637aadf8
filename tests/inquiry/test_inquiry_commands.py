import json

import pytest
from typer.testing import CliRunner

from judge import cli

BLADE = """\
title: Blade
players: {Ana: {}, Bo: {at: {left: [Stalwart Poro]}, hand: [Flash]}}
steps: [Ana plays Hidden Blade targeting Stalwart Poro]
"""


def judge(*arguments, typed=None):
    return CliRunner().invoke(cli.build(arguments[0]), list(map(str, arguments)), input=typed, catch_exceptions=False)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "blade.yaml").write_text(BLADE)
    return tmp_path / "blade.yaml"


def test_each_inquiry_gives_json(file):
    assert "trash" in json.loads(judge("why", file, "Poro", "--json").stdout)["explanations"][0]["answer"]
    assert json.loads(judge("options", "-", "--json", typed=BLADE).stdout)["priority"] == "Ana"
    answer = json.loads(judge("whatif", file, "Bo responds with Flash targeting Poro", "--json").stdout)
    assert "Bo draws 2." in answer["branches"][0]["lost"]


def test_each_inquiry_gives_text_that_fits_a_terminal(file):
    for arguments in (["why", file, "Poro"], ["options", file], ["whatif", file, "Bo responds with Flash"]):
        text = judge(*arguments).stdout
        assert "Hidden Blade" in text
        assert max(map(len, text.splitlines())) <= 80


def test_graph_notations(file):
    assert judge("why", file, "Poro", "--graph").stdout.startswith("flowchart")
    assert judge("why", file, "Poro", "--graph", "dot").stdout.startswith("digraph")


def test_one_scenario_is_picked_from_several(file):
    file.write_text(f"title: Empty\nplayers: {{Ana: {{}}, Bo: {{}}}}\n---\n{BLADE}")
    assert judge("why", file, "Poro").exit_code == 2
    assert [judge("why", file, "Poro", "-s", which).exit_code for which in ("2", "blade", "1", "9")] == [0, 0, 2, 2]


def test_bad_input_is_a_message(file):
    for arguments in (["why", file, "Yasuo"], ["whatif", file, "Bo dances"], ["table", file.with_name("none.yaml")]):
        assert judge(*arguments).exit_code == 2


def test_a_piped_table_survives_mistakes_and_saves(file):
    saved = file.with_name("saved.yaml")
    lines = ["nonsense", "rewind 9", "7", "why", "Bo responds with Flash targeting Poro", "settle", f"save {saved}"]
    result = judge("table", file, typed="\n".join([*lines, "board", "options", "outcome", "why Bo draw", "undo"]))
    assert result.exit_code == 0
    assert "Bo drew nothing" in result.stdout
    assert "Bo drew nothing" in judge("why", saved, "Bo", "drew").stdout


@pytest.mark.parametrize(("answer", "kept"), [("", True), ("n", True), ("steps", True), ("y", False)])
def test_saving_asks_before_it_overwrites(file, answer, kept):
    result = judge("table", typed=f"save {file}\n{answer}")
    assert (file.read_text() == BLADE) == kept
    assert ("No steps" in result.stdout) == (answer == "steps")


@pytest.mark.parametrize(
    ("words", "subject", "fact"),
    [
        (["Stalwart", "Poro"], "Stalwart Poro", ""),
        (["Stalwart", "Poro", "might"], "Stalwart Poro", "might"),
        (["why did Bo draw?"], "Bo", "drew"),
        (["Bo", "no draw"], "Bo", "drew"),
    ],
)
def test_why_needs_no_quoting(file, words, subject, fact):
    (found,) = json.loads(judge("why", file, *words, "--json").stdout)["explanations"]
    assert (found["subject"], found["fact"]) == (subject, fact)


def test_a_mistyped_fact_gets_a_suggestion(file):
    assert '"might"' in judge("why", file, "Poro", "mihgt").stderr


def test_whatif_needs_no_quoting(file):
    assert "one window" in judge("whatif", file, "Bo", "plays", "Flash", "targeting", "Poro").stdout


def test_a_ruling_can_be_questioned_by_its_id():
    assert "Flash" in judge("why", "VEN-FAQ-41a", "guard").stdout
    assert "Hidden Blade" in judge("table", "VEN-FAQ-41a", typed="steps\n").stdout
    assert "no ruling has that id" in judge("options", "VEN-FAQ-999").stderr


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("?", "rewind N"),
        ("what if Bo plays Flash targeting Poro?", "one window"),
        ("whatif", "say which step"),
        ("why", "say what about"),
        ("add Ana a Recruit", "Done."),
        ("add Cy Recruit", "(Ana or Bo)"),
        ("add Bo Long Sword to Poro", "with its wearer"),
        ("set Bo runes 3 Fury and 2 Calm\nsave saved.yaml", "Saved"),
        ("set turn ```", "is not a value"),
        ("remove Poro", "Take back the steps"),
        ("undo\nundo", "no step to take back"),
    ],
)
def test_the_table_takes_loose_wording(file, monkeypatch, line, said):
    monkeypatch.chdir(file.parent)
    assert said in " ".join(judge("table", file, typed=f"{line}\n").stdout.split())
    if "save" in line:
        assert "{Fury: 3, Calm: 2}" in (file.parent / "saved.yaml").read_text()


def test_past_the_limit_on_runs_nothing_passes_for_the_whole_answer(file):
    units = ", ".join(f"{{might: {might}}}" for might in range(1, 13))
    file.write_text(f"players: {{Ana: {{}}, Bo: {{at: {{left: [{units}]}}}}}}\nsteps: [Ana plays Icathian Rain]")
    why, whatif = judge("why", file, "Ana").stdout, judge("whatif", file, "Bo responds with Flash").stdout
    assert "too many" in why and not why.startswith("If\n")
    assert "too many" in whatif and "window" not in whatif


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_table_reads_commands_saved_on_windows(encoding):
    typed = "set players Ana, Zoë\r\n\r\nadd Zoë Recruit\r\n"
    assert judge("table", typed=typed.encode(encoding)).stdout.count("Done.") == 2


def test_the_table_refuses_very_long_lines():
    result = judge("table", typed="a " * 6_000 + "\nsteps\n" + "a" * 1_000_001)
    assert "longer than 10,000" in result.stdout and "No steps" in result.stdout
    assert result.exit_code == 2 and "<stdin>: is larger than" in result.stderr


def test_the_table_can_be_saved_after_a_fault(file, monkeypatch):
    monkeypatch.setattr("judge.report.board.rows", None)
    said = " ".join(judge("table", file, typed=f"board\nsave {file.with_name('report.yaml')}").stdout.split())
    assert "No answer." in said and "please report it" in said and "Saved" in said
