"""The game in docs/your-own-game.md, found through a real entry point and played for real."""

import inspect
import os
import re
import shlex
import tomllib
from functools import partial
from pathlib import Path

import pytest

from kingdoms_ledger import core
from tests.support.cli import spawn

PAGE = (Path(__file__).parents[1] / "docs/your-own-game.md").read_text("utf-8")
BLOCKS = dict(re.findall(r"(?ms)^```(\w+)\n(.*?)^```", PAGE))
BEES = """
from kingdoms_ledger import core

class Hive(core.State):
    honey: int = 0

class Gathered(core.Event, tag="gathered"):
    def apply(self, hive):
        hive.honey += 1

class HiveSheet(core.Readable):
    honey: int

class Bees(core.Addon):
    name, state, events = "bees", Hive, (Gathered,)
    opening = (lambda turn, hive: turn.emit(hive, Gathered()),)

    def sheet(self, view, hive):
        return HiveSheet(hive.honey)

ADDON = Bees()
"""


@pytest.fixture
def site(tmp_path):
    """What installing the page's two files would leave in site-packages."""
    settings = tomllib.loads(BLOCKS["toml"])
    project, (module,) = settings["project"], settings["tool"]["setuptools"]["py-modules"]
    name, version = project["name"], project["version"]
    info = tmp_path / "site" / f"{name.replace('-', '_')}-{version}.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
    (info / "entry_points.txt").write_text(
        "".join(
            f"[{group}]\n" + "".join(f"{point} = {target}\n" for point, target in points.items())
            for group, points in project["entry-points"].items()
        )
    )
    (info.parent / f"{module}.py").write_text(BLOCKS["python"], "utf-8")
    return info.parent


@pytest.fixture
def play(site):
    """Runs the command with that package on its path."""
    path = os.pathsep.join(filter(None, (str(site), os.environ.get("PYTHONPATH"))))
    return partial(spawn, env=os.environ | {"PYTHONPATH": path})


def test_the_pages_session_prints_what_the_page_shows(play):
    for step in re.split(r"(?m)^\$ kingdoms ", BLOCKS["console"])[1:]:
        command, _, shown = step.partition("\n")
        ran = play(shlex.split(command, comments=True), int(command.endswith("# refused")))
        pieces = (re.escape(" ".join(piece.split())) for piece in shown.split("…"))
        assert re.search(".*".join(pieces), " ".join((ran.err + ran.out).split())), ran
    sheet = play("show Pippin --json").json
    assert (sheet["month"], sheet["apples"], sheet["trees"]) == (2, 9, 0)
    play("verify")


def test_the_game_gets_house_rules_rulings_help_and_a_chronicle(play):
    play("init Cider --rules orchards")
    Path("orders.txt").write_text(
        'found Pippin\nhouse-rule tree-cost 2\nrule Pippin --gain "3 apples" --why gift\n'
        "plant Pippin\nrename Pippin Russet\n"
    )
    play("run orders.txt")
    assert "needs 2 trees and has 1" in play('rule Russet --lose "2 trees" --why gale', 1).err
    assert "Plant a tree" in play("--help").out
    play("chronicle Russet -o russet.html")
    assert "Russet plants a tree for 2 apples." in Path("russet.html").read_text("utf-8")


def test_an_order_is_guessed_from_its_declared_words_and_read_as_its_sentence(play):
    play("init Cider --rules orchards")
    play("found Pippin")
    for message, count in (("sow a tree", 1), ("put in three saplings", 3)):
        assert f'"{message}"' in PAGE
        *_, request = play(["as", "Pippin", "submit", message, "--json"]).json["requests"]
        assert request["guess"] == ["plant Pippin"] * count
        assert request["sentence"].startswith("Plant an apple tree at Pippin.")


def test_without_the_package_the_ledger_says_which_ruleset_it_needs(play):
    play("init Cider --rules orchards")
    play("found Pippin")
    before = Path("campaign.ledger").read_bytes()
    for command in ("show Pippin", "advance", "plant Pippin"):
        assert 'needs the ruleset "orchards", which is not installed' in spawn(command, 1).err
    assert Path("campaign.ledger").read_bytes() == before


def test_a_package_that_does_not_load_is_named_with_its_fault(play, site):
    (site / "orchards.py").write_text("import cider_press")
    said = play("init Cider --rules orchards", 1).err
    assert "orchards is installed but does not load: No module named 'cider_press'" in said


def test_an_add_on_is_found_through_its_own_group(play, site):
    (site / "bees.py").write_text(BEES)
    with next(site.glob("*/entry_points.txt")).open("a") as points:
        points.write("[kingdoms_ledger.addons]\nbees = bees:ADDON\n")
    play("init Cider --rules orchards")
    play("run -", input=b"found Pippin\nenable bees\nadvance --months 2")
    assert play("show Pippin --json").json["bees"] == {"honey": 2}


def test_the_page_lists_exactly_what_the_core_exports():
    rows = PAGE.partition("## What `kingdoms_ledger.core` exports")[2]
    assert sorted(re.findall(r"`(\w+)`", rows)) == sorted(core.__all__)


def test_each_class_and_function_that_the_core_exports_has_a_docstring():
    exports = {name: inspect.unwrap(getattr(core, name)) for name in core.__all__}
    written = {n: e for n, e in exports.items() if inspect.isfunction(e) or isinstance(e, type)}
    assert [name for name, export in written.items() if not export.__doc__] == []
