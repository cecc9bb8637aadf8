"""Bringing about what a trigger watches for, where the asker only says that it went off."""

import re
from typing import TYPE_CHECKING

from judge.asking.story import ME, Act, Place, Thing, Verb, other
from judge.engine.events import Kind
from judge.engine.objects import Type

if TYPE_CHECKING:
    from judge.asking.meaning.deeds import Deeds


def arrange(t: "Deeds", card: Thing, kind: str = "", unit: Thing | None = None) -> Act | None:
    """Opens the story with that deed, which is about `unit` if one is given. None if no plain deed does it."""
    triggers = [each for each in card.triggers(kind) if not each.keyword and not each.pattern.about_me]
    if len(triggers) != 1:
        return None
    story, words = t.story, triggers[0].pattern.words()
    if words == "a spell is played by you":
        spell = t.example("slow spell")
        spell.tie = (card, True)
        act = Act(Verb.PLAY, [spell], implied=True, resolves=True)
    elif words in ("your Beginning Phase starts", "your turn ends"):
        if card.type is Type.BATTLEFIELD:
            return None
        story.turn = _owner(
            t, card, story.turn or (other(story.acts[0].player) if story.acts and story.acts[0].player else ME)
        )
        ends = words == "your turn ends"
        act = Act.turn_end() if ends else Act(Verb.BEGIN, [], story.turn, implied=True)
    elif found := re.fullmatch(r"(?:a|another) unit is played by (you|an opponent)", words):
        affected = unit is not card and card.says(r"is played by [^:]*: [^.]*\b(it|that unit)\b")
        unit = unit if unit and affected else story.invent("", None)
        unit.tie = unit.tie or (card, found[1] == "you")
        act = Act(Verb.PLAY, [unit], implied=True)
    elif story.march:
        return None
    elif triggers[0].pattern.kinds == {Kind.HOLD} and "opponent" not in words and story.acts and story.acts[0].player:
        holder = other(story.acts[0].player)
        t.own(card, holder * (card.type is not Type.BATTLEFIELD))
        act = Act(Verb.HOLD, [card] * (card.type is Type.UNIT), holder, implied=True)
    elif words in ("you defend here", "you defend", "an enemy unit attacks at a battlefield you control"):
        side = unit.owner if unit else ""
        defender = _owner(t, card, (other(side) if side and "enemy" in words else side) or ME)
        story.held_by(defender, card.place if card.type is Type.BATTLEFIELD and card.place else Place.HERE)
        if unit:
            unit.states.add("attacking" if "enemy" in words else "defending")
        act = Act(Verb.MOVE, [], other(defender), attack=True, implied=True)
    elif "alone attacks" in words and unit and unit.fights:
        card.tie = card.tie or (unit, True)
        act = Act(Verb.MOVE, [], attack=True, implied=True)
    else:
        return None
    story.acts.insert(0, act)
    return act


def _owner(t: "Deeds", card: Thing, likely: str) -> str:
    t.lean(card, likely)
    return card.owner or likely
