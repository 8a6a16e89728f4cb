"""One request to Discord. A webhook's URL is a password, so no message here repeats it.

This uses http.client, which follows no redirect and reads no proxy from the environment.
"""

import json
import re
import secrets
import ssl
import time
from collections.abc import Callable
from http.client import HTTPConnection, HTTPException, HTTPMessage, HTTPSConnection
from ipaddress import ip_address
from typing import NamedTuple, TypeVar
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit, urlunsplit

from ..core.basics.errors import Refused
from .private_file import Channel

T = TypeVar("T")

TIMEOUT_SECONDS = 15.0
LONGEST_WAIT = 60.0
THROTTLINGS = 5
BAD_CERTIFICATE = (
    "this computer could not verify Discord's certificate. On a Mac with Python from python.org, "
    'open the Python folder in Applications, and double-click "Install Certificates.command". '
    "Otherwise check the computer's date, and whether the network wants you to sign in"
)
IN_A_FORUM = (
    "its webhook is in a forum channel, which holds only posts. Make the webhook in a text "
    "channel, or set its URL again with ?thread_id= and the id of one post at its end"
)
_NEEDS_A_THREAD = 220001
_JSON = "application/json"
_LONGEST_URL = 500
_LONGEST_ANSWER = 16 * 2**20  # it may hold 100 messages, each with the one that it replies to
_DISCORD = re.compile(r"(\w+\.)?discord(app)?\.(com|gg)")
_WEBHOOK = re.compile(r"/webhooks/0*(\d+)/[^/]+")
_WHERE = "In Discord, open Edit Channel, Integrations, Webhooks, and press Copy Webhook URL."


class NotSent(Exception):
    """A request to Discord failed. The exception's text tells the DM why."""


class Gone(NotSent):
    """The webhook has been deleted. Discord asks that it is never tried again."""

    def __init__(self) -> None:
        super().__init__("Discord no longer knows its webhook. Make a new one, and set that")


class Throttled(NotSent):
    def __init__(self, seconds: float, everywhere: bool) -> None:
        super().__init__(f"Discord's rate limit asks for a wait of {max(seconds, 1):,.0f} s")
        self.seconds, self.everywhere = seconds, everywhere


class HttpResponse(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def said(self) -> dict[str, object]:
        """The body, if it is a JSON object."""
        try:
            said = json.loads(self.body)
        except ValueError:
            return {}
        return said if isinstance(said, dict) else {}

    @property
    def not_before(self) -> float:
        """The time.monotonic() from which Discord will take another such request."""
        wait = self.headers["X-RateLimit-Reset-After"]
        spent = self.headers["X-RateLimit-Remaining"] == "0"
        return time.monotonic() + (_seconds(wait) if spent else 0)

    def refusal(self) -> NotSent:
        code = self.said.get("code")
        detail = f", Discord's error {code}" if isinstance(code, int) else ""
        return NotSent(f"the request was refused ({self.status}{detail})")


class Receipt(NamedTuple):
    """The id that Discord gave a message, and the time.monotonic() from which it takes another."""

    message: int
    not_before: float


def wait_until(not_before: float) -> None:
    if (wait := not_before - time.monotonic()) > LONGEST_WAIT:
        raise Throttled(wait, everywhere=False)
    time.sleep(max(wait, 0))


def checked_url(pasted: str) -> str:
    url = pasted.strip().strip("<>")
    try:
        parts = urlsplit(url)
        host, _ = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise Refused(f"That is not a webhook's URL. {_WHERE}") from None
    plain = len(url) <= _LONGEST_URL and re.fullmatch(r"[!-~]+", url) and "@" not in parts.netloc
    if not (plain and host and parts.scheme in ("http", "https")):
        raise Refused(f"That is not a webhook's URL. {_WHERE}")
    if parts.scheme == "http" and not _is_loopback(host):
        raise Refused("A webhook's URL must begin with https, or others could read the reports.")
    if _DISCORD.fullmatch(host) and not _WEBHOOK.search(parts.path):
        raise Refused(f"That is a link to Discord, but not a webhook's URL. {_WHERE}")
    return url


def identity(url: str) -> str:
    """The same id for all of one webhook's URLs. Discord has several hosts and versions."""
    parts = urlsplit(url)
    if found := _WEBHOOK.search(parts.path):
        return found[1]
    return f"{parts.hostname}:{parts.port}{parts.path.rstrip('/')}"


def foreign_host(url: str) -> str | None:
    host = urlsplit(url).hostname or ""
    return None if _DISCORD.fullmatch(host) else host


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def send(url: str, content: str, png: bytes = b"") -> Receipt:
    """Post one message, with the map's picture if one is given."""
    payload = json.dumps({"content": content, "allowed_mentions": {"parse": []}}).encode()
    body, kind = _with_file(payload, png) if png else (payload, _JSON)
    parts = urlsplit(url)
    # Without wait=true, Discord reports no error for a message that it did not save.
    query = urlencode(dict(parse_qsl(parts.query)) | {"wait": "true"})
    response = exchange("POST", parts._replace(query=query), body, kind=kind)
    _require_success(response)
    return Receipt(_id(response.said.get("id")), response.not_before)


def _with_file(payload: bytes, png: bytes) -> tuple[bytes, str]:
    """The body and the content type of a form that holds a message and its picture."""
    boundary = secrets.token_hex(16)
    field = f"--{boundary}\r\nContent-Disposition: form-data; name="
    lines = (
        f'{field}"payload_json"\r\n'.encode(),
        payload,
        f'{field}"files[0]"; filename="map.png"\r\nContent-Type: image/png\r\n'.encode(),
        png,
        f"--{boundary}--\r\n".encode(),
    )
    return b"\r\n".join(lines), f"multipart/form-data; boundary={boundary}"


def send_through(channel: Channel, content: str, png: bytes = b"") -> Receipt | None:
    """As `send`. If the webhook has been deleted, this notes that in `channel` and returns None."""
    try:
        return None if channel.gone else send(channel.url, content, png)
    except Gone:
        channel.gone = True
        return None


def channel_id(url: str) -> int:
    """Ask a webhook which channel or thread it writes in. This needs no token, and sends none."""
    parts = urlsplit(url)
    if thread := _id(dict(parse_qsl(parts.query)).get("thread_id")):
        return thread
    response = patiently(lambda: exchange("GET", parts))
    _require_success(response)
    if not (found := _id(response.said.get("channel_id"))):
        raise NotSent("its webhook does not say which channel it is in, as Discord's own do")
    return found


def _require_success(response: HttpResponse) -> None:
    if response.status in (401, 404):
        raise Gone
    if response.said.get("code") == _NEEDS_A_THREAD:
        raise NotSent(IN_A_FORUM)
    if not 200 <= response.status < 300:
        raise response.refusal()


def patiently(attempt: Callable[[], T]) -> T:
    """Call `attempt`, and call it again after any short wait that Discord asks for."""
    for _ in range(THROTTLINGS):
        try:
            return attempt()
        except Throttled as throttled:
            if throttled.seconds > LONGEST_WAIT:
                raise
            time.sleep(throttled.seconds)
    return attempt()


def exchange(
    method: str,
    url: SplitResult,
    body: bytes | None = None,
    authorization: str = "",
    kind: str = _JSON,
) -> HttpResponse:
    """Make one request. It raises NotSent for a rate limit, a redirect, a fault or no answer."""
    connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
    connection = connect(url.netloc, timeout=TIMEOUT_SECONDS)
    headers = {"User-Agent": "DiscordBot (kingdoms-ledger, 1)"}
    headers |= {"Content-Type": kind} if body else {}
    headers |= {"Authorization": authorization} if authorization else {}
    try:
        connection.request(
            method, urlunsplit(("", "", url.path or "/", url.query, "")), body, headers
        )
        answer = connection.getresponse()
        response = HttpResponse(answer.status, answer.headers, answer.read(_LONGEST_ANSWER))
    except TimeoutError:
        raise NotSent(f"there was no answer within {TIMEOUT_SECONDS:g} seconds") from None
    except ssl.SSLCertVerificationError:
        raise NotSent(BAD_CERTIFICATE) from None
    except OSError as fault:
        raise NotSent(f"the connection failed ({(fault.strerror or 'cut off').lower()})") from None
    except HTTPException:
        raise NotSent("the answer could not be understood") from None
    finally:
        connection.close()
    if response.status == 429:
        said = response.said
        seconds = _seconds(said.get("retry_after", response.headers["Retry-After"]))
        # Without a body of Discord's own, it is the whole address that has been shut out.
        raise Throttled(seconds, everywhere=bool(said.get("global", not said)))
    if 300 <= response.status < 400:
        raise NotSent(f"its address redirects elsewhere ({response.status}), which is not followed")
    if response.status >= 500:
        raise NotSent(f"Discord had a fault of its own ({response.status})")
    return response


def _id(given: object) -> int:
    return int(str(given)) if re.fullmatch(r"[0-9]{1,20}", str(given)) else 0


def _seconds(given: object) -> float:
    return float(str(given)) if re.fullmatch(r"\d{1,9}(\.\d+)?", str(given)) else 1.0
