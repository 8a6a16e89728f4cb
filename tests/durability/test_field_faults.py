"""Inputs that have broken other dice bots, game engines and ledgers."""

import csv
import io
import re
import unicodedata

import pytest

from kingdoms_ledger import Refused, render
from kingdoms_ledger.rulesets.crowns import RULESET
from tests.durability.racer import race
from tests.support.cli import kingdoms


@pytest.fixture
def game(start):
    return start().given("""
        house-rule events off
        found A --biome forest --government monarchy --stock "90 food, 90 water"
    """)


def gift(game, goods):
    return game.when(f'rule A --gain "{goods}" --why gift')["number"]


def stock(game, good, **when):
    return game.sheet("A", **when)["stock"][good]


def test_a_minus_pasted_from_a_book_is_a_minus(game):
    assert game.when('roll "1d4 − 1" --dice roll=3')["total"] == 2


@pytest.mark.parametrize(
    ("expression", "fault"),
    [
        ("((0+1)d6 + 3 + )", '"d6" is not understood where +, -, * or / should be'),
        ("(" * 5_000, "the limit is 500"),
        ("9999999d999999999", "the limit is 1,000 dice of 1,000,000 sides"),
    ],
    ids=["garbled", "brackets", "huge"],
)
def test_a_bad_roll_gets_one_line_naming_the_fault(game, expression, fault):
    [line] = kingdoms(["roll", expression], code=1).err.splitlines()
    assert fault in line
    assert len(line) < 200


def test_a_huge_roll_and_an_unbroken_note_fit_discord_and_lose_nothing(game):
    faces = [die["face"] for die in game.when("roll 500d100 --for A")["dice"]]
    game.given(f"note {'ж' * 2_500} --for A", 'note "``` never closed" --for A')
    posted = kingdoms("history A --format discord").out
    messages = posted.split("\n---8<---\n")
    assert len(messages) > 2
    assert all(0 < len(message) <= 2_000 and "```" not in message for message in messages)
    assert "ж" * 2_500 in "".join(messages).replace("\n", "")
    assert ",".join(map(str, faces)) in re.sub(r"\s", "", "".join(messages))


@pytest.mark.parametrize("mention", ["@everyone", "@here", "<@&123>", "<@123>"])
def test_a_mention_pings_nobody_and_is_stored_as_typed(start, mention):
    game = start().given(f"found {mention} --biome forest --government monarchy")
    entry = game.when(f'rule {mention} --gain "1 coal" --why "ask {mention}"')
    assert (entry["why"], game.sheet(mention)["name"]) == (f"ask {mention}", mention)
    for command in (["history", mention], ["report", mention], ["report"]):
        posted = kingdoms([*command, "--format", "discord"]).out
        assert "@" in posted
        assert not re.search(r"@[\w&!\\]", posted)


def test_undo_twice_goes_back_two_commands(game):
    for goods in ("1 coal", "10 coal", "100 coal"):
        gift(game, goods)
    kingdoms("undo")
    kingdoms("undo")
    assert stock(game, "coal") == 1


def test_an_entry_overturned_twice_is_refunded_once(game):
    gift(game, "10 lumber")
    hub = game.when("build A hub")["number"]
    kingdoms(f"overturn {hub} --why mistake")
    assert "void" in kingdoms(f"overturn {hub} --why again", code=1).err
    assert stock(game, "lumber") == 10


def test_a_gift_reduced_after_it_was_spent_names_the_build_and_leaves_no_debt(game):
    given = gift(game, "10 lumber")
    hub = game.when("build A hub")["number"]
    correction = ["overturn", given, "--with", 'rule A --gain "4 lumber"', "--why", "it was 4"]
    assert "build A hub" in kingdoms(correction, code=1).err
    assert kingdoms([*correction, "--force", "--json"]).json["lapsed"] == [hub]
    assert stock(game, "lumber") == 4


def test_of_two_processes_that_spend_the_last_lumber_one_cannot_afford_it(game):
    gift(game, "10 lumber")
    [won], [lost] = sorted(race(["build A hub"], ["build A hub"]))
    assert (won.code, lost.code) == (0, 1)
    assert "needs 10 lumber and has 0" in lost.err
    assert stock(game, "lumber") == 0


def test_a_cost_changed_by_a_new_version_leaves_past_months_and_rolls_alone(game, monkeypatch):
    given = gift(game, "30 lumber")
    game.given("build A hub", "advance --months 2")
    before = game.sheet("A", month=0), game.sheet("A"), game.text("log")

    [cost] = (rule for rule in RULESET.house_rules if rule.name == "cost.hub")
    monkeypatch.setattr(cost, "default", "25 lumber")
    monkeypatch.setattr(RULESET, "version", RULESET.version + 1)
    game.reopen()

    assert (game.sheet("A", month=0), game.sheet("A"), game.text("log")) == before
    game.campaign.verify()
    with pytest.raises(Refused, match="--new-rules"):
        game.campaign.overturn(given, 'rule A --gain "31 lumber"', why="it was 31")
    lumber = stock(game, "lumber")
    game.given("build A hub")
    assert stock(game, "lumber") == lumber - 25


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("name", ["Активы", "日本", "Bánh"])
def test_a_name_in_any_script_is_found_by_either_form_and_readable_in_errors(start, name, form):
    founded = unicodedata.normalize(form, name)
    game = start().given(f"found {founded} --biome forest --government monarchy")
    for typed in (unicodedata.normalize(other, name.upper()) for other in ("NFC", "NFD")):
        assert game.sheet(typed)["name"] == founded
        assert f"{founded} cannot build" in kingdoms(["build", typed, "mine"], code=1).err
        assert f"{typed} belongs to" in game.refusal(
            f"found {typed} --biome forest --government monarchy"
        )


@pytest.mark.parametrize(
    "why", ['he said "no", then\nleft', "a\r\nb;c", "café, 日本\n- one\n- two", "'tis \\n\ta tab"]
)
def test_a_reason_reads_back_from_csv_unchanged(game, why):
    game.campaign.record('rule A --gain "1 coal"', why=why)
    saved = render(game.campaign.history("A"), "csv").encode()
    *_, row = csv.DictReader(io.StringIO(saved.decode("utf-8-sig"), newline=""))
    assert row["why"] == why
