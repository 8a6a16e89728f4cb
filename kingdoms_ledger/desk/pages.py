"""What every route of the desk uses: the campaign, and a template drawn inside the desk's frame."""

from functools import cache, lru_cache
from pathlib import Path

from flask import Response, current_app, g, request

from ..campaign import Campaign
from ..core.basics.errors import Refused
from ..reports.html.environment import environment, policy_hash
from ..reports.telling.entries import Entry
from ..web import pages as site
from ..web.pages import link, number, typed
from .holder import CampaignHolder
from .words import blocks_for_desk, for_desk, without_flags

__all__ = ["campaign", "download", "holder", "link", "number", "page", "policy", "render", "typed"]

_TEMPLATES = Path(__file__).with_name("templates")


def holder() -> CampaignHolder:
    held: CampaignHolder = current_app.extensions["holder"]
    return held


def campaign() -> Campaign:
    if (held := holder().campaign) is None:
        raise Refused("There is no campaign yet. Start one on the Set-up page.")
    return held


def page(template: str, **context: object) -> str:
    """A page inside the frame, with the result or the refusal of what the DM last did."""
    held = holder()
    frame = {
        "about": held.campaign and held.campaign.overview(),
        "undoable": held.campaign and _undoable(held.campaign, g.seal),
        "problems": dict(held.problems),
        "area": (request.blueprint or "").partition(".")[0],
        "done": current_app.extensions["results"].get(request.args.get("done", "")),
        "refusal": g.get("refusal"),
        "seal": g.seal,
    }
    return render(template, **(frame | context))


def render(template: str, **context: object) -> str:
    """A template without the frame, for when the ledger cannot be read."""
    helpers = site.template_helpers() | {
        "typed": typed,
        "for_desk": for_desk,
        "without_flags": without_flags,
        "blocks_for_desk": blocks_for_desk,
    }
    found = environment(__package__, site.__package__).get_template(template)
    return found.render(helpers | context, style=_style(), script=_script(), g=g)


def download(name: str, text: str, mimetype: str) -> Response:
    """A file for the browser to save, which leaves the DM's page as it is."""
    saved_as = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(text, mimetype=mimetype, headers=saved_as)


@lru_cache(maxsize=1)
def _undoable(held: Campaign, seal: str) -> list[Entry]:
    """The entries that Undo would take back. They stay the same for as long as the seal does."""
    try:
        return held.undo(dry_run=True).entries[1:]
    except Refused:
        return []


@cache
def policy() -> str:
    style, script = policy_hash(_style()), policy_hash(_script())
    return (
        f"default-src 'none'; style-src {style}; script-src {script}; "
        "img-src 'self' data:; connect-src 'self'; frame-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    )


@cache
def _style() -> str:
    """The site's styles, then the desk's, then each area's."""
    sheets = sorted(_TEMPLATES.rglob("*.css"), key=lambda path: (path.name != "desk.css", path))
    return site.style() + "".join(path.read_text("utf-8") for path in sheets)


@cache
def _script() -> str:
    return (_TEMPLATES / "desk.js").read_text("utf-8")
