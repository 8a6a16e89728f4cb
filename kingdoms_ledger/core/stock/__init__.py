"""Reading and moving goods and other numbers, in any game."""
