"""Lists rewordings that should leave a verdict as it is, and that turn it round."""

import argparse
import json
import random
import re
from collections.abc import Callable
from pathlib import Path

from judge.asking import answer

_SIDES = "i/they my/their mine/theirs i'm/they're i've/they've"
_OTHER_SIDE = {a: b for pair in _SIDES.split() for a, b in (pair.split("/"), pair.split("/")[::-1])}
_STORY_THEN_QUESTION = re.compile(r"(?!if |when )([^.?]+)[,.] (?:so )?((?:do|does|can|is|will|are)\b[^,.?]+)\?")


def sides_swapped(question: str) -> str:
    if not re.search(r"\bi\b", question) or re.search(r"\b(opp\w*|me|them|we|you|your|he|his|enemy)\b", question):
        return ""
    swapped = re.sub(r"[a-z']+", lambda word: _OTHER_SIDE.get(word[0], word[0]), question)
    for wrong, right in (("am they", "are they"), ("are i", "am i"), ("they am", "they are"), ("i are", "i am")):
        swapped = re.sub(rf"\b{wrong}\b", right, swapped)
    return swapped


def question_first(question: str) -> str:
    found = _STORY_THEN_QUESTION.fullmatch(question)
    return f"{found[2]} if {found[1]}?" if found else ""


def with_a_bystander(question: str) -> str:
    return (
        "" if re.search(r"\b(alone|only|no units?|empty)\b", question) else f"they have a 6 might in base. {question}"
    )


def without_commas(question: str) -> str:
    return question.replace(",", "") if "," in question else ""


_REWORDINGS: tuple[Callable[[str], str], ...] = (sides_swapped, question_first, with_a_bystander, without_commas)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path, help="a JSON Lines file, each with a `question`")
    parser.add_argument("--every", type=int, default=50, help="try about one question in so many")
    options = parser.parse_args()
    chance = random.Random(0)
    for line in options.questions.read_text("utf-8").splitlines():
        question = json.loads(line)["question"].lower()
        if chance.randrange(options.every) or not (verdict := answer(question).verdict):
            continue
        reworded = filter(None, (reword(question) for reword in _REWORDINGS))
        if turned := [each for each in reworded if answer(each).verdict not in (None, verdict)]:
            print(f"{verdict}: {question}", *turned, sep="\n    ")


if __name__ == "__main__":
    main()
