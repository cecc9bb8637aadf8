"""Spiritforged: Fury cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    spell("Against the Odds", "SFD-001", [FURY], energy=2).text(
        REACTION, give(one := target(FRIENDLY_UNIT & AT_A_BATTLEFIELD), (ENEMY_UNIT & beside(one)).count * 2)
    ),
    unit("Armed Assailant", "SFD-002", [FURY], energy=6, power=1, might=6, tags=["Noxus"]).text(
        ACCELERATE, WEAPONMASTER
    ),
    spell("Blood Rush", "SFD-003", [FURY], energy=1).text(ACTION, repeat(energy(1)), give(target(UNIT), assault(2))),
    spell("Bushwhack", "SFD-004", [FURY], energy=2, power=1).text(
        HIDDEN, this_turn(enter_ready(FRIENDLY_UNIT)), play_token(GOLD, ready=False)
    ),
    spell("Detonate", "SFD-005", [FURY], energy=1, power=1).text(kill(one := target(GEAR)), draw(2, by=one.controller)),
    unit("Eager Drakehound", "SFD-006", [FURY], energy=3, power=1, might=3, tags=["Dog", "Dragon", "Noxus"]).text(
        I_ENTER_READY
    ),
    unit("Gem Jammer", "SFD-007", [FURY], energy=2, might=2, tags=["Bandle City", "Mech"]).text(
        on_play(give(target(UNIT), GANKING))
    ),
    unit("Sentinel Adept", "SFD-008", [FURY], energy=3, might=3, tags=["Sentinel", "Shadow Isles"]).text(WEAPONMASTER),
    gear("Serrated Dirk", "SFD-009", [FURY], energy=1, bonus=0, tags=["Equipment"])
    .text(equip(power(FURY)))
    .worn(assault(2)),
    unit("Void Drone", "SFD-010", [FURY], energy=3, might=3, tags=["The Void"]).text(
        costs_less(energy(2), when=I_AM_PLAYED.not_out_of(Zone.HAND))
    ),
    spell("Angle Shot", "SFD-011", [FURY], energy=2).text(
        REACTION,
        choose(one := target(UNIT), two := target(EQUIPMENT & controlled_by(one.controller))),
        either(attach(two, one), if_(two.is_(one.equipment), detach(two)), first_if=~two.is_(one.equipment)),
        draw(1),
    ),
    unit("Battering Ram", "SFD-012", [FURY], energy=5, might=5, tags=["Noxus", "Trifarian"]).text(
        costs_less(energy(how_often(you_play(CARD))), minimum=1)
    ),
    unit("Blast Corps Cadet", "SFD-013", [FURY], energy=2, might=2, tags=["Piltover"]).text(
        additional_cost(energy(1) + power(FURY), may=True), on_play(deal(2, target(UNIT & AT_A_BATTLEFIELD)), if_=PAID)
    ),
    unit("Minotaur Reckoner", "SFD-014", [FURY], energy=5, might=5, tags=["Noxus"]).text(cant(moves(UNIT).to(BASE))),
    unit("Perched Grimwyrm", "SFD-015", [FURY], energy=4, might=5, tags=["Dragon", "Shadow Isles"]).text(
        cant(I_AM_PLAYED.to(LOCATION.such_that(lambda it: ~happened(conquered(it).by(YOU)))))
    ),
    gear("Recurve Bow", "SFD-016", [FURY], energy=2, bonus=0, tags=["Equipment"])
    .text(equip(power(FURY)))
    .worn(when(I_ATTACK | I_DEFEND, deal(2, target(ENEMY_UNIT & HERE)))),
    spell("Sudden Storm", "SFD-017", [FURY], energy=3).text(
        HIDDEN, ACTION, choose(one := target(UNIT & AT_A_BATTLEFIELD)), deal(depending(one.is_(ATTACKING), 4, 2), one)
    ),
    unit("Void Hatchling", "SFD-018", [FURY], energy=2, might=2, tags=["The Void"]).text(
        as_(
            about_to_be_revealed(SOMETHING | CARD | RUNE).by(YOU),
            first := look_at(IT),
            recycle(pick(first.rest, up_to=1)),
        )
    ),
    gear("Assembly Rig", "SFD-019", [FURY], energy=4).text(
        activated(energy(1) + power(FURY) + recycle(pick(UNIT & YOUR_TRASH)) + EXHAUST, play_token(MECH, to=YOUR_BASE))
    ),
    champion("Draven, Vanquisher", "SFD-020", [FURY], energy=4, might=4, tags=["Draven", "Noxus"]).text(
        when(wins_combat(ME), play_token(GOLD, ready=False)),
        when(I_ATTACK | I_DEFEND, give(ME, +2), may=True, cost=power(FURY)),
    ),
    unit(
        "Ferrous Forerunner", "SFD-021", [FURY], energy=6, power=1, might=6, tags=["Bandle City", "Mech", "Yordle"]
    ).text(deathknell(play_token(MECH, 2, to=YOUR_BASE))),
    gear("Long Sword", "SFD-022", [FURY], energy=2, power=1, bonus=2, tags=["Equipment"]).text(
        QUICK_DRAW, equip(power(FURY))
    ),
    spell("Piercing Light", "SFD-023", [FURY], energy=2, power=1).text(
        repeat(energy(2) + power(FURY)),
        deal(2, one := target(UNIT & AT_A_BATTLEFIELD)),
        deal(2, target(UNIT & other_than(one), up_to=1)),
    ),
    champion("Rell, Magnetic", "SFD-024", [FURY], energy=4, might=4, tags=["Noxus", "Rell"]).text(
        TANK,
        when(
            I_ATTACK,
            first := play(pick(EQUIPMENT & YOU.hand & costing_at_most(2), up_to=1), ignoring="cost"),
            if_(first.done, do_this(attach(first.result, ME))),
            may=True,
        ),
    ),
    champion("Rengar, Pouncing", "SFD-025", [FURY], energy=3, power=1, might=3, tags=["Cat", "Ixtal", "Rengar"]).text(
        REACTION,
        assault(2),
        playable_to(BATTLEFIELD.such_that(lambda it: it.is_(IN_A_SHOWDOWN) & YOU.is_(THE_ATTACKER))),
    ),
    champion(
        "Rumble, Hotheaded", "SFD-026", [FURY], energy=4, might=4, tags=["Bandle City", "Mech", "Rumble", "Yordle"]
    ).text(
        have(YOUR_MECHS, assault()),
        when(
            I_CONQUER,
            choose(picked := pick(OTHER & FRIENDLY_UNIT)),
            play(target(tagged("Mech") & CARD & YOUR_TRASH), less=energy(picked.might)),
            may=True,
            cost=recycle(picked),
        ),
    ),
    unit("Dunebreaker", "SFD-027", [FURY], energy=7, power=1, might=7, tags=["The Void"]).text(
        while_(YOUR_HAND.count <= 2, I_ENTER_READY), when(I_HOLD, draw(2))
    ),
    champion("Lucian, Gunslinger", "SFD-028", [FURY], energy=3, might=2, tags=["Demacia", "Lucian", "Sentinel"]).text(
        assault(), when(I_ATTACK, deal(ME.value("Assault"), target(ENEMY_UNIT & HERE)))
    ),
    champion("Rek'Sai, Breacher", "SFD-029", [FURY], energy=3, might=3, tags=["Rek'Sai", "The Void"]).text(
        ACCELERATE, assault(), have(FRIENDLY_UNIT & ON_THE_CHAIN & ~FROM_HAND, ACCELERATE)
    ),
    gear("Skyfall of Areion", "SFD-030", [FURY], energy=3, bonus=2, tags=["Equipment"])
    .text(equip(energy(1) + power(FURY)))
    .worn(HOLD_AND_CONQUER_EFFECTS_SHARED),
]
