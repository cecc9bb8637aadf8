"""Saying what was run, and what came of it."""

import re
from typing import Any

import yaml

from judge.asking.judging import verdicts
from judge.asking.result import Answer
from judge.asking.staging.writing import Data
from judge.asking.story import ME, THEY, Story
from judge.asking.trial import Finding
from judge.engine.text import listing
from judge.report.layout import headline, printable
from judge.scenario import reader, runner

_WHERE = {"base": "in base", "trash": "in the trash", "legend": "as Legend", "champion": "in the Champion Zone"}
_WORDED = {"settle": "Everything resolves", "resolve": "That resolves", "resolve chain": "The chain resolves"}
_COUNTS = {
    "points": "{} points",
    "xp": "{} XP",
    "cards_played": "played {} already this turn",
    "deck_size": "a deck of {}",
}
_MOST_LINES = 4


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
    return re.sub("^now ", "Before anybody passes, ", _WORDED.get(step, step)) + "."


def reading(data: Data) -> tuple[str, ...]:
    lines = [f"You are {ME} and your opponent is {THEY}. It is {data['turn']}'s turn."]
    lines += ["The turn is just starting."] * ("phase" in data)
    lines += [f"{data['attacker']} is attacking."] if "attacker" in data else []
    lines += [f"The battlefield called {place} is {name}." for place, name in data.get("battlefields", {}).items()]
    for player, side in data["players"].items():
        lines += [f"{player} has {'; '.join(parts)}."] if (parts := _side(side, " ".join(data["steps"]))) else []
    return (*lines, *map(_step, (*data["steps"], *data.get("choices", ()))))


def _examples(story: Story) -> list[str]:
    """Says which cards are the reader's own choice."""
    faces = [each.face for each in story.things if each.face and not each.named]
    names = list(dict.fromkeys(face.name for face in faces if not face.token))
    is_or_are = "is an example" if len(names) == 1 else "are examples"
    return [f"{listing(names)} {is_or_are} of mine: you named no such card."] if names else []


def ran(base: Answer, finding: Finding) -> Answer:
    shown = finding.shown
    assert shown.staged
    data = shown.staged.data
    data = data | ({"choices": [*data.get("choices", ()), *shown.choices]} if shown.choices else {})
    about = {
        "title": "Your question",
        "question": printable(" ".join(base.question.split())).encode("ascii", "replace").decode(),
    }
    scenario = yaml.safe_dump(about | data, sort_keys=False, width=100)
    result = runner.run(reader.read_text(scenario)[0])
    outcome = headline(result) or " ".join(result.outcomes[0].summary[:_MOST_LINES])
    outcome = re.sub(r"(^|\. )(your|their) ", lambda start: start[0].title(), outcome)
    if shown.value is None:
        why = shown.doubt or "I understood the story, but not a yes-or-no question about it"
        text = f"No verdict: {why}. In the version that I ran: {outcome}"
    else:
        outcome = outcome.replace("It depends: ", "There are choices to make: ")
        refused = all(each.illegal for each in result.outcomes)
        said = verdicts.sentence(shown.staged.story, shown.value != shown.staged.story.contrary, refused)
        versions = f"I ran {finding.versions} versions, for what you left unsaid. In this one: " * (
            finding.versions > 1
        )
        text = f"{'Yes' if shown.value else 'No'}: {said}. {versions}{outcome}"
    return base._replace(
        kind="ran",
        verdict=None if shown.value is None else "yes" if shown.value else "no",
        answer=text,
        reading=(*reading(data), *_examples(shown.staged.story)),
        scenario=scenario,
        result=result,
    )
