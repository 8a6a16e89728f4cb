"""Verifying, exporting and importing a whole ledger."""
