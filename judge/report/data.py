"""The answer as JSON data. Keys are only ever added."""

from typing import Any

from judge import rulebook
from judge.engine.text import sentence
from judge.scenario.reader import FORMAT
from judge.scenario.result import Outcome, Result


def _outcome(outcome: Outcome) -> dict[str, Any]:
    trace = [
        {
            "n": line.n,
            "text": sentence(line.text),
            "rules": list(line.rules),
            "because": list(line.because),
            "routine": line.routine,
        }
        for line in outcome.trace
    ]
    return {"choices": outcome.choices, "summary": outcome.summary, "illegal": outcome.illegal, "trace": trace}


def as_data(result: Result) -> dict[str, Any]:
    about = result.scenario.about
    return {
        "format": FORMAT,
        "rules": rulebook.EDITION,
        "title": about.title,
        "status": about.status,
        "readings": list(about.readings),
        "verdict": result.verdict,
        "complete": result.complete,
        "decisions": [{"player": player, "question": question} for player, question in result.questions],
        "assumed": result.assumed,
        "outcomes": [_outcome(outcome) for outcome in result.outcomes],
        "warnings": [each.text for each in result.warnings],
        "failures": [each.text for each in result.problems],
    }
