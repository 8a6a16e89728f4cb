"""What commands have in common: the open campaign, and the options that many of them take."""

import os
import re
import sys
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import IO, Any

import click

from kingdoms_ledger import FORMATS, Campaign, KingdomsError, LedgerError, Readable, Refused

from .output import ProgressBar, ask_die, show, tell, write

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

DEFAULT_LEDGER = "campaign.ledger"
DM_ONLY = "For the DM: it shows secrets."


def whole_number(typed: str) -> int:
    """An entry may be typed as it is shown: #12."""
    if not re.fullmatch(r"#?\d{1,15}", typed):
        raise ValueError(f'"{typed[:40]}" is not a whole number, 0 or above.')
    return int(typed.lstrip("#"))


def ledger_path() -> str:
    named = click.get_current_context().find_root().params.get("ledger")
    return str(named or os.environ.get("KINGDOMS_LEDGER") or DEFAULT_LEDGER)


def progress() -> ProgressBar:
    bar = ProgressBar()
    click.get_current_context().find_root().call_on_close(bar.close)
    return bar


def campaign() -> Campaign:
    """The campaign. It is opened when first needed, and closed when the command ends."""
    root = click.get_current_context().find_root()
    if "campaign" not in root.meta:
        root.meta["campaign"] = root.with_resource(_open(ledger_path()))
        # Completion goes on after click has closed the context.
        root.call_on_close(lambda: root.meta.pop("campaign"))
    opened: Campaign = root.meta["campaign"]
    return opened


def _open(path: str) -> Campaign:
    try:
        return Campaign.open(path, progress=progress())
    except LedgerError as fault:
        hint = "To use another file, name it with -l FILE or KINGDOMS_LEDGER."
        raise LedgerError(
            fault.message, f" {hint}", suggestion=fault.best_mend or "", wraps=fault
        ) from fault


def completing(
    context: click.Context, incomplete: str, offer: Callable[[Campaign], list[str]]
) -> list[str]:
    try:
        with context.scope(cleanup=False):
            names = offer(campaign())
    except KingdomsError:
        return []
    return [name for name in names if name.casefold().startswith(incomplete.casefold())]


def nations(context: click.Context, parameter: click.Parameter, incomplete: str) -> list[str]:
    return completing(context, incomplete, lambda opened: opened.overview().nations)


def places(context: click.Context, parameter: click.Parameter, incomplete: str) -> list[str]:
    return completing(context, incomplete, lambda opened: opened.completions())


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def wants_json(given: bool) -> bool:
    return given or bool(click.get_current_context().find_root().params.get("json"))


def format_for(json: bool, otherwise: str = "text") -> str:
    """The format to print in. --json may come before the command or after it."""
    return "json" if wants_json(json) else otherwise


def exit_if_any(troubles: Iterable[str]) -> None:
    """Print what went wrong with a command that partly worked, and then exit with code 1."""
    if said := "\n".join(troubles):
        tell(said)
        click.get_current_context().exit(1)


json_option = click.option("--json", is_flag=True, help="Print one JSON object.")


def prints(command: Callable[..., Readable | None], done: bool = False) -> Callable[..., None]:
    """Print what the command returns, minding --json, and --format and -o if it has them."""

    @json_option
    @wraps(command)
    def printing(json: bool, format: str = "text", output: str | None = None, **given: Any) -> None:
        if (result := command(**given)) is not None:
            show(result, format_for(json, format), output, done)

    return printing


def sends(command: Callable[..., Readable]) -> Callable[..., None]:
    """As `prints`, for a seat's command that stores something even if its printing then fails."""
    return notifies(prints(command, done=True))


def notifies(command: Callable[..., None]) -> Callable[..., None]:
    """Afterwards, send the notices that the command has made due. Put it above `prints`."""

    @wraps(command)
    def notifying(**given: Any) -> None:
        command(**given)
        if given.get("dry_run"):
            return
        try:
            failed = bool(campaign().send_notices().failures)
        except KingdomsError:
            failed = True
        if failed:  # a player may read this, so it names no nation
            tell('That was done, but a notice was not sent. The DM\'s "kingdoms notices" says why.')

    return notifying


def ask_token() -> str:
    if not sys.stdin.isatty():
        raise Refused("Put the bot's token in KINGDOMS_DISCORD_TOKEN, or run this in a terminal.")
    return str(click.prompt("The bot's token (it will not show)", hide_input=True, err=True))


as_of = click.option(
    "--as-of",
    type=whole_number,
    metavar="N",
    help="As things stood just after the command that holds entry N.",
)
month = click.option("--month", type=whole_number, metavar="M", help="At the end of month M.")
output = click.option(
    "-o", "--output", type=click.Path(), metavar="FILE", help="Write to a file, as UTF-8."
)
dm = click.option("--dm", is_flag=True, help="Include secrets. Not for players.")
reads = together(prints, month, as_of, output)
from_month = click.option(
    "--from", "from_month", type=whole_number, metavar="M", help="From month M."
)
to_month = click.option("--to", "to_month", type=whole_number, metavar="M", help="Up to month M.")
everything = click.option("--all", "everything", is_flag=True, help="Add what no longer stands.")
times = click.option("--times", is_flag=True, help="Add when each entry was recorded.")

by = click.option(
    "--by",
    default="",
    metavar="NAME",
    help="Who recorded it. Default: KINGDOMS_USER, else your login.",
)
why = click.option("--why", default="", metavar="TEXT", help="The reason, kept with the entry.")
dry_run = click.option(
    "--dry-run", is_flag=True, help="Show what would happen, and record nothing."
)
dry_run_online = click.option(
    "--dry-run", is_flag=True, help="Show what would happen, and do nothing."
)
secret = click.option(
    "--secret", is_flag=True, help="Players see neither the order nor its reason."
)
known_to = click.option(
    "--known-to",
    multiple=True,
    metavar="NATION",
    shell_complete=nations,
    help="Secret from all but this nation. Repeatable.",
)
ask_dice = click.option(
    "--ask-dice",
    "ask",
    is_flag=True,
    callback=lambda context, parameter, given: ask_die if given else None,
    help="Ask for each die by name. Enter lets the ledger roll.",
)
records = together(prints, why, by, dry_run)
orders_file = click.Path(readable=False, allow_dash=True)


def orders_in(file: str, ask: object) -> Path | IO[bytes]:
    if file == "-" and ask:
        raise Refused("--ask-dice needs the keyboard, so the orders must come from a file.")
    return sys.stdin.buffer if file == "-" else Path(file)


def formats(but: str = "") -> Decorator:
    choice = click.Choice([name for name in FORMATS if name != but], case_sensitive=False)
    return click.option("--format", type=choice, default="text", help="How to write it.")


def wrote(files: Iterable[object], json: bool) -> None:
    if json:
        from json import dumps

        write(dumps({"files": list(map(str, files))}) + "\n", done=True)
    else:
        tell("\n".join(f"Wrote {file}." for file in files))


def earliest(*months: int | None) -> int | None:
    return min((month for month in months if month is not None), default=None)


def within(month: int | None, needed: int, as_of: int | None) -> None:
    """Refuse a --month that is not yet played, or is before the `needed` month of what is read."""
    if month is not None and campaign().overview(month=month, as_of=as_of).month < needed:
        raise Refused(f"That is in month {needed}, after --month {month}. Leave --month out.")
