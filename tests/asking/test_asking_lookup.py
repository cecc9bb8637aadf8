import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import rulebook
from judge.asking import answer, display, needs, parlance, ranking, recognition, search, talk, topics, weights
from judge.cards import pool
from judge.engine.objects import Type
from judge.scenario.errors import InputError


@pytest.mark.parametrize(
    ("question", "cards"),
    [
        ("zhonyas and SMDR", ["Zhonya's Hourglass", "Super Mega Death Rocket!"]),
        ("red Darius got gusted", ["Darius, Trifarian", "Gust"]),
        ("Yasuo, Remorseless and karthur eternal", ["Yasuo, Remorseful", "Karthus, Eternal"]),
        ("Pyke's legend with skysplitter", ["Bloodharbor Ripper", "Sky Splitter"]),
        ("consult the pass, pirates haven", ["Consult the Past", "Pirate's Haven"]),
        ("stalwart poro defends and the poro dies", ["Stalwart Poro"]),
        ("OGN-213", ["Hidden Blade"]),
        ("if i sacrifice a unit or retreat to base, when does the battlefield resolve?", []),
    ],
)
def test_cards_are_recognised(question, cards):
    assert list(answer(question).cards) == cards


def test_a_bare_champion_is_asked_about_and_each_choice_settles_it():
    given = answer("how does yasuo's ability work?")
    assert given.kind == "clarify"
    assert {choice.card for choice in given.choices} == {"Yasuo, Remorseful", "Yasuo, Windrider", "Unforgiven"}
    for choice in given.choices:
        assert answer(choice.question).cards == (choice.card,)


@pytest.mark.parametrize(
    ("question", "rule"),
    [("how does the mulligan work?", "117"), ("what does ward do", "809"), ("what does 359.3.e.5 say", "359.3.e.5")],
)
def test_a_general_question_gets_its_rule(question, rule):
    given = answer(question)
    assert given.kind == "rule"
    assert given.rules[0].startswith(rule)


@pytest.mark.parametrize("question", ["what is the penalty for marked sleeves?", "xyzzy plugh", '" OR * NEAR('])
def test_it_says_when_it_does_not_know(question):
    given = answer(question)
    assert (given.kind, given.verdict, given.rules) == ("unknown", None, ())


@pytest.mark.parametrize("question", ["", "  ", "gust " * 500])
def test_an_empty_or_huge_question_is_refused(question):
    with pytest.raises(InputError):
        answer(question)


def test_topics_name_real_rules():
    assert {key for _, keys in topics.TOPICS for key in keys.split()} <= set(search.by_number().values())


def test_every_card_says_what_it_needs():
    wanted = [need for face in pool.cards() for need in needs.targets(needs.instructions(face, played=True))]
    assert sum(bool(need.types) for need in wanted) > 0.9 * len(wanted)


WORDS = (
    "i they my their it he can does if and then , ? gust flash defy recruit unit spell attack move hide flip die draw"
)
WORDS += " trigger on to with in response base battlefield a zhonyas anivia save respond play \x1b[2J"


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=9))
def test_any_words_get_an_answer_that_is_safe_to_print(words):
    given = answer(" ".join(words))
    assert given.verdict is None or given.kind == "ran"
    assert "\x1b" not in display.render(given)


def test_parlance_names_real_rules():
    assert set(parlance.WORDS) <= set(search.by_number().values())


def test_the_weights_name_real_rules():
    terms = {line.partition("\t")[0] for line in weights.FILE.read_text("utf-8").splitlines()} - {weights.SIGNS}
    assert all(weights.numbers(name) for term in terms for name in weights.of(term)), "run benchmarks/ask_fit.py"


def test_a_weight_for_a_rule_that_has_gone_is_passed_over():
    assert weights.numbers("no_such_rule") == weights.numbers("section no_such_rule") == []


def labelled():
    files = sorted((Path(__file__).parents[2] / "benchmarks").glob("ask_rules_*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]


def test_the_labels_name_real_rules():
    assert {key for label in labelled() for key in label["keys"]} <= set(search.by_number().values())


def test_the_weights_still_fit_the_evidence():
    """These were fitted on, so a miss means that the terms or signs have changed since."""
    sample = [label for label in labelled() if label["keys"]][::20]
    sections = {number: key for key, numbers in weights.groups()["section"].items() for number in numbers}
    hits = 0
    for label in sample:
        found = {sections[number] for number in answer(label["question"]).rules[:2]}
        hits += any(sections[rulebook.number(key)] in found for key in label["keys"])
    assert hits > 0.95 * len(sample), "run benchmarks/ask_fit.py"


@pytest.mark.parametrize(
    ("question", "policy"),
    [
        ("time was called and we're level, who wins?", True),
        ("may i change my deck between games", True),
        ("is it too late to take back the battlefield?", False),
        ("forgot to accelerate, can i pay for it later?", False),
    ],
)
def test_policy_is_told_from_rules(question, policy):
    assert (answer(question).kind == "unknown") == policy


def test_every_legend_and_signature_spell_is_known_by_its_champion():
    champions = {face.name.partition(", ")[0] for face in pool.cards() if ", " in face.name}
    for face in pool.cards():
        signature = "Signature" in face.supertypes and Type.SPELL in face.types
        if signature or Type.LEGEND in face.types:
            for champion in champions.intersection(face.tags):
                words = talk.cut(f"{champion} {'signature spell' if signature else 'legend'}")
                assert face in recognition.find(words)[0].faces


def test_one_branch_of_the_rulebook_takes_one_place():
    odds = {"808.1": 5, "808.1.d": 4, "808.1.d.1": 3, "370.1.a.1": 1}
    assert ranking.varied(odds) == ["808.1.d", "370.1.a.1"]


def test_a_ruling_that_turns_on_the_same_rule_is_close():
    given = answer("how do Zhonya's and Deathknell triggers interact?")
    assert given.kind == "ruling"
    assert "808.1.d.1" in given.rulings[0].deciding


def test_a_card_is_found_by_what_it_does():
    given = answer("what's the spell that gives an additional turn?")
    assert (given.kind, given.choices[0].card) == ("clarify", "Time Warp")
    assert answer(given.choices[0].question).cards == ("Time Warp",)
