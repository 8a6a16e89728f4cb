"""Orders as people write them: one reading is taken, and two get a question."""

import random
import shlex
from contextlib import suppress
from typing import Annotated

import pytest

from kingdoms_fixtures import games, script
from kingdoms_ledger import Refused
from kingdoms_ledger.core import NAME, Arg, Flag, Opt, Order
from kingdoms_ledger.core.contract.fields import bind
from kingdoms_ledger.core.language.loose_lines import Ambiguous, own_nation, understand
from kingdoms_ledger.core.language.syntax import order_text, parse
from kingdoms_ledger.reports.telling.reader import Reader
from tests.durability.test_fuzz import ODD
from tests.support.cli import kingdoms
from tests.support.game import Game, now
from tests.support.random_play import RandomPlay

F = "--biome forest --government monarchy"


class Listing(Order):
    verb = "list"
    example = "list A B --kind C"
    names: Annotated[tuple[str, ...], Arg(NAME, many=True)]
    kind: Annotated[str, Opt(NAME, "Required, so that no reading is ever complete.")]


@pytest.fixture(scope="module")
def view(tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("typing") / "campaign.ledger").given(f"""
        found Avalon --capital "Oak Hollow" {F}
        found "Côte d'Or" {F}
        found Sør {F}
        found Sôr {F}
        found Elm {F}
        found "Elm Hill" {F}
        found "Iron Co." {F}
    """)
    with game.campaign:
        yield now(game.campaign).view()


def read(view, line, player=""):
    parsed = understand(line, view.game.verbs([]), view, own_nation(player) if player else None)
    order = bind(parsed.command, parsed.typed, view)
    return order_text(order, view.name, parsed.why, parsed.dice, parsed.secret)


@pytest.mark.parametrize(
    "line",
    [
        *(f"{lead}build Avalon crop-farm" for lead in ("- ", "* ", "•", "1. ", "(12) ", "!", "/")),
        "> a) !build Avalon crop-farm.",
        "`build Avalon crop-farm`.",
        "```build Avalon crop-farm```",
        '- kingdoms build "Oak Hollow" "crop farm".',
        "1. build Oak Hollow crop farm.",
        "build oak\u200b hollow Crop Farm",
        "build Avalon\u200d crop-farm",
        ["build", "Oak", "Hollow", "crop", "farm."],
    ],
)
def test_a_line_is_read_through_its_decoration(view, line):
    assert read(view, line) == 'build "Oak Hollow" crop-farm'


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("grow Cote d'Or", 'grow "Côte d\'Or"'),
        ("grow Iron Co.", 'grow "Iron Co."'),
        ("house rule events off", "house-rule events off"),
        ("send Oak Hollow Elm 3 wood, 2 metal", 'send "Oak Hollow" Elm "3 lumber, 2 metal"'),
        ("note the pass is open --for Elm Hill", 'note "the pass is open" --for "Elm Hill"'),
        ("grow Elm --why it is time --secret", 'grow Elm --why "it is time" --secret'),
        ("/r 1d20 + 5 # to hit", 'roll "1d20+5 # to hit"'),
        ("note Hello.", "note Hello."),
        ("rename Elm Hill", "rename Elm Hill"),
        (r'note "said \"never\" twice"', r'note "said \"never\" twice"'),
    ],
)
def test_words_are_joined_where_one_reading_fits(view, line, order):
    assert read(view, line) == order


@pytest.mark.parametrize(
    ("line", "both"),
    [
        ("grow Sor", ["grow Sør", "grow Sôr"]),
        ("rename Elm Hill Top", ['rename Elm "Hill Top"', 'rename "Elm Hill" Top']),
    ],
)
def test_two_readings_get_a_question_that_shows_both(view, line, both):
    with pytest.raises(Ambiguous) as asked:
        read(view, line)
    assert all(reading in str(asked.value) for reading in both)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("- build Oak Hollow lumbr farm", '"lumbr farm". Did you mean lumber-farm'),
        ("trade Elm Elm Hill --give 3 lumbr", "Did you mean lumber"),
        ("roll 1d20 + dex", '"dex" is not understood'),
        ('note "a plot" secret', "Did you mean --secret?"),
        ("note a plot secret", "has no use for"),
        ("note a plot -secret", "has no use for"),
        ("note a plot for Elm Hill", "has no use for"),
        ("note a plot # not yet", "has no use for"),
        ('note "The envoy said "never" twice"', "Quotes inside quotes"),
        ('note "The envoy said "go home" twice"', "has no use for"),
        ("build mine", "needs KIND"),
        (f"found \u3164 {F}", "no character that can be seen"),
        ("rename Elm " + "x " * 20_000, "has no use for"),
    ],
    ids=lambda text: text[:30],
)
def test_what_could_be_misread_is_refused_with_its_real_fault(view, line, says):
    with pytest.raises(Refused) as refusal:
        read(view, line)
    assert says in str(refusal.value)


def test_a_player_may_leave_out_their_own_nation(view):
    assert read(view, "- build crop farm.", "Avalon") == 'build "Oak Hollow" crop-farm'
    assert read(view, "march Elm Hill", "Avalon") == 'march Avalon "Elm Hill"'
    assert read(view, "build Elm mine", "Avalon") == "build Elm mine"
    with pytest.raises(Refused, match="Did you mean mine"):
        read(view, "build mien", "Avalon")


def test_a_players_line_finds_no_secret_place_however_it_is_spelt(start):
    def answers(game):
        point = now(game.campaign)
        view = Reader(point, "nation:avalon", dm=False).view(point.view().states)
        assert read(view, "march Open Ford", "Avalon") == 'march Avalon "Open Ford"'
        for line in ("march Rêve Noir", "march Reve Noir.", "- march Avalon Reve", "grow Réve Noi"):
            with pytest.raises(Refused) as refusal:
                read(view, line, "Avalon")
            yield str(refusal.value)

    without, secret = (start().given(f"found Avalon {F}", f"found Open Ford {F}") for _ in "ab")
    secret.given(f"found Rêve Noir {F} --secret")
    assert list(answers(secret)) == list(answers(without))


def test_a_search_that_would_be_long_is_refused(view):
    words = " ".join(f"w{number}" for number in range(30))
    with pytest.raises(Refused, match="too many ways"):
        understand(f"list {words}", {"list": Listing}, view)


def test_a_mangled_line_is_refused_or_read_as_an_order_that_reads_back(view):
    chance, understood = random.Random(1), 0
    lines = [
        "1. build Oak Hollow crop farm --why it is time",
        "trade Elm Hill Cote d'Or --give 3 wood --get 1 stone.",
        "- rename Iron Co. New Iron",
        "/r 2d6! + 1 [fire] --for Elm",
    ]
    spare = " ".join(lines).split() + [odd for odd in ODD if odd != "\n"] + ["```", "."]
    for _ in range(600):
        words = chance.choice(lines).split()
        place = chance.randrange(len(words) + 1)
        words[place : place + chance.randint(0, 2)] = chance.sample(spare, chance.randint(0, 2))
        order = None
        with suppress(Refused):
            order = read(view, " ".join(words), chance.choice(["", "Avalon"]))
        if order and "\udc80" not in order:
            understood += 1
            assert read(view, order) == order
    assert understood > 100


@pytest.mark.parametrize("rules", games())
def test_an_exact_order_keeps_its_meaning_with_or_without_a_bullet(start, rules):
    game = start(rules)
    bots = RandomPlay(game, 1)
    game.given(*bots.founding())
    view = now(game.campaign).view()
    verbs, compared = view.game.verbs([]), 0
    demo = [step.command for step in script(rules).steps if step.command]
    for line in [*demo, *(bots.line() for _ in range(15))]:
        try:
            exact = parse(line, verbs)
            bind(exact.command, exact.typed, view)
        except Refused:
            continue
        compared += 1
        for typed in (line, f"- {line}", shlex.split(line)):
            assert understand(typed, verbs, view, own_nation("Arden")) == exact
    assert compared > 10


def test_a_games_own_option_wins_and_ours_is_still_there(view):
    class Spy(Order):
        verb = "spy"
        by: Annotated[str, Arg(NAME)]
        known_to: Annotated[str, Opt(NAME, "Its own.")] = ""
        secret: Annotated[bool, Flag("Its own.")] = False

    line = "spy Ann --known-to Bo --secret --entry-secret --entry-known-to Elm"
    parsed = understand(f"{line} --by Cy", {"spy": Spy}, view)
    order = bind(Spy, parsed.typed, view)
    assert (order, parsed.by, parsed.known_to) == (Spy("Ann", "Bo", True), "Cy", ["Elm"])
    assert order_text(order, view.name, secret=True, known_to=["nation:elm"]) == line


def warnings(game, text):
    return " ".join(warning.text for warning in game.campaign.run(text).warnings)


def test_a_file_may_be_a_fenced_list(realm):
    recorded = realm.campaign.run("```text\n1. note one\n2. roll 1d6 + 1.\n```")
    assert [entry.order for entry in recorded.entries] == ["note one", "roll 1d6+1"]


def test_an_order_copied_with_its_number_is_skipped_with_a_warning(realm):
    assert "Skipped line 2" in warnings(realm, "#1 day\n#5 build A mine\n# build A mine")


def test_a_file_run_twice_in_a_month_is_warned_of(realm):
    day = "note one\nnote two"
    assert not warnings(realm, day)
    realm.given("note between")
    assert "this month already, from entry 5" in warnings(realm, day)
    realm.given("advance")
    assert "already" not in warnings(realm, day)


def test_a_pasted_name_is_found_by_readings_too(realm):
    assert realm.sheet("Zem\u200bbla\u2060")["name"] == "Zembla"


def test_a_file_may_be_known_to_one_nation(realm):
    kingdoms("run - --known-to A", input=b"note whispers")
    assert "whispers" in realm.text("history", "A")
    assert "whispers" not in realm.text("history", "Zembla")


def test_a_die_is_known_by_any_name_of_its_good(realm):
    dice = realm.when("advance --dice A.wood=3")["dice"]
    assert [(die["purpose"], die["face"]) for die in dice if die["by_hand"]] == [("A.lumber", 3)]


def test_the_command_line_needs_no_quotes(realm):
    assert kingdoms("roll 1d20 - 5 --dice roll=7 --json").json["entries"][0]["total"] == 2
