"""The library's exceptions. After any of them, nothing was recorded."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from .command_line import spell
from .messages import Call, Message, calls_in

Kind = Literal["rule", "short", "unknown", "incomplete", "ambiguous", "not-yours", "limit", "file"]
"""Why something could not be done. docs/python.md lists each kind with its facts."""


class Suggestion(Struct, frozen=True):
    """A piece of advice for the DM. `order`, if given, is the command line that acts on it."""

    text: str
    order: str = ""

    def worded(self, prefix: str = "") -> str:
        return f"{self.text}: {prefix}{self.order}" if self.order else self.text


class KingdomsError(Exception):
    """Something could not be done. Its arguments, in a row, are the `message` that says why.

    `kind` and `facts` say the same for a program, and `mends` lists the orders that would help.
    `best_mend` is the one to offer first, if there is one. `str(error)` and `suggestion` are the
    message and the best mend as a command line spells them.

    An error that retells another names it as `wraps`, and so takes over its kind, facts and mends.
    """

    kind: Kind = "rule"

    def __init__(
        self,
        *args: Message,
        suggestion: Call | str = "",
        kind: Kind | None = None,
        facts: Mapping[str, object] | None = None,
        wraps: "KingdomsError | None" = None,
    ) -> None:
        super().__init__(spell(args))
        self.message: Message = args
        self.kind = kind or (wraps or self).kind
        self.facts: dict[str, object] = {**(wraps.facts if wraps else {}), **(facts or {})}
        self.best_mend = _as_call(suggestion)
        self.mends: list[Call] = []
        for call in (*calls_in((args, self.best_mend or "")), *(wraps.mends if wraps else ())):
            if call not in self.mends:
                self.mends.append(call)
        self.suggestion = spell(suggestion)


def _as_call(suggestion: Call | str) -> Call | None:
    """A plug-in may give its suggestion as a line of text, whose first word is the verb."""
    if isinstance(suggestion, Call):
        return suggestion
    words = suggestion.split()
    return Call(words[0], words[1:]) if words else None


class Refused(KingdomsError):
    """Raised when the rules or the ledger forbid an order or a command, or a value is bad."""


class Malformed(Refused):
    """An order has an unknown verb or option, or lacks an argument."""

    kind = "incomplete"


class LedgerError(KingdomsError):
    """A file is missing, damaged, foreign, too new, or cannot be written."""

    kind = "file"
