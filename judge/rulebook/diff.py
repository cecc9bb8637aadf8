"""What moved, changed, came and went between two editions, and what of ours rests on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from judge.rulebook import EDITION, edition, importing, matching, recognition
from judge.rulebook.book import Book, Rule
from judge.rulebook.fingerprint import Fingerprint
from judge.rulebook.fixtures import Fixture, citing
from judge.rulebook.recognition import Text

Kind = Literal["changed", "examples_changed", "came", "went", "moved", "unchanged"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True)
class Change:
    """What became of one rule. A rule that changed may have moved as well."""

    kind: Kind
    old: str | None
    new: str | None
    today: str | None


@dataclass(frozen=True)
class Diff:
    old: Text
    new: Text
    changes: list[Change]

    def of_kind(self, kind: Kind) -> list[Change]:
        return [change for change in self.changes if change.kind == kind]


def of_file(path: Path, against: Path | None = None) -> Diff:
    """Compare a file with `against`, or else with the edition that we follow.

    The current edition itself is compared with the one before it, and an older edition is taken as the old side.
    """
    text = recognition.read(path)
    if against:
        return compare(recognition.read(against), text)
    if text.name == EDITION:
        # A reissue with a handful of corrections passes for the current edition, and those are what the user wants.
        corrections = compare(recognition.shipped(EDITION), text)
        if any(change.kind in ("changed", "came", "went", "moved") for change in corrections.changes):
            return corrections
        return compare(importing.best_text(edition.known()[edition.known().index(EDITION) - 1]), text)
    current = importing.best_text(EDITION)
    return compare(text, current) if text.known else compare(current, text)


def compare(old: Text, new: Text) -> Diff:
    pairs = matching.match(old.prints, new.prints)
    before = {pairs[rule.number]: rule for rule in old.prints if rule.number in pairs}
    changes = []
    for rule in new.prints:
        if was := before.get(rule.number):
            today = old.today[was.number] if old.name == EDITION else new.today[rule.number] or old.today[was.number]
            changes.append(Change(_kind(was, rule), was.number, rule.number, today))
        else:
            changes.append(Change("came", None, rule.number, new.today[rule.number] if new.known else None))
    changes += [Change("went", r.number, None, old.today[r.number]) for r in old.prints if r.number not in pairs]
    return Diff(old, new, changes)


def _kind(old: Fingerprint, new: Fingerprint) -> Kind:
    if old.digest != new.digest:
        return "changed"
    if old.examples != new.examples:
        return "examples_changed"
    return "unchanged" if old.number == new.number else "moved"


def affected_rules(diff: Diff, book: Book) -> list[Rule]:
    """Our rules that state something which changed, came or went. A rule that only moved needs no rereading."""
    touched = (change.today for change in diff.changes if change.kind not in ("moved", "unchanged"))
    keys = {book.nearest(number).key for number in touched if number}
    return [rule for rule in book.rules if rule.key in keys]


def affected_fixtures(rules: Sequence[Rule], fixtures: Sequence[Fixture]) -> list[tuple[Fixture, list[str]]]:
    """Each fixture that cites one of these rules, with the numbers that it cites among them."""
    numbers = [rule.number for rule in rules]
    found = sorted(citing(numbers, fixtures), key=lambda fixture: (fixture.file, fixture.id))
    return [(fixture, [number for number in numbers if number in fixture.rules]) for fixture in found]
