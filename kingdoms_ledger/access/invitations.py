"""A code is a password for one nation's seat. Only its hash is kept."""

import secrets
import time
from base64 import b32encode
from hashlib import sha256
from urllib.parse import urlsplit

from msgspec import Struct

from ..core.errors import Refused
from ..core.page import Block, Line, Readable, Table
from ..core.text import plural
from .private_file import Founding, Invitation, Private

LOCAL_SITE = "http://127.0.0.1:8000"
_CODE_BYTES = 20  # 160 bits, which no one can guess, so a plain hash is enough
_LONGEST_LINK = 500
DRY_RUN = Line("A dry run: nothing was changed.", "warning")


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


class Invited(Readable):
    """A dry run makes no link and no code."""

    nation: str
    link: str | None
    code: str | None
    dry_run: bool = False

    def page(self) -> list[Block]:
        if self.link is None:
            return [Line(f"This would make a private link and code for {self.nation}."), DRY_RUN]
        blocks: list[Block] = [
            Line(f"For the player of {self.nation} alone. It is shown only this once.", "good"),
            Line(f"On the web: {self.link}", "command"),
            Line(f"In Discord: /join {self.code}", "command"),
            Line("Whoever has either can read that nation's secrets and send its orders.", "quiet"),
        ]
        if self.link.startswith(LOCAL_SITE):
            here = "That link opens on this computer only. For another address, add --url."
            blocks.append(Line(here, "quiet"))
        return blocks


class Revoked(Readable):
    nation: str
    revoked: int
    dry_run: bool = False

    def page(self) -> list[Block]:
        count = plural(self.revoked, "invitation")
        if self.dry_run:
            return [Line(f"This would end {count} of {self.nation}."), DRY_RUN]
        if not self.revoked:
            return [Line(f"{self.nation} has no invitation to end.")]
        return [Line(f"Ended {count} of {self.nation}, on the web and in Discord.", "good")]


class Listed(Struct):
    nation: str
    made_at: str
    discord_users: list[str]


class Invitations(Readable):
    invitations: list[Listed]
    not_invited: list[str]

    def page(self) -> list[Block]:
        rows = [(i.nation, i.made_at[:10], ", ".join(i.discord_users)) for i in self.invitations]
        if not rows:
            return [Line("Nobody has an invitation.")]
        blocks: list[Block] = [Table(("Nation", "Invited", "Joined in Discord"), rows)]
        if self.not_invited:
            blocks.append(Line(f"Not invited: {', '.join(self.not_invited)}.", "quiet"))
        return blocks
