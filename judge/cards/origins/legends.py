"""Origins: Legends, and cards that are not of one domain."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    legend("Daughter of the Void", "OGN-247", [FURY, MIND], tags=["Kai'Sa"]).text(
        activated(EXHAUST, add(power(), only_if=IT.is_(SPELL)), timing=REACTION)
    ),
    spell("Icathian Rain", "OGN-248", [FURY, MIND], energy=7, power=3, tags=["Kai'Sa"], signature=True).text(
        deal_each_time(2, target(UNIT, 6, repeats=True))
    ),
    legend("Relentless Storm", "OGN-249", [FURY, BODY], tags=["Volibear"]).text(
        when(you_play(MIGHTY & UNIT), channel(1, exhausted=True), may=True, cost=EXHAUST)
    ),
    spell("Stormbringer", "OGN-250", [FURY, BODY], energy=6, power=2, tags=["Volibear"], signature=True).text(
        choose(one := target(FRIENDLY_UNIT & at(YOUR_BASE))),
        deal(one.might, ENEMY_UNIT & at(two := target(BATTLEFIELD))),
        move(one, two),
    ),
    legend("Loose Cannon", "OGN-251", [FURY, CHAOS], tags=["Jinx"]).text(
        when(YOUR_BEGINNING_PHASE, if_(YOUR_HAND.count <= 1, draw(1)))
    ),
    spell("Super Mega Death Rocket!", "OGN-252", [FURY, CHAOS], energy=4, power=1, tags=["Jinx"], signature=True).text(
        deal(5, target(UNIT)), when(YOU_CONQUER, return_to_hand(ME), may=True, cost=discard(1), in_trash=True)
    ),
    legend("Hand of Noxus", "OGN-253", [FURY, ORDER], tags=["Darius"]).text(
        legion(activated(EXHAUST, add(energy(1)), timing=REACTION))
    ),
    spell("Noxian Guillotine", "OGN-254", [FURY, ORDER], energy=4, power=1, tags=["Darius"], signature=True).text(
        ACTION,
        choose(one := target(UNIT)),
        behind("Legion", if_(LEGION, kill(one), otherwise=next_time(when(damaged(one), kill(IT))))),
    ),
    legend("Nine-Tailed Fox", "OGN-255", [CALM, MIND], tags=["Ahri"]).text(
        when(attacks(ENEMY_UNIT).at(BATTLEFIELD & YOURS), give(IT, -1, minimum=1))
    ),
    spell("Fox-Fire", "OGN-256", [CALM, MIND], energy=3, tags=["Ahri"], signature=True).text(
        HIDDEN,
        ACTION,
        kill(target(UNIT & AT_A_BATTLEFIELD, up_to=ANY, group=lambda them: together(them) & (them.total_might <= 4))),
    ),
    legend("Blind Monk", "OGN-257", [CALM, BODY], tags=["Lee Sin"]).text(
        activated(energy(1) + EXHAUST, buff(target(FRIENDLY_UNIT)))
    ),
    spell("Dragon's Rage", "OGN-258", [CALM, BODY], energy=4, power=1, tags=["Lee Sin"], signature=True).text(
        first := move(one := target(ENEMY_UNIT), two := destination(one)),
        if_(first.done, do_this(fight(one, target(ENEMY_UNIT & at(two) & other_than(one))))),
    ),
    legend("Unforgiven", "OGN-259", [CALM, CHAOS], tags=["Yasuo"]).text(
        activated(
            energy(2) + EXHAUST,
            choose(one := target(FRIENDLY_UNIT)),
            move(one, choosing=LOCATION.such_that(lambda it: it.is_(BASE) | one.is_(IN_A_BASE))),
        )
    ),
    spell("Last Breath", "OGN-260", [CALM, CHAOS], energy=3, power=2, tags=["Yasuo"], signature=True).text(
        ACTION, ready(one := target(FRIENDLY_UNIT)), deal(one.might, target(ENEMY_UNIT & AT_A_BATTLEFIELD), dealer=one)
    ),
    legend("Radiant Dawn", "OGN-261", [CALM, ORDER], tags=["Leona"]).text(
        when(stunned(ENEMY_UNIT).by(YOU).at_once(), buff(target(FRIENDLY_UNIT)))
    ),
    spell("Zenith Blade", "OGN-262", [CALM, ORDER], energy=3, power=2, tags=["Leona"], signature=True).text(
        ACTION,
        stun(one := target(ENEMY_UNIT & AT_A_BATTLEFIELD)),
        may(move(target(FRIENDLY_UNIT), one.battlefield), foregone=True),
    ),
    legend("Swift Scout", "OGN-263", [MIND, CHAOS], tags=["Teemo"]).text(
        allow(hidden(CARD).by(YOU), for_=energy(1)),
        activated(
            energy(1) + EXHAUST,
            return_to_hand(target(tagged("Teemo") & owned_by(YOU) & (UNIT | (UNIT & YOU.champion_zone)))),
        ),
    ),
    spell("Guerilla Warfare", "OGN-264", [MIND, CHAOS], energy=2, power=1, tags=["Teemo"], signature=True).text(
        return_to_hand(target(CARD & has("Hidden") & YOUR_TRASH, up_to=2)),
        this_turn(allow(hidden(CARD).by(YOU), for_=NOTHING)),
    ),
    legend("Herald of the Arcane", "OGN-265", [MIND, ORDER], tags=["Viktor"]).text(
        activated(energy(1) + EXHAUST, play_token(RECRUIT))
    ),
    spell("Siphon Power", "OGN-266", [MIND, ORDER], energy=2, power=1, tags=["Viktor"], signature=True).text(
        REACTION,
        choose(one := target(BATTLEFIELD)),
        give(FRIENDLY_UNIT & at(one), +1),
        give(ENEMY_UNIT & at(one), -1, minimum=1),
    ),
    legend("Bounty Hunter", "OGN-267", [BODY, CHAOS], tags=["Miss Fortune"]).text(
        activated(EXHAUST, give(target(UNIT), GANKING))
    ),
    spell("Bullet Time", "OGN-268", [BODY, CHAOS], energy=1, tags=["Miss Fortune"], signature=True).text(
        ACTION, pay(power(times=(amount := any_amount(power=True)))), deal(amount, ENEMY_UNIT & at(target(BATTLEFIELD)))
    ),
    legend("The Boss", "OGN-269", [BODY, ORDER], tags=["Sett"]).text(
        instead(dies(BUFFED & YOUR_UNITS), rescue(IT), cost=power() + EXHAUST + spend_buff(IT)),
        when(YOU_CONQUER, ready(ME)),
    ),
    spell("Showstopper", "OGN-270", [BODY, ORDER], energy=1, power=1, tags=["Sett"], signature=True).text(
        buff(one := target(FRIENDLY_UNIT & at(YOUR_BASE))), move(one, choosing=BATTLEFIELD)
    ),
]
