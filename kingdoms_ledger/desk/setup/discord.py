"""Discord: the channels, the bot's token, collecting and its authors, and notices.

Every box for a secret is called "token". No page fills such a box in again, even after an error.
"""

from collections.abc import Callable

from flask import Blueprint
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from ...core.basics.errors import Refused
from ...core.basics.page import Block, Line, Readable
from ...reports.dm.collected import Collected
from ..actions import press
from ..pages import campaign, holder, typed
from ..results import posting_troubles
from .nations import nation_rows
from .steps import step_page

routes = Blueprint("discord", __name__)


class ResultWithTroubles(Readable):
    """A result, followed by what went wrong, which a terminal would print as errors."""

    result: Readable
    troubles: list[str]

    def page(self) -> list[Block]:
        return [*self.result.page(), *(Line(text, "warning") for text in self.troubles)]


@routes.get("/discord")
def discord() -> str:
    state = campaign().discord_setup()
    # A nation that the DM plays gets no post, but a channel that it had can still be forgotten.
    played = [row.name for row in nation_rows() if not row.is_npc or row.name in state.channels]
    return step_page("discord", state=state, played=played, has_public=_has_public_channel())


@routes.post("/channel")
def channel() -> ResponseReturnValue:
    def command() -> Readable:
        held, url, nation = campaign(), typed("token").strip(), typed("nation") or None
        if not (url or typed("forget")):
            raise Refused("Paste the webhook's address first.", kind="incomplete")
        if typed("for-dm"):
            return held.dm_channel(None if typed("forget") else url)
        return held.remove_channel(nation) if typed("forget") else held.channel(nation, url)

    return _change(command)


@routes.post("/post-reports")
def post() -> ResponseReturnValue:
    def command() -> Readable:
        posted = campaign().post()
        return ResultWithTroubles(posted, posting_troubles(posted))

    return _change(command)


@routes.post("/bot-token")
def bot_token() -> ResponseReturnValue:
    def command() -> Readable | str:
        if typed("forget"):
            campaign().forget_token()
            return "The bot's token is no longer saved."
        if not (token := typed("token").strip()):
            raise Refused("Paste the bot's token first.", kind="incomplete")
        return _told(campaign().collect(token, save_token=True))

    return _change(command)


@routes.post("/collect-now")
def collect() -> ResponseReturnValue:
    def command() -> Readable:
        allow, ignore = typed("allow").split(), typed("ignore").split()
        return _told(campaign().collect(allow=allow, ignore=ignore, nation=typed("nation") or None))

    return _change(command)


@routes.post("/notices")
def notices() -> ResponseReturnValue:
    def command() -> Readable:
        turned = campaign().notices(typed("turn") == "on")
        return ResultWithTroubles(turned, turned.troubles)

    return _change(command)


def _change(command: Callable[[], Readable | str]) -> ResponseReturnValue:
    answer = press(command, then="discord", again=discord)
    holder().on_change()
    return answer


def _told(collected: Collected) -> Readable:
    """The result without its advice on what to type. This page has buttons for the strangers."""
    return ResultWithTroubles(replace(collected, strangers=[], requests=[]), collected.troubles)


def _has_public_channel() -> bool:
    try:
        campaign().remove_channel(None, dry_run=True)
    except Refused:
        return False
    return True
