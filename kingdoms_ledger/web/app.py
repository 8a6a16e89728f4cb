"""The Flask application, and what it does for every request.

It checks the code in the link, turns away other sites' forms, sets the headers and explains errors.
"""

from collections.abc import Callable
from urllib.parse import quote

from flask import Flask, Response, g, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden, HTTPException

from ..campaign.gate import Gate, TooFast
from ..core.basics.errors import KingdomsError, LedgerError
from . import disputing, forecasting, ordering, reading, requesting
from .guards import CODE, HEADERS, is_own_form, private_app, sent_fields, where_raised
from .pages import policy, render, status_of

BODY_BYTES = 256 * 1024
"""The largest form accepted. It is far above a seat's limit, so a long text can be handed back."""
_HTTP_FAULTS = {
    403: "That form came from another site, so nothing was sent.",
    413: "That is far too much to send at once. Go back, and send less of it.",
}


def create_app(gate: Gate, warn: Callable[[str], None]) -> Flask:
    """`warn` tells the DM of trouble. It is never given a link or a player's words."""
    app = private_app(__name__)
    app.config["MAX_CONTENT_LENGTH"] = BODY_BYTES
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
        if request.method == "POST" and not is_own_form(allow_null_origin=True):
            raise Forbidden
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
        warn(f"A page failed: {type(fault).__name__} at {where_raised(fault)}.")
        return _trouble("That could not be done. Tell the DM.", 500)

    return app


def _trouble(words: str, status: int) -> ResponseReturnValue:
    """The error page. It works without the ledger, and lets the player send their form again."""
    return render("trouble.html", words=words, sent=sent_fields(), again=status >= 429), status
