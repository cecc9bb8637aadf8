"""Unleashed: battlefields."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    battlefield("Abandoned Hall", "UNL-205").text(
        when(played(SPELL), give(target(YOUR_UNITS & HERE), +1), may=True, by=THEY)
    ),
    battlefield("Altar of Blood", "UNL-206").text(
        instead(dies(UNIT & HERE).where(DURING_COMBAT), rescue(IT), cost=power(times=3), by=IT.controller)
    ),
    battlefield("Amateur Recital", "UNL-207").text(
        when(YOU_HOLD_HERE, move_to_base(target(UNIT & AT_A_BATTLEFIELD)), may=True)
    ),
    battlefield("Black Flame Altar", "UNL-208").text(have(UNIT & HERE & has("Temporary"), shield())),
    battlefield("Dusk Rose Lab", "UNL-209").text(
        when(YOUR_BEGINNING_PHASE, draw(1), may=True, cost=kill(pick(YOUR_UNITS & HERE)))
    ),
    battlefield("Forbidding Waste", "UNL-210").text(have(DEFENDING & UNIT & HERE & ALONE, -2)),
    battlefield("Forgotten Library", "UNL-211").text(when(you_play(SPELL), predict(), if_=SPENT >= 4)),
    battlefield("Frozen Fortress", "UNL-212").text(when(beginning_phase(PLAYER), deal(1, UNIT & HERE))),
    battlefield("Gardens of Becoming", "UNL-213").text(have(UNIT & HERE, activated(EXHAUST, gain_xp(1)))),
    battlefield("Ripper's Bay", "UNL-214").text(
        when(returned(UNIT & HERE), channel(1, exhausted=True), may=True, cost=energy(1), by=IT.owner)
    ),
    battlefield("Star Spring", "UNL-215").text(
        when(
            played(~TOKEN & UNIT).to(HERE).nth(1, per="player"),
            move_to_base(target(YOUR_UNITS & HERE & other_than(IT))),
            may=True,
            by=THEY,
        )
    ),
    battlefield("The Academy", "UNL-216").text(when(YOU_HOLD_HERE, your_next(SPELL, repeat(cost_of(ME))))),
    battlefield("Trapping Grounds", "UNL-217").text(
        reading(when(YOU_CONQUER_HERE, play_token(BIRD), if_=EXCESS_DAMAGE >= 3), EXCESS_READING)
    ),
    battlefield("Valley of Idols", "UNL-218").text(
        when(played(UNIT).to(HERE), buff(IT), may=True, cost=energy(1), by=THEY)
    ),
    battlefield("Vaults of Helia", "UNL-219").text(
        when(YOU_HOLD_HERE, this_turn(costs_more(energy(1), you_play(~TOKEN & UNIT))))
    ),
]
