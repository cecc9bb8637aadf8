"""Spiritforged: battlefields."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    battlefield("Emperor's Dais", "SFD-207").text(
        when(
            YOU_CONQUER_HERE,
            play_token(SAND_SOLDIER, to=HERE),
            may=True,
            cost=energy(1) + return_to_hand(pick(YOUR_UNITS & HERE)),
        )
    ),
    battlefield("Forge of the Fluft", "SFD-208").text(
        have(FRIENDLY & LEGEND, activated(EXHAUST, attach(target(EQUIPMENT & YOURS), target(YOUR_UNITS))))
    ),
    battlefield("Forgotten Monument", "SFD-209").text(cant(scored(HERE).where(THEY.turns < 3))),
    battlefield("Hall of Legends", "SFD-210").text(
        when(YOU_CONQUER_HERE, ready(pick(LEGEND & YOURS)), may=True, cost=energy(1))
    ),
    battlefield("Marai Spire", "SFD-211").text(costs_less(energy(1), when=played(FRIENDLY & SPELL), part="Repeat")),
    battlefield("Minefield", "SFD-212").text(when(YOU_CONQUER_HERE, trash_top(2))),
    battlefield("Ornn's Forge", "SFD-213").text(costs_less(energy(1), when=played(FRIENDLY & ~TOKEN & GEAR).nth(1))),
    battlefield("Power Nexus", "SFD-214").text(when(YOU_HOLD_HERE, gain_point(), may=True, cost=power(times=4))),
    battlefield("Ravenbloom Conservatory", "SFD-215").text(
        when(YOU_DEFEND_HERE, first := reveal_top(), put_in_hand(SPELL & first.rest), recycle(first.rest))
    ),
    battlefield("Rockfall Path", "SFD-216").text(cant(played(UNIT).to(HERE))),
    battlefield("Seat of Power", "SFD-217").text(when(YOU_CONQUER_HERE, draw((OTHER & FRIENDLY & BATTLEFIELD).count))),
    battlefield("Sunken Temple", "SFD-218").text(
        when(YOU_CONQUER_HERE, draw(1), if_=(MIGHTY & YOUR_UNITS & HERE).exists, may=True, cost=energy(1))
    ),
    battlefield("The Papertree", "SFD-219").text(when(YOU_HOLD_HERE, channel(1, exhausted=True, by=PLAYER))),
    battlefield("Treasure Hoard", "SFD-220").text(
        when(YOU_CONQUER_HERE, play_token(GOLD, ready=False), may=True, cost=energy(1))
    ),
    battlefield("Veiled Temple", "SFD-221").text(
        when(
            YOU_CONQUER_HERE,
            ready(one := target(FRIENDLY & GEAR)),
            if_(one.is_(ATTACHED & EQUIPMENT), may(detach(one))),
            may=True,
        )
    ),
]
