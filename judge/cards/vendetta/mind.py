"""Vendetta: Mind cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Apprentice Mage", "VEN-047", [MIND], energy=3, might=3, tags=["Bilgewater"]).text(
        empower_for(energy(2)), when(empowered(ME), predict(2)), while_empowered(i_have(+1))
    ),
    unit("Cloud Drake", "VEN-048", [MIND], energy=6, might=5, tags=["Demacia", "Dragon"]).text(on_play(draw(1))),
    spell("Dredge Up", "VEN-049", [MIND], energy=2).text(draw(1), flow(energy(2))),
    unit("Grumpy Rockbear", "VEN-050", [MIND], energy=4, might=4, tags=["Shurima"]).text(
        empower_for(energy(12, less=YOUR_RUNES.count)), while_empowered(i_have(deflect(), shield(3)))
    ),
    spell("Iterative Design", "VEN-051", [MIND], energy=4).text(play_token(MECH), flow(energy(2) + power(MIND))),
    spell("Mesmerize", "VEN-052", [MIND], energy=1, power=1).text(
        REACTION, choose_one(return_to_hand(target(FRIENDLY_UNIT)), give(target(ENEMY_UNIT), -2))
    ),
    unit("Otterpus", "VEN-053", [MIND], energy=2, might=2, tags=["Bandle City"]).text(
        instead(
            gains_points(PLAYER)
            .how("by conquering or holding", "conquer", "hold")
            .where(turn_of(IT) & (IT.turns <= 2)),
            draw(1, by=IT),
        )
    ),
    gear("Questionable Tome", "VEN-054", [MIND], energy=3).text(
        empower_for(EXHAUST), activated(disempower(ME) + energy(1) + EXHAUST, draw(1))
    ),
    unit("Applied Researchers", "VEN-055", [MIND], energy=4, might=4, tags=["Shurima"]).text(
        empower_for(energy(3)), while_empowered(costs_less(energy(1) + power(), when=you_play(SPELL), minimum=1))
    ),
    spell("Clairvoyance", "VEN-056", [MIND], energy=7).text(REACTION, predict(5), draw(2)),
    unit("Covert Informant", "VEN-057", [MIND], energy=3, power=1, might=4, tags=["Noxus"]).text(
        empower_for(energy(3)), while_empowered(when(I_MOVE, draw(1)))
    ),
    unit("Patched Porobot", "VEN-058", [MIND], energy=2, might=2, tags=["Mech", "Piltover", "Poro"], gear=True).text(
        on_play(draw(1), if_=(OTHER & GEAR & YOURS).count >= 3)
    ),
    spell("Shock Blast", "VEN-059", [MIND], energy=3, power=1).text(
        ACTION,
        while_((EMPOWERED & SOMETHING & YOURS).exists, costs_less(energy(2))),
        deal(4, target(UNIT & AT_A_BATTLEFIELD)),
    ),
    unit("Sky Cruiser", "VEN-060", [MIND], energy=4, power=1, might=3, tags=["Piltover"]).text(
        activated(discard(pick(GEAR & YOU.hand)) + energy(1) + EXHAUST, deal(4, target(UNIT & AT_A_BATTLEFIELD)))
    ),
    spell("Decree of Insight", "VEN-061", [MIND], energy=1).text(
        REACTION, ignore_keyword("Deflect", ME), give(target(of_domain(BODY) & ENEMY_UNIT), -5)
    ),
    gear("Hextech Formula", "VEN-062", [MIND], energy=2).text(
        I_ENTER_EXHAUSTED, activated(EXHAUST, empower(target(OTHER & GEAR)))
    ),
    champion(
        "Nasus, Guardian of Knowledge", "VEN-063", [MIND], energy=5, power=1, might=6, tags=["Dog", "Nasus", "Shurima"]
    ).text(when(dies(ENEMY_UNIT & HERE), channel(1, exhausted=True), once_per_turn=True)),
    unit("Plaza Guardian", "VEN-064", [MIND], energy=10, might=8, tags=["Mech", "Piltover"]).text(
        deflect(), costs_less(energy((GEAR & YOURS).count))
    ),
    champion("Swain, Visionary", "VEN-065", [MIND], energy=6, power=1, might=6, tags=["Demon", "Noxus", "Swain"]).text(
        VISION,
        when(
            I_CONQUER,
            gain_point(),
            if_=happened(you_play(~TOKEN & UNIT)) & happened(you_play(~TOKEN & GEAR)) & happened(you_play(SPELL)),
        ),
    ),
    spell("Temporal Breach", "VEN-066", [MIND], energy=2, power=1).text(
        HIDDEN, first := banish(one := target(UNIT)), play(first.result, by=one.owner, to=one.location, ignoring="cost")
    ),
    gear("Bottled Constellation", "VEN-067", [MIND], energy=10, power=2).text(
        when(YOUR_MAIN_PHASE, gain_point(), may=True, cost=kill(pick(OTHER & FRIENDLY & (UNIT | GEAR), 3)))
    ),
    champion(
        "Jayce, Brilliant Inventor", "VEN-068", [MIND], energy=6, power=1, might=6, tags=["Jayce", "Piltover"]
    ).text(when(I_AM_PLAYED | you_play(~TOKEN & GEAR).nth(1), ready(target(OTHER & EXHAUSTED & SOMETHING)), may=True)),
    champion("Mel, Newly Awakened", "VEN-069", [MIND], energy=4, power=1, might=4, tags=["Mel", "Noxus"]).text(
        empower_for(energy(3)),
        on_play(draw(1)),
        while_empowered(cant(countered((SPELL | ABILITY) & YOURS)), weaken_further(weakened(UNIT).by(YOU).as_a_target)),
    ),
]
