"""The journal at the desk: finding an entry, correcting it, and ruling on disputes."""

import pytest

from kingdoms_ledger.rulesets import crowns

from .browsing import DeskVisitor


def entry(realm, number):
    return next(e for e in realm.campaign.log(everything=True).entries if e.number == number)


@pytest.fixture
def disputed(realm):
    """Entry 5 is a roll of 2 and 3, which A contests in dispute 1."""
    realm.given("roll 2d6 --for A --dice roll=2,3")
    realm.campaign.seat("A").open_dispute(5, "It was a <b>six</b>")


@pytest.mark.usefixtures("disputed")
def test_a_dispute_is_granted_by_changing_a_die(realm, dm):
    evidence = dm.read("dispute?number=1")
    assert "It was a <b>six</b>" in evidence.text
    assert "change-dice?number=5&dispute=1" in evidence.links
    form = dm.read("change-dice?number=5&dispute=1")
    assert "No die has a new face" in dm.press(form, "Preview", {"reason": "?"}, status=400).text
    preview = dm.press(form, "Preview", {"face-1-roll": "6", "reason": "A misread die"})
    done = dm.press(preview, "Confirm")
    assert [die.face for die in entry(realm, 5).dice] == [2, 6]
    assert realm.campaign.disputes().disputes[0].status == "granted"
    assert "Revision 1, which no longer counts" in done.text


@pytest.mark.usefixtures("disputed")
def test_a_confirmation_is_refused_if_the_ledger_has_moved(realm, dm):
    preview = dm.press(dm.read("void?number=5"), "Preview", {"reason": "A slip"})
    assert "choose it under “Dispute”" in preview.text
    realm.given("note Meanwhile")
    fresh = dm.press(preview, "Confirm", status=409)
    assert (entry(realm, 5).status, fresh.fields["reason"]) == ("standing", "A slip")
    dm.press(fresh, "Confirm")
    assert entry(realm, 5).status == "void"


def test_a_dispute_is_opened_and_dismissed(realm, dm):
    claim = {"nation": "Zembla", "claim": "Too much food"}
    done = dm.press(
        dm.press(dm.read("open-dispute?number=3"), "Preview", claim), "Open the dispute"
    )
    assert "dispute?number=1" in done.links
    preview = dm.press(dm.read("dispute?number=1"), "Preview", {"reason": "It was agreed"})
    assert "Dispute 1: dismissed" in dm.press(preview, "Dismiss the dispute").text


def test_the_button_says_that_later_orders_lapse(realm, dm):
    realm.given('rule A --gain "5 coal" --why seam', 'rule A --lose "5 coal" --why fire')
    preview = dm.press(dm.read("void?number=5"), "Preview", {"reason": "No seam"})
    assert "Later orders that lapse" in preview.text
    done = dm.press(preview, "Confirm, and let 1 later order lapse")
    assert entry(realm, 6).status == "lapsed"
    (changed,) = (link for link in done.links if "corrected=" in link)
    assert "entry?number=6" in dm.read(changed).links


def test_an_order_and_its_reason_are_changed_in_its_form(realm, dm):
    realm.given('rule A --gain "5 coal" --why seam --secret', "advance")
    form = dm.read("change?number=5")
    assert (form.fields["q-place"], form.fields["why"]) == ("A", "seam")
    answers = {"q-place": "Zembla", "why": "a rich seam", "reason": "The wrong nation"}
    preview = dm.press(form, "Preview", answers)
    assert "It is secret. No player can read it." in preview.text
    dm.press(preview, "Confirm")
    assert entry(realm, 5).order == 'rule Zembla --gain "5 coal" --why "a rich seam" --secret'


def test_a_missed_order_is_inserted_in_a_month(realm, dm):
    realm.given("advance", "found Elk --biome forest --government monarchy")
    assert "insert?verb=build&month=0" in dm.press(dm.read("insert"), "Choose the order").links
    form = dm.read("insert?verb=build&month=0")
    assert 'value="Elk"' not in form.html
    answers = {"q-place": "A", "q-kind": "mine", "q-free": "on", "reason": "Missed"}
    dm.press(dm.press(form, "Preview", answers), "Confirm")
    assert (entry(realm, 9).verb, entry(realm, 9).month) == ("build", 0)


def test_an_entry_is_hidden_and_then_revealed_to_one_nation(realm, dm):
    realm.given("note Comet")
    assert "Every player can read it" in dm.read("entry?number=5").text
    hidden = dm.press(dm.press(dm.read("hide?number=5"), "Preview"), "Hide it")
    assert "No player can read it" in hidden.text
    preview = dm.press(dm.read("reveal?number=5&to=Zembla"), "Preview")
    assert "Only the player of Zembla can read it" in preview.text
    dm.press(preview, "Reveal it")
    assert realm.campaign.audience(5).readers == ["Zembla"]


def test_undoing_back_to_an_entry_can_be_redone(realm, dm):
    realm.given("note One", "advance")
    undone = dm.press(dm.press(dm.read("undo-to?number=5"), "Preview"), "Undo all of it")
    assert (realm.campaign.overview().month, "redo" in undone.links) == (0, True)
    dm.press(dm.read("redo"), "Redo it")
    assert realm.campaign.overview().month == 1


def test_entries_are_found_by_words_nation_and_number(realm, dm):
    realm.given("note Comet --for A", "note Comet --for Zembla", "note Flood --for A")
    found = dm.press(dm.read("journal"), "Find", {"search": "comet", "nation": "A"})
    assert [link for link in found.links if link.startswith("entry")] == ["entry?number=5"]
    assert "Flood" in dm.press(found, "Open it", {"number": "#7"}).text
    assert "There is no entry 99" in dm.press(found, "Open it", {"number": "99"}, 400).text


def test_the_button_says_that_newer_rules_would_change_later_entries(realm, monkeypatch):
    realm.given("note early", 'rule A --gain "20 lumber" --why gift', "build A hub")
    cost = next(rule for rule in crowns.RULESET.house_rules if rule.name == "cost.hub")
    monkeypatch.setattr(cost, "default", "15 lumber")
    monkeypatch.setattr(crowns.RULESET, "version", crowns.RULESET.version + 1)
    realm.reopen()
    dm = DeskVisitor(realm.campaign)
    preview = dm.press(dm.read("void?number=5"), "Preview", {"reason": "A slip"})
    assert "an older version of the game's rules" in preview.text
    dm.press(preview, "Confirm, under today's rules")
    assert realm.sheet("A")["stock"]["lumber"] == 5


def test_a_void_order_can_be_put_back_with_its_secrecy(realm, dm):
    realm.given("note Comet --known-to A")
    realm.campaign.overturn(5, why="A slip")
    (again,) = (link for link in dm.read("entry?number=5").links if "line=" in link)
    dm.press(dm.press(dm.read(again), "Preview", {"reason": "No slip"}), "Confirm")
    assert entry(realm, 8).order == 'note Comet --why "No slip" --known-to A'


@pytest.mark.parametrize(
    ("correction", "told"),
    [
        ("void?number=5", "A: loses “Tower” (1 of 4 months done)"),
        ("change?number=5&line=track A Tower --months 9", "1 of 4 months done → 1 of 9 months"),
        ("change?number=5&line=track A Tower --months 4 --text Tall", "done; Tall"),
        ("change?number=5&line=track A Wall", "gains “Wall” (tracked)"),
    ],
)
def test_how_today_changes_tells_of_tracked_things(realm, dm, correction, told):
    realm.given("track A Tower --months 4\nadvance")
    preview = dm.press(dm.read(correction), "Preview", {"reason": "A slip"})
    assert told in preview.text.partition("How today changes")[2]
