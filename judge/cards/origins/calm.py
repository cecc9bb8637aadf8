"""Origins: Calm cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    rune("Calm Rune", "OGN-042", [CALM]),
    spell("Charm", "OGN-043", [CALM], energy=1, power=1).text(move(target(ENEMY_UNIT))),
    unit("Clockwork Keeper", "OGN-044", [CALM], energy=2, might=2, tags=["Shurima"]).text(
        additional_cost(power(CALM), may=True), on_play(draw(1), if_=PAID)
    ),
    spell("Defy", "OGN-045", [CALM], energy=1, power=1).text(REACTION, counter(target(SPELL & costing_at_most(4, 1)))),
    spell("En Garde", "OGN-046", [CALM], energy=1).text(
        REACTION,
        give(one := target(FRIENDLY_UNIT), +1),
        if_((YOUR_UNITS & beside(one) & other_than(one)).count.equals(0) & one.is_(YOURS), give(one, +1)),
    ),
    spell("Find Your Center", "OGN-047", [CALM], energy=3).text(
        ACTION, while_(OPPONENT_NEAR_VICTORY, costs_less(energy(2))), draw(1), channel(1, exhausted=True)
    ),
    spell("Meditation", "OGN-048", [CALM], energy=2).text(
        REACTION, additional_cost(exhaust(pick(FRIENDLY_UNIT)), may=True), draw(depending(PAID, 2, 1))
    ),
    unit("Playful Phantom", "OGN-049", [CALM], energy=5, might=5, tags=["Shadow Isles", "Spirit"]),
    spell("Rune Prison", "OGN-050", [CALM], energy=2, power=1).text(ACTION, stun(target(UNIT))),
    unit("Solari Shieldbearer", "OGN-051", [CALM], energy=3, might=2, tags=["Mount Targon"]).text(
        on_play(stun(target(UNIT)))
    ),
    unit("Stalwart Poro", "OGN-052", [CALM], energy=2, might=2, tags=["Poro"]).text(shield()),
    spell("Stand United", "OGN-053", [CALM], energy=3).text(
        HIDDEN, ACTION, buff(target(FRIENDLY_UNIT)), this_turn(have(BUFFED & FRIENDLY_UNIT, IT.buffs))
    ),
    unit("Sunlit Guardian", "OGN-054", [CALM], energy=3, might=3, tags=["Shurima"]).text(shield(), TANK),
    unit("Wielder of Water", "OGN-055", [CALM], energy=3, might=2, tags=["Ionia"]).text(
        while_(ME.is_(IN_COMBAT & ALONE), i_have(+2))
    ),
    unit("Adaptatron", "OGN-056", [CALM], energy=4, might=3, tags=["Mech", "Piltover"]).text(
        when(I_CONQUER, first := kill(target(GEAR)), if_(first.done, buff(ME)), may=True)
    ),
    spell("Block", "OGN-057", [CALM], energy=2).text(HIDDEN, ACTION, give(target(UNIT), shield(3), TANK)),
    spell("Discipline", "OGN-058", [CALM], energy=2).text(REACTION, give(target(UNIT), +2), draw(1)),
    unit("Eclipse Herald", "OGN-059", [CALM], energy=7, power=1, might=7, tags=["Bird", "Mount Targon"]).text(
        when(stunned(ENEMY_UNIT).by(YOU), ready(ME), give(ME, +1))
    ),
    gear("Mask of Foresight", "OGN-060", [CALM], energy=2).text(
        when(attacks(FRIENDLY_UNIT & ALONE) | defends(FRIENDLY_UNIT & ALONE), give(IT, +1))
    ),
    unit("Poro Herder", "OGN-061", [CALM], energy=3, power=1, might=3, tags=["Freljord"]).text(
        on_play(buff(ME), draw(1), if_=(tagged("Poro") & YOURS).exists)
    ),
    spell("Reinforce", "OGN-062", [CALM], energy=5).text(
        first := look(5),
        second := banish(pick(UNIT & first.rest, up_to=1)),
        play(second.result, less=energy(5)),
        recycle(first.rest),
    ),
    gear("Spirit's Refuge", "OGN-063", [CALM], energy=2, power=1).text(
        on_play(buff(target(FRIENDLY_UNIT))), have(BUFFED & FRIENDLY_UNIT, unless_it_has(deflect()))
    ),
    spell("Wind Wall", "OGN-064", [CALM], energy=3, power=2).text(REACTION, counter(target(SPELL))),
    unit("Wizened Elder", "OGN-065", [CALM], energy=4, might=4, tags=["Ionia"]).text(
        while_(ME.is_(BUFFED), i_have(+1))
    ),
    champion("Ahri, Alluring", "OGN-066", [CALM], energy=5, power=1, might=4, tags=["Ahri", "Ionia"]).text(
        when(I_HOLD, gain_point())
    ),
    champion(
        "Blitzcrank, Impassive", "OGN-067", [CALM], energy=5, power=1, might=5, tags=["Blitzcrank", "Mech", "Zaun"]
    ).text(
        TANK,
        when(I_AM_PLAYED.to(BATTLEFIELD), move(target(ENEMY_UNIT), HERE), may=True),
        when(I_HOLD, return_to_hand(ME)),
    ),
    champion("Caitlyn, Patrolling", "OGN-068", [CALM], energy=3, power=1, might=3, tags=["Caitlyn", "Piltover"]).text(
        BACKLINE, activated(EXHAUST, deal(ME.might, target(UNIT & AT_A_BATTLEFIELD)), only_if=I_AM_AT_A_BATTLEFIELD)
    ),
    spell("Last Stand", "OGN-069", [CALM], energy=3, power=1).text(
        ACTION, double_might(one := target(FRIENDLY_UNIT)), give(one, TEMPORARY, until=FOREVER)
    ),
    unit("Mageseeker Warden", "OGN-070", [CALM], energy=6, power=1, might=5, tags=["Demacia"]).text(
        while_(
            I_AM_AT_A_BATTLEFIELD,
            cant(played(UNIT).by(OPPONENT).to(BATTLEFIELD)),
            cant(readied(ENEMY & (UNIT | GEAR)).by_an_effect),
        )
    ),
    spell("Party Favors", "OGN-071", [CALM], energy=3).text(
        for_each(
            PLAYER & other_than(YOU),
            lambda they: either(
                [draw(1), draw(1, by=they)],
                [channel(1, exhausted=True), channel(1, exhausted=True, by=they)],
                labels=("Cards", "Runes"),
                by=they,
            ),
        )
    ),
    gear("Solari Shrine", "OGN-072", [CALM], energy=3).text(
        when(dies(STUNNED & ENEMY_UNIT).by(YOU), draw(1), may=True, cost=EXHAUST)
    ),
    champion("Sona, Harmonious", "OGN-073", [CALM], energy=4, power=1, might=4, tags=["Demacia", "Sona"]).text(
        when(END_OF_YOUR_TURN, ready(target(FRIENDLY & RUNE, up_to=4)), if_=I_AM_AT_A_BATTLEFIELD)
    ),
    champion("Taric, Protector", "OGN-074", [CALM], energy=4, power=1, might=4, tags=["Mount Targon", "Taric"]).text(
        shield(), TANK, have(OTHER & FRIENDLY_UNIT & HERE, shield())
    ),
    unit("Tasty Faefolk", "OGN-075", [CALM], energy=7, might=6, tags=["Bandle City", "Fae"]).text(
        ACCELERATE, deathknell(channel(2, exhausted=True), draw(1))
    ),
    champion("Yasuo, Remorseful", "OGN-076", [CALM], energy=6, power=2, might=6, tags=["Ionia", "Yasuo"]).text(
        when(I_ATTACK, deal(ME.might, target(ENEMY_UNIT & HERE)))
    ),
    gear("Zhonya's Hourglass", "OGN-077", [CALM], energy=2).text(
        HIDDEN, instead(dies(FRIENDLY_UNIT), kill(ME), rescue(IT))
    ),
    champion("Lee Sin, Ascetic", "OGN-078", [CALM], energy=5, power=1, might=5, tags=["Ionia", "Lee Sin"]).text(
        shield(), activated(EXHAUST, buff(ME)), allow(buffed(ME).where(ME.is_(BUFFED)))
    ),
    champion("Leona, Zealot", "OGN-079", [CALM], energy=6, power=1, might=6, tags=["Leona", "Mount Targon"]).text(
        while_(OPPONENT_NEAR_VICTORY, I_ENTER_READY), have(STUNNED & ENEMY_UNIT & HERE, -8, minimum=1)
    ),
    spell("Mystic Reversal", "OGN-080", [CALM], energy=4, power=3).text(
        REACTION, take_control(one := target(SPELL)), may_make_new_choices(one)
    ),
    gear("Seal of Focus", "OGN-081", [CALM], energy=0, power=1).text(
        activated(EXHAUST, add(power(CALM)), timing=REACTION)
    ),
    unit("Whiteflame Protector", "OGN-082", [CALM], energy=8, power=2, might=8, tags=["Dragon", "Mount Targon"]).text(
        on_play(give(target(UNIT), +8))
    ),
]
