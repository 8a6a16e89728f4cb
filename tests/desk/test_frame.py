"""What every page of the desk shares: Undo, results, refusals, and buttons that do as shown."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from kingdoms_ledger import Refused


def last_summary(realm):
    return realm.campaign.log(last=1).entries[-1].summary


def test_undo_says_what_it_would_take_back_and_can_be_redone(realm, dm):
    realm.campaign.record('note "The well is dry" --for A')
    summary = last_summary(realm)
    for address in ("./", "world", "order", "journal", "setup"):
        assert f"Undo {summary}" in dm.read(address).text
    undone = dm.press(dm.read("undo"), "Undo it")
    assert f"Undo {summary}" not in undone.text
    assert "redo" in undone.links
    assert f"Undo {summary}" in dm.press(dm.read("redo"), "Redo it").text


def test_a_confirmation_is_refused_once_the_ledger_has_moved(realm, dm):
    shown = dm.read("undo")
    realm.campaign.record('note "The well is dry" --for A')
    seal = realm.campaign.seal()
    fresh = dm.press(shown, "Undo it", status=409)
    assert "has changed since this was shown" in fresh.text
    assert realm.campaign.seal() == seal
    dm.press(fresh, "Undo it")
    assert realm.campaign.seal() != seal


def test_a_double_click_acts_once_and_shows_the_result(realm, dm):
    shown = dm.read("undo")
    first = dm.press(shown, "Undo it")
    seal = realm.campaign.seal()
    assert dm.press(shown, "Undo it").text == first.text
    assert realm.campaign.seal() == seal


def test_a_command_that_another_overtakes_is_refused(realm):
    campaign, seal = realm.campaign, realm.campaign.seal().seal

    def overtake(purpose, sides):
        with ThreadPoolExecutor() as other:
            other.submit(campaign.record, "note First").result()
        return 1

    with campaign.unchanged_since(seal), pytest.raises(Refused, match="has changed since"):
        campaign.record("roll d6", ask=overtake)
    assert "First" in last_summary(realm)


def test_with_no_ledger_every_page_leads_to_set_up(newcomer):
    for address in ("./", "world", "undo", "no/such/page"):
        assert newcomer.read(address).path.endswith(f"/{newcomer.code}/setup")
