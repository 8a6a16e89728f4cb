"""Listening for players, with waitress."""

import errno
import logging
import re
import socket
from collections.abc import Callable
from wsgiref.types import WSGIApplication

from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from ..campaign.gate import Gate
from ..core.basics.errors import Refused
from ..core.basics.messages import Message, Option
from ..core.basics.page import Block, Line, Readable
from .app import BODY_BYTES, create_app

_THREADS = 32
"""Enough that a few players cannot use them all up, even while they wait for a busy ledger."""
_CONNECTIONS = 400  # a browser keeps several open, and select() on Windows takes 512
_HEADER_BYTES = 64 * 1024
_PATH = re.compile(r"(?<=while serving ).*", re.S)


class Serving(Readable):
    url: str
    dry_run: bool = False

    def page(self) -> list[Block]:
        if self.dry_run:
            return [Line(f"The site can listen at {self.url}. A dry run: it is not served.")]
        return [
            Line(f"The players' site is at {self.url} until you press Ctrl-C.", "good"),
            Line("It shows nothing without a player's link, which invite makes.", "quiet"),
        ]


def run(
    gate: Gate,
    host: str,
    port: int,
    ready: Callable[[Readable], None],
    warn: Callable[[str], None],
    dry_run: bool,
) -> None:
    """Serve the site until Ctrl-C."""
    with listen("The site", host, port, (Option("port"), " or ", Option("host"))) as listener:
        address = f"[{host}]" if ":" in host else host
        serving = Serving(f"http://{address}:{listener.getsockname()[1]}", dry_run)
        if dry_run:
            ready(serving)
            return
        server = server_for(create_app(gate, warn), listener, 2 * BODY_BYTES)
        ready(serving)
        server.run()


def server_for(
    application: WSGIApplication, listener: socket.socket, body_bytes: int
) -> BaseWSGIServer | MultiSocketServer:
    """A server that is ready to run, and whose log holds no link."""
    logging.getLogger("waitress").addFilter(_without_links)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # waiting a turn is no fault
    return create_server(
        application,
        sockets=[listener],
        threads=_THREADS,
        connection_limit=_CONNECTIONS,
        max_request_header_size=_HEADER_BYTES,
        max_request_body_size=body_bytes,
        # Nothing trusts these headers. The desk needs to see them, to turn a proxy away.
        clear_untrusted_proxy_headers=False,
        ident="",
    )


def listen(what: str, host: str, port: int, options: Message) -> socket.socket:
    """Open a port. A refusal names `what` wanted it, and the `options` that choose another."""
    if not host or not 0 <= port <= 65535:
        raise Refused(f"{what} needs a host, such as 127.0.0.1, and a port from 0 to 65535.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as fault:  # TypeError: a host that cannot be encoded
        cause = str(getattr(fault, "strerror", fault)).partition(" (while")[0].lower()
        if getattr(fault, "errno", None) == errno.EADDRINUSE:
            cause = "address already in use"  # Windows has a long and obscure sentence for it
        raise Refused(
            f"{what} cannot listen at {host[:80]}, port {port}: {cause}. "
            "If it is not running already, try another ",
            options,
            ".",
        ) from None


def _without_links(record: logging.LogRecord) -> bool:
    """Take the path out of waitress's log of a failed request, since it holds a player's code."""
    record.msg, record.args = _PATH.sub("a page", record.getMessage()), None
    return True
