import socket

import pytest

from .stand_in import StandIn


@pytest.fixture(autouse=True)
def _nowhere_else(monkeypatch):
    """A mistake in a test must fail here, and never reach the real Discord."""
    look_up = socket.getaddrinfo

    def loopback_only(host, *rest, **options):
        assert host == "127.0.0.1", f"a test tried to reach {host}"
        return look_up(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)


@pytest.fixture
def discord(monkeypatch):
    """The stand-in, with every one of discord.py's addresses pointed at it."""
    from yarl import URL

    stand_in = StandIn()
    at = stand_in.address
    monkeypatch.setattr("discord.http.Route.BASE", f"http://{at}/api/v10")
    monkeypatch.setattr("discord.asset.Asset.BASE", f"http://{at}/cdn")
    monkeypatch.setattr(
        "discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", URL(f"ws://{at}/gateway")
    )
    yield stand_in
    stand_in.close()
    assert stand_in.violations == []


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
