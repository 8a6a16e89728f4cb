"""Cutting pasted text into lines of cells, in each way that a table may be laid out."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ...core.language.loose_lines import lines_of
from ...core.parts.homebrew.table_rows import FACES, cells_of

BULLET = re.compile(r"[-*+•◦▪‣·●]\s+")
_NO_CONTENT = re.compile(r"[\s|:+=_*─-╿-]*|[`~]{3}.*|\{\|.*|\|[-+}].*|#+ .*")
"""A rule, a code fence, a Markdown heading, or the frame of a wiki's table."""
_LINK = re.compile(r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{1,200})\]\]|\[([^\[\]]{1,200})\]\([^()]*\)")
_WIKI_NOTE = re.compile(
    r"<ref\b[^<>]{0,200}/>|<ref\b[^<>]{0,200}>.{0,1000}?</ref>|<!--.{0,1000}?-->"
    r'|(?<=[|!]) ?(?:[a-z]{1,20}="[^"|]{0,200}" ?){1,9}\|(?!\|)'
)
"""A footnote, a comment, or the style of a cell."""
_LINE_BREAK = re.compile(r"<br ?/?>")
_EMPHASIS = re.compile(r"\*\*|__|'{2,5}|[\ufeff\u200b\u00ad]")
# A spreadsheet may guard "1-2" as '1-2 or ="1-2", and write 3 as 3.0.
_GUARDED_FACES = re.compile(rf"""(?:'|="|#|\*|_)?({FACES.pattern})(?:\.0+|[".):*_])?""")


class TableLine(NamedTuple):
    number: int
    """Its line in the text, counted from 1."""
    cells: list[str]


class TableLayout(NamedTuple):
    lines: list[TableLine]
    separator: str = ""


def layouts(text: str) -> Iterator[TableLayout]:
    """Each way to cut the text up. The caller keeps the first that reads best."""
    if "|" not in text:
        yield from _as_spreadsheet(text, "\t")
    yield TableLayout(_tidied(_plain(text)))
    yield TableLayout(_tidied(_cell_by_cell(text)))
    yield from _as_spreadsheet(text, ";")
    yield from _as_spreadsheet(text, ",")


def _as_spreadsheet(text: str, separator: str) -> Iterator[TableLayout]:
    if separator in text:
        with suppress(csv.Error):  # this may not be the text's separator
            yield TableLayout(_tidied(_separated(text, separator)), separator)


def _plain(text: str) -> Iterator[TableLine]:
    """Lines of a book, of Markdown or of a wiki, with | or a tab between any cells."""
    text = _LINE_BREAK.sub(" ", _WIKI_NOTE.sub("", text))
    text = _EMPHASIS.sub("", _LINK.sub(lambda link: link[1] or link[2], text))
    is_wiki, cells, start = "{|" in text, list[str](), 0
    for number, line in lines_of(text):
        if is_wiki and line[0] in "|!" and not _NO_CONTENT.fullmatch(line):
            # A wiki may give each cell a line, until |- ends the row.
            start = start if cells else number
            cells += re.split(r"\|\||!!", line[1:])
            continue
        if cells:
            yield TableLine(start, cells)
            cells = []
        if not _NO_CONTENT.fullmatch(line):
            bare = line[bullet.end() :] if (bullet := BULLET.match(line)) else line
            yield TableLine(number, cells_of(bare.replace("\\|", "/").replace("\t", "|")))
    if cells:
        yield TableLine(start, cells)


def _cell_by_cell(text: str) -> Iterator[TableLine]:
    """A table copied from a web page, which gives a row's faces and its text a line each."""
    lines = iter(lines_of(text))
    for number, line in lines:
        words = next(lines, (0, ""))[1] if FACES.fullmatch(line) else ""
        yield TableLine(number, [line, words])


def _separated(text: str, separator: str) -> Iterator[TableLine]:
    source = io.StringIO(text, newline="")
    reader = csv.reader(
        source, delimiter=separator, skipinitialspace=True, strict=separator != "\t"
    )
    start = 1
    for cells in reader:
        if not _NO_CONTENT.fullmatch(" ".join(cells)):
            yield TableLine(start, cells)
        start = reader.line_num + 1


def _tidied(lines: Iterable[TableLine]) -> list[TableLine]:
    """Make each cell one line of words, and drop the empty cells at either end of each line."""
    found = []
    for number, cells in lines:
        # A stored row has | between its parts, so its text cannot hold one.
        tidy = [" ".join(_EMPHASIS.sub("", cell).replace("|", "/").split()) for cell in cells]
        if filled := [index for index, cell in enumerate(tidy) if cell]:
            first, *rest = tidy[filled[0] : filled[-1] + 1]
            faces = _GUARDED_FACES.fullmatch(first)
            found.append(TableLine(number, [faces[1] if faces else first, *rest]))
    return found
