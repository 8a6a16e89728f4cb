"""Decoding a stored row, and what to say when one is unreadable or absent."""

from typing import Any

import msgspec

from ...core.basics.errors import LedgerError
from ...core.contract.game import decoder, unreadable
from ..store import Store


def read(kind: Any, stored: bytes | msgspec.Raw, what: str) -> Any:
    try:
        return decoder(kind)(stored)
    except (msgspec.DecodeError, UnicodeError, TypeError) as fault:
        raise unreadable(what, fault) from None


def missing(store: Store, what: str) -> LedgerError:
    return LedgerError(
        f"{store.path} is damaged: {what} is missing. Verifying it names the entry; "
        "go back to a backup.",
        suggestion="verify",
    )
