"""Every rule that the engine can cite is cited by a fixture, and every section that bears on play is proved."""

import json

import pytest
from typer.testing import CliRunner

from judge import cli, coverage
from judge.cards import words as w
from judge.coverage import Evidence, Status
from judge.rulebook.keys import Rule
from tests.engine.inventing import a_gear, a_unit, holds

FIXTURE = """rule: "{rule}"
players: {{Ana: {{}}, Bo: {{}}}}
steps: [Ana plays Shipyard Skulker]
expect: {{Shipyard Skulker: {{at: {at}}}}}
"""


def out_of_reach_of_printed_cards():
    yield holds(
        """
        players: {Ana: {base: [Relic]}, Bo: {}}
        steps: [Ana plays Lucian Merciless]
        choices: [Ana targets Relic with Lucian Merciless]
        expect: {Relic: {attached_to: none}, cites: [821.1.c.4]}
        """,
        a_gear("Relic", bonus=1, tags=["Equipment"]),
    )
    yield holds(
        """
        attacker: Ana
        players: {Ana: {at: {left: [{might: 1, id: pawn}]}}, Bo: {at: {left: [{might: 3, id: guard}]}}}
        steps:
          - illegal: Ana plays Devourer to left
            rule: 822.3
        """,
        a_unit("Devourer").text(w.AMBUSH, w.additional_cost(w.kill(w.pick(w.FRIENDLY_UNIT)))),
    )


@pytest.fixture(scope="module")
def bundled():
    return coverage.measure(coverage.gather())


def test_every_rule_that_the_engine_can_cite_is_cited(bundled):
    invented = {key for result in out_of_reach_of_printed_cards() for key in coverage.evidence_of(result).cites}
    assert [key for key in bundled.uncited if key not in invented] == []


def test_every_section_that_bears_on_play_is_proved(bundled):
    assert [each.number for each in bundled.sections if each.status in (Status.IMPLEMENTED, Status.MISSING)] == []


def statuses(*fixtures):
    return {section.number: section.status for section in coverage.measure(fixtures).sections}


def test_without_fixtures_nothing_is_proved():
    found = statuses()
    assert Status.PROVED not in found.values()
    assert (found["809"], found["138"], found["197"]) == (Status.IMPLEMENTED, Status.NOTHING_TO_RUN, Status.MISSING)


def test_a_citation_or_an_illustration_proves_its_own_section():
    found = statuses(Evidence(frozenset({Rule.DEFLECT_COSTS_POWER}), "198.1"))
    assert [number for number, status in found.items() if status is Status.PROVED] == ["197", "809"]


def test_failing_and_unreadable_fixtures_prove_nothing(tmp_path):
    good, bad = FIXTURE.format(rule="198", at="base"), FIXTURE.format(rule="742", at="trash")
    (tmp_path / "two.yaml").write_text(f"{good}---\n{bad}")
    (tmp_path / "broken.yaml").write_text("players: [")
    found = coverage.measure(coverage.gather([tmp_path]))
    proved = {section.number for section in found.sections if section.status is Status.PROVED}
    assert (found.passing, found.failing) == (1, 2)
    assert "197" in proved
    assert "741" not in proved


def test_the_command_gives_each_status_its_count_and_reasons(monkeypatch):
    monkeypatch.setattr(coverage, "gather", lambda: [Evidence(frozenset({Rule.DEFLECT_COSTS_POWER})), None])
    app = cli.build("coverage")
    text = " ".join(CliRunner().invoke(app, ["coverage"]).output.split())
    data = json.loads(CliRunner().invoke(app, ["coverage", "--json"]).output)
    assert "809 Deflect proved by a fixture (1)" in text
    assert "139 Illustration nothing to run: Art has no effect on play." in text
    assert "Not counted: 1 fixture" in text
    assert data["counts"]["proved by a fixture"] == 1
    assert sum(data["counts"].values()) == len(data["sections"])
    assert len(data["uncited"]) == data["citable"] - 1
