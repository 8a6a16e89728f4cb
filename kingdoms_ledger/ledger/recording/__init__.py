"""Playing new orders on the engine, and committing them as one command."""
