"""Starting out, and setting a campaign up. Each step is a page, with a module of its own."""

from flask import Blueprint

from ..pages import holder
from . import (
    backups,
    deadline,
    discord,
    homebrew,
    house_rules,
    invitations,
    nations,
    spreadsheet,
    starting,
)
from .steps import step_page

routes = Blueprint("setup", __name__)
for _part in (
    starting,
    spreadsheet,
    nations,
    house_rules,
    homebrew,
    invitations,
    discord,
    deadline,
    backups,
):
    routes.register_blueprint(_part.routes)


@routes.get("/setup")
def setup() -> str:
    if holder().campaign is None:
        return starting.start()
    return step_page(
        "setup", is_sample=starting.needs_own_ledger(), ledger=holder().path.absolute()
    )
