"""The likeliest way to mend a line that does not parse."""

from collections.abc import Collection, Sequence

from ..basics.text import excerpt, listing, suggestion
from ..contract.command import Command
from ..contract.fields import Typed, fields_of

_OUTER_OPTIONS = ("--ask-dice", "--dispute", "--dry-run", "--force", "--json", "--new-rules")


def verb(words: Sequence[str], verbs: Collection[str]) -> str:
    if later := next((word for word in words[1:3] if word.casefold() in verbs), None):
        return f"Start the line with {later}."
    near = suggestion(words[0], verbs)
    others = "Give any other command by itself; # starts a comment."
    return f"{near} {others}" if near.startswith("Did") else others


def spare_word(word: str, command: type[Command], typed: Typed, options: Collection[str]) -> str:
    if f"--{word.casefold()}" in options:
        return f"Did you mean --{word.casefold()}?"
    if word.casefold() == "else":
        return "After else comes a whole order, with its verb."
    if word.isdecimal() and "--months" in options:
        return f"Did you mean --months {word[:20]}?"
    if word.startswith("#"):
        return "A comment needs a line of its own, and a reason goes after --why."
    if "=" in word and "--dice" in typed:
        return "Give each purpose a --dice of its own."
    read = [
        f"{field.spec.metavar} as {excerpt(typed[field.name][0])}"
        for field in fields_of(command)
        if not field.flag
    ]
    quotes = "Double quotes keep words together."
    return f"It read {listing(read)}. {quotes}" if read else quotes


def option(flag: str, options: Collection[str]) -> str:
    if flag in _OUTER_OPTIONS:
        return "That belongs to the command around the order: type it before the order or the file."
    if flag == "--when-able":
        return (
            "Only a player's request can wait until it is legal. Send the line with "
            "as NATION submit, or leave --when-able out to record it now."
        )
    return suggestion(flag, options)
