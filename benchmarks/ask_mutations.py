"""Lists changes to a question that the reader doesn't notice, which is where it may be passing over a word."""

import argparse
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path

from judge.asking import answer

_PAIRS = "i/they my/their before/after with/without ready/exhausted first/second attack/defend hand/trash conquer/hold"
_OPPOSITES = {a: b for pair in _PAIRS.split() for a, b in (pair.split("/"), pair.split("/")[::-1])}
_ENDINGS = ("later", "twice", "next turn", "after combat", "on their turn", "during a showdown", "from my trash")


def mutations(question: str) -> Iterator[str]:
    for word in re.finditer(r"[\w']+", question):
        if changed := str(int(word[0]) + 2) if word[0].isdecimal() else _OPPOSITES.get(word[0].lower()):
            yield question[: word.start()] + changed + question[word.end() :]
    if question.endswith("?"):
        yield from (f"{question[:-1]} {ending}?" for ending in _ENDINGS)


def taken_as(question: str) -> tuple[str | None, tuple[str, ...], str]:
    given = answer(question)
    return given.verdict, given.reading, given.answer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path, help="a JSON Lines file, each with a `question`")
    parser.add_argument("--sample", type=int, default=100, help="how many of them to try")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    questions = [json.loads(line)["question"] for line in options.questions.read_text("utf-8").splitlines()]
    random.Random(options.seed).shuffle(questions)
    for question in questions[: options.sample]:
        taken = taken_as(question)
        if taken[0] == "yes" and (unnoticed := [each for each in mutations(question) if taken_as(each) == taken]):
            print(question, *unnoticed, sep="\n    ")


if __name__ == "__main__":
    main()
