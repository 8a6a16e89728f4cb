"""Campaigns that are large in one way each, to show that a reading grows no faster than they do.

To add a row, write a function that plays a campaign to a size, and one that reads it. Then pair
them in rows.py.
"""

from functools import cached_property
from unittest.mock import patch

from kingdoms_ledger import Campaign, render
from kingdoms_ledger.core.basics import limits

from .campaigns import Kept, create
from .measuring import allocated, in_process

_FED = '--biome forest --government monarchy --stock "900 food, 900 water"'


class Grown(Kept):
    def __init__(self, folder, play, size, rules="crowns"):
        super().__init__(folder / f"{size}-{play.__name__}")
        self._play, self._size, self._rules = play, size, rules

    @cached_property
    def ledger(self):
        def make(folder):
            with create(folder / "campaign.ledger", self._rules) as campaign:
                self._play(campaign, self._size)

        return self._made("played", make) / "campaign.ledger"


def reading(read, metric):
    """A job that reads and renders in this process, where start-up cannot hide the growth."""

    def work(sample, scratch, turn):
        measure = allocated if metric == "memory" else in_process
        with Campaign.open(sample.ledger) as campaign:
            return measure(lambda: [render(page, "text") for page in read(campaign)])

    return work


def overturns(campaign, count):
    campaign.run(f"found Avalon {_FED}\nadvance\nadvance")
    entry, purpose = next(
        (entry.number, die.purpose)
        for entry in campaign.log(from_month=1).entries
        for die in entry.dice
        if "water" in die.purpose
    )
    for done in range(count):
        campaign.overturn(entry, dice={purpose: 1 + done % 2 * 19}, why="misread", force=True)


def settlements(campaign, count):
    stock = '--stock "900 food, 900 water"'
    towns = (f"settle Avalon Town-{n} --biome forest {stock}" for n in range(1, count))
    grown = f'rule Avalon --gain "2 category, {20 * count} food" --why "to send settlers"'
    campaign.run("\n".join([f"found Avalon {_FED}", grown, *towns, "advance", "advance"]))


def nations(campaign, count):
    founding = (f"found Nation-{n} {_FED}" for n in range(count))
    campaign.run("\n".join([*founding, "advance", "advance"]))


def buildings(campaign, count):
    rulings = ['rule Avalon --add crop-farm --why "a gift"'] * count
    campaign.run("\n".join([f"found Avalon {_FED}", *rulings, "advance", "advance"]))


def days(campaign, count):
    """With too few soldiers most days bring attacks, and the overturn rewords every one."""
    campaign.run(f"""
        house-rule attack-rolls hex
        house-rule month-days {count}
        found Avalon --hexes 50 --treasury "900,000 gp"
        advance
    """)
    [staffing] = campaign.record("staff Avalon 0").entries
    campaign.record("advance")
    campaign.overturn(staffing.number, "staff Avalon 100", why="misread", force=True)


def busy_definitions(campaign, count):
    """Every defined building works, and so yields a defined good at each opening."""
    _define(campaign, count, upkeep="1 food")


def idle_definitions(campaign, count):
    """Every defined building lacks a defined good, so a report warns of each."""
    _define(campaign, count, upkeep="1 ware0, 1 ware1, 1 ware2")


def _define(campaign, count, upkeep):
    """Half of the definitions are goods and half are buildings. Avalon has one of each building."""
    numbers = range(max(count // 2, 3))
    orders = [f"found Avalon {_FED}", *(f"define good ware{n}" for n in numbers)]
    for n in numbers:
        orders += [
            f'define building shop{n} --cost "1 lumber" --upkeep "{upkeep}" --yields "d4 ware{n}"',
            f'rule Avalon --add shop{n} --why "a gift"',
        ]
    campaign.run("\n".join([*orders, "advance", "advance"]))


def tracked_things(campaign, count):
    """A quarter are secret. Each pays, rolls and counts a month, and half of them soon end."""
    orders = [f"found Avalon {_FED}", f'rule Avalon --gain "{9 * count} coal" --why "to pay them"']
    for n in range(count):
        terms = (
            f'--months {2 + n % 2 * 7} --upkeep "1 coal" --yields "d4 stone" --then-gain "1 metal"'
        )
        orders.append(f"track Avalon Work-{n} {terms}{' --secret' * (n % 4 == 0)}")
    campaign.run("\n".join([*orders, "advance"]))


def requests(campaign, count):
    """Each of twenty nations asks, again and again, to take one of ten other nations' capitals."""
    nations(campaign, 20)
    for number in range(count):
        choices = (f"occupy Nation-{number % 20} Nation-{(number + n) % 20}" for n in range(1, 11))
        campaign.seat(f"Nation-{number % 20}").submit(" else ".join(choices))
    if len(campaign.inbox().requests) != count:
        raise RuntimeError("Some of the requests never reached the inbox.")


ORDINARY_MESSAGE = "I'd like 2 crop farms please, and give Nation-1 3 food for 2 stone"
WORST_MESSAGE = ("give Nation-1 2 food, " * 200)[:4_000]


def ordinary_messages(campaign, count):
    _messages(campaign, ORDINARY_MESSAGE, count)


def worst_messages(campaign, count):
    _messages(campaign, WORST_MESSAGE, count)


def _messages(campaign, text, count):
    """One nation sends the same message again and again. With none, it sends an exact order."""
    nations(campaign, 3)
    seat = campaign.seat("Nation-0")
    first = seat.submit(text if count else "build hub").requests[0]
    if count and not first.guess:
        raise RuntimeError("The message got no guess.")
    # Each sending guesses at the whole queue, so the rest are sent with guessing switched off.
    with patch.object(limits, "QUEUE_GUESS_STEPS", 0):
        for _ in range(count - 1):
            seat.submit(text)


def own_requests(campaign):
    return [campaign.seat("Nation-0").requests()]


def report(campaign):
    return [campaign.report("Avalon")]


def reports(campaign):
    return campaign.reports()


def forecast(campaign):
    return [campaign.forecast("Avalon", months=2, runs=5)]


def month_of_tracking(campaign):
    """All that a DM does in a month, leaving the ledger as it was."""
    advance = campaign.record("advance", dry_run=True)
    return [
        advance,
        campaign.sheet("Avalon"),
        campaign.todo(),
        *report(campaign),
        *forecast(campaign),
    ]


def inbox(campaign):
    return [campaign.inbox()]


def why(campaign):
    return [campaign.why("Avalon", "food")]


def history(campaign):
    return [campaign.history("Avalon")]
