"""Errors, limits, text and pages. Nothing here knows what a game is."""
