"""Printing: results to stdout, messages and progress to stderr."""

import errno
import os
import shlex
import sys
import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

import click
from msgspec.structs import replace

from kingdoms_ledger import Readable, Recorded, render, save, visible

if TYPE_CHECKING:
    from rich.progress import Progress

_PROGRAM = "kingdoms "
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


class Undelivered(Exception):
    """The command worked, and stdout would not take its result."""

    def __init__(self, message: str, code: int) -> None:
        self.message, self.code = message, code


def tell(message: str) -> None:
    try:
        click.echo(visible(message), err=True)
    except OSError:
        abandon(sys.stderr)


def shell_word(text: str) -> str:
    """Quote a word for the DM to type back. Windows' command prompt knows only double quotes."""
    quoted = shlex.quote(text)
    if sys.platform == "win32" and quoted != text:
        return '"' + text.replace('"', '\\"') + '"'
    return quoted


def abandon(stream: TextIO) -> None:
    """Keep Python from trying a broken stream again as it exits."""
    with suppress(OSError, AttributeError):  # it may be no real file, or None
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def show(
    result: Readable, format: str = "text", output: str | None = None, done: bool = False
) -> None:
    """Print a result, or save it to `output`.

    `done` says that the command has already changed something, so that the DM is told as much if
    the printing fails.
    """
    if output not in (None, "-"):
        save(str(output), render(result, format))
        tell(f"Wrote {output}.")
        return
    width, colour = None, False
    if sys.stdout is not None and sys.stdout.isatty():
        from shutil import get_terminal_size

        width = get_terminal_size().columns
        colour = _terminal_takes_colour()
    warnings = []
    if isinstance(result, Recorded):
        done, warnings = not result.dry_run, result.warnings
        advice = [s.worded(_PROGRAM) for s in result.suggestions] or result.advice
        # A copy loses the hints, which JSON omits anyway.
        result = replace(result, advice=advice if format == "json" else [*advice, *result.hints])
        result = replace(result, warnings=[]) if format == "text" else result
    write(render(result, format, width=width, colour=colour), format == "text", done)
    for warning in warnings:
        tell(warning.as_warning(_PROGRAM))


def _terminal_takes_colour() -> bool:
    if sys.platform == "win32":
        from rich.console import Console

        if Console().legacy_windows:  # the classic console would print the codes as they are
            return False
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def write(text: str, for_console: bool = True, done: bool = False) -> None:
    """Text for a person follows the console's encoding. Every other format is UTF-8."""
    try:
        click.echo(text if for_console else text.encode(), nl=False, color=True)
    except OSError as fault:
        if fault.errno in _CLOSED_PIPE:
            raise Undelivered("", 0) from None
        cause = f"its output could not be written: {(fault.strerror or 'error').lower()}."
        if done:
            raise Undelivered(f"That was done, but {cause}", 0) from None
        raise Undelivered(f"Nothing was changed, and {cause}", 1) from None


class ProgressBar:
    """A progress bar that appears only on a terminal, and once the work has lasted a moment."""

    _PATIENCE = 0.5

    def __init__(self) -> None:
        self._enabled = sys.stderr is not None and sys.stderr.isatty()
        self._since: float | None = None
        self._bar: Progress | None = None

    def __call__(self, doing: str, done: int, total: int) -> None:
        # Other threads work for players, on the web or in Discord, and several at once.
        if not self._enabled or threading.current_thread() is not threading.main_thread():
            return
        self._since = self._since or time.monotonic()
        if done >= total:
            self.close()
        elif self._bar:
            self._bar.update(self._bar.task_ids[0], description=doing, completed=done, total=total)
        elif time.monotonic() - self._since > self._PATIENCE:
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(console=Console(stderr=True), transient=True)
            self._bar.add_task(doing, completed=done, total=total)
            self._bar.start()

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = self._since = None


def ask_die(purpose: str, sides: int) -> int | None:
    """Ask for one die's face, for --ask-dice. None lets the ledger roll it."""
    while True:
        click.echo(
            f"{visible(purpose)} (d{sides}), or Enter to let the ledger roll: ", nl=False, err=True
        )
        if not (answer := sys.stdin.readline().strip()):
            return None
        if answer.isdecimal() and len(answer) < 10 and 1 <= int(answer) <= sides:
            return int(answer)
        tell(f"A d{sides} shows 1 to {sides}.")
