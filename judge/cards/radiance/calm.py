"""Radiance: Calm cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    gear("Blossoming Dreamroot", "RAD-024", [CALM], energy=2).text(DEPLOY, when(wins_combat(YOU).at(HERE), draw(1))),
    spell("Consult the Heavens", "RAD-025", [CALM], energy=1).text(REACTION, give(target(UNIT), shield(2)), predict()),
    unit("Entrenched Boar", "RAD-026", [CALM], energy=2, might=2, tags=["Freljord"]).text(
        enter_ready(may=True, and_this_turn=cant(I_MOVE))
    ),
    unit("Iridescent Avian", "RAD-027", [CALM], energy=3, might=3, tags=["Ixtal", "Bird"]).text(
        activated(EXHAUST, choose(one := target(UNIT)), if_(one.is_(BUFFED), give(one, +2), otherwise=buff(one)))
    ),
    spell("Ki Burst", "RAD-028", [CALM], energy=1).text(
        ACTION, additional_cost(exhaust(pick(FRIENDLY_UNIT))), stun(target(UNIT))
    ),
    spell("Life from Stone", "RAD-029", [CALM], energy=1).text(
        REACTION, additional_cost(exhaust(pick(FRIENDLY_UNIT))), draw(1), channel(1, exhausted=True)
    ),
    unit("Sanctum Conservator", "RAD-030", [CALM], energy=5, might=5, tags=["Shurima"]).text(
        when(you_play(CARD & costing_at_least(7)), ready(ME))
    ),
    unit("Stoic Ferryman", "RAD-031", [CALM], energy=4, might=2, tags=["Bilgewater", "Sentinel"]).text(
        shield(3), when(I_AM_PLAYED.to(BATTLEFIELD), move_to_base(target(OTHER & YOUR_UNITS & HERE)), may=True)
    ),
    spell("Battle Preparations", "RAD-032", [CALM], energy=2).text(
        REACTION,
        show_off(GEAR),
        give(target(UNIT), +2),
        if_(SHOWED_OFF, ready(target(RUNE, up_to=2))),
    ),
    spell("Command: Attack", "RAD-033", [CALM], energy=1, power=1).text(
        choose_one(move(target(FRIENDLY & GEAR & has("Deploy")), choosing=BATTLEFIELD), search_top(5, GEAR))
    ),
    spell("Hunker Down", "RAD-034", [CALM], energy=1).text(
        REACTION, ready(one := target(FRIENDLY_UNIT)), this_turn(cant(moves(one))), draw(1)
    ),
    gear("Invigorating Bloom", "RAD-035", [CALM], energy=3).text(
        on_play(give(target(FRIENDLY_UNIT), +3)), activated(exhaust(pick(MIGHTY & FRIENDLY_UNIT)) + EXHAUST, draw(1))
    ),
    unit("Storm Raptor", "RAD-036", [CALM], energy=6, might=6, tags=["Freljord", "Bird"]).text(
        deflect(), when(dies(STUNNED & ENEMY_UNIT & HERE), draw(1))
    ),
    unit("Watchful Curator", "RAD-037", [CALM], energy=3, power=1, might=4, tags=["Piltover"]).text(
        have(GEAR & YOURS, deflect())
    ),
    champion("Ahri, Confident", "RAD-038", [CALM], energy=4, power=1, might=4, tags=["Ahri", "Ionia"]).text(
        disarm(), when(weakened(ENEMY_UNIT & HERE).by(YOU), give(ME, +1))
    ),
    gear("Ephemeral Ward", "RAD-039", [CALM], energy=4, power=2).text(
        have(YOUR_UNITS, +2), when(you_play(UNIT), kill(ME))
    ),
    unit("Heartening Soul", "RAD-040", [CALM], energy=7, power=1, might=7, tags=["Shadow Isles", "Spirit"]).text(
        on_play(ready(target(FRIENDLY & LEGEND))), have(FRIENDLY & LEGEND, activated(EXHAUST, give(target(UNIT), +3)))
    ),
    spell("Hush", "RAD-041", [CALM], energy=1, power=2).text(REACTION, counter(target(SPELL & power_at_least(2)))),
    champion("Orianna, Exquisite", "RAD-042", [CALM], energy=3, might=4, tags=["Orianna", "Piltover"]).text(
        shield(), while_(~(FRIENDLY & GEAR & HERE).exists, cant(strikes(ME)))
    ),
    champion("Riven, Broken Blade", "RAD-043", [CALM], energy=4, might=4, tags=["Riven", "Noxus"]).text(
        when(
            exhausted(ME),
            choose_one(
                buff(ME),
                may_pay(spend_buff(ME), stun(target(ENEMY_UNIT)), foregone=True),
                may_pay(spend_buff(ME), ready(ME), foregone=True),
                unused="turn",
            ),
        )
    ),
    gear("Hunting Blind", "RAD-044", [CALM], energy=4, power=2).text(
        DEPLOY, on_play(move(target(ENEMY_UNIT), ME.battlefield), may=True), have(FRIENDLY_UNIT & HERE, shield(2))
    ),
    champion("K'Sante, Dauntless", "RAD-045", [CALM], energy=4, power=1, might=4, tags=["K'Sante", "Shurima"]).text(
        shield(), when(I_ATTACK | I_DEFEND, give(one := target(YOUR_UNITS & HERE), scaled(shield, one.value("Shield"))))
    ),
    gear("Resplendent Rostrum", "RAD-046", [CALM], energy=8, power=1).text(
        activated(EXHAUST, draw(1), channel(1, exhausted=True)), when(exhausted(ME), give(target(FRIENDLY_UNIT), +3))
    ),
]
