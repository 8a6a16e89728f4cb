"""Players' requests: parsing, checking and keeping them. recording/accepting.py answers them."""
