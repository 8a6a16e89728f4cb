"""The DM's own links, which open the desk on the players' address. Only a code's hash is kept."""

import secrets
from urllib.parse import urlsplit

from ..ledger.open_ledger import OpenLedger
from ..reports.dm.online import LOCAL_SITE, DMInvited, DMRevoked
from .invitations import digest_of, new_code, site_address
from .private_file import DMLink, PrivateFile

_PREFIX = "dm-"
"""It marks the link as the DM's, so that it is not mistaken for a player's and sent to one."""


def invite(ledger: OpenLedger, url: str | None, dry_run: bool) -> DMInvited:
    site = LOCAL_SITE if url is None else site_address(url)
    if dry_run:
        return DMInvited(None, dry_run=True)
    code = _PREFIX + new_code()
    with ledger.read() as point, PrivateFile(ledger.file, point).changing() as private:
        private.dm_links.append(DMLink(digest_of(code), urlsplit(site).hostname or ""))
    return DMInvited(f"{site}/{code}")


def revoke(ledger: OpenLedger, dry_run: bool) -> DMRevoked:
    with ledger.read() as point, PrivateFile(ledger.file, point).changing(dry_run) as private:
        count, private.dm_links = len(private.dm_links), []
    return DMRevoked(count, dry_run)


def host_of(ledger: OpenLedger, code: str) -> str | None:
    if not code.startswith(_PREFIX):
        return None
    with ledger.read() as point:
        links, digest = PrivateFile(ledger.file, point).read().dm_links, digest_of(code)
    return next((each.host for each in links if secrets.compare_digest(each.digest, digest)), None)
