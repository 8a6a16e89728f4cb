"""What is compared with what, and the target for each ratio.

A new row is a function in jobs.py, or a campaign and a reading in growth.py, and a line here.
"""

import shutil
from typing import NamedTuple

from . import growth, jobs, maps
from .campaigns import SMALL_ORDERS, Sample
from .jobs import Job


class Row(NamedTuple):
    name: str
    work: str
    job: Job
    against: str
    base: Job
    target: float | None
    metric: str = "seconds"
    faster: bool = False
    """The target is a least speed-up over the base, and not a most multiple of it."""
    obstacle: str = ""
    """Why it cannot be measured on this machine."""

    @property
    def is_slow(self):
        return self.job.is_slow or self.base.is_slow


def rows(folder, large, scale):
    return [
        *_long_campaign(folder, large),
        *_growth(folder, scale),
        *_map(folder, scale),
        *_guesses(folder, scale),
    ]


def _guesses(folder, scale):
    def job(read, play, count):
        return Job(growth.reading(read, "seconds"), growth.Grown(folder, play, count))

    exact = "the same for an exact order", job(growth.own_requests, growth.ordinary_messages, 0)
    ordinary = job(growth.own_requests, growth.ordinary_messages, 1)
    worst, full = job(growth.own_requests, growth.worst_messages, 1), max(round(200 * scale), 2)
    return [
        Row(
            "guess-ordinary", "Guessing at an ordinary message, in process", ordinary, *exact, None
        ),
        Row(
            "guess-worst",
            "Guessing at the worst 4,000 characters, in process",
            worst,
            "an ordinary message",
            ordinary,
            50,
        ),
        Row(
            "guess-queue",
            f"`inbox` with one nation's {full} worst messages, in process",
            job(growth.inbox, growth.worst_messages, full),
            "the same with one",
            job(growth.inbox, growth.worst_messages, 1),
            6,
        ),
    ]


def _long_campaign(folder, large):
    tenth, small = Sample(folder, large.orders // 10), Sample(folder, SMALL_ORDERS)
    floor, on_small = Job(jobs.floor), f"the same on {small.orders:,} orders"
    shown, show = "`show NATION --month M --json`", Job(jobs.show, large)

    def to_floor(name, words, work, target, needs="ledger"):
        return Row(name, words, Job(work, large, needs=needs), "the floor", floor, target)

    def memory(verb, work, is_slow=True):
        job, base = (Job(work, sample, is_slow) for sample in (large, small))
        return Row(f"memory-{verb}", f"Peak memory of `{verb}`", job, on_small, base, 2, "memory")

    def whole(name, words, work, needs="ledger"):
        job, base = (Job(work, sample, True, needs) for sample in (large, tenth))
        return Row(f"whole-{name}", words, job, f"the same on {tenth.orders:,} orders", base, 12)

    return [
        to_floor("show-floor", shown, jobs.show, 2),
        Row("show-small", shown, show, on_small, Job(jobs.show, small), 1.15),
        to_floor("order", "Recording one order", jobs.order, 3),
        to_floor("advance", "`advance` for 20 nations", jobs.advance, 3),
        to_floor("submit", "`submit` of one line", jobs.submit, 3, "with_requests"),
        to_floor("inbox", "`inbox` with 18 orders from 6 nations", jobs.inbox, 3, "with_requests"),
        to_floor("history", "One month of `history`", jobs.month_of_history, 3),
        to_floor("overturn", "`overturn` 12 months back", jobs.overturn, 6),
        to_floor("forecast", "`forecast`: 3 settlements, 6 months, 500 runs", jobs.forecast, None),
        to_floor("site", "The site's sheet page for a past month", jobs.sheet_page, 0.5),
        to_floor(
            "desk-orders",
            "Today, with 30 exact orders",
            jobs.today_with_orders,
            2,
            "with_exact_orders",
        ),
        to_floor(
            "desk-messages",
            "Today, with 30 messages to guess",
            jobs.today_with_messages,
            8,
            "with_messages",
        ),
        to_floor(
            "desk-nation", "The desk's page of a nation in a past month", jobs.nation_page, 0.5
        ),
        Row(
            "ledger",
            "A past month",
            show,
            f"`ledger` over {large.orders:,} transactions",
            Job(jobs.balances, large, needs="accounts"),
            None,
            faster=True,
            obstacle="" if shutil.which("ledger") else "`ledger` is not installed",
        ),
        Row(
            "replay",
            "Replay with no snapshots, in process",
            Job(jobs.replay, large, is_slow=True, needs="without_snapshots"),
            "stock `@event` aggregates",
            Job(jobs.stock_replay, large, is_slow=True, needs="stock_database"),
            5,
            faster=True,
        ),
        memory("show", jobs.show, is_slow=False),
        memory("verify", jobs.verify),
        memory("export", jobs.export),
        whole("run", "`run` of the whole campaign", jobs.run),
        whole("verify", "`verify`", jobs.verify),
        whole("export", "`export`", jobs.export),
        whole("import", "`import`", jobs.import_, needs="export"),
        whole("history", "A whole `history`", jobs.whole_history),
    ]


def _map(folder, scale):
    side = round(2_400 * scale**0.5)
    large, tiny = (growth.Grown(folder, maps.pictured, n) for n in (side, 10))

    def row(name, words, work, target):
        job, base = (Job(work, sample, is_slow=True) for sample in (large, tiny))
        words = f"{words}, with a map's picture of {side:,} pixels a side"
        return Row(f"map-{name}", words, job, "the same with 10", base, target, "memory")

    others = maps.memory_of_other_commands
    return [
        row("unloaded", "Memory allocated by seven commands that draw no map", others, 1.1),
        row("correction", "The file's growth by a correction", maps.growth_by_a_correction, 1.25),
    ]


def _growth(folder, scale):
    def tenfold(name, words, read, play, size, rules="crowns", metric="seconds"):
        """`words` has a place for the larger size, which is ten times `size`."""
        size, work = max(round(size * scale), 1), growth.reading(read, metric)
        job, base = (
            Job(work, growth.Grown(folder, play, n, rules), is_slow=metric == "memory")
            for n in (10 * size, size)
        )
        words = f"{words.format(10 * size)}, in process"
        return Row(f"growth-{name}", words, job, f"the same with {size:,}", base, 12, metric)

    why = "`why` with {:,} settlements", growth.why, growth.settlements, 200
    days = "A `domain` report of {} days a month, after an overturn"
    report = "`report` with {} definitions", growth.report, growth.idle_definitions, 20
    forecast = "`forecast` with {} definitions", growth.forecast, growth.busy_definitions, 20
    tracked = "`advance`, `show`, `todo`, `report` and `forecast` with {:,} tracked things"
    requests = "`inbox` with {} requests of ten `occupy` choices"
    return [
        tenfold("overturns", "`report` after {} overturns", growth.report, growth.overturns, 50),
        tenfold("why-time", *why),
        tenfold("why-memory", f"Memory allocated by {why[0]}", *why[1:], metric="memory"),
        tenfold("nations", "`reports()` for {} nations", growth.reports, growth.nations, 50),
        tenfold(
            "buildings", "`history` with {:,} buildings", growth.history, growth.buildings, 200
        ),
        tenfold("days", days, growth.report, growth.days, 30, rules="domain"),
        tenfold("definitions-report", *report),
        tenfold("definitions-forecast", *forecast),
        tenfold("tracked", tracked, growth.month_of_tracking, growth.tracked_things, 50),
        tenfold("requests", requests, growth.inbox, growth.requests, 20),
    ]
