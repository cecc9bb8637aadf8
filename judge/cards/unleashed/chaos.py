"""Unleashed: Chaos cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Bewitching Spirit", "UNL-121", [CHAOS], energy=3, might=2, tags=["Shadow Isles", "Spirit"]).text(
        on_play(discard(1, by=target(PLAYER)))
    ),
    unit("Crescent Guardian", "UNL-122", [CHAOS], energy=4, might=4, tags=["Mount Targon"]).text(
        while_(happened(you_play(SPELL)), additional_cost(power(CHAOS), may=True)), while_(PAID, I_ENTER_READY)
    ),
    unit("Evershade Stalker", "UNL-123", [CHAOS], energy=3, might=3, tags=["Shadow Isles"]).text(
        on_play(discard(1), draw(1))
    ),
    spell("Isolate", "UNL-124", [CHAOS], energy=2).text(
        choose(one := target(ENEMY_UNIT & AT_A_BATTLEFIELD), kept := noted(one.location)),
        move_to_base(one),
        if_((ENEMY_UNIT & ALONE & at(kept)).exists, draw(1)),
    ),
    spell("Lunar Boon", "UNL-125", [CHAOS], energy=3).text(REACTION, discard(1), draw(2)),
    unit("Megatusk", "UNL-126", [CHAOS], energy=6, might=6, tags=["Bilgewater"]).text(
        activated(spend_xp(3), give(YOUR_UNITS & HERE, GANKING))
    ),
    unit("Mister Root", "UNL-127", [CHAOS], energy=2, might=1, tags=["Fae", "Ionia"]).text(
        ACCELERATE, when(I_MOVE.to(BATTLEFIELD), gain_xp(2))
    ),
    spell("Star-Crossed", "UNL-128", [CHAOS], energy=3, power=1).text(
        REACTION, return_to_hand(target(FRIENDLY_UNIT) | target(ENEMY_UNIT))
    ),
    unit("Vicious Snapjaws", "UNL-129", [CHAOS], energy=5, might=5, tags=["Bilgewater"]).text(
        when(dies(OTHER & FRIENDLY_UNIT), gain_xp(1))
    ),
    unit("Walking Roost", "UNL-130", [CHAOS], energy=5, might=6, tags=["Shadow Isles"]).text(
        deflect(), on_play(play_token(BIRD, by=target(OPPONENT)))
    ),
    spell("Abandon", "UNL-131", [CHAOS], energy=2).text(REACTION, counter(target(SPELL), to_hand=True), predict()),
    unit("Angler Beast", "UNL-132", [CHAOS], energy=5, power=1, might=5, tags=["Bilgewater"]).text(
        on_play(return_to_hand(UNIT & might_at_most(2)))
    ),
    gear("Blast Cone", "UNL-133", [CHAOS], energy=4, power=1).text(
        on_play(move(target(ENEMY_UNIT)), may=True), when(moves(ENEMY_UNIT).by(YOU), stun(IT), may=True, cost=EXHAUST)
    ),
    spell("Existential Dread", "UNL-134", [CHAOS], energy=1, power=1).text(
        ACTION,
        repeat(energy(2)),
        choose(one := target(ATTACKING & ENEMY_UNIT)),
        if_(one.is_(STUNNED), return_to_hand(one), otherwise=stun(one)),
    ),
    unit("Insightful Investigator", "UNL-135", [CHAOS], energy=3, might=3, tags=["Piltover"]).text(
        on_play(
            choose(one := target(OPPONENT)),
            first := reveal(CARD & one.hand),
            may_pay(spend_xp(2), second := discard(pick(first.rest)), if_(second.done, draw(1, by=one))),
        )
    ),
    gear("Scryer's Bloom", "UNL-136", [CHAOS], energy=1).text(
        I_ENTER_EXHAUSTED, activated(energy(1) + EXHAUST + kill(ME), predict(2), draw(1), gain_xp(1))
    ),
    unit("Sinister Poro", "UNL-137", [CHAOS], energy=2, power=1, might=1, tags=["Poro", "Shadow Isles"]).text(
        when(I_ATTACK, move_to_base(target(ENEMY_UNIT & HERE)), may=True, cost=energy(1))
    ),
    gear("The List", "UNL-138", [CHAOS], energy=1).text(
        as_played(name_a_tag()), activated(EXHAUST, give(target(UNIT & WITH_THE_NAMED_TAG), -2))
    ),
    spell("Bone Skewer", "UNL-139", [CHAOS], energy=2, power=1).text(
        HIDDEN,
        choose(two := target(BATTLEFIELD), one := target(OPPONENT)),
        first := reveal(CARD & one.hand),
        second := play(pick(UNIT & first.rest, up_to=1), by=one, to=two, ignoring="all"),
        if_(second.done, do_this(stun(second.result))),
    ),
    spell("Conscription", "UNL-140", [CHAOS], energy=5, power=2).text(
        additional_cost(spend_xp(5), may=True),
        take_control(one := target((ENEMY_UNIT & AT_A_BATTLEFIELD).such_that(lambda it: PAID | (it.might <= 3)))),
        exhaust(one),
        recall(one),
    ),
    champion("Evelynn, Entrancing", "UNL-141", [CHAOS], energy=2, might=2, tags=["Demon", "Evelynn"]).text(
        HIDDEN,
        BACKLINE,
        when(
            I_AM_PLAYED.out_of(Zone.FACEDOWN).where(YOUR_TURN),
            move(target(ENEMY_UNIT & away_from(ME)), ME.battlefield),
            may=True,
        ),
    ),
    spell("Heedless Resurrection", "UNL-142", [CHAOS], energy=2, power=1).text(
        REACTION,
        additional_cost(kill(picked := pick(FRIENDLY_UNIT))),
        play(target(UNIT & YOUR_TRASH & costing_at_most(picked.energy, picked.power)), ignoring="cost"),
    ),
    champion(
        "Kha'Zix, Mutating Horror", "UNL-143", [CHAOS], energy=4, power=1, might=4, tags=["Kha'Zix", "The Void"]
    ).text(AMBUSH, when(I_ATTACK | I_DEFEND, give(ME, +2), gain_xp(2), if_=(ENEMY_UNIT & ALONE & HERE).exists)),
    unit("Maduli the Gatekeeper", "UNL-144", [CHAOS], energy=7, power=1, might=6, tags=["Bandle City"]).text(
        cant(readied(ME)),
        activated(
            power(CHAOS),
            choose(two := destination(ME, OCCUPIED & ENEMY & BATTLEFIELD)),
            if_(ME.might > (ENEMY_UNIT & at(two)).total_might, move(ME, two)),
        ),
    ),
    champion("Pyke, Returned", "UNL-145", [CHAOS], energy=3, might=3, tags=["Bilgewater", "Pyke"]).text(
        HIDDEN,
        BACKLINE,
        when(dies(ENEMY_UNIT), play_token(GOLD, ready=False), if_=I_AM_AT_A_BATTLEFIELD, once_per_turn=True),
    ),
    champion("Syndra, Transcendent", "UNL-146", [CHAOS], energy=6, power=1, might=6, tags=["Ionia", "Syndra"]).text(
        while_(ME.is_(IN_A_SHOWDOWN), have(SPELL & YOURS, repeat(energy(2) + power(CHAOS))))
    ),
    unit("Baron Nashor", "UNL-147", [CHAOS], energy=10, power=3, might=12, tags=["The Void"]).text(
        as_played(first := add_battlefield(BARON_PIT)),
        while_(first.done, enter_at(first.result)),
        cant(chosen(ME).by(OPPONENT)),
        have(OTHER & FRIENDLY_UNIT, +2),
    ),
    gear("Cursed Sarcophagus", "UNL-148", [CHAOS], energy=4, power=1).text(
        on_play(banish(UNIT & YOUR_TRASH)),
        reading(
            activated(EXHAUST, play(target(UNIT & BANISHED_WITH_THIS))),
            "the banished unit is a target, as banishment is public though the list of public zones leaves it out",
        ),
    ),
    champion(
        "Diana, No Longer Human", "UNL-149", [CHAOS], energy=4, power=1, might=3, tags=["Diana", "Mount Targon"]
    ).text(AMBUSH, when(you_play(SPELL), give(ME, +2))),
    champion("Vex, Apathetic", "UNL-150", [CHAOS], energy=4, might=4, tags=["Shadow Isles", "Vex", "Yordle"]).text(
        deflect(),
        when(
            played(UNIT).by(OPPONENT),
            stun(IT),
            choose(kept := noted(IT), who := noted(THEY)),
            this_turn(cant(moves(kept).by(who))),
            if_=I_AM_AT_A_BATTLEFIELD,
        ),
    ),
]
