"""A clause being made sense of. Each part is taken as it is understood, and nothing may be left over."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from judge.asking.grammar.lexicon import TIMES
from judge.asking.grammar.syntax import Clause, Noun
from judge.asking.story import Unclear

if TYPE_CHECKING:
    from judge.asking.meaning.teller import Teller


Test = Callable[[Noun], object]


class Frame:
    def __init__(self, clause: Clause) -> None:
        self.clause, self.verb, self.subject = clause, clause.verb, clause.subject
        self.objects, self.phrases = list(clause.objects), list(clause.phrases)
        # Only in a showdown is "right away" any sooner than "this same turn".
        self.marks = [mark.replace("at once", "soon") for mark in clause.marks if mark != "still"]
        self.marks += ["still"] * ("still" in clause.marks)
        for n, (prep, noun) in enumerate(self.phrases):
            if prep == "to" and noun.clause and noun.head == "deed":
                # In "play it to save him mid combat", the time is the play's.
                self.marks += [mark.replace("at once", "soon") for mark in noun.clause.marks if mark in TIMES]
                rest = tuple(mark for mark in noun.clause.marks if mark not in TIMES)
                self.phrases[n] = (prep, noun._replace(clause=noun.clause._replace(marks=rest)))
            if (
                prep == "to"
                and noun.clause
                and noun.clause.verb == "pay"
                and not noun.clause.objects
                and [each for each, _ in noun.clause.phrases] == ["for"]
            ):
                # "To pay for it" is "for it".
                self.phrases[n] = noun.clause.phrases[0]
        if clause.passive:
            self.objects[:0] = [clause.subject] if clause.subject else []
            self.subject = self.phrase("by")

    def doer(self) -> Noun | None:
        subject, self.subject = self.subject, None
        return subject

    def needed_doer(self) -> Noun:
        """With no subject, it is "it"."""
        return self.doer() or Noun("it", self.clause.start)

    def object(self, test: Test = bool) -> Noun | None:
        return self.objects.pop(0) if self.objects and test(self.objects[0]) else None

    def needed(self) -> Noun:
        if not self.objects:
            raise Unclear(f'"{self.verb}" lacks an object')
        return self.objects.pop(0)

    def phrase(self, prepositions: str, test: Test = bool) -> Noun | None:
        """The object of the first of these prepositions that passes the test."""
        found = next((each for each in self.phrases if each[0] in prepositions.split() and test(each[1])), None)
        if found:
            self.phrases.remove(found)
        return found[1] if found else None

    def mark(self, *marks: str) -> str:
        found = next((mark for mark in marks if mark in self.marks), "")
        if found:
            self.marks.remove(found)
        return found

    def finish(self) -> None:
        if self.subject or self.objects or self.phrases or self.marks:
            raise Unclear("part of it is not understood")


Meaning = Callable[["Teller", Frame], None]
M = TypeVar("M", bound=Meaning)
MEANINGS: dict[str, Meaning] = {}
"""By verb."""


def verb(*verbs: str) -> Callable[[M], M]:
    def register(meaning: M) -> M:
        MEANINGS.update(dict.fromkeys(verbs, meaning))
        return meaning

    return register


Sense = Callable[["Teller", Frame], bool]
S = TypeVar("S", bound=Sense)
_SENSES: dict[str, list[Sense]] = {}


def sense(*verbs: str) -> Callable[[S], S]:
    """Registers a narrower sense of these verbs. It returns whether the clause has that sense, and takes it if so."""

    def register(each: S) -> S:
        for name in verbs:
            _SENSES.setdefault(name, []).append(each)
        return each

    return register


def in_a_narrower_sense(t: "Teller", f: Frame) -> bool:
    """Tries them in the order in which they were registered."""
    return any(each(t, f) for each in _SENSES.get(f.verb, ()))


def take_as(t: "Teller", f: Frame, verb: str) -> bool:
    """Takes the clause as if it had another verb. Always true, for a sense to return."""
    f.verb = verb
    MEANINGS[verb](t, f)
    return True
