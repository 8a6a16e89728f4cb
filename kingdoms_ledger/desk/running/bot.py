"""Keeping the Discord bot connected for whichever campaign and token the desk now has."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from threading import Event, Thread

from ...campaign import Campaign
from ...campaign.gate import Gate
from ...core.basics.errors import KingdomsError
from ..holder import CampaignHolder

TokenOf = Callable[[Campaign], str]
"""Gives the bot's token for a campaign that has one."""

_SECONDS_BETWEEN_LOOKS = 0.2
_WARNING_SECONDS = 600
"""How long a running bot's warning is shown. A lost connection is reported more often."""


class BotKeeper:
    """Starts the bot once for each token, since Discord punishes a bot that logs in too often.

    The bot mends a lost connection by itself.
    """

    def __init__(self, holder: CampaignHolder, token_of: TokenOf) -> None:
        self._holder, self._token_of = holder, token_of
        self._running_for: tuple[Campaign, str] | None = None
        self._stopped = Event()
        self._trouble = "", math.inf
        """What is wrong, and the time until which that is shown."""

    def keep(self) -> str:
        """Start, stop or replace the bot as the set-up requires, and return what is wrong."""
        campaign = self._holder.campaign
        has_token = campaign and campaign.discord_setup().has_token
        wanted = (campaign, self._token_of(campaign)) if campaign and has_token else None
        if wanted != self._running_for:
            self.stop()
            self._running_for, self._stopped, self._trouble = wanted, Event(), ("", math.inf)
            if wanted and not find_spec("discord"):
                self._trouble = 'It needs the "all" extra, which is not installed.', math.inf
            elif wanted:
                Thread(target=self._run, args=[*wanted, self._stopped], daemon=True).start()
        trouble, until = self._trouble
        return trouble if time.monotonic() < until else ""

    def stop(self) -> None:
        self._stopped.set()

    def _run(self, campaign: Campaign, token: str, stopped: Event) -> None:
        from ...discord.running import Bot

        def note(trouble: str, seconds: float = math.inf) -> None:
            if not stopped.is_set():
                self._trouble = trouble, time.monotonic() + seconds

        async def until_stopped() -> None:
            bot = Bot(
                Gate(campaign),
                token,
                ready=lambda connected: note(""),
                warn=lambda trouble: note(trouble, _WARNING_SECONDS),
                reconnected=lambda: note(""),
            )
            task = asyncio.create_task(bot.run())
            while not (task.done() or stopped.is_set()):
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

        try:
            asyncio.run(until_stopped())
        except KingdomsError as refusal:
            note(str(refusal))
        except Exception as fault:  # its message may hold the token, so only its kind is shown
            note(f"It met a fault in the program ({type(fault).__name__}). Start the desk again.")
