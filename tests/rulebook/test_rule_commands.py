"""`judge rule` and `judge rules`, as a user types them."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer
from typer.testing import CliRunner

from judge.cli import rule as commands


def fixture(name, *rules):
    return SimpleNamespace(id=name, title=f"The {name} case", file=Path(f"my rules/{name}.yaml"), rules=rules)


FIXTURES = [
    fixture("broad", "340.1", "359.3.e.5", "323.4", "323.5"),
    fixture("narrow", "359.3.e.5", "124"),
    fixture("shelving", "417.1.b", "340.1"),
    fixture("moved", "417.1", "340.1"),
]


@pytest.fixture
def judge(monkeypatch):
    monkeypatch.setattr(commands, "_fixtures", lambda: FIXTURES)
    app = typer.Typer()
    app.command()(commands.rule)
    app.add_typer(commands.rules_app, name="rules")

    def judge(*arguments, status=0):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.output

    return judge


@pytest.mark.parametrize(
    ("query", "number"),
    [
        ("359.3.e", "359.3.e"),
        ("Rule 359.3.E.", "359.3.e"),
        ("359.3e5", "359.3.e.5"),
        ("54", "054"),
        ("359,3,e", "359.3.e"),
        ("(359.3.e),", "359.3.e"),
        ("809.1.b.1", "809.1"),
        ("126", "125"),
        ("deflect", "809"),
        ("Quick-Draw", "819"),
        ("bonus damage", "712"),
        ("recall", "456"),
        ("deflcet", "809"),
        ("illegal_target_untouched", "359.3.e.5"),
    ],
)
def test_numbers_and_names_lead_to_the_rule(judge, query, number):
    assert judge("rule", *query.split(), "--json")["rule"]["number"] == number


def test_an_answer_has_sub_rules_related_rules_and_fixtures(judge):
    answer = judge("rule", "359.3.e", "--json")
    assert "359.3.e.14.a" in [rule["number"] for rule in answer["sub_rules"]]
    assert [found["id"] for found in answer["fixtures"]] == ["narrow", "broad"]
    why = {rule["number"]: rule["why"] for rule in answer["related"]}
    assert (why["124"], why["323.5"]) == ("reference", "cited together")
    text = judge("rule", "359.3.e")
    assert "judge run narrow" in text
    assert max(map(len, text.splitlines())) <= 80


def test_other_words_are_searched_in_the_statements(judge):
    assert "424.1.b" in [rule["number"] for rule in judge("rule", "stunned", "combat", "--json")["matches"]]


@pytest.mark.parametrize("query", ["zzyzx", '"', "*", "", "zzyzx:(^", "[/bold]zzyzx"])
def test_words_that_match_nothing_say_so(judge, query):
    assert "No rule mentions" in judge("rule", query, status=1)


def test_old_numbers_say_where_they_went(judge):
    assert "Rule 416 of edition 1.4 is 417 today." in judge("rule", "416", "--edition", "1.4")
    assert "its wording has changed" in judge("rule", "753", "--edition", "1.4")
    assert "has no counterpart in 1.5" in judge("rule", "365.2", "--edition", "1.1")


def test_a_number_that_does_not_exist_says_so(judge):
    text = judge("rule", "448.1.b.2", status=1)
    assert "There is no rule 448.1.b.2 in Core Rules 1.5." in text
    assert "try --edition 1.2" in text
    assert judge("rule", "999", "--json", status=1)["rule"] is None


def test_bad_input_exits_2(judge, write):
    assert "1.1, 1.2, 1.3, 1.4, 1.5" in judge("rule", "416", "--edition", "9", status=2)
    for command in ("import", "diff"):
        assert "is not the Riftbound Core Rules" in judge("rules", command, write("Dear Bo,"), status=2)


def test_imported_wording_is_shown_with_its_edition(judge, toy, write):
    assert "Imported Core Rules 1.4: 12 rules" in judge("rules", "import", write(toy["1.4"]))
    assert "415.1 in edition 1.4\n  To shelve a scroll" in judge("rule", "417.1")
    assert "415.2 in edition 1.4 (worded differently in 1.5)" in judge("rule", "417.2")
    assert "“Pebbles are shelved" in judge("rule", "recycle")


def test_diff_names_what_rests_on_a_changed_rule_but_not_on_a_moved_one(judge, toy, write):
    answer = judge("rules", "diff", write(toy["1.5"]), "--json")
    assert answer["counts"] == {"changed": 1, "examples_changed": 1, "came": 1, "went": 1, "moved": 9, "unchanged": 0}
    assert [rule["key"] for rule in answer["our_rules"]] == ["recycle", "recycle_to_rune_deck", "only_damage_dealt"]
    assert [(found["id"], found["rules"]) for found in answer["fixtures"]] == [("shelving", ["417.1.b"])]
    text = judge("rules", "diff", write(toy["1.5"]))
    assert "415.2 > 417.2  Whoever shelves" in text
    assert "414 > 416  and 8 more, up to 416.1.a > 418.1.a" in text


@pytest.mark.parametrize(("query", "said"), [("TR 204.5", "Tournament Rule"), ("359 3", "one number at a time")])
def test_digits_that_are_no_core_rule_are_not_searched_as_words(judge, query, said):
    assert said in judge("rule", query, status=1)
