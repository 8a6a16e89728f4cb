"""Changing the past: an entry's dice, order or readers, voiding it, and inserting an order."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ...core.basics.errors import Refused
from ...core.contract.orders import Order
from ...core.language.syntax import order_text
from ...reports.dm.recorded import Recorded
from ...reports.telling.entries import EntryDie
from ..order_form import OrderForm, posted_faces
from ..pages import campaign, link, number, page, typed
from ..results import InWords
from .entries import (
    about_entry,
    act_on_entry,
    chosen_entry,
    current_revision,
    form_then_confirm,
    open_disputes,
)

routes = Blueprint("correcting", __name__)
_BOTH = ["GET", "POST"]


@routes.route("/void", methods=_BOTH)
def void() -> ResponseReturnValue:
    def command(entry: int, dry_run: bool) -> Recorded:
        return campaign().overturn(entry, **_arguments(dry_run))

    return act_on_entry("journal/void.html", command, open_disputes=open_disputes())


@routes.route("/change-dice", methods=_BOTH)
def change_dice() -> ResponseReturnValue:
    dice = current_revision(campaign().audit(chosen_entry())).dice

    def command(entry: int, dry_run: bool) -> Recorded:
        return campaign().overturn(entry, dice=_changed_faces(dice), **_arguments(dry_run))

    return act_on_entry("journal/dice.html", command, open_disputes=open_disputes())


def _changed_faces(dice: Sequence[EntryDie]) -> dict[str, list[int]]:
    """The faces of each purpose's dice, in order, up to the last one that was changed."""
    faces: dict[str, list[int]] = {}
    changed = {}
    for index, die in enumerate(dice):
        # A box is named for its die, so that it is never taken for another after a correction.
        text = typed(f"face-{index}-{die.purpose}").strip() or str(die.face)
        if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= die.sides):
            raise Refused(f"The die for {die.words} has the faces 1 to {die.sides}.")
        faces.setdefault(die.purpose, []).append(int(text))
        if int(text) != die.face:
            changed[die.purpose] = list(faces[die.purpose])
    if not changed:
        raise Refused("No die has a new face yet. Change the one that was wrong.")
    return changed


@routes.route("/change", methods=_BOTH)
def change() -> ResponseReturnValue:
    old = current_revision(campaign().audit(entry := chosen_entry()))
    giving = OrderForm(before=entry, line=old.order)

    def command(dry_run: bool) -> Recorded:
        order: Order | str = giving.order()
        if isinstance(order, Order) and typed("why").strip() not in ("", old.why):
            order = order_text(order, str, typed("why"))  # only a line has a reason of its own
        return campaign().overturn(entry, order, dice=posted_faces(), **_arguments(dry_run))

    def draw(preview: InWords | None) -> str:
        context = {"open_disputes": open_disputes(), **about_entry()}
        return giving.draw("journal/change.html", preview, **context)

    return form_then_confirm(command, draw, link("entry", number=entry))


@routes.route("/insert", methods=_BOTH)
def insert() -> ResponseReturnValue:
    before = chosen_entry() if "number" in request.args else None
    month = None if before else number("month")
    if (month, before) == (None, None):
        return page("journal/when.html")
    giving = OrderForm(month=month, before=before)

    def command(dry_run: bool) -> Recorded:
        order, arguments = giving.order(), _arguments(dry_run)
        arguments.update(month=month, before=before, dice=posted_faces())
        if isinstance(order, str) and "\n" in order:
            return campaign().insert(file=order, **arguments)
        return campaign().insert(order, **arguments)

    def draw(preview: InWords | None) -> str:
        context = {"open_disputes": open_disputes(), **(about_entry() if before else {})}
        return giving.draw("journal/insert.html", preview, month=month, **context)

    return form_then_confirm(command, draw, "journal")


@routes.route("/undo-to", methods=_BOTH)
def undo_to() -> ResponseReturnValue:
    def command(entry: int, dry_run: bool) -> Recorded:
        return campaign().undo(to=entry, why=typed("reason"), dry_run=dry_run)

    return act_on_entry("journal/undo_to.html", command, then="journal?undone=1")


@routes.route("/hide", methods=_BOTH)
def hide() -> ResponseReturnValue:
    def command(entry: int, dry_run: bool) -> Recorded:
        return campaign().hide(entry, why=typed("reason"), dry_run=dry_run)

    return act_on_entry("journal/hide.html", command)


@routes.route("/reveal", methods=_BOTH)
def reveal() -> ResponseReturnValue:
    def command(entry: int, dry_run: bool) -> Recorded:
        to = request.form.getlist("to")
        return campaign().reveal(entry, to=to, why=typed("reason"), dry_run=dry_run)

    return act_on_entry("journal/reveal.html", command)


def _arguments(dry_run: bool) -> dict[str, Any]:
    """The arguments that every correction takes from its form.

    `force` is always set, because the DM has already agreed to what lapses. A correction is
    recorded only by the button beside its preview, which lists those orders.
    """
    dispute = typed("dispute")
    return {
        "why": typed("reason"),
        "dispute": int(dispute) if dispute.isdecimal() and len(dispute) < 10 else None,
        "secret": bool(typed("secret")),
        "known_to": request.form.getlist("known-to"),
        "force": True,
        "new_rules": "new-rules" in request.args,
        "dry_run": dry_run,
    }
