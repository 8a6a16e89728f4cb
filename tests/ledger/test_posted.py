"""rolled: faces posted today are the dice of the next advance."""

import pytest

from kingdoms_ledger import Refused
from tests.support.cli import kingdoms
from tests.support.game import as_json


def entered(entries):
    return [(d["purpose"], d["face"]) for e in entries for d in e["dice"] if d["by_hand"]]


def advance(game, options=""):
    return entered(as_json(game.campaign.record(f"advance {options}"))["entries"])


def standing(game):
    return entered(as_json(game.campaign.log())["entries"])


def warnings(game, order):
    return " ".join(warning.text for warning in game.campaign.record(order).warnings)


def test_they_are_used_once_by_any_name_of_their_good(realm):
    assert "rolled" not in warnings(realm, "rolled A wood=3 FOOD=2")
    assert sorted(advance(realm)) == [("A.food", 2), ("A.lumber", 3)]
    assert advance(realm) == []
    realm.campaign.verify()


def test_a_place_of_several_words_needs_no_quotes(realm):
    realm.given("rename A Oak Hollow")
    kingdoms("rolled Oak Hollow food=2, lumber=3")
    realm.given("rename Oak Hollow Elm")
    assert sorted(advance(realm)) == [("Elm.food", 2), ("Elm.lumber", 3)]


@pytest.mark.parametrize(
    ("faces", "today", "tomorrow"),
    [
        ("lumbr=3", "Did you mean A.lumber", "The 3 rolled for A's lumbr was not needed"),
        ("lumber=77", "A.lumber is a d10", "The 77 rolled for A's lumber is not on a d10"),
        ("lumber=2,3", "has 2 already", "The 3 rolled for A's lumber was not needed"),
    ],
)
def test_one_of_no_use_is_warned_of_then_noted_and_dropped(realm, faces, today, tomorrow):
    assert today in warnings(realm, f"rolled A {faces}")
    realm.given("advance")
    assert tomorrow in realm.text("report", "A")
    assert "rolled for" not in realm.text("report", "Zembla") + realm.text("report")
    assert advance(realm) == []


@pytest.mark.parametrize("faces", ["", "17", "food", "food=0", "food=two", "food=" + "1," * 1001])
def test_what_is_no_face_is_refused(realm, faces):
    assert realm.refusal(f"rolled A {faces}")


def test_the_dms_own_face_wins_and_nobody_is_asked_for_a_posted_one(realm):
    asked = []
    realm.given("rolled A lumber=3 food=2")
    realm.campaign.record("advance --dice A.lumber=9", ask=lambda die, sides: asked.append(die))
    assert sorted(standing(realm)) == [("A.food", 2), ("A.lumber", 9)]
    assert "Zembla.food" in asked
    assert "A.food" not in asked


def test_a_correction_reaches_the_month_that_used_them(realm, tmp_path):
    never = realm.copy(tmp_path / "twin.ledger").given("advance")
    realm.given("rolled A lumber=3", "advance")
    realm.campaign.overturn(5, "rolled A lumber=8", why="misread")
    assert standing(realm) == [("A.lumber", 8)]
    realm.campaign.overturn(5, why="never posted")
    assert standing(realm) == []
    assert realm.sheet("A") == never.sheet("A")
    realm.campaign.insert("rolled A food=1", month=0, why="missed")
    assert standing(realm) == [("A.food", 1)]
    realm.campaign.verify()
    never.campaign.close()


def test_a_face_given_with_the_advance_outlives_the_posted_one(realm):
    realm.given("rolled A lumber=3", "advance --dice A.lumber=3")
    realm.campaign.overturn(5, why="never posted")
    assert standing(realm) == [("A.lumber", 3)]


def test_a_secret_one_is_in_no_report_or_forecast(realm):
    seat = realm.campaign.seat("A")
    before = as_json(seat.forecast(months=1, runs=5))
    realm.given("rolled A lumber=10 xyzzy=4 --secret")
    assert as_json(seat.forecast(months=1, runs=5)) == before
    realm.given("advance")
    assert "xyzzy" not in realm.text("report", "A") + realm.campaign.chronicle("A")


def test_a_player_cannot_post_their_own(realm):
    assert realm.campaign.seat("A").submit("rolled A food=8").requests[0].status == "refused"
    with pytest.raises(Refused, match="Only the DM"):
        realm.campaign.seat("A").forecast(orders=["rolled A food=8"])
