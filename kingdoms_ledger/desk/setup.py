"""Starting out, and setting a campaign up."""

from flask import Blueprint

from .pages import holder, page

routes = Blueprint("setup", __name__)


@routes.get("/setup")
def setup() -> str:
    held = holder().campaign
    return page("reading.html", title="Set-up", reading=held and held.invitations())
