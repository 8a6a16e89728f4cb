"""What a reader sees, before any format. All text here is literal: renderers escape it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct

from .command_line import spell
from .messages import Message

Tone = Literal["plain", "quiet", "good", "warning", "command"]


class Heading(Struct, frozen=True, tag="heading"):
    text: str
    level: int = 2


class Line(Struct, frozen=True, tag="line", dict=True):
    """A sentence. A "command" can be typed, so it is never wrapped."""

    text: str
    tone: Tone = "plain"
    indent: int = 0
    tag: str = ""

    @classmethod
    def of(cls, *message: Message, tone: Tone = "plain") -> "Line":
        """A line that mentions an option or an order. Its `text` spells it for a terminal."""
        line = cls(spell(message), tone)
        vars(line)["message"] = message
        return line

    @cached_property
    def message(self) -> Message:
        """The text as data, for another front end to word. It is no field, so JSON omits it."""
        return self.text


class Table(Struct, frozen=True, tag="table", dict=True):
    columns: Sequence[str]
    rows: Sequence[Sequence[str | int]]

    @classmethod
    def of(cls, columns: Sequence[str], cells: Sequence[Sequence[Message | int]]) -> "Table":
        """A table whose cells mention options or orders. Its `rows` spell them for a terminal."""
        rows = [[cell if isinstance(cell, int) else spell(cell) for cell in row] for row in cells]
        table = cls(columns, rows)
        vars(table)["cells"] = cells
        return table

    @cached_property
    def cells(self) -> Sequence[Sequence[Message | int]]:
        """The rows as data, for another front end to word. It is no field, so JSON omits it."""
        return self.rows


Block = Heading | Line | Table


class Readable(Struct):
    """Data that can lay itself out. Its fields are its JSON."""

    def page(self) -> list[Block]:
        raise NotImplementedError

    def in_brief(self) -> list[Block]:
        """Of a part of a sheet, what a report repeats: nothing that is the same every month."""
        return self.page()
