"""The moods' part of a nation's sheet."""

from typing import Any

from ...core import Block, Heading, Line, Readable, Table, View
from .effects import shows_as
from .scales import SCALES
from .state import Finding, People, places, revealed, true_value


class MoodsSheet(Readable, omit_defaults=True):
    """For the DM, the true values. For players, each as it was last revealed, or None."""

    happiness: int | None
    confusion: int | None
    unity: int | None
    safety: int | None
    resources: int | None
    shows_as: dict[str, str] = {}
    """Words for each of those values. JSON leaves out this field and the next two if empty."""
    revealed: dict[str, Finding] = {}
    """By scale, the last value that a check revealed, and in which month."""
    settlements: "dict[str, MoodsSheet]" = {}
    """By name, each settlement that has a mood of its own, as far as the reader knows."""

    def in_brief(self) -> list[Block]:
        return []  # a finding is news in its month, and then never changes

    def page(self) -> list[Block]:
        blocks = self._scales("Moods")
        for name, own in self.settlements.items():
            blocks += own._scales(f"Moods in {name}")
        return blocks

    def _scales(self, title: str) -> list[Block]:
        if not self.shows_as:
            return [Heading(title), Line("Unknown. A streetwise check reveals one.", "quiet")]
        heard = {scale: f"{f.value}, month {f.month}" for scale, f in self.revealed.items()}
        rows = [
            (scale, getattr(self, scale), words, heard.get(scale, "never"))
            for scale, words in self.shows_as.items()
        ]
        blocks: list[Block] = [
            Heading(title),
            Table(("Scale", "Value", "Shows as", "Revealed"), rows),
        ]
        if unknown := [scale for scale in SCALES if scale not in self.shows_as]:
            blocks.append(Line(f"Unknown: {', '.join(unknown)}.", "quiet"))
        return blocks


def sheet(view: View[Any], people: People, place: str = "") -> MoodsSheet:
    heard, towns = revealed(view, people, place), [] if place else places(view, people)
    if view.dm:
        values = {scale: true_value(view, people, scale, place) for scale in SCALES}
    else:
        values = {scale: finding.value for scale, finding in heard.items()}
    return MoodsSheet(
        **{scale: values.get(scale) for scale in SCALES},
        shows_as={
            scale: shows_as(view, scale, value, not place) for scale, value in values.items()
        },
        revealed=heard,
        settlements={view.name(town): sheet(view, people, town) for town in towns},
    )
