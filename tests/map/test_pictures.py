"""The DM's picture: how it is checked, how it is kept, and who loads it."""

import sqlite3
import sys
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image

from kingdoms_ledger import Campaign, LedgerError, Refused
from kingdoms_ledger.ledger.store import Store
from kingdoms_ledger.reports.maps import intake

from .conftest import picture


def kept(game, **when):
    return game.campaign.map(**when).picture_bytes()


def test_it_is_turned_upright_and_loses_its_metadata(realm):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "the lair is north"})
    done = realm.campaign.map_image(picture(format="JPEG", exif=exif, comment="the lair"))
    stored = Image.open(BytesIO(kept(realm)))
    assert (stored.size, dict(stored.getexif())) == ((40, 60), {})
    assert b"lair" not in kept(realm)
    assert "is public" in done.warnings[0].text


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (b"", "not a PNG"),
        (picture(format="GIF").read(), "not a PNG"),
        (picture().read()[:500], "damaged or cut short"),
        (picture((101, 100)).read()[:100], "million pixels"),  # so only its header was read
        (picture((100, 100)).read() * 2, "MB"),
    ],
    ids=["empty", "gif", "cut", "pixels", "bytes"],
)
def test_a_bad_file_is_refused(realm, monkeypatch, given, words):
    monkeypatch.setattr(intake, "MOST_PIXELS", 10_000)
    monkeypatch.setattr(intake, "MOST_BYTES", 40_000)
    with pytest.raises(Refused, match=words):
        realm.campaign.map_image(BytesIO(given))
    assert kept(realm) == b""


def test_without_pillow_the_page_is_still_drawn(mapped, monkeypatch):
    mapped.campaign.map_image(picture())
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "data:image/webp" in mapped.campaign.map().html()
    for needs_it in (mapped.campaign.map().png, lambda: mapped.campaign.map_image("any.png")):
        with pytest.raises(Refused, match='the "map" extra'):
            needs_it()


def test_nothing_else_loads_it_and_a_correction_does_not_store_it_again(mapped, monkeypatch):
    campaign, asked = mapped.campaign, []
    (entry,) = campaign.map_image(picture((400, 400))).entries
    before, size = kept(mapped), mapped.path.stat().st_size

    def noting(read):
        return lambda store, stream, *rest: asked.append(stream) or read(store, stream, *rest)

    for name in ("rows", "last", "last_snapshot"):
        monkeypatch.setattr(Store, name, noting(getattr(Store, name)))
    mapped.given("advance")
    campaign.insert("note late", before=5, why="missed")
    for reading in (campaign.log, campaign.reports, campaign.map, campaign.undo, campaign.redo):
        reading()
    campaign.history("A", everything=True)
    campaign.audit(entry.number)
    assert "core.map" in asked
    assert not [stream for stream in asked if stream.startswith("picture")]
    assert mapped.path.stat().st_size - size < len(before) / 2
    assert kept(mapped) == before


def test_each_month_keeps_its_picture_unless_that_is_hidden(realm):
    (first,) = realm.campaign.map_image(picture(seed=1)).entries
    realm.given("advance").campaign.map_image(picture(seed=2))
    assert kept(realm, month=0) != kept(realm)
    realm.campaign.hide(first.number)
    assert kept(realm, month=0) == kept(realm)


def test_copies_hold_it_and_the_chain_covers_it(realm):
    campaign = realm.campaign
    campaign.map_image(picture())
    campaign.undo()
    campaign.map_image(picture())
    campaign.insert("note late", before=3, why="missed")
    campaign.verify(rebuild=True)
    campaign.export("all.jsonl")
    with Campaign.import_from("all.jsonl", "copy.ledger") as copy:
        assert (copy.map().picture_bytes(), copy.seal()) == (kept(realm), campaign.seal())
    with closing(sqlite3.connect(realm.path)) as file, file:
        assert file.execute("PRAGMA user_version").fetchone() == (3,)
        forge = "UPDATE stored_events SET state = ? WHERE originator_id LIKE 'picture:%'"
        assert file.execute(forge, [b'"AAAA"']).rowcount == 1
    with pytest.raises(LedgerError, match="no longer match"):
        campaign.verify()
    with pytest.raises(LedgerError, match=r"cannot be used just now\. Tell the DM"):
        campaign.seat("A").map().html()
