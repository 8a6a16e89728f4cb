"""Deals between players, who call each other by short names and by their own."""

from contextlib import ExitStack

import pytest

from .support import campaign_of, writer

NATIONS = """
    define good salt
    found Varrow --player @dozydan --capital Karsk {land} --stock "90 food, 90 metal, 9 coal"
    found "Saltmarch League" --player @spreadsheet_sam --capital Tessaly {land} --stock "9 salt"
    found "Qasr Imar" --player @nyx.exe --capital Zafira {land}
    found Hrimgard --player @bjornagain --capital Frosthold {land}
    found Aldermere --player @LadyPemberton --capital Highbough {land}
    found Oxlea --player @ironjaw_77 --capital Millbrook {land}
""".format(land="--biome forest --government monarchy")
PUBLIC = f"{NATIONS}house-rule player-names on\n"
OFFER = 'as Saltmarch League: trade Varrow --give "4 salt" --get "7 coal"\n'
MARCHED = f"""{NATIONS}
    house-rule events off
    build Karsk barracks --free
    build Karsk barracks --free
    march Varrow Highbough
    advance
"""


@pytest.fixture(scope="module")
def varrow(tmp_path_factory):
    """Gives Varrow's player in the campaign of a script."""
    folder, made = tmp_path_factory.mktemp("deals"), {}
    with ExitStack() as stack:

        def player(script):
            if script not in made:
                campaign = campaign_of(folder / str(len(made)), "crowns", script)
                made[script] = stack.enter_context(writer(stack.enter_context(campaign), "Varrow"))
            return made[script]

        yield player


def swap_with(place):
    return [f'trade Karsk {place} --give "5 food" --get "3 stone"']


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("Salt", "Tessaly"),
        ("the League", "Tessaly"),
        ("Qasr", "Zafira"),
        ("Hrim", "Frosthold"),
        ("ald", "Highbough"),
    ],
)
def test_a_nation_is_known_by_a_word_or_a_beginning_of_its_name(varrow, name, place):
    for message in (f"{name}: 5 food for 3 stone", f"offer 5 food to {name} for 3 stone"):
        assert varrow(NATIONS).lines(message) == swap_with(place)


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("@bjornagain", "Frosthold"),
        ("bjorn", "Frosthold"),
        ("sam", "Tessaly"),
        ("@spreadsheet_sam", "Tessaly"),
        ("spreadsheet_sam", "Tessaly"),
        ("@nyx.exe", "Zafira"),
        ("Pem", "Highbough"),
        ("jaw", "Millbrook"),
        ("@ironjaw_77", "Millbrook"),
    ],
)
def test_a_nation_is_known_by_its_player_only_once_the_dm_allows_it(varrow, name, place):
    message = f"{name} 5 food for 3 stone?"
    assert varrow(PUBLIC).lines(message) == swap_with(place)
    assert varrow(NATIONS).lines(message) == []


@pytest.mark.parametrize(
    "message",
    [
        "Salt is scarce. I offer 5 food for 3 stone",
        "iron is scarce. 5 food for 3 stone",
        "we need iron. 5 food for 3 stone",
        "Hrimgard refused. @zed 5 food for 3 stone",
        "Hrimgard refused. zed 5 food for 3 stone?",
        "give the horse lady 5 food",
        "5 food for 3 stone again",
        "I checked my sheet. I offer 5 food for 3 stone",
        "sam, need a loan. 30 food",
        "slip pem 10 metal anonymously",
        "slip pem 10 metal, no return address",
    ],
)
def test_no_deal_is_guessed_with_the_wrong_side_or_on_the_wrong_terms(varrow, message):
    assert varrow(PUBLIC).lines(message) == []


def test_a_new_name_is_no_nickname(varrow):
    assert varrow(PUBLIC).lines("found Sam in the plains") == ["settle Karsk Sam --biome plains"]


def test_goods_now_for_a_repayment_later_are_a_loan(varrow):
    assert varrow(PUBLIC).lines("sam: 30 food now, you repay 4 salt in M10") == [
        'trade Karsk Tessaly --give "30 food"',
        'treaty Karsk Tessaly --get "4 salt" --from 10 --times 1',
    ]


def test_a_name_that_fits_two_players_means_neither(varrow):
    two = varrow(f"{PUBLIC}player Hrimgard Samira")
    assert two.lines("give sami 5 food") == ['trade Karsk Frosthold --give "5 food"']
    assert two.lines("give bjorn 5 food") == []
    assert varrow(f"{PUBLIC}player Hrimgard sam_b").lines("give sam 5 food") == []


def test_nothing_secret_about_players_changes_a_guess(varrow):
    messages = [f"give {name} 5 food" for name in ("bjorn", "Quill", "Wren")]
    hidden = "found Shade --player Wren --biome forest --government monarchy --secret"
    for plain, secrets in (
        (PUBLIC, f"player Hrimgard Quill --secret\n{hidden}"),
        (NATIONS, "house-rule player-names on --secret"),
    ):
        for message in messages:
            assert varrow(plain + secrets).guess(message) == varrow(plain).guess(message)


@pytest.mark.parametrize(
    "message",
    [
        "deal sam!!",
        "agreed. shark",
        "agreed sam",
        "signed",
        "Signed. Thanks all",
        "take it",
        "take it sam",
        "accepted @spreadsheet_sam",
    ],
)
def test_an_answer_to_the_one_offer_may_hold_an_unknown_name(varrow, message):
    assert varrow(NATIONS + OFFER).lines(message) == ["agree 1"]


@pytest.mark.parametrize(
    "message",
    ["take it easy", "We are well. Signed, the Warlord", "accept defeat", "deal bjorn!!"],
)
def test_words_that_only_resemble_an_answer_agree_to_nothing(varrow, message):
    assert varrow(PUBLIC + OFFER).lines(message) == []


@pytest.mark.parametrize(
    "message",
    [
        "@nyx.exe offer: 5 food for 3 stone",
        "@ironjaw_78 5 food for 3 stone",
        "sam 5 food for 3 stone?? pls",
        "sam, 5 food for 3 stone, take it or leave it",
        "offer sam 5 food for 3 stone",
        "anyone want 5 food for 3 stone?",
    ],
)
def test_an_offer_to_somebody_unknown_asks_only_who_that_is(varrow, message):
    asked = varrow(NATIONS).guess(message).unfinished
    assert (asked.order.verb, asked.ask) == ("trade", "partner")
    assert (asked.typed["give"], asked.typed["get"]) == (["5 food"], ["3 stone"])


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (PUBLIC, "sam 4 salt for 5 coal?? pls"),
        (PUBLIC, "sam youll want 5 coal for that. 5 coal for 4 salt, take it or leave it"),
        (NATIONS + OFFER, "5 coal for 4 salt. Final offer."),
        (NATIONS + OFFER, "4 salt for 5 coal"),
    ],
    ids=["asked", "pitched", "countered", "countered in their order"],
)
def test_a_bare_swap_gives_what_the_player_has_to_whoever_deals_in_it(varrow, script, message):
    assert varrow(script).lines(message) == ['trade Karsk Tessaly --give "5 coal" --get "4 salt"']


@pytest.mark.parametrize(
    "message",
    [
        "Hrim: 5 food for 3 stone. Good until tomorrow's deadline.",
        "Hrim: 5 food for 3 stone, good until month 5",
        "standing offer to Hrimgard: 5 food for 3 stone",
        "I offer Hrimgard 5 food for 3 stone, offer stands for 2 months",
    ],
)
def test_an_offer_that_is_meant_to_stay_open_is_one_trade_and_no_treaty(varrow, message):
    assert varrow(NATIONS).lines(message) == swap_with("Frosthold")


def test_a_bare_attack_is_on_the_one_place_where_the_army_stands(varrow):
    assert varrow(MARCHED).lines("attack!") == ["battle Varrow Highbough"]
    assert varrow(MARCHED).lines("attack. 2 goes first then 1") == [
        "battle Varrow Highbough --battalions 2,1"
    ]
    assert varrow(MARCHED).lines("attack Atlantis") == []
    assert varrow(MARCHED).lines("attack the bandits") == []
    assert varrow(NATIONS).guess("attack!").unfinished.ask == "place"


@pytest.mark.parametrize(
    ("message", "lines"),
    [
        (
            "buy 20 silk here and sell it in Fenwick",
            ['buy Highgarth "20 silk" --in Highgarth', 'sell Highgarth "20 silk" --in Fenwick'],
        ),
        ("sell my salt", ['sell Highgarth "5 salt" --in Highgarth']),
        ("sell all our salt in Fenwick", ['sell Highgarth "5 salt" --in Fenwick']),
        ("sell my silk", []),
        ("sell some of my salt", []),
    ],
)
def test_an_amount_may_be_the_last_one_named_or_all_that_is_held(tmp_path, message, lines):
    script = """
        enable market
        found Highgarth
        found Fenwick
        price Highgarth silk "2 gp"
        price Fenwick silk "3 gp"
        price Highgarth salt "1 gp"
        price Fenwick salt "1 gp"
        rule Highgarth --gain "500 gp, 5 salt" --why trade
    """
    with campaign_of(tmp_path / "t", "blank", script) as dm, writer(dm, "Highgarth") as player:
        assert player.lines(message) == lines


def test_an_attack_can_wait_for_the_march_before_it(varrow):
    assert varrow(MARCHED).lines("march on Zafira and attack when we get there") == [
        "march Varrow Zafira",
        "battle Varrow Zafira --when-able",
    ]


@pytest.mark.parametrize("message", ["Saltmarch - pass, sorry. maybe next season", "sam: pass"])
def test_a_pass_that_is_said_to_an_offers_sender_declines_it(varrow, message):
    assert varrow(PUBLIC + OFFER).lines(message) == ["decline 1"]
    assert varrow(PUBLIC + OFFER).lines("pass") == ["ready"]
