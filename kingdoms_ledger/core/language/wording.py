"""Messages, pages and help as a player reads them. command_line.py spells them for the DM.

An option becomes its label on the form, an order becomes its sentence, and a command becomes the
name of its page. Whatever is for the DM or for a command line is left out.
"""

import re
from collections.abc import Iterable, Mapping
from inspect import cleandoc
from typing import Any

from msgspec.structs import replace

from ..basics.command_line import flag
from ..basics.errors import KingdomsError
from ..basics.messages import Call, Message, Option, Placeholder, for_player
from ..basics.page import Block, Line, Table
from ..contract.declarations import Command
from ..contract.fields import Field, fields_of
from ..contract.orders import Order
from ..contract.view import View
from .sentences import draft_sentence, field_label, label_of, request_sentence

_COMMON_LABELS = {
    "why": "Reason",
    "known-to": "Keep it secret",
    "when-able": "Wait until it is possible",
}
_PAGES = {
    "show": "your sheet", "why": "your sheet", "history": "your history", "diff": "your history",
    "report": "your report", "chronicle": "your chronicle", "rules": "the rules",
    "dispute": "your disputes", "forecast": "your forecast", "submit": "your orders",
    "requests": "your requests", "withdraw": "the Withdraw button", "agree": "the Agree button",
    "decline": "the Decline button", "confirm": "the Yes button",
}  # fmt: skip
_PLACEHOLDER = re.compile(r"\b[A-Z]{4,}\b")
_COMMAND_LINE = re.compile(rf'{flag("")}[a-z]|"rules[ "]|{_PLACEHOLDER.pattern}')
_DIE_PURPOSE = re.compile(r" \((?:purposes? [^()]*|[A-Z]+\.[^()]*)\)")


def in_words(message: Message, view: View[Any], field: str = "", verb: str = "") -> str:
    """A message for a player. `field` names the field that a bare `Placeholder` stands for.

    With a `verb`, its fields are called what its form calls them.
    """
    parts = [part for part in for_player(message) if part]
    command = view.game.verbs(view.world.addons).get(verb) if verb else None
    fields = fields_of(command) if command else ()
    labels = {name: field_label(each) for each in fields for name in (each.name, each.option)}
    words = "".join(_part_in_words(part, view, field, labels) for part in parts).strip()
    # A command line at the end of a message has no full stop, so that it can be copied.
    return f"{words}." if parts and isinstance(parts[-1], Call) else words


def refusal_in_words(refusal: KingdomsError, view: View[Any]) -> str:
    """An error's message for a player."""
    verb = str(refusal.facts.get("verb", ""))
    words = in_words(refusal.message, view, str(refusal.facts.get("field", "")), verb)
    if verb and words.startswith(f"{verb} "):
        return f"“{label_of(verb)}”{words.removeprefix(verb)}"
    return words


def call_sentence(call: Call, view: View[Any]) -> str:
    """The sentence of an order that is suggested, or "" if it is not one that a player may give."""
    command = view.game.verbs(view.world.addons).get(call.verb)
    if not (command and issubclass(command, Order) and command.permission):
        return ""
    typed = answers_in(call, fields_of(command))
    if typed.keys() & command.permission.dm_only:
        return ""
    others = filter(None, (call_sentence(other, view) for other in call.otherwise))
    return request_sentence([each] for each in (draft_sentence(command, typed), *others))


def page_in_words(blocks: Iterable[Block], view: View[Any]) -> list[Block]:
    """A page for a player. A line that is only for the DM is left out."""
    page: list[Block] = []
    for block in blocks:
        if isinstance(block, Table):
            page.append(_table_in_words(block, view))
        elif not isinstance(block, Line):
            page.append(block)
        elif text := in_words(block.message, view):
            page.append(replace(block, text=text))
    return page


def help_in_words(command: type[Command]) -> list[str]:
    """The paragraphs of an order's help, without the sentences that are about typing it."""
    paragraphs = []
    for paragraph in cleandoc(command.__doc__ or "").split("\n\n"):
        sentences = re.split(r"(?<=\.) ", _DIE_PURPOSE.sub("", " ".join(paragraph.split())))
        paragraphs.append(" ".join(each for each in sentences if not _COMMAND_LINE.search(each)))
    summary, *details = paragraphs
    return [summary or f"{label_of(command.verb)}.", *filter(None, details)]


def _part_in_words(
    part: str | Option | Call | Placeholder, view: View[Any], field: str, labels: Mapping[str, str]
) -> str:
    match part:
        case Option():
            label = _COMMON_LABELS.get(part.name) or labels.get(part.name) or label_of(part.name)
            is_pattern = part.value is None or _is_placeholder(part.value)
            return f"“{label}”" if is_pattern else f"“{label}: {part.value}”"
        case Placeholder():
            name = part.field or field or part.word
            return f"“{labels.get(name) or label_of(name)}”"
        case Call() if sentence := call_sentence(part, view):
            return f"“{sentence.removesuffix('.')}”"
        case Call():
            return _PAGES.get(part.verb, "ask the DM")
    return str(part)


def _is_placeholder(word: str | int) -> bool:
    return word == "N" or bool(_PLACEHOLDER.fullmatch(str(word)))


def answers_in(call: Call, fields: Iterable[Field]) -> dict[str, list[str]]:
    """What a call gives each field. In a pattern such as `settle Elk NAME`, NAME gives nothing."""
    typed, arguments = {}, list(call.arguments)
    for field in fields:
        if field.option:
            given = [each.value for each in call.options if each.name == field.option]
        else:
            count = len(arguments) if field.spec.many else 1
            given, arguments = [*arguments[:count]], arguments[count:]
        words = [str(word) for word in given if word is not None]
        if given and (call.order or not any(map(_is_placeholder, words))):
            typed[field.name] = words
    return typed


def _table_in_words(table: Table, view: View[Any]) -> Table:
    if all(isinstance(cell, str | int) for row in table.cells for cell in row):
        return table
    rows = [[c if isinstance(c, int) else in_words(c, view) for c in row] for row in table.cells]
    prices = [replace(price, cells=row) for price, row in zip(table.prices, rows, strict=False)]
    return Table(table.columns, rows).with_prices(prices)
