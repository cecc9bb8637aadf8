"""Vendetta: Chaos cards."""

from judge.cards.tokens import *
from judge.cards.words import *

CARDS = [
    unit("Kinkou Lifeblade", "VEN-093", [CHAOS], energy=4, might=4, tags=["Ionia"]).text(
        empower_for(energy(2)), while_empowered(i_have(+1, GANKING))
    ),
    unit("Mask Mother", "VEN-094", [CHAOS], energy=3, might=3, tags=["Shadow Isles", "Spirit"]).text(
        when(discarded(ME).by(YOU), give(target(FRIENDLY_UNIT), +2), may=True, cost=energy(1))
    ),
    unit("Shadow Order Disciple", "VEN-095", [CHAOS], energy=2, might=2, tags=["Ionia"]).text(
        when(I_MOVE, give(ME, +1), may=True, cost=burn(1))
    ),
    unit("Shadowblade Lurker", "VEN-096", [CHAOS], energy=5, might=5, tags=["Ionia"]).text(
        costs_less(energy((CARD & YOUR_TRASH & WITH_MY_NAME).count * 2))
    ),
    unit("Spiderling", "VEN-097", [CHAOS], energy=3, might=1, tags=["Shadow Isles", "Spider"]).text(
        HIDDEN, i_have((OTHER & YOUR_UNITS & HERE & WITH_MY_NAME).count), deck_rule(any_number=True)
    ),
    unit("Stargazer", "VEN-098", [CHAOS], energy=5, might=4, tags=["Mount Targon"]).text(
        costs_less(energy(2), when=you_play(SPELL & has("Flow")).out_of(Zone.TRASH), minimum=1)
    ),
    unit("Tornado Warrior", "VEN-099", [CHAOS], energy=3, might=3, tags=["Bandle City", "Yordle"]).text(
        HIDDEN,
        when(
            I_AM_PLAYED.out_of(Zone.FACEDOWN),
            empower(one := target(SOMETHING & HERE)),
            at_end_of_turn(disempower(one)),
            may=True,
        ),
    ),
    spell("Up from the Deep", "VEN-100", [CHAOS], energy=3).text(play_token(TENTACLE, 2), flow(energy(3))),
    unit("Gust Monk", "VEN-101", [CHAOS], energy=2, might=2, tags=["Bandle City", "Yordle"]).text(
        additional_cost(energy(1), may=True),
        on_play(give(target(UNIT), assault(2)), if_=PAID, cost=banish(pick(CARD & PLAYER.trash))),
    ),
    unit("Ravenbloom Prefect", "VEN-102", [CHAOS], energy=3, might=3, tags=["Noxus"]).text(
        when(played(GEAR).by(OPPONENT), banish(IT), may=True, cost=banish(ME))
    ),
    spell("Shadows of the Past", "VEN-103", [CHAOS], energy=3, power=1).text(
        return_to_hand(target(UNIT & PLAYER.trash, up_to=2))
    ),
    unit("Tail-Cloaked Matriarch", "VEN-104", [CHAOS], energy=4, might=4, tags=["Ionia"]).text(
        empower_for(energy(2) + power(CHAOS)),
        when(
            empowered(ME),
            play(target(UNIT & YOUR_TRASH & costing_at_most(3, 1)), to=YOUR_BASE, ignoring="cost"),
            may=True,
        ),
    ),
    spell("Twilight Step", "VEN-105", [CHAOS], energy=2, power=1).text(
        move(target(UNIT & might_at_most(3))), flow(energy(4) + power(CHAOS))
    ),
    spell("Wind and Ghosts", "VEN-106", [CHAOS], energy=3, power=1).text(
        ACTION,
        choose(one := target(UNIT & AT_A_BATTLEFIELD)),
        if_(one.might <= 3, banish(one), otherwise=return_to_hand(one)),
    ),
    spell("Decree of Discord", "VEN-107", [CHAOS], energy=1, power=1).text(
        return_to_hand(target(of_domain(ORDER) & ENEMY_UNIT, up_to=ANY, group=lambda them: them.total_might <= 5))
    ),
    gear("Forgotten Relic", "VEN-108", [CHAOS], energy=5).text(
        when(
            I_AM_PLAYED | YOUR_BEGINNING_PHASE,
            first := burn(1),
            if_(first.result.is_(UNIT), do_this(give(target(FRIENDLY_UNIT), first.result.might))),
        )
    ),
    champion(
        "Illaoi, Prophet of the Great Kraken", "VEN-109", [CHAOS], energy=6, might=4, tags=["Bilgewater", "Illaoi"]
    ).text(when(I_AM_PLAYED | I_CONQUER | I_HOLD, play_token(TENTACLE)), i_have((TOKEN & YOUR_UNITS).count)),
    champion("Mel, Defiant Soul", "VEN-110", [CHAOS], energy=5, might=4, tags=["Mel", "Noxus"]).text(
        empower_for(discard(pick(SPELL & YOU.hand))),
        when(empowered(ME), banish(target(ENEMY_UNIT & AT_A_BATTLEFIELD & might_at_most(3)))),
    ),
    unit("Minah Swiftfoot", "VEN-111", [CHAOS], energy=6, power=1, might=6, tags=["Ionia"]).text(
        when(I_MOVE.to(BATTLEFIELD), choose_one(discard(1, by=PLAYER), draw(1, by=PLAYER)))
    ),
    champion("Zed, Without a Sound", "VEN-112", [CHAOS], energy=5, might=5, tags=["Ionia", "Zed"]).text(
        when(I_CONQUER, play_token(SHADOW_CLONE, to=YOUR_BASE)),
        activated(
            energy(1) + power(CHAOS), trade_places(ME, target(YOUR_UNITS & named("Shadow Clone"))), timing=ACTION
        ),
    ),
    champion(
        "Kennen, Storm of Shuriken", "VEN-113", [CHAOS], energy=3, power=1, might=4, tags=["Kennen", "Yordle"]
    ).text(on_play(burn(2)), when(I_CONQUER, give(target(SPELL & YOUR_TRASH), flow(cost_of(ME))))),
    unit("Kharox", "VEN-114", [CHAOS], energy=6, might=5, tags=["Shadow Isles", "Spirit"]).text(
        empower_for(energy(6) + power(CHAOS, times=2)),
        when(
            empowered(ME),
            burn(3, by=(one := target(OPPONENT))),
            do_this(play(target(UNIT & one.trash), ignoring="cost"), may=True),
        ),
    ),
    unit("Ocean Drake", "VEN-115", [CHAOS], energy=8, power=2, might=7, tags=["Dragon", "Ionia"]).text(
        playable_to(OPEN & BATTLEFIELD), on_play(return_to_hand(target(~tagged("Dragon") & UNIT)), may=True)
    ),
]
