"""Hold the survey against following every run, on random scenarios: python benchmarks/near_limit.py COUNT [SEED]

With --tight the scenarios are small, and each has the limit set to its own number of runs: the hardest case to pass.
"""

import argparse
import gc
import sys
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

import yaml

from judge.scenario import facts, limits, reader, table
from judge.scenario.explore import Explorer
from judge.scenario.model import Scenario
from judge.scenario.survey import Survey

SPELLS = [
    *("Cleave", "Discipline", "Smoke Screen", "Stupefy", "Primal Strength", "Punch First", "Rune Prison"),
    *("Vengeance", "Hextech Ray", "Incinerate", "Rebuke", "Void Seeker", "Final Spark", "Harnessed Dragon"),
]
ATTACKERS = ["Yasuo Remorseful", "Ahri Inquisitive", "Crackshot Corsair", "Leona Determined", "Dune Drake"]
EXTRAS = ["Pouty Poro", "Watchful Sentry", "Recruit", "Recruit", "Soaring Scout"]


class Explored(NamedTuple):
    complete: bool
    runs: int
    found: object
    seconds: float
    surveying: float


def scenario(random: Random, least: int, most: int) -> Scenario:
    """One whose targets alone make about this many combinations."""
    while True:
        units, plays = random.randint(2, 22), random.randint(2, 8)
        if least <= units**plays <= most:
            break
    low = random.choice([2, 20])
    army = [{"might": low + random.randint(0, 8), "id": f"u{n}"} for n in range(units)]
    army[2:4] = random.choice([army[2:4], random.sample(EXTRAS, len(army[2:4]))])
    attackers = random.sample(ATTACKERS, min(plays, random.choice([0, 0, 0, 2, 4]))) if units < 8 else []
    spells = random.choices(random.sample(SPELLS, random.choice([2, 5, 14])), k=plays - len(attackers))
    steps = [f"Ana plays {name}" for name in spells]
    steps += [f"Ana moves {', '.join(attackers)} to left"] * bool(attackers)
    steps += ["Ana ends the turn"] * (random.random() < 0.1)
    sides = {"Ana": {"base": attackers}, "Bo": {"at": {"left": army}}}
    return reader.read_text(yaml.safe_dump({"players": sides, "steps": steps}))[0]


def explored(scenario: Scenario, sampling: bool) -> Explored:
    game = table.lay_out(scenario.position)
    explorer = Explorer(game, scenario, lambda *_: None, set())
    surveying, too_many = [], Survey.too_many

    # Timed from inside, as two runs of one scenario differ by more than the survey costs.
    def timed(survey: Survey, moves: int) -> bool:
        begun = process_time()
        verdict = too_many(survey, moves)
        surveying.append(process_time() - begun)
        return verdict

    gc.collect()
    start = process_time()
    with patch.object(Survey, "too_many", timed):
        explorer.explore(sampling=sampling)
    seconds, found = process_time() - start, []
    for ending in explorer.endings:
        game.restore(ending.state)
        found.append((facts.everything(game), [line.text for line in ending.state.trace]))
    return Explored(explorer.complete, explorer.runs, (found, explorer.assumed), seconds, sum(surveying))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--tight", action="store_true")
    asked, limit = parser.parse_args(), limits.RUNS
    gc.set_threshold(200_000, 20, 100)
    answered, refused = [], []
    for seed in range(asked.seed, asked.seed + asked.count):
        limits.RUNS = limit
        each = scenario(Random(seed), *((60, 400) if asked.tight else (4_000, 40_000)))
        limits.BRANCHES = 2_000 if asked.tight else limits.BRANCHES
        whole = explored(each, False)
        if asked.tight and whole.complete:
            limits.RUNS = max(whole.runs, 30)
            whole = explored(each, False)
        sampled = explored(each, True)
        if whole.complete and whole[:3] != sampled[:3]:
            sys.exit(f"seed {seed}: the survey changed the answer")
        (answered if whole.complete else refused).append((whole._replace(found=None), sampled._replace(found=None)))
        fate = "answered" if whole.complete else "refused"
        times = f"{whole.seconds:.2f} s, or {sampled.seconds:.2f} s with {sampled.surveying:.2f} s of survey"
        print(f"seed {seed}: {whole.runs} runs, {fate} in {times}", flush=True)
    if answered:
        costs = [each.surveying / (each.seconds - each.surveying) for _, each in answered]
        print(f"{len(answered)} answered alike; the survey adds a median {median(costs):.1%}, at most {max(costs):.1%}")
    if refused:
        before, after = ([pair[side].seconds for pair in refused] for side in (0, 1))
        print(f"{len(refused)} refused, {sum(seconds < 1 for seconds in after)} of them within a second;", end=" ")
        print(f"median {median(after):.1f} s against {median(before):.1f} s; slowest {max(after):.1f} s")


if __name__ == "__main__":
    main()
