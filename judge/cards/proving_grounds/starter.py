"""Proving Grounds: every card."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    champion("Annie, Fiery", "OGS-001", [FURY], energy=5, power=1, might=4, tags=["Annie", "Noxus"]).text(
        bonus_damage(1, YOUR_DAMAGE)
    ),
    spell("Firestorm", "OGS-002", [FURY], energy=6, power=1).text(deal(3, ENEMY_UNIT & at(target(BATTLEFIELD)))),
    spell("Incinerate", "OGS-003", [FURY], energy=2).text(ACTION, deal(2, target(UNIT & AT_A_BATTLEFIELD))),
    champion("Master Yi, Meditative", "OGS-004", [CALM], energy=5, power=1, might=4, tags=["Ionia", "Master Yi"]).text(
        while_(YOUR_RUNES.count >= 8, i_have(+4))
    ),
    unit("Zephyr Sage", "OGS-005", [CALM], energy=6, power=1, might=6, tags=["Bird", "Ionia"]).text(shield()),
    champion("Lux, Illuminated", "OGS-006", [MIND], energy=6, power=1, might=5, tags=["Demacia", "Lux"]).text(
        when(you_play(SPELL & costing_at_least(5)), give(ME, +3))
    ),
    champion("Garen, Rugged", "OGS-007", [BODY], energy=6, power=1, might=5, tags=["Demacia", "Elite", "Garen"]).text(
        assault(2), shield(2)
    ),
    spell("Gentlemen's Duel", "OGS-008", [BODY], energy=6, power=1).text(
        ACTION, give(one := target(FRIENDLY_UNIT), +3), fight(one, target(ENEMY_UNIT))
    ),
    champion("Master Yi, Honed", "OGS-009", [BODY], energy=7, power=1, might=6, tags=["Ionia", "Master Yi"]).text(
        GANKING, I_ENTER_READY
    ),
    champion("Annie, Stubborn", "OGS-010", [CHAOS], energy=4, power=1, might=3, tags=["Annie", "Noxus"]).text(
        on_play(return_to_hand(target(SPELL & YOUR_TRASH)))
    ),
    spell("Flash", "OGS-011", [CHAOS], energy=2).text(REACTION, move_to_base(target(FRIENDLY_UNIT, up_to=2))),
    spell("Blast of Power", "OGS-012", [ORDER], energy=6, power=1).text(ACTION, kill(target(UNIT & AT_A_BATTLEFIELD))),
    champion(
        "Garen, Commander", "OGS-013", [ORDER], energy=6, power=1, might=5, tags=["Demacia", "Elite", "Garen"]
    ).text(have(OTHER & FRIENDLY_UNIT & HERE, +1)),
    champion("Lux, Crownguard", "OGS-014", [ORDER], energy=4, might=2, tags=["Demacia", "Lux"]).text(
        activated(EXHAUST, add(energy(2), only_if=IT.is_(SPELL)), timing=REACTION)
    ),
    spell("Recruit the Vanguard", "OGS-015", [ORDER], energy=6).text(ACTION, play_token(RECRUIT, 4)),
    unit("Vanguard Attendant", "OGS-016", [ORDER], energy=6, power=1, might=5, tags=["Demacia", "Elite"]).text(
        I_ENTER_READY
    ),
    legend("Dark Child", "OGS-017", [FURY, CHAOS], tags=["Annie"]).text(
        when(END_OF_YOUR_TURN, ready(target(RUNE, up_to=2)))
    ),
    unit("Tibbers", "OGS-018", [FURY, CHAOS], energy=8, power=2, might=7, tags=["Annie"], signature=True).text(
        on_play(deal(3, UNIT & AT_A_BATTLEFIELD))
    ),
    legend("Wuju Bladesman", "OGS-019", [CALM, BODY], tags=["Master Yi"]).text(
        have(DEFENDING & FRIENDLY_UNIT & ALONE, +2)
    ),
    spell("Highlander", "OGS-020", [CALM, BODY], energy=4, tags=["Master Yi"], signature=True).text(
        REACTION, choose(one := target(FRIENDLY_UNIT)), next_time(instead(dies(one), rescue(IT)))
    ),
    legend("Lady of Luminosity", "OGS-021", [MIND, ORDER], tags=["Lux"]).text(
        when(you_play(SPELL & costing_at_least(5)), draw(1))
    ),
    spell("Final Spark", "OGS-022", [MIND, ORDER], energy=8, tags=["Lux"], signature=True).text(
        ACTION, deal(8, target(UNIT))
    ),
    legend("Might of Demacia", "OGS-023", [BODY, ORDER], tags=["Garen"]).text(
        when(YOU_CONQUER, draw(2), if_=(YOUR_UNITS & at(THERE)).count >= 4)
    ),
    spell("Decisive Strike", "OGS-024", [BODY, ORDER], energy=5, power=1, tags=["Garen"], signature=True).text(
        ACTION, give(FRIENDLY_UNIT, +2)
    ),
]
