"""The site has no code for any one game, so each game's sample campaign is read and played."""

import re
from collections import Counter
from urllib.parse import parse_qs, urlsplit

import pytest

from kingdoms_fixtures import games
from kingdoms_ledger import Campaign
from tests.support.cli import kingdoms

from .visitor import Site

pytestmark = pytest.mark.usefixtures("unrationed")


def crawl(player):
    """Follows links from the report: to every form, and to a few pages of each other kind."""
    addresses, kinds = ["./"], Counter()
    for address in addresses:
        kind = re.match(r"order\?verb=[^&]*|[^?]*", address)[0]
        if kinds[kind] < (1 if kind.startswith(("order", "chronicle")) else 3):
            kinds[kind] += 1
            if kind == "forecast":
                address += "?months=1"
            links = player.read(address).links
            addresses += [to for to in links if to not in addresses and not to.startswith("#")]
    return set(kinds)


@pytest.mark.parametrize("rules", games())
def test_every_link_leads_to_a_page_and_every_number_to_its_working(rules):
    kingdoms(f"demo --rules {rules}")
    with Campaign.open("demo.ledger") as campaign:
        nation = campaign.overview().nations[0]
        player, forms = Site(campaign).invite(nation), campaign.seat(nation).forms().forms
        pages = {"sheet", "why", "history", "entry", "chronicle", "forecast", "prices", "rules"}
        found = crawl(player)
        assert found >= pages
        linked = {form.verb for form in forms if f"order?verb={form.verb}" in found}
        assert linked == {form.verb for form in forms if not form.closed}
        for link in player.read("sheet").links:
            assert not link.startswith("why") or "That makes" in player.read(link).text
        prices = [
            link
            for link in player.read("prices").links
            if "field=" in link and "field=goods" not in link
        ]
        assert prices or rules == "blank"
        for link in prices[:1] + prices[-3:]:
            picked, form = parse_qs(urlsplit(link).query), player.read(link).fields
            for field, word in zip(picked["field"], picked["pick"], strict=True):
                assert form[f"q-{field}"] in (word, "on"), link


@pytest.mark.parametrize(
    ("address", "status", "cause"),
    [
        ("sheet?month=99", 400, "Month 99 has not been played"),
        ("sheet?month=-1", 400, "whole number"),
        ("history?month=1e9", 400, "whole number"),
        ("why?place=A&quantity=fod", 400, "food"),
        ("why", 400, "place"),
        ("entry", 400, "entry"),
        ("dispute?number=7", 400, "no dispute 7"),
        ("forecast?months=13", 413, "at most 12"),
        ("order?verb=advance", 404, "no such page"),
        ("sheet/more", 404, "no such page"),
    ],
)
def test_an_address_that_was_typed_wrongly_says_why(a, address, status, cause):
    assert cause in a.read(address, status).text
