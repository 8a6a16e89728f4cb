"""The results as Markdown, with what they were measured on."""

import os
import platform
import re
import sqlite3
from importlib.metadata import version
from pathlib import Path

from .campaigns import LARGE_ORDERS
from .jobs import FLOOR
from .steward import NATIONS

_COLUMNS = ("Work", "Median", "Against", "Its median", "Ratio", "Target", "Result")


def report(rows, medians, large, repeats, slow_repeats):
    table = [_COLUMNS, ["---"] * len(_COLUMNS), *(_cells(row, medians) for row in rows)]
    uses_large = any(job.sample is large for job in medians)
    return "\n".join(
        [
            *(f"| {' | '.join(cells)} |" for cells in table),
            "",
            f"- Machine: {_machine()}.",
            *(_campaign(large) if uses_large else []),
            f"- Interleaved runs behind each median: {repeats}, or {slow_repeats} in a row marked "
            "†. Each is a whole process unless it says otherwise.",
            f'- The floor is `python -c "{FLOOR}"`.',
        ]
    )


def _campaign(large):
    size = _shown(large.ledger.stat().st_size, "memory")
    caveat = f" The targets are set for {LARGE_ORDERS:,} orders."
    mix = ", ".join(f"{n:,} {verb}" for verb, n in large.verbs().most_common())
    return [
        f"- Campaign: {large.orders:,} orders, {len(NATIONS)} nations of two settlements and "
        f"{large.months:,} months, in {size}.{'' if large.orders == LARGE_ORDERS else caveat}",
        f"- Orders: {mix}.",
    ]


def _cells(row, medians):
    work = f"{row.work} †" if row.is_slow else row.work
    if row.obstacle:
        return work, "", row.against, "", "", _target(row), f"not measured: {row.obstacle}"
    ours, base = (getattr(medians[job], row.metric) for job in (row.job, row.base))
    ratio = base / ours if row.faster else ours / base
    return (
        work,
        _shown(ours, row.metric),
        row.against,
        _shown(base, row.metric),
        f"{ratio:.2f}× faster" if row.faster else f"{ratio:.2f}×",
        _target(row),
        _result(row, ratio),
    )


def _target(row):
    if row.target is None:
        return "none"
    return f"at least {row.target}× faster" if row.faster else f"at most {row.target}×"


def _result(row, ratio):
    if row.target is None:
        return ""
    met = ratio >= row.target if row.faster else ratio <= row.target
    return "met" if met else "**missed**"


def _shown(value, metric):
    if metric == "memory":
        return f"{value / 1e6:,.1f} MB"
    return f"{value * 1000:.0f} ms" if value < 1 else f"{value:.2f} s"


def _machine():
    details = Path("/proc/cpuinfo")
    model = details.exists() and re.search(r"model name\s*: (.*)", details.read_text("utf-8"))
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    libraries = ", ".join(f"{n} {version(n)}" for n in ("eventsourcing", "msgspec", "click"))
    return (
        f"{model[1] if model else platform.processor()} ({platform.machine()}), "
        f"{os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()}; "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {libraries}"
    )
