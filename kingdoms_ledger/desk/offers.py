"""Turning a suggested order or command into a link to the form or the page that carries it out."""

from collections.abc import Iterable
from itertools import pairwise

from ..core.basics.command_line import flag, spell
from ..core.basics.errors import Refused
from ..core.basics.messages import Call
from ..core.basics.page import Line
from ..core.language.quoting import split_words
from ..core.parts.calendar import Advance
from .pages import campaign, link
from .words import PAGES, without_flags


class LinkedLine(Line, frozen=True):
    """A line of a page that leads to another page."""

    address: str = ""


def offer(line: str, lead: str = "") -> LinkedLine | None:
    """A link for an order or a command, after the words `lead`, if the desk has its page."""
    (draft,) = campaign().drafts([line])
    if draft and draft.verb != Advance.verb:
        words, address = draft.sentence.removesuffix("."), link("order", line=line)
    elif found := _page_for(line):
        words, address = found
    else:
        return None
    words = f"{lead}: {words}" if lead else words[0].upper() + words[1:]
    return LinkedLine(words, address=address)


def offers(mends: Iterable[Call]) -> list[LinkedLine]:
    found = (offer(spell(mend)) for mend in mends)
    return list({each.address: each for each in found if each}.values())


def in_a_sentence(call: Call) -> str:
    """What a message calls an order or a command that it mentions."""
    (draft,) = campaign().drafts([spell(call)])
    if draft:
        return f"“{draft.sentence.removesuffix('.')}”"
    found = _page_for(spell(call))
    return found[0] if found else spell(call)


def outcome_in_words(text: str) -> str:
    """A request's outcome. The ledger stores it spelt for a terminal, and it may end in advice."""
    lead, _, line = text.rpartition(": ")
    if lead and line[:1].islower() and not line.endswith("."):
        (draft,) = campaign().drafts([line])
        text = f"{lead}: “{draft.sentence.removesuffix('.')}”" if draft else text
    return without_flags(text)


def _page_for(line: str) -> tuple[str, str] | None:
    """The name and the address of the page that does what a command does."""
    try:
        verb, *words = split_words(line) or [""]
    except Refused:
        return None
    to = [name for option, name in pairwise(words) if option == flag("to")]
    match verb, words:
        case "audit" | "overturn", [number, *_] if number.isdecimal():
            return f"entry {number}'s page", link("entry", number=number)
        case "hide" | "reveal", [number, *_] if number.isdecimal():
            whom = f" to {', '.join(to)}" if to else ""
            return f"{verb} entry {number}{whom}", link(verb, number=number, to=to)
        case "undo", _ if to and to[0].isdecimal():
            return f"undo back to entry {to[0]}", link("undo-to", number=to[0])
        case "dispute", ["show", number] if number.isdecimal():
            return f"dispute {number}", link("dispute", number=number)
        case "dispute", ["open", number, *_] if number.isdecimal():
            return f"open a dispute on entry {number}", link("open-dispute", number=number)
        case "rules", [topic]:
            return f"the rules for {topic}", link("rules", topic=topic)
    return PAGES.get(verb)
