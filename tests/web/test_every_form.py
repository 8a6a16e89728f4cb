"""Over random play in every game, what a player is offered works, and a form can give any order."""

import os
import re
from urllib.parse import quote

import pytest

from tests.support.random_play import EVERY_GAME, RandomPlay

from .visitor import Site

pytestmark = pytest.mark.usefixtures("unrationed")
LINES = 30 * int(os.environ.get("SEEDS", "1"))


@pytest.fixture
def play(start, rules, addons):
    play = RandomPlay(start(rules, addons), 23)
    play.play(8)
    return play


def sender_of(play, line):
    """The nation that may send a line, and the request that it made, which is now withdrawn."""
    for nation in sorted(play.nations(), key=lambda name: name not in line.split()[:2]):
        seat = play.game.campaign.seat(nation)
        (request,) = seat.submit(line).requests
        if request.can:
            seat.withdraw(request.number)
            if request.order:
                return nation, request
    return None, None


def unlisted(draft, form):
    """The answers that the form's own controls could not have given."""
    questions = {question.name: question for question in (*form.questions, *form.loan)}
    for name, words in draft.answers.items():
        question = questions[name]
        listed = {*question.own, *question.choices} - set(question.not_now)
        if question.kind == "goods" and not question.example:
            yield from {item.partition(" ")[2] for item in words[0].split(", ")} - listed
        elif question.kind in ("self", "choice"):
            yield from set(words[0].split(",") if question.example else words) - listed


@pytest.mark.parametrize(("rules", "addons"), EVERY_GAME)
def test_every_order_that_a_player_may_give_can_be_completed_by_form(play):
    campaign, tried = play.game.campaign, set()
    site, verbs = Site(campaign), {f.verb for f in campaign.seat(play.nations()[0]).forms().forms}
    for _ in range(LINES):
        line = play.line()
        if line.split()[0] not in verbs - tried or not play.attempt("record", line, dry_run=True):
            continue
        nation, written = sender_of(play, line)
        if written is None:
            continue
        tried.add(line.split()[0])
        seat, player = campaign.seat(nation), site.invite(nation)
        draft = seat.draft(line)
        form = seat.form(draft.verb)
        assert (form.closed, list(unlisted(draft, form))) == ("", []), line
        page = player.read(f"order?line={quote(line)}")
        player.send(page.path.rpartition("/")[2], page.fields)
        sent = seat.requests().requests[-1]
        assert (sent.number, sent.order) == (written.number + 1, written.order)
        seat.withdraw(sent.number)
        campaign.record(line)
    assert len(tried) >= 2


@pytest.mark.parametrize(("rules", "addons"), EVERY_GAME)
def test_every_link_and_suggested_order_that_a_player_is_shown_works(play):
    campaign = play.game.campaign
    nation = play.nations()[0]
    seat, player = campaign.seat(nation), Site(campaign).invite(nation)
    for line in (play.line() for _ in range(12)):
        if seat.draft(line):
            seat.submit(line)
    pages = {name: player.read(name) for name in ("./", "orders", "requests", "prices")}
    links = {link for page in pages.values() for link in page.links if not link.startswith("#")}
    kinds = {re.match(r"order\?verb=[^&]*|[^?]*", link)[0]: link for link in sorted(links)}
    for kind, link in kinds.items():
        if kind not in ("forecast", "chronicle", *pages):
            assert not re.search(
                r"<select[^>]*>\s*(<option value=\"\">.*\s*)?</select>", player.read(link).html
            )

    (prices,) = seat.rules(place=next(iter(seat.figures().places), nation)).topics.values()
    rows = [row for block in prices for row in getattr(block, "prices", ())]
    offered = [seat.draft(row.order) for row in rows if row.order and row.affordable]
    for draft in [each.draft for each in seat.suggestions()] + play.rng.sample(
        offered, min(4, len(offered))
    ):
        form = seat.form(draft.verb)
        if all(each.name in draft.answers for each in form.questions if each.required):
            (request,) = seat.submit_form(draft).requests
            assert (request.status, request.warning) in (("waiting", None), ("offered", None))
            seat.withdraw(request.number)
