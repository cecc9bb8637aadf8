"""Radiance: Mind cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    spell("Fanfare", "RAD-047", [MIND], energy=3).text(until(THIS_TURN, when(you_play(UNIT), draw(1)), times=3)),
    spell("High Note", "RAD-048", [MIND], energy=3).text(REACTION, give(target(UNIT), -(EXHAUSTED & YOUR_UNITS).count)),
    unit("Industrious Mechsmith", "RAD-049", [MIND], energy=4, might=1, tags=["Zaun"]).text(
        on_play(play_token(MECH, to=HERE))
    ),
    unit("Mysterious Chronomancer", "RAD-050", [MIND], energy=5, might=4, tags=["Shurima"]).text(
        disarm(2), on_play(predict(2))
    ),
    spell("Parallel Convergence", "RAD-051", [MIND], energy=2, power=1).text(
        additional_cost(return_to_hand(pick(FRIENDLY_UNIT))), deal(5, target(UNIT & AT_A_BATTLEFIELD))
    ),
    gear("Resource Extractor", "RAD-052", [MIND], energy=1).text(
        DEPLOY, when(END_OF_YOUR_TURN, play_token(GOLD, ready=False), if_=ME.is_(at(BATTLEFIELD & YOURS)))
    ),
    unit("Strigian Oracle", "RAD-053", [MIND], energy=2, might=2, tags=["Freljord", "Bird"]).text(
        when(exhausted(ME), predict())
    ),
    unit("Trinket Peddler", "RAD-054", [MIND], energy=3, might=3, tags=["Bandle City", "Yordle"]).text(disarm()),
    unit("Clanging Sentry", "RAD-055", [MIND], energy=3, might=2, tags=["Piltover", "Mech"]).text(
        have(YOUR_MECHS, disarm())
    ),
    spell("Improvised Projectile", "RAD-056", [MIND], energy=3, power=1).text(
        ACTION, choose(one := target(FRIENDLY & GEAR)), deal(one.energy, target(UNIT & AT_A_BATTLEFIELD))
    ),
    unit("Piltovan Guidebot", "RAD-057", [MIND], energy=4, might=3, tags=["Piltover", "Mech"]).text(
        when(you_play(CARD), give(ME, base_might(IT.energy)), may=True)
    ),
    unit("Riptide Mage", "RAD-058", [MIND], energy=4, power=1, might=3, tags=["Bilgewater"]).text(
        ACCELERATE, on_play(give(target(ENEMY_UNIT), -3))
    ),
    spell("Supernova", "RAD-059", [MIND], energy=9, power=1).text(deal(10, target(UNIT)), draw(2)),
    unit("The Empyrean", "RAD-060", [MIND], energy=8, might=8, tags=["Ionia", "Dragon"]).text(
        show_off(CARD), on_play(predict(SHOWN.power), draw(2), if_=SHOWED_OFF)
    ),
    champion("Ekko, Ingenious", "RAD-061", [MIND], energy=3, might=4, tags=["Ekko", "Zaun"]).text(
        GANKING, additional_cost(return_to_hand(pick(FRIENDLY_UNIT)))
    ),
    gear("Gravity Field", "RAD-062", [MIND], energy=5, power=1).text(
        DEPLOY, toll(moves(UNIT).by(OPPONENT).to(AT_MY_BATTLEFIELD), energy(1) + power()), deathknell(draw(1))
    ),
    champion("Kai'Sa, Rebel", "RAD-063", [MIND], energy=5, power=1, might=5, tags=["Kai'Sa", "The Void"]).text(
        disarm(), while_(ME.is_(IN_A_SHOWDOWN), have(SPELL & YOURS & EVERYWHERE, REACTION))
    ),
    gear("Scrutinizing Scope", "RAD-064", [MIND], energy=2).text(
        activated(
            energy(1) + EXHAUST,
            choose(one := target(OPPONENT), kept := guess_a_type(one)),
            first := reveal_top(),
            if_(first.result.is_(of_guessed_type(kept)), recycle(first.rest), otherwise=draw(first.rest)),
        )
    ),
    champion(
        "Seraphine, Inspiring", "RAD-065", [MIND], energy=4, power=1, might=3, tags=["Seraphine", "Piltover"]
    ).text(disarm(2), when(exhausted(FRIENDLY_UNIT).by(YOU).at_once(3), draw(1), may=True, once_per_turn=True)),
    unit("Spirit of the Forge", "RAD-066", [MIND], energy=6, power=1, might=4, tags=["Freljord", "Spirit"]).text(
        additional_cost(return_to_hand(picked := pick(FRIENDLY & GEAR)), may=True),
        on_play(ready(ME), give(ME, picked.if_made.energy), if_=PAID),
    ),
    unit("Clocktower Guardian", "RAD-067", [MIND], energy=8, power=2, might=8, tags=["Shurima"]).text(
        when(I_AM_PLAYED | I_HOLD, predict(3)),
        deathknell(first := banish_top(), may(play(first.result, ignoring="energy"))),
    ),
    champion("Orianna, Mechanical Marvel", "RAD-068", [MIND], energy=5, might=5, tags=["Orianna", "Piltover"]).text(
        while_(I_AM_AT_A_BATTLEFIELD, costs_less(energy(1) + power(), when=you_play(GEAR), once_per_turn=True))
    ),
    gear("Zero Point Inflection", "RAD-069", [MIND], energy=9, power=2).text(
        when(you_play(CARD), draw(2)),
        when(
            drawn(CARD).by(YOU).at_once(),
            discard(YOUR_HAND),
            kill(ME),
            gain_point(by=target(OPPONENT)),
            if_=YOUR_HAND.count - THAT_MUCH >= 9,
        ),
    ),
]
