"""What a scenario states against the rules is illegal; what merely never comes up is a warning."""

import pytest

from judge.cards import names
from judge.engine import layers
from judge.scenario import checking, reader, runner


def run(players, steps, choices=()):
    lines = [f"players: {players}", "steps:", *(f"  - {step}" for step in steps)]
    lines += ["choices:", *(f"  - {choice}" for choice in choices)] if choices else []
    return runner.run(reader.read_text("\n".join(lines))[0])


def refused_under(result):
    assert (result.verdict, result.warnings) == ("illegal", [])
    return result.outcomes[0].trace[-1].rules[0]


def only_warned(result):
    return result.verdict == "resolved" and len(result.warnings) == 1


SENTRY = "{Ana: {}, Bo: {at: {left: [Watchful Sentry]}}}"
KILL = "Ana plays Vengeance targeting Watchful Sentry"
PORO = "{Ana: {at: {left: [Stalwart Poro]}}, Bo: {}}"


def test_a_trigger_without_may_cannot_be_declined():
    assert refused_under(run(SENTRY, [KILL], ["Bo declines Watchful Sentry"])) == "383.3"


def test_nor_can_a_replacement_without_may():
    players = "{Ana: {}, Bo: {base: [Watchful Sentry, Zhonya's Hourglass]}}"
    assert refused_under(run(players, [KILL], ["Bo declines Zhonya's Hourglass"])) == "370.1.b"


def test_declining_a_trigger_that_never_fires_is_a_warning():
    assert only_warned(run(SENTRY, ["settle"], ["Bo declines Watchful Sentry"]))
    assert only_warned(run(SENTRY, [KILL, "settle", "settle"], ["Bo declines Watchful Sentry after step 3"]))


def test_declining_a_card_that_has_an_option_elsewhere_is_a_warning():
    # Its Deathknell is mandatory, but the line may mean its Accelerate.
    steps = ["Ana plays Tasty Faefolk", "Ana plays Vengeance targeting Tasty Faefolk"]
    assert only_warned(run("{Ana: {}, Bo: {}}", steps, ["Ana declines Tasty Faefolk"]))


def test_the_deflect_cost_of_a_mandatory_trigger_can_be_declined():
    result = run("{Ana: {}, Bo: {base: [Pouty Poro]}}", ["Ana plays Harnessed Dragon"], ["Ana declines Dragon"])
    assert (result.verdict, result.warnings) == ("resolved", [])


def test_a_destination_that_the_card_contradicts_is_illegal():
    assert refused_under(run(PORO, ["Ana plays Flash targeting Stalwart Poro to right"])) == "355.4"


def test_it_can_be_marked_illegal():
    result = run(PORO, ["illegal: Ana plays Flash targeting Stalwart Poro to right"])
    assert not checking.failures(result)


def test_naming_the_destination_that_the_card_fixes_is_no_mistake():
    result = run(PORO, ["Ana plays Flash targeting Stalwart Poro to base"])
    assert (result.verdict, result.warnings) == ("resolved", [])


def test_a_destination_for_a_card_that_moves_nothing_is_a_warning():
    assert only_warned(run(PORO, ["Ana plays Cleave targeting Stalwart Poro to right"]))


@pytest.mark.parametrize(("runes", "allowed"), [(2, False), (3, True)])
def test_a_step_is_not_illegal_if_floating_energy_would_have_paid_for_it(runes, allowed):
    # Hiding takes 1 Power, and the rune recycled for it can be exhausted for 1 Energy first (164.2).
    players = f"{{Ana: {{at: {{left: [Stalwart Poro]}}, runes: {{Fury: {runes}}}}}, Bo: {{}}}}"
    result = run(players, ["Ana hides Hidden Blade at left", "illegal: Ana plays Shipyard Skulker"])
    assert ["the rules allow it" in problem.text for problem in result.problems] == [True] * allowed


@pytest.mark.parametrize(
    ("card", "keyword"), [("Noxian Guillotine", "Legion"), ("Combat Experience", "Level"), ("Skyward Strike", "Level")]
)
def test_a_spell_has_the_dependent_keyword_in_its_text(card, keyword):
    # 812.3 and 824.2
    assert keyword in layers.printed(names.find(card)).keywords
