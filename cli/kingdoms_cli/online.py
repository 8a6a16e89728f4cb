"""Reaching players where they are: invitations, the web and Discord."""

from functools import partial

import click

from kingdoms_ledger import Malformed, run_bot
from kingdoms_ledger import serve as serve_site

from . import shared
from .output import show, tell
from .shared import campaign


@click.command(epilog="For the DM: a link or a code is the password to that nation.")
@click.argument("nation", required=False, shell_complete=shared.nations)
@click.option("--url", metavar="BASE", help="The address at which players reach your site.")
@click.option("--revoke", is_flag=True, help="End all of the nation's invitations.")
@click.option("--dm", is_flag=True, help="A link to your own desk, on the players' address.")
@click.option("--list", "listing", is_flag=True, help="Show who has an invitation.")
@shared.together(shared.dry_run_online, shared.json_option)
def invite(
    nation: str | None,
    url: str | None,
    revoke: bool,
    dm: bool,
    listing: bool,
    dry_run: bool,
    json: bool,
) -> None:
    """A new private link and code for a nation's player, shown once.

    For example: kingdoms invite Avalon --url https://game.example.org
    """
    format = shared.format_for(json)
    if listing and not (nation or url or revoke or dm):
        show(campaign().invitations(), format)
    elif listing or (nation is None) != dm or (revoke and url):
        raise Malformed(
            "Use one of: invite NATION, invite NATION --revoke, invite --list, invite --dm, "
            "invite --dm --revoke"
        )
    elif nation is None and revoke:
        show(campaign().revoke_dm(dry_run=dry_run), format, done=not dry_run)
    elif nation is None:
        show(campaign().invite_dm(url=url, dry_run=dry_run), format, done=not dry_run)
    elif revoke:
        show(campaign().revoke(nation, dry_run=dry_run), format, done=not dry_run)
    else:
        show(campaign().invite(nation, url=url, dry_run=dry_run), format, done=not dry_run)


@click.command(epilog="You can go on using every other command while it runs.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen at.")
@click.option("--port", type=int, default=8000, show_default=True, help="0 takes any free port.")
@click.option("--dry-run", is_flag=True, help="Only check that it can listen there.")
@shared.json_option
def serve(host: str, port: int, dry_run: bool, json: bool) -> None:
    """Serve each invited player a private site, until Ctrl-C.

    For example: kingdoms serve --port 8000
    """
    ready = partial(show, format=shared.format_for(json))
    serve_site(campaign(), host=host, port=port, ready=ready, warn=tell, dry_run=dry_run)
    if not dry_run:
        tell("The site has stopped.")


@click.command(epilog="For the DM: whoever has a webhook's URL can write in its channel.")
# One argument for both, so that click never repeats a URL in a complaint.
@click.argument("words", nargs=-1, metavar="[NATION] [URL]", shell_complete=shared.nations)
@click.option("--dm", is_flag=True, help="The webhook is for notices to you, the DM.")
@click.option("--remove", is_flag=True, help="Forget the webhook, and post there no more.")
@shared.together(shared.dry_run_online, shared.json_option)
def channel(words: tuple[str, ...], dm: bool, remove: bool, dry_run: bool, json: bool) -> None:
    """Set the Discord webhook for a nation's reports, the public one, or your notices.

    For example: kingdoms channel Avalon https://discord.com/api/webhooks/ID/TOKEN
    """
    nations = words if remove else words[:-1]
    if len(nations) > (0 if dm else 1) or not (remove or words):
        raise Malformed(
            "Use one of: channel [NATION] URL, channel --dm URL, channel [NATION] --remove, "
            "channel --dm --remove. Put a name of several words in quotes."
        )
    nation = nations[0] if nations else None
    if dm:
        result = campaign().dm_channel(None if remove else words[0], dry_run=dry_run)
    elif remove:
        result = campaign().remove_channel(nation, dry_run=dry_run)
    else:
        result = campaign().channel(nation, words[-1], dry_run=dry_run)
    show(result, shared.format_for(json), done=not dry_run)


@click.command()
@click.option("--again", is_flag=True, help="Send each report even if its channel has it.")
@click.option("--dry-run", is_flag=True, help="Show who would get what, and send nothing.")
@shared.json_option
def post(again: bool, dry_run: bool, json: bool) -> None:
    """Send each Discord channel its report, unless it has that one already.

    For example: kingdoms post --dry-run

    If a channel fails, the others are still sent. Post again to send only what is missing.
    """
    posted = campaign().post(again=again, dry_run=dry_run)
    show(posted, shared.format_for(json), done=not dry_run)
    shared.exit_if_any(
        f"{failure.nation or 'The public report'} was not posted in full: {failure.cause}."
        for failure in posted.failures
    )


@click.command()
@click.option("--dry-run", is_flag=True, help="Only check that Discord accepts the token.")
@shared.json_option
def bot(dry_run: bool, json: bool) -> None:
    """Answer players' slash commands in Discord, until Ctrl-C.

    For example: kingdoms bot

    It takes the bot's token from KINGDOMS_DISCORD_TOKEN or the private file, or else asks for it.
    """
    format = shared.format_for(json)
    token = None if campaign().discord_setup().has_token else shared.ask_token
    try:
        run_bot(campaign(), token, ready=lambda up: show(up, format), warn=tell, dry_run=dry_run)
    except KeyboardInterrupt:
        tell("The bot has stopped.")
