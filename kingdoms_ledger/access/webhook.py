"""One message to one Discord webhook. Its URL is a password, so no message here repeats it.

This uses http.client, which follows no redirect and reads no proxy from the environment.
"""

import json
import re
import ssl
import time
from http.client import HTTPConnection, HTTPException, HTTPMessage, HTTPSConnection
from ipaddress import ip_address
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from ..core.basics.errors import Refused

TIMEOUT_SECONDS = 15.0
_LONGEST_URL = 500
_LONGEST_ANSWER = 100_000
_HEADERS = {"Content-Type": "application/json", "User-Agent": "DiscordBot (kingdoms-ledger, 1)"}
_DISCORD = re.compile(r"(\w+\.)?discord(app)?\.(com|gg)")
_WEBHOOK = re.compile(r"/webhooks/0*(\d+)/[^/]+")
_WHERE = "In Discord, open Edit Channel, Integrations, Webhooks, and press Copy Webhook URL."


class NotSent(Exception):
    """A message was not sent. The exception's text tells the DM why."""


class Gone(NotSent):
    """The webhook has been deleted. Discord asks that it is never tried again."""

    def __init__(self) -> None:
        super().__init__("Discord no longer knows its webhook. Make a new one, and set that")


class Throttled(NotSent):
    def __init__(self, seconds: float, everywhere: bool) -> None:
        super().__init__(f"Discord's rate limit asks for a wait of {max(seconds, 1):,.0f} s")
        self.seconds, self.everywhere = seconds, everywhere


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


def send(url: str, content: str) -> float:
    """Post a message, and return the time.monotonic() from which Discord will take another."""
    body = json.dumps({"content": content, "allowed_mentions": {"parse": []}})
    status, headers, answer = _post(urlsplit(url), body.encode())
    if 200 <= status < 300:
        spent = headers["X-RateLimit-Remaining"] == "0"
        return time.monotonic() + (_seconds(headers["X-RateLimit-Reset-After"]) if spent else 0)
    if status == 429:
        said = _object(answer)
        seconds = _seconds(said.get("retry_after", headers["Retry-After"]))
        # Without a body of Discord's own, it is the whole address that has been shut out.
        raise Throttled(seconds, everywhere=bool(said.get("global", not said)))
    if status in (401, 404):
        raise Gone
    if 300 <= status < 400:
        raise NotSent(f"its address redirects elsewhere ({status}), and a report never follows")
    if status >= 500:
        raise NotSent(f"Discord had a fault of its own ({status})")
    code = _object(answer).get("code")
    detail = f", Discord's error {code}" if isinstance(code, int) else ""
    raise NotSent(f"the message was refused ({status}{detail})")


def _post(url: SplitResult, body: bytes) -> tuple[int, HTTPMessage, bytes]:
    # Without wait=true, Discord reports no error for a message that it did not save.
    query = urlencode(dict(parse_qsl(url.query)) | {"wait": "true"})
    connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
    connection = connect(url.netloc, timeout=TIMEOUT_SECONDS)
    try:
        connection.request("POST", f"{url.path or '/'}?{query}", body, _HEADERS)
        response = connection.getresponse()
        return response.status, response.headers, response.read(_LONGEST_ANSWER)
    except TimeoutError:
        raise NotSent(f"there was no answer within {TIMEOUT_SECONDS:g} seconds") from None
    except ssl.SSLCertVerificationError:
        raise NotSent("this computer could not verify the server's certificate") from None
    except OSError as fault:
        raise NotSent(f"the connection failed ({(fault.strerror or 'cut off').lower()})") from None
    except HTTPException:
        raise NotSent("the answer could not be understood") from None
    finally:
        connection.close()


def _object(answer: bytes) -> dict[str, object]:
    try:
        said = json.loads(answer)
    except ValueError:
        return {}
    return said if isinstance(said, dict) else {}


def _seconds(given: object) -> float:
    return float(str(given)) if re.fullmatch(r"\d{1,9}(\.\d+)?", str(given)) else 1.0
