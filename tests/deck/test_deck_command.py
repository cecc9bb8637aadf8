"""`judge deck`, as it is typed."""

import json

import pytest
from deck_samples import LEGAL, edited
from typer.testing import CliRunner

from judge import cli
from judge.deck import bans

BANNED = edited({"Bandle Tree": "Star Spring"})


def run(*arguments, text=None):
    return CliRunner().invoke(cli.build("deck"), ["deck", *map(str, arguments)], input=text)


@pytest.mark.parametrize(
    ("text", "options", "status", "said"),
    [
        (LEGAL, [], 0, f"ban data is as of {bans.as_of()}"),
        (BANNED, ["--on", "2026-11-23"], 1, "line 26: Star Spring is banned"),
        (BANNED, ["--on", "2026-08-08"], 0, ": LEGAL"),
        (BANNED, ["--casual"], 0, "no ban list"),
        (LEGAL, ["--mode", "2v2"], 0, "491.8.h"),
        (edited({"Defy": "Deffy"}), [], 2, 'line 10: no card is called "Deffy". Did you mean "Defy"'),
        ("", [], 2, "no cards"),
        (LEGAL, ["--on", "08/09/2026"], 2, "year, month and day"),
        (LEGAL, ["--mode", "dual"], 2, '"duel"'),
    ],
    ids=lambda value: str(value)[:24],
)
def test_standard_input(text, options, status, said):
    result = run("-", *options, text=text)
    assert result.exit_code == status
    assert said in result.output


def test_a_folder_gives_one_table(tmp_path):
    for name, text in {"ana.txt": LEGAL, "bo.txt": BANNED, "cy.txt": "3 Nothing At All", ".hidden": "x"}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    result = run(tmp_path, "--on", "2026-11-25")
    assert result.exit_code == 2
    assert "3 lists: 1 legal, 1 illegal, 1 unreadable." in result.output
    decks = json.loads(run(tmp_path, "--on", "2026-11-25", "--json").output)["decks"]
    assert [deck["verdict"] for deck in decks] == ["legal", "illegal", "unreadable"]
    assert decks[1]["faults"][0]["rules"] == ["TR 601.2.d", "103.3.e"]


def test_a_missing_file_or_an_empty_folder_is_unreadable(tmp_path):
    for path, said in ((tmp_path / "di.txt", "can't be opened"), (tmp_path, "no deck lists")):
        result = run(path)
        assert result.exit_code == 2 and said in result.output
