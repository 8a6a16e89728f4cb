"""Messages that mention an option or an order, kept as data until their reader is known.

The DM in a terminal reads "add --cost", where a player on the site needs the name of a box on a
form. So a message holds an `Option` or a `Call`, and each front end words it. `spell`, in
command_line.py, words a message for a terminal. A front end for players starts from `for_player`.
"""

from collections.abc import Iterable, Iterator, Sequence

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
    """The typed order, ready to record, if this call was made from one by `call_for`."""
    otherwise: Sequence["Call"] = ()
    """The orders to try in turn if this one is not legal, as in `ORDER else ORDER`."""
    takes_order: "Message" = ""
    """The order that a command such as accept or overturn is given, as in `accept 3 -- ORDER`."""


class Placeholder(Struct, frozen=True):
    """A word such as PLACE, which stands for whatever is typed into one of an order's fields."""

    word: str
    field: str = ""
    """The field's name. If it is empty, the refusal's fact "field" may give it."""


class ForDM(Struct, frozen=True):
    """A part of a message that only the DM can act on. A player reads `instead`."""

    message: "Message"
    instead: "Message" = ""


class ForCommandLine(Struct, frozen=True):
    """Advice on how to type a line, such as an example. Other front ends show `instead`."""

    message: "Message"
    instead: "Message" = ""


Message = str | Option | Call | Placeholder | ForDM | ForCommandLine | tuple["Message", ...]
"""Plain text, one of the parts above, or several of either in a row."""

UNDO = Call("undo")


def joined(items: Iterable[Message], last: str = "and") -> Message:
    """Join messages as a sentence would list them: "a, b and c"."""
    *rest, final = list(items) or [""]
    if not rest:
        return final
    return rest[0], *((", ", item) for item in rest[1:]), f" {last} ", final


def for_player(message: Message) -> Iterator[str | Option | Call | Placeholder]:
    """The parts of a message that a player reads, in order, for their front end to word."""
    if isinstance(message, ForDM | ForCommandLine):
        yield from for_player(message.instead)
    elif isinstance(message, tuple):
        for part in message:
            yield from for_player(part)
    else:
        yield message


def calls_in(message: Message) -> Iterator[Call]:
    """Every order or command that a message offers, including those for the DM alone."""
    if isinstance(message, Call):
        yield message
    elif isinstance(message, ForDM | ForCommandLine):
        yield from calls_in(message.message)
    elif isinstance(message, tuple):
        for part in message:
            yield from calls_in(part)
