"""Starting the players' site, the Discord bot and the DM's desk.

Each needs optional packages, which are imported only then. The site and the bot are given a Gate in
place of the Campaign, so they can reach nothing but players' seats.
"""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from .campaign import Campaign
from .core.basics.errors import KingdomsError
from .core.basics.extras import require_extra
from .core.basics.page import Readable

NOTICE_SECONDS = 30.0


def serve(
    campaign: Campaign,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    ready: Callable[[Readable], None] = lambda serving: None,
    warn: Callable[[str], None] = lambda trouble: None,
    dry_run: bool = False,
) -> None:
    """Serve the players' site until interrupted. A dry run only tries the address.

    Port 0 takes any free port. `ready` is called once the site listens, with a result that has
    its `url`. `warn` is called with each piece of trouble that the DM should hear of.
    """
    from .campaign.gate import Gate

    require_extra("web", "The site", "flask", "waitress")
    from .web.running import run

    with _sending_notices(campaign, warn, dry_run):
        run(Gate(campaign), host, port, ready, warn, dry_run)


def run_bot(
    campaign: Campaign,
    token: str | Callable[[], str] | None = None,
    *,
    ready: Callable[[Readable], None] = lambda connected: None,
    warn: Callable[[str], None] = lambda trouble: None,
    dry_run: bool = False,
) -> None:
    """Answer slash commands in Discord until interrupted. A dry run only tries the token.

    `token` may be a function, which is called only after checking that discord.py is installed.
    It defaults to KINGDOMS_DISCORD_TOKEN, and then to the token that `collect` saved.
    """
    import asyncio

    from .campaign.gate import Gate

    require_extra("discord", "The bot", "discord")
    from .campaign.discord_setup import stored_token
    from .discord.running import Bot

    token = stored_token(campaign._ledger) if token is None else token
    bot = Bot(Gate(campaign), token if isinstance(token, str) else token(), ready, warn)
    with _sending_notices(campaign, warn, dry_run):
        asyncio.run(bot.run(dry_run))


@contextmanager
def _sending_notices(
    campaign: Campaign, warn: Callable[[str], None], dry_run: bool
) -> Iterator[None]:
    """Send notices from a thread meanwhile, so that no player's order waits for Discord."""
    from threading import Event, Thread

    stopped = Event()

    def keep_sending() -> None:
        known: set[str] = set()
        while not (dry_run or stopped.wait(NOTICE_SECONDS)):
            try:
                now = set(map(str, campaign.send_notices().failures))
            except KingdomsError as fault:
                now = {str(fault)}
            for trouble in now - known:
                warn(f"A notice was not sent. {trouble}")
            known = now

    Thread(target=keep_sending, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def run_desk(
    path: str | os.PathLike[str],
    *,
    port: int = 8001,
    site_port: int = 8000,
    browser: bool = True,
    samples: Mapping[str, Callable[[Path], None]] | None = None,
    write_launcher: Callable[[Path], str] | None = None,
    ready: Callable[[Readable], None] = lambda opened: None,
    warn: Callable[[str], None] = lambda trouble: None,
    dry_run: bool = False,
) -> None:
    """Run the desk, the site, and whatever is set up for Discord and the clock, until interrupted.

    The ledger at `path` need not exist yet. `ready` is given a result with the desk's link as its
    `url`. A dry run only tries the ledger and the ports.

    Two things need a command line, so the caller supplies them. `samples` has a function for each
    game that plays its sample into a new ledger. `write_launcher` writes a launcher beside a
    ledger, and returns a sentence on how to use it.
    """
    require_extra("all", "The desk", "flask", "waitress", "filelock")
    from .campaign.discord_setup import stored_token
    from .desk.holder import CampaignHolder
    from .desk.running import run

    holder = CampaignHolder(Path(path))
    holder.samples, holder.write_launcher = samples or {}, write_launcher

    def token_of(campaign: Campaign) -> str:
        return stored_token(campaign._ledger)

    run(holder, port, site_port, browser, token_of, ready, warn, dry_run)
