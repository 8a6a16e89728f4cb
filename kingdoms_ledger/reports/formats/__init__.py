"""One renderer for each format. Each escapes users' text, so that it cannot act as markup."""

from importlib import import_module

from ...core.basics.page import Readable
from ...core.basics.text import unknown

FORMATS = ("text", "markdown", "discord", "csv", "json")


def render(
    result: Readable, format: str = "text", *, width: int | None = None, colour: bool = False
) -> str:
    """Render a sheet, a history or any other Readable in one of FORMATS.

    `width` and `colour` apply to the text format only. Without a width, sentences are not wrapped.
    """
    if format not in FORMATS:
        raise unknown("format", format, FORMATS)
    module = import_module(f".{format}", __name__)
    text: str = module.render(result, width, colour) if format == "text" else module.render(result)
    return text
