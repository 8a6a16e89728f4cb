"""Backups and exports, checking the ledger, and going back to a backup."""

import os
import time
from itertools import count
from pathlib import Path

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ...campaign import Campaign
from ...core.basics.errors import LedgerError, Refused
from ...core.basics.page import Readable
from ...reports.dm.safety import Restored
from ..actions import press, preview_then_confirm
from ..pages import campaign, holder, page, typed
from .starting import hold_ledger
from .steps import backup_files, backup_folder, step_page, typed_path

routes = Blueprint("backups", __name__)


@routes.get("/backups")
def backups() -> str:
    return step_page("backups", folder=backup_folder(), files=_dated_backups())


@routes.post("/backups")
def copy() -> ResponseReturnValue:
    def command() -> Readable:
        if typed("export"):
            return campaign().export(_new_file(".jsonl"))
        return campaign().backup(_new_file(".ledger"))

    return press(command, then="backups", again=backups)


@routes.post("/verify")
def verify() -> ResponseReturnValue:
    seal, rebuild = typed("seal").strip() or None, bool(typed("rebuild"))
    return press(lambda: campaign().verify(seal, rebuild=rebuild), then="backups", again=backups)


@routes.get("/restore")
def restore(preview: Restored | None = None) -> str:
    return page("setup/restore.html", files=_dated_backups(), preview=preview)


@routes.post("/restore")
def go_back() -> ResponseReturnValue:
    def command(dry_run: bool) -> Restored:
        if not (chosen := typed("other").strip() or typed("backup")):
            raise Refused("Choose a backup, or say where one is.", kind="incomplete")
        held = holder()
        if held.campaign:
            return held.campaign.restore(typed_path(chosen), dry_run=dry_run)
        restored = Campaign.restore_from(typed_path(chosen), held.path, dry_run=dry_run)
        if not dry_run:
            hold_ledger(held.path)
        return restored

    return preview_then_confirm(command, then="backups", again=restore)


def _dated_backups() -> dict[str, tuple[str, str]]:
    """Each backup's name and the time that it was made, by its path from the ledger's folder."""
    return {
        str(file.relative_to(backup_folder().parent)): (
            file.name,
            time.strftime("%d %B %Y, %H:%M", time.localtime(file.stat().st_mtime)),
        )
        for file in backup_files()
    }


def _new_file(ending: str) -> Path:
    """A free name in the folder that the DM typed, or else beside the other backups."""
    if typed("folder").strip():
        folder = typed_path(typed("folder"))
    else:
        folder = backup_folder()
        try:
            folder.mkdir(exist_ok=True)
        except OSError as fault:
            raise LedgerError(f"Cannot create {folder}: {fault.strerror}.") from None
    stem = (
        f"{holder().path.stem}-month-{campaign().overview().month}-on-{time.strftime('%Y-%m-%d')}"
    )
    names = (folder / f"{stem}-copy-{number}{ending}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
