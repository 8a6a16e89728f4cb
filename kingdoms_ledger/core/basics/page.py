"""What a reader sees, before any format. All text here is literal: renderers escape it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

Tone = Literal["plain", "quiet", "good", "warning", "command"]


class Heading(Struct, frozen=True, tag="heading"):
    text: str
    level: int = 2


class Line(Struct, frozen=True, tag="line"):
    """A sentence. A "command" can be typed, so it is never wrapped."""

    text: str
    tone: Tone = "plain"
    indent: int = 0
    tag: str = ""


class Table(Struct, frozen=True, tag="table"):
    columns: Sequence[str]
    rows: Sequence[Sequence[str | int]]


Block = Heading | Line | Table


class Readable(Struct):
    """Data that can lay itself out. Its fields are its JSON."""

    def page(self) -> list[Block]:
        raise NotImplementedError

    def in_brief(self) -> list[Block]:
        """Of a part of a sheet, what a report repeats: nothing that is the same every month."""
        return self.page()
