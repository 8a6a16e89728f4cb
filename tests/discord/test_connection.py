"""Starting the bot, and what it does when Discord will not have it."""

import re
import shutil
import ssl
import subprocess
import sys
from pathlib import Path

import pytest
from aiohttp import web

from kingdoms_ledger.discord import running
from tests.support.cli import kingdoms

from .people import until
from .stand_in import HANG, TOKEN, failure


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(running, "FIRST_WAIT", 0.01)
    monkeypatch.setattr(running, "LONGEST_WAIT", 0.04)
    monkeypatch.setenv("KINGDOMS_DISCORD_TOKEN", TOKEN)


def test_a_dry_run_tries_the_token_and_changes_nothing(realm, discord):
    said = kingdoms("bot --dry-run --json").json
    assert (said["bot"], "client_id=4242" in said["install_url"]) == ("Herald", True)
    assert (discord.commands, discord.logins) == ({}, 0)


@pytest.mark.parametrize("token", ["wrong.token", "two\nlines", "tökén"])
def test_a_bad_token_is_tried_at_most_once_and_not_repeated(realm, discord, monkeypatch, token):
    monkeypatch.setenv("KINGDOMS_DISCORD_TOKEN", token)
    said = kingdoms("bot", 1).err
    assert "Reset Token" in said
    assert token not in said
    assert discord.tries["login"] <= 1


def test_a_token_that_the_gateway_refuses_ends_the_bot(realm, discord):
    discord.close_with = 4004
    assert "Reset Token" in kingdoms("bot", 1).err
    assert discord.logins == 1


def test_without_a_token_or_a_terminal_it_says_where_the_token_goes(realm, discord, monkeypatch):
    monkeypatch.delenv("KINGDOMS_DISCORD_TOKEN")
    assert "KINGDOMS_DISCORD_TOKEN" in kingdoms("bot", 1).err


def test_without_the_extra_it_says_how_to_install_it(realm, discord, monkeypatch):
    monkeypatch.setitem(sys.modules, "discord", None)
    assert '".[discord]"' in kingdoms("bot", 1).err


def test_nothing_but_the_bot_imports_discord_py(realm):
    script = (
        "import sys\nfrom kingdoms_cli.main import run\n"
        "for words in ['--help'], ['invite', 'A'], ['post']: run(words)\n"
        "sys.exit(bool({'discord', 'aiohttp'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_while_discord_is_down_it_waits_longer_each_time(realm, discord):
    discord.script["login"] += [*(failure(503) for _ in range(4)), failure(401)]
    said = kingdoms("bot", 1).err
    waits = re.findall(r"Discord answered 503.*again in (\S+) seconds", said)
    assert waits == ["0.01", "0.02", "0.04", "0.04"]


def test_a_login_that_hangs_is_given_up_in_plain_words(realm, discord, monkeypatch):
    monkeypatch.setattr(running, "_LOGIN_SECONDS", 0.2)
    discord.script["login"].append(HANG)
    assert kingdoms("bot --dry-run", 1).err == "Discord cannot be reached.\n"


@pytest.mark.skipif(not shutil.which("openssl"), reason="it needs openssl to make a certificate")
def test_a_certificate_that_cannot_be_verified_is_named_with_its_cure(realm, discord, monkeypatch):
    make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=stand-in -keyout key -out cert"
    # The openssl that comes with Python for Windows has no settings file of its own.
    Path("settings").write_text("[req]\ndistinguished_name = name\n[name]\n")
    subprocess.run([*make.split(), "-config", "settings"], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert", "key")
    discord.do(web.TCPSite(discord._runner, "127.0.0.1", 0, ssl_context=context).start())
    address = f"https://127.0.0.1:{discord._runner.addresses[1][1]}/api"
    monkeypatch.setattr("discord.http.Route.BASE", f"{address}/v10")
    monkeypatch.setattr("kingdoms_ledger.access.discord_api.ADDRESS", f"{address}/v10")
    realm.campaign.channel("A", f"{address}/webhooks/1/hush")
    for command in ("bot", "post", "collect"):
        assert "Install Certificates.command" in kingdoms(command, 1).err
    assert discord.authorized == []


def test_a_single_drop_is_mended_without_a_word_or_a_new_login(discord, bot, person):
    ann, dropped = person("A"), discord.socket
    discord.do(dropped.close(code=4000))
    until(lambda: discord.socket is not dropped)
    assert "A" in ann.types("sheet").text
    assert (discord.logins, discord.resumes, bot.warnings) == (1, 1, [])


def test_a_gateway_that_keeps_dropping_is_not_hammered(discord, bot, person):
    ann = person("A")
    discord.close_with = 4000
    discord.do(discord.socket.close(code=4000))
    until(lambda: len(bot.warnings) >= 2)
    discord.close_with = None
    until(lambda: "Connected to Discord again." in bot.warnings)
    assert bot.warnings[1] == "The connection to Discord was lost. Trying again in 0.02 seconds."
    assert discord.logins + discord.resumes <= 4 * len(bot.warnings)
    assert "A" in ann.types("sheet").text
    assert sum(method == "PUT" for method, *_ in discord.received) == 1
