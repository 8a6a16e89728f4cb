"""Running the desk and everything beside it in one process.

The desk's own pages have the main thread. Each other job has a thread of its own. A job that
fails writes why in the holder's `problems`, where every page of the desk shows it.
"""

import os
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack
from threading import Thread

from ...campaign import Campaign
from ...core.basics.errors import LedgerError
from ...core.basics.messages import Option
from ...core.basics.page import Block, Line, Readable
from ...web.running import listen, server_for
from ..app import BODY_BYTES, create_app
from ..guards import new_code, on_this_computer
from ..holder import CampaignHolder
from .bot import BotKeeper, TokenOf
from .chores import Chores
from .jobs import Job, running
from .ledger_lock import LedgerLock
from .players_address import HOST, PlayersAddress


class DeskOpened(Readable):
    url: str
    """The desk's link, which is its password. A dry run gives only its address."""
    site_url: str | None
    """The players' site, or None if it could not start."""
    dry_run: bool = False

    def page(self) -> list[Block]:
        if self.dry_run:
            return [Line(f"The desk can open at {self.url}. A dry run: nothing is running.")]
        site = [Line(f"The players' site is at {self.site_url}", "quiet")] if self.site_url else []
        return [
            Line(f"Your desk is at {self.url}", "command"),
            Line("Keep that link to yourself: it shows every secret.", "quiet"),
            *site,
            Line("Leave this window open. Press Ctrl-C here to stop.", "good"),
        ]


def run(
    holder: CampaignHolder,
    port: int,
    site_port: int,
    browser: bool,
    token_of: TokenOf,
    ready: Callable[[Readable], None],
    warn: Callable[[str], None],
    dry_run: bool,
) -> None:
    """Run everything until Ctrl-C."""
    path = holder.path
    with ExitStack() as stack:
        lock = stack.enter_context(LedgerLock())
        lock.move_to(path)
        holder.before_holding = lock.move_to
        if os.path.lexists(path):
            _open_ledger(holder, dry_run)
        stack.callback(lambda: holder.campaign.close() if holder.campaign else None)
        listener = stack.enter_context(listen("The desk", HOST, port, Option("port")))
        address = f"http://{HOST}:{listener.getsockname()[1]}"
        site = PlayersAddress(holder, site_port, warn)
        if dry_run:
            ready(DeskOpened(address, site.try_port(), dry_run=True))
            return

        code = new_code()
        server = server_for(create_app(holder, on_this_computer(code)), listener, BODY_BYTES)
        serving = Job("The players' site", 10, site.keep_serving)
        serving.take_turn(holder, warn=lambda problem: None)  # the link must be the first line
        ready(DeskOpened(link := f"{address}/{code}/", holder.site_url))
        for name, problem in holder.problems.items():
            warn(f"{name}: {problem}")
        bot = BotKeeper(holder, token_of)
        stack.callback(bot.stop)
        jobs = [serving, Job("The bot", 5, bot.keep), *Chores(holder).jobs()]
        stack.enter_context(running(jobs, holder, warn))
        if browser:  # some browsers do not return until they are closed
            Thread(target=webbrowser.open, args=[link], daemon=True).start()
        server.run()


def _open_ledger(holder: CampaignHolder, dry_run: bool) -> None:
    """The desk starts even on a damaged ledger, since that is where a DM goes back to a backup."""
    try:
        with ExitStack() as stack:
            campaign = stack.enter_context(Campaign.open(holder.path))
            campaign.overview()  # some damage shows only when the entries are read
            stack.pop_all()
        holder.campaign = campaign
    except LedgerError as fault:
        if dry_run or not fault.facts.get("damaged"):
            raise
        holder.damage = fault
