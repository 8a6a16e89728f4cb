"""Nothing that a player sends is lost or doubled."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kingdoms_ledger.access import limits
from kingdoms_ledger.ledger.store import connection
from tests.support.cli import kingdoms

from .visitor import Site, Visitor

TRADE = {"q-place": "A", "q-partner": "Zembla", "q-give-food": "2", "q-get-water": "1"}


def sent(game, nation="A"):
    return [(each.order, each.status) for each in game.campaign.seat(nation).requests().requests]


def test_a_form_becomes_the_order_that_it_describes(realm, a):
    extras = {"why": 'a "gift" --secret else nothing', "private": "on", "q-give-coal": "0"}
    a.send("order?verb=trade", a.filled("order?verb=trade", TRADE | extras))
    realm.campaign.seat("Zembla").agree(1)
    realm.campaign.accept()
    realm.given("found Third --biome forest --government monarchy")
    assert sent(realm)[0][1] == "recorded"
    assert realm.sheet("A")["settlements"][0]["stock"]["food"] == 88
    assert extras["why"] in realm.text("history", "A")
    assert "gift" not in realm.text("history", "Zembla")
    assert "gift" not in realm.text("history", "Third")


def test_a_price_leads_to_its_form_and_a_form_to_its_forecast(realm, a):
    [address] = [link for link in a.read("prices").links if link.endswith("pick=crop-farm")]
    form = a.filled(address, {"q-free": "on"})
    assert (form["q-place"], form["q-kind"]) == ("A", "crop-farm")
    tried = a.send(address, form | {"action": "forecast"})
    assert "Build a crop farm at A, as a free building." in tried.text
    assert (tried.fields["filled"], tried.fields["if"]) == ("build A crop-farm --free", "")
    assert sent(realm) == []
    a.send(address, form | {"when-able": "on"})
    assert sent(realm) == [("build A crop-farm --free --when-able", "waiting")]


def test_a_link_that_names_no_fields_still_fills_in_its_form(a):
    form = a.filled("order?verb=build&pick=A&pick=crop-farm", {})
    assert (form["q-place"], form["q-kind"]) == ("A", "crop-farm")


def test_an_offer_of_goods_is_told_from_its_readers_side(a, zembla):
    assert "Offer Zembla 1 food as a gift." in a.write('trade A Zembla --give "1 food"').text
    assert "A offers you 1 food as a gift." in zembla.read("requests").text


def test_a_form_sent_again_is_kept_once_even_after_a_restart_and_a_new_month(realm, site, a):
    form = a.filled("orders", {"text": "build mine --free\r\nbuild hub --free"})
    with ThreadPoolExecutor() as taps:
        list(taps.map(lambda _: Visitor(site.app, a.code).send("orders", form), range(2)))
    realm.campaign.accept()
    realm.given("advance").reopen()
    again = Visitor(Site(realm.campaign).app, a.code).send("orders", form)
    assert "Just sent" in again.text
    assert [order for order, _ in sent(realm)] == ["build A mine --free", "build A hub --free"]


def test_the_same_order_from_a_fresh_form_is_a_new_one(realm, a):
    a.write("build mine")
    a.write("build mine")
    assert len(sent(realm)) == 2


@pytest.mark.parametrize(
    ("action", "status"), [("withdraw", "withdrawn"), ("agree", "waiting"), ("decline", "declined")]
)
def test_a_double_tap_on_an_answer_is_no_error(realm, a, zembla, action, status):
    a.send("order?verb=trade", TRADE)
    right, wrong = (a, zembla) if action == "withdraw" else (zembla, a)
    for _ in range(2):
        assert "Just answered" in right.send(f"{action}?request=1").text
        wrong.send(f"{action}?request=1", status=400)
    assert sent(realm)[0][1] == status


def test_agreeing_too_late_says_so(a, zembla):
    a.send("order?verb=trade", TRADE)
    a.send("withdraw?request=1")
    assert "no open offer" in zembla.send("agree?request=1", status=400).text


def test_a_dispute_sent_twice_is_opened_once(realm, a):
    for _ in range(2):
        assert "Dispute 1: open" in a.send("entry?number=2", {"claim": "too little"}).text
    assert len(realm.campaign.disputes().disputes) == 1


@pytest.mark.parametrize(
    ("address", "fields", "status", "cause"),
    [
        ("orders", {"text": "\nbuild mine" * 41}, 413, "41 lines"),
        ("orders", {"text": "x" * 4001}, 413, "4,001 characters"),
        ("order?verb=trade", TRADE | {"q-give-food": "-2", "private": "on"}, 400, "-2"),
        ("order?verb=build", {"q-place": "A", "why": "for ore"}, 400, "needs an answer"),
        ("entry?number=2", {"claim": "x" * 4001}, 413, "4,001 characters"),
        ("entry?number=99", {"claim": "too little"}, 400, "99"),
    ],
)
def test_a_form_that_fails_says_why_and_keeps_what_was_typed(
    realm, a, address, fields, status, cause
):
    page = a.send(address, fields, status)
    assert cause in page.text
    assert page.fields.to_dict().items() >= fields.items()
    assert sent(realm) == []


def test_a_huge_body_is_refused_unread(a):
    assert "far too much" in a.write("x" * 300_000, 413).text


def test_a_ledger_that_stays_busy_gives_the_form_back_to_send_again(realm, site, a, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_SECONDS", 0)
    form = a.filled("orders", {"text": "build mine"})
    with closing(sqlite3.connect(realm.path)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        page = a.send("orders", form, 503)
    assert page.fields.to_dict() == form
    assert realm.path.name not in page.html
    assert realm.path.name in site.warnings[0]
    a.send("orders", page.fields)
    assert sent(realm) == [("build A mine", "waiting")]


def test_one_seat_past_its_rate_keeps_its_words_and_stalls_nobody(realm, a, zembla, monkeypatch):
    for work in ("send", "long"):
        monkeypatch.setitem(limits.RATES, work, limits.Rate(1, 1))
    a.read("forecast?months=1")
    assert 0 < int(a.read("forecast?months=1", 429).headers["Retry-After"]) <= 60
    a.read("chronicle", 429)
    a.write("build mine")
    assert a.write("build hub", 429).fields["text"] == "build hub"
    assert len(sent(realm)) == 1
    zembla.read("forecast?months=1")
    zembla.write("build hub")


def test_the_dms_commands_show_at_once(a):
    a.write("may we dig?")
    kingdoms('decline 1 --why "not in winter"')
    kingdoms('rule A --gain "777 coal" --why "a seam"')
    assert "not in winter" in a.read("requests").text
    assert "777" in a.read("sheet").text
    kingdoms("undo")
    assert "777" not in a.read("sheet").text


@pytest.mark.parametrize("ticked", [False, True])
def test_the_keep_it_secret_box_hides_a_march_from_the_nation_that_it_reaches(realm, a, ticked):
    realm.given("house-rule sightings on", "house-rule march-months 0", "build A barracks --free")
    address = "order?verb=march&pick=A&pick=Zembla"
    box = re.search(r'name="([^"]+)"(?:(?!name=").)*Keep it secret', a.read(address).html, re.S)[1]
    a.send(address, a.filled(address, {box: "on"} if ticked else {}))
    (entry,) = realm.campaign.accept().entries
    assert (entry.verb, entry.secret) == ("march", ticked)
    assert len(realm.sheet("Zembla")["sightings"]) == (0 if ticked else 1)
