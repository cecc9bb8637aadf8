"""Spiritforged: Order cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    spell("Bonds of Strength", "SFD-151", [ORDER], energy=2).text(
        REACTION, repeat(energy(2)), give(target(FRIENDLY_UNIT, 2), +1)
    ),
    unit("Eminent Benefactor", "SFD-152", [ORDER], energy=6, might=5, tags=["Piltover"]).text(
        when(I_HOLD, play_token(GOLD, 2, ready=False))
    ),
    gear("Eye of the Herald", "SFD-153", [ORDER], energy=1, bonus=0, tags=["Equipment"])
    .text(equip(power(ORDER)))
    .worn(when(I_MOVE, play_token(RECRUIT, to=HERE))),
    spell("Guards!", "SFD-154", [ORDER], energy=3).text(
        HIDDEN, first := play_token(SAND_SOLDIER), do_this(ready(first.result), may=True, cost=power(ORDER))
    ),
    unit("Honest Broker", "SFD-155", [ORDER], energy=2, might=2, tags=["Ionia"]).text(
        deathknell(play_token(GOLD, ready=False))
    ),
    unit("Laurent Duelist", "SFD-156", [ORDER], energy=4, might=3, tags=["Demacia"]).text(assault(2)),
    unit("Royal Guard", "SFD-157", [ORDER], energy=4, might=2, tags=["Shurima"]).text(
        on_play(play_token(SAND_SOLDIER, to=HERE))
    ),
    unit("Sandshifter", "SFD-158", [ORDER], energy=5, power=2, might=6, tags=["Shurima"]).text(
        on_play(kill(target(ENEMY_UNIT & might_at_most(3))))
    ),
    unit("Trusty Ramhound", "SFD-159", [ORDER], energy=2, might=2, tags=["Demacia", "Dog", "Elite"]).text(
        while_((OTHER & YOUR_UNITS & HERE).exists, i_have(+1))
    ),
    unit("Zaun Punk", "SFD-160", [ORDER], energy=3, might=3, tags=["Zaun"]).text(
        additional_cost(kill(pick(FRIENDLY & GEAR)), may=True), on_play(kill(target(GEAR)), if_=PAID)
    ),
    gear("B.F. Sword", "SFD-161", [ORDER], energy=4, bonus=3, tags=["Equipment"]).text(equip(power(ORDER))),
    spell("Blood Money", "SFD-162", [ORDER], energy=2).text(
        ACTION,
        kill(one := target(UNIT & AT_A_BATTLEFIELD & might_at_most(2))),
        play_token(GOLD, depending(one.is_(ENEMY), 1, 2), ready=False),
    ),
    spell("Deathgrip", "SFD-163", [ORDER], energy=2).text(
        REACTION,
        first := kill(one := target(FRIENDLY_UNIT)),
        if_(first.done, give(target(FRIENDLY_UNIT & other_than(one)), first.result.might)),
        draw(1),
    ),
    spell("Drag Under", "SFD-164", [ORDER], energy=5, power=1).text(
        ACTION, costs_less(energy(2), when=I_AM_PLAYED.not_out_of(Zone.HAND)), kill(target(UNIT & AT_A_BATTLEFIELD))
    ),
    unit("Glasc Mixologist", "SFD-165", [ORDER], energy=5, power=1, might=5, tags=["Zaun"]).text(
        deathknell(play(target(UNIT & YOUR_TRASH & costing_at_most(3, 1)), ignoring="cost"), may=True)
    ),
    spell("Rally the Troops", "SFD-166", [ORDER], energy=2).text(
        ACTION, this_turn(when(played(FRIENDLY_UNIT), buff(IT))), draw(1)
    ),
    unit("Unsung Hero", "SFD-167", [ORDER], energy=2, might=2, tags=["Demacia", "Elite"]).text(
        deathknell(draw(2), if_=ME.is_(MIGHTY))
    ),
    gear("Vanguard Armory", "SFD-168", [ORDER], energy=7, power=1).text(activated(EXHAUST, play_token(RECRUIT, 3))),
    gear("Altar of Memories", "SFD-169", [ORDER], energy=2).text(
        when(
            dies(FRIENDLY_UNIT),
            draw(1),
            choose(picked := pick(YOUR_HAND)),
            put_on_top_or_bottom(picked),
            may=True,
            cost=EXHAUST,
        )
    ),
    champion("Rek'Sai, Swarm Queen", "SFD-170", [ORDER], energy=5, power=1, might=5, tags=["Rek'Sai", "The Void"]).text(
        when(
            I_ATTACK,
            first := reveal_top(2),
            second := banish(pick(first.rest, up_to=1)),
            play(second.result, also_to=HERE),
            recycle(first.rest),
            may=True,
        )
    ),
    champion(
        "Renata Glasc, Industrialist", "SFD-171", [ORDER], energy=4, power=1, might=4, tags=["Renata Glasc", "Zaun"]
    ).text(enter_ready(TOKEN & YOURS)),
    gear("Sacred Shears", "SFD-172", [ORDER], energy=2, power=1, bonus=1, tags=["Equipment"])
    .text(equip(power(ORDER)))
    .worn(deathknell(draw(1))),
    champion("Soraka, Wanderer", "SFD-173", [ORDER], energy=4, power=1, might=4, tags=["Mount Targon", "Soraka"]).text(
        BACKLINE, instead(dies(OTHER & YOUR_UNITS & HERE & weaker_than(ME)), rescue(IT))
    ),
    unit("Trove Golem", "SFD-174", [ORDER], energy=8, power=2, might=9, tags=["Freljord"]).text(
        on_play(play_token(GOLD, 4, ready=False))
    ),
    unit("Undertitan", "SFD-175", [ORDER], energy=6, power=1, might=5, tags=["The Void"]).text(
        on_play(give(OTHER & YOUR_UNITS, +2)), as_(revealed(ME).out_of(Zone.DECK), add(energy(2)))
    ),
    champion("Xin Zhao, Vigilant", "SFD-176", [ORDER], energy=3, power=1, might=4, tags=["Demacia", "Xin Zhao"]).text(
        TANK, while_((OTHER & YOUR_UNITS & at(YOUR_BASE)).count >= 2, I_ENTER_READY)
    ),
    champion("Azir, Sovereign", "SFD-177", [ORDER], energy=4, might=4, tags=["Azir", "Bird", "Shurima"]).text(
        ACCELERATE, when(I_ATTACK, move(target(TOKEN & YOUR_UNITS, up_to=ANY), ME.battlefield), may=True)
    ),
    gear("Blade of the Ruined King", "SFD-178", [ORDER], energy=3, power=1, bonus=4, tags=["Equipment"]).text(
        equip(power(ORDER) + kill(pick(FRIENDLY_UNIT)))
    ),
    unit("Corina Veraza", "SFD-179", [ORDER], energy=7, power=1, might=6, tags=["Zaun"]).text(
        ACCELERATE, when(I_MOVE.to(BATTLEFIELD), play_token(RECRUIT, 3, to=HERE))
    ),
    champion("Fiora, Worthy", "SFD-180", [ORDER], energy=3, might=3, tags=["Demacia", "Fiora"]).text(
        when(becomes_mighty(YOUR_UNITS), ready(IT), may=True, cost=power(ORDER))
    ),
]
