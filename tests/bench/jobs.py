"""The work that is measured. Whatever a job needs is made ready before its clock starts."""

import os
import shutil
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from kingdoms_ledger import Campaign
from tests.desk.running import fetch, running_desk

from . import accounts, crowd, stock
from .campaigns import Kept, create
from .measuring import in_process, process
from .steward import NATIONS, third_settlement

FLOOR = "import eventsourcing.application, eventsourcing.sqlite, msgspec, click"
_KINGDOMS = Path(sysconfig.get_path("scripts"), "kingdoms")
_NATION = NATIONS[0]


class Job(NamedTuple):
    work: Callable
    """Given the sample, an empty folder and the turn's number, it returns a Measure."""
    sample: Kept | None = None
    is_slow: bool = False
    """Whether it goes through a whole campaign, and so is repeated less often."""
    needs: str = "ledger"
    """The form of the sample that it reads."""

    def prepare(self):
        if self.sample:
            getattr(self.sample, self.needs)

    def take(self, scratch, turn):
        return self.work(self.sample, scratch, turn)


def _kingdoms(ledger, *words):
    return process(_KINGDOMS, "-l", ledger, *words)


def _fresh_copy(sample, scratch, form="ledger"):
    copy = shutil.copyfile(getattr(sample, form), scratch / "copy.ledger")
    # Otherwise the command's own commit would pay for flushing the whole copy.
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    return copy


def _warmed(path):
    # Slow jobs get no warm-up turn, and a cold file would time the disk instead of the replay.
    path.read_bytes()
    return path


def floor(sample, scratch, turn):
    return process(sys.executable, "-c", FLOOR)


def show(sample, scratch, turn):
    return _kingdoms(sample.ledger, "show", _NATION, "--month", sample.past_month(turn), "--json")


def order(sample, scratch, turn):
    ruling = ("rule", _NATION, "--gain", "3 lumber", "--why", "a gift")
    return _kingdoms(_fresh_copy(sample, scratch), *ruling)


def advance(sample, scratch, turn):
    return _kingdoms(_fresh_copy(sample, scratch), "advance")


def submit(sample, scratch, turn):
    copy = _fresh_copy(sample, scratch, "with_requests")
    return _kingdoms(copy, "as", _NATION, "submit", "build hub else build mine")


def inbox(sample, scratch, turn):
    return _kingdoms(sample.with_requests, "inbox")


def month_of_history(sample, scratch, turn):
    month = sample.past_month(turn)
    return _kingdoms(sample.ledger, "history", _NATION, "--from", month, "--to", month)


def overturn(sample, scratch, turn):
    voiding = ("overturn", sample.trade_a_year_ago, "--force", "--new-rules", "--why", "unagreed")
    return _kingdoms(_fresh_copy(sample, scratch), *voiding)


def forecast(sample, scratch, turn):
    copy = _fresh_copy(sample, scratch)
    with Campaign.open(copy) as campaign:
        campaign.run(third_settlement(_NATION))
    return _kingdoms(copy, "forecast", _NATION)


def sheet_page(sample, scratch, turn):
    return crowd.sheet_page(_fresh_copy(sample, scratch), sample.past_month(turn))


def _desk_page(ledger, address, *warm_ups):
    """From a desk that has been running: its first pages load its templates and modules."""

    def read(address):
        assert fetch(desk.link + address)[0] == 200

    with running_desk(ledger) as desk:
        for each in warm_ups:
            read(each)
        return in_process(read, address)


def today_with_orders(sample, scratch, turn):
    return _desk_page(_fresh_copy(sample, scratch, "with_exact_orders"), "", "")


def today_with_messages(sample, scratch, turn):
    return _desk_page(_fresh_copy(sample, scratch, "with_messages"), "", "")


def nation_page(sample, scratch, turn):
    months = sample.past_month(turn), 1, 2, 3
    pages = (f"sheet?nation={_NATION}&month={month}" for month in months)
    return _desk_page(_fresh_copy(sample, scratch), *pages)


def busy_site(sample, scratch):
    return crowd.crowd(_fresh_copy(sample, scratch))


def balances(sample, scratch, turn):
    return process(*accounts.balance_command(sample.accounts, _NATION, sample.past_month(turn)))


def replay(sample, scratch, turn):
    def every_nation(path):
        with Campaign.open(path) as campaign:
            campaign.overview()

    return in_process(every_nation, _warmed(sample.without_snapshots))


def stock_replay(sample, scratch, turn):
    return in_process(stock.replay, _warmed(sample.stock_database))


def run(sample, scratch, turn):
    create(scratch / "new.ledger").close()
    return _kingdoms(scratch / "new.ledger", "run", sample.script)


def verify(sample, scratch, turn):
    return _kingdoms(sample.ledger, "verify")


def export(sample, scratch, turn):
    return _kingdoms(sample.ledger, "export", scratch / "export.jsonl")


def import_(sample, scratch, turn):
    return _kingdoms(scratch / "new.ledger", "import", sample.export)


def whole_history(sample, scratch, turn):
    return _kingdoms(sample.ledger, "history", _NATION)
