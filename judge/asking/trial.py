"""Running every plausible version of a story. There is a verdict only if they all agree."""

import json
from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple

from judge.asking import claims, cues, reading, staging
from judge.asking.casting import BYSTANDER
from judge.asking.look import Look
from judge.asking.recognition import Mention
from judge.asking.staging import Data, Staged, called
from judge.asking.story import ME, Act, Misfit, Picks, Place, Story, Thing, Unclear, Verb, every
from judge.engine.objects import Face, Type
from judge.rulebook.keys import Rule
from judge.scenario import reader, runner
from judge.scenario.errors import InputError, NoAnswer
from judge.scenario.result import Outcome, Result

_MOST_WAYS, _MOST_RUNS, _MOST_NAMINGS = 400, 32, 16
_TIMING = {Rule.CLOSED_NEEDS_REACTION, Rule.SHOWDOWN_NEEDS_ACTION, Rule.RESOLVES_IMMEDIATELY}
_TIMING |= {Rule.STANDARD_MOVE_NOT_SHOWDOWN, Rule.STANDARD_MOVE_NOT_CLOSED}
_MOVING = {Rule.STANDARD_MOVE_EXHAUSTS, Rule.STANDARD_MOVE_DESTINATIONS, Rule.EXHAUST_COST_NEEDS_READY}
_HIDING = {Rule.HIDDEN_DEFINED, Rule.HIDE_NEEDS_HIDDEN, Rule.ONE_FACEDOWN_CARD, Rule.HIDDEN_GAINS_REACTION}
_WELCOME = {"triggers", "draws", "gets", "makes"}
"""What a player is said to get, even though they could turn it down."""


class Version(NamedTuple):
    staged: Staged
    result: Result
    value: bool | None
    """None if the players' choices decide."""
    picks: Picks


class Finding(NamedTuple):
    verdict: bool | None
    shown: Version
    versions: int
    """How many versions were run."""
    doubt: str = ""
    """Why there is no verdict."""
    faces: tuple[Face, ...] = ()
    """What each mention was taken to be, if only one way made sense."""


class Trial:
    def __init__(self) -> None:
        self._results: dict[str, Result | None] = {}
        self.first: Version | None = None

    def run(self, data: Data) -> Result:
        text = json.dumps(data, indent=0)
        if text not in self._results:
            if len(self._results) == _MOST_RUNS:
                raise Unclear("too much is left open")
            try:
                self._results[text] = runner.run(reader.read_text(text)[0])
            except InputError:
                self._results[text] = None
            except NoAnswer as error:
                raise Unclear("the engine can't run it") from error
        if not (result := self._results[text]):
            raise Misfit
        if not result.complete:
            raise Unclear("there are too many ways for it to go")
        return result

    def version(self, tell: Callable[[Picks], Story], picks: Picks) -> Version:
        staged = staging.stage(tell(picks), picks)
        story, result = staged.story, self.run(staged.data)
        asked = {result.scenario.steps[index].line: act for index, act in staged.asked.items()}

        def without(thing: Thing) -> list[Look]:
            other = self.run(_left_out(staged.data, thing))
            return [Look(story, other, outcome, without, opening) for outcome in other.outcomes if not outcome.illegal]

        def opening() -> Look:
            still = self.run(staged.data | {"steps": ["stop"], "choices": []})
            return Look(story, still, still.outcomes[0], without, opening)

        looks = [
            Look(story, result, each, without, opening)
            for each in result.outcomes
            if not each.illegal or each.line in asked
        ]
        looks = [
            look for look in looks if look.outcome.illegal or all(claims.holds(look, given) for given in story.givens)
        ]
        if not looks or result.warnings and not story.possibility:
            raise Misfit
        for doubt in staged.doubts:
            if any(look.events(kind, doubt.subject) for look in looks for kind in doubt.kinds):
                raise Unclear(doubt.why)
        version = Version(staged, result, None, picks)
        if not looks[0].outcome.illegal:
            self.first = self.first or version
        values = {
            _refused(story, asked[look.outcome.line], look.outcome) if look.outcome.illegal else _value(look)
            for look in looks
        }
        return version._replace(
            value=values.pop() if len(values) == 1 else None if None in values else _by_choice(story, result)
        )

    def versions(self, tell: Callable[[Picks], Story]) -> list[Version]:
        found: list[Version] = []
        for version, _ in every(lambda picks: self.version(tell, picks), _MOST_WAYS):
            found.append(version)
            if not _lenient(version.staged.story) and version.value != found[0].value:
                break
        return found


def _left_out(data: Data, thing: Thing) -> Data:
    name = called(thing)

    def pruned(value: Any) -> Any:
        if isinstance(value, list):
            return [
                pruned(each)
                for each in value
                if name not in (each, isinstance(each, dict) and each.get("id", each.get("card")))
            ]
        if isinstance(value, dict):
            return {key: pruned(each) for key, each in value.items() if each != name}
        return value

    left: Data = pruned(data)
    return left | {key: [line for line in left[key] if name not in line] for key in ("steps", "choices") if key in left}


def _value(look: Look) -> bool:
    values = [claims.holds(look, claim) for claim in look.story.claims]
    if len(set(values)) > 1 and not look.story.possibility:
        raise Unclear("one part of it is so and another isn't")
    if not all(values) and Rule.TRIGGER_WITHOUT_TARGETS in look.cited:
        raise Unclear("a trigger had nothing to choose")
    return all(values)


def _refused(story: Story, act: Act, outcome: Outcome) -> bool | None:
    """A refusal is a no only if it is about something that the asker said, and not about how the gaps were filled."""
    keys, text = set(outcome.trace[-1].keys), outcome.trace[-1].text
    targets = [each for each in act.targets if called(each.source or each) in text]
    card = act.things[0]
    if keys & {Rule.HIDDEN_SPELL_TARGETS}:
        fair = any(each.place_said and each.place in (Place.AWAY, Place.BASE) for each in targets)
    elif keys & _TIMING:
        fair = bool(act.timing) and not any(Rule.TRIGGER_WITHOUT_TARGETS in line.keys for line in outcome.trace)
    elif keys & {Rule.TARGET_MEETS_RESTRICTIONS, Rule.TARGET_RIGHT_ZONE}:
        fair = bool(targets) and len(act.aimed) <= len(act.targets)
    else:
        fair = bool(
            Rule.PROHIBITION_BEATS_PERMISSION in keys
            or Rule.TARGETS_REQUIRED in keys and (act.untargeted or story.bare)
            or keys & _MOVING and (act.verb is Verb.MOVE or "exhausted" in card.states)
            or Rule.VALID_PLAY_LOCATIONS in keys and act.to and card.type is Type.UNIT
            or Rule.LEGION_COUNTS_FINALIZED in keys and story.first_card
            or keys & _HIDING and story.act_of(card, Verb.HIDE)
        )  # fmt: skip
    return False if fair else None


def _by_choice(story: Story, result: Result) -> bool | None:
    """Where the outcomes differ: yes, if it is for the one who would gain to make it so."""
    deciders = {player for player, _ in result.questions}
    if story.possibility:
        return True if deciders == {next((act.player for act in story.acts if act.asked), ME)} else None
    if [(claim.name, claim.amount) for claim in story.claims] == [("costs", None)]:
        return True if story.claims[0].subject and deciders == {story.claims[0].subject.owner} else None
    gainers = {claim.player or (claim.subject.owner if claim.subject else "") for claim in story.claims}
    optional = all(question.startswith("whether") for _, question in result.questions)
    return True if optional and deciders == gainers and all(claim.name in _WELCOME for claim in story.claims) else None


def _hopeful(story: Story) -> bool:
    """It asks whether there is a way, so one will do: "can I ...?", or a bare "does this trigger that?"."""
    bare = len(story.acts) == 1 and all(claim.name == "triggers" and claim.agent for claim in story.claims)
    return story.possibility or bare and bool(story.claims)


def _lenient(story: Story) -> bool:
    return _hopeful(story) or all(claim.name == "triggers" and claim.wanted for claim in story.claims)


def _fixed(version: Version) -> dict[str, int]:
    """The picks that a yes must hold for. A card is asked about on the side of the table where it would work."""
    picks, story = version.picks, version.staged.story
    if _hopeful(story):
        return picks.circumstances
    return picks.circumstances | {k: v for k, v in picks.arrangements.items() if not k.startswith(BYSTANDER)}


def _agreed(versions: Sequence[Version]) -> Version | None:
    """One that speaks for them all."""
    if len({version.value for version in versions}) == 1:
        return versions[0] if versions[0].value is not None else None
    ways = [version for version in versions if version.value]

    def excused(version: Version) -> bool:
        return any(all(_fixed(way).get(k, v) == v for k, v in _fixed(version).items()) for way in ways)

    return ways[0] if ways and _lenient(versions[0].staged.story) and all(map(excused, versions)) else None


def decide(words: Sequence[str], mentions: Sequence[Mention]) -> Finding | None:
    """None if there is no story that can be run."""
    told = len(mentions)
    mentions = _alternatives(words, mentions)
    plain = reading.plain_words(words, mentions)
    ways = [_pertinent(mention.faces, plain) for mention in mentions]
    namings = [faces for faces, _ in zip(product(*ways), range(_MOST_NAMINGS + 1), strict=False)]
    namings = [faces for faces in namings if _consistent(faces, mentions)] if len(namings) <= _MOST_NAMINGS else []
    trial, doubt = Trial(), ""
    try:
        tellers = {faces: tell for faces in namings if (tell := reading.reader(plain, faces))}
        spokesmen = []
        for tell in tellers.values():
            versions = trial.versions(tell)
            if not versions or not (agreed := _agreed(versions)):
                split = versions and all(v.value is None and v.result.questions for v in versions)
                raise Unclear(
                    "it turns on the players' choices" if split else "it turns on something that it doesn't say"
                )
            spokesmen.append((agreed, len({id(version.result) for version in versions})))
        if len({agreed.value for agreed, _ in spokesmen}) == 1 and all(mention.sure for mention in mentions):
            faces = next(iter(tellers)) if len(tellers) == 1 and len(mentions) == told else ()
            return Finding(spokesmen[0][0].value, spokesmen[0][0], sum(count for _, count in spokesmen), faces=faces)
    except Unclear as unclear:
        doubt = str(unclear)
    if len(namings) != 1:
        return None
    shown = trial.first or _story_alone(plain, namings[0])
    return Finding(None, shown, 1, doubt if trial.first else "") if shown else None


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


def _pertinent(faces: tuple[Face, ...], plain: Sequence[str]) -> tuple[Face, ...]:
    """In a question about a price, a champion's name means the one of that name that changes prices."""
    champion = all(", " in face.name or Type.LEGEND in face.types for face in faces)
    fitting = tuple(face for face in faces if "cost change" in cues.cues(face) and "spell" in cues.text(face))
    return fitting if champion and fitting and {"free", "cost"} & set(plain) and "deflect" not in plain else faces


def _consistent(faces: Sequence[Face], mentions: Sequence[Mention]) -> bool:
    """A name that is used twice means the same card both times."""
    return len({(mention.faces, face) for mention, face in zip(mentions, faces, strict=True)}) == len(
        {m.faces for m in mentions}
    )


def _story_alone(plain: Sequence[str], faces: Sequence[Face]) -> Version | None:
    """A run of what is told, where what is asked is no yes-or-no matter or wasn't understood."""
    told, trial = reading.story_part(plain), Trial()
    if not faces or not all(f"#{n}" in told or faces[n] in faces[:n] for n in range(len(faces))):
        return None
    try:
        tell = reading.reader(told, faces, asking=False)
        return (
            next((version for version, _ in every(lambda picks: trial.version(tell, picks), _MOST_WAYS)), None)
            if tell
            else None
        )
    except Unclear:
        return None
