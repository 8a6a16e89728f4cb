"""The result that every recording command returns.

The root package imports this module, so it must import little itself.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from ...core.basics.errors import Suggestion
from ...core.basics.page import Block, Line, Readable
from ..players.alerts import Alert
from ..telling.entries import Entry, as_recorded
from ..telling.headlines import Headline, digest

if TYPE_CHECKING:
    from .audiences import Audience


class Recorded(Readable, kw_only=True, dict=True):
    entries: list[Entry]
    warnings: list[Alert] = []
    advice: list[str] = []
    suggestions: list[Suggestion] = []
    """The same advice as `advice`, with each order kept apart for a front end to word."""
    dry_run: bool = False
    headlines: list[Headline] = []
    """The most important events of a command that ends by opening a month."""

    @cached_property
    def audiences(self) -> "list[Audience]":
        """After a dry run, who would read each order. This is a property so that JSON omits it."""
        return []

    @cached_property
    def hints(self) -> list[str]:
        """House rules that the DM may want after this command. JSON omits these too."""
        return []

    def body(self) -> Iterator[Block]:
        for entry in self.entries:
            yield from as_recorded(entry)
        if not self.entries:
            yield Line("There were no orders, so nothing was recorded.")

    def page(self) -> list[Block]:
        blocks = [*digest(self.headlines), *self.body()]
        blocks += (Line(alert.as_warning(), "warning") for alert in self.warnings)
        blocks += (Line(text, "quiet") for text in (*self.advice, *self.hints))
        if self.dry_run:
            blocks.append(Line("A dry run: nothing was recorded.", "warning"))
        return blocks
