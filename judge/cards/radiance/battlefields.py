"""Radiance: battlefields."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    battlefield("Bandle Scouts' Academy", "RAD-157").text(
        when(hidden(CARD).by(YOU).at(HERE), play_token(GOLD, ready=False))
    ),
    battlefield("Black Market", "RAD-158").text(activated(power(times=2), draw(1), once_per_turn=True, anyone=True)),
    battlefield("Black Rose Sanctum", "RAD-159").text(
        when(dies(~TOKEN & UNIT & HERE).nth(1, per="controller"), play_token(RECRUIT, to=IT.base, by=IT.controller))
    ),
    battlefield("Cosmic Vista", "RAD-160").text(when(YOU_HOLD_HERE, gain_point(), if_=~(RUNE & YOU.rune_deck).exists)),
    battlefield("Durand Memorial", "RAD-161").text(
        when(YOU_DEFEND_HERE, give(target(YOUR_UNITS & HERE), TANK, until=THIS_COMBAT))
    ),
    battlefield("Firelights' Hideout", "RAD-162").text(when(YOU_CONQUER_HERE, your_next(UNIT, ACCELERATE))),
    battlefield("Hunters' Circle", "RAD-163").text(
        costs_less(energy(1), when=played(UNIT | GEAR).to(HERE).where(turn_of(THEY)).nth(1, per="player"))
    ),
    battlefield("Packed Amphitheater", "RAD-164").text(have(CHAMPION & UNIT & HERE, +1)),
    battlefield("Rakelstake", "RAD-165").text(
        when(played(UNIT | GEAR).to(HERE).nth(1, per="player"), predict(), by=THEY)
    ),
    battlefield("Ruined Monastery", "RAD-166").text(
        when(YOU_CONQUER_HERE, discard(1), channel(1, exhausted=True), may=True)
    ),
]
