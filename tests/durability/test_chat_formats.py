"""Links and tables in Markdown and Discord."""

import re

import pytest
from markdown_it import MarkdownIt

from kingdoms_ledger import render
from kingdoms_ledger.core import Heading, Line, Table
from kingdoms_ledger.reports.formats.discord import messages

from .test_text_stays_text import Page

MAP = "https://example.org/Hex_map"
ARMY = ("Battalion", "Strength", "Where")


def pieces(markdown):
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown)
    return [piece for token in tokens for piece in token.children or ()]


def links(markdown):
    return [piece.attrs["href"] for piece in pieces(markdown) if piece.type == "link_open"]


@pytest.mark.parametrize("format", ["markdown", "discord"])
@pytest.mark.parametrize(
    ("text", "link"),
    [
        (f"see {MAP}.", MAP),
        (f"(see {MAP})", MAP),
        (f"[a gift]({MAP})", MAP),
        (f"**{MAP}**", MAP),
        (f"{MAP}_(old), then", f"{MAP}_(old)"),
        ("https://example.org/~dm/_a_?b=1&c=2#d", "https://example.org/~dm/_a_?b=1&c=2#d"),
        ("https://example.org/@dm", "https://example.org/@dm"),
        ("https://example.org/@everyone", "https://example.org/%40everyone"),
        ("https://example.org/a|b`c", "https://example.org/a%7Cb%60c"),
        (f"{MAP}><@123> *loud*", MAP),
    ],
)
def test_a_link_works_and_the_words_around_it_stay_text(format, text, link):
    written = render(Page([Heading(text), Line(text), Table(["Note"], [[text]])]), format)
    assert links(written) == [link] * 3
    assert {piece.type for piece in pieces(written)} == {"text", "link_open", "link_close"}
    assert not re.search(r"@(everyone|\d)", written)


def test_a_link_in_a_note_reaches_the_report(start):
    campaign = start().given(f'note "see {MAP}"').campaign
    assert links(render(campaign.report(), "discord")) == [MAP]


def test_a_long_line_is_never_parted_inside_a_link():
    link = f"{MAP}?{'x_' * 500}y"
    sent = messages([Line(f"{'word ' * 150}{link} " * 4)])
    assert all(len(message) <= 2_000 for message in sent)
    assert [found for message in sent for found in links(message)] == [link] * 4


def test_a_narrow_table_is_an_aligned_block():
    table = Table(("Where", "Strength"), [("日本", 12), ("Goldfield", 3)])
    assert messages([table]) == [
        "```\nWhere      Strength\n日本             12\nGoldfield         3\n```"
    ]


@pytest.mark.parametrize(
    ("where", "told"),
    [
        ("marching on " + "Goldfield" * 5, "marching on " + "Goldfield" * 5),
        ("``` @everyone", "\\`\\`\\` @\u200beveryone"),
    ],
)
def test_a_table_that_a_block_would_spoil_is_a_labelled_list(where, told):
    assert messages([Table(ARMY, [(1, 3, where)])]) == [
        f"- Battalion 1. Strength: 3. Where: {told}."
    ]


def test_a_right_to_left_cell_is_isolated_apart_from_the_cells_beside_it():
    where = "ירושלים העתיקה"
    assert messages([Table(ARMY, [(1, 3, where)])]) == [
        f"- Battalion 1. Strength: 3. Where: \u2067{where}.\u2069"
    ]
    assert messages([Table(("Battalion", "Where", "Strength"), [(1, where, 3)])]) == [
        f"- Battalion 1. Where: \u2067{where}\u2069. Strength: 3."
    ]


def test_a_long_table_is_whole_in_each_message():
    sent = messages([Heading("Army"), Table(ARMY, [(n, 3, "🎲 at home") for n in range(300)])])
    assert all(len(message.encode("utf-16-le")) <= 2 * 2_000 for message in sent)
    tables = [message for message in sent if "at home" in message]
    assert all(re.search(r"```\nBattalion .*\n```$", message, re.S) for message in tables)
    assert re.findall(r"(?m)^ *(\d+) ", "\n".join(sent)) == [str(n) for n in range(300)]
