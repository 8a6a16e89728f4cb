"""Rebuilding each nation from its events, at any point in the ledger's history."""
