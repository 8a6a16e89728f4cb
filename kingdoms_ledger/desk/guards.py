"""Who may reach the desk. It shows every secret, so each request must pass all of these checks."""

import secrets
from collections.abc import Callable
from urllib.parse import urlsplit

from flask import request

from .holder import CampaignHolder

Admits = Callable[[str], bool]
"""Says whether the present request may reach the desk, given the code in its link."""

_OWN_NAMES = ("127.0.0.1", "localhost", "::1")
_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


def new_code() -> str:
    return secrets.token_hex(20)


def on_this_computer(code: str) -> Admits:
    """The guard of the desk's own port: the right code, asked for directly and by a local name.

    A foreign name is another site that points at this computer. A proxy's header means that a
    tunnel was aimed at the desk's port by mistake.
    """

    def admits(given: str) -> bool:
        is_direct = not any(header in request.headers for header in _PROXY_HEADERS)
        is_known = secrets.compare_digest(given.encode(errors="replace"), code.encode())
        return is_known and is_direct and _host_name() in _OWN_NAMES

    return admits


def by_dm_link(holder: CampaignHolder) -> Admits:
    """The guard on the players' address: a DM's link, at the host that it was made for.

    Some proxies put their target's local name in Host, so that is let in too.
    """

    def admits(given: str) -> bool:
        host = holder.campaign.dm_link_host(given) if holder.campaign else None
        return host is not None and _host_name() in (host, *_OWN_NAMES)

    return admits


def _host_name() -> str | None:
    try:
        return urlsplit(f"//{request.host}").hostname
    except ValueError:
        return None
