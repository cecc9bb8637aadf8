"""How things are said to stand after a deed. That is staged as how they stood before it, so it would count twice."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.asking.grammar.syntax import Clause
from judge.asking.story import Act, Story, Thing, Unclear


class Standing(NamedTuple):
    acts: list[Act]
    damage: dict[Thing, int]
    sides: dict[str, dict[str, object]]


def standing(story: Story) -> Standing:
    return Standing(
        list(story.acts),
        {unit: unit.damage for unit in story.units},
        {player: dict(side) for player, side in story.sides.items()},
    )


def check(story: Story, before: Standing, clause: Clause, words: Sequence[str]) -> None:
    """As in "I held, and now I'm at 7" and "they Incinerate it, and it has 2 damage"."""
    if not before.acts or before.acts != story.acts:
        return
    hurt = {unit: unit.damage - damage for unit, damage in before.damage.items() if unit.damage != damage}
    dealt = any(act.says(rf"deal {hurt[unit]} ") for act in before.acts for unit in act.targets if unit in hurt)
    said = set(words[clause.start : clause.end])
    follows = "now" in said or "so" in clause.links
    if dealt and "already" not in said or follows and (hurt or story.sides != before.sides):
        raise Unclear("it is unclear whether that is so before the deed, or because of it")
