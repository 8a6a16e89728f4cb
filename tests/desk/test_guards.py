"""Every route of the desk, tried from a player's side, on its own port and on the players'."""

import re

import pytest
from werkzeug.test import Client

from kingdoms_ledger.access import limits
from kingdoms_ledger.desk.running.players_address import PlayersAddress
from tests.map.conftest import picture
from tests.support.cli import kingdoms

from .browsing import DeskVisitor

SECRET = "The heir is a changeling"
PUBLIC = "game.example.org"
FOREIGN_FORMS = [
    {"Sec-Fetch-Site": "cross-site", "Origin": "https://other.example"},
    {"Sec-Fetch-Site": "same-site", "Origin": "http://localhost:8000"},
    {"Origin": "https://other.example"},
    {"Origin": "null"},
]
PROXIES = ["Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP"]
PATH_PARTS = {"<key>": "nation:zembla", "<name>": "history"}
QUERY = "?at=1&number=2&nation=Zembla&place=Zembla&quantity=food&months=1"
"""With these, a route does its work if a guard lets it through."""


@pytest.fixture
def realm(realm, monkeypatch):
    for work in limits.RATES:  # this player reads faster than a person can
        monkeypatch.setitem(limits.RATES, work, limits.Rate(10_000, 10_000))
    realm.campaign.record(["note", SECRET], secret=True)
    realm.campaign.seat("Zembla").submit(SECRET)
    for entry in 2, 4:
        realm.campaign.open_dispute(entry, "Zembla", SECRET)
    realm.campaign.map_image(picture())
    realm.campaign.record("note slip")
    realm.campaign.undo()  # so that Redo has something to show
    return realm


def routes_of(app):
    found = [
        (method, re.sub(r"<[^>]*>", lambda blank: PATH_PARTS[blank[0]], rule.rule) + QUERY)
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    ]
    assert len(found) > 15
    return found


@pytest.fixture
def routes(dm):
    return routes_of(dm.app)


@pytest.fixture
def own_port(dm):
    return dm.app.test_client()


@pytest.fixture
def players_address(dm):
    return Client(PlayersAddress(dm.holder, 0, pytest.fail))


def dm_code(realm):
    return realm.campaign.invite_dm(url=f"https://{PUBLIC}").link.rpartition("/")[2]


def files(realm):
    return {path: path.read_bytes() for path in realm.path.parent.rglob("*") if path.is_file()}


def statuses(realm, client, routes, code, headers=None):
    """How the routes answer. None may show a secret or the desk's Undo, or change a file."""
    before, found = files(realm), set()
    for method, path in routes:
        response = client.open(f"/{code}{path}" if code else path, method=method, headers=headers)
        assert SECRET.encode() not in response.data, path
        assert b'class="undo"' not in response.data, path
        found.add(response.status_code)
    assert files(realm) == before
    return found


def test_the_desks_own_port_wants_its_own_link(realm, dm, own_port, routes):
    assert SECRET in dm.read("./").text
    assert 'class="undo"' in dm.read("./").html
    others = "", "é", dm.code[:-1], realm.campaign.invite("A").code, dm_code(realm)
    for code in others:
        assert statuses(realm, own_port, routes, code) == {404}


@pytest.mark.parametrize("host", ["other.example", "127.0.0.1.other.example:8001", "[", PUBLIC])
def test_the_desks_own_port_turns_away_a_foreign_host(realm, dm, own_port, routes, host):
    assert statuses(realm, own_port, routes, dm.code, {"Host": host}) == {404}


def test_the_desks_own_port_turns_away_a_proxy(realm, dm, own_port, routes):
    for header in PROXIES:
        assert statuses(realm, own_port, routes, dm.code, {header: "127.0.0.1"}) == {404}


def test_another_sites_form_is_turned_away(realm, dm, own_port, players_address, routes):
    posts = [route for route in routes if route[0] != "GET"]
    for client, code in (own_port, dm.code), (players_address, dm_code(realm)):
        for headers in FOREIGN_FORMS:
            assert statuses(realm, client, posts, code, headers) == {403}


def test_the_players_address_has_no_desk_without_a_dms_link(realm, dm, players_address, routes):
    revoked = dm_code(realm)
    assert SECRET in players_address.get(f"/{revoked}/", headers={"Host": PUBLIC}).text
    assert realm.campaign.revoke_dm().revoked == 1
    unknown = players_address.get("/unknown/").text
    for code in "", "dm-", revoked, dm.code:
        assert statuses(realm, players_address, routes, code, {"Host": PUBLIC}) == {404}
        assert players_address.get(f"/{code}/").text == unknown


def test_a_proxy_does_not_pass_a_player_off_as_this_computer(realm, dm, players_address, routes):
    dm_code(realm)
    local = dict.fromkeys(PROXIES, "127.0.0.1") | {"Host": "localhost"}
    for code in "", dm.code, f"dm-{realm.campaign.invite('A').code}":
        assert statuses(realm, players_address, routes, code, local) == {404}


def test_a_desk_that_has_no_ledger_yet_has_the_same_guards(realm, tmp_path):
    new = DeskVisitor(path=tmp_path / "new.ledger")
    client, routes = new.app.test_client(), routes_of(new.app)
    assert statuses(realm, client, routes, "") == {404}
    for headers in {"Host": PUBLIC}, {"Via": "proxy"}:
        assert statuses(realm, client, routes, new.code, headers) == {404}
    posts = [route for route in routes if route[0] != "GET"]
    assert statuses(realm, client, posts, new.code, FOREIGN_FORMS[0]) == {403}


def test_a_players_link_never_opens_the_desk(realm, players_address, routes):
    dm_code(realm)
    code = realm.campaign.invite("A").code
    assert max(statuses(realm, players_address, routes, code)) < 500
    assert statuses(realm, players_address, routes, f"dm-{code}") == {404}


def test_a_dms_link_works_only_at_its_own_host(realm, players_address, routes):
    foreign = {"Host": "other.example", "X-Forwarded-Host": PUBLIC}
    assert statuses(realm, players_address, routes, dm_code(realm), foreign) == {404}


def test_reading_changes_nothing_and_no_page_holds_the_link(realm, dm, own_port, routes):
    before = files(realm)
    for path in (path for method, path in routes if method == "GET"):
        verb = "&verb=citizen" if path.startswith("/ask") else ""
        response = own_port.get(f"/{dm.code}{path}{verb}")
        assert response.status_code < 400, path
        assert dm.code.encode() not in response.data + str(response.headers).encode()
        assert response.headers["Referrer-Policy"] == "strict-origin"
        assert response.headers["Cache-Control"] == "no-store"
    assert files(realm) == before


def test_invite_makes_and_ends_the_dms_link(realm):
    assert kingdoms("invite --dm --dry-run --json").json["link"] is None
    link = kingdoms(f"invite --dm --url https://{PUBLIC} --json").json["link"]
    code = link.removeprefix(f"https://{PUBLIC}/")
    assert realm.campaign.dm_link_host(code) == PUBLIC
    assert not any(code.encode() in content for content in files(realm).values())
    assert kingdoms("invite --dm --revoke --json").json["revoked"] == 1
    assert realm.campaign.dm_link_host(code) is None
