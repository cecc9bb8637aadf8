"""A scenario as plain data that can be edited, and written out as YAML."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import yaml

from judge.cards.names import plain
from judge.scenario import reader, sides
from judge.scenario.errors import InputError
from judge.scenario.model import Scenario
from judge.scenario.tree import Value

_KEPT = ("title", "question", "rules", *sides.POSITION_KEYS)
_AFTER = re.compile(r"(?i)(?<=after step )\d{1,4}(?=\.?$)")


class _Dumper(yaml.SafeDumper):
    # The format reads every scalar as text, so a number needs no quotes.
    yaml_implicit_resolvers: dict[Any, Any] = {}

    def ignore_aliases(self, data: object) -> bool:
        return True


def data_of(value: Value) -> Any:
    if isinstance(value.content, dict):
        return {name: data_of(each) for name, (_, each) in value.content.items()}
    return value.content if isinstance(value.content, str) else [data_of(each) for each in value.content]


def key_of(word: str) -> str:
    return re.sub(r"[ -]", "_", word.lower())


class Draft(NamedTuple):
    """Position, steps and choices. Expectations are left behind, since an edit would make them false."""

    position: dict[str, Any]
    steps: tuple[Any, ...] = ()
    """Sentences, and mappings for the steps marked illegal."""
    choices: tuple[str, ...] = ()

    @staticmethod
    def empty() -> Draft:
        return Draft({"players": {"Ana": {}, "Bo": {}}})

    @staticmethod
    def of(document: Value, file: str = "") -> Draft:
        """Without a closing `stop`. Raises `InputError`, with the document's own lines."""
        scenario = reader.read_document(document, file)
        if scenario.position is None:
            raise InputError("this is a note, with no board to run", document.line, scenario.about.note, file)
        fields = document.fields("a scenario", reader.KEYS)
        position = {key: data_of(fields[key]) for key in _KEPT if key in fields}
        position["players"] = {
            name.text(): {key: data_of(each) for key, each in side.fields("a side", sides.SIDE_KEYS).items()}
            for name, side in fields["players"].pairs("`players`")
        }
        steps = tuple(map(data_of, fields["steps"].items())) if "steps" in fields else ()
        # Not `scenario.choices`, which also has those that the reader draws from steps.
        choices = tuple(each.text() for each in fields["choices"].items()) if "choices" in fields else ()
        draft = Draft(position, steps, choices)
        for index in reversed(range(len(steps))):
            if scenario.steps[index].verb in ("check", "stop"):
                draft = draft.spliced(index, index + 1)
        return draft

    @staticmethod
    def from_text(text: str, file: str = "") -> Draft:
        """The first scenario in a text."""
        return Draft.of(reader.documents(text, file)[0], file)

    def spliced(self, start: int, stop: int, steps: Iterable[str] = ()) -> Draft:
        """With these steps in place of a slice, and each `after step N` still meaning the same step."""
        new = tuple(steps)

        def renumbered(match: re.Match[str]) -> str:
            number = int(match[0])
            return str(number if number <= start else max(start, number - (stop - start) + len(new)))

        choices = tuple(_AFTER.sub(renumbered, choice) for choice in self.choices)
        return Draft(self.position, (*self.steps[:start], *new, *self.steps[stop:]), choices)

    def then(self, *steps: str) -> Draft:
        return self._replace(steps=(*self.steps, *steps))

    def choosing(self, *lines: str) -> Draft:
        return self._replace(choices=(*self.choices, *lines))

    def sentence(self, index: int) -> str:
        step = self.steps[index]
        return step if isinstance(step, str) else ", ".join(f"{key}: {text}" for key, text in step.items())

    def player(self, name: str) -> str | None:
        return next((str(each) for each in self.position["players"] if plain(each) == plain(name)), None)

    def text(self) -> str:
        script = {key: list(lines) for key, lines in (("steps", self.steps), ("choices", self.choices)) if lines}
        style: dict[str, Any] = {"Dumper": _Dumper, "sort_keys": False, "allow_unicode": True, "width": 10_000}
        text: str = yaml.dump(self.position, default_flow_style=None, **style)
        return text + (yaml.dump(script, default_flow_style=False, **style) if script else "")

    def scenario(self) -> Scenario:
        return reader.read_text(self.text())[0]


def chosen(documents: list[Value], which: str = "") -> Value:
    """One scenario of a file, by its number, its id or a part of its title."""
    labels = [
        {key.content: str(value.content) for key, value in each.pairs("a scenario") if isinstance(key.content, str)}
        for each in documents
    ]
    numbered = list(enumerate(labels))
    found = [n for n, keys in numbered if which == str(n + 1) or (which and plain(which) == plain(keys.get("id", "")))]
    found = found or [n for n, keys in numbered if plain(which) in plain(keys.get("title", ""))]
    if len(found) == 1:
        return documents[found[0]]
    some = "; ".join(f"{n + 1}: {labels[n].get('title', 'untitled')}" for n in (found or range(len(labels)))[:5])
    problem = f"there are {len(found)} scenarios to choose from" if found else f'no scenario here is "{which}"'
    raise InputError(problem, hint=f"Choose one with --scenario ({some}).")
