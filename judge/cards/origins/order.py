"""Origins: Order cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    spell("Back to Back", "OGN-206", [ORDER], energy=3).text(REACTION, give(target(FRIENDLY_UNIT, 2), +2)),
    spell("Call to Glory", "OGN-207", [ORDER], energy=3).text(
        REACTION, additional_cost(spend_buff(pick(YOUR_UNITS)), may=True, waives_base_cost=True), give(target(UNIT), +3)
    ),
    unit("Cruel Patron", "OGN-208", [ORDER], energy=4, might=6, tags=["Noxus"]).text(
        additional_cost(kill(pick(FRIENDLY_UNIT)))
    ),
    spell("Cull the Weak", "OGN-209", [ORDER], energy=2, power=1).text(
        kill(each_picks(PLAYER, lambda they: UNIT & controlled_by(they)), by_controllers=True)
    ),
    unit("Daring Poro", "OGN-210", [ORDER], energy=2, might=2, tags=["Poro"]).text(assault()),
    unit("Faithful Manufactor", "OGN-211", [ORDER], energy=3, might=2, tags=["Piltover"]).text(
        on_play(play_token(RECRUIT, to=HERE))
    ),
    gear("Forge of the Future", "OGN-212", [ORDER], energy=2).text(
        on_play(play_token(RECRUIT, to=YOUR_BASE)), activated(kill(ME), recycle(target(CARD & PLAYER.trash, up_to=4)))
    ),
    spell("Hidden Blade", "OGN-213", [ORDER], energy=2, power=1).text(
        HIDDEN, ACTION, kill(one := target(UNIT & AT_A_BATTLEFIELD)), draw(2, by=one.controller)
    ),
    rune("Order Rune", "OGN-214", [ORDER]),
    unit("Petty Officer", "OGN-215", [ORDER], energy=5, might=5, tags=["Bilgewater", "Pirate"]).text(assault()),
    unit("Soaring Scout", "OGN-216", [ORDER], energy=2, might=1, tags=["Bird", "Freljord"]).text(
        deathknell(channel(1, exhausted=True))
    ),
    unit("Trifarian Gloryseeker", "OGN-217", [ORDER], energy=2, might=2, tags=["Noxus", "Trifarian"]).text(
        legion(on_play(buff(ME)))
    ),
    unit("Vanguard Captain", "OGN-218", [ORDER], energy=3, power=1, might=3, tags=["Demacia", "Elite"]).text(
        legion(on_play(play_token(RECRUIT, 2, to=HERE)))
    ),
    unit("Vanguard Sergeant", "OGN-219", [ORDER], energy=4, might=4, tags=["Demacia", "Elite"]),
    spell("Facebreaker", "OGN-220", [ORDER], energy=2).text(
        HIDDEN,
        ACTION,
        reading(
            does(
                stun(
                    target(
                        UNIT & AT_A_BATTLEFIELD,
                        2,
                        group=lambda them: (
                            together(them) & ((FRIENDLY & them).count <= 1) & ((ENEMY & them).count <= 1)
                        ),
                    )
                )
            ),
            "the two are a group of targets, so if one leaves the battlefield the other is still stunned",
        ),
    ),
    spell("Imperial Decree", "OGN-221", [ORDER], energy=5, power=2).text(
        ACTION, this_turn(when(damaged(UNIT), kill(IT)))
    ),
    unit("Noxian Drummer", "OGN-222", [ORDER], energy=3, might=3, tags=["Noxus", "Trifarian"]).text(
        when(I_MOVE.to(BATTLEFIELD), play_token(RECRUIT, to=HERE))
    ),
    unit("Peak Guardian", "OGN-223", [ORDER], energy=6, power=1, might=5, tags=["Mount Targon"]).text(
        on_play(buff(ME), if_(I_AM_AT_A_BATTLEFIELD, buff(OTHER & FRIENDLY_UNIT & HERE)))
    ),
    spell("Salvage", "OGN-224", [ORDER], energy=2, power=1).text(
        ACTION, choose(one := target(GEAR, up_to=1)), if_(one.exists, may(kill(one), foregone=True)), draw(1)
    ),
    unit("Solari Chief", "OGN-225", [ORDER], energy=5, power=1, might=4, tags=["Mount Targon"]).text(
        on_play(choose(one := target(ENEMY_UNIT)), if_(one.is_(STUNNED), kill(one), otherwise=stun(one)))
    ),
    unit("Spectral Matron", "OGN-226", [ORDER], energy=4, power=2, might=4, tags=["Shadow Isles", "Spirit"]).text(
        on_play(play(target(UNIT & YOUR_TRASH & costing_at_most(3, 1)), ignoring="cost"), may=True)
    ),
    gear("Symbol of the Solari", "OGN-227", [ORDER], energy=1).text(
        instead(ties_as_attacker(YOU), recall(UNIT & at(THERE)))
    ),
    gear("Vanguard Helm", "OGN-228", [ORDER], energy=2).text(
        when(dies(BUFFED & FRIENDLY_UNIT), buff(target(FRIENDLY_UNIT)))
    ),
    spell("Vengeance", "OGN-229", [ORDER], energy=4, power=2).text(kill(target(UNIT))),
    unit("Albus Ferros", "OGN-230", [ORDER], energy=4, might=3, tags=["Piltover"]).text(
        on_play(first := spend_buff(any_buffs()), channel(first.result.count, exhausted=True))
    ),
    unit("Commander Ledros", "OGN-231", [ORDER], energy=6, power=4, might=8, tags=["Shadow Isles", "Spirit"]).text(
        deflect(),
        GANKING,
        additional_cost(
            kill(picked := pick(FRIENDLY_UNIT, up_to=ANY)), may=True, saving=power(ORDER, times=picked.count)
        ),
    ),
    champion("Fiora, Victorious", "OGN-232", [ORDER], energy=4, might=4, tags=["Demacia", "Fiora"]).text(
        while_(ME.is_(MIGHTY), i_have(deflect(), GANKING, shield()))
    ),
    spell("Grand Strategem", "OGN-233", [ORDER], energy=6, power=3).text(ACTION, give(FRIENDLY_UNIT, +5)),
    unit("Harnessed Dragon", "OGN-234", [ORDER], energy=8, power=2, might=6, tags=["Demacia", "Dragon"]).text(
        on_play(kill(target(ENEMY_UNIT)))
    ),
    champion("Karma, Channeler", "OGN-235", [ORDER], energy=6, power=1, might=6, tags=["Ionia", "Karma"]).text(
        VISION, when(recycled(CARD & owned_by(YOU)).at_once(), buff(target(FRIENDLY_UNIT)))
    ),
    champion(
        "Karthus, Eternal", "OGN-236", [ORDER], energy=3, power=1, might=3, tags=["Karthus", "Shadow Isles", "Spirit"]
    ).text(trigger_again(ability_triggers(YOURS, "Deathknell"))),
    spell("King's Edict", "OGN-237", [ORDER], energy=6, power=2).text(
        kill(each_picks(PLAYER & STARTING_WITH_THE_NEXT_PLAYER & other_than(YOU), lambda _: UNIT & ~YOURS))
    ),
    champion("Leona, Determined", "OGN-238", [ORDER], energy=4, power=1, might=4, tags=["Leona", "Mount Targon"]).text(
        shield(), when(I_ATTACK, stun(target(ENEMY_UNIT & HERE)))
    ),
    unit("Machine Evangel", "OGN-239", [ORDER], energy=5, power=1, might=4, tags=["Piltover"]).text(
        deathknell(play_token(RECRUIT, 3, to=YOUR_BASE))
    ),
    champion("Sett, Kingpin", "OGN-240", [ORDER], energy=4, power=1, might=5, tags=["Ionia", "Sett"]).text(
        TANK, i_have((BUFFED & FRIENDLY_UNIT & AT_MY_BATTLEFIELD).count)
    ),
    champion("Shen, Kinkou", "OGN-241", [ORDER], energy=3, power=1, might=3, tags=["Ionia", "Shen"]).text(
        REACTION, shield(2), TANK
    ),
    gear("Baited Hook", "OGN-242", [ORDER], energy=3).text(
        activated(
            energy(1) + power(ORDER) + EXHAUST,
            first := kill(target(FRIENDLY_UNIT)),
            seen := look(5),
            second := banish(pick(UNIT & seen.rest & might_at_most(first.result.might + 1), up_to=1)),
            play(second.result, ignoring="cost"),
            recycle(seen.rest),
        )
    ),
    champion(
        "Darius, Executioner", "OGN-243", [ORDER], energy=6, power=1, might=6, tags=["Darius", "Noxus", "Trifarian"]
    ).text(legion(on_play(ready(ME))), have(OTHER & FRIENDLY_UNIT & HERE, +1)),
    spell("Divine Judgment", "OGN-244", [ORDER], energy=7, power=2).text(
        reading(
            does(
                choose(
                    units := each_picks(PLAYER, lambda they: UNIT & controlled_by(they), 2),
                    gear_kept := each_picks(PLAYER, lambda they: GEAR & controlled_by(they), 2),
                    runes := each_picks(PLAYER, lambda they: RUNE & controlled_by(they), 2),
                    cards := each_picks(PLAYER, lambda they: CARD & they.hand, 2),
                ),
                for_each(
                    PLAYER,
                    lambda they: recycle(
                        (UNIT | GEAR | RUNE | (CARD & they.hand))
                        & controlled_by(they)
                        & other_than(units | gear_kept | runes | cards),
                        by=they,
                    ),
                ),
            ),
            "each player chooses among what they control, and facedown cards stay",
        ),
    ),
    gear("Seal of Unity", "OGN-245", [ORDER], energy=0, power=1).text(
        activated(EXHAUST, add(power(ORDER)), timing=REACTION)
    ),
    champion("Viktor, Leader", "OGN-246", [ORDER], energy=4, power=1, might=4, tags=["Viktor", "Zaun"]).text(
        when(dies(OTHER & ~tagged("Recruit") & YOUR_UNITS), play_token(RECRUIT, to=YOUR_BASE))
    ),
]
