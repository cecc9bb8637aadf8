"""Unleashed: Calm cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    spell("Combat Experience", "UNL-031", [CALM], energy=1).text(
        REACTION, behind("Level", give(target(UNIT), depending(YOU.xp >= 6, 3, 1)))
    ),
    spell("Double Trouble", "UNL-032", [CALM], energy=2).text(repeat(energy(2)), search_top(3, UNIT)),
    unit("Frisky Hunter", "UNL-033", [CALM], energy=4, might=3, tags=["Cat", "Zaun"]).text(
        on_play(play_token(BIRD, to=HERE))
    ),
    unit("Herald of Spring", "UNL-034", [CALM], energy=4, power=1, might=4, tags=["Ionia"]).text(
        hunt(), on_play(gain_xp(2))
    ),
    unit("Monch", "UNL-035", [CALM], energy=6, might=6, tags=["Bandle City"]).text(
        while_((STUNNED & ENEMY_UNIT).exists, costs_less(energy(2)), I_ENTER_READY)
    ),
    unit("Mutated Mouser", "UNL-036", [CALM], energy=2, might=1, tags=["Bilgewater", "Cat"]).text(shield(2), TANK),
    unit("Shadow Watcher", "UNL-037", [CALM], energy=4, power=1, might=5, tags=["Ionia"]).text(
        while_(happened(dies(FRIENDLY_UNIT).in_your_beginning_phase), I_ENTER_READY)
    ),
    spell("Skyward Strike", "UNL-038", [CALM], energy=2, power=1).text(
        move(target(ENEMY_UNIT)), behind("Level", if_(YOU.xp >= 6, stun(target(ENEMY_UNIT, only_if=YOU.xp >= 6))))
    ),
    gear("Soul Sword", "UNL-039", [CALM], energy=1, bonus=1, tags=["Equipment"])
    .text(equip(power(CALM)))
    .worn(level(3, i_have(+1))),
    unit("Wuju Apprentice", "UNL-040", [CALM], energy=2, might=2, tags=["Ionia"]).text(
        hunt(), level(6, on_play(draw(1)))
    ),
    champion("Allay, Eager Admirer", "UNL-041", [CALM], energy=3, might=3, tags=["Bandle City", "Yordle"]).text(
        deflect(), while_(I_AM_AT_A_BATTLEFIELD, have(OTHER & YOUR_UNITS & HERE, deflect()))
    ),
    spell("Back Off", "UNL-042", [CALM], energy=3).text(
        HIDDEN, ACTION, stun(target(UNIT)), if_(PLAYED_FROM_HAND, draw(1))
    ),
    unit("Enthusiastic Promoter", "UNL-043", [CALM], energy=3, might=2, tags=["Bandle City", "Yordle"]).text(
        BACKLINE, when(I_HOLD, buff(UNIT & HERE))
    ),
    spell("Flurry of Feathers", "UNL-044", [CALM], energy=4, power=2).text(
        REACTION, choose_one(counter(target(SPELL)), play_token(BIRD, 4))
    ),
    gear("Forgotten Signpost", "UNL-045", [CALM], energy=2).text(
        activated(
            exhaust(picked := pick(YOUR_UNITS & other_than((one := target(YOUR_UNITS)).now))) + EXHAUST,
            move(one, picked.location),
            timing=ACTION,
        )
    ),
    spell("Friendship", "UNL-046", [CALM], energy=1).text(
        REACTION, give(target(UNIT), tags_among(YOUR_UNITS, *ANIMALS))
    ),
    unit("Mosstomper", "UNL-047", [CALM], energy=3, power=1, might=3, tags=["Dog", "Ixtal"]).text(
        hunt(2), level(3, i_have(+1, deflect()))
    ),
    unit("Trevor Snoozebottom", "UNL-048", [CALM], energy=3, might=3, tags=["Ionia", "Yordle"]).text(
        shield(), when(I_HOLD, play_token(SPRITE, to=HERE, ready=True))
    ),
    gear("Honeyfruit", "UNL-049", [CALM], energy=2).text(
        I_ENTER_EXHAUSTED,
        activated(EXHAUST, add(power()), timing=REACTION),
        level(6, activated(EXHAUST, add(energy(1) + power()), timing=REACTION)),
    ),
    unit("Iascylla", "UNL-050", [CALM], energy=7, power=1, might=6, tags=["Bilgewater"]).text(
        when(
            I_HOLD,
            choose(kept := noted(THERE)),
            next_time(when(YOUR_MAIN_PHASE, move(target(ENEMY_UNIT), kept), may=True), FOREVER),
        )
    ),
    champion("Ivern, Nurturer", "UNL-051", [CALM], energy=5, power=1, might=4, tags=["Ionia", "Ivern"]).text(
        when(
            I_AM_PLAYED | I_HOLD,
            first := look(3),
            reveal(picked := pick(UNIT & first.rest, up_to=1)),
            draw(picked),
            recycle(first.rest),
            if_(picked.is_(tagged(*ANIMALS)), do_this(buff(target(FRIENDLY_UNIT)))),
        )
    ),
    champion("Nami, Headstrong", "UNL-052", [CALM], energy=3, might=3, tags=["Mount Targon", "Nami"]).text(
        additional_cost(power(CALM), may=True),
        on_play(stun(target(ENEMY_UNIT)), if_=PAID),
        when(I_HOLD, next_time(when(you_play(UNIT), ready(IT), buff(IT)))),
    ),
    unit("Scuttle Crab", "UNL-053", [CALM], energy=2, might=0, tags=["Bilgewater"]).text(
        on_play(draw(1)),
        deathknell(choose(one := target(OPPONENT)), reveal(CARD & one.hand), see_facedown_cards(one), gain_xp(1)),
    ),
    spell("Tricksy Tentacles", "UNL-054", [CALM], energy=4, power=1).text(
        move(target(ENEMY_UNIT, up_to=ANY, group=lambda them: one_controller(them) & (them.total_might <= 8)))
    ),
    champion(
        "Vex, Mocking", "UNL-055", [CALM], energy=5, power=1, might=5, tags=["Shadow Isles", "Vex", "Yordle"]
    ).text(shield(), TANK, when(stunned(ENEMY_UNIT & AT_A_BATTLEFIELD).by(YOU), move(ME, THERE), may=True)),
    champion(
        "Yuumi, Magical Cat", "UNL-056", [CALM], energy=3, power=1, might=1, tags=["Bandle City", "Cat", "Fae", "Yuumi"]
    ).text(when(I_ATTACK | I_DEFEND, give(target(OTHER & YOUR_UNITS & HERE), +3, TANK))),
    unit("Alpha Wildclaw", "UNL-057", [CALM], energy=6, power=2, might=7, tags=["Cat", "Freljord"]).text(
        TANK, cant(chosen(YOUR_UNITS & HERE & weaker_than(ME)).by(OPPONENT))
    ),
    champion("Lillia, Protector of Dreams", "UNL-058", [CALM], energy=5, might=4, tags=["Fae", "Ionia", "Lillia"]).text(
        when(you_play(TOKEN & UNIT), give(ME, +1)), have(TOKEN & YOUR_UNITS, TANK)
    ),
    champion(
        "Master Yi, Unstoppable", "UNL-059", [CALM], energy=12, power=3, might=12, tags=["Ionia", "Master Yi"]
    ).text(
        level(3, while_(YOU.xp < 6, costs_less(energy(2) + power(CALM)))),
        level(6, while_(YOU.xp < 11, costs_less(energy(4) + power(CALM, times=2)))),
        level(11, costs_less(energy(6) + power(CALM, times=3))),
        level(16, cant(chosen(ME).by(OPPONENT))),
    ),
    unit("Vilemaw", "UNL-060", [CALM], energy=8, power=2, might=8, tags=["Shadow Isles", "Spider"]).text(
        AMBUSH, cant(strikes(ENEMY_UNIT & HERE & weaker_than(ME))), when(I_HOLD, draw(1))
    ),
]
