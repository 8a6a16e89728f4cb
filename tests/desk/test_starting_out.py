"""A DM with no ledger starts a campaign, opens a sample, or brings in a spreadsheet."""

import io
from pathlib import Path

import pytest

from kingdoms_cli.desk import samples
from kingdoms_ledger import Campaign, installed_rulesets

SHEET = """\
Our game,,,,,
Country,Biome,Government,Grain,Stone,Remarks
Highkeep,forest,monarchy,"1,088",2.5,<b>rich</b>
"""
COUNTRY, GRAIN = f"column A {b'Country'.hex()}", f"column D {b'Grain'.hex()}"


def files():
    return sorted(path.name for path in Path().iterdir())


def sheet_page(newcomer, game="crowns"):
    answers = {"name": "The Marches", "game": game}
    return newcomer.press(newcomer.read("./"), "Start it from my spreadsheet", answers)


def test_the_first_page_makes_a_ledger_once(newcomer):
    first, answers = newcomer.read("./"), {"name": "北京", "game": "tribes", "addon": ["market"]}
    assert files() == []
    for _ in range(2):  # a double click
        assert "北京 has begun" in newcomer.press(first, "Start the campaign", answers).text
    about = newcomer.holder.campaign.overview()
    assert (about.name, about.rules, about.addons) == ("北京", "tribes", ["market"])
    other = newcomer.press(first, "Start the campaign", {"name": "Another"}, status=503)
    assert "never overwritten" in other.text


def test_a_refused_start_leaves_no_file_and_keeps_what_was_typed(newcomer):
    answers = {"name": "x" * 81, "game": "domain", "addon": ["moods"]}
    again = newcomer.press(newcomer.read("./"), "Start the campaign", answers, status=400)
    assert [again.fields[name] for name in answers] == ["x" * 81, "domain", "moods"]
    assert files() == []


def test_a_sample_has_its_own_file_and_gives_way_to_a_real_campaign(newcomer):
    newcomer.holder.samples = samples()
    newcomer.press(newcomer.read("./"), "Open the sample", {"sample": "blank"})
    assert newcomer.holder.campaign.overview().nations
    assert files() == ["sample-blank.ledger"]
    assert "start" in newcomer.read("setup").links
    newcomer.press(newcomer.read("start"), "Start the campaign", {"name": "Mine"})
    assert newcomer.holder.campaign.overview().name == "Mine"
    assert files() == ["campaign.ledger", "sample-blank.ledger"]


def test_a_spreadsheet_is_matched_previewed_and_only_then_kept(newcomer):
    fields = sheet_page(newcomer).fields.to_dict() | {"file": (io.BytesIO(SHEET.encode()), "a.csv")}
    page = newcomer.send("spreadsheet", fields)
    assert page.text.count("not known to this game") == 3
    assert "<b>rich" not in page.html
    page = newcomer.press(page, "Preview", {"month": "20"}, status=400)
    assert "which one names the nations" in page.text
    page = newcomer.press(page, "Preview", {COUNTRY: "nation", GRAIN: "food"}, status=400)
    assert "not a whole number" in page.text
    assert "--" not in page.text
    assert page.fields["sheet"] == SHEET
    page = newcomer.press(page, "Preview", {"round": "down"})
    assert 'skipped: "Remarks"' in page.text
    assert files() == []
    assert "1 nation is brought in" in newcomer.press(page, "Bring it in").text
    with Campaign.open("campaign.ledger") as made:
        stock = made.sheet("Highkeep").settlements[0].stock
        assert (made.overview().month, stock["food"], stock["stone"]) == (20, 1088, 2)
        assert made.verify().entries


def test_a_spreadsheet_can_be_brought_in_while_a_sample_is_open(newcomer):
    newcomer.holder.samples = {"blank": lambda path: Campaign.create(path, "Sample").close()}
    newcomer.press(newcomer.read("./"), "Open the sample")
    answers = {"name": "Mine", "game": "blank", "sheet": "nation\nAres"}
    page = newcomer.press(newcomer.read("spreadsheet"), "Read the sheet", answers)
    newcomer.press(newcomer.press(page, "Preview", {"month": "3"}), "Bring it in")
    about = newcomer.holder.campaign.overview()
    assert (about.name, about.nations) == ("Mine", ["Ares"])


def test_a_workbook_is_refused_with_the_way_to_save_it(newcomer):
    fields = sheet_page(newcomer).fields.to_dict() | {"file": (io.BytesIO(b"PK\x03\x04"), "a.xlsx")}
    page = newcomer.send("spreadsheet", fields, status=400)
    assert "CSV UTF-8" in page.text
    assert (page.fields["name"], files()) == ("The Marches", [])


@pytest.mark.parametrize("game", installed_rulesets())
def test_each_games_own_template_can_be_brought_in(newcomer, game):
    page = sheet_page(newcomer, game)
    template = newcomer.press(page, "Download a sheet to fill in").html
    page = newcomer.press(page, "Read the sheet", {"sheet": template})
    assert "not known to this game" not in page.text
    newcomer.press(newcomer.press(page, "Preview", {"month": "3"}), "Bring it in")
    about = newcomer.holder.campaign.overview()
    assert (about.rules, about.month, len(about.nations)) == (game, 3, 1)


def test_a_lost_ledger_comes_back_from_a_backup(newcomer):
    with Campaign.create("kept copy.ledger", "Old"):
        pass
    page = newcomer.press(newcomer.read("restore"), "Preview", {"other": '"kept copy.ledger"'})
    assert files() == ["kept copy.ledger"]
    newcomer.press(page, "Go back to it")
    assert newcomer.holder.campaign.overview().name == "Old"
