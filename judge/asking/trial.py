"""Running every plausible version of a story. There is a verdict only if they all agree."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice, product
from typing import Any, NamedTuple

from judge.asking import naming, picks, reading
from judge.asking.grammar import wordforms
from judge.asking.grammar.clauses import Parser
from judge.asking.judging import abilities, claims, emphasis, look, outcomes, plausibility, refusals, tense
from judge.asking.judging.look import Look, Run
from judge.asking.picks import Need, Picks
from judge.asking.reading import Tell
from judge.asking.recognition import Mention
from judge.asking.rereadings import Rereading, rereadings
from judge.asking.staging import writing
from judge.asking.staging.circumstances import unmet
from judge.asking.staging.steps import called
from judge.asking.staging.writing import Data, Staged
from judge.asking.story import Misfit, Story, Thing, Unclear
from judge.engine.objects import Face, Type
from judge.engine.text import Node
from judge.scenario import reader
from judge.scenario.errors import EngineFailure, InputError, NoAnswer

_MOST_WAYS, _MOST_RUNS, _MOST_NAMINGS = 200, 60, 16
_MISFITS_FOR_EACH_FIT = 2
"""With so many versions that contradict the question, a no may well come of a misreading."""
_MOST_OPTIONS = 150
"""Of open decisions, over all the runs of one question."""
_TOO_MUCH = "too much is left open"
_GUESSED = re.compile("unknown card|unstated(?!: the Rune Deck)")
"""What the engine says when it has had to do without something that a card needs."""


class TooMuch(NoAnswer):
    pass


class Version(NamedTuple):
    value: bool | None
    staged: Staged | None = None
    """None if it could not be run."""
    run: Run | None = None
    choices: tuple[str, ...] = ()
    """Those that lead to what was told, or to the yes."""
    doubt: str = ""
    truths: tuple[bool, ...] = ()
    """For each claim, whether it holds in the outcome that is shown."""
    rivals: "tuple[Version, ...]" = ()
    """Two that fit the story and disagree, if that is why there is no verdict."""

    def doubted(self, rival: "Version") -> "Version":
        return self._replace(value=None, doubt="I can read it in two ways, which disagree", rivals=(self, rival))


class Finding(NamedTuple):
    shown: Version
    tried: tuple[Version, ...] = ()
    """Every version that was run and fitted."""
    faces: tuple[Face, ...] = ()
    """What each mention was taken to be, if only one way made sense."""
    stuck: tuple[str, ...] = ()
    """The plain words that couldn't be followed."""


class Trial:
    def __init__(self) -> None:
        self.runs: dict[tuple[str, frozenset[Node]], Run | None] = {}
        self._ways = self._options = self._fits = self._misfits = 0
        self._conditions: dict[tuple[str, str], set[bool]] = {}
        self.first: Version | None = None
        self.tried: dict[int, Version] = {}

    def run(self, data: Data, supposed: frozenset[Node]) -> Run:
        text = json.dumps(data, indent=0)
        if (key := (text, supposed)) not in self.runs:
            if len(self.runs) == _MOST_RUNS:
                raise TooMuch
            try:
                self.runs[key] = look.run(reader.read_text(text)[0], self._count_option, supposed)
            except InputError:
                self.runs[key] = None
            except (EngineFailure, TooMuch):
                raise
            except NoAnswer as error:
                raise Unclear("the engine can't run it") from error
        if not (run := self.runs[key]):
            raise Misfit
        if not run.result.complete:
            raise TooMuch
        return run

    def _count_option(self, _: object) -> None:
        self._options += 1
        if self._options > _MOST_OPTIONS:
            raise TooMuch

    def settled(self, parsers: Sequence[Parser], faces: Sequence[Face]) -> Version | None:
        """What the likeliest reading comes to. Each side of an "or" has to fit, and to agree."""
        agreed: Version | None = None
        for parser in parsers:
            self._fits = self._misfits = 0
            self._conditions.clear()
            tell = reading.likeliest(faces, parser)
            if not tell or not (version := picks.decide(partial(self.version, tell))):
                return None
            if version.value is False and self._misfits >= _MISFITS_FOR_EACH_FIT * self._fits:
                version = version._replace(value=None, doubt="most ways to read it don't fit what you say")
            if version.value is not None and (why := self._tried_one_way()):
                version = version._replace(value=None, doubt=why)
            agreed = picks.joined(agreed, version, Need.AGREE)
        return agreed

    def _tried_one_way(self) -> str:
        """The versions agree for nothing, if all those on one side of a condition failed to be staged."""
        card, words = next((key for key, ways in self._conditions.items() if len(ways) == 1), ("", ""))
        return card and unmet(card, words)

    def disagrees(self, other: Rereading, namings: Iterable[Sequence[Face]], value: bool) -> bool:
        parsers = [Parser(each) for each in wordforms.alternatives(other.words)]
        try:
            versions = [each for faces in namings if (each := self.settled(parsers, faces))]
        except Unclear:
            return False
        except TooMuch:
            return True
        return any(each.value != value and (each.value is not None or other.as_likely) for each in versions)

    def version(self, tell: Tell, picks: Picks) -> Version:
        self._ways += 1
        if self._ways > _MOST_WAYS:
            raise TooMuch
        try:
            return self._tried(tell(picks), picks)
        except Unclear as unclear:
            return Version(None, doubt=str(unclear))

    def _tried(self, story: Story, picks: Picks) -> Version:
        try:
            version = self._judged(writing.stage(story, picks))
        except Misfit:
            self._misfits += 1
            raise
        self._fits += 1
        for condition, met in story.conditions.items() if not story.givens else ():
            self._conditions.setdefault(condition, set()).add(met)
        self.tried[id(version.run)] = version
        return version

    def _judged(self, staged: Staged, supposed: frozenset[Node] = frozenset()) -> Version:
        story, run = staged.story, self.run(staged.data, supposed)
        result = run.result
        asked = staged.asked_by_line(result)

        def without(thing: Thing) -> list[Look]:
            other = self.run(_left_out(staged.data, thing), supposed)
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
        looks = outcomes.aimed_as_asked(story, looks)
        for given in (each for each in story.givens if each.sequel):
            assert given.sequel
            so_far = self.run(staged.data | {"steps": staged.data["steps"][: staged.starts[given.sequel]]}, supposed)
            if not any(
                claims.holds(Look(story, so_far, each, without), given)
                for each in so_far.result.outcomes
                if not each.illegal
            ):
                raise Misfit
        refused = [each for each in result.outcomes if each.illegal and each.line in asked]
        fired = [
            given.subject
            for given in givens
            if given.name in ("triggers", "chained") and given.wanted and given.subject
        ]
        refused = [
            each for each in refused if all(abilities.firings(Look(story, run, each, without), card) for card in fired)
        ]
        # A refusal may come only of a keyword that was told of and never given.
        keywords = [given for given in givens if given.name == "has" and given.wanted]
        refused = [each for each in refused if all(claims.holds(Look(story, run, each, without), k) for k in keywords)]
        if not looks and (legal or not refused) or result.warnings and not story.possibility and not story.still:
            raise Misfit
        if looks:
            if outcomes.lacks_its_showdown(looks[0]):
                raise Misfit
            if outcomes.attacks_nobody(looks[0]):
                raise Unclear("it doesn't say which battlefield is attacked")
            self.first = self.first or Version(None, staged, run)
        judged = outcomes.values(looks)
        looks = list(judged)
        values = [*judged.values()] + [refusals.fair(story, asked[each.line], each) for each in refused]
        value = values[0] if len(set(values)) == 1 else None if None in values else outcomes.by_choice(story, run)
        if not value and story.claims and (guess := next(filter(_GUESSED.search, result.assumed), "")):
            raise Unclear(guess)
        plausibility.check(story, value)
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
            if not looks and all(map(refusals.timed, refused)) and not doubt.card.says("Action|Reaction|Ambush|Quick"):
                continue
            live = not doubt.kinds or any(each.events(kind, doubt.subject) for each in looks for kind in doubt.kinds)
            negative = not value if all(claim.wanted or claim.despite for claim in story.claims) else value
            if live and (doubt.either_way or negative or self._turns_on(staged, doubt.unsaid, value)):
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
        truths = tuple(claims.holds(shown, claim) for claim in story.claims) if shown and len(story.claims) > 1 else ()
        return Version(
            value, staged, run, tuple(shown.outcome.choices) if shown and narrowed else (), doubt_text, truths
        )

    def _turns_on(self, staged: Staged, unsaid: frozenset[Node], value: bool | None) -> bool:
        """Whether the answer would differ with these supposed. A "can I?" needs only one way, and has it."""
        if not unsaid or value is None or staged.story.possibility:
            return False
        try:
            return self._judged(staged._replace(doubts=[]), unsaid).value != (value != staged.story.contrary)
        except Misfit:
            return False
        except (Unclear, EngineFailure):
            # What is supposed has nothing behind it on the table, which an instruction may trip over.
            return True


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


def decide(words: Sequence[str], mentions: Sequence[Mention]) -> Finding:
    """If there is no story that can be run, what is shown has nothing staged, and only says why."""
    told = len(mentions)
    mentions = [
        naming.either_retreat(each) for each in naming.alternatives(words, naming.without_champions(words, mentions))
    ]
    plain = wordforms.plain(words, mentions)
    ways = [naming.pertinent(mention.faces, plain, mentions) for mention in mentions]
    namings = list(islice((faces for faces in product(*ways) if naming.consistent(faces, mentions)), _MOST_NAMINGS + 1))
    if len(namings) > _MOST_NAMINGS:
        return Finding(Version(None, doubt=_TOO_MUCH))
    trial, parsers = Trial(), [Parser(each) for each in wordforms.alternatives(plain)]
    found: dict[tuple[Face, ...], Version] = {}
    stuck: tuple[str, ...] = ()
    try:
        for faces in namings:
            if version := trial.settled(parsers, faces):
                found[faces] = version
    except Unclear as unclear:
        found[()], stuck = Version(None, doubt=str(unclear)), wordforms.with_names(unclear.words, mentions)
    except TooMuch:
        found[()] = Version(None, doubt=_TOO_MUCH)
    agreed: Version | None = None
    for version in found.values():
        agreed = picks.joined(agreed, version, Need.AGREE)
    agreed = agreed or Version(None, doubt="I found no position in which all of that could happen")
    tried = tuple(trial.tried.values())
    if agreed.value is not None and (unsure := naming.unsure(mentions, found)):
        agreed = Version(None, doubt=f'I am not sure that "{unsure.text}" means {unsure.faces[0].name}')
    if agreed.value is not None and agreed.staged and agreed.run:
        why = emphasis.doubt(words, agreed.staged.story, agreed.run, agreed.value)
        why = why or (tense.doubt(words, agreed.staged) if agreed.value else "")
        others = rereadings(words, plain, mentions, agreed.value)
        why = why or next((each.doubt for each in others if trial.disagrees(each, found, agreed.value)), "")
        agreed = agreed._replace(value=None, doubt=why) if why else agreed
    if agreed.value is not None:
        return Finding(agreed, tried, next(iter(found)) if len(found) == 1 and len(mentions) == told else ())
    if any(len(mention.faces) > 1 for mention in mentions):
        return Finding(Version(None, doubt=agreed.doubt), stuck=stuck)
    shown = agreed if agreed.rivals else trial.first or _story_alone(trial, plain, namings[0]) or Version(None)
    return Finding(shown._replace(value=None, doubt=agreed.doubt), tried, stuck=stuck)


def _story_alone(trial: Trial, plain: Sequence[str], faces: Sequence[Face]) -> Version | None:
    """A run of what is told, where what is asked is no yes-or-no matter or wasn't understood."""
    told = reading.story_part(plain)
    if not faces or not all(f"#{n}" in told or faces[n] in faces[:n] for n in range(len(faces))):
        return None
    try:
        if tell := reading.likeliest(faces, Parser(told), asking=False):
            picks.first(partial(trial.version, tell))
    except (Unclear, TooMuch):
        return None
    return trial.first
