"""When orders are due, and where players read it."""

import pytest
from freezegun import freeze_time

from kingdoms_ledger import installed_rulesets, render
from tests.support.game import as_json, now


@pytest.fixture(autouse=True)
def clock():
    with freeze_time("2027-03-01 10:00:00") as frozen:  # a Monday
        yield frozen


def due(game, nation="A", **when):
    return as_json(game.campaign.report(nation, **when))["deadline"]


@pytest.mark.parametrize(
    ("given_at", "order", "expected"),
    [
        ("03-01 14:00:00", "20:00 --zone UTC", "03-01T20:00"),
        ("03-01 14:00:01", "20:00 --zone UTC", "03-02T20:00"),
        ("03-01 15:00", "8pm --zone utc --days Thursday,mon", "03-04T20:00"),
        ("03-01 10:00", "20:00 --zone tokyo", "03-02T11:00"),
        ("03-01 10:00", "0:30 --zone Pacific/Kiritimati --days tue", "03-08T10:30"),
        # New York's clocks go forward on 14 March, and back on 7 November.
        ("03-13 23:00", '20:00 --zone "new york"', "03-15T00:00"),
        ("03-13 23:00", "02:30 --zone America/New_York", "03-14T07:30"),
        ("03-14 04:30", "06:00 --zone America/New_York", "03-15T10:00"),
        ("11-06 23:00", "01:30 --zone America/New_York", "11-07T05:30"),
        ("11-07 03:30", "05:00 --zone America/New_York", "11-07T10:00"),
    ],
)
def test_it_is_the_first_such_time_six_real_hours_on(realm, clock, given_at, order, expected):
    clock.move_to(f"2027-{given_at}")
    assert due(realm.given(f"deadline {order}")) == f"2027-{expected}:00Z"


def test_each_month_has_its_own_and_a_correction_moves_none(realm, clock):
    realm.given("roll d6", "deadline 20:00 --zone UTC")
    clock.move_to("2027-03-03 19:00")
    realm.given("advance")
    clock.move_to("2027-03-09 19:00")
    realm.campaign.overturn(5, why="slip")
    assert (due(realm, month=0), due(realm)) == ("2027-03-01T20:00:00Z", "2027-03-04T20:00:00Z")
    realm.campaign.overturn(6, "deadline 21:00 --zone UTC", why="later")
    assert due(realm) == "2027-03-10T21:00:00Z"


def test_discord_gets_a_timestamp_and_other_formats_name_the_zone(realm, clock):
    realm.given("deadline 20:00 --zone America/New_York")
    seat = realm.campaign.seat("A")
    for page in (seat.report(), seat.sheet(), realm.campaign.report(), realm.campaign.overview()):
        assert as_json(page)["deadline"] == "2027-03-02T01:00:00Z"
        assert render(page, "discord").count("orders: <t:1803949200:F> (<t:1803949200:R>).") == 1
        assert "Monday 1 March, 20:00 (America/New York)." in render(page, width=200)
    posted = render(seat.report(), "discord")
    clock.move_to("2027-03-05")
    assert render(seat.report(), "discord") == posted


def test_a_secret_deadline_is_not_the_players(realm):
    realm.given("deadline 20:00 --zone UTC", "deadline 22:00 --zone UTC --secret")
    assert realm.campaign.overview().deadline == "2027-03-01T22:00:00Z"
    assert due(realm) == realm.campaign.seat("A").about().deadline == "2027-03-01T20:00:00Z"


@pytest.mark.parametrize(
    ("order", "told"),
    [
        ("20:00", "needs its time zone"),
        ("8 --zone UTC", "not a time of day"),
        ("24:00 --zone UTC", "not a time of day"),
        ("20:00 --zone Europe/Londn", "Europe/London"),
        ("20:00 --zone GMT+2", "Name a large city"),
        ("20:00 --zone ../../zone", "no time zone"),
        ("20:00 --zone UTC --days mon,someday", "no day called"),
        ("off --auto", "nothing more"),
    ],
)
def test_a_bad_deadline_is_refused_with_its_cause(realm, order, told):
    assert told in realm.refusal(f"deadline {order}")


@pytest.mark.parametrize("rules", installed_rulesets())
def test_every_game_has_one_and_it_needs_format_3(start, rules):
    game = start(rules).given("deadline 20:00 --zone UTC --auto")
    assert game.campaign.overview().deadline == "2027-03-01T20:00:00Z"
    assert now(game.campaign).journal.store.format() == 3
    assert game.given("deadline off").campaign.overview().deadline is None


def test_a_late_request_is_marked_for_the_dm_and_is_otherwise_as_any_other(realm, clock):
    realm.given("deadline 20:00 --zone UTC", 'rule A --gain "90 lumber" --why rich')
    seat = realm.campaign.seat("A")
    for sent_at in ("20:00:00", "20:00:01"):
        clock.move_to(f"2027-03-01 {sent_at}")
        assert seat.submit("build housing").requests[0].late is None
    assert render(realm.campaign.inbox()).count("It was sent late") == 1
    taken = realm.campaign.next_month().requests
    assert [(each.late, each.status) for each in taken] == [(False, "recorded"), (True, "recorded")]
