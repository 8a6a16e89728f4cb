"""From a message in ordinary words to the steps that it probably asks for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from msgspec.structs import replace as changed

from ..basics import limits
from ..contract.orders import Order
from ..contract.view import View
from .clauses import Marked, Reading
from .completion import Lacking, complete
from .division import divide, heading_of, is_empty
from .frames import GET, GIVE
from .pieces import Piece
from .player import Player
from .results import Guess, GuessedAnswer, GuessedOrder, LeftOut, OpenRequest, Stage, Unfinished
from .search import Search


def guess(
    message: str,
    view: View[Any],
    nation: str,
    stage: Stage,
    offers: Sequence[OpenRequest] = (),
    requests: Sequence[OpenRequest] = (),
) -> Guess:
    """What that nation's player probably means. `view` is their own, so a guess leaks nothing.

    The message may have several lines. `offers` are those that were open to the player when they
    wrote, and `requests` are their own open ones, oldest first. Each order that is guessed is
    played on the `stage`, so that the next can name what it makes.
    """
    if len(message) > limits.GUESSED_TEXT:
        return Guess(left_out=(LeftOut(message, 0),))
    player, search = Player(view, nation, stage, offers, requests), Search()
    steps = _Steps(Marked(message, player))
    readings = _tidied(divide(steps.message, 0, search))
    while readings:
        reading = readings.pop(0)
        steps.take(reading, readings)
        if steps.made_a_name() and search.spend(limits.GUESS_STEPS // 12):
            player.look_again()
            steps.message = Marked(message, player)
            done = sum(piece.start < reading.clause.end for piece in steps.message.pieces)
            sharing = [each for each in readings if _head(each) is _head(reading)]
            done += sum(len(each.clause.pieces) for each in sharing)
            readings = sharing + _tidied(
                divide(steps.message, min(done, len(steps.message.pieces)), search)
            )
    return steps.result()


def _head(reading: Reading) -> Reading:
    return _head(reading.follows) if reading.follows else reading


def _tidied(readings: list[Reading]) -> list[Reading]:
    """Share a place that ends a list with the items before it, and drop a "yes" that is chatter."""
    for reading in reversed(readings):
        before = reading.follows
        if before and reading.clause.pieces[0].joint in ("and", ",", "else"):
            words = reading.clause.message.words
            for name, fill in reading.fills.items():
                is_plural = fill.typed == () and words[max(fill.span, default=0)].endswith("s")
                if name not in before.fills and ((fill.slot.is_actor and fill.cue) or is_plural):
                    for each in (before, *before.rivals):
                        each.fills[name] = replace(fill, score=0)
    if not any(reading.is_faint for reading in readings):
        return readings
    message = readings[0].clause.message
    faint = {reading.clause.start for reading in readings if reading.is_faint}
    said = [p for p in message.pieces if p.start not in faint and not is_empty(message, p)]
    senders = {offer.sender for offer in message.player.offers}
    names_sender = any(mark.meaning.value in senders for mark in message.things)
    is_answer = not said or (
        names_sender and all(r.answer or (r.frame and r.frame.is_deal) for r in readings)
    )
    return [reading for reading in readings if is_answer or not reading.is_faint]


class _Steps:
    """The steps so far, and what the next reading needs to know of them."""

    def __init__(self, message: Marked) -> None:
        self.message, self._player = message, message.player
        self._steps: list[GuessedOrder | GuessedAnswer] = []
        self._read: set[int] = set()
        self._unfinished: Unfinished | None = None
        self._last: Reading | None = None
        self._last_count = 0
        self._carried = ""
        self._things = len(self._player.stage.view.world.things)

    def made_a_name(self) -> bool:
        before, self._things = self._things, len(self._player.stage.view.world.things)
        return self._things > before

    def take(self, reading: Reading, later: list[Reading]) -> None:
        if len(self._steps) + reading.count > limits.REQUEST_LINES:
            return
        if reading.answer:
            self._answer(reading.answer)
        elif not self._order(reading, later):
            return
        self._read |= set(range(reading.clause.start, reading.clause.end))
        self._last = reading

    def _answer(self, answer: GuessedAnswer) -> None:
        given = [
            s for s in self._steps if isinstance(s, GuessedAnswer) and s.request == answer.request
        ]
        if given and given[0].verb != answer.verb:
            self._steps.remove(given[0])  # the player changed their mind
        if not given or given[0].verb != answer.verb:
            self._steps.append(answer)

    def _order(self, reading: Reading, later: list[Reading]) -> bool:
        line = self.message.tokens[reading.clause.start].line
        manners = self._manners(reading, later)
        self._carried = self._subject(reading)
        orders = complete(reading, self._carried)
        if isinstance(orders, Lacking) and not self._unfinished:
            secret, waits = "secret" in manners, "when-able" in manners
            self._unfinished = Unfinished(
                orders.frame.order, orders.typed, orders.field, line, secret, waits
            )
        if not isinstance(orders, list):
            return False
        if offer := self._offer_repeated(orders[0]):
            answered = (r.answer for r in (self._last, *later) if r and r.answer)
            if any(answer.request == offer.number for answer in answered):
                return True
            if not any(piece.asks for piece in reading.clause.pieces):
                self._answer(GuessedAnswer("agree", line, offer.number))
            return not any(piece.asks for piece in reading.clause.pieces)
        if self._is_fallback(reading):
            return self._fall_back(reading, orders, manners)
        if self._says_it_again(reading, orders[0]):
            return True
        brought = complete(reading.brings, "") if reading.brings else []
        if not isinstance(brought, list):
            return False
        for index, order in enumerate(orders + brought):
            known_to = self._known_to([order]) if "secret" in manners else ()
            self._steps.append(
                GuessedOrder((order,), line, known_to, "when-able" in manners, index >= len(orders))
            )
            self._player.stage.play(order)
        self._last_count = len(orders)
        return True

    def _is_fallback(self, reading: Reading) -> bool:
        return reading.clause.pieces[0].joint == "else"

    def _fall_back(self, reading: Reading, orders: list[Order], manners: set[str]) -> bool:
        """An alternative to something that was not understood is left out with it."""
        step = self._steps[-1] if self._steps else None
        if (
            not (isinstance(step, GuessedOrder) and self._last)
            or len(orders) > 1
            or self._last_count > 1
        ):
            return False
        between = self._pieces(self._last.clause.end, reading.clause.start)
        if len(step.choices) == limits.ALTERNATIVES or not all(
            is_empty(self.message, p) for p in between
        ):
            return False
        choices = (*step.choices, orders[0])
        known_to = self._known_to(choices) if step.known_to or "secret" in manners else ()
        waits = step.when_able or "when-able" in manners
        self._steps[-1] = changed(step, choices=choices, known_to=known_to, when_able=waits)
        return True

    def _says_it_again(self, reading: Reading, order: Order) -> bool:
        """In "no more tribute, end the treaty", the second clause only repeats the first."""
        step = self._steps[-1] if self._steps else None
        words = self.message.words[reading.clause.start : reading.clause.end]
        if (
            not isinstance(step, GuessedOrder)
            or step.choices != (order,)
            or {"again", "another"} & set(words)
        ):
            return False
        last = self._last.clause if self._last else reading.clause
        return words != self.message.words[last.start : last.end]

    def _offer_repeated(self, order: Order) -> OpenRequest | None:
        """The offer whose terms a deal only repeats, from the player's own side."""
        terms = getattr(order, GET, None), getattr(order, GIVE, None)
        for offer in self._player.offers:
            for theirs in (each for each in offer.orders if type(each) is type(order)):
                is_mirror = all(terms) and terms == (getattr(theirs, GIVE), getattr(theirs, GET))
                if (
                    is_mirror
                    and offer.sender in self._known_to([order])
                    and getattr(order, "times", 0) == getattr(theirs, "times", 0)
                ):
                    return offer
        return None

    def _known_to(self, orders: Sequence[Order]) -> tuple[str, ...]:
        player = self._player
        bound = (
            o.permission.consenting(o, player.view, player.nation) for o in orders if o.permission
        )
        return tuple(dict.fromkeys([player.nation, *(nation for each in bound for nation in each)]))

    def _pieces(self, start: int, end: int) -> list[Piece]:
        return [piece for piece in self.message.pieces if start <= piece.start < end]

    def _manners(self, reading: Reading, later: list[Reading]) -> set[str]:
        """Its own, those of the list that it is in, and those that stand alone beside it."""
        listed = [each for each in later if _head(each) is _head(reading)]
        after = [each for each in later if each not in listed and not each.answer]
        end = after[0].clause.start if after else len(self.message.tokens)
        first, last = _head(reading).clause, (listed or [reading])[-1].clause
        tokens, found = self.message.tokens, set[str]()
        for piece in self._pieces(0, end):
            is_inside = first.start <= piece.start < last.end
            leads = (
                piece.start < first.start
                and piece.start not in self._read
                and (
                    piece.sentence == first.pieces[0].sentence
                    or (not self._steps and is_empty(self.message, piece))
                )
            )
            leads = leads and (
                not self._last or self._last.clause.end <= piece.start or piece.closer == ":"
            )
            trails = piece.start >= last.end and not (
                after
                and piece.sentence == after[0].clause.pieces[0].sentence != last.pieces[-1].sentence
            )
            trails = trails and (tokens[piece.start].line == tokens[last.start].line or not after)
            if is_inside and not reading.clause.start <= piece.start < reading.clause.end:
                found |= piece.manners & {"secret"}
            elif is_inside or (
                (leads or trails)
                and (
                    is_empty(self.message, piece)
                    or (
                        "secret" in piece.manners
                        and piece.end - piece.start < 12
                        and self._is_aside(piece)
                    )
                )
            ):
                found |= piece.manners
        return found

    def _is_aside(self, piece: Piece) -> bool:
        return sum(at not in self.message.manners for at in range(piece.start, piece.end)) < 4

    def _subject(self, reading: Reading) -> str:
        """The place or force of the heading above, or the one that this sentence has acted from."""
        tokens, first = self.message.tokens, reading.clause.pieces[0]
        last = self._last
        if last and (last.clause.pieces[-1].sentence == first.sentence or first.joint == "else"):
            for fill in last.fills.values():
                leads = last.verb is not None and min(fill.span, default=0) < last.verb.start
                is_carried = first.joint != "," or leads or reading.follows
                if fill.slot.is_actor and fill.thing and is_carried:
                    return fill.thing
            if self._carried:
                return self._carried
        for piece in reversed(self._pieces(0, first.start)):
            if thing := heading_of(self.message, piece):
                line = tokens[piece.start].line
                following = self._pieces(piece.end, len(tokens))[0]
                is_alone = tokens[following.start].line > line
                return thing if is_alone or line == tokens[first.start].line else ""
        return ""

    def result(self) -> Guess:
        return Guess(tuple(self._steps), tuple(self._left_out()), self._unfinished)

    def _left_out(self) -> Iterator[LeftOut]:
        message, tokens = self.message, self.message.tokens
        runs: list[list[Piece]] = [[]]
        for piece in message.pieces:
            is_new_line = runs[-1] and tokens[runs[-1][0].start].line != tokens[piece.start].line
            if piece.start in self._read or is_new_line:
                runs.append([])
            if piece.start not in self._read:
                runs[-1].append(piece)
        for run in runs:
            if not all(is_empty(message, piece) for piece in run):
                end = run[-1].end + (run[-1].closer == "?")
                yield LeftOut(message.as_typed(run[0].start, end), tokens[run[0].start].line)
