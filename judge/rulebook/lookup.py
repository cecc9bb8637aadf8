"""From what the user typed, a number of any edition or some words, to the rule that they mean."""

import re
from dataclasses import dataclass, field

from judge.rulebook import EDITION, edition, numbering
from judge.rulebook.book import Book, Rule


@dataclass(frozen=True)
class Found:
    """One rule, or a list of matches, or neither; `notes` say how we got there."""

    rule: Rule | None = None
    number: str | None = None  # today's number that was asked for; `rule` may be its parent
    notes: list[str] = field(default_factory=list)
    matches: list[Rule] = field(default_factory=list)


def find(query: str, book: Book, edition_name: str = EDITION) -> Found:
    """Raises RulebookError for an unknown edition."""
    entries = edition.load(edition_name)
    number = numbering.parse(query)
    if number is None:
        return _misdirected(query) or _by_words(query, book)
    if number not in entries:
        return Found(notes=_no_such_rule(number, edition_name))
    if edition_name == EDITION:
        return _by_number(number, book, [])
    old = f"Rule {number} of edition {edition_name}"
    if today := entries[number].today:
        same = entries[number].digest == edition.load(EDITION)[today].digest
        return _by_number(today, book, [f"{old} is {today} today{'' if same else ', and its wording has changed'}."])
    notes = [f"{old} has no counterpart in {EDITION}."]
    for above in numbering.lineage(number):
        if above in entries and (today := entries[above].today):
            return _by_number(today, book, [*notes, f"It stood under {above}, which is {today} today."])
    return Found(notes=notes)


def _by_number(number: str, book: Book, notes: list[str]) -> Found:
    rule = book.nearest(number)
    if rule.number != number:
        notes = [*notes, f"We have no separate statement of {number}; it is part of {rule.number}."]
    return Found(rule, number, notes)


def _no_such_rule(number: str, name: str) -> list[str]:
    notes = [f"There is no rule {number} in Core Rules {name}."]
    if above := next((other for other in numbering.lineage(number) if other in edition.load(name)), None):
        notes.append(f"The nearest that exists is {above}.")
    if others := [other for other in edition.known() if number in edition.load(other)]:
        notes.append(f"That number is in edition {', '.join(others)}: try --edition {others[-1]}.")
    return notes


def _misdirected(query: str) -> Found | None:
    """A search of these would find only rules that happen to mention the same digits."""
    if re.match(r"(?i)\s*(tr|tournament rules?)\s*\d", query):
        return Found(notes=["That is a Tournament Rule. `judge rule` knows the Core Rules only."])
    if len(words := query.split()) > 1 and all(map(numbering.parse, words)):
        return Found(notes=["Give one number at a time, with a dot between its parts, as in 359.3.e."])
    return None


def _by_words(query: str, book: Book) -> Found:
    from judge.rulebook import search

    if rule := search.named(query, book):
        return Found(rule, rule.number)
    if matches := search.mentioning(query, book, every_word=True):
        return Found(matches=matches)
    if rule := search.misspelt(query, book):
        return Found(rule, rule.number, [f"Taking {query!r} to mean {rule.title}."])
    if matches := search.mentioning(query, book, every_word=False):
        return Found(matches=matches, notes=["No rule has all of those words. These have some."])
    return Found(notes=[f"No rule mentions {query!r}. Try a keyword such as deflect, or a number such as 359.3.e."])
