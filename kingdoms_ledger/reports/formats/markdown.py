"""Rendering a page as Markdown, and escaping text for Markdown and for Discord."""

import re

from ...core.basics.page import Heading, Line, Readable, Table
from .controls import visible

_MARKUP = re.compile(r"[\\`*_~|\[\]<>]|&(?=#?\w+;)|^[#+=-]|(?<=\s)#(?=#*$)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# A link does not include the punctuation after it, or a closing bracket that it did not open.
_LINK = re.compile(r"""(https?://(?:[^\s<>"()]|\([^\s<>"()]*\))+(?<![.,:;!?'’”…*\]]))""", re.I)
# Even inside a link, these would end a table's cell, open a code span or ping a whole server.
_UNSAFE_IN_A_LINK = re.compile(r"[|`\\]|@(?=everyone|here|[!&]?\d{17})")


def escape(line: str) -> str:
    """Escape a line so that it shows as typed and pings nobody. Web addresses stay links."""
    parts = _LINK.split(line.lstrip())
    parts[::2] = map(_words, parts[::2])
    parts[1::2] = map(_link, parts[1::2])
    return "".join(parts)


def _words(text: str) -> str:
    escaped = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
    # Chat apps ping even an escaped @, so an invisible space goes after it.
    return escaped.replace("@", "@\u200b")


def _link(address: str) -> str:
    """Put an address in angle brackets, where Markdown and Discord leave _ and ~ alone."""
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
