"""Any order or ruling, previewed before it is recorded."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ..reports.dm.recorded import Recorded
from .actions import preview_then_confirm
from .pages import campaign, page, typed

routes = Blueprint("order", __name__)


@routes.get("/order")
def order(preview: Recorded | None = None) -> str:
    return page("typed_order.html", preview=preview)


@routes.post("/order")
def give() -> ResponseReturnValue:
    return preview_then_confirm(
        lambda dry_run: campaign().record(typed("line"), dry_run=dry_run), then="order", again=order
    )
