"""run --partial: the lines that work are recorded, and each nation is told of its others."""

import pytest

from tests.support.cli import kingdoms

DAY = """
- build A fortress
- rule A --gain "10 lumber" --why gift
- build A hub
- build Zembla lumbr farm
biuld A mine
"""


def told(game, nation="A"):
    return game.campaign.seat(nation).requests().requests


def test_the_lines_that_work_are_recorded_and_the_rest_are_listed(realm):
    done = kingdoms("run - --partial --json", input=DAY).json
    assert [entry["verb"] for entry in done["entries"]] == ["rule", "build"]
    assert [(each["line"], each["text"], each["nation"]) for each in done["refused"]] == [
        (2, "- build A fortress", "A"),
        (5, "- build Zembla lumbr farm", "Zembla"),
        (6, "biuld A mine", None),
    ]
    assert "cannot build a fortress" in done["refused"][0]["reason"]
    realm.given("advance")
    own, other = realm.text("report", "A"), realm.text("report", "Zembla")
    assert "cannot build a fortress" in own
    assert "Did you mean lumber-farm" in other
    assert "lumbr" not in own
    assert "build A fortress" not in other + realm.text("report")


def test_undo_takes_the_refusals_back_too_and_a_dry_run_keeps_none(realm):
    assert "Line 2 is left out" in kingdoms("run - --partial --dry-run", input=DAY).out
    assert not told(realm)
    realm.campaign.run(DAY, partial=True)
    realm.campaign.undo()
    assert not told(realm)
    realm.campaign.redo()
    assert [request.status for request in told(realm)] == ["refused"]


def test_a_file_with_no_good_line_still_tells_its_nation(realm):
    assert not kingdoms("run - --partial --json", input="build A fortress").json["entries"]
    assert "fortress" in realm.text("report", "A")
    realm.campaign.verify()


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("build A fortress --secret", {}),
        ("build A fortress --known-to Zembla", {}),
        ("build A fortress else build A wall --secret", {}),
        ("build A fortress", {"secret": True}),
        ("build A fortress", {"known_to": "Zembla"}),
        ("build A fortres", {"known_to": "Zembla"}),
        ("build A fortres --secret", {}),
        ("build A fortress secret", {}),
        ("build A fortress --secrt", {}),
        ("build A fortress -secrt", {}),
        ('rule A --lose "999 food" --why plague', {}),
        ('rule A --lose "9 fod" --why plague', {}),
    ],
)
def test_a_line_that_was_not_for_the_player_is_not_told(realm, line, options):
    (refused,) = realm.campaign.run(line, partial=True, **options).refused
    assert (refused.nation, told(realm), told(realm, "Zembla")) == (None, [], [])


def test_the_player_learns_no_secret_name_and_no_neighbours_stock(realm):
    realm.given("found Shadowvale --biome forest --government monarchy --secret")
    lines = 'march A Shadowval\nmarch A Shadowvale\ntrade A Zembla --give "1 food" --get "5 metal"'
    done = realm.campaign.run(lines, partial=True)
    assert "Shadowvale" in done.refused[0].reason
    assert [request.status for request in told(realm)] == ["refused"] * 3
    assert "Shadowvale" not in realm.text("report", "A")
    assert told(realm)[2].reason == "The other side could not keep its part."
    assert not told(realm, "Zembla")
