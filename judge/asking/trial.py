"""Running every plausible version of a story. There is a verdict only if they all agree."""

import json
import re
from collections.abc import Sequence
from functools import partial
from itertools import islice, product
from typing import Any, NamedTuple

from judge.asking import cues, needs, picks, reading
from judge.asking.grammar import wordforms
from judge.asking.grammar.clauses import Parser
from judge.asking.judging import claims, look, refusals
from judge.asking.judging.look import Look, Run
from judge.asking.picks import Need, Picks
from judge.asking.reading import Tell
from judge.asking.recognition import Mention
from judge.asking.staging import writing
from judge.asking.staging.steps import called
from judge.asking.staging.writing import Data, Staged
from judge.asking.story import ME, Misfit, Story, Thing, Unclear
from judge.engine.events import Kind
from judge.engine.objects import Face, Type
from judge.rulebook.keys import Rule
from judge.scenario import reader
from judge.scenario.errors import EngineFailure, InputError, NoAnswer

_MOST_WAYS, _MOST_RUNS, _MOST_NAMINGS, _MOST_READINGS = 200, 60, 16, 3
_GUESSED = re.compile("unknown card|unstated(?!: the Rune Deck)")
"""What the engine says when it has had to do without something that a card needs."""
_WELCOME = {
    "triggers",
    "works",
    "draws",
    "makes",
    "channels",
    "gains xp",
    "gains",
    "scores",
    "buffed",
    "readied",
    "costs",
    "replaces",
}
"""What a player is said to get, even though they could turn it down."""


_TELLING = {"ambush": "Ambush", "reaction": "Reaction", "flip": "Hidden", "accelerate": "Accelerate"}
"""A word that shows which of a champion's cards is meant, and what that card says."""


class TooMuch(Exception):
    pass


class Version(NamedTuple):
    value: bool | None
    staged: Staged | None = None
    """None if it could not be run."""
    run: Run | None = None
    choices: tuple[str, ...] = ()
    """Those that lead to what was told, or to the yes."""
    doubt: str = ""

    def doubted(self) -> "Version":
        return self._replace(value=None, doubt="it turns on something that it doesn't say")


class Finding(NamedTuple):
    shown: Version
    versions: int
    """How many were run."""
    faces: tuple[Face, ...] = ()
    """What each mention was taken to be, if only one way made sense."""


class Trial:
    def __init__(self) -> None:
        self.runs: dict[str, Run | None] = {}
        self._ways = 0
        self.first: Version | None = None

    def run(self, data: Data) -> Run:
        text = json.dumps(data, indent=0)
        if text not in self.runs:
            if len(self.runs) == _MOST_RUNS:
                raise TooMuch
            try:
                self.runs[text] = look.run(reader.read_text(text)[0])
            except InputError:
                self.runs[text] = None
            except EngineFailure:
                raise
            except NoAnswer as error:
                raise Unclear("the engine can't run it") from error
        if not (run := self.runs[text]):
            raise Misfit
        if not run.result.complete:
            raise TooMuch
        return run

    def settled(self, parsers: Sequence[Parser], faces: Sequence[Face]) -> Version | None:
        """What the likeliest reading that fits comes to. Each side of an "or" has to fit, and to agree."""
        agreed: Version | None = None
        for parser in parsers:
            tells = islice(reading.readings(faces, parser), _MOST_READINGS)
            version = next(filter(None, (picks.decide(partial(self.version, tell)) for tell in tells)), None)
            if not version:
                return None
            agreed = picks.joined(agreed, version, Need.AGREE)
        return agreed

    def version(self, tell: Tell, picks: Picks) -> Version:
        self._ways += 1
        if self._ways > _MOST_WAYS:
            raise TooMuch
        try:
            return self._judged(writing.stage(tell(picks), picks))
        except Unclear as unclear:
            return Version(None, doubt=str(unclear))

    def _judged(self, staged: Staged) -> Version:
        story, run = staged.story, self.run(staged.data)
        result = run.result
        asked = {result.scenario.steps[index].line: act for index, act in staged.asked.items()}

        def without(thing: Thing) -> list[Look]:
            other = self.run(_left_out(staged.data, thing))
            return [Look(story, other, each, without) for each in other.result.outcomes if not each.illegal]

        legal = [Look(story, run, each, without) for each in result.outcomes if not each.illegal]
        # "I stun a stunned unit" tells of an attempt.
        givens = [
            each
            for each in story.givens
            if not each.sequel and not (story.already and each.subject and each.name in each.subject.states)
        ]
        told = [Look(story, run, each.outcome, without, whole=True) if story.when else each for each in legal]
        looks = [
            each for each, whole in zip(legal, told, strict=True) if all(claims.holds(whole, given) for given in givens)
        ]
        looks = _aimed_as_asked(story, looks)
        for given in (each for each in story.givens if each.sequel):
            assert given.sequel
            so_far = self.run(staged.data | {"steps": staged.data["steps"][: staged.starts[given.sequel]]})
            if not any(
                claims.holds(Look(story, so_far, each, without), given)
                for each in so_far.result.outcomes
                if not each.illegal
            ):
                raise Misfit
        refused = [each for each in result.outcomes if each.illegal and each.line in asked]
        if not looks and (legal or not refused) or result.warnings and not story.possibility and not story.still:
            raise Misfit
        if looks:
            self.first = self.first or Version(None, staged, run)
        values = [_value(each) for each in looks] + [refusals.fair(story, asked[each.line], each) for each in refused]
        value = values[0] if len(set(values)) == 1 else None if None in values else _by_choice(story, run)
        if not value and story.claims and (guess := next(filter(_GUESSED.search, result.assumed), "")):
            raise Unclear(guess)
        if (
            value is False
            and story.claims
            and any(each.reassigned and each.named and not story.involved(each) for each in story.things)
        ):
            raise Unclear("it doesn't say whose that card is")
        if story.only_no and value:
            raise Unclear("it turns on just when that is done")
        if story.only_yes and not value:
            raise Unclear("it may be possible with some other card")
        for doubt in staged.doubts:
            if (
                doubt.instructed
                and not looks
                and (all(map(refusals.timed, refused)) or all(act.card is not doubt.card for act in asked.values()))
            ):
                continue
            live = not doubt.kinds or any(each.events(kind, doubt.subject) for each in looks for kind in doubt.kinds)
            negative = not value if all(claim.wanted or claim.despite for claim in story.claims) else value
            if live and (doubt.either_way or negative):
                raise Unclear(doubt.why)
        shown = next((each for each, so in zip(looks, values, strict=False) if so == value), None)
        narrowed = shown and (len(looks) < len(result.outcomes) or len(set(values)) > 1)
        doubt_text = (
            ""
            if value is not None
            else "it turns on the players' choices"
            if len(set(values)) > 1
            else "it is unclear why that is refused"
        )
        value = None if value is None else value != story.contrary
        return Version(value, staged, run, tuple(shown.outcome.choices) if shown and narrowed else (), doubt_text)


def _left_out(data: Data, thing: Thing) -> Data:
    """A unit on the board leaves a blank one in its place, so that all else stays as it was."""
    name = called(thing)
    standing = (
        thing.type is Type.UNIT
        and thing.face
        and thing.place in ("base", "left", "right")
        and "facedown" not in thing.states
    )

    def is_it(entry: Any) -> bool:
        return name in (entry, isinstance(entry, dict) and entry.get("id", entry.get("card")))

    def pruned(value: Any) -> Any:
        if isinstance(value, list):
            blank = [{"might": thing.face.might, "id": name}] if standing and thing.face else []
            return [kept for each in value for kept in (blank if is_it(each) else [pruned(each)])]
        if isinstance(value, dict):
            return {
                key: pruned(each)
                for key, each in value.items()
                if each != name and not (isinstance(each, dict) and each.get("card") == name)
            }
        return value

    left: Data = pruned({key: value for key, value in data.items() if key not in ("steps", "choices")})
    gone = (f"activates {name}", f"activating {name}", f"with {name}") if standing else (name,)
    return left | {
        key: [line for line in data[key] if not any(each in line for each in gone)]
        for key in ("steps", "choices")
        if key in data
    }


def _value(look: Look) -> bool:
    story = look.story
    values = [claims.holds(look, claim) for claim in story.claims]
    if len(set(values)) > 1 and not (story.possibility or story.every):
        raise Unclear("one part of it is so and another isn't")
    if (
        not all(values)
        and Rule.TRIGGER_WITHOUT_TARGETS in look.cited
        and not any(c.subject and c.agent for c in story.claims)
    ):
        raise Unclear("a trigger had nothing to choose")
    if not values and Rule.PROHIBITION_BEATS_PERMISSION in look.cited:
        raise Unclear("it can be played, but not all of it has an effect")
    return all(values)


def _by_choice(story: Story, run: Run) -> bool | None:
    """Where the outcomes differ: yes, if it is for the one who would gain to make it so."""
    questions = run.result.questions
    deciders = {player for player, _ in questions}
    choosers = {each.card.owner for claim in story.claims for each in (claim.agent, claim.despite) if each} - {""}
    if story.necessity:
        return (
            False
            if deciders == {claim.player or ME for claim in story.claims}
            and all(c.name != "pays deflect" for c in story.claims)
            else None
        )
    if story.possibility:
        return (
            True
            if deciders == {next((act.player for act in story.acts if act.asked), next(iter(choosers), ME))}
            else None
        )
    if (
        story.hopeful
        and deciders == choosers
        or all(c.name == "costs" and not c.amount for c in story.claims)
        and len(deciders) == 1
    ):
        return True
    gainers = {
        claim.player or next((each.card.owner for each in (claim.agent, claim.subject) if each), "")
        for claim in story.claims
    }
    optional = all(question.startswith("whether") for _, question in questions) or all(
        c.name == "costs" and not c.amount or c.name == "works" and c.subject and c.subject.says("up to")
        for c in story.claims
    )
    welcome = all(claim.name in _WELCOME and claim.wanted for claim in story.claims)
    return True if optional and welcome and (deciders == gainers or gainers == {""} and len(deciders) == 1) else None


def decide(words: Sequence[str], mentions: Sequence[Mention]) -> Finding | None:
    """None if there is no story that can be run."""
    told = len(mentions)
    mentions = [_either_retreat(each) for each in _alternatives(words, mentions)]
    plain = wordforms.plain(words, mentions)
    ways = [_pertinent(mention.faces, plain, mentions) for mention in mentions]
    namings = list(islice((faces for faces in product(*ways) if _consistent(faces, mentions)), _MOST_NAMINGS + 1))
    if len(namings) > _MOST_NAMINGS:
        return None
    trial, parsers = Trial(), [Parser(each) for each in wordforms.alternatives(plain)]
    found: dict[tuple[Face, ...], Version] = {}
    try:
        for faces in namings:
            if version := trial.settled(parsers, faces):
                found[faces] = version
    except Unclear as unclear:
        found[()] = Version(None, doubt=str(unclear) * bool(trial.first))
    except TooMuch:
        found[()] = Version(None, doubt="too much is left open")
    agreed: Version | None = None
    for version in found.values():
        agreed = picks.joined(agreed, version, Need.AGREE)
    retreats = [n for n, each in enumerate(mentions) if each.faces[0].name == "Retreat" and len(each.faces) > 1]
    sure = all(mention.sure for mention in mentions) and all(
        any(faces[n].name == "Retreat" for faces in found if faces) for n in retreats
    )
    if agreed and agreed.value is not None and sure:
        return Finding(agreed, len(trial.runs), next(iter(found)) if len(found) == 1 and len(mentions) == told else ())
    if any(len(mention.faces) > 1 for mention in mentions):
        return None
    shown = trial.first or _story_alone(plain, namings[0])
    return (
        Finding(shown._replace(value=None, doubt=agreed.doubt if agreed and trial.first else ""), 1) if shown else None
    )


def _alternatives(words: Sequence[str], mentions: Sequence[Mention]) -> list[Mention]:
    """ "Gust or Rebuke" is read like a name that fits both, so both must give the same answer."""
    faces = [face for mention in mentions for face in mention.faces]
    out: list[Mention] = []
    for mention in mentions:
        pair = (*out[-1].faces, *mention.faces) if out else ()
        tools = all(face.types[0] in (Type.SPELL, Type.GEAR) and faces.count(face) == 1 for face in pair)
        if out and tools and list(words[out[-1].end : mention.start]) == ["or"]:
            out[-1] = out[-1]._replace(end=mention.end, faces=pair, sure=out[-1].sure and mention.sure)
        else:
            out.append(mention)
    return out


def _either_retreat(mention: Mention) -> Mention:
    """To "retreat" a unit may be to play Retreat on it or to move it home, so both must give the same answer."""
    if mention.sure or mention.faces[0].name != "Retreat":
        return mention
    return mention._replace(faces=(*mention.faces, needs.examples("moved")[0]), sure=True)


def _pertinent(faces: tuple[Face, ...], plain: Sequence[str], mentions: Sequence[Mention]) -> tuple[Face, ...]:
    """A name that fits several cards means the one that gives "the +2", or changes the price that is asked about."""
    others = [face for mention in mentions if mention.faces != faces for face in mention.faces]
    signs = [needs.gist("signed", int(word)) for word in plain if re.fullmatch(r"[+-]\d+", word)]
    signed = tuple(
        face
        for face in faces
        if len(signs) == 1 and not any(needs.says(each, signs[0]) for each in others) and needs.says(face, signs[0])
    )
    if signed:
        return signed
    told = [pattern for word, pattern in _TELLING.items() if word in plain and not {"have", "has"} & set(plain)]
    told = [pattern for pattern in told if not any(needs.says(each, pattern) for each in others)]
    if able := tuple(face for face in faces if len(told) == 1 and needs.says(face, told[0])):
        return able
    champion = all(", " in face.name or Type.LEGEND in face.types for face in faces)
    fitting = tuple(face for face in faces if "cost change" in cues.cues(face) and "spell" in cues.text(face))
    return fitting if champion and fitting and {"free", "cost"} & set(plain) and "deflect" not in plain else faces


def _consistent(faces: Sequence[Face], mentions: Sequence[Mention]) -> bool:
    """A name that is used twice means the same card both times."""
    pairs = {(mention.faces, face) for mention, face in zip(mentions, faces, strict=True)}
    return len(pairs) == len({mention.faces for mention in mentions})


def _story_alone(plain: Sequence[str], faces: Sequence[Face]) -> Version | None:
    """A run of what is told, where what is asked is no yes-or-no matter or wasn't understood."""
    told, trial = reading.story_part(plain), Trial()
    if not faces or not all(f"#{n}" in told or faces[n] in faces[:n] for n in range(len(faces))):
        return None
    try:
        for tell in islice(reading.readings(faces, Parser(told), asking=False), 1):
            picks.first(partial(trial.version, tell))
    except (Unclear, TooMuch):
        return None
    return trial.first


def _aimed_as_asked(story: Story, looks: list[Look]) -> list[Look]:
    """A trigger that is asked about together with a unit is meant to be aimed at it."""
    for claim in story.claims if len(looks) > 1 and not story.necessity else ():
        cards = [each for each in story.things if each.named and each.can(claim.name) and each is not claim.subject]
        if (
            claim.subject
            and not claim.subject.born
            and len(cards) == 1
            and cards[0].triggers()
            and (claim.agent or story.still)
        ):
            looks = [each for each in looks if each.events(Kind.CHOOSE, claim.subject, cards[0])] or looks
    return looks
