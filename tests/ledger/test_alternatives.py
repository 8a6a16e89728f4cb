"""ORDER else ORDER: the first that is legal, and that one alone."""

import pytest

from kingdoms_ledger import Refused
from tests.support.cli import kingdoms
from tests.support.game import as_json


@pytest.fixture
def game(realm):
    return realm.given('rule A --gain "10 lumber" --why stock')


@pytest.mark.parametrize(
    "line",
    [
        "build A fortress else build A hub",
        "2. Build A fortress, or else build A hub.",
        "`build A fortress; ELSE build A hub`",
        "build A fortress else build A fortress else build A hub else build A mine",
        "build A hub else build A fortress",
    ],
)
def test_the_entry_holds_the_first_legal_order_alone(game, line):
    assert game.when(line)["order"] == "build A hub"
    assert "fortress" not in game.text("history", "A").casefold()


def test_it_says_why_it_passed_one_over_on_the_command_line_and_in_a_file(game):
    said = kingdoms("build A fortress else build A hub --dry-run")
    assert "build A hub" in said.out
    assert "Choice 1 is not possible" in said.err
    ran = kingdoms("run - --json", input="note first\nbuild A fortress else build A hub").json
    assert [entry["order"] for entry in ran["entries"]] == ["note first", "build A hub"]
    assert ran["warnings"][-1]["text"].startswith("#7: Choice 1")


def test_with_none_legal_each_reason_is_given(game):
    said = game.refusal("build Zembla fortress else build Zembla hub")
    assert "Choice 1 is not possible" in said
    assert "Choice 2 is not possible" in said


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("build A fortres-x else build A hub", "Choice 1 of 2"),
        ("build A hub else build Nowhere hub", "Choice 2 of 2"),
        ("build A hub --why cheap else build Nowhere hub", "Choice 2 of 2"),
        ('rule A --gain "1 coal" else build A hub', "needs its reason"),
        ("build A fortress else hub", "else"),
        ("note pay up or else build A hub", "more than one way"),
        (" else ".join(["build A hub"] * 11), "at most 10"),
        ("build A hub --when-able", "Only a player's request"),
    ],
)
def test_a_slip_in_one_never_records_another(game, line, fault):
    assert fault in game.refusal(line)


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ('note "pay else build A hub"', 'note "pay else build A hub"'),
        ("note pay up or else", 'note "pay up or else"'),
        ("note flee or else build walls", 'note "flee or else build walls"'),
        ("rename else note", "rename else note"),
        ("build A hub --why else", "build A hub --why else"),
    ],
)
def test_an_else_that_is_a_name_or_text_stays_so(game, line, read):
    game.given("rename Zembla else")
    assert game.when(line)["order"] == read


@pytest.mark.parametrize(
    "line",
    [
        "build A hub else build A fortress --secret --why plot",
        "build A fortress --secret else build A hub --why plot",
    ],
)
def test_secrecy_and_a_last_reason_hold_for_whichever_is_recorded(game, line):
    assert game.when(line)["order"] == "build A hub --why plot --secret"


def test_a_correction_takes_the_first_that_was_legal_then(game):
    game.given("note first", "advance", 'rule A --gain "99 stone, 99 metal" --why later')
    line = "build A fortress else build A hub"
    for done in (
        game.campaign.insert(line, month=0, why="missed", dry_run=True),
        game.campaign.overturn(6, line, why="misread"),
    ):
        assert as_json(done)["entries"][1]["order"].startswith("build A hub")
        assert "Choice 1" in done.warnings[0].text


def test_an_order_refused_for_its_dice_leaves_nothing_behind(game):
    game.campaign.insert("build A hub --dice luck=3 else note fallback", month=0, why="missed")
    assert game.sheet("A")["stock"]["lumber"] == 10
    with pytest.raises(Refused, match="no use for the die"):
        game.campaign.insert("build A hub --dice luck=3", month=0, why="missed")
