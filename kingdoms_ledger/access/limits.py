"""How much one seat may ask, on the web and in Discord alike, so that none can stall the rest."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Literal

from msgspec import Struct

from ..core.basics.errors import Refused
from ..core.basics.text import plural

CHARACTERS = 4_000
"""The most that a player may send at once. It is what a box in Discord holds."""
LINES = 40
FORECAST_MONTHS = 12
FORECAST_ORDERS = 10

Work = Literal["read", "suggest", "send", "long"]


class Rate(Struct, frozen=True):
    """A seat may do `burst` of something quickly, then `a_minute`, and `at_once` side by side."""

    burst: float
    a_minute: float
    at_once: int = 3


RATES: dict[str, Rate] = {
    "read": Rate(60, 120),
    "suggest": Rate(60, 180),  # one comes with each letter typed
    "send": Rate(20, 30),
    "long": Rate(4, 4, at_once=1),  # forecasts and chronicles
    "seconds": Rate(20, 15),  # of processor time, since pages of a long game are slower
}
LONG_AT_ONCE = 2
"""How many forecasts and chronicles may run at once, among all seats."""


class TooFast(Refused):
    """The player has asked for too much lately. The same request will work after `seconds`."""

    kind = "limit"

    def __init__(self, cause: str, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(f"{cause} Try again in {plural(self.seconds, 'second')}.")


class TooLarge(Refused):
    """The request is too large, so waiting will not help."""

    kind = "limit"


def check_size(text: str, most_lines: int = LINES) -> None:
    if (length := len(text) - text.count("\r\n")) > CHARACTERS:
        raise TooLarge(f"That has {length:,} characters; send at most {CHARACTERS:,} at a time.")
    if (lines := sum(bool(line.strip()) for line in text.splitlines())) > most_lines:
        raise TooLarge(f"That has {lines:,} lines; send at most {most_lines} at a time.")


class Limiter:
    """Keeps each seat within RATES, with a token bucket for each kind of work.

    It refuses instead of waiting, so that one player cannot tie up the server's threads.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._buckets: dict[tuple[str, str], tuple[float, float]] = {}
        self._running: defaultdict[Work, Counter[str]] = defaultdict(Counter)

    @contextmanager
    def admit(self, seat: str, work: Work) -> Iterator[None]:
        with self._lock:
            self._check(seat, work)
            self._spend(seat, work, 1)
            self._running[work][seat] += 1
        began = time.thread_time()
        try:
            yield
        finally:
            with self._lock:
                self._spend(seat, "seconds", time.thread_time() - began)
                self._running[work][seat] -= 1

    def _check(self, seat: str, work: Work) -> None:
        # However much a player has read, their orders still go through.
        for bucket in (work,) if work == "send" else (work, "seconds"):
            if (lacking := 1 - self._tokens(seat, bucket)) > 0:
                seconds = 60 * lacking / RATES[bucket].a_minute
                raise TooFast("That is more than one nation may ask in so short a time.", seconds)
        if self._running[work][seat] >= RATES[work].at_once:
            raise TooFast("What you asked before is still being worked out.", 2)
        if work == "long" and self._running[work].total() >= LONG_AT_ONCE:
            raise TooFast("The DM's computer is busy just now.", 5)

    def _tokens(self, seat: str, bucket: str) -> float:
        rate, now = RATES[bucket], time.monotonic()
        tokens, then = self._buckets.get((seat, bucket), (rate.burst, now))
        return min(rate.burst, tokens + (now - then) * rate.a_minute / 60)

    def _spend(self, seat: str, bucket: str, tokens: float) -> None:
        self._buckets[seat, bucket] = self._tokens(seat, bucket) - tokens, time.monotonic()
