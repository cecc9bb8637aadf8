"""Spiritforged: Chaos cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Black Market Broker", "SFD-121", [CHAOS], energy=3, might=3, tags=["Zaun"]).text(
        when(you_play(CARD & FROM_FACEDOWN), play_token(GOLD, ready=False))
    ),
    spell("Called Shot", "SFD-122", [CHAOS], energy=0, power=1).text(
        ACTION, repeat(power(CHAOS)), first := look(2), draw(pick(first.rest)), recycle(first.rest)
    ),
    unit("Corrupt Enforcer", "SFD-123", [CHAOS], energy=3, power=1, might=4, tags=["Piltover"]).text(
        when(I_MOVE.to(BATTLEFIELD), discard(1)), when(wins_combat(ME), draw(1))
    ),
    gear("Doran's Ring", "SFD-124", [CHAOS], energy=1, bonus=1, tags=["Equipment"])
    .text(equip(power(CHAOS)))
    .worn(when(I_CONQUER, discard(1), draw(1))),
    unit("Fae Porter", "SFD-125", [CHAOS], energy=4, might=4, tags=["Fae", "Ionia"]).text(
        when(I_MOVE.to(BATTLEFIELD), move(target(YOUR_UNITS), THERE), may=True, cost=power(CHAOS))
    ),
    unit("Loyal Pup", "SFD-126", [CHAOS], energy=3, might=3, tags=["Bandle City", "Dog"]).text(
        when(defends(YOU), move(ME, THERE), may=True)
    ),
    unit("Master Bingwen", "SFD-127", [CHAOS], energy=6, might=6, tags=["Ionia"]).text(WEAPONMASTER),
    unit("Overzealous Fan", "SFD-128", [CHAOS], energy=2, might=2, tags=["Noxus"]).text(
        when(I_DEFEND, move_to_base(target(ATTACKING & UNIT)), may=True, cost=kill(ME))
    ),
    spell("Temptation", "SFD-129", [CHAOS], energy=2).text(
        repeat(energy(2)),
        choose(one := target(ENEMY_UNIT)),
        move(one, choosing=LOCATION & holding(UNIT & controlled_by(one.controller))),
    ),
    unit("Treasure Hunter", "SFD-130", [CHAOS], energy=2, might=1, tags=["Shurima"]).text(
        when(I_MOVE, play_token(GOLD, ready=False))
    ),
    unit("Ancient Warmonger", "SFD-131", [CHAOS], energy=5, might=4, tags=["Noxus", "Spirit"]).text(
        ACCELERATE, i_have(scaled(assault, (ENEMY_UNIT & HERE).count))
    ),
    unit("Beast Below", "SFD-132", [CHAOS], energy=7, power=2, might=8, tags=["Bilgewater"]).text(
        on_play(return_to_hand(target(OTHER & FRIENDLY_UNIT) | target(ENEMY_UNIT)))
    ),
    gear("Boots of Swiftness", "SFD-133", [CHAOS], energy=3, bonus=2, tags=["Equipment"])
    .text(equip(power(CHAOS)))
    .worn(GANKING),
    gear("Cull", "SFD-134", [CHAOS], energy=1, bonus=1, tags=["Equipment"])
    .text(equip(power(CHAOS)))
    .worn(when(I_CONQUER, play_token(GOLD, ready=False))),
    spell("Factory Recall", "SFD-135", [CHAOS], energy=1).text(ACTION, return_to_hand(target(GEAR))),
    spell("Hard Bargain", "SFD-136", [CHAOS], energy=2).text(
        REACTION,
        repeat(energy(2)),
        choose(one := target(SPELL)),
        may_pay(energy(2), by=one.controller, otherwise=counter(one)),
    ),
    unit("Harpoon Squad", "SFD-137", [CHAOS], energy=4, might=4, tags=["Bilgewater", "Pirate"]).text(
        when(I_MOVE.from_(BATTLEFIELD), give(ME, +2))
    ),
    unit("Windsinger", "SFD-138", [CHAOS], energy=2, might=1, tags=["Ionia"]).text(
        HIDDEN, on_play(return_to_hand(target(OTHER & UNIT & AT_A_BATTLEFIELD & might_at_most(3))), may=True)
    ),
    gear("Edge of Night", "SFD-139", [CHAOS], energy=3, bonus=2, tags=["Equipment"]).text(
        HIDDEN, equip(power(CHAOS)), when(I_AM_PLAYED.out_of(Zone.FACEDOWN), attach(ME, target(YOUR_UNITS)))
    ),
    champion(
        "Fizz, Trickster", "SFD-140", [CHAOS], energy=3, power=1, might=3, tags=["Bilgewater", "Fizz", "Yordle"]
    ).text(
        on_play(
            play(target(SPELL & YOUR_TRASH & costing_at_most(3)), ignoring="energy", then=afterwards(recycle)), may=True
        )
    ),
    champion("Irelia, Graceful", "SFD-141", [CHAOS], energy=4, power=1, might=4, tags=["Ionia", "Irelia"]).text(
        costs_less(energy(1), power(), when=you_play(SPELL & choosing(ME)))
    ),
    unit("Jae Medarda", "SFD-142", [CHAOS], energy=5, power=2, might=5, tags=["Noxus"]).text(
        when(chosen(ME).by(YOU).with_(SPELL), draw(1))
    ),
    champion("Sivir, Mercenary", "SFD-143", [CHAOS], energy=4, power=1, might=4, tags=["Shurima", "Sivir"]).text(
        ACCELERATE, while_(POWER_SPENT >= 2, i_have(+2, GANKING))
    ),
    gear("Spirit Wheel", "SFD-144", [CHAOS], energy=2).text(
        when(chosen(FRIENDLY_UNIT & ON_THE_BOARD).by(YOU), draw(1), may=True, cost=energy(1) + EXHAUST)
    ),
    spell("Switcheroo", "SFD-145", [CHAOS], energy=2, power=2).text(
        HIDDEN, ACTION, swap_mights(target(UNIT & AT_A_BATTLEFIELD, 2, group=together))
    ),
    champion(
        "Vex, Cheerless", "SFD-146", [CHAOS], energy=5, power=1, might=5, tags=["Shadow Isles", "Vex", "Yordle"]
    ).text(
        while_(
            ME.is_(IN_COMBAT),
            costs_less(energy(1) + power(), when=played(FRIENDLY & SPELL), minimum=1),
            costs_more(energy(1) + power(), played(ENEMY & SPELL)),
        )
    ),
    spell("Downwell", "SFD-147", [CHAOS], energy=8, power=2).text(return_to_hand(UNIT | GEAR)),
    champion("Draven, Audacious", "SFD-148", [CHAOS], energy=6, power=1, might=6, tags=["Draven", "Noxus"]).text(
        deflect(),
        when(wins_combat(ME).nth(1), gain_point()),
        when(dies(ME).where(ME.is_(IN_COMBAT)), gain_point(by=target(OPPONENT))),
    ),
    champion("Ezreal, Prodigy", "SFD-149", [CHAOS], energy=3, power=1, might=3, tags=["Ezreal", "Piltover"]).text(
        on_play(discard(1), draw(2)), costs_less(energy(1), power(), when=you_play(CARD | TOKEN), part="optional")
    ),
    gear("Last Rites", "SFD-150", [CHAOS], energy=3, bonus=2, tags=["Equipment"])
    .text(equip(power(CHAOS) + recycle(pick(CARD & YOUR_TRASH, 2))))
    .worn(when(I_CONQUER | I_HOLD, play(target(UNIT & YOUR_TRASH)), may=True)),
]
