"""Unleashed: Mind cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    spell("Downstage Dramatics", "UNL-061", [MIND], energy=2).text(REACTION, repeat(energy(2)), draw(1)),
    unit("Dramatic Visionary", "UNL-062", [MIND], energy=4, might=4, tags=["Ionia"]).text(deathknell(predict(2))),
    spell("Eclipse", "UNL-063", [MIND], energy=3).text(REACTION, give(target(UNIT), -4), predict()),
    unit("Fate Weaver", "UNL-064", [MIND], energy=5, might=4, tags=["Ionia"]).text(
        on_play(search_top(4, SPELL & costing_at_least(4)))
    ),
    unit("Icevale Archer", "UNL-065", [MIND], energy=2, might=2, tags=["Freljord"]).text(
        when(I_ATTACK, give(target(UNIT & HERE), -1), may=True, cost=energy(1))
    ),
    spell("Moonlight Affliction", "UNL-066", [MIND], energy=7).text(REACTION, give(target(UNIT), -10)),
    unit("Ruined Rex", "UNL-067", [MIND], energy=6, power=1, might=6, tags=["Bilgewater"]).text(
        deathknell(deal(4, target(ENEMY_UNIT)))
    ),
    unit("Spectral Centaur", "UNL-068", [MIND], energy=6, might=5, tags=["Shadow Isles", "Spirit"]).text(
        when(dies(OTHER & FRIENDLY_UNIT), give(ME, +2))
    ),
    spell("Sprite Burst", "UNL-069", [MIND], energy=5).text(play_token(SPRITE, 2, ready=True)),
    spell("Turn to Dust", "UNL-070", [MIND], energy=2).text(give(target(GEAR), TEMPORARY, until=FOREVER)),
    unit("Chakram Dancer", "UNL-071", [MIND], energy=3, might=3, tags=["Bilgewater"]).text(
        AMBUSH, on_play(give(OTHER & YOUR_UNITS & HERE, shield()))
    ),
    spell("Crescent Strike", "UNL-072", [MIND], energy=3, power=1).text(
        ACTION,
        choose(two := target(BATTLEFIELD), one := target(ENEMY_UNIT & at(two))),
        # The battlefield is a target of its own, so the others are hit even if the unit has slipped away.
        deal(4, one),
        deal(1, ENEMY_UNIT & at(two) & other_than(one)),
    ),
    spell("Deadly Flourish", "UNL-073", [MIND], energy=4).text(
        deal(3, one := target(ENEMY_UNIT)), next_time(when(dies(one), play_token(GOLD, ready=False)))
    ),
    gear("Frigid Jewel", "UNL-074", [MIND], energy=2).text(
        when(drawn(CARD).by(YOU).nth(2), give(target(FRIENDLY_UNIT), +2))
    ),
    unit("Gustwalker", "UNL-075", [MIND], energy=3, power=1, might=3, tags=["Dog", "Ionia"]).text(
        hunt(2), level(3, i_have(+1, GANKING))
    ),
    unit("Petal Pixie", "UNL-076", [MIND], energy=2, might=2, tags=["Fae", "Ionia"]).text(
        i_have((YOUR_UNITS & has("Temporary") & AT_MY_BATTLEFIELD).count)
    ),
    unit("Soul Shepherd", "UNL-077", [MIND], energy=5, might=3, tags=["Shadow Isles"]).text(
        have(TOKEN & YOUR_UNITS, +1)
    ),
    gear("Sprite Fountain", "UNL-078", [MIND], energy=2, power=1).text(
        TEMPORARY, on_play(first := play_token(SPRITE, to=YOUR_BASE, ready=True)), deathknell(first)
    ),
    champion("Diana, Lunari", "UNL-079", [MIND], energy=3, might=3, tags=["Diana", "Mount Targon"]).text(
        when(
            showdown_begins(HERE), predict(), first := reveal_top(), draw(SPELL & first.rest), may=True, cost=energy(1)
        )
    ),
    champion("Hwei, Brooding Painter", "UNL-080", [MIND], energy=5, power=1, might=5, tags=["Hwei", "Ionia"]).text(
        when(
            I_MOVE,
            draw(1),
            first := discard(1),
            do_the_following(
                (first.result.is_(SPELL), draw(1)),
                (first.result.is_(GEAR), ready(target(RUNE, up_to=2))),
                (first.result.is_(UNIT), give(ME, +3)),
            ),
        )
    ),
    unit("Keeper of Masks", "UNL-081", [MIND], energy=2, might=1, tags=["Ionia"]).text(
        HIDDEN,
        TEMPORARY,
        on_play(first := play_token(REFLECTION, 2, to=HERE), do_this(give(first.result, copy_of(ME), until=FOREVER))),
    ),
    champion("Lillia, Fae Fawn", "UNL-082", [MIND], energy=3, might=3, tags=["Fae", "Ionia", "Lillia"]).text(
        ACCELERATE, when(I_MOVE, play_token(SPRITE, to=ORIGIN))
    ),
    spell("Smoke and Mirrors", "UNL-083", [MIND], energy=2).text(
        HIDDEN,
        ACTION,
        choose(one := target(YOUR_UNITS), two := target(YOUR_UNITS & away_from(one))),
        if_(one.is_(has("Temporary")) | two.is_(has("Temporary")), trade_places(one, two)),
        draw(1),
    ),
    unit("Sprite Queen", "UNL-084", [MIND], energy=7, power=1, might=6, tags=["Fae", "Ionia"]).text(
        when(I_AM_PLAYED | YOUR_BEGINNING_PHASE, play_token(SPRITE, to=YOUR_BASE, ready=True))
    ),
    gear("Sumpworks Map", "UNL-085", [MIND], energy=2).text(
        REACTION, TEMPORARY, when(scored(BATTLEFIELD).by(OPPONENT), draw(1))
    ),
    champion("Zilean, Time Mage", "UNL-086", [MIND], energy=5, power=1, might=5, tags=["Icathia", "Zilean"]).text(
        while_(I_AM_AT_A_BATTLEFIELD, other_tokens(token_made(UNIT).by(YOU), once_per_turn=True))
    ),
    unit("Blue Sentinel", "UNL-087", [MIND], energy=4, power=1, might=4, tags=["Mount Targon"]).text(
        shield(2),
        trigger_again(ability_triggers(YOURS, on_=YOU_HOLD_HERE)),
        when(I_HOLD, next_time(when(YOUR_MAIN_PHASE, add(power())), FOREVER)),
    ),
    gear("Gutter Palace", "UNL-088", [MIND], energy=4).text(
        when(
            YOUR_BEGINNING_PHASE, WIN, if_=YOUR_HAND.count.equals(4) & (YOUR_UNITS & AT_A_BATTLEFIELD).count.equals(4)
        ),
        activated(discard(1) + EXHAUST, play_token(BIRD)),
    ),
    champion("Jhin, Meticulous Killer", "UNL-089", [MIND], energy=4, might=4, tags=["Ionia", "Jhin"]).text(
        VISION,
        while_(happened(you_play(SPELL).where(SPENT >= 4)), playable_from(Zone.HAND, Zone.CHAMPION, for_=power(MIND))),
    ),
    champion("LeBlanc, Everywhere at Once", "UNL-090", [MIND], energy=4, might=4, tags=["LeBlanc", "Noxus"]).text(
        BACKLINE, cant(ability_triggers(YOURS & AT_MY_BATTLEFIELD, "Temporary"))
    ),
]
