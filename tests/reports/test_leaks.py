"""The side doors by which a secret could reach a player."""

import pytest

from kingdoms_ledger import Refused, render


def handed_to(game, nation, **when):
    campaign = game.campaign
    pages = [campaign.history(nation, everything=True, **when), campaign.sheet(nation, **when)]
    pages += campaign.report(nation, **when), campaign.report(**when)
    pages += (campaign.evidence(d.number) for d in campaign.disputes(**when).disputes)
    return campaign.chronicle(nation, **when) + "".join(render(page, "json") for page in pages)


@pytest.fixture
def conquered(realm):
    """A holds the settlement Zembla, which bears its old nation's name."""
    return realm.given("""
        house-rule march-months 0
        build A barracks --free
        march A Zembla
        occupy A Zembla
    """)


def test_a_secret_rename_does_not_reach_a_former_holder(conquered):
    conquered.given("rename Zembla Xanadu --capital --secret")
    assert "Xanadu" not in handed_to(conquered, "Zembla")


def test_why_by_a_conquered_nations_name_is_its_own_page(conquered):
    conquered.given('rule Zembla --gain "9 food" --why private')
    assert "private" not in conquered.text("why", "Zembla", "food")
    theirs = conquered.text("why", "Zembla", "food", nation="A")
    assert theirs.startswith("Zembla, for A: food")
    assert "private" in theirs
    with pytest.raises(Refused, match="Zembla has never held A"):
        conquered.campaign.why("A", "food", nation="Zembla")


def test_an_order_on_a_lost_capital_warns_whose_it_is(conquered):
    done = conquered.campaign.record('rule Zembla --gain "5 coal" --why gift')
    assert "the settlement that A holds" in done.warnings[-1].text


def test_hiding_an_insert_hides_the_order_that_carries_its_reason(realm):
    realm.campaign.insert('rule A --lose "3 food"', month=0, why="xyzzy")
    realm.campaign.hide(5)
    assert "xyzzy" not in handed_to(realm, "A")


def test_undoing_a_secret_replacement_leaves_the_original_as_open_as_it_was(realm):
    realm.given('rule A --gain "3 coal" --why gift')
    realm.campaign.overturn(5, 'rule A --gain "5 coal" --why xyzzy --secret', why="xyzzy")
    assert "xyzzy" not in handed_to(realm, "A")
    assert "gift" not in handed_to(realm, "A", as_of=5)
    realm.campaign.undo()
    assert "gift" in handed_to(realm, "A")
    assert "xyzzy" not in handed_to(realm, "A")


def test_an_earlier_reveal_does_not_open_a_secret_replacement(realm):
    realm.given("note old --for A --secret")
    realm.campaign.reveal(5)
    realm.campaign.overturn(5, "note xyzzy --for A --secret", why="more")
    assert "xyzzy" not in handed_to(realm, "A")


def test_a_secret_correction_shows_as_amounts_only(realm):
    realm.given("advance --dice A.food=1")
    realm.campaign.overturn(6, dice={"A.food": 8}, why="xyzzy", secret=True)
    (told,) = realm.campaign.history("A", everything=True).corrections
    assert [(change.quantity, change.amount) for change in told.changes] == [("food", 7)]
    assert not any(revision.before or revision.after for revision in told.revisions)


@pytest.mark.parametrize("order", ["note x --for Zembla", "note x --for A --secret"])
@pytest.mark.parametrize("granted", [True, False])
def test_the_ruling_on_an_entry_is_as_private_as_the_entry(realm, order, granted):
    realm.given(order).campaign.open_dispute(5, "A", "what was that?")
    if granted:
        realm.campaign.overturn(5, why="xyzzy", dispute=1)
    else:
        realm.campaign.dismiss_dispute(1, why="xyzzy")
    assert "xyzzy" not in handed_to(realm, "A")
    assert "xyzzy" in realm.text("disputes")


def test_evidence_gives_the_last_house_rule_that_players_were_told(realm):
    realm.given("house-rule events on --secret", "note x --for A")
    realm.campaign.open_dispute(6, "A", "unfair")
    assert realm.campaign.evidence(1).house_rules == {"events": "off"}


def test_hide_and_reveal_reach_a_streetwise_answer_on_the_sheet(realm):
    check = realm.given("enable moods").when("streetwise A safety --who Mira --bonus 30")["number"]
    seen = []
    for act in (realm.campaign.hide, realm.campaign.reveal):
        act(check)
        seen.append(realm.sheet("A")["moods"]["safety"])
    assert seen == [None, 50]


def test_hide_and_reveal_reach_a_road_on_its_far_ends_sheet(start):
    game = start("civilization").given("found A --discovery Art", "found B --discovery Art")
    road = game.given("advance").when("road A B --secret")["number"]
    seen = [game.sheet("B")["roads"]]
    for act in (game.campaign.reveal, game.campaign.hide):
        act(road)
        seen.append(game.sheet("B")["roads"])
    assert seen == [[], [["A", "B"]], []]


@pytest.mark.parametrize("secrecy", ["", "--secret"])
def test_a_renamed_conquest_gives_the_old_name_back_to_its_nation(conquered, secrecy):
    conquered.given("enable market", f"rename Zembla Xanadu --capital {secrecy}")
    conquered.given('rule A --gain "555 gp" --why private')
    assert "private" not in conquered.text("why", "Zembla", "money")
    assert conquered.campaign.why("Zembla", "money").nation == "Zembla"


def test_a_hidden_entry_is_listed_as_secret_when_undone(realm):
    realm.given("note impostor --for A").campaign.hide(5)
    assert realm.campaign.undo().orders == ["note impostor --for A --secret"]


def test_hide_names_the_open_entry_that_came_from_the_same_command(realm):
    realm.given("note old --for A", "advance --why plot")
    realm.campaign.overturn(5, "note new --for A", why="more")
    said = [[w.mend for w in realm.campaign.hide(entry).warnings] for entry in (8, 7, 6)]
    assert said == [["hide 5"], ["hide 6"], []]


def test_a_secret_replacement_is_not_named_among_the_corrections(realm):
    realm.given("note old --for A")
    realm.campaign.overturn(5, "note xyzzy --for A", why="more", secret=True)
    assert realm.campaign.history("A").corrections == []


def test_a_face_from_a_secret_revision_stays_secret_when_the_entry_is_reworded(realm):
    entry = realm.when("roll d1000 --for A --dice roll=987 --secret")["number"]
    realm.campaign.overturn(entry, "note calm --for A", why="a slip")
    realm.campaign.reveal(entry)
    (told,) = (each for each in realm.campaign.seat("A").history().entries if each.number == entry)
    assert told.unused_dice == []
    assert realm.campaign.audit(entry).revisions[-1].unused_dice
