"""Rendering a result as one JSON object."""

from typing import Any

import msgspec

from ...core.basics.page import Readable
from .controls import CONTROLS

_HOLDERS = (
    "entries",
    "revisions",
    "acts",
    "entry",
    "entry_now",
    "sheet",
    "before",
    "after",
    "reports",
)


def render(result: Readable) -> str:
    # The hook writes a subclass of str, such as a deadline, as plain text. It refuses all else.
    data = msgspec.to_builtins(result, str_keys=True, enc_hook=str.__str__)
    text = msgspec.json.encode(_hoisted(data)).decode()
    return CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"


def _hoisted(data: Any) -> Any:
    """Move the `extra` fields of each entry and sheet up beside its own fields."""
    if isinstance(data, list):
        for item in data:
            _hoisted(item)
    elif isinstance(data, dict):
        for key in _HOLDERS:
            if key in data:
                _hoisted(data[key])
        for key, value in data.pop("extra", {}).items():
            data.setdefault(key, value)
    return data
