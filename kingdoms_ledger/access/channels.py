"""Discord channels: which webhook gets whose reports, and posting the reports to them."""

from collections.abc import Mapping

from ..core.basics.errors import Refused
from ..core.basics.messages import Call, Option
from ..core.contract.values import NATION
from ..core.parts.map import MAP_POSTS
from ..ledger.open_ledger import OpenLedger
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm.notices import DMChannelSet
from ..reports.dm.online import ChannelSet, Posted, report_of
from ..reports.maps.survey import world_map
from ..reports.players.post import post as post_page
from ..reports.telling.reader import Reader
from . import webhook
from .delivery import Courier
from .private_file import Channel, Delivery, Founding, Private, PrivateFile, foundings


def set_channel(ledger: OpenLedger, nation: str | None, url: str, dry_run: bool) -> ChannelSet:

    url = webhook.checked_url(url)
    with ledger.read() as point:
        reader, names = _reader(point, nation), _readers(point)
        with PrivateFile(ledger.file, point).changing(dry_run) as private:
            _assign(private, reader, url, names)
        return ChannelSet(names[reader], foreign_host=webhook.foreign_host(url), dry_run=dry_run)


def remove_channel(ledger: OpenLedger, nation: str | None, dry_run: bool) -> ChannelSet:

    with ledger.read() as point:
        reader = _reader(point, nation)
        name = _readers(point)[reader]
        with PrivateFile(ledger.file, point).changing(dry_run) as private:
            if (found := private.channel_of(reader)) is None:
                raise Refused(f"No channel is set for {name or 'the public report'}.")
            private.channels.remove(found)
        return ChannelSet(name, removed=True, dry_run=dry_run)


def set_dm_channel(ledger: OpenLedger, url: str | None, dry_run: bool) -> DMChannelSet:
    """Set the webhook for notices to the DM, or with None forget it."""
    url = None if url is None else webhook.checked_url(url)
    with ledger.read() as point, PrivateFile(ledger.file, point).changing(dry_run) as private:
        if url is None:
            if private.dm_channel is None:
                raise Refused("No channel is set for notices to the DM.")
            private.dm_channel, private.for_dm = None, {}
            return DMChannelSet(None, removed=True, dry_run=dry_run)
        names = _readers(point)
        if (same := _channel_with(private, url)) and same.reader in names:
            raise _taken(report_of(names[same.reader]))
        private.dm_channel = Channel(None, url)
        return DMChannelSet(None, foreign_host=webhook.foreign_host(url), dry_run=dry_run)


def post(ledger: OpenLedger, again: bool, dry_run: bool) -> Posted:

    with ledger.read() as point:
        file, names = PrivateFile(ledger.file, point), _readers(point)
        private, view = file.read(), point.view()
        if not any(map(private.channel_of, names)):
            raise Refused(
                "No channel is set yet.", suggestion=Call("channel", options=[Option("help")])
            )
        names = {r: name for r, name in names.items() if not (r and view.is_npc(r.nation))}
        readers = {r: Reader(point, r.nation if r else "") for r in names if private.channel_of(r)}
        reports = {key: post_page(reader, None) for key, reader in readers.items()}
        maps = {key: world_map(r, None) for key, r in readers.items() if view.rule(MAP_POSTS)}
    courier = Courier(file, again, dry_run, {r: m for r, m in maps.items() if not m.is_blank})
    return Posted(
        [courier.deliver(reader, report) for reader, report in reports.items()],
        [name for reader, name in names.items() if name and reader not in reports],
        dry_run,
    )


def _readers(point: PointInTime) -> dict[Founding | None, str | None]:
    """Everyone who can have a channel, with their names. None stands for the public."""

    name = point.names()
    return {None: None, **{founding: name(n) for n, founding in foundings(point).items()}}


def _reader(point: PointInTime, nation: str | None) -> Founding | None:

    if nation is None:
        return None
    if "://" in nation and not point.names().find(nation):  # the usual refusal would repeat it
        raise Refused("A URL stands where the nation should. Name the nation first, then the URL.")
    view = point.view()
    return foundings(point)[NATION.read(NATION.with_accents(nation, view), view)]


def _assign(
    private: Private, reader: Founding | None, url: str, names: Mapping[Founding | None, str | None]
) -> None:
    """Give a webhook to a reader, unless another of the readers in `names` has it.

    A nation whose founding was undone is not in `names`, so its webhook is free again.
    """
    if private.dm_channel and webhook.identity(private.dm_channel.url) == webhook.identity(url):
        raise _taken("your own notices")
    same = _channel_with(private, url)
    if same and same.reader != reader and same.reader in names:
        raise _taken(report_of(names[same.reader]))
    delivery = same.delivery if same and same.reader == reader else Delivery()
    private.channels = [c for c in private.channels if c is not same and c.reader != reader]
    private.channels.append(Channel(reader, url, delivery=delivery))


def _channel_with(private: Private, url: str) -> Channel | None:
    identity = webhook.identity(url)
    return next((c for c in private.channels if webhook.identity(c.url) == identity), None)


def _taken(gets: str) -> Refused:
    return Refused(
        f"That webhook already gets {gets}, and one cannot serve two readers. Make another, in a "
        "channel of its own. If that was a slip, ",
        Option("remove"),
        " it first.",
    )
