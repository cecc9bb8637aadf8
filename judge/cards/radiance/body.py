"""Radiance: Body cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    spell("Hold 'Em", "RAD-070", [BODY], energy=3).text(
        ACTION, while_(happened(you_play(UNIT | GEAR).to(BATTLEFIELD)), costs_less(energy(2))), give(target(UNIT), +3)
    ),
    gear("Nazuman Ntofo", "RAD-071", [BODY], energy=1, bonus=0, tags=["Equipment"])
    .text(equip(energy(1)))
    .worn(shield(2)),
    unit("Overloaded Traveler", "RAD-072", [BODY], energy=2, might=2, tags=["Bandle City", "Yordle"]).text(
        while_((FRIENDLY & GEAR & has("Deploy") & AT_MY_BATTLEFIELD).exists, i_have(+1))
    ),
    gear("Pillaged Armory", "RAD-073", [BODY], energy=1).text(
        DEPLOY, when(I_AM_PLAYED | YOU_CONQUER_HERE, buff(target(FRIENDLY_UNIT)))
    ),
    unit("Raving Witness", "RAD-074", [BODY], energy=3, might=3, tags=["Freljord"]).text(
        when(I_MOVE, first := reveal_top(), draw(MIGHTY & first.rest), recycle(first.rest))
    ),
    unit("Skystrike Squadron", "RAD-075", [BODY], energy=5, might=4, tags=["Demacia", "Elite", "Bird"]).text(
        deflect(), additional_cost(return_to_hand(pick(FRIENDLY & GEAR)), may=True, saving=energy(2))
    ),
    unit("Sneaky Zeebles", "RAD-076", [BODY], energy=2, might=1, tags=["Mount Targon"]).text(
        when(I_CONQUER, add(power()))
    ),
    unit("Wrath of the Freljord", "RAD-077", [BODY], energy=9, might=7, tags=["Freljord", "Spirit"]).text(
        shield(3), I_ENTER_READY
    ),
    unit("Armored Tusker", "RAD-078", [BODY], energy=6, power=1, might=4, tags=["Noxus"]).text(
        shield(3), TANK, when(I_MOVE, deal(ME.value("Shield"), target(UNIT & AT_A_BATTLEFIELD)), may=True)
    ),
    spell("Avalanche", "RAD-079", [BODY], energy=5, power=2).text(deal(3, UNIT & IN_A_BASE)),
    unit("Bloodscent Swarm", "RAD-080", [BODY], energy=8, power=2, might=8, tags=["Shurima"]).text(
        costs_less(energy(how_often(YOU_CONQUER) * 2))
    ),
    unit("Elnuk Herd", "RAD-081", [BODY], energy=6, might=5, tags=["Freljord"]).text(
        HIDDEN, on_play(give(target(FRIENDLY_UNIT), +3), if_(PLAYED_FROM_FACEDOWN, recycle(ME)))
    ),
    spell("Primordial Roar", "RAD-082", [BODY], energy=4, power=2).text(
        show_off(UNIT), if_(SHOWED_OFF, deal(SHOWN.might, target(UNIT)))
    ),
    unit("Stalwart Goatherd", "RAD-083", [BODY], energy=4, might=2, tags=["Mount Targon"]).text(
        shield(2), on_play(kill(target(GEAR & costing_at_most(4))), may=True)
    ),
    spell("Cataclysm", "RAD-084", [BODY], energy=4, power=1).text(
        this_turn(cant(played(SPELL).by(OPPONENT))),
        move(target(FRIENDLY_UNIT), choosing=OCCUPIED & ENEMY & BATTLEFIELD),
    ),
    champion(
        "Graves, Blasting Through", "RAD-085", [BODY], energy=5, power=1, might=4, tags=["Graves", "Bilgewater"]
    ).text(when(I_ATTACK | I_DEFEND, deal(ME.might, ENEMY_UNIT & HERE)), cant(strikes(ME))),
    champion("K'Sante, Courageous", "RAD-086", [BODY], energy=5, might=4, tags=["K'Sante", "Shurima"]).text(
        ACCELERATE, shield(2), when(I_HOLD, channel(1))
    ),
    gear("Portable Portal", "RAD-087", [BODY], energy=2).text(
        DEPLOY, on_play(ready(target(UNIT & HERE)), may=True, cost=power(BODY)), have(FRIENDLY_UNIT & HERE, GANKING)
    ),
    unit("Staunch Survivor", "RAD-088", [BODY], energy=2, power=1, might=2, tags=["Freljord"]).text(
        assault(2), shield(2)
    ),
    gear("Titanic Shrine", "RAD-089", [BODY], energy=3).text(
        when(you_play(UNIT).where(~(UNIT & other_than(IT) & ~weaker_than(IT)).exists), draw(1), cost=EXHAUST)
    ),
    champion("Evelynn, Consuming", "RAD-090", [BODY], energy=5, power=1, might=5, tags=["Evelynn", "Demon"]).text(
        AMBUSH, when(you_play(CARD & FROM_FACEDOWN), ready(ME), give(ME, +1))
    ),
    champion(
        "Jarvan IV, Martial Paragon", "RAD-091", [BODY], energy=4, power=1, might=4, tags=["Jarvan IV", "Demacia"]
    ).text(
        have(GEAR & YOURS & has("Deploy") & EVERYWHERE, ACTION),
        when(I_CONQUER, channel(1, exhausted=True), if_=(FRIENDLY & GEAR & has("Deploy") & HERE).exists),
    ),
    unit("Seraphic Wyvern", "RAD-092", [BODY], energy=7, might=7, tags=["Mount Targon", "Dragon"]).text(
        channel_one_more(channels(YOU))
    ),
]
