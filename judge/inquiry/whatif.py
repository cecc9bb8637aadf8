"""Trying one more step at every moment of a scenario, to see when it is legal and when it matters."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from judge.engine.game import Game
from judge.inquiry import menus
from judge.inquiry.causes import FOCUS
from judge.inquiry.draft import Draft
from judge.inquiry.replay import Moment, lines_of_play, replay
from judge.scenario import references, runner
from judge.scenario.errors import InputError
from judge.scenario.model import Verb
from judge.scenario.result import Outcome

_REPLAYS = 60
_STRETCHES = 40


class Window(NamedTuple):
    when: str
    scenario: str
    """The YAML that plays the step at this moment."""


class Ending(NamedTuple):
    choices: list[str]
    summary: list[str]


class Branch(NamedTuple):
    """The windows that all lead to the same endings."""

    windows: list[Window]
    outcomes: list[Ending]
    same: bool
    """It ends just as it would have without the step."""
    gained: list[str]
    """What is then true in every outcome, and wasn't always."""
    lost: list[str]
    """What was true in every outcome, and is no longer always."""


class Closed(NamedTuple):
    """The moments at which the step is refused for one reason."""

    moments: list[str]
    reason: str
    rules: list[str]


class WhatIf(NamedTuple):
    step: str
    baseline: list[Ending]
    branches: list[Branch]
    closed: list[Closed]
    complete: bool
    """False if some run had too many outcomes to follow."""


class _Stretch(NamedTuple):
    draft: Draft
    own: list[tuple[Moment, str]]
    """The moments at which the player has priority, each with its description."""
    last: list[tuple[Moment, str]]


def whatif(draft: Draft, step: str) -> WhatIf:
    """Raises `InputError` for a sentence that can't be read, or that is no player's act."""
    step = " ".join(step.split()).removeprefix("now ")
    player = step and draft.then(step).scenario().steps[-1].player
    if not player:
        raise InputError(
            f'"{step}" is no player\'s act' if step else "say which step to try",
            hint='Try a step such as "Bo responds with Flash".',
        )
    own = runner.run(draft.scenario())
    if not own.complete:  # Each window would be as far past the limit.
        return WhatIf(step, [], [], [], False)
    branches: dict[object, Branch] = {}
    closed: dict[str, Closed] = {}
    stretches = list(islice(_stretches(draft.then("settle"), player), _STRETCHES + 1))
    complete = len(stretches) <= _STRETCHES
    # A player who never has priority is refused at any moment, and one is enough to learn the rule.
    fallback = [(each.draft, each.last) for each in stretches if each.last][:1]
    for settled, moments in [each[:2] for each in stretches if each.own] or fallback:
        settled = settled._replace(steps=settled.steps[:-1])
        baseline = _endings(runner.run(settled.scenario()).outcomes)
        for moment, when in moments:
            trial, index = _inserted(settled, moment, step)
            scenario = trial.scenario()
            result = runner.run(scenario)
            complete &= result.complete
            if all(each.illegal and each.line == scenario.steps[index].line for each in result.outcomes):
                line = result.outcomes[0].trace[-1]
                reason = line.text.partition(": ")[2] or line.text
                closed.setdefault(reason, Closed([], reason, list(line.rules))).moments.append(when)
                continue
            branch = _compared(_endings(result.outcomes), baseline)
            key = (branch.same, *branch.lost, frozenset(tuple(ending.summary) for ending in branch.outcomes))
            branches.setdefault(key, branch).windows.append(Window(when, trial.text()))
    return WhatIf(step, _endings(own.outcomes), list(branches.values()), list(closed.values()), complete)


def _compared(endings: list[Ending], baseline: list[Ending]) -> Branch:
    before, after = _always(baseline), _always(endings)
    same = sorted(each.summary for each in endings) == sorted(each.summary for each in baseline)
    return Branch([], endings, same, [s for s in after if s not in before], [s for s in before if s not in after])


def _endings(outcomes: list[Outcome]) -> list[Ending]:
    # The hint under a refusal is advice on writing the file, and no part of what happens.
    return [Ending(each.choices, each.summary[:1] if each.illegal else each.summary) for each in outcomes]


def _always(endings: list[Ending]) -> list[str]:
    return [line for line in endings[0].summary if all(line in ending.summary for ending in endings)]


def _stretches(draft: Draft, player: str) -> Iterator[_Stretch]:
    """Play from one open decision to the next, earliest first, with the decisions so far written into the draft."""
    waiting: deque[tuple[Draft, tuple[str, ...], int]] = deque([(draft, (), -1)])
    while waiting:
        draft, choices, seen = waiting.popleft()
        at = replay(draft.scenario())
        for entry in menus.entries(at)[:_STRETCHES] if at.pause and len(waiting) < _STRETCHES else ():
            reached = max((moment.acts for moment in at.moments), default=seen)
            with suppress(InputError):
                waiting.append((menus.stating(draft, at, entry), (*choices, entry.line), reached))
        game, who = at.game, references.player_id(at.game, player)
        stretch = _Stretch(draft, [], [])
        # Between two acts, the moment nearest to the next step needs the fewest passes written out.
        for moment in {m.acts: m for m in at.moments if m.acts > seen and not m.state.winner}.values():
            game.restore(moment.state)
            stretch.last[:] = [(moment, _when(game) + f" (if {'; '.join(choices)})" * bool(choices))]
            idle = not game.chain and not moment.state.showdown
            if moment.state.priority == who or (idle and game.allied(who, moment.state.priority)):
                stretch.own.extend(stretch.last)
        yield stretch


def _when(game: Game) -> str:
    state = game.state
    events = [line.text for line in state.trace if not (line.routine or line.depth or FOCUS.intersection(line.rules))]
    latest = f'after "{events[-1]}"' if events else "at the start"
    if game.chain:
        under = f", above {game.names(reversed(game.chain[:-1]))}" if game.chain[1:] else ""
        return f"with {game.name(game.chain[-1])} on the chain{under}"
    if state.showdown:
        return f"with focus in the showdown at {game.name(state.showdown.place)}, {latest}"
    return f"in {game.name(state.turn_player)}'s Main Phase, {latest}"


def _inserted(draft: Draft, moment: Moment, step: str) -> tuple[Draft, int]:
    """The draft with the step at that moment, and the step's index."""
    gap = min(moment.step, len(draft.steps))
    waiting = ["settle"] if moment.step > gap else [f"{name} passes" for name in moment.passes]
    trial = draft.spliced(gap, gap, [*waiting, f"now {step}"])
    index = gap + len(waiting)
    following = trial.scenario().steps[index + 1 : index + 2]
    if following and following[0].verb is Verb.RESOLVE:
        # The file's `resolve` was meant for the item that was on top, so what the step adds resolves first.
        upto = trial._replace(steps=trial.steps[: index + 1])
        depth = sum(len(ids) for (zone, _), ids in moment.state.zones.items() if zone == "chain")
        for _ in range(_REPLAYS):
            end = next(lines_of_play(replay(upto.scenario()), _REPLAYS), None)
            if end is None or end.refusal or end.game.state.winner or len(end.game.chain) <= depth:
                break
            upto = upto.then("resolve")
        trial = trial.spliced(index + 1, index + 1, upto.steps[index + 1 :])
    return trial, index
