"""The DM's own goods, buildings and tables, written once for every game."""
