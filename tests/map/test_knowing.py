"""What each reader's map holds, month by month."""

import pytest

from kingdoms_ledger import installed_rulesets
from tests.support.random_play import NATIONS, RandomPlay


def places(game, nation=None, **options):
    return {place.name: place for place in game.campaign.map(nation, **options).places}


def forces(game, nation=None, **options):
    return list(map(str, game.campaign.map(nation, **options).forces))


@pytest.mark.parametrize("rules", installed_rulesets())
def test_every_game_has_a_map_and_only_an_owner_knows_a_size(start, rules):
    game = start(rules)
    game.given(*RandomPlay(game, "map").founding())
    game.given(*(f"locate {nation} {10 + 30 * n}% 50" for n, nation in enumerate(NATIONS)))
    known = game.campaign.seat(NATIONS[0]).map()
    located = [place for place in known.places if place.x is not None]
    assert [(place.nation, place.x) for place in located] == list(
        zip(NATIONS, (10, 40, 70), strict=True)
    )
    assert [bool(place.size) for place in located] == [rules != "blank", False, False]
    assert all(place.name in known.html() for place in known.places)


@pytest.mark.parametrize("rules", ["civilization", "crowns", "tribes"])
def test_a_nations_own_places_and_forces_are_those_of_its_sheet(start, rules):
    game = start(rules)
    RandomPlay(game, "map").play(60)
    for nation in game.campaign.overview().nations:
        sheet, known = game.sheet(nation), game.campaign.map(nation)
        own = [place.name for place in known.places if place.nation == sheet["name"]]
        assert own == [each["name"] for each in sheet.get("settlements", sheet.get("places"))]
        armies = sheet.get("armies", sheet.get("battalions", []))
        living = [army for army in armies if army.get("status") != "destroyed"]
        assert sum(f.number for f in known.forces if f.nation == sheet["name"]) == len(living)


@pytest.mark.parametrize("typed", ["101", "-1", "nan", "1e1", "left"])
def test_a_position_is_a_percentage(realm, typed):
    assert "percentage from 0 to 100" in realm.refusal(["locate", "A", "5", typed])


def test_a_month_has_its_own_position_or_else_the_latest(realm):
    realm.given("advance\nlocate A 1 1\nadvance\nlocate A 2 2\nlocate A 3 3 --secret")
    assert [places(realm, "Zembla", month=month)["A"].x for month in range(3)] == [2, 1, 2]
    assert places(realm, dm=True)["A"].x == 3


def test_locating_tells_no_other_nation_anything(mapped):
    assert "on the map" not in mapped.text("history", "Zembla").replace("Zembla on the map", "")
    assert "map" not in mapped.text("report")


def test_a_secret_hand_over_shows_only_to_its_two_sides(mapped):
    mapped.given("hand-over Dun Zembla --secret")
    holders = [places(mapped, reader)["Dun"].nation for reader in (None, "A", "Zembla")]
    assert holders == ["A", None, "Zembla"]


def test_a_ruin_leaves_the_map_of_those_who_heard_of_it(mapped):
    mapped.given("advance")
    entry = mapped.when("rule Dun --remove settlement --why fire")["number"]
    assert "Dun" not in places(mapped, "Zembla")
    assert "Dun" in places(mapped, "Zembla", month=0)
    mapped.campaign.hide(entry)
    assert places(mapped, "Zembla")["Dun"].nation == "A"
    assert (places(mapped, "A")["Dun"].nation, "Dun" in places(mapped, dm=True)) == (None, False)


def test_a_place_that_was_never_public_news_is_left_out_until_it_is_located(start):
    game = start("domain")
    game.given(*RandomPlay(game, "map").founding(), f'rule {NATIONS[0]} --add "inn: Swan" --why x')
    assert ["Swan" in places(game, nation) for nation in NATIONS[:2]] == [True, False]
    game.given("locate Swan 5 5")
    assert places(game, NATIONS[1])["Swan"].x == 5


def test_a_march_is_its_owners_news_until_it_is_sighted(mapped):
    mapped.given("advance\nmarch A Zembla")
    marching = ["A has 1 battalion marching from A to Zembla, due in month 2."]
    assert forces(mapped, "A") == forces(mapped, dm=True) == marching
    assert forces(mapped, "Zembla") == []
    mapped.given("advance")
    assert forces(mapped, "Zembla") == []
    mapped.given("house-rule sightings on")
    assert (forces(mapped, "Zembla"), forces(mapped)) == (["A has 1 battalion at Zembla."], [])
