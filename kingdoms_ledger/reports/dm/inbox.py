"""The DM's inbox, and the result of accepting or declining requests."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from ...core.basics.command_line import spell
from ...core.basics.messages import Call, Option
from ...core.basics.page import Block, Heading, Line
from ...core.basics.text import listing, plural
from ...core.model.world import WORLD
from ...core.parts.calendar import Accept
from ...ledger.corrections.disputes import cases
from ...ledger.recording.accepting import Verdict
from ...ledger.recording.transaction import Transaction
from ...ledger.requests.warnings import Warnings
from ..players.requests import Request, Requests
from ..players.seen_requests import as_seen
from ..telling.entries import Entry, as_recorded
from .outcomes import dm_reader, entries_in, recorded
from .recorded import Recorded

if TYPE_CHECKING:
    from ...ledger.requests.confirming import Confirmation

_TAKE_GUESSES = Call("accept", options=[Option("all"), Option("guesses")])


class WaitingRequest(Request, kw_only=True):
    would: str
    """The status that the request would get if the DM accepted all requests now."""
    outcome: str
    """What accepting it would do, or why it would be refused or held back."""

    def lines(self) -> Iterator[Line]:
        yield Line(
            self.order or self.text, "command" if self.order else "plain", tag=str(self.number)
        )
        if self.order and self.text != self.order:
            yield Line(f"Sent: {self.text}", "quiet", 1)
        if self.author:
            yield Line(f"Written in Discord by {self.author}.", "quiet", 1)
        if self.late:
            yield Line("It was sent late, after the deadline.", "warning", 1)
        for line in self.guess:
            yield Line(f"Guess: {line}", "command", 1)
        if told := (self.sentence if self.guess else self.question):
            yield Line(told, indent=1)
        lead = "Would be refused: " if self.would == "refused" else ""
        yield Line(lead + self.outcome, "plain" if self.would == "recorded" else "warning", 1)


class Inbox(Requests):
    month: int
    offers: list[Request]
    """The requests that wait for another nation to agree before they reach the DM."""
    open_disputes: int = 0
    ready: list[str] = []
    """The nations whose players have said that they have sent everything this month."""
    npc_offers: dict[int, list[str]] = {}
    """For each offer that the DM must answer, by its number, the NPCs that it waits for."""

    def page(self) -> list[Block]:
        blocks: list[Block] = [Heading(f"The inbox in month {self.month}", 1)]
        for nation in dict.fromkeys(request.nation for request in self.requests):
            blocks.append(Heading(nation))
            blocks += (line for r in self.requests if r.nation == nation for line in r.lines())
        blocks += _guesses_wait(self.requests)
        if not (self.requests or self.npc_offers):
            blocks.append(Line("No request is waiting for you.", "good"))
        if self.npc_offers:
            blocks += Heading("Offers to nations that you play"), *self._npc_offers()
        if others := [offer for offer in self.offers if offer.number not in self.npc_offers]:
            blocks.append(Heading("Offers that are not yet agreed"))
            blocks += (line for offer in others for line in offer.lines())
        if self.ready:
            blocks.append(Line(f"Ready for the month to close: {listing(self.ready)}.", "good"))
        return [*blocks, *_reminder(self.open_disputes)]

    def _npc_offers(self) -> Iterator[Line]:
        for offer in (offer for offer in self.offers if offer.number in self.npc_offers):
            yield from offer.lines()
            for npc in self.npc_offers[offer.number]:
                for answer in ("agree", "decline"):
                    yield Line(spell(Call("as", [npc, answer, offer.number])), "command", 1)


class Answered(Recorded, kw_only=True):
    """The result of accepting, declining or replying. `entries` holds what was recorded."""

    requests: list[Request]
    open_disputes: int = 0

    def body(self) -> Iterator[Block]:
        for entry in self.entries:
            yield from as_recorded(entry)
        for request in self.requests:
            if request.status != "recorded":
                yield from request.lines()
        statuses = [request.status for request in self.requests]
        counts = (f"{statuses.count(status)} {status}" for status in dict.fromkeys(statuses))
        if statuses:
            yield Line(f"{plural(len(statuses), 'request')}: {', '.join(counts)}.", "good")
        else:
            yield Line("No request is waiting for you.")
        yield from _guesses_wait(self.requests)
        yield from _reminder(self.open_disputes)


def _guesses_wait(requests: Sequence[Request]) -> Iterator[Line]:
    if count := sum(bool(request.guess) for request in requests):
        yield Line(f"{plural(count, 'guess waits', 'guesses wait')}. To confirm and accept:")
        yield Line(spell(_TAKE_GUESSES), "command", 1)


def _reminder(disputes: int) -> Iterator[Line]:
    """Mention open disputes, which a DM who only accepts, advances and posts would never see."""
    if disputes:
        yield Line(f"{plural(disputes, 'dispute waits', 'disputes wait')} for you.", "warning")
        yield Line(spell(Call("dispute", ["list"])), "command", 1)


def _open_disputes(transaction: Transaction) -> int:
    return sum(case.status == "open" for case in cases(transaction.point).values())


def _outcome(verdict: Verdict, entries: Mapping[int | None, Entry]) -> str:
    sent, settled = verdict.tracked.sent, verdict.tracked.settled
    if settled is None:
        return f"{verdict.held} {'' if sent.choices else sent.warning}".strip()
    made = (entries[number] for number in settled.entries or (settled.entry,))
    return settled.cause or " ".join(s for entry in made for s in entry.sentences())


def guess_outcomes(
    transaction: Transaction, confirmations: "Sequence[Confirmation]", verdicts: Sequence[Verdict]
) -> dict[int, str]:
    """What taking each message's guess would do, from a trial that confirmed and accepted all."""
    entries = {entry.number: entry for entry in entries_in(transaction, transaction.entries)}
    by_number = {verdict.tracked.sent.number: verdict for verdict in verdicts}

    def told(verdict: Verdict) -> str:
        tracked, status = verdict.tracked, verdict.tracked.status
        if status == "offered":
            return f"It would wait for {listing(map(transaction.view.name, tracked.awaits))}."
        if status == "refused":
            return f"It would be refused. {_outcome(verdict, entries)}"
        if status in ("recorded", "waiting"):
            return _outcome(verdict, entries)
        return f"The request would be {status}."

    found = {}
    for done in (each for each in confirmations if each.guess.steps):
        orders = (by_number[each.sent.number] for each in done.became if each.sent.choices)
        outcome = " ".join(map(told, orders)) or "Nothing would be recorded."
        found[done.message.sent.number] = f"If it is confirmed: {outcome}"
    return found


def inbox(
    transaction: Transaction,
    verdicts: Sequence[Verdict],
    confirmations: "Sequence[Confirmation]" = (),
    outcomes: Mapping[int, str] | None = None,
) -> Inbox:
    """Build the inbox from a trial: `verdicts` come from accepting all without committing.

    `confirmations` and their `outcomes` come from a second trial, which took the guesses too.
    """
    guesses = {done.message.sent.number: done.guess for done in confirmations}
    reader, warnings = dm_reader(transaction), Warnings(transaction.point)
    entries = {entry.number: entry for entry in entries_in(transaction, transaction.entries)}
    waiting: list[Request] = []
    for verdict in verdicts:
        tracked, outcome = verdict.tracked, _outcome(verdict, entries)
        settled, tracked.settled = tracked.settled, None
        guess = guesses.get(tracked.sent.number)
        request = as_seen(reader, tracked, warnings, guess)
        if guess and guess.steps and outcomes:
            outcome = outcomes[tracked.sent.number]
        elif guess and guess.is_context:
            outcome = request.reason or outcome
        elif guess and guess.limit:
            outcome = f"{verdict.held} {guess.limit}"
        if guess and not guess.is_context:
            outcome = " ".join([outcome, *guess.remarks])
        would = settled.status if settled else "waiting"
        waiting.append(WaitingRequest(**asdict(request), would=would, outcome=outcome))
    state, world = transaction.requests.inbox, transaction.point.world
    offers = [as_seen(reader, tracked, warnings) for tracked in state.having("offered")]
    ready = [reader.name(each) for each in world.nations if state.ready.get(each) == world.month]
    npc_offers = {
        tracked.sent.number: npcs
        for tracked in state.having("offered")
        if (npcs := [reader.name(n) for n in tracked.awaits if transaction.view.is_npc(n)])
    }
    return Inbox(waiting, world.month, offers, _open_disputes(transaction), ready, npc_offers)


def answered(
    transaction: Transaction, verdicts: Sequence[Verdict], untaken: "Sequence[Confirmation]" = ()
) -> Answered:
    """The result of a command that settled some requests.

    `untaken` has the guesses for the messages that still wait, so that the DM is shown them too.
    """
    guesses = {each.message.sent.number: each.guess for each in untaken}
    reader, done = dm_reader(transaction), recorded(transaction)
    if any((w.record.part, w.record.verb) == (WORLD, Accept.verb) for w in transaction.entries):
        done.entries = []
    orders = {entry.number: entry.order for entry in done.entries}
    warnings = Warnings(transaction.point)
    requests = [
        as_seen(reader, v.tracked, warnings, guesses.get(v.tracked.sent.number)) for v in verdicts
    ]
    for request, verdict in zip(requests, verdicts, strict=True):
        if verdict.held and not request.guess:
            guess = guesses.get(request.number)
            request.reason = " ".join([verdict.held, *(guess.remarks if guess else ())])
        request.order = " plus ".join(orders[n] for n in request.entries) or request.order
        request.warning = None  # it describes the game before this command
    return Answered(**asdict(done), requests=requests, open_disputes=_open_disputes(transaction))
