"""The links, codes and buttons that release 1.1 gave to players keep working.

Release 1.1 wrote the folder `release-1.1`, so it is never regenerated. In that campaign it is month
5. A has an invitation, a Discord user, a channel, a dispute of entry 7 and a declined request 1.
Zembla has offered it requests 2 and 3, and its own request 4 waits.
"""

import json
import shutil
from pathlib import Path

import pytest

from kingdoms_ledger import Campaign
from tests.discord.people import Person, RunningBot
from tests.web.visitor import Site, Visitor

FOLDER = Path(__file__).with_name("release-1.1")
GIVEN_OUT = json.loads((FOLDER / "table.json").read_text("utf-8"))
CODE = GIVEN_OUT["link"].rpartition("/")[2]


@pytest.fixture
def campaign():
    shutil.copy(FOLDER / "table.private", "old.ledger.private")
    with Campaign.open(shutil.copy(FOLDER / "table.ledger", "old.ledger")) as opened:
        yield opened


@pytest.fixture
def visitor(campaign):
    return Visitor(Site(campaign).app, CODE)


@pytest.fixture
def bot(discord, campaign):
    running = RunningBot(discord, "old.ledger")
    running.start()
    yield running
    running.stop()


def statuses(campaign):
    return {each.number: each.status for each in campaign.seat("A").requests().requests}


def test_a_link_still_opens_after_the_private_file_is_written_again(campaign, visitor):
    assert "Month 5" in visitor.read("").text
    assert campaign.remove_channel("A").removed
    campaign.invite("Zembla")
    assert "Month 5" in visitor.read("").text


def test_a_revoked_link_stays_shut(campaign):
    Visitor(Site(campaign).app, GIVEN_OUT["revoked_code"]).read("", status=404)


@pytest.mark.parametrize(
    ("page", "query", "words"),
    [
        ("", "month=1", "Report for month 1"),
        ("sheet", "month=1", "month 1"),
        ("why?place=A&quantity=food", "month=2", "month 2"),
        ("history", "month=6", "Month 6 has not been played"),
        ("entry", "number=7", "Entry #7"),
        ("dispute", "number=1", "That farm was bigger"),
        ("prices", "place=Zembla", 'no place of A\'s called "Zembla"'),
        ("order", "verb=build", "Raise a building"),
        ("forecast?months=1", "if=build+mine+--free", "Build a mine at A, as a free building."),
        ("forecast", "months=999", "looks at most"),
        ("requests", "all", "Not in winter"),
        ("requests", "sent=4", "Just sent"),
        ("requests", "answered=2", "Just answered"),
    ],
)
def test_each_name_in_an_address_keeps_its_meaning(visitor, page, query, words):
    assert words in visitor.ask("GET", f"{page}{'&' if '?' in page else '?'}{query}").text
    if page != "forecast":  # a whole forecast is slow
        assert words not in visitor.ask("GET", page).text


def test_history_and_the_chronicle_keep_their_switches(campaign, visitor):
    campaign.record("note whispers --for A")
    campaign.undo()
    assert "whispers" in visitor.read("history?all").text
    assert "whispers" not in visitor.read("history").text
    assert "attachment" in visitor.read("chronicle?keep").headers["Content-Disposition"]


def test_a_link_to_a_form_keeps_its_answers(visitor):
    fields = visitor.read("order?verb=build&pick=A&pick=mine").fields
    assert (fields["q-place"], fields["q-kind"]) == ("A", "mine")


def test_a_page_that_was_left_open_can_still_be_sent(campaign, visitor):
    for address in ("agree?request=2", "decline?request=3", "withdraw?request=4"):
        visitor.send(address)
    assert statuses(campaign) == {1: "declined", 2: "waiting", 3: "declined", 4: "withdrawn"}
    visitor.send("orders", {"key": "one", "text": "build hub"})
    form = {"q-place": "A", "q-kind": "mine", "why": "ore", "private": "on", "when-able": "on"}
    visitor.send("order?verb=build", {"key": "two", **form})
    assert [each.order for each in campaign.seat("A").requests().requests[4:]] == [
        "build A hub",
        "build A mine --why ore --known-to A --when-able",
    ]
    visitor.send("entry?number=3", {"claim": "We chose the plains"})
    assert campaign.disputes().disputes[-1].claim == "We chose the plains"


def test_each_slash_command_keeps_its_options_and_requires_no_more(bot, discord):
    for name, then in GIVEN_OUT["slash_commands"].items():
        now = {option["name"]: option for option in discord.commands[name]["options"]}
        assert {each: now[each]["type"] for each in then} == {e: then[e]["type"] for e in then}
        required = {each for each in now if now[each]["required"]}
        assert required <= {each for each in then if then[each]["required"]}, name


def test_a_discord_user_keeps_their_seat_and_their_old_buttons(bot, campaign):
    player = Person(bot, "a-player", GIVEN_OUT["discord_user"])
    shown = player.types("requests")
    for label in ("Agree to 2", "Decline 3", "Withdraw 4"):
        player.presses_id(GIVEN_OUT["buttons"][label], shown.messages[0])
    assert statuses(campaign) == {1: "declined", 2: "waiting", 3: "declined", 4: "withdrawn"}
