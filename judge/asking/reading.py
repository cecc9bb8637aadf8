"""From a question's words to the stories that they may tell."""

import re
from collections.abc import Callable, Sequence
from itertools import islice

from judge.asking import deeds, gains, grammar, movements, nouns, outcomes, settings, talk
from judge.asking.forms import FORMS
from judge.asking.recognition import Mention
from judge.asking.story import Picks, Story, Unclear, every
from judge.asking.teller import Teller
from judge.engine.objects import Face

__all__ = ["deeds", "gains", "movements", "outcomes", "settings"]  # Importing them registers their phrases.

_MOST_WORDS, _MOST_READINGS, _MOST_WAYS = 70, 24, 60
_STARTS = r"(?:^|(?<=[,.?:] ))"
_NAMED = {"ana": "i", "ana's": "my", "bo": "they", "bo's": "their"}
_THEIR_PRONOUNS = {"ana": {"she": "i", "her": "my"}, "bo": {"he": "they", "his": "their"}}
_OPEN_QUESTION = re.compile(rf"{_STARTS}(?:and |then )?(?:what|what's|who|who's|how|which|where|why|can|does|be)\b")

_DONE_TO = r"(?:s\d+|counter|bounce|kill)"
_REARRANGEMENTS = (
    # A deed tucked into the subject of the question is told first: "does a spell that got countered ...".
    (rf"^does ([usg]\d+) that (?:get|be) ({_DONE_TO}) ", r"\1 get \2 , does \1 "),
    (r"^does a (counter|bounce) ([us]\d+) ", r"\2 get \1 , does \2 "),
    (r"^does (s\d+) (on [ux]\d+|from @hand|from facedown) (?!be|cost)", r"\1 \2 , does \1 "),
    (r"^can ([usg]\d+) be (flip|use|play) to save ", r"can i \2 \1 to save "),
    (r"^does (u\d+) ing die ", r"does ing \1 die "),
    (r"^be ing (.*) a (attack|move) \? $", r"does ing \1 count as a \2 ? "),
    (r"^does ([bulg]\d+) make (s\d+) (deal|cost) ", r"with \1 out , does \2 \3 "),
    (r"\bto ([ug]\d+) being play ", r"to ing play \1 "),
    (r"\b(u\d+) (?:be |get )?save by ([gs]\d+) ", r"\2 save \1 "),
    (r"(^|[,.] )([usg]\d+) play (?=to|at|into|from|with)", r"\1\2 be play "),
    (r"\b(counter|s\d+) (s\d+) play with (flow|repeat) \? $", r"\1 \2 if \2 be play with \3 ? "),
    (r"\b(ing move) with (s\d+) trigger ", r"\2 trigger "),
    (r"^can (s\d+) be (s\d+) ", r"can \2 target \1 "),
    (r"^does (s\d+) not affect deflect ", r"does \1 dodge deflect "),
    (r"\bs(\d+) both on ", r"s\1 twice on "),
)


def plain_words(words: Sequence[str], mentions: Sequence[Mention]) -> list[str]:
    """In the reader's vocabulary, with `#n` for the nth mention."""
    out = list(words)
    for n, mention in reversed(list(enumerate(mentions))):
        ending = ["'s"] * (mention.ending == "'s")
        out[mention.start : mention.end] = ["ing"] * (mention.ending == "ing") + [f"#{n}", *ending]
        if mention.ending == "s" and mention.faces[0].types[0] in ("Unit", "Gear") and not mention.faces[0].token:
            out.insert(mention.start + 1, "'s")
    players = _NAMED | {k: v for name, words in _THEIR_PRONOUNS.items() if name in out for k, v in words.items()}
    return talk.translate(talk.translate([players.get(word, word) for word in out], talk.JARGON), FORMS)


def _rearranged(text: str) -> str:
    for pattern, plainer in _REARRANGEMENTS:
        text = re.sub(pattern, plainer, text)
    return text


def _singular(words: Sequence[str]) -> list[str]:
    """A bare plural speaks of any one: "does it work on tokens?"."""
    text = " ".join(word for word in words if word != "still")
    text = re.sub(r"\b(does|can|on|hit|target|to|against|#\d+) (unit|token|spell)s\b(?! and)", r"\1 a \2", text)
    text = re.sub(r"(?<=#\d )(unit|token|spell)s\b", r"a \1", text)
    text = re.sub(r"\bhit (my|their|friendly|enemy) units\b", r"hit \1 unit", text)
    return re.sub(r"\b(with|on) 1 (unit|#)", r"\1 a lone \2", text).split()


def _straightened(text: str) -> str:
    """Every question comes to open with "can" or "does": "is it stunned" becomes "does it be stunned"."""
    text = re.sub(
        rf"{_STARTS}be ((?:[a-z]\d+|i|they|that|this|deflect|legion|shield|assault)(?: on [ux]\d+)?) ",
        r"does \1 be ",
        text,
    )
    text = re.sub(r"(?<=out )be ([a-z]\d+) ", r"does \1 be ", text)
    text = re.sub(rf"{_STARTS}be a ", "does be a ", text)
    text = re.sub(r", (?:right|correct|yes|yeah) \? $", "? ", text)
    if not re.search(r"\b(does|can (i|they|[a-z]\d))\b", text) and text.endswith("? "):
        text = re.sub(r"\b(i|they) can ", r", can \1 ", text, count=1).removeprefix(", ")
    if text.endswith("? ") and not re.search(r"\b(can|does)\b", text) and (last := list(re.finditer("[,.] ", text))):
        text = f"{text[: last[-1].end()]}does {text[last[-1].end() :]}"
    return text


def _told_first(text: str) -> str:
    """A question that mentions no card before its "if" is put after it, so that what it refers to is known."""
    found = re.fullmatch(r"(does (?:(?![usglbc]\d).)+? )(if (?:(?![?.]).)+ )[?]? ?", text)
    return f"{found[2]}, {found[1]}? " if found else text


def story_part(words: Sequence[str]) -> list[str]:
    """What comes before the question proper."""
    text = " ".join(words)
    found = _OPEN_QUESTION.search(text)
    if found and not found.start() and (inner := re.match(r"what happen (?:if|after) ", text)):
        return text[inner.end() :].split()
    return text[: found.start()].split() if found else []


def reader(words: Sequence[str], faces: Sequence[Face], asking: bool = True) -> Callable[[Picks], Story] | None:
    """Tells the story afresh for each way of picking. None if it makes no sense with these cards.

    Raises `Unclear` unless every word is understood.
    """
    if len(words) > _MOST_WORDS:
        raise Unclear("it is too long")
    text, phrases = nouns.gather(_singular(words), faces)
    text = _rearranged(_told_first(_straightened(text)) if asking else text)
    doubt = Unclear("")

    def teller(reading: list[grammar.Said]) -> Callable[[Picks], Story]:
        def tell(picks: Picks) -> Story:
            t = Teller(text, phrases, picks)
            t.story.still = "still" in words
            for said in reading:
                t.start = said.start
                said.phrase.meaning(t, **said.parts)
                t.furthest = max(t.furthest, t.now)
            if t.gerund or asking != bool(t.story.claims or any(act.asked for act in t.story.acts)):
                raise Unclear("")
            return t.story

        return tell

    misfit = False
    for reading in islice(grammar.readings(text), _MOST_READINGS):
        try:
            if list(every(teller(reading), _MOST_WAYS)):
                return teller(reading)
            misfit = True
        except Unclear as unclear:
            doubt = unclear
    if misfit:
        return None
    raise doubt
