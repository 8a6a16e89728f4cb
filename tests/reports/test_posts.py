"""What a post, a sheet and the DM's overview say, and how briefly."""

import re

from kingdoms_ledger import render
from kingdoms_ledger.core.basics.page import Line, Table
from kingdoms_ledger.core.engine.forecast import Future
from kingdoms_ledger.reports.formats.discord import messages
from kingdoms_ledger.reports.players.forecast import outlook


def test_a_calm_post_names_its_period_and_ends_with_one_line_of_seal(realm):
    realm.given("advance --months 3")
    lines = realm.text("report", "A").splitlines()
    assert lines[-1] == f"Seal: {realm.campaign.seal().seal}"
    assert "There is no public news after the opening of month 2." in realm.text("report")


def test_a_choice_that_stands_is_mentioned_briefly(realm):
    assert "To decide\nA has 2 free buildings" in realm.given("advance").text("report", "A")
    later = realm.given("advance").text("report", "A")
    assert "To decide" not in later
    assert "Still open: A has 2 free buildings to place." in later


def test_the_first_posts_sum_up_the_set_up(realm):
    realm.given("define good amber", "define good jade", "advance")
    for post in (realm.text("report"), realm.text("report", "A")):
        assert "The DM sets up 1 house rule and 2 definitions. The rules list them." in post
        assert "amber" not in post


def test_a_table_in_discord_fits_a_phone():
    narrow, wide = (messages([Table(("What", "Note"), [("food", "x" * n)])])[0] for n in (30, 31))
    assert max(map(len, narrow.splitlines())) == 36
    assert wide == f"- food. Note: {'x' * 31}."


def test_discord_isolates_right_to_left_names_unless_the_line_is_for_copying():
    assert messages([Line("القاهرة: -3 food.")]) == ["\u2067القاهرة\u2069: -3 food."]
    assert messages([Line("grow القاهرة", "command")]) == ["grow القاهرة"]


def test_a_sheet_leads_with_what_can_be_spent(start):
    game = start("civilization").given("found A --discovery Agriculture", "advance")
    large = [
        figure.title for figure in game.campaign.seat("A").figures().places["A"] if figure.large
    ]
    assert large == ["RP", "Population"]


def test_sizes_with_names_are_not_summed(realm):
    realm.given("house-rule settle-category 2", "advance", "settle A Dun --biome forest")
    forecast = realm.campaign.forecast("A", months=1, runs=3)
    assert forecast.quantities["category"][0].high == 2
    assert re.search(r"largest category +Village", render(forecast))
    assert realm.campaign.history("A").months[-1].totals["category"] == 2


def test_a_forecast_names_no_likeliest_that_is_only_noise():
    def risk(*whens):
        runs = [Future([{}], {"ruin": when}) for when, times in whens for _ in range(times)]
        return outlook(runs, 0).risks[0]

    close = risk(((1, "thirst"), 52), ((2, "hunger"), 48))
    assert (close.cause, close.causes, close.month_stands_out) == (
        None,
        ["hunger", "thirst"],
        False,
    )
    clear = risk(((1, "thirst"), 80), ((2, "hunger"), 20))
    assert (clear.cause, clear.month, clear.month_stands_out) == ("thirst", 1, True)


def test_the_overview_gives_forces_and_treaties(realm):
    realm.given("rule A --add barracks --why gift", "treaty A Zembla --ally", "advance")
    assert "A. Forces: 1 battalion. Treaties: 1, allied with Zembla." in realm.text("overview")


def test_the_overview_puts_the_most_pressing_tracked_things_first(realm):
    realm.given("track A Crown", "track A Debt", "track A Feud", "track A Spy --months 2 --secret")
    assert "A. Tracked: Spy (2 months left, secret); Crown; Debt; 1 more." in realm.text("overview")
