"""Running scenarios with cards that exist only in a test."""

from textwrap import dedent
from unittest.mock import patch

from judge.cards import names
from judge.cards.words import FURY, gear, spell, unit
from judge.scenario import checking, reader, runner


def a_unit(name, might=3, **facts):
    return unit(name, "", [FURY], energy=1, might=might, **facts)


def a_spell(name):
    return spell(name, "", [FURY], energy=1)


def a_gear(name, **facts):
    return gear(name, "", [FURY], energy=1, **facts)


def run(text, *cards):
    invented, printed = {names.plain(card.name): card for card in cards}, names.whole
    with patch.object(names, "whole", lambda name: invented.get(names.plain(name)) or printed(name)):
        (scenario,) = reader.read_text(dedent(text), "<test>")
        return runner.run(scenario)


def holds(text, *cards):
    """Assert that the scenario comes out as it says, exactly as `judge check` would."""
    result = run(text, *cards)
    assert result.complete
    assert [problem.text for problem in checking.failures(result)] == []
    return result
