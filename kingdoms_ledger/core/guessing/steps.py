"""Turning a message's readings, one after another, into the steps of its guess."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import fields, replace

from ..basics import limits
from ..contract.orders import Order
from . import english
from .clauses import ClauseReading, MarkedText
from .completion import Lacking, complete
from .context import is_empty, manners_of, under_headings
from .frames import GET, GIVE
from .results import Guess, GuessedAnswer, GuessedOrder, LeftOut, OpenRequest, Unfinished


class StepList:
    """The steps so far, and what the next reading needs to know of them."""

    def __init__(self, message: MarkedText) -> None:
        self._player = message.player
        self._steps: list[GuessedOrder | GuessedAnswer] = []
        self._read: set[int] = set()
        self._unfinished: Unfinished | None = None
        self._last: ClauseReading | None = None
        self._subject = ""
        self.go_on_in(message)

    def go_on_in(self, message: MarkedText) -> None:
        """The same words, marked again because an order has made a new name."""
        self._message, self._headings = message, dict(under_headings(message))

    def take(self, reading: ClauseReading, later: Sequence[ClauseReading]) -> None:
        if len(self._steps) + reading.count > limits.REQUEST_LINES:
            return
        if reading.answer:
            self._add_answer(reading.answer)
        if reading.answer or self._take_order(reading, later):
            self._read |= set(range(reading.clause.start, reading.clause.end))
            self._last = reading

    def _add_answer(self, answer: GuessedAnswer) -> None:
        """A request gets one answer, which is the last that the message gives."""
        for step in self._steps:
            if isinstance(step, GuessedAnswer) and step.request == answer.request:
                self._steps[self._steps.index(step)] = answer
                return
        self._steps.append(answer)

    def _take_order(self, reading: ClauseReading, later: Sequence[ClauseReading]) -> bool:
        """Whether the reading could be used."""
        manners, line = manners_of(reading, self._last, later), reading.clause.line
        secret, waits = "secret" in manners, "when-able" in manners
        self._subject = self._subject_of(reading) or self._place_spoken_of(reading, later)
        orders = complete(reading, self._subject)
        if isinstance(orders, Lacking) and self._is_the_one_to_ask(orders):
            order, typed, field = orders.frame.order, orders.typed, orders.field
            self._unfinished = Unfinished(order, typed, field, line, secret, waits)
        brought = complete(reading.brings, "") if reading.brings else []
        if not (isinstance(orders, list) and isinstance(brought, list)):
            return False
        if len(self._steps) + len(orders) > limits.REQUEST_LINES:
            return False
        if offer := self._offer_repeated(orders[0]):
            return self._take_as_agreement(reading, offer, later)
        if reading.clause.pieces[0].joint == "else":
            return len(orders) == 1 and self._take_as_fallback(reading, orders[0], secret, waits)
        if len(orders) == 1 and self._says_it_again(reading, orders[0]):
            self._revise_last_step(orders[0], secret, waits)
            return True
        for index, each in enumerate(orders + brought):
            known_to = self._known_to([each]) if secret else ()
            is_brought = index >= len(orders)
            self._steps.append(GuessedOrder((each,), line, known_to, waits, is_brought))
            self._player.stage.play(each)
        return True

    def _is_the_one_to_ask(self, lacking: Lacking) -> bool:
        """The first is asked about, unless it was only the heading of "Offer: 3 food for 2 gp"."""
        if not (first := self._unfinished):
            return True
        is_fuller = first.typed.keys() < lacking.typed.keys()
        return is_fuller and first.order is lacking.frame.order and lacking.frame.is_deal

    def _revise_last_step(self, order: Order, secret: bool, waits: bool) -> None:
        step = self._steps[-1]
        assert isinstance(step, GuessedOrder)
        known_to = self._known_to([order]) if secret else step.known_to
        waits = waits or step.when_able
        self._steps[-1] = replace(step, choices=(order,), known_to=known_to, when_able=waits)

    def _place_spoken_of(self, reading: ClauseReading, later: Sequence[ClauseReading]) -> str:
        """The one town that the line's other words name, as in "Oak is hungry. Build a farm"."""
        message, places = self._message, self._player.places()
        used = self._read.union(*(range(r.clause.start, r.clause.end) for r in (reading, *later)))
        named = {
            mark.meaning.value
            for mark in message.things
            if mark.meaning.value in places
            and mark.start not in used
            and message.is_certain(mark)
            and message.tokens[mark.start].line == reading.clause.line
            and english.NEGATIONS.isdisjoint(message.words[max(mark.start - 3, 0) : mark.start])
        }
        is_deal = reading.frame is not None and reading.frame.is_deal
        return named.pop() if len(named) == 1 and not is_deal else ""

    def _subject_of(self, reading: ClauseReading) -> str:
        """The place or force that this sentence has acted from, or that of the heading above."""
        first, last = reading.clause.pieces[0], self._last
        is_tied = first.joint == "else" or "it" in reading.clause.words
        if not last or not (is_tied or last.clause.pieces[-1].sentence == first.sentence):
            return self._headings.get(first.start, "")
        for fill in (each for each in last.fills.values() if each.slot.is_actor and each.thing):
            # After a comma, only a place that came before its verb still holds.
            leads = last.verb is not None and min(fill.span, default=0) < last.verb.start
            if first.joint != "," or leads or reading.follows:
                return fill.thing
        return self._subject

    def _offer_repeated(self, order: Order) -> OpenRequest | None:
        """The offer whose terms a deal only repeats, from the player's own side."""
        terms = [getattr(order, name, None) for name in (GET, GIVE, "times")]
        for offer in self._player.offers if all(terms[:2]) else ():
            alike = (each for each in offer.orders if type(each) is type(order))
            theirs = ([getattr(o, name, None) for name in (GIVE, GET, "times")] for o in alike)
            if terms in theirs and offer.sender in self._known_to([order]):
                return offer
        return None

    def _take_as_agreement(
        self, reading: ClauseReading, offer: OpenRequest, later: Sequence[ClauseReading]
    ) -> bool:
        """To repeat an offer's terms is to agree, unless they are asked or the answer is given."""
        answers = [*self._steps, *(each.answer for each in later)]
        if any(isinstance(a, GuessedAnswer) and a.request == offer.number for a in answers):
            return True
        if any(piece.asks for piece in reading.clause.pieces):
            return False
        self._add_answer(GuessedAnswer("agree", reading.clause.line, offer.number))
        return True

    def _take_as_fallback(
        self, reading: ClauseReading, order: Order, secret: bool, waits: bool
    ) -> bool:
        """An alternative to something that was not understood is left out with it."""
        step, last = self._steps[-1] if self._steps else None, self._last
        if not isinstance(step, GuessedOrder) or not last or last.count > 1 or last.brings:
            return False
        # In "build a farm, send it wood if it is short", the wood is not in place of the farm.
        after = self._message.words[reading.clause.end : reading.clause.end + 2]
        if after[:1] == ["if"] and after != ["if", "not"] and reading.frame is not last.frame:
            return False
        gap = range(last.clause.end, reading.clause.start)
        between = (piece for piece in self._message.pieces if piece.start in gap)
        if not all(is_empty(self._message, piece) for piece in between):
            return False
        choices = (*step.choices, order)
        if len(choices) > limits.ALTERNATIVES:
            return False
        known_to = self._known_to(choices) if secret or step.known_to else ()
        waits = waits or step.when_able
        self._steps[-1] = replace(step, choices=choices, known_to=known_to, when_able=waits)
        return True

    def _says_it_again(self, reading: ClauseReading, order: Order) -> bool:
        """In "no more tribute, end the treaty", the second clause only repeats the first.

        It may also add to the first, as in "send an envoy to Karrak and show them Pottery".
        """
        step, words = self._steps[-1] if self._steps else None, reading.clause.words
        if not self._last or not isinstance(step, GuessedOrder) or len(step.choices) > 1:
            return False
        is_fuller = _adds_to(step.choices[0], order) and english.PRONOUNS.intersection(words)
        if step.choices[0] != order and not is_fuller:
            return False
        is_meant_twice = {"again", "another", "more", "second"}.intersection(words)
        is_listed = reading.clause.pieces[0].joint == ";" and any(
            fill.span for fill in reading.fills.values()
        )
        return not (is_meant_twice or is_listed or words == self._last.clause.words)

    def _known_to(self, orders: Sequence[Order]) -> tuple[str, ...]:
        view, nation = self._player.view, self._player.nation
        bound = (o.permission.consenting(o, view, nation) for o in orders if o.permission)
        return tuple(dict.fromkeys([nation, *(other for each in bound for other in each)]))

    def result(self) -> Guess:
        steps, is_lasting = tuple(self._steps), "lasting" in self._message.manners.values()
        return Guess(steps, tuple(self._left_out()), self._unfinished, is_lasting=is_lasting)

    def _left_out(self) -> Iterator[LeftOut]:
        message = self._message
        runs = groupby(
            message.pieces, lambda p: (message.tokens[p.start].line, p.start in self._read)
        )
        for (line, is_read), group in runs:
            run = list(group)
            if not is_read and not all(is_empty(message, piece) for piece in run):
                end = run[-1].end + (run[-1].closer == "?")
                yield LeftOut(message.as_quoted(run[0].start, end), line)


def _adds_to(first: Order, second: Order) -> bool:
    """Whether the second order is the first with more of its options given."""
    return type(first) is type(second) and all(
        getattr(first, field.name) in (getattr(second, field.name), field.default)
        for field in fields(first)
    )
