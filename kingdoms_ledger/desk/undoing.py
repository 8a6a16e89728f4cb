"""Undo and redo, each shown before it is done."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from .actions import preview_then_confirm
from .pages import campaign, page

routes = Blueprint("undoing", __name__)


@routes.route("/undo", methods=["GET", "POST"])
def undo() -> ResponseReturnValue:
    return preview_then_confirm(
        lambda dry_run: campaign().undo(dry_run=dry_run),
        then="./?undone=1",
        again=lambda preview: page("undo.html", verb="Undo", preview=preview),
    )


@routes.route("/redo", methods=["GET", "POST"])
def redo() -> ResponseReturnValue:
    return preview_then_confirm(
        lambda dry_run: campaign().redo(dry_run=dry_run),
        then="./",
        again=lambda preview: page("undo.html", verb="Redo", preview=preview),
    )
