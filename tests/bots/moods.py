"""Shifts a nation's moods, and sends a few characters to ask about them."""

from kingdoms_ledger.core import quote

SCALES = ("happiness", "confusion", "unity", "safety", "resources")


def order(rng, mine, others, fresh):
    name = quote(rng.choice([mine, *mine.get("settlements", ())])["name"])
    if rng.random() < 0.5:
        shifts = (f"{s}={rng.randint(-30, 30):+}" for s in rng.sample(SCALES, rng.randint(1, 3)))
        return f'mood {name} {" ".join(shifts)} --why "the talk of the taverns"'
    who, bonus, day = rng.choice(["Mira", "Tam", "Odo"]), rng.randint(-1, 8), rng.randint(1, 10)
    return f"streetwise {name} {rng.choice(SCALES)} --who {who} --bonus {bonus} --day {day}"
