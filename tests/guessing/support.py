"""Calling the guesser as one nation's player, and spelling what it gives."""

import re
from contextlib import contextmanager
from pathlib import Path

from kingdoms_ledger import Campaign
from kingdoms_ledger.core.guessing.guesser import guess
from kingdoms_ledger.core.guessing.results import GuessedAnswer, OpenRequest
from kingdoms_ledger.core.language.syntax import order_text
from kingdoms_ledger.ledger.requests.parsing import read_request
from kingdoms_ledger.ledger.requests.rehearsal import Rehearsal, order_of

MESSAGES = Path(__file__).parent / "messages"


def campaign_of(path, rules, script):
    """In the script, `as NATION: TEXT` is sent by that player, and other lines are the DM's."""
    campaign = Campaign.create(path, "T", rules=rules, seed="messages")
    for line in filter(None, map(str.strip, script.splitlines())):
        if sent := re.fullmatch(r"as (.+?): (.+)", line):
            campaign.seat(sent[1]).submit(sent[2])
        else:
            campaign.run(line)
    return campaign


class Writer:
    """One nation's player, who may write any number of messages. None of them is kept."""

    def __init__(self, view, nation, listed):
        self.view, self.nation = view, nation
        self.offers, self.requests = [], []
        for each in sorted(listed, key=lambda request: request.number):
            sender = next(t for t in view.name.find(each.nation) if t.startswith("nation:"))
            request = OpenRequest(each.number, sender, self.orders_in(each.order, sender))
            (self.requests if sender == nation else self.offers).append(request)

    def orders_in(self, line, sender=None):
        choices = read_request(line, self.view, sender or self.nation).choices
        return [order_of(choice, self.view) for choice in choices]

    def guess(self, message):
        self.stage = Rehearsal(self.view, self.nation)
        return guess(message, self.view, self.nation, self.stage, self.offers, self.requests)

    def lines(self, message):
        return [self._spelt(step) for step in self.guess(message).steps]

    def _spelt(self, step):
        if isinstance(step, GuessedAnswer):
            return step.verb if step.request is None else f"{step.verb} {step.request}"
        name = self.stage.view.name
        choices = (order_text(order, name, known_to=step.known_to) for order in step.choices)
        return " else ".join(choices) + " --when-able" * step.when_able


@contextmanager
def writer(campaign, nation):
    seat = campaign.seat(nation)
    listed = seat.requests().requests
    with seat._read() as reader:
        yield Writer(reader.view(reader.point.aggregates), reader.nation, listed)
