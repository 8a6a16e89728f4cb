"""The steps of setting up, how far the DM has come with each, and what their pages share."""

from pathlib import Path
from typing import NamedTuple

from ...campaign import Campaign
from ...core.basics.errors import Refused
from ...core.basics.text import listing, plural
from ...core.contract.standard import PREFIX
from ...reports.players.forms import Form, Forms
from ..pages import campaign, holder, page


class SetupStep(NamedTuple):
    address: str
    title: str
    is_done: bool
    progress: str
    """How things stand, or what the step is for if it has not been taken."""


def step_page(name: str, **context: object) -> str:
    """The page of one step, with the list of all steps around it."""
    return page(
        f"setup/{name.replace('-', '_')}.html", steps=_steps(campaign()), here=name, **context
    )


def standard_form(forms: Forms, verb: str) -> Form:
    """The form of an order that every game has, even where a game has taken its verb."""
    by_verb = {form.verb: form for form in forms.forms}
    return by_verb.get(PREFIX + verb) or by_verb[verb]


def typed_path(text: str) -> Path:
    """A path as the DM pasted it, from the ledger's folder. Windows copies one with quotes."""
    if "\0" in text:
        raise Refused("A file's name cannot hold that character.")
    return backup_folder().parent / text.strip().strip('"')


def backup_folder() -> Path:
    """Where the turn of each month puts its backup."""
    return Path(f"{holder().path.resolve()}.backups")


def backup_files() -> list[Path]:
    """The backups beside the ledger, and the ledgers that a restore set aside, newest first."""
    folder, stem = backup_folder(), holder().path.resolve().stem
    set_aside = (
        f
        for f in folder.parent.glob("*-before-restore-*")
        if f.name.startswith(f"{stem}-before-restore-")
    )
    files = [f for f in (*folder.glob("*.ledger"), *set_aside) if not f.name.endswith("-journal")]
    return sorted(filter(Path.is_file, files), key=lambda file: file.stat().st_mtime, reverse=True)


def _steps(held: Campaign) -> list[SetupStep]:
    about, discord = held.overview(), held.discord_setup()
    nations, backups = len(about.nations), len(backup_files())
    invited = len({each.nation for each in held.invitations().invitations})
    defined = len(held.definitions().orders)
    changes = len(held.log(verb="house-rule").entries)
    rules = [plural(changes, "change")] if changes else []
    rules += (f"the {addon} add-on" for addon in about.addons)
    deadline = held.clock().deadline
    progress = {
        ("nations", "Nations"): (
            nations and f"{plural(nations, 'nation')} founded.",
            "Found a nation for each player.",
        ),
        ("house-rules", "House rules"): (
            rules and f"You play with {listing(rules)}.",
            "Optional. You play by the book, with no add-on.",
        ),
        ("homebrew", "Homebrew"): (
            defined and f"{plural(defined, 'thing')} defined.",
            "Optional. Invent your own goods, buildings and tables.",
        ),
        ("invitations", "Invitations"): (
            invited and f"{invited} of {plural(nations, 'nation')} invited.",
            "Optional. Give each player a private page for reports and orders.",
        ),
        ("discord", "Discord"): (
            discord.channels
            and f"{len(discord.channels)} of {plural(nations, 'nation')} with a channel.",
            "Optional. Post the reports there, and collect what players write.",
        ),
        ("deadline", "Deadline"): (
            deadline and f"Orders are due on {deadline.words}.",
            "Optional. Say when orders are due, and let the clock close the month.",
        ),
        ("backups", "Backups"): (
            backups and f"{plural(backups, 'backup')} beside the ledger.",
            "Make a first backup, and keep a copy on another drive.",
        ),
    }
    return [
        SetupStep(address, title, bool(done), str(done or to_do))
        for (address, title), (done, to_do) in progress.items()
    ]
