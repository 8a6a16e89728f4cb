"""Players' links and the DM's own. A link is shown once, just after its button is pressed."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ...core.basics.errors import KingdomsError
from ...reports.dm.online import Invited
from ..actions import press, refused
from ..pages import campaign, holder, link, typed
from .steps import step_page

routes = Blueprint("invitations", __name__)


@routes.get("/invitations")
def invitations(invited: Invited | None = None, dm_link: str | None = None) -> str:
    return step_page(
        "invitations",
        listed=campaign().invitations().invitations,
        site_url=holder().site_url,
        invited=invited,
        dm_link=dm_link,
    )


@routes.post("/invitations")
def invite() -> ResponseReturnValue:
    # This does not use `press`, which would keep the link to show it again.
    held, address = campaign(), typed("address").strip() or holder().site_url
    try:
        if typed("invite-dm"):
            return invitations(dm_link=held.invite_dm(url=address).link)
        return invitations(held.invite(typed("invite"), url=address))
    except KingdomsError as refusal:
        status = refused(refusal)
        return invitations(), status


@routes.post("/revoke")
def revoke() -> ResponseReturnValue:
    held = campaign()
    return press(
        lambda: held.revoke_dm() if typed("revoke-dm") else held.revoke(typed("revoke")),
        then=link("invitations", address=typed("address") or None),
        again=invitations,
    )
