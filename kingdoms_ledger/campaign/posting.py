"""Reports that post themselves, through Discord's webhooks.

The `access` package is imported only when it is used, since most commands never need it.
"""

from typing import TYPE_CHECKING

from ..core.basics.errors import Refused
from ..core.contract.values import NATION
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm.online import ChannelSet, Posted
from ..reports.players.post import post as post_page
from ..reports.telling.reader import Reader
from .holder import HasLedger

if TYPE_CHECKING:
    from ..access.private_file import Founding


def channel(self: HasLedger, nation: str | None, url: str, *, dry_run: bool = False) -> ChannelSet:
    """Set the webhook for a nation's reports, or with None for the public one. Nothing is sent."""
    from ..access import webhook
    from ..access.channels import assign
    from ..access.private_file import PrivateFile

    url = webhook.checked_url(url)
    with self._ledger.read() as point:
        reader, names = _reader(point, nation), _readers(point)
        with PrivateFile(self._ledger.file, point).changing(dry_run) as private:
            assign(private, reader, url, names)
        return ChannelSet(names[reader], foreign_host=webhook.foreign_host(url), dry_run=dry_run)


def remove_channel(
    self: HasLedger, nation: str | None = None, *, dry_run: bool = False
) -> ChannelSet:
    """Forget a nation's webhook, or the public one."""
    from ..access.channels import channel_of
    from ..access.private_file import PrivateFile

    with self._ledger.read() as point:
        reader = _reader(point, nation)
        name = _readers(point)[reader]
        with PrivateFile(self._ledger.file, point).changing(dry_run) as private:
            if (found := channel_of(private, reader)) is None:
                raise Refused(f"No channel is set for {name or 'the public report'}.")
            private.channels.remove(found)
        return ChannelSet(name, removed=True, dry_run=dry_run)


def post(self: HasLedger, *, again: bool = False, dry_run: bool = False) -> Posted:
    """Send each channel what it lacks of its report. One that fails is among the `failures`."""
    from ..access.channels import channel_of
    from ..access.delivery import Courier
    from ..access.private_file import PrivateFile

    with self._ledger.read() as point:
        file, names = PrivateFile(self._ledger.file, point), _readers(point)
        private = file.read()
        reports = {
            reader: post_page(Reader(point, reader.nation if reader else ""), None)
            for reader in names
            if channel_of(private, reader)
        }
    if not reports:
        raise Refused("No channel is set yet.", suggestion="channel --help")
    courier = Courier(file, again, dry_run)
    return Posted(
        [courier.deliver(reader, report) for reader, report in reports.items()],
        [name for reader, name in names.items() if name and reader not in reports],
        dry_run,
    )


def _readers(point: PointInTime) -> "dict[Founding | None, str | None]":
    """The public, which is None, and each nation with its name."""
    from ..access.private_file import foundings

    name = point.names()
    return {None: None, **{founding: name(n) for n, founding in foundings(point).items()}}


def _reader(point: PointInTime, nation: str | None) -> "Founding | None":
    from ..access.private_file import foundings

    if nation is None:
        return None
    if "://" in nation and not point.names().find(nation):  # the usual refusal would repeat it
        raise Refused("A URL stands where the nation should. Name the nation first, then the URL.")
    view = point.view()
    return foundings(point)[NATION.read(NATION.with_accents(nation, view), view)]
