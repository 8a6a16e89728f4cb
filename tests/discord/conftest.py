import socket

import pytest

from kingdoms_ledger.campaign.gate import Gate

from .stand_in import TOKEN, StandIn


@pytest.fixture(autouse=True)
def _nowhere_else(monkeypatch):
    """A mistake in a test must fail here, and never reach the real Discord."""
    look_up = socket.getaddrinfo

    def loopback_only(host, *rest, **options):
        assert host == "127.0.0.1", f"a test tried to reach {host}"
        return look_up(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    monkeypatch.delenv("KINGDOMS_DISCORD_TOKEN", raising=False)


@pytest.fixture
def discord(monkeypatch):
    """The stand-in, with our own address for Discord and all of discord.py's pointed at it."""
    from yarl import URL

    stand_in = StandIn()
    at = stand_in.address
    monkeypatch.setattr("kingdoms_ledger.access.discord_api.ADDRESS", f"http://{at}/api/v10")
    monkeypatch.setattr("discord.http.Route.BASE", f"http://{at}/api/v10")
    monkeypatch.setattr("discord.asset.Asset.BASE", f"http://{at}/cdn")
    monkeypatch.setattr(
        "discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", URL(f"ws://{at}/gateway")
    )
    yield stand_in
    stand_in.close()
    assert stand_in.violations == []


@pytest.fixture
def table(realm, discord, monkeypatch):
    """The realm with collecting begun. Ann has joined as A, and Zed as Zembla."""
    monkeypatch.setenv("KINGDOMS_DISCORD_TOKEN", TOKEN)
    for nation, player in ("A", "ann"), ("Zembla", "zed"):
        realm.campaign.channel(nation, discord.webhook(nation))
        code = realm.campaign.invite(nation).code
        Gate(realm.campaign).join(int(discord.id_of(player)), player, code)
    assert realm.campaign.collect().started == ["A", "Zembla"]
    return realm


@pytest.fixture
def bot(discord, realm):
    from .people import RunningBot

    running = RunningBot(discord, realm.path)
    running.start()
    yield running
    running.stop()


@pytest.fixture
def person(bot, realm):
    """Someone in the server, who has joined as that nation if one is named."""
    from .people import Person

    def person(nation=None):
        someone = Person(bot, f"{nation or 'nobody'}-player")
        if nation:
            assert nation in someone.types("join", code=realm.campaign.invite(nation).code).text
        return someone

    return person
