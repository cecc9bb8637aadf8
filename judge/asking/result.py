"""The answer to a question."""

from typing import Any, Literal, NamedTuple

from judge import rulebook
from judge.asking import search
from judge.corpus import Entry
from judge.report import data
from judge.scenario.result import Result

Kind = Literal["ran", "ruling", "rule", "clarify", "unknown"]
Verdict = Literal["yes", "no", "depends"]


class Choice(NamedTuple):
    """One thing that an unclear name may mean."""

    card: str
    question: str
    """The question again, with that card named in full."""


class Answer(NamedTuple):
    question: str
    kind: Kind
    answer: str
    verdict: Verdict | None = None
    """Only ever from running the asker's own story, with every word of it understood."""
    cards: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    """Numbers, best first."""
    reading: tuple[str, ...] = ()
    """The position and steps that were run, as sentences."""
    scenario: str = ""
    """The same as a scenario file."""
    result: Result | None = None
    rulings: tuple[Entry, ...] = ()
    choices: tuple[Choice, ...] = ()
    outcome: str = ""
    """The end of `answer` that only sums the run up, and is not needed beside it."""

    @property
    def headline(self) -> str:
        return self.answer.removesuffix(self.outcome).strip() or "This is what happens."

    @property
    def statements(self) -> list[tuple[str, str]]:
        """Each of its rules, with what that says."""
        keys = search.by_number()
        return [(number, rulebook.wording(keys[number])) for number in self.rules]

    def as_data(self) -> dict[str, Any]:
        """As JSON data. Keys are only ever added."""
        return {
            "kind": self.kind,
            "verdict": self.verdict,
            "answer": self.answer,
            "cards": list(self.cards),
            "rules": list(self.rules),
            "question": self.question,
            "statements": dict(self.statements),
            "reading": list(self.reading),
            "scenario": self.scenario or None,
            "run": data.as_data(self.result) if self.result else None,
            "rulings": [
                e.brief() | {"question": e.question, "answer": e.answer, "reason": e.reason} for e in self.rulings
            ],
            "choices": [choice._asdict() for choice in self.choices],
        }
