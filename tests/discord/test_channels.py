"""Setting webhooks. Nothing here posts, since some of the URLs look real."""

import pytest

from tests.support.cli import kingdoms

HOOK = "https://discord.com/api/webhooks/123/hush"


@pytest.mark.parametrize(
    "same",
    [
        HOOK,
        f"{HOOK}/",
        f"{HOOK}?thread_id=9",
        "https://ptb.DiscordApp.com/api/v10/webhooks/123/hush",
        "https://discord.com/api/webhooks/123/hush-anew",
    ],
)
def test_one_webhook_cannot_serve_two_readers_however_it_is_spelt(realm, same):
    kingdoms(["channel", "A", HOOK])
    for reader in (["Zembla"], []):
        said = kingdoms(["channel", *reader, same], 1).err
        assert "already gets the private report of A" in said
        assert "hush" not in said
    kingdoms(["channel", "A", same])
    kingdoms("channel A --remove")
    kingdoms(["channel", same])


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("A http://discord.com/api/webhooks/1/hush", 1, "must begin with https"),
        ("A http://127.0.0.1.example.org/hush", 1, "must begin with https"),
        ("A http://127.0.0.1@example.org/hush", 1, "not a webhook"),
        ("A https://discord.com/channels/1/hush", 1, "Copy Webhook URL"),
        ("A https://discord.com:port/api/webhooks/1/hush", 1, "not a webhook"),
        ("A 'https://discord.com/api/webhooks/1/hush hush'", 1, "not a webhook"),
        ("A file:///hush", 1, "not a webhook"),
        ("A", 1, "not a webhook"),
        (f"{HOOK} A", 1, "not a webhook"),
        (f"{HOOK} --remove", 1, "Name the nation first"),
        (f"Zembl {HOOK}", 1, "Did you mean Zembla?"),
        (f"'' {HOOK}", 1, "no nation"),
        (f"New Zembla {HOOK}", 2, "in quotes"),
        ("", 2, "Use one of"),
        ("--remove", 1, "No channel is set"),
    ],
)
def test_a_slip_is_refused_without_repeating_the_url(realm, words, code, message):
    said = kingdoms(f"channel {words}", code).err
    assert message in said
    assert "hush" not in said


def test_a_host_that_is_not_discord_draws_a_warning(realm):
    assert "not Discord" not in kingdoms(f"channel A {HOOK}").out
    assert "at discord.example.org" in kingdoms("channel https://discord.example.org/hook").out
