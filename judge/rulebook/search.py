"""Find rules by a key, a section's title, or the words of our statements."""

import re
import sqlite3
from contextlib import closing

from rapidfuzz import fuzz, process

from judge.rulebook.book import Book, Rule

_FILLER = {"a", "an", "the", "is", "are", "can", "do", "does", "how", "what", "i", "my", "of", "to", "it", "rule"}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def _names(book: Book) -> dict[str, Rule]:
    titles = {"".join(_words(section.title or "")): section for section in book.sections}
    return titles | {"".join(_words(rule.key)): rule for rule in book.rules}


def named(query: str, book: Book) -> Rule | None:
    """The rule with this key or the section with this title, whatever the case, spacing or plural."""
    names, name = _names(book), "".join(_words(query))
    return next((names[form] for form in (name, name + "s", name.removesuffix("s")) if form in names), None)


def misspelt(query: str, book: Book) -> Rule | None:
    """The section whose name is a slip of the finger away."""
    sections = {name: rule for name, rule in _names(book).items() if rule.is_section}
    best = process.extractOne("".join(_words(query)), list(sections), scorer=fuzz.ratio, score_cutoff=80)
    return sections[best[0]] if best else None


def mentioning(query: str, book: Book, *, every_word: bool, limit: int = 12) -> list[Rule]:
    """The rules whose key, title or statement has the query's words, in any inflection, best first."""
    words = [f'"{word}"' for word in _words(query) if word not in _FILLER]
    if not words:
        return []
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("create virtual table rules using fts5(name, says, tokenize=porter)")
        database.executemany(
            "insert into rules (rowid, name, says) values (?, ?, ?)",
            [(index, f"{rule.key} {rule.title or ''}", rule.says) for index, rule in enumerate(book.rules)],
        )
        rows = database.execute(
            "select rowid from rules where rules match ? order by bm25(rules, 2, 1), rowid limit ?",
            ((" AND " if every_word else " OR ").join(words), limit),
        )
        return [book.rules[index] for (index,) in rows]
