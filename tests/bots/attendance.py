"""Pauses and resumes nations in any game, and hands them to the DM and back."""

from kingdoms_ledger.core import quote


def order(rng, rules, mine, others, fresh):
    # Pauses are ended first, so that most of a random game is still played in full.
    if paused := [sheet for sheet in (mine, *others) if sheet["paused"]]:
        return f"resume {quote(paused[0]['name'])}"
    name = quote(mine["name"])
    return rng.choice([f"pause {name}"] * 2 + [f"npc {name}{' --off' if mine['npc'] else ''}"])
