"""A deed that is told as over and done with may be past answering, though players also speak so of one on the chain."""

import re
from collections.abc import Sequence

from judge.asking.staging.writing import Staged

_OVER = re.compile(
    r"\b((?:got|was|were|been) (?:already |just )?(?!target|attack|played|casted|flipped|aimed|used|activated)\w+ed"
    r"|(?<!get )(?<!gets )(?<!getting )(?<!be )(?<!being )(?<!is )(?:killed|destroyed|bounced|died))\b"
)
_AN_ANSWER = re.compile(r"\b(respon\w+|react\w*|before|in time|save|dodge|stop|chain|stack)\b")


def doubt(words: Sequence[str], staged: Staged) -> str:
    """Why a yes may not hold, if it comes of a response that the asker never called one."""
    text = " ".join(words)
    if not (over := _OVER.search(text)) or _AN_ANSWER.search(text):
        return ""
    acts = staged.story.acts
    for index, act in staged.asked.items():
        if " responds " in staged.data["steps"][index] and not act.can("countered"):
            answered = acts[acts.index(act) - 1]
            if answered.player != act.player and set(answered.targets) & set(act.targets):
                return f'it can be done in response, but you say "{over[0]}", and afterwards may be too late'
    return ""
