"""Spiritforged: Body cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Buhru Captain", "SFD-091", [BODY], energy=3, power=1, might=3, tags=["Bilgewater"]).text(
        on_play(either(draw(1), buff(ME)), may=True)
    ),
    unit("Combat Chef", "SFD-092", [BODY], energy=5, might=5, tags=["Demacia"]).text(WEAPONMASTER),
    unit("Dauntless Vanguard", "SFD-093", [BODY], energy=4, power=1, might=4, tags=["Demacia", "Elite"]).text(
        playable_to(OCCUPIED & ENEMY & BATTLEFIELD)
    ),
    unit("Direwing", "SFD-094", [BODY], energy=7, might=7, tags=["Demacia", "Dragon"]).text(
        while_((OTHER & tagged("Dragon") & YOURS).exists, I_ENTER_READY)
    ),
    gear("Doran's Blade", "SFD-095", [BODY], energy=2, bonus=2, tags=["Equipment"]).text(equip(power(BODY))),
    unit("Laurent Bladekeeper", "SFD-096", [BODY], energy=3, might=3, tags=["Demacia"]).text(GANKING),
    spell("Punch First", "SFD-097", [BODY], energy=1, power=2).text(ACTION, give(target(UNIT), +5)),
    unit("Sea Monkey", "SFD-098", [BODY], energy=2, might=2, tags=["Bilgewater", "Pirate"]).text(
        additional_cost(energy(1), may=True), on_play(buff(ME), if_=PAID)
    ),
    unit("Veteran Poro", "SFD-099", [BODY], energy=2, might=2, tags=["Freljord", "Poro"]).text(WEAPONMASTER),
    unit("Yordle Explorer", "SFD-100", [BODY], energy=4, might=4, tags=["Bandle City", "Yordle"]).text(
        when(you_play(CARD & power_at_least(2)), draw(1))
    ),
    unit("Fae Dragon", "SFD-101", [BODY], energy=7, power=1, might=7, tags=["Bandle City", "Dragon", "Fae"]).text(
        on_play(buff(target(FRIENDLY_UNIT, up_to=4))), when(buff_spent(UNIT).by(YOU), play_token(GOLD, ready=False))
    ),
    gear("Hexdrinker", "SFD-102", [BODY], energy=2, bonus=1, tags=["Equipment"])
    .text(equip(power(BODY)))
    .worn(deflect()),
    unit("Jaull-Fish", "SFD-103", [BODY], energy=7, power=2, might=6, tags=["Bilgewater"]).text(
        ACCELERATE, costs_less(energy((MIGHTY & YOUR_UNITS).count * 2))
    ),
    gear("Petricite Monument", "SFD-104", [BODY], energy=2).text(TEMPORARY, have(FRIENDLY_UNIT, deflect())),
    unit("Ruin Runner", "SFD-105", [BODY], energy=6, might=5, tags=["Shurima"]).text(cant(chosen(ME).by(OPPONENT))),
    spell("Show of Strength", "SFD-106", [BODY], energy=2, power=1).text(REACTION, draw((MIGHTY & YOUR_UNITS).count)),
    spell("Strike Down", "SFD-107", [BODY], energy=3, power=1).text(
        choose(one := target(EQUIPPED & FRIENDLY_UNIT)),
        deal(one.might, target(ENEMY_UNIT), dealer=one),
        detach(target(one.equipment)),
    ),
    gear("Warmog's Armor", "SFD-108", [BODY], energy=1, bonus=1, tags=["Equipment"])
    .text(equip(power(BODY)))
    .worn(when(I_CONQUER, buff(ME))),
    champion("Akshan, Mischievous", "SFD-109", [BODY], energy=4, might=4, tags=["Akshan", "Sentinel", "Shurima"]).text(
        WEAPONMASTER,
        additional_cost(power(BODY, times=2), may=True),
        on_play(
            move(one := target(ENEMY & GEAR), YOUR_BASE),
            take_control(one, until=WHILE_I_AM_ON_THE_BOARD),
            if_(one.is_(EQUIPMENT), attach(one, ME)),
            if_=PAID,
        ),
    ),
    champion("Fiora, Peerless", "SFD-110", [BODY], energy=3, power=1, might=3, tags=["Demacia", "Fiora"]).text(
        when(attacks(ME & ONE_ON_ONE) | defends(ME & ONE_ON_ONE), double_might(ME, THIS_COMBAT))
    ),
    spell("Here to Help", "SFD-111", [BODY], energy=2, power=1).text(
        HIDDEN, ACTION, play(pick(UNIT & YOU.hand, up_to=1), to=BATTLEFIELD & YOURS, less=energy(3))
    ),
    unit("Kato the Arm", "SFD-112", [BODY], energy=4, power=1, might=3, tags=["Noxus"]).text(
        deflect(), when(I_MOVE.to(BATTLEFIELD), give(target(OTHER & FRIENDLY_UNIT), keywords_of(ME), ME.might))
    ),
    champion("Lucian, Merciless", "SFD-113", [BODY], energy=3, might=3, tags=["Demacia", "Lucian", "Sentinel"]).text(
        WEAPONMASTER, when(I_TAKE_PART_IN_A_CONQUEST.nth(1), ready(ME))
    ),
    spell("Marching Orders", "SFD-114", [BODY], energy=3).text(
        ACTION, repeat(energy(3)), fight(target(FRIENDLY_UNIT), target(ENEMY_UNIT & AT_A_BATTLEFIELD))
    ),
    gear("Trinity Force", "SFD-115", [BODY], energy=4, bonus=2, tags=["Equipment"])
    .text(equip(power(BODY)))
    .worn(when(I_HOLD, gain_point())),
    champion("Yone, Blademaster", "SFD-116", [BODY], energy=5, power=1, might=5, tags=["Demon", "Ionia", "Yone"]).text(
        WEAPONMASTER, when(I_CONQUER_UNCONTROLLED, deal(ME.might, target(ENEMY_UNIT & IN_A_BASE)))
    ),
    gear("Ancient Henge", "SFD-117", [BODY], energy=2, power=1).text(
        activated(EXHAUST, pay(energy(amount := any_amount(power=False))), add(power(times=amount)), timing=REACTION)
    ),
    gear("Boneshiver", "SFD-118", [BODY], energy=3, bonus=2, tags=["Equipment"])
    .text(equip(energy(1) + power(BODY)))
    .worn(when(I_CONQUER, channel(1, exhausted=True))),
    champion("Jax, Unrelenting", "SFD-119", [BODY], energy=4, power=1, might=3, tags=["Icathia", "Jax"]).text(
        WEAPONMASTER, when(equipped(ME).by(YOU), draw(1), may=True, cost=energy(1))
    ),
    champion("Sivir, Ambitious", "SFD-120", [BODY], energy=6, power=3, might=7, tags=["Shurima", "Sivir"]).text(
        deflect(2),
        reading(
            when(I_CONQUER_AFTER_AN_ATTACK, deal(EXCESS_DAMAGE, target(ENEMY_UNIT)), if_=EXCESS_DAMAGE >= 5, may=True),
            EXCESS_READING,
        ),
    ),
]
