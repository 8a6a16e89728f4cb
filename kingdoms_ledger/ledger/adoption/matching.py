"""Deciding what each column of a spreadsheet means, from its title or from what the DM says."""

from collections.abc import Iterator, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.basics.text import excerpt, normalise, suggestion
from .columns import Column, Layout
from .grid import Grid

SKIP = "skip"


class FilledColumn(NamedTuple):
    """A column of the sheet that has something below its header."""

    position: int
    title: str

    @property
    def label(self) -> str:
        """Its name in a spreadsheet, such as "column C"."""
        first, last = divmod(self.position, 26)
        return f"column {['', *ascii_uppercase][first]}{ascii_uppercase[last]}"


def filled_columns(grid: Grid) -> Iterator[FilledColumn]:
    for position, title in enumerate(grid.header.cells[: limits.SHEET_COLUMNS]):
        if any(line.cell(position) for line in grid.lines):
            yield FilledColumn(position, " ".join(title[: limits.NAME].split()))


def stated_meanings(
    grid: Grid, given: Mapping[str, str], layout: Layout
) -> dict[int, Column | None]:
    """What the DM says that columns mean, by position. None stands for a column to skip.

    `given` names each column by its title or by its label.
    """
    titles = grid.header.cells[: limits.SHEET_COLUMNS]
    every = [FilledColumn(*each) for each in enumerate(titles)]
    stated: dict[int, Column | None] = {}
    for name, meaning in given.items():
        named = [c for c in every if normalise(name) in (normalise(c.title), normalise(c.label))]
        if not named:
            raise Refused(
                f"The sheet has no column called {excerpt(name)}. "
                f"{suggestion(name, filter(None, titles))}",
                kind="unknown",
            )
        skips = normalise(meaning) == SKIP
        column = None if skips else layout.column(meaning)
        if not (skips or column):
            raise Refused(
                f"This game has no column called {excerpt(meaning)}. "
                f"{suggestion(meaning, [*layout.titles(), SKIP])}",
                kind="unknown",
            )
        stated |= {each.position: column for each in named}
    return stated
