"""What a nation's open messages probably mean, worked out from what its player knows.

A guess is never stored. It is worked out whenever it is read, so it follows the game.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from ...core.basics import limits
from ...core.contract.orders import Order
from ...core.contract.view import View
from ...core.guessing.guesser import guess
from ...core.guessing.nicknames import may_name_a_player
from ...core.guessing.results import Guess, GuessedAnswer, GuessedOrder, OpenRequest, Unfinished
from ...core.parts.offers import OFFER_MONTHS
from ...core.parts.players import PLAYER_NAMES
from ..journal.requests import RequestSent
from ..player_view import player_view
from ..replay.point_in_time import PointInTime
from .inbox import InboxState, TrackedRequest
from .lookup import concerning, queue_of, since_month
from .parsing import ParsedRequest, request_for_guess
from .rehearsal import Rehearsal, order_of
from .sending import hopeless_offer
from .whole_messages import MessageLines, whole_messages

_NAME = re.compile(r"\b[^\W\d_a-z]\w{2,}")
"""A word that starts with a capital."""

TOO_LONG = (
    f"No guess was made, because the message has over {limits.GUESSED_TEXT:,} characters in all."
)
TOO_MUCH = (
    "No guess was made, because so many earlier messages of this nation's still wait. "
    "It gets one once some of those are settled or withdrawn."
)
_PLAYER_NAMES = (
    "It seems to call a nation by its player's name. It would get a guess with the house rule "
    f"{PLAYER_NAMES.name} on."
)
_MOST_TO_GUESS_AGAIN = 400
"""A message with more characters than this is not guessed at again to explain a miss."""


class OrderStep(Struct, frozen=True):
    """A line that the player could have typed, and the request that it would make."""

    line: str
    request: ParsedRequest


class AnswerStep(Struct, frozen=True):
    verb: Literal["agree", "decline", "withdraw", "ready"]
    target: OpenRequest | None

    @property
    def line(self) -> str:
        return f"{self.verb} {self.target.number}" if self.target else self.verb


GuessStep = OrderStep | AnswerStep


class RequestGuess(Struct):
    """The part of a message's guess that falls to one of its lines."""

    steps: list[GuessStep] = []
    left_out: str = ""
    unfinished: Unfinished | None = None
    """If there are no steps, an order whose verb is clear but that lacks something, if any."""
    ahead: View[Any] | None = None
    """The player's game with the guess played, which can name whatever the guess makes."""
    context: list[int] = []
    """The numbers of the message's open lines that ask for nothing, such as a heading.

    Only the message's last guess lists them, and confirming it settles them.
    """
    is_context: bool = False
    limit: str = ""
    """If a limit kept the line from being guessed at, a sentence that says so."""
    note: str = ""
    """What the player and the DM should know of an offer that the guess makes."""
    late: str = ""
    """If the words agree to an offer that has expired, a sentence that says so."""
    hint: str = ""
    """For the DM alone: what would have given the line a guess."""

    @property
    def remarks(self) -> list[str]:
        return [each for each in (self.note, self.late, self.hint) if each]

    @property
    def lines(self) -> list[str]:
        return [step.line for step in self.steps]


class _LazyOrders(Sequence[Order]):
    """A request's orders, found when first read. The guesser needs them only for a withdrawal."""

    def __init__(self, find: Callable[[], Iterator[Order]]) -> None:
        self._find = find

    @cached_property
    def _orders(self) -> list[Order]:
        return list(self._find())

    def __len__(self) -> int:
        return len(self._orders)

    def __getitem__(self, index: Any) -> Any:
        return self._orders[index]


class NationGuesses:
    """Guesses at one nation's open messages, each only when it is asked for.

    Each is guessed on the game as the nation's earlier orders would leave it. Offers are looked up
    in `inbox` at that moment, so one that the DM has just confirmed counts.
    With `for_dm`, a guess may have a `hint`.
    """

    def __init__(
        self, point: PointInTime, inbox: InboxState, nation: str, for_dm: bool = False
    ) -> None:
        self._point, self._inbox, self._nation, self._for_dm = point, inbox, nation, for_dm
        self._expired_by_month: dict[int, list[TrackedRequest]] = {}
        self._own = [each for each in queue_of(point, inbox, nation) if each.sent.nation == nation]
        self._words = {each.sent.number: each for each in self._own if not each.sent.choices}
        # The DM's command may settle these later, and a settled request would not be rehearsed.
        self._orders = [replace(each) for each in self._own if each.sent.choices]
        self._messages = whole_messages(point, list(self._words.values()))
        self._found: dict[int, RequestGuess] = {}
        self._steps_taken: dict[int, int] = {}
        """For each message that has been guessed at, by the number of its first line."""

    def of(self, number: int) -> RequestGuess:
        """The guess for one of the nation's requests. It is empty for any but an open message."""
        if number in self._words and number not in self._found:
            lines = next(each for each in self._messages if number in each)
            numbers = [n for n in lines if n in self._words]
            if limit := self._limit_passed(lines):
                self._found |= {n: RequestGuess(limit=limit) for n in numbers}
            else:
                self._found |= self._guessed(lines, numbers)
        return self._found.get(number) or RequestGuess()

    @cached_property
    def _view(self) -> View[Any]:
        return player_view(self._point, self._nation, self._point.aggregates)

    def _limit_passed(self, lines: MessageLines) -> str:
        """Why the message gets no guess, or "" if the earlier ones have left it enough steps."""
        if _size(lines) > limits.GUESSED_TEXT:
            return TOO_LONG
        left = limits.QUEUE_GUESS_STEPS - _most_steps(lines)
        earlier = self._messages[: self._messages.index(lines)]
        # Only in a long queue must the earlier messages be guessed at to learn what they took.
        if sum(map(_most_steps, earlier)) <= left:
            return ""
        for each in earlier:
            if left < 0:
                break
            self.of(next(number for number in each if number in self._words))
            left -= min(self._steps_taken.get(min(each), 0), _most_steps(each))
        return TOO_MUCH if left < 0 else ""

    def _stage_for(self, lines: MessageLines) -> Rehearsal:
        """The rehearsal on which a message is guessed.

        It plays the nation's earlier orders, and any earlier guess that may have made a name which
        this message uses. Other guesses are left out, so that sending one message does not guess at
        the whole queue.
        """
        first, stage = min(lines), Rehearsal(self._view, self._nation)
        for each in self._orders:
            if each.place < first or each.sent.number in lines:
                stage.add(each)
        known = " ".join(
            map(stage.view.name, filter(stage.view.name.is_known, stage.view.world.things))
        )
        names = set(_NAME.findall(" ".join(lines.values()))) - set(_NAME.findall(known))
        for number, earlier in self._words.items():
            if number < first and (shared := names & set(_NAME.findall(earlier.sent.text))):
                names -= shared
                for order in self._orders_in(earlier):
                    stage.play(order)
        return stage

    def _guessed(self, lines: MessageLines, numbers: list[int]) -> dict[int, RequestGuess]:
        view, first, sent = self._view, min(lines), self._words[numbers[0]].sent
        # Words that were left out of a guess have lost their context, so they get no second one.
        is_rest = bool(sent.guessed_from)
        if view.ruleset.has_fallen(view.nation(self._nation)) or (is_rest and sent.warning):
            return {number: RequestGuess() for number in numbers}
        stage, text = self._stage_for(lines), "\n".join(lines.values())
        offers, own = ([], []) if is_rest else (self._offers(first, sent), self._requests(first))
        whole = guess(text, view, self._nation, stage, offers, own)
        self._steps_taken[first] = limits.GUESS_STEPS_A_MESSAGE + whole.search_steps
        if is_rest:
            return {first: RequestGuess(unfinished=whole.unfinished, left_out=text)}
        targets = {each.number: each for each in (*offers, *own)}
        found = {n: self._share(whole, n - first, lines[n], targets, stage.view) for n in numbers}
        if guessed := [each for each in found.values() if each.steps]:
            idle = [n for n, each in found.items() if not (each.steps or each.left_out)]
            for number in idle:
                found[number].is_context = True
            guessed[-1].context = idle
        if whole.left_out and len(text) <= _MOST_TO_GUESS_AGAIN:
            self._explain_misses(lines, found, whole, offers, own)
        return found

    def _explain_misses(
        self,
        lines: MessageLines,
        found: dict[int, RequestGuess],
        whole: Guess,
        offers: list[OpenRequest],
        own: list[OpenRequest],
    ) -> None:
        """Guess again as if an offer had not expired, or the players' names were public."""
        view, first, text = self._view, min(lines), "\n".join(lines.values())

        def again(offers: list[OpenRequest], with_player_names: bool = False) -> Guess:
            stage = self._stage_for(lines)
            return guess(text, view, self._nation, stage, offers, own, with_player_names)

        answered = {step.line for step in whole.steps if isinstance(step, GuessedAnswer)}
        expired = {each.sent.number: each for each in self._expired(self._words[min(found)].sent)}
        for step in again(list(map(self._as_offer, expired.values()))).steps if expired else ():
            if not (isinstance(step, GuessedAnswer) and step.verb == "agree" and step.request):
                continue
            if step.line not in answered and first + step.line in found:
                found[first + step.line].late = _too_late(expired[step.request], view)
        if self._for_dm and not view.rule(PLAYER_NAMES) and may_name_a_player(text, view):
            more = Counter(step.line for step in again(offers, with_player_names=True).steps)
            for line in more - Counter(step.line for step in whole.steps):
                if first + line in found:
                    found[first + line].hint = _PLAYER_NAMES

    def _expired(self, message: RequestSent) -> list[TrackedRequest]:
        """The earlier offers to the nation that expired just before the message, or since."""
        nation, month = self._nation, max(message.month - 1, 0)
        if month not in self._expired_by_month:
            recent = concerning(self._point, nation, since_month(self._point, month))
            self._expired_by_month[month] = [
                each
                for each in recent
                if each.expired and each.sent.nation != nation and nation not in each.declined
            ]
        return [each for each in self._expired_by_month[month] if each.place < message.number]

    def _share(
        self, whole: Guess, line: int, text: str, targets: dict[int, OpenRequest], ahead: View[Any]
    ) -> RequestGuess:
        """The steps of a message's guess that come from one line.

        If any of them could not be sent, the whole line is left out.
        """
        bundles = list(_bundled([step for step in whole.steps if step.line == line]))
        steps = [step for bundle in bundles if (step := self._step(bundle, targets, ahead))]
        if len(steps) < len(bundles):
            return RequestGuess(left_out=text)
        left_out = " … ".join(each.text for each in whole.left_out if each.line == line)
        lacking = whole.unfinished
        asks = lacking and lacking.line == line and not steps
        choices = (c for step in steps if isinstance(step, OrderStep) for c in step.request.choices)
        is_lasting = whole.is_lasting and any(each.needs for each in choices)
        note = _how_long_offers_last(self._view) if is_lasting else ""
        return RequestGuess(steps, left_out, lacking if asks else None, ahead, note=note)

    def _step(
        self,
        bundle: GuessedAnswer | list[GuessedOrder],
        targets: dict[int, OpenRequest],
        ahead: View[Any],
    ) -> GuessStep | None:
        if isinstance(bundle, GuessedAnswer):
            step = AnswerStep(bundle.verb, targets.get(bundle.request or 0))
            if step.verb == "agree" and step.target:
                return None if self._nation in self._inbox.open[step.target.number].agreed else step
            return step
        first, *plus = bundle
        choices = [[order, *(each.choices[0] for each in plus)] for order in first.choices]
        secret, waits = any(each.known_to for each in bundle), first.when_able
        view = self._view
        line, request = request_for_guess(choices, view, ahead, self._nation, secret, waits)
        if not request.choices or hopeless_offer(request, view, self._nation):
            return None
        return OrderStep(line, request)

    def _offers(self, before: int, message: RequestSent) -> list[OpenRequest]:
        """The offers that the player can have been answering, with only the parts made to them."""
        nation = self._nation
        offers = [
            each
            for each in queue_of(self._point, self._inbox, nation)
            if each.sent.nation != nation and not each.is_over_for(nation)
            if (each.place if each.sent.relayed else each.sent.number) < before
            # A collected message got its number late, so only its time shows what came before it.
            if not message.author or each.sent.at <= message.at
        ]
        unanswered = [offer for offer in offers if nation not in offer.agreed]
        return list(map(self._as_offer, unanswered or offers))

    def _as_offer(self, offer: TrackedRequest) -> OpenRequest:
        parts = (part for choice in offer.live_choices.values() for part in choice.parts)
        orders = [order_of(part, self._view) for part in parts if self._nation in part.binds]
        return OpenRequest(offer.sent.number, offer.sent.nation, orders)

    def _requests(self, before: int) -> list[OpenRequest]:
        """The nation's own earlier requests. A message stands for the orders of its guess."""
        return [
            OpenRequest(each.sent.number, self._nation, _LazyOrders(partial(self._orders_in, each)))
            for each in self._own
            if each.place < before
        ]

    def _orders_in(self, tracked: TrackedRequest) -> Iterator[Order]:
        steps = self.of(tracked.sent.number).steps
        guessed = (c for s in steps if isinstance(s, OrderStep) for c in s.request.choices)
        for choice in (*tracked.sent.choices, *guessed):
            yield from (order_of(part, self._view) for part in choice.parts)


def _how_long_offers_last(view: View[Any]) -> str:
    if (months := view.rule(OFFER_MONTHS)) > 1:
        return f"An offer stays open for {months} months, counting the month in which it is made."
    return "An offer cannot be kept open: it expires when the month closes."


def _too_late(offer: TrackedRequest, view: View[Any]) -> str:
    assert offer.settled
    return (
        f"It seems to agree to request {offer.sent.number}, an offer from "
        f"{view.name(offer.sent.nation)}, which expired when month {offer.settled.month} closed. "
        "Either side can make the offer again."
    )


def _size(lines: MessageLines) -> int:
    return len("\n".join(lines.values()))


def _most_steps(lines: MessageLines) -> int:
    """At worst, the search grows with the square of the length, until it is cut off."""
    return min(limits.GUESS_STEPS, limits.GUESS_STEPS_A_MESSAGE + 2 * _size(lines) ** 2)


def _bundled(
    steps: Sequence[GuessedOrder | GuessedAnswer],
) -> list[GuessedAnswer | list[GuessedOrder]]:
    """Group the orders that stand or fall together, as a loan and its repayment do."""
    found: list[GuessedAnswer | list[GuessedOrder]] = []
    for step in steps:
        if isinstance(step, GuessedAnswer):
            found.append(step)
        elif step.with_previous and found and isinstance(found[-1], list):
            found[-1].append(step)
        else:
            found.append([step])
    return found
