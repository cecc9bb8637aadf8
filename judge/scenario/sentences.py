"""Reading the sentences of steps and choices."""

import re
from functools import lru_cache
from typing import NamedTuple

from judge.cards import names
from judge.cards.names import plain
from judge.engine.objects import Zone
from judge.scenario import limits
from judge.scenario.errors import InputError, did_you_mean
from judge.scenario.mentions import Vocabulary
from judge.scenario.model import Choice, Ref, Says, Sort, Step, Verb

_LONGEST_NAME = 7
_BARE = {verb.value: verb for verb in (Verb.RESOLVE, Verb.RESOLVE_CHAIN, Verb.END_SHOWDOWN, Verb.SETTLE, Verb.STOP)}
_BARE |= {"resolve the chain": Verb.RESOLVE_CHAIN, "end the showdown": Verb.END_SHOWDOWN}
_ALONE = {verb.value: verb for verb in (Verb.PASS, Verb.END_TURN, Verb.CONCEDE)}
_ALONE |= {"passes priority": Verb.PASS, "passes focus": Verb.PASS}
_ALONE |= {f"ends {whose}turn": Verb.END_TURN for whose in ("", "her ", "his ", "their ")}
STEP_FORMS = {
    "plays": "plays CARD [from ZONE] [to PLACE] [targeting LIST] [with OPTIONS]",
    "activates": "activates OBJECT [ability N] [to PLACE] [targeting LIST] [with OPTIONS]",
    "responds with": "responds with CARD [from ZONE] [to PLACE] [targeting LIST] [with OPTIONS]",
    "responds by activating": "responds by activating OBJECT [ability N] [targeting LIST]",
    "equips": "equips GEAR to UNIT",
    "empowers": "empowers OBJECT",
    "moves": "moves LIST to PLACE",
    "hides": "hides CARD at BATTLEFIELD",
}
_KINDS = {"plays": Verb.PLAY, "responds with": Verb.PLAY, "moves": Verb.MOVE, "hides": Verb.HIDE}
_ALLOWED = {
    Verb.PLAY: {"from", "to", "targeting", "with", "showing", "using"},
    Verb.ACTIVATE: {"ability", "to", "targeting", "with", "using"},
    Verb.MOVE: {"to", "using"},
    Verb.HIDE: {"at", "from", "with", "using"},
}
_CLAUSES = frozenset().union(*_ALLOWED.values())
_COMMAS = frozenset({",", "and", "then"})
_ZONES = {"hidden": Zone.FACEDOWN, "facedown": Zone.FACEDOWN, "face down": Zone.FACEDOWN}
_ZONES |= {zone.value: zone for zone in (Zone.HAND, Zone.TRASH, Zone.CHAMPION, Zone.BANISHMENT)}
_CHOICE_FORMS = {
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


class Word(NamedTuple):
    """One word, a comma, or a whole name."""

    text: str
    plain: str


def _split(sentence: str, line: int, vocabulary: Vocabulary) -> list[Word]:
    """The longest name is matched first, so the words and commas inside one never act as grammar."""
    raw = sentence.strip().removesuffix(".").replace(",", " , ").split()
    if len(raw) > limits.SENTENCE_WORDS:
        raise InputError(f"this sentence has more than {limits.SENTENCE_WORDS} words", line, "Split it.")
    single = list(map(_word, raw))
    own, known, openings = vocabulary.phrases, names.phrases(), names.openings()
    words, start = [], 0
    while start < len(single):
        end, so_far = start + 1, single[start].plain
        may_open = so_far != "," and (own or so_far.partition(" ")[0] in openings)
        for stop in range(start + 1, min(len(single), start + _LONGEST_NAME + 1)) if may_open else ():
            if single[stop].plain != ",":
                so_far = f"{so_far} {single[stop].plain}"
                if so_far in known or so_far in own or so_far.removesuffix("s") in known:
                    end = stop + 1
        word = single[start] if end == start + 1 else _word(_joined(single[start:end]))
        if word.plain:
            words.append(word)
        start = end
    return words


@lru_cache(maxsize=8192)
def _word(text: str) -> Word:
    return Word(text, text if text == "," else plain(text))


def _joined(words: list[Word]) -> str:
    return " ".join([word.text for word in words]).replace(" ,", ",")


def _parts(words: list[Word], *separators: str) -> list[list[Word]]:
    parts: list[list[Word]] = [[]]
    for word in words:
        if word.plain in separators:
            parts.append([])
        else:
            parts[-1].append(word)
    return [part for part in parts if part]


def _listed(words: list[Word]) -> list[str]:
    texts = [_joined(part) for part in _parts(words, *_COMMAS)]
    return [] if len(texts) == 1 and plain(texts[0]) == "nothing" else texts


def _opening(
    words: list[Word], forms: dict[str, str], line: int, vocabulary: Vocabulary, what: str
) -> tuple[str, str, list[Word]]:
    """The player, the verb, and the words that follow."""
    if not words or words[0].plain not in vocabulary.players:
        first = words[0].text if words else ""
        options = [*vocabulary.players.values(), *(_BARE if what == "step" else ())]
        hint = did_you_mean(first, options, f"A {what} starts with a player: {', '.join(vocabulary.players.values())}.")
        raise InputError(f'"{first}" is not a player of this scenario', line, hint)
    player, rest = vocabulary.players[words[0].plain], [word.plain for word in words[1:]]
    for verb in forms:
        if rest[: verb.count(" ") + 1] == verb.split():
            return player, verb, words[verb.count(" ") + 2 :]
    verbs = [*forms, *([Verb.PASS, Verb.END_TURN, Verb.CONCEDE] if what == "step" else ())]
    problem = f'can\'t read the {what} "{_joined(words)}"'
    raise InputError(
        problem, line, did_you_mean(rest[0] if rest else "", verbs, f"After the name comes one of: {', '.join(verbs)}.")
    )


def _numbered(words: list[Word], index: int) -> bool:
    return index + 1 < len(words) and words[index + 1].plain.isdecimal()


def _clauses(words: list[Word], line: int, form: str) -> dict[str, list[Word]]:
    clauses: dict[str, list[Word]] = {"": []}
    current = ""
    for index, word in enumerate(words):
        if word.plain in _CLAUSES and index and (word.plain != "ability" or _numbered(words, index)):
            current = word.plain
            if current in clauses and current not in ("to", "with", "targeting"):
                raise InputError(f'"{current}" comes twice in this step', line, f"The form is: {form}.")
            clauses.setdefault(current, []).append(_word(","))
        elif not (current == "showing" and word.plain == "off"):
            clauses[current].append(word)
    for name, content in clauses.items():
        if _COMMAS.issuperset([word.plain for word in content]):
            problem = f'something is missing after "{name}"' if name else "this step doesn't name its card or object"
            raise InputError(problem, line, f"The form is: {form}.")
    return clauses


class Sentence(NamedTuple):
    """A step whose names are yet to be looked up."""

    step: Step
    verb: str
    clauses: dict[str, list[Word]]


def outline(text: str, line: int, vocabulary: Vocabulary) -> Sentence:
    """Read a step's shape, and the card that it plays. Other names may be of cards that later steps bring in."""
    words = _split(text, line, vocabulary)
    now = len(words) > 1 and words[0].plain == "now"
    words = words[now:]
    plains = [word.plain for word in words]
    whole, tail = " ".join(plains), " ".join(plains[1:])
    if whole in _BARE:
        return Sentence(Step(_BARE[whole], text, line), "", {})
    if tail in _ALONE and words[0].plain in vocabulary.players:
        return Sentence(Step(_ALONE[tail], text, line, vocabulary.players[words[0].plain], now=now), "", {})
    player, verb, rest = _opening(words, STEP_FORMS, line, vocabulary, "step")
    form = f"{player} {STEP_FORMS[verb]}"
    clauses = _clauses(rest, line, form)
    kind = _KINDS.get(verb, Verb.ACTIVATE)
    needed = {"moves": "to", "hides": "at"}.get(verb, "")
    if stray := next((name for name in clauses if name and name not in _ALLOWED[kind]), None):
        raise InputError(f'"{stray}" has no place in this step', line, f"The form is: {form}.")
    if needed not in clauses:
        raise InputError(f'this step needs "{needed}"', line, f"The form is: {form}.")
    objects: tuple[Ref, ...] = ()
    if kind in (Verb.PLAY, Verb.HIDE):
        objects = (vocabulary.card_to_play(_joined(clauses[""]).strip(","), line, player),)
    return Sentence(Step(kind, text, line, player, objects, verb.startswith("responds"), now), verb, clauses)


def complete(sentence: Sentence, vocabulary: Vocabulary) -> Step:
    step, verb, clauses = sentence
    if not clauses:
        return step

    def refs(words: list[Word] | None) -> tuple[Ref, ...]:
        return tuple(vocabulary.existing(text, step.line) for text in _listed(words)) if words else ()

    places = refs(clauses.get("to") or clauses.get("at"))
    targets = tuple(refs(part) for part in _parts(clauses["targeting"], "then")) if "targeting" in clauses else None
    if verb == "equips" and places:
        places, targets = (), (places,)
    if wrong := next((ref for ref in places if ref.sort is not Sort.PLACE), None):
        hint = f"A place is base, or one of {', '.join(vocabulary.places.values())}; a target follows `targeting`."
        raise InputError(f'"{wrong.text}" is not a place', step.line, hint)
    objects = step.objects or refs(clauses[""])
    if (
        not objects
        or (step.verb in (Verb.MOVE, Verb.HIDE) and len(places) != 1)
        or (step.verb is Verb.ACTIVATE and len(objects) > 1)
    ):
        raise InputError(
            "this step names too few or too many things", step.line, f"The form is: {step.player} {STEP_FORMS[verb]}."
        )
    step = step._replace(
        objects=objects,
        places=places,
        targets=targets,
        keyword={"equips": "Equip", "empowers": "Empower"}.get(verb, ""),
        options=tuple(_option(text, step.line, vocabulary) for text in _listed(clauses["with"]))
        if "with" in clauses
        else (),
        shown=refs(clauses.get("showing")),
        using=refs(clauses.get("using")),
    )
    if "ability" in clauses:
        number = _joined(clauses["ability"]).strip(", ")
        if not re.fullmatch(r"[1-9][0-9]?", number):
            raise InputError(f'"ability {number}" is not an ability\'s number', step.line, "They count from 1.")
        step = step._replace(ability=int(number))
    return _with_zone(step, _joined(clauses["from"]).strip(", "), vocabulary) if "from" in clauses else step


def _option(text: str, line: int, vocabulary: Vocabulary) -> Ref:
    if not re.fullmatch(r"mode \d+|(accelerate|repeat|flow|.* cost)( \d)?|(\d+ )?(\w+ )?(energy|power)", plain(text)):
        usual = ("Accelerate", "Repeat", "Repeat 2", "Flow", "the additional cost", "mode 1")
        hint = did_you_mean(text, usual, f"The options are {', '.join(usual)} and SOURCE's cost.")
        raise InputError(f'"{text}" is not an optional cost or a mode', line, hint)
    return vocabulary.value(text, line)._replace(sort=Sort.WORD)


def _with_zone(step: Step, text: str, vocabulary: Vocabulary) -> Step:
    words = re.sub(r"^(the|her|his|their) ", "", plain(text))
    if words in vocabulary.places:
        return step._replace(from_zone=Zone.FACEDOWN, from_place=vocabulary.places[words])
    if words not in _ZONES:
        raise InputError(f'a card can\'t be played from "{text}"', step.line, did_you_mean(words, _ZONES))
    return step._replace(from_zone=_ZONES[words])


def read_choice(text: str, line: int, vocabulary: Vocabulary) -> Choice:
    words = _split(text, line, vocabulary)
    after = 0
    if [word.plain for word in words[-3:-1]] == ["after", "step"] and re.fullmatch(r"[0-9]{1,4}", words[-1].plain):
        words, after = words[:-3], int(words[-1].plain)
        words = words[:-1] if words and words[-1].plain == "," else words
    player, verb, rest = _opening(words, _CHOICE_FORMS, line, vocabulary, "choice")
    says = Says.MULLIGANS if verb == "keeps" else Says(verb.split()[0])
    malformed = InputError(f'can\'t read the choice "{text}"', line, f"The form is: {player} {_CHOICE_FORMS[verb]}.")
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
    read = vocabulary.value if says is Says.PICKS else vocabulary.existing
    return Choice(
        says,
        text,
        line,
        player,
        _source(source, line, vocabulary),
        tuple(read(v, line) for v in _listed(values)),
        ability,
        after,
    )


def _source(words: list[Word], line: int, vocabulary: Vocabulary) -> Ref | None:
    text = _joined(words)
    if plain(text) == "burn out":
        return Ref(text, line, Sort.WORD)
    return vocabulary.existing(text, line)._replace(ability=False) if words else None
