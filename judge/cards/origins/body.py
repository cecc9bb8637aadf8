"""Origins: Body cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    gear("Arena Bar", "OGN-124", [BODY], energy=3).text(activated(EXHAUST, buff(target(EXHAUSTED & FRIENDLY_UNIT)))),
    unit("Bilgewater Bully", "OGN-125", [BODY], energy=6, might=6, tags=["Bilgewater"]).text(
        while_(ME.is_(BUFFED), i_have(GANKING))
    ),
    rune("Body Rune", "OGN-126", [BODY]),
    spell("Cannon Barrage", "OGN-127", [BODY], energy=2, power=1).text(REACTION, deal(2, ENEMY_UNIT & IN_COMBAT)),
    spell("Challenge", "OGN-128", [BODY], energy=2, power=1).text(
        ACTION, fight(target(FRIENDLY_UNIT), target(ENEMY_UNIT))
    ),
    spell("Confront", "OGN-129", [BODY], energy=2).text(ACTION, this_turn(enter_ready(YOUR_UNITS)), draw(1)),
    unit("Crackshot Corsair", "OGN-130", [BODY], energy=3, might=3, tags=["Bilgewater", "Pirate"]).text(
        when(I_ATTACK, deal(1, target(ENEMY_UNIT & HERE)))
    ),
    unit("Dune Drake", "OGN-131", [BODY], energy=5, might=5, tags=["Dragon", "Shurima"]).text(
        when(I_ATTACK, if_((READY & ENEMY_UNIT & HERE).exists, give(ME, +2)))
    ),
    unit("First Mate", "OGN-132", [BODY], energy=3, might=3, tags=["Bilgewater", "Pirate"]).text(
        on_play(ready(target(OTHER & UNIT)))
    ),
    spell("Flurry of Blades", "OGN-133", [BODY], energy=1).text(REACTION, deal(1, UNIT & AT_A_BATTLEFIELD)),
    spell("Mobilize", "OGN-134", [BODY], energy=2).text(first := channel(1, exhausted=True), if_(~first.done, draw(1))),
    unit("Pakaa Cub", "OGN-135", [BODY], energy=3, might=3, tags=["Cat", "Ixtal"]).text(HIDDEN),
    unit("Pit Rookie", "OGN-136", [BODY], energy=2, might=2, tags=["Bilgewater"]).text(
        on_play(buff(target(OTHER & FRIENDLY_UNIT)))
    ),
    unit("Stormclaw Ursine", "OGN-137", [BODY], energy=7, might=6, tags=["Freljord"]).text(
        TANK, on_play(channel(1, exhausted=True))
    ),
    spell("Catalyst of Aeons", "OGN-138", [BODY], energy=4).text(
        first := channel(2, exhausted=True), if_(first.result.count < 2, draw(1))
    ),
    unit("Cithria of Cloudfield", "OGN-139", [BODY], energy=2, might=1, tags=["Demacia", "Elite"]).text(
        when(you_play(OTHER & UNIT), buff(ME))
    ),
    unit("Herald of Scales", "OGN-140", [BODY], energy=4, might=3, tags=["Mount Targon"]).text(
        costs_less(energy(2), when=you_play(tagged("Dragon")), minimum=1)
    ),
    unit("Kinkou Monk", "OGN-141", [BODY], energy=4, power=1, might=4, tags=["Ionia"]).text(
        on_play(buff(target(OTHER & FRIENDLY_UNIT, up_to=2)))
    ),
    unit("Mountain Drake", "OGN-142", [BODY], energy=9, might=10, tags=["Dragon"]),
    gear("Pirate's Haven", "OGN-143", [BODY], energy=3).text(when(readied(FRIENDLY_UNIT).by(YOU), give(IT, +1))),
    spell("Spoils of War", "OGN-144", [BODY], energy=4, power=1).text(
        REACTION, while_(happened(dies(ENEMY_UNIT)), costs_less(energy(2))), draw(2)
    ),
    spell("Unyielding Spirit", "OGN-145", [BODY], energy=1, power=1).text(
        REACTION, this_turn(prevent_all(damaged(UNIT).by_an_effect))
    ),
    spell("Wallop", "OGN-146", [BODY], energy=2).text(
        ACTION, additional_cost(spend_buff(pick(YOUR_UNITS)), may=True, waives_base_cost=True), ready(target(UNIT))
    ),
    unit("Wildclaw Shaman", "OGN-147", [BODY], energy=4, might=3, tags=["Freljord"]).text(
        on_play(buff(ME), ready(ME), may=True, cost=spend_buff(pick(YOUR_UNITS)))
    ),
    champion("Anivia, Primal", "OGN-148", [BODY], energy=7, power=2, might=8, tags=["Anivia", "Bird", "Freljord"]).text(
        when(I_ATTACK, deal(3, ENEMY_UNIT & HERE))
    ),
    unit("Carnivorous Snapvine", "OGN-149", [BODY], energy=5, power=2, might=6, tags=["Shadow Isles"]).text(
        on_play(fight(ME, target(ENEMY_UNIT & AT_A_BATTLEFIELD)))
    ),
    unit("Kraken Hunter", "OGN-150", [BODY], energy=3, power=2, might=5, tags=["Bilgewater", "Pirate"]).text(
        ACCELERATE,
        assault(),
        additional_cost(spend_buff(picked := any_buffs()), may=True, saving=power(BODY, times=picked.count)),
    ),
    champion("Lee Sin, Centered", "OGN-151", [BODY], energy=6, might=6, tags=["Ionia", "Lee Sin"]).text(
        ACCELERATE, have(OTHER & BUFFED & FRIENDLY_UNIT & AT_MY_BATTLEFIELD, +2)
    ),
    gear("Mistfall", "OGN-152", [BODY], energy=3).text(
        when(buffed(FRIENDLY_UNIT).by(YOU), ready(IT), may=True, cost=power(BODY) + EXHAUST)
    ),
    spell("Overt Operation", "OGN-153", [BODY], energy=5, power=2).text(
        ACTION, first := spend_buff(pick(BUFFED & YOUR_UNITS, up_to=ANY)), ready(first.result), buff(FRIENDLY_UNIT)
    ),
    spell("Primal Strength", "OGN-154", [BODY], energy=4, power=1).text(ACTION, give(target(UNIT), +7)),
    champion("Qiyana, Victorious", "OGN-155", [BODY], energy=4, power=1, might=4, tags=["Ixtal", "Qiyana"]).text(
        deflect(), when(I_CONQUER, either(draw(1), channel(1, exhausted=True)))
    ),
    spell("Sabotage", "OGN-156", [BODY], energy=1, power=1).text(
        first := reveal(CARD & target(OPPONENT).hand), recycle(pick(first.rest & ~UNIT))
    ),
    champion("Udyr, Wildman", "OGN-157", [BODY], energy=6, power=1, might=6, tags=["Freljord", "Udyr"]).text(
        activated(
            spend_buff(ME),
            choose_one(
                deal(2, target(UNIT & AT_A_BATTLEFIELD)),
                stun(target(UNIT & AT_A_BATTLEFIELD)),
                ready(ME),
                give(ME, GANKING),
                unused="turn",
            ),
        )
    ),
    champion("Volibear, Imposing", "OGN-158", [BODY], energy=12, power=2, might=10, tags=["Freljord", "Volibear"]).text(
        shield(3),
        TANK,
        reading(
            when(moves(ENEMY_UNIT).by(OPPONENT).to(BATTLEFIELD & ~HERE).at_once(), draw(1)),
            "an opponent moves when they move enemy units, and while this is in a base every battlefield counts",
        ),
    ),
    champion("Warwick, Hunter", "OGN-159", [BODY], energy=6, power=1, might=5, tags=["Dog", "Warwick", "Zaun"]).text(
        I_ENTER_READY, when(I_ATTACK, kill(DAMAGED & ENEMY_UNIT & HERE))
    ),
    gear("Dazzling Aurora", "OGN-160", [BODY], energy=9, power=2).text(
        when(
            END_OF_YOUR_TURN,
            first := reveal_until(UNIT),
            second := banish(UNIT & first.rest),
            play(second.result, ignoring="cost"),
            recycle(first.rest),
        )
    ),
    unit("Deadbloom Predator", "OGN-161", [BODY], energy=8, power=2, might=8, tags=["Shadow Isles"]).text(
        deflect(), playable_to(OCCUPIED & ENEMY & BATTLEFIELD)
    ),
    champion(
        "Miss Fortune, Captain",
        "OGN-162",
        [BODY],
        energy=5,
        power=1,
        might=5,
        tags=["Bilgewater", "Miss Fortune", "Pirate"],
    ).text(ACCELERATE, GANKING, when(I_MOVE.nth(1), ready(target(OTHER & EXHAUSTED & SOMETHING)), may=True)),
    gear("Seal of Strength", "OGN-163", [BODY], energy=0, power=1).text(
        activated(EXHAUST, add(power(BODY)), timing=REACTION)
    ),
    champion("Sett, Brawler", "OGN-164", [BODY], energy=5, power=1, might=4, tags=["Ionia", "Sett"]).text(
        when(I_AM_PLAYED | I_CONQUER, buff(ME)), activated(spend_buff(ME), give(ME, +4))
    ),
]
