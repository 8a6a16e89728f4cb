"""What a player does: send, withdraw, and answer an offer. None of it changes the game."""

from typing import Any

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.basics.text import checked_text, plural
from ...core.contract.game import encode
from ...core.contract.view import View
from ...core.language.loose_lines import is_fence
from ..journal.requests import Agreed, Sent
from ..recording.orders_file import lines_of
from .inbox import Kept, since
from .pending import Pending
from .reading import Reading, read_request
from .rehearsal import Rehearsal, involves_others, order_of

_ASK = "To ask the DM for it, say so in your own words."


def checked_lines(text: str) -> list[str]:
    """Refuses what is past a limit, before any of it is read."""
    most = limits.REQUEST_LINES
    too_much = Refused(
        f"Send at most {most} lines at a time, each of {limits.REQUEST:,} characters at most."
    )
    if len(text) > 2 * most * limits.REQUEST:
        raise too_much
    lines = lines_of(text)
    if len(lines) > most:
        raise too_much
    for number, line in lines:
        if len(line) > limits.REQUEST:
            raise Refused(
                f"Line {number} has {len(line):,} characters, and the limit is "
                f"{limits.REQUEST:,}. Nothing was sent."
            )
    return [checked_text(line, f"Line {number}") for number, line in lines]


def submit(
    pending: Pending, view: View[Any], nation: str, lines: list[str], key: str | None
) -> list[Kept]:
    """`view` is the player's."""
    inbox, verbs = pending.inbox, view.game.verbs(view.world.addons)
    lines = [line for line in lines if not is_fence(line, verbs)]
    if not lines:
        raise Refused("There is nothing to send. Write one order on each line.")
    if key:
        from hashlib import sha256

        pending.key = sha256(encode([nation, ascii(key), lines])).hexdigest()[:20]
        if pending.key in inbox.keys:
            return _sent_in(pending, inbox.keys[pending.key])
    earlier = [kept for _, kept in sorted(inbox.open.items()) if kept.sent.nation == nation]
    if len(earlier) + len(lines) > limits.OPEN_REQUESTS:
        raise Refused(
            f"{view.name(nation)} has {plural(len(earlier), 'open request')}, and the limit is "
            f"{limits.OPEN_REQUESTS}. Nothing was sent: withdraw some, or wait for the DM.",
            suggestion="requests",
        )
    rehearsal = Rehearsal(view, nation)
    for kept in earlier:
        rehearsal.faults(kept.sent.choices)
    return [_send(pending, view, rehearsal, nation, line) for line in lines]


def _send(pending: Pending, view: View[Any], rehearsal: Rehearsal, nation: str, line: str) -> Kept:
    reading = read_request(line, view, nation)
    if reading.doubt:
        reading = _after_earlier_requests(line, view, rehearsal, nation) or reading
    warning = reading.doubt or rehearsal.faults(reading.choices)
    number = pending.inbox.count + 1
    kept = pending.emit(
        Sent(
            number,
            nation,
            line,
            view.month,
            pending.at,
            reading.choices,
            reading.when_able,
            warning,
        )
    )
    if reading.fault:
        return pending.close(kept, "refused", f"{reading.fault} {_ASK}")
    return kept


def _after_earlier_requests(
    line: str, view: View[Any], rehearsal: Rehearsal, nation: str
) -> Reading | None:
    """A line may name a settlement or an army that an earlier request would make."""
    ahead = rehearsal.view
    if all(map(view.name.can_name, filter(ahead.name.can_name, ahead.world.things))):
        return None
    reading = read_request(line, ahead, nation)
    orders = [order_of(choice, ahead) for choice in reading.choices]
    # The rehearsal holds no other nation, so it cannot tell which place is one's capital.
    return (
        reading if orders and not any(involves_others(o, ahead, nation) for o in orders) else None
    )


def _sent_in(pending: Pending, version: int) -> list[Kept]:
    stream = pending.point.journal.requests
    ((_, batch),) = stream.batches(version - 1, version)
    numbers = {event.number for event in batch.events if isinstance(event, Sent)}
    every = since(stream, version - 1, pending.version)
    return [kept for kept in every if kept.sent.number in numbers]


def withdraw(pending: Pending, nation: str, number: int) -> Kept:
    kept = pending.inbox.open.get(number)
    if kept is None or kept.sent.nation != nation:
        raise Refused(f"You have no open request {number}.", suggestion="requests")
    return pending.close(kept, "withdrawn")


def agree(pending: Pending, nation: str, number: int) -> Kept:
    if nation in _offer(pending, nation, number).agreed:
        raise Refused(f"You have already agreed to request {number}.", suggestion="requests")
    return pending.emit(Agreed(number, nation))


def decline(pending: Pending, nation: str, number: int) -> Kept:
    """Consent may be taken back until the DM accepts."""
    return pending.close(_offer(pending, nation, number), "declined", "The other side said no.")


def _offer(pending: Pending, nation: str, number: int) -> Kept:
    kept = pending.inbox.open.get(number)
    if kept is None or nation not in kept.binds:
        raise Refused(f"Request {number} is no open offer to you.", suggestion="requests")
    return kept
