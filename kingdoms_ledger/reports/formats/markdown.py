"""Markdown."""

import re

from ...core.basics.page import Heading, Line, Readable, Table
from .controls import visible

_MARKUP = re.compile(r"[\\`*_~|\[\]<>]|&(?=#?\w+;)|^[#+=-]|(?<=\s)#(?=#*$)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# Punctuation after a link is the sentence's, and so is a bracket that the link did not open.
_LINK = re.compile(r"""(https?://(?:[^\s<>"()]|\([^\s<>"()]*\))+(?<![.,:;!?'’”…*\]]))""", re.I)
# What would end a table's cell, open a code span or ping a whole server, even inside a link.
_UNSAFE_IN_A_LINK = re.compile(r"[|`\\]|@(?=everyone|here|[!&]?\d{17})")


def escape(line: str) -> str:
    """One line that renders as itself and mentions nobody. Its web addresses are links."""
    parts = _LINK.split(line.lstrip())
    parts[::2] = map(_words, parts[::2])
    parts[1::2] = map(_link, parts[1::2])
    return "".join(parts)


def _words(text: str) -> str:
    escaped = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
    # Chat apps find mentions before they read backslashes, so the @ itself must be parted.
    return escaped.replace("@", "@\u200b")


def _link(address: str) -> str:
    """Between angle brackets, neither Markdown nor Discord reads _ or ~ as markup."""
    return f"<{_UNSAFE_IN_A_LINK.sub(lambda found: f'%{ord(found[0]):02X}', address)}>"


def _flat(text: str | int) -> str:
    return escape(" ".join(visible(str(text)).split("\n")))


def render(result: Readable) -> str:
    lines: list[str] = []
    listing = False
    for block in result.page():
        if isinstance(block, Line) and (block.tag or block.indent):
            indent = "  " if listing and not block.tag else ""
            tag = f"**{block.tag}** " if block.tag else ""
            if not listing:
                lines.append("")
            lines.append(f"{indent}- {tag}{_broken(block.text, indent + '  ')}")
            listing = True
            continue
        listing = False
        if isinstance(block, Heading):
            lines += "", f"{'#' * block.level} {_flat(block.text)}"
        elif isinstance(block, Table):
            head, *rows = (
                f"| {' | '.join(map(_flat, row))} |" for row in (block.columns, *block.rows)
            )
            lines += "", head, "|" + "---|" * len(block.columns), *rows
        else:
            lines += "", _broken(block.text, "")
    return "\n".join(lines[1:]) + "\n"


def _broken(text: str, indent: str) -> str:
    return f"  \n{indent}".join(escape(line) for line in visible(text).split("\n") if line.strip())
