"""A file beside the ledger that opens its desk when it is double-clicked.

It finds the ledger beside itself, so the folder can be moved or renamed. It names this Python in
full, because a double-click does not have the terminal's search path.
"""

import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from kingdoms_ledger import LedgerError, visible

_MARK = "This file opens the Kingdoms Ledger desk."
# With -P, a stray Python file in the campaign's folder is never imported.
PROGRAM = (sys.executable, "-P", "-m", "kingdoms_cli")


def write_launcher(
    ledger: Path, options: Sequence[str] = (), dry_run: bool = False, system: str = sys.platform
) -> Path:
    """Write the launcher, or replace an earlier one. `options` are those of the command desk."""
    ending = {"win32": ".cmd", "darwin": ".command"}.get(system, ".sh")
    file = ledger.absolute().with_name(f"Open {ledger.stem}{ending}")
    script = (_batch_file if system == "win32" else _shell_script)(ledger.name, options)
    try:
        if os.path.lexists(file) and _MARK.encode() not in file.read_bytes():
            raise LedgerError(f"{file} is not a launcher, and is never overwritten. Rename it.")
        if not dry_run:
            file.write_bytes(os.fsencode(script))
            file.chmod(0o755)
    except OSError as fault:
        raise LedgerError(f"Cannot write {file}: {(fault.strerror or 'error').lower()}.") from None
    return file


def how_to_use(file: Path) -> str:
    on_linux = ' If it opens as text, right-click it and choose "Run as a Program".'
    return (
        f"Next time, double-click {visible(os.fsencode(file).decode(errors='replace'))}."
        f"{on_linux if file.suffix == '.sh' else ''} Keep it in the ledger's folder."
    )


def _shell_script(ledger: str, options: Sequence[str]) -> str:
    command = shlex.join([*PROGRAM, "-l", f"./{ledger}", "desk", *options])
    return (
        f"#!/bin/sh\n# {_MARK}\n"
        f'cd -- "$(dirname -- "$0")" && {command} && exit\n'
        "echo 'Press Enter to close this window.'\nread -r _\nexit 1\n"
    )


def _batch_file(ledger: str, options: Sequence[str]) -> str:
    # Between quotes only % is special, and no Windows path can hold a quote.
    python, name = (text.replace("%", "%%") for text in (PROGRAM[0], ledger))
    words = [f'"{python}"', *PROGRAM[1:], "-l", f'"%~dp0{name}"', "desk", *options]
    lines = [
        "@echo off",
        f"rem {_MARK}",
        "setlocal DisableDelayedExpansion",
        "chcp 65001 >nul",  # the lines after this one are read as UTF-8
        " ".join(words),
        "if errorlevel 1 pause",
    ]
    return "".join(f"{line}\r\n" for line in lines)
