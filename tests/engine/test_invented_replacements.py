"""The rulebook's examples of replacement effects that no printed card shows."""

import pytest

from judge.cards import names
from judge.cards import words as w
from tests.engine.inventing import a_gear, a_spell, a_unit, holds


def test_205_if_you_do_fails_when_the_action_is_replaced():
    offer = w.kill(w.pick(w.OTHER & w.YOUR_UNITS))
    holds(
        """
        players: {Ana: {base: [Zhonya's Hourglass, {might: 1, id: pawn}]}, Bo: {}}
        steps: [Ana plays Cultist]
        expect: {pawn: {at: base}, Zhonya's Hourglass: {at: trash}, Ana: {drew: 0}}
        """,
        a_unit("Cultist").text(w.on_play(offer, w.if_(offer.done, w.draw(1)))),
    )


@pytest.mark.parametrize(("prevented", "drew"), [(2, 1), (3, 0)])
def test_359_3_e_14_c_partly_prevented_damage_was_still_dealt(prevented, drew):
    blow, shielded = w.deal(3, w.target(w.UNIT)), w.target(w.UNIT)
    holds(
        f"""
        players: {{Ana: {{}}, Bo: {{base: [{{might: 5, id: guard}}]}}}}
        steps: [Ana plays Jab targeting guard, Bo responds with Parry targeting guard]
        expect: {{guard: {{damage: {3 - prevented}}}, Ana: {{drew: {drew}}}}}
        """,
        a_spell("Jab").text(blow, w.if_(blow.done, w.draw(1))),
        a_spell("Parry").text(w.REACTION, w.choose(shielded), w.prevent_next(prevented, shielded)),
    )


def test_359_3_e_14_c_a_unit_that_enters_elsewhere_was_still_played():
    one = w.target(w.UNIT)
    replay = w.play(one, ignoring="cost", to=w.BATTLEFIELD)
    holds(
        """
        players: {Ana: {at: {left: [Homebody]}}, Bo: {}}
        steps: [Ana plays Relocate targeting Homebody]
        expect: {Homebody: {at: base}, Ana: {drew: 1}}
        """,
        a_spell("Relocate").text(w.banish(one), replay, w.if_(replay.done, w.do_this(w.draw(1)))),
        a_unit("Homebody").text(w.enter_at(w.YOUR_BASE)),
    )


def test_370_1_a_a_skipped_death_triggers_nothing():
    holds(
        """
        players: {Ana: {}, Bo: {base: [Amulet, Watchful Sentry]}}
        steps: [Ana plays Vengeance targeting Watchful Sentry]
        expect: {Watchful Sentry: {at: base}, Bo: {drew: 0}, cites: [444.2]}
        """,
        a_gear("Amulet").text(w.instead(w.dies(w.FRIENDLY_UNIT))),
    )


def test_370_2_two_hourglasses_that_are_units_each_apply_once():
    result = holds(
        """
        players:
          Ana: {base: [{card: Zhonya's Hourglass, id: one}, {card: Zhonya's Hourglass, id: two}]}
          Bo: {}
        steps: [Ana plays Animate, Ana plays Vengeance targeting one]
        expect: {Ana: {controls: {Zhonya's Hourglass: 1}}}
        sometimes: [{one: {at: trash}}, {two: {at: trash}}]
        """,
        a_spell("Animate").text(w.give(w.GEAR & w.YOURS, w.UNIT_TYPE, w.base_might(1))),
    )
    for outcome in result.outcomes:
        assert sum("370.1.b" in line.rules for line in outcome.trace) == 2


@pytest.mark.parametrize(("zone", "page"), [("trash", "base"), ("base", "trash")])
def test_370_3_a_replacement_from_the_trash_must_be_there_beforehand(zone, page):
    guard = w.instead(w.dies(w.YOUR_UNITS), w.banish(w.ME), w.rescue(w.IT)).but(zone=w.Zone.TRASH)
    holds(
        f"""
        players: {{Ana: {{{zone}: [Guardian], at: {{left: [{{might: 1, id: page}}]}}}}, Bo: {{}}}}
        steps: [Ana plays The Ruination]
        expect: {{page: {{at: {page}}}}}
        """,
        a_unit("Guardian").text(guard),
    )


@pytest.mark.parametrize(("first", "zone"), [("Exiler", "banishment"), ("Recaller", "hand")])
def test_372_the_dying_units_controller_orders_even_enemy_replacements(first, zone):
    holds(
        f"""
        players: {{Ana: {{base: [Exiler, Recaller]}}, Bo: {{base: [{{might: 3, id: guard}}]}}}}
        steps: [Ana plays Vengeance targeting guard]
        choices: [Bo applies {first} first]
        expect: {{guard: {{at: {zone}}}}}
        """,
        a_gear("Exiler").text(w.instead(w.dies(w.UNIT), w.banish(w.IT))),
        a_gear("Recaller").text(w.instead(w.dies(w.UNIT), w.return_to_hand(w.IT))),
    )


def test_373_1_replacements_of_different_controllers_execute_in_turn_order():
    result = holds(
        """
        turn: Bo
        players:
          Ana: {base: [{card: Exiler, id: hers}, {might: 3, id: scout}]}
          Bo: {base: [{card: Exiler, id: his}, {might: 3, id: guard}]}
        steps: [Bo plays The Ruination]
        expect: {scout: {at: banishment}, guard: {at: banishment}}
        """,
        a_gear("Exiler").text(w.instead(w.dies(w.ENEMY_UNIT), w.banish(w.IT))),
    )
    banishing = [line.text for line in result.outcomes[0].trace if "428.1" in line.rules]
    assert ["scout" in text for text in banishing] == [True, False]


def test_375_an_extra_token_inherits_entering_exhausted():
    holds(
        """
        players: {Ana: {base: [Mint, Treasure Hunter]}, Bo: {}}
        steps:
          - Ana moves Treasure Hunter to left
          - settle
          - illegal: Ana activates Gold
            rule: 415.4
        choices: [Ana accepts Mint]
        expect: {Ana: {controls: {Gold: 2}}}
        """,
        a_gear("Mint").text(w.other_tokens(w.token_made(w.GEAR).by(w.YOU))),
    )


def test_375_a_draw_in_place_of_a_token_inherits_nothing():
    holds(
        """
        players: {Ana: {base: [Ledger, Treasure Hunter]}, Bo: {}}
        steps: [Ana moves Treasure Hunter to left]
        expect: {Ana: {drew: 1, controls: {Gold: 0}}}
        """,
        a_gear("Ledger").text(w.instead(w.token_made(w.TOKEN).by(w.YOU), w.draw(1))),
    )


def test_375_a_substitute_token_gets_what_the_spell_gives_afterwards():
    made = w.play_token(names.find("Mech"), ready=True)
    holds(
        """
        players: {Ana: {base: [Barracks]}, Bo: {}}
        steps: [Ana plays Assemble]
        choices: [Ana accepts Barracks]
        expect: {Recruit: {exhausted: false, has: [Temporary]}, Ana: {controls: {Mech: 0}}}
        """,
        a_spell("Assemble").text(made, w.do_this(w.give(made.result, w.TEMPORARY, until=w.FOREVER))),
        a_gear("Barracks").text(w.other_tokens(w.token_made(w.UNIT).by(w.YOU), names.find("Recruit"))),
    )


def test_444_1_a_a_skipped_move_triggers_nothing_and_is_skipped_once():
    one = w.target(w.UNIT)
    holds(
        """
        players: {Ana: {base: [Stellacorn Herder]}, Bo: {}}
        steps:
          - Ana plays Snare targeting Stellacorn Herder
          - Ana moves Stellacorn Herder to left
          - check: {Stellacorn Herder: {at: base, exhausted: true}, game: {chain: []}}
          - Ana plays Ride the Wind targeting Stellacorn Herder to left
        expect: {Stellacorn Herder: {at: left}, Ana: {drew: 1}}
        """,
        a_spell("Snare").text(w.choose(one), w.next_time(w.instead(w.moves(one)))),
    )


def test_444_1_a_a_skipped_point_leaves_the_conquest_standing():
    skip = w.instead(w.gains_points(w.PLAYER).how("by conquering", "conquer"))
    holds(
        """
        players: {Ana: {base: [Kai'Sa Survivor, {might: 1, id: scout}]}, Bo: {}}
        steps:
          - Ana plays Forfeit
          - Ana moves Kai'Sa Survivor to left
          - settle
          - check: {Ana: {points: 0, drew: 1}, left: {controller: Ana}}
          - Ana moves scout to right
        expect: {Ana: {points: 1}}
        """,
        a_spell("Forfeit").text(w.next_time(skip)),
    )
