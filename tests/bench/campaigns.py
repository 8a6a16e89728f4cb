"""The generated campaigns, and the other forms of each that jobs need. Each is made once."""

import os
import random
import re
import shutil
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from functools import cached_property

from kingdoms_ledger import Campaign, Refused

from . import accounts, steward, stock

LARGE_ORDERS, LARGE_MONTHS, SMALL_ORDERS = 100_000, 1_200, 1_000
_SEED = "bench"


def create(path, rules="crowns"):
    """An empty campaign. They all roll the same dice, so that their orders can be run again."""
    return Campaign.create(path, "Bench", rules=rules, seed=_SEED)


class Kept:
    """A campaign in a folder that may outlast the run. Each form of it is a cached property."""

    def __init__(self, folder):
        self._folder = folder

    def renew_snapshots(self):
        """A game whose version rose would ignore those that were kept, and look slow."""
        if (self._folder / "played").exists():
            with Campaign.open(self.ledger) as campaign:
                campaign.verify(rebuild=True)

    def _made(self, name, make):
        """A folder appears only when it is whole, so an interrupted run leaves nothing to trust."""
        folder, partial = self._folder / name, self._folder / f"{name}.partial"
        if not folder.exists():
            print(f"Making {folder}", file=sys.stderr)
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir(parents=True)
            make(partial)
            partial.rename(folder)
            os.sync()  # or the next job would be timed while the disk catches up
        return folder


class Sample(Kept):
    """Twenty nations, and as many orders a month as in the large campaign."""

    def __init__(self, folder, orders):
        super().__init__(folder / f"{orders}-orders")
        self.orders = orders
        self.months = max(round(orders * LARGE_MONTHS / LARGE_ORDERS), 1)

    @cached_property
    def ledger(self):
        return self._made("played", self._play) / "campaign.ledger"

    @property
    def script(self):
        """An orders file that plays the same campaign."""
        return self.ledger.with_name("orders.txt")

    @cached_property
    def export(self):
        def make(folder):
            with Campaign.open(self.ledger) as campaign:
                campaign.export(folder / "export.jsonl")

        return self._made("exported", make) / "export.jsonl"

    @cached_property
    def without_snapshots(self):
        def make(folder):
            copy = shutil.copyfile(self.ledger, folder / "campaign.ledger")
            with closing(sqlite3.connect(copy)) as database, database:
                database.execute("DELETE FROM stored_snapshots")

        return self._made("without-snapshots", make) / "campaign.ledger"

    @cached_property
    def with_requests(self):
        """A tenth as many settled requests as there are orders, and a day's that wait."""

        def make(folder):
            with Campaign.open(
                shutil.copyfile(self.ledger, folder / "campaign.ledger")
            ) as campaign:
                seats = [campaign.seat(name) for name in steward.NATIONS[:6]]
                for day in range(self.orders // 1_000):
                    seats[day % len(seats)].submit("advance\n" * 100)
                for seat in seats:
                    seat.submit("build hub else build mine\nbuild crop-farm\nbuild housing")

        return self._made("with-requests", make) / "campaign.ledger"

    @cached_property
    def with_exact_orders(self):
        return self._with_a_day("with-exact-orders", "build hub\nbuild crop-farm\nbuild housing")

    @cached_property
    def with_messages(self):
        post = "I'd like a hub please\nlet's put up a crop farm\nwe should bild some housing"
        return self._with_a_day("with-messages", post)

    def _with_a_day(self, name, post):
        """Ten nations have each sent the post's three lines, and those thirty requests wait."""

        def make(folder):
            with Campaign.open(
                shutil.copyfile(self.ledger, folder / "campaign.ledger")
            ) as campaign:
                for nation in steward.NATIONS[:10]:
                    campaign.seat(nation).submit(post)
                waiting = campaign.inbox().requests
                assert len(waiting) == 30
                assert all(r.guess if name == "with-messages" else r.order for r in waiting)

        return self._made(name, make) / "campaign.ledger"

    @cached_property
    def stock_database(self):
        def make(folder):
            stock.store(self.export, folder / "stock.sqlite")
            stock.check(folder / "stock.sqlite", self.ledger)

        return self._made("stock", make) / "stock.sqlite"

    @cached_property
    def accounts(self):
        def make(folder):
            accounts.write(folder / "journal.txt", self.orders, self.months)

        return self._made("accounts", make) / "journal.txt"

    def past_month(self, turn):
        """Another at each turn: the cost of a month depends on how near a snapshot lies."""
        return 1 + random.Random(turn).randrange(max(self.months - 1, 1))

    @cached_property
    def trade_a_year_ago(self):
        month = self.months - 12
        with Campaign.open(self.ledger) as campaign:
            return campaign.log(from_month=month, to_month=month, verb="trade").entries[0].number

    def verbs(self):
        lines = self.script.read_text("utf-8").splitlines()
        return Counter(line.split()[0] for line in lines if line != "advance")

    def _play(self, folder):
        rng, script = random.Random(_SEED), list(steward.founding())
        to_give = self.orders - len(script)
        with create(folder / "campaign.ledger") as campaign:
            campaign.run("\n".join(script))
            for months_left in range(self.months, 0, -1):
                campaign.record("advance")
                sheets = [campaign.sheet(name, dm=True) for name in steward.NATIONS]
                if any(len(sheet.settlements) != 2 for sheet in sheets):
                    raise RuntimeError(f"A settlement was lost by month {sheets[0].month}.")
                orders = steward.month(rng, sheets, to_give // months_left)
                script += "advance", *_run_legal(campaign, orders, rng)
                to_give -= len(orders)
        (folder / "orders.txt").write_text("\n".join(script) + "\n", "utf-8")


def _run_legal(campaign, orders, rng):
    """Orders planned from one set of sheets can clash. Those that do give way to free rolls."""
    try:
        campaign.run("\n".join(orders))
    except Refused as refusal:
        for number in re.findall(r"(?m)^line (\d+):", str(refusal)):
            orders[int(number) - 1] = steward.harmless(rng)
        campaign.run("\n".join(orders))
    return orders
