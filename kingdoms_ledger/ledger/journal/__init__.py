"""What is stored for each entry, the hash chain, and which positions stand."""
