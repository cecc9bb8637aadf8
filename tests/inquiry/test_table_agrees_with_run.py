"""The table replays one line of play where `judge run` explores them all, and the two must end alike."""

from pathlib import Path

import pytest

from judge.inquiry.draft import Draft
from judge.inquiry.replay import Refused, lines_of_play, replay
from judge.inquiry.session import Session
from judge.scenario import checking, facts, reader, runner
from judge.scenario.model import Says

TESTS = Path(__file__).parents[1]
FILES = [*checking.fixture_files([TESTS / "contract", TESTS / "acceptance"])]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_fixtures_that_a_run_may_have_to_retry(file):
    for document in reader.file_documents(file):
        scenario = reader.read_document(document, str(file))
        runes = scenario.position and any(side.runes for side in scenario.position.sides)
        if not runes and not any(choice.says in (Says.TARGETS, Says.PICKS) for choice in scenario.choices):
            continue
        settled = Draft.of(document).then("settle").scenario()
        if (result := runner.run(settled)).verdict == "resolved":
            ends = (facts.everything(end.game) for end in lines_of_play(replay(settled), 200) if not end.refusal)
            assert facts.everything(result.outcomes[0].game) in ends, scenario.about.title


YASUO = """\
players: {Ana: {base: [Yasuo Remorseful]}, Bo: {at: {left: [Stalwart Poro, {might: 9, id: giant}]}}}
steps: [Ana moves Yasuo to left]
"""


@pytest.mark.parametrize("line", ["Ana targets Poro with Yasuo", "Ana picks Poro for Yasuo"])
def test_a_pick_serves_for_a_target(line):
    session = Session.from_text(f"{YASUO}choices: [{line}]")
    assert (session.decision, session.unused_choices) == (None, [])
    typed = Session.from_text(YASUO)
    typed.play(line)
    assert typed.trace == session.trace


def test_a_step_that_names_the_target_of_a_play_effect_is_saved_and_read_back():
    session = Session()
    session.add("Bo Daring Poro at left")
    session.play("Ana plays Harnessed Dragon targeting Daring Poro")
    assert Session.from_text(session.text()).trace == session.trace


SENTRY = "players: {Ana: {}, Bo: {at: {left: [Watchful Sentry]}}}\n"
KILL = "Ana plays Hidden Blade targeting Watchful Sentry"
DECLINE = "Bo declines Watchful Sentry"


def test_a_file_that_declines_a_mandatory_trigger_stops_where_a_run_does():
    text = f"{SENTRY}steps: [{KILL}, settle]\nchoices: [{DECLINE}]"
    assert runner.run(reader.read_text(text)[0]).verdict == "illegal"
    session = Session.from_text(text)
    assert session.stopped.rules[0][0] == "383.3"
    assert session.steps == [KILL]


def test_a_mandatory_trigger_cannot_be_declined_at_the_table():
    session = Session.from_text(f"{SENTRY}steps: [{KILL}, resolve]")
    with pytest.raises(Refused, match="not optional"):
        session.play(DECLINE)
    assert session.unused_choices == []


def test_a_decline_stated_ahead_waits_until_its_trigger_comes():
    session = Session.from_text(SENTRY)
    session.play(DECLINE)
    session.play(KILL)
    assert session.unused_choices == [DECLINE]
    with pytest.raises(Refused, match="not optional"):
        session.play("settle")
    session.remove(DECLINE)
    assert session.play("settle")
