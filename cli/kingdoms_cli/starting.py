"""Starting a campaign, from nothing or from a spreadsheet, and giving it many orders at once."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from kingdoms_ledger import Campaign, Recorded, installed_addons, installed_rulesets

from . import shared
from .output import show, tell, write

rules = click.option(
    "--rules",
    default="crowns",
    metavar="GAME",
    shell_complete=lambda context, parameter, typed: [
        r for r in installed_rulesets() if r.startswith(typed)
    ],
    help="crowns (the default), civilization, domain, khalharum, tribes, or your own.",
)


@click.command()
@click.argument("name")
@rules
@click.option(
    "--addon",
    "addons",
    multiple=True,
    metavar="ADDON",
    shell_complete=lambda context, parameter, typed: [
        a for a in installed_addons() if a.startswith(typed)
    ],
    help="market or moods. Repeatable.",
)
@click.option("--seed", metavar="TEXT", help="Make the dice repeatable, and so guessable.")
@shared.records
def init(name: str, dry_run: bool, **given: Any) -> Recorded:
    """Start a campaign in a new ledger.

    For example: kingdoms init "The Shattered Coast"
    """
    from tempfile import TemporaryDirectory

    path = shared.ledger_path()
    with TemporaryDirectory() as scratch:
        # An existing file is left to refuse the dry run as it would the real one.
        target = Path(scratch, "dry.ledger") if dry_run and not os.path.lexists(path) else path
        with Campaign.create(target, name, **given) as campaign:
            entries = campaign.log().entries
            first = next(verb for verb in campaign.verbs() if verb.records)
    if given["seed"] is not None:
        tell("Warning: whoever guesses this seed knows every die. Leave --seed out of a real game.")
    shown = os.fsencode(path).decode(errors="replace")
    advice = [f"Its ledger is {shown}. Next: kingdoms {first.example}"]
    return Recorded(entries=entries, advice=advice, dry_run=dry_run)


@click.command(epilog=shared.DM_ONLY)
@click.argument("file", required=False, type=click.Path(readable=False, allow_dash=True))
@click.option("--month", type=shared.whole_number, metavar="M", help="The month that it is in.")
@click.option("--template", is_flag=True, help="Print this game's columns, with a sample row.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="TITLE=MEANING",
    help="Say what a column means, as in Country=nation or Remarks=skip. Repeatable.",
)
@click.option("--skip-unknown", is_flag=True, help="Leave out columns that the game does not know.")
@click.option(
    "--round",
    "rounding",
    type=click.Choice(("down", "nearest", "up")),
    help="Round every fraction.",
)
@click.option(
    "--thousands", type=click.Choice(("comma", "point")), help="The mark that groups thousands."
)
@shared.output
@shared.json_option
@shared.why
@shared.by
@shared.dry_run
def adopt(
    file: str | None,
    month: int | None,
    template: bool,
    columns: tuple[str, ...],
    output: str | None,
    json: bool,
    **given: Any,
) -> None:
    """Move a running game in from a spreadsheet.

    For example: kingdoms adopt old.csv --month 20 --dry-run

    FILE is CSV, with a row for each settlement, or for each nation in a game without them. Its
    numbers are those of month M after its opening. The ledger must have no nations yet.
    """
    if template and (file or month is not None):
        raise click.UsageError("--template takes no FILE or --month. To save it, add -o FILE.")
    if template:
        format = shared.format_for(json, "csv")
        show(shared.campaign().adoption_template(), format, output)
        return
    if file is None or month is None:
        raise click.UsageError("Give a FILE and --month M, the month that the game is in.")
    if output:
        raise click.UsageError("-o goes with --template.")
    if not all("=" in each for each in columns):
        raise click.UsageError("--column takes a title and its meaning, as in Country=nation.")
    meanings = dict(each.rsplit("=", 1) for each in columns)
    sheet = sys.stdin.buffer if file == "-" else Path(file)
    adopted = shared.campaign().adopt(sheet, month, columns=meanings, **given)
    show(adopted, shared.format_for(json))


@click.command()
@click.argument("file", type=shared.orders_file)
@click.option(
    "--partial",
    is_flag=True,
    help="Record the lines that work, and tell each nation of its others.",
)
@shared.records
@shared.secret
@shared.known_to
@shared.ask_dice
def run(file: str, **given: Any) -> Recorded:
    """Record a file of orders, all or none.

    One order a line, as typed after "kingdoms". Blank lines and lines that start with # are
    skipped, and bullets, numbers and code fences are ignored. FILE may be - for standard input.
    """
    orders = shared.orders_in(file, given["ask"])
    with shared.campaign().reading_files():
        return shared.campaign().run(orders, **given)


@click.command()
@rules
@shared.json_option
def demo(rules: str, json: bool) -> None:
    """Play a sample campaign into a new ledger.

    The ledger is demo.ledger, unless -l names another.
    """
    from .demo import play

    named = click.get_current_context().find_root().params.get("ledger")
    play(str(named or "demo.ledger"), rules, shared.wants_json(json))


@click.command()
@click.argument("shell", type=click.Choice(("bash", "zsh", "fish")))
@shared.json_option
def completion(shell: str, json: bool) -> None:
    """Print the script that makes Tab complete commands and names.

    For bash, add this to ~/.bashrc: eval "$(kingdoms completion bash)"

    For zsh, add this to ~/.zshrc: autoload -Uz compinit; compinit; eval "$(kingdoms completion
    zsh)"

    For fish, add this to ~/.config/fish/config.fish: kingdoms completion fish | source
    """
    from json import dumps

    from click.shell_completion import get_completion_class

    root, completer = click.get_current_context().find_root(), get_completion_class(shell)
    assert completer is not None
    script = completer(root.command, {}, "kingdoms", "_KINGDOMS_COMPLETE").source()
    write(dumps({"script": script}) + "\n" if shared.wants_json(json) else script)
