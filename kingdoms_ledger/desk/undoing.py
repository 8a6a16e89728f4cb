"""Undo and redo, each shown before it is done."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ..core.basics.errors import Refused
from .actions import preview_then_confirm
from .pages import campaign, page
from .results import InWords

routes = Blueprint("undoing", __name__)


def can_redo() -> bool:
    try:
        return bool(campaign().redo(dry_run=True).entries)
    except Refused:
        return False


@routes.route("/undo", methods=["GET", "POST"])
def undo() -> ResponseReturnValue:
    return preview_then_confirm(
        lambda dry_run: InWords(campaign().undo(dry_run=dry_run)),
        then="./?undone=1",
        again=lambda preview: page("undo.html", verb="Undo", preview=preview, can_redo=can_redo()),
    )


@routes.route("/redo", methods=["GET", "POST"])
def redo() -> ResponseReturnValue:
    return preview_then_confirm(
        lambda dry_run: InWords(campaign().redo(dry_run=dry_run)),
        then="./",
        again=lambda preview: page("undo.html", verb="Redo", preview=preview),
    )
