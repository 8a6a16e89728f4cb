"""Slips that a DM makes: each is refused with its mend, or recorded with a warning."""

import pytest

from kingdoms_ledger import Refused


def warnings(recorded):
    return " ".join(warning.text for warning in recorded.warnings)


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("please build A hub", "Start the line with build"),
        ("A build hub", "Start the line with build"),
        ("alice — Today at 9:14 PM", "# starts a comment"),
        ("build A hub free", "Did you mean --free?"),
        ("build A hub # for trade", "A comment needs a line of its own"),
        ("build Sea Folk hub", 'PLACE as "Sea" and KIND as "Folk"'),
        ("advance --dice A.food=1 A.water=2", "a --dice of its own"),
        ("advance --dice A.food=1,A.water=2", "a --dice of its own"),
        ("note x --dry-run", "the command around the order"),
    ],
)
def test_a_bad_line_is_quoted_with_its_likeliest_mend(realm, line, mend):
    with pytest.raises(Refused) as raised:
        realm.campaign.run(f"note fine\n{line}")
    assert mend in str(raised.value)
    assert str(raised.value).endswith(f"\n    {line}")


def test_a_total_given_for_two_dice_draws_a_warning(realm):
    assert "takes 2 dice and --dice gave 1" in warnings(
        realm.campaign.record("roll 2d6 --dice roll=5")
    )
    assert not warnings(realm.campaign.record("roll 2d6 --dice roll=2,3"))


def test_the_same_file_twice_running_draws_a_warning(realm):
    files = ("note a\nnote b", "note a\nnote b", "note b", "note c")
    said = [warnings(realm.campaign.run(text)) for text in files]
    assert ["same as the last" in text for text in said] == [False, True, False, False]


def test_a_games_warning_is_not_lost_in_a_file(start):
    done = start("civilization").campaign.run('found A --discovery "Iron Workng"\nnote x')
    assert "#2: Iron Workng is recorded as a discovery of its own" in warnings(done)


def test_a_correction_mentions_the_dispute_that_it_leaves_open(realm):
    realm.given("note x --for A").campaign.open_dispute(5, "A", "unfair")
    assert "--dispute 1" in warnings(realm.campaign.overturn(5, why="no", dry_run=True))
    assert not warnings(realm.campaign.overturn(5, why="no", dispute=1))


def test_a_correction_warns_of_an_order_that_passes_to_another_nation(realm):
    realm.given("house-rule march-months 0", "build A barracks --free", "march A Zembla")
    realm.given("occupy A Zembla", "build Zembla hub --free")
    assert "9 was A's order and is now Zembla's" in warnings(realm.campaign.overturn(8, why="no"))


def test_a_mended_modifier_keeps_the_faces_and_other_dice_are_another_roll(realm, start):
    total = realm.when("roll d1000000")["total"]
    assert (
        realm.campaign.overturn(5, "roll d1000000+3", why="x").entries[1].extra["total"]
        == total + 3
    )
    other = realm.campaign.overturn(5, "roll d999999", why="x").entries[1].extra["total"]
    assert other == start().when("roll d999999")["total"]
