"""What a definition may say, and what is refused."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kingdoms_ledger import Refused, render
from kingdoms_ledger.core.basics import limits
from kingdoms_ledger.core.stock.amounts import AmountsOf, amounts_text
from tests.support.cli import kingdoms
from tests.support.game import now

TABLE = "define table omens --die d6"


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ("define good lumber", "already has a use"),
        ("define good Wood", "already has a use"),
        ("define good gp", "already has a use"),
        ('define building mines --cost "1 food"', "already has a use"),
        ('define table event --die d2 --row "1-2 | x"', "already has a use"),
        ('define building slots --cost "1 food"', "already has a use"),
        ('define good "mk 2"', "will not do as a name"),
        ("define good a.b", "will not do as a name"),
        ("define good d6", "will not do as a name"),
        ("define building mill", "needs --cost"),
        ('define good horses --cost "1 food"', "for a building"),
        ('define building mill --cost "1 plank"', "plank"),
        ('define building mill --cost "1 food" --yields "d4 planks"', "planks"),
        ('define building mill --cost "1 food" --yields "d4/2 food"', "Only +, -"),
        ('define building mill --cost "1 food" --yields "d4! food"', "Only +, -"),
        ('define building mill --cost "1 food" --yields "d4 food, 2 food"', "twice"),
        ('define building mill --cost "1 food" --yields "__import__(1) food"', "Cannot read"),
        ('define building mill --cost "1 food" --gives "1 food"', "use --yields"),
        ('define building mill --cost "1 food" --gives "d4 slots"', "no dice"),
        (f'{TABLE} --row "1-2 | a" --row "5-6 | b"', "No row covers 3-4"),
        (f'{TABLE} --row "1-4 | a" --row "4-6 | b"', "4 is given twice"),
        (f'{TABLE} --row "1-7 | a"', "which a d6 lacks"),
        (f'{TABLE} --row "1-6"', "as a row"),
        (f'{TABLE} --row "6-1 | a"', "a row's faces"),
        (TABLE, "needs --row"),
        ('define table omens --die 2d6+1 --row "3-13 | a"', "one die"),
        ("draw omens A", "defined no table"),
    ],
)
def test_a_refusal_says_why(realm, order, cause):
    assert cause in realm.refusal(order)


def test_a_name_keeps_its_kind_and_its_first_spelling(game):
    assert "already a good" in game.refusal('define building horse --cost "1 gold"')
    game.given("define good Horse --text swift", 'rule A --gain "1 horse" --why gift')
    assert game.sheet("A")["stock"] == {"gold": 10, "horses": 1}


def test_the_limits_hold(game, monkeypatch):
    rows = " ".join(f'--row "{face} | x"' for face in range(1, 102))
    assert "the limit is 100" in game.refusal(f"define table long --die d101 {rows}")
    monkeypatch.setattr(limits, "DEFINITIONS", 2)
    assert "2 definitions" in game.refusal("define good silk")
    game.given("define good gold --text bright")


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("d4+1 gold, 2 horses", {"gold": "d4+1", "horses": 2}),
        ("2d6 × 10 gold and −D4 horse", {"gold": "2d6*10", "horses": "-d4"}),
        ("1,000 gold, 4d6kh3 horses", {"gold": 1000, "horses": "4d6kh3"}),
        ("-3 gold; 1 + d4 horses.", {"gold": -3, "horses": "1+d4"}),
    ],
)
def test_amounts_as_people_write_them(game, text, read):
    assert AmountsOf(losses=True).read(text, now(game.campaign).view()) == read


def test_any_text_is_refused_or_reads_back_as_itself(game):
    value, view = AmountsOf(losses=True), now(game.campaign).view()
    pieces = st.sampled_from([*"d0146+-*,; ", "kh1", " gold", " horses", " and ", "1,000", "2d6"])

    @settings(max_examples=400)
    @given(st.lists(pieces, max_size=9).map("".join))
    def check(text):
        try:
            read = value.read(text, view)
        except Refused:
            return
        assert value.read(amounts_text(read), view) == read

    check()


def test_the_definitions_print_as_orders_that_make_the_same_again(game, start):
    game.given("""
        define building stud --cost "2 gold" --yields "d4 horses" --text "It smells | of hay"
        define good hay
        define building stud --cost "0 gold" --upkeep "1 hay" --text "--why"
        define table fair --die d% --row "1-50,52 | Quiet" --row "51,53-00 | Sold | -d4 horses, 3 gold" --every 2 --secret
    """)  # noqa: E501
    other = start("blank")
    other.campaign.run(kingdoms("rules homebrew --orders").out)
    assert other.campaign.rules("homebrew") == game.campaign.rules("homebrew")


def test_help_completion_prices_and_forms_know_them(realm):
    realm.given("define good planks", 'define building sawmill --cost "2 planks"')
    assert "sawmill" in kingdoms("build --help").out
    assert "sawmill" in realm.campaign.completions(["build", "A"])
    seat = realm.campaign.seat("A")
    assert "needs 2 planks and has 0" in render(seat.rules("A"))
    offered = {word for form in seat.forms().forms for q in form.questions for word in q.choices}
    assert {"planks", "sawmill"} <= offered


def test_taking_a_definition_back_lapses_what_needed_it(realm):
    good = realm.when("define good planks")["number"]
    realm.given("""
        define building sawmill --cost "1 food" --yields "2 planks"
        build A sawmill
        advance
        trade A Zembla --give "1 planks"
    """)
    assert len(realm.campaign.overturn(good, why="no", force=True).lapsed) == 3
    assert "planks" not in realm.sheet("A")["stock"]
