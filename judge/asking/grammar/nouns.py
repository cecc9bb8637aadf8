"""Parsing noun phrases."""

import re
from collections.abc import Callable, Iterator, Sequence

from judge.asking.grammar import lexicon, wordforms
from judge.asking.grammar.syntax import Clause, Noun, Phrase
from judge.asking.grammar.wordforms import look_up

Found = list[tuple[Noun, int]]
"""Each way to read the words from some point on, and where it ends."""

UNITS = frozenset({"unit", "token", "attacker", "defender", "holder", "ganker", "enemy", "drop"})
THINGS = UNITS | {
    "named",
    "spell",
    "action",
    "reaction",
    "gear",
    "equipment",
    "card",
    "thing",
    "legend",
    "target",
    "seal",
    "counterspell",
    "removal",
    "pump",
}
PLACES = frozenset({"battlefield", "board", "base", "hand", "trash", "champion", "deck", "here"})
PRONOUNS = frozenset(meaning for meanings in lexicon.PRONOUNS.values() for meaning in meanings)
_AFTER_A_NAME = {"token", "unit", "legend", "card", "spell", "gear", "battlefield"}
_DETAILS = {"might", "power", "damage", "buff", "named", "signed", "equipment", "ability", "trigger", *lexicon.KEYWORDS}
_ON_IT = (["on", "it"], ["on", "him"], ["on", "her"], ["on", "them"], ["equipped"], ["attached"], ["marked"], ["on"])
_DEFINITE = {"the", "my", "their"}
_VALUED = {"assault", "shield", "deflect", "hunt", "level"}


def is_thing(noun: Noun) -> bool:
    """Whether it could be something on the table, as "a 4 might" and "my 5" can."""
    sized = noun.head in ("might", "power") or noun.head == "number" and noun.article not in ("", "all", "both")
    return noun.head in THINGS or noun.head == "one" or sized and noun.number is not None


def _is_definite(noun: Noun) -> bool:
    """Terse askers leave the "the" out of "the attacker" and "the other one"."""
    known = noun.head in ("attacker", "defender") or {"other", "new", "same"} & set(noun.traits)
    return bool(known) and not noun.plural and noun.number is None and (is_thing(noun) or noun.head in PLACES)


class Nouns:
    def __init__(self, words: Sequence[str], relative: Callable[[int], list[tuple[Clause, int]]]) -> None:
        self.words, self._relative = list(words), relative
        self._known: dict[int, Found] = {}

    def word(self, at: int) -> str:
        return self.words[at] if at < len(self.words) else ""

    def at(self, start: int) -> Found:
        """Longest first."""
        if start not in self._known:
            self._known[start] = []
            single = [each for noun, end in self._bare(start) for each in self._described(noun, end)]
            self._known[start] = sorted([*self._lists(single), *single], key=lambda pair: -pair[1])
        return self._known[start]

    def _lists(self, firsts: Found) -> Iterator[tuple[Noun, int]]:
        for first, end in firsts:
            if self.word(end) in ("and", ",") and first.head not in ("i", "they"):
                for rest, last in self.at(end + 1):
                    if rest.head not in ("i", "they") and (self.word(end) == "and" or rest.parts):
                        yield Noun("and", end, parts=(first, *(rest.parts or (rest,)))), last

    def _bare(self, start: int) -> Iterator[tuple[Noun, int]]:
        for table in (lexicon.PLAYERS, lexicon.PRONOUNS):
            yield from ((Noun(head, start), end) for head, end in look_up(table, self.words, start))
        for article, end in (*look_up(lexicon.ARTICLES, self.words, start), ("", start)):
            for noun, after in self._counted(end):
                a_time = noun.head == "turn" and self.word(start) in ("this", "that", "last", "next")
                if not a_time and not (self.word(start) == "one" and article and noun.number and noun.head != "might"):
                    yield from self._owning(noun._replace(article=article or "the" * _is_definite(noun)), after)

    def _owning(self, noun: Noun, end: int) -> Iterator[tuple[Noun, int]]:
        """The noun, and what is its: "Yasuo's trigger", "the Tideturner swap"."""
        yield noun, end
        named = noun.head == "named"
        if self.word(end) == "'s" and is_thing(noun) or named and noun.plural or named and self.word(end) != "'s":
            marked = self.word(end) == "'s"
            for owned, after in self._counted(end + marked):
                if marked or not is_thing(owned) and owned.head not in PLACES or owned.head in ("thing", "target"):
                    yield owned._replace(of=noun._replace(plural=False)), after
                elif named and not owned.traits and owned.number is None and owned.head in _AFTER_A_NAME:
                    yield noun._replace(traits=(*noun.traits, f"a {owned.head}"), plural=owned.plural), after
                elif owned.head in ("named", "token"):
                    yield owned._replace(of=noun._replace(plural=False)), after

    def _counted(self, start: int) -> Iterator[tuple[Noun, int]]:
        yield from self._qualified(start, ())
        if self.word(start) in ("only", "just") and self.word(start + 1) in ("one", "1"):
            yield from self._qualified(start + 2, ("lone",))
        if (word := self.word(start)).isdecimal() or word == "one":
            number = int(word.replace("one", "1"))
            of = [(each, end) for each, end in look_up(lexicon.ARTICLES, self.words, start + 2) if " " not in each]
            for article, at in (("", start + 1), *(of if self.word(start + 1) == "of" else ())):
                for noun, end in self._qualified(at, (article * (article in ("my", "their")),)):
                    if noun.number is None:
                        yield noun._replace(number=number), end
                    elif noun.head == "might":
                        yield Noun("unit", noun.at, "", (*noun.traits, f"{noun.number} might"), number), end

    def _qualified(self, start: int, traits: tuple[str, ...]) -> Iterator[tuple[Noun, int]]:
        word, after = self.word(start), self.word(start + 1)
        said = tuple(filter(None, traits))
        if word.startswith("#") and after == "-ed":
            yield from self._qualified(start + 2, (*said, f"{word} {start}"))
        elif word.startswith("#"):
            plural = after == "-s"
            yield Noun("named", start, "", said, plural=plural, mention=int(word[1:])), start + 1 + plural
        elif re.fullmatch(r"[+-]\d+", word):
            yield Noun("signed", start, "", said, int(word)), start + 1 + (after in ("might", "m", "bonus", "power"))
        elif word.isdecimal():
            for head, plural, end in wordforms.nouns(self.words, start + 1):
                if head in ("might", "power", "drop", "cost"):
                    yield Noun(head, start + 1, "", said, int(word), plural), end
                    yield from self._qualified(
                        end, (*said, f"{word} {'might' if head in ('might', 'power') else 'cost'}")
                    )
            yield Noun("number", start, "", said, int(word)), start + 1
        if (self.word(start - 1), word) == ("in", "response"):
            return
        for head, plural, end in wordforms.nouns(self.words, start):
            valued = head in _VALUED and self.word(end).isdecimal()
            yield from [(Noun(head, start, "", said, int(self.word(end))), end + 1)] if valued else ()
            yield Noun(head, start, "", said, plural=plural), end
            if head in ("tank", "weaponmaster") and self.word(start - 1) in ("a", "my", "their", "the"):
                yield Noun("unit", start, "", (*said, head), plural=plural), end
        for trait, end in look_up(lexicon.ADJECTIVES, self.words, start) if len(said) < 4 else ():
            if trait in _VALUED and self.word(end).isdecimal():
                yield from self._qualified(end + 1, (*said, f"{trait} {self.word(end)}"))
            yield from self._qualified(end, (*said, trait))
            if trait == "normal":
                # Only of a unit does it say anything: that it has no ability.
                yield from self._qualified(end, said)

    def _described(self, noun: Noun, start: int) -> Iterator[tuple[Noun, int]]:
        """With what follows it: "with 3 damage on it", "in base", "that got countered"."""
        if len(noun.phrases) < 3 and not noun.clause:
            for phrase, end in self._phrases(noun, start):
                yield from self._described(noun._replace(phrases=(*noun.phrases, phrase)), end)
            if is_thing(noun) or noun.head in ("battlefield", "combat", "showdown", "something", "someone", "attack"):
                yield from ((noun._replace(clause=clause), end) for clause, end in self._relative(start))
        yield noun, start

    def _phrases(self, noun: Noun, start: int) -> Iterator[tuple[Phrase, int]]:
        thing = is_thing(noun) or noun.head in ("something", "someone", "my", "their", "nothing", "everything")
        if thing:
            for mark, end in look_up(lexicon.ADVERBS, self.words, start):
                yield from [(("facedown", noun._replace(head="it", phrases=())), end)] if mark == "facedown" else ()
            for place, end in look_up(lexicon.PLACES, self.words, start):
                yield from [(("at", Noun("here", start)), end)] if place == "at here" else ()
        joined = (
            [("with", start + 1)]
            if self.word(start) == "and" and noun.phrases[-1:] and noun.phrases[-1][0] == "with"
            else []
        )
        for prep, end in (*look_up(lexicon.PREPOSITIONS, self.words, start), *joined):
            for other, after in (each for each in self.at(end) if each[0].head != "turn"):
                if thing and prep in ("at", "on") and other.head in PLACES | {"named", "one"}:
                    yield ("at", other), after
                if thing and prep == "beside" and other.head in ("it", "he", "named") and noun.article in _DEFINITE:
                    yield (prep, other), after
                if (
                    thing
                    and prep == "on"
                    and (is_thing(other) or other.head in ("it", "he", "my", "their"))
                    and noun.head not in UNITS
                ):
                    yield ("on", other), after
                elif thing and prep in ("with", "without") and other.head in _DETAILS and not other.phrases:
                    for words in (*_ON_IT, []):
                        if self.words[after : after + len(words)] == words:
                            worn = words and other.head == "named" and prep == "with"
                            yield ("wearing" if worn else prep, other), after + len(words)
                elif thing and prep == "at" and other.head in ("might", "power") and other.number is not None:
                    yield ("with", other), after
                elif (
                    thing
                    and prep == "from"
                    and (other.head in PLACES or other.head == "named")
                    or thing
                    and prep == "of"
                    and other.head in ("my", "their")
                ):
                    yield (prep, other), after
                elif noun.head == "battlefield" and prep == "with" and other.head != "i":
                    tail = self.words[after : after + 2] == ["on", "it"]
                    yield ("under" if tail else prep, other), after + 2 * tail
                elif (
                    noun.head == "one"
                    and prep == "of"
                    and other.of
                    or not thing
                    and noun.head not in PLACES | PRONOUNS | {"i", "they"}
                    and prep in ("of", "on", "from")
                ):
                    yield (prep, other), after
