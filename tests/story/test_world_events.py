"""`everyone`, `everywhere` and shares."""

import sqlite3
from contextlib import closing

import pytest

from kingdoms_ledger import Refused
from kingdoms_ledger.core.parts.ruling import Rule
from tests.support.game import as_json


@pytest.fixture
def game(start):
    return start("blank").given("""
        define good ore
        define good salt
        found A --stock "9 ore, 7 salt"
        found B --stock "2 ore"
    """)


def ore(game):
    return [game.sheet(name)["stock"]["ore"] for name in game.campaign.overview().nations]


def orders(recorded):
    return [entry["order"] for entry in as_json(recorded)["entries"]]


def test_each_place_has_an_entry_and_a_loss_takes_what_there_is(game):
    done = game.campaign.record('rule everyone --lose "5 ore" --why flood')
    assert orders(done) == [f'rule {name} --lose "5 ore" --at-most --why flood' for name in "AB"]
    assert ore(game) == [4, 0]
    game.campaign.insert('rule B --gain "4 ore"', before=done.entries[0].number, why="missed")
    game.campaign.insert('found C --stock "8 ore"', before=done.entries[0].number, why="missed")
    assert ore(game) == [4, 1, 8]


def test_it_works_in_a_file_from_python_and_in_the_past_and_is_undone_whole(game):
    game.campaign.run("advance\ntrack everywhere Black rot --yields -1 ore\nadvance")
    game.campaign.record(Rule("everyone", gain={"ore": 10}), why="a seam")
    assert ore(game) == [18, 11]
    game.campaign.insert('rule everyone --lose "half ore"', month=0, why="missed")
    assert ore(game) == [14, 10]
    game.campaign.undo()
    game.campaign.undo()
    assert ore(game) == [8, 1]


def test_everywhere_is_each_settlement_and_everyone_each_capital(realm):
    realm.given('rule A --gain "2 category" --why grown', "settle A Dun --biome forest")
    for word, places in (("everyone", ["A", "Zembla"]), ("everywhere", ["A", "Dun", "Zembla"])):
        assert orders(realm.campaign.record(f"track {word} Rot")) == [
            f"track {p} Rot" for p in places
        ]


def test_everywhere_is_each_nation_once_in_a_game_without_settlements(start):
    game = start("domain").given("""
        found A --hexes 4 --alignment LG --treasury "60,000 gp"
        found B --hexes 4 --alignment LG
        purchase A "Green Man" --kind inn
        purchase A "Red Lion" --kind inn
    """)
    assert orders(game.campaign.record("track everywhere Rot")) == ["track A Rot", "track B Rot"]


def test_it_passes_over_the_paused_but_untrack_does_not(game):
    game.given("track everyone Rot", "pause B", 'rule everyone --lose "all ore" --why flood')
    assert ore(game) == [0, 2]
    assert orders(game.campaign.record("untrack everyone Rot")) == [
        "untrack A Rot",
        "untrack B Rot",
    ]
    assert "means no nation" in game.given("pause A").refusal("track everyone Rot")


def test_each_place_takes_its_own_given_dice(game):
    game.given('define table omens --die d6 --row "1-5 | Calm" --row "6 | Seam | 10 ore"')
    game.given("draw omens everyone --dice A.omens=1 --dice B.omens=6")
    assert ore(game) == [9, 12]
    assert "no use for the die" in game.refusal("draw omens everyone --dice C.omens=1")


def test_a_place_that_refuses_is_named_and_nothing_is_recorded(game):
    game.given('define building hut --cost "0 ore"', "build A hut")
    line = "rule everyone --remove hut --why fire"
    assert "cannot be done for B" in game.refusal(line)
    game.given(f"{line} else note Spared")
    assert len(game.sheet("A")["buildings"]) == 1


def test_one_entry_cannot_be_replaced_by_many(game):
    entry = game.when("track A Rot")["number"]
    with pytest.raises(Refused, match="Name the place"):
        game.campaign.overturn(entry, "track everyone Rot", why="wider")


def test_a_place_of_that_name_wins(game):
    game.given("found Everyone", 'rule everyone --gain "1 ore" --why gift')
    assert ore(game) == [9, 2, 1]
    game.given('rule core-everyone --gain "1 ore" --why gift')
    assert ore(game) == [10, 3, 2]


@pytest.mark.parametrize(
    ("loss", "left"),
    [
        ("25% ore", (7, 7)),
        ("Half of the ore and all salt", (5, 0)),
        ("1 ore, 50 % of salt", (8, 4)),
        ("300% ore; d1 salt", (0, 6)),
    ],
)
def test_a_share_is_rounded_down(game, loss, left):
    game.given(f'rule A --lose "{loss}" --why flood')
    assert tuple(game.sheet("A")["stock"].values()) == left


@pytest.mark.parametrize(
    ("loss", "said"),
    [
        ("12.5% ore", "whole percentage"),
        ("0% ore", "from 1% to 1,000%"),
        ("-half ore", "Leave out the minus"),
        ("half ore, 2 ore", "twice"),
    ],
)
def test_a_share_that_cannot_be_read(game, loss, said):
    assert said in game.refusal(f'rule A --lose "{loss}" --why flood')


def test_a_monthly_share_is_of_what_is_held_that_month(game):
    game.given('track A Rot --yields "-half ore"', "advance --months 2")
    assert ore(game) == [3, 2]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('rule A --lose "half ore" --why flood', 3),
        ('rule everyone --lose "1 ore" --why flood', 3),
        ('define table t --die d2 --row "1-2 | Rot | -25% ore"', 3),
        ("track A Rot", 3),
        ('rule everyone --gain "1 ore" --why "50% held"', 2),
    ],
)
def test_only_what_release_1_1_cannot_read_raises_the_format(game, line, expected):
    game.given(line)
    with closing(sqlite3.connect(game.path)) as file:
        assert file.execute("PRAGMA user_version").fetchone() == (expected,)
