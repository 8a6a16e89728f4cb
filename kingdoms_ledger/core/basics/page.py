"""A page as a list of headings, lines and tables, which a renderer turns into text, HTML and so on.

All text in a page is plain text. Each renderer escapes it for its own format.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from .command_line import spell
from .messages import Message

Tone = Literal["plain", "quiet", "good", "warning", "command"]


class Heading(Struct, frozen=True, tag="heading"):
    """A heading on a page. Level 1 is the page's title."""

    text: str
    level: int = 2


class Line(Struct, frozen=True, tag="line", dict=True):
    """A line of text. One whose tone is "command" is meant to be copied, so it is never wrapped."""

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

    @classmethod
    def timed(cls, lead: str, words: str, seconds: int) -> "Line":
        """A line that ends with a time, given both in words and as seconds since 1970."""
        line = cls(f"{lead} {words}.")
        vars(line)["moment"] = lead, seconds
        return line

    @cached_property
    def moment(self) -> tuple[str, int] | None:
        """A timed line's lead and time, for a medium that can show each reader their own time."""
        return None


class PriceRow(Struct, frozen=True):
    """One row of a price list: what it shows, and the order that it is the price of."""

    cells: Sequence[Message | int]
    """`Table.of_prices` spells any message among them, and keeps it in the table's `cells`."""
    affordable: bool
    """Whether the nation could give that order today."""
    verb: str = ""
    answers: Mapping[str, str] = {}
    """The fields that the row settles, as a player would answer them on the order's form.

    A game leaves out the field that names who acts. `rules` adds it.
    """
    unanswered: Sequence[str] = ()
    """Fields that are usually optional, but that the player must answer for this row."""
    order: object = None
    """The typed order, which `rules` adds. It is None if the player must still choose something."""


class Table(Struct, frozen=True, tag="table", dict=True):
    """A table on a page, with one cell in each row for each of its columns."""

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

    @classmethod
    def of_prices(cls, columns: Sequence[str], prices: Sequence[PriceRow]) -> "Table":
        """A price list, whose rows know their orders."""
        table = cls.of(columns, [price.cells for price in prices])
        rows = zip(prices, table.rows, strict=True)
        return table.with_prices([replace(price, cells=spelt) for price, spelt in rows])

    def with_prices(self, prices: Sequence[PriceRow]) -> "Table":
        """A copy of this table that has these `prices`, one for each row."""
        table = Table(self.columns, self.rows)
        vars(table).update(vars(self), prices=prices)
        return table

    @cached_property
    def prices(self) -> Sequence[PriceRow]:
        """The rows of a price list as data. Other tables have none, and JSON omits it."""
        return ()


Block = Heading | Line | Table


class Readable(Struct):
    """The base of every result. Its fields are its JSON, and `page` lays it out for a person."""

    def page(self) -> list[Block]:
        raise NotImplementedError

    def in_brief(self) -> list[Block]:
        """The short form of a sheet's section, for the monthly report.

        Override it to leave out whatever is the same every month.
        """
        return self.page()
