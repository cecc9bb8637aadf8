"""Unleashed: Order cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Bandle Soldier", "UNL-151", [ORDER], energy=4, power=1, might=5, tags=["Bandle City", "Yordle"]).text(
        level(3, I_ENTER_READY)
    ),
    unit("Black Rose Dignitary", "UNL-152", [ORDER], energy=3, might=2, tags=["Noxus"]).text(
        assault(), deathknell(channel(1, exhausted=True))
    ),
    unit("Carrion Dredger", "UNL-153", [ORDER], energy=2, might=1, tags=["Mech", "Zaun"]).text(
        deathknell(play_token(BIRD, to=YOUR_BASE))
    ),
    unit("Crimson Pigeons", "UNL-154", [ORDER], energy=3, might=3, tags=["Bird", "Noxus"]).text(
        while_(ME.is_(ATTACKING) & (OTHER & ATTACKING & UNIT).exists, i_have(+2))
    ),
    spell("Heroic Charge", "UNL-155", [ORDER], energy=3).text(
        ACTION, give(one := target(FRIENDLY_UNIT), +1), stun(target(ENEMY_UNIT & beside(one)))
    ),
    unit("Loyal Poro", "UNL-156", [ORDER], energy=3, might=3, tags=["Freljord", "Poro"]).text(
        deathknell(draw(1), if_=~ME.is_(ALONE))
    ),
    unit("Scrutinizing Sergeant", "UNL-157", [ORDER], energy=6, might=6, tags=["Demacia", "Elite"]).text(
        on_play(gain_xp(FRIENDLY_UNIT.count))
    ),
    gear("Shepherd's Heirloom", "UNL-158", [ORDER], energy=2, bonus=2, tags=["Equipment"]).text(
        on_play(gain_xp(1)), equip(spend_xp(1))
    ),
    spell("Soul Harvest", "UNL-159", [ORDER], energy=2, power=1).text(
        kill(target(UNIT & AT_A_BATTLEFIELD & might_at_most(3)))
    ),
    unit("Ultrasoft Poro", "UNL-160", [ORDER], energy=5, might=5, tags=["Freljord", "Poro"]).text(
        activated(EXHAUST, play_token(BIRD, 2), only_if=I_AM_AT_A_BATTLEFIELD)
    ),
    gear("Divining Shells", "UNL-161", [ORDER], energy=2).text(
        VISION, activated(EXHAUST + kill(ME), give(target(UNIT), +2), timing=ACTION)
    ),
    unit("Enthralling Protector", "UNL-162", [ORDER], energy=2, might=2, tags=["Fae", "Ionia"]).text(
        hunt(), activated(spend_xp(2), buff(ME))
    ),
    unit("Mageseeker Investigator", "UNL-163", [ORDER], energy=4, might=4, tags=["Demacia"]).text(
        toll(moves(UNIT).by(OPPONENT).to(AT_MY_BATTLEFIELD), power(times=THAT_MUCH - 1))
    ),
    unit("Safety Inspector", "UNL-164", [ORDER], energy=5, power=1, might=3, tags=["Bandle City", "Yordle"]).text(
        additional_cost(spend_xp(3), may=True),
        on_play(
            kill(
                each_picks(PLAYER.such_that(lambda it: ~(PAID & it.is_(YOU))), lambda they: UNIT & controlled_by(they)),
                by_controllers=True,
            )
        ),
    ),
    spell("Shadow's Call", "UNL-165", [ORDER], energy=2).text(
        give(target(FRIENDLY_UNIT & ~has("Temporary")), TEMPORARY, until=FOREVER), draw(2)
    ),
    unit("Stalking Wolf", "UNL-166", [ORDER], energy=4, power=1, might=6, tags=["Dog", "Freljord"]).text(
        AMBUSH,
        additional_cost(kill(picked := pick(tagged(*ANIMALS) & YOURS))),
        allow(I_AM_PLAYED.to(picked.if_made.battlefield), as_ambush=True),
    ),
    unit("Starhound", "UNL-167", [ORDER], energy=5, power=1, might=6, tags=["Dog", "Mount Targon"]).text(
        on_play(return_to_hand(target(tagged(*ANIMALS) & CARD & YOUR_TRASH)))
    ),
    spell("Undying Loyalty", "UNL-168", [ORDER], energy=2, power=1).text(
        costs_less(energy(2), when=I_AM_PLAYED.where(ME.is_(choosing(tagged(*ANIMALS))))),
        play(target(UNIT & YOUR_TRASH & costing_at_most(2, 1)), ignoring="cost"),
    ),
    champion("Ashe, Focused", "UNL-169", [ORDER], energy=5, power=1, might=4, tags=["Ashe", "Freljord"]).text(
        on_play(
            choose(one := target(OPPONENT)),
            first := reveal(CARD & one.hand),
            second := banish(pick(first.rest)),
            if_(second.done, next_time(when(held(BATTLEFIELD).by(one), return_to_hand(second.result)), FOREVER)),
        )
    ),
    unit("Atakhan", "UNL-170", [ORDER], energy=10, power=3, might=7, tags=["Demon", "Noxus"]).text(
        GANKING,
        additional_cost(
            kill(picked := pick(FRIENDLY_UNIT)),
            may=True,
            saving=energy(picked.energy) + power(ORDER, times=picked.power),
        ),
        when(
            I_ATTACK,
            kill(each_picks(THE_DEFENDER, lambda they: UNIT & HERE & controlled_by(they)), by_controllers=True),
        ),
    ),
    champion("Galio, Indefatigable", "UNL-171", [ORDER], energy=3, power=1, might=6, tags=["Demacia", "Galio"]).text(
        deflect(), TANK, cant(strikes(ME))
    ),
    champion("LeBlanc, Fragmented", "UNL-172", [ORDER], energy=3, power=1, might=3, tags=["LeBlanc", "Noxus"]).text(
        assault(), deathknell(draw(depending(YOUR_TURN & BEGINNING_PHASE, 2, 1)))
    ),
    spell("Sacrifice", "UNL-173", [ORDER], energy=1).text(
        REACTION, additional_cost(kill(pick(MIGHTY & FRIENDLY_UNIT))), draw(2), channel(1, exhausted=True)
    ),
    gear("Shard of Undoing", "UNL-174", [ORDER], energy=6).text(
        when(
            dies(FRIENDLY_UNIT).in_your_beginning_phase.nth(1),
            kill(each_picks(OPPONENT, lambda they: UNIT & controlled_by(they)), by_controllers=True),
        )
    ),
    spell("Tactical Retreat", "UNL-175", [ORDER], energy=2).text(
        REACTION, choose(one := target(FRIENDLY_UNIT)), next_time(instead(dies(one), rescue(IT)))
    ),
    champion("Vi, Peacekeeper", "UNL-176", [ORDER], energy=5, power=1, might=5, tags=["Piltover", "Vi"]).text(
        AMBUSH, when(I_ATTACK, stun(target(ENEMY_UNIT & HERE)))
    ),
    champion("Ivern, Friend to All", "UNL-177", [ORDER], energy=6, might=6, tags=["Ionia", "Ivern"]).text(
        as_played(name_a_tag(*ANIMALS)),
        i_have(THE_NAMED_TAG),
        when(I_CONQUER | I_HOLD, if_(tags_among(YOUR_UNITS, *ANIMALS).equals(4), gain_point())),
    ),
    champion(
        "Poppy, Defender of the Meek",
        "UNL-178",
        [ORDER],
        energy=6,
        power=1,
        might=5,
        tags=["Demacia", "Poppy", "Yordle"],
    ).text(AMBUSH, TANK, additional_cost(spend_xp(3), may=True, saving=energy(3))),
    unit("Rift Herald", "UNL-179", [ORDER], energy=8, power=1, might=7, tags=["The Void"]).text(
        when(I_MOVE.to(BATTLEFIELD), search_top(3, UNIT)),
        deathknell(play(pick(UNIT & YOU.hand, up_to=1), to=YOUR_BASE, ignoring="energy")),
    ),
    spell("The Ruination", "UNL-180", [ORDER], energy=9, power=3).text(kill(UNIT)),
]
