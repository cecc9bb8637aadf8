"""Vendetta: Fury cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Baccai Sandspinner", "VEN-001", [FURY], energy=6, might=6, tags=["Shurima"]).text(
        empower_for(energy(5, less=depending(YOUR_RUNES.count <= 4, 3))), while_empowered(i_have(deflect(), assault(2)))
    ),
    unit("Blade Twirler", "VEN-002", [FURY], energy=4, might=4, tags=["Ionia", "Yordle"]).text(
        when(I_MOVE.nth(1), burn(1, by=target(PLAYER)))
    ),
    spell("Brittle Steel", "VEN-003", [FURY], energy=2, power=1).text(
        kill(target(GEAR)), flow(energy(4) + power(FURY))
    ),
    unit("Dune Surfer", "VEN-004", [FURY], energy=3, might=3, tags=["Shurima"]).text(
        ignore_keyword("Tank", UNIT & HERE, by=YOU)
    ),
    unit("Forsaken Baccai", "VEN-005", [FURY], energy=2, might=2, tags=["Shurima"]).text(
        when(YOUR_BEGINNING_PHASE, give(ME, +1), if_=FEWER_RUNES_THAN_AN_OPPONENT)
    ),
    unit("Oasis Raider", "VEN-006", [FURY], energy=4, might=4, tags=["Shurima"]).text(
        when(YOUR_BEGINNING_PHASE, give(ME, +2, GANKING), if_=FEWER_RUNES_THAN_AN_OPPONENT)
    ),
    unit("Punching Poro", "VEN-007", [FURY], energy=2, might=2, tags=["Ionia", "Poro"]).text(
        empower_for(discard(1)), while_empowered(i_have(+1))
    ),
    spell("Ruthless Strike", "VEN-008", [FURY], energy=3).text(
        ACTION, additional_cost(discard(1), may=True), deal(depending(PAID, 5, 3), target(UNIT & AT_A_BATTLEFIELD))
    ),
    unit("Baccai Reaper", "VEN-009", [FURY], energy=3, power=1, might=4, tags=["Shurima"]).text(
        when(I_ATTACK, give(ME, assault(2)), may=True, cost=power(FURY))
    ),
    spell("Consuming Curse", "VEN-010", [FURY], energy=2).text(
        ACTION,
        deal(2, target(UNIT & AT_A_BATTLEFIELD)),
        bonus_damage((CARD & YOUR_TRASH & WITH_MY_NAME).count, damaged(UNIT).with_(ME)),
    ),
    gear("Pendulum Blade", "VEN-011", [FURY], energy=3, bonus=1, tags=["Equipment"])
    .text(equip(power(FURY)))
    .worn(when(I_MOVE.to(BATTLEFIELD), give(ME, +2))),
    spell("Perfect Execution", "VEN-012", [FURY], energy=3, power=1).text(
        ready(one := target(UNIT)), give(one, assault(3)), flow(energy(3) + power(FURY))
    ),
    unit("Shadow Assassin", "VEN-013", [FURY], energy=5, might=5, tags=["Ionia"]).text(
        while_((CARD & YOUR_TRASH & WITH_MY_NAME).exists, I_ENTER_READY)
    ),
    unit("Shadow Fiend", "VEN-014", [FURY], energy=2, might=2, tags=["Ionia"]).text(
        empower_for(energy(2) + power(FURY)), while_empowered(i_have(assault(3)))
    ),
    spell("Decree of Rage", "VEN-015", [FURY], energy=1, power=1).text(
        ACTION, cant(countered(ME)), deal(4, target(of_domain(CALM) & ENEMY_UNIT))
    ),
    unit("Eclipse Dragon", "VEN-016", [FURY], energy=8, might=8, tags=["Dragon", "Mount Targon"]).text(
        ACCELERATE, when(I_MOVE, draw(1), if_=YOUR_RUNES.count <= 4)
    ),
    champion("Morgana, Vindictive", "VEN-017", [FURY], energy=5, power=1, might=5, tags=["Demacia", "Morgana"]).text(
        AMBUSH, on_play(choose(one := target(UNIT)), deal(one.damage, one))
    ),
    gear("Rage Amplifier", "VEN-018", [FURY], energy=4, power=1).text(
        empower_for(energy(6) + power(FURY)), have(YOUR_UNITS, depending(I_AM_EMPOWERED, 2, 1))
    ),
    champion("Renekton, Rage Fueled", "VEN-019", [FURY], energy=6, might=6, tags=["Renekton", "Shurima"]).text(
        ACCELERATE, when(I_ATTACK, deal(2, ENEMY_UNIT & HERE), if_=YOUR_RUNES.count <= 4)
    ),
    unit("Twilight Reveler", "VEN-020", [FURY], energy=3, might=3, tags=["Ionia"]).text(
        when(I_ATTACK, ready(target(OTHER & FRIENDLY_UNIT)))
    ),
    champion("Akali, Deadly Weapon", "VEN-021", [FURY], energy=3, might=3, tags=["Akali", "Ionia"]).text(
        empower_for(energy(2) + power(FURY)),
        when(
            I_MOVE,
            deal(depending(I_AM_STILL_EMPOWERED, 2, 1), target(UNIT & AT_A_BATTLEFIELD & at(THERE | ORIGIN))),
            may=True,
        ),
        while_empowered(i_have(+1)),
    ),
    gear("Endless Riches", "VEN-022", [FURY], energy=5, power=1).text(
        on_play(banish(CARD & (YOU.hand | YOUR_TRASH)), burn(7)),
        instead(draw_phase(YOU)),
        playable_from(Zone.TRASH, what=CARD),
        instead(goes_to_trash(CARD & owned_by(YOU)).not_out_of(Zone.DECK), banish(IT)),
    ),
    champion("Zed, From the Shadows", "VEN-023", [FURY], energy=4, power=1, might=4, tags=["Ionia", "Zed"]).text(
        additional_cost(discard(1), may=True), on_play(play_token(SHADOW_CLONE), if_=PAID)
    ),
]
