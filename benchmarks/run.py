"""Measure speed and memory against the targets in docs/performance.md: python benchmarks/run.py"""

import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import disputes

from judge import bundled
from judge.scenario import checking, reader

JUDGE = [sys.executable, "-m", "judge"]
TURNS = 21
REPEATS = 3


def process(command: list[str]) -> tuple[float, float]:
    """Seconds and peak megabytes of a whole process."""
    # Without cached bytecode, every run would compile the package again.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    start = perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=env)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"{' '.join(command)} failed")
    return perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def typical(measured: list[tuple[float, float]]) -> tuple[float, float]:
    return median(seconds for seconds, _ in measured), max(memory for _, memory in measured)


def row(what: str, figure: str, target: str = "") -> None:
    print(f"| {what} | {figure} | {target} |", flush=True)


def start_up() -> None:
    baseline = [sys.executable, "-c", "import typer, yaml"]
    dispute = [*JUDGE, "run", str(bundled.SCENARIOS / "chain-of-responses.yaml")]
    process(dispute)
    turns = [(process(baseline), process(dispute)) for _ in range(TURNS)]
    (base, _), (seconds, memory) = (typical(list(column)) for column in zip(*turns, strict=True))
    figure = f"{seconds * 1000:.0f} ms, {seconds / base:.1f} times the baseline's {base * 1000:.0f} ms; {memory:.0f} MB"
    row("`judge run` on a typical dispute", figure, "2.5 times; 80 MB")


def warm_fixtures() -> None:
    files = checking.fixture_files([bundled.RULES, bundled.RULINGS, bundled.SCENARIOS])
    texts = [text for file in files for text in file.read_text("utf-8").split("\n---\n")]
    times = []
    for text in texts:
        start = perf_counter()
        for scenario in reader.read_text(text):
            checking.check_scenario(scenario)
        times.append(perf_counter() - start)
    row(f"one fixture in a warm process, median of {len(times):,}", f"{median(times) * 1000:.1f} ms", "5 ms")


def whole_run(what: str, scenario: str, target: str = "") -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "dispute.yaml")
        file.write_text(scenario, "utf-8")
        seconds, memory = typical([process([*JUDGE, "run", str(file)]) for _ in range(REPEATS)])
    row(what, f"{seconds:.2f} s; {memory:.0f} MB", target)


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| What | Measured | Target |\n|---|---|---|")
    start_up()
    seconds, _ = typical([process([*JUDGE, "check"]) for _ in range(REPEATS)])
    row("`judge check` over everything bundled", f"{seconds:.1f} s", "10 s")
    whole_run("six simultaneous triggers", disputes.six_triggers(), "2 s")
    whole_run("six triggers, four with an open target too", disputes.six_targeted_triggers())
    whole_run("six against six, both assignments open", disputes.six_against_six(), "2 s")
    whole_run("Icathian Rain, untargeted, over six units", disputes.icathian_rain(), "2 s")
    for scale in (1, 2, 5, 10, 20):
        what = f"{10 * scale} units, a chain of {5 * scale}, {20 * scale} steps"
        whole_run(what, disputes.large(scale), "2 s" * (scale == 10))
    for what, scenario in disputes.past_the_limit().items():
        whole_run(f"refused: {what}", scenario, "1 s; 1,000 MB")
    # Last, because a child's peak memory starts from that of this process.
    warm_fixtures()


if __name__ == "__main__":
    main()
