"""Disputes: the list, the evidence for one, and opening or dismissing one.

A dispute is granted by a correction, so its page leads to those in correcting.py.
"""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ...core.basics.errors import Refused
from ...core.parts.calendar import MONTH_VERBS
from ...reports.dm.recorded import Recorded
from ...reports.telling.entries import Entry
from ..pages import campaign, link, number, page, typed
from ..results import InWords, sentences
from .entries import act_on_entry, current_revision, form_then_confirm, possible

routes = Blueprint("disputing", __name__)


@routes.get("/disputes")
def disputes() -> str:
    return page("journal/disputes.html", disputes=campaign().disputes().disputes)


@routes.route("/dispute", methods=["GET", "POST"])
def dispute() -> ResponseReturnValue:
    asked = number("number") or 0

    def dismiss(dry_run: bool) -> Recorded:
        return campaign().dismiss_dispute(asked, why=typed("reason"), dry_run=dry_run)

    def draw(preview: InWords | None) -> str:
        evidence = campaign().evidence(asked, dm=True)
        for told in filter(None, (evidence.entry, evidence.entry_now)):
            _keep_own_part(told, evidence.dispute.by)
        if evidence.entry:
            (evidence.sentence,) = sentences([evidence.entry])
        if evidence.entry_now:
            (evidence.sentence_now,) = sentences([evidence.entry_now])
        entry = current_revision(campaign().audit(evidence.dispute.entry))
        can = possible(entry, campaign().audience(evidence.dispute.entry))
        return page("journal/dispute.html", evidence=evidence, can=can, preview=preview)

    return form_then_confirm(dismiss, draw, link("dispute", number=asked))


def _keep_own_part(entry: Entry, nation: str) -> None:
    """Leave the other nations out of a month's opening or close, which tells of them all."""
    if entry.verb in MONTH_VERBS:
        entry.events = [event for event in entry.events if event.nation in (None, nation)]
        entry.dice = [die for die in entry.dice if die.nation in (None, nation)]


@routes.route("/open-dispute", methods=["GET", "POST"])
def open_dispute() -> ResponseReturnValue:
    def command(entry: int, dry_run: bool) -> Recorded:
        if not typed("nation"):
            raise Refused("Choose the nation that contests the entry.")
        return campaign().open_dispute(entry, typed("nation"), typed("claim"), dry_run=dry_run)

    return act_on_entry("journal/open_dispute.html", command)
