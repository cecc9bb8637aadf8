"""Reading a line under `choices`."""

import re

from judge.cards.names import plain
from judge.scenario.errors import InputError
from judge.scenario.mentions import Vocabulary
from judge.scenario.model import Choice, Ref, Says, Sort
from judge.scenario.words import Word, joined, listed, opening, split

_FORMS = {
    "targets": "targets LIST with SOURCE",
    "accepts": "accepts SOURCE",
    "declines": "declines SOURCE",
    "picks": "picks VALUES for SOURCE",
    "resolves": "resolves SOURCE first",
    "applies": "applies SOURCE first",
    "assigns damage to": "assigns damage to X then Y",
    "starts with": "starts with BATTLEFIELD",
    "mulligans": "mulligans LIST",
    "keeps": "keeps",
}


def read(text: str, line: int, vocabulary: Vocabulary) -> Choice:
    words = split(text, line, vocabulary)
    after = 0
    if [word.plain for word in words[-3:-1]] == ["after", "step"] and re.fullmatch(r"[0-9]{1,4}", words[-1].plain):
        words, after = words[:-3], int(words[-1].plain)
        words = words[:-1] if words and words[-1].plain == "," else words
    player, verb, rest = opening(words, _FORMS, line, vocabulary, "choice")
    says = Says.MULLIGANS if verb == "keeps" else Says(verb.split()[0])
    malformed = InputError(f'can\'t read the choice "{text}"', line, f"The form is: {player} {_FORMS[verb]}.")
    values, source = rest, list[Word]()
    if link := {Says.TARGETS: "with", Says.PICKS: "for"}.get(says):
        at = max((index for index, word in enumerate(rest) if word.plain == link), default=0)
        values, source = rest[:at], rest[at + 1 :]
        if not values or not source:
            raise malformed
    elif says in (Says.ACCEPTS, Says.DECLINES, Says.RESOLVES, Says.APPLIES):
        ordering = says in (Says.RESOLVES, Says.APPLIES)
        values, source = [], rest[:-1] if ordering else rest
        if not source or (ordering and rest[-1].plain not in ("first", "next")):
            raise malformed
    elif bool(rest) == (verb == "keeps"):
        raise malformed
    ability = 0
    if len(source) > 2 and source[-2].plain == "ability" and re.fullmatch(r"[0-9]{1,2}", source[-1].plain):
        source, ability = source[:-2], int(source[-1].plain)
    refer = vocabulary.value if says is Says.PICKS else vocabulary.existing
    return Choice(
        says,
        text,
        line,
        player,
        _source(source, line, vocabulary),
        tuple(refer(v, line) for v in listed(values)),
        ability,
        after,
    )


def _source(words: list[Word], line: int, vocabulary: Vocabulary) -> Ref | None:
    text = joined(words)
    if plain(text) == "burn out":
        return Ref(text, line, Sort.WORD)
    return vocabulary.existing(text, line)._replace(ability=False) if words else None
