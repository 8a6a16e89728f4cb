"""The layout, and the places where the map is drawn."""

import random
import sys
from io import BytesIO
from itertools import combinations
from pathlib import Path

from PIL import Image

from kingdoms_ledger.reports.maps import fonts
from kingdoms_ledger.reports.maps.world_map import MapPlace, WorldMap
from tests.support.cli import kingdoms
from tests.web.visitor import Site

from .conftest import picture


def world(names):
    rng, nations = random.Random(1), [f"Realm {number}" for number in range(20)]
    places = [
        MapPlace(name, rng.choice(nations), rng.randint(0, 100), rng.randint(0, 100), "Town")
        for name in names
    ]
    return WorldMap("Test", None, 1, False, places, [], nations, None)


def test_sixty_labels_do_not_overlap_and_a_few_fit_a_phone():
    assert world(["Camelot", "Karrak", "Dun"]).drawing().width == 290
    drawing, boxes = world([f"Longwater {n}" for n in range(60)]).drawing(), []
    for each in drawing.markers:
        x, y = each.place.x * drawing.width / 100, each.place.y * drawing.height / 100
        boxes.append([side + at for side, at in zip(each.label, (x, y, x, y), strict=True)])
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    assert len({emblem.number for emblem in drawing.key}) == len(drawing.key) > 7


def test_a_name_that_no_font_can_write_is_numbered_in_the_png(monkeypatch):
    monkeypatch.setattr(fonts, "_FILES", ("",))
    assert fonts.font_for("Dun", 12)
    assert not fonts.font_for("北京", 12)
    foreign, numbered = (Image.open(BytesIO(world([n]).png())) for n in ("北京", "Place 1"))
    assert foreign.height > numbered.height  # it has a note at its foot
    top = 0, 0, numbered.width, numbered.height - 100
    dark = [each.crop(top).convert("L").point(lambda v: v < 128) for each in (foreign, numbered)]
    assert dark[0].getbbox() == dark[1].getbbox()


def test_a_name_stays_text():
    assert "<i>" not in world(['<i>"x']).html()


def test_the_site_and_the_chronicle_have_a_map_only_once_the_player_knows_of_one(realm):
    player = Site(realm.campaign).invite("Zembla")
    realm.given("locate A 5 5 --secret")
    assert "map" not in player.read("./").links
    assert "#map" not in player.read("chronicle").links
    player.read("map-picture", 404)
    realm.given("locate A 10 20\nadvance").campaign.map_image(picture())
    assert "map" in player.read("./").links
    page = player.read("map?month=0")
    assert {"#place-1", "map?month=1", "sheet?month=0"} <= set(page.links)
    assert "1. A Held by A." in page.text
    sent = player._client.get(f"/{player.code}/map-picture?month=0")
    assert sent.data == realm.campaign.map().picture_bytes()
    assert player.read("chronicle").html.count("data:image/webp") == 1


def test_the_commands_draw_a_file_by_its_ending(mapped):
    Path("world.png").write_bytes(picture().read())
    assert "is public" in kingdoms("map-image world.png --dry-run").err
    assert kingdoms("map --json").json["picture"] is None
    assert "no such file" in kingdoms("map-image nowhere.png", 1).err
    kingdoms("as A map -o a.PNG")
    assert Image.open("a.PNG").format == "PNG"
    assert ".png or .html" in kingdoms("map -o a.jpg", 2).err


def test_the_demo_has_a_map_even_without_pillow(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "plain parchment" in kingdoms("demo").out
    assert all(place["x"] for place in kingdoms("-l demo.ledger map --json").json["places"])
