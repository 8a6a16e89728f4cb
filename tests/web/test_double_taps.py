"""In a real browser, a button acts once: on a slow double tap, and when it is sent again."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

from tests.chronicle.layout import PHONE
from tests.support.browser import chromium

from .server import served

HOLD_AT = """ms => {
    document.body.replaceWith(document.body.cloneNode(true));  // its animations start again
    for (const each of document.getAnimations()) { each.pause(); each.currentTime = ms; }
}"""
TAG_AT = "([x, y]) => document.elementFromPoint(x, y).tagName"


@pytest.fixture
def tab():
    with chromium() as browser:
        yield browser.new_page(viewport={"width": PHONE, "height": 700})


def statuses(realm):
    return [each.status for each in realm.campaign.seat("A").requests().requests]


def test_a_second_tap_presses_nothing_and_a_resend_after_an_outage_is_kept_once(realm, tab):
    realm.campaign.seat("A").submit("build mine --free\nbuild hub --free")
    code = realm.campaign.invite("A").code
    with served(realm.path) as server:
        tab.goto(f"{server.url}/{code}/requests")
        tab.get_by_role("button", name="Withdraw").first.click()
        expect(tab.get_by_role("main")).to_contain_text("Just answered")
        # The page's clock is held at 700 ms, so that a slow machine cannot hide a fault.
        tab.evaluate(HOLD_AT, 700)
        button = tab.get_by_role("button", name="Withdraw")
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        assert tab.evaluate(TAG_AT, centre) != "BUTTON"
        tab.mouse.click(*centre)
        tab.evaluate(HOLD_AT, 1000)
        assert tab.evaluate(TAG_AT, centre) == "BUTTON"
        assert statuses(realm) == ["withdrawn", "waiting"]

        tab.goto(f"{server.url}/{code}/orders")
        tab.get_by_label("Write to the DM").fill("may we dig?")
    with pytest.raises(Error), tab.expect_navigation():
        tab.get_by_role("button", name="Send").click()
    with served(realm.path, urlsplit(server.url).port):
        for _ in range(2):
            tab.reload()
        expect(tab.get_by_role("main")).to_contain_text("may we dig?")
    assert statuses(realm) == ["withdrawn", "waiting", "waiting"]
