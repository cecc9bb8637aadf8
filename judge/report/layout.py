"""What a report says, in what order, whatever it is then written in."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from judge import rulebook
from judge.engine.text import listing
from judge.rulebook.numbering import in_order
from judge.scenario import facts
from judge.scenario.claims import written
from judge.scenario.result import Outcome, Result, TraceLine

MOST_OUTCOMES = 12
_EXAMPLES = 3
"""The outcomes shown of a run that was cut short."""
_MOST_WAYS = 2
_ORDERING = re.compile(r"(.+?) resolves (.+) first")
_QUIET = {
    "hand": "Cards in {}'s hand: {}.",
    "trash": "Cards in {}'s trash: {}.",
    "ready_runes": "{}'s ready runes: {}.",
    "runes": "{}'s runes: {}.",
}
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Numbered(NamedTuple):
    number: int
    """Its number among the lines shown."""
    line: TraceLine


class Section(NamedTuple):
    """One outcome."""

    letter: str
    conditions: list[str]
    """The choices that lead to it: one way, then others."""
    summary: list[str]
    trace: list[Numbered]
    """What it doesn't share with the other outcomes."""
    outcome: Outcome


class Layout(NamedTuple):
    title: str
    question: str
    notices: list[str]
    """What a ruling has to say for itself before the verdict."""
    headline: str
    either_way: list[str]
    """What every outcome has in common."""
    sections: list[Section]
    more: str
    """What is said of the outcomes that are not shown."""
    assumed: list[str]
    shared: list[Numbered]
    footnotes: list[tuple[str, str]]
    remarks: list[str]


def printable(text: str) -> str:
    """Control characters in a user's text are shown, never obeyed."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def shown(trace: list[TraceLine], verbose: bool) -> list[Numbered]:
    return [Numbered(n, line) for n, line in enumerate((line for line in trace if verbose or not line.routine), 1)]


def _common(traces: list[list[Numbered]]) -> int:
    columns = zip(*traces, strict=False)
    same = [len({(each.line.text, each.line.rules) for each in column}) == 1 for column in columns]
    return same.index(False) if False in same else len(same)


def _conditions(outcome: Outcome) -> list[str]:
    others = outcome.other_ways
    # Among very many ways, the shortest says the most.
    ways = [outcome.choices, *others] if len(others) <= _MOST_WAYS else [min([outcome.choices, *others], key=len)]
    more = [f"{len(others)} more ways"] if len(others) > _MOST_WAYS else []
    return [_in_a_row(way) for way in ways if way] + more


def _sample(outcome: Outcome) -> str:
    """A run can be cut short before any of its choices has been set against another."""
    return "; ".join(outcome.choices) or "those decisions go as in the trace"


def _in_a_row(choices: Sequence[str]) -> str:
    """A player's order of triggers reads as one sentence."""
    said = []
    for player, lines in groupby(choices, lambda line: (match := _ORDERING.fullmatch(line)) and match[1]):
        run = list(lines)
        if player and len(run) > 1:
            run = [f"{player} resolves " + ", then ".join(_ORDERING.sub(r"\2", line) for line in run)]
        said += run
    return "; ".join(said)


def _differences(outcomes: list[Outcome]) -> list[list[str]]:
    """For outcomes whose summaries agree: the players' facts in which they don't."""
    states = []
    for outcome in outcomes:
        game = outcome.game
        every = ((game.name(seat), facts.player_facts(game, seat)) for seat in game.seats)
        states.append({words.format(name, known[fact]) for name, known in every for fact, words in _QUIET.items()})
    return [sorted(state - set.intersection(*states)) for state in states]


def headline(result: Result) -> str:
    if result.verdict != "depends":
        return ""
    return f"It depends: {who_decides(result.questions)}." if result.questions else "It depends."


def who_decides(questions: Iterable[tuple[str, str]]) -> str:
    by_player: dict[str, list[str]] = {}
    for player, question in questions:
        by_player.setdefault(player, []).append(question)
    return "; ".join(f"{player} decides {listing(asked[:4])}" for player, asked in by_player.items())


def _notices(result: Result) -> list[str]:
    about = result.scenario.about
    notices = (
        [f"Source: {'; '.join(' '.join(filter(None, (s.name, s.entry))) + f' ({s.authority})' for s in about.sources)}"]
        if about.sources
        else []
    )
    if about.status in ("superseded", "mistaken"):
        notices.append(f"This ruling is {about.status}.")
        notices += [f"What was said: {written(result.scenario.published)}."] if result.scenario.published else []
        notices += [f"What holds now: {about.answer}"] if about.answer else []
        notices += [f"Why: {about.reason}"] if about.reason else []
    elif about.status == "unsettled":
        notices.append(f"The rules leave this point open. {about.reason}".strip())
        notices += [f"Reading {n}: {text}" for n, text in enumerate(about.readings, 1)]
    if not result.complete:
        notices += [f"No full answer: {each.text}." for each in result.warnings]
    return notices


def _more(result: Result, shown: int) -> str:
    if not result.complete:
        return "Only examples are shown. What holds in them may not hold in every outcome."
    hidden = len(result.outcomes) - shown
    counted = "is 1 more outcome" if hidden == 1 else f"are {hidden:,} more outcomes"
    return f"There {counted}. State a decision under `choices` to narrow them." * bool(hidden)


def footnotes(lines: list[Numbered]) -> list[tuple[str, str]]:
    keys = {key: None for each in lines for key in each.line.keys}
    notes = [(rulebook.number(key), rulebook.wording(key)) for key in keys]
    return in_order(notes)


def lay_out(result: Result, verbose: bool = False) -> Layout:
    outcomes = result.outcomes[: _EXAMPLES if not result.complete else None if verbose else MOST_OUTCOMES]
    traces = [shown(outcome.trace, verbose) for outcome in outcomes]
    common = _common(traces)
    several = result.verdict == "depends" or len(outcomes) > 1
    everywhere = (
        [line for line in outcomes[0].summary if all(line in each.summary for each in outcomes)]
        if several and len(outcomes) == len(result.outcomes) > 1 and result.complete
        else []
    )
    alike = len({tuple(outcome.summary) for outcome in outcomes}) < len(outcomes)
    quiet = _differences(outcomes) if alike else [[]] * len(outcomes)
    sections = [
        Section(
            (chr(ord("A") + index) if index < 26 else str(index + 1)) * several,
            (_conditions(outcome) if result.complete else [_sample(outcome)]) if several else [],
            [line for line in outcome.summary if line not in everywhere] + quiet[index] or ["Nothing more."],
            trace[common:],
            outcome,
        )
        for index, (outcome, trace) in enumerate(zip(outcomes, traces, strict=True))
    ]
    about = result.scenario.about
    remarks = [f"Warning (line {each.line}): {each.text}." for each in result.warnings if result.complete]
    remarks += [f"Expectation failed (line {each.line}): {each.text}." for each in result.problems]
    return Layout(
        title=about.title or about.id or "Scenario",
        question=about.question,
        notices=_notices(result),
        headline=headline(result),
        either_way=everywhere,
        sections=sections,
        more=_more(result, len(outcomes)),
        assumed=result.assumed,
        shared=traces[0][:common] if traces else [],
        footnotes=footnotes([line for trace in traces for line in trace]),
        remarks=remarks,
    )
