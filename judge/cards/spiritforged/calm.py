"""Spiritforged: Calm cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    spell("Desert's Call", "SFD-031", [CALM], energy=2).text(repeat(energy(2)), play_token(SAND_SOLDIER)),
    unit("Disarming Rake", "SFD-032", [CALM], energy=3, power=1, might=2, tags=["Demacia"]).text(
        on_play(kill(target(GEAR)), may=True)
    ),
    gear("Doran's Shield", "SFD-033", [CALM], energy=1, bonus=1, tags=["Equipment"])
    .text(equip(power(CALM)))
    .worn(TANK),
    spell("Feral Strength", "SFD-034", [CALM], energy=2).text(REACTION, repeat(energy(2)), give(target(UNIT), +2)),
    unit("Guardian of the Passage", "SFD-035", [CALM], energy=6, might=6, tags=["Shadow Isles", "Spirit"]).text(
        when(I_HOLD, return_to_hand(target((UNIT | GEAR) & YOUR_TRASH)), may=True)
    ),
    unit("Lonely Poro", "SFD-036", [CALM], energy=2, might=2, tags=["Freljord", "Poro"]).text(
        deathknell(draw(1), if_=ME.is_(ALONE))
    ),
    unit("Navori Scout", "SFD-037", [CALM], energy=4, might=4, tags=["Ionia", "Yordle"]).text(deflect()),
    unit("Ribbon Dancer", "SFD-038", [CALM], energy=3, might=3, tags=["Ionia"]).text(
        when(I_MOVE.to(BATTLEFIELD), give(target(OTHER & FRIENDLY_UNIT), +1))
    ),
    unit("Royal Entourage", "SFD-039", [CALM], energy=3, power=1, might=4, tags=["Shurima"]).text(
        on_play(choose(one := target(LEGEND)), either(ready(one), exhaust(one), labels=("ready", "exhaust")))
    ),
    spell("Thwonk!", "SFD-040", [CALM], energy=2).text(ACTION, repeat(energy(2)), stun(target(ATTACKING & UNIT))),
    unit("Apprentice Smith", "SFD-041", [CALM], energy=2, might=2, tags=["Freljord"]).text(
        when(I_MOVE, first := reveal_top(), draw(GEAR & first.rest), recycle(first.rest))
    ),
    gear("Brutalizer", "SFD-042", [CALM], energy=2, bonus=1, tags=["Equipment"])
    .text(equip(power(CALM)))
    .worn(while_(happened(equipped(ME).of(THIS)), i_have(+2))),
    spell("Emperor's Divide", "SFD-043", [CALM], energy=2).text(
        HIDDEN, ACTION, move_to_base(target(FRIENDLY_UNIT & AT_A_BATTLEFIELD, up_to=ANY, group=together))
    ),
    unit("Legion Quartermaster", "SFD-044", [CALM], energy=3, might=4, tags=["Noxus", "Trifarian"]).text(
        additional_cost(return_to_hand(pick(FRIENDLY & GEAR)))
    ),
    spell("Not So Fast", "SFD-045", [CALM], energy=2, power=1).text(
        REACTION, counter(target(ENEMY & (SPELL | ABILITY) & choosing(FRIENDLY & (UNIT | GEAR) & ON_THE_BOARD)))
    ),
    gear("Poro Snax", "SFD-046", [CALM], energy=1, power=1).text(
        on_play(draw(1)), activated(energy(1) + power(CALM) + EXHAUST + kill(ME), draw(1))
    ),
    unit("Simian Ancestor", "SFD-047", [CALM], energy=5, power=1, might=5, tags=["Ionia"]).text(
        when(buffed(ME).by(YOU), ready(ME))
    ),
    unit("Stellacorn Herder", "SFD-048", [CALM], energy=4, might=3, tags=["Mount Targon"]).text(when(I_MOVE, draw(1))),
    champion(
        "Aphelios, Exalted", "SFD-049", [CALM], energy=4, power=1, might=4, tags=["Aphelios", "Mount Targon"]
    ).text(
        when(
            equipped(ME).by(YOU),
            choose_one(ready(target(RUNE, 2)), channel(1, exhausted=True), buff(target(FRIENDLY_UNIT)), unused="turn"),
        )
    ),
    champion("Azir, Ascendant", "SFD-050", [CALM], energy=6, power=1, might=6, tags=["Azir", "Bird", "Shurima"]).text(
        reading(
            activated(
                power(CALM),
                trade_places(ME, one := target(YOUR_UNITS)),
                attach(pick(one.equipment, up_to=1), ME),
                timing=ACTION,
                once_per_turn=True,
            ),
            "the Equipment is no target, and is picked on resolution if the unit is equipped then",
        )
    ),
    gear("Guardian Angel", "SFD-051", [CALM], energy=2, bonus=1, tags=["Equipment"])
    .text(equip(power(CALM)))
    .worn(instead(dies(ME), kill(THIS), rescue(ME))),
    gear("Heart of Dark Ice", "SFD-052", [CALM], energy=3, power=1).text(activated(EXHAUST, give(target(UNIT), +3))),
    champion("Janna, Savior", "SFD-053", [CALM], energy=3, power=1, might=3, tags=["Janna", "Zaun"]).text(
        REACTION, on_play(heal(YOUR_UNITS & HERE), move_to_base(target(ENEMY_UNIT & HERE, up_to=1)))
    ),
    champion("Jax, Unmatched", "SFD-054", [CALM], energy=5, power=1, might=5, tags=["Icathia", "Jax"]).text(
        deflect(), have(EQUIPMENT & YOURS & EVERYWHERE, QUICK_DRAW)
    ),
    unit(
        "Needlessly Large Yordle", "SFD-055", [CALM], energy=10, power=3, might=5, tags=["Bandle City", "Yordle"]
    ).text(
        shield(5),
        TANK,
        reading(
            costs_less(
                energy((amount := how_often(gains_points(YOU).how("by holding", "hold"))) * 2)
                + power(CALM, times=amount)
            ),
            "only the point for a hold itself counts, and not one from a hold effect",
        ),
    ),
    gear("Sterak's Gage", "SFD-056", [CALM], energy=3, power=2, bonus=3, tags=["Equipment"]).text(
        QUICK_DRAW, equip(power(CALM))
    ),
    champion("Irelia, Fervent", "SFD-057", [CALM], energy=5, might=4, tags=["Ionia", "Irelia"]).text(
        deflect(), when((chosen(ME) | readied(ME)).by(YOU), give(ME, +1))
    ),
    champion("Ornn, Blacksmith", "SFD-058", [CALM], energy=5, power=1, might=5, tags=["Freljord", "Ornn"]).text(
        when(I_AM_PLAYED | I_HOLD, search_top(4, GEAR))
    ),
    gear("Svellsongur", "SFD-059", [CALM], energy=3, power=1, bonus=0, tags=["Equipment"])
    .text(equip(energy(1) + power(CALM)))
    .worn(while_(DONE_ATTACHING, i_have(text_of(ME)))),
    unit("Tianna Crownguard", "SFD-060", [CALM], energy=7, power=2, might=4, tags=["Demacia", "Elite"]).text(
        deflect(), while_(I_AM_AT_A_BATTLEFIELD, cant(gains_points(OPPONENT)))
    ),
]
