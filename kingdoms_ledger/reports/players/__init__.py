"""The pages that a player may be given."""
