"""An open decision as a numbered menu, and writing its answer into the scenario."""

from collections.abc import Iterator
from typing import NamedTuple

from judge import rulebook
from judge.engine.decisions import Answer, Ask
from judge.inquiry.draft import Draft
from judge.inquiry.replay import Pause, Replay, replay
from judge.report import card
from judge.scenario import wording
from judge.scenario.errors import InputError

_VETTED = 60
"""A longer menu is offered without trying each option first."""


class Menu(NamedTuple):
    player: str
    question: str
    rule: str
    options: list[str]
    """Lines for `choices`."""
    text: list[str]
    """What the card does, where the options are its numbered modes."""


class Entry(NamedTuple):
    line: str
    answers: tuple[Answer, ...]


def entries(at: Replay) -> list[Entry]:
    """Options that can't be carried through are left out, unless there are no others."""
    pause = at.pause
    assert pause
    every = [Entry(line, (answer,)) for line, answer in zip(pause.lines, pause.answers, strict=True)]
    if _worded_alike(pause):
        every = [entry for index, entry in enumerate(every) if pause.lines.index(entry.line) == index]
    if len(every) > _VETTED:
        return every
    return [whole for entry in every for whole in _carried_through(at, pause, entry)] or every


def _worded_alike(pause: Pause) -> bool:
    """A line under `choices` can't tell two triggers of one ability apart: it means the earlier."""
    return pause.decision.ask in (Ask.TRIGGER_ORDER, Ask.EFFECT_ORDER) and len(set(pause.lines)) < len(pause.lines)


def _carried_through(at: Replay, pause: Pause, entry: Entry) -> Iterator[Entry]:
    onward = at.answering(*entry.answers)
    first, later = pause.decision, onward.pause
    # A stated list of targets is complete, so the optional ones have to be chosen together with the first.
    targeting = later and first.ask is later.decision.ask is Ask.TARGET and later.decision.item == first.item
    if later and targeting and not later.decision.least and len(later.answers) <= _VETTED and len(entry.answers) < 3:
        for answer in later.answers:
            answers = (*entry.answers, answer)
            line = wording.choice_line(onward.game, first, sum(answers, ()))
            yield from _carried_through(at, pause, Entry(line, answers))
    elif not onward.dead_end:
        yield entry


def menu(at: Replay, options: list[Entry]) -> Menu:
    assert at.pause
    decision = at.pause.decision
    lines = [entry.line for entry in options]
    text = card.abilities(at.pause.source) if decision.ask is Ask.MODE and at.pause.source else []
    question = decision.question + ", with those of one ability taken as they arose" * _worded_alike(at.pause)
    return Menu(at.game.name(decision.player), question, rulebook.number(decision.rule), lines, text)


def stating(draft: Draft, at: Replay, entry: Entry) -> Draft:
    """The draft with this answer written in. Each wording is replayed, to be sure that it answers this decision."""
    wanted = at.answering(*entry.answers)
    answers = [each.answer for each in wanted.answered]
    problem = InputError(f'"{entry.line}" can\'t be told from a similar choice', hint="Give the objects an id.")
    for candidate in _wordings(draft, at, entry):
        try:
            tried = replay(candidate.scenario())
        except InputError as error:
            problem = error
            continue
        if [each.answer for each in tried.answered] == answers:
            return candidate
    raise problem


def _wordings(draft: Draft, at: Replay, entry: Entry) -> Iterator[Draft]:
    pause = at.pause
    assert pause
    decision, line = pause.decision, entry.line
    clause = {Ask.TARGET: "targeting ", Ask.ABILITY: "", Ask.MODE: "with ", Ask.DESTINATION: "to ", Ask.LOCATION: "to "}
    if pause.in_step and decision.ask in clause and isinstance(step := draft.steps[at.step], str):
        words = [each if isinstance(each, str) else at.game.name(each) for each in _existing(at, entry)]
        for start in range(len(words)):
            longer = f"{step.removesuffix('.')} {clause[decision.ask]}{', '.join(words[start:])}"
            yield draft.spliced(at.step, at.step + 1, [longer])
    yield draft.choosing(line)
    after = f" after step {pause.after}"
    yield draft.choosing(line + after)
    # A line is spent on the first decision of its kind, even one with a single answer: state those too.
    alike = (each for each in at.answered if each.after == pause.after and each.decision.ask is decision.ask)
    forced = [each.unstated + after for each in alike if each.unstated and each.decision.player == decision.player]
    yield draft.choosing(*forced, line + after)
    for index in sorted(at.script.heeded, reverse=True):
        yield draft._replace(choices=(*draft.choices[:index], line, *draft.choices[index + 1 :]))


def _existing(at: Replay, entry: Entry) -> Answer:
    chosen = sum(entry.answers, ())
    return chosen if all(isinstance(each, str) or at.game.exists(each) for each in chosen) else ()
