"""The entry that a page is about, and the small form on which the DM acts on it."""

from collections.abc import Callable

from flask import request
from flask.typing import ResponseReturnValue

from ...core.basics.errors import Refused
from ...core.parts.calendar import MONTH_VERBS, Open
from ...core.parts.map import SetPicture
from ...reports.dm.audiences import Audience
from ...reports.dm.audit import Audit
from ...reports.dm.recorded import Recorded
from ...reports.players.disputes import Dispute
from ...reports.telling.entries import Entry
from ..actions import preview_then_confirm
from ..pages import campaign, link, page
from ..results import InWords, sentences


def chosen_entry() -> int:
    """The entry's number in the address. The DM may have typed it with its #."""
    digits = request.args.get("number", "").strip().removeprefix("#")
    if not (digits.isdecimal() and len(digits) < 10):
        raise Refused("An entry's number is a whole number, such as 12.")
    return int(digits)


def current_revision(audit: Audit) -> Entry:
    return next(entry for entry in audit.revisions if entry.revision == audit.revision)


def possible(entry: Entry, audience: Audience | None) -> set[str]:
    """The addresses of the pages that can act on an entry.

    `audience` is None if the entry is an undo, a correction or a dispute.
    """
    is_month = entry.verb in MONTH_VERBS
    in_the_game = audience is not None and entry.number != 1 and entry.status != "undone"
    counts = in_the_game and entry.status != "void"
    can_be_shown = audience is not None or entry.verb not in ("hide", "reveal")
    pages = {
        "change-dice": counts and bool(entry.dice),
        "change": counts and not is_month and entry.verb != SetPicture.verb,
        "void": counts and not is_month,
        "insert": in_the_game and entry.verb != Open.verb,
        "undo-to": in_the_game,
        "hide": can_be_shown and not (entry.secret and not entry.known_to),
        "reveal": can_be_shown and (entry.secret or bool(audience and not audience.everyone)),
        "open-dispute": entry.status != "undone",
    }
    return {address for address, works in pages.items() if works}


def open_disputes() -> list[Dispute]:
    return [each for each in campaign().disputes().disputes if each.status == "open"]


def about_entry() -> dict[str, object]:
    """What a page needs to say which entry it is about."""
    entry = current_revision(campaign().audit(chosen_entry()))
    return {"entry": entry, "sentence": sentences([entry])[0]}


def form_then_confirm(
    command: Callable[[bool], Recorded], draw: Callable[[InWords | None], str], then: str
) -> ResponseReturnValue:
    """Draw an empty form for a GET. For a POST, preview the command or confirm it."""
    if request.method != "POST":
        return draw(None)
    return preview_then_confirm(lambda dry_run: InWords(command(dry_run)), then=then, again=draw)


def act_on_entry(
    template: str, command: Callable[[int, bool], Recorded], then: str = "", **context: object
) -> ResponseReturnValue:
    """A form that acts on one entry. `command` is given its number, and `dry_run`."""
    entry = chosen_entry()
    return form_then_confirm(
        lambda dry_run: command(entry, dry_run),
        lambda preview: page(template, preview=preview, **about_entry(), **context),
        then or link("entry", number=entry),
    )
