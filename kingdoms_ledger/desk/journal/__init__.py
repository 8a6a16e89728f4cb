"""Finding an entry, and its own page: its dice, its readers, its revisions and what can be done."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ...core.basics.errors import Refused
from ...reports.players.disputes import Dispute
from ...reports.telling.entries import Entry
from ..actions import refused
from ..pages import campaign, number, page
from ..results import entries_in_full, readers, sentences
from ..undoing import can_redo
from . import correcting, disputing
from .entries import chosen_entry, current_revision, open_disputes, possible

routes = Blueprint("journal", __name__)
for _module in (correcting, disputing):
    routes.register_blueprint(_module.routes)

_AT_FIRST = 40
_ACTS = ("overturn", "insert", "hide", "reveal", "dispute", "dismiss")
"""The kinds of entry that are no order of any game."""


@routes.get("/journal")
def journal() -> ResponseReturnValue:
    entries, most, status = [], _AT_FIRST, 200
    try:
        most = number("last") or _AT_FIRST
        entries = _found(most + 1)
    except Refused as refusal:
        status = refused(refusal)
    shown = entries[::-1][:most]
    return page(
        "journal/journal.html",
        entries=list(zip(shown, sentences(shown), strict=True)),
        more=most * 3 if len(entries) > most else None,
        verbs=sorted({*(verb.name for verb in campaign().verbs() if verb.records), *_ACTS}),
        can_redo=can_redo(),
        open_disputes=open_disputes(),
    ), status


def _found(count: int) -> list[Entry]:
    """The latest entries that match. With `corrected`, those which that correction changed."""
    asked, correction = request.args, number("corrected")
    entries = campaign().log(
        nation=asked.get("nation") or None,
        from_month=number("from"),
        to_month=number("to"),
        verb=asked.get("verb", ""),
        search=asked.get("search", ""),
        everything="all" in asked or bool(correction),
        last=None if correction else count,
    )
    return [e for e in entries.entries if correction in (None, e.corrected_by)][-count:]


@routes.get("/entry")
def entry() -> str:
    audit = campaign().audit(chosen_entry())
    now, audience = current_revision(audit), campaign().audience(audit.number)
    disputes = [each for each in campaign().disputes().disputes if _concerns(each, now)]
    others = [each for each in audit.revisions if each is not now]
    return page(
        "journal/entry.html",
        entry=now,
        lines=list(entries_in_full([now])),
        readers=list(readers([audience])) if audience else [],
        audience=audience,
        has_form=bool(audience and campaign().drafts([now.order])[0]),
        can=possible(now, audience),
        disputes=disputes,
        revisions=[(each, list(entries_in_full([each]))) for each in reversed(others)],
        acts=audit.acts,
    )


def _concerns(dispute: Dispute, entry: Entry) -> bool:
    """Whether the dispute contests the entry, or was opened or settled by it."""
    if entry.number in (dispute.entry, dispute.settled_by):
        return True
    # An undone dispute's number is used again, so only a standing entry can have opened this one.
    is_opening = (entry.verb, entry.status) == ("dispute", "standing")
    return is_opening and entry.summary.startswith(f"Dispute {dispute.number}:")
