"""What is stored: events, the states that they build, and the names of things."""
