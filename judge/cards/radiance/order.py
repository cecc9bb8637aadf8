"""Radiance: Order cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    gear("Concert Poster", "RAD-116", [ORDER], energy=1).text(
        DEPLOY, when(I_AM_PLAYED | YOU_CONQUER_HERE, play_token(RECRUIT, to=YOUR_BASE), may=True, cost=energy(1))
    ),
    spell("For Demacia!", "RAD-117", [ORDER], energy=3).text(
        REACTION, give(FRIENDLY_UNIT & at(target(BATTLEFIELD)), shield(2))
    ),
    unit("Herald of the Emperor", "RAD-118", [ORDER], energy=5, might=3, tags=["Shurima"]).text(
        on_play(give(target(FRIENDLY_UNIT), base_might(5)))
    ),
    unit("Hunting Dog", "RAD-119", [ORDER], energy=3, might=3, tags=["Demacia", "Dog"]).text(
        deathknell(play_token(BIRD, to=YOUR_BASE))
    ),
    unit("Meticulous Restorationist", "RAD-120", [ORDER], energy=2, might=2, tags=["Piltover"]).text(
        when(you_play(CARD & costing_at_least(7)), play(ME, for_=power(ORDER)), may=True, in_trash=True)
    ),
    spell("One-Two Punch", "RAD-121", [ORDER], energy=3).text(
        ACTION, buff(target(FRIENDLY_UNIT)), stun(target(ENEMY_UNIT))
    ),
    unit("Party Crasher", "RAD-122", [ORDER], energy=9, power=1, might=6, tags=["Zaun"]).text(
        TANK, costs_less(energy((EXHAUSTED & YOUR_UNITS).count))
    ),
    gear("Protector's Shield", "RAD-123", [ORDER], energy=2, power=1, bonus=1, tags=["Equipment"])
    .text(QUICK_DRAW, equip(energy(1)))
    .worn(TANK),
    spell("Burn Away", "RAD-124", [ORDER], energy=3, power=1).text(
        banish(target((UNIT & might_at_most(3)) | GEAR)), burn(2)
    ),
    unit("Dune Devourer", "RAD-125", [ORDER], energy=7, power=1, might=7, tags=["The Void"]).text(
        deflect(), additional_cost(kill(pick(FRIENDLY_UNIT)), may=True, saving=energy(2))
    ),
    unit("Mournful Spirit", "RAD-126", [ORDER], energy=4, might=1, tags=["Shadow Isles", "Spirit"]).text(
        deathknell(kill(target((UNIT | GEAR) & HERE)), may=True)
    ),
    spell("Rousing Display", "RAD-127", [ORDER], energy=5).text(
        show_off(CARD & costing_at_least(7)), play_token(RECRUIT, depending(SHOWED_OFF, 4, 2), to=YOUR_BASE)
    ),
    unit("Steadfast Outrider", "RAD-128", [ORDER], energy=4, might=3, tags=["Demacia"]).text(
        TANK, while_((OTHER & FRIENDLY & (UNIT | GEAR) & AT_MY_BATTLEFIELD).count >= 2, i_have(+2))
    ),
    unit("Trifarian Captain", "RAD-129", [ORDER], energy=2, might=1, tags=["Noxus", "Trifarian"]).text(
        on_play(search_top(4, (UNIT | GEAR) & costing_at_most(3, 1)))
    ),
    unit("Battlefield Armorer", "RAD-130", [ORDER], energy=3, might=3, tags=["Demacia"]).text(
        when(dies(FRIENDLY & GEAR & AT_A_BATTLEFIELD), return_to_hand(IT), may=True, cost=energy(1))
    ),
    unit("Demacian Illuminators", "RAD-131", [ORDER], energy=3, power=1, might=3, tags=["Demacia"]).text(
        when(dies(FRIENDLY_UNIT).at_once(), buff(target(FRIENDLY_UNIT)))
    ),
    champion(
        "Heimerdinger, Academy Instructor",
        "RAD-132",
        [ORDER],
        energy=6,
        power=1,
        might=5,
        tags=["Heimerdinger", "Piltover", "Yordle"],
    ).text(while_(I_AM_AT_A_BATTLEFIELD, other_tokens(token_made(UNIT).by(YOU), MECH))),
    champion(
        "Jarvan IV, Royal Heir", "RAD-133", [ORDER], energy=7, power=1, might=7, tags=["Jarvan IV", "Demacia"]
    ).text(assault(), TANK, when(I_ATTACK, move(target(YOUR_UNITS), ME.battlefield), may=True)),
    spell("Raucous Anthem", "RAD-134", [ORDER], energy=7, power=1).text(ready(YOUR_UNITS), give(YOUR_UNITS, +3)),
    spell("Remember the Fallen", "RAD-135", [ORDER], energy=8, power=2).text(
        play(target((UNIT | GEAR) & YOUR_TRASH & costing_at_most(3, 1), up_to=3), ignoring="cost")
    ),
    gear("Dockside Lock-Up", "RAD-136", [ORDER], energy=6, power=2).text(
        DEPLOY,
        on_play(banish(target(UNIT & HERE))),
        when(YOU_HOLD_HERE, play(BANISHED_WITH_THIS, ignoring="cost"), cost=kill(ME)),
    ),
    champion(
        "Mordekaiser, Dominating",
        "RAD-137",
        [ORDER],
        energy=9,
        power=2,
        might=8,
        tags=["Mordekaiser", "Noxus", "Spirit"],
    ).text(when(I_AM_PLAYED | I_ATTACK, kill(target(UNIT | GEAR)), may=True, cost=discard(1))),
    champion(
        "Seraphine, Not Alone", "RAD-138", [ORDER], energy=5, power=1, might=1, tags=["Seraphine", "Piltover"]
    ).text(
        when(I_AM_PLAYED | exhausted(ME), play_token(RECRUIT, to=YOUR_BASE)),
        i_have((OTHER & EXHAUSTED & YOUR_UNITS).count),
    ),
]
