"""One renderer for each format. In all of them, users' text stays text."""

from importlib import import_module

from ...core.basics.page import Readable
from ...core.basics.text import unknown

FORMATS = ("text", "markdown", "discord", "csv", "json")


def render(
    result: Readable, format: str = "text", *, width: int | None = None, colour: bool = False
) -> str:
    """A sheet, a history or any other Readable, in one of FORMATS.

    `width` and `colour` apply to text. Without a width, sentences are not wrapped.
    """
    if format not in FORMATS:
        raise unknown("format", format, FORMATS)
    module = import_module(f".{format}", __name__)
    text: str = module.render(result, width, colour) if format == "text" else module.render(result)
    return text
