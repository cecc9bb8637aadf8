"""Every card and token."""

import os
import re
from functools import cache
from importlib import import_module

from judge.engine.objects import Face

SETS = {
    "OGN": "Origins",
    "OGS": "Proving Grounds",
    "SFD": "Spiritforged",
    "UNL": "Unleashed",
    "VEN": "Vendetta",
    "RAD": "Radiance",
}
_DECLARED = re.compile(r'"([^"\n]+)",\s+"[A-Z]{3}-\d{3}"')
_GROUPS = ("fury", "calm", "mind", "body", "chaos", "order", "legends", "battlefields")
MODULES = (
    "proving_grounds.starter",
    *(
        f"{name}.{group}"
        for name in ("origins", "spiritforged", "unleashed", "vendetta", "radiance")
        for group in _GROUPS
    ),
)


def module(name: str) -> list[Face]:
    faces: list[Face] = import_module(f"judge.cards.{name}").CARDS
    return faces


@cache
def catalogue() -> dict[str, str]:
    """Each card's name with its module, read off the declarations without running them: a dispute needs only a few."""
    found: dict[str, str] = {}
    for name in MODULES:
        with open(os.path.join(os.path.dirname(__file__), *name.split(".")) + ".py", encoding="utf-8") as source:
            found |= dict.fromkeys(_DECLARED.findall(source.read()), name)
    return found


@cache
def named(name: str) -> Face:
    """The card or token with this name, exactly as printed."""
    faces = module(catalogue()[name]) if name in catalogue() else tokens()
    return next(face for face in faces if face.name == name)


@cache
def cards() -> tuple[Face, ...]:
    """In the order of the sets and their collector numbers."""
    order = list(SETS)
    faces = (face for name in MODULES for face in module(name))
    return tuple(sorted(faces, key=lambda face: (order.index(face.code[:3]), face.code)))


@cache
def tokens() -> tuple[Face, ...]:
    return tuple(import_module("judge.cards.tokens").TOKENS)
