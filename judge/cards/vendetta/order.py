"""Vendetta: Order cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    spell("Dragon Form", "VEN-116", [ORDER], energy=3).text(give(target(UNIT), base_might(5)), flow(energy(3))),
    unit("Disciple of Shen", "VEN-117", [ORDER], energy=2, might=1, tags=["Ionia"]).text(
        HIDDEN, while_(WITH_EXACTLY_ONE_OTHER, i_have(shield(3)))
    ),
    unit("Horns of the Dragon", "VEN-118", [ORDER], energy=6, might=6, tags=["Ionia"]).text(TANK),
    unit("Keeper of Law", "VEN-119", [ORDER], energy=5, power=1, might=5, tags=["Shurima"]).text(
        while_(
            (BATTLEFIELD & YOURS).such_that(lambda it: (UNIT & at(it)).count.equals(2)).exists,
            costs_less(energy(2) + power(ORDER)),
        )
    ),
    champion("Masa, Crashing Thunder", "VEN-120", [ORDER], energy=4, might=4, tags=["Bandle City", "Yordle"]).text(
        additional_cost(power(ORDER), may=True), on_play(stun(target(ENEMY_UNIT & AT_A_BATTLEFIELD)), if_=PAID)
    ),
    unit("Reluctant Leader", "VEN-121", [ORDER], energy=4, power=1, might=3, tags=["Ionia"]).text(
        when(you_play(OTHER & UNIT), give(ME, +2))
    ),
    unit("Solari Sunhawk", "VEN-122", [ORDER], energy=3, might=3, tags=["Bird", "Mount Targon"]).text(
        empower_for(energy(2)), while_empowered(i_have(+1, deflect(2)))
    ),
    unit("Soulspinner", "VEN-123", [ORDER], energy=3, might=3, tags=["Shadow Isles", "Spider"]).text(AMBUSH),
    unit("Escaped Grayback", "VEN-124", [ORDER], energy=3, might=3, tags=["Noxus"]).text(
        empower_for(kill(pick(FRIENDLY_UNIT))), while_empowered(i_have(+2))
    ),
    unit("Hungry Wolf", "VEN-125", [ORDER], energy=4, might=4, tags=["Dog", "Freljord"]).text(
        activated(
            power(ORDER),
            ready(ME),
            give(ME, +1),
            only_if=happened(chosen(ENEMY_UNIT & ON_THE_BOARD).by(YOU)),
            once_per_turn=True,
        )
    ),
    spell("Ki Barrier", "VEN-126", [ORDER], energy=2, power=1).text(
        REACTION, choose(one := target(UNIT)), prevent_next(7, one)
    ),
    spell("Lacerate", "VEN-127", [ORDER], energy=2, power=1).text(
        choose(one := target(UNIT)),
        if_(one.is_(EMPOWERED), disempower(one)),
        if_(one.might <= 3, kill(one)),
        flow(energy(4) + power(ORDER, times=2)),
    ),
    unit("Noxian Emissary", "VEN-128", [ORDER], energy=2, might=2, tags=["Noxus"]).text(
        empower_for(energy(1) + power(ORDER)), while_empowered(deathknell(play_token(RECRUIT, 2, to=YOUR_BASE)))
    ),
    unit("Sacred Protector", "VEN-129", [ORDER], energy=4, power=1, might=6, tags=["Fae", "Ionia"]).text(
        while_(~WITH_EXACTLY_ONE_OTHER, cant(strikes(ME)))
    ),
    unit("Aurok General", "VEN-130", [ORDER], energy=5, might=5, tags=["Noxus", "Trifarian"]).text(
        empower_for(energy(3) + power(ORDER)), while_empowered(have(EMPOWERED & YOUR_UNITS, +2))
    ),
    spell("Decree of Unity", "VEN-131", [ORDER], energy=2, power=1).text(
        kill(target(ENEMY & of_domain(CHAOS) & (UNIT | GEAR)))
    ),
    unit("Fallen Feline", "VEN-132", [ORDER], energy=2, power=1, might=3, tags=["Cat", "Piltover"]).text(
        on_play(NAME_A_SPELL), while_(I_AM_AT_A_BATTLEFIELD, cant(played(SPELL & WITH_THE_NAMED_NAME).by(OPPONENT)))
    ),
    gear("Glowstone", "VEN-133", [ORDER], energy=2).text(
        empower_for(power(times=2)),
        activated(disempower(ME) + EXHAUST, take_control(ME, by=target(PLAYER)), recall(ME)),
        when(END_OF_YOUR_TURN, kill(ME), deal(5, YOUR_UNITS)),
    ),
    champion("Kayle, Justified", "VEN-134", [ORDER], energy=3, might=3, tags=["Kayle", "Mount Targon"]).text(
        empower_for(energy(3), even_if_empowered=True),
        allow(empowered(ME).where(ME.empowerments < 3)),
        i_have(ME.empowerments * 2),
        while_(ME.empowerments >= 3, i_have(deflect(3), GANKING)),
    ),
    champion(
        "Kennen, Keeper of Balance", "VEN-135", [ORDER], energy=3, might=2, tags=["Ionia", "Kennen", "Yordle"]
    ).text(
        HIDDEN,
        when(I_AM_PLAYED | I_ATTACK, stun(target(UNIT)), may=True, cost=energy(2)),
        while_((STUNNED & ENEMY_UNIT & HERE).exists, i_have(+2)),
    ),
    champion("Ambessa, Respected and Feared", "VEN-136", [ORDER], energy=5, might=5, tags=["Ambessa", "Noxus"]).text(
        empower_for(energy(1) + power(ORDER, times=2)),
        while_empowered(i_have(assault(2)), when(I_ATTACK, kill(target(ENEMY_UNIT & HERE & weaker_than(ME))))),
    ),
    gear("Shady Spectacles", "VEN-137", [ORDER], energy=4, bonus=0, tags=["Equipment"]).text(
        equip(energy(1) + power(ORDER)),
        as_attached(give(IT, copy_of(pick(FRIENDLY_UNIT & other_than(IT))), until=as_long_as(ME.wearer.is_(IT)))),
    ),
    champion(
        "Shen, Leader of the Kinkou Order", "VEN-138", [ORDER], energy=6, power=2, might=7, tags=["Ionia", "Shen"]
    ).text(shield(), when(I_HOLD, gain_point(), if_=WITH_EXACTLY_ONE_OTHER)),
]
