"""Today: the front page, and the whole of an ordinary day."""

from flask import Blueprint

from .pages import campaign, page

routes = Blueprint("today", __name__)


@routes.get("/")
def today() -> str:
    return page("reading.html", title="Today", reading=campaign().inbox())
