"""The result of `adopt`, and the template spreadsheet that the DM can fill in."""

from collections.abc import Iterator

from ...core.basics.page import Block, Line, Readable, Table
from ...core.basics.text import plural
from ...core.contract.ruleset import Sheet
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


def adopted(transaction: Transaction) -> Adopted:
    plain, view = recorded(transaction), transaction.view
    return Adopted(
        entries=plain.entries,
        warnings=plain.warnings,
        month=view.month,
        sheets=[sheet(view, nation) for nation in view.world.nations],
    )
