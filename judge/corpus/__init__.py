"""The bundled fixtures and notes, known through a generated index so that nothing has to be run to search them."""

from typing import TYPE_CHECKING

from judge.corpus.entry import Entry
from judge.corpus.stored import index

if TYPE_CHECKING:
    from judge.scenario.model import Scenario

__all__ = ["Entry", "index", "scenario"]


def scenario(id: str) -> "Scenario":
    """The bundled fixture or note with this id, in any case. Raises KeyError if there is none."""
    from judge.corpus.loading import load

    for entry in index():
        if entry.id.casefold() == id.casefold():
            return load(entry)
    raise KeyError(id)
