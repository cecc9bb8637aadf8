"""The rulebook's examples of targets, costs and timing that no printed card shows."""

import pytest

from judge.cards import words as w
from tests.engine.inventing import a_gear, a_spell, a_unit, holds


@pytest.mark.parametrize(("first", "drew"), [("Ana moves scout to left", 1), ("settle", 0)])
def test_135_2_b_5_b_an_opening_condition_covers_the_draw_and_the_discard(first, drew):
    holds(
        f"""
        players: {{Ana: {{hand: [Rummage, Gust], base: [{{might: 1, id: scout}}]}}, Bo: {{}}}}
        steps: [{first}, settle, Ana plays Rummage]
        expect: {{Ana: {{drew: {drew}, hand: 1, trash: {1 + drew}}}}}
        """,
        a_spell("Rummage").text(w.if_(w.happened(w.gains_points(w.YOU)), w.draw(1), w.discard(1))),
    )


def test_355_10_c_a_trigger_targets_its_gear_and_not_the_unit_that_died():
    holds(
        """
        players:
          Ana: {base: [Mourner, {might: 1, id: pawn, keywords: [Deflect]}]}
          Bo: {base: [{card: Iron Ballista, keywords: [Deflect 2]}]}
        steps: [Ana plays Cruel Patron]
        choices: [Ana picks pawn for Cruel Patron, Ana accepts Mourner]
        expect: {Iron Ballista: {at: trash}, Ana: {paid: {energy: 4, power: 2}}}
        """,
        a_unit("Mourner").text(w.when(w.dies(w.FRIENDLY_UNIT), w.kill(w.target(w.GEAR)))),
    )


def test_355_10_c_an_unaimed_replacement_covers_a_unit_that_comes_later():
    holds(
        """
        players: {Ana: {}, Bo: {}}
        steps: [Ana plays Lifeline, Ana plays Shipyard Skulker, Ana plays Vengeance targeting Shipyard Skulker]
        expect: {Shipyard Skulker: {at: hand}}
        """,
        a_gear("Lifeline").text(w.on_play(w.next_time(w.instead(w.dies(w.FRIENDLY_UNIT), w.return_to_hand(w.IT))))),
    )


def test_355_10_d_recycling_the_whole_trash_takes_what_arrived_in_response():
    holds(
        """
        players: {Ana: {trash: [Gust], base: [{might: 1, id: pawn}]}, Bo: {}}
        steps:
          - illegal: Ana plays Sweep targeting Gust
          - Ana plays Sweep
          - Ana responds with Discipline targeting pawn
        expect: {Gust: {at: deck}, Discipline: {at: deck}, Sweep: {at: trash}}
        """,
        a_spell("Sweep").text(w.recycle(w.YOUR_TRASH)),
    )


def test_355_10_f_a_targeted_rune_is_not_replaced_by_another():
    holds(
        """
        players: {Ana: {runes: {Fury: 1, Calm: 1}, pool: {energy: 1}}, Bo: {}}
        steps:
          - Ana plays Reclaim targeting a Fury rune
          - Ana responds by activating a Fury rune ability 2
        expect: {Ana: {runes: 1}, cites: [359.3.e.2]}
        """,
        a_spell("Reclaim").text(w.recycle(w.target(w.YOUR_RUNES))),
    )


def test_357_2_two_other_costs_are_both_paid_or_neither_is():
    costs = w.kill(w.pick(w.FRIENDLY_UNIT)) + w.discard(w.pick(w.UNIT & w.YOU.hand))
    holds(
        """
        players: {Ana: {hand: [Glutton, Retreat], base: [{might: 1, id: pawn}, {might: 2, id: page}]}, Bo: {}}
        steps:
          - illegal: Ana plays Glutton
          - check: {pawn: {at: base}, page: {at: base}}
          - Ana plays Retreat targeting page
          - Ana plays Glutton
        expect: {pawn: {at: trash}, page: {at: trash}, Glutton: {at: base}}
        """,
        a_unit("Glutton").text(w.additional_cost(costs)),
    )


def test_358_1_a_cost_cannot_make_the_spells_own_target_illegal():
    holds(
        """
        players: {Ana: {base: [{might: 1, id: pawn}]}, Bo: {}}
        steps:
          - illegal: Ana plays Drill targeting pawn
            rule: [357.3, 358.1]
        expect: {pawn: {exhausted: false}}
        """,
        a_spell("Drill").text(
            w.additional_cost(w.exhaust(w.pick(w.FRIENDLY_UNIT))), w.give(w.target(w.READY & w.UNIT), +2)
        ),
    )


def test_366_1_a_play_restriction_works_from_the_hand():
    holds(
        """
        players: {Ana: {}, Bo: {base: [{might: 3, id: guard}]}}
        steps:
          - illegal: Ana plays Riposter
          - Ana ends the turn
          - Bo plays Cleave targeting guard
          - Ana responds with Riposter
        expect: {Riposter: {at: base}}
        """,
        a_unit("Riposter").text(w.REACTION, w.while_(~w.OPPONENTS_TURN, w.cant(w.I_AM_PLAYED))),
    )


@pytest.mark.parametrize(("guard", "outcome"), [("at: {left: [{might: 1, id: guard}]}", "left"), ("", "trash")])
def test_420_3_b_2_the_required_battlefield_must_exist(guard, outcome):
    raid = w.play(w.target(w.UNIT & w.YOUR_TRASH), ignoring="energy", to=w.BATTLEFIELD & w.ENEMY & w.OCCUPIED)
    holds(
        f"""
        players: {{Ana: {{trash: [Shipyard Skulker]}}, Bo: {{{guard}}}}}
        steps: [Ana plays Exhume targeting Shipyard Skulker]
        expect: {{Shipyard Skulker: {{at: {outcome}}}}}
        """,
        a_spell("Exhume").text(raid),
    )


def test_425_3_a_only_the_cards_in_hand_at_the_time_are_revealed():
    holds(
        """
        players: {Ana: {hand: [Confess, Gust], deck: [Cleave]}, Bo: {}}
        steps: [Ana plays Confess]
        expect: {Ana: {revealed: [Gust]}, Gust: {at: hand}, Cleave: {at: hand}}
        never: [{Ana: {revealed: [Gust, Cleave]}}]
        """,
        a_spell("Confess").text(w.reveal(w.YOUR_HAND), w.draw(1)),
    )


@pytest.mark.parametrize(("buffed", "drew"), [("false", 1), ("true", 0)])
def test_427_1_c_a_buffed_unit_is_not_buffed_this_way(buffed, drew):
    buffing = w.buff(w.target(w.UNIT))
    holds(
        f"""
        players: {{Ana: {{base: [{{might: 1, id: pawn, buffed: {buffed}}}]}}, Bo: {{}}}}
        steps: [Ana plays Coach targeting pawn]
        expect: {{pawn: {{buffs: 1}}, Ana: {{drew: {drew}}}}}
        """,
        a_spell("Coach").text(buffing, w.if_(buffing.done, w.draw(1))),
    )


@pytest.mark.parametrize(("more", "zone"), [("settle", "base"), ("Ana responds with Eclipse targeting Wisp", "trash")])
def test_758_2_a_target_that_is_untargetable_by_cost_can_become_legal_again(more, zone):
    cheap = (w.SPELL & w.ENEMY).such_that(lambda it: it.energy < w.ME.might)
    holds(
        f"""
        players: {{Ana: {{}}, Bo: {{base: [Wisp]}}}}
        steps:
          - Ana plays Falling Star targeting Wisp, Wisp
          - Bo responds with Discipline targeting Wisp
          - resolve
          - {more}
        expect: {{Wisp: {{at: {zone}}}}}
        """,
        a_unit("Wisp", might=1).text(w.cant(w.chosen(w.ME).through(cheap))),
    )


def test_766_767_only_the_named_player_ignores_backline():
    holds(
        """
        attacker: Ana
        players:
          Ana: {at: {left: [Flanker, {might: 0, id: archer, keywords: [Backline]}]}}
          Bo: {at: {left: [{might: 1, id: guard, stunned: true}, {might: 2, id: mage, keywords: [Backline]}]}}
        sometimes: [{mage: {at: trash}, guard: {at: left}}]
        never: [{archer: {at: trash}}]
        """,
        a_unit("Flanker", might=2).text(w.ignore_keyword("Backline", w.UNIT & w.HERE, by=w.YOU)),
    )


def test_806_3_action_gives_a_unit_no_new_location():
    holds(
        """
        attacker: Ana
        players: {Ana: {at: {left: [{might: 3, id: raider}]}}, Bo: {at: {left: [{might: 3, id: guard}]}}}
        steps:
          - illegal: Ana plays Skirmisher to left
            rule: 355.2.a
          - Ana plays Skirmisher to base
          - Bo plays Skirmisher to left
        expect: {raider: {at: trash}, left: {controller: Bo}, Ana: {controls: {Skirmisher: 1}}}
        """,
        a_unit("Skirmisher", might=4).text(w.ACTION),
    )


def test_822_1_d_a_restriction_on_ambush_beats_its_permission():
    onto_a_chain = (w.SPELL & w.ON_THE_CHAIN).exists
    holds(
        """
        attacker: Ana
        players:
          Ana: {base: [Watchtower], at: {left: [{might: 3, id: raider}]}}
          Bo: {at: {left: [{might: 3, id: guard}]}}
        steps:
          - Ana plays Cleave targeting raider
          - illegal: Bo responds with Lurker to left
          - Bo plays Lurker to left
          - stop
        expect: {Lurker: {at: left, role: defender}}
        """,
        a_gear("Watchtower").text(w.cant(w.played(w.has("Ambush")).by(w.OPPONENT).where(onto_a_chain))),
        a_unit("Lurker").text(w.AMBUSH),
    )


@pytest.mark.parametrize(("shown", "drew"), [("Pouty Poro, Shipyard Skulker", 1), ("Pouty Poro", 0)])
def test_832_1_c_3_a_set_is_shown_off_from_hand_and_board_together(shown, drew):
    holds(
        f"""
        players: {{Ana: {{hand: [Muster, Pouty Poro, Shipyard Skulker], base: [{{might: 1, id: pawn}}]}}, Bo: {{}}}}
        steps:
          - Ana plays Muster showing off pawn, {shown}
        expect: {{Ana: {{drew: {drew}, revealed: [{shown}]}}, Pouty Poro: {{at: hand}}}}
        """,
        a_unit("Muster").text(*[w.show_off(w.UNIT)] * 3, w.on_play(w.draw(1), if_=w.SHOWN.count >= 3)),
    )


def test_832_2_each_show_off_takes_an_object_of_its_own_kind():
    holds(
        """
        players: {Ana: {hand: [Parade, Gust], base: [{might: 1, id: pawn}, {might: 2, id: page}]}, Bo: {}}
        steps:
          - illegal: Ana plays Parade showing off pawn, page
          - Ana plays Parade showing off pawn, Gust
        expect: {Ana: {revealed: [Gust]}}
        """,
        a_unit("Parade").text(w.show_off(w.UNIT), w.show_off(w.SPELL)),
    )


def test_185_2_e_a_token_is_recycled_to_the_deck_of_its_type():
    shard = w.token("Shard", w.Type.RUNE)
    shard.domains = (w.FURY,)
    make = w.Step(lambda c: [c.game.state.create(shard, c.controller, w.Zone.RUNES).id], "make a rune token")

    def sent_to(zone):
        return w.recycled(w.TOKEN).narrowed(lambda _, event: event.zone is zone, f"to the {zone}")

    holds(
        """
        players: {Ana: {base: [Tally, Recruit]}, Bo: {}}
        steps: [Ana plays Scrap]
        expect: {Ana: {xp: 11, runes: 0}, Recruit: {at: gone}}
        """,
        a_spell("Scrap").text(make, w.recycle(make.result), w.recycle(w.TOKEN)),
        a_gear("Tally").text(
            w.when(sent_to(w.Zone.RUNE_DECK), w.gain_xp(10)), w.when(sent_to(w.Zone.DECK), w.gain_xp(1))
        ),
    )
