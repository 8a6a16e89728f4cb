"""A link opens one nation's pages. Anything else opens nothing."""

import re

import pytest
from PIL import Image

from tests.chronicle.campaigns import HOSTILE_NAME, MARKUP, hostile
from tests.support.cli import kingdoms

from .visitor import Site, Visitor

pytestmark = pytest.mark.usefixtures("unrationed")

# Whatever a route may ask for, it is pointed at Zembla's: entry 4, request 1 and dispute 1.
ZEMBLAS = "number={}&request=1&sent=1&answered=1&place=Zembla&quantity=food&verb=build&months=1"
FORM = {"text": "build Zembla hub", "claim": "mine", "q-place": "Zembla", "q-kind": "hub"}


def every_route(app):
    for rule in app.url_map.iter_rules():
        several = re.fullmatch(r"/<any\((.*)\):\w+>", rule.rule)
        for page in several[1].split(", ") if several else [rule.rule[1:]]:
            for method in sorted(rule.methods & {"GET", "POST"}):
                yield from ((method, f"./{page}?{ZEMBLAS.format(n)}") for n in (1, 4))


def try_every_route(site, visitor, methods=("GET", "POST"), **options):
    routes = [route for route in every_route(site.app) if route[0] in methods]
    assert len(routes) >= 12
    return [visitor.ask(method, address, data=FORM, **options) for method, address in routes]


@pytest.fixture
def plotting(realm):
    realm.given('rule Zembla --gain "7351 coal" --why "a hidden seam"')
    seat = realm.campaign.seat("Zembla")
    seat.submit("poison the wells")
    seat.open_dispute(4, "the seam is deeper")
    Image.new("RGB", (64, 48)).save("world.png")  # without one, the picture's route has no page
    realm.campaign.map_image("world.png")
    return realm


def test_another_nations_link_reads_and_changes_nothing_of_ours(plotting, site, a, zembla):
    secrets = "7,?351|hidden seam|poison the wells|is deeper"
    ours = " ".join(page.text for page in try_every_route(site, zembla, ["GET"]))
    assert all(re.search(secret, ours) for secret in secrets.split("|"))
    seat = plotting.campaign.seat("Zembla")
    before = seat.requests(), seat.disputes(), seat.sheet()
    for page in try_every_route(site, a):
        assert page.status in (200, 400), page.path
        assert not re.search(secrets, page.text), page.path
    assert (seat.requests(), seat.disputes(), seat.sheet()) == before
    assert {each.status for each in plotting.campaign.seat("A").requests().requests} == {"refused"}


def test_a_revoked_link_a_wrong_one_and_none_get_the_same_empty_page(plotting, site, zembla):
    zembla.read("sheet")
    kingdoms("invite Zembla --revoke")
    before = plotting.path.read_bytes()
    strangers = [zembla, *(Visitor(site.app, code) for code in ("a" * 32, "nation%3Azembla", ""))]
    pages = [page for stranger in strangers for page in try_every_route(site, stranger)]
    assert len({(page.status, page.html, tuple(page.headers)) for page in pages}) == 1
    assert pages[0].status == 404
    assert "opens nothing" in pages[0].text
    assert not re.search("Test|Zembla", pages[0].html)
    assert plotting.path.read_bytes() == before


def test_no_get_changes_anything_and_every_page_is_guarded(plotting, site, zembla):
    files = sorted(plotting.path.parent.iterdir())
    before = [file.read_bytes() for file in files]
    pages = [zembla.ask("GET", address) for _, address in every_route(site.app)]
    assert [file.read_bytes() for file in files] == before
    assert {page.status for page in pages} == {200, 400, 405}
    for page in [*pages, Visitor(site.app, "").read("", 404)]:
        policy = page.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert page.headers["Cache-Control"] == "no-store"
        assert page.headers["Referrer-Policy"] == "no-referrer"
        assert "noindex" in page.headers["X-Robots-Tag"]
        assert "Set-Cookie" not in page.headers
        assert zembla.code not in page.html


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site", "Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://elsewhere.example"},
    ],
)
def test_another_site_cannot_send_a_form(plotting, site, zembla, headers):
    before = plotting.path.read_bytes()
    pages = try_every_route(site, zembla, ["POST"], headers=headers)
    assert {(page.status, "form" in page.tags) for page in pages} == {(403, False)}
    assert plotting.path.read_bytes() == before


def test_a_form_is_taken_through_a_tunnel_that_changes_the_host(a):
    headers = {"Sec-Fetch-Site": "same-origin", "Origin": "https://game.example.org"}
    assert "Just sent" in a.send("orders", {"text": "build mine"}, headers=headers).text


def test_the_link_as_printed_opens_the_report_and_follows_a_rename(realm, a):
    realm.given("rename A Albion")
    page = a.read(f"/{a.code}")
    assert page.path == f"/{a.code}/"
    assert "Albion" in page.text


def test_what_people_wrote_stays_text(start):
    site = Site(hostile(start()).campaign)
    player = site.invite(HOSTILE_NAME)
    entry = site.campaign.seat(HOSTILE_NAME).history().entries[-1].number
    pages = [
        player.write(MARKUP),
        player.send(f"entry?number={entry}", {"claim": MARKUP}),
        player.send("entry?number=999", {"claim": MARKUP}, 400),
        player.send("order?verb=settle", {"q-name": MARKUP, "why": MARKUP}, 400),
        player.read(f"forecast?if={MARKUP}", 400),
        player.read(f"why?place={MARKUP}", 400),
        *map(player.read, ["./", "history?all=1", "disputes", "sheet", "prices"]),
    ]
    assert all(MARKUP in page.text for page in pages[:2])
    for page in pages:
        assert not page.tags & {"script", "img", "iframe"}, page.path


def test_a_fault_of_ours_tells_the_dm_where_and_quotes_nobody(site, a, monkeypatch):
    def fail(seat, text, key):
        raise ValueError(text)

    monkeypatch.setattr("kingdoms_ledger.Seat.submit", fail)
    page = a.write("poison the wells", 500)
    assert page.fields["text"] == "poison the wells"
    [warning] = site.warnings
    assert "ValueError" in warning
    assert not re.search(f"poison|{a.code}", warning)
