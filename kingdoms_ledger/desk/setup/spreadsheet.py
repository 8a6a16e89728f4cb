"""Bringing a running game in: choose the sheet, match its columns, preview, and confirm.

Without a ledger, the work is done in a scratch one, which is copied into place once it is whole.
The sheet's text travels in the form, so the DM can mend a cell there and nothing is kept meanwhile.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ...campaign import Campaign
from ...core.basics.errors import KingdomsError, Refused
from ...reports.dm.adoption import Adopted, ColumnMatch, ColumnMatches
from ...reports.formats import render
from ..actions import preview_then_confirm, refused
from ..pages import campaign, download, holder, page, typed
from .starting import addons, create_as_typed, games, hold_ledger, needs_own_ledger

routes = Blueprint("spreadsheet", __name__)
_SKIP = "skip"


@routes.get("/spreadsheet")
@routes.post("/spreadsheet-start")  # the first page hands over what was typed there
def spreadsheet(matches: ColumnMatches | None = None, preview: Adopted | None = None) -> str:
    columns = matches.columns if matches else []
    return page(
        "setup/spreadsheet.html",
        is_new=needs_own_ledger(),
        games=games(),
        addons=addons(),
        matches=matches,
        rows=[(column, _control(column), _chosen(column)) for column in columns],
        preview=preview,
    )


@routes.post("/spreadsheet")
def bring_in() -> ResponseReturnValue:
    upload = request.files.get("file")
    try:
        if not (upload or typed("sheet").strip()):
            raise Refused("Choose a file, or paste the sheet's cells.", kind="incomplete")
        with _target() as target:
            matches = target.match_columns(upload.stream if upload else typed("sheet"))
    except KingdomsError as refusal:
        status = refused(refusal)
        return spreadsheet(), status
    if upload or not all(_control(column) in request.form for column in matches.columns):
        return spreadsheet(matches)  # the DM has not seen these columns yet
    return preview_then_confirm(
        lambda dry_run: _adopt(matches, dry_run),
        then="nations",
        again=lambda preview: spreadsheet(matches, preview),
    )


@routes.post("/spreadsheet-template")
def template() -> ResponseReturnValue:
    """Give the template as a download, so that the page keeps all that was typed."""
    with _target() as target:
        text = render(target.adoption_template(), "csv")
    return download("nations.csv", text, "text/csv")


@contextmanager
def _target() -> Iterator[Campaign]:
    if needs_own_ledger():
        with TemporaryDirectory() as folder, create_as_typed(Path(folder, "new.ledger")) as scratch:
            yield scratch
    else:
        yield campaign()


def _adopt(matches: ColumnMatches, dry_run: bool) -> Adopted:
    if not re.fullmatch(r"[0-9]{1,9}", month := typed("month").strip()):
        raise Refused("Say which month the game is in, as a whole number.", kind="incomplete")
    is_new = needs_own_ledger()
    # An unknown column is left to `skip_unknown`, so that the preview lists it as skipped.
    columns = {c.label: _chosen(c) for c in matches.columns if _chosen(c) != (c.meaning or _SKIP)}
    with _target() as target:
        adopted = target.adopt(
            matches.text,
            int(month),
            columns=columns,
            skip_unknown=True,
            rounding=typed("round"),
            thousands=typed("thousands"),
            dry_run=dry_run,
        )
        if is_new and not dry_run:
            target.backup(holder().own_path)
            hold_ledger(holder().own_path)
    return adopted


def _control(column: ColumnMatch) -> str:
    """The name of the control that chooses a column's meaning.

    It includes the column's title, so an answer is forgotten if the DM changes that column.
    """
    return f"{column.label} {column.title.encode().hex()}"


def _chosen(column: ColumnMatch) -> str:
    return typed(_control(column)) or column.meaning or _SKIP
