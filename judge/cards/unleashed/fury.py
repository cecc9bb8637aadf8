"""Unleashed: Fury cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Arena Kingpin", "UNL-001", [FURY], energy=5, might=3, tags=["Noxus", "Yordle"]).text(
        I_ENTER_READY, activated(EXHAUST, give(target(UNIT), +3))
    ),
    unit("Inferna", "UNL-002", [FURY], energy=2, might=1, tags=["Bilgewater"]).text(AMBUSH, assault(2)),
    unit("Mischievous Marai", "UNL-003", [FURY], energy=2, might=2, tags=["Bilgewater"]).text(
        HIDDEN, when(I_AM_PLAYED.to(BATTLEFIELD), deal(2, target(ENEMY_UNIT & HERE)))
    ),
    unit("Prepared Neophyte", "UNL-004", [FURY], energy=3, might=1, tags=["Shadow Isles"]).text(
        while_(happened(you_play(SPELL).where(SPENT >= 4)), i_have(+4))
    ),
    unit("Revna the Lorekeeper", "UNL-005", [FURY], energy=7, power=1, might=7, tags=["Freljord"]).text(
        GANKING, when(you_play(SPELL), ready(ME), if_=SPENT >= 4)
    ),
    unit("Sharkling", "UNL-006", [FURY], energy=3, might=1, tags=["Bilgewater"]).text(ACCELERATE, assault(4)),
    spell("Smite", "UNL-007", [FURY], energy=2, power=1).text(
        ACTION, deal(3, one := target(UNIT & AT_A_BATTLEFIELD)), this_turn(instead(dies(one), banish(IT)))
    ),
    unit("Towering Pairofant", "UNL-008", [FURY], energy=6, might=6, tags=["Shurima"]).text(
        assault(), while_(happened(dies(UNIT)), I_ENTER_READY)
    ),
    spell("Upstage Comedy", "UNL-009", [FURY], energy=2).text(repeat(energy(2)), ready(target(UNIT))),
    spell("Vault Breaker", "UNL-010", [FURY], energy=1, power=1).text(ACTION, give(target(UNIT), assault(2), GANKING)),
    gear("Fresh Beans", "UNL-011", [FURY], energy=2).text(
        when(you_play(UNIT).where(DURING_A_SHOWDOWN), draw(1), may=True, cost=EXHAUST)
    ),
    unit("Lord Broadmane", "UNL-012", [FURY], energy=5, power=1, might=5, tags=["Noxus"]).text(
        AMBUSH, on_play(give(OTHER & YOUR_UNITS & HERE, assault()))
    ),
    spell("Lotus Trap", "UNL-013", [FURY], energy=2).text(
        HIDDEN, REACTION, choose(one := target(UNIT)), this_turn(double_damage(damaged(one)))
    ),
    spell("Monster Harpoon", "UNL-014", [FURY], energy=1, power=1).text(
        ACTION, deal(depending((FACEDOWN_CARD & YOURS).exists, 4, 2), target(UNIT & AT_A_BATTLEFIELD))
    ),
    spell("Right of Conquest", "UNL-015", [FURY], energy=3, power=1).text(
        draw(1), draw((FRIENDLY & BATTLEFIELD).count)
    ),
    unit("Scorchclaw", "UNL-016", [FURY], energy=3, power=1, might=3, tags=["Dog", "Noxus"]).text(
        hunt(2), level(3, i_have(+1), I_ENTER_READY)
    ),
    spell("Square Up", "UNL-017", [FURY], energy=4).text(repeat(discard(1)), give(target(UNIT), assault(4))),
    unit("Yeti Brawler", "UNL-018", [FURY], energy=6, might=6, tags=["Noxus"]).text(
        reading(when(I_CONQUER, play_token(GOLD, 2, ready=False), if_=EXCESS_DAMAGE >= 3), EXCESS_READING)
    ),
    gear("Blighted Battleaxe", "UNL-019", [FURY], energy=4, bonus=4, tags=["Equipment"])
    .text(equip(energy(1) + power(FURY)))
    .worn(when(END_OF_YOUR_TURN, detach(THIS), deal(4, ME), if_=~happened(I_TAKE_PART_IN_A_CONQUEST))),
    spell("Dancing Grenade", "UNL-020", [FURY], energy=2, power=1).text(
        while_(
            REPLAYED_BY_ITSELF,
            reading(
                bonus_damage(how_often(THIS_CARD_DEALS_DAMAGE), damaged(UNIT).with_(ME)),
                "the count follows this one card from play to play, and leaves out other copies",
            ),
        ),
        deal(2, one := target(UNIT)),
        may(play(ME, by=one.controller, for_=power()), by=one.controller),
    ),
    unit("Grim Apothecary", "UNL-021", [FURY], energy=3, might=3, tags=["Noxus"]).text(
        AMBUSH, on_play(return_to_hand(target(FRIENDLY_UNIT & AT_A_BATTLEFIELD)), may=True)
    ),
    champion("Jhin, Murderous Artist", "UNL-022", [FURY], energy=4, power=1, might=4, tags=["Ionia", "Jhin"]).text(
        deflect(), GANKING, when(I_MOVE, add(energy(1) + power()))
    ),
    champion("Katarina, Reckless", "UNL-023", [FURY], energy=5, power=1, might=5, tags=["Katarina", "Noxus"]).text(
        when(hidden(CARD).by(YOU), ready(ME)), when(you_play(CARD & FROM_FACEDOWN), deal(2, target(ENEMY_UNIT)))
    ),
    champion("Rengar, Unseen", "UNL-024", [FURY], energy=4, power=1, might=4, tags=["Cat", "Ixtal", "Rengar"]).text(
        ACCELERATE, assault(2), deflect(), GANKING
    ),
    unit("Undying Legion", "UNL-025", [FURY], energy=3, might=3, tags=["Shadow Isles", "Spirit"]).text(
        legion(playable_from(Zone.TRASH, for_=energy(3) + power(FURY)))
    ),
    champion("Xerath, Freed", "UNL-026", [FURY], energy=5, might=5, tags=["Shurima", "Xerath"]).text(
        activated(power(FURY) + EXHAUST, deal(3, target(UNIT)), only_if=I_AM_AT_A_BATTLEFIELD)
    ),
    unit("Inviolus Vox", "UNL-027", [FURY], energy=8, power=2, might=8, tags=["Dragon", "Mount Targon"]).text(
        when(I_CONQUER, give(target(FRIENDLY_UNIT), +8))
    ),
    champion("Pyke, Dockside Butcher", "UNL-028", [FURY], energy=3, might=2, tags=["Bilgewater", "Pyke"]).text(
        HIDDEN, GANKING, additional_cost(power(FURY), may=True), on_play(ready(ME), give(ME, +2), if_=PAID)
    ),
    unit("Red Brambleback", "UNL-029", [FURY], energy=4, power=1, might=4, tags=["Ionia"]).text(
        ACCELERATE,
        trigger_again(ability_triggers(YOURS, on_=YOU_CONQUER_HERE)),
        when(I_CONQUER, buff(target(FRIENDLY_UNIT))),
    ),
    champion("Vi, Hotheaded", "UNL-030", [FURY], energy=4, might=3, tags=["Vi", "Zaun"]).text(
        deflect(), activated(energy(2) + power(FURY), double_might(ME))
    ),
]
