"""Finding fixtures by an id as someone types it."""

import re

from judge.corpus import stored
from judge.corpus.entry import Entry


def _key(text: str) -> str:
    """RJ-064, rj64 and "RJ 64" are the same."""
    return "-".join(word.lstrip("0") or "0" for word in re.findall(r"[^\W\d_]+|\d+", text.casefold()))


def find(id: str) -> list[Entry]:
    """The entry with this id, and the lettered parts of the same ruling; empty if there is none."""
    key, entries = _key(id), stored.index()
    first_word = key.partition("-")[0]
    keyed = [(_key(entry.id), entry) for entry in entries if first_word in entry.id.casefold()]
    with_parts = re.compile(re.escape(key) + ("(-[a-z])?" if key[-1:].isdigit() else ""))
    return (
        [entry for own, entry in keyed if with_parts.fullmatch(own)]
        # A ruling's first part has no letter of its own.
        or [entry for own, entry in keyed if own[-1:].isdigit() and key == f"{own}-a"]
        or _by_source(key)
    )


def _by_source(key: str) -> list[Entry]:
    """Rulings that say the same share a fixture, which bears the id of only one of them."""
    rulings = stored.rulings()
    prefixes = {
        source.name: _key(entry.id).removesuffix(source.entry)
        for entry in rulings
        for source in entry.sources[:1]
        if source.entry.isdigit() and _key(entry.id).endswith(f"-{source.entry}")
    }
    return [
        entry
        for entry in rulings
        if any(key in (_key(s.label), _key(prefixes.get(s.name, "") + s.entry)) for s in entry.sources)
    ]
