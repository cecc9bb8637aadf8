"""The scenarios that the benchmark runs, as YAML text."""

import yaml

_DECK = (
    "Cleave, Gust, Flash, Defy, Stupefy, Rebuke, Discipline, Incinerate, Charm, Retreat, Block, Vengeance, "
    "Hextech Ray, Void Seeker, Wind Wall, Smoke Screen, Rune Prison, Falling Comet, Final Spark, Hidden Blade, "
    "Singularity, Firestorm, Back Off, Eclipse"
)


def _text(players: dict[str, object], steps: list[str], **position: object) -> str:
    return yaml.safe_dump({**position, "players": players, "steps": steps}, sort_keys=False, width=100_000)


def _stand_ins(prefix: str, mights: list[int]) -> list[dict[str, object]]:
    return [{"might": might, "id": f"{prefix}{n}"} for n, might in enumerate(mights)]


def six_triggers() -> str:
    """Six different Deathknells at once, in an order left open."""
    units = [
        *("Watchful Sentry", "Soaring Scout", "Machine Evangel"),
        *("Tasty Faefolk", "Honest Broker", "Black Rose Dignitary"),
    ]
    return _text({"Ana": {}, "Bo": {"base": units}}, ["Ana plays The Ruination"])


def six_targeted_triggers() -> str:
    """Six attack triggers, four of which leave a target open too."""
    units = [
        "Yasuo Remorseful",
        "Ahri Inquisitive",
        "Crackshot Corsair",
        "Anivia Primal",
        "Leona Determined",
        "Dune Drake",
    ]
    sides = {"Ana": {"base": units}, "Bo": {"at": {"left": _stand_ins("d", [9, 12])}}}
    return _text(dict(sides), [f"Ana moves {', '.join(units)} to left"])


def six_against_six() -> str:
    """Twelve units that can all be told apart, with both assignments left open."""
    attackers, defenders = _stand_ins("a", [1, 2, 2, 3, 4, 5]), _stand_ins("d", [1, 2, 3, 3, 4, 5])
    # With less damage than would kill them all, there are many ways to assign it.
    for unit in attackers[4:] + defenders[4:]:
        unit["stunned"] = True
    sides = {"Ana": {"at": {"left": attackers}}, "Bo": {"at": {"left": defenders}}}
    return _text(dict(sides), ["settle"], attacker="Ana")


def icathian_rain() -> str:
    return _text({"Ana": {}, "Bo": {"base": _stand_ins("u", [2, 3, 4, 5, 6, 7])}}, ["Ana plays Icathian Rain"])


def _targets(count: int) -> dict[str, object]:
    return {"Ana": {}, "Bo": {"base": _stand_ins("u", list(range(20, 20 + count)))}}


def past_the_limit() -> dict[str, str]:
    """Scenarios of different shapes that have too many runs."""
    spells = [f"Ana plays {name}" for name in ("Cleave", "Discipline", "Smoke Screen", "Stupefy", "Primal Strength")]
    armies = {
        name: {
            "at": {"left": [unit | {"stunned": n >= 6} for n, unit in enumerate(_stand_ins(name[0].lower(), [2] * 10))]}
        }
        for name in ("Ana", "Bo")
    }
    attackers = ["Yasuo Remorseful", "Ahri Inquisitive", "Crackshot Corsair", "Leona Determined"]
    ambush = {"Ana": {"base": attackers}, "Bo": {"at": {"left": _stand_ins("d", [9, 10, 11, 12, 13, 14])}}}
    crowded = _targets(20) | {"Ana": {"base": [{"card": "Long Sword", "count": 80}]}}
    return {
        "one decision with 8,008 answers": _text(_targets(11), ["Ana plays Icathian Rain"]),
        "two decisions with 210 answers each": _text(_targets(5), ["Ana plays Icathian Rain"] * 2),
        "two assignments, ten against ten": _text(dict(armies), ["settle"], attacker="Ana"),
        "three spells, 20 targets each": _text(_targets(20), spells[:3]),
        "five spells, 8 targets each": _text(_targets(8), spells),
        "three spells, 20 targets each, among 80 other permanents": _text(crowded, spells[:3]),
        "five spells, 8 targets each, then the turn ends": _text(_targets(8), [*spells, "Ana ends the turn"]),
        "four spells, 14 targets each, two of them the same": _text(_targets(14), spells[:1] + spells[:3]),
        "four spells, 9 targets each": _text(_targets(9), spells[:4]),
        "fifteen spells, 4 targets each": _text(_targets(4), spells * 3),
        "four triggers, 6 targets each, in any order": _text(
            dict(ambush), [f"Ana moves {', '.join(attackers)} to left"]
        ),
        "three spells, 18 targets each: 5,832 runs": _text(_targets(18), [spells[0], spells[1], spells[3]]),
        "eight picks of one card from three": _text(
            {"Ana": {"deck": _DECK.split(", ")}, "Bo": {}}, ["Ana plays Stacked Deck"] * 8
        ),
    }


def large(scale: int) -> str:
    """For each unit of scale: 10 units, 5 items on one chain and 20 steps. A tenth of the units have a passive."""
    half = 5 * scale
    sides: dict[str, object] = {
        name: {"base": [*_stand_ins(name[0].lower(), [3] * (half - lords)), *["Captain Farron"] * lords]}
        for name, lords in (("Ana", (scale + 1) // 2), ("Bo", scale // 2))
    }
    targets = half - (scale + 1) // 2
    steps = ["Ana plays Discipline targeting a0"]
    for n in range(1, 5 * scale):
        player = ("Ana", "Bo")[n % 2]
        steps.append(f"{player} responds with Smoke Screen targeting {player[0].lower()}{n % targets}")
    steps += [f"Ana plays Cleave targeting a{n % targets}" for n in range(15 * scale)]
    return _text(sides, steps)
