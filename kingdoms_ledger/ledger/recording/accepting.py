"""Accepting players' requests.

The orders that are recorded and the requests that they settle are committed in one transaction.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from ...core.basics.errors import Refused
from ...core.basics.messages import UNDO, Call, Option, Placeholder
from ...core.basics.text import excerpt, listing
from ...core.contract.orders import Order
from ...core.dice.given_faces import Ask, GivenFaces
from ...core.language.alternatives import before_each_plus, bundles, first_legal
from ...core.language.loose_lines import own_nation, understand
from ...core.language.syntax import ParsedOrder
from ...core.parts.calendar import Accept, Advance
from ..journal.records import Record
from ..journal.requests import RequestedOrder, RequestSettled
from ..requests.checks import allowed_orders
from ..requests.holds import Holds
from ..requests.inbox import TrackedRequest, in_turn
from ..requests.offers import outlasts
from .settling import Unanswered, joined, open_request, recorded_as, refuse
from .transaction import Stamp, Step, Transaction

if TYPE_CHECKING:
    from ..requests.confirming import Confirmation


class Verdict(Struct):
    """What came of trying to accept one request."""

    tracked: TrackedRequest
    held: str = ""
    """If the request still waits, the reason, in words for the DM."""


def accept(
    transaction: Transaction,
    numbers: Sequence[int] | None,
    stamp: Stamp,
    ask: Ask | None,
    *,
    pass_on: bool = False,
) -> list[Verdict]:
    """Record or refuse each of these requests, in the order they were sent.

    With None for `numbers`, it takes all that wait, but holds back those that the DM must judge.
    A request stops at an offer that has no answer, unless `pass_on` moves it to its next choice.
    """
    draft, holds = transaction.requests, None
    if numbers is None:
        chosen = draft.inbox.for_dm() if pass_on else draft.inbox.having("waiting")
        holds = Holds(draft, transaction.engine, chosen)
    else:
        chosen = [_named_order(transaction, number) for number in sorted(set(numbers))]
        chosen.sort(key=in_turn)
    attempt = _Attempts(transaction, stamp, ask, holds, pass_on)
    verdicts = [Verdict(tracked, attempt(tracked)) for tracked in chosen]
    # Try those sent to wait until able once more, as a later request may have made them possible.
    for verdict in verdicts:
        if verdict.held and verdict.tracked.sent.when_able:
            verdict.held = attempt(verdict.tracked)
    settled = [e.number for e in draft.events if isinstance(e, RequestSettled)]
    if settled and not transaction.entries:
        # Undo takes back entries, so it needs one even when no order was recorded.
        marker = Accept(tuple(sorted(settled)))
        transaction.enter(marker, Stamp(stamp.by, stamp.at, secret=True), GivenFaces())
    return verdicts


def accept_confirmed(
    transaction: Transaction,
    numbers: Sequence[int] | None,
    confirmations: "Sequence[Confirmation]",
    stamp: Stamp,
    ask: Ask | None,
    *,
    pass_on: bool = False,
) -> list[Verdict]:
    """As `accept`, once the same command has confirmed some guesses.

    A message that is named stands for the requests that its guess made or answered.
    """
    touched = {
        each.sent.number: each
        for done in confirmations
        if done.message.settled
        for each in (done.message, *done.became)
    }
    if numbers is not None:
        ready = (n for n, each in touched.items() if each.status == "waiting" and each.sent.choices)
        numbers = [*(number for number in numbers if number not in touched), *ready]
    verdicts = accept(transaction, numbers, stamp, ask, pass_on=pass_on)
    for verdict in verdicts:
        touched.pop(verdict.tracked.sent.number, None)
    return sorted([*verdicts, *map(Verdict, touched.values())], key=lambda v: in_turn(v.tracked))


def accept_as(
    transaction: Transaction,
    number: int,
    order: Order | str | Sequence[str],
    stamp: Stamp,
    ask: Ask | None,
) -> Verdict:
    """Settle a request by recording what the DM gives for it, read as its sender's own line.

    If the rules refuse that, the mistake is the DM's, so the request keeps waiting.
    """
    tracked = _named(transaction, number)
    view, nation = transaction.view, tracked.sent.nation
    readers = next((choice.known_to for choice in tracked.sent.choices if choice.known_to), ())

    def step(parsed: ParsedOrder) -> Step:
        if parsed.command is Advance:
            raise Refused("A request cannot be read as an advance.")
        if not (parsed.secret or parsed.known_to):
            parsed = replace(parsed, known_to=list(map(view.name, readers)))
        return transaction.step_for(parsed.with_defaults(stamp.why, False), stamp.by, ask)

    def give(bundle: list[ParsedOrder]) -> int:
        transaction.enter_together(map(step, bundle))
        return len(bundle)

    whose = view.name(nation)
    count, _ = first_legal(_read_ahead(transaction, order, whose, step), give)
    records = [written.record for written in transaction.entries[-count:]]
    if all(record.nations and nation not in record.nations for record in records):
        text = excerpt(tracked.sent.text)
        slip = f"Request {number} was {whose}'s {text}, and this entry does not concern {whose}."
        transaction.warn(records[0].number, slip, UNDO)
    recorded_as(transaction, tracked, count)
    return Verdict(tracked)


def _read_ahead(
    transaction: Transaction,
    line: Order | str | Sequence[str],
    whose: str,
    step: Callable[[ParsedOrder], Step],
) -> list[list[ParsedOrder]]:
    """As `bundles`, where an order may name what one before its `plus` makes."""
    view, engine, default = transaction.view, transaction.engine, own_nation(whose)
    verbs = view.game.verbs(view.world.addons)
    try:
        return bundles(line, verbs, view, default)
    except Refused:
        if isinstance(line, Order) or not (earlier := before_each_plus(line, verbs)):
            raise
    with engine.trial():
        for part in earlier:
            try:
                parsed = understand(part, verbs, view, default)
            except Refused:
                break  # `bundles` says which order it was
            order, stamp, _ = step(parsed)
            engine.play(order, why=stamp.why, given=GivenFaces(parsed.dice))
        return bundles(line, verbs, view, default)


def _named(transaction: Transaction, number: int) -> TrackedRequest:
    tracked = open_request(transaction.requests, number)
    if tracked.is_only_offered:
        names = listing(map(transaction.view.name, tracked.awaits))
        raise Refused(f"Request {number} is an offer, which {names} must agree to first.")
    return tracked


def _named_order(transaction: Transaction, number: int) -> TrackedRequest:
    tracked = _named(transaction, number)
    if not tracked.sent.choices:
        raise Refused(
            f"Request {number} is no order. Give your reading of it, or reply to it.",
            suggestion=Call("accept", [number], takes_order=Placeholder("ORDER")),
            kind="incomplete",
        )
    return tracked


class _Attempts(Struct):
    """Call it with a request, to record the first choice that works or else refuse the request.

    If the request is left open, the call returns the reason. `holds` is None when the DM has named
    the requests, which is itself the DM's judgement.
    """

    transaction: Transaction
    stamp: Stamp
    ask: Ask | None
    holds: Holds | None
    pass_on: bool

    def __call__(self, tracked: TrackedRequest) -> str:
        transaction, holds = self.transaction, self.holds
        if holds and (held := holds.on_request(tracked)):
            return held
        refusals: dict[int, Refused] = {}
        for index, choice in tracked.live_choices.items():
            if silent := listing(map(transaction.view.name, tracked.unanswered(choice))):
                refusals[index] = Unanswered(f"Choice {index + 1} needs {silent} to agree.")
                if self._waits_at(tracked, index):
                    return joined([*refusals.values()])
            elif holds and (held := holds.on_choice(tracked, choice)):
                return held
            elif refusal := self._record(tracked, index, choice):
                refusals[index] = refusal
            else:
                return ""
        if tracked.sent.when_able:
            return f"It cannot be met yet. {joined([*refusals.values()])}"
        refuse(transaction, tracked, refusals)
        return ""

    def _waits_at(self, tracked: TrackedRequest, index: int) -> bool:
        """Whether a request stays open at a choice that the other side has not answered.

        When the month's close passes requests on, one whose offer has months left still does.
        So does one that the DM named, if it has no later choice to pass on to.
        """
        view = self.transaction.view
        if self.holds and outlasts(tracked, view, view.month):
            return True
        later = (choice for i, choice in tracked.live_choices.items() if i > index)
        return not self.pass_on or (not self.holds and all(map(tracked.unanswered, later)))

    def _record(
        self, tracked: TrackedRequest, index: int, choice: RequestedOrder
    ) -> Refused | None:
        transaction, count = self.transaction, len(choice.parts)
        try:
            transaction.enter_together(self._steps(tracked, choice))
        except Refused as refusal:
            return refusal
        for written in transaction.entries[-count:]:
            _warn_of_ambush(transaction, written.record)
        recorded_as(transaction, tracked, count, index)
        if self.holds:
            self.holds.note_recorded(tracked, choice)
        return None

    def _steps(self, tracked: TrackedRequest, choice: RequestedOrder) -> Iterator[Step]:
        draft, view = self.transaction.requests, self.transaction.view
        for part, order in allowed_orders(draft, tracked, choice, view):
            stamp = replace(
                self.stamp,
                why=part.why or self.stamp.why,
                secret=bool(part.known_to) or order.is_secret(),
                known_to=part.known_to,
                reason_for=tracked.sent.nation if part.why else "",
            )
            yield order, stamp, GivenFaces((), self.ask)


def _warn_of_ambush(transaction: Transaction, record: Record) -> None:
    """Warn the DM if an entry affects a nation that it was kept secret from."""
    name = transaction.view.name
    for victim in record.nations if record.secret else ():
        if victim not in record.known_to:
            text = f"Its sender kept this from {name(victim)}, which will see only what it lost."
            reveal = Call("reveal", [record.number], [Option("to", name(victim))])
            transaction.warn(record.number, (text, " To tell it: ", reveal))
