"""What the site and the desk both do to keep their pages private.

Each is reached by a link that starts with a secret code, which must never leak to another site.
"""

import traceback
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, request
from werkzeug.exceptions import RequestEntityTooLarge

CODE = "kingdoms.code"
"""The key in a request's environment that holds the code from its link."""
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


def private_app(name: str) -> Flask:
    """A Flask application whose routes are all under a link's code. The caller checks the code."""
    app = Flask(name, static_folder=None)
    app.url_map.merge_slashes = False  # its redirect would lose the code
    app.wsgi_app = _without_code(app.wsgi_app)  # type: ignore[assignment]
    return app


def _without_code(application: WSGIApplication) -> WSGIApplication:
    """Take the code off the path, so that no route, page or log of Flask's can hold it.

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


def is_own_form(*, allow_null_origin: bool) -> bool:
    """Whether the browser says that a form came from one of our own pages.

    Over plain http a browser sends only Origin, and under the referrer policy "no-referrer" it
    sends that as "null". A request with neither header is not a browser's.
    """
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "same-origin"
    origin = request.headers.get("Origin")
    if origin is None or (allow_null_origin and origin == "null"):
        return True
    return origin.partition("://")[2] == request.host


def where_raised(fault: Exception) -> str:
    """The file and the line of a fault in the program."""
    place = traceback.extract_tb(fault.__traceback__)[-1]
    return f"{place.filename}, line {place.lineno}"


def sent_fields() -> list[tuple[str, str]]:
    """The fields of the form that was sent, or none if it was too large to read."""
    try:
        return list(request.form.items(multi=True))
    except RequestEntityTooLarge:
        return []
