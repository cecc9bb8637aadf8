"""The rulebook's examples of triggered abilities that no printed card shows, and loops."""

import pytest

from judge.abilities.steps import verb
from judge.cards import words as w
from judge.engine import triggers
from judge.engine.events import Event, Kind
from judge.scenario.errors import NoAnswer
from tests.engine.inventing import a_gear, a_spell, a_unit, holds, run


@pytest.mark.parametrize(
    ("choice", "yasuo"), [("Bo declines Hijack", "left"), ("Bo targets Yasuo Remorseful with Hijack", "trash")]
)
def test_359_3_f_4_a_stolen_trigger_sees_its_enemies_afresh(choice, yasuo):
    item = w.target(w.ABILITY)
    holds(
        f"""
        players: {{Ana: {{base: [Yasuo Remorseful]}}, Bo: {{at: {{left: [{{might: 3, id: guard}}]}}}}}}
        steps:
          - Ana moves Yasuo Remorseful to left
          - Bo responds with Hijack targeting Yasuo's ability
          - resolve chain
          - stop
        choices: [{choice}]
        expect: {{guard: {{at: left, damage: 0}}, Yasuo Remorseful: {{at: {yasuo}}}}}
        """,
        a_spell("Hijack").text(w.REACTION, w.take_control(item), w.may_make_new_choices(item)),
    )


def test_383_2_c_3_b_a_leave_trigger_remembers_the_place_after_a_bounce():
    holds(
        """
        players:
          Ana: {}
          Bo: {at: {left: [Grenadier, {might: 3, id: near}], right: [{might: 3, id: far}]}}
        steps: [Ana plays Gust targeting Grenadier]
        expect: {Grenadier: {at: hand}, near: {damage: 2}, far: {damage: 0}}
        """,
        a_unit("Grenadier").text(w.when(w.leaves_the_board(w.ME), w.deal(2, w.target(w.UNIT & w.HERE)))),
    )


def test_383_4_g_1_activated_play_effects_keep_their_other_conditions():
    def activate(ctx, found):
        for gear in found:
            triggers.activate(ctx.game, [gear], Event(Kind.PLAY, gear, ctx.controller))

    holds(
        """
        players: {Ana: {base: [Lamp, Trophy, Watcher]}, Bo: {}}
        steps: [Ana plays Rewind]
        expect: {Ana: {drew: 1, points: 0, xp: 0}}
        """,
        a_spell("Rewind").text(verb(activate, w.GEAR & w.YOURS, "activate the play effects of {}")),
        a_gear("Lamp").text(w.on_play(w.draw(1))),
        a_gear("Trophy").text(w.on_play(w.gain_point(), if_=w.ENEMY_UNIT.exists)),
        a_unit("Watcher").text(w.when(w.you_play(w.GEAR), w.gain_xp(1))),
    )


def test_429_5_d_a_spell_shares_the_kill_of_its_reflexive_trigger():
    holds(
        """
        players: {Ana: {trash: [Immortal Phoenix]}, Bo: {base: [{might: 6, id: giant}]}}
        steps: [Ana plays Barrage]
        choices: [Ana accepts Immortal Phoenix]
        expect: {giant: {at: trash}, Immortal Phoenix: {at: base}}
        """,
        a_spell("Barrage").text(*(w.do_this(w.deal(3, w.target(w.UNIT))) for _ in range(2))),
    )


def test_an_endless_loop_ends_with_the_names_of_its_abilities():
    with pytest.raises(NoAnswer, match="endless loop") as stop:
        run(
            """
            players: {Ana: {base: [Waker, Sleeper, Stellacorn Herder]}, Bo: {}}
            steps: [Ana moves Stellacorn Herder to left]
            """,
            a_gear("Waker").text(w.when(w.exhausted(w.UNIT), w.ready(w.IT))),
            a_gear("Sleeper").text(w.when(w.readied(w.UNIT), w.exhaust(w.IT))),
        )
    assert "Waker" in str(stop.value)
    assert "Sleeper" in str(stop.value)
    assert "Herder" not in str(stop.value)


def test_a_loop_that_a_win_cuts_short_is_no_endless_loop():
    holds(
        """
        players: {Ana: {base: [Fountain, {might: 1, id: scout}]}, Bo: {}}
        steps: [Ana moves scout to left]
        expect: {Ana: {points: 8}, game: {winner: Ana}}
        """,
        a_gear("Fountain").text(w.when(w.gains_points(w.YOU), w.gain_point())),
    )
