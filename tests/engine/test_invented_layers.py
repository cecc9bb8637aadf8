"""The rulebook's examples of layers and dependent keywords that no printed card shows."""

import pytest

from judge.abilities.amounts import Number
from judge.abilities.continuous import Modifier
from judge.cards import words as w
from judge.engine.objects import Change, Layer
from tests.engine.inventing import a_gear, a_spell, a_unit, holds

BANNER = a_unit("Bannerman", might=6).text(w.have(w.YOUR_UNITS & w.HERE, w.might_raised_to(5)))
RIVAL = a_unit("Rival", might=4).text(w.while_((w.MIGHTY & w.ENEMY_UNIT & w.HERE).exists, w.i_have(+5)))


def test_478_1_a_tags_follow_another_units_final_might():
    def tags(ctx):
        others = (w.OTHER & w.YOUR_UNITS).select(ctx)
        return [Change(Layer.TAG, word=tag) for other in others for tag in ctx.game.traits(other).tags]

    mimic = a_unit("Mimic").text(w.i_have(Modifier(tags, "the tags of your units")))
    pup = a_unit("Pup", might=4).text(w.while_(w.ME.is_(w.MIGHTY), w.i_have(w.tag("Dog"))))
    holds(
        """
        players: {Ana: {base: [Mimic, Pup]}, Bo: {}}
        steps:
          - check: {never: [{Mimic: {tags: [Dog]}}]}
          - Ana plays Discipline targeting Pup
        expect: {Pup: {tags: [Dog]}, Mimic: {tags: [Dog]}}
        """,
        mimic,
        pup,
    )


@pytest.mark.parametrize("links", [3, 12])
def test_478_1_b_a_chain_of_dependencies_is_followed_to_its_end(links):
    def link(n):
        leader = w.MIGHTY & w.named(f"Link{n - 1}")
        return a_unit(f"Link{n}", might=1).text(w.while_(leader.exists, w.i_have(+4)))

    chain = [link(n) for n in range(links, 0, -1)] + [a_unit("Link0", might=5)]
    holds(
        f"""
        players: {{Ana: {{base: [{", ".join(card.name for card in chain)}]}}, Bo: {{}}}}
        expect: {{Link{links}: {{might: 5}}}}
        """,
        *chain,
    )


def test_478_1_c_two_units_cannot_keep_each_other_mighty():
    sap = a_spell("Sap").text(w.REACTION, w.give(w.ENEMY_UNIT, -1, minimum=1))
    holds(
        """
        attacker: Ana
        players:
          Ana: {at: {left: [{card: Rival, id: hers, buffed: true}]}}
          Bo: {at: {left: [{card: Rival, id: his, buffed: true}]}}
          Cy: {}
        steps:
          - check: {hers: {might: 10}, his: {might: 10}}
          - Cy plays Sap
          - resolve
          - stop
        expect: {hers: {might: 4}, his: {might: 4}}
        """,
        RIVAL,
        sap,
    )


def test_478_4_a_passive_that_undoes_its_own_condition_is_applied_and_removed_once():
    seesaw = a_unit("Seesaw", might=4).text(w.while_(~w.ME.is_(w.MIGHTY), w.i_have(+1)))
    holds(
        """
        players: {Ana: {base: [Seesaw]}, Bo: {}}
        expect: {Seesaw: {might: 4}}
        """,
        seesaw,
    )


def test_479_4_b_a_passive_increase_is_worked_out_afresh():
    holds(
        """
        players: {Ana: {base: [Bannerman, {might: 2, id: page, this_turn: +2}]}, Bo: {}}
        steps:
          - check: {page: {might: 5}}
          - Ana ends the turn
        expect: {page: {might: 5}, game: {turn: Bo}}
        """,
        BANNER,
    )


def test_479_4_e_a_decrease_comes_after_a_passive_increase():
    holds(
        """
        players: {Ana: {base: [Bannerman, {might: 2, id: page}]}, Bo: {}}
        steps: [Ana plays Stupefy targeting page]
        expect: {page: {might: 4}}
        """,
        BANNER,
    )


def test_481_2_an_increase_to_five_waits_for_a_later_bonus():
    holds(
        """
        players: {Ana: {base: [Bannerman, {might: 4, id: page}]}, Bo: {}}
        steps: [Ana plays Discipline targeting page]
        expect: {page: {might: 6}}
        """,
        BANNER,
    )


def test_481_1_a_capped_bonus_after_an_increase_to_five_adds_nothing():
    one = w.target(w.UNIT)
    room = Number(lambda c: max(0, min(2, 5 - one.might.of(c))), "2, to at most 5")
    holds(
        """
        players: {Ana: {base: [Bannerman, {might: 4, id: page}]}, Bo: {}}
        steps:
          - Ana plays Topup targeting page
          - resolve
          - check: {page: {might: 5}}
          - Ana plays Vengeance targeting Bannerman
        expect: {page: {might: 4}}
        """,
        BANNER,
        a_spell("Topup").text(w.choose(one), w.give(one, room)),
    )


@pytest.mark.parametrize(("first", "second", "might"), [("Shrink", "Swell", 7), ("Swell", "Shrink", 1)])
def test_482_the_later_of_two_base_mights_stands(first, second, might):
    holds(
        f"""
        players: {{Ana: {{base: [{{might: 4, id: page}}]}}, Bo: {{}}}}
        steps: [Ana plays {first} targeting page, Ana plays {second} targeting page]
        expect: {{page: {{might: {might}}}}}
        """,
        a_spell("Shrink").text(w.give(w.target(w.UNIT), w.base_might(1))),
        a_spell("Swell").text(w.give(w.target(w.UNIT), w.base_might(7))),
    )


def test_143_5_b_a_passive_that_makes_equipment_a_unit_detaches_it():
    animator = a_gear("Animator").text(w.have(w.EQUIPMENT, w.UNIT_TYPE, w.base_might(1)))
    holds(
        """
        players: {Ana: {base: [{might: 3, id: squire, equipment: [Long Sword]}]}, Bo: {}}
        steps: [Ana plays Animator]
        expect: {Long Sword: {attached_to: none}, squire: {might: 3}}
        """,
        animator,
    )


def test_722_2_an_inactive_keyword_can_be_chosen_by():
    holds(
        """
        players:
          Ana: {}
          Bo: {base: [{might: 3, id: guard, equipment: [Spinning Axe, Long Sword]}]}
        steps:
          - illegal: Ana plays Corrode targeting Long Sword
          - Ana plays Corrode targeting Spinning Axe
        expect: {Spinning Axe: {at: trash}}
        """,
        a_spell("Corrode").text(w.kill(w.target(w.GEAR & w.has("Temporary")))),
    )


def test_727_1_a_1_a_dependent_keyword_with_a_limit():
    frugal = w.while_(w.POWER_SPENT < 2, w.i_have(+2), keyword="Frugal")
    holds(
        """
        players: {Ana: {base: [Miser]}, Bo: {at: {left: [{might: 9, id: giant}]}}}
        steps:
          - Ana plays Hextech Ray targeting giant
          - check: {Miser: {might: 5}}
          - Ana plays Hextech Ray targeting giant
        expect: {Miser: {might: 3}}
        """,
        a_unit("Miser").text(frugal),
    )


def test_727_1_a_1_a_dependent_keyword_with_a_starting_time():
    blooded = w.while_(w.happened(w.attacks(w.YOU)), w.i_have(+2), keyword="Blooded")
    holds(
        """
        players: {Ana: {base: [Drummer, {might: 3, id: raider}]}, Bo: {at: {left: [{might: 1, id: guard}]}}}
        steps:
          - check: {Drummer: {might: 3}}
          - Ana moves raider to left
          - settle
          - check: {Drummer: {might: 5}}
          - Ana ends the turn
        expect: {Drummer: {might: 3}}
        """,
        a_unit("Drummer").text(blooded),
    )


@pytest.mark.parametrize(("xp", "played", "points"), [(11, 1, 2), (10, 1, 1), (11, 0, 1)])
def test_727_1_b_3_level_and_legion_must_both_hold(xp, played, points):
    holds(
        f"""
        players: {{Ana: {{xp: {xp}, cards_played: {played}, base: [Marshal]}}, Bo: {{}}}}
        steps: [Ana moves Marshal to left]
        expect: {{Ana: {{points: {points}}}}}
        """,
        a_unit("Marshal").text(w.level(11, w.legion(w.when(w.YOU_CONQUER, w.gain_point())))),
    )
