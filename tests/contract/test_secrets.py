"""No player-facing output, in any format or game, holds what its reader may not know."""

import os
import re
from itertools import count

import pytest

from kingdoms_ledger import FORMATS, Refused, render
from tests.support.game import as_json, now
from tests.support.random_play import EVERY_GAME, NATIONS, RandomPlay

pytestmark = pytest.mark.usefixtures("frequent_snapshots")
SEEDS = range(int(os.environ.get("SEEDS", "1")))
SECRET = "xyzzy"
READER, STRANGER = NATIONS[:2]
STRANGERS_DIE = 987_654


class Plot(RandomPlay):
    """Plants SECRET in every secret or hidden entry, and in whatever corrects one."""

    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.secrets, self.private = [], []
        self._marks = count()

    def mark(self):
        return f"{SECRET}{next(self._marks)}"

    def give(self, line, into, **options):
        if recorded := self.attempt("record", line, **options):
            into += [entry.number for entry in recorded.entries]
        return recorded

    def step(self):
        rng, unlisted = self.rng, []
        match rng.randrange(12):
            case 0 | 1:
                self.give("advance", unlisted)
            case 2 | 3 | 4:
                self.give(self.line(), self.secrets, why=self.mark(), secret=True)
            case 5:
                if self.give(f"note {self.mark()} --for {rng.choice(NATIONS)}", self.secrets):
                    self.game.campaign.hide(self.secrets[-1])
            case 6:
                line = f"roll d1000000 --for {STRANGER} --dice roll={STRANGERS_DIE}"
                self.give(line, self.private, why="only theirs")
            case 7 if self.secrets:
                order = rng.choice([None, f"note {self.mark()} --for {READER}"])
                self.attempt("overturn", rng.choice(self.secrets), order, **self.terms())
            case 8:
                month = rng.randint(0, self.game.campaign.overview().month)
                line = self.line(month=month)
                if done := self.attempt("insert", line, month=month, secret=True, **self.terms()):
                    self.secrets.append(done.entries[1].number)
            case 9 if self.private:
                dice = {"roll": STRANGERS_DIE + 1}
                self.attempt("overturn", rng.choice(self.private), dice=dice, why="only theirs")
            case 10 if self.give(self.line(), self.secrets, why=self.mark(), secret=True):
                self.game.campaign.undo()
            case _:
                self.give(self.line(), unlisted)

    def terms(self):
        return {"why": self.mark(), "force": True}

    def pages(self, **options):
        campaign = self.game.campaign
        today = campaign.overview(as_of=options.get("as_of")).month
        quantities = campaign.history(READER).months[0].totals
        yield campaign.sheet(READER, **options)
        yield campaign.history(READER, **options)
        yield campaign.history(READER, everything=True, **options)
        yield campaign.diff(READER, 0, today, **options)
        for month in {0, today // 2, today}:
            yield campaign.report(READER, month=month, **options)
            yield campaign.report(month=month, **options)
            for quantity in quantities:
                try:
                    yield campaign.why(READER, quantity, month=month, **options)
                except Refused as refusal:
                    assert SECRET not in str(refusal)  # noqa: PT017
        for dispute in campaign.disputes(as_of=options.get("as_of")).disputes:
            yield campaign.evidence(dispute.number, **options)

    def outputs(self, **options):
        yield self.game.campaign.chronicle(READER, **options)
        for page in self.pages(**options):
            formats = (f for f in FORMATS if f != "csv" or hasattr(page, "cells"))
            yield from (render(page, format) for format in formats)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("rules", "addons"), EVERY_GAME)
def test_a_marker_in_secrets_and_in_others_dice_reaches_no_player(start, rules, addons, seed):
    plot = Plot(start(rules, addons), f"{rules} {addons} {seed}")
    plot.game.given(*plot.founding())
    for _ in range(70):
        plot.step()
    campaign = plot.game.campaign
    for entry in [*plot.secrets[:3], *plot.private[:2]]:
        plot.attempt("open_dispute", entry, READER, "what was that?")

    # A town's dice bear its name, and chance may give the reader the stranger's first town.
    town = now(campaign).world.things.get(f"settlement:{STRANGER.lower()}")
    was_readers = town and campaign.seat(READER).key in town.holders
    their_dice = [] if was_readers else [rf"\b{STRANGER}\\?\.[a-z]"]
    forbidden = re.compile("|".join([SECRET, "only theirs", r"\b987,?65[45]\b", *their_dice]))
    for as_of in (None, plot.secrets[len(plot.secrets) // 2]):
        for output in plot.outputs(as_of=as_of):
            assert not forbidden.findall(output)

    history = as_json(campaign.history(READER, everything=True))
    assert not {entry["number"] for entry in history["entries"]} & set(plot.secrets)
    own = campaign.sheet(READER).name
    assert {die["nation"] for e in history["entries"] for die in e["dice"]} <= {own, None}
    assert SECRET in render(campaign.log(everything=True))
