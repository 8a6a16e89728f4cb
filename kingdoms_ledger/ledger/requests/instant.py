"""The messages that the ledger answers by itself: "ready", "help", and a verb with nothing more."""

from inspect import getdoc
from typing import Any

from ...core.basics import limits
from ...core.basics.text import listing, slug
from ...core.contract.view import View
from ...core.language.rights import why_not_the_verb

READY = "The DM can see that you are ready. You may still send more."


def says_ready(line: str, view: View[Any]) -> bool:
    return _bare(line) == "ready" and "ready" not in view.game.verbs(view.world.addons)


def help_for(line: str, view: View[Any]) -> str:
    """The help that a line which is no order asks for, or "" if it asks for none."""
    every = view.game.verbs(view.world.addons)
    verbs = {verb: command for verb, command in every.items() if not why_not_the_verb(command)}
    word = _bare(line)
    if command := verbs.get(word) or verbs.get(word.removeprefix("help-")):
        about = " ".join((getdoc(command) or "").partition("\n\n")[0].split())
        return f"{about} To order it, send the word {command.verb} with the details.".strip()
    if word == "help":
        return (
            f"Write one order on each line. You can give these: {listing(verbs)}. Send the word "
            "help and one of those to hear what it does. Anything else goes to the DM as you wrote "
            'it. Send "ready" when you have finished for the month.'
        )
    return ""


def _bare(line: str) -> str:
    """A short line without its bullet, capitals or stops. "Ready?" is only a question."""
    word = slug(line.strip("*•`.!? ")) if len(line) <= limits.NAME else ""
    return "" if word == "ready" and "?" in line else word
