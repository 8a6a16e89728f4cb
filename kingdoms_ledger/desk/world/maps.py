"""The map: its months, the DM's picture, and putting each place where it lies."""

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from ...core.basics.errors import Refused
from ...core.basics.page import Readable
from ..actions import press
from ..pages import campaign, number, page, typed
from ..results import InWords

routes = Blueprint("maps", __name__)


@routes.get("/map")
def map_() -> str:
    known = campaign().map(month=number("month"), dm=True)
    unplaced = [place.name for place in known.places if place.x is None]
    chosen = typed("place") or request.args.get("place") or next(iter(unplaced), "")
    return page("world/map.html", map=known, unplaced=unplaced, chosen=chosen)


@routes.get("/map-picture")
def map_picture() -> Response:
    picture = campaign().map(month=number("month"), dm=True).picture_bytes()
    return Response(picture or abort(404), mimetype="image/webp")


@routes.post("/map")
def locate() -> ResponseReturnValue:
    def record() -> Readable:
        # A game that has its own `locate` keeps that name.
        verb = "core-locate" if "core-locate" in (v.name for v in campaign().verbs()) else "locate"
        order = campaign().fill(verb, {name: [typed(name)] for name in ("place", "x", "y")})
        return InWords(campaign().record(order, secret=bool(typed("secret"))))

    return press(record, then="map", again=map_)


@routes.post("/map-image")
def upload() -> ResponseReturnValue:
    def record() -> Readable:
        if not (file := request.files.get("picture")):
            raise Refused("Choose a picture first.")
        return InWords(campaign().map_image(file.stream))

    return press(record, then="map", again=map_)
