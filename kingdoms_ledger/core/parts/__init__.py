"""The orders and standard parts that every game has beside its own rules."""
