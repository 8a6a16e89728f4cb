"""Rendering a page as Discord messages. `render` joins them with a separator line."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ...core.basics.page import Block, Heading, Readable, Table
from .controls import RIGHT_TO_LEFT, visible
from .direction import directed
from .markdown import escape

SEPARATOR = "---8<---"
LIMIT = 2_000
_ROOM = LIMIT - 2  # whoever copies a message may take the line breaks around it too
_HEADINGS = 3
_BLOCK_WIDTH = 36  # what a phone shows of a code block
# In a code fence nothing can be escaped, no link works, and mixed directions do not align.
_UNFIT_FOR_A_FENCE = re.compile(rf"[`@<\n\t]|://|{RIGHT_TO_LEFT}")


def render(result: Readable) -> str:
    return f"\n{SEPARATOR}\n".join(messages(result.page())) + "\n"


def messages(page: Iterable[Block]) -> list[str]:
    """Split a page into messages of at most LIMIT characters, which cannot ping anybody."""
    found: list[list[str]] = []
    for piece in (piece for block in page for piece in _pieces(block)):
        if found and _fits(*found[-1], piece):
            found[-1].append(piece)
        elif found and found[-1][-1].startswith("#") and _fits(found[-1][-1], piece):
            found.append([found[-1].pop(), piece])  # a heading goes with what follows it
        else:
            found.append([piece])
    return ["\n".join(message) for message in found]


def _fits(*lines: str) -> bool:
    """Whether the lines fit in one message. It counts UTF-16 units, as strict clients do."""
    return len("\n".join(lines).encode("utf-16-le")) // 2 <= _ROOM


def _pieces(block: Block) -> Iterator[str]:
    """Render a block as pieces, each of which must stay within one message."""
    if isinstance(block, Heading):
        yield from _lines(block.text, "#" * min(block.level + 1, _HEADINGS) + " ")
    elif isinstance(block, Table):
        yield from _table(block)
    elif block.moment:
        # Discord shows these in each reader's own zone, and keeps the second one counting down.
        words, seconds = block.moment
        yield f"{escape(words)} <t:{seconds}:F> (<t:{seconds}:R>)."
    elif block.tone == "command":
        # It is meant to be copied, so it gets no invisible characters.
        lead = f"**{block.tag}** " if block.tag else "- " if block.indent else ""
        yield from _lines(block.text, lead, isolate=False)
    elif block.tag:
        yield from _lines(block.text, f"**{block.tag}** ")
    else:
        yield from _lines(block.text, "- " if block.indent else "")


def _lines(text: str, lead: str, isolate: bool = True) -> Iterator[str]:
    for line in visible(text).split("\n"):
        if not line.strip():
            continue
        if _fits(escaped := lead + escape(_isolated(line) if isolate else line)):
            yield escaped
        else:
            yield from _lines(_halved(line.strip()), lead, isolate)
        lead = ""


def _isolated(line: str) -> str:
    """Put each right-to-left part between Unicode's isolates, which do the work of HTML's <bdi>."""
    return "".join(
        part if kind == "plain" else f"\u2067{part}\u2069" for part, kind in directed(line)
    )


def _halved(line: str) -> str:
    """Break a line in two at the space nearest its middle, so that a link stays whole."""
    middle = len(line) // 2
    spaces = (space.start() for space in re.finditer(" ", line))
    cut = min(spaces, key=lambda at: abs(at - middle), default=middle)
    return f"{line[:cut]}\n{line[cut:]}"


def _table(table: Table) -> Iterator[str]:
    """Discord has no tables, so this gives an aligned code block if one fits, or else a list."""
    if not table.rows:
        return
    if aligned := _aligned(table):
        yield from _fenced(aligned[0], aligned[1:])
    else:
        for row in table.rows:
            yield from _lines(_labelled(table.columns, row), "- ")


def _aligned(table: Table) -> list[str] | None:
    from rich.cells import cell_len  # measures wide letters such as 日本; slow to import

    columns = []
    for title, *values in zip(table.columns, *table.rows, strict=True):
        cells = [visible(str(cell)) for cell in (title, *values)]
        if any(_UNFIT_FOR_A_FENCE.search(cell) or len(cell) > _BLOCK_WIDTH for cell in cells):
            return None
        width = max(map(cell_len, cells))
        pad = str.rjust if all(isinstance(value, int) for value in values) else str.ljust
        columns.append([pad(cell, width + len(cell) - cell_len(cell)) for cell in cells])
    lines = ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]
    return lines if all(max(len(line), cell_len(line)) <= _BLOCK_WIDTH for line in lines) else None


def _fenced(head: str, rows: Sequence[str]) -> Iterator[str]:
    """Put rows in code blocks. A table too long for one message repeats its head in the next."""
    block = ["```", head]
    for row in rows:
        if not _fits(*block, row, "```"):
            yield "\n".join([*block, "```"])
            block = ["```", head]
        block.append(row)
    yield "\n".join([*block, "```"])


def _labelled(columns: Sequence[str], row: Sequence[str | int]) -> str:
    """Write a row as sentences, such as "Battalion 1. Strength: 3.", for a list."""
    first = f"{columns[0]} {row[0]}" if isinstance(row[0], int) else row[0]
    rest = (
        f"{title}: {cell}" if title else str(cell)
        for title, cell in zip(columns[1:], row[1:], strict=True)
        if cell != ""
    )
    return " ".join(f"{part.removesuffix('.')}." for part in (first, *rest) if part)
