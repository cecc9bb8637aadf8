"""Measure `judge ask` on labelled questions: python benchmarks/ask_eval.py QUESTIONS.jsonl [--misses]

Each line of the file is an object with `question` and any of `verdict` (yes, no or null), `cards` and `rules`.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from judge.asking import Answer, answer
from judge.rulebook import numbering

FIRST = 5


def finds_a_rule(given: Answer, deciding: list[str]) -> bool:
    """A deciding rule, a sub-rule of it, or its direct parent."""
    return any(
        wanted in numbering.lineage(cited) or numbering.parent(wanted) == cited
        for cited in given.rules[:FIRST]
        for wanted in deciding
    )


def marks(label: dict[str, Any], given: Answer) -> dict[str, list[bool]]:
    verdict, cards, rules = label.get("verdict"), label.get("cards", []), label.get("rules", [])
    offered = {choice.card for choice in given.choices}
    return {
        "named cards recognised": [card in given.cards for card in cards],
        "  not counting those offered as a choice": [card in given.cards and card not in offered for card in cards],
        "cards reported that are labelled": [card in cards for card in given.cards if "cards" in label],
        f"a deciding rule among the first {FIRST}": [finds_a_rule(given, rules)] if rules else [],
        "yes/no questions answered by a run": [given.verdict == verdict] if verdict in ("yes", "no") else [],
        # A yes or no where the label has neither counts as wrong, as does "depends" where it has one.
        "verdicts that are right": [given.verdict == (verdict or "depends")] if given.verdict else [],
    }


def read(path: Path) -> list[dict[str, Any]]:
    try:
        labels = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot read {path}: {error}")
    if not all(isinstance(label, dict) and label.get("question") for label in labels):
        sys.exit(f"{path}: every line needs a `question`.")
    return labels


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure `judge ask` on labelled questions.")
    parser.add_argument("questions", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the questions behind each shortfall")
    options = parser.parse_args()
    totals: dict[str, list[bool]] = {}
    kinds: Counter[str] = Counter()
    for label in read(options.questions):
        given = answer(label["question"])
        kinds[given.kind] += 1
        for measure, results in marks(label, given).items():
            totals.setdefault(measure, []).extend(results)
            if options.misses and not all(results):
                print(f"{measure.strip()}: {label['question']}")
    for measure, results in totals.items():
        if results:
            print(f"{measure:<42}{sum(results):>4} of {len(results):<4}{sum(results) / len(results):>5.0%}")
    wrong = totals.get("verdicts that are right", []).count(False)
    print(f"{'wrong verdicts':<42}{wrong:>4}")
    print("kinds: " + ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
