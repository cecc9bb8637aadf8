"""The answers of `judge rule` and `judge rules diff` as plain data, which is also their JSON."""

from collections.abc import Sequence
from typing import Any

from judge.rulebook import EDITION, store
from judge.rulebook.book import Book, Rule
from judge.rulebook.diff import KINDS, Change, Diff, affected_fixtures, affected_rules
from judge.rulebook.fixtures import Fixture, citing
from judge.rulebook.lookup import Found

Json = dict[str, Any]


def about_rule(found: Found, book: Book, fixtures: Sequence[Fixture]) -> Json:
    warnings = [f"{path} cannot be used. Run `judge rules import` again, or delete it." for path in store.unusable()]
    answer: Json = {
        "edition": EDITION,
        "number": found.number,
        "notes": found.notes + warnings,
        "rule": None,
        "official": None,
        "section": None,
        "sub_rules": [],
        "related": [],
        "fixtures": [],
        "matches": [_rule(match) for match in found.matches],
    }
    if not (found.rule and found.number):
        return answer

    from judge.rulebook.related import related

    rule = found.rule
    below = book.below(rule)
    if found.number != rule.number:
        below = [other for other in below if other.number.startswith(found.number + ".")]
    focus = [rule, *below]
    return answer | {
        "rule": _rule(rule) | {"numbers": dict(rule.numbers), "nothing_to_run": rule.nothing_to_run},
        "official": _official(found.number),
        "section": _rule(book.by_key[rule.section]),
        "sub_rules": [_rule(other) | {"official": _official(other.number)} for other in below],
        "related": [_rule(other) | {"why": why} for other, why in related(focus, book, fixtures)],
        "fixtures": [_fixture(fixture) for fixture in citing([each.number for each in focus], fixtures)],
    }


def about_diff(diff: Diff, book: Book, fixtures: Sequence[Fixture]) -> Json:
    rules = affected_rules(diff, book)
    return {
        "old": diff.old.name,
        "new": diff.new.name,
        "edition": EDITION,
        "counts": {kind: len(diff.of_kind(kind)) for kind in KINDS},
        **{
            kind: [_change(change, diff, book) for change in diff.of_kind(kind)]
            for kind in KINDS
            if kind != "unchanged"
        },
        "our_rules": [_rule(rule) for rule in rules],
        "fixtures": [_fixture(fixture) | {"rules": numbers} for fixture, numbers in affected_fixtures(rules, fixtures)],
    }


def _rule(rule: Rule) -> Json:
    return {"number": rule.number, "key": rule.key, "title": rule.title, "says": rule.says}


def _official(number: str) -> Json | None:
    found = store.official(number)
    return found._asdict() | {"heading": found.is_heading} if found else None


def _fixture(fixture: Fixture) -> Json:
    return {"id": fixture.id, "title": fixture.title, "file": str(fixture.file)}


def _change(change: Change, diff: Diff, book: Book) -> Json:
    old, new = diff.old.passages.get(change.old or ""), diff.new.passages.get(change.new or "")
    return {
        "old": change.old,
        "new": change.new,
        "ours": _rule(book.nearest(change.today)) if change.today else None,
        "old_text": old.text if old else None,
        "new_text": new.text if new else None,
    }
