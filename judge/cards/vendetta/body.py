"""Vendetta: Body cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Brutal Hunter", "VEN-070", [BODY], energy=3, power=1, might=4, tags=["Noxus"]).text(
        empower_for(energy(3)), while_empowered(i_have(+2, GANKING))
    ),
    unit("Fretful Feline", "VEN-071", [BODY], energy=6, might=5, tags=["Cat", "Piltover"]).text(
        when(readied(ME), give(ME, +2))
    ),
    spell("Guttural Roar", "VEN-072", [BODY], energy=2).text(
        ACTION, choose(one := target(UNIT)), give(one, depending(one.is_(EMPOWERED), 4, 2))
    ),
    gear("Jagged Cutlass", "VEN-073", [BODY], energy=3, bonus=2, tags=["Equipment"])
    .text(equip(power(BODY)))
    .worn(cant(I_MOVE.through(ENEMY & (SPELL | ABILITY)))),
    unit("Legion Marauder", "VEN-074", [BODY], energy=2, might=2, tags=["Noxus", "Trifarian"]).text(
        empower_for(one_of(energy(1), power(BODY))), while_empowered(i_have(+1))
    ),
    gear("Platewyrm Egg", "VEN-075", [BODY], energy=3).text(
        I_ENTER_EXHAUSTED,
        empower_for(energy(1) + EXHAUST),
        activated(EXHAUST, add(energy(depending(I_AM_EMPOWERED, 2, 1))), timing=REACTION),
    ),
    unit("Repair Specialist", "VEN-076", [BODY], energy=3, might=3, tags=["Zaun"]).text(
        i_have(scaled(assault, (GEAR & YOURS).count))
    ),
    gear("Tools of Empire", "VEN-077", [BODY], energy=4).text(
        empower_for(energy(2)), activated(EXHAUST, give(target(UNIT), depending(I_AM_STILL_EMPOWERED, 4, 2)))
    ),
    unit("Baccai Witherclaw", "VEN-078", [BODY], energy=4, might=4, tags=["Shurima"]).text(
        empower_for(energy(1) + power(times=2)), while_empowered(i_have(+2), deathknell(channel(2, exhausted=True)))
    ),
    unit("Dame the Despoiler", "VEN-079", [BODY], energy=5, might=5, tags=["Noxus"]).text(
        empower_for(energy(5) + power(BODY)),
        while_empowered(when(I_ATTACK | I_DEFEND, raise_might(ME, target(UNIT & HERE).might), give(ME, +1))),
    ),
    unit("Noxian Demolitionist", "VEN-080", [BODY], energy=2, might=1, tags=["Noxus"]).text(
        when(I_CONQUER, kill(target(GEAR & costing_at_most(ME.might))), may=True)
    ),
    spell("Onslaught", "VEN-081", [BODY], energy=4).text(give(target(UNIT), +6), flow(energy(4))),
    unit("Profiteer", "VEN-082", [BODY], energy=4, might=4, tags=["Shurima"]).text(
        on_play(empower(target(LEGEND | UNIT | GEAR)), may=True, cost=disempower(pick(SOMETHING & YOURS)))
    ),
    spell("Rampage", "VEN-083", [BODY], energy=3).text(
        additional_cost(power(BODY), may=True),
        choose(one := target(FRIENDLY_UNIT), two := target(ENEMY_UNIT)),
        if_(PAID, give(one, +2)),
        fight(one, two),
    ),
    champion("Ambessa, The Wolf", "VEN-084", [BODY], energy=4, might=4, tags=["Ambessa", "Noxus"]).text(
        empower_for(energy(3) + power(BODY)), while_empowered(i_have(+3), while_(~ME.is_(IN_COMBAT), cant(damaged(ME))))
    ),
    spell("Decree of Strength", "VEN-085", [BODY], energy=1).text(
        choose(one := target(OPPONENT)),
        first := reveal(CARD & one.hand),
        recycle(pick(of_domain(MIND) & first.rest), by=one),
    ),
    champion("Gangplank, Naval", "VEN-086", [BODY], energy=6, might=6, tags=["Bilgewater", "Gangplank"]).text(
        empower_for(power(BODY, times=2)),
        while_empowered(instead((stunned(ME) | weakened(ME) | returned(ME)).as_a_target, give(ME, +3))),
    ),
    gear("Hextech Disc", "VEN-087", [BODY], energy=4, power=1).text(
        empower_for(EXHAUST), activated(disempower(ME) + energy(1) + EXHAUST, play_token(MECH, to=YOUR_BASE))
    ),
    champion("Jayce, Hammer in Hand", "VEN-088", [BODY], energy=4, power=1, might=5, tags=["Jayce", "Piltover"]).text(
        when(readied(ME), choose_one(give(ME, assault(2)), give(ME, deflect(2)), give(ME, GANKING)))
    ),
    spell("Wild Claw", "VEN-089", [BODY], energy=7, power=1).text(
        first := look(5),
        second := banish(pick((UNIT | GEAR) & first.rest, up_to=1)),
        third := play(second.result, less=energy(5)),
        recycle(first.rest),
        if_(third.done, do_this(empower(third.result), may=True)),
    ),
    spell("Cataclysmic Duel", "VEN-090", [BODY], energy=8, power=3).text(
        choose(kept := each_picks(PLAYER, lambda they: UNIT & controlled_by(they))), kill(UNIT & other_than(kept))
    ),
    unit("Corrupted Dragon", "VEN-091", [BODY], energy=10, power=2, might=10, tags=["Dragon", "Shadow Isles"]).text(
        while_(~YOU_ARE_NEAR_VICTORY, I_ENTER_READY),
        when(I_ATTACK, move_to_base(target(ENEMY_UNIT & HERE & might_at_most(5), up_to=ANY)), may=True),
    ),
    champion("Renekton, Brute", "VEN-092", [BODY], energy=5, might=4, tags=["Renekton", "Shurima"]).text(
        activated(energy(1), give(ME, +1)),
        when(might_reaches(ME, 10), empower(ME)),
        while_empowered(i_have(deflect(), GANKING)),
    ),
]
