"""A day at the real desk in Chromium, by keyboard, with each page checked by axe."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import chromium

from .running import running_desk

POST = "I'd like to put up a farm please\nWhat is over the hills?\nwe should dig a mine"


def check(tab, scheme):
    tab.emulate_media(color_scheme=scheme)
    found = Axe().run(tab)
    assert found.violations_count == 0, found.generate_report()
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_day_by_keyboard(realm):
    realm.given('rule A --gain "30 lumber, 30 stone, 30 metal" --why gift')
    realm.campaign.seat("A").submit(POST)
    faults = []
    with running_desk(realm.path) as desk, chromium() as browser:
        tab = browser.new_page(viewport={"width": 1280, "height": 600})
        tab.on("console", lambda said: faults.append(said.text))
        tab.on("pageerror", faults.append)
        tab.on("request", lambda r: desk.link in r.headers.get("referer", "") and faults.append(r))
        tab.goto(desk.link)
        check(tab, "light")
        for key in "jjr":
            tab.keyboard.press(key)
        tab.keyboard.type("A dark axe, and a cave.")
        tab.keyboard.press("Control+Enter")
        expect(tab.get_by_role("status")).to_contain_text("Request 2, from A, is answered.")
        third = tab.get_by_role("article", name="request 3")
        expect(third).to_be_focused()
        expect(third).to_be_in_viewport()
        tab.keyboard.press("a")
        expect(tab.get_by_role("article", name="request 1")).to_be_focused()
        tab.set_viewport_size({"width": 360, "height": 700})
        check(tab, "dark")

        tab.get_by_role("button", name="Preview the month's close").press("Enter")
        expect(tab.get_by_role("heading", level=1)).to_have_text("Close month 0")
        check(tab, "light")
        tab.get_by_role("button", name="Close month 0").press("Enter")
        expect(tab.get_by_role("status")).to_contain_text("It is now month 1.")
        check(tab, "dark")
    assert faults == []
    sent = realm.campaign.seat("A").requests(from_month=0).requests
    assert "A dark axe, and a cave." in [each.reason for each in sent]
    recorded = sorted((each.entry, each.order) for each in sent if each.status == "recorded")
    assert [order for _, order in recorded] == ["build A mine", "build A crop-farm"]
