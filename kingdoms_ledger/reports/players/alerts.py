"""Warnings about a nation, each with the order that would mend it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from ...core.basics.command_line import spell
from ...core.basics.errors import Refused
from ...core.basics.messages import Call, Message
from ...core.basics.page import Line
from ...core.contract.ruleset import Concern
from ...core.contract.view import View
from ...core.language.sentences import draft_sentence
from ...core.language.syntax import parse
from ...core.language.wording import call_sentence, in_words
from ...core.parts.attendance import parts_that_warn


class Alert(Struct, frozen=True):
    """A warning. One without a `nation` is about the command that was just given."""

    nation: str | None
    text: str
    mend: str | None
    urgent: bool = False
    choice: bool = False
    by_player: bool = False
    """Whether the mend is an order that players may give."""
    sentence: str | None = None
    """The mend in plain English, if players may give it."""

    def as_warning(self, prefix: str = "") -> str:
        """The line to print after a command. A nation's mends are left for `todo` to show."""
        if self.mend and not self.nation:
            return f"Warning: {self.text} If that is a slip: {prefix}{self.mend}"
        return f"Warning: {self.text}"

    def lines(self) -> Iterator[Line]:
        yield Line(self.text, "warning")
        if self.mend:
            yield Line(self.mend, "command", 1)


def alerts(view: View[Any], nation: str, urgent_only: bool = False) -> list[Alert]:
    """Ask every part of the game what a nation should be warned of."""
    return [
        _alert(view, nation, concern)
        for part in parts_that_warn(view, nation)
        for concern in part.concerns(view, view.state_in(part, nation))
        if concern.urgent or not urgent_only
    ]


def _alert(view: View[Any], nation: str, concern: Concern) -> Alert:
    mend = spell(concern.mend)
    order = view.game.verbs(view.world.addons).get(mend.partition(" ")[0])
    by_player = getattr(order, "permission", None) is not None
    text = spell(concern.text) if view.dm else in_words(concern.text, view)
    sentence = _sentence(concern.mend, view) if by_player else None
    name = view.name(nation)
    return Alert(name, text, mend or None, concern.urgent, concern.choice, by_player, sentence)


def _sentence(mend: Message, view: View[Any]) -> str | None:
    """A plug-in may give its mend as a line of text, which has to be parsed first."""
    if isinstance(mend, Call):
        return call_sentence(mend, view) or None
    with suppress(Refused):
        parsed = parse(spell(mend), view.game.verbs(view.world.addons))
        return draft_sentence(parsed.command, parsed.typed)
    return None
