"""The `adopt` command, which turns the spreadsheet of a running game into ordinary entries."""
