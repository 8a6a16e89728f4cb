"""Takes the measurements, with every job in turn."""

import gc
import os
import shlex
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

_LAUNCH = [sys.executable, "-I", "-S", Path(__file__).with_name("launch.py")]


class Measure(NamedTuple):
    seconds: float
    memory: float = 0
    """Peak bytes. `in_process` gives none."""


def process(*command):
    # An installed program has its bytecode cached.
    settings = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    done = subprocess.run([*_LAUNCH, *map(str, command)], capture_output=True, env=settings)
    if done.returncode:
        sys.exit(f"This failed: {shlex.join(map(str, command))}\n{done.stderr.decode()}")
    return Measure(*map(float, done.stdout.split()))


def in_process(work, *arguments):
    gc.collect()
    began = time.perf_counter()
    work(*arguments)
    return Measure(time.perf_counter() - began)


def allocated(work):
    """The most that Python held at once for the work. Tracing makes its time meaningless."""
    tracemalloc.start()
    try:
        work()
        return Measure(0, tracemalloc.get_traced_memory()[1])
    finally:
        tracemalloc.stop()


def medians(jobs, folder, repeats, slow_repeats):
    """By job. Turn 0 warms the caches and is not counted; the slow jobs' turns are spread out."""
    turns = max(repeats, slow_repeats)

    def is_due(job, turn):
        share = slow_repeats if job.is_slow else repeats
        return turn * share // turns != (turn - 1) * share // turns if turn else not job.is_slow

    taken = {job: [] for job in jobs}
    for turn in range(turns + 1):
        print(f"Turn {turn} of {turns}", file=sys.stderr)
        # Every other turn runs backwards, so that no job always follows the same one.
        for job in jobs[:: -1 if turn % 2 else 1]:
            if is_due(job, turn):
                with TemporaryDirectory(dir=folder) as scratch:
                    measure = job.take(Path(scratch), turn)
                if turn:
                    taken[job].append(measure)
    return {job: Measure(*map(median, zip(*taken[job], strict=True))) for job in jobs}
