"""Origins: Chaos cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Cemetery Attendant", "OGN-165", [CHAOS], energy=3, power=1, might=3, tags=["Dog", "Shadow Isles"]).text(
        on_play(return_to_hand(target(UNIT & YOUR_TRASH)))
    ),
    rune("Chaos Rune", "OGN-166", [CHAOS]),
    unit("Ember Monk", "OGN-167", [CHAOS], energy=4, might=4, tags=["Bandle City"]).text(
        when(you_play(CARD & FROM_FACEDOWN), give(ME, +2))
    ),
    spell("Fight or Flight", "OGN-168", [CHAOS], energy=2).text(
        HIDDEN, ACTION, move_to_base(target(UNIT & AT_A_BATTLEFIELD))
    ),
    spell("Gust", "OGN-169", [CHAOS], energy=1).text(
        REACTION, return_to_hand(target(UNIT & AT_A_BATTLEFIELD & might_at_most(3)))
    ),
    spell("Morbid Return", "OGN-170", [CHAOS], energy=2).text(ACTION, return_to_hand(target(UNIT & YOUR_TRASH))),
    unit("Mystic Poro", "OGN-171", [CHAOS], energy=2, might=2, tags=["Poro"]).text(VISION),
    spell("Rebuke", "OGN-172", [CHAOS], energy=2, power=2).text(
        ACTION, return_to_hand(target(UNIT & AT_A_BATTLEFIELD))
    ),
    spell("Ride the Wind", "OGN-173", [CHAOS], energy=2, power=1).text(
        ACTION, move(one := target(FRIENDLY_UNIT)), ready(one)
    ),
    unit("Sai Scout", "OGN-174", [CHAOS], energy=6, might=5, tags=["Shurima"]).text(
        VISION, playable_to(OPEN & BATTLEFIELD)
    ),
    unit("Shipyard Skulker", "OGN-175", [CHAOS], energy=3, might=3, tags=["Bilgewater", "Pirate"]),
    unit("Sneaky Deckhand", "OGN-176", [CHAOS], energy=3, might=2, tags=["Bilgewater", "Pirate"]).text(
        playable_to(OPEN & BATTLEFIELD)
    ),
    unit("Stealthy Pursuer", "OGN-177", [CHAOS], energy=4, power=1, might=4, tags=["Shurima"]).text(
        reading(
            when(moves(OTHER & FRIENDLY_UNIT).from_(HERE), move(ME, THERE), if_=ME.is_(~AMONG_THOSE), may=True),
            "it follows when the trigger resolves, to wherever that move ended",
        )
    ),
    unit("Undercover Agent", "OGN-178", [CHAOS], energy=5, power=1, might=5).text(deathknell(discard(2), draw(2))),
    spell("Acceptable Losses", "OGN-179", [CHAOS], energy=1).text(
        ACTION, kill(each_picks(PLAYER, lambda they: GEAR & controlled_by(they)), by_controllers=True)
    ),
    spell("Fading Memories", "OGN-180", [CHAOS], energy=4, power=1).text(
        give(target((UNIT & AT_A_BATTLEFIELD) | GEAR), TEMPORARY, until=FOREVER)
    ),
    gear("Pack of Wonders", "OGN-181", [CHAOS], energy=2).text(
        activated(EXHAUST, return_to_hand(target(OTHER & FRIENDLY & (GEAR | UNIT | FACEDOWN_CARD))))
    ),
    gear("Scrapheap", "OGN-182", [CHAOS], energy=2).text(when(I_AM_PLAYED | discarded(ME) | dies(ME), draw(1))),
    spell("Stacked Deck", "OGN-183", [CHAOS], energy=1).text(
        ACTION, first := look(3), put_in_hand(pick(first.rest)), recycle(first.rest)
    ),
    gear("The Syren", "OGN-184", [CHAOS], energy=2).text(
        activated(energy(1) + EXHAUST, move_to_base(target(FRIENDLY_UNIT & AT_A_BATTLEFIELD)))
    ),
    unit("Traveling Merchant", "OGN-185", [CHAOS], energy=2, might=2, tags=["Bilgewater"]).text(
        when(I_MOVE, discard(1), draw(1))
    ),
    gear("Treasure Trove", "OGN-186", [CHAOS], energy=2).text(
        when(leaves_the_board(ME), draw(1), channel(1, exhausted=True)), activated(power(CHAOS) + EXHAUST, kill(ME))
    ),
    spell("Whirlwind", "OGN-187", [CHAOS], energy=4, power=1).text(
        for_each(PLAYER & STARTING_WITH_THE_NEXT_PLAYER, lambda they: return_to_hand(pick(UNIT, up_to=1, by=they)))
    ),
    unit("Zaunite Bouncer", "OGN-188", [CHAOS], energy=4, power=2, might=2, tags=["Zaun"]).text(
        on_play(return_to_hand(target(OTHER & UNIT & AT_A_BATTLEFIELD)))
    ),
    champion("Kayn, Unleashed", "OGN-189", [CHAOS], energy=6, power=1, might=6, tags=["Ionia", "Kayn"]).text(
        GANKING, while_(how_often(I_MOVE) >= 2, cant(damaged(ME)))
    ),
    champion("Kog'Maw, Caustic", "OGN-190", [CHAOS], energy=3, power=1, might=1, tags=["Kog'Maw", "The Void"]).text(
        deathknell(deal(4, UNIT & AT_MY_BATTLEFIELD))
    ),
    unit("Maddened Marauder", "OGN-191", [CHAOS], energy=5, might=4, tags=["Bilgewater", "Pirate"]).text(
        TANK, on_play(move_to_base(target(UNIT & AT_A_BATTLEFIELD)))
    ),
    unit("Mindsplitter", "OGN-192", [CHAOS], energy=7, power=2, might=7, tags=["Dragon", "Mount Targon"]).text(
        on_play(first := reveal(CARD & target(OPPONENT).hand), discard(pick(first.rest)))
    ),
    champion(
        "Miss Fortune, Buccaneer",
        "OGN-193",
        [CHAOS],
        energy=4,
        power=1,
        might=4,
        tags=["Bilgewater", "Miss Fortune", "Pirate"],
    ).text(playable_to(OPEN & BATTLEFIELD), playable_to(OPEN & BATTLEFIELD, FRIENDLY_UNIT)),
    champion("Nocturne, Horrifying", "OGN-194", [CHAOS], energy=4, power=1, might=4, tags=["Nocturne"]).text(
        GANKING,
        as_(
            (looked_at(ME) | revealed(ME)).out_of(Zone.DECK).by(YOU),
            first := banish(ME),
            if_(first.done, may(play(first.result, for_=power()))),
            may=True,
        ),
    ),
    unit("Rhasa the Sunderer", "OGN-195", [CHAOS], energy=10, power=1, might=6, tags=["Shadow Isles", "Spirit"]).text(
        costs_less(energy((CARD & YOUR_TRASH).count))
    ),
    unit("Soulgorger", "OGN-196", [CHAOS], energy=8, power=2, might=5, tags=["Shadow Isles", "Spirit"]).text(
        on_play(play(target(UNIT & YOUR_TRASH), ignoring="energy"), may=True)
    ),
    champion("Teemo, Scout", "OGN-197", [CHAOS], energy=2, might=1, tags=["Bandle City", "Teemo", "Yordle"]).text(
        HIDDEN, on_play(give(ME, +3))
    ),
    spell("The Harrowing", "OGN-198", [CHAOS], energy=6, power=2).text(
        play(target(UNIT & YOUR_TRASH), ignoring="energy")
    ),
    unit("Tideturner", "OGN-199", [CHAOS], energy=2, might=2, tags=["Bilgewater"]).text(
        HIDDEN, on_play(trade_places(ME, target(YOUR_UNITS & away_from(ME))), may=True)
    ),
    champion("Twisted Fate, Gambler", "OGN-200", [CHAOS], energy=4, might=4, tags=["Bilgewater", "Twisted Fate"]).text(
        when(
            I_ATTACK,
            first := reveal_top(runes=True),
            recycle(first.rest),
            if_(
                first.result.is_(of_domain(FURY)),
                do_this(deal(2, one := target(ENEMY_UNIT & HERE), also=(1, ENEMY_UNIT & HERE & other_than(one)))),
            ),
            if_(first.result.is_(of_domain(MIND)), do_this(draw(1))),
            if_(first.result.is_(of_domain(ORDER)), do_this(stun(target(ENEMY_UNIT)))),
        )
    ),
    spell("Invert Timelines", "OGN-201", [CHAOS], energy=3, power=1).text(
        for_each(PLAYER, lambda they: discard(CARD & they.hand)), draw(4, by=PLAYER)
    ),
    champion("Jinx, Rebel", "OGN-202", [CHAOS], energy=5, power=1, might=5, tags=["Jinx", "Zaun"]).text(
        when(discarded(CARD).by(YOU).at_once(), ready(ME), give(ME, +1))
    ),
    spell("Possession", "OGN-203", [CHAOS], energy=8, power=3).text(
        ACTION, take_control(one := target(ENEMY_UNIT & AT_A_BATTLEFIELD)), recall(one)
    ),
    gear("Seal of Discord", "OGN-204", [CHAOS], energy=0, power=1).text(
        activated(EXHAUST, add(power(CHAOS)), timing=REACTION)
    ),
    champion("Yasuo, Windrider", "OGN-205", [CHAOS], energy=5, power=1, might=4, tags=["Ionia", "Yasuo"]).text(
        GANKING, when(I_MOVE.nth(3), gain_point())
    ),
]
