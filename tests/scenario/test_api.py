"""The public Python API."""

import dataclasses
import json
import subprocess
import sys

import pytest

import judge
from judge.report import data
from judge.scenario import reader, runner, summary

GUST = """\
players: {Ana: {}, Bo: {at: {left: [Stalwart Poro]}}}
steps: [Ana plays Gust targeting Stalwart Poro]
expect: {Stalwart Poro: {at: hand}}
"""


def test_a_result_is_frozen_and_mirrors_the_json():
    result = judge.run(GUST)
    assert (result.verdict, result.failures) == ("resolved", ())
    mirrored = json.loads(json.dumps(dataclasses.asdict(result)))
    assert mirrored.items() <= data.as_data(runner.run(reader.read_text(GUST)[0])).items()
    assert hash(result) == hash(judge.run(GUST))
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.verdict = "illegal"


def test_files_and_several_scenarios(tmp_path):
    (path := tmp_path / "two.yaml").write_text(f"{GUST}---\n{GUST.replace('at: hand', 'at: left')}")
    assert [len(result.failures) for result in judge.run_all(path)] == [0, 1]
    assert [(check.line, check.status) for check in judge.check(tmp_path)] == [(1, "pass"), (5, "fail")]
    assert [check.status for check in judge.check(tmp_path / "missing.yaml")] == ["error"]
    with pytest.raises(judge.InputError, match="two.yaml:5: .*run_all"):
        judge.run(path)
    with pytest.raises(judge.InputError, match="pathlib.Path"):
        judge.run(str(path))


def test_nothing_to_check_is_an_error(tmp_path):
    with pytest.raises(judge.InputError):
        judge.check(tmp_path)


def test_ask():
    assert "Hidden Blade" in judge.ask("What does Hidden Blade do?").cards
    with pytest.raises(judge.InputError):
        judge.ask(" ")


def test_a_failure_while_wording_the_result_is_no_answer(monkeypatch):
    monkeypatch.setattr(summary, "summarize", lambda *_: 1 / 0)
    with pytest.raises(judge.NoAnswer, match="not a ruling"):
        judge.run(GUST)


def test_every_name_is_exported_and_none_is_loaded_early():
    assert all(getattr(judge, name).__name__ == name for name in judge.__all__)
    code = "import judge, sys; print([name for name in sys.modules if name.startswith('judge.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
