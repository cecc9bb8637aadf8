"""Every card and token."""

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
def cards() -> tuple[Face, ...]:
    """In the order of the sets and their collector numbers."""
    order = list(SETS)
    faces = (face for name in MODULES for face in module(name))
    return tuple(sorted(faces, key=lambda face: (order.index(face.code[:3]), face.code)))


@cache
def tokens() -> tuple[Face, ...]:
    return tuple(import_module("judge.cards.tokens").TOKENS)
