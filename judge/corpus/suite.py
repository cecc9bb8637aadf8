"""Checking many files of fixtures, on every core when there is enough work to pay for starting them."""

import gc
import os
import signal
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.corpus.describing import describe
from judge.corpus.entry import Entry
from judge.corpus.filters import Filter
from judge.scenario import checking, reader
from judge.scenario.checking import Check
from judge.scenario.errors import InputError
from judge.scenario.tree import Value

POOL_BYTES = 80_000
"""About half a second of fixtures. Less is checked in this process, and a larger file is shared out."""
_MOST_PROCESSES = 60  # Windows can wait on no more.


class Checked(NamedTuple):
    check: Check
    entry: Entry | None
    """None for what can't be read."""


class Job(NamedTuple):
    """One of a file's `shares`, which are runs of its scenarios."""

    file: Path
    wanted: Filter
    share: int
    shares: int
    size: int


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def plan(files: Sequence[Path], wanted: Filter, processes: int) -> list[Job]:
    jobs = []
    for file in files:
        size = os.path.getsize(file) if os.path.isfile(file) else 0
        shares = min(processes, size // POOL_BYTES + 1)
        jobs += [Job(file, wanted, share, shares, size // shares) for share in range(shares)]
    return jobs


def do(job: Job) -> list[Checked]:
    try:
        documents = list(enumerate(reader.file_documents(job.file)))
    except InputError as error:
        return [] if job.share else [Checked(Check(str(job.file), "", "error", str(error), error.line), None)]
    start, end = (len(documents) * share // job.shares for share in (job.share, job.share + 1))
    return [checked for place, document in documents[start:end] if (checked := _check(document, place, job))]


def _check(document: Value, position: int, job: Job) -> Checked | None:
    """None if the filter leaves it out. What can't be read or run is kept, since nobody can tell."""
    try:
        scenario = reader.read_document(document, str(job.file))
    except InputError:
        return Checked(checking.check_document(document, str(job.file)), None)
    entry = describe(scenario, position)
    if not job.wanted.admits_unrun(entry):
        return None
    check, result = checking.check_scenario(scenario)
    if job.wanted.rules and check.status != "error" and not job.wanted.admits(describe(scenario, position, result)):
        return None
    return Checked(check, entry)


def _start_worker(thresholds: tuple[int, int, int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    gc.set_threshold(*thresholds)


def _pooled(jobs: Sequence[Job], processes: int) -> Iterator[list[Checked]]:
    """Stops short where processes can't be had, or one dies."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    try:
        pool = ProcessPoolExecutor(processes, initializer=_start_worker, initargs=(gc.get_threshold(),))
        try:
            yield from pool.map(do, jobs)
        finally:
            pool.shutdown(cancel_futures=True)
    except (OSError, NotImplementedError, BrokenExecutor):
        return


def run(jobs: Sequence[Job], processes: int) -> Iterator[list[Checked]]:
    """Each job's results, in the order of the jobs."""
    processes, done = min(processes, len(jobs), _MOST_PROCESSES), 0
    if processes > 1 and sum(job.size for job in jobs) >= POOL_BYTES:
        for results in _pooled(jobs, processes):
            done += 1
            yield results
    yield from map(do, jobs[done:])
