"""What a running desk does in Discord, against the stand-in."""

import pytest

from kingdoms_ledger.desk.holder import CampaignHolder
from kingdoms_ledger.desk.running.bot import BotKeeper
from kingdoms_ledger.desk.running.chores import Chores

from .people import until
from .stand_in import TOKEN


@pytest.fixture
def holder(realm):
    return CampaignHolder(realm.path, realm.campaign)


def test_nothing_is_collected_until_the_dm_has_set_that_up(realm, discord, holder, monkeypatch):
    monkeypatch.setenv("KINGDOMS_DISCORD_TOKEN", TOKEN)
    realm.campaign.channel("A", discord.webhook("A"))
    assert [job.work() for job in Chores(holder).jobs()] == ["", "", ""]
    assert realm.campaign.discord_setup().collecting == []


def test_it_collects_and_says_whose_messages_wait(table, discord, holder):
    discord.write("A", "ann", "build mine")
    discord.write("A", "eve", "build housing")
    assert "Messages from eve wait." in Chores(holder).collect()
    assert [each.order for each in table.campaign.inbox().requests] == ["build A mine"]


def test_a_bad_token_is_shown_and_a_new_one_starts_the_bot(discord, holder, monkeypatch):
    monkeypatch.setenv("KINGDOMS_DISCORD_TOKEN", TOKEN)
    tokens = ["wrong"]
    keeper = BotKeeper(holder, lambda campaign: tokens[-1])
    try:
        until(lambda: "does not accept that token" in keeper.keep())
        tokens.append(TOKEN)
        assert keeper.keep() == ""
        until(lambda: discord.commands)
    finally:
        keeper.stop()
