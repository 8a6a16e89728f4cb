"""The commands in docs/discord.md work, once each webhook is one of the stand-in's."""

import shlex

from tests.docs.test_manual import fenced, follow
from tests.support.cli import kingdoms

from .stand_in import TOKEN


def test_the_page_carries_on_from_the_command_line_page(discord, monkeypatch):
    monkeypatch.setenv("KINGDOMS_DISCORD_TOKEN", TOKEN)
    follow("docs/command-line.md")
    for line in "".join(block for _, block in fenced("docs/discord.md")).splitlines():
        _, *words = shlex.split(line, comments=True)
        kingdoms([discord.webhook(word) if "://" in word else word for word in words])
    # The public channel and each nation's get a report. No notice is due to the DM.
    assert len(discord.channels) == 3
