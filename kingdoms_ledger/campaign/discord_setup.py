"""What the DM has set up for collecting: the bot's token, and who may write for each nation."""

from typing import NamedTuple

from ..access import mailboxes
from ..access.discord_api import known_token
from ..access.private_file import Founding, Private, PrivateFile, foundings
from ..core.basics.errors import Refused
from ..core.basics.messages import Call, Option
from ..core.contract.values import NATION
from ..ledger.open_ledger import OpenLedger
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm.collected import DiscordSetup


class AuthorDecisions(NamedTuple):
    """Whom the DM allows and ignores, in one nation's channel or wherever they wrote."""

    allow: list[str]
    ignore: list[str]
    nation: str | None

    def apply(self, private: Private, point: PointInTime) -> None:
        names, view = played_nations(point), point.view()
        if self.nation is not None:
            only = NATION.read(NATION.with_accents(self.nation, view), view)
            names = {reader: name for reader, name in names.items() if reader.nation == only}
        within = [mailbox for mailbox in private.mailboxes if mailbox.reader in names]
        for authors, allowed in (self.allow, True), (self.ignore, False):
            for author in authors:
                mailboxes.decide(within, names, author, allowed)


def played_nations(point: PointInTime) -> dict[Founding, str]:
    """The nations that have a player, with their names. The DM plays the others."""
    view = point.view()
    return {f: view.name(n) for n, f in foundings(point).items() if not view.is_npc(n)}


def require_token(token: str) -> str:
    if not token.strip():
        raise Refused(
            "This needs the bot's token. Save it once, or put it in KINGDOMS_DISCORD_TOKEN.",
            kind="incomplete",
            suggestion=Call("collect", options=[Option("save-token")]),
        )
    return token.strip()


def stored_token(ledger: OpenLedger) -> str:
    with ledger.read() as point:
        return require_token(known_token(PrivateFile(ledger.file, point).read()))


def setup(ledger: OpenLedger) -> DiscordSetup:
    with ledger.read() as point:
        return _described(PrivateFile(ledger.file, point).read(), point)


def forget_token(ledger: OpenLedger, dry_run: bool) -> DiscordSetup:
    with ledger.read() as point, PrivateFile(ledger.file, point).changing(dry_run) as private:
        if not private.token:
            raise Refused("No token is saved.")
        private.token = ""
        described = _described(private, point)
        described.dry_run = dry_run
        return described


def _described(private: Private, point: PointInTime) -> DiscordSetup:
    names = {r: name for r, name in played_nations(point).items() if private.channel_of(r)}
    return DiscordSetup(
        has_token=bool(known_token(private)),
        token_saved=bool(private.token),
        channels=list(names.values()),
        collecting=[name for reader, name in names.items() if private.mailbox_of(reader)],
        strangers=list(mailboxes.from_strangers(private, names)),
        notices=bool(private.notices),
        dm_channel=private.dm_channel is not None,
    )
