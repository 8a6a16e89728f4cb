"""The journal: what is stored for each entry and request, its hash chains, and what was undone."""
