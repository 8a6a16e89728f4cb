"""Telling a nation's channel what was understood, and noting which guesses it was shown."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from ..access import webhook
from ..access.private_file import ChannelAnswer, Founding, Mailbox, PrivateFile
from ..core.basics.page import Block, Line
from ..reports.formats.discord import messages
from ..reports.players.marks import mark
from ..reports.players.requests import Request
from .seat import Seat

_QUESTIONS_KEPT = 20


def say(mailbox: Mailbox, words: str) -> None:
    """Add some words to what the channel is still to be told."""
    mailbox.unsent += map(ChannelAnswer, messages([Line(words)]))


def write_answer(file: PrivateFile, reader: Founding, seat: Seat) -> list[Request]:
    """Word the requests that the channel has not been told about, and return them."""
    if not ((mailbox := file.read().mailbox_of(reader)) and mailbox.untold):
        return []
    month, untold = seat.about().month, set(mailbox.untold)
    requests = [
        r for r in seat.requests(from_month=max(month - 1, 0)).requests if r.number in untold
    ]
    answers = [ChannelAnswer(text, month) for text in messages(_page(requests))]
    if answers:  # the question comes last, so a "yes" counts only once all of it has been shown
        answers[-1].guesses = {each.number: mark(each) for each in requests if each.guess}
    with file.changing() as private:
        # Another run may have answered meanwhile.
        if (mailbox := private.mailbox_of(reader)) and untold <= set(mailbox.untold):
            mailbox.untold = [number for number in mailbox.untold if number not in untold]
            mailbox.unsent += answers
    return requests


def _page(requests: Sequence[Request]) -> Iterable[Block]:
    for request in requests:
        yield from request.lines()
    guessed = [each.number for each in requests if each.guess]
    if guessed[1:]:
        yield Line(
            'Are those guesses right? Write "yes" to confirm them all, or "no" to take them all '
            f'back. For just one, add its number, as in "yes {guessed[0]}".'
        )
    elif guessed:
        yield Line(
            f'Is the guess for request {guessed[0]} right? Write "yes" to confirm it, or "no" to '
            "take it back."
        )


def send_answers(file: PrivateFile, reader: Founding) -> None:
    """Send a channel what it is still to be told. After a NotSent, the rest waits for next time."""
    mailbox = file.read().mailbox_of(reader)
    for left in reversed(range(len(mailbox.unsent) if mailbox else 0)):
        not_before = webhook.patiently(partial(_send_next, file, reader))
        if left:
            webhook.wait_until(not_before)


def _send_next(file: PrivateFile, reader: Founding) -> float:
    """Send the channel's next answer, and return the time from which another may go.

    It is sent and noted under the file's lock, so two runs at once send it only once.
    """
    with file.changing() as private:
        mailbox, channel = private.mailbox_of(reader), private.channel_of(reader)
        if not (mailbox and mailbox.unsent and channel):
            return 0
        if receipt := webhook.send_through(channel, mailbox.unsent[0].text):
            if (answer := mailbox.unsent.pop(0)).guesses:
                mailbox.asked.append(replace(answer, text="", id=receipt.message))
                del mailbox.asked[:-_QUESTIONS_KEPT]
            return receipt.not_before
    raise webhook.Gone  # raised only now, so that the channel's mark is kept
