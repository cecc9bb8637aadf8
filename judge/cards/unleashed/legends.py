"""Unleashed: Legends, and cards that are not of one domain."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    legend("Virtuoso", "UNL-181", [FURY, MIND], tags=["Jhin"]).text(
        when(
            you_play(SPELL),
            banish(IT),
            if_(
                (SPELL & BANISHED_WITH_THIS).count.equals(4),
                put_in_trash(SPELL & BANISHED_WITH_THIS),
                channel(4),
                draw(1),
            ),
            if_=SPENT >= 4,
            may=True,
        )
    ),
    spell("Curtain Call", "UNL-182", [FURY, MIND], energy=4, tags=["Jhin"], signature=True).text(
        repeat(energy(1)),
        repeat(power()),
        repeat(energy(1) + power()),
        choose_one(
            draw(1),
            deal(2, target(UNIT & AT_A_BATTLEFIELD)),
            deal(3, target(UNIT & IN_A_BASE)),
            give(target(UNIT & AT_A_BATTLEFIELD), -4),
            unused="item",
        ),
    ),
    legend("Pridestalker", "UNL-183", [FURY, BODY], tags=["Rengar"]).text(when(you_play(UNIT), give(target(UNIT), +1))),
    spell("Thrill of the Hunt", "UNL-184", [FURY, BODY], energy=2, power=1, tags=["Rengar"], signature=True).text(
        REACTION,
        first := banish(one := target(FRIENDLY_UNIT)),
        play(first.result, by=one.owner, to=BATTLEFIELD, ignoring="cost"),
    ),
    legend("Bloodharbor Ripper", "UNL-185", [FURY, CHAOS], tags=["Pyke"]).text(
        activated(
            energy(1) + EXHAUST, return_to_hand(target(FRIENDLY_UNIT & AT_A_BATTLEFIELD)), play_token(GOLD, ready=False)
        )
    ),
    spell("Death from Below", "UNL-186", [FURY, CHAOS], energy=4, power=1, tags=["Pyke"], signature=True).text(
        kill(one := target(UNIT & AT_A_BATTLEFIELD)),
        if_(one.might <= 3, do_this(play(ME.now & YOUR_TRASH, for_=power()), may=True)),
    ),
    legend("Piltover Enforcer", "UNL-187", [FURY, ORDER], tags=["Vi"]).text(
        reading(when(YOU_CONQUER, ready(target(UNIT)), if_=EXCESS_DAMAGE >= 3, may=True, cost=EXHAUST), EXCESS_READING)
    ),
    gear("Hextech Gauntlets", "UNL-188", [FURY, ORDER], energy=3, bonus=3, tags=["Equipment", "Vi"], signature=True)
    .text(equip(lambda wearer: energy(3, less=wearer.might) + power()))
    .worn(reading(when(I_CONQUER, draw(1), if_=EXCESS_DAMAGE >= 3), EXCESS_READING)),
    legend("Bashful Bloom", "UNL-189", [CALM, MIND], tags=["Lillia"]).text(
        activated(energy(4, less=(FRIENDLY_UNIT & has("Temporary")).count) + EXHAUST, play_token(SPRITE, ready=True))
    ),
    spell("Lilting Lullaby", "UNL-190", [CALM, MIND], energy=2, power=2, tags=["Lillia"], signature=True).text(
        REACTION,
        counter(one := target(SPELL)),
        choose(kept := noted(one.controller)),
        this_turn(cant(played(SPELL).by(kept))),
    ),
    legend("Wuju Master", "UNL-191", [CALM, BODY], tags=["Master Yi"]).text(
        level(6, have(YOUR_UNITS, +1)), level(11, enter_ready(YOUR_UNITS))
    ),
    spell("Alpha Strike", "UNL-192", [CALM, BODY], energy=3, power=1, tags=["Master Yi"], signature=True).text(
        ACTION,
        choose(one := target(FRIENDLY_UNIT)),
        first := split(one.might, ENEMY_UNIT & AT_A_BATTLEFIELD, dealer=one),
        until(UNTIL_CLEANUP, when(dies(first.result), gain_xp(1))),
    ),
    legend("Gloomist", "UNL-193", [CALM, CHAOS], tags=["Vex"]).text(
        when(held(BATTLEFIELD).by(FRIENDLY & PLAYER), draw(1), may=True, cost=EXHAUST)
    ),
    unit("Shadow", "UNL-194", [CALM, CHAOS], energy=3, might=3, tags=["Shadow Isles", "Vex"], signature=True).text(
        enter_ready(enters(ME).to(BATTLEFIELD)),
        activated(energy(1) + power() + EXHAUST, stun(target(ATTACKING & ENEMY_UNIT & HERE)), timing=ACTION),
    ),
    legend("Green Father", "UNL-195", [CALM, ORDER], tags=["Ivern"]).text(
        when(YOU_CONQUER | YOU_HOLD, replace_with(BRUSH, THERE), may=True, cost=EXHAUST)
    ),
    unit("Daisy!", "UNL-196", [CALM, ORDER], energy=9, power=2, might=8, tags=["Ionia", "Ivern"], signature=True).text(
        I_ENTER_READY,
        costs_less(energy(amount := tags_among(YOUR_UNITS, *ANIMALS))),
        when(I_ATTACK, stun(target(ENEMY_UNIT & HERE)), if_=amount.equals(4)),
    ),
    legend("Scorn of the Moon", "UNL-197", [MIND, CHAOS], tags=["Diana"]).text(
        activated(EXHAUST, add(energy(1), only_if=DURING_A_SHOWDOWN), timing=REACTION)
    ),
    spell("Moonfall", "UNL-198", [MIND, CHAOS], energy=3, power=1, tags=["Diana"], signature=True).text(
        ACTION,
        choose(two := target(BATTLEFIELD & holding(YOUR_UNITS)), one := target(ENEMY_UNIT, up_to=1)),
        if_(one.exists, may(move(one, two), foregone=True)),
        give(ENEMY_UNIT & at(two), -2),
    ),
    legend("Deceiver", "UNL-199", [MIND, ORDER], tags=["LeBlanc"]).text(
        when(
            YOU_CONQUER | YOU_HOLD,
            first := play_token(REFLECTION, to=THERE, ready=True),
            do_this(
                give(first.result, copy_of(target(UNIT & at(THERE) & other_than(first.result.now))), until=FOREVER),
                give(first.result, TEMPORARY, until=FOREVER),
            ),
            may=True,
            cost=discard(1) + EXHAUST,
        )
    ),
    spell("Mirror Image", "UNL-200", [MIND, ORDER], energy=3, power=2, tags=["LeBlanc"], signature=True).text(
        choose(one := target(UNIT)),
        first := play_token(REFLECTION, to=YOUR_BASE, ready=True),
        do_this(give(first.result, copy_of(one), until=FOREVER), give(first.result, TEMPORARY, until=FOREVER)),
    ),
    legend("Voidreaver", "UNL-201", [BODY, CHAOS], tags=["Kha'Zix"]).text(
        when(wins_combat(YOU), gain_xp(1)),
        activated(spend_xp(1) + EXHAUST, buff(target(UNIT))),
        activated(spend_xp(2) + EXHAUST, move_to_base(target(EXHAUSTED & FRIENDLY_UNIT & AT_A_BATTLEFIELD))),
    ),
    spell("Void Assault", "UNL-202", [BODY, CHAOS], energy=2, power=1, tags=["Kha'Zix"], signature=True).text(
        move(target(FRIENDLY_UNIT)), move(target(ENEMY_UNIT))
    ),
    legend("Keeper of the Hammer", "UNL-203", [BODY, ORDER], tags=["Poppy"]).text(
        when(YOU_HOLD, gain_xp(1)), activated(spend_xp(3) + EXHAUST, draw(1))
    ),
    spell("Keeper's Verdict", "UNL-204", [BODY, ORDER], energy=2, power=2, tags=["Poppy"], signature=True).text(
        ACTION, put_on_top_or_bottom(one := target(ENEMY_UNIT & AT_A_BATTLEFIELD), by=one.owner)
    ),
]
