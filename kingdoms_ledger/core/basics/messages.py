"""Messages that mention an option or an order, kept as data until their reader is known.

The DM in a terminal reads "add --cost", where a player on the site needs the name of a box on a
form. So a message holds an `Option` or a `Call`, and each front end words it.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct


class Option(Struct, frozen=True):
    """An option of an order or a command, such as `Option("known-to", "Avalon")`."""

    name: str
    value: str | int | None = None


class Call(Struct, frozen=True):
    """Something that a person could ask for: an order, or a command such as undo."""

    verb: str
    arguments: Sequence[str | int] = ()
    options: Sequence[Option] = ()
    order: object = None
    """The typed order, if this call was made from one by `call_for`."""


class ForDM(Struct, frozen=True):
    """A part of a message that only the DM can act on. A player reads `instead`."""

    message: "Message"
    instead: "Message" = ""


Message = str | Option | Call | ForDM | tuple["Message", ...]
"""Plain text, one of the parts above, or several of either in a row."""

UNDO = Call("undo")


def calls_in(message: Message) -> Iterator[Call]:
    """Every order or command that a message offers, including those for the DM alone."""
    if isinstance(message, Call):
        yield message
    elif isinstance(message, ForDM):
        yield from calls_in(message.message)
    elif isinstance(message, tuple):
        for part in message:
            yield from calls_in(part)
