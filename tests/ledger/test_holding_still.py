"""Names, numbers and dice hold still through one correction after another."""

from pathlib import Path

import pytest

from kingdoms_ledger import Campaign

FOREST = "--biome forest --government monarchy"
RELEASED = Path(__file__).with_name("released")


def number(game, order):
    return game.when(order)["number"]


def void(game, entry):
    return game.campaign.overturn(entry, why="a slip", force=True)


def replace(game, entry, order=None, **terms):
    return game.campaign.overturn(entry, order, why="a slip", force=True, **terms)


def insert(game, order, before):
    return game.campaign.insert(order, before=before, why="missed", force=True)


def faces(game, entry):
    return [die.face for die in game.campaign.audit(entry).revisions[-1].dice]


def test_a_lapsing_entry_frees_its_name_for_one_that_revives(realm):
    ground = number(realm, f"found Q {FOREST}")
    late = number(realm, "rename Q Velm")
    void(realm, ground)
    other = insert(realm, f"found P {FOREST}", before=ground).entries[1].number
    insert(realm, "rename P Velm", before=late)
    done = replace(realm, other, f"found Q {FOREST}")
    assert done.revived == [late]


def test_a_roll_that_is_replaced_and_brought_back_has_its_own_dice(realm):
    first, second = number(realm, "roll 2d1000000"), number(realm, "roll 2d1000000")
    had = faces(realm, second)
    void(realm, first)
    replace(realm, second, "note nothing")
    replace(realm, second, "roll 2d1000000")
    assert faces(realm, second) == had


def test_a_face_from_the_table_comes_back_to_the_die_that_showed_it(realm):
    answers = iter([None, None, 7])
    done = realm.campaign.record("roll 3d1000000", ask=lambda purpose, sides: next(answers))
    roll = done.entries[0].number
    had = faces(realm, roll)
    replace(realm, roll, "roll 1d1000000")
    replace(realm, roll, "roll 3d1000000")
    assert faces(realm, roll) == had


def test_a_replacement_rolls_none_of_its_own_dice_twice(realm):
    both = "roll d1000000+d999999"
    roll = number(realm, both)
    replace(realm, roll, "roll d999999")
    realm.given(both)
    replace(realm, roll, both)
    first, second = faces(realm, roll)
    assert abs(first - second) > 1  # one key gives all but the same face on both


def test_a_ruling_on_one_attack_never_settles_another(start):
    game = start("domain").given("found Vale --hexes 1", "house-rule month-days 2", "advance")
    entries = game.campaign.record("advance --dice Vale.attack=20,1").entries
    close = next(entry.number for entry in entries if faces(game, entry.number))
    ruling = number(game, "resolve Vale 1 --why repelled")
    assert replace(game, close, dice={"Vale.attack": [1, 1]}).lapsed == [ruling]
    assert replace(game, close, dice={"Vale.attack": [1, 20]}).revived == []
    assert replace(game, close, dice={"Vale.attack": [20, 20]}).revived == [ruling]


@pytest.fixture
def occupied(start, tmp_path):
    """As release 1.0 recorded it, when a number was tied to nothing.

    B gains two barracks (entries 6 and 7), loses a battle to A (8), and is occupied (9).
    """
    game = start()
    game.campaign.close()
    game.campaign = Campaign.import_from(RELEASED / "occupation.jsonl", tmp_path / "old.ledger")
    assert battalions(game) == {1: "A barracks", 2: "B barracks", 3: "B barracks-2"}
    return game


def battalions(game):
    return {battalion["id"]: battalion["barracks"] for battalion in game.sheet("A")["battalions"]}


def test_a_battalion_captured_under_release_1_keeps_its_number(occupied):
    void(occupied, 6)
    assert battalions(occupied) == {1: "A barracks", 3: "B barracks-2"}


def test_it_keeps_it_when_the_occupation_lapses_and_revives(occupied):
    assert void(occupied, 8).lapsed == [9]
    void(occupied, 6)
    assert insert(occupied, "battle A B --now", before=9).revived == [9]
    assert battalions(occupied) == {1: "A barracks", 3: "B barracks-2"}


def test_the_number_of_a_battalion_that_was_never_captured_goes_to_no_other(occupied):
    void(occupied, 7)
    occupied.given("rule A --add barracks --why test")
    assert list(battalions(occupied)) == [1, 2, 4]
