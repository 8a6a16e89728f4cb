"""CSV that a spreadsheet opens correctly, and in which no cell can run as a formula."""

import csv
import io
import re

from ...core.basics.errors import Refused
from ...core.basics.page import Readable
from .controls import visible

_FORMULA = tuple("=+-@＝＋－＠")
# In locales that separate lists with semicolons, Excel starts a new cell after a semicolon or a
# line break. We escape only what could call a function there, so a list with dashes is unchanged.
_INNER_FORMULA = re.compile(r'(?<=[;\n])(?="*(?:[=＝]|[-+@＋－＠][^;\n(|!]*[(|!]))')


def render(result: Readable) -> str:
    cells = getattr(result, "cells", None)
    if cells is None:
        raise Refused("Only a history or a report can be written as CSV. Choose another format.")
    out = io.StringIO()
    out.write("\ufeff")  # without the mark, Excel reads accents in the local code page
    rows = ([_text(cell) if isinstance(cell, str) else cell for cell in row] for row in cells())
    csv.writer(out).writerows(rows)
    return out.getvalue()


def _text(cell: str) -> str:
    cell = _INNER_FORMULA.sub("'", "\r\n".join(map(visible, cell.split("\r\n"))))
    risky = cell.lstrip().startswith(_FORMULA) or cell.startswith(("\t", "\r", "\n"))
    return f"'{cell}" if risky else cell
