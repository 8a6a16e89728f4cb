"""Storing, replaying, correcting and verifying a campaign, in the same way for every game."""
