"""`Seat`: everything that one nation's player may read or send, and nothing else.

As in `Campaign`, each method imports what it needs when it is called. To add a reading, use
`self._read()`, and to add something that a player sends, use `self._write()`. Both give the
nation's `Reader`, and both take the DM's business out of any error.
"""

from __future__ import annotations

from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from ..core.basics.errors import KingdomsError, LedgerError, Refused
from ..core.basics.messages import Call, for_player
from ..core.contract.orders import Order
from ..core.language.wording import refusal_in_words
from ..reports.telling.reader import Reader
from ..reports.verbs import completions

if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterable, Iterator, Sequence
    from typing import IO

    from ..ledger.open_ledger import OpenLedger
    from ..ledger.recording.line import Given
    from ..ledger.recording.transaction import Transaction
    from ..ledger.replay.point_in_time import PointInTime
    from ..ledger.requests.inbox import InboxDraft, TrackedRequest
    from ..reports.maps.world_map import WorldMap
    from ..reports.players.catch_up import CatchUp
    from ..reports.players.disputes import Disputes, Evidence
    from ..reports.players.drafts import Draft, SuggestedOrder
    from ..reports.players.figures import Figures
    from ..reports.players.forecast import Forecast
    from ..reports.players.forms import Form, FormAnswers, Forms
    from ..reports.players.history import History
    from ..reports.players.post import Post
    from ..reports.players.requests import Readiness, Request, Requests
    from ..reports.players.rules import Rulebook
    from ..reports.players.seat import DisputeFiled, Seated
    from ..reports.players.why import Diff, Why

T = TypeVar("T")

FORECAST_MONTHS, FORECAST_RUNS = 6, 500
PLAYERS_COMMANDS = (
    "show", "history", "why", "diff", "report", "chronicle", "rules", "dispute", "forecast",
    "submit", "requests", "withdraw", "agree", "decline", "ready", "map", "confirm",
)  # fmt: skip


class Seat:
    """One player's access to a campaign. Get one from `Campaign.seat`.

    It works while that campaign is open, and it follows the nation through renames. Whatever it
    returns or raises, for any argument, may be shown to that player. `month` and `as_of` mean what
    they do for a `Campaign`.
    """

    def __init__(self, ledger: OpenLedger, nation: str) -> None:
        self._ledger = ledger
        self._nation = nation

    @property
    def key(self) -> str:
        """An id that stays the same when the nation is renamed, for `Campaign.seat_by_key`.

        It is easy to guess, so do not use it as a password.
        """
        return self._nation

    # The nation

    def about(self) -> Seated:
        """The campaign's name, the nation's name, and the month."""
        from ..reports.players.seat import seated

        with self._read() as reader:
            return seated(reader)

    def sheet(self, *, month: int | None = None, as_of: int | None = None) -> Any:
        """The nation's sheet, of the Sheet type that its ruleset exports."""
        from ..reports.players.sheets import dated_sheet

        with self._read(as_of, month) as reader:
            view = reader.view(reader.point.aggregates_in(month))
            return dated_sheet(reader.point, view, reader.nation)

    def figures(self, *, month: int | None = None) -> Figures:
        """The nation's numbers by place, and how each moved that month. `why` explains any one."""
        from ..reports.players.figures import figures

        with self._read(month=month) as reader:
            view = reader.view(reader.point.aggregates_in(month))
            before = reader.view(reader.point.aggregates_in(view.month - 1)) if view.month else None
            return figures(view, before, reader.nation)

    def history(
        self,
        *,
        from_month: int | None = None,
        to_month: int | None = None,
        everything: bool = False,
        as_of: int | None = None,
    ) -> History:
        """The nation's story. `everything` adds the entries that no longer stand."""
        from ..reports.players.history import history

        with self._read(as_of) as reader:
            return history(reader, from_month, to_month, everything)

    def entry(self, entry: int) -> History:
        """The nation's history, cut down to one entry or one correction."""
        from ..reports.players.seat import entry_page

        with self._read() as reader:
            return entry_page(reader, entry)

    def why(
        self, place: str, quantity: str, *, month: int | None = None, as_of: int | None = None
    ) -> Why:
        """How a number came about in one month, at a place that the nation holds or once held."""
        from ..reports.players.seat import OwnPlace
        from ..reports.players.why import explain

        with self._read(as_of, month) as reader:
            view = reader.view(reader.point.aggregates_in(month))
            own = OwnPlace(reader.nation, lost=True).read(place, view)
            return explain(reader, own, quantity, view.month)

    def quantities(self, place: str) -> list[str]:
        """The numbers that `why` can explain at one of the nation's places."""
        from ..reports.players.seat import OwnPlace

        with self._read() as reader:
            view = reader.view(reader.point.aggregates)
            facts = view.facts(reader.nation)
            own = OwnPlace(reader.nation, lost=True).read(place, view)
            return list(facts.get(own, {}) | facts.get(reader.nation, {}))

    def diff(self, from_month: int, to_month: int, *, as_of: int | None = None) -> Diff:
        """What changed between the ends of two months."""
        from ..reports.players.why import diff

        with self._read(as_of) as reader:
            return diff(reader, from_month, to_month)

    def report(self, *, month: int | None = None, as_of: int | None = None) -> Post:
        """The nation's post for the day."""
        from ..reports.players.post import post

        with self._read(as_of, month) as reader:
            return post(reader, month)

    def catch_up(
        self, since: int, *, month: int | None = None, as_of: int | None = None
    ) -> CatchUp:
        """The headlines from month `since` on, and how the stocks moved, in one short message."""
        from ..reports.players.catch_up import catch_up

        with self._read(as_of, month) as reader:
            return catch_up(reader, since, month)

    def chronicle(self, *, month: int | None = None, as_of: int | None = None) -> str:
        """The nation's history as one self-contained HTML page."""
        from ..reports.chronicle import chronicle

        with self._read(as_of, month) as reader:
            return chronicle(reader, reader.point.check_month(month))

    def map(self, *, month: int | None = None, as_of: int | None = None) -> WorldMap:
        """The map as the player knows it. Its `png` and `html` draw it."""
        from ..reports.maps.survey import world_map

        with self._read(as_of, month) as reader:
            return world_map(reader, month, guard=errors_for_player)

    def forecast(
        self,
        *,
        months: int = FORECAST_MONTHS,
        runs: int = FORECAST_RUNS,
        orders: Iterable[Given] = (),
    ) -> Forecast:
        """The nation's odds over the coming months, with and without some `orders`.

        The orders must be this player's to give, and may involve no other nation.
        """
        from . import forecasts

        with self._read() as reader:
            return forecasts.for_player(reader, months, runs, orders)

    # What the player may order

    def rules(
        self,
        topic: str | None = None,
        *,
        place: str | None = None,
        month: int | None = None,
        as_of: int | None = None,
    ) -> Rulebook:
        """The rules as the player knows them. With one of their places, today's prices there.

        Today's prices count the player's orders that wait for the DM.
        """
        from ..reports.players.rules import after_waiting_orders, rulebook
        from ..reports.players.seat import OwnPlace

        with self._read(as_of, month) as reader:
            view = reader.view(reader.point.aggregates_in(month))
            is_today = month is None and as_of is None
            ahead = partial(after_waiting_orders, reader) if is_today else None
            return rulebook(view, topic, place, OwnPlace(reader.nation), ahead)

    def completions(self, words: Sequence[str] = ()) -> list[str]:
        """What may be typed next after a verb and its words. With no words, the nation's places."""
        from ..reports.players.seat import OwnPlace

        with self._read() as reader:
            view = reader.view(reader.point.aggregates)
            command = view.game.verbs(view.world.addons).get(words[0]) if words else None
            if command is None:
                return list(OwnPlace(reader.nation).choices(view))
            return completions(reader.own_view(), command, words[1:])

    def whole_orders(self, lines: Sequence[str]) -> list[str]:
        """Those of the lines that are orders which lack nothing, and so are fit to suggest."""
        from .forms import SeatForms

        with self._read() as reader:
            return list(filter(SeatForms(reader).is_whole, lines))

    def forms(self) -> Forms:
        """A form for each order that this player may give. Its choices count waiting orders."""
        from .forms import SeatForms

        with self._read() as reader:
            return SeatForms(reader).all()

    def form(self, verb: str) -> Form:
        """One form, which also prices its choices and says which would be refused today."""
        from .forms import SeatForms

        with self._read() as reader:
            return SeatForms(reader).one(verb)

    def draft(self, order: Order | Call | str) -> Draft | None:
        """A form's answers for an order, whole or not. It is None if no form can hold it."""
        from ..reports.players.drafts import draft_of

        with self._read() as reader:
            return draft_of(order, reader.view(reader.point.aggregates), reader.nation)

    def suggestions(self) -> list[SuggestedOrder]:
        """The orders that would mend a warning, and that the player could send next."""
        from .forms import SeatForms

        with self._read() as reader:
            return SeatForms(reader).suggestions()

    def fill(self, verb: str, answers: FormAnswers) -> Order:
        """The typed order that a form's answers give, for `submit` or `forecast`."""
        from .forms import SeatForms

        with self._read() as reader:
            return SeatForms(reader).fill(verb, answers)

    def compose(
        self, verb: str, answers: FormAnswers, *, why: str = "", private: bool = False
    ) -> str:
        """The order that `fill` gives, written as a line. It sends nothing."""
        from .forms import SeatForms

        with self._read() as reader:
            forms = SeatForms(reader)
            return forms.request([forms.fill(verb, answers)], why, private)[0]

    # Requests, which change nothing until the DM accepts them

    def submit(
        self,
        text: str | IO[bytes],
        *,
        key: str | None = None,
        instead_of: int | None = None,
        shown: str | None = None,
    ) -> Requests:
        """Send each line as a request. The same text with the same `key` is kept only once.

        `instead_of` is a request of the nation's that this rewords, and which is withdrawn. `shown`
        is its mark, as for `withdraw`.
        """
        from ..ledger.recording.orders_file import read_orders
        from ..ledger.requests import answering, sending
        from ..reports.players.marks import require_request_as_shown

        whole = text if isinstance(text, str) else read_orders(text, "The input")
        lines = sending.checked_lines(whole)

        def send(draft: InboxDraft, reader: Reader) -> list[TrackedRequest]:
            view = reader.view(reader.point.aggregates)
            count, sent = draft.inbox.count, sending.submit(draft, view, reader.nation, lines, key)
            if instead_of is not None and draft.inbox.count > count:
                require_request_as_shown(reader, instead_of, shown)
                if (old := answering.withdraw(draft, reader.nation, instead_of)) not in sent:
                    sent.append(old)
            return sent

        return self._change_requests(send)

    def submit_order(
        self,
        order: Order,
        *,
        why: str = "",
        private: bool = False,
        when_able: bool = False,
        key: str | None = None,
    ) -> Requests:
        """Send a typed order as a request. `key` is as for `submit`.

        A `private` order is known only to this nation and to those that must agree to it. With
        `when_able`, it stays in the inbox until the rules allow it.
        """
        from ..ledger.requests.sending import submit_parsed
        from .forms import SeatForms

        def send(draft: InboxDraft, reader: Reader) -> list[TrackedRequest]:
            view = reader.view(reader.point.aggregates)
            line, request = SeatForms(reader).request([order], why, private, when_able)
            return submit_parsed(draft, view, reader.nation, line, request, key)

        return self._change_requests(send)

    def submit_form(self, form: Draft, *, key: str | None = None, check: bool = True) -> Requests:
        """Send a filled form as a request. `key` is as for `submit`.

        With `check`, an order that would be refused is not sent, unless it is to wait until it can.
        """
        from .forms import SeatForms

        return self._change_requests(
            lambda inbox, reader: SeatForms(reader).send(inbox, form, key, check)
        )

    def requests(self, *, from_month: int = 0, by_urgency: bool = False) -> Requests:
        """The nation's requests, and offers made to it, in the order sent.

        `from_month` leaves out those that were settled before that month. `by_urgency` lists
        offers to answer first, then the others that are open, then the settled ones, newest first.
        """
        from ..reports.players.seen_requests import own_requests

        with self._read() as reader:
            found = own_requests(reader, from_month)
        if by_urgency:
            found.requests.sort(key=_urgency)
        return found

    def confirm(self, number: int, *, shown: str | None = None) -> Requests:
        """Carry out a request's guess as if the player had typed it, and list what it became.

        `shown` is as for `withdraw`, so a button refuses if the guess has changed.
        """
        from ..reports.players.marks import require_request_as_shown
        from .guesses import confirm

        def checked(draft: InboxDraft, reader: Reader) -> list[TrackedRequest]:
            require_request_as_shown(reader, number, shown)
            return confirm(draft, reader.nation, number)

        return self._change_requests(checked)

    def confirm_all(self, numbers: Iterable[int], *, shown: str | None = None) -> Requests:
        """Confirm the guesses of several requests, such as one message's lines: all, or none.

        `shown` is the `mark_of_all` of those requests, in the order sent.
        """
        from ..reports.players.marks import require_all_as_shown
        from .guesses import confirm_all

        in_order = sorted(set(numbers))

        def checked(draft: InboxDraft, reader: Reader) -> list[TrackedRequest]:
            require_all_as_shown(reader, in_order, shown)
            return confirm_all(draft, reader.nation, in_order)

        return self._change_requests(checked)

    def changes(self, number: int, *, shown: str | None = None) -> list[SuggestedOrder]:
        """A filled form for each order in a request's guess, or for one that lacks something.

        A message with no guess gets the empty form of the verb that it starts with, if any.
        Giving one to `submit_form` confirms the guess with that order changed.
        """
        from .guesses import forms_for

        with self._read() as reader:
            return forms_for(reader, number, shown)

    def withdraw(self, number: int, *, shown: str | None = None) -> Requests:
        """Take back a request that is not yet settled.

        A button gives as `shown` the `mark` of the request that it showed. If the request is no
        longer that one, this refuses. So do `agree`, `decline` and `open_dispute`.
        """
        from ..ledger.requests.answering import withdraw

        return self._press(withdraw, number, shown)

    def agree(self, number: int, *, shown: str | None = None) -> Requests:
        """Say yes to another nation's offer, which then waits for the DM."""
        from ..ledger.requests.answering import agree

        return self._press(agree, number, shown)

    def decline(self, number: int, *, shown: str | None = None) -> Requests:
        """Say no to another nation's offer. This works even after agreeing, until the DM acts."""
        from ..ledger.requests.answering import decline

        return self._press(decline, number, shown)

    def ready(self, *, off: bool = False) -> Readiness:
        """Tell the DM that this is all from the nation this month. `off` takes that back."""
        from ..ledger.requests.answering import set_ready
        from ..reports.players.requests import Readiness

        def mark(transaction: Transaction, reader: Reader) -> Readiness:
            transaction.requests.by = reader.nation
            set_ready(transaction.requests, reader.nation, not off)
            return Readiness(reader.name(reader.nation), reader.point.world.month, not off)

        return self._write(mark)

    # Disputes

    def disputes(self, *, as_of: int | None = None) -> Disputes:
        """The nation's own disputes."""
        from ..reports.players.disputes import own_disputes

        with self._read(as_of) as reader:
            return own_disputes(reader)

    def evidence(self, dispute: int, *, as_of: int | None = None) -> Evidence:
        """The entry that one of the nation's disputes contests, replayed."""
        from .disputes import own_evidence

        with self._read(as_of) as reader:
            return own_evidence(reader, dispute)

    def open_dispute(self, entry: int, claim: str, *, shown: str | None = None) -> DisputeFiled:
        """Contest an entry of the nation's history. It is recorded under the nation's name.

        The same claim is filed only once while it is open, so a retry is harmless.
        """
        from .disputes import open_as_player

        return self._write(
            lambda transaction, reader: open_as_player(transaction, reader, entry, claim, shown)
        )

    # The two ways into the ledger

    @contextmanager
    def _read(self, as_of: int | None = None, month: int | None = None) -> Iterator[Reader]:
        with errors_for_player(), self._ledger.read(as_of) as point:
            reader = self._reader(point, month)
            with _worded_for(reader):
                yield reader

    def _write(self, act: Callable[[Transaction, Reader], T]) -> T:
        """Record what `act` adds to a transaction. It runs again if another command wins a race."""
        from ..ledger.recording.transaction import Transaction

        def decide(point: PointInTime) -> tuple[Transaction, T]:
            reader, transaction = self._reader(point), Transaction(point)
            with _worded_for(reader):
                return transaction, act(transaction, reader)

        with errors_for_player():
            return self._ledger.write(decide, dry_run=False)

    def _change_requests(
        self, act: Callable[[InboxDraft, Reader], list[TrackedRequest]]
    ) -> Requests:
        """Record what `act` does to the requests, and list those that it returns."""
        from ..reports.players.seen_requests import listed

        def change(transaction: Transaction, reader: Reader) -> Requests:
            transaction.requests.by = reader.nation
            return listed(reader, act(transaction.requests, reader))

        return self._write(change)

    def _press(
        self, act: Callable[[InboxDraft, str, int], TrackedRequest], number: int, shown: str | None
    ) -> Requests:
        """Do what a button on a request does, unless the request is no longer as it was `shown`."""
        from ..reports.players.marks import require_request_as_shown

        def checked(draft: InboxDraft, reader: Reader) -> list[TrackedRequest]:
            require_request_as_shown(reader, number, shown)
            return [act(draft, self._nation, number)]

        return self._change_requests(checked)

    def _reader(self, point: PointInTime, month: int | None = None) -> Reader:
        """The nation's reader. It refuses if the nation was not founded by the end of `month`."""
        require_nation(self._nation, point.present.world.things)
        reader = Reader(point, self._nation)
        reader.view(point.aggregates_in(month)).require(self._nation)
        return reader


def _urgency(request: Request) -> tuple[int, int]:
    if request.can:
        return 0 if "agree" in request.can else 1, request.number
    return 2, -request.number


def require_nation(nation: str, existing: Container[str]) -> None:
    """Refuse a seat whose nation is gone, as it is when its founding has been undone."""
    if nation not in existing:
        raise Refused("This seat's nation is not in the campaign. Ask the DM.", kind="unknown")


@contextmanager
def _worded_for(reader: Reader) -> Iterator[None]:
    """Make `str` of any refusal that is raised inside give a player's words, with no flags."""
    try:
        yield
    except Refused as refusal:
        refusal.args = (refusal_in_words(refusal, reader.view(reader.point.aggregates)),)
        raise


@contextmanager
def errors_for_player() -> Iterator[None]:
    """Take the DM's file names and commands out of any error that is raised inside.

    The original of a LedgerError stays as its `__cause__`, for the DM's log.
    """
    try:
        yield
    except LedgerError as fault:
        raise LedgerError("The campaign's ledger cannot be used just now. Tell the DM.") from fault
    except KingdomsError as refusal:
        if refusal.best_mend and refusal.best_mend.verb not in PLAYERS_COMMANDS:
            refusal.best_mend, refusal.suggestion = None, ""
        offered = [refusal.best_mend, *for_player(refusal.message)]
        refusal.mends = [mend for mend in refusal.mends if mend in offered and _is_players(mend)]
        raise


def _is_players(mend: Call) -> bool:
    """Whether it is a command that a seat has, or an order that players may give."""
    if isinstance(mend.order, Order):
        return mend.order.permission is not None
    return mend.verb in PLAYERS_COMMANDS
