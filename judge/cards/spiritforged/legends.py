"""Spiritforged: Legends, and cards that are not of one domain."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    legend("Mechanized Menace", "SFD-181", [FURY, MIND], tags=["Rumble"]).text(have(YOUR_MECHS, shield())),
    spell("Danger Zone", "SFD-182", [FURY, MIND], energy=1, power=1, tags=["Rumble"], signature=True).text(
        REACTION, repeat(energy(1) + power()), give(YOUR_MECHS, +1)
    ),
    legend("Purifier", "SFD-183", [FURY, BODY], tags=["Lucian"]).text(
        have(EQUIPPED & UNIT, scaled(assault, (IT.equipment & YOURS).count))
    ),
    spell("Relentless Pursuit", "SFD-184", [FURY, BODY], energy=2, power=1, tags=["Lucian"], signature=True).text(
        ACTION,
        move(one := target(FRIENDLY_UNIT)),
        choose(two := target(EQUIPMENT & controlled_by(one.controller), up_to=1)),
        if_(two.exists, may(attach(two, one), foregone=True)),
        give(one, when(I_CONQUER, move_to_base(ME), may=True)),
    ),
    legend("Glorious Executioner", "SFD-185", [FURY, CHAOS], tags=["Draven"]).text(when(wins_combat(YOU), draw(1))),
    gear(
        "Spinning Axe",
        "SFD-186",
        [FURY, CHAOS],
        energy=2,
        power=1,
        bonus=3,
        tags=["Draven", "Equipment"],
        signature=True,
    ).text(QUICK_DRAW, equip(power()), TEMPORARY),
    legend("Void Burrower", "SFD-187", [FURY, ORDER], tags=["Rek'Sai"]).text(
        when(
            YOU_CONQUER,
            first := reveal_top(2),
            second := banish(pick(first.rest, up_to=1)),
            play(second.result),
            recycle(first.rest),
            may=True,
            cost=EXHAUST,
        )
    ),
    spell("Void Rush", "SFD-188", [FURY, ORDER], energy=2, power=1, tags=["Rek'Sai"], signature=True).text(
        first := reveal_top(2),
        second := banish(pick(first.rest, up_to=1)),
        play(second.result, less=energy(2)),
        draw(first.rest),
    ),
    legend("Fire Below the Mountain", "SFD-189", [CALM, MIND], tags=["Ornn"]).text(
        activated(
            EXHAUST, add(power(), only_if=IT.is_(GEAR | (ACTIVATED & ABILITY & coming_from(GEAR)))), timing=REACTION
        )
    ),
    gear(
        "Forgefire Cape",
        "SFD-190",
        [CALM, MIND],
        energy=4,
        power=2,
        bonus=3,
        tags=["Equipment", "Ornn"],
        signature=True,
    )
    .text(UNIQUE, equip(power()))
    .worn(when(I_ATTACK | I_DEFEND, deal(2, ENEMY_UNIT & HERE))),
    gear(
        "Rabadon's Deathcrown",
        "SFD-191",
        [CALM, MIND],
        energy=4,
        power=2,
        bonus=3,
        tags=["Equipment", "Ornn"],
        signature=True,
    )
    .text(UNIQUE, equip(power()))
    .worn(bonus_damage(3, YOUR_DAMAGE)),
    gear(
        "Shurelya's Requiem",
        "SFD-192",
        [CALM, MIND],
        energy=4,
        power=2,
        bonus=2,
        tags=["Equipment", "Ornn"],
        signature=True,
    )
    .text(UNIQUE, equip(power()), on_play(ready(YOUR_UNITS)))
    .worn(have(YOUR_UNITS & HERE, GANKING)),
    legend("Grandmaster at Arms", "SFD-193", [CALM, BODY], tags=["Jax"]).text(
        activated(energy(1) + EXHAUST, attach(target(~ATTACHED & EQUIPMENT & YOURS), target(YOUR_UNITS))),
        activated(EXHAUST, attach(target(ATTACHED & EQUIPMENT & YOURS), target(YOUR_UNITS))),
    ),
    spell("Counter Strike", "SFD-194", [CALM, BODY], energy=2, power=1, tags=["Jax"], signature=True).text(
        REACTION, choose(one := target(UNIT)), next_time(prevent_all(damaged(one))), draw(1)
    ),
    legend("Blade Dancer", "SFD-195", [CALM, CHAOS], tags=["Irelia"]).text(
        when(chosen(FRIENDLY_UNIT & ON_THE_BOARD).by(YOU), ready(IT), may=True, cost=EXHAUST + power()),
        when(YOU_CONQUER, ready(ME), may=True, cost=energy(1)),
    ),
    spell("Defiant Dance", "SFD-196", [CALM, CHAOS], energy=1, power=1, tags=["Irelia"], signature=True).text(
        REACTION, give(one := target(UNIT), +2), give(target(UNIT & other_than(one)), -2)
    ),
    legend("Emperor of the Sands", "SFD-197", [CALM, ORDER], tags=["Azir"]).text(
        have(YOUR_UNITS & named("Sand Soldier"), WEAPONMASTER),
        activated(energy(1) + EXHAUST, play_token(SAND_SOLDIER, to=YOUR_BASE), only_if=happened(you_play(EQUIPMENT))),
    ),
    spell("Arise!", "SFD-198", [CALM, ORDER], energy=6, power=1, tags=["Azir"], signature=True).text(
        first := play_token(SAND_SOLDIER, (EQUIPMENT & YOURS).count),
        do_this(ready(target(UNIT & first.result.now, up_to=2))),
    ),
    legend("Prodigal Explorer", "SFD-199", [MIND, CHAOS], tags=["Ezreal"]).text(
        activated(
            EXHAUST,
            draw(1),
            timing=REACTION,
            only_if=how_often(chosen(ENEMY & (UNIT | GEAR) & ON_THE_BOARD).by(YOU).with_(SPELL | UNIT)) >= 2,
        )
    ),
    spell("Arcane Shift", "SFD-200", [MIND, CHAOS], energy=3, power=1, tags=["Ezreal"], signature=True).text(
        ACTION,
        first := banish(one := target(FRIENDLY_UNIT)),
        play(first.result, by=one.owner, ignoring="cost"),
        deal(3, target(ENEMY_UNIT & AT_A_BATTLEFIELD)),
        banish(ME),
    ),
    legend("Chem-Baroness", "SFD-201", [MIND, ORDER], tags=["Renata Glasc"]).text(
        when(held(BATTLEFIELD).by(FRIENDLY & PLAYER), play_token(GOLD, ready=False), may=True, cost=EXHAUST),
        while_(YOU_ARE_NEAR_VICTORY, add_more_energy(adds(named("Gold") & YOURS))),
    ),
    spell("Hostile Takeover", "SFD-202", [MIND, ORDER], energy=5, power=2, tags=["Renata Glasc"], signature=True).text(
        HIDDEN,
        take_control(one := target(ENEMY_UNIT & AT_A_BATTLEFIELD)),
        ready(one),
        at_end_of_turn(lose_control(one), recall(one)),
    ),
    legend("Battle Mistress", "SFD-203", [BODY, CHAOS], tags=["Sivir"]).text(
        when(recycled(RUNE).by(YOU), play_token(GOLD, ready=False), may=True, cost=EXHAUST),
        when(dies(ENEMY_UNIT).at_once(), ready(ME)),
    ),
    spell("On the Hunt", "SFD-204", [BODY, CHAOS], energy=1, power=2, tags=["Sivir"], signature=True).text(
        ready(YOUR_UNITS)
    ),
    legend("Grand Duelist", "SFD-205", [BODY, ORDER], tags=["Fiora"]).text(
        when(becomes_mighty(YOUR_UNITS), channel(1, exhausted=True), may=True, cost=EXHAUST)
    ),
    spell("Riposte", "SFD-206", [BODY, ORDER], energy=2, power=2, tags=["Fiora"], signature=True).text(
        REACTION, choose(one := target(FRIENDLY_UNIT), two := target(SPELL)), counter(two), give(one, two.energy)
    ),
]
