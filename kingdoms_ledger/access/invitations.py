"""A code is a password for one nation's seat. Only its hash is kept."""

import secrets
import time
from base64 import b32encode
from hashlib import sha256
from urllib.parse import urlsplit

from ..core.basics.errors import Refused
from .private_file import Founding, Invitation, Private

_CODE_BYTES = 20  # 160 bits, which no one can guess, so a plain hash is enough
_LONGEST_LINK = 500


def new_invitation(to: Founding) -> tuple[Invitation, str]:
    """And its code, in letters and digits alone, so that no chat or shell alters it."""
    code = b32encode(secrets.token_bytes(_CODE_BYTES)).decode().lower()
    return Invitation(to, _digest(code), time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())), code


def with_code(private: Private, code: str) -> Invitation | None:
    digest = _digest(code)
    return next((i for i in private.invitations if secrets.compare_digest(i.digest, digest)), None)


def code_in(pasted: str) -> str:
    """A player may paste the whole link, and a phone may add a capital or a full stop."""
    return pasted[:_LONGEST_LINK].strip(" \t\n<>`/.").rpartition("/")[2].lower()


def _digest(code: str) -> str:
    return sha256(code.encode(errors="replace")).hexdigest()


def site_address(url: str) -> str:
    base = url.strip().rstrip("/")
    try:
        parts = urlsplit(base)
    except ValueError:
        parts = urlsplit("")
    is_site = parts.scheme in ("http", "https") and parts.hostname
    if not is_site or not base.isprintable() or set(base) & set(" ?#@"):
        raise Refused(
            "The site's address must be like https://game.example.org, with no space, ?, # or @."
        )
    return base
