"""Nothing that a player reads shows a flag, a placeholder, or a command that is the DM's."""

import re

import pytest

from kingdoms_ledger import Refused, installed_rulesets
from kingdoms_ledger.access import limits
from kingdoms_ledger.reports.formats import render
from tests.contract.test_mends import TROUBLE
from tests.support.random_play import ADDONS, NATIONS, RandomPlay
from tests.web.visitor import Site

COMMAND_LINE = re.compile(
    r"(?<![\w-])--[a-z]"  # a flag
    r"|\b[A-Z]{4,}\b"  # a placeholder
    r"|(?:: |\"|kingdoms )(?:advance|undo|overturn|rule|rules|define|resolve|donate|enable|found"
    r"|house-rule|reveal|todo|accept|price)\b(?!:)"
    r"|could order: [a-z]"  # an order as it is typed
    r"|\b[Tt]he orders? (?:rule|found|define|price|mood|advance)\b"
)


def played(start, rules):
    """Random play, in which each line is first sent by a player, whole or with a word missing."""
    game = start(rules, ADDONS)
    play = RandomPlay(game, 5)
    game.given(*play.founding(), TROUBLE.get(rules, "found Poor"), "advance")
    for turn in range(16):
        line = play.line()
        seat = game.campaign.seat(next((n for n in NATIONS if n in line.split()[1:2]), "Arden"))
        seat.submit(line if turn % 4 else line.rpartition(" ")[0] or line)
        if turn % 3 == 0:
            play.attempt("record", line)
        if turn % 8 == 7:
            play.attempt("accept")
            play.attempt("record", "advance --anyway")
    game.campaign.seat("Brume").submit('treaty Brume Arden --ally --terms "no raids" --when-able')
    return game.campaign


def readings(seat):
    """What `as NATION` prints, and what Discord shows, for each reading."""
    entries = [entry.number for entry in seat.history().entries if entry.number]
    disputes = [seat.open_dispute(entry, "Not so.").dispute for entry in entries[-2:]]
    results = [seat.sheet(), seat.report(), seat.history(everything=True), seat.requests()]
    results += seat.rules(), seat.forecast(months=1, runs=1), *map(seat.evidence, disputes)
    for result in results:
        yield render(result)
        yield render(result, "discord").replace("\\", "")


def refusals(seat):
    """Each form is sent with only what it requires, and then with every answer."""
    for form in seat.forms().forms:
        required = [question for question in form.questions if question.required]
        for questions in [required, form.questions][len(required) == len(form.questions) :]:
            answers = {question.name: answer_to(question) for question in questions}
            try:
                sent = seat.submit_order(seat.fill(form.verb, answers), when_able=True)
                yield "\n".join(line.text for line in sent.page())
                if sent.requests[0].can:
                    seat.withdraw(sent.requests[0].number)
            except Refused as refusal:
                yield str(refusal)


def answer_to(question):
    first = [*question.choices, *question.own, "2"][0]
    return f"2 {first}" if question.kind == "goods" else first


def site_pages(campaign, nation):
    player, seat = Site(campaign).invite(nation), campaign.seat(nation)
    last = max(entry.number or 0 for entry in seat.history().entries)
    pages = "./", "sheet", "history", "chronicle", "orders", "requests?all=1", "prices", "rules"
    others = f"entry?number={last}", "disputes", "dispute?number=1"
    forms = (f"order?verb={form.verb}" for form in seat.forms().forms)
    return [player.read(address).text for address in (*pages, *others, *forms)]


@pytest.mark.parametrize("rules", installed_rulesets())
def test_a_player_reads_no_command_line(start, rules, monkeypatch):
    for work in limits.RATES:
        monkeypatch.setitem(limits.RATES, work, limits.Rate(10_000, 10_000))
    campaign = played(start, rules)
    seats = [campaign.seat(nation) for nation in ("Arden", "Poor")]
    texts = [*readings(seats[0]), render(seats[1].report())]
    texts.append(render(seats[0].rules(place="Arden")))
    texts += *site_pages(campaign, "Arden"), *refusals(seats[0])
    # A line that was not understood is shown back to the player who wrote it.
    sent = (
        request.text for seat in seats for request in seat.requests().requests if not request.order
    )
    own_words = sorted({" ".join(text.split()) for text in sent}, key=len, reverse=True)
    shown = set()
    for text in texts:
        for words in own_words:
            text = text.replace(words, "")
        shown |= {
            text[max(at.start() - 50, 0) : at.end() + 30] for at in COMMAND_LINE.finditer(text)
        }
    assert not shown, "\n".join(map(repr, sorted(shown)))
