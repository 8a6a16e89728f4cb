"""insert --file: a whole missed day, as one correction."""

from pathlib import Path

import pytest

from kingdoms_ledger import Campaign, Refused
from tests.support.cli import kingdoms
from tests.support.game import as_json

DAY = """
# day 1
- rule Zembla --gain "7 coal" --why "a hushed find" --secret
- rule A --gain "10 lumber"
- build A fortress else build A hub
- note "gulls gather" --for Zembla
"""


@pytest.fixture
def game(realm):
    """Entries 5 to 8 are two months, so the correction is 9 and its orders 10 to 13."""
    return realm.given("advance --months 2")


def test_the_game_is_as_if_the_file_had_been_run_on_the_day(realm, tmp_path):
    on_time = realm.copy(tmp_path / "twin.ledger").given("advance")
    on_time.campaign.run(DAY, why="missed")
    on_time.given("advance")
    realm.given("advance --months 2")
    Path("day.txt").write_text(DAY, encoding="utf-8-sig")
    done = kingdoms("insert --month 1 --why missed --file day.txt --json").json
    assert [entry["number"] for entry in done["entries"][:5]] == [9, 10, 11, 12, 13]
    assert done["entries"][0]["summary"].startswith("Inserts entries 10 to 13 in month 1")
    for nation in ("A", "Zembla"):
        assert realm.sheet(nation, dm=True) == on_time.sheet(nation, dm=True)
    on_time.campaign.close()


def test_one_undo_takes_it_back_and_its_numbers_are_never_reused(game):
    before = game.sheet("A")
    game.campaign.insert(file=DAY, month=1, why="missed")
    after = game.sheet("A")
    assert as_json(game.campaign.undo())["entries"][0]["number"] == 14
    assert game.sheet("A") == before != after
    game.campaign.redo()
    assert game.sheet("A") == after


def test_each_order_is_an_entry_to_audit_overturn_and_export(game):
    kingdoms("insert --month 1 --why missed --file -", input=DAY)
    assert [act.number for act in game.campaign.audit(12).acts] == [9]
    game.campaign.overturn(12, why="not that")
    assert game.campaign.audit(12).status == "void"
    game.campaign.verify()
    kingdoms("export all.jsonl")
    kingdoms("-l copy.ledger import all.jsonl")
    with Campaign.open("copy.ledger") as copy:
        assert copy.seal() == game.campaign.seal()


def test_each_nation_is_told_of_its_own_lines(game):
    game.campaign.insert(file=DAY, month=1, why="the lost post")
    own, other = game.text("report", "A"), game.text("report", "Zembla")
    assert "entries 11 and 12 of month 1 were inserted" in own
    assert "the lost post" in own
    assert "gulls" not in own
    assert "coal" not in own
    assert "entry 13 of month 1 was inserted" in other
    assert "gulls" in other
    assert "hushed" not in other + game.text("history", "Zembla")
    assert "builds its hub" in own
    assert "builds its hub" not in other


def test_hiding_the_correction_hides_every_line(game):
    game.campaign.insert(file=DAY, month=1, why="the lost post")
    game.campaign.hide(9)
    for nation in ("A", "Zembla"):
        assert "lost post" not in game.text("history", nation) + game.text("report", nation)


def test_a_dispute_that_it_grants_is_answered_whichever_line_comes_first(game):
    game.campaign.open_dispute(6, "A", "my post was missed")
    game.campaign.insert(file=DAY, month=1, why="the lost post", dispute=1)
    assert game.campaign.evidence(1).dispute.ruling == "the lost post"


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"file": "note fine\nbuild A fortress\nadvance"}, "2 lines need(.|\n)*line 3: A month"),
        ({"file": "# nothing"}, "no orders"),
        ({"file": "roll d6", "dice": {"roll": 3}}, "goes on the line"),
        ({"file": "note a", "order": "note b"}, "not both"),
        ({}, "needs an order"),
    ],
)
def test_it_is_all_or_none(game, given, fault):
    seal = game.campaign.seal()
    with pytest.raises(Refused, match=fault):
        game.campaign.insert(month=1, why="missed", **given)
    assert game.campaign.seal() == seal
