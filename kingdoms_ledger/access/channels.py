"""Whose reports go to which webhook."""

from collections.abc import Mapping

from ..core.basics.errors import Refused
from ..reports.dm.online import report_of
from . import webhook
from .private_file import Channel, Delivery, Founding, Private


def channel_of(private: Private, reader: Founding | None) -> Channel | None:
    return next((channel for channel in private.channels if channel.reader == reader), None)


def assign(
    private: Private, reader: Founding | None, url: str, names: Mapping[Founding | None, str | None]
) -> None:
    """`names` has every present reader. A nation that was undone gives up its webhook."""
    identity = webhook.identity(url)
    same = next((c for c in private.channels if webhook.identity(c.url) == identity), None)
    if same and same.reader != reader and same.reader in names:
        raise Refused(
            f"That webhook already gets {report_of(names[same.reader])}, and one cannot serve two "
            "readers. Make another, in a channel of its own. If that was a slip, --remove it first."
        )
    delivery = same.delivery if same and same.reader == reader else Delivery()
    private.channels = [c for c in private.channels if c is not same and c.reader != reader]
    private.channels.append(Channel(reader, url, delivery=delivery))
