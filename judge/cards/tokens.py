"""The tokens."""

from judge.cards.words import *

RECRUIT = token("Recruit", Type.UNIT, 1, ["Recruit"])
SPRITE = token("Sprite", Type.UNIT, 3, ["Fae"]).text(TEMPORARY)
SAND_SOLDIER = token("Sand Soldier", Type.UNIT, 2, ["Shurima"])
MECH = token("Mech", Type.UNIT, 3, ["Mech"])
GOLD = token("Gold", Type.GEAR).text(activated(EXHAUST + kill(ME), add(power()), timing=REACTION))
REFLECTION = token("Reflection", Type.UNIT, 0)
BIRD = token("Bird", Type.UNIT, 1, ["Bird"]).text(deflect())
BRUSH = token("Brush", Type.BATTLEFIELD).text(
    have(tagged(*ANIMALS, "Ivern") & UNIT & HERE, +1), when(scored(HERE).by(YOU), SWAP_BACK, may=True)
)
BARON_PIT = token("Baron Pit", Type.BATTLEFIELD).text(allow(moves(UNIT).to(HERE)))
TENTACLE = token("Tentacle", Type.UNIT, 1, ["Bilgewater"])
SHADOW_CLONE = token("Shadow Clone", Type.UNIT, 0).text(
    when(I_ATTACK, first := banish(target(UNIT & YOUR_TRASH)), if_(first.done, give(ME, assault(4))), may=True)
)
BOMB = token("Bomb", Type.GEAR).text(
    DEPLOY, deathknell(deal(2, target(ENEMY_UNIT & HERE)), kill(OTHER & GEAR & named("Bomb") & YOURS & HERE))
)

TOKENS = [RECRUIT, SPRITE, SAND_SOLDIER, MECH, GOLD, REFLECTION, BIRD, BRUSH, BARON_PIT, TENTACLE, SHADOW_CLONE, BOMB]
