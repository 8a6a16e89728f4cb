"""Invitations: who may take a nation's seat, on the web or in Discord.

An invitation's code is the password to that seat. Only its hash is kept.
"""

import re
import secrets
import time
from base64 import b32encode
from hashlib import sha256
from urllib.parse import urlsplit

from ..core.basics.errors import Refused
from ..core.contract.values import NATION
from ..ledger.open_ledger import OpenLedger
from ..ledger.requests.inbox import InboxDraft
from ..ledger.requests.lookup import sent_by
from ..reports.dm.online import LOCAL_SITE, Invitations, Invited, Listed, Revoked
from .private_file import Founding, Invitation, Private, PrivateFile, foundings

_CODE_BYTES = 20  # 160 bits, which no one can guess, so a plain hash is enough
_LONGEST_LINK = 500
_CODE = re.compile(r"(?<![a-z0-9])[a-z2-7]{32}(?![a-z0-9])")


def invite(ledger: OpenLedger, nation: str, url: str | None, dry_run: bool) -> Invited:
    site = LOCAL_SITE if url is None else site_address(url)
    with ledger.read() as point:
        view = point.view()
        invited = NATION.read(NATION.with_accents(nation, view), view)
        if dry_run:
            return Invited(view.name(invited), None, None, dry_run=True)
        invitation, code = _new_invitation(foundings(point)[invited])
        with PrivateFile(ledger.file, point).changing() as private:
            private.invitations.append(invitation)
        return Invited(view.name(invited), f"{site}/{code}", code)


def revoke(ledger: OpenLedger, nation: str, dry_run: bool) -> Revoked:
    with ledger.read() as point:
        view = point.view()
        ended = NATION.read(NATION.with_accents(nation, view), view)
        with PrivateFile(ledger.file, point).changing(dry_run) as private:
            before = len(private.invitations)
            private.invitations = [i for i in private.invitations if i.to.nation != ended]
            for mailbox in private.mailboxes:
                if mailbox.reader.nation == ended:  # whoever the DM allowed is no player either
                    mailbox.allowed = {who: yes for who, yes in mailbox.allowed.items() if not yes}
        waiting = [each.sent.number for each in sent_by(point, InboxDraft(point).inbox, ended)]
        return Revoked(view.name(ended), before - len(private.invitations), dry_run, waiting)


def listed(ledger: OpenLedger) -> Invitations:
    with ledger.read() as point:
        name, nations = point.names(), foundings(point).values()
        kept = PrivateFile(ledger.file, point).read().invitations
        return Invitations(
            [
                Listed(name(i.to.nation), i.made_at, list(i.discord_users.values()))
                for i in kept
                if i.to in nations
            ],
            [name(each.nation) for each in nations if all(i.to != each for i in kept)],
        )


def _new_invitation(to: Founding) -> tuple[Invitation, str]:
    code = new_code()
    return Invitation(to, digest_of(code), time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())), code


def new_code() -> str:
    """A code of letters and digits only, so that no chat or shell alters it."""
    return b32encode(secrets.token_bytes(_CODE_BYTES)).decode().lower()


def with_code(private: Private, code: str) -> Invitation | None:
    digest = digest_of(code)
    return next((i for i in private.invitations if secrets.compare_digest(i.digest, digest)), None)


def code_in(pasted: str) -> str:
    """The code in what a player pasted, such as a page's address or a whole line, or ""."""
    found: list[str] = _CODE.findall(pasted[:_LONGEST_LINK].lower())
    return found[-1] if found else ""  # a host's name comes earlier, and may look like a code


def digest_of(code: str) -> str:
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
