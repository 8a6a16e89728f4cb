"""A game with nothing but nations. Everything else in it is what the DM defines."""

from .game import Blank, BlankSheet, Found

RULESET = Blank()

__all__ = ["RULESET", "BlankSheet", "Found"]
