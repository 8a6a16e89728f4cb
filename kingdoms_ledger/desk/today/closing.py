"""Closing the month: its digest as a preview, the close itself, and the reports that follow."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ...core.basics.errors import Refused
from ...core.basics.page import Block, Line, Readable
from ...reports.dm.day import MonthPlayed
from ...reports.formats.discord import messages
from ...reports.telling.headlines import digest
from ..actions import press, preview_then_confirm
from ..offers import outcome_in_words
from ..pages import campaign, number, page, typed
from ..results import entries_in_full, posting_troubles
from .answering import shown_guesses
from .front_page import today

routes = Blueprint("closing", __name__)


class MonthDigest(Readable):
    """A month that was played, told in short. The Journal has it in full."""

    played: MonthPlayed

    def headlines(self) -> list[Block]:
        return [block for block in digest(self.played.headlines) if isinstance(block, Line)]

    def in_full(self) -> list[Block]:
        return list(entries_in_full(self.played.entries))

    def page(self) -> list[Block]:
        played = self.played
        return [
            Line(f"It is now month {played.month}.", "good"),
            *self.headlines(),
            *(played.posted.page() if played.posted else ()),
            *(Line(failure, "warning") for failure in played.failures),
            *([Line(f"The backup is {played.backup}", "quiet")] if played.backup else ()),
        ]


@routes.post("/close")
def close() -> ResponseReturnValue:
    guesses = shown_guesses() if typed("take-guesses") else {}

    def play(dry_run: bool) -> MonthDigest:
        anyway = bool(typed("anyway"))
        return MonthDigest(campaign().next_month(guesses=guesses, anyway=anyway, dry_run=dry_run))

    def again(preview: MonthDigest | None) -> str:
        if preview is None:
            return today()
        return page(
            "today/close.html", preview=preview, guesses=guesses, outcome_in_words=outcome_in_words
        )

    return preview_then_confirm(play, then="reports", again=again)


@routes.get("/reports")
def reports() -> str:
    """Each report as Discord messages, to copy into its player's channel."""
    month = number("month")
    posts = [(post.nation, messages(post.page())) for post in campaign().reports(month=month)]
    try:
        channels = campaign().post(dry_run=True).channels
    except Refused:  # no channel is set
        channels = []
    posted = {each.nation: each.status for each in channels}
    return page("today/reports.html", posts=posts, posted=posted, asked=month)


@routes.post("/reports")
def post() -> ResponseReturnValue:
    def send() -> str:
        if failures := posting_troubles(campaign().post()):
            raise Refused("\n".join(["Some reports could not be posted.", *failures]))
        return "The reports are posted."

    return press(send, then="reports", again=reports)
