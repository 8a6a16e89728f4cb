"""The `kingdoms` group: its own commands, and the verbs of the open campaign's game."""

import os
from importlib import import_module
from keyword import iskeyword

import click

from kingdoms_ledger import KingdomsError, Verb, verbs_of

from .shared import DEFAULT_LEDGER, campaign, json_option, ledger_path

# Each heading of --help, with its module and its commands. A module is imported only when needed.
COMMANDS = {
    "Everything in a browser": ("desk", ("desk",)),
    "Starting": ("starting", ("init", "demo", "run", "completion")),
    "Moving a game in": ("starting", ("adopt",)),
    "For players (secrets are left out)": (
        "players",
        ("show", "history", "why", "diff", "report", "chronicle"),
    ),
    "Drawing the map": ("maps", ("map", "map-image")),
    "The odds": ("players", ("forecast",)),
    "As one player": ("seat", ("as",)),
    "Players' requests": ("inbox", ("inbox", "accept", "decline", "reply")),
    "The DM's day": ("day", ("next-month",)),
    "The web and Discord": ("online", ("invite", "serve", "channel", "post", "bot")),
    "Discord while your computer is off": ("collecting", ("collect", "notices")),
    "For the DM's eyes": ("journal", ("todo", "log", "audit", "rules")),
    "Corrections": (
        "corrections",
        ("undo", "redo", "overturn", "insert", "hide", "reveal", "dispute"),
    ),
    "Keeping it safe": ("safety", ("seal", "verify", "backup", "restore", "export", "import")),
}
# These names always mean our commands. If a game has a verb with the name of any other command,
# the game's wins, and ours is reached as ledger-NAME.
_RESERVED = {
    "init", "demo", "run", "completion", "show", "history", "why", "diff", "report", "chronicle",
    "todo", "log", "audit", "rules", "undo", "redo", "overturn", "insert", "hide", "reveal",
    "dispute", "seal", "verify", "backup", "export", "import",
}  # fmt: skip
_OURS = "ledger-"


def _own_command(name: str) -> click.Command | None:
    for module, names in COMMANDS.values():
        if name in names:
            attribute = f"{name}_" if iskeyword(name) else name.replace("-", "_")
            command: click.Command = getattr(import_module(f"{__package__}.{module}"), attribute)
            return command
    return None


def _verbs(context: click.Context) -> list[Verb]:
    """The verbs of the open campaign's game, or of the default game if no ledger can be opened."""
    with context.scope(cleanup=False):
        try:
            return campaign().verbs()
        except KingdomsError as fault:
            context.meta["no ledger"] = fault
            return verbs_of()


class Kingdoms(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        own = [name for _, names in COMMANDS.values() for name in names]
        return [*own, *(verb.name for verb in _verbs(ctx))]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = cmd_name.casefold()
        if name not in _RESERVED:
            for verb in _verbs(ctx):
                if verb.name == name:
                    from .verbs import VerbCommand

                    return VerbCommand(verb)
        return _own_command(name.removeprefix(_OURS))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if command := self.get_command(ctx, args[0]):
            return command.name, command, args[1:]
        if ctx.resilient_parsing:
            return None, None, args[1:]
        if args[0].casefold() == "help":
            if args[1:] and self.get_command(ctx, args[1]):
                return self.resolve_command(ctx, [*args[1:], "--help"])
            click.echo(ctx.get_help())
            ctx.exit()
        if "no ledger" in ctx.meta and os.path.lexists(ledger_path()):
            raise ctx.meta["no ledger"]
        from difflib import get_close_matches

        near = get_close_matches(args[0][:80].casefold(), self.list_commands(ctx), n=3)
        hint = f" Did you mean {' or '.join(near)}?" if near else ""
        cause = (
            f"\nA game's own orders need its ledger. {ctx.meta['no ledger']}"
            if "no ledger" in ctx.meta
            else ""
        )
        raise click.UsageError(f'There is no command "{args[0][:80]}".{hint}{cause}', ctx)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from .verbs import VerbCommand

        own = {
            heading: [_own_command(name) for name in names]
            for heading, (_, names) in COMMANDS.items()
        }
        sections = {first: own.pop(first) for first in ("Everything in a browser", "Starting")}
        for verb in _verbs(ctx):
            sections.setdefault(verb.group, []).append(VerbCommand(verb))
        for heading, commands in (sections | own).items():
            with formatter.section(heading):
                formatter.write_dl(
                    [(str(c.name), c.get_short_help_str(200)) for c in commands if c]
                )


@click.group(cls=Kingdoms)
@click.option(
    "-l",
    "--ledger",
    type=click.Path(readable=False),
    metavar="FILE",
    is_eager=True,
    help=f"The campaign's file. Default: KINGDOMS_LEDGER, else {DEFAULT_LEDGER}.",
)
@json_option
@click.version_option(package_name="kingdoms-ledger", prog_name="Kingdoms Ledger")
def kingdoms(ledger: str | None, json: bool) -> None:
    """Run a nation-building campaign on a ledger that forgets nothing.

    New here? Try "kingdoms demo". Each command has a --help of its own.
    """
