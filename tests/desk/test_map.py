"""The map on the desk."""

from tests.map.conftest import picture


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


def test_the_preview_of_a_correction_shows_a_change_of_holder(realm, dm):
    realm.given('rule A --add "settlement Dun, forest" --why gift\nlocate Dun 30 40')
    entry = realm.when("hand-over Dun Zembla")["number"]
    page = dm.press(dm.read(f"void?number={entry}"), "Preview", {"reason": "a slip"})
    assert "Dun Held by A. Was Zembla's." in page.text
    assert page.html.count('class="ring"') == 1
    assert realm.campaign.map().places[2].nation == "Zembla"
