"""The players' address, which has their site, and the desk too for a DM who has made a link."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from socket import socket
from threading import Thread
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from werkzeug.exceptions import NotFound

from ...campaign import Campaign
from ...campaign.gate import Gate
from ...core.basics.errors import KingdomsError
from ...core.basics.messages import Option
from ...web import app as site
from ...web.guards import split_path
from ...web.running import listen, server_for
from ..app import create_app
from ..guards import by_dm_link
from ..holder import CampaignHolder

HOST = "127.0.0.1"


class PlayersAddress:
    """A WSGI application. Any request without a DM's link goes to the site, which holds seats."""

    def __init__(self, holder: CampaignHolder, port: int, warn: Callable[[str], None]) -> None:
        self._holder, self._port = holder, port
        self._desk = create_app(holder, by_dm_link(holder))

        @lru_cache(maxsize=1)
        def site_of(campaign: Campaign) -> Flask:
            return site.create_app(Gate(campaign), warn)

        self._site_of = site_of

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if (campaign := self._holder.campaign) is None:
            return NotFound("The DM has not started a campaign yet.")(environ, start)
        code, is_dm = split_path(environ["PATH_INFO"])[0], False
        with suppress(KingdomsError):  # the site explains a fault of the ledger in a player's words
            is_dm = campaign.dm_link_host(code) is not None
        return (self._desk if is_dm else self._site_of(campaign))(environ, start)

    def keep_serving(self) -> str:
        """Serve on another thread, unless that is already so. It refuses if the port is in use."""
        if self._holder.site_url is None:
            server = server_for(self, listener := self._listen(), 2 * site.BODY_BYTES)
            Thread(target=server.run, daemon=True).start()
            self._holder.site_url = _address_of(listener)
        return ""

    def try_port(self) -> str:
        with self._listen() as listener:
            return _address_of(listener)

    def _listen(self) -> socket:
        return listen("The site", HOST, self._port, Option("site-port"))


def _address_of(listener: socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}"
