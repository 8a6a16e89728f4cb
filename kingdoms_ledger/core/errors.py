"""The one family of exceptions. After any of them, nothing was recorded."""

from msgspec import Struct


class Suggestion(Struct, frozen=True):
    """Words, and perhaps an order that goes with them. Each front end says how to give it."""

    text: str
    order: str = ""

    def worded(self, prefix: str = "") -> str:
        return f"{self.text}: {prefix}{self.order}" if self.order else self.text


class KingdomsError(Exception):
    """Something could not be done. The message says why, in words meant for the DM.

    `suggestion` is an order or a reading that would help, such as "log --last 5", or "".
    """

    def __init__(self, *args: object, suggestion: str = "") -> None:
        super().__init__(*args)
        self.suggestion = suggestion


class Refused(KingdomsError):
    """The rules or the ledger forbid it, or a value is bad."""


class Malformed(Refused):
    """An order has an unknown verb or option, or lacks an argument."""


class LedgerError(KingdomsError):
    """A file is missing, damaged, foreign, too new, or cannot be written."""
