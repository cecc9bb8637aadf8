import pytest

from judge.inquiry.draft import Draft
from judge.inquiry.options import options
from judge.inquiry.session import Session
from judge.inquiry.whatif import whatif
from judge.scenario import reader, runner
from judge.scenario.errors import InputError

BLADE = """
players:
  Ana: {base: [{might: 2, id: scout}]}
  Bo: {at: {left: [Stalwart Poro]}, hand: [Flash, Cleave, Wind Wall], runes: {Chaos: 2}}
steps:
  - Ana plays Hidden Blade targeting Stalwart Poro
"""
ATTACK = """
players:
  Ana: {base: [Yasuo Remorseful]}
  Bo: {at: {left: [{might: 4, id: guard}]}}
steps:
  - Ana moves Yasuo to left
"""


def test_only_an_affordable_reaction_answers_a_spell():
    found = options(Draft.from_text(BLADE))
    assert found.priority == "Ana"
    assert {play.step: play.now for play in found.plays} == {"Ana passes": True, "Bo responds with Flash": False}
    reasons = {each.step: each for each in found.barred}
    assert reasons["Bo responds with Cleave"].rules[0] == "309.1.a"
    assert "Energy" in reasons["Bo responds with Wind Wall"].reason
    assert any("moves scout" in step for step in reasons)


def test_every_play_offered_can_be_made():
    text = """
    players:
      Ana: {hand: [Stalwart Poro, Hidden Blade], base: [Long Sword, Recruit], at: {left: [{might: 2, id: scout}]}}
      Bo: {}
    """
    steps = [play.step for play in options(Draft.from_text(text)).plays]
    assert {"Ana plays Stalwart Poro to left", "Ana hides Hidden Blade at left", "Ana activates Long Sword"} < set(
        steps
    )
    assert not {"Ana plays Stalwart Poro to right", "Ana moves scout to right"} & set(steps)
    for step in steps:
        session = Session.from_text(text)
        session.play(step)
        assert session.steps == [step]


def test_a_seal_can_make_a_play_affordable():
    text = "players: {Ana: {hand: [Hextech Ray], runes: {Calm: 1}, base: [Seal of Rage]}, Bo: {at: {left: [Recruit]}}}"
    assert "Ana plays Hextech Ray using Seal of Rage" in [play.step for play in options(Draft.from_text(text)).plays]


def test_an_open_decision_comes_before_any_play():
    text = "players: {Ana: {}, Bo: {at: {left: [Stalwart Poro, Recruit]}}}\nsteps: [Ana plays Hidden Blade]"
    found = options(Draft.from_text(text))
    assert (found.decision.player, len(found.decision.options), found.plays) == ("Ana", 2, [])


def test_the_only_window_is_before_the_trigger_resolves():
    answer = whatif(Draft.from_text(ATTACK), "Bo responds with Flash targeting guard")
    ((window,),) = [branch.windows for branch in answer.branches]
    assert "Yasuo" in window.when and "chain" in window.when
    assert "guard dies." in answer.branches[0].lost
    assert answer.closed
    assert (
        runner.run(reader.read_text(window.scenario)[0]).outcomes[0].summary == answer.branches[0].outcomes[0].summary
    )


def test_windows_are_grouped_by_how_they_end():
    text = "players: {Ana: {base: [{might: 2, id: raider}]}, Bo: {at: {left: [{might: 4, id: guard}]}}}\n"
    answer = whatif(Draft.from_text(text + "steps: [Ana moves raider to left]"), "Ana plays Cleave targeting raider")
    (branch,) = answer.branches
    assert len(branch.windows) == 2
    assert "guard dies." in branch.gained


def test_with_no_window_the_rule_is_given():
    answer = whatif(Draft.from_text(BLADE), "Bo responds with Cleave targeting Poro")
    assert not answer.branches
    assert answer.closed[0].rules[0] == "309.1.a"


def test_a_player_who_never_has_priority_is_told_so():
    answer = whatif(Draft.from_text("players: {Ana: {}, Bo: {}}\nsteps: [Ana plays Stalwart Poro]"), "Bo plays Flash")
    assert not answer.branches
    assert "priority" in answer.closed[0].reason


def test_the_files_own_resolve_still_means_its_item():
    answer = whatif(Draft.from_text(BLADE + "  - resolve"), "Bo responds with Flash targeting Poro")
    assert Draft.from_text(answer.branches[0].windows[0].scenario).steps.count("resolve") == 2


def test_whatif_needs_a_players_act():
    with pytest.raises(InputError):
        whatif(Draft.from_text(BLADE), "settle")
