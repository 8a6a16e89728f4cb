"""Seeded random players, who send the bots' orders through their seats."""

import re
from contextlib import suppress

from kingdoms_ledger import Refused
from tests.bots import treaties
from tests.support.random_play import RandomPlay


class RandomPlayers(RandomPlay):
    def request(self, mine, others):
        """One order, or two that are joined by else or plus. Some ask for far too much."""
        bots = [self._bots[0], self._bots[0], *self._bots]

        def order():
            if self.rng.random() < 0.15:
                return treaties.order(self.rng, self.rules, mine, others, self.fresh)
            return self.rng.choice(bots).order(self.rng, mine, others, self.fresh)

        joiner = self.rng.choice(["", "", "", " else ", " plus "])
        line = joiner.join([order(), order()]) if joiner else order()
        is_greedy = self.rng.random() < 0.3
        return re.sub(r'(?<=")\d+(?= )', "99999", line) if is_greedy else line

    def take_a_turn(self, orders):
        """One player sends about that many orders, withdraws one, and is ready. Returns the seat.

        The others answer each offer, and the DM replies to whatever was not read as an order.
        """
        campaign, sheets = self.game.campaign, self.sheets()
        self.rng.shuffle(sheets)
        mine, *others = sheets
        seat, sent = campaign.seat(mine["name"]), []
        for _ in range(3):
            lines = [self.request(mine, others) for _ in range(orders)]
            lines += self.rng.choices(lines, k=orders)  # what worked once may not work twice
            sent += (each for each in seat.submit("\n".join(lines)).requests if each.can)
            if sum(bool(each.order) for each in sent) >= orders:
                break
        if words := [each.number for each in sent if not each.order]:
            campaign.reply(words, text="Say that again.")
        for withdrawn in [each for each in sent if each.order][:1]:
            seat.withdraw(withdrawn.number)
        for other in others:
            self.answer_offers(campaign.seat(other["name"]))
        seat.submit("ready")
        assert mine["name"] in campaign.inbox().ready
        return seat

    def answer_offers(self, seat):
        for offer in seat.requests().requests:
            if "agree" in offer.can:
                (seat.agree if self.rng.random() < 0.7 else seat.decline)(offer.number)

    def close_the_month(self):
        """The DM gives a few orders too, so that the nations' fortunes change."""
        for _ in range(2):
            with suppress(Refused):
                self.game.campaign.record(self.line())
        self.game.campaign.record("advance")
