"""Over seeded random play, the changes in successive reports add up to the sheets."""

import os
from collections import Counter

import pytest

from tests.support.random_play import EVERY_GAME, RandomPlay

SEEDS = range(int(os.environ.get("SEEDS", "1")))


def on_the_sheet(seat, month=None):
    places = seat.figures(month=month).places
    return Counter(
        {(p, f.quantity): f.value for p, each in places.items() for f in each if f.charted}
    )


def added(amounts, post, *fields):
    total = Counter(amounts)
    for figure in post.books:
        total[figure.place, figure.quantity] += sum(getattr(figure, field) for field in fields)
    return total


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("rules", "addons"), EVERY_GAME)
def test_reports_add_up_to_the_sheets(start, rules, addons, seed):
    game = start(rules, addons)
    play = RandomPlay(game, f"{rules} {seed}")
    play.play(0)
    seats = [game.campaign.seat(nation) for nation in play.nations()]
    posted = [Counter() for _ in seats]

    # A player in Discord gets a post just after each opening.
    for _ in range(3):
        for line in (play.line() for _ in range(6)):
            if not line.startswith(("rename", "advance")):
                play.attempt("record", line, secret=play.rng.random() < 0.2)
        game.campaign.record("advance --anyway")
        for index, seat in enumerate(seats):
            posted[index] = added(posted[index], seat.report(), "earlier_change", "change")
            assert posted[index] == on_the_sheet(seat)

    # A player on the site pages through the months, even after a correction.
    play.attempt("insert", play.line(month=2), month=2, why="missed", force=True)
    for seat in seats:
        total = Counter()
        for month in range(4):
            post = seat.report(month=month)
            total = added(total, post, "change")
            assert total == on_the_sheet(seat, month)
            assert total == Counter({(f.place, f.quantity): f.amount for f in post.books})
