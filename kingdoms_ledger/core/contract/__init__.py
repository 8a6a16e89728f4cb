"""What a game declares, and what its rules are given to read and to act with."""
