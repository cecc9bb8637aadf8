"""The table as it stood at each line of a trace."""

from judge.engine.state import State
from judge.report import picture
from judge.report.layout import MOST_OUTCOMES, Numbered
from judge.report.picture import Picture
from judge.scenario import runner
from judge.scenario.model import Scenario
from judge.scenario.result import Outcome, Result

_FRAMES = "frames"


def run(scenario: Scenario) -> Result:
    """An ordinary run, whose first outcomes `pictures` can step through."""
    return runner.run(scenario, _keep_frame)


def _keep_frame(state: State, outcomes: int) -> None:
    # Kept on the state itself, so that frames are copied, forked and rolled back along with its trace.
    if outcomes < MOST_OUTCOMES:
        vars(state)[_FRAMES] = (*vars(state).get(_FRAMES, ()), state.copy())


def pictures(result: Result, outcome: Outcome, lines: list[Numbered]) -> list[Picture]:
    """The start, then the table after each line. Empty for an outcome that was not filmed."""
    game = outcome.game
    end = game.state
    frames: tuple[State, ...] = vars(end).get(_FRAMES, ())
    if len(frames) != len(end.trace):
        return []
    taken = []
    for state in (result.start, *frames, end):
        game.restore(state)
        taken.append(picture.take(game))
    about = [(), *(line.about for line in end.trace), ()]
    after = [taken[0], *(_after(taken[n - 1 : n + 2], about[n], about[n + 1]) for n in range(1, len(frames) + 1))]
    # A line stands for the routine ones that are folded away after it.
    return [taken[0], *(after[later.line.n - 1] for later in lines[1:]), *([taken[-1]] * bool(lines))]


def _after(frames: list[Picture], about: tuple[int, ...], next_about: tuple[int, ...]) -> Picture:
    """Some actions write their line before they act and some after, so a change goes to the line that is about it."""
    before, now, later = (frame.pieces for frame in frames)
    pieces = dict(now)
    for serial in about:
        old, new = now.get(serial), later.get(serial)
        hit_next = old and new and new.damage > old.damage
        if serial in next_about and (before.get(serial) != old or hit_next) or old == new:
            continue
        pieces.pop(serial, None)
        pieces |= {serial: new} if new else {}
    order = {serial: n for n, serial in enumerate(later)}
    return Picture(frames[1].turn, dict(sorted(pieces.items(), key=lambda pair: order.get(pair[0], len(order)))))
