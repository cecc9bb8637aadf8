"""What the corpus knows about one fixture or note. Light to import: it needs neither the engine nor the cards."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from judge import bundled

_ENTRY_IN_NAME = r"[\s,:]+((?:entry |no\. ?)?#?(?:[A-Za-z]+-)*\d{1,3}[a-z]?|(?:[A-Za-z]+-)+\d+[a-z]?|Q\d+|\S+[/#]\S+)$"


class Credit(NamedTuple):
    """One source of a ruling."""

    name: str
    authority: str
    entry: str = ""
    date: str = ""
    url: str = ""

    @property
    def collection(self) -> str:
        """The name without an entry written into it: "RiftJudge FAQ RJ-064" is in "RiftJudge FAQ"."""
        return self.name if self.entry else re.sub(_ENTRY_IN_NAME, "", self.name) or self.name

    @property
    def label(self) -> str:
        return f"{self.name} {self.entry}".strip()


class Entry(NamedTuple):
    id: str
    title: str
    question: str
    answer: str
    path: str
    """From the folder that holds `rules/` and `rulings/`; absolute for a file that is not bundled."""
    line: int
    cards: tuple[str, ...]
    """Full names."""
    rules: tuple[str, ...]
    """What the non-routine lines of its traces cite, refusals included."""
    deciding: tuple[str, ...]
    """The rules that it names itself, then the rarest of those that it cites."""
    sources: tuple[Credit, ...]
    status: str
    reason: str
    note: str
    """Why no board can show it; empty for a fixture."""

    @property
    def file(self) -> Path:
        return bundled.RULES.parent / self.path

    @property
    def is_note(self) -> bool:
        return bool(self.note)

    @property
    def official(self) -> bool:
        return any(source.authority == "official" for source in self.sources)

    @property
    def credit(self) -> str:
        return "; ".join(f"{source.label} ({source.authority})" for source in self.sources)

    def brief(self) -> dict[str, Any]:
        """As JSON data, for a pointer to it from another answer."""
        sources = [source._asdict() for source in self.sources]
        return {"id": self.id, "title": self.title, "status": self.status, "is_note": self.is_note, "sources": sources}

    def as_data(self) -> dict[str, Any]:
        own = {key: value for key, value in self._asdict().items() if key != "path"}
        return own | self.brief() | {"file": str(self.file)}
