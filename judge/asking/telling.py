"""Saying what was run and what came of it, or what stood in the way."""

import re
from collections.abc import Sequence

import yaml

from judge.asking import talk
from judge.asking.describing import described, differences
from judge.asking.judging import verdicts
from judge.asking.provisos import provisos
from judge.asking.result import Answer
from judge.asking.story import Act, Story
from judge.asking.trial import Finding, Version
from judge.engine.text import listing
from judge.report.layout import lay_out, printable, who_decides
from judge.scenario import reader, runner
from judge.scenario.result import Result

_MOST_LINES = 4
_UNSAID = re.compile(r"^it doesn't (say|give|tell|ask)\b")
_WORTH_SAYING = re.compile(
    r"^(you don't|a yes or no|the story runs|it is told out of order|it is on the board already)"
)
"""Doubts about a clause that tell the asker more than that it wasn't followed."""


def ran(base: Answer, finding: Finding, lead: str = "") -> Answer:
    """`lead` stands in for the verdict, where the question asks several things."""
    shown = _plainest(finding)
    assert shown.staged
    data = shown.staged.data
    data = data | ({"choices": [*data.get("choices", ()), *shown.choices]} if shown.choices else {})
    about = {
        "title": "Your question",
        "question": printable(" ".join(base.question.split())).encode("ascii", "replace").decode(),
    }
    scenario = yaml.safe_dump(about | data, sort_keys=False, width=100)
    result = runner.run(reader.read_text(scenario)[0])
    settled = shown.value is not None and not lead
    several = len(finding.tried) > 1
    agreed = several and all(each.value == shown.value for each in finding.tried)
    sure = settled and not any(each.shaky for each in provisos(shown, finding.tried))
    count = f" I tried {len(finding.tried)} versions of what you left unsaid, and they agree." * (agreed and sure)
    opening = lead or (verdict(finding) + count if settled else _no_verdict(finding))
    outcome = _outcome(result, opening)
    outcome = "As I read it: " * bool(outcome and (several or not settled)) + outcome
    return base._replace(
        kind="ran",
        verdict=("yes" if shown.value else "no") if sure else None,
        answer=f"{opening} {outcome}".strip(),
        outcome=outcome,
        reading=(*described(data), *_examples(shown.staged.story)),
        scenario=scenario,
        result=result,
    )


def verdict(finding: Finding) -> str:
    """The yes or no, and the guesses that it stands on."""
    shown = _plainest(finding)
    assert shown.staged and shown.run and shown.value is not None
    story = shown.staged.story
    sentence = verdicts.sentence(story, shown.value != story.contrary, _refused(shown), shown.truths)
    guesses, word = provisos(shown, finding.tried), "yes" if shown.value else "no"
    if any(each.shaky for each in guesses):
        conditions = ", and ".join(each.words for each in guesses)
        return f"It depends on something that you don't say. If {conditions}, {word}: {sentence}."
    said = f"{word.title()}: {sentence}."
    if guesses:
        said += f" I assumed that {', and that '.join(each.words for each in guesses)}."
    exception = next((each for each in finding.tried if each.value is False and _steps(each) != _steps(shown)), None)
    if shown.value and exception and story.claims and (changes := _changes(shown, exception)):
        said += f" It would be no with this instead: {changes}"
    return said


def _refused(version: Version) -> list[Act]:
    assert version.staged and version.run
    result = version.run.result
    lines = {each.line for each in result.outcomes} if all(each.illegal for each in result.outcomes) else set()
    return [act for line, act in version.staged.asked_by_line(result).items() if line in lines]


def each_part(asked: Sequence[Sequence[str]], findings: Sequence[Finding | None]) -> str:
    """For a question that asks several things."""
    said = []
    for words, finding in zip(asked, findings, strict=True):
        settled = finding and finding.shown.value is not None
        said += [_quoted(f"{talk.joined(words)}?"), verdict(finding) if finding and settled else "No verdict."]
    return " ".join(["You ask more than one thing.", *said])


def obstacle(finding: Finding) -> str:
    """Why there is no verdict, in words that say what to change."""
    doubt = _UNSAID.sub(r"you don't \1", finding.shown.doubt)
    if "or" in finding.stuck:
        return 'I can try a yes-or-no question, but not one with this "or"'
    if finding.stuck:
        why = f", as {doubt}" * bool(_WORTH_SAYING.match(doubt))
        return f"I couldn't follow {_quoted(talk.joined(finding.stuck))}{why}"
    return doubt


def _quoted(words: str) -> str:
    return f'"{printable(words)}"'


def _no_verdict(finding: Finding) -> str:
    if finding.shown.rivals and (changes := _changes(*finding.shown.rivals)):
        here, there = ("yes" if each.value else "no" for each in finding.shown.rivals)
        return (
            f"It depends on something that you don't say: {here} as I read it, but {there} with this instead: {changes}"
        )
    return f"No verdict: {why}." if (why := obstacle(finding)) else ""


def _changes(one: Version, another: Version) -> str:
    return " ".join(differences(one.staged.data, another.staged.data)) if one.staged and another.staged else ""


def _plainest(finding: Finding) -> Version:
    """Of the versions with the verdict, one with no choices left open and no combat that nobody spoke of."""

    def clutter(version: Version) -> tuple[bool, bool]:
        assert version.staged and version.run
        story = version.staged.story
        fought = story.showdown and len({unit.owner for unit in story.units}) > 1
        return len(version.run.result.outcomes) > 1, fought

    shown = finding.shown
    alike = [each for each in finding.tried if each.value == shown.value and _named(each) == _named(shown)]
    return shown if shown.value is None else min([shown, *alike], key=clutter)


def _steps(version: Version) -> object:
    return version.staged and version.staged.data["steps"]


def _named(version: Version) -> set[object]:
    return {each.face for each in version.staged.story.things if each.named} if version.staged else set()


def _outcome(result: Result, said: str) -> str:
    """Without the sentence that the verdict has `said` already."""
    if result.verdict != "depends":
        lines = result.outcomes[0].summary[:_MOST_LINES]
        return " ".join(line for line in lines if f": {line.lower()}" not in said.lower())
    rest = "The rest turns" if (certain := lay_out(result).either_way[:_MOST_LINES]) else "The outcome turns"
    return " ".join([*certain, f"{rest} on choices{': ' * bool(result.questions)}{who_decides(result.questions)}."])


def _examples(story: Story) -> list[str]:
    """Says which cards are the reader's own choice."""
    faces = [each.face for each in story.things if each.face and not each.named]
    names = list(dict.fromkeys(face.name for face in faces if not face.token))
    is_or_are = "is an example" if len(names) == 1 else "are examples"
    return [f"{listing(names)} {is_or_are} of mine: you named no such card."] if names else []
