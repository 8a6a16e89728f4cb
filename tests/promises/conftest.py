from tests.discord.conftest import _nowhere_else, discord  # noqa: F401
