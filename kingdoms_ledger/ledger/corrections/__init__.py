"""Undo, overturn, insert and disputes. Each is a new entry: nothing is changed."""
