"""The standard part for treaties, which hands this folder's rules to the ledger."""

from typing import Any

from ...contract.declarations import declared_in
from ...contract.standard import SheetField, Standard
from ...contract.view import View
from ...model.events import Event, State
from . import closing, events, sheet
from .armies import SIGHTINGS, sightings
from .orders import EndTreaty, HandOver, MakeTreaty
from .state import PART, SideFell, Treaties, in_force


class Diplomacy(Standard[State]):
    name = PART
    state = State
    shared = Treaties
    events = [*declared_in(Event, events), SideFell]
    verbs = {"Treaties": (MakeTreaty, EndTreaty, HandOver)}
    house_rules = (SIGHTINGS,)

    before_closing = staticmethod(closing.pay_what_is_due)
    after_closing = staticmethod(closing.end_what_is_over)
    after_order = staticmethod(closing.note_the_fallen)
    facts = staticmethod(sheet.facts)
    concerns = staticmethod(sheet.concerns)
    forewarnings = staticmethod(sheet.forewarnings)
    risks = staticmethod(sheet.risks)

    def sheet_fields(self, view: View[Any], state: State) -> dict[str, SheetField]:
        fields: dict[str, SheetField] = {"treaties": sheet.treaties(view, state.id)}
        if view.rule(SIGHTINGS):
            fields["sightings"] = sightings(view, state.id)
        return fields

    def in_overview(self, view: View[Any], state: State) -> dict[str, list[str]]:
        rows = sheet.treaties(view, state.id)
        return {"Treaties": [f"{r.number}, {'allied ' * r.ally}with {r.with_}" for r in rows]}

    def forget_shared_secrets(self, view: View[Any], shared: Treaties) -> None:
        shared.listed = {known.terms.number: known for known in in_force(view, view.name.reader)}
