"""What every route uses: the player, the query, and the templates."""

import re
import secrets
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from urllib.parse import urlencode

from flask import g, request

from ..campaign.gate import Player, TooFast, TooLarge
from ..campaign.seat import Seat
from ..core.basics.errors import KingdomsError, LedgerError, Refused
from ..core.basics.page import Block, Heading
from ..reports.html.environment import environment, look, policy_hash

Section = tuple[str, list[Block]]


def player() -> Player:
    admitted: Player = g.player
    return admitted


def number(name: str) -> int | None:
    """A whole number from the query string, or None if it is not there."""
    if not (text := request.args.get(name, "").strip()):
        return None
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise Refused(f"The {name} must be a whole number.")
    return int(text)


def typed(name: str) -> str:
    """A field of the posted form, with the browser's two-character line breaks made plain."""
    return request.form.get(name, "").replace("\r\n", "\n")


def link(page: str, **query: str | int | Sequence[str] | None) -> str:
    given = urlencode({name: v for name, v in query.items() if v is not None}, doseq=True)
    return f"{page}?{given}" if given else page


def status_of(fault: KingdomsError) -> int:
    """The HTTP status for an error. It also notes the error, for the headers and the DM's log."""
    g.fault = fault
    statuses = {TooFast: 429, TooLarge: 413, LedgerError: 503}
    return next((status for kind, status in statuses.items() if isinstance(fault, kind)), 400)


def page(template: str, seat: Seat, **context: object) -> str:
    about = seat.about()
    return render(template, about=about, names=frozenset(about.names), **context)


def render(template: str, **context: object) -> str:
    found = environment(__package__).get_template(template)
    return found.render(template_helpers() | context, style=style())


def template_helpers() -> dict[str, object]:
    """What any template of the site's may use. The desk draws some of those templates too."""
    return {
        "link": link,
        "sections": sections,
        "new_key": secrets.token_urlsafe,
        "request": request,
    }


def sections(blocks: Iterable[Block]) -> list[Section]:
    """Cut a page into sections at its headings, and drop its title. The first may be unheaded."""
    found: list[Section] = []
    for block in blocks:
        if isinstance(block, Heading) and block.level == 2:
            found.append((block.text, []))
        elif not (isinstance(block, Heading) and block.level == 1):
            found = found or [("", [])]
            found[-1][1].append(block)
    return found


@cache
def policy() -> str:
    return (
        f"default-src 'none'; style-src {policy_hash(style())}; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    )


@cache
def style() -> str:
    return look() + (files(__package__) / "templates" / "site.css").read_text("utf-8")
