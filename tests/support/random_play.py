"""Seeded random play of any game, by the bots."""

import random
from importlib import import_module
from itertools import count

import pytest

from kingdoms_ledger import Refused, installed_addons, installed_rulesets
from kingdoms_ledger.core import quote
from tests.bots import attendance, homebrew, tracking, treaties
from tests.support.game import now

NATIONS = ("Arden", "Brume", "Corvo")
ADDONS = tuple(installed_addons())
MONTHS_DICE = (
    "food",
    "wood",
    "water",
    "water.size",
    "event",
    "growth",
    "income",
    "upkeep",
    "attack",
)
EVERY_GAME = [
    pytest.param(rules, addons, id="+".join((rules, *addons)))
    for rules in installed_rulesets()
    for addons in {(), ADDONS}
]
EVERY_GAME.sort(key=lambda game: game.id)


class RandomPlay:
    """Founds the nations, then makes up orders for them."""

    def __init__(self, game, seed):
        self.game, self.rng = game, random.Random(seed)
        overview = game.campaign.overview()
        self._bots = [import_module(f"tests.bots.{n}") for n in (overview.rules, *overview.addons)]
        self.rules = overview.rules
        self._names = count(1)
        self._last_read, self._last_sheets = None, []

    def fresh(self):
        return f"Name{next(self._names)}"

    def founding(self):
        lines = homebrew.set_up(self.rng, self.rules)
        for name in NATIONS:
            lines += *self._bots[0].founding(self.rng, name), homebrew.endowment(name)
        return lines

    def founding_of(self, name):
        """The one order that founds a nation."""
        return self._bots[0].founding(self.rng, name)[0]

    def nations(self, **when):
        view = now(self.game.campaign).as_of(when.get("as_of")).view(when.get("month"))
        return [view.name(nation) for nation in view.world.nations]

    def sheets(self, **when):
        """They are read again only once an entry has been recorded, since reading is slow."""
        point = now(self.game.campaign)
        if self._last_read != (point.hash, when):
            self._last_read = point.hash, when
            self._last_sheets = [self.game.sheet(n, dm=True, **when) for n in self.nations(**when)]
        return list(self._last_sheets)

    def line(self, **when):
        """An order that is probably legal at that time."""
        sheets = self.sheets(**when)
        if len(sheets) < 2:
            return "note waiting"
        self.rng.shuffle(sheets)
        mine, *others = sheets
        name = quote(mine["name"])
        if self.rng.random() < 0.1:
            return self.rng.choice(
                [
                    f"roll 2d6 --for {name}",
                    f"roll d20 --dice roll={self.rng.randint(1, 20)}",
                    f"note tidings --for {name}",
                    f"rename {name} {self.fresh()}",
                    f"player {name} {self.fresh()}",
                ]
            )
        if self.rng.random() < 0.07:
            return self.posted_faces(name)
        if self.rng.random() < 0.06:
            return attendance.order(self.rng, self.rules, mine, others, self.fresh)
        if self.rng.random() < 0.33:
            common = self.rng.choice([homebrew, treaties, tracking])
            return common.order(self.rng, self.rules, mine, others, self.fresh)
        bot = self.rng.choice([self._bots[0], self._bots[0], *self._bots])
        return bot.order(self.rng, mine, others, self.fresh)

    def posted_faces(self, nation):
        """Mostly for dice that the game rolls, and now and then past their sides."""
        purposes = self.rng.sample(MONTHS_DICE, 6)
        return f"rolled {nation} " + " ".join(f"{p}={self.rng.randint(1, 7)}" for p in purposes)

    def attempt(self, action, *arguments, **options):
        """What a Campaign method returns, or None if it refuses, which must record nothing."""
        before = self.game.campaign.seal()
        try:
            return getattr(self.game.campaign, action)(*arguments, **options)
        except Refused:
            assert self.game.campaign.seal() == before
            return None

    def play(self, orders):
        """Found the nations and try that many orders. Returns what was recorded."""
        done = [self.game.campaign.record(line) for line in self.founding()]
        for _ in range(orders):
            line = "advance" if self.rng.random() < 0.15 else self.line()
            done.append(self.attempt("record", line))
        return [recorded for recorded in done if recorded]
