"""The desk's Flask application, and what it does for every request."""

from urllib.parse import quote

from flask import Flask, Response, g, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden, HTTPException

from ..core.basics.errors import KingdomsError
from ..web.guards import CODE, HEADERS, is_own_form, private_app, sent_fields, where_raised
from . import journal, order, setup, today, undoing, world
from .actions import refused
from .guards import Admits
from .holder import CampaignHolder
from .pages import page, policy, render

BODY_BYTES = 16 * 1024 * 1024
"""The largest form accepted, which may hold a spreadsheet or a picture."""
_HTTP_FAULTS = {
    403: "That form came from another site, so nothing was done.",
    413: "That is too much to send at once, so nothing was done.",
}


def create_app(holder: CampaignHolder, admits: Admits) -> Flask:
    app = private_app(__name__)
    app.config.update(MAX_CONTENT_LENGTH=BODY_BYTES, MAX_FORM_MEMORY_SIZE=BODY_BYTES)
    app.extensions.update(holder=holder, results={})
    for area in (today, world, order, journal, setup, undoing):
        app.register_blueprint(area.routes)

    @app.before_request
    def admit() -> ResponseReturnValue | None:
        code = request.environ[CODE]
        if not admits(code):
            return render("locked.html"), 404
        g.admitted = True
        if not request.environ["PATH_INFO"]:
            return redirect(f"{quote(code)}/")
        if request.method not in ("GET", "HEAD") and not is_own_form(allow_null_origin=False):
            raise Forbidden
        if holder.campaign is None and (request.blueprint or "").partition(".")[0] != "setup":
            return redirect("../" * (request.path.count("/") - 1) + "setup", 303)
        # The seal is read before the page is, so a button never covers more than was shown.
        g.seal = holder.campaign.seal().seal if holder.campaign else ""
        return None

    @app.after_request
    def protect(response: Response) -> Response:
        # This policy sends no path, so no link leaks. Unlike "no-referrer", it lets a browser name
        # a form's origin, which `is_own_form` needs.
        response.headers.update(HEADERS | {"Referrer-Policy": "strict-origin"})
        response.headers.setdefault("Content-Security-Policy", policy())
        return response

    app.register_error_handler(Exception, _explain)
    return app


def _explain(fault: Exception) -> ResponseReturnValue:
    """The page for an error that no route dealt with. It hands back whatever the DM had typed."""
    if "admitted" not in g:
        return render("locked.html"), 404
    if isinstance(fault, KingdomsError):
        status = refused(fault)
    elif isinstance(fault, HTTPException):
        status = fault.code or 400
        g.refusal = _HTTP_FAULTS.get(status, "There is no such page.")
    else:
        status = 500
        g.refusal = (
            "This is a fault in the program. The Journal shows whether anything was recorded. "
            f"If you report it, quote this: {type(fault).__name__}: {fault}, "
            f"at {where_raised(fault)}."
        )
    sent = [] if status == 403 else sent_fields()
    if "seal" in g and request.path.count("/") == 1:
        try:
            return page("failed.html", sent=sent), status
        except KingdomsError:
            pass  # the frame needs the ledger, so the page goes without it
    frame = {"about": None, "problems": {}, "area": "", "done": None, "refusal": g.refusal}
    return render("failed.html", sent=sent, **frame), status
