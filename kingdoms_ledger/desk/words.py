"""Messages and results as the DM reads them at the desk, where there are labels and no flags."""

import re
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from ..core.basics.command_line import flag, spell
from ..core.basics.messages import Call, ForCommandLine, ForDM, Message, Option, Placeholder
from ..core.basics.page import Block, Line, Table
from ..core.language.sentences import label_of

_LABELS = {"why": "Reason", "secret": "Keep it secret", "dry-run": "Preview"}
PAGES = {
    "undo": ("Undo", "undo"),
    "redo": ("Redo", "redo"),
    "log": ("the Journal", "journal"),
    "audit": ("its page in the Journal", "journal"),
    "overturn": ("its page in the Journal", "journal"),
    "insert": ("Insert a missed order", "insert"),
    "dispute": ("the Disputes page", "disputes"),
    "rules": ("the Rules page", "rules"),
    "forecast": ("the Forecast page", "forecast"),
    **dict.fromkeys(("show", "history"), ("the World page", "world")),
    **dict.fromkeys(("inbox", "todo", "requests", "accept", "as", "advance"), ("Today", "./")),
}
"""The name and the address of the page that stands for each command."""
_FLAG = re.compile(rf"(?<![\w-]){flag('')}([a-z]+(?:-[a-z]+)*)")
_BLANK = re.compile(r"\b[A-Z]{4,}\b(?![.=]\w)")
_RULES = re.compile(r'(?:^|(?<=\. ))"rules[^"]*"')
_EXIT_CODE = re.compile(r", and exits [^.]*")
# The desk has a labelled box for each die, so it leaves out how a die is named on a typed line.
_ON_NAMING_DICE = re.compile(
    r" \((?:purpose )?[A-Z]+\.[a-z]+\)"
    r"|Its die is [A-Z]+\.\w.*?\.(?: |$)"
    r"| Dice rolled at the table .*"
)
_DRY_RUN = "A dry run"


def _page_or_line(call: Call) -> str:
    return PAGES[call.verb][0] if call.verb in PAGES else spell(call)


def for_desk(message: Message, name: Callable[[Call], str] = _page_or_line) -> str:
    """A message in words. `name` words each order or command that it mentions."""
    match message:
        case tuple():
            return "".join(for_desk(part, name) for part in message)
        case ForDM():
            return for_desk(message.message, name)
        case ForCommandLine():
            return for_desk(message.instead, name)
        case Option():
            label = _LABELS.get(message.name) or label_of(message.name)
            is_pattern = message.value is None or str(message.value).isupper()
            return f"“{label}”" if is_pattern else f"“{label}: {message.value}”"
        case Placeholder():
            return f"“{label_of(message.field or message.word.lower())}”"
        case Call():
            return name(message)
    return message


def without_flags(text: str) -> str:
    """Help or a warning that was spelt for a terminal, with each flag turned into its label."""
    return _FLAG.sub(lambda found: for_desk(Option(found[1])), text)


def help_for_desk(text: str) -> str:
    """An order's help, in which a flag, or a word such as PLACE, becomes the label of its box."""
    text = _ON_NAMING_DICE.sub("", _EXIT_CODE.sub("", _RULES.sub("The Rules page", text)))
    return _BLANK.sub(lambda found: for_desk(Placeholder(found[0])), without_flags(text))


def blocks_for_desk(blocks: Iterable[Block]) -> list[Block]:
    """A result's page in words. The desk says in its own way that a preview records nothing."""
    return [
        _in_words(block)
        for block in blocks
        if not (isinstance(block, Line) and block.text.startswith(_DRY_RUN))
    ]


def _in_words(block: Block) -> Block:
    if isinstance(block, Line):
        return replace(block, text=for_desk(block.message))
    if not isinstance(block, Table):
        return block
    rows = [[c if isinstance(c, int) else for_desk(c) for c in row] for row in block.cells]
    prices = [replace(price, cells=row) for price, row in zip(block.prices, rows, strict=False)]
    return Table(block.columns, rows).with_prices(prices)
