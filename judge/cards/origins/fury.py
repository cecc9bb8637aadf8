"""Origins: Fury cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Blazing Scorcher", "OGN-001", [FURY], energy=5, might=5, tags=["Dragon", "Noxus"]).text(ACCELERATE),
    unit("Brazen Buccaneer", "OGN-002", [FURY], energy=6, might=5, tags=["Bilgewater", "Pirate"]).text(
        additional_cost(discard(1), may=True, saving=energy(2))
    ),
    unit("Chemtech Enforcer", "OGN-003", [FURY], energy=2, might=2, tags=["Zaun"]).text(
        assault(2), on_play(discard(1))
    ),
    spell("Cleave", "OGN-004", [FURY], energy=1).text(ACTION, give(target(UNIT), assault(3))),
    spell("Disintegrate", "OGN-005", [FURY], energy=4).text(
        ACTION,
        deal(3, one := target(UNIT & AT_A_BATTLEFIELD)),
        next_time(when(dies(one).with_(ME), draw(1)), UNTIL_CLEANUP),
    ),
    unit("Flame Chompers", "OGN-006", [FURY], energy=3, might=3, tags=["Zaun"]).text(
        when(discarded(ME).by(YOU), play(ME, ignoring="cost"), may=True, cost=power(FURY))
    ),
    rune("Fury Rune", "OGN-007", [FURY]),
    spell("Get Excited!", "OGN-008", [FURY], energy=2, power=1).text(
        ACTION, first := discard(1), deal(first.result.energy, target(UNIT & AT_A_BATTLEFIELD))
    ),
    spell("Hextech Ray", "OGN-009", [FURY], energy=1, power=1).text(ACTION, deal(3, target(UNIT & AT_A_BATTLEFIELD))),
    unit("Legion Rearguard", "OGN-010", [FURY], energy=2, might=2, tags=["Noxus", "Trifarian"]).text(ACCELERATE),
    unit("Magma Wurm", "OGN-011", [FURY], energy=8, power=1, might=8, tags=["Freljord"]).text(
        enter_ready(OTHER & FRIENDLY_UNIT)
    ),
    unit("Noxus Hopeful", "OGN-012", [FURY], energy=4, might=4, tags=["Noxus", "Trifarian"]).text(
        legion(costs_less(energy(2)))
    ),
    unit("Pouty Poro", "OGN-013", [FURY], energy=2, might=2, tags=["Poro"]).text(deflect()),
    spell("Sky Splitter", "OGN-014", [FURY], energy=8, power=1).text(
        ACTION, costs_less(energy(YOUR_UNITS.highest_might)), deal(5, target(UNIT & AT_A_BATTLEFIELD))
    ),
    unit("Captain Farron", "OGN-015", [FURY], energy=4, power=1, might=5, tags=["Noxus", "Trifarian"]).text(
        have(OTHER & FRIENDLY_UNIT & HERE, assault())
    ),
    unit("Dangerous Duo", "OGN-016", [FURY], energy=3, might=3, tags=["Bandle City", "Mech"]).text(
        legion(on_play(give(target(UNIT), +2)))
    ),
    gear("Iron Ballista", "OGN-017", [FURY], energy=3).text(
        I_ENTER_EXHAUSTED, activated(EXHAUST, deal(2, target(UNIT & AT_A_BATTLEFIELD)))
    ),
    unit("Noxus Saboteur", "OGN-018", [FURY], energy=3, might=3, tags=["Noxus", "Trifarian"]).text(
        cant(played(FACEDOWN_CARD).by(OPPONENT).from_(HERE))
    ),
    unit("Raging Soul", "OGN-019", [FURY], energy=4, might=4, tags=["Shadow Isles", "Spirit"]).text(
        while_(happened(discarded(CARD).by(YOU)), i_have(assault(), GANKING))
    ),
    unit("Scrapyard Champion", "OGN-020", [FURY], energy=5, power=1, might=5, tags=["Bandle City", "Mech"]).text(
        legion(on_play(discard(2), draw(2)))
    ),
    gear("Sun Disc", "OGN-021", [FURY], energy=2, power=1).text(
        legion(activated(EXHAUST, your_next(UNIT, I_ENTER_READY)))
    ),
    spell("Thermo Beam", "OGN-022", [FURY], energy=5, power=2).text(ACTION, kill(GEAR)),
    gear("Unlicensed Armory", "OGN-023", [FURY], energy=2).text(
        activated(
            discard(1) + EXHAUST,
            choose(one := target(FRIENDLY_UNIT)),
            next_time(instead(dies(one), rescue(IT), cost=power(FURY))),
        )
    ),
    spell("Void Seeker", "OGN-024", [FURY], energy=3, power=1).text(
        ACTION, deal(4, target(UNIT & AT_A_BATTLEFIELD)), draw(1)
    ),
    spell("Blind Fury", "OGN-025", [FURY], energy=4, power=2).text(
        ACTION,
        first := reveal_top(by=OPPONENT),
        second := banish(pick(first.rest)),
        play(second.result, ignoring="cost"),
        recycle(first.rest),
    ),
    unit("Brynhir Thundersong", "OGN-026", [FURY], energy=6, might=5, tags=["Freljord"]).text(
        on_play(this_turn(cant(played(CARD).by(OPPONENT))))
    ),
    champion(
        "Darius, Trifarian", "OGN-027", [FURY], energy=5, power=1, might=5, tags=["Darius", "Noxus", "Trifarian"]
    ).text(when(you_play(CARD).nth(2), give(ME, +2), ready(ME))),
    champion("Draven, Showboat", "OGN-028", [FURY], energy=5, power=1, might=3, tags=["Draven", "Noxus"]).text(
        i_have(YOU.points)
    ),
    spell("Falling Star", "OGN-029", [FURY], energy=2, power=2).text(deal_each_time(3, target(UNIT, 2, repeats=True))),
    champion("Jinx, Demolitionist", "OGN-030", [FURY], energy=3, power=1, might=4, tags=["Jinx", "Zaun"]).text(
        ACCELERATE, assault(2), on_play(discard(2))
    ),
    unit("Raging Firebrand", "OGN-031", [FURY], energy=6, power=1, might=4, tags=["Dragon", "Mount Targon"]).text(
        on_play(your_next(SPELL, costs_less(energy(5))))
    ),
    gear("Ravenborn Tome", "OGN-032", [FURY], energy=3).text(
        activated(EXHAUST, your_next(SPELL, bonus_damage(1, damaged(UNIT).with_(ME))))
    ),
    spell("Shakedown", "OGN-033", [FURY], energy=2, power=1).text(
        REACTION, choose(one := target(ENEMY_UNIT)), may(draw(2), by=one.controller, otherwise=deal(6, one))
    ),
    champion(
        "Tryndamere, Barbarian", "OGN-034", [FURY], energy=7, power=2, might=8, tags=["Freljord", "Tryndamere"]
    ).text(reading(when(I_CONQUER_AFTER_AN_ATTACK, gain_point(), if_=EXCESS_DAMAGE >= 5), EXCESS_READING)),
    champion("Vayne, Hunter", "OGN-035", [FURY], energy=4, power=1, might=2, tags=["Demacia", "Vayne"]).text(
        assault(3),
        while_((BATTLEFIELD & ENEMY).exists, I_ENTER_READY),
        when(I_CONQUER, return_to_hand(ME), may=True, cost=energy(1)),
    ),
    champion("Vi, Destructive", "OGN-036", [FURY], energy=2, power=1, might=3, tags=["Piltover", "Vi"]).text(
        GANKING, activated(recycle(pick(CARD & YOUR_TRASH)), give(ME, +1))
    ),
    unit("Immortal Phoenix", "OGN-037", [FURY], energy=3, power=1, might=3, tags=["Spirit"]).text(
        assault(2),
        when(
            dies(UNIT).by(YOU).with_(SPELL & YOURS),
            play(ME, ignoring="cost"),
            may=True,
            cost=energy(1) + power(FURY),
            in_trash=True,
        ),
    ),
    unit("Kadregrin the Infernal", "OGN-038", [FURY], energy=9, power=2, might=9, tags=["Demacia", "Dragon"]).text(
        on_play(draw((MIGHTY & YOUR_UNITS).count))
    ),
    champion("Kai'Sa, Survivor", "OGN-039", [FURY], energy=4, might=4, tags=["Kai'Sa", "The Void"]).text(
        ACCELERATE, when(I_CONQUER, draw(1))
    ),
    gear("Seal of Rage", "OGN-040", [FURY], energy=0, power=1).text(
        activated(EXHAUST, add(power(FURY)), timing=REACTION)
    ),
    champion("Volibear, Furious", "OGN-041", [FURY], energy=10, power=2, might=9, tags=["Freljord", "Volibear"]).text(
        deflect(2), when(I_ATTACK, split(5, ENEMY_UNIT & HERE))
    ),
]
