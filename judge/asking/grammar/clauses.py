"""Parsing a question into clauses. There is a parse only if every word falls in one."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from judge.asking.grammar import lexicon, wordforms
from judge.asking.grammar.nouns import Nouns
from judge.asking.grammar.syntax import Clause, Noun
from judge.asking.grammar.wordforms import Form, look_up

Found = list[tuple[Clause, int]]

_MARKS = {",": ",", ".": ".", "?": "?", ":": ",", "(": ",", ")": ","}
_MOST = 400
"""Ways to read the words from one point on. A sentence with more is no sentence."""
_BOUND = lexicon.STATES | {"both", "all", "twice", "alone", "free", "away", "back", "on", "dead", "facedown", "legal"}
"""Marks that belong to a verb, and so never come before the subject."""
_UNFINISHED = {"if", "when", "while", "after", "since", "before"}
"""Links that no question ends with."""
_FRONTED = {"at", "on", "with", "present", "chain", "response", "after", "from", "without"}
_DONE_BY_ITSELF = {"move", "gank", "conquer", "hold", "score", "die", "win", "go", "come", "leave"}
"""Before these, "'s" stands for "has"."""
_LEADING = {"the", "that", "it", "my", "he", "she", "i", "they", "their"}


class Parser:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        self.nouns = Nouns(words, self._relative)
        self.word = self.nouns.word
        self._clauses: dict[int, list[Clause]] = {}
        self._rests: dict[tuple[int, int], Found] = {}
        self._predicates: dict[tuple[int, tuple[str, ...]], Found] = {}

    def parses(self, hopeless: Callable[[Sequence[Clause]], bool]) -> Iterator[list[Clause]]:
        """The likeliest first, but for those that begin in a hopeless way."""
        dead: set[int] = set()

        def onward(before: list[Clause], start: int) -> Iterator[list[Clause]]:
            links, at = self.links(start)
            if at == len(self.words):
                if _UNFINISHED.isdisjoint(links):
                    yield before
                return
            reached = False
            for clause in self.clauses(at):
                participle = clause.form is Form.ING and not clause.subject and not clause.helpers
                joined = (
                    links
                    or not before
                    or clause.inverted
                    or participle
                    and (before[-1].verb == "be" or clause.verb == "wear")
                    or before[-1].links[-1:] in (("if",), ("when",))
                )
                if joined and clause.end not in dead:
                    whole = [*before, clause._replace(links=links)]
                    if hopeless(whole):
                        reached = True
                        continue
                    yield from onward(whole, clause.end)
                    reached |= clause.end not in dead
                    if hopeless(before):
                        return
            if not reached and links:
                dead.add(start)

        return onward([], 0)

    def unread(self) -> tuple[str, ...]:
        """After a search for parses has failed, the words between marks at which it got stuck."""
        reached = max((clause.end for clauses in self._clauses.values() for clause in clauses), default=0)
        at = min(self.links(reached)[1], len(self.words) - 1)
        marks = [n for n, word in enumerate(self.words) if word in _MARKS]
        start = max((n + 1 for n in marks if n < at), default=0)
        return tuple(self.words[start : min((n for n in marks if n >= at), default=len(self.words))])

    def links(self, start: int) -> tuple[tuple[str, ...], int]:
        found: list[str] = []
        while start < len(self.words):
            if self.word(start) in _MARKS:
                link, start = _MARKS[self.word(start)], start + 1
            elif tag := self._tag(start):
                link, start = "?", tag
            elif (each := next(look_up(lexicon.LINKS, self.words, start), None)) and self._links(*each):
                link, start = each
            else:
                break
            found.append(link)
        return tuple(found), start

    def _links(self, link: str, end: int) -> bool:
        """ "After combat" and "when the turn ends" are no clauses, and the "ok" of "is that ok?" is no link."""
        if self.word(end - 1) == "as" and self.word(end - 2).startswith("count"):
            return False
        adverbs = (last for at in (end - 1,) for _, last in look_up(lexicon.ADVERBS, self.words, at))
        return not any(last > end or self.word(last) in ("?", "") and self.word(end - 1) == "ok" for last in adverbs)

    def _tag(self, start: int) -> int:
        ends = (end for _, end in look_up(lexicon.TAGS, self.words, start) if self.word(end) in ("", "?"))
        return next(ends, 0) if start and self.word(start - 1) not in ("the", "be") else 0

    def clauses(self, start: int) -> list[Clause]:
        """Longest first, and then those with a verb."""
        if start not in self._clauses:
            found = [
                _joined(front, clause)._replace(start=start, end=end)
                for front, at in self._front(start)
                for clause, end in self._core(at)
                if end > start and self._may_end(end)
            ]
            ranked = sorted(dict.fromkeys(found), key=lambda each: (-each.end, not each.verb, not each.subject))
            self._clauses[start] = ranked[:_MOST]
        return self._clauses[start]

    def _may_end(self, at: int) -> bool:
        word = self.word(at)
        opens = (word,) in lexicon.MODALS or word in _LEADING or word in ("is", "are", "am") or word.endswith("ing")
        return not word or opens or self.links(at)[1] > at

    def _front(self, start: int) -> Found:
        """Adverbs and phrases before the subject."""
        found = [(Clause(), start)]
        for clause, at in found:
            if len(clause.marks) + len(clause.phrases) < 2:
                found += [
                    (_joined(clause, more), end)
                    for more, end in self._adjuncts(at)
                    if all(prep in _FRONTED for prep, _ in more.phrases) and not _BOUND.intersection(more.marks)
                ]
        return found

    def _core(self, start: int) -> Iterator[tuple[Clause, int]]:
        word = self.word(start)
        opening = [modal for modal, _ in look_up(lexicon.MODALS, self.words, start)]
        opening += ["be"] * (word in ("is", "are", "am", "was", "were")) + ["have"] * (word in ("has", "have"))
        for helper in opening:
            negated = self.word(start + 1) == "not"
            for subject, at in self._subjects(start + 1 + negated):
                for clause, end in self._predicate(at, (helper, *["not"] * negated)):
                    yield clause._replace(subject=subject, inverted=True), end
        for subject, at in self._subjects(start):
            # In "Karthus in base and Sentry dies", only one of them does.
            if not (subject.parts and subject.parts[0].phrases and self.word(at).endswith("s")):
                yield from ((clause._replace(subject=subject), end) for clause, end in self._predicate(at, ()))
            if subject.head not in ("there", "deed"):
                yield from ((rest._replace(subject=subject), end) for rest, end in self._rest(at, 0))
        third = self.word(start + (word in ("still", "also", "just"))).endswith("s") and word not in (
            "pass",
            "is",
            "does",
        )
        yield from ((clause._replace(third=third), end) for clause, end in self._predicate(start, ()))
        yield from self._rest(start, 0)

    def _subjects(self, start: int) -> Iterator[tuple[Noun, int]]:
        yield from self.nouns.at(start)
        yield from self._deeds(start, Form.ING)
        if self.word(start) == "there":
            yield Noun("there", start), start + 1

    def _deeds(self, start: int, form: Form) -> Iterator[tuple[Noun, int]]:
        """A gerund such as "hiding a card" or "them moving", or what follows "to"."""
        doers = [(None, start), *(self.nouns.at(start) if form is Form.ING else ())]
        for doer, at in doers:
            for clause, end in self._predicate(at, ()):
                helped = form is Form.ING and clause.passive and self.word(at) in ("being", "getting")
                if helped or clause.form is form and not clause.helpers:
                    yield Noun("deed", start, clause=clause._replace(subject=doer, start=start, end=end)), end

    def _relative(self, start: int) -> Found:
        """ "That got countered", "I control", "sitting in base", "played from hidden"."""
        marked = self.word(start) in ("that", "which", "who")
        found = [*self._predicate(start + 1, ())] if marked else []
        if self.word(start) == "where":
            wheres = [(clause, end) for clause, end in self._core(start + 1) if clause.subject and clause.verb]
            return [(clause._replace(links=("where",), start=start, end=end), end) for clause, end in wheres]
        for subject, after in self.nouns.at(start + marked):
            if (
                subject.head in ("i", "they", "nobody", "it", "he", "named")
                and not subject.phrases
                and not subject.clause
            ):
                found += [
                    (clause._replace(subject=subject), end)
                    for clause, end in self._predicate(after, ())
                    if not clause.passive
                ]
        if not marked:
            found += [
                (clause._replace(passive=clause.form is Form.PAST), end)
                for clause, end in self._predicate(start, ())
                if not clause.helpers
                and (
                    clause.form is Form.ING
                    and clause.verb in ("sit", "wear", "hold", "attack", "defend", "die")
                    and end > start + 1
                    or clause.form is Form.PAST
                    and not clause.objects
                    and (clause.phrases or "facedown" in clause.marks)
                )
            ]
        return [(clause._replace(start=start, end=end), end) for clause, end in found]

    def _predicate(self, start: int, helpers: tuple[str, ...]) -> Found:
        if (start, helpers) not in self._predicates:
            self._predicates[start, helpers] = []
            self._predicates[start, helpers] = list(islice(self._verb_phrases(start, helpers), _MOST))
        return self._predicates[start, helpers]

    def _verb_phrases(self, start: int, helpers: tuple[str, ...]) -> Iterator[tuple[Clause, int]]:
        word = self.word(start)
        last = next((each for each in reversed(helpers) if each != "not"), "")
        verbs: list[tuple[str, Form, int, Noun | None]] = [(*each, None) for each in wordforms.verbs(self.words, start)]
        if word.startswith("#"):
            ending = self.word(start + 1)
            form = {"-ed": Form.PAST, "-ing": Form.ING}.get(ending, Form.PLAIN)
            verbs.append(
                ("card", form, start + 1 + ending.startswith("-"), Noun("named", start, mention=int(word[1:])))
            )
        for verb, form, end, tool in verbs:
            fitting = {"": tuple(Form), "be": (Form.ING, Form.PAST), "get": (Form.PAST,), "have": (Form.PAST,)}
            if form in fitting.get(last, (Form.PLAIN,)):
                perfect = self.word(start - 1) == "'s" and verb in _DONE_BY_ITSELF
                passive = form is Form.PAST and last in ("be", "get") and not (perfect and not self._by(end))
                core = Clause(verb, form, tool, helpers=helpers, passive=passive)
                yield from ((_joined(core, rest), after) for rest, after in self._rest(end, 2))
        if last == "be" and helpers[0] == "be" and word not in ("be", "been"):
            # "Is it stunned?": the verb came before the subject.
            yield from ((_joined(Clause("be", helpers=helpers), rest), end) for rest, end in self._rest(start, 1))
        more = [("not", start + 1)] * (word in ("not", "never"))
        more += [(verb, end) for verb, _, end, _ in verbs if verb in ("be", "get", "have") and end == start + 1]
        more += look_up(lexicon.CATENATIVES, self.words, start)
        more += look_up(lexicon.MODALS, self.words, start) if not helpers else ()
        for helper, end in more if len(helpers) < 4 else ():
            found = self._predicate(end, (*helpers, helper))
            yield from ((clause, after) for clause, after in found if clause.verb != "be" or helper != "be")
        for mark, end in look_up(lexicon.ADVERBS, self.words, start):
            if word == "then" and helpers:
                yield from (
                    (clause._replace(marks=(*clause.marks, "next")), after)
                    for clause, after in self._predicate(end, helpers)
                )
            elif mark in ("", "still", "already", "only", "both", "all", "soon", "at once", "first"):
                found = self._predicate(end, helpers)
                yield from ((_joined(clause, Clause(marks=(mark,) * bool(mark))), after) for clause, after in found)

    def _by(self, start: int) -> bool:
        return "by" in self.words[start : start + 4]

    def _rest(self, start: int, room: int) -> Found:
        """What follows the verb, with up to `room` objects."""
        if (start, room) not in self._rests:
            self._rests[start, room] = []
            nouns = [(Clause(objects=(noun,)), end) for noun, end in self.nouns.at(start)] if room else []
            deeds = [(Clause(objects=(deed,)), end) for deed, end in self._objective(start)] if room == 2 else []
            found = [
                (_joined(first, rest), end)
                for first, at in (*nouns, *self._adjuncts(start), *deeds)
                for rest, end in self._rest(
                    at, 0 if first.phrases and first.phrases[0][1].head != "here" else room - len(first.objects)
                )
            ]
            self._rests[start, room] = [*found[:_MOST], (Clause(), start)]
        return self._rests[start, room]

    def _objective(self, start: int) -> Iterator[tuple[Noun, int]]:
        """The clause in "does it make me discard" and "have Zhonya's save it"."""
        if self.word(start - 1) in ("make", "makes", "made", "let", "lets", "have", "see", "sees"):
            for doer, at in self.nouns.at(start):
                for clause, end in self._predicate(at, ()):
                    if clause.form is Form.PLAIN and not clause.helpers:
                        yield Noun("deed", start, clause=clause._replace(subject=doer, start=start, end=end)), end

    def _adjuncts(self, start: int) -> Iterator[tuple[Clause, int]]:
        for mark, end in look_up(lexicon.ADVERBS, self.words, start):
            if self.words[start : end + 1] in (["in", "response", "to"], ["no", "combat", "damage"]):
                continue
            yield from [(Clause(marks=(mark,) * bool(mark)), end)] * (
                self.word(start) != "then" or self.word(end) in ("?", "")
            )
        for trait, end in look_up(lexicon.ADJECTIVES, self.words, start):
            yield from [(Clause(marks=(trait,)), end)] if trait in lexicon.STATES else ()
        for place, end in look_up(lexicon.PLACES, self.words, start):
            prep, _, head = place.partition(" ")
            yield (Clause(phrases=((prep, Noun(head, start)),)) if head else Clause(marks=(place,))), end
        for clause, end in self._relative(start) if self.word(start) == "where" else ():
            yield Clause(phrases=(("at", Noun("battlefield", start, "the", clause=clause)),)), end
        for prep, at in look_up(lexicon.PREPOSITIONS, self.words, start):
            others = [*self.nouns.at(at), *self._deeds(at, Form.ING)]
            others += self._deeds(at, Form.PLAIN) if self.word(start) == "to" else ()
            yield from ((Clause(phrases=((prep, other),)), end) for other, end in others)
            for other, end in self.nouns.at(at) if prep == "with" else ():
                # "With Karthus out", "with the trigger on the chain".
                yield from (
                    [(Clause(phrases=(("wearing", other),)), end + 1)]
                    if self.word(end) in ("on", "equipped", "attached") and other.head in ("named", "equipment")
                    else ()
                )
                for mark, after in look_up(lexicon.ADVERBS, self.words, end + (self.word(end) == "still")):
                    yield from [(Clause(phrases=((mark, other),)), after)] if mark in ("present", "chain") else ()


def _joined(one: Clause, other: Clause) -> Clause:
    core = one if one.verb else other
    return core._replace(
        objects=one.objects + other.objects, phrases=one.phrases + other.phrases, marks=one.marks + other.marks
    )
