"""Dice: where a face comes from, and how a roll is written."""
