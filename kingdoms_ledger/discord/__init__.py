"""The Discord bot. It holds seats and nothing else, and only it needs discord.py."""
