"""The journal and its disputes."""

from flask import Blueprint

from .pages import campaign, page

routes = Blueprint("journal", __name__)


@routes.get("/journal")
def journal() -> str:
    return page("reading.html", title="Journal", reading=campaign().log(last=50))
