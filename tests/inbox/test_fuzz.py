"""Whatever a player sends is kept or refused, and the inbox can still be read and answered."""

from contextlib import suppress

import pytest

from kingdoms_ledger import Refused, installed_rulesets, render
from tests.support.random_play import ADDONS, NATIONS, RandomPlay

SCRAPS = [
    *("else", "or else", "--when-able", "—when-able", "--known-to", "--why", "--dice", "--", "-"),
    *('"', "“", "'", "```", "\\", "#", "1.", "!", "/", "=", ",", ".", "\n", "\r", "\t", "\u00a0"),
    *(
        "0",
        "-1",
        "9" * 30,
        "é",
        "日本",
        "🐉",
        "\x1b[2J",
        "\0",
        "\ud800",
        "\u202e",
        "%s{0}",
        "@everyone",
    ),
    *NATIONS,
]


def mangled(bots):
    rng, words = bots.rng, bots.line().split()
    for _ in range(rng.randrange(4)):
        start = rng.randrange(len(words) + 1)
        words[start : start + rng.randrange(2)] = rng.choice(
            [[], [rng.choice(SCRAPS)], [rng.choice(SCRAPS)], ["else", bots.line()]]
        )
    return " ".join(words)


@pytest.mark.parametrize("rules", installed_rulesets())
def test_mangled_orders(start, rules):
    bots = RandomPlay(start(rules, ADDONS), rules)
    bots.play(10)
    campaign = bots.game.campaign
    seats, read = [campaign.seat(nation) for nation in bots.nations()], 0
    for _ in range(3):
        for line in [mangled(bots) for _ in range(12)]:
            for seat in seats:
                with suppress(Refused):
                    read += any(request.order for request in seat.submit(line).requests)
        for page in (campaign.inbox(), campaign.accept(), *(seat.requests() for seat in seats)):
            assert "\x1b" not in render(page) + render(page, "json")
        campaign.record("advance --anyway")
    assert read
    campaign.verify()
