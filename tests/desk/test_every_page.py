"""Over random play in every game, every link at the desk works, and a form can give any order."""

import re
from urllib.parse import parse_qs, quote, urlsplit

import pytest

from tests.support.random_play import ADDONS, EVERY_GAME, RandomPlay

from .browsing import DeskVisitor

WITH_ADDONS = [game for game in EVERY_GAME if game.values[1] == ADDONS]
FLAG = re.compile(r"(?<![\w-])--[a-z]")
ELSEWHERE = ("#", "./", "setup", "order?verb=", "history-csv")
"""Links that other tests follow."""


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
        if kind_of(link) in seen or link.startswith(ELSEWHERE):
            continue
        seen.add(kind_of(link))
        page = dm.read(link)
        if "/as/" not in page.path:
            assert not FLAG.search(page.text), (link, page.text[FLAG.search(page.text).start() :])
            waiting += page.links
    assert {"sheet", "why", "player", "rules", "dispute", "hide"} <= {kind[0] for kind in seen}
    assert campaign.seal() == seal


@pytest.mark.parametrize(("rules", "addons"), WITH_ADDONS)
def test_every_orders_form_can_be_completed(play):
    """Each form opens with its example, in this game's names. It works if that order does."""
    campaign = play.game.campaign
    dm, forms = DeskVisitor(campaign), campaign.forms().forms
    menu = dm.read("order").links
    for form, draft in zip(forms, campaign.drafts(each.example for each in forms), strict=True):
        assert f"order?verb={form.verb}" in menu
        page = dm.read(f"order?line={quote(form.example)}")
        assert not FLAG.search(page.text), (form.verb, page.text)
        answers = {"why": "A test"} | {name: "" for name in page.fields if name.startswith("die-")}
        for turn, question in enumerate(form.questions):
            wanted = draft.answers.get(question.name, ())
            if question.kind == "choice" and question.choices and {*wanted} - {*question.choices}:
                draft.answers[question.name] = [question.choices[turn % len(question.choices)]]
                answers[f"q-{question.name}"] = draft.answers[question.name]
        order = play.attempt("fill", form.verb, draft.answers)
        works = order and play.attempt("record", order, why="A test", dry_run=True)
        sent = dm.press(page, "Preview", answers, status=200 if works else 400)
        assert "needs an answer" not in sent.text, form.verb


@pytest.mark.parametrize(("rules", "addons"), WITH_ADDONS)
def test_a_form_records_what_its_line_would_and_opens_filled_in_for_a_change(play):
    campaign, tried = play.game.campaign, set()
    dm = DeskVisitor(campaign)
    for line in (play.founding_of("Newcomer"), *(play.line() for _ in range(12))):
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
    assert len(tried) >= 3


@pytest.mark.parametrize(("rules", "addons"), WITH_ADDONS)
def test_a_preview_names_exactly_the_players_who_can_then_read_the_order(play):
    campaign = play.game.campaign
    for _ in range(8):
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
