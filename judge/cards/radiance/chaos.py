"""Radiance: Chaos cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Disposal Expert", "RAD-093", [CHAOS], energy=4, might=3, tags=["Bandle City", "Yordle"]).text(
        disarm(2), while_(~(OTHER & YOUR_UNITS).exists, I_ENTER_READY)
    ),
    unit("Explosimian", "RAD-094", [CHAOS], energy=6, might=6, tags=["Zaun"]).text(
        when(I_HOLD, play_token(BOMB, 3, to=pick(BATTLEFIELD)))
    ),
    unit("Momentary Companion", "RAD-095", [CHAOS], energy=4, might=4, tags=["Shadow Isles", "Demon"]).text(
        HIDDEN, on_play(give(ME, TEMPORARY, until=FOREVER), if_=~YOUR_TURN)
    ),
    spell("Satchel Charge", "RAD-096", [CHAOS], energy=3, power=1).text(
        ACTION, move(target(FRIENDLY_UNIT)), play_token(BOMB, to=BATTLEFIELD)
    ),
    unit("Siren of the Shallows", "RAD-097", [CHAOS], energy=2, might=1, tags=["Bilgewater"]).text(disarm(), GANKING),
    spell("Siren's Song", "RAD-098", [CHAOS], energy=2).text(
        REACTION, move(target(ENEMY_UNIT.such_that(lambda it: happened(moves(it)))))
    ),
    unit("Suave Negotiator", "RAD-099", [CHAOS], energy=3, might=3, tags=["Bilgewater", "Demon"]).text(
        on_play(choose(one := target(OPPONENT)), draw(1), draw(1, by=one))
    ),
    spell("The Waters' Wage", "RAD-100", [CHAOS], energy=1).text(
        HIDDEN,
        if_(YOUR_TURN & PLAYED_FROM_FACEDOWN, play_token(GOLD, 3, ready=True), otherwise=play_token(GOLD, ready=False)),
    ),
    spell("An Offer You Can't Refuse", "RAD-101", [CHAOS], energy=2).text(
        ACTION, kill(one := target(GEAR)), play_token(GOLD, ready=False, by=one.controller)
    ),
    spell("Demon Shade", "RAD-102", [CHAOS], energy=3).text(
        HIDDEN,
        choose(one := target(FRIENDLY_UNIT)),
        choose_one(move(one, choosing=OPEN & BATTLEFIELD), if_(~(OPEN & BATTLEFIELD).exists, give(one, GANKING))),
    ),
    unit("Gutter Guardian", "RAD-103", [CHAOS], energy=3, might=3, tags=["Zaun"]).text(
        HIDDEN, show_off(CARD & has("Hidden")), on_play(add(power()), if_=SHOWED_OFF)
    ),
    unit("Pitiless Stalker", "RAD-104", [CHAOS], energy=5, power=1, might=5, tags=["Shadow Isles", "Cat"]).text(
        activated(EXHAUST, stun(target(ENEMY_UNIT)))
    ),
    unit("Reckless Innovator", "RAD-105", [CHAOS], energy=3, might=3, tags=["Piltover"]).text(
        ACCELERATE,
        when(exhausted(ME), choose_one(play_token(GOLD, ready=False), may_pay(power(CHAOS), draw(1), foregone=True))),
    ),
    gear("The Good Stuff", "RAD-106", [CHAOS], energy=3, power=1).text(
        DEPLOY, on_play(discard(1), draw(3)), when(YOU_HOLD_HERE, return_to_hand(ME))
    ),
    unit("Bedeviling Stranger", "RAD-107", [CHAOS], energy=2, might=2, tags=["Shadow Isles", "Demon"]).text(
        HIDDEN,
        on_play(
            choose(two := target(BATTLEFIELD), one := target(ENEMY_UNIT & at(two))),
            if_((UNIT & at(two)).count >= 4, may(return_to_hand(one), foregone=True)),
        ),
    ),
    gear("Bushwhack Trap", "RAD-108", [CHAOS], energy=1).text(
        DEPLOY, more_facedown_room(FRIENDLY & BATTLEFIELD & HERE)
    ),
    champion("Evelynn, In Control", "RAD-109", [CHAOS], energy=4, power=1, might=4, tags=["Evelynn", "Demon"]).text(
        disarm(), when(I_HOLD, gain_point(), if_=(FACEDOWN_CARD & YOURS & HERE).exists)
    ),
    champion("Lulu, Whimsical", "RAD-110", [CHAOS], energy=3, might=3, tags=["Lulu", "Bandle City", "Yordle"]).text(
        when(I_MOVE, give(target(OTHER & UNIT), base_might(4)), may=True)
    ),
    gear("Mechanical Bandit", "RAD-111", [CHAOS], energy=4, power=1).text(
        when(
            YOUR_BEGINNING_PHASE,
            first := reveal_top(by=PLAYER),
            draw(first.rest & YOURS & costing_at_most(first.result.lowest_energy)),
            recycle(first.rest),
        )
    ),
    champion("Ziggs, Explosive", "RAD-112", [CHAOS], energy=4, might=4, tags=["Ziggs", "Zaun", "Yordle"]).text(
        activated(energy(1) + EXHAUST, play_token(BOMB, to=BATTLEFIELD)),
        when(I_DEFEND, give(ME, +2), may=True, cost=kill(pick(FRIENDLY & GEAR))),
    ),
    unit("Angler Wyrm", "RAD-113", [CHAOS], energy=8, might=8, tags=["Bilgewater", "Dragon"]).text(
        deflect(),
        activated(
            EXHAUST,
            choose(one := target(OPPONENT)),
            move(pick(UNIT & controlled_by(one), by=one), ME.battlefield, by=one),
        ),
    ),
    champion("Riven, Deserter", "RAD-114", [CHAOS], energy=5, power=1, might=5, tags=["Riven", "Noxus"]).text(
        when(exhausted(OTHER & FRIENDLY_UNIT), give(ME, +1)),
        activated(exhaust(pick(FRIENDLY_UNIT)), ready(target(UNIT)), once_per_turn=True),
    ),
    unit("Transpositionist", "RAD-115", [CHAOS], energy=6, might=4, tags=["Bilgewater"]).text(
        reading(
            activated(
                power(CHAOS) + EXHAUST,
                return_to_hand(one := target(FRIENDLY_UNIT)),
                play(pick(UNIT & YOU.hand & weaker_than(one), up_to=1), ignoring="cost"),
            ),
            "the unit is played from hand, as no zone is named",
        )
    ),
]
