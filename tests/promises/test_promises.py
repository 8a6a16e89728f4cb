"""Tomorrow's releases keep today's promises."""

import json
import shutil

import pytest

from kingdoms_ledger import Campaign, installed_addons, installed_rulesets
from kingdoms_ledger.ledger.corrections.rerun import Rerun
from kingdoms_ledger.ledger.recording.transaction import Transaction
from tests.promises import surface
from tests.promises.freeze import FIXTURES, freeze_all, requests_of
from tests.support.game import as_json, now

FROZEN = sorted(FIXTURES.glob("*/*.ledger"))
each_frozen_ledger = pytest.mark.parametrize(
    "frozen", FROZEN, ids=lambda path: f"{path.parent.name}-{path.stem}"
)


def test_no_stored_tag_or_field_public_name_command_or_flag_has_disappeared():
    assert sorted(surface.promised() - surface.current()) == []


def test_whatever_is_new_is_on_the_list():
    assert sorted(surface.current() - surface.promised()) == [], "run: make docs"


def opened(frozen):
    return Campaign.open(shutil.copy(frozen, "old.ledger"))


def still_in_force(point):
    """The parts that a ledger was played by, or none if any has a higher version today."""
    played = point.journal.record(point.standing.last).rules
    versions = dict(part.split() for part in played.split(", "))
    game = point.journal.game
    rose = any(game.part(name).version > int(then) for name, then in versions.items())
    return set() if rose else set(versions)


@each_frozen_ledger
def test_the_same_orders_give_the_same_events_unless_a_version_rose(frozen):
    with opened(frozen) as campaign:
        point = now(campaign)
        entries = list(point.journal.entries(point.standing.after(1)))
        rerun = Rerun(Transaction(point, 1), entries)
        for entry in entries:
            rerun.repeat(entry)
        changed = [f"{old.record.number} {old.record.verb}" for old, _ in rerun.revised]
        assert not (changed and still_in_force(point)), f"raise the game's version: {changed}"


def test_every_game_and_addon_is_frozen_at_its_present_version():
    """Otherwise one rise would excuse every later change from the test above."""
    unguarded = {*installed_rulesets(), *installed_addons()}
    for frozen in FROZEN:
        with opened(frozen) as campaign:
            unguarded -= still_in_force(now(campaign))
    assert not unguarded, "run: python -m tests.promises.freeze NEW-FOLDER"


def test_a_frozen_folder_is_never_written_again(tmp_path):
    with pytest.raises(SystemExit, match="Name a new folder"):
        freeze_all(tmp_path)
    assert list(tmp_path.iterdir()) == []


def holds(found, expected):
    """JSON may gain fields, and lose none."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], expected[key]) for key in expected)
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


@pytest.mark.parametrize("source", ["ledger", "export"])
@each_frozen_ledger
def test_what_is_frozen_opens_whole_and_plays_on(frozen, source):
    expected = json.loads(frozen.with_suffix(".expected.json").read_text("utf-8"))
    if source == "ledger":
        campaign = opened(frozen)
    else:
        campaign = Campaign.import_from(frozen.with_suffix(".jsonl"), "old.ledger")
    with campaign:
        assert campaign.verify(expected["seal"]).seal == expected["seal"]
        for case in expected["sheets"]:
            sheet = as_json(campaign.sheet(case["sheet"]["name"], dm=True, **case["when"]))
            assert holds(sheet, case["sheet"]), case["when"]
        assert requests_of(campaign) == expected.get("requests", [])
        entries = campaign.log(everything=True).entries
        assert [entry.number for entry in entries] == list(range(1, expected["entries"] + 1))
        assert {"overturn", "insert", "undo", "dispute", "hide"} <= {e.verb for e in entries}
        campaign.record("advance")
        campaign.insert("note late", month=1, why="missed", force=True, new_rules=True)
        assert campaign.verify(expected["seal"]).entries == expected["entries"] + 4
