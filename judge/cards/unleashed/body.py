"""Unleashed: Body cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    spell("Concentrate", "UNL-091", [BODY], energy=5).text(
        draw(2), level(6, while_(YOU.xp < 11, costs_less(energy(2)))), level(11, costs_less(energy(4)))
    ),
    unit("Demacian Diplomat", "UNL-092", [BODY], energy=2, might=2, tags=["Demacia"]).text(on_play(gain_xp(1))),
    unit("Dragonsoul Sage", "UNL-093", [BODY], energy=2, might=1, tags=["Ionia"]).text(
        activated(EXHAUST, add(energy(1)), timing=REACTION)
    ),
    unit("Gemhand Hunter", "UNL-094", [BODY], energy=2, might=2, tags=["Mount Targon", "Yordle"]).text(
        hunt(), level(6, i_have(+1))
    ),
    spell("Grim Resolve", "UNL-095", [BODY], energy=2).text(
        ACTION, give(one := target(FRIENDLY_UNIT), +3), this_turn(when(wins_combat(one), gain_xp(2)))
    ),
    gear("Hunter's Machete", "UNL-096", [BODY], energy=3, bonus=2, tags=["Equipment"])
    .text(equip(power(BODY)))
    .worn(hunt()),
    unit("Kinkou Initiate", "UNL-097", [BODY], energy=3, might=3, tags=["Ionia"]).text(
        on_play(if_((OTHER & YOUR_UNITS).total_might >= 5, draw(1)))
    ),
    unit("Targonian Visionary", "UNL-098", [BODY], energy=6, might=6, tags=["Mount Targon"]).text(
        level(11, i_have(+4))
    ),
    unit("Towering Combatant", "UNL-099", [BODY], energy=4, might=3, tags=["Shurima"]).text(shield(2), TANK),
    unit("Voracious Gromp", "UNL-100", [BODY], energy=5, might=5, tags=["Freljord"]).text(hunt(3)),
    spell("Call to Battle", "UNL-101", [BODY], energy=3).text(
        reading(
            does(
                move(one := target(YOUR_UNITS), two := destination(one, BATTLEFIELD & YOURS)),
                choose(three := target(OPPONENT)),
                move(pick(UNIT & controlled_by(three), by=three), two, by=three),
            ),
            "the opponent's unit goes to the chosen battlefield even if yours never gets there",
        )
    ),
    unit("Crowd Favorite", "UNL-102", [BODY], energy=3, might=3, tags=["Noxus"]).text(
        hunt(), activated(spend_xp(2), buff(ME))
    ),
    spell("Disposal Order", "UNL-103", [BODY], energy=2).text(
        REACTION,
        choose_one(
            [
                choose(one := target(CARD & OPPONENT.trash, up_to=3)),
                for_each(OPPONENT, lambda they: recycle(one & owned_by(they), by=they)),
            ],
            draw(1),
        ),
    ),
    unit("Gentle Gemdragon", "UNL-104", [BODY], energy=8, might=8, tags=["Dragon", "Mount Targon"]).text(
        when(I_AM_PLAYED | you_play(OTHER & tagged("Dragon")), ready(target(RUNE, up_to=2)))
    ),
    unit("Imposing Challenger", "UNL-105", [BODY], energy=5, might=5, tags=["Ionia"]).text(
        when(I_MOVE, move(target(ENEMY_UNIT & HERE & weaker_than(ME)), choosing=BATTLEFIELD), may=True)
    ),
    spell("Repulse", "UNL-106", [BODY], energy=1, power=1).text(
        REACTION,
        choose(one := target(FRIENDLY_UNIT & AT_A_BATTLEFIELD)),
        counter(
            target(
                ENEMY
                & (SPELL | ABILITY)
                & choosing(one.now)
                & ~choosing(FRIENDLY_UNIT & ON_THE_BOARD & other_than(one))
            )
        ),
    ),
    spell("Stare Down", "UNL-107", [BODY], energy=2).text(
        choose(one := target(FRIENDLY_UNIT), two := target(BATTLEFIELD)),
        move_to_base(ENEMY_UNIT & at(two) & weaker_than(one)),
        gain_xp(1),
    ),
    unit("Wily Newtfish", "UNL-108", [BODY], energy=4, might=4, tags=["Bilgewater"]).text(
        while_(happened(gains_xp(YOU)), i_have(+1, GANKING))
    ),
    gear("Blood Rose", "UNL-109", [BODY], energy=1).text(
        when(you_play(UNIT), gain_xp(1), may=True, cost=energy(1)),
        activated(spend_xp(3) + EXHAUST, ready(target(UNIT))),
    ),
    spell("Clash of Giants", "UNL-110", [BODY], energy=6, power=2).text(
        fight(one := target(UNIT), target(UNIT & other_than(one)))
    ),
    unit("Determined Sentry", "UNL-111", [BODY], energy=1, might=1, tags=["Bandle City", "Yordle"]).text(
        cant(I_MOVE.to(BASE))
    ),
    unit("Irresistible Faefolk", "UNL-112", [BODY], energy=2, might=1, tags=["Fae", "Ionia"]).text(
        when(I_MOVE.to(BATTLEFIELD), move(target(ENEMY_UNIT), THERE), may=True)
    ),
    champion("Master Yi, Tempered", "UNL-113", [BODY], energy=4, might=4, tags=["Ionia", "Master Yi"]).text(
        hunt(2), level(6, i_have(deflect(), GANKING))
    ),
    champion("Nidalee, Cat Form", "UNL-114", [BODY], energy=3, power=1, might=4, tags=["Cat", "Ixtal", "Nidalee"]).text(
        AMBUSH, when(wins_combat(ME), draw(1))
    ),
    champion(
        "Nilah, Joyful Ascetic", "UNL-115", [BODY], energy=3, power=1, might=4, tags=["Demon", "Kathkan", "Nilah"]
    ).text(ACCELERATE, GANKING, when(I_MOVE, gain_xp(1))),
    champion("Poppy, Paragon", "UNL-116", [BODY], energy=5, might=5, tags=["Demacia", "Poppy", "Yordle"]).text(
        deflect(), on_play(ready(ME), gain_xp(3), if_=OPPONENT_NEAR_VICTORY)
    ),
    unit("Arachnoid Horror", "UNL-117", [BODY], energy=6, power=1, might=6, tags=["Shadow Isles", "Spider"]).text(
        hunt(2),
        playable_to(BATTLEFIELD & holding(ENEMY_UNIT & ALONE)),
        playable_to(BATTLEFIELD & holding(ENEMY_UNIT & ALONE), FRIENDLY_UNIT),
    ),
    unit("Elder Dragon", "UNL-118", [BODY], energy=12, power=4, might=10, tags=["Demacia", "Dragon"]).text(
        ANY_DAMAGE_OF_YOURS_KILLS, on_play(deal(1, target(ENEMY_UNIT, up_to=ANY, group=apart, fixed_places=True)))
    ),
    champion(
        "Kha'Zix, Evolving Hunter", "UNL-119", [BODY], energy=5, power=1, might=5, tags=["Kha'Zix", "The Void"]
    ).text(hunt(), when(I_ATTACK, deal(ME.might, target(ENEMY_UNIT & HERE)), may=True, cost=spend_xp(3))),
    champion(
        "Rengar, Trophy Hunter", "UNL-120", [BODY], energy=5, power=1, might=6, tags=["Cat", "Ixtal", "Rengar"]
    ).text(AMBUSH, allow(I_AM_PLAYED.to(BATTLEFIELD & holding(ENEMY_UNIT)), as_ambush=True)),
]
