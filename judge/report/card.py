"""A card's facts, and what the engine takes it to do, worded from its definition."""

from typing import Any

from judge.engine.abilities import Ability
from judge.engine.objects import Face, Type
from judge.engine.price import Price
from judge.engine.text import Node
from judge.report.text import paragraph


def _worded(ability: Ability, seen: set[Node], lead: str = "") -> str:
    words = lead + ability.words(seen)
    reading = f" (A reading, where the rules are silent: {ability.reading}.)" if ability.reading else ""
    return f"{words[0].upper()}{words[1:]}.{reading}"


def abilities(face: Face) -> list[str]:
    seen: set[Node] = set()
    return [_worded(a, seen) for a in face.abilities] + [_worded(a, seen, "its wearer has: ") for a in face.effect_text]


def _has_cost(face: Face) -> bool:
    return not face.token and bool({Type.UNIT, Type.GEAR, Type.SPELL} & set(face.types))


def as_data(face: Face) -> dict[str, Any]:
    return {
        "id": face.code or None,
        "name": face.name,
        "types": list(face.types),
        "supertypes": [*face.supertypes, *(["Token"] * face.token)],
        "domains": list(face.domains),
        "energy": face.energy if _has_cost(face) else None,
        "power": face.power if _has_cost(face) else None,
        "might": face.might,
        "might_bonus": face.might_bonus,
        "tags": list(face.tags),
        "abilities": abilities(face),
    }


def facts(face: Face) -> str:
    parts = [" ".join([*face.supertypes, *face.types, *(["token"] * face.token)]), "/".join(face.domains)]
    parts += [f"costs {Price.printed(face)}"] * _has_cost(face)
    parts += [f"{face.might} Might"] * (face.might is not None)
    parts += [] if face.might_bonus is None else [f"{face.might_bonus:+} Might bonus"]
    return " · ".join(filter(None, [*parts, ", ".join(face.tags)]))


def render(face: Face) -> str:
    lines = [f"{face.name}  {face.code}".strip(), *paragraph(facts(face), "  ")]
    return "\n".join(lines + [line for words in abilities(face) or ["No text."] for line in paragraph(words, "  - ")])
