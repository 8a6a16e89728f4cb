"""Invitations: who may take a nation's seat, on the web or in Discord.

The `access` package is imported only when it is used, since most commands never need it.
"""

from ..core.contract.values import NATION
from ..reports.dm.online import LOCAL_SITE, Invitations, Invited, Listed, Revoked
from .holder import HasLedger


def invite(
    self: HasLedger, nation: str, *, url: str | None = None, dry_run: bool = False
) -> Invited:
    """A new private link and code, which cannot be shown again. `url` is the site's address."""
    from ..access.invitations import new_invitation, site_address
    from ..access.private_file import PrivateFile, foundings

    site = LOCAL_SITE if url is None else site_address(url)
    with self._ledger.read() as point:
        view = point.view()
        invited = NATION.read(NATION.with_accents(nation, view), view)
        if dry_run:
            return Invited(view.name(invited), None, None, dry_run=True)
        invitation, code = new_invitation(foundings(point)[invited])
        with PrivateFile(self._ledger.file, point).changing() as private:
            private.invitations.append(invitation)
        return Invited(view.name(invited), f"{site}/{code}", code)


def revoke(self: HasLedger, nation: str, *, dry_run: bool = False) -> Revoked:
    """End all of a nation's invitations at once, and with them its Discord users' seats."""
    from ..access.private_file import PrivateFile

    with self._ledger.read() as point:
        view = point.view()
        ended = NATION.read(NATION.with_accents(nation, view), view)
        with PrivateFile(self._ledger.file, point).changing(dry_run) as private:
            before = len(private.invitations)
            private.invitations = [i for i in private.invitations if i.to.nation != ended]
        return Revoked(view.name(ended), before - len(private.invitations), dry_run)


def invitations(self: HasLedger) -> Invitations:
    """Who has one, without the codes."""
    from ..access.private_file import PrivateFile, foundings

    with self._ledger.read() as point:
        name, nations = point.names(), foundings(point).values()
        kept = PrivateFile(self._ledger.file, point).read().invitations
        return Invitations(
            [
                Listed(name(i.to.nation), i.made_at, list(i.discord_users.values()))
                for i in kept
                if i.to in nations
            ],
            [name(each.nation) for each in nations if all(i.to != each for i in kept)],
        )
