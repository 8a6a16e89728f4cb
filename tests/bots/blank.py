"""A random player of the blank game, which has only what the homebrew bot defines."""

from kingdoms_ledger.core import quote

from . import homebrew


def founding(rng, nation):
    return [f"found {quote(nation)}"]


def order(rng, mine, others, fresh):
    return homebrew.use(rng, "blank", mine, others, fresh)
