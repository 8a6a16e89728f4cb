"""Tables as people find them: in files, with loose rows, and with several dice."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.cli import kingdoms

OMENS = ["1-2 | Rats, and worse", "3 | 2 crows", "4-6 | Calm"]
SAVED = {
    "a book": "Omens\nd6 Omen\n1–2 Rats, and worse\n3 2 crows\n4–6 Calm\n",
    "a list": "1-2. Rats, and worse\n\n3) 2 crows\n(4-6) Calm",
    "bullets": "## Omens\n- **1-2:** Rats, and worse\n- 3. 2 crows\n- 4 to 6: Calm",
    "a numbered title": "20 dark omens\nd6 Omen\n1-2 Rats, and worse\n3 2 crows\n4-6 Calm",
    "listed faces": "1,2 Rats, and worse\n3 2 crows\n4, 5, 6 Calm",
    "Markdown": "| d6 | Omen |\n|:-:|---|\n| **1–2** | Rats, and worse |\n| 3 | 2 crows |\n"
    "| 4-6 | [Calm](https://example.org/calm) |",
    "a fence": "```\nd6 | Omen\n--- | ---\n1-2 | Rats, and worse\n3 | 2 crows\n4-6 | Calm\n```",
    "a wiki": '{| class="wikitable"\n! d6 !! Omen\n|-\n| 1-2 || [[Rat|Rats]], and worse\n|-\n'
    "| 3\n| 2 crows\n|-\n| 4-6 || '''Calm'''\n|}",
    "a wiki with notes": "{|\n! d6 !! Omen\n|-\n| 1-2 || ''Rats'', and worse<ref>Errata</ref>\n|-\n"
    '| 3 || 2<br>crows<ref name="b" />\n|-\n| style="color:red" | 4-6 || Calm<!-- ask -->\n|}',
    "an open last row": "d6 Omen\n1-2 Rats, and worse\n3 2 crows\n4+ Calm",
    "a row in words": "| d6 | Omen |\n| 1-2 | Rats, and worse |\n"
    "| 3 | 2 crows |\n| 4 or more | Calm |",
    "a web page": "d6\nOmen\n1–2\nRats, and worse\n3\n2 crows\n4–6\nCalm",
    "copied cells": "1d6\tOmen\r\n01-02\tRats, and worse\r\n03\t2\u00a0crows\r\n04-06\tCalm\r\n",
    "Excel": '\ufeffOmens,,\r\n,,\r\n,Roll,Omen\r\n,\'1-2,"Rats, and\nworse"\r\n,3.0,2 crows\r\n'
    ",4-6,Calm\r\n,,\r\n",
    "semicolons": "sep=;\nW6;Omen\n1-2;Rats, and worse\n3;2 crows\n4-6;Calm\n",
    "typed CSV": "1-2,Rats, and worse\n3,2 crows\n4-6,Calm",
    "from and to": 'From,To,Omen\n1,2,"Rats, and worse"\n3,,2 crows\n4,6,Calm',
    "two pages": "d6 Omen\n1-2 Rats, and worse\nd6 Omen\n3 2 crows\n4-6 Calm",
    "two halves": "| d6 | Omen | d6 | Omen |\n"
    "| 1-2 | Rats, and worse | 3 | 2 crows |\n| 4-6 | Calm |",
}


@pytest.fixture
def game(start):
    return start("blank").given('define good ore\nfound A --stock "9 ore"')


def defined(game):
    return game.campaign.definitions().orders[-1]


def format_of(game):
    with closing(sqlite3.connect(game.path)) as file:
        return file.execute("PRAGMA user_version").fetchone()[0]


@pytest.mark.parametrize("layout", SAVED)
def test_each_layout_gives_the_same_table(game, layout):
    table = game.campaign.read_table(SAVED[layout])
    rows = [row.replace("1,2 ", "1-2 ").replace("4,5,6", "4-6") for row in table.rows]
    assert (table.die, rows, table.warnings) == ("d6", OMENS, [])


def test_the_entry_holds_the_rows_and_never_the_path(game):
    Path("secret plans.csv").write_bytes(b"d4,Find,Gain\r\n1-3,Dust,-\r\n4,A seam,d4+1 ore\r\n")
    kingdoms("define table finds --file 'secret plans.csv' --every 2")
    assert defined(game) == (
        'define table finds --die d4 --row "1-3 | Dust" --row "4 | A seam | d4+1 ore" --every 2'
    )
    assert b"secret plans" not in game.path.read_bytes()
    assert format_of(game) == 2


def test_every_command_that_takes_a_line_reads_its_file(game):
    Path("a.txt").write_text("1 Rain\n2 Sun")
    Path("b.txt").write_text("1 Fog\n2 Hail")
    Path("orders.txt").write_text("define table sky --file a.txt")
    kingdoms("run orders.txt")
    kingdoms("overturn 4 --why typo -- define table sky --file b.txt")
    assert "Hail" in defined(game)
    kingdoms("insert --before 3 --why missed -- define table sea --file a.txt")
    assert "Rain" in game.text("rules", "homebrew")
    assert b".txt" not in game.path.read_bytes()


def test_only_a_caller_that_names_a_folder_has_a_file_read(game, tmp_path):
    Path("a.txt").write_text("1 Rain\n2 Sun")
    line = "define table sky --file a.txt"
    assert "No file is read here" in game.refusal(line)
    form = next(form for form in game.campaign.forms().forms if form.verb == "define")
    assert "file" not in [question.name for question in form.questions]
    with game.campaign.reading_files(tmp_path):
        assert "Rain" not in kingdoms(["as", "A", "submit", line], code=None).out
        game.campaign.record(line)
    assert "Rain" in defined(game)


def test_a_desk_fills_the_form_from_pasted_text(game):
    table = game.campaign.read_table("2-6 Rain\n7-12 Sun")
    answers = {"kind": "table", "name": "sky", "die": table.die, "row": table.rows}
    game.campaign.record(game.campaign.fill("define", answers))
    assert defined(game) == 'define table sky --die 2d6 --row "2-6 | Rain" --row "7-12 | Sun"'


@pytest.mark.parametrize(
    ("saved", "says"),
    [
        (b"1-2 Rats\nthree Crows\n4-6 Calm", 'line 2, "three Crows": A row starts with its faces'),
        (b"1-2 Rats\n3-5 Crows\n6+ Calm", 'line 3, "6+ Calm": The table names no die'),
        (b"d6 Omen\n1-6 Rats\n7+ Calm", "A row has the face 7, which a d6 lacks"),
        (b"1 or less Rats\n2-6 Calm", 'line 1, "1 or less Rats"'),
        (b"1-2 Rats\n3\n4-6 Calm", 'line 2, "3": It has faces but no text'),
        (b"1-2,Rats,-d4 oer\n3-6,Calm,", 'line 1, "1-2,Rats,-d4 oer": '),
        (b"d6,Omen\n02-Jan,Rats\n3,Crows\n06-Apr,Calm", "turned its faces into a date"),
        (b"d6\tOmen\n1/2/2026\tRats\n3\tCrows", "turned its faces into a date"),
        (b"1-3 Rats\n3-6 Calm", "The face 3 is given twice. Keep it in one row. See lines 1 and 2"),
        (b"d8 Omen\n1-3 Rats\n4-6 Calm", "No row covers 7-8"),
        (b"d6 Omen\nl-3 Rats\n4-6 Calm", "lines 1 and 2 was taken for a title or a header"),
        (b"2-3 Rats\n4-6 Calm", "The rows run from 2 to 6, which fits no usual die"),
        (b"Rats\nCalm", "No line starts with the faces"),
        (b"", "No line starts with the faces"),
        ("1 Café\n2 Sun".encode("cp1252"), "is not UTF-8 text"),
        ("1 Rain\n2 Sun".encode("utf-16"), "is not UTF-8 text"),
        (b"1 x\n" * 101, "the limit is 100"),
        (b"x" * 300_000, "A table has at most"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_fault_is_named_and_nothing_is_recorded(game, saved, says):
    Path("t.txt").write_bytes(saved)
    seal = game.campaign.seal()
    assert says in kingdoms("define table t --file t.txt", code=1).err
    assert game.campaign.seal() == seal


def test_amounts_inside_a_rows_text_are_warned_of(game):
    table = game.campaign.read_table(
        "1 Bandits. Lose 1d4 ore.\n2 Calm for 2 days\n3 Gifts (+2 ore)"
    )
    (warning,) = table.warnings
    assert "lines 1 and 3" in warning
    assert "a draw moves nothing" in warning


def test_what_was_only_likely_is_told_to_the_dm(game):
    wrapped = game.campaign.read_table("1 The river rises over the lower\nfields at night\n2 Calm")
    assert wrapped.rows[0] == "1 | The river rises over the lower fields at night"
    assert "line 2 was taken for the rest of the row above" in wrapped.warnings[0]
    Path("t.md").write_text("| 1 | Rats | Lose d4 ore |\n| 2 | Calm | — |")
    assert "line 1 was kept as words" in kingdoms("define table t --file t.md").err
    assert '--row "1 | Rats: Lose d4 ore" --row "2 | Calm"' in defined(game)


@pytest.mark.parametrize("mark", ["\t", ",", ";", " | "])
def test_amounts_are_found_in_their_column(game, mark):
    text = "1,Rats,-d4 ore,checked\n2,Calm,1 ore,checked".replace(",", mark)
    rows = ["1 | Rats: checked | -d4 ore", "2 | Calm: checked | 1 ore"]
    assert game.campaign.read_table(text).rows == rows


def test_a_list_without_numbers_is_numbered(game):
    assert game.campaign.read_table("Sky\n- Rain\n- Sun").rows == ["1 | Rain", "2 | Sun"]
    assert game.campaign.read_table("Rain\nSun", die="d2").rows == ["1 | Rain", "2 | Sun"]


@pytest.mark.parametrize(
    ("options", "die", "faces", "drawn"),
    [
        ('--row "1-3 Rain" --row "| 4-6 | Sun |"', "d6", "4", "draws 4 on the t table: Sun"),
        ('--row "01-50 Rain" --row "51-00 Sun"', "d100", "100", "draws 100 on the t table: Sun"),
        (
            '--row "2-6 Rain" --row "7-12 Sun"',
            "2d6",
            "3,4",
            "draws 7 (3 and 4) on the t table: Sun",
        ),
        ('--row "3-9 Rain" --row "10-18 Sun"', "3d6", "1,1,1", "draws 3 (1, 1 and 1) on"),
        ('--row "11-36 Rain" --row "41-66 Sun"', "d66", "4,1", "draws 41 (4 and 1) on the t table"),
        ('--die d66 --row "1-40 Rain" --row "41-66 Sun"', "d66", "39", "draws 39 on the t table"),
    ],
)
def test_the_rows_make_the_die_plain(game, options, die, faces, drawn):
    game.given(f"define table t {options}")
    assert f"--die {die} " in defined(game)
    assert drawn in kingdoms(f"draw t A --dice A.t={faces}").out
    assert format_of(game) == (3 if "," in faces else 2)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ('--die 2d6 --row "1-12 Rain"', "the face 1, which 2d6 lacks"),
        ('--die d66 --row "11-17 Rain" --row "21-66 Sun"', "the face 17, which a d66 lacks"),
        ('--die d66 --row "11-15 Rain" --row "22-66 Sun"', "No row covers 16-21"),
        ('--die 2d6+1 --row "3-13 Rain"', "is not that"),
        ('--file t.txt --row "1-2 Rain"', "not both"),
        ("--file missing.txt", "missing.txt"),
    ],
)
def test_rows_must_fit_the_die(game, options, says):
    ran = kingdoms(f"define table t {options}", code=None)
    assert ran.code != 0
    assert says in ran.err
