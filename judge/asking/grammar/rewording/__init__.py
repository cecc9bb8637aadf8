"""Turns of phrase that are put more plainly before they are parsed."""

import re

from judge.asking.grammar.rewording import asides, phrases, questions


def reworded(text: str) -> str:
    for pattern, plainer in (*asides.REWORDINGS, *phrases.REWORDINGS, *questions.REWORDINGS):
        text = re.sub(pattern, plainer, text)
    return text
