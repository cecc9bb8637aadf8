"""A scenario's position and steps, as sentences."""

import re
from typing import Any

from judge.asking.staging.writing import Data
from judge.asking.story import ME, THEY
from judge.engine.text import listing

_PLAYERS = f"You are {ME} and your opponent is {THEY}. "
_WHERE = {"base": "in base", "trash": "in the trash", "legend": "as Legend", "champion": "in the Champion Zone"}
_WORDED = {"settle": "Everything resolves", "resolve": "That resolves", "resolve chain": "The chain resolves"}
_COUNTS = {
    "points": "{} points",
    "xp": "{} XP",
    "cards_played": "played {} already this turn",
    "deck_size": "a deck of {}",
}


def _thing(entry: Any) -> str:
    if isinstance(entry, str):
        return entry
    states = [key for key, value in entry.items() if value is True]
    extras = [*entry.get("keywords", ()), *map(_thing, entry.get("equipment", ()))]
    extras += [f"{entry['damage']} damage"] if "damage" in entry else []
    extras += [f"{entry['this_turn']} Might this turn"] if "this_turn" in entry else []
    words = entry.get("card") or f"a unit of {entry['might']} Might"
    notes = [f'called "{entry["id"]}"'] if "id" in entry else []
    notes += states + [f"with {listing(extras)}"] * bool(extras)
    return f"{words} ({', '.join(notes)})" if notes else str(words)


def _side(side: Data, steps: str) -> list[str]:
    def listed(entries: Any) -> str:
        return listing(map(_thing, entries if isinstance(entries, list) else [entries]))

    parts = [f"{listed(side[key])} {where}" for key, where in _WHERE.items() if side.get(key)]
    parts += [f"{listed(things)} at {place}" for place, things in side.get("at", {}).items()]
    parts += [f"{listed(things)} facedown at {place}" for place, things in side.get("hidden", {}).items()]
    if hand := [entry for entry in side.get("hand", ()) if not isinstance(entry, str) or entry not in steps]:
        parts.append(f"{listed(hand)} in hand")
    parts += [f"{_thing(side['deck'][0])} on top of the deck"] if "deck" in side else []
    return parts + [words.format(side[key]) for key, words in _COUNTS.items() if side.get(key)]


def _step(step: str) -> str:
    worded = re.sub("^now ", "Before anybody passes, ", _WORDED.get(step, step))
    return re.sub(r"targeting (.+) and \1$", r"targeting \1 twice", worded) + "."


def described(data: Data) -> tuple[str, ...]:
    lines = [f"{_PLAYERS}It is {data['turn']}'s turn."]
    lines += ["The turn is just starting."] * ("phase" in data)
    lines += [f"{data['attacker']} is attacking."] if "attacker" in data else []
    lines += [f"The battlefield called {place} is {name}." for place, name in data.get("battlefields", {}).items()]
    for player, side in data["players"].items():
        lines += [f"{player} has {'; '.join(parts)}."] if (parts := _side(side, " ".join(data["steps"]))) else []
    return (*lines, *map(_step, (*data["steps"], *data.get("choices", ()))))


def differences(one: Data, another: Data) -> list[str]:
    """What is said of the second that is not said of the first."""
    before, after = described(one), described(another)
    new = [line.removeprefix(_PLAYERS) for line in after if line not in before]
    if new == [_step("settle")]:
        return ["Everything is over before the last step."]
    emptied = [player for player, side in another["players"].items() if not side and one["players"][player]]
    return new + [f"{player} has nothing in play." for player in emptied]
