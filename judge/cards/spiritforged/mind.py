"""Spiritforged: Mind cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Aspiring Engineer", "SFD-061", [MIND], energy=3, power=1, might=3, tags=["Piltover"]).text(
        on_play(return_to_hand(target(GEAR & YOUR_TRASH)))
    ),
    unit("Bubble Bot", "SFD-062", [MIND], energy=3, might=3, tags=["Bandle City", "Mech", "Yordle"]).text(
        on_play(ready(target(OTHER & FRIENDLY & tagged("Mech"))))
    ),
    gear("Chemtech Cask", "SFD-063", [MIND], energy=1).text(
        when(you_play(SPELL).where(OPPONENTS_TURN), play_token(GOLD, ready=False), may=True, cost=EXHAUST)
    ),
    gear("Cloth Armor", "SFD-064", [MIND], energy=1, bonus=0, tags=["Equipment"])
    .text(QUICK_DRAW, equip(power(MIND)))
    .worn(shield(2)),
    unit("Forecaster", "SFD-065", [MIND], energy=2, might=2, tags=["Bandle City", "Mech", "Yordle"]).text(
        have(YOUR_MECHS, VISION)
    ),
    spell("Frigid Touch", "SFD-066", [MIND], energy=2).text(REACTION, repeat(energy(2)), give(target(UNIT), -2)),
    unit("Frostcoat Cub", "SFD-067", [MIND], energy=3, might=3, tags=["Dog", "Freljord"]).text(
        additional_cost(power(MIND), may=True), on_play(give(target(UNIT), -2), if_=PAID)
    ),
    unit("Gearhead", "SFD-068", [MIND], energy=5, might=3, tags=["Zaun"]).text(
        ACCELERATE, i_have(ME.equipment.total_might_bonus)
    ),
    unit("Plundering Poro", "SFD-069", [MIND], energy=2, might=2, tags=["Bilgewater", "Pirate", "Poro"]).text(
        when(I_CONQUER, play_token(GOLD, ready=False))
    ),
    spell("Wages of Pain", "SFD-070", [MIND], energy=3).text(
        HIDDEN, ACTION, deal(3, target(UNIT & AT_A_BATTLEFIELD)), play_token(GOLD, ready=False)
    ),
    unit("Breakneck Mech", "SFD-071", [MIND], energy=8, power=2, might=7, tags=["Bandle City", "Mech", "Yordle"]).text(
        have(YOUR_MECHS, deflect(), GANKING), while_((OTHER & YOUR_MECHS).exists, I_ENTER_READY)
    ),
    unit("Dropboarder", "SFD-072", [MIND], energy=4, might=4, tags=["Zaun"]).text(
        on_play(ready(ME), if_=(GEAR & YOURS).count >= 2)
    ),
    gear("Experimental Hexplate", "SFD-073", [MIND], energy=1, bonus=1, tags=["Equipment"])
    .text(equip(power(MIND)))
    .worn(i_have(tag("Mech"))),
    unit("Pickpocket", "SFD-074", [MIND], energy=3, might=3, tags=["Zaun"]).text(
        on_play(
            first := kill(target(GEAR & costing_at_most(1))), if_(first.done, play_token(GOLD, ready=False)), may=True
        )
    ),
    unit("Prize of Progress", "SFD-075", [MIND], energy=4, power=1, might=3, tags=["Mech", "Piltover"]).text(
        when(you_play(ACTIVATED & ABILITY & coming_from(GEAR)), give(ME, +1))
    ),
    spell("Production Surge", "SFD-076", [MIND], energy=4, power=1).text(
        while_(YOUR_MECHS.exists, costs_less(energy(2))), play_token(MECH, to=YOUR_BASE), draw(1)
    ),
    spell("Rocket Barrage", "SFD-077", [MIND], energy=4, power=1).text(
        repeat(energy(4) + power(MIND)), choose_one(deal(4, target(UNIT & IN_A_BASE)), kill(target(GEAR)))
    ),
    gear("Temporal Portal", "SFD-078", [MIND], energy=3).text(
        activated(power() + EXHAUST, your_next(SPELL, repeat(cost_of(ME))))
    ),
    champion("Bard, Mercurial", "SFD-079", [MIND], energy=4, power=1, might=4, tags=["Bard"]).text(
        additional_cost(exhaust(pick(LEGEND & YOURS)), may=True),
        on_play(move(target(YOUR_UNITS, up_to=ANY), choosing=OPEN & BATTLEFIELD), if_=PAID),
    ),
    spell("Bellows Breath", "SFD-080", [MIND], energy=1, power=1).text(
        ACTION, repeat(energy(1) + power(MIND)), deal(1, target(UNIT, up_to=3, group=together))
    ),
    unit("Card Sharp", "SFD-081", [MIND], energy=3, might=3, tags=["Bilgewater"]).text(
        on_play(
            may(play_token(GOLD, ready=False)),
            for_each(
                OPPONENT,
                lambda they: may(play_token(GOLD, ready=False, by=they), play_token(GOLD, ready=False), by=they),
            ),
        )
    ),
    champion("Ezreal, Dashing", "SFD-082", [MIND], energy=4, power=1, might=3, tags=["Ezreal", "Piltover"]).text(
        when(I_ATTACK | I_DEFEND, deal(ME.might, target(ENEMY_UNIT & HERE))),
        cant(strikes(ME)),
        activated(power(MIND), move_to_base(ME), timing=ACTION),
    ),
    gear("Hextech Anomaly", "SFD-083", [MIND], energy=3, power=1).text(
        activated(EXHAUST, pay(power(times=(amount := any_amount(power=True)))), add(energy(amount)), timing=REACTION)
    ),
    champion("Jayce, Man of Progress", "SFD-084", [MIND], energy=4, might=4, tags=["Jayce", "Piltover"]).text(
        on_play(
            first := kill(target(FRIENDLY & GEAR)),
            if_(first.done, next_time(playable_from(Zone.HAND, what=GEAR & costing_at_most(7), ignoring_energy=True))),
            may=True,
        )
    ),
    champion("Ornn, Forge God", "SFD-085", [MIND], energy=6, might=4, tags=["Freljord", "Ornn"]).text(
        deflect(2), WEAPONMASTER, i_have((FRIENDLY & GEAR).count)
    ),
    gear("World Atlas", "SFD-086", [MIND], energy=3, bonus=2, tags=["Equipment"])
    .text(equip(power(MIND)))
    .worn(when(I_HOLD, play_token(GOLD, 2, ready=False))),
    spell("Premonition", "SFD-087", [MIND], energy=2, power=3).text(REACTION, draw(3)),
    champion("Renata Glasc, Mastermind", "SFD-088", [MIND], energy=5, might=4, tags=["Renata Glasc", "Zaun"]).text(
        activated(energy(1) + power(MIND), draw(1), only_if=I_AM_AT_A_BATTLEFIELD),
        activated(energy(4) + power(MIND, times=4) + EXHAUST, gain_point(), only_if=I_AM_AT_A_BATTLEFIELD),
    ),
    champion(
        "Rumble, Scrapper",
        "SFD-089",
        [MIND],
        energy=5,
        power=1,
        might=4,
        tags=["Bandle City", "Mech", "Rumble", "Yordle"],
    ).text(have(YOUR_MECHS, +1), when(I_HOLD, play_token(MECH, to=YOUR_BASE))),
    gear("The Zero Drive", "SFD-090", [MIND], energy=3, bonus=2, tags=["Equipment"])
    .text(
        equip(energy(1) + power(MIND)),
        activated(energy(3) + power(MIND) + banish(ME), play(UNIT & BANISHED_WITH_THIS, ignoring="cost")),
    )
    .worn(deathknell(banish(ME))),
]
