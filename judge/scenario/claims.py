"""The facts that an expectation can state, and each in words."""

from judge.engine.text import indefinite, listing
from judge.scenario.model import Claim, Claims, Fact, Ref

OBJECT_FACTS = (
    *("at", "might", "damage", "exhausted", "stunned", "buffed", "empowered", "controller", "role", "attached_to"),
    *("has", "lacks", "name", "buffs", "tags", "types"),
)
PLAYER_FACTS = (
    *("points", "xp", "hand", "drew", "channeled", "paid", "pool", "controls", "runes", "ready_runes", "deck_top"),
    *("deck", "trash", "revealed"),
)
BATTLEFIELD_FACTS = ("controller", "name", "empowered")
GAME_FACTS = ("winner", "turn", "focus", "priority", "state", "combat", "chain")
STATES = ("neutral open", "neutral closed", "showdown open", "showdown closed")
ZONE_WORDS = (
    "hand",
    "deck",
    "trash",
    "banishment",
    "hidden",
    "chain",
    "champion zone",
    "gone",
    "legend zone",
    "rune deck",
)
_SAID = {
    "might": "has {} Might",
    "damage": "has {} damage",
    "buffs": "has {} buff{s}",
    "empowered": "is empowered {} time{s}",
    "controller": "is controlled by {}",
    "attached_to": "is attached to {}",
    "has": "has {}",
    "lacks": "lacks {}",
    "name": "is named {}",
    "tags": "is tagged {}",
    "types": "is of the type {}",
    "points": "has {} point{s}",
    "xp": "has {} XP",
    "hand": "has {} card{s} in hand",
    "deck": "has {} card{s} in the deck",
    "trash": "has {} card{s} in the trash",
    "drew": "draws {}",
    "channeled": "channels {} rune{s}",
    "runes": "has {} rune{s}",
    "ready_runes": "has {} ready rune{s}",
    "paid": "pays {}",
    "pool": "has {} in the pool",
    "controls": "controls {}",
    "deck_top": "has {} on top of the deck",
    "revealed": "reveals {}",
    "winner": "{} wins",
    "turn": "it is {}'s turn",
    "focus": "{} has focus",
    "priority": "{} has priority",
    "state": "the state is {}",
    "chain": "the chain holds {}",
    "cites": "rule {} applies",
}
_WHEN_NONE = {"role": "is neither attacker nor defender", "attached_to": "is unattached", "drew": "draws nothing"}
_RESOURCES = {"energy": "Energy", "power": "Power", "any": "Power of any domain"}


def _value(fact: Fact) -> str:
    value = fact.value
    if isinstance(value, Ref):
        return value.text
    if isinstance(value, tuple):
        return listing([each.text if isinstance(each, Ref) else str(each) for each in value]) if value else "nothing"
    if isinstance(value, dict) and fact.name == "controls":
        return listing([f"{count or 'no'} {name}" for name, count in value.items()]) if value else "anything"
    if isinstance(value, dict):
        return listing([f"{count} {_RESOURCES.get(kind, f'{kind} Power')}" for kind, count in value.items()])
    return "nobody" if value == "none" else str(value)


def _place(fact: Fact) -> str:
    place = _value(fact)
    if place in ("gone", "hidden", "chain"):
        return "is on the chain" if place == "chain" else f"is {place}"
    if isinstance(fact.value, Ref):
        return f"is {'in' if fact.value.special == 'base' else 'at'} {place}"
    return f"is in {'the ' * (place not in ('hand', 'banishment'))}{place}"


def _said(fact: Fact) -> str:
    if fact.name == "combat":
        return f"there is {'a' if fact.value else 'no'} combat"
    if isinstance(fact.value, bool):
        return f"is {'' if fact.value else 'not '}{fact.name}"
    if fact.name == "at":
        return _place(fact)
    if fact.name in _WHEN_NONE and fact.value in ("none", 0):
        return _WHEN_NONE[fact.name]
    if fact.name == "role":
        return f"is {indefinite(_value(fact))}"
    return _SAID[fact.name].format(_value(fact), s="s" * (fact.value != 1))


def _claim(claim: Claim) -> str:
    facts = listing([_said(fact) for fact in claim.facts])
    return f"{claim.subject.text} {facts}" if claim.subject else facts


def written(claims: Claims) -> str:
    """Expectations in words."""
    return "; ".join(_claim(claim) for claim in claims if claim.facts)
