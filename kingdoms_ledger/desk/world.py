"""The world: every nation, side by side."""

from flask import Blueprint

from .pages import campaign, page

routes = Blueprint("world", __name__)


@routes.get("/world")
def world() -> str:
    return page("reading.html", title="World", reading=campaign().overview())
