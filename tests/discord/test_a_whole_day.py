"""Two players join and order through the bot, and the DM accepts, advances and posts."""

from kingdoms_ledger import render
from tests.support.cli import kingdoms

from .people import Person

READERS = {"public": [], "A": ["A"], "Zembla": ["Zembla"]}


def test_each_channel_holds_its_own_report_and_nothing_else(realm, discord, bot):
    ann, zed = Person(bot, "ann"), Person(bot, "zed")
    for channel, nation in READERS.items():
        kingdoms(["channel", *nation, discord.webhook(channel)])
    ann.types("join", code=kingdoms("invite A --json").json["code"])
    zed.types("join", code=kingdoms("invite Zembla --json").json["link"])

    ann.types("order", text="build mine --free --why Tunnelling")
    orders = 'build housing --free --why Hoarding\ntrade Zembla A --give "2 food" --get "1 water"'
    zed.fills_in(zed.types("orders"), f"{orders}\nbuild mine")
    ann.presses("Agree to 3", ann.types("requests"))
    assert discord.channels == {}

    accepted = kingdoms("accept --all --json").json["requests"]
    assert [each["status"] for each in accepted] == ["recorded"] * 3 + ["refused"]
    kingdoms("advance")
    kingdoms("post")
    kingdoms("post")

    held = {channel: "\n---8<---\n".join(parts) for channel, parts in discord.channels.items()}
    assert held == {
        channel: render(realm.campaign.report(*nation), "discord").removesuffix("\n")
        for channel, nation in READERS.items()
    }
    for word, reader in ("Tunnelling", "A"), ("Hoarding", "Zembla"):
        assert [channel for channel in held if word in held[channel]] == [reader], word
    assert "recorded as entry" in ann.types("requests").text
    assert bot.warnings == []
    kingdoms("verify")
