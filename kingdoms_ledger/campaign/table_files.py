"""Letting the DM's own lines read a table from a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..ledger.files import explained
from ..ledger.recording.orders_file import read_orders
from ..ledger.recording.table_orders import file_reader
from .ledger_file import File

_SPREADSHEETS = (".csv", ".tsv", ".xls", ".xlsx", ".ods")


@contextmanager
def reading_files(folder: File) -> Iterator[None]:
    token = file_reader.set(lambda name: _text_of(Path(folder, name)))
    try:
        yield
    finally:
        file_reader.reset(token)


def _text_of(path: Path) -> str:
    from ..ledger.adoption.grid import read_text

    # The two differ in their advice on how to save the file again.
    read = read_text if path.suffix.casefold() in _SPREADSHEETS else read_orders
    with explained(path, "read"), path.open("rb") as file:
        return read(file, str(path))
