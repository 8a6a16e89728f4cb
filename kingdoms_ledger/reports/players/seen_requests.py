"""Making the `Request` that one reader is shown, with only what that reader may know of it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from ...core.basics.command_line import spell
from ...core.basics.messages import Option
from ...core.basics.text import listing, utc_text
from ...core.contract.view import View
from ...core.language.sentences import bundle_sentences, request_sentence
from ...core.language.syntax import order_text
from ...core.language.wording import in_words, refusal_in_words
from ...ledger.due_times import is_late
from ...ledger.journal.requests import RequestedOrder, RequestSettled
from ...ledger.requests.inbox import RequestStatus, TrackedRequest
from ...ledger.requests.lookup import concerning, since_month
from ...ledger.requests.offers import last_month, outlasts
from ...ledger.requests.rehearsal import order_of
from ...ledger.requests.warnings import Warnings
from ..telling.entries import entry_sentence
from ..telling.reader import Reader
from .requests import Act, DMRequest, Request, Requests

if TYPE_CHECKING:
    from ...ledger.requests.guesses import RequestGuess

_NOT_CARRIED_OUT = "It will not be carried out."


def as_seen(
    reader: Reader, tracked: TrackedRequest, warnings: Warnings, guess: "RequestGuess | None" = None
) -> Request:
    """A request with only what this reader may know of it."""
    sent, name = tracked.sent, reader.name
    whole = reader.dm or sent.nation == reader.nation
    binding = [choice for choice in sent.choices if reader.nation in choice.needs]
    if whole:
        order = " else ".join(_typed(reader, tracked, choice, True) for choice in sent.choices)
        order += spell((" ", Option("when-able"))) if sent.when_able else ""
    else:
        order = " else ".join(_typed(reader, tracked, choice, False) for choice in binding)
    view = reader.view(reader.point.aggregates)
    request = (DMRequest if reader.dm else Request)(
        number=sent.number,
        nation=name(sent.nation),
        text=sent.text if whole else order,
        order=order or None,
        sentence=_sentence(reader, view, tracked, sent.choices if whole else binding),
        status=tracked.status if whole else _status_of_offer(tracked, reader.nation),
        sent_at=utc_text(sent.at),
        month=sent.month,
        author=sent.author if whole and sent.author else None,
        expired=tracked.expired and (whole or reader.nation not in tracked.declined),
    )
    if reader.dm:
        # The DM may confirm a guess or read in a file at any hour, which is no fault of a player's.
        by_player = not (sent.relayed or sent.from_file)
        request.late = by_player and is_late(reader.point, sent.month, sent.at)
    settled = tracked.settled
    if not whole and request.status == "declined":
        request.reason = "It has expired." if request.expired else _NOT_CARRIED_OUT
    elif settled is None:
        fault = warnings.fault(tracked, sent.nation if whole else reader.nation)
        if fault:
            request.warning = spell(fault.message) if reader.dm else refusal_in_words(fault, view)
        said = [*_while_open(reader, view, tracked, whole, warnings), request.warning]
        if not reader.dm:
            said += (in_words(each, view) for each in warnings.cautions(tracked, reader.nation))
        request.reason = " ".join(filter(None, said)) or None
        request.can = _acts(reader, tracked)
        if guess:
            _add_guess(request, guess, view, sent.nation)
    elif settled.status == "recorded":
        _add_entries(request, reader, view, tracked, settled)
    elif whole:
        request.reason = (reader.dm and settled.cause) or settled.reason or None
    elif reader.nation in settled.short:
        request.reason = "Your side could not give that much, or had reached its limit on trade."
    else:
        request.reason = _NOT_CARRIED_OUT
    return request


def _add_guess(request: Request, guess: "RequestGuess", view: View[Any], sender: str) -> None:
    from .guesses import guess_sentence, question_about

    request.guess, request.sentence = guess.lines, guess_sentence(guess, view, sender)
    request.question = question_about(guess)
    if guess.steps:
        who = "you or its player confirm" if view.dm else "you or the DM confirm"
        request.reason = f"Nothing happens until {who} the guess."
        request.can = request.can if view.dm else ["confirm", *request.can]
    elif guess.is_context:
        request.reason = "It goes with the rest of the message."
    elif guess.limit:
        request.reason = f"It waits for the DM. {guess.limit}"
    request.reason = " ".join(filter(None, [request.reason, *guess.remarks])) or None


def _status_of_offer(tracked: TrackedRequest, receiver: str) -> RequestStatus:
    """The status that is shown to a nation that the request makes an offer to.

    It depends only on that offer, since the request's other choices are private to its sender.
    """
    if not tracked.is_over_for(receiver):
        asking = (choice for choice in tracked.live_choices.values() if receiver in choice.needs)
        return "offered" if tracked.unanswered(next(asking)) else "waiting"
    if tracked.was_carried_out_with(receiver):
        return "recorded"
    ended = tracked.status in ("refused", "withdrawn") and receiver not in tracked.declined
    return tracked.status if ended else "declined"


def _parts_seen(reader: Reader, choice: RequestedOrder, whole: bool) -> list[RequestedOrder]:
    return [part for part in choice.parts if whole or reader.nation in part.binds]


def _names(reader: Reader, tracked: TrackedRequest) -> Callable[[str], str]:
    """The names for a request's sender or the DM.

    A request may name what an earlier one has still to make. That thing has no name in the game
    yet, but its id holds the name in lower case, and the line holds it as it was typed.
    """

    def name(thing: str) -> str:
        if not reader.name.is_known(thing):
            words = map(re.escape, thing.partition(":")[2].split())
            typed = re.search(r"(?i)(?<!\w)" + r"\s+".join(words), tracked.sent.text)
            if typed:
                return typed[0]
        return reader.name(thing)

    return name


def _typed(reader: Reader, tracked: TrackedRequest, choice: RequestedOrder, whole: bool) -> str:
    lines, name = [], _names(reader, tracked) if whole else reader.name
    for part in _parts_seen(reader, choice, whole):
        order = reader.point.journal.game.order(part.part, part.verb, part.order)
        # Other readers must not learn its reason, or who else knows a secret.
        why, known_to = (part.why, part.known_to) if whole else ("", ())
        lines.append(order_text(order, name, why, known_to=known_to))
    return " plus ".join(lines)


def _sentence(
    reader: Reader, view: View[Any], tracked: TrackedRequest, choices: Sequence[RequestedOrder]
) -> str | None:
    """Word some of a request's choices.

    Only its sender and the DM are told its reason, and whether it is secret or waits until able.
    """
    sent = tracked.sent
    whole = reader.dm or sent.nation == reader.nation
    seen = [_parts_seen(reader, choice, whole) for choice in choices]
    name = _names(reader, tracked) if whole else view.name
    bundles = ([order_of(part, view) for part in choice] for choice in seen)
    told = [bundle_sentences(orders, view, sent.nation, name) for orders in bundles]
    if not (told and whole):
        return request_sentence(told) or None
    parts = [part for choice in seen for part in choice]
    why = "; ".join(dict.fromkeys(part.why for part in parts if part.why))
    secret = any(part.known_to for part in parts)
    return request_sentence(told, why=why, secret=secret, when_able=sent.when_able)


def _while_open(
    reader: Reader, view: View[Any], tracked: TrackedRequest, whole: bool, warnings: Warnings
) -> Iterator[str]:
    sent, has_longer = tracked.sent, outlasts(tracked, view, view.month)
    month = f"month {last_month(tracked, view)}" if has_longer else "the month"
    if not whole:
        if reader.nation not in tracked.agreed:
            yield f"It needs you to agree before {month} closes."
        elif _status_of_offer(tracked, reader.nation) == "offered":
            yield "You agreed, and it waits for another nation to agree."
        else:
            yield "You agreed, and it waits for the DM."
        return
    if not sent.choices:
        yield "It was not read as an order, so it waits for the DM."
        yield sent.warning
    if tracked.declined:
        yield "The other side said no, so the next choice is up."
    if tracked.awaits:
        # Who holds a place may be a secret from the sender.
        others = listing(map(reader.name, tracked.awaits)) if reader.dm else "the other side"
        yield f"It needs {others} to agree before {month} closes."
    if earlier := warnings.repeats(tracked):
        yield f"Request {earlier} already asks for the same. Both count unless one is withdrawn."


def _acts(reader: Reader, tracked: TrackedRequest) -> list[Act]:
    if reader.dm:
        return ["decline"]
    if reader.nation == tracked.sent.nation:
        return ["withdraw"]
    return ["decline"] if reader.nation in tracked.agreed else ["agree", "decline"]


def _add_entries(
    request: Request,
    reader: Reader,
    view: View[Any],
    tracked: TrackedRequest,
    settled: RequestSettled,
) -> None:
    """Add what was recorded for an accepted request, as far as the reader may read it."""
    point, numbers = reader.point, settled.entries or (settled.entry,)
    whole = reader.dm or tracked.sent.nation == reader.nation
    choice = None if settled.choice is None else tracked.sent.choices[settled.choice]
    if settled.entry > point.last_number:  # the DM's own command, not yet committed
        request.entry, request.entries = settled.entry, list(numbers)
        request.order = _typed(reader, tracked, choice, True) if choice else None
        request.sentence = _sentence(reader, view, tracked, [choice] if choice else [])
        return
    lines, sentences, fates = [], [], []
    for number, part in zip_longest(numbers, choice.parts if choice else ()):
        record = point.journal.record(point.position(number))
        if not reader.reads(record) or (part and not whole and reader.nation not in part.binds):
            continue
        request.entries.append(number)
        lines.append(reader.typed(record, ()))
        sentences.append(entry_sentence(record, view, tracked.sent.nation, len(numbers) > 1))
        if record.status != "standing":
            fate = "was voided" if record.status == "void" else "lapsed after a correction"
            fates.append(f"Entry {number} no longer stands: it {fate}.")
        elif part and (record.verb, record.order) != (part.verb, part.order):
            fates.append(f"Entry {number} no longer stands as sent: the DM corrected it.")
    request.entry = next(iter(request.entries), None)
    request.order, request.reason = " plus ".join(lines) or None, " ".join(fates) or None
    request.sentence = request_sentence([sentences]) if sentences else None
    if not (lines or whole):
        request.text = ""


def listed(reader: Reader, found: Sequence[TrackedRequest]) -> Requests:
    """Those requests as the reader sees them. A command may have just changed them."""
    warnings = Warnings(reader.point, found)
    guesses = {}
    if words := [each.sent for each in found if not (each.sent.choices or each.settled)]:
        from ...ledger.requests.guesses import NationGuesses

        nation = NationGuesses(reader.point, warnings.inbox, reader.nation)
        guesses = {sent.number: nation.of(sent.number) for sent in words}
    return Requests([as_seen(reader, t, warnings, guesses.get(t.sent.number)) for t in found])


def own_requests(reader: Reader, from_month: int = 0) -> Requests:
    """A nation's requests and the offers to it that are open, or settled since `from_month`."""
    point = reader.point
    return listed(reader, concerning(point, reader.nation, since_month(point, from_month)))
