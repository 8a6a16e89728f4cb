"""Bringing a running game in: from a spreadsheet's cells to ordinary entries."""
