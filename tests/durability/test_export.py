"""Export and import, and the page that describes the format."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.durability.ledgers import contents, folder, query, rehashed, sql
from tests.support.cli import kingdoms

PAGE = Path(__file__).parents[2] / "docs" / "export-format.md"
EVERY_ROW = "SELECT * FROM stored_events ORDER BY rowid"


def refused(text):
    Path("e.jsonl").write_bytes(text if isinstance(text, bytes) else text.encode())
    message = kingdoms("import e.jsonl", code=1).err
    assert set(folder()) == {"e.jsonl"}
    return message


def loaded_die(export):
    """The first die of journal row 7, with another face and good hashes."""
    lines = export.splitlines()
    line = json.loads(lines[7])
    entry = json.loads(line["entry"])
    die = entry["dice"][0]
    die[5] = die[5] % die[4] + 1
    lines[7] = json.dumps(line | {"entry": json.dumps(entry)})
    return rehashed("\n".join(lines))


def test_an_import_has_the_same_rows_and_seal_and_exports_the_same_bytes(played, export):
    Path("e.jsonl").write_text(export)
    assert kingdoms("import e.jsonl").out == kingdoms(["-l", played, "seal"]).out
    assert query(EVERY_ROW) == query(EVERY_ROW, played)
    kingdoms("export again.jsonl")
    assert Path("again.jsonl").read_text() == export


def test_copies_roll_the_same_future_dice_and_say_so(ledger):
    for command in ("export e.jsonl", "backup b.ledger", "-l i.ledger import e.jsonl"):
        ran = kingdoms(command)
        assert "every secret and all future dice" in ran.out + ran.err
    for path in (ledger, "b.ledger", "i.ledger"):
        kingdoms(f"-l {path} advance")
    assert contents() == contents("b.ledger") == contents("i.ledger")


def test_a_damaged_ledger_is_not_exported(ledger):
    sql("DELETE FROM stored_events WHERE originator_version = 5")
    assert "Entry 5" in kingdoms("export e.jsonl", code=1).err
    assert set(folder()) == {ledger.name}


def test_a_backup_of_a_damaged_ledger_is_kept_and_says_so(ledger):
    sql("DELETE FROM stored_events WHERE originator_version = 5")
    told = kingdoms("backup b.ledger", code=1).out
    assert "Keep your older backups.\nEntry 5 fails the check" in told
    assert query(EVERY_ROW, "b.ledger") == query(EVERY_ROW)


def test_an_export_cut_at_or_inside_any_line_names_that_line(export):
    lines = export.splitlines(keepends=True)
    for number, line in enumerate(lines, 1):
        before = "".join(lines[: number - 1])
        assert f"line {number} of" in refused(before + line[: len(line) // 2])
        assert f"line {max(number - 1, 1)} of" in refused(before)


def test_an_edited_line_is_named(export):
    lines = export.splitlines()
    for index in range(1, len(lines) - 1):
        edited = lines[index].replace('\\"DM\\"', '\\"Eve\\"')
        assert f"line {index + 1} of" in refused(
            "\n".join([*lines[:index], edited, *lines[index + 1 :]])
        )


@pytest.mark.parametrize("index", [1, 7, 15, 21])
def test_a_line_that_is_removed_repeated_or_moved_is_named(export, index):
    lines = export.splitlines()
    before, (line, following), after = lines[:index], lines[index : index + 2], lines[index + 2 :]
    assert f"line {index + 1} of" in refused("\n".join([*before, following, *after]))
    assert f"line {index + 1} of" in refused("\n".join([*before, following, line, *after]))
    assert f"line {index + 2} of" in refused("\n".join([*before, line, line, following, *after]))


def test_the_last_entry_cannot_go_missing_unseen(export):
    *lines, _, end = export.splitlines()
    assert "line 23 of e.jsonl does not agree" in refused("\n".join([*lines, end]))


def test_two_exports_joined_are_refused(export):
    assert "line 25 of e.jsonl comes after the end" in refused(export * 2)


def test_blank_lines_count_when_a_line_is_named(export):
    assert "line 43 of" in refused(export.replace("\n", "\n\n").replace("salvage", "plunder"))


def test_a_ledger_is_not_an_export(played):
    assert "is a ledger, not an export" in refused(played.read_bytes())


def test_a_newer_format_is_refused(export):
    assert "format 4" in refused(export.replace('"version":1', '"version":4,"more":true', 1))


@pytest.mark.parametrize(
    ("known", "unknown", "line"),
    [
        ('"month-closed', '"month-melted', 7),
        ('"dispute-opened', '"duel-opened', 21),
        ('"note', '"notify', 12),
        ('"number\\":3,', '"weather\\":1,\\"number\\":3,', 4),
    ],
)
def test_an_unknown_tag_verb_or_field_is_refused_not_skipped(export, known, unknown, line):
    newer = export.replace(f"\\{known}\\", f"\\{unknown}\\")
    message = refused(rehashed(newer))
    assert f"line {line} of" in message
    assert re.search(r"\w+", unknown)[0] in message
    assert "upgrade" in message


def test_a_ledger_with_an_unknown_tag_is_refused_by_readers_and_writers(ledger):
    sql("""UPDATE stored_events SET state = CAST('[{"type":"comet"}]' AS BLOB)
        WHERE originator_id = 'crowns/nation:avalon' AND originator_version = 21""")
    for command in ("show Avalon", "history Avalon", "advance"):
        assert "comet" in kingdoms(command, code=1).err


def test_a_loaded_die_shows_even_with_fresh_hashes(export):
    assert re.search("line 8 of .* the ledger did not roll", refused(loaded_die(export)))


def check(text):
    """Run the checker that the page links to, with nothing but the standard library in reach."""
    Path("e.jsonl").write_text(text)
    command = [sys.executable, "-I", "-S", PAGE.with_name("check_export.py"), "e.jsonl"]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.stdout + done.stderr


def test_the_pages_checker_agrees_with_verify(ledger):
    kingdoms(["roll", "3d1000000", "--why", 'a "sly" \\ \x01\x7f\x08/ 🎲 \u2028'])
    for line in ("as Avalon submit hello", "note between", "as Avalon submit again"):
        kingdoms(line)
    kingdoms("export mine.jsonl")
    verified = kingdoms("verify --json").json
    expected = f"{verified['dice']} dice checked. Seal: {verified['seal']}\n"
    assert check(Path("mine.jsonl").read_text()) == expected


def test_the_pages_checker_finds_an_edit_a_loaded_die_and_a_cut(export):
    assert check(export.replace("salvage", "plunder")) == "line 22: wrong hash\n"
    assert check(loaded_die(export)) == "line 8: wrong die\n"
    assert "cut short" in check("".join(export.splitlines(keepends=True)[:-1]))


def test_the_pages_example_imports():
    [example] = re.findall(r"(?s)```json\n(.*?)```", PAGE.read_text(encoding="utf-8"))
    Path("e.jsonl").write_text(example)
    assert kingdoms("import e.jsonl").out.strip() in example
