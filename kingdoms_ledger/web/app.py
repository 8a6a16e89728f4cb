"""The Flask application, and what it does for every request.

It checks the code in the link, turns away other sites' forms, sets the headers and explains errors.
"""

import traceback
from collections.abc import Callable, Iterable
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, g, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden, HTTPException, RequestEntityTooLarge

from ..campaign.gate import Gate, TooFast
from ..core.basics.errors import KingdomsError, LedgerError
from . import disputing, forecasting, ordering, reading, requesting
from .pages import policy, render, status_of

BODY_BYTES = 256 * 1024
"""The largest form accepted. It is far above a seat's limit, so a long text can be handed back."""
CODE = "kingdoms.code"
_PUNCTUATION = ".,;:!?)]>'\""
"""What a chat app may take for part of a link, when the link ends a sentence."""
HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow, noarchive",
}
_HTTP_FAULTS = {
    403: "That form came from another site, so nothing was sent.",
    413: "That is far too much to send at once. Go back, and send less of it.",
}


def create_app(gate: Gate, warn: Callable[[str], None]) -> Flask:
    """`warn` tells the DM of trouble. It is never given a link or a player's words."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = BODY_BYTES
    app.url_map.merge_slashes = False  # its redirect would lose the code
    app.wsgi_app = without_code(app.wsgi_app)  # type: ignore[assignment]
    for module in (reading, forecasting, ordering, requesting, disputing):
        app.register_blueprint(module.routes)

    @app.before_request
    def admit() -> ResponseReturnValue | None:
        code = request.environ[CODE]
        g.player = gate.by_code(code)
        if g.player is None:
            return render("uninvited.html"), 404
        if not request.environ["PATH_INFO"]:
            return redirect(f"{quote(code)}/")
        if request.method == "POST":
            _require_own_form()
        return None

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers.setdefault("Content-Security-Policy", policy())
        if isinstance(fault := g.get("fault"), TooFast):
            response.headers["Retry-After"] = str(fault.seconds)
        elif isinstance(fault, LedgerError):
            warn(str(fault.__cause__ or fault))
        return response

    @app.errorhandler(Exception)
    def explain(fault: Exception) -> ResponseReturnValue:
        if isinstance(fault, KingdomsError):
            return _trouble(str(fault), status_of(fault))
        if isinstance(fault, HTTPException):
            status = fault.code or 400
            words = _HTTP_FAULTS.get(status, "There is no such page.")
            if status == 404:
                return _trouble(words, status)
            return render("trouble.html", words=words, sent=[], again=False), status
        # Its message may quote a player, so the DM gets only its kind and its place.
        place = traceback.extract_tb(fault.__traceback__)[-1]
        warn(f"A page failed: {type(fault).__name__} at {place.filename}, line {place.lineno}.")
        return _trouble("That could not be done. Tell the DM.", 500)

    return app


def without_code(application: WSGIApplication) -> WSGIApplication:
    """Takes the code off the path, so that no route, page or log of Flask's can hold it.

    Every page lies directly under the link and names the others relatively. So the site works
    at any address, and a page that is saved or shared holds no password.
    """

    def call(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        environ[CODE], environ["PATH_INFO"] = split_path(environ["PATH_INFO"])
        return application(environ, start)

    return call


def split_path(path: str) -> tuple[str, str]:
    """The code at the start of a path, and the page's own path after it."""
    code, slash, page = path.removeprefix("/").rstrip(_PUNCTUATION).partition("/")
    return code, slash + page


def _require_own_form() -> None:
    """Refuse a form that the browser says came from another site, in case a link has leaked."""
    site, origin = request.headers.get("Sec-Fetch-Site"), request.headers.get("Origin", "null")
    # Over plain http there is only Origin, which our own pages send as "null".
    is_own = origin == "null" or origin.partition("://")[2] == request.host
    if not (site == "same-origin" if site else is_own):
        raise Forbidden


def _trouble(words: str, status: int) -> ResponseReturnValue:
    """The error page. It works without the ledger, and lets the player send their form again."""
    return render("trouble.html", words=words, sent=sent_fields(), again=status >= 429), status


def sent_fields() -> list[tuple[str, str]]:
    """The fields of the form that was sent, or none if it was too large to read."""
    try:
        return list(request.form.items(multi=True))
    except RequestEntityTooLarge:
        return []
