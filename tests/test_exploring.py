"""The short cuts in exploring change no outcome."""

import pytest

from judge.engine import ordering
from judge.report import markdown
from judge.report import text as text_report
from judge.scenario import explore, facts, limits, reader, runner
from judge.scenario.retrying import Approach

ATTACK = """
players:
  Ana: {base: [Yasuo Remorseful, Ahri Inquisitive, Crackshot Corsair, Dune Drake]}
  Bo: {at: {left: [{might: 7, id: wall}, {might: 1, id: scout}]}}
steps:
  - Ana moves Yasuo, Ahri, Crackshot Corsair, Dune Drake to left
"""
DEATHS = """
players:
  Ana: {}
  Bo: {base: [Watchful Sentry, Undercover Agent, Tasty Faefolk, Honest Broker], hand: [Gust], deck: [Flash, Cleave]}
steps:
  - Ana plays The Ruination
"""


def run(text):
    return runner.run(reader.read_text(text)[0])


def endings(result):
    return {facts.everything(outcome.game) for outcome in result.outcomes}


def by_name(result):
    return {tuple(sorted(outcome.summary)) for outcome in result.outcomes}


@pytest.mark.parametrize("text", [ATTACK, DEATHS])
def test_ordering_triggers_as_they_resolve_finds_the_same_outcomes(text, monkeypatch):
    scenario = reader.read_text(text)[0]
    deferred = endings(runner.run(scenario))
    monkeypatch.setattr(ordering, "_MANY", 99)
    assert len(deferred) > 1
    assert endings(runner.run(scenario)) == deferred


@pytest.mark.parametrize("text", [ATTACK, DEATHS])
def test_stating_the_choices_of_an_outcome_leads_to_it(text):
    for outcome in run(text).outcomes:
        stated = run(text + "choices:\n" + "".join(f"  - {line}\n" for line in outcome.choices))
        assert tuple(sorted(outcome.summary)) in by_name(stated)


def test_too_many_runs_is_no_verdict():
    units = ", ".join(f"{{might: {9 + n}, id: u{n}}}" for n in range(5))
    result = run(f"players: {{Ana: {{}}, Bo: {{base: [{units}]}}}}\nsteps: [{'Ana plays Icathian Rain, ' * 3}settle]")
    assert (result.verdict, result.complete) == ("depends", False)
    assert result.questions == [("Ana", "the targets of Icathian Rain")]


def test_the_triggers_of_like_units_need_no_order():
    sentries = "{base: [{card: Watchful Sentry, count: 20}]}"
    result = run(f"players: {{Ana: {{}}, Bo: {sentries}}}\nsteps: [Ana plays The Ruination]")
    assert result.verdict == "resolved"
    assert "Bo draws 20." in result.outcomes[0].summary


def test_the_decisions_of_one_move_are_counted_before_they_are_all_tried():
    army = [f"{{might: 2, id: X{n}, stunned: {n >= 6}}}" for n in range(10)]
    sides = ", ".join(f"{name}: {{at: {{left: [{', '.join(army).replace('X', name[0])}]}}}}" for name in ("Ana", "Bo"))
    explorer = explored(f"attacker: Ana\nplayers: {{{sides}}}")
    assert not explorer.complete and explorer.branches < 50


def test_an_open_mulligan_keeps_the_card_that_a_later_step_plays():
    side = "{deck: [Cleave, Stalwart Poro, Gust, Flash], hand: []}"
    result = run(f"phase: setup\nplayers: {{Ana: {side}, Bo: {{}}}}\nsteps: [Ana plays Stalwart Poro]")
    assert result.outcomes and not any(outcome.illegal for outcome in result.outcomes)


def spells(names, units, then="settle", mights=range(20, 99)):
    army = ", ".join(f"{{might: {might}, id: u{n}}}" for n, might in zip(range(units), mights, strict=False))
    plays = "".join(f"Ana plays {name}, " for name in names.split(", "))
    return f"players: {{Ana: {{}}, Bo: {{at: {{left: [{army}]}}}}}}\nsteps: [{plays}{then}]"


def explored(text):
    explorer = runner._Run(reader.read_text(text)[0], None, Approach()).explorer
    explorer.explore()
    return explorer


@pytest.mark.parametrize(
    "text",
    [
        spells("Cleave, Discipline, Smoke Screen", 20),
        spells("Cleave, Discipline, Smoke Screen, Stupefy, Primal Strength", 8),
        spells("Cleave, Cleave, Discipline, Stupefy", 14),
        spells("Cleave, Discipline, Smoke Screen, Stupefy, Primal Strength", 9, "Ana ends the turn"),
    ],
)
def test_a_survey_refuses_long_before_the_last_run_allowed(text):
    first, second = explored(text), explored(text)
    assert not first.complete and first.branches < limits.RUNS / 10
    assert (first.runs, first.survey.estimates) == (second.runs, second.survey.estimates)


MERGING = {
    "nothing merges": spells("Cleave, Discipline, Stupefy", 5),
    "copies of a spell": spells("Cleave, Cleave, Cleave, Discipline", 4),
    "two spells that do the same": spells("Hextech Ray, Falling Comet, Final Spark, Vengeance", 5, mights=[2] * 5),
    "the turn ends": spells("Cleave, Discipline, Stupefy", 4, "Ana ends the turn"),
    "triggers and a combat": ATTACK.replace("{might: 1, id: scout}", "{might: 8, id: gate}, {might: 9, id: keep}"),
}


@pytest.mark.parametrize("text", MERGING.values(), ids=MERGING)
def test_a_survey_leaves_alone_a_scenario_that_is_just_within_the_limit(text, monkeypatch):
    whole, before = explored(text), run(text)
    monkeypatch.setattr(limits, "RUNS", whole.runs)
    monkeypatch.setattr(limits, "BRANCHES", whole.branches)
    assert not whole.survey.too_many(10_000)
    monkeypatch.setattr(limits, "RUNS", max(whole.runs, 10))
    monkeypatch.setattr(explore, "_MOVES_A_SAMPLED_MOVE", 1)
    after = run(text)
    assert after.complete and (after.assumed, after.questions) == (before.assumed, before.questions)
    assert [(each.choices, each.trace) for each in after.outcomes] == [(e.choices, e.trace) for e in before.outcomes]


@pytest.mark.parametrize("text", MERGING.values(), ids=MERGING)
def test_estimates_average_no_more_than_the_runs(text, monkeypatch):
    whole = explored(text)
    monkeypatch.setattr(limits, "RUNS", whole.runs // 2 + 1)
    monkeypatch.setattr(limits, "ODDS", 1e12)
    whole.survey.too_many(10_000)
    assert sum(whole.survey.estimates) <= 1.1 * whole.runs * len(whole.survey.estimates)


def test_a_step_that_has_found_no_place_is_no_error_while_runs_are_left_unfollowed():
    assert not run(spells("Cleave, Discipline, Smoke Screen", 20, "settle, resolve")).complete


@pytest.mark.parametrize("report", [text_report, markdown])
def test_a_run_that_is_cut_short_says_so_before_any_outcome(report):
    result = run(spells("Cleave, Discipline, Smoke Screen", 20, "settle"))
    words = " ".join(report.render(result).split())
    assert words.index("No full answer: there are more than 5,000 ways") < words.index("It depends")
    assert "Only examples" in words and "more outcomes" not in words


def test_an_example_of_a_run_that_is_cut_short_at_once_still_says_when_it_holds():
    units = ", ".join(f"{{might: {20 + n}, id: u{n}}}" for n in range(11))
    result = run(f"players: {{Ana: {{}}, Bo: {{base: [{units}]}}}}\nsteps: [Ana plays Icathian Rain]")
    assert "A  If those decisions go as in the trace" in text_report.render(result)
