"""A seat's forms: opening one, and sending the order that its answers give.

Choices and checks come from the player's rehearsal, so they count the orders that already wait.
"""

from collections.abc import Sequence
from typing import Any

from ..core.basics.errors import Refused
from ..core.basics.text import unknown
from ..core.contract.orders import Order
from ..core.contract.view import View
from ..core.language.rights import awaits_dm
from ..core.parts.treaties.orders import MakeTreaty
from ..ledger.requests.inbox import InboxDraft, TrackedRequest
from ..ledger.requests.parsing import ParsedRequest, read_request, request_for
from ..ledger.requests.rehearsal import rehearse
from ..ledger.requests.sending import already_sent, checked_lines, hopeless_offer, submit_parsed
from ..reports.players import drafts, form_choices, loans
from ..reports.players.drafts import Draft, SuggestedOrder, WouldFail
from ..reports.players.forms import Form, FormAnswers, Forms, fill, forms
from ..reports.telling.reader import Reader


class SeatForms:
    """One nation's forms, for one reading or one command."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._nation = reader, reader.nation
        self._view: View[Any] = reader.view(reader.point.aggregates)
        self._rehearsal = rehearse(reader.point, reader.nation)
        self._ahead = self._rehearsal.view

    def all(self) -> Forms:
        return forms(self._ahead, self._nation)

    def one(self, verb: str) -> Form:
        if self._view.ruleset.has_fallen(self._view.nation(self._nation)):
            name = self._view.name(self._nation)
            raise Refused(f"{name} has fallen, so it can give no orders. You can write to the DM.")
        by_verb = {form.verb: form for form in self.all().forms}
        if not (form := by_verb.get(verb)):
            raise unknown("order that a player may give", verb, by_verb)
        form_choices.add_prices(form, self._ahead, self._nation)
        form_choices.sort_out(form, self._view, self._rehearsal)
        return form

    def fill(self, verb: str, answers: FormAnswers) -> Order:
        return fill(self._view, self._nation, verb, answers, self._ahead)

    def suggestions(self) -> list[SuggestedOrder]:
        return drafts.suggestions(self._view, self._rehearsal, self._nation)

    def is_whole(self, line: str) -> bool:
        """Whether a line is an order that lacks nothing, even if it would be refused today."""
        choices = read_request(line, self._view, self._nation).choices
        orders = self._rehearsal.orders_of(choices[0]) if choices else []
        refusal = self._rehearsal.refusal(*orders) if orders else None
        if refusal is None or any(awaits_dm(order, refusal) for order in orders):
            return bool(orders)
        return refusal.kind not in ("incomplete", "ambiguous") and not refusal.facts.get("lasting")

    def request(
        self, orders: Sequence[Order], why: str, private: bool, when_able: bool = False
    ) -> tuple[str, ParsedRequest]:
        """The line and the request for orders that are all to be recorded, or none."""
        first, *plus = orders
        return request_for(
            first,
            self._view,
            self._nation,
            why=why,
            private=private,
            when_able=when_able,
            plus=plus,
            ahead=self._ahead,
        )

    def send(
        self, inbox: InboxDraft, form: Draft, key: str | None, check: bool
    ) -> list[TrackedRequest]:
        line, request = self.request(self._orders(form), form.why, form.private, form.when_able)
        count = inbox.inbox.count
        if form.message is None:
            sent = submit_parsed(inbox, self._view, self._nation, line, request, key)
        else:
            sent = self._send_changed(inbox, form, line, request, key)
        # A form that is sent again adds nothing, so it is not judged on top of its first sending.
        if check and inbox.inbox.count > count:
            self._require_working(request)
        return sent

    def _send_changed(
        self, inbox: InboxDraft, form: Draft, line: str, request: ParsedRequest, key: str | None
    ) -> list[TrackedRequest]:
        """Send a form that changes a guess, which settles the message."""
        from ..ledger.requests.guesses import OrderStep
        from .guesses import send_changed

        checked_lines(line)
        if (again := already_sent(inbox, self._nation, [line], key)) is not None:
            return again
        if not request.choices:
            raise Refused(request.fault or request.doubt)
        if refusal := hopeless_offer(request, self._view, self._nation):
            raise refusal
        return send_changed(inbox, self._reader, form, OrderStep(line, request))

    def _orders(self, form: Draft) -> list[Order]:
        order, trade = self.fill(form.verb, form.answers), loans.trade_order(self._view)
        is_treaty = isinstance(order, MakeTreaty)
        if is_treaty and trade and (lent := loans.trade_answers(trade, form.answers, self._view)):
            return [self.fill(trade.verb, lent), order]
        return [order]

    def _require_working(self, request: ParsedRequest) -> None:
        """Refuse an order that would fail.

        One that is sent to wait until able is refused only if it is incomplete or ambiguous.
        """
        for choice in request.choices:
            orders = self._rehearsal.orders_of(choice)
            refusal = self._rehearsal.refusal(*orders)
            if refusal is None or any(awaits_dm(order, refusal) for order in orders):
                continue
            if refusal.kind in ("incomplete", "ambiguous"):
                raise refusal
            if not request.when_able:
                mends = drafts.mends_of(refusal)
                fault = WouldFail(refusal.message, wraps=refusal)
                fault.instead = [
                    *drafts.suggested(mends, self._view, self._rehearsal, self._nation)
                ]
                raise fault
