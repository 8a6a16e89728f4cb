"""What a DM would otherwise need a terminal for, and pages that must not speak like one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kingdoms_ledger import installed_rulesets
from kingdoms_ledger.reports.formats import render
from tests.map.conftest import picture

from .browsing import DeskVisitor


def test_a_history_is_saved_as_a_spreadsheet_without_secrets(realm, dm):
    realm.given('note "a wedding" --for A\nnote "a changeling" --for A --secret\nadvance')
    links = [link for link in dm.read("history?nation=A").links if link.startswith("history-csv")]
    entries, months = map(dm.read, links)
    assert "a wedding" in entries.html
    assert "changeling" not in entries.html
    assert months.html == render(realm.campaign.history("A").monthly(), "csv")
    assert months.headers["Content-Disposition"].startswith("attachment")


def test_two_months_are_compared_beside_a_catch_up_without_secrets(realm, dm):
    realm.given('advance\nrule A --gain "7 coal" --why seam --secret')
    assert "changes?nation=A" in dm.read("sheet?nation=A").links
    page = dm.press(dm.read("changes?nation=A"), "Compare", {"from": "0", "to": "1"})
    assert "+7 coal" in page.text.partition("To copy")[0]
    catch_up = render(realm.campaign.catch_up("A", 1), "discord")
    assert catch_up.strip() in page.html.replace("&#39;", "'")
    assert "seam" not in page.html.partition("<main")[2]
    assert "Nothing changed" in dm.read("changes?nation=A&from=1&to=1").text
    assert "-7 coal" in dm.read("changes?nation=A&from=1&to=0").text


def test_an_earlier_months_reports_can_be_copied(realm, dm):
    realm.given("advance\nadvance")
    assert "reports?month=1" in dm.read("reports").links
    earlier = dm.read("reports?month=1")
    assert "A: Month 1" in earlier.html
    assert "A: Month 2" not in earlier.html


def test_homebrew_can_be_copied_into_another_campaign(realm, dm):
    realm.given("define good silk")
    assert ">\ndefine good silk" in dm.read("homebrew").html


def test_the_first_page_takes_an_export(realm, tmp_path):
    realm.campaign.export("game.jsonl")
    text, dm = Path("game.jsonl").read_bytes(), DeskVisitor(path=tmp_path / "new.ledger")
    first = dm.read("./")
    assert "Say where" in dm.press(first, "Bring it in", status=400).text
    Path("bad.jsonl").write_bytes(text.replace(b"Zembla", b"Zambia"))
    assert "line" in dm.press(first, "Bring it in", {"export": "bad.jsonl"}, 503).text
    assert not Path("new.ledger").exists()
    dm.press(first, "Bring it in", {"export": f'"{tmp_path / "game.jsonl"}"'})
    with dm.holder.campaign as imported:
        assert imported.seal().seal == realm.campaign.seal().seal
        assert "never overwritten" in dm.send("import", {"export": "game.jsonl"}, 503).text


def test_abbreviations_are_in_capitals(dm):
    assert dm.read("order?verb=npc").text.startswith("NPC")
    assert "Npc" not in dm.read("order").text
    assert "Wetlands DC" in dm.read("house-rules").text


def test_the_map_is_told_in_words_and_its_picture_is_no_order_to_change(realm, dm):
    placed = dm.press(dm.read("map"), "Place it", {"x": "27", "y": "40"})
    assert "locate" not in placed.text
    assert "change?number=5" in dm.read("entry?number=5").links
    assert "#5 The DM puts A on the map, 27%" in dm.read("player?nation=A").text
    uploaded = dm.send("map-image", {"picture": (picture(), "world.png")})
    entry = dm.read("entry?number=6")
    assert {"change?number=6", "void?number=6"} & set(entry.links) == {"void?number=6"}
    assert realm.campaign.map().picture.digest not in uploaded.text + entry.text


def test_the_entries_that_open_and_settle_a_dispute_lead_to_it(realm, dm):
    for entry in 3, 2:
        realm.campaign.open_dispute(entry, "A", "That is wrong")
    realm.campaign.dismiss_dispute(1, why="It stands")
    for entry, dispute in (5, 1), (6, 2), (7, 1):
        links = dm.read(f"entry?number={entry}").links
        assert [link for link in links if link.startswith("dispute?")] == [
            f"dispute?number={dispute}"
        ]


def test_a_rulings_form_says_how_to_wound_a_battalion(dm):
    for address in "order?verb=rule", "insert?month=0&verb=rule":
        assert '"2 battalion-1 wounds"' in dm.read(address).text


@pytest.mark.parametrize("rules", installed_rulesets())
def test_a_rulings_form_lists_the_games_numbers(start, rules):
    text = DeskVisitor(start(rules).campaign).read("order?verb=rule").text
    assert "A ruling can move these: " in text
    assert "these: ." not in text


@pytest.mark.parametrize(
    ("rules", "founding", "post", "advice"),
    [
        ("khalharum", "found Arden --bp 0", "district Arden", "or: “Arden: Borrow 20 BP”"),
        ("khalharum", "found Arden --bp 0", "we claim a district", "or: “Arden: Borrow 20 BP”"),
        ("tribes", "found Arden --kind nomadic --biome forest", "move Arden desert", "with: “"),
    ],
)
def test_a_refused_request_gives_its_advice_in_words(start, rules, founding, post, advice):
    campaign = start(rules).given(founding).campaign
    campaign.seat("Arden").submit(post)
    dm = DeskVisitor(campaign)
    today = dm.read("./")
    closing = dm.press(today, "Preview the month's close")
    for page in today, closing, dm.press(today, "Accept request 1"):
        assert advice in page.text
        assert "--" not in page.text
        assert "REASON" not in page.text


def test_an_order_that_changed_nothing_is_told_in_words(start):
    game = start("khalharum").given('found Arden --bp 0\nrule Arden --lose "d4 bp" --why storm')
    dm = DeskVisitor(game.campaign)
    assert "Make a ruling for Arden. It loses d4" in dm.read("history?nation=Arden").text
    assert "The DM makes a ruling for Arden." in dm.read("player?nation=Arden").text


def test_the_wound_that_a_rulings_form_describes_works(realm, dm):
    realm.given("rule A --add barracks --why gift")
    answers = {"q-place": "A", "q-gain": "2 battalion-1 wounds", "why": "An ambush"}
    preview = dm.press(dm.read("order?verb=rule"), "Preview", answers)
    assert "It gains 2 battalion 1 wounds." in preview.text
    assert "sets battalion 1's wounds at 2" in preview.text


def test_a_damaged_snapshot_is_mended_from_the_backups_page(frequent_snapshots, realm, dm):
    realm.given("advance\nadvance\nadvance")
    with closing(sqlite3.connect(realm.path)) as database, database:
        database.execute(
            "UPDATE stored_snapshots SET originator_version = originator_version + 999"
        )
    damaged = dm.press(dm.read("backups"), "Check it", status=503)
    assert "snapshot" in damaged.text
    dm.press(damaged, "Rebuild the snapshots")
    dm.press(dm.read("backups"), "Check it")
