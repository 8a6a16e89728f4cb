"""How a button changes the campaign, and how the DM is told what came of it.

A button does what it showed, or it refuses. Each form carries the seal that the ledger had when the
page was drawn, and the command runs only if the ledger still has that seal.
"""

import json
from collections.abc import Callable
from contextlib import nullcontext
from hashlib import sha256
from threading import Lock
from typing import TypeVar

from flask import current_app, g, redirect, request
from flask.typing import ResponseReturnValue

from ..core.basics.errors import KingdomsError, LedgerError, Refused
from ..core.basics.page import Block, Line, Readable
from .offers import in_a_sentence, offers
from .pages import holder, typed
from .words import blocks_for_desk, for_desk

R = TypeVar("R", bound=Readable)

_RESULTS_KEPT = 50
_pressing = Lock()


def press(
    command: Callable[[], Readable | str], *, then: str, again: Callable[[], str]
) -> ResponseReturnValue:
    """Run a command, and lead to the address `then`, which shows its result or its sentence.

    If the form has `desk.seen()`, the command is refused once the ledger has moved. After any
    refusal, `again` draws the form's page, and the frame adds the reason.
    """
    try:
        return _carry_out(command, then, request.form.get("seen"))
    except KingdomsError as refusal:
        status = refused(refusal)
        return again(), status


def preview_then_confirm(
    command: Callable[[bool], R], *, then: str, again: Callable[[R | None], str]
) -> ResponseReturnValue:
    """Preview a command, or run it if the DM pressed that preview's `desk.confirm(...)` button.

    `command` is given `dry_run`. `again` draws the page with the preview, or with None if the
    command is refused. If the ledger or the form has changed since, the DM gets a fresh preview.
    """
    seal, _, answers = typed("confirm").partition(" ")
    status = 200
    try:
        if answers == _form_mark():
            return _carry_out(lambda: command(False), then, seal)
        if answers:
            raise Refused(
                "You changed the form after its preview, so nothing was done. Look at it again.",
                facts={"changed": "form"},
            )
    except KingdomsError as refusal:
        status = refused(refusal)
    g.confirmation = f"{g.seal} {_form_mark()}"
    try:
        preview = command(True)
    except KingdomsError as refusal:
        status = refused(refusal)
        return again(None), status
    return again(preview), status


def refused(refusal: KingdomsError) -> int:
    """Have the next page that is drawn say why something was refused. It gives the HTTP status."""
    if isinstance(refusal, LedgerError) or holder().campaign is None:
        g.refusal = for_desk(refusal.message)
    else:
        g.refusal, g.mends = for_desk(refusal.message, in_a_sentence), offers(refusal.mends)
    return 503 if isinstance(refusal, LedgerError) else 409 if "changed" in refusal.facts else 400


def _carry_out(
    command: Callable[[], Readable | str], then: str, seal: str | None
) -> ResponseReturnValue:
    results: dict[str, list[Block]] = current_app.extensions["results"]
    held = holder().campaign
    key = sha256(f"{request.full_path} {seal} {_form_mark()}".encode()).hexdigest()[:16]
    with _pressing:
        # A double click sends a form twice. The second is shown what the first one did.
        if not (held and seal and key in results and _seals_after().get(key) == held.seal().seal):
            with held.unchanged_since(seal) if held and seal is not None else nullcontext():
                result = command()
            blocks = [Line(result, "good")] if isinstance(result, str) else result.page()
            results[key] = blocks_for_desk(blocks)
            now = holder().campaign
            moved = now and (after := now.seal().seal) != seal
            _seals_after()[key] = after if moved else ""
            for old in list(results)[:-_RESULTS_KEPT]:
                del results[old], _seals_after()[old]
    address, mark, place = then.partition("#")
    return redirect(f"{address}{'&' if '?' in address else '?'}done={key}{mark}{place}", 303)


def _seals_after() -> dict[str, str]:
    """The seal that each remembered command left, if it moved the ledger."""
    seals: dict[str, str] = current_app.extensions.setdefault("seals after", {})
    return seals


def _form_mark() -> str:
    """A hash of the form's answers, which shows whether they changed after the preview.

    It leaves out the "confirm" and "preview" buttons. It leaves out empty boxes too, since a
    preview may add boxes to its form.
    """
    answers = {
        name: [text.splitlines() for text in texts]
        for name, texts in request.form.lists()
        if any(texts) and name not in ("confirm", "preview")
    }
    return sha256(json.dumps(answers, sort_keys=True).encode()).hexdigest()[:20]
