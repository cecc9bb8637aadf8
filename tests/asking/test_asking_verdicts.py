"""The .jsonl files are model-written and model-labelled, from the rulings and rules. A null label means that neither
yes nor no would be fair: the question is negated, twofold, open-ended or leaves out something that decides it."""

import json
from pathlib import Path

import pytest

from judge.asking import answer, recognition, search, talk, trial
from judge.asking.grammar import wordforms


def read(name):
    return [json.loads(line) for line in Path(__file__).with_name(name).read_text("utf-8").splitlines()]


LABELS, MISREAD = read("questions.jsonl"), read("misread.jsonl")
PARTS = 8


def verdict(question):
    words = talk.cut(question)
    finding = trial.decide(words, recognition.find(words, search.vocabulary() | wordforms.vocabulary()))
    return {True: "yes", False: "no", None: None}[finding.shown.value]


@pytest.mark.parametrize("part", range(PARTS))
def test_no_verdict_is_wrong_and_most_questions_get_one(part):
    labels = LABELS[part::PARTS]
    given = [verdict(label["question"]) for label in labels]
    assert [
        (label, said) for label, said in zip(labels, given, strict=True) if said not in (None, label["verdict"])
    ] == []
    assert sum(map(bool, given)) > sum(bool(label["verdict"]) for label in labels) / 2


@pytest.mark.parametrize("part", range(PARTS))
def test_a_question_that_is_easily_misread_gets_the_right_verdict_or_none(part):
    assert [label for label in MISREAD[part::PARTS] if verdict(label["question"]) not in (None, label["verdict"])] == []


@pytest.mark.parametrize("opening", ["when", "why", "how", "how often", "where", "and when"])
def test_a_question_that_asks_for_more_than_yes_or_no_gets_no_verdict(opening):
    assert verdict("does flash trigger traveling merchant?") == "yes"
    assert verdict(f"{opening} does flash trigger traveling merchant?") is None


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("hidden blade on my guy, i flash it home, do i still draw?", "no"),
        ("They Hidden Blade my unit and I have Zhonya's out. Do I still draw 2?", "yes"),
        ("can i gust a recruit", "yes"),
        ("can i gust a recruit in base", "no"),
        ("does defy stop hextech ray?", "yes"),
        ("can not so fast counter yasuo remorseful's trigger?", "yes"),
        ("do i pay deflect for hextech ray on pouty poro?", "yes"),
        ("does firestorm have to pay deflect?", "no"),
        ("does flash trigger traveling merchant?", "yes"),
        ("does possession trigger traveling merchant?", "no"),
    ],
)
def test_a_plain_story_gets_its_verdict(question, expected):
    given = answer(question)
    assert (given.kind, given.verdict) == ("ran", expected)


@pytest.mark.parametrize(
    "extra",
    ["not", "never", "or", "unless", "except", "instead", "again", "zorp", "🙂", "不", "2", "/", "#", "#0", "፩"],
)
def test_one_word_too_many_anywhere_means_no_verdict(extra):
    words = ["they", "incinerate", "my", "unit", "and", "i", "flash", "it,", "does", "it", "die"]
    assert verdict(" ".join(words) + "?") == "no"
    for place in range(len(words) + 1):
        assert verdict(" ".join([*words[:place], extra, *words[place:]]) + "?") is None, place


def test_an_unsaid_might_that_decides_it_means_a_run_but_no_verdict():
    given = answer("does hextech ray kill a unit?")
    assert (given.kind, given.verdict) == ("ran", None)


def test_a_close_ruling_lends_no_verdict():
    given = answer("with promising future can i wind wall the spell that my opponent picked?")
    assert (given.kind, given.verdict) == ("ruling", None)
    assert "Promising Future" in given.rulings[0].cards


@pytest.mark.parametrize(
    "question",
    [
        "once ravenbloom student's trigger has resolved, can i play vengeance?",
        "i'm on 6 and udyr holds aspirant's climb with trinity force, legal?",
    ],
)
def test_a_story_with_no_step_to_ask_about_gets_no_verdict(question):
    assert answer(question).verdict is None


def test_both_players_runes_can_be_counted():
    assert verdict("my opponent has 8 runes and i have 6 runes. does my master yi meditative get +4?") in (None, "no")


def test_a_story_with_too_many_open_options_is_given_up(monkeypatch):
    question = "can sett legend save a buffed unit from hidden blade?"
    assert verdict(question) == "yes"
    monkeypatch.setattr(trial, "_MOST_OPTIONS", 0)
    assert verdict(question) is None


@pytest.mark.parametrize("part", range(PARTS))
def test_a_common_turn_of_phrase_gets_its_verdict(part):
    assert [
        label for label in read("idioms.jsonl")[part::PARTS] if verdict(label["question"]) != label["verdict"]
    ] == []


@pytest.mark.parametrize(
    "question",
    [
        "what if they gust my recruit? does it die?",
        "they gust my recruit, does it die or no?",
        "they gust my recruit, does it die, yes or no?",
        "i play hextech ray on a recruit -> they flash it. so it dies",
        "does it die? they gust my recruit",
        "he gusts my recruit, does it die",
        "they gust your recruit, does it die?",
    ],
)
def test_the_way_that_a_question_is_put_changes_nothing(question):
    assert verdict(question) == "no"


def test_runs_that_end_alike_are_each_asked_how_it_came_about():
    # Both defenders die whatever the trigger does, but only a split of 2 and 3 kills them by it.
    assert verdict("volibear furious attacks into a 2 and a 3, can his trigger kill both?") == "yes"
    assert verdict("volibear furious attacks into a 3 and a 4, can his trigger kill both?") in (None, "no")


def test_a_token_that_is_made_too_late_to_be_asked_about_is_no_fault():
    given = answer("rumble scrapper is out, do the mechs from ferrous forerunner get +1?")
    assert given.verdict in (None, "yes")


def test_a_pronoun_and_the_word_after_it_are_no_card():
    assert answer("can i use vi destructive to pump her on my turn?").cards == ("Vi, Destructive",)
