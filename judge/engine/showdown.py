"""Showdowns: opening one, passing focus, and closing it."""

from judge.engine import scoring, triggers
from judge.engine.events import Event, Kind
from judge.engine.game import Game
from judge.engine.objects import NOBODY, Id, Obj
from judge.engine.state import Showdown, Task
from judge.rulebook.keys import Rule

COMBAT_STEPS = (Task.COMBAT_DAMAGE, Task.COMBAT_RESULT, Task.COMBAT_CONTROL, Task.COMBAT_END)


def start(game: Game, battlefield: Obj) -> Event:
    state = game.state
    state.showdowns += 1
    state.showdown = Showdown(battlefield.id, battlefield.contested_by, state.showdowns)
    return Event(Kind.SHOWDOWN, battlefield, battlefield.contested_by, place=battlefield.id)


def begin(game: Game, battlefield: Obj) -> None:
    event = start(game, battlefield)
    text = f"A showdown without combat begins at {game.name(battlefield)}; {game.name(event.player)} has focus"
    triggers.record(
        game,
        [event],
        game.say(
            text,
            Rule.CLEANUP_OPENS_SHOWDOWN,
            Rule.NON_COMBAT_SHOWDOWN,
            Rule.CONTESTER_GAINS_FOCUS,
            about=[battlefield.id],
            link=True,
        ),
    )


def pass_focus(game: Game, player: Id) -> None:
    state = game.state
    assert state.showdown
    game.say(f"{game.name(player)} passes focus", Rule.FOCUS_PASS, routine=True)
    state.showdown = state.showdown._replace(focus=game.next_player(player), passes=state.showdown.passes + 1)
    state.priority = NOBODY
    close_if_all_passed(game)


def close_if_all_passed(game: Game) -> None:
    state = game.state
    showdown = state.showdown
    assert showdown
    if showdown.passes < len(game.turn_order()):
        return
    battlefield = game.obj(showdown.place)
    text = f"Everyone passes, and the showdown at {game.name(battlefield)} closes"
    game.say(text, Rule.ALL_PASSED_SHOWDOWN_ENDS, Rule.SHOWDOWN_CLOSES, about=[battlefield.id], link=True)
    state.cleanup_due = True
    if showdown.attacker:
        state.showdown = showdown._replace(focus=NOBODY)
        state.agenda = COMBAT_STEPS + state.agenda
        return
    state.showdown = None
    occupants = game.occupants(battlefield.id)
    if len(occupants) < 2:
        battlefield.contested_by = NOBODY
    game.changed()
    if len(occupants) == 1 and battlefield.controller != occupants[0]:
        scoring.establish_control(game, battlefield, occupants[0], Rule.SHOWDOWN_ESTABLISHES_CONTROL)
