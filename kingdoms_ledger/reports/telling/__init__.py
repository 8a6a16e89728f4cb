"""Turning stored entries into what one reader is told of them. Every report builds on this."""
