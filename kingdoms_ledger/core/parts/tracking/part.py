"""The standard part for tracked things, which hands this folder's rules to the ledger."""

from typing import Any

from ...contract.declarations import declared_in
from ...contract.standard import Standard
from ...contract.view import View
from ...model.events import Event
from . import events, pages, running
from .orders import Track, Untrack
from .state import PART, Tracking, known


class TrackingPart(Standard[Tracking]):
    name = PART
    state = Tracking
    events = declared_in(Event, events)
    verbs = {"The story": (Track, Untrack)}
    opening = while_paused = (running.run_things,)

    after_order = staticmethod(running.follow_settlements)
    sheet_fields = staticmethod(pages.fields)
    in_overview = staticmethod(pages.in_overview)
    concerns = staticmethod(pages.concerns)
    forewarnings = staticmethod(pages.forewarnings)
    risks = staticmethod(pages.risks)

    def forget_secrets(self, view: View[Any], tracking: Tracking) -> None:
        tracking.things = {thing.terms.source.entry: thing for thing in known(view, tracking)}
        tracking.endings = []
