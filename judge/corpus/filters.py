"""Selecting entries by source, authority, status, card and rule."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from judge.cards import names
from judge.corpus.entry import Credit, Entry
from judge.rulebook import numbering
from judge.scenario.errors import InputError


class Filter(NamedTuple):
    """An entry must have any one of the sources and of the statuses, and all of the cards, rules and words."""

    sources: tuple[str, ...] = ()
    authority: str = ""
    statuses: tuple[str, ...] = ()
    """Besides a ruling's statuses, `note`."""
    cards: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    words: tuple[str, ...] = ()

    def admits(self, entry: Entry) -> bool:
        return self.admits_unrun(entry) and cites(entry.rules + entry.deciding, self.rules)

    def admits_unrun(self, entry: Entry) -> bool:
        """Everything but the rules, which only a run can tell."""
        return (
            (not (self.sources or self.authority) or any(map(self.admits_source, entry.sources)))
            and (not self.statuses or entry.status in self.statuses or (entry.is_note and "note" in self.statuses))
            and all(card in entry.cards for card in self.cards)
            and all(f" {names.plain(word)}" in _searchable(entry) for word in self.words)
        )

    def admits_source(self, source: Credit) -> bool:
        label = names.plain(source.label)
        # "Origins FAQ 1" is not the start of "Origins FAQ 12".
        named = any(re.search(rf"{re.escape(words)}(?!(?<=\d)\d)", label) for words in map(names.plain, self.sources))
        return (named or not self.sources) and self.authority in ("", source.authority)


def _searchable(entry: Entry) -> str:
    said = [entry.id, entry.title, entry.question, entry.answer, entry.reason, entry.note, *entry.cards]
    return " " + names.plain(" ".join(said))


def cites(numbers: Iterable[str], wanted: Iterable[str]) -> bool:
    """A rule's sub-rules count for it."""
    return set(wanted) <= {above for number in numbers for above in numbering.lineage(number)}


def from_words(
    sources: Sequence[str], authority: str, statuses: Sequence[str], cards: Sequence[str], rules: Sequence[str]
) -> Filter:
    """Cards and rules as a user types them. Raises `InputError` for one that doesn't exist."""
    return Filter(tuple(sources), authority, tuple(statuses), tuple(map(_card, cards)), tuple(map(_rule, rules)))


def _card(name: str) -> str:
    try:
        return names.find(name).name
    except names.UnknownName as unknown:
        raise InputError(f"--card: {unknown.problem}", hint=unknown.hint) from None


def _rule(words: str) -> str:
    from judge.rulebook import book, lookup

    found = lookup.find(words, book.load())
    if found.number and (numbering.parse(words) or not found.notes):
        return found.number
    hint = f'Did you mean "{found.rule.title}"?' if found.rule else "`judge rule WORDS` finds a rule's number."
    raise InputError(f'--rule: "{words}" is not the number or name of a rule', hint=hint)
