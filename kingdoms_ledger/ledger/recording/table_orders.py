"""Completing the DM's `define table` before it is recorded, so that its entry stands on its own.

A file is replaced by its rows, and a die that was left out is filled in. A correction can then play
the entry again when the file is long gone.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, cast

from msgspec.structs import replace

from ...core.basics.errors import Malformed
from ...core.basics.messages import Option
from ...core.contract.fields import bind
from ...core.contract.view import View
from ...core.language.syntax import ParsedOrder
from ...core.parts.homebrew.defining import Define
from ...core.parts.homebrew.table_dice import die_text, plain_die

file_reader: ContextVar[Callable[[str], str] | None] = ContextVar("file_reader", default=None)
"""Gives a file's text by its name. It is set only inside `Campaign.reading_files`."""


def completed(parsed: ParsedOrder, view: View[Any]) -> tuple[ParsedOrder, list[str]]:
    """The order to record, and warnings about how its file was read."""
    if not issubclass(parsed.command, Define):
        return parsed, []
    order, typed = cast(Define, bind(parsed.command, parsed.typed, view)), dict(parsed.typed)
    if order.kind != "table":
        return parsed, []
    warnings: list[str] = []
    if "file" in typed and order.row:
        raise Malformed("Give a table ", Option("file"), " or ", Option("row"), ", not both.")
    if "file" in typed and (read := file_reader.get()):
        from ..pasted_tables.reading import read_table

        table = read_table(read(typed.pop("file")[0]), view, typed.get("die", [""])[0])
        typed["die"], typed["row"], warnings = [table.die], table.rows, table.warnings
    elif order.row and not order.die:
        typed["die"] = [die_text(plain_die(order.row))]
    return replace(parsed, typed=typed), warnings
