"""The first page, which makes a ledger or opens a sample, and the launcher for next time."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from ... import catalogue
from ...campaign import Campaign
from ...core.basics.errors import KingdomsError, Refused
from ...core.basics.text import unknown
from ...core.contract.ruleset import Part
from ..actions import press
from ..pages import campaign, holder, page, typed
from ..words import for_desk
from .steps import typed_path

routes = Blueprint("starting", __name__)


def needs_own_ledger() -> bool:
    """Whether the DM has no campaign of their own yet. A sample may be open meanwhile."""
    return holder().campaign is None or holder().path != holder().own_path


def games() -> dict[str, str]:
    """Each installed game's title by its name, with the default first."""
    names = sorted(catalogue.installed_rulesets(), key=lambda n: n != catalogue.DEFAULT_RULES)
    return _titles(names, catalogue.ruleset)


def addons() -> dict[str, str]:
    return _titles(catalogue.installed_addons(), catalogue.addon)


def create_as_typed(path: Path) -> Campaign:
    """Make a ledger with the name, the game and the add-ons of the form that was sent."""
    if not typed("name").strip():
        raise Refused("Give the campaign a name.", kind="incomplete")
    return Campaign.create(
        path, typed("name"), rules=typed("game"), addons=request.form.getlist("addon")
    )


def hold_ledger(path: Path) -> None:
    """Open a ledger as the desk's campaign."""
    opened = Campaign.open(path)
    try:
        holder().hold(opened, path)
    except KingdomsError:
        opened.close()
        raise


def start() -> str:
    if damage := holder().damage:
        return page("setup/damaged.html", cause=for_desk(damage.message))
    samples = {name: title for name, title in games().items() if name in holder().samples}
    ledger = holder().own_path.absolute()
    return page("setup/start.html", games=games(), addons=addons(), samples=samples, ledger=ledger)


@routes.get("/start")
def start_own() -> ResponseReturnValue:
    return start() if needs_own_ledger() else redirect("setup", 303)


@routes.post("/start")
def create() -> ResponseReturnValue:
    def command() -> str:
        # A double click sends the form again, after the first has made the ledger.
        if needs_own_ledger() or campaign().overview().name != typed("name").strip():
            create_as_typed(holder().own_path).close()
            hold_ledger(holder().own_path)
        return f"{campaign().overview().name} has begun. Now found its nations."

    return press(command, then="nations", again=start)


@routes.post("/import")
def import_export() -> ResponseReturnValue:
    def command() -> str:
        if not typed("export").strip():
            raise Refused("Say where the export is.", kind="incomplete")
        Campaign.import_from(typed_path(typed("export")), holder().own_path).close()
        hold_ledger(holder().own_path)
        return f"{campaign().overview().name} is here. Set up its invitations and Discord again."

    return press(command, then="setup", again=start)


@routes.post("/sample")
def open_sample() -> ResponseReturnValue:
    def command() -> str:
        held, game = holder(), typed("sample")
        if game not in held.samples:
            raise unknown("sample", game, held.samples)
        if not needs_own_ledger():
            raise Refused("Your own campaign is open now, so the desk stays with it.")
        path = held.own_path.with_name(f"sample-{game}.ledger")
        if not os.path.lexists(path):
            held.samples[game](path)
        hold_ledger(path)
        return "This is a sample, so try anything. Set-up starts a campaign of your own."

    return press(command, then="./", again=start)


@routes.post("/launcher")
def write_launcher() -> ResponseReturnValue:
    def command() -> str:
        campaign()  # a launcher needs a ledger to open
        if (write := holder().write_launcher) is None:
            raise Refused("Another program started this desk, so it cannot write a launcher.")
        return write(holder().path)

    return press(command, then="setup", again=lambda: page("desk.html", title="Launcher"))


def _titles(names: Iterable[str], load: Callable[[str], Part[Any]]) -> dict[str, str]:
    found = {}
    for name in names:
        found[name] = name
        with suppress(Refused):  # a broken plug-in says what is wrong once it is chosen
            found[name] = load(name).title or name
    return found
