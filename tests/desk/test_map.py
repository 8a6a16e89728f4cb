"""The map on the desk."""

from tests.map.conftest import picture
from tests.support.browser import chromium

from .running import running_desk


def test_places_are_offered_one_after_another_until_all_are_on_the_map(realm, dm):
    assert "map" in dm.read("world").links
    page = dm.read("map")
    assert "Not on the map yet: A, Zembla." in page.text
    page = dm.press(page, "Place it", {"x": "10", "y": "20.5"})
    refused = dm.press(page, "Place it", {"x": "500", "y": "1"}, 400)
    assert "percentage from 0 to 100" in refused.text
    page = dm.press(refused, "Place it", {"x": "5", "secret": "on"})
    assert "Every place is on the map." in page.text
    assert [(p.x, p.y) for p in realm.campaign.map().places] == [(10, 20.5), (None, None)]
    assert realm.campaign.map(dm=True).places[1].x == 5
    assert dm.read("map?place=Zembla").fields["place"] == "Zembla"


def test_a_picture_is_uploaded_with_a_warning(realm, dm):
    assert "Choose a picture" in dm.send("map-image", {}, 400).text
    page = dm.send("map-image", {"picture": (picture(), "world.png")})
    assert "Whatever is drawn on this picture is public" in page.text
    assert realm.campaign.map().picture.width == 60
    dm.press(dm.read("void?number=5"), "Preview", {"reason": "a slip"})
    for address in set(dm.read("entry?number=5").links) - {"redo"}:
        dm.read(address)


def test_the_preview_of_a_correction_shows_a_change_of_holder(realm, dm):
    realm.given('rule A --add "settlement Dun, forest" --why gift\nlocate Dun 30 40')
    entry = realm.when("hand-over Dun Zembla")["number"]
    page = dm.press(dm.read(f"void?number={entry}"), "Preview", {"reason": "a slip"})
    assert "Dun Held by A. Was Zembla's." in page.text
    assert page.html.count('class="ring"') == 1
    assert realm.campaign.map().places[2].nation == "Zembla"


def test_a_click_places_the_chosen_settlement(realm):
    with running_desk(realm.path) as desk, chromium() as browser:
        tab = browser.new_page(viewport={"width": 1000, "height": 1400})
        tab.goto(f"{desk.link.rstrip('/')}/map")
        box = tab.locator(".markers").bounding_box()
        tab.mouse.click(box["x"] + box["width"] * 0.25, box["y"] + box["height"] * 0.6)
        tab.wait_for_url("**done=*")
    placed = realm.campaign.map().places[0]
    assert (round(placed.x), round(placed.y)) == (25, 60)
