"""Take an official rulebook file into the user's store."""

from pathlib import Path
from typing import NamedTuple

from judge.rulebook import EDITION, edition, recognition, store
from judge.rulebook.document import Document, Passage


class Imported(NamedTuple):
    edition: str
    known: bool
    rules: int
    in_force: int
    path: Path


def import_file(path: Path) -> Imported:
    """Nothing is written until the whole file has been read and recognised."""
    text = recognition.read(path)
    current = edition.load(EDITION)
    rules = []
    for rule in text.prints:
        passage, today = text.passages[rule.number], text.today[rule.number]
        # For the current edition the user's copy is the authority, even where it differs from our fingerprints.
        in_force = today is not None and (text.name == EDITION or current[today].digest == rule.digest)
        rules.append(store.Official(text.name, rule.number, passage.text, passage.examples, today, in_force))
    in_force_today = {rule.today for rule in rules if rule.in_force}
    return Imported(text.name, text.known, len(rules), len(in_force_today), store.save(text.name, rules))


def best_text(name: str) -> recognition.Text:
    """A known edition with its wording if the user imported it, else as fingerprints."""
    if rules := store.imported(name):
        passages = [Passage(rule.number, rule.text, rule.examples) for rule in rules]
        return recognition.recognise(Document(store.folder() / f"{name}.json", "", passages))
    return recognition.shipped(name)
