"""The orders that every game has."""
