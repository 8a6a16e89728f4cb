"""What a player is handed."""

import csv
import io

import pytest

from kingdoms_ledger import FORMATS, Refused, render
from tests.support.game import as_json


def every_format(page):
    return "\n".join(render(page, format) for format in FORMATS)


def test_a_secret_is_an_amount_with_no_number_time_or_author(realm):
    realm.given('rule A --lose "4 food" --why arson --secret --by Spymaster')
    entry = as_json(realm.campaign.history("A"))["entries"][-1]
    assert [(c["quantity"], c["amount"]) for c in entry["changes"]] == [("food", -4)]
    assert (entry["number"], entry["by"], entry["recorded_at"], entry["order"]) == (
        (None, None, None, "")
    )
    why = realm.campaign.why("A", "food")
    assert [(step.entry, step.amount) for step in why.changes] == [(3, 90), (None, -4)]


def test_nothing_links_a_secret_act_to_its_author(realm):
    realm.given("build Zembla barracks --free", "build A barracks --free")
    battle = realm.when("battle Zembla A --now --secret")["number"]
    realm.given('trade Zembla A --get "2 food" --secret', "advance")
    realm.campaign.open_dispute(battle, "A", "who did this?")
    campaign = realm.campaign
    for page in (campaign.history("A", everything=True), campaign.report("A")):
        assert "Zembla" not in every_format(page)
    for page in (campaign.why("A", "food", month=0), campaign.evidence(1), campaign.sheet("A")):
        assert "Zembla" not in render(page, "json")
    assert "Zembla" not in campaign.chronicle("A")
    assert "attle" not in render(campaign.report())


def test_a_shared_entry_drops_other_nations_events_dice_and_dice_text(realm):
    realm.given("advance --dice Zembla.food=9 --dice A.food=1")
    history = realm.campaign.history("A")
    assert "Zembla" not in every_format(history)
    assert history.entries[-1].order == "advance --dice A.food=1"


def test_a_secret_rename_and_house_rule_stay_secret(realm):
    realm.given('trade A Zembla --give "1 food"', "rename Zembla Xanadu --secret")
    realm.given("house-rule truce-months 777 --secret", "note x --for A")
    realm.campaign.open_dispute(8, "A", "unfair")
    assert "Xanadu" not in every_format(realm.campaign.history("A"))
    assert "777" not in realm.text("evidence", 1)


def test_history_marks_only_where_a_correction_changed_this_nations_part(realm):
    realm.given("advance --dice Zembla.food=1")
    realm.campaign.overturn(6, dice={"Zembla.food": 2}, why="misread")
    marked = {n: [e.corrected for e in realm.campaign.history(n).entries] for n in ("A", "Zembla")}
    assert (any(marked["A"]), marked["Zembla"][-1]) == (False, True)
    assert "misread" not in every_format(realm.campaign.history("A"))


def test_history_leaves_out_what_no_longer_stands_unless_asked(realm):
    realm.given("note voided --for A", "note undone --for A")
    realm.campaign.undo()
    realm.campaign.overturn(5, why="slip")
    notes = {
        everything: [
            e.status
            for e in realm.campaign.history("A", everything=everything).entries
            if e.verb == "note"
        ]
        for everything in (False, True)
    }
    assert notes == {False: [], True: ["void", "undone"]}


def test_history_takes_a_range_of_months(realm):
    realm.given("advance --months 4")
    months = {e.month for e in realm.campaign.history("A", from_month=2, to_month=3).entries}
    assert months == {2, 3}
    with pytest.raises(Refused, match="after month 1"):
        realm.campaign.history("A", from_month=2, to_month=1)


def test_the_monthly_table_has_one_row_a_month_that_matches_the_sheet(realm):
    realm.given("advance --months 2")
    text = render(realm.campaign.history("A").monthly(), "csv").removeprefix("\ufeff")
    rows = list(csv.DictReader(io.StringIO(text)))
    sheets = [realm.sheet("A", month=month)["stock"]["food"] for month in range(3)]
    assert [int(row["food"]) for row in rows] == sheets


def test_diff_gives_what_changed_between_two_month_ends(realm):
    realm.given("advance", 'rule A --gain "3 coal" --why gift', "build A hub --free")
    page = realm.text("diff", "A", 0, 1)
    assert "+3 coal" in page
    assert "gains hub" in page


def test_a_report_covers_the_last_close_this_month_and_new_corrections(realm):
    realm.given("note ancient --for A", "advance --months 2", "note today --for A")
    realm.campaign.insert('rule A --gain "5 coal"', month=0, why="missed post")
    post = realm.campaign.report("A")
    page = render(post)
    assert [entry.verb for entry in post.entries] == ["close", "open", "note"]
    assert "+5 coal" in page
    assert page.rstrip().endswith(realm.campaign.seal().seal)
    realm.given("advance --months 2")
    assert realm.campaign.report("A").corrections == []


def test_the_public_report_has_public_news_and_no_ones_stock(realm):
    realm.given("note comet", "note private --for A", "advance")
    page = every_format(realm.campaign.report())
    assert "comet" in page
    assert "Zembla is founded" in page
    assert not any(word in page for word in ("private", "gathers", "90 food"))


def test_the_public_post_says_which_public_events_no_longer_happened(realm):
    realm.given("build A barracks --free", "build Zembla barracks --free", "battle A Zembla --now")
    realm.campaign.overturn(5, why="never built", force=True)
    assert "#7 no longer happened: A fights Zembla" in realm.text("report")


def test_a_report_says_when_a_correction_was_taken_back(realm):
    realm.given('rule A --gain "5 coal" --why gift')
    realm.campaign.overturn(5, why="no")
    realm.campaign.undo()
    assert "took back correction #6" in realm.text("report", "A")
    assert realm.campaign.report("Zembla").corrections_taken_back == []


def test_a_report_tells_its_nation_how_its_dispute_ended(realm):
    realm.campaign.open_dispute(3, "A", "too little food")
    realm.campaign.dismiss_dispute(1, why="as agreed")
    assert "Ruling: as agreed" in realm.text("report", "A")
    assert realm.campaign.report("Zembla").disputes == realm.campaign.report().disputes == []


def test_a_report_tells_of_a_correction_that_was_undone_with_its_month(realm):
    realm.given('rule A --gain "5 coal" --why gift', "advance")
    realm.campaign.overturn(5, why="no")
    realm.campaign.undo(to=6)
    assert realm.campaign.report("A").corrections_taken_back == [8]


def test_an_old_secret_that_is_revealed_reaches_the_next_reports(realm):
    entry = realm.when("note Xyzzy --secret")["number"]
    realm.given("advance --months 3").campaign.reveal(entry)
    assert "Xyzzy" in realm.text("report")
    assert "Xyzzy" in realm.text("report", "A")


def test_a_command_finds_a_nation_without_its_accents(realm):
    realm.given("rename A Côte")
    assert realm.campaign.seat("cote").about().nation == realm.sheet("Cote")["name"] == "Côte"
