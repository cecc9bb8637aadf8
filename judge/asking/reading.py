"""From a question's words to the stories that they may tell."""

import re
from collections.abc import Callable, Sequence
from itertools import islice, pairwise

from judge.asking import deeds, gains, grammar, movements, nouns, outcomes, particulars, phrasing, settings, talk
from judge.asking.forms import FORMS
from judge.asking.recognition import Mention
from judge.asking.story import Picks, Story, Unclear, every
from judge.asking.teller import PLAYERS, Teller
from judge.engine.objects import Face

__all__ = ["deeds", "gains", "movements", "outcomes", "particulars", "settings"]  # They register phrases.

_MOST_WORDS, _MOST_READINGS, _MOST_WAYS = 70, 24, 60
_NAMED = {"ana": "i", "ana's": "my", "bo": "they", "bo's": "their"}
_THEIR_PRONOUNS = {"ana": {"she": "i", "her": "my"}, "bo": {"he": "they", "his": "their"}}
_OPEN_QUESTION = re.compile(
    rf"{phrasing.STARTS}(?:and |then )?(?:what|what's|who|who's|how|which|where|why|can|does|be)\b"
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
    text, phrases = nouns.gather(*phrasing.of_words(words, faces))
    text = phrasing.of_phrases(text, asking)
    doubt = Unclear("")

    def teller(reading: list[grammar.Said]) -> Callable[[Picks], Story]:
        def tell(picks: Picks) -> Story:
            t = Teller(text, phrases, picks)
            t.story.still = "still" in words
            t.story.own = next((PLAYERS.get(whose, "") for whose, word in pairwise(words) if word == "own"), "")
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
