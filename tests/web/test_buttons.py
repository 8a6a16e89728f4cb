"""A button does what it showed, or it refuses."""

import re
import shutil
from html import unescape

import pytest

from kingdoms_ledger import Refused
from kingdoms_ledger.discord.buttons import press, with_buttons
from kingdoms_ledger.reports.players.marks import mark

from .visitor import Site, Visitor

GIFT = 'trade A Zembla --give "1 food"'
TRIBUTE = 'treaty A Zembla --get "20 food"'


def address_of(page, action):
    return unescape(re.search(rf'action="({action}\?[^"]+)"', page.html)[1])


def go_back(realm):
    """Put the backup in the ledger's place."""
    realm.campaign.close()
    shutil.copy("before.ledger", realm.path)
    realm.reopen()


@pytest.mark.parametrize("action", ["agree", "decline", "withdraw"])
def test_a_button_refuses_when_its_number_has_come_to_mean_another_request(
    realm, a, zembla, action
):
    player, nation = (a, "A") if action == "withdraw" else (zembla, "Zembla")
    shutil.copy(realm.path, "before.ledger")
    a.write(GIFT)
    button = address_of(player.read("requests"), action)
    (message,) = with_buttons(realm.campaign.seat(nation).requests().requests, 7)
    in_discord = next(b.custom_id for b in message.buttons if b.custom_id.startswith(action))
    go_back(realm)
    before = realm.campaign.seat("A").submit(TRIBUTE)
    player = Visitor(Site(realm.campaign).app, player.code)

    page = player.send(button, status=400)
    assert "no longer as it was shown" in page.text
    with pytest.raises(Refused, match="no longer as it was shown"):
        press(realm.campaign.seat(nation), 7, in_discord)
    assert realm.campaign.seat("A").requests() == before
    for _ in range(2):
        assert "Just answered" in player.send(address_of(page, action)).text


def test_withdraw_still_works_after_the_other_side_has_agreed(realm, a):
    button = address_of(a.write(GIFT), "withdraw")
    realm.campaign.seat("Zembla").agree(1)
    assert "withdrawn" in a.send(button).text


def test_dispute_refuses_another_entry_of_that_number_and_keeps_the_claim(realm, a):
    shutil.copy(realm.path, "before.ledger")
    (entry,) = realm.campaign.record("build A mine --free").entries
    button = address_of(a.read(f"entry?number={entry.number}"), "entry")
    go_back(realm)
    realm.given("build A hub --free")
    a = Visitor(Site(realm.campaign).app, a.code)
    page = a.send(button, {"claim": "Not a mine"}, 400)
    assert "no longer as it was shown" in page.text
    assert realm.campaign.disputes().disputes == []
    assert "Not a mine" in a.send(address_of(page, "entry"), page.fields).text


def test_a_mark_tells_nothing_of_another_nations_request(realm):
    (theirs,) = realm.campaign.seat("Zembla").submit("build mine").requests
    said = set()
    for number, shown in ((1, mark(theirs)), (1, "guess"), (2, "guess")):
        with pytest.raises(Refused) as refusal:
            realm.campaign.seat("A").withdraw(number, shown=shown)
        said.add(str(refusal.value))
    assert len(said) == 1


@pytest.mark.parametrize("end", [".", "/.", "),", "/sheet."])
def test_a_link_opens_with_the_sentences_punctuation_after_it(site, a, end):
    assert "Month" in Visitor(site.app, "").read(f"/{a.code}{end}").text
