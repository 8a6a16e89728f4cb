"""The map in Discord: from `/map`, and after each report if the DM asks."""

import sys

import pytest


@pytest.fixture
def sent_files(discord, monkeypatch):
    """The files of each request that had any."""
    files, read = [], discord._body

    async def noting(request):
        body, found = await read(request)
        files.extend([found] if found else [])
        return body, found

    monkeypatch.setattr(discord, "_body", noting)
    return files


def test_the_command_gives_the_players_own_map(realm, person):
    ann = person("A")
    assert "nothing on the map yet" in ann.types("map").text
    realm.given("locate A 10 20")
    assert ann.types("map").files == {"map.png": realm.campaign.map("A").png()}


def test_each_channel_gets_its_own_map_once_if_the_dm_asks(realm, discord, sent_files):
    campaign = realm.given("locate A 10 20\nlocate Zembla 5 5 --known-to A").campaign
    campaign.channel(None, discord.webhook("public"))
    campaign.channel("A", discord.webhook("A"))
    campaign.post()
    assert sent_files == []
    realm.given("house-rule map-posts on")
    campaign.post()
    campaign.post()
    assert sent_files == [{"map.png": campaign.map(reader).png()} for reader in (None, "A")]
    assert discord.channels["A"][-1] == "The map of month 0."


def test_without_pillow_the_report_is_still_posted(realm, discord, monkeypatch):
    campaign = realm.given("locate A 10 20\nhouse-rule map-posts on").campaign
    campaign.channel("A", discord.webhook("A"))
    monkeypatch.setitem(sys.modules, "PIL", None)
    (failure,) = campaign.post().failures
    assert 'needs the "map" extra' in failure.cause
    assert len(discord.channels["A"]) == 1
