"""What each sign and term adds to the log of a rule's odds, as fitted by benchmarks/ask_fit.py.

Each line of the file is a name, a tab, and a JSON object of weights. Only the lines that a question needs are parsed.
"""

import json
from functools import cache
from pathlib import Path

from judge.rulebook.cache import statements

FILE = Path(__file__).with_name("weights.tsv")
SIGNS, SECTIONS = "signs", "sections"
"""The lines that are no terms. The sections' keys are listed because rules/ is slow to read."""


@cache
def _lines() -> dict[str, str]:
    return dict(line.split("\t") for line in FILE.read_text("utf-8").splitlines())


def of(name: str) -> dict[str, float]:
    """A term's weights go by a rule's key, or by a level and a key for a whole group of rules."""
    found: dict[str, float] = json.loads(_lines().get(name, "{}"))
    return found


@cache
def groups() -> dict[str, dict[str, list[str]]]:
    """The rules' numbers by branch (a three-digit rule and all under it) and by section, named for their first keys."""
    sections = of(SECTIONS)
    found: dict[str, dict[str, list[str]]] = {"branch": {}, "section": {}}
    branch: list[str] = []
    section: list[str] = []
    for key, (number, _) in statements().items():
        if not branch or branch[0][:3] != number[:3]:
            branch = found["branch"][key] = []
        if not section or key in sections:
            section = found["section"][key] = []
        branch.append(number)
        section.append(number)
    return found


def numbers(name: str) -> list[str]:
    """The rules that a weight is for. There are none if its key has gone from rules/ since the fit."""
    level, _, key = name.rpartition(" ")
    return groups()[level].get(key, []) if level else statements().get(key, [])[:1]
