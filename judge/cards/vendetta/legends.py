"""Vendetta: Legends, and cards that are not of one domain."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    legend("Rogue Assassin", "VEN-139", [FURY, CALM], tags=["Akali"]).text(
        empower_for(energy(3) + power()),
        activated(
            EXHAUST,
            choose(one := target(FRIENDLY_UNIT & IN_A_SHOWDOWN)),
            if_(YOUR_TURN, move_to_base(one), if_(I_AM_EMPOWERED, ready(one))),
            timing=ACTION,
        ),
    ),
    spell("Shuriken Flip", "VEN-140", [FURY, CALM], energy=1, power=1, tags=["Akali"], signature=True).text(
        deal(2, target(ENEMY_UNIT & AT_A_BATTLEFIELD, up_to=1)), move(target(FRIENDLY_UNIT)), flow(energy(3) + power())
    ),
    legend("Butcher of the Sands", "VEN-141", [FURY, BODY], tags=["Renekton"]).text(
        activated(
            power(times=2) + EXHAUST,
            add(energy(2), only_if=IT.is_(UNIT | (ACTIVATED & ABILITY & coming_from(UNIT)))),
            timing=REACTION,
        )
    ),
    spell("Dominus", "VEN-142", [FURY, BODY], energy=4, tags=["Renekton"], signature=True).text(
        ACTION, double_might(one := target(UNIT)), give(one, activated(power(times=2), ready(ME)))
    ),
    legend("Master of Shadows", "VEN-143", [FURY, CHAOS], tags=["Zed"]).text(
        when(banished(CARD & owned_by(YOU)).by(YOU), empower(ME)),
        activated(disempower(ME) + EXHAUST, discard(1), draw(1), timing=ACTION),
    ),
    spell("Death Mark", "VEN-144", [FURY, CHAOS], energy=2, power=1, tags=["Zed"], signature=True).text(
        burn(3), play_token(SHADOW_CLONE), flow(energy(1) + power(times=2))
    ),
    legend("Curator of the Sands", "VEN-145", [CALM, MIND], tags=["Nasus"]).text(
        reading(
            when(
                you_play((UNIT | GEAR | ABILITY) & costing_at_least(7)),
                ready(target(RUNE, up_to=2)),
                may=True,
                cost=EXHAUST,
            ),
            "an Empower ability that discounts itself counts at its full cost, as in 206.1, despite 827.1.c.3",
        )
    ),
    spell("Siphoning Strike", "VEN-146", [CALM, MIND], energy=4, tags=["Nasus"], signature=True).text(
        deal(depending(YOUR_RUNES.count >= 7, 7, 4), one := target(UNIT & AT_A_BATTLEFIELD)),
        next_time(when(dies(one), channel(1, exhausted=True))),
    ),
    legend("Eye of Twilight", "VEN-147", [CALM, ORDER], tags=["Shen"]).text(
        activated(EXHAUST, give(target(FRIENDLY_UNIT), TANK), timing=ACTION)
    ),
    spell("Shadow Dash", "VEN-148", [CALM, ORDER], energy=2, power=1, tags=["Shen"], signature=True).text(
        reading(
            does(
                move(one := target(ENEMY_UNIT), two := destination(one, BATTLEFIELD & holding(YOUR_UNITS))),
                if_(one.exists & (YOUR_UNITS & at(two)).count.equals(2), give(YOUR_UNITS & at(two), +1)),
            ),
            "the Might is linked to the move, and so is lost when the enemy unit is no longer a legal target",
        ),
        flow(energy(5) + power(times=2)),
    ),
    legend("Defender of Tomorrow", "VEN-149", [MIND, BODY], tags=["Jayce"]).text(
        empower_for(energy(2) + power(times=2)),
        activated(energy(1) + EXHAUST, ready(target(GEAR))),
        while_empowered(activated(energy(1) + EXHAUST, ready(target(GEAR, 2)))),
    ),
    spell("Acceleration Gate", "VEN-150", [MIND, BODY], energy=3, power=1, tags=["Jayce"], signature=True).text(
        ready(target(UNIT | GEAR | RUNE, up_to=4))
    ),
    legend("Soul's Reflection", "VEN-151", [MIND, CHAOS], tags=["Mel"]).text(
        when(empowered(OTHER & SOMETHING).by(YOU), empower(ME)),
        activated(disempower(ME) + EXHAUST, give(target(UNIT & AT_A_BATTLEFIELD), -2)),
    ),
    spell("Rebuttal", "VEN-152", [MIND, CHAOS], energy=1, power=1, tags=["Mel"], signature=True).text(
        REACTION,
        choose(one := target(SPELL & costing_at_most(4))),
        may_pay(power(), take_control(one), may_make_new_choices(one), otherwise=counter(one)),
    ),
    legend("Matriarch of War", "VEN-153", [BODY, ORDER], tags=["Ambessa"]).text(
        when(empowered(OTHER & SOMETHING).by(YOU), empower(ME)),
        activated(disempower(ME) + power() + EXHAUST, ready(target(UNIT))),
    ),
    spell("Public Execution", "VEN-154", [BODY, ORDER], energy=2, power=1, tags=["Ambessa"], signature=True).text(
        choose(one := target(FRIENDLY_UNIT)),
        kill(target(ENEMY_UNIT & weaker_than(one))),
        flow(energy(5) + power(times=2)),
    ),
    legend("Heart of the Tempest", "VEN-155", [ORDER, CHAOS], tags=["Kennen", "Yordle"]).text(
        when(you_play(CARD).not_out_of(Zone.HAND), empower(ME)),
        activated(disempower(ME) + EXHAUST, give(target(UNIT), assault(2)), timing=ACTION),
    ),
    spell("Lightning Rush", "VEN-156", [ORDER, CHAOS], energy=1, tags=["Kennen"], signature=True).text(
        first := look(3), draw(pick(first.rest, up_to=1)), put_in_trash(first.rest), flow(energy(2) + power())
    ),
]
