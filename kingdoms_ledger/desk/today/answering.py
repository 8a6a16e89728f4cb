"""The buttons beside one request: Accept, Reply and Refuse, and an NPC's answer to an offer."""

from flask import Blueprint, g, request
from flask.typing import ResponseReturnValue

from ...core.basics.errors import Refused
from ...core.basics.page import Block, Line, Readable, Tone
from ...core.basics.text import plural
from ...reports.dm.inbox import Answered
from ..actions import press, preview_then_confirm
from ..offers import outcome_in_words
from ..pages import campaign, number, typed
from ..results import entries_in_full
from ..words import without_flags
from .front_page import old_notes, place, today

routes = Blueprint("answering", __name__)


class Accepted(Readable):
    """What came of accepting one request, told in short."""

    answered: Answered

    def page(self) -> list[Block]:
        answered = self.answered
        blocks: list[Block] = []
        for entry in answered.entries:
            # Each side tells of its own "battalion 1", so an entry with two is laid out by nation.
            if len({event.nation for event in entry.events if event.nation and event.text}) > 1:
                blocks += entries_in_full([entry])
            else:
                blocks.append(Line(" ".join(entry.sentences()), tag=entry.tag))
        for each in answered.requests:
            if each.status not in ("recorded", "answered"):
                told = f"Request {each.number} is {each.standing}: {each.sentence or each.text}"
                tone: Tone = "warning" if each.status == "refused" else "plain"
                blocks.append(Line(f"{told} {outcome_in_words(each.reason or '')}".strip(), tone))
        blocks += (Line(without_flags(each.text), "warning") for each in answered.warnings)
        return blocks or [Line(each.reason or "") for each in answered.requests]


def asked() -> int:
    """The request that a button is for, which is also the DM's place on the page."""
    return number("at") or 0


def shown_guesses() -> dict[int, list[str]]:
    """The guesses that were on the DM's screen. A button confirms these and no others."""
    return {
        int(name.removeprefix("guess-")): [line.replace("\r\n", "\n") for line in lines]
        for name, lines in request.form.lists()
        if name.startswith("guess-") and name.removeprefix("guess-").isdecimal()
    }


@routes.post("/accept")
def accept() -> ResponseReturnValue:
    """Accept one request, or first show a preview if it would not do what its card said.

    A card tells what would happen if all were accepted in turn. Taken alone, an order may lack the
    goods that an earlier one brings.
    """
    then = place(asked())
    if not typed("confirm") and (typed("seen") != g.seal or _does_as_shown()):
        return press(lambda: _accept(False), then=then, again=today)
    return preview_then_confirm(_accept, then=then, again=lambda found: today(preview=found))


def _accept(dry_run: bool) -> Accepted:
    try:
        return Accepted(campaign().accept(asked(), guesses=shown_guesses(), dry_run=dry_run))
    except Refused as refusal:
        if refusal.facts.get("changed") == "request" and typed("seen") == g.seal:
            text = "This guess follows from an earlier message, so accept that one first."
            raise Refused(text) from None
        raise


def _does_as_shown() -> bool:
    try:
        trial = _accept(True).answered
    except Refused:
        return False
    told = [sentence for entry in trial.entries for sentence in entry.sentences()]
    told += ("be refused" for each in trial.requests if each.status == "refused")
    shown = " ".join(typed("outcome").split())
    return all(" ".join(sentence.split()) in shown for sentence in told)


@routes.post("/reply")
def reply() -> ResponseReturnValue:
    def send() -> str:
        held = [each for each in campaign().inbox().requests if each.number == asked()]
        answered = campaign().reply(asked(), text=typed("reply")).requests[0]
        told = [f"Request {answered.number}, from {answered.nation}, is answered."]
        for each in held:
            if each.guess or each.order:
                told.append(f"Its {'guess' if each.guess else 'order'} was not recorded.")
        return " ".join(told)

    return press(send, then=place(asked()), again=today)


@routes.post("/mark-read")
def mark_read() -> ResponseReturnValue:
    def settle() -> str:
        read = campaign().reply([each.number for each in old_notes(campaign().inbox())]).requests
        return f"{plural(len(read), 'note is', 'notes are')} marked as read."

    return press(settle, then=place("top"), again=today)


@routes.post("/refuse")
def refuse() -> ResponseReturnValue:
    def send() -> str:
        declined = campaign().decline(asked(), why=typed("reason")).requests[0]
        return f"Request {declined.number} is refused. {declined.nation} will read your reason."

    return press(send, then=place(asked()), again=today)


@routes.post("/answer-offer")
def answer_offer() -> ResponseReturnValue:
    def answer() -> str:
        seat, agrees = campaign().seat(typed("npc")), typed("answer") == "agree"
        (seat.agree if agrees else seat.decline)(asked())
        return f"{typed('npc')} {'agrees to' if agrees else 'declines'} offer {asked()}."

    return press(answer, then=place(asked()), again=today)
