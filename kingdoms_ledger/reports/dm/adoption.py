"""The result of `adopt`, and the template spreadsheet that the DM can fill in."""

from collections.abc import Iterator

from msgspec import Struct

from ...core.basics.page import Block, Line, Readable, Table
from ...core.basics.text import plural
from ...core.contract.ruleset import Sheet
from ...ledger.adoption.columns import Layout
from ...ledger.adoption.grid import read_grid
from ...ledger.adoption.matching import SKIP, filled_columns
from ...ledger.recording.transaction import Transaction
from ..players.sheets import sheet
from .outcomes import recorded
from .recorded import Recorded


class Adopted(Recorded, kw_only=True):
    month: int
    sheets: list[Sheet]

    def body(self) -> Iterator[Block]:
        for each in self.sheets:
            yield from each.page()
        first, last = self.entries[0].number, self.entries[-1].number
        nations = plural(len(self.sheets), "nation is", "nations are")
        yield Line(
            f"{nations} brought in, as entries {first} to {last}. It is month {self.month}, "
            "after its opening, and the next advance plays its close.",
            "good",
        )


class AdoptionTemplate(Readable):
    columns: list[str]
    sample: list[str]

    def page(self) -> list[Block]:
        return [Table(("Column", "Sample"), list(zip(self.columns, self.sample, strict=True)))]

    def cells(self) -> list[list[str]]:
        return [self.columns, self.sample]


class ColumnMatch(Struct):
    """One column of a sheet. `label`, such as "column C", names it for `adopt`."""

    label: str
    title: str
    samples: list[str]
    meaning: str
    """What `adopt` takes it for unless it is told otherwise, or "" if the game does not know it."""


class ColumnMatches(Readable):
    columns: list[ColumnMatch]
    choices: list[str]
    """What a column can mean in this game, beside "skip"."""
    text: str
    """The whole sheet."""

    def page(self) -> list[Block]:
        rows = [(each.label, each.title, each.meaning or "unknown") for each in self.columns]
        return [Table(("Column", "Title", "Meaning"), rows)]


def column_matches(text: str, layout: Layout) -> ColumnMatches:
    grid, choices = read_grid(text, layout), layout.choices()
    matches = []
    for each in filled_columns(grid):
        column = layout.column(each.title)
        # A game may know a title that it does not list, such as "stock".
        listed = (title for title, choice in choices.items() if choice == column)
        meaning = SKIP if each.title.startswith("#") else next(listed, each.title) if column else ""
        cells = dict.fromkeys(line.cell(each.position) for line in grid.lines)
        matches.append(ColumnMatch(each.label, each.title, [*filter(None, cells)][:3], meaning))
    return ColumnMatches(matches, list(choices), text)


def adopted(transaction: Transaction) -> Adopted:
    plain, view = recorded(transaction), transaction.view
    return Adopted(
        entries=plain.entries,
        warnings=plain.warnings,
        month=view.month,
        sheets=[sheet(view, nation) for nation in view.world.nations],
    )
