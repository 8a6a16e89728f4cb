"""The manual's recipe, through a real Caddy that listens on 127.0.0.1 only."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from .running import fetch, running_desk

MANUAL = Path(__file__).parents[2] / "docs" / "desk.md"
PUBLIC = "game.example.org"


@contextmanager
def caddy(folder, target):
    """Caddy on the manual's Caddyfile, with no admin endpoint or HTTPS. It logs to caddy.log."""
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no caddy on the PATH.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    recipe = re.search(r"```caddyfile\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1]
    for old, new in {
        "{\n": "{\nadmin off\nauto_https off\n",
        f"{PUBLIC} {{\n": f"http://{PUBLIC}:{port} {{\nbind 127.0.0.1\n",
        "127.0.0.1:8000": urlsplit(target).netloc,
    }.items():
        assert old in recipe
        recipe = recipe.replace(old, new, 1)
    (folder / "Caddyfile").write_text(recipe)
    home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    with (folder / "caddy.log").open("w") as log:
        command = ["caddy", "run", "--config", folder / "Caddyfile", "--adapter", "caddyfile"]
        process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | home)
    try:
        while "serving initial configuration" not in (said := (folder / "caddy.log").read_text()):
            assert process.poll() is None, said
            time.sleep(0.05)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.kill()
        process.wait()


def test_the_recipe_gives_the_desk_to_the_dm_alone(realm, tmp_path):
    campaign, host = realm.campaign, {"Host": PUBLIC}
    player = campaign.invite("A").code
    code = campaign.invite_dm(url=f"https://{PUBLIC}").link.rpartition("/")[2]
    form = urlencode({"nation": "A", "post": "Hello from the road"})
    with running_desk(realm.path) as desk, caddy(tmp_path, desk.site) as public:
        assert "desk-top" in fetch(f"{public}/{code}/world", headers=host)[1]
        assert fetch(f"{public}/{player}/", headers=host)[0] == 200
        for other in "/", f"/{player}/world", urlsplit(desk.link).path:
            assert fetch(public + other, headers=host)[0] == 404
        for origin, status in ("other.example", 403), (PUBLIC, 303):
            headers = host | {"Origin": f"https://{origin}"}
            assert fetch(f"{public}/{code}/paste", "POST", form, headers)[0] == status
        assert len(campaign.inbox().requests) == 1
        campaign.revoke_dm()
        assert fetch(f"{public}/{code}/world", headers=host)[0] == 404

        desk.process.kill()
        desk.process.wait()
        assert fetch(f"{public}/{code}/world", headers=host)[0] == 502
    log = (tmp_path / "caddy.log").read_text()
    assert "connection refused" in log
    assert code not in log + desk.said


def test_a_proxy_aimed_at_the_desks_own_port_gets_nothing(realm, tmp_path):
    with running_desk(realm.path) as desk, caddy(tmp_path, desk.link) as public:
        assert fetch(desk.link)[0] == 200
        assert fetch(desk.link, headers={"X-Forwarded-For": "127.0.0.1"})[0] == 404
        assert fetch(public + urlsplit(desk.link).path, headers={"Host": PUBLIC})[0] == 404
