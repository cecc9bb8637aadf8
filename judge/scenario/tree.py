"""YAML as a tree of text, lists and mappings that remember their lines. Every scalar stays text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import yaml

from judge.cards import names
from judge.scenario import decoding, limits
from judge.scenario.errors import InputError, did_you_mean

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SHIELD = {",": "\ue000", ":": "\ue001"}
_UNSHIELD = str.maketrans({shield: mark for mark, shield in _SHIELD.items()})
_INSIDE_NAME = re.compile(r"(?<![\w'.])([\w'.]+)([,:])(?= *([\w'.]+))")
_PROSE = re.compile(r"(?mi)^(\s*(?:title|question|answer|reason): +)([^\s\"'|>\[{].*: .*)$")


class Value:
    def __init__(self, content: str | list[Value] | dict[str, tuple[Value, Value]], line: int) -> None:
        self.content = content
        self.line = line

    def error(self, problem: str, hint: str = "") -> InputError:
        return InputError(problem, self.line, hint)

    @property
    def empty(self) -> bool:
        return not self.content or self.content in ("~", "null")

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.content, dict)

    def text(self, what: str = "this") -> str:
        if not isinstance(self.content, str):
            found = "a mapping" if self.is_mapping else "a list"
            raise self.error(
                f"{what} should be a single value, not {found}", "If it contains a colon, put it in quotes."
            )
        return self.content.strip()

    def items(self) -> list[Value]:
        """A list; a single value counts as a list of one."""
        return self.content if isinstance(self.content, list) else [] if self.empty else [self]

    def pairs(self, what: str) -> list[tuple[Value, Value]]:
        if self.empty:
            return []
        if not isinstance(self.content, dict):
            raise self.error(f"{what} should be a mapping", "Write it as `key: value` lines, or as {key: value}.")
        return list(self.content.values())

    def fields(self, what: str, known: Sequence[str]) -> dict[str, Value]:
        found = {}
        for key, value in self.pairs(what):
            name = re.sub(r"[ -]", "_", key.text().lower())
            if name not in known:
                raise key.error(f'"{key.text()}" is not a key of {what}', did_you_mean(name, known))
            if name in found:
                raise key.error(f'"{key.text()}" is given twice', "Keep one of them.")
            found[name] = value
        return found

    def number(self, what: str, least: int = 0, most: int = limits.NUMBER) -> int:
        text = self.text(what)
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", text):
            raise self.error(f'{what} should be a whole number, not "{text}"', "Write it in digits.")
        if not least <= int(text) <= most:
            raise self.error(f"{what} can't be {text}", f"It runs from {least:,} to {most:,}.")
        return int(text)

    def flag(self, what: str) -> bool:
        return self.one_of(what, ("true", "false", "yes", "no")) in ("true", "yes")

    def one_of(self, what: str, options: Iterable[str]) -> str:
        known = {names.plain(option): option for option in options}
        text = self.text(what)
        if names.plain(text) not in known:
            raise self.error(f'{what} can\'t be "{text}"', did_you_mean(text, known.values()))
        return known[names.plain(text)]


def _shielded(text: str) -> str:
    """Hide the commas and colons inside card names from YAML, which would split there."""

    def shield(match: re.Match[str]) -> str:
        inside = (names.plain(match[1]), names.plain(match[3])) in names.punctuated()
        return match[1] + _SHIELD[match[2]] if inside else match[0]

    text = _PROSE.sub(lambda match: match[1] + match[2].replace(":", _SHIELD[":"]), text)
    return _INSIDE_NAME.sub(shield, text)


def documents(text: str) -> list[Value]:
    text = decoding.clean(text)
    if tab := re.search(r"(?m)^ *\t[ \t]*[^\s#]", text):
        line = text.count("\n", 0, tab.start()) + 1
        raise InputError("this line is indented with a tab, which YAML doesn't allow", line, "Indent with spaces.")
    if control := re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(f"there is a control character (U+{ord(control[0]):04X}) here", line, "Delete it.")
    events = yaml.parse(_shielded(text), _LOADER)
    try:
        found = [_value(next(events), events, 0) for event in events if isinstance(event, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if error.context_mark and "flow" in str(error.context) else error.problem_mark
        hint = "Check the indentation, and that brackets and quotes are closed; quote any text that contains `: `."
        raise InputError(f"this is not valid YAML ({error.problem})", mark.line + 1 if mark else 0, hint) from None
    except yaml.YAMLError as error:
        raise InputError(f"this is not valid YAML ({error})") from None
    return [document for document in found if document.content != ""]


def _value(event: Any, events: Iterator[Any], depth: int) -> Value:
    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent):
        raise InputError("YAML aliases are not allowed", line, "Write the value out in full.")
    if isinstance(event, yaml.ScalarEvent):
        return Value(event.value if event.value.isascii() else event.value.translate(_UNSHIELD), line)
    if depth > limits.NESTING:
        raise InputError(f"this is nested more than {limits.NESTING} deep", line, "Look for unclosed brackets.")
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_value(child, events, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Value(children, line)
    mapping: dict[str, tuple[Value, Value]] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        name = key.text("a key")
        if name in mapping:
            raise key.error(f'"{name}" is given twice', f"Merge it with the one on line {mapping[name][0].line}.")
        mapping[name] = (key, value)
    return Value(mapping, line)
