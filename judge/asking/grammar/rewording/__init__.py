"""Turns of phrase that are put more plainly before they are parsed."""

import re

from judge.asking.grammar.rewording import asides, phrases, questions


def reworded(text: str) -> str:
    for pattern, plainer in (*asides.REWORDINGS, *phrases.REWORDINGS, *questions.REWORDINGS):
        if (changed := re.sub(pattern, plainer, text)) != text:
            # A part that is moved takes its spaces with it.
            text = " ".join(re.sub("([,?])", r" \1 ", changed).split())
    return text
