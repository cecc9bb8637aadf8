"""Our statements of the rules, read from the topic files in rules/."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from judge import bundled
from judge.rulebook import EDITION
from judge.rulebook.cache import topic_files
from judge.rulebook.errors import RulebookError
from judge.rulebook.numbering import lineage, order


@dataclass(frozen=True)
class Rule:
    """A rule or a section. A section has a title, says its summary, and is its own `section`."""

    key: str
    numbers: Mapping[str, str]
    says: str
    section: str
    topic: str
    title: str | None = None
    nothing_to_run: str | None = None
    see: tuple[str, ...] = ()

    @property
    def number(self) -> str:
        return self.numbers[EDITION]

    @property
    def is_section(self) -> bool:
        return self.title is not None


class Book:
    """Every rule and section, in the rulebook's order."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = sorted(rules, key=lambda rule: order(rule.number))
        self.sections = [rule for rule in self.rules if rule.is_section]
        self.by_key = {rule.key: rule for rule in self.rules}
        self.by_number = {rule.number: rule for rule in self.rules}

    def nearest(self, number: str) -> Rule:
        """The rule with this number, else its nearest parent that we state, else the section that it falls in."""
        for candidate in lineage(number):
            if candidate in self.by_number:
                return self.by_number[candidate]
        return [section for section in self.sections if order(section.number) <= order(number)][-1]

    def below(self, rule: Rule) -> list[Rule]:
        """All the rules of a section, or all the sub-rules of a rule."""
        if rule.is_section:
            return [other for other in self.rules if other.section == rule.key and other is not rule]
        return [other for other in self.rules if other.number.startswith(rule.number + ".")]


@cache
def load() -> Book:
    return read(bundled.RULES)


def read(folder: Path) -> Book:
    rules: dict[str, Rule] = {}
    for path in topic_files(folder):
        for rule in _read_topic(path):
            if rule.key in rules:
                raise RulebookError(f"{path}: the key {rule.key} is used twice. Give one of the two rules another.")
            rules[rule.key] = rule
    if not rules:
        raise RulebookError(f"{folder} holds no rules. Reinstall judge.")
    return Book(rules.values())


def _read_topic(path: Path) -> list[Rule]:
    try:
        with path.open(encoding="utf-8") as file:
            return list(_rules(yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise RulebookError(f"{path} cannot be read: {error}") from error
    except (KeyError, TypeError, AttributeError) as error:
        raise RulebookError(f"{path} does not have the shape that docs/rulebook.md describes ({error!r}).") from error


def _rules(topic: Any) -> Iterator[Rule]:
    for section in topic["sections"]:
        for entry in [section, *section["rules"]]:
            if not isinstance(entry["numbers"].get(EDITION), str):
                raise KeyError(f"{entry['key']} needs a quoted number for edition {EDITION}")
            yield Rule(
                key=entry["key"],
                numbers=entry["numbers"],
                says=entry["summary" if entry is section else "says"],
                section=section["key"],
                topic=topic["topic"],
                title=section["title"] if entry is section else None,
                nothing_to_run=entry.get("nothing_to_run"),
                see=tuple(entry.get("see", ())),
            )
