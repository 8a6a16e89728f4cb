"""Hiding an entry from the players, and revealing one."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ..reports.dm.recorded import Recorded
from .entries import act_on_entry
from .pages import campaign, typed

routes = Blueprint("hiding", __name__)


@routes.route("/hide", methods=["GET", "POST"])
def hide() -> ResponseReturnValue:
    def command(entry: int, dry_run: bool) -> Recorded:
        return campaign().hide(entry, why=typed("reason"), dry_run=dry_run)

    return act_on_entry("journal/hide.html", command)


@routes.route("/reveal", methods=["GET", "POST"])
def reveal() -> ResponseReturnValue:
    def command(entry: int, dry_run: bool) -> Recorded:
        to = request.form.getlist("to")
        return campaign().reveal(entry, to=to, why=typed("reason"), dry_run=dry_run)

    return act_on_entry("journal/reveal.html", command)
