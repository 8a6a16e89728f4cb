"""Plain text, coloured for a terminal on request."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from ...core.basics.page import Heading, Line, Readable, Table
from ...core.contract.ruleset import Sheet
from .controls import visible

if TYPE_CHECKING:
    from rich.console import Console

WIDTH = 80
_MARGIN = 5
_ANSI = {"quiet": "2", "good": "32", "warning": "33", "command": "36", "heading": "1"}


def render(result: Readable, width: int | None, colour: bool) -> str:
    if isinstance(result, Sheet):
        width = min(width or WIDTH, WIDTH)

    def paint(text: str, tone: str) -> str:
        return f"\x1b[{_ANSI[tone]}m{text}\x1b[0m" if colour and text and tone in _ANSI else text

    page, lines = result.page(), list[str]()
    margin = max((len(b.tag) + 1 for b in page if isinstance(b, Line) and b.tag), default=0)
    margin = max(margin, _MARGIN) if margin else 0
    for block in page:
        if isinstance(block, Table):
            lines += _table(block, min(width or WIDTH, 120), colour)
        elif isinstance(block, Heading):
            title = list(_wrap(block.text, width))
            if block.level == 1:
                title.append("=" * min(len(title[0]), WIDTH))
            if lines:
                lines.append("")
            lines += [paint(line, "heading") for line in title]
        else:
            if block.indent:
                depth = margin + 2 * (block.indent - 1 if margin else block.indent)
            else:
                depth = margin if block.tag else 0
            room = None if block.tone == "command" or not width else max(width - depth, 20)
            for index, line in enumerate(_wrap(block.text, room)):
                tag = "" if index else block.tag
                lines.append(
                    paint(tag, "quiet") + " " * (depth - len(tag)) + paint(line, block.tone)
                )
    return "\n".join(lines) + "\n"


def _wrap(text: str, width: int | None) -> Iterator[str]:
    for line in visible(text).split("\n"):
        if not width or (len(line) <= width and line.isascii()) or 2 * len(line) <= width:
            yield line
        else:
            from rich.text import Text  # wraps wide letters such as 日本; slow to import

            yield from (
                part.plain.rstrip() for part in Text(line).wrap(_console(width, False), width)
            )


def _table(table: Table, width: int, colour: bool) -> list[str]:
    from rich import box
    from rich.table import Table as RichTable
    from rich.text import Text

    drawn = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for index, title in enumerate(table.columns):
        numbers = bool(table.rows) and all(isinstance(row[index], int) for row in table.rows)
        drawn.add_column(
            Text(visible(title)), justify="right" if numbers else "left", overflow="fold"
        )
    for row in table.rows:
        drawn.add_row(*(Text(visible(str(cell))) for cell in row))
    console = _console(width, colour)
    with console.capture() as captured:
        console.print(drawn)
    return [line.rstrip() for line in captured.get().splitlines()]


def _console(width: int, colour: bool) -> "Console":
    from io import StringIO

    from rich.console import Console

    system: Literal["standard"] | None = "standard" if colour else None
    return Console(
        file=StringIO(),
        width=width,
        height=25,
        color_system=system,
        force_terminal=colour,
        legacy_windows=False,
        force_jupyter=False,
    )
