"""Messages and results as the DM reads them at the desk, where there are labels and no flags."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..core.basics.command_line import spell
from ..core.basics.messages import Call, ForCommandLine, ForDM, Message, Option, Placeholder
from ..core.basics.page import Block, Line
from ..core.language.sentences import label_of

_LABELS = {"why": "Reason"}
_PAGES = {
    "undo": "Undo", "redo": "Redo", "log": "the Journal", "audit": "its page in the Journal",
    "inbox": "Today", "todo": "Today", "show": "the World page",
}  # fmt: skip
"""What the desk calls the commands that are a page or a button here."""
_DRY_RUN = "A dry run"


def for_desk(message: Message) -> str:
    """A message in words. An order is spelt as a line, which the Order page takes."""
    match message:
        case tuple():
            return "".join(map(for_desk, message))
        case ForDM():
            return for_desk(message.message)
        case ForCommandLine():
            return for_desk(message.instead)
        case Option():
            label = _LABELS.get(message.name) or label_of(message.name)
            is_pattern = message.value is None or str(message.value).isupper()
            return f"“{label}”" if is_pattern else f"“{label}: {message.value}”"
        case Placeholder():
            return f"“{label_of(message.field or message.word.lower())}”"
        case Call():
            return _PAGES.get(message.verb) or spell(message)
    return message


def blocks_for_desk(blocks: Iterable[Block]) -> list[Block]:
    """A result's page in words. The desk says in its own way that a preview records nothing."""
    return [
        replace(block, text=for_desk(block.message)) if isinstance(block, Line) else block
        for block in blocks
        if not (isinstance(block, Line) and block.text.startswith(_DRY_RUN))
    ]
