"""Radiance: Fury cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Amateur Demolitionist", "RAD-001", [FURY], energy=2, might=1, tags=["Bandle City", "Yordle"]).text(
        on_play(play_token(BOMB, to=BATTLEFIELD))
    ),
    gear("Banner of Conquest", "RAD-002", [FURY], energy=1, power=1).text(
        DEPLOY, have(FRIENDLY_UNIT & HERE, assault())
    ),
    unit("Bilgewater Tracker", "RAD-003", [FURY], energy=3, might=3, tags=["Bilgewater"]).text(
        on_play(deal(1, target(UNIT, up_to=2)))
    ),
    spell("Brawl", "RAD-004", [FURY], energy=3, power=1).text(
        ACTION, give(one := target(UNIT), scaled(assault, one.might))
    ),
    unit("Lingering Animus", "RAD-005", [FURY], energy=2, might=2, tags=["Shadow Isles", "Spirit"]).text(
        while_(happened(dies(FRIENDLY & (UNIT | GEAR))), I_ENTER_READY)
    ),
    spell("Scorched Earth", "RAD-006", [FURY], energy=4, power=1).text(
        ACTION, split(5, UNIT & AT_A_BATTLEFIELD, group=together)
    ),
    spell("Rally for War", "RAD-007", [FURY], energy=3, power=1).text(
        play_token(RECRUIT, 3, to=target(OCCUPIED & ENEMY & BATTLEFIELD))
    ),
    unit("War Scout", "RAD-008", [FURY], energy=3, might=2, tags=["Demacia", "Yordle"]).text(
        ACCELERATE, on_play(give(target(UNIT), +2))
    ),
    unit(
        "Antagonistic Apparatus", "RAD-009", [FURY], energy=6, power=1, might=3, tags=["Bandle City", "Yordle", "Mech"]
    ).text(I_ENTER_READY, on_play(play_token(MECH, to=HERE, ready=True))),
    spell("Forbidden Technique", "RAD-010", [FURY], energy=2).text(
        ready(target(UNIT)),
        when(
            you_play(CARD & costing_at_least(7)),
            play(ME, for_=energy(1) + power(FURY, times=2), then=afterwards(banish)),
            may=True,
            in_trash=True,
        ),
    ),
    unit("Incorrigible Construct", "RAD-011", [FURY], energy=4, might=4, tags=["Piltover", "Mech"]).text(
        show_off(tagged("Mech")), while_(SHOWED_OFF, I_ENTER_READY)
    ),
    gear("Runeblade Anvil", "RAD-012", [FURY], energy=1).text(
        when(
            I_AM_PLAYED | leaves_the_board(ME),
            first := banish_top(),
            until(UNTIL_YOUR_ENDING_PHASE, playable_from(Zone.BANISHMENT, what=first.result.now)),
        ),
        activated(energy(2) + power(FURY) + EXHAUST, kill(ME)),
    ),
    spell("Lost to the Sands", "RAD-013", [FURY], energy=3, power=1).text(
        ACTION, choose_one(deal(4, target(UNIT & AT_A_BATTLEFIELD)), kill(target(GEAR)))
    ),
    unit("Shimmering Swimmer", "RAD-014", [FURY], energy=3, might=3, tags=["Bilgewater"]).text(
        additional_cost(kill(pick(FRIENDLY & (UNIT | GEAR))), may=True), on_play(deal(2, target(UNIT)), if_=PAID)
    ),
    champion("Akali, Brash", "RAD-015", [FURY], energy=5, power=1, might=5, tags=["Akali", "Ionia"]).text(
        when(I_MOVE.nth(1), add(energy(1) + power())),
        when(
            I_MOVE.nth(2),
            first := banish_top(),
            until(UNTIL_YOUR_ENDING_PHASE, playable_from(Zone.BANISHMENT, what=first.result.now)),
        ),
    ),
    unit("Coalesced Energy", "RAD-016", [FURY], energy=4, power=2, might=4, tags=["Shurima"]).text(
        when(END_OF_YOUR_TURN, recycle(YOUR_RUNES), channel(4, exhausted=True))
    ),
    gear("Detonation Amplifier", "RAD-017", [FURY], energy=4, power=1).text(
        DEPLOY,
        on_play(draw(1), may=True, cost=kill(pick(OTHER & FRIENDLY & (UNIT | GEAR)))),
        trigger_again(ability_triggers(FRIENDLY & HERE, "Deathknell")),
    ),
    unit("Drakehound Packmaster", "RAD-018", [FURY], energy=9, power=2, might=9, tags=["Noxus"]).text(
        on_play(
            first := reveal_top(by=OPPONENT),
            second := banish(pick(first.rest)),
            play(second.result, ignoring="cost"),
            recycle(first.rest),
        )
    ),
    unit("Firebrand Raider", "RAD-019", [FURY], energy=6, power=1, might=6, tags=["Freljord"]).text(
        I_ENTER_READY,
        on_play(ready(ENEMY_UNIT)),
        enter_ready(OTHER & UNIT),
        cant(readied(UNIT).how("in the Awaken Phase", "awaken")),
    ),
    champion(
        "Mordekaiser, Twice Slain",
        "RAD-020",
        [FURY],
        energy=7,
        power=1,
        might=5,
        tags=["Mordekaiser", "Noxus", "Spirit"],
    ).text(
        ACCELERATE,
        assault(3),
        # Killing himself to pay would leave him as dead as declining does, so it isn't offered.
        instead(dies(ME), rescue(ME), cost=kill(pick(OTHER & FRIENDLY_UNIT)), once_per_turn=True),
    ),
    champion("Ekko, Revolutionary", "RAD-021", [FURY], energy=5, power=1, might=4, tags=["Ekko", "Zaun"]).text(
        assault(),
        I_ENTER_READY,
        activated(
            discard(1) + energy(1) + power(FURY),
            first := banish(ME),
            play(first.result, to=YOUR_BASE, ignoring="cost"),
            timing=ACTION,
        ),
    ),
    gear("Whirling Twirligig", "RAD-022", [FURY], energy=4, power=1).text(
        activated(EXHAUST, play_token(GOLD, ready=False)),
        activated(EXHAUST + kill(pick(FRIENDLY & GEAR)), play_token(RECRUIT)),
        activated(EXHAUST + kill(pick(FRIENDLY_UNIT)), play_token(MECH)),
    ),
    champion(
        "Ziggs, Short-Fused", "RAD-023", [FURY], energy=5, power=1, might=5, tags=["Ziggs", "Zaun", "Yordle"]
    ).text(
        on_play(play_token(BOMB, to=BATTLEFIELD)),
        bonus_damage(1, damaged(UNIT).through(ABILITY & coming_from(FRIENDLY & GEAR))),
    ),
]
