"""Given, when, then: a real campaign in a real file, driven through the public API."""

import json
import shutil
from copy import copy

import pytest

from kingdoms_ledger import Campaign, Refused, render


def as_json(result):
    return json.loads(render(result, "json"))


def now(campaign):
    """The inside of a campaign, for tests of what no public reading shows."""
    with campaign._ledger.read() as point:
        return point


def guesses_in(campaign):
    """The lines of each guess that waits in the inbox, by its request's number."""
    return {each.number: each.guess for each in campaign.inbox().requests if each.guess}


class Game:
    def __init__(self, path, rules="crowns", addons=(), seed="s"):
        self.path = path
        self.campaign = Campaign.create(path, "Test", rules=rules, addons=addons, seed=seed)

    def copy(self, path):
        """The same game so far, in a file of its own."""
        twin = copy(self)
        twin.path = shutil.copy(self.path, path)
        twin.campaign = Campaign.open(path)
        return twin

    def given(self, *orders):
        """Each text holds orders, one a line. Each order is a command of its own."""
        for line in "\n".join(orders).splitlines():
            if line.strip():
                self.campaign.record(line)
        return self

    def when(self, order):
        """The last entry that the order records, as JSON: of an `advance`, the opening."""
        return as_json(self.campaign.record(order))["entries"][-1]

    def refusal(self, order):
        """The message that refuses the order, which must leave the ledger as it was."""
        before = self.campaign.seal()
        with pytest.raises(Refused) as raised:
            self.campaign.record(order)
        assert self.campaign.seal() == before
        return str(raised.value)

    def sheet(self, nation, **when):
        return as_json(self.campaign.sheet(nation, **when))

    def text(self, reading, *arguments, **options):
        """A reading as plain text: `text("why", "A", "food")`."""
        return render(getattr(self.campaign, reading)(*arguments, **options))

    def reopen(self):
        self.campaign.close()
        self.campaign = Campaign.open(self.path)
