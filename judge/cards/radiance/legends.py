"""Radiance: Legends, and cards that are not of one domain."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    legend("Boy Who Shattered Time", "RAD-139", [FURY, MIND], tags=["Ekko"]).text(
        empower_for(energy(1) + EXHAUST),
        activated(
            disempower(ME) + EXHAUST,
            your_next(UNIT, costs_less(energy(2) + power()), kept=when(end_of_turn(PLAYER), kill(ME))),
        ),
    ),
    spell("Chronobreak", "RAD-140", [FURY, MIND], energy=2, tags=["Ekko"], signature=True).text(
        additional_cost(power(times=(amount := any_amount(power=True)))),
        first := banish(target(YOUR_UNITS, amount)),
        for_each(PLAYER, lambda they: play_back(first.result & owned_by(they), by=they)),
    ),
    legend("Hexplosives Expert", "RAD-141", [FURY, CHAOS], tags=["Ziggs"]).text(
        activated(energy(1) + power() + EXHAUST, play_token(BOMB, to=BATTLEFIELD))
    ),
    spell("Hexplosive Minefield", "RAD-142", [FURY, CHAOS], energy=2, power=1, tags=["Ziggs"], signature=True).text(
        ACTION,
        first := kill(target(FRIENDLY & TOKEN & GEAR & named("Bomb"), up_to=ANY)),
        at_end_of_turn(play_token(BOMB, first.result.count, to=pick(BATTLEFIELD))),
    ),
    legend("Iron Revenant", "RAD-143", [FURY, ORDER], tags=["Mordekaiser"]).text(
        activated(
            banish(pick((UNIT | GEAR) & YOUR_TRASH)) + EXHAUST,
            add(power(), only_if=IT.is_(UNIT | GEAR)),
            timing=REACTION,
        )
    ),
    spell("Realm of Death", "RAD-144", [FURY, ORDER], energy=2, power=1, tags=["Mordekaiser"], signature=True).text(
        give(one := target(ENEMY_UNIT), -2), give(two := target(FRIENDLY_UNIT), +2), fight(one, two)
    ),
    legend("Lady of Clockwork", "RAD-145", [CALM, MIND], tags=["Orianna"]).text(
        when(
            YOUR_MAIN_PHASE,
            give(one := target(FRIENDLY & GEAR), UNIT_TYPE, base_might(one.energy), until=UNTIL_USED_AGAIN),
            may=True,
            cost=energy(1),
        )
    ),
    gear("The Ball", "RAD-146", [CALM, MIND], energy=5, power=1, tags=["Orianna"], signature=True).text(
        DEPLOY, GANKING, when(I_AM_PLAYED | I_MOVE.by(YOU), choose_one(draw(1), deal(2, ENEMY_UNIT & HERE)))
    ),
    legend("Pride of Nazumah", "RAD-147", [CALM, BODY], tags=["K'Sante"]).text(
        activated(energy(1) + EXHAUST, give(target(FRIENDLY_UNIT), i_have(scaled(assault, ME.value("Shield")))))
    ),
    spell("Ntofo Strikes", "RAD-148", [CALM, BODY], energy=2, power=1, tags=["K'Sante"], signature=True).text(
        ACTION, give(one := target(FRIENDLY_UNIT), shield(2)), deal(one.value("Shield"), target(ENEMY_UNIT))
    ),
    legend("The Exile", "RAD-149", [CALM, CHAOS], tags=["Riven"]).text(
        enter_ready(enters(UNIT).by(YOU).where(IT.is_(played_to(BATTLEFIELD & YOURS))))
    ),
    gear(
        "Blade of the Exile",
        "RAD-150",
        [CALM, CHAOS],
        energy=3,
        power=1,
        bonus=3,
        tags=["Equipment", "Riven"],
        signature=True,
    )
    .text(equip(one_of(power(), exhaust(pick(FRIENDLY_UNIT)))))
    .worn(GANKING),
    legend("Starry-Eyed Songstress", "RAD-151", [MIND, ORDER], tags=["Seraphine"]).text(
        additional_cost(EXHAUST + exhaust(pick(FRIENDLY_UNIT, 3)), may=True, when=you_play(SPELL), saving=energy(2))
    ),
    spell("Encore", "RAD-152", [MIND, ORDER], energy=3, power=1, tags=["Seraphine"], signature=True).text(
        choose_one(
            deal(2, target(UNIT)),
            play_token(RECRUIT, 2),
            give(target(UNIT, up_to=2), +1),
            [first := look(2), draw(pick(first.rest)), recycle(first.rest)],
            count=2,
        )
    ),
    legend("Agony's Embrace", "RAD-153", [BODY, CHAOS], tags=["Evelynn"]).text(
        when(you_play(CARD & FROM_FACEDOWN), draw(1), if_(~YOUR_TURN, discard(1)), once_per_turn=True)
    ),
    spell("Last Caress", "RAD-154", [BODY, CHAOS], energy=2, tags=["Evelynn"], signature=True).text(
        REACTION,
        your_next(UNIT, allow(I_AM_PLAYED.to(BATTLEFIELD), from_facedown=True)),
        next_time(when(you_play(UNIT), buff(IT))),
    ),
    legend("Exemplar of Demacia", "RAD-155", [BODY, ORDER], tags=["Jarvan IV"]).text(
        when(you_play(GEAR & has("Deploy")), move(target(FRIENDLY_UNIT), THERE), may=True, cost=EXHAUST + power())
    ),
    gear("Demacian Standard", "RAD-156", [BODY, ORDER], energy=2, power=1, tags=["Jarvan IV"], signature=True).text(
        DEPLOY,
        when(attacks(FRIENDLY_UNIT).at(HERE).at_once(), give(target(FRIENDLY_UNIT & AMONG_THOSE), +2)),
        when(YOU_HOLD_HERE, return_to_hand(ME), may=True),
    ),
    champion("Neeko, Blending In", "RAD-167", [], energy=6, power=1, might=4, tags=["Neeko", "Ixtal"]).text(
        deck_rule(extra_legends=3), on_play(ADD_A_CHOSEN_LEGEND)
    ),
]
