"""Origins: battlefields."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    battlefield("Altar to Unity", "OGN-275").text(when(YOU_HOLD_HERE, play_token(RECRUIT, to=YOUR_BASE))),
    battlefield("Aspirant's Climb", "OGN-276").text(VICTORY_SCORE_RAISED),
    battlefield("Back-Alley Bar", "OGN-277").text(when(moves(UNIT).from_(HERE), give(IT, +1))),
    battlefield("Bandle Tree", "OGN-278").text(more_facedown_room()),
    battlefield("Fortified Position", "OGN-279").text(
        when(YOU_DEFEND_HERE, give(target(UNIT), shield(2), until=THIS_COMBAT))
    ),
    battlefield("Grove of the God-Willow", "OGN-280").text(when(YOU_HOLD_HERE, draw(1))),
    battlefield("Hallowed Tomb", "OGN-281").text(
        when(
            YOU_HOLD_HERE,
            choose(one := target(CARD & CHOSEN_CHAMPION & YOUR_TRASH)),
            if_(~(CARD & YOU.champion_zone).exists, put_in_champion_zone(one)),
            may=True,
        )
    ),
    battlefield("Monastery of Hirana", "OGN-282").text(
        when(YOU_CONQUER_HERE, draw(1), may=True, cost=spend_buff(pick(YOUR_UNITS)))
    ),
    battlefield("Navori Fighting Pit", "OGN-283").text(when(YOU_HOLD_HERE, buff(target(UNIT & HERE)))),
    battlefield("Obelisk of Power", "OGN-284").text(
        when(beginning_phase(PLAYER).where(IT.turns.equals(1)), channel(1, by=IT))
    ),
    battlefield("Reaver's Row", "OGN-285").text(
        when(YOU_DEFEND_HERE, move_to_base(target(FRIENDLY_UNIT & HERE)), may=True)
    ),
    battlefield("Reckoner's Arena", "OGN-286").text(when(YOU_HOLD_HERE, activate_conquer_effects(UNIT & HERE))),
    battlefield("Sigil of the Storm", "OGN-287").text(when(YOU_CONQUER_HERE, recycle(pick(YOUR_RUNES)))),
    battlefield("Startipped Peak", "OGN-288").text(when(YOU_HOLD_HERE, channel(1, exhausted=True), may=True)),
    battlefield("Targon's Peak", "OGN-289").text(when(YOU_CONQUER_HERE, at_end_of_turn(ready(target(RUNE, up_to=2))))),
    battlefield("The Arena's Greatest", "OGN-290").text(
        when(beginning_phase(PLAYER).where(IT.turns.equals(1)), gain_point(by=IT))
    ),
    battlefield("The Candlelit Sanctum", "OGN-291").text(when(YOU_CONQUER_HERE, predict(2))),
    battlefield("The Dreaming Tree", "OGN-292").text(
        when(chosen(UNIT & HERE).with_(SPELL).where(IT.is_(friendly_to(THEY))).nth(1, per="player"), draw(1, by=THEY))
    ),
    battlefield("The Grand Plaza", "OGN-293").text(when(YOU_HOLD_HERE, WIN, if_=(YOUR_UNITS & HERE).count >= 7)),
    battlefield("Trifarian War Camp", "OGN-294").text(have(UNIT & HERE, +1)),
    battlefield("Vilemaw's Lair", "OGN-295").text(cant(moves(UNIT).from_(HERE).to(BASE))),
    battlefield("Void Gate", "OGN-296").text(bonus_damage(1, damaged(UNIT & HERE))),
    battlefield("Windswept Hillock", "OGN-297").text(have(UNIT & HERE, GANKING)),
    battlefield("Zaun Warrens", "OGN-298").text(when(YOU_CONQUER_HERE, discard(1), draw(1))),
]
