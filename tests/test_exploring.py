"""The short cuts in exploring change no outcome."""

import pytest

from judge.engine import ordering
from judge.scenario import facts, reader, runner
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
    explorer = runner._Run(reader.read_text(f"attacker: Ana\nplayers: {{{sides}}}")[0], None, Approach()).explorer
    explorer.explore()
    assert not explorer.complete and explorer.branches < 50


def test_an_open_mulligan_keeps_the_card_that_a_later_step_plays():
    side = "{deck: [Cleave, Stalwart Poro, Gust, Flash], hand: []}"
    result = run(f"phase: setup\nplayers: {{Ana: {side}, Bo: {{}}}}\nsteps: [Ana plays Stalwart Poro]")
    assert result.outcomes and not any(outcome.illegal for outcome in result.outcomes)
