"""Vendetta: battlefields."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    battlefield("Dragon Roost", "VEN-157").text(
        additional_cost(power(times=2), may=True, when=played(tagged("Dragon")), to=HERE)
    ),
    battlefield("Heisho, Shell of the World", "VEN-158").text(
        ignore_keyword("Deflect", (SPELL | ABILITY) & choosing(HERE))
    ),
    battlefield("Kinkou Temple", "VEN-159").text(have(UNIT & HERE & has("Tank"), +1)),
    battlefield("Mystic Vortex", "VEN-160").text(
        while_(ME.is_(IN_A_SHOWDOWN), costs_more(power(), played(CARD & (has("Reaction") | FROM_FACEDOWN | AMBUSHING))))
    ),
    battlefield("Piltovan Forge", "VEN-161").text(
        costs_less(energy(1), when=played(FRIENDLY & ACTIVATED & ABILITY & coming_from(GEAR)).nth(1))
    ),
    battlefield("Protective Sands", "VEN-162").text(
        when(YOU_CONQUER_HERE, draw(1), if_=YOUR_RUNES.count <= 4, may=True, cost=energy(1))
    ),
    battlefield("Risen Altar", "VEN-163").text(
        costs_less(energy(1), power(), when=played(ABILITY & coming_from(YOUR_UNITS & HERE)), part="Empower")
    ),
    battlefield("Sandswept Tomb", "VEN-164").text(
        costs_less(power(), when=played(SPELL).where(IT.is_(choosing(UNIT & HERE & friendly_to(THEY)))))
    ),
    battlefield("Shadow Temple", "VEN-165").text(when(YOU_HOLD_HERE, burn(3))),
    battlefield("Threshold of the Gray", "VEN-166").text(
        when(combat_begins(HERE), add(energy(1), by=THE_ATTACKER), add(energy(1), by=THE_DEFENDER))
    ),
]
