"""What the command line adds to the library: parsing, printing and exit codes."""

import json
from pathlib import Path

import pytest

from kingdoms_cli.root import COMMANDS
from kingdoms_ledger import installed_rulesets
from tests.map.conftest import picture
from tests.support.cli import kingdoms

READING = [
    "show", "show A", "history A", "why A food", "diff A 0 1", "report", "report A", "todo", "log",
    "audit 3", "rules", "dispute show 1", "dispute list",
    "citizen A 15 15 15 8 8 8", "as A show",
]  # fmt: skip
OTHERS = [
    "-l new.ledger init T", "-l new.ledger demo", "run orders.txt", "completion bash", "undo",
    "overturn 5 --why x", "insert --month 0 --why x -- note y", "hide 5", "reveal 8", "verify",
    "backup copy.ledger", "export all.jsonl", "chronicle A -o a.html", "report --each -o posts",
    "dispute open 5 --by A --claim x", "dispute dismiss 1 --why x", "advance", "note x",
    "invite A", "channel http://127.0.0.1/hook", "channel --dm http://127.0.0.1/hook", "notices",
    "seal", "forecast A --runs 2", "forecast --runs 2", "inbox", "accept --all",
    "decline 1 --why x", "adopt --template", "map A", "map-image world.png",
    "next-month", "reply 1",
]  # fmt: skip


@pytest.fixture
def played(realm):
    realm.campaign.seat("A").submit("may we dig?")
    realm.given("note café --for A", "advance", "note hush --secret")
    realm.campaign.open_dispute(5, "A", "unfair")
    Path("orders.txt").write_text("note x\n")
    Path("world.png").write_bytes(picture().read())
    return realm


@pytest.mark.parametrize("command", READING + OTHERS)
def test_json_prints_one_object_on_every_command(played, command):
    command = command.replace(" -- ", " --json -- ") if " -- " in command else f"{command} --json"
    assert isinstance(kingdoms(command).json, dict)


def test_those_lists_leave_no_command_out():
    tried = {word for command in READING + OTHERS for word in command.split()}
    own = {name for _, names in COMMANDS.values() for name in names}
    # Each of these has tests of its own.
    assert own - tried == {"redo", "import", "post", "bot", "serve", "collect", "desk", "restore"}


def test_an_orders_file_refuses_every_command_that_is_no_order(played):
    own = [name for _, names in COMMANDS.values() for name in names]
    said = kingdoms("run -", 1, input="\n".join(own)).err
    assert [name for name in own if f'"{name}" is not an order' not in said] == []


@pytest.mark.parametrize("command", READING)
def test_every_reading_command_takes_month_as_of_and_a_file(played, command):
    printed = kingdoms(f"{command} --month 1 --as-of 9").out
    assert kingdoms(f"{command} -o out.txt").out == ""
    assert Path("out.txt").read_text("utf-8") == printed
    assert "not been played" in kingdoms(f"{command} --month 2", 1).err
    assert "no entry 99" in kingdoms(f"{command} --as-of 99", 1).err


@pytest.mark.parametrize(
    ("command", "code", "message"),
    [
        ("biuld A hub", 2, "Did you mean build?"),
        ("build A", 2, "needs KIND"),
        ("build A hub --fre", 2, "Did you mean --free"),
        ("history", 2, "Missing argument"),
        ("overturn 5", 2, "--why"),
        ('rule A --gain "1 coal"', 2, "--why"),
        ("advance 3", 2, "--months 3"),
        ("build A moat", 1, "Choose from"),
        ("show A --month soon", 1, "soon"),
        ("history A --format pdf", 1, "markdown"),
        ("init Again", 1, "already exists"),
        ("-l missing.ledger show", 1, "missing.ledger"),
        ("-l missing.ledger build A hub", 1, "missing.ledger"),
        ("-l missing.ledger recruit A Lions", 2, "missing.ledger"),
        ("-l orders.txt recruit A Lions", 1, "not a Kingdoms ledger"),
        ("-l new.ledger init T --rules crown", 1, "Did you mean crowns?"),
    ],
)
def test_a_refusal_exits_1_and_a_misuse_2_and_neither_records(played, command, code, message):
    seal, files = played.campaign.seal(), set(Path().iterdir())
    ran = kingdoms(command, code)
    assert (ran.out, played.campaign.seal(), set(Path().iterdir())) == ("", seal, files)
    assert message in ran.err


@pytest.mark.parametrize(
    "command", ["note x", "advance", "undo", "run orders.txt", "hide 5", "-l new.ledger init T"]
)
def test_a_dry_run_records_nothing(played, command):
    seal = played.campaign.seal()
    assert "nothing was recorded" in kingdoms(f"{command} --dry-run").out
    assert played.campaign.seal() == seal
    assert not Path("new.ledger").exists()


def test_the_ledger_is_named_by_the_option_then_the_variable(monkeypatch):
    monkeypatch.setenv("KINGDOMS_LEDGER", "variable.ledger")
    kingdoms("init Variable")
    kingdoms("-l option.ledger init Option")
    assert kingdoms("show --json").json["name"] == "Variable"
    assert kingdoms("-l option.ledger show --json").json["name"] == "Option"


def test_a_warning_goes_to_stderr_and_the_order_is_recorded(played):
    food = played.sheet("A")["stock"]["food"]
    ran = kingdoms(f'rule A --lose "{food} food" --why blight')
    assert "Warning: A needs 4 food, has 0" in ran.err
    assert "Warning" not in ran.out
    assert played.sheet("A")["stock"]["food"] == 0


def test_only_a_seed_draws_a_warning():
    assert "guesses" in kingdoms("-l one.ledger init T --seed s").err
    assert kingdoms("-l two.ledger init T").err == ""


def test_an_order_after_two_dashes_needs_no_nested_quotes(played):
    kingdoms('overturn 5 --why typo -- rule A --gain "12 coal" --why "a seam"')
    assert played.sheet("A")["stock"]["coal"] == 12


@pytest.mark.parametrize("text", ["--json", "--help", "--dry-run"])
def test_a_reason_that_looks_like_an_option_is_still_a_reason(played, text):
    kingdoms(["note", "x", "--why", text])
    assert played.campaign.log(last=1).entries[0].why == text


def test_run_reads_standard_input_and_names_every_bad_line(played):
    ran = kingdoms("run -", 1, input="note fine\nbuild A moat\n\nshow A\n")
    assert "ine 2" in ran.err
    assert "ine 4" in ran.err
    assert len(kingdoms("run - --json", input="kingdoms note fine\nadvance\n").json["entries"]) == 3


def test_ask_dice_asks_by_name_and_enter_lets_the_ledger_roll(played):
    ran = kingdoms("roll 2d6 --ask-dice --json", input="9\n5\n\n")
    assert ran.err.count("roll (d6)") == 3
    dice = ran.json["entries"][0]["dice"]
    assert (dice[0]["face"], [die["by_hand"] for die in dice]) == (5, [True, False])


def test_report_each_writes_a_safe_file_of_its_own_for_every_nation(played):
    for name in ("../up", "Public", "CON", "日本"):
        played.campaign.record(["found", name, "--biome", "forest", "--government", "monarchy"])
    files = kingdoms("report --each -o posts --json").json["files"]
    assert sorted(map(Path, files)) == sorted(Path("posts").iterdir())
    nations = [json.loads(Path(file).read_text("utf-8"))["nation"] for file in files]
    assert nations == [None, "A", "Zembla", "../up", "Public", "CON", "日本"]


@pytest.mark.parametrize("rules", installed_rulesets())
def test_the_demo_plays_and_every_command_that_it_suggests_works(rules):
    said = kingdoms(["demo", "--rules", rules]).out
    suggestions = said.rpartition("Try:\n")[2].splitlines()
    assert suggestions
    for line in suggestions:
        kingdoms(line.strip().removeprefix("kingdoms "))
    disputes = kingdoms("-l demo.ledger dispute list --json").json["disputes"]
    assert disputes
    assert "already exists" in kingdoms(["demo", "--rules", rules], 1).err
