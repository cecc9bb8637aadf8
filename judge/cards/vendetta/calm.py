"""Vendetta: Calm cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Affectionate Poro", "VEN-024", [CALM], energy=3, might=3, tags=["Noxus", "Poro"]).text(
        when(combat_ends_for(ME), draw(1), if_=~happened(damaged(ME)))
    ),
    unit("Esteemed Hierophant", "VEN-025", [CALM], energy=5, might=5, tags=["Shurima"]).text(
        while_(YOUR_RUNES.count >= 7, prevent_all(damaged(ME).by(OPPONENT).by_an_effect))
    ),
    unit("Field Musicians", "VEN-026", [CALM], energy=4, might=3, tags=["Ionia"]).text(on_play(give(target(UNIT), +3))),
    gear("Hand Hammer", "VEN-027", [CALM], energy=2, bonus=1, tags=["Equipment"])
    .text(equip(power(CALM)))
    .worn(while_(WITH_EXACTLY_ONE_OTHER, i_have(+2))),
    unit("Mournful Witness", "VEN-028", [CALM], energy=2, might=2, tags=["Fae", "Ionia"]).text(
        when(combat_ends_for(ME), empower(ME)), while_empowered(i_have(+2))
    ),
    unit("Ol' Poro", "VEN-029", [CALM], energy=2, might=4, tags=["Bandle City", "Poro"]).text(
        cant(I_AM_PLAYED.where(YOUR_TURN & (YOU.turns <= 3)))
    ),
    unit("Serene Ascetic", "VEN-030", [CALM], energy=3, might=3, tags=["Ionia"]).text(
        empower_for(energy(3)), while_empowered(i_have(deflect(), shield(3)))
    ),
    spell("Twilight Shroud", "VEN-031", [CALM], energy=1).text(
        give(one := target(FRIENDLY_UNIT), +1), this_turn(cant(chosen(one).by(OPPONENT))), flow(energy(2))
    ),
    unit("Frostcoat Mother", "VEN-032", [CALM], energy=3, might=3, tags=["Dog", "Freljord"]).text(
        empower_for(energy(12, less=YOUR_RUNES.count)), while_empowered(i_have(+3))
    ),
    unit("Pakaa Protector", "VEN-033", [CALM], energy=5, might=4, tags=["Cat", "Shurima"]).text(
        when(
            I_MOVE,
            first := reveal_top(),
            if_(first.result.is_(UNIT), draw(first.rest), otherwise=[put_in_trash(first.rest), give(ME, +2)]),
        )
    ),
    spell("Resonating Strike", "VEN-034", [CALM], energy=2, power=1).text(
        HIDDEN,
        REACTION,
        choose(two := target(BATTLEFIELD & YOURS), one := target(YOUR_UNITS & away_from(two))),
        move(one, two),
        give(one, +2),
    ),
    spell("Sanction", "VEN-035", [CALM], energy=3, power=1).text(
        REACTION,
        choose_one(
            [empower(one := target(UNIT)), at_end_of_turn(disempower(one))],
            [disempower(two := target(EMPOWERED & UNIT)), at_end_of_turn(empower(two))],
        ),
    ),
    unit("Sandstone Chimera", "VEN-036", [CALM], energy=7, power=2, might=8, tags=["Shurima"]).text(
        while_(I_AM_AT_A_BATTLEFIELD, channel_only_one(channels(PLAYER).how("in the Channel Phase", "phase")))
    ),
    unit("Tomb-Raider Barbara", "VEN-037", [CALM], energy=4, might=4, tags=["Shurima"]).text(
        on_play(
            choose(one := target(ENEMY & GEAR)),
            if_(one.is_(EMPOWERED), disempower(one), otherwise=kill(one)),
            if_=YOUR_RUNES.count >= 7,
        )
    ),
    champion("Akali, Silent", "VEN-038", [CALM], energy=4, power=1, might=4, tags=["Akali", "Ionia"]).text(
        while_(~ME.is_(IN_COMBAT), cant(chosen(ME).by(OPPONENT))), when(I_MOVE.to(BATTLEFIELD), give(ME, +2))
    ),
    spell("Crumbling Sands", "VEN-039", [CALM], energy=1, power=1).text(
        REACTION,
        choose(one := target(SPELL)),
        if_(happened(played(SPELL & other_than(one)).by(OPPONENT)), counter(one)),
    ),
    spell("Decree of Focus", "VEN-040", [CALM], energy=1).text(
        REACTION,
        give(
            target(
                FRIENDLY_UNIT.such_that(
                    lambda it: (
                        (it.is_(IN_COMBAT) & (of_domain(FURY) & ENEMY_UNIT & IN_COMBAT).exists)
                        | (ENEMY & of_domain(FURY) & SPELL & choosing(it)).exists
                    )
                )
            ),
            +4,
        ),
    ),
    champion("Riven, Shattered", "VEN-041", [CALM], energy=3, power=1, might=3, tags=["Noxus", "Riven"]).text(
        WEAPONMASTER, when(I_ATTACK, deal(ME.equipment.count * 2, target(ENEMY_UNIT & HERE)))
    ),
    champion("Shen, Scourge of Shadows", "VEN-042", [CALM], energy=5, power=1, might=6, tags=["Ionia", "Shen"]).text(
        when(I_HOLD, draw(1), if_=WITH_EXACTLY_ONE_OTHER)
    ),
    unit("Steel Paws", "VEN-043", [CALM], energy=1, might=0, tags=["Cat", "Piltover"]).text(
        deflect(), empower_for(energy(7)), while_empowered(i_have(+7))
    ),
    unit("Astral Heron", "VEN-044", [CALM], energy=7, might=7, tags=["Bird", "Mount Targon"]).text(
        when(you_play(CARD).nth(1), your_next(CARD, costs_less(energy(2) + power(times=2))), if_=I_AM_AT_A_BATTLEFIELD)
    ),
    gear("Helm of Suppression", "VEN-045", [CALM], energy=4, power=1).text(
        empower_for(energy(4) + power(CALM)),
        costs_more(energy(1) + power(times=depending(I_AM_EMPOWERED, 1)), played(SPELL).by(OPPONENT)),
    ),
    champion("Nasus, Ascended", "VEN-046", [CALM], energy=8, power=1, might=8, tags=["Dog", "Nasus", "Shurima"]).text(
        deflect(2), empower_for(energy(8)), while_empowered(when(I_CONQUER, gain_point()))
    ),
]
