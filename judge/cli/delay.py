"""Telling someone who is kept waiting what the wait is for, and how to end it."""

import sys
from collections.abc import Iterable
from time import monotonic

from judge.cli import output

PATIENCE = 0.7
"""Seconds, from the start of the run."""


class Delay:
    def __init__(self) -> None:
        self._due: float | None = monotonic() + PATIENCE

    def __call__(self, questions: Iterable[tuple[str, str]]) -> None:
        if self._due is None or monotonic() < self._due:
            return
        from judge.report.layout import who_decides

        self._due = None
        advice = "For a quicker answer, press Ctrl-C and state some of that in the steps or under `choices`."
        sys.stderr.write(output.as_text(f"Still following the options: {who_decides(questions)}.\n{advice}") + "\n")
