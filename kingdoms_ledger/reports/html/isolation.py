"""Keeping Arabic and Hebrew names from reordering the English around them, in HTML."""

from markupsafe import Markup

from ..formats.controls import visible
from ..formats.direction import directed

_WRAPPERS = {
    "plain": Markup("{}"),
    "name": Markup("<bdi>{}</bdi>"),
    "phrase": Markup('<bdi dir="rtl">{}</bdi>'),
}


def isolated(text: str, names: frozenset[str] = frozenset()) -> Markup:
    """Escape text as HTML, and wrap each right-to-left name or phrase in <bdi>."""
    parts = directed(visible(text), names)
    return Markup().join(_WRAPPERS[kind].format(part) for part, kind in parts)
