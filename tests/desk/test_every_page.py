"""Over random play in every game, every link at the desk works, and a form can give any order."""

import re
from urllib.parse import parse_qs, quote, urlsplit

import pytest

from tests.support.random_play import ADDONS, EVERY_GAME, RandomPlay

from .browsing import DeskVisitor

WITH_ADDONS = [game for game in EVERY_GAME if game.values[1] == ADDONS]
FLAG = re.compile(r"(?<![\w-])--[a-z]")
OTHER_AREAS = ("./", "setup", "undo", "redo")


@pytest.fixture
def play(start, rules, addons):
    play = RandomPlay(start(rules, addons), 23)
    play.play(10)
    play.game.campaign.record("advance")
    return play


def kind_of(link):
    """Links of one kind lead to the same page for the same order, with other numbers or names."""
    address = urlsplit(link)
    query = parse_qs(address.query)
    verb = query.get("verb", query.get("line", [""]))[0].partition(" ")[0]
    return address.path, verb if address.path in ("order", "ask") else "", *sorted(query)


@pytest.mark.parametrize(("rules", "addons"), WITH_ADDONS)
def test_every_link_works_speaks_in_words_and_changes_nothing(play):
    campaign = play.game.campaign
    last = campaign.log(last=3).entries[0].number
    campaign.open_dispute(last, play.nations()[0], "That is wrong")
    dm, seal = DeskVisitor(campaign), campaign.seal()
    waiting, seen = ["world", "order", "journal", f"entry?number={last}", "insert?month=0"], set()
    while waiting:
        link = waiting.pop()
        if kind_of(link) in seen or link.startswith("#") or link in OTHER_AREAS:
            continue
        seen.add(kind_of(link))
        page = dm.read(link)
        if "/as/" not in page.path:
            assert not FLAG.search(page.text), (link, page.text[FLAG.search(page.text).start() :])
            waiting += page.links
    assert {"sheet", "why", "player", "rules", "dispute", "hide"} <= {kind[0] for kind in seen}
    assert {form.verb for form in campaign.forms().forms} <= {kind[1] for kind in seen}
    assert campaign.seal() == seal


@pytest.mark.parametrize(("rules", "addons"), WITH_ADDONS)
def test_a_form_records_what_its_line_would_and_opens_filled_in_for_a_change(play):
    campaign, tried = play.game.campaign, set()
    dm = DeskVisitor(campaign)
    for line in (play.founding_of("Newcomer"), *(play.line() for _ in range(25))):
        expected = line.split()[0] not in tried and play.attempt("record", line, dry_run=True)
        if not expected or not campaign.drafts([line])[0]:
            continue
        tried.add(line.split()[0])
        preview = dm.press(dm.read(f"order?line={quote(line)}"), "Preview")
        done = dm.press(preview, "Record it")
        recorded = campaign.log(last=len(expected.entries)).entries
        assert [each.order for each in recorded] == [each.order for each in expected.entries]
        for advice in (link for link in done.links if "line=" in link):
            assert "line" not in dm.read(advice).fields, advice

        form = dm.read(f"change?number={recorded[0].number}")
        unchanged = dm.press(form, "Preview", {"reason": "A test"}, status=400)
        assert "already says" in unchanged.text, line
    assert len(tried) >= 5


@pytest.mark.parametrize(("rules", "addons"), WITH_ADDONS)
def test_a_preview_names_exactly_the_players_who_can_then_read_the_order(play):
    campaign = play.game.campaign
    for _ in range(12):
        secrecy = play.rng.choice([{}, {"secret": True}, {"known_to": play.nations()[:1]}])
        if preview := play.attempt("record", line := play.line(), dry_run=True, **secrecy):
            campaign.record(line, **secrecy)
            (told, *_), month = preview.audiences, campaign.overview().month
            assert campaign.audience(told.entry) == told
            histories = {n: campaign.seat(n).history(from_month=month) for n in play.nations()}
            assert told.readers == [
                nation
                for nation, history in histories.items()
                if told.entry in (entry.number for entry in history.entries)
            ], line
