"""The site as the DM sees it from the desk, through a nation's seat and with no invitation."""

from functools import cache
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request

from ..campaign.gate import Gate, Player
from ..campaign.seat import Seat
from .app import create_app

_SEAT = "kingdoms.onlooked"
"""The key in a request's environment that holds the seat. `site.html` looks for it too."""


class _OnlookersGate(Gate):
    def __init__(self) -> None:
        """It needs no ledger, because each request brings its seat."""

    def by_code(self, code: str) -> Player:
        return Player(request.environ[_SEAT])  # it uses up none of the real player's limits


def as_seen_by(seat: Seat, page: str, environ: WSGIEnvironment) -> Response:
    """One of the site's pages, for the query in `environ`. It is always read, and never sent to."""
    own = {"PATH_INFO": f"/seat/{page}", "REQUEST_METHOD": "GET", _SEAT: seat}
    return Response.from_app(_site(), {**environ, **own}, buffered=True)  # type: ignore[return-value]


@cache
def _site() -> Flask:
    return create_app(_OnlookersGate(), warn=lambda trouble: None)  # the DM sees the page itself
