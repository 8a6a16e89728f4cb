"""Hints for a line that does not parse: the likeliest way to mend it.

Most are about typing, such as quotes and dashes, so they are marked `ForCommandLine`.
"""

from collections.abc import Collection, Sequence

from ..basics.command_line import flag
from ..basics.messages import ForCommandLine, Message, Option, Placeholder, joined
from ..basics.text import excerpt, suggestion
from ..contract.declarations import Command
from ..contract.fields import Typed, fields_of

# These belong to a command such as run or insert, and are often typed inside its order by mistake.
_OUTER_OPTIONS = ("ask-dice", "dispute", "dry-run", "force", "json", "new-rules")


def echo(word: str) -> str:
    """Quote a typed word in a hint, with each double space closed up."""
    return excerpt(word).replace("  ", " ")


def for_verb(words: Sequence[str], verbs: Collection[str]) -> Message:
    """The hint for a line whose first word is not a verb."""
    if later := next((word for word in words[1:3] if word.casefold() in verbs), None):
        return f"Start the line with {later}."
    near = suggestion(words[0], verbs)
    others = "Give any other command by itself; # starts a comment."
    return (
        (near, ForCommandLine(f" {others}")) if near.startswith("Did") else ForCommandLine(others)
    )


def for_spare_word(
    word: str, command: type[Command], typed: Typed, options: Collection[str]
) -> Message:
    """The hint for a word that is left over when each field has its own. `options` are names."""
    if word.casefold() in options:
        return "Did you mean ", Option(word.casefold()), "?"
    if word.casefold() == "else":
        return "After else comes a whole order, with its verb."
    if word.isdecimal() and "months" in options:
        return "Did you mean ", Option("months", word[:20]), "?"
    if word.startswith("#"):
        return "A comment needs a line of its own, and a reason goes after ", Option("why"), "."
    if "=" in word and flag("dice") in typed:
        return "Give each purpose a ", Option("dice"), " of its own."
    read = [
        (Placeholder(field.spec.metavar, field.name), f" as {echo(typed[field.name][0])}")
        for field in fields_of(command)
        if not field.option
    ]
    quotes = "Double quotes keep words together."
    return ("It read ", joined(read), f". {quotes}") if read else quotes


def for_option(typed: str, options: Collection[str]) -> Message:
    """The hint for an option that the verb does not have. `options` are the names that it has."""
    if typed in map(flag, _OUTER_OPTIONS):
        return "That belongs to the command around the order: type it before the order or the file."
    if typed == flag("when-able"):
        return (
            "Only a player's request can wait until it is legal. Send the line with as ",
            Placeholder("NATION"),
            " submit, or leave ",
            Option("when-able"),
            " out to record it now.",
        )
    return suggestion(typed, map(flag, options))
