"""Connecting to Discord, and staying connected without ever hammering it.

discord.py reconnects at once after most drops, and 1,000 logins in a day cost a bot its token.
So it may mend a drop now and then, and otherwise we close it, wait, and start another.
"""

import asyncio
import re
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import discord

from ..campaign.gate import BAD_TOKEN, Gate
from ..core.basics.errors import Refused
from ..core.basics.page import Block, Line, Readable
from . import reading, sending
from .answering import UNREACHABLE, Answerer, cause_of, requests_made

FIRST_WAIT = 5.0
LONGEST_WAIT = 300.0
_DROPS = 3
_STEADY_SECONDS = 600
_LOGIN_SECONDS = 60
_THREADS = 32
_AUTHENTICATION_FAILED = 4004


class Connected(Readable):
    bot: str
    install_url: str
    dry_run: bool = False

    def page(self) -> list[Block]:
        if self.dry_run:
            state = f"The token is that of {self.bot}. A dry run: it answers nobody."
        else:
            state = f"{self.bot} is answering players until you press Ctrl-C."
        return [Line(state, "good"), Line(f"To add it to a server: {self.install_url}", "command")]


class _Client(discord.Client):
    """One connection. It sets `unsteady` when it keeps dropping."""

    def __init__(self, answerer: Answerer, connected: Callable[[], None]) -> None:
        requests = aiohttp.TraceConfig()
        requests.on_request_start.append(self._identify)
        requests.on_request_start.append(self._count)
        super().__init__(intents=discord.Intents.none(), max_messages=None, http_trace=requests)
        self._answerer, self._connected = answerer, connected
        self._drops: list[float] = []
        self.unsteady = asyncio.Event()
        self.tree = discord.app_commands.CommandTree(self)
        reading.add_commands(self.tree, answerer)
        sending.add_commands(self.tree, answerer)

    async def _identify(
        self, session: object, context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        """Discord asks for this on every request, and discord.py leaves it off answers."""
        request.headers["User-Agent"] = self.http.user_agent

    async def _count(self, *request: object) -> None:
        requests_made.set(requests_made.get() + 1)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await sending.take_up(interaction, self._answerer)

    async def on_connect(self) -> None:
        self._connected()

    async def on_disconnect(self) -> None:
        now = time.monotonic()
        self._drops = [now, *(then for then in self._drops if now - then < _STEADY_SECONDS)]
        if len(self._drops) >= _DROPS:
            self.unsteady.set()

    async def stay_connected(self) -> None:
        connection = asyncio.create_task(self.connect(reconnect=False))
        watch = asyncio.create_task(self.unsteady.wait())
        try:
            await asyncio.wait((connection, watch), return_when=asyncio.FIRST_COMPLETED)
            if connection.done():
                connection.result()
        finally:
            connection.cancel()
            watch.cancel()


class Bot:
    def __init__(
        self,
        gate: Gate,
        token: str,
        ready: Callable[[Readable], None],
        warn: Callable[[str], None],
        reconnected: Callable[[], None] | None = None,
    ) -> None:
        self._reconnected = reconnected or (lambda: warn("Connected to Discord again."))
        self._token, self._ready, self._warn = token.strip(), ready, warn
        if not re.fullmatch(r"[!-~]+", self._token):
            raise Refused(BAD_TOKEN)
        self._answerer = Answerer(gate, warn)
        self._registered = self._announced = False

    async def run(self, dry_run: bool = False) -> None:
        """Answer players until the task is cancelled, or Discord refuses the token."""
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
        wait = FIRST_WAIT
        while True:
            began = time.monotonic()
            trouble = await self._session(dry_run)
            if dry_run and trouble:
                raise Refused(f"{trouble}.")
            if dry_run:
                return
            if time.monotonic() - began > _STEADY_SECONDS:
                wait = FIRST_WAIT
            self._warn(f"{trouble}. Trying again in {wait:g} seconds.")
            await asyncio.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)

    async def _session(self, dry_run: bool) -> str | None:
        """Connect once, and return why the connection ended. A dry run that works returns None."""
        client: _Client = _Client(self._answerer, lambda: self._connected(client))
        try:
            async with client:
                async with asyncio.timeout(_LOGIN_SECONDS):
                    await client.login(self._token)
                    _require_gateway(client)
                    if dry_run:
                        self._ready(_described(client, dry_run=True))
                        return None
                    if not self._registered:
                        await client.tree.sync()
                        self._registered = True
                await client.stay_connected()
        except discord.LoginFailure:
            raise Refused(BAD_TOKEN) from None
        except discord.ConnectionClosed as closed:
            if closed.code == _AUTHENTICATION_FAILED:
                raise Refused(BAD_TOKEN) from None
        except UNREACHABLE as fault:
            # If the certificate has never been verified, waiting will not help.
            if isinstance(fault, aiohttp.ClientConnectorCertificateError) and not self._announced:
                raise Refused(f"{cause_of(fault)}.") from None
            return cause_of(fault)
        return "The connection to Discord was lost"

    def _connected(self, client: _Client) -> None:
        if self._announced:
            self._reconnected()
        else:
            self._announced = True
            self._ready(_described(client))


def _require_gateway(client: _Client) -> None:
    if client.application and client.application.interactions_endpoint_url:
        raise Refused(
            "Discord sends this bot's commands to a web address, so none would arrive here. In "
            "the Developer Portal, clear the application's Interactions Endpoint URL."
        )


def _described(client: _Client, dry_run: bool = False) -> Connected:
    assert client.user
    assert client.application_id
    return Connected(client.user.name, discord.utils.oauth_url(client.application_id), dry_run)
