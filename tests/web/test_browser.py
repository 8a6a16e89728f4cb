"""Two players on phones, against the real server."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.chronicle.layout import OPEN_EVERYTHING, PHONE, SPILLS
from tests.support.browser import chromium
from tests.support.cli import kingdoms

from .server import served


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser, realm):
    """Opens a nation's link. The test fails on a console error, a referrer or an outside load."""
    faults, tabs = [], []

    def watch(request):
        if not request.url.startswith(server.url) or request.headers.get("referer"):
            faults.append(request)

    def phone(nation, scripts=False):
        screen = {"width": PHONE, "height": 700}
        tabs.append(tab := browser.new_page(viewport=screen, java_script_enabled=scripts))
        tab.on("request", watch)
        tab.on("console", lambda said: "status of 40" in said.text or faults.append(said.text))
        tab.goto(kingdoms(f"invite {nation} --url {server.url} --json").json["link"])
        return tab

    with served(realm.path) as server:
        yield phone
        for tab in tabs:
            tab.close()
    assert faults == []
    assert server.said == "The site has stopped.\n"


def follow(tab, *links):
    for name in links:
        tab.get_by_role("link", name=name).first.click()


def press(tab, name):
    tab.get_by_role("button", name=name).click()


def shows(tab, words):
    expect(tab.get_by_role("main")).to_contain_text(words)


LEFT_EDGES = """(line, words) => words.map(word => {
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT), range = new Range();
  while (!walker.nextNode().data.includes(word));
  const at = walker.currentNode.data.indexOf(word);
  range.setStart(walker.currentNode, at);
  range.setEnd(walker.currentNode, at + word.length);
  return range.getBoundingClientRect().left;
})"""


def test_right_to_left_names_and_reasons_keep_their_order_on_screen(realm, phone):
    one, two, reason = "القاهرة الكبرى القديمة", "الإسكندرية الجديدة", "وصلت القافلة"
    realm.given(
        "house-rule settle-category 2",
        "advance",
        f'settle A "{one}" --biome forest',
        f'settle A "{two}" --biome forest',
        f'rule "{one}" --add hub --gain "5 food" --why gift',
        f'send "{one}" "{two}" "3 food" --why "{reason}"',
    )
    tab = phone("A")
    tab.set_viewport_size({"width": 1000, "height": 700})  # so that no line wraps

    def reads_in_order(*words):
        line = tab.locator("main p, main code")
        for word in words:
            line = line.filter(has_text=word)
        edges = line.first.evaluate(LEFT_EDGES, list(words))
        assert edges == sorted(edges), words

    reads_in_order(one, "sends", "3 food", two)
    reads_in_order("Why", reason)
    reads_in_order(two, ": ", "Village")
    tab.locator("p.entry", has_text="sends 3 food").get_by_role("link").click()
    reads_in_order(one, ": ", "-3", "food")


def test_an_order_a_trade_and_a_dispute_with_no_javascript(realm, phone):
    a, zembla = phone("A"), phone("Zembla")

    follow(a, "Orders", "Build")
    a.get_by_label("Kind").select_option("mine")
    a.get_by_label("Spend a free building").check()
    press(a, "Send")
    shows(a, "Build a mine at A, as a free building.")
    a.reload()

    follow(a, "Orders", "Trade")
    a.get_by_label("Partner").select_option("Zembla")
    a.get_by_role("group", name="Give").get_by_label("food").fill("3")
    a.get_by_role("group", name="Get").get_by_label("water").fill("2")
    press(a, "Send")
    shows(a, "It needs the other side to agree")

    zembla.reload()
    follow(zembla, "An offer waits")
    expect(zembla.get_by_role("main")).not_to_contain_text("mine")
    press(zembla, "Agree")
    shows(zembla, "Just answered")

    accepted = kingdoms("accept --all --json").json
    assert [each["status"] for each in accepted["requests"]] == ["recorded", "recorded"]
    follow(zembla, "Sheet", "Food 93")
    shows(zembla, "That makes 93.")

    follow(zembla, "Entry #6")
    zembla.get_by_label("What is wrong?").fill("The food was rotten.")
    press(zembla, "Open a dispute")
    shows(zembla, "Dispute 1: open")
    realm.campaign.dismiss_dispute(1, why="It was salted.")
    zembla.reload()
    shows(zembla, "It was salted.")


def test_every_page_fits_a_phone_and_axe_finds_nothing_in_light_or_dark(realm, phone):
    realm.given("advance")
    seat = realm.campaign.seat("A")
    seat.submit("build mine\nbuild Zembla hub\nmay we dig?")
    seat.open_dispute(2, "too little")
    realm.campaign.seat("Zembla").submit('trade Zembla A --give "1 food"')
    tab = phone("A", scripts=True)
    home = tab.url
    pages = """./ sheet why?place=A&quantity=food history entry?number=5 chronicle orders rules
        order?verb=trade requests prices forecast?months=3 disputes dispute?number=1
        sheet?month=9 ../wrong/"""
    for address in pages.split():
        tab.emulate_media(color_scheme="light")
        tab.goto(home + address)
        tab.evaluate(OPEN_EVERYTHING)
        assert tab.evaluate(SPILLS) == [], address
        faults = Axe().run(tab).response["violations"]
        tab.emulate_media(color_scheme="dark")
        faults += tab.evaluate('axe.run({runOnly: ["color-contrast"]})')["violations"]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in faults] == [], address
