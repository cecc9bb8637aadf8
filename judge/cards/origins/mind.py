"""Origins: Mind cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    spell("Consult the Past", "OGN-083", [MIND], energy=4).text(HIDDEN, REACTION, draw(2)),
    unit("Eager Apprentice", "OGN-084", [MIND], energy=3, might=3, tags=["Piltover"]).text(
        while_(I_AM_AT_A_BATTLEFIELD, costs_less(energy(1), when=you_play(SPELL), minimum=1))
    ),
    spell("Falling Comet", "OGN-085", [MIND], energy=5).text(ACTION, deal(6, target(UNIT & AT_A_BATTLEFIELD))),
    unit("Jeweled Colossus", "OGN-086", [MIND], energy=5, might=5, tags=["Mount Targon"]).text(VISION, shield()),
    unit("Lecturing Yordle", "OGN-087", [MIND], energy=3, might=2, tags=["Bandle City", "Yordle"]).text(
        TANK, on_play(draw(1))
    ),
    unit("Mega-Mech", "OGN-088", [MIND], energy=7, might=8, tags=["Bandle City", "Mech"]),
    rune("Mind Rune", "OGN-089", [MIND]),
    gear("Orb of Regret", "OGN-090", [MIND], energy=1).text(activated(EXHAUST, give(target(UNIT), -1, minimum=1))),
    unit("Pit Crew", "OGN-091", [MIND], energy=3, might=3, tags=["Bandle City"]).text(when(you_play(GEAR), ready(ME))),
    unit("Riptide Rex", "OGN-092", [MIND], energy=6, power=2, might=6, tags=["Bilgewater", "Pirate"]).text(
        on_play(deal(6, target(ENEMY_UNIT & AT_A_BATTLEFIELD)))
    ),
    spell("Smoke Screen", "OGN-093", [MIND], energy=2, power=1).text(REACTION, give(target(UNIT), -4, minimum=1)),
    spell("Sprite Call", "OGN-094", [MIND], energy=3).text(HIDDEN, ACTION, play_token(SPRITE, ready=True)),
    spell("Stupefy", "OGN-095", [MIND], energy=1).text(REACTION, give(target(UNIT), -1, minimum=1), draw(1)),
    unit("Watchful Sentry", "OGN-096", [MIND], energy=2, might=1, tags=["Freljord"]).text(deathknell(draw(1))),
    unit("Blastcone Fae", "OGN-097", [MIND], energy=2, power=1, might=2, tags=["Bandle City", "Fae"]).text(
        HIDDEN, on_play(give(target(UNIT), -2, minimum=1))
    ),
    gear("Energy Conduit", "OGN-098", [MIND], energy=3).text(activated(EXHAUST, add(energy(1)), timing=REACTION)),
    gear("Garbage Grabber", "OGN-099", [MIND], energy=2).text(
        activated(recycle(pick(CARD & YOUR_TRASH, 3)) + energy(1) + EXHAUST, draw(1))
    ),
    unit("Gemcraft Seer", "OGN-100", [MIND], energy=3, power=1, might=3, tags=["Mount Targon"]).text(
        VISION, have(OTHER & FRIENDLY_UNIT, VISION)
    ),
    gear("Mushroom Pouch", "OGN-101", [MIND], energy=2).text(
        when(YOUR_BEGINNING_PHASE, draw(1), if_=(FACEDOWN_CARD & YOURS).exists)
    ),
    spell("Portal Rescue", "OGN-102", [MIND], energy=3, power=1).text(
        ACTION,
        first := banish(one := target(FRIENDLY_UNIT)),
        play(first.result, by=one.owner, to=one.owner.base, ignoring="cost"),
    ),
    unit("Ravenbloom Student", "OGN-103", [MIND], energy=2, might=2, tags=["Noxus"]).text(
        when(you_play(SPELL), give(ME, +1))
    ),
    spell("Retreat", "OGN-104", [MIND], energy=1).text(
        REACTION, return_to_hand(one := target(FRIENDLY_UNIT)), channel(1, exhausted=True, by=one.owner)
    ),
    spell("Singularity", "OGN-105", [MIND], energy=6, power=2).text(deal(6, target(UNIT, up_to=2))),
    unit("Sprite Mother", "OGN-106", [MIND], energy=4, power=1, might=3, tags=["Fae"]).text(
        on_play(play_token(SPRITE, to=HERE, ready=True))
    ),
    unit("Ava Achiever", "OGN-107", [MIND], energy=5, might=4, tags=["Yordle"]).text(
        when(
            I_ATTACK,
            choose(picked := pick(YOUR_HAND & has("Hidden"), up_to=1)),
            if_(picked.is_(UNIT), play(picked, ignoring="cost", to=HERE), otherwise=play(picked, ignoring="cost")),
            may=True,
            cost=power(MIND),
        )
    ),
    spell("Convergent Mutation", "OGN-108", [MIND], energy=2, power=1).text(
        REACTION, raise_might(one := target(FRIENDLY_UNIT), target(FRIENDLY_UNIT & other_than(one)).might)
    ),
    champion("Dr. Mundo, Expert", "OGN-109", [MIND], energy=8, power=2, might=6, tags=["Dr. Mundo", "Zaun"]).text(
        i_have((CARD & YOUR_TRASH).count), when(YOUR_BEGINNING_PHASE, recycle(pick(CARD & YOUR_TRASH, 3)))
    ),
    champion("Ekko, Recurrent", "OGN-110", [MIND], energy=5, power=1, might=5, tags=["Ekko", "Zaun"]).text(
        ACCELERATE, deathknell(ready(YOUR_RUNES), cost=recycle(ME))
    ),
    champion(
        "Heimerdinger, Inventor",
        "OGN-111",
        [MIND],
        energy=3,
        power=1,
        might=3,
        tags=["Heimerdinger", "Piltover", "Yordle"],
    ).text(i_have(exhaust_abilities_of(OTHER & FRIENDLY & (LEGEND | UNIT | GEAR)))),
    champion("Kai'Sa, Evolutionary", "OGN-112", [MIND], energy=6, power=1, might=6, tags=["Kai'Sa", "The Void"]).text(
        GANKING,
        when(
            I_CONQUER,
            play(
                target(SPELL & YOUR_TRASH & costing_at_most(YOU.points - 1)),
                ignoring="energy",
                then=afterwards(recycle),
            ),
            may=True,
        ),
    ),
    champion("Malzahar, Fanatic", "OGN-113", [MIND], energy=4, might=3, tags=["Malzahar", "The Void"]).text(
        activated(EXHAUST + kill(pick(FRIENDLY & (UNIT | GEAR))), add(power(times=2)), timing=ACTION)
    ),
    spell("Progress Day", "OGN-114", [MIND], energy=6, power=1).text(draw(4)),
    spell("Promising Future", "OGN-115", [MIND], energy=5, power=1).text(
        for_each(
            PLAYER,
            lambda they: [
                seen := look(5, by=they),
                banish(pick(seen.rest, by=they), by=they),
                recycle(seen.rest, by=they),
            ],
        ),
        for_each(
            PLAYER & STARTING_WITH_THE_NEXT_PLAYER,
            lambda they: play(BANISHED_WITH_THIS & owned_by(they), by=they, ignoring="energy"),
        ),
    ),
    unit("Thousand-Tailed Watcher", "OGN-116", [MIND], energy=7, power=1, might=7, tags=["Ionia"]).text(
        ACCELERATE, on_play(give(ENEMY_UNIT, -3, minimum=1))
    ),
    champion("Viktor, Innovator", "OGN-117", [MIND], energy=4, power=1, might=3, tags=["Viktor", "Zaun"]).text(
        when(you_play(CARD).where(OPPONENTS_TURN), play_token(RECRUIT, to=YOUR_BASE))
    ),
    unit("Wraith of Echoes", "OGN-118", [MIND], energy=6, power=1, might=5, tags=["Shadow Isles", "Spirit"]).text(
        when(dies(OTHER & FRIENDLY_UNIT).nth(1), draw(1))
    ),
    champion("Ahri, Inquisitive", "OGN-119", [MIND], energy=3, power=1, might=3, tags=["Ahri", "Ionia"]).text(
        when(I_ATTACK | I_DEFEND, give(target(ENEMY_UNIT & HERE), -2, minimum=1))
    ),
    gear("Seal of Insight", "OGN-120", [MIND], energy=0, power=1).text(
        activated(EXHAUST, add(power(MIND)), timing=REACTION)
    ),
    champion(
        "Teemo, Strategist", "OGN-121", [MIND], energy=2, power=1, might=2, tags=["Bandle City", "Teemo", "Yordle"]
    ).text(
        HIDDEN,
        when(
            I_DEFEND,
            choose(one := target(ENEMY_UNIT & HERE)),
            first := reveal_top(5),
            deal((first.result & has("Hidden")).count, one),
            recycle(first.rest),
        ),
    ),
    spell("Time Warp", "OGN-122", [MIND], energy=10, power=4).text(TAKE_ANOTHER_TURN, banish(ME)),
    spell("Unchecked Power", "OGN-123", [MIND], energy=7, power=2).text(
        exhaust(FRIENDLY_UNIT), deal(12, UNIT & AT_A_BATTLEFIELD)
    ),
]
