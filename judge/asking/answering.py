"""Choosing how to answer: by a run, a ruling, the rules, a question back, or not at all."""

import re
from collections.abc import Sequence

from judge import rulebook
from judge.asking import ranking, recognition, search, splitting, talk, telling, topics, trial
from judge.asking.grammar import wordforms
from judge.asking.recognition import Mention
from judge.asking.result import Answer, Choice
from judge.asking.trial import Finding
from judge.corpus import Entry
from judge.engine.objects import Face
from judge.engine.text import listing
from judge.report import card
from judge.scenario.errors import InputError
from judge.scenario.result import TraceLine

LONGEST = 1_000
_CLOSE = 12
"""The search score from which a ruling is worth showing."""
_MOST_RULINGS, _MOST_CHOICES = 3, 12
_JARGON = {word for phrase in talk.JARGON for word in phrase}
_ITS = r"#0(?: 's (?:ability|trigger|effect|text)| -s)?"
_ABOUT_A_CARD = re.compile(
    rf"(?:how do(?:es)? {_ITS} work|what do(?:es)? {_ITS} (?:do|say)|(?:what '?i?s )?#0)(?: \?)?"
)
_SEVERAL = "it asks more than one thing, and I settled no part of it"
_POLICY = (
    "That looks like a matter of tournament policy, which the Core Rules don't cover. "
    "See Riot's Tournament Rules, or ask the organizer or head judge."
)
_NOTHING = (
    "I don't know: I found no card, ruling or rule that fits. Try naming the cards, look a word up with `judge rule`, "
    "or ask a judge."
)


def answer(question: str) -> Answer:
    """Raises `InputError` if the question is empty or too long."""
    if not question.strip():
        raise InputError("the question is empty", hint='Try: judge ask "can I Gust a unit in a base?"')
    if len(question) > LONGEST:
        raise InputError(f"the question is longer than {LONGEST:,} characters", hint="Ask one thing at a time.")
    words = talk.cut(question)
    mentions = _mentions(words)
    finding, lead = _tried(words, mentions)
    if finding.faces and not lead:
        mentions = [mention._replace(faces=(face,)) for mention, face in zip(mentions, finding.faces, strict=True)]
    plain = talk.translate(_without_names(words, mentions), talk.JARGON)
    named = [mention.faces[0] for mention in mentions if len(mention.faces) == 1]
    unclear = [mention for mention in mentions if len(mention.faces) > 1]
    possible = [face for mention in unclear for face in mention.faces]
    found = ranking.find(plain, list(dict.fromkeys(named + possible)), _traced(finding))
    base = Answer(
        question, "unknown", _NOTHING, cards=_names(named), rules=tuple(found.rules), rulings=_closest(found, named)
    )
    if finding.shown.staged:
        return telling.ran(base._replace(cards=_names(named + possible)), finding, lead)
    if topics.applies(topics.POLICY, f" {' '.join(plain)} "):
        return base._replace(answer=_POLICY, rules=base.rules if named else (), rulings=())
    if unclear:
        return _clarify(base, words, unclear[0])._replace(cards=_names(named + possible))
    if not named and (described := search.described(plain)):
        return _suggest(base, described)
    if len(named) == 1 and _ABOUT_A_CARD.fullmatch(" ".join(wordforms.plain(words, mentions))):
        return _card(base, named[0])
    why = telling.obstacle(finding)
    return _looked_up(base, found, bool(named), f"I didn't run this{': ' * bool(why)}{why}.")


def _mentions(words: Sequence[str]) -> list[Mention]:
    return recognition.find(words, search.vocabulary() | wordforms.vocabulary() | _JARGON)


def _tried(words: Sequence[str], mentions: Sequence[Mention]) -> tuple[Finding, str]:
    """What comes of running it. If it asks several things, of running one, along with what is said of each."""
    finding = trial.decide(words, mentions)
    if finding.shown.value is not None:
        return finding, ""
    parts = splitting.split(words, mentions)
    findings = [trial.decide(each.whole, _mentions(each.whole)) if each.whole else None for each in parts]
    if settled := [each for each in findings if each and each.shown.value is not None]:
        shown = next((each for each in settled if each.shown.value), settled[0])
        return shown, telling.each_part([each.asked for each in parts], findings)
    if not finding.tried and not splitting.asks_yes_or_no(words, mentions):
        # Nobody expects a yes or no, so there is no need to say why there is none.
        return Finding(finding.shown._replace(doubt="")), ""
    return finding._replace(shown=finding.shown._replace(doubt=_SEVERAL), stuck=()) if parts else finding, ""


def _traced(finding: Finding) -> list[TraceLine]:
    outcomes = finding.shown.run.result.outcomes[:_MOST_RULINGS] if finding.shown.run else []
    return [line for outcome in outcomes for line in outcome.trace if not line.routine]


def _without_names(words: Sequence[str], mentions: Sequence[Mention]) -> list[str]:
    """Hidden Blade is no question about Hidden. A token's name stands for the word "token"."""
    left = list(words)
    for mention in reversed(mentions):
        left[mention.start : mention.end] = ["token"] * mention.faces[0].token
    return left


def _names(faces: Sequence[Face]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(face.name for face in faces if not face.token))


def _closest(found: ranking.Found, named: Sequence[Face]) -> tuple[Entry, ...]:
    cards = len(_names(named))
    close = [
        match.entry
        for match in found.rulings
        if match.score >= 0.75 * found.rulings[0].score
        and (match.shared_cards >= max(cards, 2) or match.score >= _CLOSE and (match.shared_cards or not cards))
    ]
    return tuple(sorted(close[:_MOST_RULINGS], key=lambda entry: not entry.official))


def _clarify(base: Answer, words: Sequence[str], mention: Mention) -> Answer:
    def reworded(face: Face) -> str:
        name = face.name + "'s" * (mention.ending == "'s")
        return talk.joined([*words[: mention.start], name, *words[mention.end :]])

    faces = mention.faces[:_MOST_CHOICES]
    options = listing([f'"{face.name}"' for face in faces] + ["another"] * (faces != mention.faces), "or")
    text = f"Which {mention.text.removesuffix(mention.ending).title()}? It could be {options}."
    return base._replace(
        kind="clarify", answer=text, choices=tuple(Choice(face.name, reworded(face)) for face in faces)
    )


def _suggest(base: Answer, faces: Sequence[Face]) -> Answer:
    options = listing([f'"{face.name}"' for face in faces], "or")
    choices = tuple(Choice(face.name, f"how does {face.name} work?") for face in faces)
    return base._replace(kind="clarify", answer=f"Which card do you mean? It could be {options}.", choices=choices)


def _card(base: Answer, face: Face) -> Answer:
    text = f"{face.name} ({card.facts(face)}). {' '.join(card.abilities(face)) or 'It has no text.'}"
    return base._replace(kind="ruling" if base.rulings else "rule", answer=text)


def _looked_up(base: Answer, found: ranking.Found, has_cards: bool, excuse: str) -> Answer:
    if base.rulings and (has_cards or not found.on_topic):
        first = base.rulings[0]
        status = "" if first.status == "current" else f" ({first.status})"
        text = f"{excuse} A close ruling, which may differ from your case, is {first.id}{status}. "
        text += f'It asks "{first.question or first.title}" and says: {first.answer}'
        return base._replace(kind="ruling", answer=text.strip())
    if base.rules and (has_cards or found.on_topic):
        number = base.rules[0]
        text = f"{excuse} The closest rule is {number}: {rulebook.statement(search.by_number()[number])}"
        return base._replace(kind="rule", answer=text)
    return base._replace(rules=())
