"""A sheet as spreadsheets save it reads like a clean one, or the refusal names the cause."""

from pathlib import Path

import pytest

from kingdoms_ledger import Refused, installed_rulesets, render
from kingdoms_ledger.core.basics import limits
from tests.support.cli import kingdoms
from tests.support.game import as_json

CLEAN = """\
Nation,Settlement,Biome,Government,Category,Food,Stone,Buildings
Highkeep,Highkeep,forest,monarchy,3,1088,0,"housing 3, mine, mine"
Highkeep,Saltby,coastal,,2,12,4,housing 2
"""
SAVED = {
    "semicolons": CLEAN.replace(",", ";").replace("; mine; mine", ", mine, mine"),
    "tabs": CLEAN.replace(",", "\t").replace("\t mine\t mine", ", mine, mine"),
    "a BOM and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "capitals": CLEAN.upper().replace("HIGHKEEP", "Highkeep").replace("SALTBY", "Saltby"),
    "a title and empty rows": "Our game, month 20,,,,,,\n,,,,,,,\n" + CLEAN + ",,,,,,,\n\n",
    "thousands": CLEAN.replace("1088", '"1,088"'),
    "thousands by spaces": CLEAN.replace("1088", "1\u00a0088"),
    "a merged cell": CLEAN.replace("Highkeep,Saltby", ",Saltby"),
    "a dash for 0": CLEAN.replace(",0,", ",-,"),
    "sizes by name": CLEAN.replace(",3,", ",Town,"),
    "a count": CLEAN.replace("mine, mine", "2 mines"),
    "a skipped column": CLEAN.replace("\n", ",# Notes\n", 1).replace('mine"', 'mine",rich'),
}


def adopted(game, text, **options):
    Path("old.csv").write_text(text, "utf-8", newline="")
    return game.campaign.adopt(Path("old.csv"), **{"month": 20} | options)


def refusal(game, text, **options):
    before = game.campaign.seal()
    with pytest.raises(Refused) as raised:
        adopted(game, text, **options)
    assert game.campaign.seal() == before
    return str(raised.value)


@pytest.mark.parametrize("form", SAVED)
def test_it_reads_like_the_clean_one(start, form):
    assert (
        as_json(adopted(start(), SAVED[form]))["sheets"]
        == as_json(adopted(start(), CLEAN))["sheets"]
    )


def test_nothing_is_charged_or_rolled_and_the_close_is_played_as_usual(start):
    game = start()
    done = adopted(game, CLEAN)
    assert not any(entry.dice for entry in done.entries)
    keep, saltby = game.sheet("Highkeep")["settlements"]
    assert (keep["stock"]["food"], keep["stock"]["water"], saltby["stock"]["stone"]) == (1088, 0, 4)
    assert [building["name"] for building in keep["buildings"]] == ["housing", "mine", "mine-2"]
    game.given("advance")
    assert game.sheet("Highkeep", month=20)["settlements"][0]["stock"]["food"] == 1080


def test_a_dry_run_shows_the_sheets_and_one_undo_takes_it_all_back(start):
    game = start()
    assert "1088" in render(adopted(game, CLEAN, dry_run=True))
    assert game.campaign.overview().nations == []
    adopted(game, CLEAN)
    game.campaign.undo()
    assert (game.campaign.overview().month, game.campaign.overview().nations) == (0, [])


def test_every_fault_is_named_at_once(start):
    bad = CLEAN.replace("Stone", "Stoen").replace("1088", "1.088").replace("coastal", "cosatal")
    said = refusal(start(), bad.replace("housing 2", "hosing"))
    for cause in ('column G "Stoen"', "row 2, Food", "ambiguous", "row 3, Biome", "coastal"):
        assert cause in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("1088", "1,088"), "needs quotes"),
        (CLEAN.replace("1088", "12.5"), "not a whole number"),
        (CLEAN.replace("1088", "1.09E+03"), "rounded"),
        (CLEAN.replace("1088", "=SUM(A1)"), "not a number"),
        (CLEAN.replace("1088", "-5"), "row 2, Food"),
        (CLEAN + "Total,,,,,1100,4,\n", "row of totals"),
        (CLEAN.replace("Saltby", "Highkeep"), "row 3"),
        (CLEAN.replace('mine"', "mine"), "not closed"),
        (CLEAN.replace("Nation", "Realm"), "column called nation"),
        (CLEAN.splitlines()[0], "nothing below"),
        (CLEAN + "x\n" * limits.SHEET_ROWS, "1,000 rows"),
        ("x" * (limits.SHEET_BYTES + 1), "2 MB"),
        ("PK\x03\x04", "workbook"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_refusal_names_the_cause(start, text, cause):
    assert cause in refusal(start(), text)


def test_unknown_columns_are_matched_or_skipped_in_one_step(start):
    text = CLEAN.replace("Nation", "Country").replace("Food", "Grain").replace("\n", ",Remarks\n")
    game = start()
    said = refusal(game, text)
    assert all(word in said for word in ('"Remarks"', "Country=nation", "--skip-unknown"))
    Path("old.csv").write_text(text)
    matches = game.campaign.match_columns(Path("old.csv"))
    assert [each.title for each in matches.columns if not each.meaning] == [
        "Country",
        "Grain",
        "Remarks",
    ]
    line = "adopt old.csv --month 20 --column country=nation --column 'column F=food' --dry-run"
    assert 'skipped: "Remarks"' in "".join(kingdoms(f"{line} --skip-unknown")[1:])
    done = adopted(game, text, columns={"Country": "nation", "Grain": "food", "Remarks": "skip"})
    assert as_json(done)["sheets"] == as_json(adopted(start(), CLEAN))["sheets"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"columns": {"Fod": "food"}}, 'no column called "Fod"'),
        ({"columns": {"Food": "fod"}}, 'no column called "fod"'),
        ({"columns": {"Stone": "food"}}, "means the same as Food"),
        ({"rounding": "half"}, "down, nearest or up"),
    ],
)
def test_a_wrong_option_is_refused(start, options, cause):
    assert cause in refusal(start(), CLEAN, **options)


def food(done):
    return [place["stock"]["food"] for place in as_json(done)["sheets"][0]["settlements"]]


def test_a_comma_in_a_file_with_semicolons_is_ambiguous(start):
    game, text = start(), SAVED["semicolons"].replace("1088", "12,000")
    assert "ambiguous" in refusal(game, text)
    assert food(adopted(game, text, thousands="comma", dry_run=True)) == [12_000, 12]
    assert food(adopted(game, text, thousands="point", dry_run=True)) == [12, 12]


def test_fractions_get_one_message_and_can_be_rounded(start):
    game, text = start(), CLEAN.replace("1088", "2.5").replace(",12,", ",7.25,")
    assert "1 thing needs mending" in (said := refusal(game, text))
    assert "1 other cell has a fraction" in said
    for rounding, expected in {"down": [2, 7], "nearest": [3, 7], "up": [3, 8]}.items():
        done = adopted(game, text, rounding=rounding, dry_run=True)
        assert food(done) == expected
        assert "2 fractions were rounded" in render(done)


@pytest.mark.parametrize("ending", ["", ";;", ",,"])
@pytest.mark.parametrize("quotes_all", [False, True])
def test_a_sheet_with_everything_in_one_column_is_told_so(start, ending, quotes_all):
    lines = [
        '"' + line.replace('"', '""') + '"' if quotes_all or ending == ",," or '"' in line else line
        for line in CLEAN.splitlines()
    ]
    assert "is in one column" in refusal(start(), "".join(f"{line}{ending}\n" for line in lines))


def test_it_needs_a_ledger_with_no_nations(realm):
    assert "no nations yet" in refusal(realm, CLEAN)


def test_money_needs_its_coin(start):
    assert "gold, silver or copper" in refusal(start("domain"), "nation,hexes,treasury\nA,1,500")
    game = start("domain")
    adopted(game, "nation,hexes,Treasury (gp)\nA,1,500")
    assert game.sheet("A")["treasury_cp"] == 50_000


@pytest.mark.parametrize("rules", installed_rulesets())
def test_each_games_template_is_adopted_with_the_dms_inventions(start, rules):
    game = start(rules).given(
        "define good horses", 'define building stud --cost "9 horses" --yields "2 horses"'
    )
    template = game.campaign.adoption_template()
    assert kingdoms("adopt --template").out.lstrip("\ufeff").startswith("nation,")
    template.sample[template.columns.index("horses")] = "7"
    template.sample[-1] += ", stud"
    (sheet,) = adopted(game, render(template, "csv")).sheets
    game.given("advance")
    assert game.sheet(sheet.name)["stock"]["horses"] == 9
    assert game.campaign.verify().entries


def test_a_government_adds_no_level_to_what_the_sheet_says(start):
    game = start()
    adopted(game, "nation,biome,government,buildings\nA,forest,dictatorship,barracks")
    assert game.sheet("A")["battalions"][0]["strength"] == 1
