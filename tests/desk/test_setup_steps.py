"""Each step of setting up, from its page to what the ledger then holds."""

import re
from pathlib import Path

import pytest

from kingdoms_ledger import installed_rulesets, render
from kingdoms_ledger.addons.market import ADDON as MARKET

from .browsing import DeskVisitor

STEPS = ("nations", "house-rules", "homebrew", "invitations", "discord", "deadline", "backups")


def confirmed(dm, address, answers, button):
    seal = dm.holder.campaign.seal()
    preview = dm.press(dm.read(address), "Preview", answers)
    assert dm.holder.campaign.seal() == seal
    return dm.press(preview, button)


def founding_answers(campaign):
    form = next(form for form in campaign.forms().forms if form.verb == "found")
    name, *others = (question for question in form.questions if question.required)
    given = {f"q-{each.name}": each.choices[0] if each.choices else "1" for each in others}
    return given | {f"q-{name.name}": "Nova <i>"}


@pytest.mark.parametrize("rules", installed_rulesets())
def test_a_game_is_set_up_from_its_pages(start, rules):
    game = start(rules)
    dm, campaign = DeskVisitor(game.campaign, game.path), game.campaign
    assert "0 of 7 steps" in dm.read("setup").text
    page = confirmed(dm, "nations", founding_answers(campaign), "Found it")
    page = dm.press(page, "Save the player of Nova <i>", {"player": "Kai"})
    page = dm.press(dm.press(page, "Play it myself: Nova <i>"), "Pause Nova <i>")
    assert "You play it. It is paused." in page.text
    assert (page.fields["player"], "i" in page.tags) == ("Kai", False)
    page = dm.press(dm.press(page, "Give to a player: Nova <i>"), "Resume Nova <i>")
    assert "It is paused." not in page.text

    confirmed(dm, "homebrew", {"q-name": "planks"}, "Define it")
    mill = {"q-name": "planer", "q-cost-planks": "8", "q-yields": "d4 planks"}
    confirmed(dm, "homebrew?kind=building", mill, "Define it")
    table = {"q-name": "omens", "rows": "1-2 | Rats | -1 planks\r\n3-6 | Calm"}
    assert "Rats" in confirmed(dm, "homebrew?kind=table", table, "Define it").text
    assert len(campaign.definitions().orders) == 3

    dm.press(dm.read("house-rules"), f"Bring into play: {MARKET.title}")
    assert campaign.overview().addons == ["market"]
    seal, before = campaign.seal(), sorted(Path().iterdir())
    for address in STEPS:
        assert " --" not in dm.read(address).text
    assert (campaign.seal(), sorted(Path().iterdir())) == (seal, before)
    assert "3 of 7 steps" in dm.read("setup").text


def test_house_rules_change_together_and_an_old_page_takes_nothing_back(realm, dm):
    old = dm.read("house-rules")
    assert "needs a value" in dm.press(old, "Preview", {"rule-events": ""}, status=400).text
    wrong = dm.press(old, "Preview", {"rule-events": "perhaps"}, status=400)
    assert wrong.fields["rule-events"] == "perhaps"
    confirmed(dm, "house-rules", {"rule-events": "on"}, "Change the rules")
    dm.press(dm.press(old, "Preview", {"rule-water-dc-cap": "on"}), "Change the rules")
    rules = realm.campaign.rules().house_rules
    assert (rules["events"], rules["water-dc-cap"]) == ("on", "on")


def test_a_bad_table_names_its_line_and_keeps_its_text(dm):
    answers = {"q-name": "omens", "q-die": "d6", "rows": "1-2\tRats\n2-6\tCalm"}
    page = dm.press(dm.read("homebrew?kind=table"), "Preview", answers, status=400)
    assert "See lines 1 and 2" in page.text
    assert page.fields["rows"] == answers["rows"]


def test_a_link_is_shown_once_and_can_be_ended(realm, dm):
    address = {"address": "https://game.example.org"}
    page = dm.press(dm.read("invitations"), "Invite Zembla", address)
    code = re.search(r"https://game.example.org/(\w+)", page.html)[1]
    assert code not in dm.read("invitations").html + str(dm.app.extensions["results"])
    assert "1 of 2 nations invited" in dm.read("setup").text
    page = dm.press(page, "End its links: Zembla")
    assert realm.campaign.invitations().invitations == []
    page = dm.press(page, "Make a link for me")
    code = re.search(r"https://game.example.org/([\w-]+)", page.html)[1]
    assert realm.campaign.dm_link_host(code) is not None
    dm.press(page, "End my links")
    assert realm.campaign.dm_link_host(code) is None


def test_a_deadline_is_set_shown_and_ended(realm, dm):
    answers = {"time": "20:00", "zone": "new york", "day": ["mon", "thu"], "auto": "on"}
    page = confirmed(dm, "deadline", answers, "Set the deadline")
    assert "Mondays and Thursdays" in page.text
    assert realm.campaign.clock().status == "waiting"
    dm.press(page, "End the deadline")
    assert realm.campaign.clock().deadline is None


def test_a_backup_is_made_checked_and_gone_back_to(realm, dm):
    seal, entries = realm.campaign.seal(), realm.campaign.verify().entries
    page = dm.press(dm.read("backups"), "Make a backup")
    assert "is unchanged" in dm.press(page, "Check it", {"seal": seal.seal}).text
    Path("memory stick").mkdir()
    dm.press(page, "Export as text", {"folder": "memory stick"})
    assert len(list(Path("memory stick").glob("*.jsonl"))) == 1
    missing = dm.press(page, "Make a backup", {"folder": "nowhere"}, status=503)
    assert missing.fields["folder"] == "nowhere"

    realm.campaign.seat("A").submit("We greet the Zemblans")
    preview = dm.press(dm.read("restore"), "Preview")
    assert "We greet the Zemblans" in preview.text
    realm.campaign.record("note Later")
    preview = dm.press(preview, "Go back to it", status=409)
    assert "has gone back" in dm.press(preview, "Go back to it").text
    # The ledger now also tells A of the lost request, so its seal is a later one.
    assert realm.campaign.verify(seal.seal).entries == entries
    assert "We greet the Zemblans" in render(realm.campaign.seat("A").report())
    assert "before-restore" in dm.read("restore").text


def test_a_house_rule_for_one_kind_has_a_plain_label(dm):
    assert "Cost: crop farm" in dm.read("house-rules").text
