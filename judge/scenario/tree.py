"""YAML as a tree of text, lists and mappings that remember their lines. Every scalar stays text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any

import yaml

from judge.cards import names
from judge.scenario import decoding, limits
from judge.scenario.errors import InputError, did_you_mean

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Marks that YAML must take as text pass through it as private-use characters.
_SHIELD = {mark: chr(0xE000 + index) for index, mark in enumerate(",:'\"[{*&!@`%")}
_SHIELDING = str.maketrans(_SHIELD)
_UNSHIELD = {shield: mark for mark, shield in _SHIELD.items()}
_SHIELDS = re.compile(f"[{''.join(_UNSHIELD)}]")
_INSIDE_NAME = re.compile(r"(?<![\w'.])([\w'.]++)([,:])(?= *+([\w'.]+))")
_AFTER_MARK = re.compile(r"[,:] *+([\w'.]+)")
_APOSTROPHE = re.compile(r"'(?<=\w')(?=\w)")
_PROSE = re.compile(r"(?mi)^( *(?:title|question|answer|reason|note): +)([^\s|>#].*)$")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_QUOTED = r"""(?:"(?:[^"\\]|\\.)*(?:"|\\?$)|'(?:[^']|'')*(?:'|$))\s*(?:#.*)?"""
_BULLET = r"(?m)^( *)[\u2013\u2014\u2022](?= )"


class Value:
    def __init__(self, content: str | list[Value] | dict[str, tuple[Value, Value]], line: int) -> None:
        self.content = content
        self.line = line

    def error(self, problem: str, hint: str = "") -> InputError:
        return InputError(problem, self.line, hint)

    @property
    def empty(self) -> bool:
        return not self.content or self.content in ("~", "null", "Null", "NULL")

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
            hint = "Write it as `key: value` lines, or as {key: value}, with a space after each colon."
            raise self.error(f"{what} should be a mapping", hint)
        return list(self.content.values())

    def fields(self, what: str, known: Sequence[str]) -> dict[str, Value]:
        found = {}
        for key, value in self.pairs(what):
            name = key.text().lower().replace(" ", "_").replace("-", "_")
            if name not in known:
                hint = "Put a space after the colon." if name.partition(":")[0] in known else did_you_mean(name, known)
                raise key.error(f'"{key.text()}" is not a key of {what}', hint)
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


def _unwrapped(text: str) -> str:
    """What is inside a chat's code fences, on the same lines. Talk around them is dropped."""
    parts = text.split("```")
    fenced = len(parts) > 1 and not parts[0].rpartition("\n")[2].startswith((" ", "#"))
    if not fenced or re.search(
        r"(?mi)^ *(players|steps|expect|title|question|answer|reason|note) *:", "\n".join(parts[::2])
    ):
        return text
    return "".join(
        re.sub(r"\A[\w-]+(?=[ \t]*[\r\n])", "", part) if index % 2 else "\n" * part.count("\n")
        for index, part in enumerate(parts)
    )


def _prose(match: re.Match[str]) -> str:
    """A title or question is text, whatever marks it holds, unless it is properly quoted."""
    key, value = match[1], match[2].rstrip()
    if len(value) > limits.VALUE_CHARACTERS:
        return match[0]
    if value[0] in "\"'":
        if re.fullmatch(_QUOTED, _APOSTROPHE.sub("", value)):
            return match[0]
        if value[-1] == value[0]:
            return key + value[0] + value[1:-1].translate(_SHIELDING) + value[0]
    elif value[0] not in _SHIELD and ":" not in value:
        return match[0]
    return key + value.translate(_SHIELDING)


@cache
def _second_words() -> frozenset[str]:
    return frozenset(after for _, after in names.punctuated())


def _shielded(text: str) -> str:
    """Hide from YAML the marks inside card names and prose, where it would split."""
    text, pairs = _PROSE.sub(_prose, text), names.punctuated()
    # The words after a mark are much quicker to find than those before it, and most texts have none of a name's.
    if not _second_words().isdisjoint(map(names.plain, _AFTER_MARK.findall(text))):
        text = _INSIDE_NAME.sub(
            lambda m: m[1] + _SHIELD[m[2]] if (names.plain(m[1]), names.plain(m[3])) in pairs else m[0], text
        )
    return _APOSTROPHE.sub(_SHIELD["'"], text)


def _unshielded(shield: re.Match[str]) -> str:
    return _UNSHIELD[shield[0]]


def documents(text: str) -> list[Value]:
    text = decoding.clean(_unwrapped(text))
    if not text.isascii():
        text = re.sub(_BULLET, r"\1-", text)  # What a word processor makes of a list's dashes.
    if "\t" in text and (tab := re.search(r"(?m)^ *\t[ \t]*[^\s#]", text)):
        line = text.count("\n", 0, tab.start()) + 1
        raise InputError("this line is indented with a tab, which YAML doesn't allow", line, "Indent with spaces.")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(f"there is a control character (U+{ord(control[0]):04X}) here", line, "Delete it.")
    try:
        events = iter(_LOADER(_shielded(text)).get_event, None)
        found = [_document(events) for event in events if isinstance(event, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        opened = any(word in str(error.context) for word in ("flow", "quoted", "simple key"))
        mark = error.context_mark if error.context_mark and opened else error.problem_mark
        hint = "Check the indentation, and that brackets and quotes are closed; quote any text that contains `: `."
        line = mark.line + 1 if mark else 0
        if "nesting depth" in str(error.problem):  # The parser looks ahead, and has a limit of its own.
            raise _too_deep(line) from None
        raise InputError(f"this is not valid YAML ({error.problem})", line, hint) from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"this is not valid YAML ({error})") from None
    return [document for document in found if document.content != ""]


def _too_deep(line: int) -> InputError:
    return InputError(f"this is nested more than {limits.NESTING} deep", line, "Look for unclosed brackets.")


def _document(events: Iterator[Any]) -> Value:
    first = next(events)
    try:
        return _value(first, islice(events, limits.VALUES), 0)
    except StopIteration:
        problem = f"this scenario has more than {limits.VALUES:,} keys and values"
        hint = f"It may have {limits.OBJECTS:,} objects and {limits.STEPS:,} steps."
        raise InputError(problem, first.start_mark.line + 1, hint) from None


def _value(event: Any, events: Iterator[Any], depth: int) -> Value:
    line = event.start_mark.line + 1
    if isinstance(event, yaml.ScalarEvent):
        if len(event.value) > limits.VALUE_CHARACTERS:
            problem = f"this text is longer than {limits.VALUE_CHARACTERS:,} characters"
            raise InputError(problem, line, "Shorten it, or look for an unclosed quote.")
        return Value(event.value if event.value.isascii() else _SHIELDS.sub(_unshielded, event.value), line)
    if isinstance(event, yaml.AliasEvent):
        raise InputError(
            "YAML aliases are not allowed", line, "Write the value out in full; a list's items start with `- `."
        )
    if depth > limits.NESTING:
        raise _too_deep(line)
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
