"""Looking words up in the lexicon, whatever their endings."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import pairwise

from judge.asking import cues, talk
from judge.asking.grammar import lexicon
from judge.asking.recognition import Mention
from judge.asking.talk import Senses

_LONGEST = 7
_NAMED = {"ana": "i", "ana's": "my", "bo": "they", "bo's": "their"}
_THEIR_PRONOUNS = {"ana": {"she": "i", "her": "my"}, "bo": {"he": "they", "his": "their"}}
_ENDINGS = {"": [], "'s": ["'s"], "s": ["-s"], "es": ["-s"], "ies": ["-s"], "ing": ["-ing"], "able": ["able"]}
_GLUE = {"a", "the", "to", "it", "and", "then", ",", "damage", "cards", "card", "which", "that"}
_NOUN = r"(?:(?:a|an|my|their|the) )?(?:#\d+|spells?|units?|gears?|tokens?|seals?|runes?|abilit(?:y|ies)|hand|base)"
_EITHER = re.compile(
    rf"(?<!\S)(?P<one>{_NOUN}) or (?P<other>{_NOUN})(?!\S)|(?<=gets )(?P<done>\w+ed) or (?P<undone>\w+ed)\b"
)
_UNCHANGED = {"put", "hit", "cast", "cost", "let", "set", "shut", "hurt", "reset", "come", "become", "run"}
"""Verbs that are their own past participle."""
_PHRASAL = "shuts?|turns?|finish|finishes|sets?|scoops?|pumps?|takes?|took|wipes?|blows?|brings?"
_SAYS = r"(?:only |just )?(?:says|does not say) (?:(?!\b(?:and|but|so|if|when|then)\b)[^,.?#])*"
_REWORDINGS = (
    # A trigger goes by the words that it opens with.
    (
        r"\b(his|her|its|the|'s|my|their) (?:when (?:i|you)|on) (attack|defend|move|conquer|hold|play)(?: me)?"
        r"(?: (?:trigger|effect|ability|thing))?",
        r"\1 \2 trigger",
    ),
    (r"(?<!\S)(am|are|is|'s|was)((?: i)?) the ones? (\w+ing)\b", r"\1\2 \3"),
    (r"\b(can \S+) be the one (?:who|that) (\w+)s\b", r"\1 \2"),
    (r"\b(?:am|are) (i|they) the ones? who (\w+?)s?\b", r"do \1 \2"),
    (r"(?<!\S)(is|'s) (?:himself|herself|itself) ", r"\1 "),
    (r"\bis the only (?:one|thing|unit)(?: of mine| i have)?(?= there| at | on a )", "is my only unit"),
    (r"(?:^|(?<=[,.] ))(#\d+) repeated (?=on )", r"repeated \1 "),
    (r"\bmakes? (an? #\d+(?: token)?) with my legend\b", r"make \1"),
    (r"(?<=with an empty hand) to (?:discard|pitch)\b", ""),
    (r"\b(?:after|once|when) (?=(?:in a showdown|mid combat)\b)", ""),
    (r"\b(?:i )?(?:start|started|begin) (?:my|the) turn with\b", "at the start of my turn i have"),
    (r"\b(?:i )?(?:start|started|begin) (?:my|the) turn\b", "at the start of my turn i am"),
    (r"\b(dies|die) (?:together with|at the same time as|along with) ([^,.?]+)", r"and \2 die together"),
    (
        r"(?<!can )(#\d+) (?:(?:makes his|makes her|'s) third move|moves for the third time)\b",
        r"\1 moved twice , then \1 moves",
    ),
    (r"\bon (?:the|my) (#\d+) turn\b", r"on the extra turn if i play \1"),
    (r"\bboth (#\d+) (?:hits|shots|halves)\b", r"both hits of \1"),
    (r"\b((?:hit|target) [^,.?]+) with both (?:hits|halves|shots) of (#\d+)", r"\1 twice with \2"),
    (r"\b(they(?: all| both)? \d+) s\b", r"\1"),
    (r"(?<=\d) s\b", " hits"),
    (r"\b(?:spend|spent) a buff to (?:cast|play) (#\d+)(?: for free)?", r"played \1 by spending a buff"),
    (r"\bdoes that (?:still )?make ((?:(?:my|their) )?#\d+) (free|cheaper) \?", r"is \1 \2 ?"),
    (r"\b(?:only |just )?(\d+|one) cards? (?:left )?in (?:my |the )?(deck|trash)\b", r"\1 \2 cards"),
    (r"(is|'s) on their side(?: of the board)?\b", r"\1 theirs"),
    (r"with (#\d+) on their side(?: of the board)?\b", r"with their \1 out"),
    # What somebody says of the answer is no part of the story.
    (r"\? (?:but )?(?:my )?(?:opponent|friend|they|he|she) (?:says?|said|thinks?|insists?|claims?) [^#?]*$", "?"),
    (r"(\bturn\b.*) (?:on|for) mine\b", r"\1 on my turn"),
    (r"(\bturn\b.*) (?:on|for) theirs\b", r"\1 on their turn"),
    # Nor is a reminder of what a card says.
    (
        r" (?:even though|though|since|because) "
        r"(?:he|she|it|the card) (?:can not be (?:chosen|targeted)|says [^,.?#]*)"
        r"(?= [,.?])",
        "",
    ),
    (rf"(?:(?:even though|though|since|because|but|and) |(?<=[,.?] ))(?:it|the card|card) {_SAYS}", ""),
    (rf"(#\d+) {_SAYS}", r"\1 "),
    (r"(?:, |even though |though )(?:he|she|it) can not (?:move|go)(?: to base)?(?: but)?(?= does| [?])", ","),
    (r"(#\d+) can not be (?:chosen|targeted)(?: by (?:my |their |enemy )?spells)? , (?:so|but) ", r"\1 out , "),
    (r"\b(keeps?|kept) (it|him|her|(?:my|their|the) \S+) alive\b", r"saves \2"),
    (r"\b(?:put |aim |point )?both (?:hits|halves|shots) of (#\d+) (?:on|at|into)\b", r"play \1 twice on"),
    (r"\b(?:let me )?put both (?:\d )?(?:hits|halves|shots) (?:on|at|into)\b", "put both on"),
    (r"(?<=#)(\d+) both hits on\b", r"\1 twice on"),
    (
        r"\b(take|takes|deal|deals|do|does|hit \S+ for|hit for) (?:\d )?(?:more|extra)(?: damage)? \?",
        r"\1 extra damage ?",
    ),
    (
        r"\bpay (?:the )?equip(?: cost)?(?: again)? to (?:move|shift|put) (my |a |the )?(\S+) "
        r"(?:from one (?:unit|of my units) )?(?:over )?(?:to|onto) (?:another(?: unit)?|a different unit)",
        r"equip \1equipped \2 to another unit",
    ),
    # The battlefields are often left to be understood.
    (
        r"\b(conquer|conquers|conquered|take|took|hold|held) (?:just |only )?one"
        r"(?= [,.?]| and | then | with | (?:to|for) (?:go to |hit |get to |reach )?\d)",
        r"\1 one battlefield",
    ),
    (
        r"((?:one battlefield|\bheld|\bhold) .*\b(?:conquer|conquers|conquered|take|took) the other)(?: one)?"
        r"(?= [,.?]| (?:the )?same turn)",
        r"\1 battlefield",
    ),
    (
        r"one battlefield (?:and|, then|and then|then) (conquer|conquered|take|took) the other battlefield",
        r"a battlefield , then \1 the other battlefield",
    ),
    (
        r"\b(conquer|conquered|take(?= both b)|took(?= both b)) both(?: battlefields)?"
        r"(?: this turn| in one turn| in the same turn)?(?= [,.?])",
        r"\1 a battlefield , then \1 the other battlefield",
    ),
    (r"\bdoes (#\d+) (?:still )?make ((?:(?:my|their) )?#\d+(?: on \S+)?) (free|cheaper) \?", r"\1 out , is \2 \3 ?"),
    (r"^(does .* (?:keep|stay|lose) .*) after (?:a )?(#\d+) \?", r"\1 if it gets \2 -ed ?"),
    (r"\bthe (?:one|guy|unit) (?:that 's left|that stayed|that is left)\b|\bthe last guy\b", "the other"),
    (r"\bat least (?![+-]?\d|one\b)", r"still "),
    (r"\bcan (?:i have 2 cards|2 cards be) hidden (?=there|at (?:the same|one|#))", r"can i hide a second card "),
    (r"\b(?:puts?|putting|plays?|playing|places?) (a card|it|something|(?:a |my )?#\d+) facedown\b", r"hide \1"),
    (r"\b(?:is (?:that|it) )?(still )?(#\d+) able \?", r"can \2 \1hit it ?"),
    (r"\b(?:the )?only thing i (?:did|have done) (?:this turn )?(?:was|is) ([^,.?]+)", r"i \1 and nothing else"),
    (r"(?<=\S) (?:to help(?: defend| out)?|as (?:a blocker|another unit))(?= [,.?])", r""),
    (r"\bdoes ganking let (#\d+|(?:an?|my) (?:\S+ )?unit) move\b", r"can \1 with ganking move"),
    (r"(\bdecline \S+) and (?:keep|save) (?:it|the #\d+|#\d+) for [^,.?]*", r"\1 "),
    (r"\bdoes ((?:an? |my )?(?:hidden )?#\d+) (?:really )?cost nothing \?", r"is \1 free ?"),
    (r"\b(?:got |gets |is |was )?discounted (?:down )?to (\d+)\b", r"costs \1"),
    (r"(\bbuff\b.*\bgets?) (?:a second|another) one\b", r"\1 a second buff"),
    (r"\b(?:get to )?play (?:a unit|something) from the top 5\b", r"get a unit"),
    (r"\bis it (\d+) (?:and \1|each|on each) \?", r"is that \1 each ?"),
    (r"\b(they|i) (pump|pumped)(?= [,.?]| before)", r"\1 \2 a unit"),
    (r"\b(showdown|combat|fight)\b([^?]*) in it \?", r"\1\2 in the \1 ?"),
    (r"(\b(?:cast|play) #\d+) (?:on|with) an empty board\b", r"\1 with no units in play"),
    (
        r"(?:\bthe |^|(?<=, ))only (?:thing|unit) (?:on|at) (my|the) battlefield is ((?:an? |my )?#\d+(?: token)?)",
        r"\2 is my only unit at \1 battlefield",
    ),
    (r"\b(i|they)( want to [^,.?]+), can \1 \?$", r"\1\2, is that legal ?"),
    (r"\ball (i|they) have is\b", r"\1 only have"),
    # A particle that has strayed from its verb.
    (
        rf"\b({_PHRASAL}|gets?(?= (?:\S+ ){{1,2}}back)) "
        r"(it|him|her|them|\w+self|(?:(?:my|their|the|that) )?(?:#\d+|unit|guy|\d+)) (off|down|up|out|on \?|back)\b",
        r"\1 \3 \2",
    ),
    (r"(\w) (?:twice )?for (?:each|both)(?: one)? \?", r"\1 twice ?"),
)


class Form(Enum):
    PLAIN = auto()
    PAST = auto()
    ING = auto()


def plain(words: Sequence[str], mentions: Sequence[Mention]) -> list[str]:
    """With `#n` for the nth mention, and with contractions and a name's ending as words of their own."""
    out = ["number sign" if word == "#" else word for word in words]
    for n, mention in reversed(list(enumerate(mentions))):
        out[mention.start : mention.end] = [f"#{n}", *_ENDINGS.get(mention.ending, ["-ed"])]
    if any(word == "bo" and after.isdecimal() for word, after in pairwise(out)):
        return out
    players = _NAMED | {k: v for name, words in _THEIR_PRONOUNS.items() if name in out for k, v in words.items()}
    parts = [part for word in out for part in re.split(r"(?<=.)(?=')", players.get(word, word))]
    text = " ".join(talk.translate(talk.translate(parts, lexicon.RESPELLINGS), lexicon.OPENERS))
    text = re.sub(r"#(\d+) \( ([^()]+) \)", lambda found: _unquoted(found, mentions), text)
    for pattern, plainer in _REWORDINGS:
        text = re.sub(pattern, plainer, text)
    return text.split()


def alternatives(words: Sequence[str]) -> list[list[str]]:
    """ "If it is bounced or banished" is two questions. An "or" that offers two answers is left as it is."""
    text = " ".join(words)
    found = _EITHER.search(text)
    if not found or " or " in text[found.end() :] or not text[found.end() :].strip("? ") and not found["done"]:
        return [list(words)]
    one, other = found["one"] or found["done"], found["other"] or found["undone"]
    return [f"{text[: found.start()]}{each}{text[found.end() :]}".split() for each in (one, other)]


def _unquoted(found: re.Match[str], mentions: Sequence[Mention]) -> str:
    """A bracket after a card goes if it only repeats its text or its Might."""
    faces, quoted = mentions[int(found[1])].faces, set(found[2].split()) - _GLUE
    own = {*re.findall(r"[+-]?\w+", cues.text(faces[0]).lower()), str(faces[0].might), "might"}
    return f"#{found[1]}" if len(faces) == 1 and len(quoted) > 1 and quoted <= own else found[0]


def look_up(table: Senses, words: Sequence[str], start: int, first: str = "") -> Iterator[tuple[str, int]]:
    """Each meaning of the words from `start` on, and where it ends, longest first. `first` replaces the first word."""
    for end in range(min(len(words), start + _LONGEST), start, -1):
        for meaning in table.get((first or words[start], *words[start + 1 : end]), ()):
            yield meaning, end


def _stems(word: str) -> Iterator[tuple[str, Form]]:
    yield word, Form.PLAIN
    if word in _UNCHANGED:
        yield word, Form.PAST
    if stem := lexicon.IRREGULAR.get((word,)):
        plainly = word in ("is", "are", "am", "was", "were", "'s", "has", "does", "goes")
        yield stem[0], Form.PLAIN if plainly else Form.ING if word.endswith("ing") else Form.PAST
        return
    for ending, form in (("s", Form.PLAIN), ("es", Form.PLAIN), ("ed", Form.PAST), ("ing", Form.ING)):
        if word.endswith(ending) and len(bare := word.removesuffix(ending)) > 1:
            others = () if ending == "s" else (bare + "e", re.sub(r"(.)\1$", r"\1", bare), re.sub("i$", "y", bare))
            yield from ((each, form) for each in dict.fromkeys((bare, *others)) if each != word)


def verbs(words: Sequence[str], start: int) -> list[tuple[str, Form, int]]:
    if start == len(words):
        return []
    found = [
        (verb, form, end)
        for stem, form in _stems(words[start])
        for verb, end in look_up(lexicon.VERBS, words, start, stem)
    ]
    return sorted(dict.fromkeys(found), key=lambda each: -each[2])


def nouns(words: Sequence[str], start: int) -> Iterator[tuple[str, bool, int]]:
    """Each with whether it is plural."""
    if start < len(words):
        yield from ((noun, False, end) for noun, end in look_up(lexicon.NOUNS, words, start))
        if words[start].endswith("s"):
            singular = (re.sub("ies$", "y", words[start]).removesuffix("s"),)
            yield from ((noun, True, start + 1) for noun in lexicon.NOUNS.get(singular, ()))


@cache
def vocabulary() -> frozenset[str]:
    """Words that are no misspelt card name."""
    tables = [table for table in vars(lexicon).values() if isinstance(table, dict)]
    words = {word for table in tables for way in table if isinstance(way, tuple) for word in way}
    stems = {way[0] for table in (lexicon.VERBS, lexicon.NOUNS) for way in table}
    return frozenset(
        words | {"abilities", "enemies"} | {stem + ending for stem in stems for ending in ("s", "d", "ed", "ing")}
    )
