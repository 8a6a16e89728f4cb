"""The players' site over a large campaign: one page's time, and twenty players at once."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import count
from urllib.parse import urlencode, urlsplit

from kingdoms_ledger import Campaign
from tests.support.cli import spawn
from tests.web.server import served

from .measuring import in_process
from .steward import NATIONS

SECONDS = 30
_PAGES = ("", "sheet", "requests", "prices", "history")
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def _status(server, code, page, form=None):
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=120)
    try:
        body = urlencode(form) if form else None
        connection.request("POST" if form else "GET", f"/{code}/{page}", body, _FORM)
        response = connection.getresponse()
        response.read()
        return response.status
    finally:
        connection.close()


def sheet_page(ledger, month):
    """From a server that has been running: its first pages load its templates and modules."""

    def read(page):
        assert _status(server, code, page) == 200

    with Campaign.open(ledger) as campaign:
        code = campaign.invite(NATIONS[0]).code
    with served(ledger) as server:
        for other in range(1, 4):
            read(f"sheet?month={other}")
        return in_process(read, f"sheet?month={month}")


def crowd(ledger):
    """A line for the report. Each player reads, or one time in three sends, about once a second."""
    statuses, acknowledged, end = [], [], time.monotonic() + SECONDS

    def play(nation):
        rng, numbers = random.Random(nation), count()
        while time.monotonic() < end:
            if rng.random() < 1 / 3:
                text = f"build hub --why {nation}-{next(numbers)}"
                statuses.append(status := _status(server, codes[nation], "orders", {"text": text}))
                acknowledged.extend([text] if status == 303 else [])
            else:
                statuses.append(_status(server, codes[nation], rng.choice(_PAGES)))
            time.sleep(rng.uniform(0.5, 1.5))

    with Campaign.open(ledger) as campaign:
        codes = {nation: campaign.invite(nation).code for nation in NATIONS}
        first = campaign.overview().month
        with served(ledger) as server, ThreadPoolExecutor(len(NATIONS)) as players:
            playing = [players.submit(play, nation) for nation in NATIONS]
            while time.monotonic() < end:
                spawn(["-l", ledger, "accept", "--all"])
                spawn(["-l", ledger, "advance", "--anyway"])
            for player in playing:
                player.result()
        seats = map(campaign.seat, NATIONS)
        kept = Counter(r.text for seat in seats for r in seat.requests(from_month=first).requests)
        months = campaign.overview().month - first
    errors, slowed = sum(status >= 500 for status in statuses), statuses.count(429)
    lost = sum(kept[text] != 1 for text in acknowledged)
    return (
        f"- The site, with {len(NATIONS)} players for {SECONDS} seconds while the DM accepts and "
        f"advances {months} times: {len(statuses):,} pages and forms, {errors} server errors, "
        f"{slowed} told to slow down, and {lost} of {len(acknowledged):,} requests lost or doubled."
    )
