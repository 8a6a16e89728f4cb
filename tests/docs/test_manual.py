"""The manual says what the product does."""

import re
import shlex
from pathlib import Path

import pytest

from tests.docs import reference
from tests.support.cli import kingdoms

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def fenced(page):
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```", (ROOT / page).read_text("utf-8"))


def follow(page):
    """Save each block that is headed by a file name, and type each `$ kingdoms` line.

    What the page shows must be printed, in order; `…` stands for whatever it leaves out.
    """
    typed = 0
    for language, block in fenced(page):
        if named := re.match(r"# (\S+\.(?:csv|md))\n", block):
            Path(named[1]).write_text(block, "utf-8")
        for step in re.split(r"(?m)^\$ kingdoms ", block)[1:] if language == "console" else ():
            command, _, shown = step.partition("\n")
            words = shlex.split(command, comments=True)
            ran = kingdoms(words, code=int(command.endswith("# refused")))
            pieces = (re.escape(" ".join(piece.split())) for piece in shown.split("…"))
            said = " ".join((ran.err + ran.out).split())
            assert re.search(".*".join(pieces), said), f"{command}\n{ran.err}{ran.out}"
            typed += 1
    return typed


def test_a_spreadsheet_becomes_a_game_with_its_own_rules():
    assert follow("docs/homebrew.md")


@pytest.mark.parametrize(
    "page", ["disputes", "players", "inbox", "treaties", "story", "day", "map"]
)
def test_a_page_that_carries_on_from_the_command_line_page(page):
    assert follow("docs/command-line.md")
    assert follow(f"docs/{page}.md")


def test_the_python_page_plays_the_same_game_as_the_command_line_page():
    for language, block in fenced("docs/python.md"):
        if language == "python":
            exec(block, {})
    follow("docs/command-line.md")
    for nation in ("Avalon", "Karrak"):
        sheets = (kingdoms(f"{ledger} show {nation}").out for ledger in ("", "-l coast.ledger"))
        assert next(sheets) == next(sheets)


def test_the_command_reference_is_current():
    assert reference.PAGE.read_text("utf-8") == reference.text(), "run: make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_every_page(page):
    for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / link).exists(), link
    assert page == PAGES[0] or page.relative_to(ROOT).as_posix() in PAGES[0].read_text("utf-8")
