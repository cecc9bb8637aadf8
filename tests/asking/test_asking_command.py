import json

from typer.testing import CliRunner

from judge.cli import build
from judge.scenario import reader, runner

QUESTION = "they hidden blade my pouty poro, i flash it, do i still draw?"


def ask(*arguments, typed=""):
    return CliRunner().invoke(build("ask"), ["ask", *arguments], input=typed)


def test_json_has_the_fixed_keys():
    data = json.loads(ask(QUESTION, "--json").stdout)
    assert (data["kind"], data["verdict"], data["cards"]) == ("ran", "no", ["Hidden Blade", "Pouty Poro", "Flash"])
    assert data["answer"].startswith("No: ")
    assert any(rule.startswith("359.3.e") for rule in data["rules"][:5])


def test_text_shows_the_reading_before_the_answer():
    text = ask(*QUESTION.split()).stdout
    assert text.startswith("I read this as:")
    assert text.index("Bo plays Hidden Blade targeting Pouty Poro.") < text.index("\nNo: ")
    assert max(map(len, text.splitlines())) <= 80


def test_a_ruling_is_shown_with_todays_outcome():
    assert "Run today:" in ask("with promising future can i wind wall the spell that my opponent picked?").stdout


def test_save_writes_a_scenario_that_runs_and_overwrites_nothing(tmp_path):
    file = tmp_path / "asked.yaml"
    assert ask(QUESTION, "--save", str(file)).exit_code == 0
    assert runner.run(reader.read_file(file)[0]).verdict == "resolved"
    file.write_text("mine")
    assert ask(QUESTION, "--save", str(file)).exit_code == 2
    assert file.read_text() == "mine"


def test_save_without_a_run_writes_nothing(tmp_path):
    assert ask("how does the mulligan work?", "--save", str(tmp_path / "asked.yaml")).exit_code == 3
    assert not list(tmp_path.iterdir())


def test_table_opens_on_the_story():
    given = ask(QUESTION, "--table", typed="steps\nquit\n")
    assert given.exit_code == 0
    assert "2  Ana responds with Flash targeting Pouty Poro" in given.stdout
