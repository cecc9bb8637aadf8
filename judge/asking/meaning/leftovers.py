"""Checks, once a story is told, that no verb has passed over some part of the question."""

from collections.abc import Sequence

from judge.asking import needs
from judge.asking.grammar.nouns import UNITS
from judge.asking.grammar.syntax import Clause
from judge.asking.meaning.teller import Teller
from judge.asking.story import Unclear

_ASIDES = {"already", "yet", "still", "only", "first", "instead", "facedown"}
_OF_ITS_VERB = {"move": {"on"}, "die": {"combat"}, "become": {"mighty", "at once"}}
_MEANS = {("with", "named"), ("with", "spell"), ("at", "here")}


def check(t: Teller, clauses: Sequence[Clause]) -> None:
    """A noun may be taken for its head word alone, or a clause for its verb. `clauses` include the inner ones."""
    inner = [each for noun in t.nouns for prep, each in noun.phrases if prep != "at" and each.head in UNITS]
    if (
        any(each.start not in t.taken and not _is_bare(each) for each in clauses)
        or any(noun.clause and noun.head != "deed" and noun.at not in t.heeded for noun in t.nouns)
        or any(each.article != "no" and not t.is_known(each) for each in inner)
    ):
        raise Unclear("part of it is not understood")
    present = {thing.face for thing in t.story.things}
    for face in filter(None, map(t.face, t.nouns)):
        if not face.token and face not in present and needs.token_of(face) not in present:
            raise Unclear(f"it is unclear what {face.name} has to do with it")


def _is_bare(clause: Clause) -> bool:
    """It adds no time or place to its verb. A purpose or a means is for whoever takes the clause to check."""
    return (
        len(clause.objects) <= 1
        and set(clause.marks) <= _ASIDES | _OF_ITS_VERB.get(clause.verb, set())
        and all(prep in ("for", "to") or (prep, noun.head) in _MEANS for prep, noun in clause.phrases)
    )
