"""Allies in battle, sightings, and settlements that change hands in peace."""

import pytest

from kingdoms_ledger import render


@pytest.fixture
def siege(realm):
    """Zembla's battalion and Corvo's both stand at A, which has none."""
    return realm.given("""
        found Corvo --biome plains --government monarchy --stock "90 food, 90 water"
        house-rule truce-months 0
        rule Zembla --add "barracks 3" --why war
        rule Corvo --add barracks --why war
        advance
        treaty A Zembla --ally
        march Zembla A
        march Corvo A
        advance
    """)


def test_an_ally_defends_after_the_owner(siege):
    assert "Zembla has 1 battalion there" in siege.refusal("occupy Corvo A")
    siege.given("rule A --add barracks --why war", "boost Corvo 1")
    told = siege.when("battle Corvo A")["summary"]
    assert "Corvo fights A and Zembla at A, and A holds the field" in told
    states = [siege.sheet(nation)["battalions"][0]["status"] for nation in ("A", "Zembla", "Corvo")]
    assert states == ["destroyed", "ready", "destroyed"]


def test_an_ally_that_arrives_ends_a_razing(siege):
    siege.given("march Zembla Zembla", "raze Corvo A", "march Zembla A", "advance --months 2")
    assert siege.sheet("A")["settlements"][0]["category"] == 1


def test_todo_never_suggests_betrayal_and_betrayal_warns(siege):
    mends = [alert.mend for alert in siege.campaign.todo().warnings]
    assert "battle Corvo A" in mends
    assert not {"battle Zembla A", "occupy Zembla A"} & set(mends)
    assert "its ally under treaty 1" in render(siege.campaign.record("occupy Zembla A"))


def test_sightings_are_off_until_turned_on_and_miss_a_secret_march(siege):
    assert "sightings" not in siege.sheet("A")
    assert "Corvo" not in siege.text("report", "A")
    siege.given("house-rule sightings on")
    seen = [(each["owner"], each["number"], each["ally"]) for each in siege.sheet("A")["sightings"]]
    assert seen == [("Zembla", 1, True), ("Corvo", 1, False)]
    assert "Corvo has 1 battalion at A" in siege.text("report", "A")
    march = next(e.number for e in siege.campaign.log().entries if e.order == "march Corvo A")
    siege.campaign.hide(march)
    assert [each["owner"] for each in siege.sheet("A")["sightings"]] == ["Zembla"]
    assert len(siege.sheet("A", dm=True)["sightings"]) == 2


@pytest.fixture
def guarded(start):
    """Susa has population 1, and its only guard is an ally's army."""
    return start("civilization").given(
        *(f"found {name} --discovery Music" for name in ("Susa", "Ur", "Kish")),
        "advance",
        *(f'rule {name} --gain "9 rp, 3 army-limit" --why war' for name in ("Ur", "Kish")),
        """
        rule Susa --set "1 population" --why plague
        recruit Ur Lions
        recruit Kish Wolves
        march Lions Susa
        march Wolves Susa
        treaty Susa Ur --ally
        """,
    )


def test_an_allys_army_is_a_garrison(guarded):
    assert "a garrison of 1" in guarded.refusal("battle Wolves Susa --take occupy")
    guarded.given("battle Wolves Susa --dice Wolves.attack=20")
    assert guarded.sheet("Ur")["armies"] == []
    assert "Kish attacks" in guarded.text("history", "Susa")
    guarded.given("battle Wolves Susa --take occupy")


def test_an_allys_army_adds_to_a_settlements_defence(guarded):
    guarded.given('rule Susa --gain "2 population" --why refugees')
    told = guarded.when("battle Wolves Susa --lose army --dice Wolves.attack=20")["summary"]
    assert "allies 1" in told
    assert guarded.sheet("Ur")["armies"] == []


def test_a_settlement_goes_with_its_stock_and_buildings_and_is_no_battle(realm):
    realm.given("""
        define good horses
        rule A --add "settlement Ford, forest" --why test
        rule Ford --add barracks --gain "4 coal, 2 horses" --why test
    """)
    offer = realm.campaign.seat("A").submit("hand-over Ford Zembla").requests[0]
    assert offer.status == "offered"
    assert (
        realm.campaign.seat("Zembla").submit("hand-over Ford Zembla").requests[0].status
        == "refused"
    )
    realm.campaign.seat("Zembla").agree(offer.number)
    (entry,) = realm.campaign.accept().entries
    assert not any(event.battle for event in entry.events)
    ford = realm.sheet("Zembla")["settlements"][1]
    assert (ford["stock"]["coal"], ford["stock"]["horses"], len(ford["buildings"])) == (4, 2, 2)
    assert "A hands Ford over to Zembla" in realm.text("report")


@pytest.mark.parametrize(
    ("rules", "founding", "place", "listed"),
    [
        ("civilization", "--discovery Music", "settlement Ford", "settlements"),
        ("tribes", "--kind sedentary --biome forest", "settlement Ford, forest", "settlements"),
        ("tribes", "--kind nomadic --biome forest", "camp Ford, forest", "settlements"),
        ("domain", "--hexes 1", "inn: Ford", "properties"),
    ],
)
def test_other_games_hand_over_too(start, rules, founding, place, listed):
    game = start(rules).given(f"found A {founding}", f"found B {founding}")
    game.given(f'rule A --add "{place}" --why test', "hand-over Ford B", "advance")
    holds = ["Ford" in [each["name"] for each in game.sheet(n)[listed]] for n in "AB"]
    assert holds == [False, True]
