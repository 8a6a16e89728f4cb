import pytest

from kingdoms_ledger import Refused, render


@pytest.fixture
def contested(realm):
    """Dispute 1 contests entry 6, month 1's opening."""
    realm.given("advance --dice A.food=2 --dice Zembla.food=9", "house-rule slots 9,9,9,9,9")
    realm.campaign.open_dispute(6, "A", "I rolled a 7")
    return realm


def statuses(game):
    return [dispute.status for dispute in game.campaign.disputes().disputes]


def test_the_evidence_has_the_dice_the_working_the_rules_then_and_before_and_after(contested):
    evidence = contested.campaign.evidence(1)
    assert evidence.house_rules == {"events": "off"}
    assert (evidence.before.stock["food"], evidence.after.stock["food"]) == (90, 92)
    page = render(evidence)
    for text in ("I rolled a 7", "A's food: 2 on a d8, by hand", "die 2"):
        assert text in page
    assert "Zembla" not in page
    for text in ("A.food d8=2 by hand", "Zembla.food"):
        assert text in render(contested.campaign.evidence(1, dm=True))


def test_a_granted_dispute_shows_both_versions_and_the_ruling(contested):
    contested.campaign.overturn(6, dice={"A.food": 7}, why="the photo shows 7", dispute=1)
    page = contested.text("evidence", 1)
    for text in ("granted", "the photo shows 7", "A's food: 2 on a d8", "A's food: 7 on a d8"):
        assert text in page
    for text in ("A.food d8=2", "A.food d8=7"):
        assert text in render(contested.campaign.evidence(1, dm=True))


def test_a_dismissal_survives_undo_and_cannot_be_settled_twice(contested):
    contested.campaign.dismiss_dispute(1, why="the die stands")
    contested.campaign.undo()
    assert statuses(contested) == ["dismissed"]
    with pytest.raises(Refused, match="already dismissed"):
        contested.campaign.overturn(6, dice={"A.food": 7}, why="after all", dispute=1)


def test_an_insert_can_grant_one_and_undoing_that_opens_it_again(contested):
    contested.campaign.insert("build A crop-farm --free", month=0, why="missed", dispute=1)
    assert statuses(contested) == ["granted"]
    contested.campaign.undo()
    assert statuses(contested) == ["open"]
    assert [dispute.number for dispute in contested.campaign.todo().disputes] == [1]


def test_another_nations_entry_is_not_evidence_for_this_one(realm):
    entry = realm.when("note treasure --for Zembla")["number"]
    realm.campaign.open_dispute(entry, "A", "what was that?")
    assert realm.campaign.evidence(1).entry is None


@pytest.mark.parametrize(("entry", "nation"), [(99, "A"), (3, "Zemla")])
def test_a_dispute_needs_a_real_entry_and_nation(realm, entry, nation):
    with pytest.raises(Refused, match=r"no entry 99|Did you mean Zembla"):
        realm.campaign.open_dispute(entry, nation, "unfair")
