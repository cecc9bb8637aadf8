"""Completing a half-typed line at the table."""

import re
from collections.abc import Iterable

from judge.cards import pool
from judge.cards.names import plain
from judge.inquiry.session import Session
from judge.scenario.sentences import STEP_FORMS

_WORDS = (
    *(*STEP_FORMS, "passes", "ends the turn", "concedes", "targeting", "base", "hidden", "Accelerate", "Repeat"),
    *("the additional cost", "exhausted", "trigger"),
)
_OPENINGS = ("resolve", "resolve chain", "end showdown", "settle")
_ANY_CARD = re.compile(r"(?i)^(add|set) |\b(plays|responds with|hides) $")
_MOST = 40


def completions(session: Session, typed: str, commands: Iterable[str] = ()) -> list[tuple[str, int]]:
    """Each text to offer, with how many typed characters it replaces. The longest tail that fits anything wins."""
    starts = [match.start() for match in re.finditer(r"\S+", typed)][-6:]
    for start in starts or [0]:
        tail = plain(typed[start:]) + " " * typed.endswith(" ")
        known = [*session.names(), *_WORDS] if start else [*session.draft.position["players"], *commands, *_OPENINGS]
        if _ANY_CARD.search(typed[:start]):
            known += [face.name for face in (*pool.cards(), *pool.tokens())]
        found = [name for name in known if plain(name).startswith(tail)]
        found = found or [name for name in known if start and f" {tail}" in plain(name)]
        if found:
            return [(name, len(typed) - start) for name in dict.fromkeys(found)][:_MOST]
    return [(name, 0) for name in session.names()][:_MOST] if typed.endswith(" ") else []
